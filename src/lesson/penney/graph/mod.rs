//! `penney/graph`: the hunt for the strongest word, which ends in a circle.

mod cards;
pub mod export;
pub mod figure;
pub mod findings;
#[cfg(test)]
mod tests;
mod tour;

use suckerbet::math::penney::Arrow;

use super::rivals::{BROUGHT, LETTERS, Rivals, with_rules};
use super::words::BIAS;
use crate::layout::graph::MAX_LETTERS_FOR_ALL_ARROWS;
use crate::lesson::prelude::*;
use crate::text::messages::penney::graph as msg;
use tour::Tour;

pub const ARROWS: Key = Key::view("arrows", "best");
/// A word, or an arrow's two.
pub const PICK: Key = Key::per_step("pick", "");

/// The answer that no word is the strongest.
pub const NONE: &str = "none";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Champion,
    /// The best reply to the word at this place in the alphabet.
    Reply(usize),
    Circle,
    /// In place of the circle: the climb ends at a word that nothing beats.
    Summit,
    Complete,
    Moral,
    Name,
    Explore,
}

/// What the reader has pressed, at the last step.
#[derive(Clone, Copy, PartialEq)]
pub enum Pick {
    Word(usize),
    Arrow(Arrow),
}

pub struct Graph {
    pub rivals: Rivals,
    tour: Tour,
    pub pick: Option<Pick>,
    /// Every arrow, and not only the best replies.
    pub shows_all: bool,
    /// What the key [`PICK`] holds.
    picked: String,
    /// The word that is crowned if the reader names none.
    default_champion: usize,
    is_embedded: bool,
}

impl Story for Graph {
    type Step = Step;

    const PATH: &str = "penney/graph";
    const KEYS: &[Key] = &[LETTERS, BIAS, BROUGHT, ARROWS, PICK];
    const ASKS_FOR_NUMBERS: bool = false;
    #[cfg(test)]
    const ODD_INPUTS: &[&str] = &[
        "n=2",
        "n=2&p=3/5&words=TT",
        "p=9/10",
        "p=1/100&words=TTT",
        "n=4&p=2/3",
        "n=5&words=HTTHH",
        "n=5&p=99/100&words=THTHT",
    ];

    fn read(link: &Reader) -> Result<Self, Halt> {
        let rivals = Rivals::read(link)?;
        let champion = link.answer_at(Step::Champion).and_then(|word| rivals.place_of(word));
        let default_champion = rivals.readers_word(link).unwrap_or(0);
        let wants_all = link.one_of(ARROWS, &[("best", false), ("all", true)]);
        let wants_all = link.or_else(ARROWS, wants_all, false);
        Ok(Self {
            tour: Tour::new(&rivals.dominance, champion, default_champion),
            pick: read_pick(link, &rivals),
            shows_all: wants_all && rivals.letters() <= MAX_LETTERS_FOR_ALL_ARROWS,
            picked: link.text(PICK).into(),
            default_champion,
            is_embedded: link.mode() == Mode::Embed,
            rivals,
        })
    }

    fn steps(&self) -> Vec<Step> {
        let tour = &self.tour;
        let mut steps = vec![Step::Champion];
        steps.extend(tour.asked().iter().copied().map(Step::Reply));
        steps.push(if tour.circle().is_empty() { Step::Summit } else { Step::Circle });
        steps.extend([Step::Complete, Step::Moral]);
        steps.extend(tour.has_cycle.then_some(Step::Name));
        steps.push(Step::Explore);
        steps
    }

    fn card(&self, step: Step) -> Option<StepCard> {
        let card = cards::card(self, step);
        Some(if self.is_embedded && step == Step::Explore { with_rules(card) } else { card })
    }

    fn summary(&self, _: Step) -> Text {
        let all = self.shows_all.then(|| t!(msg::all_arrows));
        Text::dotted([self.rivals.summary(), all.unwrap_or_default()])
    }

    /// The numbers walked the cycle, with every arrow in view.
    fn numbered(&self, number: usize) -> Option<Step> {
        let is_on_walk = self.picked.is_empty() && number <= self.rivals.dominance.cycle().len();
        Some(if is_on_walk { Step::Complete } else { Step::Explore })
    }

    fn opens_at_end(&self) -> bool {
        self.is_embedded
    }
}

fn read_pick(link: &Reader, rivals: &Rivals) -> Option<Pick> {
    match rivals.named_in(link, PICK, ',', &[1, 2])[..] {
        [word] => Some(Pick::Word(word)),
        [from, to] => {
            let best = rivals.dominance.best_replies(from).contains(&to);
            rivals.dominance.beats(to, from).then_some(Pick::Arrow(Arrow { from, to, best }))
        }
        _ => None,
    }
}

impl Graph {
    /// A press on a word, on an arrow's two, or on [`NONE`].
    pub fn press(&self, step: Step, words: &str) -> Act {
        match step {
            // The next step goes by the name of the word that this answer crowns.
            Step::Champion => {
                let crowned = self.rivals.place_of(words).unwrap_or(self.default_champion);
                Act::new().answer(words).go_to(Step::Reply(crowned))
            }
            Step::Reply(_) => Act::new().answer(words),
            _ if self.picked == words => Act::new().clear(PICK),
            _ => Act::new().set(PICK, words),
        }
    }
}
