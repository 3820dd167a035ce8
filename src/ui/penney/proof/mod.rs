//! The figure and the fields of `penney/proof`.

mod floor;
mod gambler;
mod ladder;
mod seesaw;
mod working;

use suckerbet::math::penney::Session;

use super::playback::{Animation, SECONDS_PER_TOSS};
use super::players::FoxToggle;
use super::words::{BiasField, PairFields, SwapButton};
use crate::lesson::penney::proof::{Proof, Shown, Step, WORDS};
use crate::lesson::penney::voice::Voice;
use crate::lesson::penney::words::clash;
use crate::text::messages::penney::proof as msg;
use crate::ui::prelude::*;
use seesaw::Seesaw;

pub fn scene() -> AnyView {
    let live = Live::<Proof>::open();
    let animation = Animation::new(
        move || live.at().and_then(|(proof, step)| proof.table(step)),
        move || live.at().map(|(proof, step)| proof.goal(step)).unwrap_or_default(),
        // On the seesaw only a game's end is seen.
        move || if live.step() == Some(Step::Games) { 0.02 } else { SECONDS_PER_TOSS },
    );
    let shown = Memo::new(move |_| {
        let standing = animation.standing();
        animation
            .with_session(|session: &Session| Shown::new(standing, session.game()))
            .unwrap_or_default()
    });
    live.tell_by(move |proof, step| Some(proof.card_at(step, &shown.read())));

    let has_seesaw = Memo::new(move |_| {
        matches!(live.step(), Some(Step::Seesaw | Step::Divide | Step::Games | Step::Formula))
    });
    let picture = move || {
        let (proof, step) = live.at()?;
        Some(match step {
            Step::Ride | Step::Stake | Step::Short | Step::Worth => ladder::draw(&proof, step),
            Step::Team | Step::Alone | Step::Repaid => floor::running(&proof, step, &shown.read()),
            Step::Find | Step::Found | Step::Rivals => floor::search(&proof, step, live),
            Step::Waits => floor::waits(&proof),
            _ => floor::endings(&proof, step),
        })
    };
    let inputs = || {
        view! {
            <PairFields words=WORDS labels=["A".into(), "B".into()] problem=reading(|link| clash(link, WORDS)) />
            <BiasField />
            <SwapButton words=WORDS />
            <FoxToggle voice=reading(Voice::alone) />
        }
    };
    view! {
        <Scene story=live class="proof" prose=t!(msg::prose) legend=t!(msg::legend) inputs busy=move || animation.is_running()
            table=move || live.story().map(|proof| proof.export())>
            {picture}
            <Show when=move || has_seesaw.get()><Seesaw live wins=move || shown.read().standing.pair() /></Show>
            {move || live.at().and_then(|(proof, step)| working::at(&proof, step))}
        </Scene>
    }
    .into_any()
}
