//! The panel beside a lesson, a plan or one's own: it starts the lesson, and gives its one link.

use suckerbet::input::Link;

use super::site::{Site, SiteField};
use crate::lesson::record::Record;
use crate::text::messages::{share, teach as msg};
use crate::ui::frame::QrCode;
use crate::ui::prelude::*;

#[derive(Clone, Copy, PartialEq)]
enum Audience {
    Projector,
    Students,
    CoursePage,
}

const AUDIENCES: [Audience; 3] = [Audience::Projector, Audience::Students, Audience::CoursePage];

/// A link as the projector shows it. Inside a course page it stays a guest, since presenting would
/// take the focus and so scroll its host.
pub fn presented(address: Address, link: Link) -> Link {
    let is_embedded = untrack(|| address.mode()) == Mode::Embed;
    link.with("mode", if is_embedded { "embed" } else { "present" })
}

/// Nothing is left of the last class: neither its place in any scene, nor its guesses.
fn start(address: Address, link: Link) {
    let link = presented(address, link);
    Memory::of(Mode::of(&link)).change(Record::forget_guesses);
    address.go_afresh(link, |_| true);
}

#[component]
pub fn Handout(
    /// The lesson's first scene.
    #[prop(into)]
    link: Signal<Link>,
    #[prop(into)] title: Signal<Text>,
    site: Site,
    /// More buttons.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let address = Address::of_page();
    let chosen = RwSignal::new(0);
    let audience = Memo::new(move |_| AUDIENCES[chosen.get()]);
    let options = vec![t!(msg::for_projector), t!(msg::for_class), t!(msg::for_course)];
    let url = Signal::derive(move || match audience.get() {
        Audience::Projector => site.url(link.get().with("mode", "present")),
        Audience::Students | Audience::CoursePage => site.url(link.get()),
    });
    let frame = move || site.frame(link.get(), &title.read());
    let copyable = move || view! { <CopyButton label=t!(msg::lesson_link) text=url rows=1 /> };
    view! {
        <Button primary=true label=t!(msg::start) press=move || start(address, link.get_untracked()) />
        <div class="row">
            <Button label=t!(msg::print_notes) press=|| _ = window().print() />
            {children.map(|children| children())}
        </div>
        <Segments label=t!(msg::link_for) options chosen=move || Some(chosen.get())
            choose=move |index: usize| chosen.set(index) />
        <SiteField site />
        <Show when=move || audience.get() == Audience::CoursePage fallback=copyable>
            <CopyButton label=t!(share::snippet) text=frame rows=1 />
        </Show>
        <Show when=move || audience.get() == Audience::Students && site.is_online()><QrCode url /></Show>
    }
}
