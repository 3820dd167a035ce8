//! One puzzle: what was seen, its two explanations, and the answer.

use suckerbet::math::bridge::{Rank, Seat, Shown};
use suckerbet::math::monty::BayesRow;
use suckerbet::math::{Fraction, to_float};

use super::{ANSWER_STEP, LIKELIHOODS_STEP, PRIORS_STEP, Slide, msg};
use crate::ui::bridge::cards::{heart, seat_name};
use crate::ui::bridge::parts::bar;
use crate::ui::prelude::*;
use crate::ui::widgets::boxes::{group, picture, words};

pub fn cards(slide: &Slide) -> AnyView {
    let turn =
        |seat, card: Text| group("turn", vec![words("who", seat_name(seat)), words("", card)]);
    let named = |rank, class| heart(Shown::Card(rank), class);
    let small = || heart(Shown::Small, "");
    let first = vec![
        turn(Seat::South, named(Rank::ACE, "")),
        turn(Seat::West, small()),
        turn(Seat::North, small()),
        turn(Seat::East, named(Rank::JACK, "telling")),
    ];
    let either = Text::join([named(Rank::KING, ""), named(Rank::TEN, "")], "?");
    let second = vec![
        turn(Seat::South, small()),
        turn(Seat::West, small()),
        turn(Seat::North, either.classed("either")),
    ];
    let seen = picture(
        "seen",
        t!(msg::cards_seen),
        vec![group("trick-strip", first), group("trick-strip", second)],
    );
    let finesse = &slide.cards[0].posterior;
    let answer = t!(msg::finesse, chance = revealed(slide, finesse, "finesse"));
    let rows = explanations(slide, &slide.cards, [t!(msg::jack_alone), t!(msg::queen_and_jack)]);
    group("panel", vec![words("title", t!(msg::cards_title)), seen, rows, words("upshot", answer)])
}

pub fn doors(slide: &Slide) -> AnyView {
    let door = |number: usize, class, note| {
        group("turn", vec![words("who", note), words(class, number.into())])
    };
    let doors = vec![
        door(1, "small-door", t!(msg::your_door)),
        door(2, "small-door", t!(msg::other_door)),
        door(3, "small-door telling", t!(msg::goat)),
    ];
    let switch = &slide.doors[0].posterior;
    let answer = t!(msg::switch, chance = revealed(slide, switch, "switch"));
    let rows = explanations(slide, &slide.doors, [t!(msg::car_other), t!(msg::car_yours)]);
    let seen = picture("seen", t!(msg::doors_seen), doors);
    group("panel", vec![words("title", t!(msg::doors_title)), seen, rows, words("upshot", answer)])
}

/// The two solid bars against each other, and so the first one's share.
fn revealed(slide: &Slide, share: &Fraction, name: &str) -> Text {
    if slide.step < ANSWER_STEP {
        return "?".into();
    }
    let bars = Fraction::new_raw(share.numer().clone(), share.denom() - share.numer());
    t!(msg::share, odds = odds(&bars), share = chance(share).named(name, share).toned(Tone::Match))
}

fn explanations(slide: &Slide, rows: &[BayesRow; 2], names: [Text; 2]) -> AnyView {
    let longest = rows.iter().map(|row| to_float(&row.prior)).fold(0.0, f64::max);
    let full = if slide.step >= PRIORS_STEP { longest } else { f64::INFINITY };
    let views =
        rows.iter().zip(names).zip([Tone::Match, Tone::Muted]).map(|((row, name), tone)| {
            let (sum, left) = match slide.step {
                0 => ("?".into(), &row.prior),
                PRIORS_STEP => (chance(&row.prior), &row.prior),
                LIKELIHOODS_STEP.. => {
                    (formula![&row.prior, "×", &row.likelihood, "=", &row.joint].into(), &row.joint)
                }
            };
            let track =
                group("track", vec![bar("now", left, full), bar("before", &row.prior, full)]);
            group(
                &format!("explanation {}", tone.class()),
                vec![words("name", name), words("sum", sum), track],
            )
        });
    group("explanations", views.collect())
}
