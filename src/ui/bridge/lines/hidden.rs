//! The student plays the hearts against layouts that he cannot see.

use suckerbet::math::Rng;
use suckerbet::math::bridge::{Layouts, LineTable, Play};

use super::msg;
use crate::ui::bridge::cards::seat_name;
use crate::ui::bridge::fields::Places;
use crate::ui::bridge::suit_table::{Hand, PlayedCards};
use crate::lesson::messages::common;
use crate::ui::prelude::*;

const MAX_GAMES: u64 = 1_000_000;

#[derive(Clone, Copy)]
pub struct HiddenGame {
    seed: Seed,
    played: PlayedCards,
    /// The keys `games` and `made`, which count the games before this one.
    keys: [Param; 2],
    score: [Memo<u64>; 2],
    hand: Memo<Option<Hand>>,
}

impl HiddenGame {
    pub fn new(places: Places) -> Self {
        let (seed, played) = (Seed::new(), PlayedCards::new());
        let keys = ["games", "made"].map(|key| Param::progress(key, "0"));
        let score = keys.map(|key| key.tally(MAX_GAMES));
        let hand = Memo::new(move |_| {
            let (hearts, vacant, game) = (LineTable::hearts(), places.get()?, score[0].get());
            let layout = Layouts::new(hearts.missing(), vacant)
                .ok()?
                .draw(&mut Rng::stream(seed.get(), game));
            let start = Play::new(hearts, LineTable::GOAL);
            Some(played.replay(start, layout.west, format!("{vacant}/{game}"), &[]))
        });
        Self { seed, played, keys, score, hand }
    }

    fn outcome(self) -> Option<bool> {
        self.hand.read().as_ref()?.play.outcome()
    }

    /// The games finished and the games made, this one included.
    fn totals(self) -> [u64; 2] {
        let ([games, made], outcome) = (self.score.map(|count| count.get()), self.outcome());
        [games + u64::from(outcome.is_some()), made.min(games) + u64::from(outcome == Some(true))]
    }

    pub fn view(self) -> AnyView {
        self.hand.get().map_or_else(|| Waiting().into_any(), |hand| hand.view(self.played, false))
    }

    pub fn caption(self) -> Text {
        let turn = self.hand.read().as_ref().and_then(|hand| hand.play.turn());
        let state = match (self.outcome(), turn) {
            (Some(true), _) => t!(msg::made),
            (Some(false), _) => t!(msg::failed),
            (None, Some(seat)) => t!(msg::follow, seat = seat_name(seat)),
            (None, None) => t!(msg::lead),
        };
        let [games, made] = self.totals();
        let score = if games > 0 { t!(msg::score, made, games) } else { Text::default() };
        Text::join([state, score], " ")
    }

    pub fn controls(self) -> AnyView {
        let deal = move || {
            self.keys.into_iter().zip(self.totals()).for_each(|(key, count)| key.set(count))
        };
        let reset = move || {
            self.keys.into_iter().for_each(Param::clear);
            self.played.clear();
            self.seed.renew();
        };
        view! {
            <Button primary=true label=t!(msg::new_layout) press=deal disabled=move || self.outcome().is_none() />
            <Button label=t!(common::reset) press=reset />
        }
        .into_any()
    }
}
