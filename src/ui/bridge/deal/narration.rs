//! What is said at each step.

use suckerbet::math::bridge::{Deal, Play, Rank, Seat, Suit};

use super::{PRIMER_STEPS, Slide, msg};
use crate::ui::bridge::cards::seat_name;
use crate::ui::bridge::fields::vacant_text;
use crate::ui::bridge::suit_table::Hand;
use crate::ui::prelude::*;

pub fn question(slide: Slide) -> Text {
    match slide {
        Slide::Primer(0) => t!(msg::question_trick),
        Slide::Primer(1) => t!(msg::question_finesse),
        Slide::Primer(2) => t!(msg::question_offside),
        Slide::Primer(_) => t!(msg::question_where),
        Slide::Hands { counted: false } => t!(msg::question_count, contract = Deal::CONTRACT),
        Slide::Hands { counted: true } => t!(msg::question_king),
        Slide::Trick(Deal::TRICKS) => t!(msg::question_club),
        Slide::Trick(_) => t!(msg::question_watch),
        Slide::Verdict => t!(msg::question_next),
    }
}

pub fn next_step(slide: Slide) -> Text {
    match slide {
        Slide::Primer(step) if step + 1 == PRIMER_STEPS => t!(msg::next_deal),
        Slide::Primer(_) => t!(msg::next_show),
        Slide::Hands { counted: false } => t!(msg::next_count),
        Slide::Trick(Deal::TRICKS) => t!(msg::next_answer),
        _ => t!(msg::next_trick),
    }
}

pub fn legend(slide: Slide) -> Text {
    match slide {
        Slide::Primer(_) => t!(msg::legend_primer),
        _ => t!(msg::legend_deal),
    }
}

/// Comments on the cards that were really played, whoever chose them.
pub fn primer(hand: &Hand) -> Text {
    let play = &hand.play;
    let first = play.cards().get(..4).and_then(Play::winner);
    let led_from_north = play.cards().first().is_some_and(|lead| lead.seat == Seat::North);
    match (play.outcome(), first.and_then(|winner| winner.card)) {
        (Some(true), _) => t!(msg::both_won),
        (Some(false), _) if !hand.west.contains(Rank::KING) => t!(msg::offside),
        (Some(false), _) => t!(msg::wasted),
        (None, _) if play.cards().is_empty() => t!(msg::how_to_play),
        (None, _) if play.turn().is_some() => {
            t!(msg::your_turn, seat = play.turn().map(seat_name).unwrap_or_default())
        }
        (None, Some(Rank::QUEEN)) if !led_from_north => t!(msg::finesse_won),
        (None, _) => t!(msg::ace_won),
    }
}

pub fn caption(slide: Slide, guess: Option<bool>) -> Text {
    let lengths = |suit| [Seat::West, Seat::East].map(|seat| Deal::dealt(seat, suit).count());
    let vacant = |tricks| vacant_text(Deal::after(tricks).vacant());
    match slide {
        Slide::Primer(_) | Slide::Hands { counted: false } => t!(msg::trumps),
        Slide::Hands { counted: true } => t!(msg::counted, sure = sure_total()),
        Slide::Trick(1) => t!(msg::trick_1),
        Slide::Trick(2) => t!(msg::trick_2),
        Slide::Trick(3) => t!(msg::trick_3),
        Slide::Trick(4) => {
            let [west, east] = lengths(Suit::Spades);
            t!(msg::trick_4, west, east, vacant = vacant(4))
        }
        Slide::Trick(tricks) => {
            let [west, east] = lengths(Suit::Diamonds);
            t!(msg::trick_5, west, east, vacant = vacant(tricks))
        }
        Slide::Verdict => {
            let discard = Deal::club_discard();
            let mark = guess.map(|counts| if counts { t!(msg::wrong) } else { t!(msg::right) });
            let verdict = t!(
                msg::verdict,
                hearts = discard.hearts,
                clubs = discard.least_clubs,
                right = &discard.king[0].posterior,
                wrong = &discard.if_counted,
            );
            Text::join([mark.unwrap_or_default(), verdict], " ")
        }
    }
}

pub fn sure_total() -> usize {
    Suit::ALL.map(Deal::sure_tricks).iter().map(|sure| sure.winners + sure.ruffs).sum()
}
