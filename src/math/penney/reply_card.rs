use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::tricks::Orders;
use super::{CardGame, CardsError, Deck, Split, Word};
use crate::math::job::{Job, share};

const CARDS_PER_SLICE: usize = 16;

/// Finds the best reply to every word of a length in the game of cards, by trying all replies.
///
/// ```
/// use suckerbet::jobs::Job;
/// use suckerbet::math::penney::{Deck, ReplyCard, spell_colours};
///
/// let card = ReplyCard::new(3, Deck::STANDARD)?.run();
/// assert_eq!(spell_colours(card[0].word.faces()), "RRR");
/// assert_eq!(spell_colours(card[0].replies[0].faces()), "BRR");
/// # Ok::<(), suckerbet::math::penney::CardsError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReplyCard {
    letters: usize,
    deck: Deck,
}

/// One row of a [`ReplyCard`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct CardReply {
    /// The first player's word.
    pub word: Word,
    /// The replies that win most often and, among those, lose least often. Never empty.
    pub replies: Vec<Word>,
    /// The chances of the word, and then of each such reply.
    pub split: Split,
}

impl ReplyCard {
    /// Checks the length of the words.
    pub fn new(letters: usize, deck: Deck) -> Result<Self, CardsError> {
        CardGame::check_letters(letters)?;
        Ok(Self { letters, deck })
    }

    /// Every two words, once.
    fn pairs(&self) -> Vec<[usize; 2]> {
        (0..1 << self.letters).flat_map(|b| (0..b).map(move |a| [a, b])).collect()
    }
}

/// A [`ReplyCard`] under way.
#[derive(Default)]
pub struct Filling {
    pairs: Vec<[usize; 2]>,
    played: usize,
    orders: Option<Orders>,
    rows: Vec<Option<CardReply>>,
}

impl Job for ReplyCard {
    const NAME: &'static str = "penney/reply-card";
    /// A row for each word, red before black.
    type Output = Vec<CardReply>;
    type State = Filling;

    fn advance(&self, filling: &mut Filling) -> Option<Vec<CardReply>> {
        if filling.pairs.is_empty() {
            filling.pairs = self.pairs();
            filling.rows = vec![None; 1 << self.letters];
        }
        let Some(&pair) = filling.pairs.get(filling.played) else {
            return Some(filling.rows.drain(..).flatten().collect());
        };
        let words = pair.map(|number| Word::numbered(number as u64, self.letters));
        let orders = filling.orders.get_or_insert_with(|| {
            let game = CardGame::new(words.clone(), self.deck);
            Orders::new(&game.expect("different words of one length make a game"))
        });
        for _ in 0..CARDS_PER_SLICE {
            if !orders.is_done() {
                orders.turn();
            }
        }
        if orders.is_done() {
            let mut split = orders.lead(self.deck.red()).split();
            admit(&mut filling.rows[pair[0]], &words[0], &words[1], &split);
            split.wins.reverse();
            admit(&mut filling.rows[pair[1]], &words[1], &words[0], &split);
            filling.orders = None;
            filling.played += 1;
        }
        None
    }

    fn progress(&self, filling: &Filling) -> Option<f32> {
        Some(share(filling.played, filling.pairs.len()))
    }
}

fn admit(row: &mut Option<CardReply>, word: &Word, reply: &Word, split: &Split) {
    let against = |best: &Split| (&split.wins[1], &split.tie).cmp(&(&best.wins[1], &best.tie));
    match row.as_mut().map(|best| (against(&best.split), best)) {
        Some((Ordering::Less, _)) => {}
        Some((Ordering::Equal, best)) => best.replies.push(reply.clone()),
        _ => {
            let replies = vec![reply.clone()];
            *row = Some(CardReply { word: word.clone(), replies, split: split.clone() });
        }
    }
}
