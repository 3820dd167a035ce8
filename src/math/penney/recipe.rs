use super::duel::Duels;
use super::reply::shifted_replies;
use super::{Coin, Reply, Word};

/// The replies that need no search: drop the word's last letter, and put a letter in front.
///
/// ```
/// use suckerbet::math::penney::{Coin, Recipe};
///
/// let recipe = Recipe::new(&"HHTH".parse()?, &Coin::fair());
/// let popular = recipe.popular.as_ref().unwrap();
/// assert_eq!(format!("{} {}", popular.word, popular.chance), "THHT 7/12");
/// assert_eq!(format!("{} {}", recipe.better().word, recipe.better().chance), "HHHT 2/3");
/// assert!(recipe.popular_rule_fails());
/// # Ok::<(), suckerbet::math::penney::WordError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recipe {
    /// With heads in front and with tails, leaving out one that is the word itself.
    pub candidates: Vec<Reply>,
    /// The one that the popular rule picks: it begins with the opposite of the word's second
    /// letter. `None` if there is no second letter.
    pub popular: Option<Reply>,
}

impl Recipe {
    /// Works out both candidates.
    pub fn new(word: &Word, coin: &Coin) -> Self {
        let duels = Duels::new(coin, word.letters());
        let rate = |reply| Reply { chance: duels.odds(&reply, word).chance(), word: reply };
        let candidates: Vec<Reply> = shifted_replies(word).map(rate).collect();
        let popular = word.faces().get(1).and_then(|&second| {
            candidates.iter().find(|reply| reply.word.faces()[0] != second).cloned()
        });
        Self { candidates, popular }
    }

    /// The candidate with the higher chance; the first if they tie.
    pub fn better(&self) -> &Reply {
        let first = &self.candidates[0];
        let last = &self.candidates[self.candidates.len() - 1];
        if last.chance > first.chance { last } else { first }
    }

    /// Whether the other candidate does better than the popular one.
    pub fn popular_rule_fails(&self) -> bool {
        self.popular.as_ref().is_some_and(|popular| popular.chance != self.better().chance)
    }
}
