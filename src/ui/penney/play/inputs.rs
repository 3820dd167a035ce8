//! The sheet: the words, the coin and the speed.

use super::real_coin::RealCoinFields;
use super::{Stage, msg};
use crate::lesson::penney::play::{
    ODDS, SECONDS_PER_TOSS, SPEED, WORDS, read_words, set_two_people,
};
use crate::lesson::penney::problems::read_coin_word;
use crate::lesson::penney::voice::Voice;
use crate::lesson::penney::words::read_coin;
use crate::ui::penney::players::FoxToggle;
use crate::ui::penney::words::{BiasField, DropSurplus, WordField};
use crate::ui::prelude::*;

fn problem_of_word(link: &Reader, player: usize) -> Option<Text> {
    read_coin_word(link.text(WORDS.item(player))).err()
}

/// The problem, unless a field already shows it.
fn clash(link: &Reader) -> Option<Text> {
    let shown = [problem_of_word(link, 0), problem_of_word(link, 1), read_coin(link).err()];
    read_words(link).err().filter(|problem| !shown.iter().flatten().any(|shown| shown == problem))
}

pub fn sheet() -> AnyView {
    let Stage { live, .. } = expect_context();
    let visit = Visit::current();
    let voice = reading(|link| Voice::read(link, WORDS));
    let are_two = move || voice.get().are_two_people();
    let field = move |player: usize| {
        let problem = reading(move |link| problem_of_word(link, player));
        view! { <WordField label=move || voice.get().name(player) player param=WORDS.item(player) problem /> }
    };
    view! {
        {field(0)}
        <Show when=are_two>{field(1)}</Show>
        <Alert problem=reading(clash) />
        <DropSurplus words=WORDS />
        <BiasField />
        <div class="field">
            <span class="hint">{t!(msg::speed)}</span>
            <Slider label=t!(msg::speed) min=1 max=SECONDS_PER_TOSS.len() as u64 value=move || live.story().map_or(1, |play| play.speed)
                set=move |speed: u64| live.run(Act::new().set(SPEED, speed)) />
        </div>
        <Toggle label=t!(msg::two_people) on=are_two set=move |on: bool| visit.run_on(|link| set_two_people(link, on)) />
        <RealCoinFields live />
        <Show when=move || !live.is_at_end()>
            <Toggle label=t!(msg::show_odds) on=reading(|link| link.switch(ODDS)) set=move |on: bool| live.run(Act::new().switch(ODDS, on)) />
        </Show>
        <FoxToggle voice />
    }
    .into_any()
}
