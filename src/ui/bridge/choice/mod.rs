//! The figures and the field of `bridge/choice`.

mod figure;

use suckerbet::math::{fraction, to_float};

use crate::lesson::bridge::choice::{HABIT, Restricted, Step};
use crate::text::messages::bridge::choice as msg;
use crate::ui::prelude::*;

pub fn scene() -> AnyView {
    let live = Live::<Restricted>::open();
    let figure = move || live.at().map(|(story, step)| figure::view(&story, step));
    let percentage =
        move || live.story().map_or(0, |story| (to_float(story.habit()) * 100.0).round() as u64);
    let slide = move |percentage: u64| live.run(Act::new().set(HABIT, fraction(percentage, 100)));
    let inputs = || {
        let problem = problem_of(reading(|link| link.chance(HABIT)));
        view! { <ChanceField label=t!(msg::habit) param=HABIT problem /> }
    };
    view! {
        <Scene story=live class="bridge restricted" prose=t!(msg::prose) legend=t!(msg::legend) inputs>
            {figure}
            <Show when=move || live.step() == Some(Step::Habit)>
                <div class="habit unpictured">
                    {t!(msg::never)}
                    <Slider label=t!(msg::habit) min=0 max=100u64 value=percentage set=slide />
                    {t!(msg::always)}
                </div>
            </Show>
        </Scene>
    }
    .into_any()
}
