//! The figures of every chapter's ending.

use suckerbet::input::Link;
use suckerbet::math::practice::Edition;

use super::frame::Route;
use super::part::{Loader, fetched, loader};
use super::prelude::*;
use super::scenes::{Chapter, Entry, Track};
use crate::lesson::ending::{Ending, Step};
use crate::lesson::record::Guess;
use crate::text::messages::ending as msg;

const SEND_DARE: Loader = loader!(dare, super::penney::dare::send_dare, share);

pub fn ending<const CHAPTER: usize>(lessons: [Text; 3], prose: Text) -> AnyView {
    let live = Live::<Ending<CHAPTER>>::open();
    let chapter = expect_context::<&'static Entry>().chapter;
    let figure = move || {
        Some(match live.step()? {
            Step::Guesses => {
                let mut guesses = live.story()?.guesses.clone();
                guesses.sort_by_key(|guess| chapter.scenes().position(|it| it.path == guess.scene));
                guess_table(&guesses)
            }
            Step::Lessons => {
                let items = lessons.clone().map(|lesson| view! { <li>{lesson}</li> });
                view! { <ol class="lessons">{Vec::from(items)}</ol> }.into_any()
            }
            Step::Onward => ways_on(chapter),
            Step::Dare => fetched(SEND_DARE),
        })
    };
    view! { <Scene story=live class="ending" prose>{figure}</Scene> }.into_any()
}

fn guess_table(guesses: &[Guess]) -> AnyView {
    let row = |Guess { is_right, question, guess, truth, .. }: Guess| {
        let guess = match (is_right, guess.is_empty()) {
            (_, true) => t!(msg::skipped).toned(Tone::Muted),
            (true, _) => Text::join(["✓".into(), guess], "\u{a0}").toned(Tone::Match),
            (false, _) => Text::join(["✗".into(), guess], "\u{a0}").toned(Tone::Cycle),
        };
        view! { <tr><th scope="row">{question}</th><td>{guess}</td><td>{truth}</td></tr> }
    };
    view! {
        <table class="data-table guesses">
            <thead>
                <tr>
                    <th scope="col">{t!(msg::question)}</th>
                    <th scope="col">{t!(msg::you_said)}</th>
                    <th scope="col">{t!(msg::answer)}</th>
                </tr>
            </thead>
            <tbody>{guesses.iter().cloned().map(row).collect_view()}</tbody>
        </table>
    }
    .into_any()
}

fn ways_on(chapter: Chapter) -> AnyView {
    let route: Route = expect_context();
    let here: &'static Entry = expect_context();
    let way = |title: Text, hint: Text, press: Box<dyn Fn() + Send + Sync>| {
        view! {
            <button type="button" class="way" on:click=move |_| press()>
                <strong>{title}</strong>
                <span class="hint">{hint}</span>
            </button>
        }
    };
    let track = |track: Track| {
        let first = chapter.track(track).next()?;
        let titles = Text::dotted(chapter.track(track).take(2).map(|it| (it.title)()));
        Some(way(track.name(), titles, Box::new(move || route.go_on_to(first))))
    };
    let address = Address::of_page();
    let exercises = move || {
        let set = Link::to("practice").with("edition", Edition::LATEST);
        address.go(set.with("kinds", here.chapter_path()));
    };
    view! {
        <div class="ways">
            {way(t!(msg::exercises), t!(msg::exercises_hint), Box::new(exercises))}
            {track(Track::Derive)}
            {track(Track::Further)}
        </div>
    }
    .into_any()
}
