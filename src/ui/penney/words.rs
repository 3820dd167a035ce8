//! The fields of the keys `words` and `p`.

use suckerbet::input::{Note, capital};
use suckerbet::math::penney::{HEADS, Word};

use super::coins::{coin, letters};
use crate::lesson::penney::problems::read_coin_word;
pub use crate::lesson::penney::words::MAX_TAPPED_LETTERS;
use crate::lesson::penney::words::{BIAS, read_coin, surplus, swap};
use crate::text::messages::penney::words as msg;
use crate::ui::prelude::*;

#[component]
pub fn BiasField() -> impl IntoView {
    let problem = reading(|link| read_coin(link).err());
    view! { <ChanceField label=t!(msg::chance_of_heads) param=BIAS problem strictly_inside=true /> }
}

/// The fields of a key that holds two words.
#[component]
pub fn PairFields(
    words: Key,
    labels: [Text; 2],
    /// What is wrong with the two words together.
    #[prop(into, optional)]
    problem: Signal<Option<Text>>,
) -> impl IntoView {
    let field = |(player, label): (usize, Text)| {
        let key = words.item(player);
        view! { <WordField label player param=key problem=reading(move |link| read_coin_word(link.text(key)).err()) /> }
    };
    let surplus = reading(move |link| surplus(link, words));
    view! {
        {labels.into_iter().enumerate().map(field).collect_view()}
        <Alert problem=move || surplus.get().or_else(|| problem.get()) />
        <DropSurplus words />
    }
}

#[component]
pub fn DropSurplus(words: Key) -> impl IntoView {
    let key = Param::of(words);
    view! {
        <Show when={move || key.items().len() > 2}>
            <Button label=t!(msg::drop_surplus) press=move || key.set_items(&key.items()[..2]) />
        </Show>
    }
}

#[component]
pub fn SwapButton(words: Key) -> impl IntoView {
    let visit = Visit::current();
    view! { <Button label=t!(msg::swap) press=move || visit.run_on(|link| swap(link.link(), words)) /> }
}

/// One coin word, typed or tapped. Its coins also show how the typing was read.
#[component]
pub fn WordField(
    #[prop(into)] label: Signal<Text>,
    /// Whose colour the label takes.
    player: usize,
    #[prop(into)] param: Param,
    #[prop(into)] problem: Signal<Option<Text>>,
) -> impl IntoView {
    let word = Memo::new(move |_| param.text().parse::<Word>().ok());
    let set = move |word: Word| param.set(word);
    let is_long =
        move || word.read().as_ref().is_some_and(|word| word.letters() > MAX_TAPPED_LETTERS);
    view! {
        <div class=format!("word-field {}", Tone::Player(player).class()) class:long=is_long>
            <TypedWord label param problem>
                <TappedWord word set />
            </TypedWord>
        </div>
    }
}

/// The text field for a coin word, in the reader's letters.
#[component]
pub fn TypedWord(
    #[prop(into)] label: Signal<Text>,
    param: Param,
    #[prop(into)] problem: Signal<Option<Text>>,
    children: Children,
) -> impl IntoView {
    // The link keeps only the word, so how it was typed is kept here.
    let typed = RwSignal::new(String::new());
    let to_link = move |text: String| {
        typed.set(text.clone());
        text.parse::<Word>().ok().map(|word| word.to_string())
    };
    let read_as = move || {
        let is_current = typed.read().parse::<Word>().ok() == param.text().parse().ok();
        how_read(&if is_current { typed.get() } else { param.text() })
    };
    let to_field =
        |text: String| text.parse::<Word>().ok().map(|word| letters(word.faces()).plain());
    view! { <Field label param problem read_as to_link to_field class="typed-word">{children()}</Field> }
}

/// How a word was read, and what else it could have meant. The usual letters go without saying.
fn how_read(text: &str) -> Text {
    let Ok(read) = Word::interpret(text) else { return Text::default() };
    let word = &read.value;
    let capitals = String::from_iter(text.trim().chars().map(capital));
    if [word.to_string(), letters(word.faces()).plain()].contains(&capitals) {
        return Text::default();
    }
    let has_r = read.notes.iter().any(|note| matches!(note, Note::Letter { typed: 'R', .. }));
    let digits = read.notes.iter().any(Note::is_doubt).then(|| {
        let other = (0..word.letters()).fold(word.clone(), |word, place| word.flipped(place));
        t!(msg::digits, other = &other)
    });
    let notes = [Some(t!(msg::read_as, word)), digits, has_r.then(|| t!(msg::r_is_tails))];
    Text::join(notes.into_iter().flatten(), " ")
}

/// A word as coins that turn over when pressed.
#[component]
pub fn TappedWord(
    word: Memo<Option<Word>>,
    #[prop(into)] set: Callback<(Word,)>,
    /// A longer word is only shown.
    #[prop(default = MAX_TAPPED_LETTERS)]
    max_letters: usize,
) -> impl IntoView {
    let buttons = move |word: Word| {
        if word.letters() > max_letters {
            return super::coins::coins(word.faces());
        }
        let button = |(place, &face): (usize, &u8)| {
            let flipped = word.flipped(place);
            let name = if face == HEADS { t!(msg::heads) } else { t!(msg::tails) };
            view! {
                <button type="button" class="coin-button" aria-label=t!(msg::coin_button, place = place + 1, face = name)
                    on:click=move |_| set.run((flipped.clone(),))>
                    {coin(face, "")}
                </button>
            }
            .into_any()
        };
        word.faces().iter().enumerate().map(button).collect_view().into_any()
    };
    view! { <span class="tapped-word">{optional(move || word.get().map(buttons))}</span> }
}
