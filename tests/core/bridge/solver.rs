use proptest::prelude::*;
use suckerbet::jobs::{self, Job};
use suckerbet::math::bridge::{
    Budget, Combination, Goal, Holding, Idea, Layouts, Line, NoRoom, OverBudget, Planner, Play,
    Prospect, Rank, Seat, Shown, Solve, Vacant,
};
use suckerbet::math::{Fraction, fraction};

use super::{any_problem, any_vacant, solve, suit, tricks, vacant};
use crate::support::{exact, seeded};

/// Whether the plan reaches its goal whatever the defenders play.
fn survives(plan: &mut Planner, line: &Line, play: &Play, west: Holding) -> bool {
    if let Some(reached) = play.outcome() {
        return reached;
    }
    let Some(seat) = play.turn().filter(|seat| seat.defends()) else {
        let next = plan.next_card(line, play).unwrap();
        return survives(plan, line, &play.after(next.seat, next.card).unwrap(), west);
    };
    let east = play.hand(seat).minus(west);
    let hand = if seat == Seat::West { play.unplayed(west) } else { east };
    let mut cards: Vec<_> = hand.ranks().map(Some).collect();
    cards.resize(cards.len().max(1), None);
    cards.into_iter().all(|card| survives(plan, line, &play.after(seat, card).unwrap(), west))
}

#[test]
fn the_best_plan_for_baguzins_hearts_starts_with_a_finesse_of_the_ten() {
    let solution = solve(suit("AT987", "Q63"), Goal { tricks: 2, losers: Some(1) });
    let mut plan = solution.planner();
    let round = plan.round(solution.lines(Vacant::BEFORE_PLAY)[0], &plan.start()).unwrap();
    assert_eq!((round.leader, round.lead), (Seat::South, Shown::Small));
    let low = &round.branches[0];
    assert_eq!((low.second, low.third), (Shown::Small, Shown::Card(Rank::TEN)));
    let prospects: Vec<_> = low.endings.iter().map(|ending| ending.prospect).collect();
    assert_eq!(prospects, [Prospect::Sure, Prospect::Open, Prospect::Sure, Prospect::Sure]);
}

#[test]
fn rivals_differ_in_their_first_tricks() {
    let solution = solve(suit("AT987", "Q63"), Goal { tricks: 2, losers: Some(1) });
    let rivals = solution.planner().rivals(&solution.lines(vacant("5:9")), 2);
    let [ace, queen, ten] = [Rank::ACE, Rank::QUEEN, Rank::TEN].map(Shown::Card);
    assert_eq!(rivals.len(), 2);
    for second in [Idea::Run(Seat::North, ten), Idea::Towards(Seat::North, queen)] {
        assert!(rivals.iter().any(|rival| rival.ideas == [Idea::Cash(ace), second]), "{rivals:?}");
    }
}

#[test]
fn after_one_of_two_equal_honours_the_other_is_still_either() {
    let solution = solve(suit("AJ9", "432"), tricks(2));
    let line = solution.lines(Vacant::BEFORE_PLAY)[0];
    let mut planner = solution.planner();
    let honour = Shown::OneOf("KQ".parse().unwrap());
    let first = planner.round(line, &planner.start()).unwrap();
    let lost = first.branches[0].endings.iter().find(|ending| ending.fourth == honour).unwrap();
    let second = planner.round(line, &lost.play).unwrap();
    assert!(second.branches.iter().any(|branch| branch.second == honour), "{second:?}");
}

#[test]
fn a_low_card_keeps_its_name_only_if_its_rank_matters() {
    assert_eq!(solve(suit("J92", "A753"), tricks(2)).combination().south().to_string(), "A7xx");
    assert_eq!(solve(suit("J92", "A753"), tricks(3)).combination(), suit("J92", "A753"));
}

#[test]
fn a_goal_longer_than_the_suit_has_no_line() {
    let solution = solve(suit("AK", "Q"), tricks(3));
    assert_eq!(solution.chance(Vacant::BEFORE_PLAY), Ok(exact("0")));
    assert!(solution.lines(Vacant::BEFORE_PLAY).is_empty());
    assert_eq!(solution.chance(vacant("4:5")), Err(NoRoom { missing: 10, places: 9 }));
}

