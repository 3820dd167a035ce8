//! The front page's search: scenes and the lab's examples, by the words that people use.
//!
//! Every language is searched, whichever is on screen, since textbook names travel.

mod stems;
#[cfg(test)]
mod tests;
pub mod topics;

use suckerbet::input::Link;

use super::lab::examples::{EXAMPLES, SEARCH_WORDS};
use super::lab::referral;
use crate::text::messages::contents as msg;
use crate::text::{Language, Text, t};
use stems::{Word, is_one_slip, words};
use topics::TOPICS;

const MAX_FOUND: usize = 12;
/// Enough for a whole problem pasted from a textbook.
const MAX_WORDS: usize = 40;
/// A result must score at least this share of the best one's score.
const LEAST_SHARE: f64 = 0.55;
/// A shorter word with one slip in it is often another word.
const LEAST_WITH_SLIP: usize = 5;

#[derive(Clone, Debug, PartialEq)]
pub struct Found {
    pub title: Text,
    pub topic: Text,
    pub link: Link,
}

struct Item {
    found: Found,
    /// Those that the result shows count for more than those that it is only known by.
    shown: Vec<Word>,
    hidden: Vec<Word>,
}

pub struct Index(Vec<Item>);

impl Index {
    /// `language` is the one in which the examples name their faces.
    pub fn new(language: Language) -> Self {
        let item = |title: Text, topic: Text, known_by: Text, link| {
            let of = |text: &Text| {
                Vec::from_iter(Language::all().iter().flat_map(|&it| words(&text.plain_in(it))))
            };
            let shown = of(&Text::join([title.clone(), topic.clone()], " "));
            Item { shown, hidden: of(&known_by), found: Found { title, topic, link } }
        };
        let scenes = TOPICS
            .iter()
            .map(|it| item((it.title)(), (it.topic)(), (it.words)(), Link::to(it.path)));
        let examples = EXAMPLES.iter().zip(SEARCH_WORDS).map(|(it, words)| {
            let mut item = item(
                (it.title)(),
                Text::default(),
                Text::join([words(), it.group.name()], " "),
                it.link(language),
            );
            item.found.topic = t!(msg::lab_example, group = it.group.name());
            item
        });
        Self(scenes.chain(examples).collect())
    }

    /// The best first. A word that few items have counts for more.
    pub fn find(&self, typed: &str) -> Vec<Found> {
        let mut scores = vec![0.0; self.0.len()];
        for word in words(typed).iter().take(MAX_WORDS) {
            let fits =
                |forgives| Vec::from_iter(self.0.iter().map(|item| item.fit(word, forgives)));
            let count = |fits: &[f64]| fits.iter().filter(|&&fit| fit > 0.0).count() as f64;
            let fits =
                Some(fits(false)).filter(|fits| count(fits) > 0.0).unwrap_or_else(|| fits(true));
            let rarity = 1.0 + 3.0 / (2.0 + count(&fits));
            scores.iter_mut().zip(fits).for_each(|(score, fit)| *score += rarity * fit);
        }
        let mut left = Vec::from_iter(self.0.iter().zip(scores).filter(|(_, score)| *score > 0.0));
        left.sort_by(|a, b| b.1.total_cmp(&a.1));
        let least = left.first().map_or(0.0, |best| LEAST_SHARE * best.1);
        let found = left
            .iter()
            .take_while(|(_, score)| *score >= least)
            .map(|(item, _)| item.found.clone());
        let own = referral::link(typed).map(|link| Found {
            title: t!(msg::own_dice, dice = typed.trim()),
            topic: topics::topic_of("lab"),
            link,
        });
        own.into_iter().chain(found).take(MAX_FOUND).collect()
    }
}

impl Item {
    /// From 0 to 1.
    fn fit(&self, typed: &Word, forgives_a_slip: bool) -> f64 {
        let letters = typed.stem.chars().count();
        let fit = |known: &Word| {
            let is_begun = letters > 1 && known.whole.starts_with(&typed.whole);
            let is_kin = letters > 3 && known.stem.starts_with(&typed.stem);
            if known.stem == typed.stem {
                1.0
            } else if is_begun || is_kin {
                0.7
            } else if forgives_a_slip
                && letters >= LEAST_WITH_SLIP
                && is_one_slip(&known.stem, &typed.stem)
            {
                0.6
            } else {
                0.0
            }
        };
        let best = |known: &[Word]| known.iter().map(fit).fold(0.0, f64::max);
        best(&self.shown).max(0.85 * best(&self.hidden))
    }
}
