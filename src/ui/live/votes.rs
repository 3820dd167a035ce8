//! The class's part of the projector's card. It also keeps the phones at the projector's step.

use leptos::prelude::*;

use super::Room;
use super::chart::chart;
use super::host::Host;
use crate::lesson::live::Task;
use crate::lesson::live::chart::columns;
use crate::lesson::live::games::Game;
use crate::lesson::live::ledger::Ledger;
use crate::lesson::live::picks;
use crate::text::messages::{common, live as msg};
use crate::text::{Language, Text, t};
use crate::ui::frame::Narrator;
use crate::ui::reactive::{Show, remount};
use crate::ui::state::{Address, Mode, Visit};
use crate::ui::widgets::{Alert, Button};

pub fn in_card() -> AnyView {
    let narrator: Narrator = expect_context();
    let Room(room) = expect_context();
    let visit = Visit::current();
    // Outside the show the teacher may look ahead, and the phones stay where they were.
    let is_lesson = narrator.route.entry().chapter.is_lesson();
    let host = move || room.get().filter(|_| is_lesson && visit.mode() == Mode::Present);
    let is_running = Memo::new(move |_| host().is_some_and(|host| !host.is_over()));
    let is_voting = Memo::new(move |_| {
        host().is_some_and(|host| matches!(host.summary.read().task, Task::Answer(_)))
    });

    // The question on screen comes before the one that this step answers.
    let shown = Memo::new(move |_| {
        let script = narrator.steps().script()?;
        let ask = narrator.card.read().as_ref()?.ask.clone().filter(|_| !is_voting.get());
        let open = ask.map(|ask| (columns(&script, script.name(), &ask, false), false));
        let settled = || {
            let (step, ask) = narrator.settled_question()?;
            Some((columns(&script, &step, &ask, true), true)).filter(|it| !it.0.is_empty())
        };
        open.filter(|it| !it.0.is_empty()).or_else(settled)
    });
    let is_revealed = Signal::derive(move || matches!(*shown.read(), Some((_, false))));
    let leading = remount(
        move || is_running.get().then(|| room.get()).flatten(),
        move |host| host.map(|host| lead(host, narrator, is_revealed)).into_any(),
    );
    view! { {move || shown.get().map(|(columns, is_settled)| chart(columns, is_settled))} {leading} }
        .into_any()
}

fn lead(host: Host, narrator: Narrator, is_revealed: Signal<bool>) -> AnyView {
    let visit = Visit::current();
    let script = move || narrator.steps().script().filter(|_| !narrator.is_stuck.get());
    Effect::new(move || {
        host.news.track();
        let is_ready = narrator.card.read().is_some() && !visit.is_dragging();
        if let Some(script) = script().filter(|_| is_ready && !visit.jobs().is_busy()) {
            untrack(|| {
                let act = host.change(|ledger| ledger.follow(&script, Language::current()));
                act.into_iter().for_each(|act| visit.run(act));
            });
        }
    });
    // Otherwise the chapter's ending would recall the question as skipped.
    let address = Address::of_page();
    Effect::new(move || {
        let script = script().filter(|_| is_revealed.get());
        if let Some(guess) = script.and_then(|it| picks::commonest(&it)?.into_guess(it.scene)) {
            address.memory().change(|record| record.note_guess(guess));
        }
    });
    let ask_again = move || {
        let Some(script) = untrack(script) else { return };
        let act = host.change(|ledger| ledger.ask_again(&script, untrack(Language::current)));
        act.into_iter().for_each(|act| visit.run(act));
    };

    let reveal = Callback::new(move |()| host.tell(Ledger::reveal));
    let has_hidden_votes = Memo::new(move |_| {
        let summary = host.summary.get();
        matches!(summary.task, Task::Answer(_)) && summary.answered > Some(0)
    });
    // A question that the class has voted on is not being skipped.
    let go_on = Callback::new(move |()| {
        narrator.put_first(None);
        narrator.onward();
    });
    Effect::new(move || {
        narrator.put_first(match (has_hidden_votes.get(), is_revealed.get()) {
            (true, _) => Some((t!(msg::reveal), reveal)),
            (false, true) => Some((t!(common::next), go_on)),
            (false, false) => None,
        });
    });
    on_cleanup(move || narrator.put_first(None));

    let count = move || {
        let summary = host.summary.get();
        let answered = summary.answered.map(|count| Text::from(count).named("answered", count))?;
        let words = match summary.task {
            Task::Play(_) => t!(msg::playing, answered, joined = summary.joined),
            _ => t!(msg::answered, answered, joined = summary.joined),
        };
        Some(words)
    };
    let count = Memo::new(move |_| count());
    let way_in = Memo::new(move |_| {
        let is_wanted = count.read().is_some() && !is_revealed.get() && !host.is_inviting.get();
        let is_open = !host.summary.read().is_closed && host.code().is_some();
        host.invitation().filter(|_| is_wanted && is_open)
    });
    let has_trouble = move || host.problem().is_some();
    // While the phones are cut off, the card's own words tell how to play at desks.
    let opening = Memo::new(move |_| {
        let is_playing = matches!(host.summary.read().task, Task::Play(_)) && !has_trouble();
        let script = script().filter(|_| is_playing)?;
        Some(Game::at(script.scene, script.name())?.opening(&script.link))
    });
    let brief = move || {
        let opening = opening.get()?;
        let brief = Game::of(opening.scene())?.turn(&opening)?.brief;
        Some(view! { <div class="card-words live-brief"><p>{brief}</p></div> })
    };
    view! {
        {brief}
        <div class="live-line" hidden=move || count.read().is_none() && !is_revealed.get() && !has_trouble()>
            <Alert problem=move || host.problem() />
            <p inner_html=move || count.get().unwrap_or_default().markup() />
            {move || way_in.get().filter(|_| !has_trouble()).map(|it| view! { <a data-role="join" target="_blank" href=it.link>{it.typed}</a> })}
            <Show when=move || is_revealed.get()><Button label=t!(msg::ask_again) press=ask_again /></Show>
        </div>
    }
    .into_any()
}
