//! What each step says and asks.

use suckerbet::math::bridge::{Deal, Play, Seat, Suit, Vacant};

use super::advice::Advice;
use super::count::Count;
use super::{DealStory, Step, example_trick, msg};
use crate::lesson::bridge::cards::{as_played, seat_name, shown_text};
use crate::lesson::bridge::hand::PLAYED;
use crate::lesson::bridge::places::{counted_deal, vacant_text};
use crate::lesson::prelude::*;

pub fn card(story: &DealStory, step: Step) -> StepCard {
    let vacant = counted_deal().vacant();
    let [with_west, with_east] = counted_deal().heart_king();
    match step {
        Step::Trick => {
            let winner = Play::winner(&example_trick());
            let cards = example_trick().into_iter().filter_map(|played| {
                Some(Answer::new(
                    played.card?,
                    shown_text(as_played(played)),
                    Some(played) == winner,
                ))
            });
            say(t!(msg::trick)).asking(Ask::on_figure(cards))
        }
        Step::Sides => say(t!(msg::sides)).onward(t!(msg::to_play)),
        Step::Play => play(&story.hand.play),
        Step::Finesse => say(t!(msg::finesse)).asking(Ask::choices([
            Answer::new("yes", t!(msg::yes), false),
            Answer::new("no", t!(msg::no), true),
        ])),
        Step::Offside => say(t!(msg::offside)).onward(t!(msg::to_deal)),
        Step::Hands => say(t!(msg::hands)),
        Step::Places => say(t!(msg::places, count = Vacant::MAX)),
        Step::Follow => say(t!(msg::follow)),
        Step::CountSpades => {
            let count = Count::of(Suit::Spades);
            say(t!(msg::count_spades, short = count.short, own = count.own))
                .asking(how_many(&count))
        }
        Step::Spades => {
            let Count { short, long, deal, .. } = Count::of(Suit::Spades);
            say(t!(msg::spades, short, long, vacant = vacant_text(deal.vacant())))
        }
        Step::CountDiamonds => {
            let count = Count::of(Suit::Diamonds);
            say(t!(msg::count_diamonds, short = count.short, own = count.own))
                .asking(how_many(&count))
        }
        Step::Diamonds => {
            let ask = Ask::choices([
                Answer::new("west", seat_name(Seat::West), with_west > with_east)
                    .if_wrong(t!(msg::less_room)),
                Answer::new("even", t!(msg::even), with_west == with_east)
                    .if_wrong(t!(msg::no_longer)),
                Answer::new("east", seat_name(Seat::East), with_west < with_east),
            ]);
            let ask = ask.recalled_as(t!(msg::king_recap, vacant = vacant_text(vacant)));
            say(t!(msg::diamonds, long = Count::of(Suit::Diamonds).long)).asking(ask)
        }
        Step::King => say(t!(msg::king, east = vacant.east(), total = vacant.total())),
        Step::Club => say(t!(msg::club)).asking(about_club()),
        Step::Bound => say(t!(msg::bound, hearts = Deal::club_discard().hearts)),
        Step::Odds => {
            let verdict =
                about_club().mark(story.guess).map(|verdict| verdict.text).unwrap_or_default();
            let odds =
                t!(msg::odds, vacant = vacant_text(vacant), chance = percent_first(&with_east));
            say(Text::join([verdict, odds], " "))
        }
    }
}

fn play(play: &Play) -> StepCard {
    let card = say(match Advice::on(play) {
        Advice::Lead => t!(msg::lead),
        Advice::Follow(seat) => t!(msg::your_turn, seat = seat_name(seat)),
        Advice::QueenWon => t!(msg::queen_won),
        Advice::AceWon => t!(msg::ace_won),
        Advice::BothWon => t!(msg::both_won),
        Advice::QueenLedAndLost => t!(msg::queen_led),
        Advice::AceSpentEarly => t!(msg::ace_early),
    });
    match play.outcome() {
        None => card.asking(Ask::on_figure([])).onward(t!(msg::show_me)),
        Some(true) => card,
        Some(false) => {
            card.onward(t!(msg::show_me)).aside(t!(msg::try_again), Act::new().clear(PLAYED))
        }
    }
}

fn how_many(&Count { short, long, .. }: &Count) -> Ask {
    let choice = |count: usize| Answer::new(count, count, count == long);
    Ask::choices([
        choice(short).if_wrong(t!(msg::need_not_match)),
        choice(long),
        choice(short + long).if_wrong(t!(msg::both_together)),
    ])
}

fn about_club() -> Ask {
    let [with_west, _] = Deal::club_discard().king;
    let is_evidence = with_west.posterior != with_west.prior;
    Ask::choices([
        Answer::new("yes", t!(msg::yes), is_evidence).if_wrong(t!(msg::tempting)),
        Answer::new("no", t!(msg::no), !is_evidence),
    ])
    .recalled_as(t!(msg::club_recap))
}
