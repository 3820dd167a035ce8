//! A timed lesson for each chapter, over the scenes that the list of scenes marks for it.

use suckerbet::input::Link;

use super::sections::Section;
use crate::lesson::messages::{plans as msg, teach};
use crate::ui::prelude::*;
use crate::ui::scenes::{Chapter, Entry, Track};
use crate::ui::shell::absolute;

const LESSON_MINUTES: usize = 45;

struct Plan {
    aims: Text,
    /// The minutes and the notes for each scene, in order.
    scenes: Vec<(usize, Text)>,
    /// For the minutes that are left.
    closing: Text,
    /// The kinds of exercise that the lesson prepares for.
    kinds: &'static str,
}

fn plan(chapter: Chapter) -> Plan {
    match chapter {
        Chapter::Monty => Plan {
            aims: t!(msg::monty_aims),
            scenes: vec![
                (12, t!(msg::monty_play)),
                (15, t!(msg::monty_bayes)),
                (12, t!(msg::monty_unknown)),
            ],
            closing: t!(msg::monty_closing),
            kinds: "monty",
        },
        Chapter::Bridge => Plan {
            aims: t!(msg::bridge_aims),
            scenes: vec![
                (11, t!(msg::bridge_deal)),
                (10, t!(msg::bridge_layouts)),
                (10, t!(msg::bridge_lines)),
                (9, t!(msg::bridge_choice)),
            ],
            closing: t!(msg::bridge_closing),
            kinds: "bridge",
        },
        _ => Plan {
            aims: t!(msg::penney_aims),
            scenes: vec![
                (8, t!(msg::penney_play)),
                (9, t!(msg::penney_series)),
                (7, t!(msg::penney_graph)),
                (8, t!(msg::penney_shifts)),
                (8, t!(msg::penney_conway)),
            ],
            closing: t!(msg::penney_closing),
            kinds: "correlation,odds,beat,unbeatable,table",
        },
    }
}

fn route(chapter: Chapter) -> impl Iterator<Item = &'static Entry> {
    chapter.scenes().filter(|entry| entry.track == Track::Plan)
}

/// The one link that runs the lesson.
pub fn link(chapter: Chapter) -> Link {
    let first = route(chapter).next().expect("a chapter with a plan has scenes");
    Link::to(first.path).with("plan", first.chapter_path()).with("mode", "present")
}

pub fn url(chapter: Chapter) -> String {
    absolute(&link(chapter).with("lang", Language::current().code()))
}

pub fn sections(chapter: Chapter) -> Vec<Section> {
    let Plan { aims, scenes, closing, kinds } = plan(chapter);
    let span = |from: usize, to: usize| Text::from(format!("{from}–{to}"));
    let tag = t!(teach::minutes, minutes = LESSON_MINUTES);
    let mut sections = vec![Section { tag, title: chapter.name(), body: aims, link: None }];
    let mut clock = 0;
    for (entry, (minutes, body)) in route(chapter).zip(scenes) {
        let link = Some((Link::to(entry.path), t!(teach::open_scene)));
        sections.push(Section {
            tag: span(clock, clock + minutes),
            title: (entry.short)(),
            body,
            link,
        });
        clock += minutes;
    }
    let homework = Link::to("teach").with("show", "homework").with("kinds", kinds).with("count", 6);
    sections.push(Section {
        tag: span(clock, LESSON_MINUTES),
        title: t!(teach::closing),
        body: closing,
        link: Some((homework, t!(teach::set_homework))),
    });
    sections
}
