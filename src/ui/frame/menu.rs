//! The menu, which on a phone holds everything that is not the lesson itself.

use leptos::prelude::*;
use suckerbet::input::Link;

use super::narrator::Narrator;
use super::own_lesson::AddToLesson;
use super::present::start_presenting;
use crate::lesson::act::Act;
use crate::text::messages::shell as msg;
use crate::text::{Language, Text, t};
use crate::ui::browser::matches_media;
use crate::ui::part::{Loader, fetched, loader};
use crate::ui::reactive::changing;
use crate::ui::state::{Address, Memory, Visit};
use crate::ui::widgets::{Dialog, Icon};

/// What the header and the menu can do with the scene on screen.
#[derive(Clone, Copy)]
pub struct SceneTools {
    narrator: Narrator,
    visit: Visit,
    pub about: RwSignal<bool>,
    pub sharing: RwSignal<bool>,
}

impl SceneTools {
    pub fn new(narrator: Narrator) -> Self {
        let visit = Visit::current();
        Self { narrator, visit, about: RwSignal::new(false), sharing: RwSignal::new(false) }
    }

    /// "Just show me", or at the end "Start again".
    pub fn shortcut(self) -> AnyView {
        let steps = self.narrator.steps();
        let label =
            move || if steps.is_at_end() { t!(msg::start_again) } else { t!(msg::just_show) };
        let press = move |_| match untrack(|| steps.is_at_end()) {
            true => self.visit.run(Act::new().start_again()),
            false => self.visit.run(Act::new().show_end()),
        };
        let is_needless = move || steps.count() == 1;
        view! { <button type="button" class="text-button" hidden=is_needless on:click=press>{changing(label)}</button> }
            .into_any()
    }
}

/// The scene's longer prose, and its legend.
#[component]
pub fn About(prose: Signal<Text>, legend: Signal<Text>) -> impl IntoView {
    let prose = Memo::new(move |_| Text::paragraphs([prose.get()]));
    view! {
        <div class="about">
            <div class="prose" inner_html=move || prose.read().markup() />
            <p class="legend" inner_html=move || legend.read().markup() />
        </div>
    }
}

pub fn switch_theme(address: Address) {
    let by_system = || matches_media("(prefers-color-scheme: dark)");
    let is_dark = address.preference("theme").map_or_else(by_system, |theme| theme == "dark");
    address.prefer("theme", if is_dark { "light" } else { "dark" });
}

/// A button for each language but the present one.
pub fn language_buttons(address: Address, class: &'static str) -> AnyView {
    let button = move |language: Language| {
        let press = move |_| address.prefer("lang", language.code());
        view! { <button type="button" class=class lang=language.code() on:click=press>{language.rules().name}</button> }
            .into_any()
    };
    changing(move || {
        let others = Language::all().into_iter().filter(|&it| it != Language::current());
        others.map(button).collect_view()
    })
}

#[derive(Clone, Copy)]
struct MenuInputs {
    open: RwSignal<bool>,
    tools: Option<SceneTools>,
}

/// The part that holds the menu's items, and the other pieces that a first screen can do without.
pub const EXTRAS: Loader = loader!(menu, items, extras);

#[component]
pub fn Menu(open: RwSignal<bool>, tools: Option<SceneTools>) -> impl IntoView {
    provide_context(MenuInputs { open, tools });
    view! { <Dialog title=t!(msg::brand) open class="menu">{fetched(EXTRAS)}</Dialog> }
}

fn items() -> AnyView {
    let MenuInputs { open, tools } = expect_context();
    let address = Address::of_page();
    let item = move |icon: Icon, label: Text, act: Box<dyn Fn() + Send + Sync>| {
        let press = move |_| {
            open.set(false);
            act();
        };
        view! { <button type="button" class="menu-item" on:click=press>{icon} {label}</button> }
            .into_any()
    };
    let for_scene = move |SceneTools { narrator, visit, about, sharing }: SceneTools| {
        let route = narrator.route;
        let mut items =
            vec![item(Icon::Help, t!(msg::about_scene), Box::new(move || about.set(true)))];
        if narrator.steps().count() > 1 {
            items.push(item(
                Icon::Skip,
                t!(msg::just_show),
                Box::new(move || visit.run(Act::new().show_end())),
            ));
            items.push(item(
                Icon::Undo,
                t!(msg::start_again),
                Box::new(move || visit.run(Act::new().start_again())),
            ));
        }
        items.extend(visit.other_state().map(|link| {
            item(Icon::Back, t!(msg::earlier_work), Box::new(move || address.go(link.clone())))
        }));
        items.extend(route.next().map(|next| {
            let label = t!(msg::next_scene, title = route.name_of(next));
            item(Icon::Next, label, Box::new(move || route.go_on_to(next)))
        }));
        items.push(item(Icon::Share, t!(msg::share), Box::new(move || sharing.set(true))));
        items.push(item(
            Icon::Present,
            t!(msg::present),
            Box::new(move || start_presenting(address)),
        ));
        items.push(view! { <AddToLesson entry=route.entry() visit /> }.into_any());
        items
    };
    view! {
        <div class="dialog-body">
            {item(Icon::Contents, t!(msg::contents), Box::new(move || address.go(Link::to("contents"))))}
            {tools.map(for_scene)}
            {item(Icon::Theme, t!(msg::theme), Box::new(move || switch_theme(address)))}
            {language_buttons(address, "menu-item language")}
            <Forget />
        </div>
    }
    .into_any()
}

/// For a shared computer. It asks first, since nothing can undo it.
#[component]
fn Forget() -> impl IntoView {
    let address = Address::of_page();
    let is_asking = RwSignal::new(false);
    let forget = move |_| {
        Memory::forget_all();
        address.go(Link::to("contents"));
    };
    view! {
        <button type="button" class="menu-item" aria-expanded=move || is_asking.get().to_string()
            on:click=move |_| is_asking.update(|asking| *asking = !*asking)>
            {Icon::Close} {t!(msg::forget)}
        </button>
        <div class="forget" hidden=move || !is_asking.get()>
            <p>{t!(msg::forget_warning)}</p>
            <button type="button" class="button" on:click=forget>{t!(msg::forget_now)}</button>
        </div>
    }
}
