//! One to eight words on a coin or a die: the keys `words`, `p` and `die`.

use suckerbet::math::penney::{Die, Race, Word};

use super::problems::{checked_race, read_word};
use super::words::{BIAS, carrying, coin_summary, read_coin};
use crate::lesson::lab::referral::referred;
use crate::lesson::prelude::*;
use crate::text::coins::spelled;
use crate::text::messages::penney::{word_list as msg, words};

/// Empty for a coin.
pub const DIE: Key = Key::subject("die", "");

/// With more letters than this in all, the chip only counts the words.
const MAX_SUMMARY_LETTERS: usize = 16;

#[derive(Clone, Copy)]
pub struct WordList {
    pub words: Key,
    rule: fn(Die, Vec<Word>) -> Result<Race, Text>,
}

impl WordList {
    pub const fn new(default_words: &'static str) -> Self {
        Self { words: Key::subject("words", default_words), rule: checked_race }
    }

    /// For a wait, which the first of any words ends: one word may be inside another.
    pub const fn until_any(default_words: &'static str) -> Self {
        let rule = |die: Die, words: Vec<Word>| {
            Race::until_any(die.clone(), &words).or_else(|_| checked_race(die, words))
        };
        Self { rule, ..Self::new(default_words) }
    }

    /// A link that names a die and no words gets an example on that die.
    pub fn typed(self, link: &Reader) -> Vec<String> {
        match read_die(link) {
            Ok(die) if die.coin().is_none() && !link.is_set(self.words) => {
                vec![die.spell(&[0, 0, 1]), die.spell(&[1, 0, 0])]
            }
            _ => link.items(self.words),
        }
    }

    pub fn read(self, link: &Reader) -> Result<Race, Text> {
        let die = read_die(link)?;
        let typed = self.typed(link);
        let words = typed.iter().take(Race::MAX_WORDS).map(|text| read_word(&die, text));
        let words = words.collect::<Result<_, _>>()?;
        if typed.len() > Race::MAX_WORDS {
            return Err(t!(words::too_many_words, found = typed.len(), limit = Race::MAX_WORDS));
        }
        (self.rule)(die, words)
    }

    pub fn problem_of(self, link: &Reader, player: usize) -> Option<Text> {
        read_word(&read_die(link).ok()?, self.typed(link).get(player)?).err()
    }

    /// What is wrong with the words together.
    pub fn clash(self, link: &Reader) -> Option<Text> {
        let has_bad_word =
            (0..Race::MAX_WORDS).any(|player| self.problem_of(link, player).is_some());
        self.read(link).err().filter(|_| !has_bad_word && read_die(link).is_ok())
    }

    /// Adds a word that fits the race if one can be found, and otherwise an empty field.
    pub fn add_word(self, link: &Reader) -> Act {
        let race = self.read(link).ok();
        let fitting = race.and_then(|race| Some(race.die().spell(race.spare_word()?.faces())));
        let words = self.typed(link).into_iter().chain([fitting.unwrap_or_default()]);
        Act::new().set_items(self.words, words)
    }

    pub fn drop_word(self, link: &Reader) -> Act {
        let typed = self.typed(link);
        Act::new()
            .set_items(self.words, &typed[..(typed.len() - 1).min(Race::MAX_WORDS)])
            .undoable()
    }

    /// Changes what is tossed. The words stay, unless none can be read on the new die.
    pub fn toss(self, link: &Reader, die: &str, example: &str) -> Act {
        let new_die = if die.is_empty() { Ok(Die::fair_coin()) } else { die.parse() };
        let is_readable =
            |text: &String| new_die.as_ref().is_ok_and(|it| it.read_word(text).is_ok());
        let typed = self.typed(link);
        let words = if typed.iter().any(is_readable) { typed.join(",") } else { example.into() };
        Act::new().set(DIE, die).clear(BIAS).set(self.words, words).undoable()
    }
}

pub fn read_die(link: &Reader) -> Result<Die, Text> {
    match link.text(DIE) {
        "" => read_coin(link).map(Die::from),
        text => text.parse::<Die>().map_err(|error| referred(error.into(), text)),
    }
}

/// For the chip.
pub fn race_summary(race: &Race) -> Text {
    let count = race.words().len();
    let words = match race.words().iter().map(Word::letters).sum::<usize>() {
        ..=MAX_SUMMARY_LETTERS => Text::join((0..count).map(|it| name_in(race, it)), ", "),
        _ => t!(msg::so_many, count),
    };
    let tossed = match race.die().coin() {
        Some(coin) => coin_summary(coin),
        None => t!(msg::so_many_faces, count = race.die().names().len()),
    };
    Text::dotted([words, tossed])
}

/// For [`Story::carried`]: two words on a coin go along, and anything else stays behind.
pub fn carrying_pair(race: &Race) -> Vec<(&'static str, String)> {
    let is_pair = race.die().coin().is_some() && race.words().len() == 2;
    carrying(race.words().iter().filter(|_| is_pair))
}

/// A word of a race in its player's colour. A long one loses its middle, to fit a table or a chart.
pub fn name_in(race: &Race, player: usize) -> Text {
    const ENDS: usize = 4;
    let faces = race.words()[player].faces();
    let pieces = match faces.len() {
        letters if letters > 3 * ENDS => vec![&faces[..ENDS], &faces[letters - ENDS..]],
        _ => vec![faces],
    };
    let pieces = pieces.into_iter().map(|faces| spelled(race.die(), faces));
    Text::join(pieces, "…").classed("word").toned(Tone::Player(player))
}
