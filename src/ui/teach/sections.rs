//! A document that is read one section at a time on screen, and whole on paper.

use suckerbet::input::Link;

use crate::ui::prelude::*;
use crate::ui::widgets::boxes::{group, words};

#[derive(Clone, PartialEq)]
pub struct Section {
    /// Its minutes, or its number.
    pub tag: Text,
    pub title: Text,
    pub body: Text,
    /// The scene that it speaks of, and the words on the link to it.
    pub link: Option<(Link, Text)>,
}

pub fn draw(sections: &[Section], script: Script) -> Option<AnyView> {
    let step = script.step();
    let entry = |(index, section): (usize, &Section)| {
        let label = Text::join([section.tag.classed("tag"), section.title.classed("title")], " ");
        view! {
            <button type="button" aria-current=(index == step).to_string()
                on:click=move |_| script.go_to(index) inner_html=label.markup() />
        }
        .into_any()
    };
    let page = |(index, section): (usize, &Section)| {
        let Section { tag, title, body, link } = section.clone();
        view! {
            <section class:current={index == step}>
                <h2>{tag.classed("tag")} " " {title}</h2>
                {words("section-body", Text::paragraphs([body]))}
                {link.map(|(to, label)| view! { <SceneLink to label /> })}
            </section>
        }
        .into_any()
    };
    let entries = group("section-list", sections.iter().enumerate().map(entry).collect());
    let pages = group("section-pages", sections.iter().enumerate().map(page).collect());
    (!sections.is_empty()).then(|| group("sections", vec![entries, pages]))
}
