//! A player's card: the word, how much of it is spelled, and the wins.

use suckerbet::math::penney::{HEADS, Word};

use super::players::Players;
use super::{Board, msg};
use crate::lesson::messages::penney::words as word_msg;
use crate::ui::penney::coins::coins;
use crate::ui::penney::words::{MAX_TAPPED_LETTERS, TappedWord, TypedWord, remember};
use crate::ui::prelude::*;

#[component]
pub fn PlayerCard(
    players: Players,
    player: usize,
    board: Signal<Option<Board>>,
    /// Runs after the word is changed.
    #[prop(into)]
    changed: Callback<()>,
) -> impl IntoView {
    let param = players.pair.param.item(player);
    let word = Memo::new(move |_| players.word(player));
    let is_person = Memo::new(move |_| player == 0 || players.are_two_people());
    let changed = Callback::new(move |()| {
        players.pair.drop_surplus();
        players.race.get().into_iter().for_each(|race| remember(race.words().to_vec()));
        changed.run(());
    });
    let set = move |word: Word| {
        param.set(word);
        changed.run(());
    };
    let resize = move |label: Text, sign: &'static str, by: isize| {
        let resized = move || {
            let mut faces = Vec::from(word.get()?);
            faces.resize(faces.len().saturating_add_signed(by), HEADS);
            Word::try_from(faces).ok()
        };
        view! {
            <button type="button" class="button small" aria-label=label aria-disabled=move || resized().is_none().to_string()
                on:click=move |_| resized().into_iter().for_each(set)>{sign}</button>
        }
    };
    let progress = move || {
        let word = word.get()?;
        let spelled = board.read().as_ref().map_or(0, |board| board.game.progress(&word));
        let dashes = (0..word.letters())
            .map(|place| view! { <span class=if place < spelled { "on" } else { "" } /> });
        let label = t!(msg::progress, spelled, letters = word.letters());
        Some(
            view! { <div class="spelled" role="img" aria-label=label>{dashes.collect_view()}</div> },
        )
    };
    let wins = move || board.read().as_ref().map_or(0, |board| board.tally.wins()[player]);
    let class = move || {
        let has_won =
            board.read().as_ref().is_some_and(|board| board.game.winner() == Some(player));
        let is_long = word.read().as_ref().is_some_and(|word| word.letters() > MAX_TAPPED_LETTERS);
        format!(
            "player {} {} {}",
            Tone::Player(player).class(),
            if has_won { "won" } else { "" },
            if is_long { "long" } else { "" }
        )
    };
    let letters = move || word.read().as_ref().map_or(3, Word::letters);
    let by_computer = move || view! { <span class="tapped-word">{move || word.get().map(|word| coins(word.faces()))}</span> };
    view! {
        <div class=class style=move || format!("--letters:{}", letters())>
            <p class="who">{move || players.name(player)}</p>
            <p class="wins"><b>{move || Text::from(wins())}</b> " " {move || t!(msg::wins, count = wins())}</p>
            <div class="their-word">
                <data data-name=format!("word:{}", player + 1) value=move || word.get().map(|word| word.to_string())>
                    <Show when=move || is_person.get() fallback=by_computer><TappedWord word set /></Show>
                </data>
                {progress}
            </div>
            <Show when=move || is_person.get() fallback=move || view! { <p class="remark">{move || players.remark()}</p> }>
                <TypedWord label=move || t!(msg::type_word, who = players.name(player)) param
                    problem=problem_of(players.pair.readings[player]) changed>
                    {resize(t!(word_msg::shorter), "−", -1)}
                    {resize(t!(word_msg::longer), "+", 1)}
                </TypedWord>
            </Show>
        </div>
    }
}
