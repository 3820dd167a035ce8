//! How every chapter ends: the reader's guesses beside the answers, what to remember, and the ways on.

use suckerbet::input::Link;
use suckerbet::math::practice::Edition;

use super::frame::Route;
use super::prelude::*;
use super::scenes::{Chapter, Entry, Track};
use crate::lesson::record::Guess;
use crate::text::messages::ending as msg;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Step {
    Guesses,
    Lessons,
    Onward,
}

pub fn ending(chapter: Chapter, lessons: [Text; 3], prose: Text) -> AnyView {
    let guesses = guesses_in(chapter);
    let answered = guesses.iter().filter(|it| !it.guess.is_empty()).count();
    let right = guesses.iter().filter(|it| it.is_right).count();
    let first = usize::from(guesses.is_empty());
    let script =
        Script::new(move || [Step::Guesses, Step::Lessons, Step::Onward][first..].to_vec());
    let story = script.told_by(move |step| {
        Some(match step {
            Step::Guesses => say(match answered {
                0 => t!(msg::none_answered),
                _ if right == answered => t!(msg::all_right),
                _ => t!(msg::some_right, right, answered),
            })
            .onward(t!(msg::to_lessons)),
            Step::Lessons => say(t!(msg::lessons)).onward(t!(msg::to_ways)),
            Step::Onward => say(t!(msg::ways)),
        })
    });
    let figure = move || match script.step() {
        Step::Guesses => guess_table(&guesses),
        Step::Lessons => {
            let items = lessons.clone().map(|lesson| view! { <li>{lesson}</li> });
            view! { <ol class="lessons">{Vec::from(items)}</ol> }.into_any()
        }
        Step::Onward => ways_on(chapter),
    };
    view! { <Scene story class="ending" prose>{figure}</Scene> }.into_any()
}

/// In the order of the scenes.
fn guesses_in(chapter: Chapter) -> Vec<Guess> {
    let record = Address::of_page().memory().read();
    let of_scene =
        |entry: &'static Entry| record.guesses().iter().filter(|it| it.scene == entry.path);
    chapter.scenes().flat_map(of_scene).cloned().collect()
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
