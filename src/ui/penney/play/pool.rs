//! The class's games with real coins.

use super::Stage;
use crate::lesson::penney::play::DESKS;
use crate::ui::prelude::*;

fn labels(stage: Stage) -> Signal<[Text; 2]> {
    Signal::derive(move || stage.live.story().map(|play| play.labels()).unwrap_or_default())
}

/// The desks' dots. The games of the real coin on screen count as one more desk.
pub fn dots() -> AnyView {
    let stage: Stage = expect_context();
    let pool = Memo::new(move |_| {
        let mut pool = stage.live.story().map(|play| play.desks.clone()).unwrap_or_default();
        if stage.is_real() {
            _ = pool.add(stage.wins());
        }
        pool
    });
    let exact =
        stage.live.select(|play, step| play.shows_odds(step).then(|| play.chances()[0].clone()));
    view! { <PoolFigure pool labels=labels(stage) exact /> }.into_any()
}

pub fn dots_and_entry() -> AnyView {
    view! { {dots()} <PoolEntry desks=Desks::new(Param::of(DESKS)) labels=labels(expect_context()) /> }.into_any()
}
