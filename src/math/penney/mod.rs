//! Penney's game: each player picks a word, and a coin is tossed until one of the words appears.
//!
//! ```
//! use suckerbet::math::penney::{Coin, best_reply};
//!
//! let reply = best_reply(&"HHH".parse()?, &Coin::fair())?;
//! assert_eq!(reply.words[0].to_string(), "THH");
//! assert_eq!(reply.chance.to_string(), "7/8");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod ambush;
mod apart;
mod automaton;
mod bias;
mod cards;
mod coin;
mod conway;
mod correlation;
mod count;
mod deck;
mod die;
mod distribution;
mod duel;
mod ending;
mod equation;
mod gamblers;
mod game;
mod geometric;
mod graph;
mod matcher;
mod opening;
mod pairings;
mod race;
mod ranking;
mod recipe;
mod reply;
mod reply_card;
mod series;
mod session;
mod spelling;
mod split;
mod states;
mod streak;
mod tapes;
mod tree;
mod tricks;
mod wait;
mod windows;
mod within;
mod word;

pub use ambush::Ambush;
pub use apart::{Apart, ApartError, ApartOdds, TossPair};
pub use automaton::{Automaton, Move};
pub use bias::{BiasCurves, VaryBias};
pub use cards::{CardGame, CardsError, Deal, Trick};
pub use coin::Coin;
pub use conway::Conway;
pub use correlation::{Correlation, Shift};
pub use count::{Count, CountError, CountOdds, appearances};
pub use deck::{BLACK, Deck, RED, read_colours, spell_colours};
pub use die::{Die, DieError};
pub use distribution::Distribution;
pub use ending::{Ending, PlayOut};
pub use equation::Equation;
pub use gamblers::{Gambler, Holdings, Proof, Team};
pub use game::Game;
pub use geometric::{Geometric, GeometricSum};
pub use graph::{Arrow, Climb, Dominance, Tabulate};
pub use opening::{FindOpenings, Opening};
pub use race::{Race, RaceError, Solution};
pub use ranking::{RankReplies, Ranking};
pub use recipe::Recipe;
pub use reply::{
    BestReply, MAX_SEARCHED_LETTERS, Reply, TooLongToSearch, best_reply, shifting_is_best,
};
pub use reply_card::{CardReply, ReplyCard};
pub use series::{PartialSums, SumSeries};
pub use session::{Position, Session};
pub use spelling::{interpret_tosses, read_tosses};
pub use split::Split;
pub use states::{Board, Rewrite, Rule, SolveStates};
pub use streak::{LongestStreak, Streak, seeded_tosses};
pub use tapes::{Finish, Tapes};
pub use tree::{Branch, Tree, shortest_series};
pub use tricks::CardOdds;
pub use wait::{SolveWaits, TooManyStates, Wait, WaitMoments};
pub use windows::{Census, chance_to_follow};
pub use within::{TooManyTosses, WaitCurve, WaitWithin};
pub use word::{Face, HEADS, TAILS, Word, WordError};

use crate::math::job::Kind;

pub(crate) const JOBS: &[Kind] = &[
    Kind::of::<Apart>(),
    Kind::of::<CardGame>(),
    Kind::of::<Count>(),
    Kind::of::<FindOpenings>(),
    Kind::of::<LongestStreak>(),
    Kind::of::<PlayOut>(),
    Kind::of::<Race>(),
    Kind::of::<RankReplies>(),
    Kind::of::<ReplyCard>(),
    Kind::of::<SolveStates>(),
    Kind::of::<SolveWaits>(),
    Kind::of::<SumSeries>(),
    Kind::of::<Tabulate>(),
    Kind::of::<VaryBias>(),
    Kind::of::<Wait>(),
    Kind::of::<WaitWithin>(),
];
