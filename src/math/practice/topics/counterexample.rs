//! Refuting a plausible rule about who wins a race. One word is given, and any rival that breaks
//! the rule is right.

use std::cmp::Ordering::{self, Equal};

use super::wait::mean_wait;
use crate::math::Fraction;
use crate::math::penney::{Coin, Dominance, HEADS};
use crate::math::practice::pools::coin;
use crate::math::practice::{Blank, Edition, Level, Phrase, Problem, Topic, Value};

#[derive(Debug)]
pub struct Counterexample;

impl Topic for Counterexample {
    fn name(&self) -> &'static str {
        "counterexample"
    }

    fn chapter(&self) -> &'static str {
        "penney"
    }

    fn since(&self) -> Edition {
        Edition::Third
    }

    fn problems(&self, level: Level) -> Vec<Problem> {
        let rules = level.pick([
            &[Rule::EqualWaits, Rule::ShorterWait][..],
            &[Rule::LongerWait],
            &[Rule::LongerWait, Rule::FewerHeads],
        ]);
        let mut problems = Vec::new();
        for &(above, below) in level.pick([&[(1, 2)][..], &[(1, 2)], &[(2, 3), (3, 5)]]) {
            for letters in level.pick([[3, 4], [4, 5], [3, 4]]) {
                let field = Field::new(letters, coin(above, below));
                for &rule in rules {
                    problems
                        .extend((0..field.waits.len()).filter_map(|it| field.problem(rule, it)));
                }
            }
        }
        problems
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Rule {
    /// Words with equal waits win equally often.
    EqualWaits,
    /// The word with the shorter wait wins more often. An even race refutes it.
    ShorterWait,
    /// The word with the longer wait never wins more often.
    LongerWait,
    /// Where heads is the likelier face, the word with fewer heads never wins more often.
    FewerHeads,
}

impl Rule {
    fn name(self) -> &'static str {
        match self {
            Self::EqualWaits => "equal_waits",
            Self::ShorterWait => "shorter_wait",
            Self::LongerWait => "longer_wait",
            Self::FewerHeads => "fewer_heads",
        }
    }

    /// Whether it survives a race in which a word `seems` so against its rival, and `does` so.
    fn holds(self, seems: Ordering, does: Ordering) -> bool {
        match self {
            Self::EqualWaits | Self::ShorterWait => does == seems,
            Self::LongerWait | Self::FewerHeads => does != seems.reverse(),
        }
    }
}

/// Every word of one length, on one coin.
struct Field {
    coin: Coin,
    graph: Dominance,
    waits: Vec<Fraction>,
}

impl Field {
    fn new(letters: usize, coin: Coin) -> Self {
        let graph = Dominance::new(letters, &coin).expect("a short length");
        let waits = graph.words().iter().map(|word| mean_wait(word, &coin)).collect();
        Self { coin, graph, waits }
    }

    /// `None` if no rival of this word breaks the rule.
    fn problem(&self, rule: Rule, given: usize) -> Option<Problem> {
        let words = self.graph.words();
        let faults = (0..words.len()).map(|rival| self.fault(rule, given, rival));
        let blank = Blank::word(Phrase::new("rival"), words.iter().cloned().zip(faults))?;
        let givens = Phrase::new(rule.name())
            .with("words", Value::Words(vec![words[given].clone()]))
            .with("p", Value::Number(self.coin.heads().clone()));
        Some(Problem::new(&Counterexample, givens, vec![blank]))
    }

    /// Why this rival is no counterexample.
    fn fault(&self, rule: Rule, given: usize, rival: usize) -> Option<Phrase> {
        let graph = &self.graph;
        let heads = |word: usize| graph.words()[word].faces().iter().filter(|&&it| it == HEADS);
        let seems = match rule {
            Rule::FewerHeads => heads(rival).count().cmp(&heads(given).count()),
            _ => self.waits[given].cmp(&self.waits[rival]),
        };
        let does = graph.beats(rival, given).cmp(&graph.beats(given, rival));
        let name = match (rule, seems == Equal) {
            _ if rival == given => return Some(Phrase::new("given_word")),
            (Rule::EqualWaits, false) => "waits_differ",
            (Rule::ShorterWait | Rule::LongerWait, true) => "waits_equal",
            (Rule::FewerHeads, true) => "heads_equal",
            _ if !rule.holds(seems, does) => return None,
            (Rule::FewerHeads, _) => "heads_rule_holds",
            _ => "wait_rule_holds",
        };
        let hint = Phrase::new(name)
            .with("given", Value::Number(self.waits[given].clone()))
            .with("own", Value::Number(self.waits[rival].clone()))
            .with("chance", Value::Number(graph.chance(rival, given).clone()));
        Some(hint)
    }
}
