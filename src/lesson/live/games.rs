//! Where the projector pools a class's games, each phone plays its own, with a seed of its own.

use suckerbet::input::Link;
use suckerbet::math::monty::{Move, Score, Stage};

use crate::lesson::act::{Act, Edit};
use crate::lesson::card::Step;
use crate::lesson::key::{Key, Role, SEED, STEP};
use crate::lesson::monty::doors::{STAY, SWITCH};
use crate::lesson::monty::play::{self as monty, Who};
use crate::lesson::penney::{matches, play as penney};
use crate::lesson::reader::Reader;
use crate::lesson::story::Story;
use crate::lesson::work::Known;
use crate::text::messages::live as msg;
use crate::text::messages::monty::rounds;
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
    pub sides: [Text; 2],
    pub wins: [u64; 2],
    pub played: u64,
    /// Fewer than [`GAMES`] if they are very long.
    pub wanted: u64,
    /// What the projector tells the class, in place of the rules for playing at desks.
    pub brief: Text,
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
        let games = [
            Self::new::<penney::Play>([penney::Step::Pool, penney::Step::Match], tosses),
            Self::new::<monty::Play>([monty::Step::Class, monty::Step::Round(Who::Host)], doors),
        ];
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

    pub fn score(&self) -> Text {
        let ([first, second], [first_wins, second_wins]) = (self.sides.clone(), self.wins);
        t!(msg::score, first, first_wins, second, second_wins)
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
        brief: t!(msg::coins_brief, first = &first, second = &second, games = wanted),
        say: Some(t!(msg::own_coin, games = wanted)),
        sides: [first, second],
        wins,
        played: wins[0] + wins[1],
        wanted,
        next: Some((t!(msg::play_game), matches::play(&standing, 1))),
    })
}

/// As at the desks, each game with an offer counts for whichever choice would have won it.
fn doors(link: &Reader) -> Option<Turn> {
    let play = monty::Play::read(link).ok()?;
    let game = play.game(Who::Host);
    let session = &game.model.session;
    let Score { stay, switch, .. } = session.offered_score();
    let [staying, switching] = monty::sides();
    let is_between_games = matches!(session.stage(), Stage::Over(..));
    Some(Turn {
        brief: t!(msg::doors_brief, games = GAMES),
        say: None,
        sides: [staying.toned(STAY), switching.toned(SWITCH)],
        wins: [stay, switch],
        played: session.score().games,
        wanted: GAMES,
        next: is_between_games.then(|| (t!(rounds::again), game.play(Move::Clear))),
    })
}
