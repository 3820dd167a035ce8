//! The cards that were seen, their two explanations, and the same for Monty's doors.

use suckerbet::math::bridge::{Rank, Seat, Shown};
use suckerbet::math::monty::BayesRow;
use suckerbet::math::to_float;

use super::msg;
use crate::lesson::bridge::choice::{Restricted, Step};
use crate::ui::bridge::cards::heart;
use crate::ui::bridge::tiles::{Tile, tile_list};
use crate::ui::bridge::trick::trick_strip;
use crate::ui::prelude::*;

/// Neither colour says which card is right.
const TONES: [Tone; 2] = [Tone::Player(2), Tone::Player(3)];

pub fn view(story: &Restricted, step: Step) -> AnyView {
    let card_names = [t!(msg::jack_alone), t!(msg::queen_and_jack)];
    match step {
        Step::Drop => view! { {missing()} {first_trick()} }.into_any(),
        Step::Guess => {
            view! { <div class="replay">{first_trick()} {second_trick()}</div> }.into_any()
        }
        Step::Priors | Step::Forced => {
            let bars = explanations(t!(msg::before_play), &story.cards, card_names, false);
            view! { {two_hands()} {bars} }.into_any()
        }
        Step::Seen => {
            let bars = explanations(t!(msg::and_jack_falls), &story.cards, card_names, true);
            view! { {two_hands()} {bars} }.into_any()
        }
        Step::Share => {
            let share = |row: usize| {
                let chance = &story.cards[row].posterior;
                Share { tone: TONES[row], length: to_float(chance), label: percent(chance) }
            };
            view! { {two_hands()} <ShareBar shares=vec![share(0), share(1)] /> }.into_any()
        }
        Step::Monty | Step::Habit => {
            let result = |rows: &[BayesRow; 2], name| {
                percent_first(&rows[0].posterior).named(name, &rows[0].posterior).toned(TONES[0])
            };
            let finesse = t!(msg::finesse, chance = result(&story.cards, "finesse"));
            let switch = t!(msg::switch, chance = result(&story.doors, "switch"));
            view! {
                <div class="puzzles">
                    {explanations(finesse, &story.cards, card_names, true)}
                    {explanations(switch, &story.doors, [t!(msg::car_other), t!(msg::car_yours)], true)}
                </div>
                {(step == Step::Monty).then(|| view! { <p class="play-note">{t!(msg::bars)}</p> })}
            }
            .into_any()
        }
    }
}

fn card(rank: Rank, class: &str) -> Text {
    heart(Shown::Card(rank), class)
}

fn small() -> Text {
    heart(Shown::Small, "")
}

fn in_a_row(cards: impl IntoIterator<Item = Text>) -> Text {
    Text::join(cards, "").classed("playing-cards")
}

fn missing() -> AnyView {
    let cards = in_a_row([card(Rank::QUEEN, ""), card(Rank::JACK, ""), small(), small()]);
    view! { <div class="held">{t!(msg::defenders_hold)} {cards}</div> }.into_any()
}

fn first_trick() -> AnyView {
    let turns = vec![
        (Seat::South, card(Rank::ACE, "wins")),
        (Seat::West, small()),
        (Seat::North, small()),
        (Seat::East, card(Rank::JACK, "telling")),
    ];
    trick_strip(turns, 0, 0)
}

fn second_trick() -> AnyView {
    let either = Text::join([card(Rank::KING, ""), card(Rank::TEN, "")], "?").classed("either");
    trick_strip(vec![(Seat::South, small()), (Seat::West, small()), (Seat::North, either)], 0, 0)
}

/// What East was dealt under each explanation, and the card that then wins.
fn two_hands() -> AnyView {
    let jack = card(Rank::JACK, "telling");
    let held = |case: usize| format!("held {}", TONES[case].class());
    view! {
        <div class="two-hands">
            <div class=held(0)>{in_a_row([jack.clone()])} {t!(msg::ten_wins)}</div>
            <div class=held(1)>{in_a_row([card(Rank::QUEEN, ""), jack])} {t!(msg::king_wins)}</div>
        </div>
    }
    .into_any()
}

/// Each explanation's chance beforehand, or once `is_seen`, the part of it that shows what was seen.
fn explanations(caption: Text, rows: &[BayesRow; 2], names: [Text; 2], is_seen: bool) -> AnyView {
    let full = rows.iter().map(|row| to_float(&row.prior)).fold(0.0, f64::max);
    let tile = |index: usize| {
        let BayesRow { prior, joint, .. } = &rows[index];
        let chance = if is_seen { joint } else { prior };
        let tile = Tile::new(names[index].clone(), percent_first(chance), TONES[index]);
        Tile {
            share: Some(to_float(chance) / full),
            before: is_seen.then(|| to_float(prior) / full),
            ..tile
        }
    };
    tile_list(caption, vec![tile(0), tile(1)])
}
