//! `monty/play`: rounds by hand, then hundreds, against a host and against his ignorant stand-in.

mod cards;
mod model;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use suckerbet::math::Rng;
use suckerbet::math::monty::{Door, Game, Host, HostName, MontyError, Prior, Score, Session};
use suckerbet::math::pooled::Pool;

use super::hosts;
use super::rounds::{self, MOVES, SINCE};
use super::setup::{BIAS, DOORS, HOST, Setup, TABLE, doors_or_most};
use crate::lesson::pool::{pool_table, read_pool};
use crate::lesson::prelude::*;
use crate::text::messages::monty::play as msg;
pub use model::{HostGame, Model};

pub const OPENS: Key = Key::subject("opens", "");
pub const DESKS: Key = Key::progress("desks", "");
/// The moves against the stand-in.
const REMATCH: Key = Key::progress("rematch", "");
/// Another host, whose table is shown while the link's host stays.
const PREVIEW: Key = Key::per_step("preview", "");

pub const BULK_GAMES: u64 = 1000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Who {
    /// The link's own.
    Host,
    /// The ignorant host, who takes over from the classic one.
    StandIn,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Round(Who),
    Guess(Who),
    Many(Who),
    /// The games with no offer are set aside.
    Aside(Who),
    /// The games that a class played at its desks.
    Class,
    Why(Who),
    Scores,
}

impl Step {
    pub fn who(self) -> Who {
        match self {
            Self::Round(who)
            | Self::Guess(who)
            | Self::Many(who)
            | Self::Aside(who)
            | Self::Why(who) => who,
            Self::Class | Self::Scores => Who::Host,
        }
    }
}

pub struct Play {
    setup: Setup,
    /// How many doors the host opens, if the link says.
    opens: Option<u64>,
    own: HostGame,
    stand_in: Option<HostGame>,
    pub preview: Option<Arc<Model>>,
    desks: Pool,
    has_class: bool,
}

pub fn read_opens(link: &Reader) -> Result<u64, Text> {
    let most = doors_or_most(link) as u64 - 2;
    if link.text(OPENS).trim().is_empty() { Ok(most) } else { link.count(OPENS, 1..=most) }
}

impl Story for Play {
    type Step = Step;

    const PATH: &str = "monty/play";
    const KEYS: &[Key] =
        &[HOST, BIAS, TABLE, DOORS, OPENS, SEED, MOVES, SINCE, REMATCH, DESKS, PREVIEW];
    #[cfg(test)]
    const ODD_INPUTS: &[&str] = &[
        "host=ignorant&doors=40",
        "host=ignorant&doors=100&opens=1",
        "host=biased&q=1",
        "host=devil&doors=5&opens=2",
        "host=angel",
        "host=custom&desks=3:7",
        "host=custom&table=0,0,1;0,0,1;0,0,1",
        "host=custom&table=1/2,1/2,0;0,999/1000,1/1000;1,0,0",
        "host=custom&table=1/2,1/2,0;0,9999/10000,1/10000;1,0,0",
        "doors=4&opens=1",
    ];

    fn read(link: &Reader) -> Result<Self, Halt> {
        let (setup, opens, seed) = (Setup::read(link)?, read_opens(link)?, link.seed());
        let game = |host| Game::new(host, Prior::even(setup.doors)?)?.opening(opens as usize);
        let own = HostGame::read(link, MOVES, game(setup.host())?, seed)?;
        let stand_in = (setup.name == HostName::Classic).then(|| {
            // With the same seed, the reader would know where his cars are.
            HostGame::read(link, REMATCH, game(Host::Ignorant)?, Rng::stream(seed, u64::MAX).bits())
        });
        let guest = hosts::read_optional(link, PREVIEW).filter(|&name| name != setup.name);
        let preview = guest.and_then(|name| {
            let input = (game(setup.host_named(name)).ok()?, seed);
            (*link.solved(input, unplayed)).clone().ok()
        });
        let desks = link.or_else(DESKS, read_pool(link.text(DESKS)), Pool::default());
        Ok(Self {
            opens: link.is_set(OPENS).then_some(opens),
            own,
            stand_in: stand_in.transpose()?,
            preview,
            has_class: link.mode() == Mode::Present || !desks.results().is_empty(),
            desks,
            setup,
        })
    }

    fn steps(&self) -> Vec<Step> {
        let whole =
            |who| [Step::Round, Step::Guess, Step::Many, Step::Aside, Step::Why].map(|it| it(who));
        let model = &self.own.model;
        let mut steps = Vec::from(whole(Who::Host));
        steps.insert(steps.len() - 1, Step::Class);
        steps.retain(|step| match step {
            Step::Guess(_) => model.offered.is_some(),
            Step::Aside(_) => model.offered.is_some() && model.spoils(),
            Step::Class => model.offered.is_some() && self.has_class,
            _ => true,
        });
        steps.extend(self.stand_in.iter().flat_map(|_| whole(Who::StandIn)));
        steps.push(Step::Scores);
        steps
    }

    fn card(&self, step: Step) -> Option<StepCard> {
        cards::card(self, step)
    }

    fn summary(&self, step: Step) -> Text {
        let host = match step.who() {
            Who::Host => self.setup.summary(self.preview.as_ref().map(|model| model.host())),
            Who::StandIn => t!(msg::stand_in),
        };
        Text::dotted([host].into_iter().chain(self.opens.map(|count| t!(msg::opens_count, count))))
    }
}

fn unplayed((game, seed): &(Game, u64)) -> Result<Arc<Model>, MontyError> {
    Model::new(Session::new(game.clone(), *seed)).map(Arc::new)
}

pub fn sides() -> [Text; 2] {
    [t!(msg::staying), t!(msg::switching)]
}

impl Play {
    pub fn game(&self, who: Who) -> &HostGame {
        self.stand_in.as_ref().filter(|_| who == Who::StandIn).unwrap_or(&self.own)
    }

    /// The games on screen.
    pub fn shown(&self, step: Step) -> &Arc<Model> {
        self.preview
            .as_ref()
            .filter(|_| step == Step::Scores)
            .unwrap_or(&self.game(step.who()).model)
    }

    pub fn press_door(&self, step: Step, door: Door) -> Act {
        let game = self.game(step.who());
        game.play(rounds::door_move(game.model.session.stage(), door))
    }

    /// The link's own host, and the ready-made ones who can play with its doors.
    pub fn faces(&self) -> Vec<HostName> {
        let can_play = |name: HostName| {
            name != HostName::Custom && (self.setup.doors == 3 || !name.needs_three_doors())
        };
        HostName::ALL
            .into_iter()
            .filter(|&name| name == self.setup.name || can_play(name))
            .collect()
    }

    pub fn show_host(&self, name: HostName) -> Act {
        if name == self.setup.name {
            Act::new().clear(PREVIEW)
        } else {
            Act::new().set(PREVIEW, name)
        }
    }

    /// The class's results at its step; elsewhere, the score on screen as it grew.
    pub fn table(&self, step: Step) -> Option<Table> {
        if step == Step::Class {
            return Some(pool_table(&self.desks, sides())).filter(|table| !table.rows.is_empty());
        }
        let [stay, switch] = sides();
        let row = |score: Score| [score.games, score.stay, score.switch].map(Cell::Count).into();
        let rows = self.shown(step).sample.trace().into_iter().map(row).collect();
        Some(Table { columns: vec![t!(msg::overall), stay, switch], rows })
    }
}
