//! What each step of the lab says.

use suckerbet::math::lab::{self, Grid, Outcome, Solution, Tally, Target, Working};

use super::equations::System;
use super::naming::{amount, whole};
use super::{BATCH, Lab, MAX_GAMES, PLAYED, Step, limit_problem, sums};
use crate::lesson::prelude::*;
use crate::text::messages::lab_steps as msg;

/// Games that the big button plays one at a time.
const SINGLE_GAMES: u64 = 3;

pub fn card(lab: &Lab, step: Step) -> Option<StepCard> {
    let Some(solution) = lab.solution() else { return estimate(lab) };
    let card = match step {
        Step::Answer => say(Text::join([lab.story.clone(), result(lab, solution)], " "))
            .onward(t!(msg::show_me_how))
            .aside(t!(msg::play_it), Act::new().go_to(Step::Play)),
        Step::Guess => guess(lab, solution),
        Step::Areas | Step::Bayes => say(bayes(lab, solution, step)),
        Step::Spread => say(spread(lab, solution)?),
        Step::Play => play(lab),
        Step::End | Step::Estimate => {
            say(Text::join([result(lab, solution), t!(msg::another)], " "))
        }
        _ => say(working(lab, solution, step)),
    };
    let card = match lab.steps().into_iter().skip_while(|&it| it != step).nth(1) {
        Some(Step::Play) => card.onward(t!(msg::check_by_playing)),
        _ => card,
    };
    let settles = lab.guesses_first && step == lab.concluding_step();
    Some(if settles { card.settling(Step::Guess) } else { card })
}

fn result(lab: &Lab, solution: &Solution) -> Text {
    let value = lab.worded(&solution.answer.value);
    if lab.is_mean() { t!(msg::the_mean_is, value) } else { t!(msg::the_chance_is, value) }
}

fn guess(lab: &Lab, solution: &Solution) -> StepCard {
    let truth = &solution.answer.value;
    let say = |question| say(Text::join([lab.story.clone(), question], " "));
    match lab.is_mean() {
        true => say(t!(msg::guess_mean)).asking(Ask::number(truth.clone(), Vec::new()).held()),
        false => {
            say(t!(msg::guess_chance)).asking(Ask::estimate(Estimate::of_chance(truth)).held())
        }
    }
}

fn working(lab: &Lab, solution: &Solution, step: Step) -> Text {
    let draw = lab.naming.draw();
    let value = lab.worded(&solution.answer.value);
    match (&solution.working, step) {
        (Working::Grids(grids), Step::Grid) => match &grids[..] {
            [grid] if grid.is_even() => t!(msg::even_grid, draw, cells = count(grid, |_| true)),
            [_] => t!(msg::uneven_grid, draw),
            _ => t!(msg::several_grids, draw),
        },
        (_, Step::Marks) => marks(lab),
        (_, Step::Level(0)) if lab.has_sources() => t!(msg::tree_of_sources),
        (_, Step::Level(0)) => t!(msg::tree_begins, draw),
        (_, Step::Level(depth)) => {
            let number = depth + usize::from(!lab.has_sources());
            let is_urn = lab.question.draw().sources.iter().any(|source| source.is_urn());
            if is_urn && number > 1 {
                t!(msg::tree_grows_from_urn, draw, number)
            } else {
                t!(msg::tree_grows, draw, number)
            }
        }
        (_, Step::Leaves) => Text::join([t!(msg::leaves), ruled_out(lab)], " "),
        (_, Step::Row(0)) => t!(msg::first_row, draw),
        (_, Step::Row(1)) => t!(msg::second_row),
        (_, Step::Row(row)) => t!(msg::next_row, draw, number = row + 1),
        (Working::Table(table), Step::Rows) => t!(msg::all_rows, draw, number = table.rows.len()),
        (Working::Equations(system), _) if system.is_whole() => {
            equations(lab, &System::at(lab, system, step), step, value)
        }
        (Working::Equations(_), Step::Sample) => {
            t!(msg::too_many_states, states = solution.answer.states)
        }
        (Working::Equations(_), _) if lab.has_given() => t!(msg::sample_solved_twice),
        (Working::Equations(_), _) if lab.has_sources() => t!(msg::sample_solved_for_each),
        (Working::Equations(_), _) => t!(msg::sample_solved, value),
        _ if lab.has_given() && lab.is_mean() => t!(msg::two_totals_of_mean),
        _ if lab.has_given() => t!(msg::two_totals),
        _ if lab.is_mean() => t!(msg::total_of_mean, value),
        (Working::Grids(grids), _) if grids[0].is_even() => {
            let yes = count(&grids[0], |outcome| outcome == Outcome::Yes);
            t!(msg::counted_cells, yes, cells = count(&grids[0], |_| true), value)
        }
        _ if sums::is_by_complement(lab) => t!(msg::total_by_complement, value),
        _ => t!(msg::total, value),
    }
}

