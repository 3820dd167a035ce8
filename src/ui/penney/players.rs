//! The two players, each with a word and how it stands.

use suckerbet::math::Fraction;
use suckerbet::math::penney::Word;

use crate::lesson::penney::matches::WINS_NEEDED;
use crate::lesson::penney::playback::Spelling;
use crate::lesson::penney::voice::{FOX, Voice};
use crate::text::coins::letters;
use crate::text::messages::penney::bout as msg;
use crate::ui::penney::coins::coin;
use crate::ui::penney::words::TappedWord;
use crate::ui::prelude::*;

/// What stands under a player's name.
#[derive(Clone, Default, PartialEq)]
pub enum Note {
    #[default]
    Blank,
    /// The games won in a match.
    Pips(u64),
    Words(Text),
}

impl Note {
    /// Both chances, as the results `win:1` and `win:2`.
    pub fn chances(chances: &[Fraction]) -> [Self; 2] {
        [0, 1].map(|player| {
            let name = format!("win:{}", player + 1);
            Self::Words(chance(&chances[player]).named(&name, &chances[player]))
        })
    }

    /// Pips while it is a match, and a count past that.
    pub fn scores(wins: [u64; 2]) -> [Self; 2] {
        let is_past_match = wins.iter().any(|&wins| wins > WINS_NEEDED);
        wins.map(
            |count| {
                if is_past_match { Self::Words(t!(msg::wins, count)) } else { Self::Pips(count) }
            },
        )
    }

    fn draw(self) -> AnyView {
        match self {
            Self::Blank => ().into_any(),
            Self::Words(words) => words.into_any(),
            Self::Pips(count) => {
                let pips =
                    (0..WINS_NEEDED).map(|pip| view! { <i class:won={pip < count} /> }.into_any());
                view! { <span class="pips" role="img" aria-label=t!(msg::wins, count)>{pips.collect_view()}</span> }
                    .into_any()
            }
        }
    }
}

fn lit(word: &Word, spelling: Option<Spelling>) -> AnyView {
    let light =
        |place: usize| spelling.map_or("", |it| if place < it.done { "lit" } else { "faded" });
    let coins = word.faces().iter().enumerate().map(|(place, &face)| coin(face, light(place)));
    view! { <span class="coins" role="img" aria-label=letters(word.faces())>{coins.collect_view()}</span> }.into_any()
}

#[component]
pub fn Players(
    voice: Memo<Option<Voice>>,
    words: Memo<Option<[Word; 2]>>,
    #[prop(into)] notes: Callback<(), [Note; 2]>,
    /// How many of the players, from the first, may turn their coins.
    #[prop(into, optional)]
    turning: Option<Callback<(), usize>>,
    /// Takes a player and their new word.
    #[prop(into, optional)]
    turn: Option<Callback<(usize, Word)>>,
    /// How far each word has got, while a game is on.
    #[prop(into, optional)]
    spellings: Option<Callback<(), Option<[Spelling; 2]>>>,
    /// The names under which the words are results.
    #[prop(optional)]
    results: Option<[&'static str; 2]>,
) -> impl IntoView {
    let row = move |player: usize| {
        let word = Memo::new(move |_| words.get().map(|words| words[player].clone()));
        let note = Memo::new(move |_| notes.run(())[player].clone());
        let letters = move || word.get().map_or(1, |word| word.letters()).to_string();
        let set = move |word: Word| turn.into_iter().for_each(|it| it.run((player, word.clone())));
        let spelling = Memo::new(move |_| spellings?.run(()).map(|both| both[player]));
        let is = move |holds: fn(Spelling) -> bool| move || spelling.get().is_some_and(holds);
        let shown = move || word.get().map(|word| lit(&word, spelling.get()));
        view! {
            <div class=format!("player {}", Tone::Player(player).class()) class:won=is(|it| it.left == 0)
                class:near=is(|it| it.left == 1 && it.done > 0) class:missed=is(|it| it.has_missed)
                style=move || format!("--letters:{}", letters())>
                <div class="who"><b>{optional(move || voice.get().map(|voice| voice.name(player)))}</b> {changing(move || note.get().draw())}</div>
                <data data-name=results.map(|names| names[player]) value=move || word.get().map(|word| word.to_string())>
                    <Show when={move || turning.is_some_and(|turning| player < turning.run(()))} fallback=shown>
                        <TappedWord word set />
                    </Show>
                </data>
            </div>
        }
    };
    view! { <div class="players">{row(0)} {row(1)}</div> }
}

#[component]
pub fn FoxToggle(voice: Memo<Voice>) -> impl IntoView {
    let key = Param::of(FOX);
    view! {
        <Show when=move || voice.get().has_room_for_fox()>
            <Toggle label=t!(msg::with_fox) on=move || voice.get().has_fox() set=move |on: bool| key.set_switch(on) />
        </Show>
    }
}
