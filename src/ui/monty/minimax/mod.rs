//! `monty/minimax`: with no prior at all, the student chooses and the worst host answers.

mod figure;

use suckerbet::math::Probability;
use suckerbet::math::monty::{Minimax, Offer};

use super::hosts;
use crate::lesson::messages::monty::minimax as msg;
use crate::ui::prelude::*;

const RIVALS_STEP: usize = 1;
const WORST_STEP: usize = 2;
const BOTH_RULES_STEP: usize = 3;
const ADVICE_STEP: usize = 4;

/// The student's strategy and the rules, at one step of the script.
#[derive(Clone, PartialEq)]
struct Slide {
    switch: Probability,
    offer: Offer,
    step: usize,
}

fn caption(slide: &Slide) -> Text {
    let contest = Minimax::new(slide.offer);
    match (slide.step, &contest.worst(&slide.switch)[..]) {
        (0, _) => t!(msg::choose),
        (RIVALS_STEP, _) => t!(msg::rivals),
        (WORST_STEP, _) if contest.favours_switching() => t!(msg::bound),
        (WORST_STEP, [worst]) => t!(msg::worst, name = hosts::name(worst.name())),
        (WORST_STEP, _) => t!(msg::all_tie),
        _ => t!(msg::both_rules),
    }
}

pub fn scene() -> AnyView {
    let script = Script::new(|| ADVICE_STEP);
    let (switch_key, offer_key) = (Param::new("switch", "1/2"), Param::new("offer", "optional"));
    let (switch, offer) = (switch_key.chance(), offer_key.read(|text| Ok(text.parse::<Offer>()?)));
    let slide = move || {
        Some(Slide { switch: switch.get().ok()?, offer: offer.get().ok()?, step: script.step() })
    };
    let question = move || match script.step() {
        0 => t!(msg::question),
        RIVALS_STEP => t!(msg::question_worst),
        WORST_STEP => t!(msg::question_rules),
        BOTH_RULES_STEP => t!(msg::question_advice),
        _ => t!(msg::question_next),
    };
    let next = move || match script.step() {
        0 => t!(msg::next_rivals),
        RIVALS_STEP => t!(msg::next_worst),
        WORST_STEP => t!(msg::next_rules),
        _ => t!(msg::next_advice),
    };
    let options = vec![("optional", t!(msg::optional)), ("always", t!(msg::always))];

    view! {
        <Scene script lesson=t!(msg::lesson) question legend=t!(msg::legend)>
            <Inputs>
                <ChanceField label=t!(msg::switch) param=switch_key problem=problem_of(switch) />
                <Choice label=t!(msg::offer) hide_label=true param=offer_key options problem=problem_of(offer) />
            </Inputs>
            <Stage class="monty-minimax">
                <Show when=move || slide().is_some() fallback=Waiting>
                    <div class="contest">
                        <Chart min_height=190.0 plot=move || slide().as_ref().map(figure::plot) />
                        {move || slide().as_ref().map(figure::rivals)}
                    </div>
                    {move || script.is_done().then(figure::advice)}
                </Show>
            </Stage>
            <div hidden=move || script.is_done()>
                <Caption text=move || slide().as_ref().map(caption).unwrap_or_default() />
            </div>
            <Controls><Stepper script next seconds=3.5 /></Controls>
        </Scene>
    }
    .into_any()
}
