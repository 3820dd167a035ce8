//! What lies on the stage at each step.

use suckerbet::math::penney::Word;

use super::games::{FinalScore, LongRun};
use super::real_coin::RealTape;
use super::story::Step;
use super::{Model, Play, msg, pool};
use crate::text::messages::penney::bout;
use crate::ui::part::{fetched, loader};
use crate::ui::penney::bout::{BoutTape, Note, Players};
use crate::ui::penney::fox::Mood;
use crate::ui::penney::words::{MAX_TAPPED_LETTERS, TappedWord};
use crate::ui::prelude::*;

#[component]
pub fn Figure(play: Play) -> impl IntoView {
    let Play { voice, script, bout, real, .. } = play;
    let visit = Visit::current();
    let step = Memo::new(move |_| script.step());
    // A link that brings games already played shows them from its first step.
    let shown = Memo::new(move |_| match step.get() {
        Step::Pick if bout.has_begun() && !visit.is_touched() => Step::Match,
        step => step,
    });
    let is_invitation =
        Memo::new(move |_| shown.get() == Step::Pick && voice.has_fox() && !play.shows_odds.get());
    let has_players = move || !is_invitation.get() && shown.get() != Step::Pool;

    let words = Memo::new(move |_| play.model.read().as_ref().map(Model::words));
    let turning = move || match step.get() {
        Step::Odds if !play.desks.is_empty() => 0,
        Step::Pick | Step::Again | Step::Odds => 1 + usize::from(voice.are_two_people()),
        Step::Guess | Step::Match | Step::LongRun | Step::Pool => 0,
    };
    let turn = move |player: usize, word: Word| {
        let key = play.inputs.pair.param.item(player);
        match step.get_untracked() {
            Step::Pick => key.set(word),
            Step::Again => {
                bout.clear();
                key.within_step().set(word);
            }
            _ => key.within_step().set(word),
        }
    };
    let notes = move || match (shown.get(), &*play.model.read()) {
        (Step::Match, _) if real.is_on() => {
            real.wins().map(|count| Note::Words(t!(bout::wins, count)))
        }
        (Step::Match, _) => bout.notes(),
        (_, Some(model)) if play.shows_odds.get() => Note::chances(&model.solution.chances),
        _ => Default::default(),
    };
    let early_odds = move || {
        let model = play.model.get().filter(|_| play.shows_odds.get())?;
        let side = |player: usize| {
            let value = model.chance(player);
            chance(value).named(&format!("win:{}", player + 1), value).toned(Tone::Player(player))
        };
        Some(
            view! { <p class="hint">{t!(msg::exact_chances, first = side(0), second = side(1))}</p> },
        )
    };
    let turn_hint = move || {
        let can_turn = words.get().is_some_and(|[word, _]| word.letters() <= MAX_TAPPED_LETTERS);
        can_turn.then(|| view! { <p class="hint">{t!(msg::turn_hint)}</p> })
    };
    let below = move || match shown.get() {
        Step::Pick | Step::Again => turn_hint.into_any(),
        Step::Guess => ().into_any(),
        Step::Match => view! {
            <Show when=move || real.is_on() fallback=move || view! { <BoutTape bout large=true /> }>
                <RealTape real large=true />
            </Show>
            {early_odds}
        }
        .into_any(),
        Step::LongRun => view! { <LongRun play /> }.into_any(),
        Step::Pool => fetched(loader!(entry, pool::dots_and_entry, extras)),
        Step::Odds => view! { <FinalScore play /> }.into_any(),
    };
    let own_word = move || words.get().map(|[word, _]| word);
    view! {
        <Show when=move || is_invitation.get()>
            <div class="invitation" style=move || format!("--letters:{}", own_word().map_or(1, |word| word.letters()))>
                <span class="hustler" role="img" aria-label=t!(bout::fox) inner_html=Mood::Winking.face() />
                <data data-name="word:1" value=move || own_word().map(|word| word.to_string())>
                    <TappedWord word=own_word set=move |word: Word| turn(0, word) />
                </data>
            </div>
        </Show>
        <Show when=has_players>
            <Players voice words notes turning turn results=["word:1", "word:2"] />
        </Show>
        {below}
    }
}
