use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::duel::{DUELS_PER_SLICE, Duels, Odds};
use super::{BestReply, Coin, MAX_SEARCHED_LETTERS, Reply, TooLongToSearch, Word};
use crate::math::job::Job;

/// Tries every reply to a word, and finds the place of one attempt among them.
///
/// ```
/// use suckerbet::jobs::Job;
/// use suckerbet::math::penney::{Coin, RankReplies};
///
/// let word = "HHH".parse()?;
/// let attempt = "TTH".parse()?;
/// let ranking = RankReplies { word, attempt, coin: Coin::fair() }.run()?;
/// assert_eq!(ranking.best().words[0].to_string(), "THH");
/// assert_eq!((ranking.better, ranking.replies), (1, 7));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RankReplies {
    /// The first player's word.
    pub word: Word,
    /// The reply to place. If it is no reply to `word`, it is placed behind them all.
    pub attempt: Word,
    /// What is tossed.
    pub coin: Coin,
}

/// All the replies to a word, in order of merit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ranking {
    /// The first [`LEADERS`](Self::LEADERS) replies, or more if more tie for best. Equals are in
    /// alphabetical order.
    pub leaders: Vec<Reply>,
    /// How many replies there are.
    pub replies: usize,
    /// How many replies do better than the attempt.
    pub better: usize,
    /// How many replies do exactly as well, the attempt itself included.
    pub equal: usize,
}

impl Ranking {
    /// How many replies are listed exactly.
    pub const LEADERS: usize = 7;

    /// Those that tie for best.
    pub fn best(&self) -> BestReply {
        let chance = self.leaders[0].chance.clone();
        let tied = self.leaders.iter().take_while(|reply| reply.chance == chance);
        BestReply { words: tied.map(|reply| reply.word.clone()).collect(), chance }
    }
}

/// A [`RankReplies`] under way.
#[derive(Default)]
pub struct Tally {
    duels: Option<Duels>,
    tried: usize,
    leaders: Vec<(Word, Odds)>,
    better: usize,
    equal: usize,
}

impl Job for RankReplies {
    const NAME: &'static str = "penney/ranking";
    type Output = Result<Ranking, TooLongToSearch>;
    type State = Tally;

    fn advance(&self, tally: &mut Tally) -> Option<Self::Output> {
        let letters = self.word.letters();
        if letters > MAX_SEARCHED_LETTERS {
            return Some(Err(TooLongToSearch));
        }
        let duels = tally.duels.get_or_insert_with(|| Duels::new(&self.coin, letters));
        let is_reply = self.attempt.letters() == letters && self.attempt != self.word;
        let attempt = is_reply.then(|| duels.odds(&self.attempt, &self.word));

        let slice = tally.tried..(tally.tried + DUELS_PER_SLICE).min(1 << letters);
        tally.tried = slice.end;
        for reply in slice.map(|n| Word::numbered(n as u64, letters)).filter(|r| *r != self.word) {
            let odds = duels.odds(&reply, &self.word);
            match attempt.as_ref().map_or(Ordering::Greater, |attempt| odds.compare(attempt)) {
                Ordering::Greater => tally.better += 1,
                Ordering::Equal => tally.equal += 1,
                Ordering::Less => {}
            }
            admit(&mut tally.leaders, reply, odds);
        }
        if tally.tried < 1 << letters {
            return None;
        }
        let Tally { leaders, better, equal, .. } = std::mem::take(tally);
        let leaders = leaders.into_iter().map(|(word, odds)| Reply { word, chance: odds.chance() });
        Some(Ok(Ranking { leaders: leaders.collect(), replies: (1 << letters) - 1, better, equal }))
    }
}

fn admit(leaders: &mut Vec<(Word, Odds)>, reply: Word, odds: Odds) {
    let ahead = leaders.iter().rposition(|(_, leader)| leader.compare(&odds).is_ge());
    leaders.insert(ahead.map_or(0, |place| place + 1), (reply, odds));
    while leaders.len() > Ranking::LEADERS
        && leaders[leaders.len() - 1].1.compare(&leaders[0].1).is_lt()
    {
        leaders.pop();
    }
}
