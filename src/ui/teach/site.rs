//! Where the links that a teacher hands out lead. A copy on disk has no address that students can
//! open, so there the teacher gives the site's.

use suckerbet::input::Link;

use crate::export::embedding::self_sizing;
use crate::homework::site::read_site;
use crate::lesson::teach::SITE;
use crate::text::messages::teach as msg;
use crate::ui::frame::{absolute, frame_of, is_from_disk};
use crate::ui::prelude::*;

#[derive(Clone, Copy)]
pub struct Site {
    param: Param,
    /// A hosted copy ignores the key, so that no link can send a class elsewhere.
    typed: Memo<Option<String>>,
}

impl Site {
    pub fn new() -> Self {
        let param = Param::of(SITE);
        Self {
            param,
            typed: Memo::new(move |_| read_site(&param.text()).filter(|_| is_from_disk())),
        }
    }

    /// Whether its links open on other computers.
    pub fn is_online(self) -> bool {
        !is_from_disk() || self.typed.read().is_some()
    }

    /// The full address of a link, in the teacher's language.
    pub fn url(self, link: Link) -> String {
        let link = link.with("lang", Language::current().code());
        self.typed.get().map_or_else(|| absolute(&link), |site| format!("{site}{link}"))
    }

    /// The HTML that embeds a link in a course page.
    pub fn frame(self, link: Link, title: &Text) -> String {
        self_sizing(&frame_of(&self.url(link.with("mode", "embed")), title))
    }
}

/// Shows only in a copy that runs from disk.
#[component]
pub fn SiteField(site: Site) -> impl IntoView {
    let problem = move || {
        let is_wrong = !site.param.text().trim().is_empty() && !site.is_online();
        is_wrong.then(|| t!(msg::not_a_site))
    };
    is_from_disk().then(|| {
        view! {
            <div class="site">
                <p class="caution" hidden=move || site.is_online()>{t!(msg::from_disk)}</p>
                <Field label=t!(msg::site) param=site.param problem class="wide" />
            </div>
        }
    })
}
