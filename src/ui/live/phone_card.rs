//! The card on a phone in a room: the same words and questions, and no way on.

use leptos::prelude::*;

use super::phone::Phone;
use crate::lesson::act::{Act, Errand};
use crate::lesson::ask::{Ask, Form};
use crate::lesson::guesses::Settled;
use crate::lesson::live::games::{Game, Turn};
use crate::lesson::live::{Task, VoteId};
use crate::text::messages::{card, common, live as msg};
use crate::text::{Text, t};
use crate::ui::browser::Timer;
use crate::ui::frame::{Asking, CardWords, Narrator};
use crate::ui::reactive::remount;
use crate::ui::state::{Address, Visit};
use crate::ui::widgets::Alert;

const NUDGE_MILLISECONDS: f64 = 2500.0;

pub fn card(narrator: Narrator, is_moving: Memo<bool>) -> AnyView {
    let phone: Phone = expect_context();
    let task = phone.seat.read_untracked().show.task;
    let contents = match task {
        Task::Play(vote) => playing(phone, narrator, vote, is_moving),
        _ => answering(phone, narrator),
    };
    view! { <section class="card" aria-label=t!(card::name)>{contents}</section> }.into_any()
}

fn scenes_words(narrator: Narrator) -> Text {
    narrator.card.read().as_ref().map_or_else(|| t!(common::working), |card| card.say.clone())
}

fn foot(
    phone: Phone,
    has_answered: Signal<bool>,
    words: impl Fn() -> Text + Send + Sync + 'static,
) -> AnyView {
    let words =
        Memo::new(move |_| if phone.problem().is_some() { Text::default() } else { words() });
    view! {
        <div class="phone-status" class:answered=has_answered>
            <Alert problem=move || phone.problem() />
            <p role="status" data-role="status" inner_html=move || words.read().markup() />
        </div>
    }
    .into_any()
}

fn answering(phone: Phone, narrator: Narrator) -> AnyView {
    let (visit, address) = (Visit::current(), Address::of_page());
    let scene = narrator.route.entry().path;
    let task = Memo::new(move |_| phone.seat.read().show.task);
    let link = Memo::new(move |_| {
        let is_playing = matches!(task.get(), Task::Play(_));
        phone
            .seat
            .read()
            .link()
            .filter(|link| !is_playing && link.scene() == visit.link().read_untracked().scene())
    });
    Effect::new(move || _ = link.get().map(|link| untrack(|| visit.mirror(link))));

    let (is_nudged, calm) = (RwSignal::new(false), Timer::new());
    visit.guard(move |act| {
        is_nudged.set(!phone.change(|seat| seat.press(&act)));
        calm.start(NUDGE_MILLISECONDS, move || is_nudged.set(false));
        false
    });

    let answer_at = move |step: &str| phone.seat.read().answer_at(step).map(str::to_owned);
    let settled = Memo::new(move |_| {
        let (step, ask) = narrator.settled_question()?;
        let verdict = answer_at(&step).and_then(|given| ask.mark(&given));
        Some(Settled { step, ask, verdict })
    });
    Effect::new(move || {
        if let Some(guess) = settled.get().and_then(|settled| settled.into_guess(scene)) {
            address.memory().change(|record| record.note_guess(guess));
        }
    });
    let given = Memo::new(move |_| match task.get() {
        Task::Answer(vote) => phone.seat.read().answer_in(vote).map(str::to_owned),
        _ => answer_at(narrator.steps().script()?.name()),
    });
    let ask = Memo::new(move |_| narrator.card.read().as_ref()?.ask.clone());
    let is_open = move || matches!(task.get(), Task::Answer(_));
    let status = move || {
        let answer = ask.get().zip(given.get()).map(|(ask, given)| label(&ask, &given));
        match answer {
            None if is_open() => t!(msg::your_turn),
            Some(answer) if !phone.is_delivered() => t!(msg::sending, answer),
            Some(answer) if is_open() => t!(msg::sent, answer),
            Some(answer) => t!(msg::voting_over, answer),
            None if is_nudged.get() => t!(msg::teacher_leads),
            None => t!(msg::watch),
        }
    };
    let asked =
        Memo::new(move |_| ask.get().filter(|_| is_open()).map(|ask| (ask.form, task.get())));
    let controls = move |asked: Option<(Form, Task)>| {
        asked
            .map(|(form, _)| view! { <Asking narrator=narrator.answered_by(given) form /> })
            .into_any()
    };
    view! {
        <CardWords narrator say=Memo::new(move |_| scenes_words(narrator))
            verdict=Memo::new(move |_| settled.get()?.verdict) />
        {remount(move || asked.get(), controls)}
        {foot(phone, Signal::derive(move || is_open() && given.read().is_some()), status)}
    }
    .into_any()
}

/// An answer in the words of its question, with no word on whether it is right.
fn label(ask: &Ask, given: &str) -> Text {
    let choice = ask.answers().iter().find(|answer| answer.value == given);
    let label = choice.map(|answer| answer.label.clone());
    label.or_else(|| Some(ask.mark(given)?.guess)).unwrap_or_else(|| given.into())
}

fn playing(phone: Phone, narrator: Narrator, vote: VoteId, is_moving: Memo<bool>) -> AnyView {
    let visit = Visit::current();
    let scene = narrator.route.entry().path;
    let turn = Memo::new(move |_| Game::of(scene)?.turn(&visit.link().read()));
    visit.guard(move |act| turn.read_untracked().as_ref().is_some_and(|turn| turn.admits(&act)));
    Effect::new(move || {
        let link = visit.link().get();
        phone.change(|seat| seat.keep_game(vote, &link));
    });
    // A game is counted once its last coin has landed.
    let landed = RwSignal::new(turn.get_untracked());
    Effect::new(move || {
        if let Some(turn) = turn.get().filter(|_| !is_moving.get()) {
            phone.change(|seat| seat.report(vote, &turn));
            landed.set(Some(turn));
        }
    });

    let is_done = move || landed.read().as_ref().is_some_and(Turn::is_over);
    let say = Memo::new(move |_| match turn.get().and_then(|turn| turn.say) {
        Some(_) if is_done() => t!(msg::find_dot),
        Some(say) => say,
        None if is_done() => Text::join([scenes_words(narrator), t!(msg::find_dot)], " "),
        None => scenes_words(narrator),
    });
    let going = Memo::new(move |_| turn.get().filter(|turn| !turn.is_over()));
    let ask =
        Memo::new(move |_| going.read().as_ref().and(narrator.card.read().as_ref()?.ask.clone()));
    let next = Memo::new(move |_| going.get()?.next.map(|(label, _)| label));
    let press = move || {
        visit.run_errand(Errand::Hurry);
        let act: Option<Act> = going.get_untracked().and_then(|turn| Some(turn.next?.1));
        act.into_iter().for_each(|act| visit.run(act));
    };
    let status = move || {
        let Some(turn) = landed.get() else { return t!(msg::watch) };
        let score = turn.score();
        match turn.is_over() && phone.is_delivered() {
            true => t!(msg::all_played, score),
            false => t!(msg::played, played = turn.played, games = turn.wanted, score),
        }
    };
    view! {
        <CardWords narrator say verdict=Memo::new(|_| None) />
        {move || ask.get().map(|ask| view! { <Asking narrator form=ask.form /> })}
        {move || next.get().map(|label| view! {
            <button type="button" class="button primary" data-role="onward" on:click=move |_| press()>{label}</button>
        })}
        {foot(phone, false.into(), status)}
    }
    .into_any()
}
