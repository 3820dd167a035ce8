//! The answer, its distribution, and the Bayes rectangle.

use suckerbet::math::lab::{Distribution, Outcome};
use suckerbet::math::{fraction, to_float};

use crate::layout::chart::Area;
use crate::lesson::lab::naming::{amount, outcome_name};
use crate::lesson::lab::{BAR, Lab, Step, related, spread, sums};
use crate::lesson::monty::rectangle::{Column, Phase};
use crate::text::messages::{lab, lab_figures as msg};
use crate::ui::monty::rectangle;
use crate::ui::prelude::*;
use crate::ui::scenes::Entry;

pub fn headline(name: Text, value: Text, beside: Text) -> AnyView {
    view! { <p class="lab-answer"><span class="hint">{name}</span><strong>{value}</strong><span class="hint">{beside}</span></p> }.into_any()
}

pub fn name_of(lab: &Lab) -> Text {
    if lab.is_mean() { t!(msg::mean) } else { t!(msg::chance) }
}

pub fn unknown(lab: &Lab) -> AnyView {
    headline(name_of(lab), "?".into(), Text::default())
}

pub fn answer(lab: &Lab) -> AnyView {
    let Some(answer) = lab.solution().map(|solution| &solution.answer) else {
        return ().into_any();
    };
    let shown = lab.worded(&answer.value);
    let Some(variance) = &answer.variance else {
        let meter = view! { <div class="lab-meter"><Meter share=to_float(&answer.value) tone=Tone::Match /></div> };
        // Exams want a decimal.
        let decimal =
            if answer.value.is_integer() { Text::default() } else { about(&answer.value, 4) };
        return view! { {headline(name_of(lab), shown.named("chance", &answer.value), decimal)}{meter} }.into_any();
    };
    let variance = t!(msg::variance, value = amount(variance).named("variance", variance));
    headline(name_of(lab), shown.named("mean", &answer.value), variance)
}

/// Where to go on to.
pub fn sequel(lab: &Lab) -> Option<AnyView> {
    let to = related::scene_for(&lab.question)?;
    let label = t!(lab::same_question, title = (Entry::find(to.scene())?.title)());
    Some(view! { <p class="lab-sequel"><SceneLink to label class="chip offer" /></p> }.into_any())
}

pub fn rectangle(lab: &Lab, step: Step) -> Option<AnyView> {
    let pieces = match lab.has_given() {
        true => [t!(msg::fits), t!(msg::fits_not)],
        false => [Outcome::Yes, Outcome::No].map(outcome_name),
    };
    let column = |(name, tone, row)| Column::of_clue(name, tone, &row, pieces.clone());
    let columns = Vec::from_iter(sums::columns(lab)?.into_iter().map(column));
    let phase = match (step, lab.has_given(), lab.has_sources()) {
        (Step::Bayes, true, false) => Phase::Rescaled,
        _ => Phase::Cut,
    };
    Some(rectangle::draw(t!(msg::all_games), &columns, &phase))
}

/// The distribution. It stands apart from the rest of the figure, so that its slider outlives a move.
#[component]
pub fn Spread(live: Live<Lab>) -> impl IntoView {
    let output = live.select(|lab, step| {
        lab.distribution.as_ref().filter(|_| lab.shows_distribution(step))?.output.clone()
    });
    let picked = live.select(|lab, _| Some(lab.bar));
    let draw = move || {
        Some(match &*output.get()? {
            Ok(distribution) => chart(live, distribution.clone(), picked),
            Err(_) => {
                view! { <p class="hint lab-sequel">{t!(msg::no_distribution)}</p> }.into_any()
            }
        })
    };
    optional(draw)
}

fn chart(
    live: Live<Lab>,
    distribution: Distribution,
    picked: Memo<Option<Option<i64>>>,
) -> AnyView {
    let last = distribution.bars.len().saturating_sub(1);
    let tails = spread::tails(&distribution);
    let heights = StoredValue::new(spread::heights(&distribution));
    let distribution = StoredValue::new(distribution);
    let place = Memo::new(move |_| spread::place(&heights.read_value(), picked.get().flatten()));
    let plot = Memo::new(move |_| Some(spread::plot(&heights.read_value(), place.get())));
    let pick = move |place: usize| {
        let value = heights.read_value().get(place).map(|bar| bar.0);
        value.into_iter().for_each(|value| live.run(Act::new().set(BAR, value)));
    };
    // A press anywhere on the chart picks the nearest bar.
    let targets = move |size: Size| {
        let press = move |event: web_sys::MouseEvent| {
            let Some(plot) = plot.get_untracked() else { return };
            let area = Area::new(&plot, size, untrack(Language::current));
            let bounds = event_target::<web_sys::Element>(&event).get_bounding_client_rect();
            let x = (f64::from(event.client_x()) - bounds.left()) / bounds.width() * size.width;
            let gap = |&place: &usize| {
                (area.locate((heights.read_value()[place].0 as f64, 0.0)).0 - x).abs()
            };
            (0..=last).min_by(|a, b| gap(a).total_cmp(&gap(b))).into_iter().for_each(pick);
        };
        view! { <div aria-hidden="true" on:click=press /> }.into_any()
    };
    let reading = move || distribution.read_value().bars.get(place.get()).map(spread::reading);
    let is_lone =
        distribution.read_value().bars.first().is_some_and(|bar| bar.exactly == fraction(1, 1));
    view! {
        <div class="lab-spread">
            <div class="plot">
                <Chart plot min_height=90.0 />
                <div class="targets"><Canvas min_height=|_: f64| 0.0 draw=targets /></div>
                <p class="tails hint">{tails}</p>
            </div>
            <div class="reading" hidden=is_lone>
                <Slider label=t!(msg::which_value) min=0 max=last as u64 value=move || place.get() as u64 set=move |at: u64| pick(at as usize) />
                <p aria-live="polite">{optional(reading)}</p>
            </div>
        </div>
    }
    .into_any()
}
