//! Where the projector pools a class's games, each phone plays its own, with a seed of its own.

use suckerbet::input::Link;

use crate::lesson::act::{Act, Edit};
use crate::lesson::card::Step;
use crate::lesson::key::{Key, Role, SEED, STEP};
use crate::lesson::penney::{matches, play as penney};
use crate::lesson::reader::Reader;
use crate::lesson::story::Story;
use crate::lesson::work::Known;
use crate::text::messages::live as msg;
use crate::text::{Text, t};

/// Each phone plays as many as a pair does at its desk.
pub const GAMES: u64 = 10;

pub struct Game {
    scene: &'static str,
    keys: &'static [Key],
    /// The projector's step, and the phones'.
    steps: [String; 2],
    turn: fn(&Reader) -> Option<Turn>,
}

/// How a phone's own games stand.
#[derive(Clone, PartialEq)]
pub struct Turn {
    /// Who plays whom, in the order of `wins`.
    pub sides: Text,
    pub wins: [u64; 2],
    pub played: u64,
    /// Fewer than [`GAMES`] if they are very long.
    pub wanted: u64,
    /// In place of the scene's own card.
    pub say: Option<Text>,
    /// The big button, unless the figure or a question leads on.
    pub next: Option<(Text, Act)>,
}

impl Game {
    fn new<S: Story>(steps: [S::Step; 2], turn: fn(&Reader) -> Option<Turn>) -> Self {
        Self { scene: S::PATH, keys: S::KEYS, steps: steps.map(Step::name), turn }
    }

    pub fn of(scene: &str) -> Option<Self> {
        let games = [Self::new::<penney::Play>([penney::Step::Pool, penney::Step::Match], tosses)];
        games.into_iter().find(|game| game.scene == scene)
    }

    /// The game that a class plays while the projector is at this step.
    pub fn at(scene: &str, step: &str) -> Option<Self> {
        Self::of(scene).filter(|game| game.steps[0] == step)
    }

    /// The projector's words, coin or host, with no seed and nothing played.
    pub fn opening(&self, projector: &Link) -> Link {
        let is_input =
            |key: &&Key| matches!(key.role, Role::Subject | Role::Input) && **key != SEED;
        let mut link = Link::to(self.scene).with(STEP.name, &self.steps[1]);
        for name in self.keys.iter().filter(is_input).map(|key| key.name).chain(["fox"]) {
            link.set(name, projector.get(name).map(str::to_owned));
        }
        link
    }

    /// `None` if the link has no game that can be played.
    pub fn turn(&self, link: &Link) -> Option<Turn> {
        (self.turn)(&Reader::new(link, &Known::default())).filter(|turn| turn.wanted > 0)
    }
}

impl Turn {
    pub fn is_over(&self) -> bool {
        self.played >= self.wanted
    }

    /// Whether an act is a move in the games that are left, and no way out of them.
    pub fn admits(&self, act: &Act) -> bool {
        let is_move = |edit: &Edit| matches!(edit, Edit::Set(key, _) if key.role == Role::Progress);
        !self.is_over() && act.edits.iter().all(is_move)
    }
}

fn tosses(link: &Reader) -> Option<Turn> {
    let play = penney::Play::read(link).ok()?;
    let standing = play.games.table.standing_at(play.games.asked);
    let wins = standing.pair();
    let [first, second] = play.labels();
    let wanted = GAMES.min(play.games.table.most_games());
    Some(Turn {
        say: Some(t!(msg::own_coin, first, second, games = wanted)),
        sides: t!(msg::sides, first, second),
        wins,
        played: wins[0] + wins[1],
        wanted,
        next: Some((t!(msg::play_game), matches::play(&standing, 1))),
    })
}
