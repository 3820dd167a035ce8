//! A line as a tree: the reader says what the defenders play, and it says what to play next.

use suckerbet::math::bridge::{Branch, Ending, Play, Prospect, Round, Seat, Shown};

use super::msg;
use crate::lesson::bridge::solve::AnySuit;
use crate::lesson::bridge::solve::model::{Model, from_seat};
use crate::lesson::bridge::solve::position::{Position, go_along};
use crate::ui::bridge::cards::{cards_text, heart, holding_text, seat_name, shown_text};
use crate::ui::bridge::tiles::mark;
use crate::ui::prelude::*;

pub fn view(story: &AnySuit) -> AnyView {
    let visit = Visit::current();
    let Some(Position { path, tricks, play, next }) = story.position() else {
        return ().into_any();
    };
    let past = |(number, cards): (usize, &[Shown; 4])| {
        let before = path[..number].to_vec();
        let is_won = play.rewound(4 * number + 4).won() > play.rewound(4 * number).won();
        view! {
            <button type="button" class="button small pictured" on:click=move |_| visit.run(go_along(&before))>
                <span class="unseen">{t!(msg::take_back, number = number + 1)}</span>
                {Text::join(cards.map(|card| cards_text(&[card])), " ")} {mark(is_won)}
            </button>
        }
    };
    let lead = match &next {
        Some(round) => {
            let number = story.followed + 1;
            Text::join(
                [
                    t!(msg::lead, number, from = from_seat(round.leader)),
                    heart(round.lead, "telling"),
                ],
                " ",
            )
        }
        None if play.outcome() == Some(true) => t!(msg::made),
        None => t!(msg::failed),
    };
    view! {
        <div class="tree">
            <div class="tree-state">
                <div class="row">{tricks.iter().enumerate().map(past).collect_view()}</div>
                <p>{hands_left(&story.model, &play)}</p>
                <p class="tree-lead">{lead}</p>
            </div>
            {next.map(|round| branches(&round, &path, visit))}
        </div>
    }
    .into_any()
}

fn hands_left(model: &Model, play: &Play) -> Text {
    let suit = model.solution.combination();
    Text::dotted([(Seat::North, suit.north()), (Seat::South, suit.south())].map(|(seat, dealt)| {
        let named = play.unplayed(dealt).with_small(0);
        let left = named.with_small(play.hand(seat).count() - named.count());
        Text::join([seat_name(seat), holding_text(left)], "\u{a0}")
    }))
}

fn branches(round: &Round, path: &[(usize, usize)], visit: Visit) -> AnyView {
    let second = round.leader.next();
    let heads = [
        t!(msg::if_plays, seat = seat_name(second)),
        seat_name(second.next()),
        seat_name(second.next().next()),
    ];
    let branch = |(index, branch): (usize, &Branch)| {
        let ending = |(last, ending): (usize, &Ending)| {
            let (sign, prospect) = match ending.prospect {
                Prospect::Sure => (mark(true), t!(msg::sure)),
                Prospect::Open => ("?".into(), t!(msg::open)),
                Prospect::Lost => (mark(false), t!(msg::lost)),
            };
            let label = t!(
                msg::ending,
                second = spoken(branch.second),
                fourth = spoken(ending.fourth),
                prospect
            );
            let onward = [path, &[(index, last)]].concat();
            view! {
                <button type="button" class="button pictured" aria-label=label on:click=move |_| visit.run(go_along(&onward))>
                    {shown_text(ending.fourth)} {sign}
                </button>
            }
        };
        view! {
            <tr>
                <th scope="row">{heart(branch.second, "")}</th>
                <td>{heart(branch.third, "telling")}</td>
                <td><div class="row">{branch.endings.iter().enumerate().map(ending).collect_view()}</div></td>
            </tr>
        }
    };
    view! {
        <table class="data-table branches">
            <thead><tr>{heads.map(|head| view! { <th scope="col">{head}</th> })}</tr></thead>
            <tbody>{round.branches.iter().enumerate().map(branch).collect_view()}</tbody>
        </table>
    }
    .into_any()
}

fn spoken(card: Shown) -> Text {
    if card == Shown::Void { t!(msg::shows_out) } else { shown_text(card) }
}
