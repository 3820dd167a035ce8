//! A line as a tree: the student says what the defenders play, and it says what to play next.

use suckerbet::math::bridge::{Branch, Planner, Play, Prospect, Round, Seat, Shown};

use super::results::from_seat;
use super::{Focus, Weighed, msg};
use crate::ui::bridge::cards::{heart, holding_text, seat_name, shown_text, trick_strip};
use crate::ui::bridge::parts::{Tap, verdict};
use crate::ui::prelude::*;
use crate::ui::widgets::boxes::{group, words};

/// For each trick, the branch taken and its ending. The key `path` writes it as `0.1,2.0`.
type Route = Vec<(usize, usize)>;

pub fn route(path: Param) -> Memo<Route> {
    let turn = |turn: &str| {
        turn.split_once('.').and_then(|(a, b)| Some((a.parse().ok()?, b.parse().ok()?)))
    };
    let reading = path.read(move |text| {
        let turns: Option<Route> = text.split_terminator(',').map(turn).collect();
        turns.ok_or_else(|| t!(msg::bad_path))
    });
    path.or_else(reading, Route::new())
}

fn going_to(path: Param, route: &[(usize, usize)]) -> Box<dyn Fn()> {
    let turns: Vec<_> = route.iter().map(|(branch, ending)| format!("{branch}.{ending}")).collect();
    Box::new(move || path.set_items(&turns))
}

pub fn view(weighed: &Weighed, focus: Focus, route: &[(usize, usize)]) -> AnyView {
    let place = focus.place(weighed);
    let line = &weighed.rivals[place].line;
    let mut kept = focus.planner.write_value();
    let Some((_, planner)) = kept.as_mut() else { return Waiting().into_any() };

    // A route left over from another line is followed as far as it goes.
    let mut play = planner.start();
    for &(branch, ending) in route {
        let round = planner.round(line, &play);
        match round.as_ref().and_then(|round| round.branches.get(branch)?.endings.get(ending)) {
            Some(ending) => play = ending.play.clone(),
            None => break,
        }
    }
    let route = &route[..play.cards().len() / 4];
    let next = match planner.round(line, &play) {
        Some(round) => round_view(&round, focus.path, route),
        None if play.outcome() == Some(true) => words("end", t!(msg::made)),
        None => words("end", t!(msg::failed)),
    };
    let mut past = vec![words("hint", t!(msg::line_number, number = place + 1))];
    past.extend(
        (0..route.len())
            .map(|trick| past_trick(planner, &play, trick, going_to(focus.path, &route[..trick]))),
    );
    past.push(hands_left(weighed, &play));
    group("tree", vec![group("past", past), next])
}

/// A finished trick, which is taken back when pressed.
fn past_trick(planner: &Planner, play: &Play, number: usize, undo: Box<dyn Fn()>) -> AnyView {
    let trick = &play.cards()[4 * number..][..4];
    let show = |place| planner.shown(&play.rewound(4 * number + place), trick[place]);
    let strip = vec![
        words("unseen", t!(msg::take_back, number = number + 1)),
        trick_strip(trick, &show, 0),
    ];
    Tap { class: "undo", ..Tap::default() }.view(strip, undo)
}

fn hands_left(weighed: &Weighed, play: &Play) -> AnyView {
    let suit = weighed.solution.combination();
    let hands = [(Seat::North, suit.north()), (Seat::South, suit.south())].map(|(seat, dealt)| {
        let named = play.unplayed(dealt).with_small(0);
        let left = named.with_small(play.hand(seat).count() - named.count());
        words("", Text::join([seat_name(seat), holding_text(left)], " "))
    });
    group("hands-left", hands.into())
}

fn round_view(round: &Round, path: Param, route: &[(usize, usize)]) -> AnyView {
    let second = round.leader.next();
    let heads = [
        t!(msg::if_plays, seat = seat_name(second)),
        t!(msg::you_play, from = from_seat(second.next())),
        t!(msg::then_plays, seat = seat_name(second.next().next())),
    ];
    let head = group("branch head", heads.map(|head| words("", head)).into());
    let branch = |(index, branch): (usize, &Branch)| {
        let endings = branch.endings.iter().enumerate().map(|(last, ending)| {
            let (mark, prospect) = match ending.prospect {
                Prospect::Sure => (verdict(true), t!(msg::sure)),
                Prospect::Open => ("?".into(), t!(msg::open)),
                Prospect::Lost => (verdict(false), t!(msg::lost)),
            };
            let label = t!(
                msg::ending,
                second = spoken(branch.second),
                fourth = spoken(ending.fourth),
                prospect
            );
            let parts = vec![words("", heart(ending.fourth, "")), words("mark", mark)];
            let tap = Tap { class: "ending", label: Some(label), ..Tap::default() };
            tap.view(parts, going_to(path, &[route, &[(index, last)]].concat()))
        });
        let cards = [heart(branch.second, ""), heart(branch.third, "telling")]
            .map(|card| words("node", card));
        group("branch", cards.into_iter().chain([group("endings", endings.collect())]).collect())
    };
    let lead = vec![
        words("head", t!(msg::lead, from = from_seat(round.leader))),
        words("", heart(round.lead, "telling")),
    ];
    let branches = [head].into_iter().chain(round.branches.iter().enumerate().map(branch));
    group("round", vec![group("lead", lead), group("branches", branches.collect())])
}

fn spoken(card: Shown) -> Text {
    if card == Shown::Void { t!(msg::shows_out) } else { shown_text(card) }
}
