//! The front page: each chapter with the reader's progress, the lab, and the search. It also answers a link that names no scene.

use suckerbet::input::Link;

use super::search::{Results, SearchField, typed};
use crate::lesson::lab::examples::Group;
use crate::lesson::own_lesson::LESSON;
use crate::lesson::record::Record;
use crate::lesson::search::topics::topic_of;
use crate::text::messages::{contents as msg, lab, shell};
use crate::ui::browser::matches_media;
use crate::ui::frame::{Heading, OfflineCopy};
use crate::ui::part::{Loader, loader};
use crate::ui::penney::coins::coins;
use crate::ui::prelude::*;
use crate::ui::scenes::{Chapter, Entry, Track};

pub const CONTENTS: Loader = loader!(contents, page, contents);

fn page() -> AnyView {
    let address = Address::of_page();
    // The list of scenes is the way out of a teacher's lesson.
    address.set(LESSON, None);
    let asked = address.link().read_untracked().scene().chars().take(60).collect::<String>();
    let problem = if untrack(|| address.is_too_long()) {
        Some(t!(shell::link_too_long, limit = Link::MAX_CHARACTERS))
    } else {
        (asked != "contents").then(|| t!(shell::unknown_link, asked))
    };
    let record = address.memory().read();
    let chapters = [
        (Chapter::Penney, t!(msg::penney), words_picture()),
        (Chapter::Monty, t!(msg::monty), doors_picture()),
        (Chapter::Bridge, t!(msg::bridge), cards_picture()),
    ];
    // The one dark button: where the reader last was, or else the first chapter not yet finished.
    let unfinished =
        Vec::from_iter(chapters.iter().map(|it| it.0).filter(|&it| minutes_left(it, &record) > 0));
    let mut visited = record.states().iter().filter_map(|state| Entry::find(state.link.scene()));
    let leading = visited.find(|it| unfinished.contains(&it.chapter)).map(|it| it.chapter);
    let leading = leading.or(unfinished.first().copied());
    // On a phone every list is folded, so that the next chapter is in sight.
    let is_wide = matches_media("(width >= 48rem)");
    let sections = chapters.map(|(chapter, teaser, picture)| {
        view! {
            <section class="chapter">
                <div class="chapter-picture" aria-hidden="true">{picture}</div>
                <h2>{chapter.name()}</h2>
                <p class="prose">{teaser}</p>
                {way_in(chapter, &record, leading == Some(chapter))}
                {is_wide.then(|| scene_list(chapter, Track::Main, &record))}
                {(!is_wide).then(|| more(chapter, Track::Main, &record))}
                {Vec::from([Track::Derive, Track::Further].map(|track| more(chapter, track, &record)))}
            </section>
        }
    });
    let is_searching = move || !typed(address).trim().is_empty();
    view! {
        <main class="contents">
            <div class="masthead">
                <span class="mascot" aria-hidden="true" inner_html=include_str!("../penney/art/fox.svg") />
                <div>
                    <Heading title=t!(shell::brand) />
                    <p class="prose">{t!(msg::motto)}</p>
                </div>
                <div class="row">
                    <SearchField />
                    <SceneLink to=Link::to("lab") label=Chapter::Lab.name() class="button" />
                    <SceneLink to=Link::to("practice") label=Chapter::Practice.name() class="button" />
                    <SceneLink to=Link::to("teach") label=Chapter::Teach.name() class="button" />
                </div>
            </div>
            <Alert problem />
            <Results />
            <div class="chapter-list" hidden=is_searching>{Vec::from(sections)}</div>
            <div hidden=is_searching>{lab_section(address)}</div>
            <OfflineCopy />
        </main>
    }
    .into_any()
}

fn minutes_left(chapter: Chapter, record: &Record) -> usize {
    let left = chapter.track(Track::Main).filter(|entry| !record.has_finished(entry.path));
    left.map(|entry| entry.minutes).sum()
}

