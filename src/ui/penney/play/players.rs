//! Who has which word. With one word in the link, the computer answers it.

use std::cmp::Ordering;

use suckerbet::math::fraction;
use suckerbet::math::penney::{BestReply, Race, Word, best_reply};

use super::msg;
use crate::ui::penney::problems::checked_race;
use crate::ui::penney::words::{Bias, Pair};
use crate::ui::prelude::*;

#[derive(Clone, Copy)]
pub struct Players {
    pub pair: Pair,
    pub bias: Bias,
    pub race: Memo<Option<Race>>,
    /// What keeps readable words from making a race.
    pub problem: Signal<Option<Text>>,
    reply: Memo<Option<Result<BestReply, Text>>>,
}

impl Players {
    pub fn new() -> Self {
        let (pair, bias) = (Pair::new("HTH"), Bias::new());
        let reply = Memo::new(move |_| {
            let first = pair.readings[0].get().ok().filter(|_| pair.param.items().len() == 1)?;
            Some(best_reply(&first, &bias.coin()?).map_err(Text::from))
        });
        let checked = Memo::new(move |_| {
            let words = match reply.get() {
                Some(Ok(reply)) => vec![pair.readings[0].get().ok()?, reply.words[0].clone()],
                Some(Err(problem)) => return Some(Err(problem)),
                None => pair.words()?.into(),
            };
            Some(checked_race(bias.coin()?.into(), words))
        });
        let problem = Signal::derive(move || pair.surplus().or_else(|| checked.get()?.err()));
        Self { pair, bias, race: Memo::new(move |_| checked.get()?.ok()), problem, reply }
    }

    pub fn are_two_people(self) -> bool {
        self.pair.param.items().len() > 1
    }

    /// The second person starts from the computer's word.
    pub fn set_two_people(self, two: bool) {
        let second = two.then(|| self.word(1).map(|word| word.to_string()).unwrap_or_default());
        self.pair
            .param
            .set_items([Some(self.pair.param.item(0).text()), second].into_iter().flatten());
    }

    pub fn word(self, player: usize) -> Option<Word> {
        match self.reply.get() {
            Some(reply) if player == 1 => reply.ok()?.words.into_iter().next(),
            _ => self.pair.readings[player].get().ok(),
        }
    }

    pub fn name(self, player: usize) -> Text {
        match (self.are_two_people(), player) {
            (true, _) => t!(msg::player, number = player + 1),
            (false, 0) => t!(msg::you),
            (false, _) => t!(msg::computer),
        }
    }

    /// What the computer says of its choice. It owns up when it cannot do better than you.
    pub fn remark(self) -> Text {
        let Some(Ok(reply)) = self.reply.get() else { return Text::default() };
        match reply.chance.cmp(&fraction(1, 2)) {
            Ordering::Greater => t!(msg::reply_wins),
            Ordering::Equal => t!(msg::reply_ties).classed("owned-up"),
            Ordering::Less => t!(msg::reply_loses).classed("owned-up"),
        }
    }
}
