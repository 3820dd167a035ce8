//! The phones' totals in the teacher's link.
//!
//! `votes=guess:71=0*3,2*9|84=2*12` gives each step's rounds: a vote's id, and each reading with
//! its count. `phones` does the same for games. The totals also go into `hands` and `desks`,
//! beside whatever was entered by hand. Since the link itself says which part is the phones', that
//! part can be replaced any number of times, and nothing is counted twice.

use std::collections::BTreeMap;

use suckerbet::input::{Link, read_count};
use suckerbet::math::pooled::Pool;

use super::VoteId;
use super::ballot::Ballot;
use super::vote::Vote;
use crate::lesson::act::{Act, Edit};
use crate::lesson::answers::{answer_at, with_answer, without_answer};
use crate::lesson::guesses::forget;
use crate::lesson::key::{HANDS, Key, PHONES, VOTES};
use crate::lesson::penney::play::DESKS;
use crate::lesson::pool::{MAX_PAIRS, read_pool, write_pool};
use crate::lesson::script::Script;

/// How many gave each reading.
pub type Spread = BTreeMap<String, u64>;

pub struct Round {
    pub id: VoteId,
    pub spread: Spread,
}

/// The id of a round that no phone can change any more.
const FINAL: VoteId = 0;
/// The rounds of one question that the link keeps. An export has them all.
const MAX_ROUNDS: usize = 3;
/// What the totals leave of a link's length, for the lesson to go on with.
const SPARE_CHARACTERS: usize = 300;

fn count(text: &str) -> Option<u64> {
    read_count(text, 0..=MAX_PAIRS).ok()
}

fn read_rounds(link: &Link, key: Key, step: &str) -> Vec<Round> {
    let item = |item: &str| item.split_once('*').and_then(|it| Some((it.0.into(), count(it.1)?)));
    let round = |round: &str| {
        let (id, spread) = round.split_once('=')?;
        Some(Round { id: id.parse().ok()?, spread: spread.split(',').filter_map(item).collect() })
    };
    answer_at(key.text(link), step).unwrap_or_default().split('|').filter_map(round).collect()
}

fn write_spread(spread: &Spread) -> String {
    Vec::from_iter(spread.iter().map(|(reading, count)| format!("{reading}*{count}"))).join(",")
}

fn is_stale(script: &Script, step: &str) -> bool {
    script.place_of(step).is_some_and(|place| !script.is_as_asked(place))
}

/// The rounds of the question at a step, unless the inputs have made it another question.
pub fn rounds_at(script: &Script, step: &str) -> Vec<Round> {
    if is_stale(script, step) { Vec::new() } else { read_rounds(&script.link, VOTES, step) }
}

/// The place and count of each choice that was given, by hand and by phone together.
pub fn counts_at(link: &Link, step: &str) -> Vec<(usize, u64)> {
    let counts = answer_at(HANDS.text(link), step).unwrap_or_default().split(',').enumerate();
    let counts = counts.filter_map(|(place, text)| Some((place, count(text)?)));
    counts.filter(|&(_, count)| count > 0).collect()
}

pub fn hands_at(link: &Link, step: &str) -> Spread {
    counts_at(link, step).into_iter().map(|(place, count)| (place.to_string(), count)).collect()
}

fn key_of(vote: &Vote) -> Key {
    if vote.is_game() { PHONES } else { VOTES }
}

pub fn holds(link: &Link, vote: &Vote) -> bool {
    read_rounds(link, key_of(vote), &vote.step).iter().any(|round| round.id == vote.id)
}

/// Changes to the totals, gathered into one act.
pub struct Totals<'a> {
    script: &'a Script,
    link: Link,
    forgotten: Vec<String>,
}

impl<'a> Totals<'a> {
    pub fn of(script: &'a Script) -> Self {
        Self { script, link: script.link.clone(), forgotten: Vec::new() }
    }

