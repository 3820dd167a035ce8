//! The ways in which players write a holding.

use super::{Holding, HoldingError, Rank};
use crate::input::{
    Cause, Interpretation, Meaning, Note, Refusal, capital, is_colon, is_dash, is_punctuation,
    is_separator, unwrapped,
};

/// Туз, the ace, though it looks like the Latin T of the ten.
const CYRILLIC_T: char = 'Т';

impl Holding {
    /// Reads a holding in English, Russian, French or German letters, and tells how.
    pub fn interpret(text: &str) -> Result<Interpretation<Self>, Refusal<HoldingError>> {
        let is_kept = |&c: &char| !is_separator(c) && !is_punctuation(c);
        let typed: String = unwrapped(text).chars().filter(is_kept).collect();
        let mut read = Interpretation::plain(Self::VOID);
        let cards = without_suit(&typed, &mut read);
        if cards.is_empty() && !text.contains(is_dash) {
            return Err(HoldingError::Empty.into());
        }
        if is_void(cards) {
            return Ok(read);
        }
        let named = named_cards(cards)?;
        let small = cards.chars().filter(|&letter| is_small(letter)).count();
        if named.count() + small > 13 {
            return Err(HoldingError::TooMany(named.count() + small).into());
        }
        read.value = named.with_small(small);

        let is_russian = cards.contains(|c| matches!(c, 'А'..='я'));
        for (place, letter) in cards.chars().map(capital).enumerate() {
            let Some(rank) = rank_of(letter) else { continue };
            let unless_held = |rank| (!named.contains(rank)).then_some(Meaning::Card(rank));
            let other = match letter {
                CYRILLIC_T => unless_held(Rank::TEN),
                'T' if is_russian => unless_held(Rank::ACE),
                // The French valet, or the Dutch vrouw.
                'V' => unless_held(Rank::QUEEN),
                'D' if place == 0 && cards == typed => Some(Meaning::Suit),
                _ => None,
            };
            if other.is_some() || letter != char::from(rank) {
                read.note(Note::Letter { typed: letter, read: Meaning::Card(rank), other });
            }
        }
        Ok(read)
    }
}

/// Drops a label such as `S:` or `spades:`, or a suit's initial as in `SAK2`.
fn without_suit<'a>(typed: &'a str, read: &mut Interpretation<Holding>) -> &'a str {
    let mut letters = typed.chars();
    let Some(first) = letters.next().map(capital) else { return typed };
    let rest = letters.as_str();
    let cards = match (first, letters.next().map(capital)) {
        // Diamonds, Karo and trèfle start as cards do.
        ('D' | 'K' | 'T' | CYRILLIC_T, Some(next)) if is_colon(next) => letters.as_str(),
        // A queen would not come before these.
        ('D', Some('A' | 'K' | 'Q')) => rest,
        _ if typed.contains(is_colon) => {
            let is_card = |c| rank_of(capital(c)).is_some() || is_small(c);
            // A suit's sign has been dropped, and leaves an empty label.
            let is_label = |label: &str| {
                label.is_empty()
                    || label.chars().all(char::is_alphabetic) && !label.chars().all(is_card)
            };
            let labelled = typed.split_once(is_colon).filter(|(label, _)| is_label(label));
            return labelled.map_or(typed, |(_, cards)| cards);
        }
        // In Hxx, H is any honour.
        ('H', Some(next)) if !is_small(next) => rest,
        ('S' | 'C' | 'П' | 'Ч' | 'Б', _) => rest,
        _ => return typed,
    };
    let other = rank_of(first).filter(|_| cards == rest).map(Meaning::Card);
    read.note(Note::Letter { typed: first, read: Meaning::Suit, other });
    cards
}

fn named_cards(cards: &str) -> Result<Holding, Refusal<HoldingError>> {
    let mut ranks = Vec::new();
    for letter in cards.replace("10", "T").chars().filter(|&letter| !is_small(letter)) {
        let rank = rank_of(capital(letter)).ok_or(HoldingError::NotACard(letter))?;
        if ranks.contains(&rank) {
            let may_be_ten = rank == Rank::ACE && cards.chars().any(|c| capital(c) == CYRILLIC_T);
            let cause = may_be_ten.then_some(Cause::AceOrTen);
            return Err(Refusal { error: HoldingError::Repeated(rank), cause });
        }
        ranks.push(rank);
    }
    Ok(ranks.into_iter().collect())
}

fn rank_of(capital: char) -> Option<Rank> {
    match capital {
        CYRILLIC_T | 'А' => Some(Rank::ACE),
        'К' | 'R' => Some(Rank::KING),
        'Д' | 'D' => Some(Rank::QUEEN),
        'В' | 'V' | 'B' => Some(Rank::JACK),
        usual => usual.try_into().ok(),
    }
}

fn is_small(letter: char) -> bool {
    matches!(letter, 'x' | 'X' | 'х' | 'Х' | '×')
}

fn is_void(cards: &str) -> bool {
    ["VOID", "РЕНОНС"].iter().any(|name| name.chars().eq(cards.chars().map(capital)))
}
