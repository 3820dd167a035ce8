//! What lies on the stage at each step.

use suckerbet::math::penney::{Position, Word};

use super::games::{FinalScore, LongRun};
use super::{Stage, msg, pool, real_coin};
use crate::lesson::penney::play::{Play, Step};
use crate::lesson::penney::voice::Mood;
use crate::lesson::penney::words::MAX_TAPPED_LETTERS;
use crate::lesson::reader::is_figure_alone;
use crate::text::messages::penney::bout;
use crate::ui::part::{fetched, loader};
use crate::ui::penney::players::{Note, Players};
use crate::ui::penney::toss::Toss;
use crate::ui::penney::words::TappedWord;
use crate::ui::prelude::*;

#[component]
pub fn Figure(stage: Stage) -> impl IntoView {
    let Stage { live, landing, .. } = stage;
    let visit = Visit::current();
    // A link that brings games already played shows them from its first step.
    let shown = live.select(move |play, step| match step {
        Step::Pick if play.games.asked != Position::default() && !visit.is_touched() => {
            Some(Step::Match)
        }
        step => Some(step),
    });
    let voice = live.select(|play, _| Some(play.voice));
    let words = live.select(|play, _| Some(play.words()));
    let chances = live.select(|play, step| play.shows_odds(step).then(|| play.chances().to_vec()));
    let is_invitation = Memo::new(move |_| {
        shown.get() == Some(Step::Pick)
            && voice.get().is_some_and(|it| it.has_fox())
            && chances.read().is_none()
    });
    let has_players = move || !is_invitation.get() && shown.get() != Some(Step::Pool);

    let is_alone = is_figure_alone(&visit.link().read_untracked());
    let is_tossing = move || is_alone || shown.get() == Some(Step::Match);
    let spellings = move || landing.spellings().filter(|_| is_tossing());
    let turning =
        move || live.at().filter(|_| !is_alone).map_or(0, |(play, step)| play.turning(step));
    let turn =
        move |player: usize, word: Word| live.press(|_, step| Play::turn(step, player, &word));
    let notes = move || match (shown.get(), chances.get()) {
        (Some(Step::Match), _) if stage.is_real() => {
            stage.wins().map(|count| Note::Words(t!(bout::wins, count)))
        }
        (Some(Step::Match), _) => Note::scores(stage.wins()),
        (_, Some(chances)) => Note::chances(&chances),
        _ => Default::default(),
    };
    let early_odds = move || {
        let chances = chances.get()?;
        let side = |player: usize| {
            let value = &chances[player];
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
    let below = move |step| match step {
        Some(Step::Pick | Step::Again) => optional(turn_hint),
        Some(Step::Guess) | None => ().into_any(),
        Some(Step::Match) => view! {
            <Toss landing />
            <Show when=move || stage.is_real()>{fetched(real_coin::MOVES)}</Show>
            {optional(early_odds)}
        }
        .into_any(),
        Some(Step::LongRun) => view! { <LongRun stage /> }.into_any(),
        Some(Step::Pool) => fetched(loader!(entry, pool::dots_and_entry, extras)),
        Some(Step::Odds) => view! { <FinalScore stage is_alone /> }.into_any(),
    };
    let own_word = Memo::new(move |_| words.get().map(|[word, _]| word));
    view! {
        <Show when=move || is_invitation.get()>
            <div class="invitation" style=move || format!("--letters:{}", own_word.get().map_or(1, |word| word.letters()))>
                <span class="hustler" role="img" aria-label=t!(bout::fox) inner_html=Mood::Winking.face() />
                <data data-name="word:1" value=move || own_word.get().map(|word| word.to_string())>
                    <TappedWord word=own_word set=move |word: Word| turn(0, word) />
                </data>
            </div>
        </Show>
        <Show when=has_players>
            <Players voice words notes turning turn spellings results=["word:1", "word:2"] />
        </Show>
        {remount(move || shown.get(), below)}
    }
}
