//! The questions on Penney's game, with the mistakes that students make in each.

use num_traits::{One, Zero};

use super::{Answer, Ask, Hint, Part};
use crate::math::job::Job;
use crate::math::penney::{
    Automaton, Coin, Conway, Correlation, Die, Move, Race, SolveStates, Word, best_reply,
};
use crate::math::{Fraction, fraction};

const FAIR_RACE: &str = "the pools hold only fair races";

/// `None` if the words make no fair race.
pub(super) fn conway(a: &Word, b: &Word, coin: &Coin) -> Option<Conway> {
    Conway::new(a, b, coin).ok()
}

/// On a fair coin. A word has no chance against itself.
fn chance_against(reply: &Word, word: &Word) -> Fraction {
    conway(word, reply, &Coin::fair()).map_or_else(Fraction::zero, |race| race.chances[1].clone())
}

pub(super) fn correlation([x, y]: &[Word; 2], with_value: bool) -> Vec<Part> {
    let right = Correlation::new(x, y);
    let swapped = Correlation::new(y, x);
    let digits = right.to_string();
    let same_letters = right.shifts()[0].matches.iter().map(|&same| if same { '1' } else { '0' });
    let mut parts = vec![
        Part::new(Ask::Digits, vec![Answer::Digits(digits.clone())])
            .trap_answer(Answer::Digits(swapped.to_string()), Hint::SwappedWords)
            .trap_answer(Answer::Digits(digits.chars().rev().collect()), Hint::ReversedDigits)
            .trap_answer(Answer::Digits(same_letters.collect()), Hint::LetterByLetter),
    ];
    if with_value {
        let value = right.at_half();
        parts.push(
            Part::number(Ask::Value, &value)
                .trap(&value * fraction(1, 2), Hint::PowersFromOne)
                .trap(&value * fraction(1 << (x.letters() - 1), 1), Hint::BinaryNumber)
                .trap(swapped.at_half(), Hint::SwappedWords),
        );
    }
    parts
}

pub(super) fn odds([a, b]: &[Word; 2], coin: &Coin) -> Vec<Part> {
    let [race, on_fair_coin] =
        [coin, &Coin::fair()].map(|coin| conway(a, b, coin).expect(FAIR_RACE));
    let [aa, ab, bb, ba] = &race.values;
    let mut mistakes = vec![
        (Fraction::one(), Hint::EvenRace),
        (race.odds.recip(), Hint::OtherPlayer),
        (on_fair_coin.odds, Hint::FairCoin),
        (aa / bb, Hint::OnlyWaits),
    ];
    if aa > ba && bb > ab {
        mistakes.push(((aa - ba) / (bb - ab), Hint::CrossTerms));
    }
    let mut odds = Part::new(Ask::Odds, vec![Answer::Odds(race.odds.clone())]);
    let mut chance = Part::number(Ask::Wins([b.clone(), a.clone()]), &race.chances[1]);
    for (wrong, hint) in mistakes {
        chance = chance.trap(&wrong / (&wrong + Fraction::one()), hint.clone());
        odds = odds.trap(wrong, hint);
    }
    vec![
        odds.trap(race.chances[1].clone(), Hint::OddsAndChance),
        chance.trap(race.odds, Hint::OddsAndChance),
    ]
}

pub(super) fn beat(word: &Word, best_only: bool, with_chance: bool) -> Vec<Part> {
    let best = best_reply(word, &Coin::fair()).expect("a fair coin needs no search");
    let mut replies = best.words;
    if !best_only {
        for reply in Word::all(word.letters()) {
            if !replies.contains(&reply) && chance_against(&reply, word) > fraction(1, 2) {
                replies.push(reply);
            }
        }
    }
    let mut reply =
        Part::new(Ask::Reply(word.clone()), replies.into_iter().map(Answer::Word).collect());
    let by_flip_rule = word.shifted_in(word.faces()[1] ^ 1);
    if best_only {
        reply = reply.trap_answer(Answer::Word(by_flip_rule), Hint::FlipRule);
    }
    let mut parts = vec![reply];
    if with_chance {
        parts.push(chance_to_win(Ask::ReplyChance, &best.chance));
    }
    parts
}

/// What to say of a reply that is not good enough.
pub(super) fn weak_reply(reply: &Word, word: &Word) -> Hint {
    match chance_against(reply, word) {
        chance if chance > fraction(1, 2) => Hint::NotBest(chance),
        _ if reply.faces().starts_with(&word.faces()[1..]) => Hint::FollowsTheWord,
        chance => Hint::DoesNotBeat(chance),
    }
}

fn chance_to_win(ask: Ask, chance: &Fraction) -> Part {
    let loss = Fraction::one() - chance;
    let part = Part::number(ask, chance).trap(fraction(1, 2), Hint::EvenRace);
    part.trap(loss.clone(), Hint::OtherPlayer).trap(chance / loss, Hint::OddsAndChance)
}

pub(super) fn states(words: &[Word; 2], coin: &Coin) -> Vec<Part> {
    let [race, on_fair_coin] = [coin.clone(), Coin::fair()]
        .map(|coin| Race::new(Die::from(coin), words.to_vec()).expect(FAIR_RACE));
    let machine = Automaton::new(&race);
    let [chances, fair_chances] =
        [race, on_fair_coin].map(|race| SolveStates(race).run().chances());
    let part = |(state, ending): (usize, &Vec<_>)| {
        let next = [0, 1].map(|face| match machine.moves(state)[face] {
            Move::To(next) => machine.states()[next].clone(),
            Move::Win(winner) => words[winner].faces().to_vec(),
        });
        let mut part = Part::number(Ask::From(ending.clone()), &chances[state]);
        if ending.is_empty() {
            part = part.trap(fraction(1, 2), Hint::EvenRace);
        }
        part.trap(Fraction::one() - &chances[state], Hint::OtherPlayer)
            .trap(fair_chances[state].clone(), Hint::FairCoin)
            .otherwise(Hint::NextToss(next))
    };
    machine.states().iter().enumerate().map(part).collect()
}

/// Every word of that length against each of `columns`, row by row.
pub(super) fn table(columns: &[Word]) -> Vec<Part> {
    let letters = columns[0].letters();
    let mut parts = Vec::new();
    for row in Word::all(letters) {
        for column in columns.iter().filter(|&column| *column != row) {
            let ask = Ask::Wins([row.clone(), column.clone()]);
            let part = chance_to_win(ask, &chance_against(&row, column));
            parts.push(part.trap(fraction(1, 1 << letters), Hint::OneWindow));
        }
    }
    parts
}
