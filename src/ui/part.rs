//! Parts of the download that are fetched when they are first shown.

use futures::future::LocalBoxFuture;
use leptos::prelude::*;
use leptos::task::spawn_local;
pub use wasm_split_helpers::SplitLoaderError;

use super::reactive::remount;
use super::widgets::{Alert, Button};
use crate::text::messages::{common, shell as msg};
use crate::text::t;

pub type View = fn() -> AnyView;

/// Fetches a view's part, unless it is here already.
pub type Loader = fn() -> LocalBoxFuture<'static, Result<View, SplitLoaderError>>;

/// The [`Loader`] of a view in the named part, or without one in the first module. A release build
/// is cut at these functions by scripts/site/split.mjs. A debug build stays whole.
macro_rules! loader {
    ($name:ident, $view:path) => {
        || Box::pin(async { Ok($view as $crate::ui::part::View) })
    };
    ($name:ident, $view:path, $part:ident) => {
        || {
            use $crate::ui::part::{SplitLoaderError, View};
            #[cfg(not(debug_assertions))]
            #[wasm_split_helpers::wasm_split($part, fallible)]
            fn $name() -> Result<View, SplitLoaderError> {
                Ok($view)
            }
            #[cfg(debug_assertions)]
            async fn $name() -> Result<View, SplitLoaderError> {
                Ok($view)
            }
            Box::pin($name())
        }
    };
}
pub(crate) use loader;

/// A piece of a screen that few visits need, such as a dialog's contents. It takes its inputs from
/// the context.
pub fn fetched(load: Loader) -> AnyView {
    let download = Download::start(load);
    download.show(move |message| {
        let is_busy = move || (!download.has_failed()).to_string();
        view! { <div class="arriving" aria-busy=is_busy>{message}</div> }.into_any()
    })
}

#[derive(Clone, Copy)]
enum State {
    Pending,
    Failed,
    Done(View),
}

/// A part on its way.
#[derive(Clone, Copy)]
pub struct Download {
    load: Loader,
    state: RwSignal<State>,
}

impl Download {
    pub fn start(load: Loader) -> Self {
        let download = Self { load, state: RwSignal::new(State::Failed) };
        download.retry();
        download
    }

    /// Does nothing unless it has failed.
    pub fn retry(self) {
        if untrack(|| self.has_failed()) {
            self.state.set(State::Pending);
            spawn_local(async move {
                _ = self.state.try_set((self.load)().await.map_or(State::Failed, State::Done))
            });
        }
    }

    pub fn has_failed(self) -> bool {
        matches!(self.state.get(), State::Failed)
    }

    /// The view once it is here. Until then, what `around` makes of the message about it.
    pub fn show(self, around: impl Fn(AnyView) -> AnyView + Send + 'static) -> AnyView {
        let show = move |state| match state {
            State::Done(view) => view(),
            State::Pending => around(view! { <p role="status">{t!(msg::loading)}</p> }.into_any()),
            State::Failed => around(
                view! {
                    <Alert problem=Some(t!(msg::not_loaded)) />
                    <Button label=t!(common::retry) press=move || self.retry() />
                }
                .into_any(),
            ),
        };
        remount(move || self.state.get(), show)
    }
}
