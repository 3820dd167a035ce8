//! Rounds against a host who is not named, until the reader names him.

use suckerbet::math::Rng;
use suckerbet::math::monty::{
    Doors, HostName, Mix, MontyError, Move, Moves, Mystery, Session, Stage,
};

use super::mixer::MixKey;
use super::story::cue;
use crate::ui::monty::doors::Wall;
use crate::ui::monty::rounds::{self, Record};
use crate::ui::prelude::*;

#[derive(Clone, Copy)]
pub struct Inquiry {
    visit: Visit,
    record: Record,
    pub suspects_key: Param,
    pub from_mix: Reading<bool>,
    /// How many hosts came before this one.
    case_key: Param,
    case: Memo<u64>,
    guess_key: Param,
    guess: Memo<Option<HostName>>,
    state: Memo<Option<Result<(Mix, Mystery), MontyError>>>,
}

impl Inquiry {
    pub fn new(mix: MixKey) -> Self {
        let seed = Seed::new();
        let record = Record::released(cue);
        let suspects_key = Param::subject("suspects", "all");
        let from_mix = suspects_key.one_of(&[("all", false), ("mix", true)]);
        let case_key = Param::progress("case", "0");
        let case = case_key.tally(u32::MAX.into());
        let guess_key = Param::progress("guess", "");
        let guess = guess_key
            .read(|text| Ok((!text.is_empty()).then(|| text.parse::<HostName>()).transpose()?));
        let guess = guess_key.or_else(guess, None);
        let state = Memo::new(move |_| {
            let suspects = if from_mix.get().ok()? { mix.get()? } else { mix.everyone()? };
            let seed = Rng::stream(seed.get(), case.get()).bits();
            let mystery = Mystery::new(&suspects, seed, &Moves::default())
                .and_then(|fresh| record.replay(fresh.session().clone()))
                .and_then(|session| Mystery::new(&suspects, seed, &session.moves()));
            Some(mystery.map(|mystery| (suspects, mystery)))
        });
        let visit = Visit::current();
        Self { visit, record, suspects_key, from_mix, case_key, case, guess_key, guess, state }
    }

    /// The suspects, and the games against the one who was drawn.
    pub fn get(self) -> Option<(Mix, Mystery)> {
        self.state.get()?.ok()
    }

    pub fn session(self) -> Option<Session> {
        Some(self.get()?.1.session().clone())
    }

    pub fn problem(self) -> Option<Text> {
        self.from_mix.get().err().or_else(|| self.state.get()?.err().map(Text::from))
    }

    pub fn refusal(self) -> Option<Text> {
        self.record.refusal()
    }

    pub fn stage(self) -> Stage {
        self.session().map_or(Stage::Closed, |session| session.stage())
    }

    /// A round that was begun counts too.
    pub fn has_room_for(self, rounds: u64) -> bool {
        let begun = u64::from(matches!(self.stage(), Stage::Offer(_)));
        self.session().is_some_and(|it| it.score().games + begun + rounds <= Mystery::MAX_ROUNDS)
    }

    pub fn can_play(self) -> bool {
        self.session().is_some_and(|session| session.score().games < Mystery::MAX_ROUNDS)
    }

    pub fn wall(self) -> Wall {
        let wall = self.session().as_ref().map(rounds::wall).unwrap_or_default();
        if self.can_play() { wall } else { Wall { inert: Doors::first(wall.count), ..wall } }
    }

    pub fn play(self, next: Move) {
        self.session().inspect(|session| self.record.play(session, next));
    }

    pub fn guess(self) -> Option<HostName> {
        self.guess.get()
    }

    pub fn name_him(self, name: HostName) {
        self.guess_key.set(name);
    }

    /// Draws a new host, and then runs `begin`.
    pub fn next_host(self, begin: impl FnOnce()) {
        self.visit.undoably(|| {
            self.case_key.set(self.case.get() + 1);
            self.guess_key.clear();
            self.record.clear();
            begin();
        });
    }
}
