//! Words of red and black, as cards and as fields.

use suckerbet::math::penney::{Face, RED, Word, read_colours, spell_colours};

use super::msg;
use crate::lesson::penney::cards::colours::{DECK, WORDS, clash, letters, read_deck, read_word};
use crate::ui::penney::words::DropSurplus;
use crate::ui::prelude::*;

pub fn card(colour: Face) -> AnyView {
    let class = if colour == RED { "colour red" } else { "colour black" };
    view! { <span class=class inner_html=move || letters(&[colour]).markup() /> }.into_any()
}

/// A row of cards, which a screen reader hears as one word.
pub fn cards(colours: &[Face]) -> AnyView {
    let row = colours.iter().copied().map(card).collect_view();
    view! { <span class="colours" role="img" aria-label=letters(colours)>{row}</span> }.into_any()
}

pub fn fields() -> AnyView {
    let deck = reading(read_deck);
    let read_as = move || {
        let deck = deck.get().ok();
        deck.map(|deck| t!(msg::deck_read, red = deck.red(), black = deck.black()))
            .unwrap_or_default()
    };
    view! {
        {word_field(0)}
        {word_field(1)}
        <Alert problem=reading(clash) />
        <DropSurplus words=WORDS />
        <Field label=t!(msg::deck) param=DECK problem=problem_of(deck) read_as />
    }
    .into_any()
}

/// One word, typed, or tapped card by card.
fn word_field(player: usize) -> AnyView {
    let param = Param::of(WORDS.item(player));
    let reading = reading(move |link| read_word(link, player));
    let to_link = |text: String| read_colours(&text).ok().map(|word| spell_colours(word.faces()));
    let to_field =
        |text: String| read_colours(&text).ok().map(|word| letters(word.faces()).plain());
    let buttons = move |word: Word| {
        let button = |(place, &colour): (usize, &Face)| {
            let other = spell_colours(word.flipped(place).faces());
            view! {
                <button type="button" aria-label=t!(msg::card_button, place = place + 1, colour = letters(&[colour]))
                    on:click=move |_| param.set(&other)>{card(colour)}</button>
            }
        };
        word.faces().iter().enumerate().map(button).collect_view()
    };
    view! {
        <div class=format!("word-field {}", Tone::Player(player).class())>
            <Field label=Text::from(["A", "B"][player]) param problem=problem_of(reading) to_link to_field class="typed-word">
                <span class="tapped-word">{move || reading.get().ok().map(buttons)}</span>
            </Field>
        </div>
    }
    .into_any()
}
