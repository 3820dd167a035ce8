//! An exercise in words: the same on screen, on paper and in Moodle.

use suckerbet::math::bridge::{Holding, RestrictedChoice};
use suckerbet::math::monty::{Doors, Game, Host, HostName, Mix};
use suckerbet::math::penney::{Coin, Word};
use suckerbet::math::practice::{Answer, Ask, Exercise, Kind, Level, Part, Task};

use crate::ui::bridge::cards::rank_text;
use crate::lesson::messages::{exercises as msg, practice};
use crate::ui::monty::{doors, hosts};
use crate::ui::penney::coins::{letters, players_word};
use crate::ui::prelude::*;

pub fn level_name(level: Level) -> Text {
    match level {
        Level::Easy => t!(practice::easy),
        Level::Medium => t!(practice::medium),
        Level::Hard => t!(practice::hard),
    }
}

pub fn kind_name(kind: Kind) -> Text {
    match kind {
        Kind::Correlation => t!(msg::correlation_name),
        Kind::Odds => t!(msg::odds_name),
        Kind::Beat => t!(msg::beat_name),
        Kind::States => t!(msg::states_name),
        Kind::Unbeatable => t!(msg::unbeatable_name),
        Kind::Table => t!(msg::table_name),
        Kind::Host => t!(msg::host_name),
        Kind::Unknown => t!(msg::unknown_name),
        Kind::Split => t!(msg::split_name),
        Kind::Choice => t!(msg::choice_name),
    }
}

/// What to think about first.
pub fn question(kind: Kind) -> Text {
    match kind {
        Kind::Correlation => t!(msg::correlation_question),
        Kind::Odds | Kind::Beat => t!(msg::head_start_question),
        Kind::States => t!(msg::states_question),
        Kind::Unbeatable | Kind::Table => t!(msg::table_question),
        Kind::Host | Kind::Unknown => t!(msg::host_question),
        Kind::Split => t!(msg::split_question),
        Kind::Choice => t!(msg::choice_question),
    }
}

pub fn heading(place: usize, exercise: &Exercise) -> Text {
    Text::join([(place + 1).into(), kind_name(exercise.kind())], ". ")
}

pub fn statement(task: &Task) -> Text {
    let sentences = match task {
        Task::Correlation { words: [x, y], .. } => {
            vec![t!(msg::correlation, x = players_word(x, 0), y = players_word(y, 1))]
        }
        Task::Odds { words, coin } => vec![race(words, coin), t!(msg::odds)],
        Task::Beat { word, best, .. } => vec![
            t!(msg::beat, word = players_word(word, 0)),
            if *best { t!(msg::beat_best) } else { t!(msg::beat_any) },
        ],
        Task::States { words, coin } => vec![race(words, coin), t!(msg::states)],
        Task::Unbeatable(word) => vec![t!(msg::unbeatable, word = players_word(word, 0))],
        Task::Table(_) => vec![t!(msg::table)],
        Task::Host { game, opened } => known_host(game, *opened),
        Task::Unknown(mix) => return unknown_host(mix),
        Task::Split { layouts, .. } => {
            let (west, east) = (layouts.vacant().west(), layouts.vacant().east());
            vec![t!(msg::split, missing = cards(layouts.missing()), west, east)]
        }
        Task::Choice { habit, priors_given } => {
            let priors = odds(&RestrictedChoice::new(habit).break_even());
            let priors = if *priors_given { t!(msg::priors, priors) } else { t!(msg::no_priors) };
            vec![t!(msg::choice, habit = habit.value()), priors]
        }
    };
    Text::join(sentences, " ")
}

fn race([a, b]: &[Word; 2], coin: &Coin) -> Text {
    let (a, b) = (players_word(a, 0), players_word(b, 1));
    if coin.is_fair() {
        t!(msg::fair_race, a, b)
    } else {
        t!(msg::biased_race, a, b, heads = coin.heads())
    }
}

fn known_host(game: &Game, opened: Doors) -> Vec<Text> {
    let prior = game.prior().chances();
    let car = match prior.iter().all(|chance| *chance == prior[0]) {
        true => t!(msg::even_prior, count = prior.len()),
        false => t!(msg::uneven_prior, chances = Text::list(prior.iter().map(Text::from))),
    };
    let rule = match game.host() {
        Host::Biased(q) => t!(msg::biased_host, q = q.value()),
        Host::Ignorant => t!(msg::ignorant_host),
        _ => t!(msg::classic_host),
    };
    vec![car, rule, t!(msg::seen, doors = doors::phrase(opened))]
}

fn unknown_host(mix: &Mix) -> Text {
    let suspects = mix.hosts().iter().map(Host::name).zip(mix.chances());
    let line = |(host, chance): (HostName, _)| {
        t!(msg::suspect, name = hosts::name(host), chance, rule = hosts::rule(host)).classed("line")
    };
    Text::join([t!(msg::unknown), Text::join(suspects.map(line), " "), t!(msg::unknown_seen)], " ")
}

fn cards(holding: Holding) -> Text {
    Text::join(holding.ranks().map(rank_text), "\u{a0}").classed("word")
}

/// What one field asks for.
pub fn label(ask: &Ask) -> Text {
    match ask {
        Ask::Digits => t!(msg::ask_digits),
        Ask::Value => t!(msg::ask_value),
        Ask::Odds => t!(msg::ask_odds),
        Ask::Wins([b, a]) => t!(msg::ask_wins, b = players_word(b, 1), a = players_word(a, 0)),
        Ask::Reply(_) => t!(msg::ask_reply),
        Ask::ReplyChance => t!(msg::ask_reply_chance),
        Ask::From(state) if state.is_empty() => t!(msg::ask_from_start),
        Ask::From(state) => t!(msg::ask_from, state = letters(state).classed("word")),
        Ask::Car(door) => t!(msg::ask_car, door = doors::number(*door)),
        Ask::Host(host) => t!(msg::ask_host, name = hosts::name(*host)),
        Ask::Split(held) => t!(msg::ask_split, held = *held),
        Ask::Layout(west) => t!(msg::ask_layout, cards = cards(*west)),
        Ask::Finesse => t!(msg::ask_finesse),
    }
}

pub fn answer(answer: &Answer) -> Text {
    match answer {
        Answer::Digits(digits) => digits.as_str().into(),
        Answer::Number(value) => short(value),
        // A key needs the exact odds, which the scenes would round from three digits on.
        Answer::Odds(ratio) if ratio.to_string().len() < 12 => {
            format!("{}\u{202f}:\u{202f}{}", ratio.numer(), ratio.denom()).into()
        }
        Answer::Odds(ratio) => odds(ratio),
        Answer::Word(word) => word.into(),
    }
}

pub fn right_answers(part: &Part) -> Text {
    Text::join(part.answers().iter().map(answer), ", ")
}
