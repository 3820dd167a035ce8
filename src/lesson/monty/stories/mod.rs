//! `monty/stories`: famous puzzles, and one of the reader's own, as the same Bayes rectangle.

mod cards;
pub mod keys;
mod tale;
#[cfg(test)]
mod tests;

use suckerbet::math::monty::{self, Bayes, Heard, Trial, Trials};

use super::rectangle::{self, Column};
use crate::lesson::prelude::*;
use crate::text::messages::monty::{hosts, stories as msg};
use keys::{
    ALARM, BIAS, GIVEN, HEARD, HIT, Kind, NAMES, PRIOR, RATE, STORY, read_kind, read_story,
    split_list,
};
use tale::Tale;

/// How many times the story has been acted out.
const TRIALS: Key = Key::progress("trials", "0");

const MAX_TRIALS: u64 = 100_000;
pub const MANY_TRIALS: u64 = 1000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Setting,
    Guess,
    Act,
    Many,
    Prior,
    Split,
    Cut,
    Rescale,
    Solved,
}

/// A story, solved and put into words.
pub struct Puzzle {
    kind: Kind,
    pub story: monty::Story,
    pub bayes: Bayes,
    pub tale: Tale,
    has_own_bias: bool,
    seed: u64,
    pub trials: u64,
}

impl Story for Puzzle {
    type Step = Step;

    const PATH: &str = "monty/stories";
    const KEYS: &[Key] = &[STORY, BIAS, HEARD, RATE, HIT, ALARM, PRIOR, GIVEN, NAMES, SEED, TRIALS];
    #[cfg(test)]
    const ODD_INPUTS: &[&str] = &[
        "q=0",
        "q=1",
        "story=children",
        "story=children&heard=met",
        "story=boxes",
        "story=test",
        "story=test&alarm=0",
        "story=test&rate=1/1000000&hit=1&alarm=1/1000000",
        "story=own&names=Rain,Snow",
        "story=own&prior=1/2,1/2&given=1/2,1/2",
        "story=own&prior=0,1&given=1,1",
    ];

    fn read(link: &Reader) -> Result<Self, Halt> {
        let story = read_story(link)?;
        let bayes = story.bayes()?;
        Ok(Self {
            kind: read_kind(link)?,
            tale: Tale::of(&story, bayes.rows.len(), &split_list(link.text(NAMES)))?,
            story,
            bayes,
            has_own_bias: link.is_set(BIAS),
            seed: link.seed(),
            trials: link.tally(TRIALS, MAX_TRIALS),
        })
    }

    fn steps(&self) -> Vec<Step> {
        use Step::*;
        vec![Setting, Guess, Act, Many, Prior, Split, Cut, Rescale, Solved]
    }

    fn card(&self, step: Step) -> Option<StepCard> {
        Some(cards::card(self, step))
    }

    fn summary(&self, _: Step) -> Text {
        let detail = match &self.story {
            monty::Story::Prisoners(q) if self.has_own_bias => t!(hosts::bias, q = q.to_string()),
            monty::Story::Children(Heard::Met) => t!(msg::met),
            monty::Story::Test { rate, hit, alarm } => {
                Text::dotted([rate, hit, alarm].map(|chance| percent(chance.value())))
            }
            _ => Text::default(),
        };
        Text::dotted([self.kind.name(), detail])
    }
}

impl Puzzle {
    pub fn latest_trial(&self) -> Option<Trial> {
        Some(Trials::new(&self.bayes).trial(self.seed, self.trials.checked_sub(1)?))
    }

    /// For each hypothesis, how many of the first trials had it true and gave the clue.
    pub fn tally(&self, trials: u64) -> Vec<u64> {
        Trials::new(&self.bayes).tally(self.seed, 0..trials)
    }

    pub fn table(&self) -> Table {
        rectangle::table(self.tale.names.iter().cloned().zip(&self.bayes.rows))
    }
}

pub fn tone(hypothesis: usize) -> Tone {
    Tone::Player(hypothesis)
}

pub fn columns(Puzzle { story, bayes, tale, .. }: &Puzzle) -> Vec<Column> {
    let column = |(index, name): (usize, &Text)| {
        let row = &bayes.rows[index];
        let column = Column::of_clue(name.clone(), tone(index), row, tale.outcomes.clone());
        let result = match story {
            monty::Story::Own(_) => format!("posterior:{}", index + 1),
            _ if index == monty::Story::ASKED => "answer".into(),
            _ => return column,
        };
        Column { result: column.result.named(&result, &row.posterior), ..column }
    };
    tale.names.iter().enumerate().map(column).collect()
}
