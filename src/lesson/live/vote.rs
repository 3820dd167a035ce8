//! One asking of one question, and what each phone answered.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use relay::protocol::PhoneId;
use serde::{Deserialize, Serialize};

use super::VoteId;
use super::ballot::{Ballot, OTHER, options};
use super::games::Game;
use super::totals::Spread;
use crate::export::table::Cell;
use crate::lesson::ask::Form;
use crate::lesson::script::Script;
use crate::text::{Language, Text};

/// How many different typed numbers the link keeps for one vote.
const MAX_NUMBERS: usize = 7;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Vote {
    pub id: VoteId,
    pub scene: String,
    pub step: String,
    /// Changes with the question, so that no answer is counted for another one.
    pub stamp: String,
    pub ballot: Ballot,
    /// The question and its options in plain words, for export once the scene is gone.
    question: String,
    labels: Vec<String>,
    /// The reading of a typed number that is exactly right.
    truth: Option<String>,
    pub readings: BTreeMap<PhoneId, String>,
    /// Whether the class has been shown its totals, which ends the voting.
    pub is_revealed: bool,
    /// Whether the link has been given it. A link that then lacks it was started afresh.
    pub is_written: bool,
}

/// The stamp of what a step asks of a class, if anything.
pub fn stamp_at(script: &Script, step: &str) -> Option<String> {
    match Game::at(script.scene, step) {
        Some(game) => Some(game.opening(&script.link).to_string()),
        None => script.stamp(script.place_of(step)?),
    }
}

impl Vote {
    /// `None` if the present step asks nothing of a class.
    pub fn open(id: VoteId, script: &Script, language: Language) -> Option<Self> {
        let card = script.card()?;
        let truth = match card.ask.as_ref().map(|ask| &ask.form) {
            Some(Form::Number { truth, .. }) => Some(truth.to_string()),
            _ => None,
        };
        let (ballot, question, options) = match Game::at(script.scene, script.name()) {
            Some(game) => {
                let sides = game.turn(&game.opening(&script.link))?.sides;
                (Ballot::Games, Text::join(sides, " : "), Vec::new())
            }
            None => {
                let ask = card.ask?;
                (Ballot::of(&ask)?, ask.recap.clone().unwrap_or(card.say), options(&ask))
            }
        };
        Some(Self {
            id,
            scene: script.scene.into(),
            step: script.name().into(),
            stamp: stamp_at(script, script.name())?,
            ballot,
            question: question.plain_in(language),
            labels: options.iter().map(|(label, _)| label.plain_in(language)).collect(),
            truth,
            readings: BTreeMap::new(),
            is_revealed: false,
            is_written: false,
        })
    }

    pub fn is_game(&self) -> bool {
        self.ballot == Ballot::Games
    }

    fn counts(&self) -> Spread {
        let mut counts = Spread::new();
        self.readings.values().for_each(|reading| *counts.entry(reading.clone()).or_default() += 1);
        counts
    }

    /// The totals, few enough for a link. The right number is kept however rare it is.
    pub fn spread(&self) -> Spread {
        let mut spread = self.counts();
        if self.ballot == Ballot::Number {
            let mut numbers = Vec::from_iter(spread.clone().into_iter().filter(|it| it.0 != OTHER));
            numbers.sort_by_key(|(it, count)| Reverse((Some(it) == self.truth.as_ref(), *count)));
            for (rare, count) in numbers.into_iter().skip(MAX_NUMBERS) {
                spread.remove(&rare);
                *spread.entry(OTHER.into()).or_default() += count;
            }
        }
        spread
    }

    /// For each answer: the scene, the question, the `round`, the answer, and its count.
    pub fn rows(&self, round: u64) -> Vec<Vec<Cell>> {
        let counts = self.counts();
        let count_at = |place: usize| counts.get(&place.to_string()).copied().unwrap_or(0);
        let answers = match self.ballot {
            Ballot::Number | Ballot::Games => Vec::from_iter(counts.clone()),
            _ => self.labels.iter().cloned().zip((0..).map(count_at)).collect(),
        };
        let words = |words: &str| Cell::Words(words.into());
        let row = |(answer, count): (String, u64)| {
            let (scene, question) = (words(&self.scene), words(&self.question));
            vec![scene, question, Cell::Count(round), words(&answer), Cell::Count(count)]
        };
        answers.into_iter().map(row).collect()
    }
}
