//! The reader plays the hearts against layouts that they cannot see.

use suckerbet::math::Rng;
use suckerbet::math::bridge::{Layouts, LineTable, Play, Vacant};

use super::msg;
use crate::ui::bridge::cards::seat_name;
use crate::ui::bridge::places::Places;
use crate::ui::bridge::suit_table::{Hand, Picking, PlayedCards};
use crate::ui::prelude::*;

const MAX_GAMES: u64 = 1_000_000;

#[derive(Clone, Copy)]
pub struct HiddenGame {
    played: PlayedCards,
    /// The keys `games` and `made`, which count the games before this one.
    keys: [Param; 2],
    score: [Memo<u64>; 2],
    /// With its occasion: the places that it was dealt at, and its number.
    hand: Memo<Option<(String, Hand)>>,
}

impl HiddenGame {
    pub fn new(places: Places) -> Self {
        let seed = Seed::new();
        let played = PlayedCards::new();
        let keys = ["games", "made"].map(|key| Param::progress(key, "0"));
        let score = keys.map(|key| key.tally(MAX_GAMES));
        let hand = Memo::new(move |_| {
            let hearts = LineTable::hearts();
            let game = score[0].get();
            let at = |vacant: Vacant| Layouts::new(hearts.missing(), vacant).ok();
            // A game that has begun keeps its places. The sliders are for the next one.
            let begun = played.occasion();
            let begun =
                begun.strip_suffix(&format!("/{game}")).and_then(|it| at(it.parse().ok()?));
            let layouts = begun.or_else(|| at(places.get()?))?;
            let west = layouts.draw(&mut Rng::stream(seed.get(), game)).west;
            let occasion = format!("{}/{game}", layouts.vacant());
            let hand = Hand::new(Play::new(hearts, LineTable::GOAL), west, &played.on(&occasion));
            Some((occasion, hand))
        });
        Self { played, keys, score, hand }
    }

    fn play(self) -> Option<Play> {
        self.hand.get().map(|(_, hand)| hand.play)
    }

    pub fn outcome(self) -> Option<bool> {
        self.play()?.outcome()
    }

    /// The games finished and the games won, this one included.
    fn totals(self) -> [u64; 2] {
        let [games, made] = self.score.map(|count| count.get());
        let outcome = self.outcome();
        [games + u64::from(outcome.is_some()), made.min(games) + u64::from(outcome == Some(true))]
    }

    pub fn view(self, is_asked: bool) -> AnyView {
        let played = self.played;
        let table = |(occasion, hand): (String, Hand)| {
            hand.view(Some(Picking { played, occasion, is_asked }))
        };
        self.hand.get().map(table).into_any()
    }

    pub fn tell(self) -> StepCard {
        let Some(play) = self.play() else { return StepCard::default() };
        let [games, made] = self.totals();
        let Some(is_made) = play.outcome() else {
            return say(match play.turn() {
                Some(seat) => t!(msg::follow, seat = seat_name(seat)),
                None if play.cards().is_empty() => t!(msg::first_lead),
                None => t!(msg::lead),
            });
        };
        let deal = move || {
            self.keys.into_iter().zip([games, made]).for_each(|(key, count)| key.set(count));
            self.played.clear();
        };
        say(t!(msg::score, end = ending(is_made), made, games)).aside(t!(msg::new_deal), deal)
    }
}

pub fn ending(is_made: bool) -> Text {
    if is_made { t!(msg::made) } else { t!(msg::failed) }
}