#[test]
fn a_search_past_its_budget_gives_no_answer() {
    let budget = Budget { steps: 1000, ..Budget::default() };
    let job = Solve { budget, ..Solve::new(suit("KQ85", "T73"), tricks(2)) };
    assert_eq!(job.run(), Err(OverBudget(budget)));
}

#[test]
fn a_worker_solves_in_slices() {
    let job = Solve::new(suit("J92", "A743"), tricks(2));
    let mut running = jobs::start(Solve::NAME, &postcard::to_allocvec(&job).unwrap()).unwrap();
    assert_eq!(running(), None);
    let answer = std::iter::repeat_with(running).flatten().next().unwrap();
    assert_eq!(postcard::from_bytes::<<Solve as Job>::Output>(&answer).unwrap(), job.run());
}

/// Asked for its rivals, the solver lists this front; asked in passing, it searches the clashes.
#[test]
fn listing_the_front_agrees_with_searching_the_clashes() {
    let combination = suit("J92", "A753");
    let [listed, in_passing] = [2, 1].map(|goal| solve(combination, tricks(goal)));
    for places in Vacant::all().filter(|places| places.total() >= 6) {
        assert_eq!(
            listed.chance(places).unwrap(),
            in_passing.chances_by_tricks(places).unwrap()[1]
        );
    }
}

#[test]
fn a_front_too_large_to_list_still_has_a_best_line_and_rivals() {
    let solution = solve(suit("AQT6", "84"), tricks(2));
    let bounds = [suit("AQT3", "82"), suit("AQT7", "86")].map(|near| solve(near, tricks(2)));
    let [lower, upper] = bounds.map(|near| near.chance(Vacant::BEFORE_PLAY).unwrap());
    assert!((lower..=upper).contains(&solution.chance(Vacant::BEFORE_PLAY).unwrap()));
    assert!(!solution.lists_every_line());
    assert!(solution.lines(Vacant::BEFORE_PLAY).len() > 1);
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn swapping_the_hands_and_the_vacant_places_changes_nothing(
        (combination, goal) in any_problem(2..=7),
        vacant in any_vacant(7),
    ) {
        let swapped = Combination::new(combination.south(), combination.north()).unwrap();
        prop_assert_eq!(
            solve(combination, goal).chances_by_tricks(vacant),
            solve(swapped, goal).chances_by_tricks(vacant.swapped())
        );
    }

    #[test]
    fn a_line_is_worth_the_layouts_that_it_wins(
        (combination, goal) in any_problem(2..=7),
        vacant in any_vacant(7),
    ) {
        let solution = solve(combination, goal);
        let layouts = solution.layouts(vacant).unwrap();
        prop_assert_eq!(layouts.iter().map(|layout| &layout.chance).sum::<Fraction>(), fraction(1, 1));
        for line in solution.lines(vacant).into_iter().take(3) {
            let won = layouts.iter().filter(|layout| line.wins(layout));
            prop_assert_eq!(won.map(|layout| &layout.chance).sum::<Fraction>(), line.chance(vacant));
        }
        let by_tricks = solution.chances_by_tricks(vacant).unwrap();
        prop_assert!(by_tricks.is_sorted_by(|fewer, more| fewer >= more));
        prop_assert_eq!(&by_tricks[usize::from(goal.tricks) - 1], &solution.chance(vacant).unwrap());
    }

    #[test]
    fn the_best_plan_played_out_wins_as_often_as_promised((combination, goal) in any_problem(3..=5)) {
        let solution = solve(combination, goal);
        if let Some(best) = solution.lines(Vacant::BEFORE_PLAY).first() {
            let mut plan = solution.planner();
            let start = plan.start();
            let layouts = Layouts::before_play(solution.combination().missing());
            let won = layouts.all().filter(|layout| survives(&mut plan, best, &start, layout.west));
            let chance: Fraction = won.map(|layout| layouts.count(layout.west).chance()).sum();
            prop_assert_eq!(Ok(chance), solution.chance(Vacant::BEFORE_PLAY));
        }
    }
}