fn scene_list(chapter: Chapter, track: Track, record: &Record) -> AnyView {
    let item = |entry: &Entry| {
        let is_finished = record.has_finished(entry.path);
        view! {
            <li class:finished=is_finished>
                <div>
                    <SceneLink to=Link::to(entry.path) label=(entry.title)() class="" />
                    <small>{topic_of(entry.path)}</small>
                </div>
                {is_finished.then(|| view! { <span class="unseen">{t!(msg::finished)}</span> })}
            </li>
        }
    };
    view! { <ul>{chapter.track(track).map(item).collect_view()}</ul> }.into_any()
}

fn more(chapter: Chapter, track: Track, record: &Record) -> Option<AnyView> {
    chapter.track(track).next()?;
    let place =
        chapter.place_in(record).filter(|place| record.states_of(place.path).next().is_some());
    let is_there = place.is_some_and(|place| place.track == track);
    let list = scene_list(chapter, track, record);
    Some(
        view! { <details open=is_there><summary>{track.name()}</summary>{list}</details> }
            .into_any(),
    )
}

fn way_in(chapter: Chapter, record: &Record, is_leading: bool) -> Option<AnyView> {
    let first = chapter.scenes().next()?;
    let place = chapter.place_in(record)?;
    let minutes = minutes_left(chapter, record);
    let (to, label) = match record.states_of(place.path).next() {
        None => (Link::to(first.path), t!(msg::start, minutes)),
        Some(_) if minutes == 0 => (Link::to(first.path).with("step", 0), t!(msg::again)),
        Some(_) => (Link::to(place.path), t!(msg::go_on, minutes)),
    };
    let class = if is_leading { "button primary" } else { "button" };
    let explore = Link::to(first.path).with("explore", "on");
    let address = Address::of_page();
    let start_afresh = move |_| {
        let is_in_chapter = |left: &Link| chapter.scenes().any(|entry| entry.path == left.scene());
        if minutes == 0 {
            address.memory().change(|record| record.start_afresh(is_in_chapter));
        }
    };
    let links = view! {
        <div class="way-in">
            <SceneLink to label class on:click=start_afresh />
            <SceneLink to=explore label=t!(shell::just_show) class="text-button" />
        </div>
    };
    Some(links.into_any())
}

fn lab_section(address: Address) -> AnyView {
    let example = |group: Group| {
        let example = group.examples().next()?;
        let href = move || address.href(example.link(Language::current()));
        Some(
            view! { <li><div><a href=href>{(example.title)()}</a><small>{group.name()}</small></div></li> },
        )
    };
    let die = |pips: &'static str| {
        view! { <svg class="little-die" viewBox="0 0 40 40"><path d=pips /></svg> }
    };
    view! {
        <section class="chapter lab-entry">
            <div class="chapter-picture" aria-hidden="true">
                {die("M11 11h0M20 20h0M29 29h0")}
                {die("M12 10h0M12 20h0M12 30h0M28 10h0M28 20h0M28 30h0")}
            </div>
            <div>
                <h2>{t!(lab::title)}</h2>
                <p class="prose">{t!(msg::lab)}</p>
                <SceneLink to=Link::to("lab") label=t!(msg::open_lab) class="button" />
            </div>
            <ul>{Vec::from(Group::ALL.map(example))}</ul>
        </section>
    }
    .into_any()
}

fn words_picture() -> AnyView {
    use suckerbet::math::penney::{HEADS, TAILS};
    view! {
        <div class="two-words">
            <span class="first">{coins(&[HEADS, TAILS, HEADS])}</span>
            <span class="second">{coins(&[HEADS, HEADS, TAILS])}</span>
        </div>
    }
    .into_any()
}

fn doors_picture() -> AnyView {
    view! {
        <span class="little-door picked">"1"</span>
        <span class="little-door">"2"</span>
        <span class="little-door opened" inner_html=include_str!("../monty/art/goat.svg") />
    }
    .into_any()
}

fn cards_picture() -> AnyView {
    let face_down = || view! { <span class="little-card face-down">"?"</span> };
    let heart = |rank: Text| view! { <span class="little-card">{rank} <span>"♥"</span></span> };
    view! { {face_down()} {heart(t!(msg::ace))} {heart(t!(msg::queen))} {face_down()} }.into_any()
}
