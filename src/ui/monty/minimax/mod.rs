//! `monty/minimax`: with no prior at all, the reader chooses and the worst host answers.

mod figure;
mod story;

use suckerbet::math::Probability;
use suckerbet::math::monty::Offer;

use super::dial::Dial;
use crate::text::messages::monty::minimax as msg;
use crate::ui::prelude::*;
use story::Step;

/// The reader's strategy, and the rules.
#[derive(Clone, PartialEq)]
struct Model {
    switch: Probability,
    offer: Offer,
}

impl Model {
    fn other_offer(&self) -> Offer {
        if self.offer == Offer::Optional { Offer::Always } else { Offer::Optional }
    }
}

fn rule_name(offer: Offer) -> Text {
    if offer == Offer::Optional { t!(msg::optional) } else { t!(msg::always) }
}

pub fn scene() -> AnyView {
    let switch_key = Param::new("switch", "1/2");
    let offer_key = Param::subject("offer", "optional");
    let switch = switch_key.chance();
    let offer = offer_key.read(|text| Ok(text.parse::<Offer>()?));
    let model = move || Some(Model { switch: switch.get().ok()?, offer: offer.get().ok()? });
    let script = Script::released(story::steps, story::released);
    let story = script.told_by(move |step| Some(story::tell(&model()?, step)));

    let rules = move |param: Param| {
        let options = vec![("optional", t!(msg::optional)), ("always", t!(msg::always))];
        view! { <Choice label=t!(msg::offer) hide_label=true param options problem=problem_of(offer) /> }
    };
    let inputs = move || {
        view! {
            <ChanceField label=t!(msg::switch) param=switch_key problem=problem_of(switch) />
            {rules(offer_key)}
        }
    };
    let summary = move || {
        let words = |it: Model| {
            [rule_name(it.offer), t!(msg::you_switch, share = percent(it.switch.value()))]
        };
        Text::dotted(model().into_iter().flat_map(words))
    };
    let still = move || match script.step() {
        Step::Advice => Some(figure::advice()),
        _ => model().map(|model| figure::stranger(model.offer)),
    };
    let has_slider = move || matches!(script.step(), Step::Worst | Step::Explore);
    view! {
        <Scene story class="monty-minimax" prose=t!(msg::prose) legend=t!(msg::legend) inputs summary
            problem=move || switch.get().err().or(offer.get().err())>
            <Show when=move || !matches!(script.step(), Step::Guess | Step::Advice) fallback=move || still>
                <Chart min_height=170.0 plot=move || Some(figure::plot(&model()?, script.step())) />
            </Show>
            <Show when=has_slider><Dial label=t!(msg::switch) param=switch_key /></Show>
            <Show when=move || script.is_at_end()>{rules(offer_key.within_step())}</Show>
        </Scene>
    }
    .into_any()
}
