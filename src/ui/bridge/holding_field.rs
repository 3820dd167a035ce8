use super::cards::holding_text;
use crate::lesson::bridge::holding::{doubts, read_holding};
use crate::ui::prelude::*;

#[component]
pub fn HoldingField(label: Text, cards: Key) -> impl IntoView {
    let param = Param::of(cards);
    let reading = reading(move |link| read_holding(link.text(cards)));
    let read_as = move || {
        let cards = reading.get().map(holding_text).unwrap_or_default();
        Text::dotted([cards, doubts(&param.text())])
    };
    // A text in doubt stays as it was typed, so that its note stays too.
    let certain = |text: &str| read_holding(text).ok().filter(|_| doubts(text).is_empty());
    let to_link = move |text: String| certain(&text).map(|cards| cards.to_string());
    let to_field = move |text: String| certain(&text).map(|cards| holding_text(cards).plain());
    view! { <Field label param problem=problem_of(reading) read_as to_link to_field class="holding-field" /> }
}
