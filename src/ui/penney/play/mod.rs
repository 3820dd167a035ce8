//! The figure and the fields of `penney/play`.

mod figure;
mod games;
mod inputs;
mod pool;
mod real_coin;

use suckerbet::math::penney::Session;

use super::dare;
use super::playback::Animation;
use super::toss::Landing;
use crate::lesson::penney::matches::score;
use crate::lesson::penney::play::dare::SEND_SCORE;
use crate::lesson::penney::play::real_coin::RealCoin;
use crate::lesson::penney::play::{Play, SECONDS_PER_TOSS, WORDS};
use crate::lesson::penney::voice::{Dare, Voice};
use crate::text::messages::penney::dare as dare_words;
use crate::text::messages::penney::play as msg;
use crate::ui::part::{fetched, loader};
use crate::ui::prelude::*;
use figure::Figure;

/// The story, and whichever coin is in play.
#[derive(Clone, Copy)]
struct Stage {
    live: Live<Play>,
    animation: Animation,
    real: Memo<Option<RealCoin>>,
    landing: Landing,
}

impl Stage {
    fn new() -> Self {
        let live = Live::<Play>::open();
        let animation = Animation::new(
            move || Some(live.story().filter(|play| play.real.is_none())?.games.table.clone()),
            move || live.at().map(|(play, step)| play.goal(step)).unwrap_or_default(),
            move || SECONDS_PER_TOSS[live.story().map_or(1, |play| play.speed as usize) - 1],
        );
        live.tell_by(move |play, step| Some(play.card_at(step, &animation.standing())));
        let real = live.select(Play::real_at);
        let own = animation.table();
        let table =
            Signal::derive(move || real.read().as_ref().map(RealCoin::table).or_else(|| own.get()));
        Self { live, animation, real, landing: Landing::new(table, animation.flight_seconds()) }
    }

    fn is_real(self) -> bool {
        self.real.read().is_some()
    }

    fn wins(self) -> [u64; 2] {
        self.real.read().as_ref().map_or_else(|| self.animation.standing().pair(), RealCoin::wins)
    }

    /// Who won each of our own coin's first games.
    fn winners(self, games: usize) -> Vec<usize> {
        let winners =
            |session: &Session| session.results().iter().take(games).map(|it| it.0).collect();
        self.animation.with_session(winners).unwrap_or_default()
    }
}

pub fn scene() -> AnyView {
    let stage = Stage::new();
    provide_context(stage);
    let table = move || {
        let (play, step) = stage.live.at()?;
        play.table(step, stage.winners(usize::MAX))
    };
    let is_sending = RwSignal::new(false);
    Visit::current().on(SEND_SCORE, move || is_sending.set(true));
    provide_context(dare::Score(Callback::new(move |()| {
        let standing = stage.animation.standing();
        (
            stage.live.story().map(|play| play.score_link(&standing)).unwrap_or_default(),
            score(&standing),
        )
    })));
    // The scene's own title and prose would warn a friend that the bet is not fair.
    let is_dare =
        Visit::current().read_once(|link| Voice::read(link, WORDS)).dare == Some(Dare::Received);
    let (title, prose) = if is_dare {
        (t!(dare_words::title), t!(dare_words::prose))
    } else {
        (t!(msg::title), t!(msg::prose))
    };
    view! {
        <Dialog title=t!(dare_words::send_score) open=is_sending>{fetched(loader!(score, dare::send_score, share))}</Dialog>
        <Scene story=stage.live class="play" title prose legend=t!(msg::legend) table
            inputs=|| fetched(loader!(sheet, inputs::sheet, extras)) busy=move || stage.animation.is_running()>
            <Figure stage />
        </Scene>
    }
    .into_any()
}
