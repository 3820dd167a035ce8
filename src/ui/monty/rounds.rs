//! The notice that no more moves fit in the link.

use suckerbet::math::monty::MontyError;

use crate::lesson::monty::rounds::LOG_IS_FULL;
use crate::ui::prelude::*;

/// It stays until the link changes.
#[component]
pub fn FullLogAlert() -> impl IntoView {
    let visit = Visit::current();
    let refused_at = RwSignal::new(None);
    visit.on(LOG_IS_FULL, move || refused_at.set(Some(visit.link().get_untracked())));
    let is_refused = move || refused_at.get() == Some(visit.link().get());
    view! { <Alert problem=move || is_refused().then(|| Text::from(MontyError::TooManyMoves)) /> }
}
