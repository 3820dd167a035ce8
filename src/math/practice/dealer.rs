//! Dealing variants that have as little in common as the pools allow.
//!
//! Links depend on every choice made here, so a better way to deal needs a new edition.

use super::assignment::shuffled;
use super::{Answer, Problem};
use crate::math::Rng;

/// So many variants in a row are kept apart; the next ones start afresh, which bounds the work.
const CLASS_SIZE: usize = 120;

/// The problems of one kind, and how many of them each variant gets.
pub(super) struct Deck {
    problems: Vec<Problem>,
    /// For each problem, the first one with the same answers.
    twins: Vec<usize>,
    dealt: usize,
}

impl Deck {
    pub fn new(problems: Vec<Problem>, dealt: usize) -> Self {
        // As text, because fractions are slow to compare.
        let answers = |problem: &Problem| {
            let first: Vec<&Answer> = problem.blanks().iter().map(|it| &it.answers()[0]).collect();
            format!("{first:?}")
        };
        let answers: Vec<_> = problems.iter().map(answers).collect();
        let twins = answers.iter().filter_map(|own| answers.iter().position(|it| it == own));
        Self { twins: twins.collect(), problems, dealt }
    }
}

/// Who has had what from one deck.
struct Ledger<'a> {
    deck: &'a Deck,
    /// The seeded order in which ties are settled.
    order: Vec<usize>,
    /// The students who hold each problem.
    holders: Vec<Vec<usize>>,
    /// How often each answer has been dealt.
    answer_uses: Vec<usize>,
}

impl<'a> Ledger<'a> {
    fn new(deck: &'a Deck, rng: Rng) -> Self {
        let size = deck.problems.len();
        let holders = vec![Vec::new(); size];
        Self { deck, order: shuffled(size, rng), holders, answer_uses: vec![0; size] }
    }

    /// Deals to the next student, who so far has `shared[other]` problems in common with each
    /// earlier one. The fewest in common with anyone comes first, and then the rarest answer.
    fn deal(&mut self, shared: &mut [usize]) -> Vec<&'a Problem> {
        let deck = self.deck;
        let student = shared.len();
        let mut hand = Vec::new();
        for _ in 0..deck.dealt {
            let cost = |&card: &usize| {
                let closest = self.holders[card].iter().map(|&other| shared[other]).max();
                (closest, self.answer_uses[deck.twins[card]], self.holders[card].len())
            };
            let free = self.order.iter().copied().filter(|card| !hand.contains(card));
            let card = free.min_by_key(cost).expect("a deck has as many problems as it deals");
            self.holders[card].iter().for_each(|&other| shared[other] += 1);
            self.holders[card].push(student);
            self.answer_uses[deck.twins[card]] += 1;
            hand.push(card);
        }
        hand.into_iter().map(|card| &deck.problems[card]).collect()
    }
}

/// The problems of one variant, which depend on those of the variants before it.
pub(super) fn deal(decks: &[Deck], seed: u64, variant: u32) -> Vec<Problem> {
    let student = variant.saturating_sub(1) as usize;
    let class = (student / CLASS_SIZE) as u64;
    let ledger =
        |(deck, index): (_, u64)| Ledger::new(deck, Rng::stream(seed, index << 32 | class));
    let mut ledgers: Vec<_> = decks.iter().zip(0..).map(ledger).collect();
    let mut hand = Vec::new();
    for earlier in 0..=student % CLASS_SIZE {
        let mut shared = vec![0; earlier];
        hand = ledgers.iter_mut().flat_map(|ledger| ledger.deal(&mut shared)).collect();
    }
    hand.into_iter().cloned().collect()
}