fn count(grid: &Grid, counts: impl Fn(Outcome) -> bool) -> usize {
    grid.cells.iter().flatten().flatten().filter(|(_, outcome)| counts(*outcome)).count()
}

fn ruled_out(lab: &Lab) -> Text {
    if lab.has_given() { t!(msg::ruled_out) } else { Text::default() }
}

fn marks(lab: &Lab) -> Text {
    let marks = if lab.is_mean() { t!(msg::values_in_cells) } else { t!(msg::marked_cells) };
    Text::join([ruled_out(lab), marks], " ")
}

fn equations(lab: &Lab, system: &System, step: Step, value: Text) -> Text {
    let draw = lab.naming.draw();
    let letter = system.letter();
    match step {
        Step::States => t!(msg::states, states = system.equations.equations.len()),
        Step::Equation(0) if lab.has_given() => t!(msg::unknown_given, letter),
        Step::Equation(0) if system.has_gains() => t!(msg::unknown_gain, letter, draw),
        Step::Equation(0) if lab.is_mean() => t!(msg::unknown_mean, letter),
        Step::Equation(0) => t!(msg::unknown_chance, letter),
        Step::Equation(state) => t!(msg::next_equation, state = system.name(state), draw),
        Step::System => t!(msg::system, states = system.equations.equations.len()),
        Step::Substitute(place) => substitution(system, place),
        Step::JointSolved => t!(msg::joint_solved),
        Step::Joint if lab.is_mean() => t!(msg::joint_mean, letter),
        Step::Joint => t!(msg::joint_chance, letter),
        _ => {
            let start = system.unknown(system.equations.starts[0]);
            let is_alone = system.equations.equations.len() == 1;
            let how = if is_alone {
                t!(msg::gather, unknown = start.clone())
            } else {
                t!(msg::solve_rest)
            };
            let found = if lab.has_bayes() {
                t!(msg::solved_for_later)
            } else {
                t!(msg::solved, start, value)
            };
            Text::join([how, found], " ")
        }
    }
}

fn substitution(system: &System, place: usize) -> Text {
    let done = system.substitutions();
    let (now, unknown) = (&done[place], system.unknown(done[place].state));
    let arrows = &system.equations.equations[now.state].arrows;
    let used = done[..place]
        .iter()
        .find(|it| arrows.iter().any(|arrow| arrow.to == Target::State(it.state)));
    let first = match used {
        Some(used) => t!(msg::put_in, known = system.unknown(used.state), unknown),
        None if place == 0 => t!(msg::solve_first),
        None => t!(msg::solve_next, unknown),
    };
    let is_on_both_sides = now.gathered.terms.contains_key(&now.state);
    Text::join(
        [first, if is_on_both_sides { t!(msg::gather, unknown) } else { t!(msg::tidy) }],
        " ",
    )
}

