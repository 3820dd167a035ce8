//! How near each word is to winning a game.

use suckerbet::math::penney::{Game, Race};

use crate::text::coins::spelled;
use crate::text::messages::penney::tape as msg;
use crate::text::{Text, t};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spelling {
    /// How many of the word's letters the latest tosses spell, and how many are still to come.
    pub done: usize,
    pub left: usize,
    /// Whether it was one letter short before the latest toss, and that toss failed it.
    pub has_missed: bool,
}

pub fn spelling(race: &Race, game: &Game, player: usize) -> Spelling {
    let word = &race.words()[player];
    let done = game.progress(word);
    let (start, earlier) = (&word.faces()[..word.letters() - 1], game.recent().split_last());
    let was_near =
        !start.is_empty() && earlier.is_some_and(|(_, earlier)| earlier.ends_with(start));
    Spelling { done, left: word.letters() - done, has_missed: was_near && done < start.len() }
}

/// The players who have begun their words, and have the fewest letters left.
pub fn leaders(race: &Race, game: &Game) -> Vec<usize> {
    let all = (0..race.words().len()).map(|player| (player, spelling(race, game, player)));
    let begun = Vec::from_iter(all.filter(|(_, spelling)| spelling.done > 0));
    let fewest = begun.iter().map(|(_, spelling)| spelling.left).min();
    begun.into_iter().filter(|it| Some(it.1.left) == fewest).map(|(player, _)| player).collect()
}

/// Who has won, or what a word still needs.
pub fn need_of(race: &Race, game: &Game, player: usize) -> Text {
    let faces = race.words()[player].faces();
    let word = spelled(race.die(), faces).classed("word");
    match spelling(race, game, player) {
        Spelling { left: 0, .. } => t!(msg::wins, word),
        Spelling { left: 1..=3, done, .. } if faces.len() <= 8 => {
            t!(msg::needs, word, rest = spelled(race.die(), &faces[done..]).classed("word"))
        }
        Spelling { left, .. } => t!(msg::needs_many, count = left),
    }
}

#[test]
fn words_that_are_equally_near_both_lead_and_a_near_miss_is_known() {
    use suckerbet::math::penney::{Die, read_tosses};

    let words = ["HTH", "HHT"].map(|word| word.parse().unwrap());
    let race = Race::new(Die::fair_coin(), words.into()).unwrap();
    let game = |tosses| Game::replay(&race, &read_tosses(tosses).unwrap());
    assert_eq!(leaders(&race, &game("TH")), [0, 1]);
    assert_eq!(leaders(&race, &game("HH")), [1]);
    assert_eq!(spelling(&race, &game("HTT"), 0), Spelling { done: 0, left: 3, has_missed: true });
    assert!(!spelling(&race, &game("HHH"), 1).has_missed);
}
