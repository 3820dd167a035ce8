//! Two words at the table: the keys `games` and `tossed`, the score, and a match to five wins.

mod players;

use suckerbet::math::penney::Position;

use super::fox::{Mood, Voice};
use super::playback::{Playback, Setup, after};
use super::tape::Tape;
use crate::text::messages::penney::bout as msg;
use crate::ui::prelude::*;
pub use players::{Note, Players};

const WINS_NEEDED: u64 = 5;
const MAX_GAMES: u64 = 100_000;
const MAX_TOSSES: u64 = 100_000_000;
/// How much of the first game the big button, and a clicker, walk toss by toss.
const PRESSED_TOSSES: u64 = 8;
const CLICKED_TOSSES: u64 = 4;

#[derive(Clone, Copy)]
pub struct Bout {
    pub playback: Playback,
    games: Param,
    tossed: Param,
}

impl Bout {
    /// `least` is how far the step plays by itself. The keys hold where the buttons have led.
    pub fn new(
        setup: impl Fn() -> Option<Setup> + Send + Sync + 'static,
        least: impl Fn() -> Position + Send + Sync + 'static,
        seconds_per_toss: impl Fn() -> f64 + 'static,
    ) -> Self {
        let games = Param::progress("games", "0");
        let tossed = Param::progress("tossed", "0");
        let ended = games.tally(MAX_GAMES);
        let tosses = tossed.tally(MAX_TOSSES);
        let goal = move || least().max(Position { games: ended.get(), tosses: tosses.get() });
        Self { playback: Playback::new(setup, goal, seconds_per_toss), games, tossed }
    }

    pub fn has_begun(self) -> bool {
        self.games.is_set() || self.tossed.is_set()
    }

    pub fn wins(self) -> [u64; 2] {
        self.playback.wins().try_into().unwrap_or_default()
    }

    pub fn score(self) -> Text {
        let wins = self.wins();
        let side = |player| Text::from(wins[player]).toned(Tone::Player(player));
        Text::join([0, 1].map(side), "\u{202f}:\u{202f}")
    }

    fn leader(self) -> Option<usize> {
        let [first, second] = self.wins();
        (first != second).then_some(usize::from(second > first))
    }

    pub fn winner(self) -> Option<usize> {
        self.leader().filter(|&leader| self.wins()[leader] >= WINS_NEEDED)
    }

    pub fn toss(self) {
        let here = self.settle();
        self.aim(Position { tosses: here.tosses + 1, ..here });
    }

    /// A game under way counts as the first of them.
    pub fn play(self, games: u64) {
        self.aim(after(self.settle().games + games));
    }

    pub fn can_finish_a_game(self) -> bool {
        self.playback.goal().games < self.playback.most_games().min(MAX_GAMES)
    }

    pub fn clear(self) {
        self.games.clear();
        self.tossed.clear();
    }

    /// Ends the animation, and gives the point that the next move starts from.
    fn settle(self) -> Position {
        self.playback.skip();
        self.playback.position().max(self.playback.goal())
    }

    fn aim(self, goal: Position) {
        self.games.set(goal.games.min(MAX_GAMES));
        self.tossed.set(goal.tosses.min(MAX_TOSSES));
    }

    /// A press during the deciding game only brings that game to its end.
    fn unless_decided(self, play: fn(Self)) -> impl Fn() + Send + Sync + 'static {
        move || {
            self.settle();
            if self.winner().is_none() {
                play(self);
            }
        }
    }

    /// The match while it has no [`winner`](Self::winner).
    pub fn tell(self, voice: Voice) -> StepCard {
        let score = self.score();
        let is_first_game = self.wins() == [0, 0];
        let plain = t!(msg::standing_plain, score);
        let telling = match self.leader() {
            _ if is_first_game => {
                voice.say(Mood::Winking, t!(msg::opening), t!(msg::opening_plain))
            }
            Some(0) => voice.say(Mood::Startled, t!(msg::behind, score), plain),
            Some(_) => voice.say(Mood::Sly, t!(msg::ahead, score), plain),
            None => voice.say(Mood::Winking, t!(msg::level, score), plain),
        };
        let toss = self.unless_decided(Self::toss);
        let play = self.unless_decided(|bout| bout.play(1));
        let tosses = self.playback.position().tosses;
        let singly = if voice.is_presenting() { CLICKED_TOSSES } else { PRESSED_TOSSES };
        if is_first_game && tosses < singly {
            return telling.acting(t!(msg::toss), toss).aside(t!(msg::finish), play);
        }
        let is_midway = self.playback.goal().tosses > 0 && tosses > 0;
        let label = if is_midway { t!(msg::finish) } else { t!(msg::next_game) };
        telling.acting(label, play).aside(t!(msg::toss), toss)
    }

    /// Each player's pips.
    pub fn notes(self) -> [Note; 2] {
        let wins = self.wins();
        let is_past_match = wins.iter().any(|&wins| wins > WINS_NEEDED);
        wins.map(|wins| match is_past_match {
            true => Note::Words(t!(msg::wins, count = wins)),
            false => Note::Pips(wins),
        })
    }
}

/// The match's tosses.
#[component]
pub fn BoutTape(bout: Bout, #[prop(optional)] large: bool) -> impl IntoView {
    view! { <Tape table=bout.playback.table() flight_seconds=bout.playback.flight_seconds() large spoken=true /> }
}
