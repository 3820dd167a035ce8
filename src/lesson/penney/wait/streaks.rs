//! Streaks on a fair coin: the reader's invented tosses against real ones, and five heads in a row.

use suckerbet::math::fraction;
use suckerbet::math::penney::{
    Coin, Die, Distribution, Face, HEADS, LongestStreak, Race, Streak, TAILS, WaitCurve,
    WaitWithin, Word, read_tosses, seeded_tosses,
};

use super::{Step, msg};
use crate::lesson::prelude::*;
use crate::text::messages::common;

pub const INVENTED: Key = Key::progress("invented", "");
/// Which run of the seed a real coin shows.
pub const RUN: Key = Key::progress("run", "0");

pub const MOST_INVENTED: usize = 40;
/// With fewer invented tosses than this, a real coin's stand in for them.
const FEWEST_INVENTED: usize = 10;
pub const STREAK: usize = 5;
pub const HUNDRED: usize = 100;
const MAX_RUN: u64 = 1_000_000;

pub struct Streaks {
    pub invented: Vec<Face>,
    seed: u64,
    run: u64,
    /// A real coin's longest streak, in as many tosses as are [`judged`](Self::judged).
    pub longest: Deferred<Distribution>,
    /// The wait for a streak of heads.
    pub five: Deferred<WaitCurve>,
}

impl Streaks {
    pub fn read(link: &Reader) -> Self {
        let invented = link.or_else(INVENTED, read_invented(link.text(INVENTED)), Vec::new());
        let judged = if invented.len() < FEWEST_INVENTED { MOST_INVENTED } else { invented.len() };
        let longest = LongestStreak::new(Coin::fair(), judged).expect("the tosses are few");
        let heads = Word::try_from(vec![HEADS; STREAK]).expect("a streak is a word");
        let race = Race::new(Die::fair_coin(), vec![heads]).expect("one word makes a race");
        let five = WaitWithin::new(race, HUNDRED).expect("the tosses are few");
        Self {
            invented,
            seed: link.seed(),
            run: link.tally(RUN, MAX_RUN),
            longest: link.deferred(&longest),
            five: link.deferred(&five),
        }
    }

    pub fn real(&self, count: usize) -> Vec<Face> {
        seeded_tosses(&Die::fair_coin(), self.seed, self.run).take(count).collect()
    }

    fn toss_again(&self) -> Act {
        Act::new().set(RUN, (self.run + 1) % MAX_RUN)
    }

    fn has_invented(&self) -> bool {
        self.invented.len() >= FEWEST_INVENTED
    }

    pub fn is_full(&self) -> bool {
        self.invented.len() == MOST_INVENTED
    }

    /// The tosses whose longest streak is measured.
    pub fn judged(&self) -> Vec<Face> {
        if self.has_invented() { self.invented.clone() } else { self.real(MOST_INVENTED) }
    }

    /// Adds a toss. A finger that runs on past the last one changes nothing.
    pub fn tap(&self, face: Face) -> Act {
        if self.is_full() { Act::new() } else { invent(&[&self.invented[..], &[face]].concat()) }
    }

    pub fn tell_invent(&self) -> StepCard {
        let count = MOST_INVENTED;
        let tap = |face: Face| Answer::acting(name_of(face), self.tap(face));
        let asking = say(t!(msg::invent, count)).asking(Ask::on_figure([HEADS, TAILS].map(tap)));
        let card = match (self.is_full(), self.has_invented()) {
            (true, _) => say(t!(msg::invented, count)).onward(t!(msg::test_me)),
            (false, true) => asking.onward(t!(msg::enough)),
            (false, false) => asking,
        };
        match self.invented.split_last() {
            Some((_, rest)) => card.aside(t!(common::undo), invent(rest)),
            None => card,
        }
    }

    pub fn tell_caught(&self) -> Option<StepCard> {
        let real = self.longest.output.as_ref()?;
        let length = Streak::longest(&self.judged())?.length;
        if !self.has_invented() {
            let chance = percent(&real.chance(STREAK as i32..));
            let words = t!(msg::real_streak, length, streak = STREAK, chance);
            return Some(say(words).aside(t!(msg::again), self.toss_again()));
        }
        let longer = real.chance(length as i32 + 1..);
        let as_long = real.chance(length as i32..);
        let words = if longer > fraction(1, 2) {
            t!(msg::too_short, length, chance = percent(&longer))
        } else if as_long < fraction(1, 20) {
            t!(msg::too_long, length, chance = percent(&as_long))
        } else {
            t!(msg::plausible, length, chance = percent(&as_long))
        };
        let start_over = Act::new().clear(INVENTED).go_to(Step::Invent).undoable();
        Some(say(words).aside(t!(msg::start_over), start_over))
    }

    pub fn ask_five(&self) -> Option<StepCard> {
        let seen = &self.five.output.as_ref()?.seen;
        let estimate = Estimate { too_low: t!(msg::many_starts), ..Estimate::of_chance(seen) };
        Some(say(t!(msg::five, streak = STREAK, count = HUNDRED)).asking(Ask::estimate(estimate)))
    }

    pub fn tell_five(&self) -> Option<StepCard> {
        let words = t!(msg::likely, chance = percent(&self.five.output.as_ref()?.seen));
        Some(say(words).aside(t!(msg::again), self.toss_again()))
    }
}

pub fn name_of(face: Face) -> Text {
    if face == HEADS { t!(msg::heads) } else { t!(msg::tails) }
}

fn invent(tosses: &[Face]) -> Act {
    Act::new().set(INVENTED, Die::fair_coin().spell(tosses))
}

fn read_invented(text: &str) -> Result<Vec<Face>, Text> {
    let tosses = if text.is_empty() { Vec::new() } else { read_tosses(text)? };
    if tosses.len() > MOST_INVENTED {
        Err(t!(msg::too_many_invented, limit = MOST_INVENTED))
    } else {
        Ok(tosses)
    }
}