    /// Puts a vote's totals in place of those that it had. False if the link has no room for them.
    pub fn write(&mut self, vote: &Vote) -> bool {
        let spread = vote.spread();
        let is_written = |round: &Round| round.id == vote.id && round.spread == spread;
        if read_rounds(&self.link, key_of(vote), &vote.step).iter().any(is_written) {
            return true;
        }
        // The editor would drop the present step's stale counts on its own, and they must not return.
        self.forget_if_stale(self.script.name());
        self.forget_if_stale(&vote.step);
        let Some(link) = with_spread(self.link.clone(), vote, spread) else { return false };
        self.link = link;
        true
    }

    /// Opens an empty round. The one before keeps the hands that were counted with it.
    pub fn add_round(&mut self, vote: &Vote) {
        let mut rounds = read_rounds(&self.link, VOTES, &vote.step);
        let hands = hands_at(&self.link, &vote.step);
        if let Some(last) = rounds.last_mut().filter(|it| !hands.is_empty() && it.spread != hands) {
            *last = Round { id: FINAL, spread: hands };
        }
        rounds.push(Round { id: vote.id, spread: Spread::new() });
        if rounds.len() > MAX_ROUNDS {
            rounds.remove(1);
        }
        set_rounds(&mut self.link, vote, &rounds);
        let hands = without_answer(HANDS.text(&self.link), &vote.step);
        self.link.set(HANDS.name, Some(hands));
    }

    fn forget_if_stale(&mut self, step: &str) {
        if is_stale(self.script, step) && !self.forgotten.iter().any(|it| it == step) {
            forget(&mut self.link, step);
            self.forgotten.push(step.into());
        }
    }

    /// `None` if nothing has changed.
    pub fn into_act(self) -> Option<Act> {
        let edits = self.forgotten.into_iter().map(Edit::ForgetAnswer).collect();
        let set = |act: Act, key: Key| act.set(key, key.text(&self.link));
        let act = [HANDS, DESKS, VOTES, PHONES].into_iter().fold(Act { edits, ..Act::new() }, set);
        (self.link != self.script.link).then_some(act)
    }
}

fn with_spread(mut link: Link, vote: &Vote, spread: Spread) -> Option<Link> {
    let mut rounds = read_rounds(&link, key_of(vote), &vote.step);
    let place = rounds.iter().position(|round| round.id == vote.id).unwrap_or_else(|| {
        rounds.push(Round { id: vote.id, spread: Spread::new() });
        rounds.len() - 1
    });
    let old = std::mem::replace(&mut rounds[place].spread, spread.clone());
    match &vote.ballot {
        Ballot::Choices(values) if place + 1 == rounds.len() => {
            let hands = hands_at(&link, &vote.step);
            let total = |choice: usize| {
                let [hands, old, new] = [&hands, &old, &spread]
                    .map(|counts| counts.get(&choice.to_string()).copied().unwrap_or(0));
                (hands.saturating_sub(old) + new).to_string()
            };
            let totals = Vec::from_iter((0..values.len()).map(total)).join(",");
            link.set(HANDS.name, Some(with_answer(HANDS.text(&link), &vote.step, &totals)));
        }
        Ballot::Games => {
            let desks = replace_games(DESKS.text(&link), old, &spread)?;
            link.set(DESKS.name, Some(desks));
        }
        _ => {}
    }
    set_rounds(&mut link, vote, &rounds);
    let length: usize = link.pairs().map(|(key, text)| key.len() + text.chars().count() + 2).sum();
    (length + SPARE_CHARACTERS <= Link::MAX_CHARACTERS).then_some(link)
}

fn set_rounds(link: &mut Link, vote: &Vote, rounds: &[Round]) {
    let rounds = rounds.iter().map(|round| format!("{}={}", round.id, write_spread(&round.spread)));
    let key = key_of(vote);
    let text = with_answer(key.text(link), &vote.step, &Vec::from_iter(rounds).join("|"));
    link.set(key.name, Some(text));
}

fn replace_games(desks: &str, mut old: Spread, new: &Spread) -> Option<String> {
    let mut pool = Pool::default();
    for &[first, second] in read_pool(desks).ok()?.results() {
        match old.get_mut(&format!("{first}:{second}")) {
            Some(left @ 1..) => *left -= 1,
            _ => pool.add([first, second]).ok()?,
        }
    }
    pool.append(&read_pool(&write_spread(new)).ok()?);
    write_pool(&pool).ok()
}
