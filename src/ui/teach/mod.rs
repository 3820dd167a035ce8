//! `teach`: lesson plans, homework, worksheets and credits.

mod credits;
mod gift;
mod homework;
mod plans;
mod sections;
mod sheets;

use crate::lesson::messages::{common, teach as msg};
use crate::ui::practice::setup::{Setup, SetupFields};
use crate::ui::prelude::*;
use crate::ui::scenes::Chapter;
use homework::{Class, HomeworkButtons, HomeworkLinks};
use sheets::Sheets;

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Plans,
    Homework,
    Sheets,
    Credits,
}

const TABS: &[(&str, Tab)] = &[
    ("plans", Tab::Plans),
    ("homework", Tab::Homework),
    ("sheets", Tab::Sheets),
    ("credits", Tab::Credits),
];

const CHAPTERS: &[(&str, Chapter)] =
    &[("penney", Chapter::Penney), ("monty", Chapter::Monty), ("bridge", Chapter::Bridge)];

const MAX_VARIANTS: u64 = 30;

impl Tab {
    fn name(self) -> Text {
        match self {
            Self::Plans => t!(msg::plans),
            Self::Homework => t!(msg::homework),
            Self::Sheets => t!(msg::sheets),
            Self::Credits => t!(msg::credits),
        }
    }

    fn question(self) -> Text {
        match self {
            Self::Plans => t!(msg::question_plans),
            Self::Homework | Self::Sheets => t!(msg::question_set),
            Self::Credits => t!(msg::question_credits),
        }
    }

    fn legend(self) -> Text {
        match self {
            Self::Plans => t!(msg::legend_plans),
            Self::Homework => t!(msg::legend_homework),
            Self::Sheets => t!(msg::legend_sheets),
            Self::Credits => t!(msg::legend_credits),
        }
    }
}

pub fn scene() -> AnyView {
    let (show, chapter_param) = (Param::new("show", "plans"), Param::new("chapter", "penney"));
    let tab = show.or_else(show.one_of(TABS), Tab::Plans);
    let chapter = chapter_param.or_else(chapter_param.one_of(CHAPTERS), Chapter::Penney);
    let variants = Param::new("variants", "4");
    let class = Class { setup: Setup::new(), variants: variants.count(1..=MAX_VARIANTS) };
    let sections = Memo::new(move |_| match tab.get() {
        Tab::Plans => plans::sections(chapter.get()),
        Tab::Credits => credits::sections(),
        Tab::Homework | Tab::Sheets => Vec::new(),
    });
    let script = Script::new(move || sections.read().len().saturating_sub(1));

    let tabs = TABS.iter().map(|&(value, tab)| (value, tab.name())).collect();
    let chapters = || CHAPTERS.iter().map(|&(value, chapter)| (value, chapter.name())).collect();
    let is = move |wanted: Tab| move || tab.get() == wanted;
    let has_set = move || sections.read().is_empty();
    let restart = move || script.restart();
    let start = move || {
        let to = plans::link(chapter.get());
        view! { <SceneLink to label=t!(msg::start) class="button primary" /> }
    };
    view! {
        <Scene script lesson=t!(msg::lesson) question=move || tab.get().question() legend=move || tab.get().legend()>
            <Inputs>
                <Choice label=t!(msg::show) param=show options=tabs hide_label=true changed=restart />
                <Show when=is(Tab::Plans)>
                    <Choice label=t!(msg::chapter) param=chapter_param options=chapters() hide_label=true changed=restart />
                </Show>
            </Inputs>
            <Stage class="teach">
                {move || sections::draw(&sections.read(), script)}
                <Show when=has_set>
                    <SetupFields setup=class.setup>
                        <CountField label=t!(msg::variants) param=variants reading=class.variants />
                    </SetupFields>
                </Show>
                <Show when=is(Tab::Plans)>
                    <CopyButton label=t!(msg::plan_link) text=move || plans::url(chapter.get()) rows=1 />
                </Show>
                <Show when=is(Tab::Homework)><HomeworkLinks class /></Show>
                <Show when=is(Tab::Sheets)><Sheets class /></Show>
            </Stage>
            <Controls>
                <Show when=is(Tab::Plans)>{start}</Show>
                <Show when=is(Tab::Homework) fallback=move || print_button(tab, class)><HomeworkButtons class /></Show>
                <Show when=move || !has_set()>
                    <span class="spacer" />
                    <Button label=t!(common::next) press=move || script.forward() disabled=move || script.is_done() />
                </Show>
            </Controls>
        </Scene>
    }
    .into_any()
}

fn print_button(tab: Memo<Tab>, class: Class) -> AnyView {
    let button = move || {
        let is_main = tab.get() == Tab::Sheets;
        let disabled = move || is_main && class.get().is_none();
        view! { <Button label=t!(msg::print) press=|| _ = window().print() primary=is_main disabled /> }
    };
    button.into_any()
}
