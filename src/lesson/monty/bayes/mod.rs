//! `monty/bayes`: from the prior to the posterior, as areas and then as a formula.

mod cards;
pub mod figure;
#[cfg(test)]
mod tests;

use std::sync::{Arc, OnceLock};

use suckerbet::math::monty::{
    Case, Door, Doors, Game, Host, HostName, MontyError, Prior, Sieve, Update,
};

use super::doors::{Wall, in_full};
use super::rectangle;
use super::setup::{BIAS, DOORS, HOST, Setup, TABLE, doors_or_most};
use super::sighting::{Sighting, SightingKeys};
use crate::lesson::prelude::*;
use crate::text::messages::monty::bayes as msg;

pub const SIGHTING: SightingKeys = SightingKeys {
    pick: Key::subject("pick", "1"),
    opened: Key::subject("opened", ""),
    doors: doors_or_most,
};
pub const PRIOR: Key = Key::input("prior", "");
pub const GAMES: Key = Key::input("games", "600");

/// With more doors than this, only the pick and the best other door keep a column each.
const MAX_SEPARATE_DOORS: usize = 4;
const MAX_GAMES: u64 = 100_000;
/// Under this prior the classic host's choice of door decides the advice.
const UNEQUAL_EXAMPLE: &str = "1/2,3/10,1/5";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Seen,
    Prior,
    /// What would he do with the car behind the best other door?
    Other,
    /// And behind the pick?
    Own,
    Split,
    Cut,
    Rescale,
    Check,
    /// The same sight, from the ignorant host.
    StandIn,
    Formula,
}

pub struct Bayes {
    pub setup: Setup,
    sighting: Sighting,
    is_unequal: bool,
    pub model: Arc<Model>,
    seed: u64,
    games: u64,
    /// Played only for the step that shows it.
    sample: OnceLock<Sieve>,
}

impl Story for Bayes {
    type Step = Step;

    const PATH: &str = "monty/bayes";
    const KEYS: &[Key] =
        &[HOST, BIAS, TABLE, DOORS, SIGHTING.pick, SIGHTING.opened, PRIOR, GAMES, SEED];
    #[cfg(test)]
    const ODD_INPUTS: &[&str] = &[
        "doors=10&opened=3",
        "doors=100&pick=7&host=ignorant",
        "host=biased&q=0",
        "host=biased&q=1&games=1",
        "host=devil",
        "host=devil&opened=none",
        "host=angel&doors=5&opened=4",
        "host=custom&pick=2",
        "prior=1/2,3/10,1/5&opened=2",
        "prior=1,0,0",
    ];

    fn read(link: &Reader) -> Result<Self, Halt> {
        let (setup, sighting) = (Setup::read(link)?, SIGHTING.read(link)?);
        let game = Game::new(setup.host(), read_prior(link)?)?;
        let games = read_games(link)?;
        let model = solve(link, game, &sighting)?;
        let is_unequal = is_unequal(link);
        Ok(Self {
            setup,
            sighting,
            is_unequal,
            model,
            seed: link.seed(),
            games,
            sample: OnceLock::new(),
        })
    }

    fn steps(&self) -> Vec<Step> {
        use Step::*;
        let mut steps = vec![Seen, Prior, Other, Own, Split, Cut, Rescale, Check, StandIn, Formula];
        steps.retain(|&step| step != StandIn || self.setup.name == HostName::Classic);
        steps
    }

    fn card(&self, step: Step) -> Option<StepCard> {
        Some(cards::card(self, step))
    }

    fn summary(&self, step: Step) -> Text {
        let guest = (step == Step::StandIn).then_some(HostName::Ignorant);
        let prior = if self.is_unequal { t!(msg::unequal) } else { Text::default() };
        Text::dotted([self.setup.summary(guest), self.sighting.summary(), prior])
    }
}

impl Bayes {
    fn sample(&self) -> &Sieve {
        self.sample.get_or_init(|| Sieve::new(&self.model.update, self.seed, self.games as u32))
    }

    pub fn wall(&self) -> Wall {
        let Sighting { pick, opened, .. } = self.sighting;
        Wall { count: self.setup.doors, open: opened, pick: Some(pick), ..Wall::default() }
    }

    pub fn table(&self) -> Table {
        rectangle::table(
            self.model.update.cases().iter().map(|case| (in_full(case.doors), &case.row)),
        )
    }
}

fn solve(link: &Reader, game: Game, seen: &Sighting) -> Result<Arc<Model>, MontyError> {
    let update = |(game, pick, opened): &(Game, Door, Doors)| {
        game.update(*pick, *opened).map(Model::new).map(Arc::new)
    };
    (*link.solved((game, seen.pick, seen.opened), update)).clone()
}

/// Why the host could not have done what was seen, though each field can be read.
pub fn impossibility(link: &Reader) -> Option<Text> {
    let game = Game::new(Setup::read(link).ok()?.host(), read_prior(link).ok()?).ok()?;
    solve(link, game, &SIGHTING.read(link).ok()?).err().map(Text::from)
}

pub fn read_games(link: &Reader) -> Result<u64, Text> {
    link.count(GAMES, 1..=MAX_GAMES)
}

pub fn is_unequal(link: &Reader) -> bool {
    !link.text(PRIOR).trim().is_empty()
}

pub fn read_prior(link: &Reader) -> Result<Prior, MontyError> {
    let doors = doors_or_most(link);
    if is_unequal(link) { Prior::read(link.text(PRIOR), doors) } else { Prior::even(doors) }
}

pub fn set_unequal(link: &Reader, is_unequal: bool) -> Act {
    match read_prior(link).ok().filter(|_| is_unequal) {
        Some(even) if even.doors().len() > 3 => Act::new().set(PRIOR, even),
        Some(_) => Act::new().set(PRIOR, UNEQUAL_EXAMPLE),
        None => Act::new().clear(PRIOR),
    }
}

/// A table speaks of the doors that were not picked, so its rows move with the pick.
pub fn choose_pick(link: &Reader, door: Door) -> Act {
    let table = match Setup::read(link).map(|setup| setup.host()) {
        Ok(Host::Custom(table)) => {
            Act::new().set(TABLE, table.following(SIGHTING.pick_or_first(link), door))
        }
        _ => Act::new(),
    };
    table.then(SIGHTING.move_pick(link, door)).undoable()
}

/// The update, in the columns that the rectangle has room for.
pub struct Model {
    pub update: Update,
    cases: Vec<Case>,
}

impl Model {
    fn new(update: Update) -> Self {
        let is_few = update.cases().len() <= MAX_SEPARATE_DOORS;
        let cases = if is_few { update.cases().to_vec() } else { update.leading_cases() };
        Self { update, cases }
    }

    fn column_of(&self, door: Door) -> usize {
        self.cases.iter().position(|case| case.doors.contains(door)).unwrap_or(0)
    }

    fn case_of(&self, door: Door) -> &Case {
        &self.cases[self.column_of(door)]
    }

    /// The same sight from an ignorant host, if this one is classic.
    fn stand_in(&self) -> Option<Self> {
        let game = Some(self.update.game()).filter(|game| *game.host() == Host::Classic)?;
        let game = Game::new(Host::Ignorant, game.prior().clone()).ok()?;
        game.update(self.update.pick(), self.update.opened()).ok().map(Self::new)
    }
}
