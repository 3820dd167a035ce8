//! Rounds against a host who is not named, until the student names him.

use suckerbet::math::Rng;
use suckerbet::math::monty::{
    Door, Doors, HostName, Mix, MontyError, Move, Moves, Mystery, Session, Stage,
};

use super::mixer::MixKey;
use super::{MYSTERY_STEP, UNMASK_STEP};
use crate::lesson::messages::monty::unknown as msg;
use crate::ui::monty::doors::Wall;
use crate::ui::monty::hosts;
use crate::ui::monty::rounds::{self, Record};
use crate::ui::monty::setup::CLEAR_BIAS;
use crate::ui::prelude::*;

const BULK_GAMES: u64 = 5;

/// Each step plays a whole round, and the one before the unmasking plays several.
fn cue(step: usize, session: &mut Session) -> Result<(), MontyError> {
    if step <= MYSTERY_STEP || step >= UNMASK_STEP {
        return Ok(());
    }
    if step == UNMASK_STEP - 1 {
        return session.play(Move::Bulk(2 * BULK_GAMES));
    }
    if !matches!(session.stage(), Stage::Offer(_)) {
        session.play(Move::Choose(Door::FIRST))?;
    }
    match session.stage() {
        Stage::Offer(round) => session.play(Move::Choose(round.switched)),
        _ => Ok(()),
    }
}

#[derive(Clone, Copy)]
pub struct Inquiry {
    script: Script,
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
    pub fn new(script: Script, mix: MixKey) -> Self {
        let (seed, record) = (Seed::new(), Record::new(script));
        let suspects_key = Param::new("suspects", "all");
        let from_mix = suspects_key.one_of(&[("all", false), ("mix", true)]);
        let (case_key, guess_key) = (Param::new("case", "0"), Param::progress("guess", ""));
        let case = case_key.tally(u32::MAX.into());
        let guess = guess_key
            .read(|text| Ok((!text.is_empty()).then(|| text.parse::<HostName>()).transpose()?));
        let guess = guess_key.or_else(guess, None);
        let state = Memo::new(move |_| {
            let suspects = match from_mix.get().ok()? {
                true => mix.get()?,
                false => Mix::everyone(&CLEAR_BIAS.parse().ok()?),
            };
            let seed = Rng::stream(seed.get(), case.get()).bits();
            let mystery = Mystery::new(&suspects, seed, &Moves::default())
                .and_then(|fresh| record.replay(fresh.session().clone(), cue))
                .and_then(|session| Mystery::new(&suspects, seed, &session.moves()));
            Some(mystery.map(|mystery| (suspects, mystery)))
        });
        Self { script, record, suspects_key, from_mix, case_key, case, guess_key, guess, state }
    }

    pub fn get(self) -> Option<(Mix, Mystery)> {
        self.state.get()?.ok()
    }

    fn session(self) -> Option<Session> {
        Some(self.get()?.1.session().clone())
    }

    pub fn problem(self) -> Option<Text> {
        self.state.get()?.err().map(Text::from).or_else(|| self.record.refusal())
    }

    pub fn stage(self) -> Stage {
        self.session().map_or(Stage::Closed, |session| session.stage())
    }

    fn rounds_left(self) -> u64 {
        self.session().map_or(0, |session| Mystery::MAX_ROUNDS - session.score().games)
    }

    fn can_play(self) -> bool {
        self.rounds_left() > 0 && self.unmasked().is_none()
    }

    pub fn wall(self) -> Wall {
        let wall = self.session().as_ref().map(rounds::wall).unwrap_or_default();
        if self.can_play() { wall } else { Wall { inert: Doors::first(wall.count), ..wall } }
    }

    pub fn play(self, next: Move) {
        self.session().inspect(|session| self.record.play(session, next));
    }

    /// Who he is, once that is no secret.
    pub fn unmasked(self) -> Option<HostName> {
        let is_over = self.guess.get().is_some() || self.script.step() >= UNMASK_STEP;
        Some(self.get()?.1.host().name()).filter(|_| is_over)
    }

    pub fn name_him(self, name: HostName) {
        if self.unmasked().is_none() {
            self.guess_key.set(name);
        }
    }

    pub fn next_host(self) {
        self.case_key.set(self.case.get() + 1);
        self.guess_key.clear();
        self.record.clear();
        self.script.go_to(MYSTERY_STEP);
    }

    pub fn face(self) -> AnyView {
        let host = self.unmasked();
        let games = self.session().map_or(0, |session| session.score().games);
        let name = host.map_or_else(|| t!(msg::who), hosts::name);
        view! { <p class="stranger">{hosts::portrait(host)}<strong>{name}</strong>{t!(msg::rounds, games).classed("hint")}</p> }
            .into_any()
    }

    pub fn caption(self) -> Text {
        let Some(session) = self.session() else { return Text::default() };
        if let Some(host) = self.unmasked() {
            let praise = self
                .guess
                .get()
                .map(|guess| if guess == host { t!(msg::right) } else { t!(msg::wrong) });
            let answer = t!(msg::unmasked, name = hosts::name(host), rule = hosts::rule(host));
            return Text::join([praise.unwrap_or_default(), answer], " ");
        }
        match session.stage() {
            _ if self.rounds_left() == 0 => t!(msg::time_to_name, limit = Mystery::MAX_ROUNDS),
            Stage::Closed if session.score().games > 0 => t!(msg::play_or_name),
            Stage::Over(round, _) if round.has_offer() => {
                Text::join([rounds::host_move(round.opened), rounds::narrate(session.stage())], " ")
            }
            stage => rounds::narrate(stage),
        }
    }
}

#[component]
pub fn InquiryButtons(inquiry: Inquiry) -> impl IntoView {
    let second_move = move || rounds::second_move(inquiry.stage(), BULK_GAMES);
    let is_short =
        move || matches!(second_move().1, Move::Bulk(_)) && inquiry.rounds_left() < BULK_GAMES;
    let is_over = move || inquiry.unmasked().is_some() || inquiry.get().is_none();
    let main_label =
        move || if is_over() { t!(msg::next_host) } else { rounds::main_move(inquiry.stage()).0 };
    let main_press = move || {
        if is_over() {
            inquiry.next_host()
        } else {
            inquiry.play(rounds::main_move(inquiry.stage()).1)
        }
    };
    view! {
        <Button primary=true label=main_label press=main_press disabled=move || !is_over() && !inquiry.can_play() />
        <Button label=move || second_move().0 press=move || inquiry.play(second_move().1)
            disabled=move || !inquiry.can_play() || is_short() />
    }
}
