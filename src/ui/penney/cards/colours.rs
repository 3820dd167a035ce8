//! Words of red and black: as letters, as cards, and as the keys `words` and `deck`.

use suckerbet::math::penney::{
    CardGame, CardsError, Deck, Die, Face, RED, Race, RaceError, Word, read_colours, spell_colours,
};

use super::msg;
use crate::text::messages::penney::words;
use crate::ui::prelude::*;

/// Colours in the reader's letters: R and B, or К and Ч.
pub fn letters(colours: &[Face]) -> Text {
    let letter =
        |&colour: &Face| if colour == RED { t!(msg::red_letter) } else { t!(msg::black_letter) };
    Text::join(colours.iter().map(letter), "")
}

pub fn name(word: &Word, player: usize) -> Text {
    letters(word.faces()).classed("word").toned(Tone::Player(player))
}

pub fn card(colour: Face) -> AnyView {
    let class = if colour == RED { "colour red" } else { "colour black" };
    view! { <span class=class inner_html=move || letters(&[colour]).markup() /> }.into_any()
}

/// A row of cards, which a screen reader hears as one word.
pub fn cards(colours: &[Face]) -> AnyView {
    let row = colours.iter().copied().map(card).collect_view();
    view! { <span class="colours" role="img" aria-label=letters(colours)>{row}</span> }.into_any()
}

fn explain(error: CardsError) -> Text {
    match error {
        CardsError::EmptyWord => t!(msg::empty),
        CardsError::TooLong(letters) => t!(words::too_long, letters, limit = CardGame::MAX_LETTERS),
        CardsError::NotAColour(letter) => t!(msg::not_a_colour, letter = letter.to_string()),
        CardsError::EmptyDeck | CardsError::DeckSize => t!(msg::deck_size, limit = Deck::MAX_EACH),
        _ => t!(msg::bad_deck),
    }
}

#[derive(Clone, Copy)]
pub struct Inputs {
    words: Param,
    readings: [Reading<Word>; 2],
    deck_key: Param,
    deck: Reading<Deck>,
}

impl Inputs {
    pub fn new() -> Self {
        let words = Param::subject("words", "RBR,RRB");
        let deck_key = Param::new("deck", "26:26");
        Self {
            words,
            readings: [0, 1]
                .map(|it| words.item(it).read(|text| read_colours(text).map_err(explain))),
            deck_key,
            deck: deck_key.read(|text| text.parse().map_err(explain)),
        }
    }

    pub fn game(self) -> Result<CardGame, Text> {
        let words = [self.readings[0].get()?, self.readings[1].get()?];
        self.clash().map_or(Ok(()), Err)?;
        CardGame::new(words, self.deck.get()?).map_err(explain)
    }

    /// What is wrong with the words together.
    fn clash(self) -> Option<Text> {
        let found = self.words.items().len();
        if found > 2 {
            return Some(t!(words::too_many_words, found, limit = 2u64));
        }
        let pair = vec![self.readings[0].get().ok()?, self.readings[1].get().ok()?];
        let word = |player: usize| name(&pair[player], player);
        Some(match Race::new(Die::fair_coin(), pair.clone()).err()? {
            RaceError::Inside { inner, outer } => {
                t!(words::inside, inner = word(inner), outer = word(outer))
            }
            _ => t!(words::equal, word = word(0)),
        })
    }

    /// For the chip.
    pub fn summary(self) -> Text {
        let Ok(game) = self.game() else { return Text::default() };
        let [first, second] = [0, 1].map(|player| name(&game.race().words()[player], player));
        let deck = (game.deck() != Deck::STANDARD)
            .then(|| t!(msg::other_deck, deck = game.deck().to_string()));
        Text::dotted([t!(words::against, first, second), deck.unwrap_or_default()])
    }

    pub fn fields(self) -> AnyView {
        let has_surplus = move || self.words.items().len() > 2;
        let drop_surplus = move || self.words.set_items(self.words.items().into_iter().take(2));
        let read_as = move || {
            let deck = self.deck.get().ok();
            deck.map(|deck| t!(msg::deck_read, red = deck.red(), black = deck.black()))
                .unwrap_or_default()
        };
        view! {
            {self.word_field(0)}
            {self.word_field(1)}
            <Alert problem=move || self.clash() />
            <Show when=has_surplus><Button label=t!(words::drop_surplus) press=drop_surplus /></Show>
            <Field label=t!(msg::deck) param=self.deck_key problem=problem_of(self.deck) read_as />
        }
        .into_any()
    }

    /// One word, typed, or tapped card by card.
    fn word_field(self, player: usize) -> AnyView {
        let param = self.words.item(player);
        let reading = self.readings[player];
        let to_link =
            |text: String| read_colours(&text).ok().map(|word| spell_colours(word.faces()));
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
}
