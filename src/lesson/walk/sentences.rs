//! What no sentence of a card may do, whatever the inputs.

use super::page::{buttons, english, plain};
use crate::lesson::card::StepCard;
use crate::text::{Language, Text};

const COUNTED: [&str; 12] = [
    "tosses", "games", "letters", "words", "doors", "cards", "ways", "times", "rounds", "tricks",
    "goats", "stakes",
];

pub fn faults_of(card: &StepCard) -> Vec<String> {
    let mut texts = Vec::from_iter(buttons(card).into_iter().map(|(label, _)| label));
    texts.push(card.say.clone());
    let mut faults = Vec::new();
    for (text, language) in texts.iter().flat_map(|text| Language::all().map(|it| (text, it))) {
        if plain(text, language).trim().is_empty() && text.html(language).is_empty() {
            faults.push(format!("a text is empty in {}", language.code()));
        }
    }
    faults.extend(texts.iter().flat_map(faults_in));
    faults
}

pub fn faults_in(text: &Text) -> Vec<String> {
    let fault = |sentence: &str| {
        let words =
            sentence.split(' ').map(|word| word.trim_matches([',', '.', ':', ';', '(', ')']));
        let words = Vec::from_iter(words);
        let speaks_of_chance = words.iter().any(|&word| matches!(word, "chance" | "probability"));
        let is_broken = |pair: &[&str]| match *pair {
            ["1", noun] => COUNTED.contains(&noun),
            ["0" | "1", "of", "games"] | ["0" | "1", "of", "all"] => true,
            _ => false,
        };
        if speaks_of_chance && words.iter().any(|word| is_above_one(word)) {
            Some(format!("a chance is above 1: {sentence}"))
        } else if words.windows(2).chain(words.windows(3)).any(is_broken) {
            Some(format!("a number does not fit its words: {sentence}"))
        } else {
            None
        }
    };
    english(text)
        .split_inclusive(['?', '!'])
        .flat_map(|it| it.split(". "))
        .filter_map(fault)
        .collect()
}

fn is_above_one(word: &str) -> bool {
    let number = |text: &str| text.replace(',', "").parse::<f64>().ok();
    let share = match word.split_once('/') {
        Some((top, bottom)) => number(top).zip(number(bottom)).map(|(top, bottom)| top / bottom),
        None => word.strip_suffix('%').and_then(number).map(|percent| percent / 100.0),
    };
    share.is_some_and(|share| share > 1.0)
}

#[test]
fn the_sentences_that_were_once_false_are_caught() {
    for sentence in ["Its chance is 22/15.", "It wins 0 of games.", "Once in 1 tosses."] {
        assert_eq!(faults_in(&sentence.into()).len(), 1, "{sentence}");
    }
    assert!(faults_in(&"The chance is 2/3. The wait is 22/15 tosses.".into()).is_empty());
}
