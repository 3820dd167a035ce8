//! The model with no shortcuts: real cards, every legal play, no equals and no bounds.

use std::collections::HashMap;

use proptest::prelude::*;
use suckerbet::math::bridge::{Combination, Goal, Holding, Layouts, Rank, Vacant};
use suckerbet::math::{Fraction, fraction};

use super::{any_problem, any_vacant, solve};
use crate::support::seeded;

/// A bit for each way to deal the missing cards.
type Deals = u32;

#[derive(Clone, PartialEq, Eq, Hash)]
struct Table {
    /// North's and South's.
    hands: [Holding; 2],
    missing: Holding,
    possible: Deals,
    won: u8,
    lost: u8,
    /// The seat that led, clockwise from North, and the cards since.
    leader: usize,
    trick: Vec<Option<Rank>>,
}

struct BruteForce {
    goal: Goal,
    west_in: Vec<Holding>,
    known: HashMap<Table, Vec<Deals>>,
}

impl BruteForce {
    /// What each plan wins, leaving out only plans that win a part of what another does.
    fn plans(&mut self, table: &Table) -> Vec<Deals> {
        if let Some(plans) = self.known.get(table) {
            return plans.clone();
        }
        let seat = (table.leader + table.trick.len()) % 4;
        let plans = undominated(if table.trick.is_empty() {
            self.lead(table)
        } else if seat.is_multiple_of(2) {
            let mut cards: Vec<_> = table.hands[seat / 2].ranks().map(Some).collect();
            cards.resize(cards.len().max(1), None);
            cards
                .into_iter()
                .flat_map(|card| self.plans(&table.after(card, table.possible)))
                .collect()
        } else {
            self.defend(table, seat == 3)
        });
        self.known.insert(table.clone(), plans.clone());
        plans
    }

    fn lead(&mut self, table: &Table) -> Vec<Deals> {
        if table.won >= self.goal.tricks {
            return vec![table.possible];
        }
        let mut plans = vec![0];
        if self.goal.losers.is_none_or(|losers| table.lost <= losers) {
            for leader in [0, 2] {
                for card in table.hands[leader / 2].ranks() {
                    let table = Table { leader, ..table.clone() };
                    plans.extend(self.plans(&table.after(Some(card), table.possible)));
                }
            }
        }
        plans
    }

    fn defend(&mut self, table: &Table, is_west: bool) -> Vec<Deals> {
        let mut plans = vec![table.possible];
        for card in table.missing.ranks().map(Some).chain([None]) {
            let allows = |&deal: &usize| {
                let east = table.missing.minus(self.west_in[deal]);
                let hand = if is_west { table.missing.minus(east) } else { east };
                card.map_or(hand == Holding::VOID, |rank| hand.contains(rank))
            };
            let allowed =
                (0..self.west_in.len()).filter(allows).map(|deal| 1 << deal).sum::<Deals>();
            if allowed & table.possible != 0 {
                let answers = self.plans(&table.after(card, allowed & table.possible));
                let both = plans
                    .iter()
                    .flat_map(|plan| answers.iter().map(move |won| plan & (won | !allowed)));
                plans = undominated(both.collect());
            }
        }
        plans
    }
}

impl Table {
    fn after(&self, card: Option<Rank>, possible: Deals) -> Self {
        let played: Holding = card.into_iter().collect();
        let mut next = Self {
            hands: self.hands.map(|hand| hand.minus(played)),
            missing: self.missing.minus(played),
            possible,
            trick: [self.trick.as_slice(), &[card]].concat(),
            ..*self
        };
        if let [first, second, third, fourth] = next.trick[..] {
            *(if first.max(third) > second.max(fourth) {
                &mut next.won
            } else {
                &mut next.lost
            }) += 1;
            (next.leader, next.trick) = (0, Vec::new());
        }
        next
    }
}

fn undominated(mut plans: Vec<Deals>) -> Vec<Deals> {
    plans.sort_unstable();
    plans.dedup();
    let is_part = |plan: Deals| plans.iter().any(|&other| other != plan && other & plan == plan);
    plans.iter().copied().filter(|&plan| !is_part(plan)).collect()
}

fn best_chance(combination: Combination, goal: Goal, vacant: Vacant) -> Fraction {
    let (hands, missing) = (combination.spelled_out(), combination.missing());
    let layouts = Layouts::new(missing, vacant).unwrap();
    let west_in: Vec<_> = layouts.all().map(|layout| layout.west).collect();
    let possible = Deals::MAX >> (32 - west_in.len());
    let table = Table { hands, missing, possible, won: 0, lost: 0, leader: 0, trick: Vec::new() };
    let plans = BruteForce { goal, west_in: west_in.clone(), known: HashMap::new() }.plans(&table);
    let chance = |plan: Deals| {
        let won = west_in.iter().enumerate().filter(|(deal, _)| plan >> deal & 1 == 1);
        won.map(|(_, &west)| layouts.count(west).chance()).sum()
    };
    plans.into_iter().map(chance).max().unwrap()
}

proptest! {
    #![proptest_config(seeded(24))]

    /// The defenders' pack is small; so is the goal, or the brute force would take minutes.
    #[test]
    fn the_solver_agrees_with_brute_force(
        (combination, goal) in any_problem(3..=5),
        vacant in any_vacant(5),
    ) {
        let goal = Goal { tricks: goal.tricks.min(2), losers: Some(goal.losers.unwrap_or(0).min(1)) };
        let solved = solve(combination, goal).chance(vacant).unwrap();
        // Most such goals are sure. Playing the plans out checks those.
        prop_assume!(solved < fraction(1, 1));
        prop_assert_eq!(solved, best_chance(combination, goal, vacant));
    }
}