fn bayes(lab: &Lab, solution: &Solution, step: Step) -> Text {
    let value = lab.worded(&solution.answer.value);
    match (step, lab.has_sources(), lab.has_given()) {
        (Step::Areas, true, true) => t!(msg::areas_of_sources),
        (Step::Areas, true, false) => t!(msg::areas_of_total),
        (Step::Areas, false, _) => t!(msg::areas_of_given),
        (_, true, false) if lab.is_mean() => t!(msg::total_mean, value),
        (_, true, false) => t!(msg::total_probability, value),
        _ if lab.is_mean() => t!(msg::conditional_mean, value),
        (_, true, true) => t!(msg::bayes_rule, value),
        (_, false, _) => t!(msg::conditional_chance, value),
    }
}

fn spread(lab: &Lab, solution: &Solution) -> Option<Text> {
    let variance = amount(solution.answer.variance.as_ref()?);
    Some(match **lab.distribution.as_ref()?.output.as_ref()? {
        Ok(_) => t!(msg::spread, variance),
        Err(_) => t!(msg::spread_unknown, variance),
    })
}

fn more(lab: &Lab, games: u64) -> Act {
    Act::new().set(PLAYED, (lab.played + games).min(MAX_GAMES))
}

fn play(lab: &Lab) -> StepCard {
    let Some(tally) = lab.tally.as_deref() else {
        return say(t!(msg::play_begins)).acting(t!(msg::play_one), more(lab, 1));
    };
    let thousand = Act::new().set(PLAYED, BATCH);
    if lab.played < SINGLE_GAMES {
        let card = say(last_game(lab, tally)).acting(t!(msg::play_another), more(lab, 1));
        card.aside(t!(msg::play_many, games = BATCH), thousand)
    } else if lab.played < BATCH {
        let card = say(last_game(lab, tally)).acting(t!(msg::play_many, games = BATCH), thousand);
        card.aside(t!(msg::play_another), more(lab, 1))
    } else {
        with_more_games(lab, tally, say(tallied(lab, tally)))
    }
}

fn with_more_games(lab: &Lab, tally: &Tally, card: StepCard) -> StepCard {
    if lab.played >= MAX_GAMES || tally.games < lab.played {
        return card;
    }
    let games = if lab.played < 10 * BATCH { BATCH } else { 10 * BATCH };
    card.aside(t!(msg::play_more, games), more(lab, games))
}

fn last_game(lab: &Lab, tally: &Tally) -> Text {
    let draws = lab.naming.draws_made(tally.last.as_ref().map_or(0, |game| game.draws.len()));
    match tally.last.as_ref().and_then(|game| game.outcome) {
        None => t!(msg::game_cut, draws),
        Some(Outcome::Yes) => t!(msg::game_yes, draws),
        Some(Outcome::No) => t!(msg::game_no, draws),
        Some(Outcome::Value(value)) => t!(msg::game_value, draws, value = whole(value)),
        Some(_) => t!(msg::game_ruled_out, draws),
    }
}

fn tallied(lab: &Lab, tally: &Tally) -> Text {
    let (games, counted) = (tally.games, tally.counted);
    let kept = if lab.has_given() { t!(msg::games_kept, games, counted) } else { Text::default() };
    let found = match tally.estimate {
        Some(mean) if lab.is_mean() => t!(msg::mean_in_play, counted, mean = rounded(mean, 2)),
        Some(_) => t!(msg::share_in_play, counted, share = share(tally.yes, counted)),
        None if counted == 0 && tally.cut == 0 => t!(msg::no_games_count),
        None => t!(msg::no_estimate),
    };
    let cut = (tally.cut > 0).then(|| {
        t!(msg::games_cut, cut = tally.cut, draws = lab.naming.draws_made(lab::Play::MAX_DRAWS))
    });
    Text::join([kept, cut.unwrap_or_default(), found], " ")
}

fn estimate(lab: &Lab) -> Option<StepCard> {
    let (tally, limit) = (lab.tally.as_deref()?, lab.limit()?);
    // The figure names the limit; a screen reader that follows only the card must hear it too.
    let said = Text::join([limit_problem(limit).classed("unseen"), tallied(lab, tally)], " ");
    Some(with_more_games(lab, tally, say(said)))
}
