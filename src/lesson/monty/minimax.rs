//! `monty/minimax`: with no prior at all, the reader chooses and the worst host answers.

use suckerbet::math::monty::{Host, Minimax, Offer};
use suckerbet::math::{Probability, fraction};

use super::hosts;
use crate::lesson::prelude::*;
use crate::text::messages::monty::minimax as msg;

/// How often the reader switches.
pub const SWITCH: Key = Key::input("switch", "1/2");
pub const OFFER: Key = Key::subject("offer", "optional");

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Step {
    Guess,
    Rivals,
    Worst,
    Best,
    OtherRule,
    BothRules,
    Advice,
    Explore,
}

/// The reader's strategy, and the rules.
pub struct WorstCase {
    pub switch: Probability,
    pub offer: Offer,
}

pub fn read_offer(link: &Reader) -> Result<Offer, Text> {
    Ok(link.text(OFFER).parse::<Offer>()?)
}

impl Story for WorstCase {
    type Step = Step;

    const PATH: &str = "monty/minimax";
    const KEYS: &[Key] = &[SWITCH, OFFER];
    #[cfg(test)]
    const ODD_INPUTS: &[&str] = &["switch=0", "switch=1", "offer=always&switch=1", "offer=always"];

    fn read(link: &Reader) -> Result<Self, Halt> {
        Ok(Self { switch: link.chance(SWITCH)?, offer: read_offer(link)? })
    }

    fn steps(&self) -> Vec<Step> {
        use Step::*;
        vec![Guess, Rivals, Worst, Best, OtherRule, BothRules, Advice, Explore]
    }

    fn card(&self, step: Step) -> Option<StepCard> {
        Some(card(self, step))
    }

    fn summary(&self, _: Step) -> Text {
        let rule = if self.offer == Offer::Optional { t!(msg::optional) } else { t!(msg::always) };
        Text::dotted([rule, t!(msg::you_switch, share = percent(self.switch.value()))])
    }
}

impl WorstCase {
    pub fn other_offer(&self) -> Offer {
        if self.offer == Offer::Optional { Offer::Always } else { Offer::Optional }
    }
}

fn card(model: &WorstCase, step: Step) -> StepCard {
    let contest = Minimax::new(model.offer);
    let is_bound = model.offer == Offer::Always;
    let guarantee = contest.guarantee(&model.switch);
    let guarantee = chance(&guarantee).named("guarantee", &guarantee);
    match step {
        Step::Guess => say(if is_bound { t!(msg::guess_bound) } else { t!(msg::guess_free) })
            .asking(safest(model.offer).held()),
        Step::Rivals if is_bound => say(t!(msg::one_rival)),
        Step::Rivals => say(t!(msg::rivals)).asking(worst_host(&contest)),
        Step::Worst => {
            let line =
                if is_bound { t!(msg::only_line, guarantee) } else { t!(msg::worst, guarantee) };
            let is_best =
                *model.switch.value() == fraction(u8::from(contest.favours_switching()), 1);
            say(Text::join([line, if is_best { t!(msg::at_best) } else { t!(msg::raise) }], " "))
        }
        Step::Best => say(if is_bound { t!(msg::best_bound) } else { t!(msg::best_free) })
            .settling(Step::Guess),
        Step::OtherRule => say(if is_bound { t!(msg::now_free) } else { t!(msg::now_bound) })
            .asking(safest(model.other_offer())),
        Step::BothRules => say(t!(msg::both_rules, guarantee)),
        Step::Advice => say(t!(msg::advice)),
        Step::Explore => say(t!(msg::explore, guarantee)),
    }
}

fn safest(offer: Offer) -> Ask {
    let switches = Minimax::new(offer).favours_switching();
    Ask::choices([
        Answer::new("never", t!(msg::never), !switches).if_wrong(t!(msg::cannot_lure)),
        Answer::new("half", t!(msg::half), false).if_wrong(t!(msg::no_mixing)),
        Answer::new("always", t!(msg::every_time), switches).if_wrong(t!(msg::may_lure)),
    ])
}

fn worst_host(contest: &Minimax) -> Ask {
    let worst = contest.worst(&Probability::half());
    // Nobody fears the angel, and three choices fit in a row.
    let rivals = contest.rivals().iter().filter(|(host, _)| *host != Host::Angel);
    Ask::choices(rivals.map(|(host, _)| {
        Answer::new(host.name(), hosts::name(host.name()), worst.contains(&host))
            .if_wrong(t!(msg::lowest_line))
    }))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lesson::walk::Page;

    #[test]
    fn only_a_guarantee_that_can_rise_is_to_be_raised() {
        for (keys, can_rise) in
            [("switch=1", true), ("switch=0", false), ("switch=1&offer=always", false)]
        {
            let says = Page::<WorstCase>::open(&format!("step=worst&{keys}")).says();
            assert_eq!(says.contains("Slide to raise"), can_rise, "{says}");
        }
    }
}
