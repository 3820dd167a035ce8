//! The inputs that the chapter's scenes share: the keys `words` and `p`, and their fields.

use suckerbet::input::Link;
use suckerbet::math::penney::{Coin, HEADS, Race, Word};

use super::coins::{coin, joined, letters};
use super::problems::checked_race;
use crate::ui::messages::penney::words as msg;
use crate::ui::prelude::*;

/// Longer words are only typed: their coins would be too small to tap.
pub const MAX_TAPPED_LETTERS: usize = 6;

thread_local! {
    /// The words that the student last chose, which the next scene offers.
    static LAST_CHOSEN: ArcRwSignal<Vec<Word>> = ArcRwSignal::default();
}

pub fn remember(words: Vec<Word>) {
    LAST_CHOSEN.with(|last| last.set(words));
}

/// A link to a scene with these words and this coin.
pub fn link_to<'a>(scene: &str, words: impl IntoIterator<Item = &'a Word>, coin: &Coin) -> Link {
    let link = Link::to(scene).with("words", joined(words));
    if coin.is_fair() { link } else { link.with("p", coin.heads()) }
}

/// The key `p`.
#[derive(Clone, Copy)]
pub struct Bias {
    pub param: Param,
    pub reading: Reading<Coin>,
}

impl Bias {
    pub fn new() -> Self {
        let param = Param::new("p", "1/2");
        Self { param, reading: param.read(|text| Ok(text.parse()?)) }
    }

    pub fn coin(self) -> Option<Coin> {
        self.reading.get().ok()
    }
}

#[component]
pub fn BiasField(
    bias: Bias,
    #[prop(into, default = Callback::new(|()| ()))] changed: Callback<()>,
) -> impl IntoView {
    let problem = problem_of(bias.reading);
    view! { <ChanceField label=t!(msg::chance_of_heads) param=bias.param problem strictly_inside=true changed /> }
}

/// The key `words`, when it holds two coin words.
#[derive(Clone, Copy)]
pub struct Pair {
    pub param: Param,
    pub readings: [Reading<Word>; 2],
}

impl Pair {
    pub fn new(default: &'static str) -> Self {
        let param = Param::new("words", default);
        Self {
            param,
            readings: [0, 1].map(|index| param.item(index).read(|text| Ok(text.parse()?))),
        }
    }

    /// Both words, if both can be read and there are no more.
    pub fn words(self) -> Option<[Word; 2]> {
        let [first, second] = self.readings.map(|reading| reading.get().ok());
        Some([first?, second?]).filter(|_| self.surplus().is_none())
    }

    /// The message for a link with more than two words.
    pub fn surplus(self) -> Option<Text> {
        let found = self.param.items().len();
        (found > 2).then(|| t!(msg::too_many_words, found, limit = 2u64))
    }

    pub fn drop_surplus(self) {
        self.param.set_items(self.param.items().into_iter().take(2));
    }

    pub fn swap(self) {
        self.param.set_items([1, 0].map(|index| self.param.item(index).text()));
    }

    /// The race on a coin, and what keeps two readable words from making one.
    pub fn race(self, bias: Bias) -> (Memo<Option<Race>>, Signal<Option<Text>>) {
        let checked =
            Memo::new(move |_| Some(checked_race(bias.coin()?.into(), self.words()?.into())));
        (Memo::new(move |_| checked.get()?.ok()), Signal::derive(move || checked.get()?.err()))
    }
}

/// The fields of a [`Pair`], for a scene's `Inputs`.
#[component]
pub fn PairFields(
    pair: Pair,
    labels: [Text; 2],
    /// What is wrong with the two words together.
    #[prop(into, optional)]
    problem: Signal<Option<Text>>,
    /// Runs after each change.
    #[prop(into, default = Callback::new(|()| ()))]
    changed: Callback<()>,
) -> impl IntoView {
    let changed = Callback::new(move |()| {
        pair.drop_surplus();
        pair.words().into_iter().for_each(|words| remember(words.into()));
        changed.run(());
    });
    let field = |(player, label): (usize, Text)| {
        let problem = problem_of(pair.readings[player]);
        view! { <WordField label player param=pair.param.item(player) problem changed /> }
    };
    view! {
        {labels.into_iter().enumerate().map(field).collect_view()}
        <RecallWords param=pair.param count=2 changed />
        <Alert problem=move || pair.surplus().or_else(|| problem.get()) />
    }
}

/// Offers the first `count` of the words last chosen, while the scene shows its own example.
#[component]
pub fn RecallWords(
    param: Param,
    count: usize,
    #[prop(into)] changed: Callback<()>,
) -> impl IntoView {
    move || {
        let words = LAST_CHOSEN.with(|last| last.get()).get(..count)?.to_vec();
        let value = joined(&words);
        let label = t!(msg::recall, words = Text::join(words.iter().map(Text::from), ", "));
        (!param.is_set() && value != param.text()).then(|| {
            let choose = move |_| {
                param.set(&value);
                changed.run(());
            };
            view! { <button type="button" class="chip recall" on:click=choose>{label}</button> }
        })
    }
}

/// One coin word, typed or tapped. Its coins also show how the typing was read.
#[component]
pub fn WordField(
    #[prop(into)] label: Signal<Text>,
    /// Whose colour the label takes.
    player: usize,
    param: Param,
    #[prop(into)] problem: Signal<Option<Text>>,
    /// Runs after each change.
    #[prop(into)]
    changed: Callback<()>,
) -> impl IntoView {
    let word = Memo::new(move |_| param.text().parse::<Word>().ok());
    let set = move |word: Word| {
        param.set(word);
        changed.run(());
    };
    let is_long =
        move || word.read().as_ref().is_some_and(|word| word.letters() > MAX_TAPPED_LETTERS);
    view! {
        <div class=format!("word-field {}", Tone::Player(player).class()) class:long=is_long>
            <TypedWord label param problem changed>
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
    #[prop(into)] changed: Callback<()>,
    children: Children,
) -> impl IntoView {
    let to_link = |text: String| text.parse::<Word>().ok().map(|word| word.to_string());
    let to_field =
        |text: String| text.parse::<Word>().ok().map(|word| letters(word.faces()).plain());
    let changed = Some(changed);
    view! { <Field label param problem changed to_link to_field class="typed-word">{children()}</Field> }
}

/// A word as coins that turn over when pressed.
#[component]
pub fn TappedWord(
    #[prop(into)] word: Signal<Option<Word>>,
    #[prop(into)] set: Callback<(Word,)>,
) -> impl IntoView {
    let buttons = move |word: Word| {
        if word.letters() > MAX_TAPPED_LETTERS {
            return super::coins::coins(word.faces());
        }
        let button = |(place, &face): (usize, &u8)| {
            let (flipped, name) =
                (word.flipped(place), if face == HEADS { t!(msg::heads) } else { t!(msg::tails) });
            view! {
                <button type="button" class="coin-button" aria-label=t!(msg::coin_button, place = place + 1, face = name)
                    on:click=move |_| set.run((flipped.clone(),))>
                    {coin(face, "")}
                </button>
            }
        };
        word.faces().iter().enumerate().map(button).collect_view().into_any()
    };
    view! { <span class="tapped-word">{move || word.get().map(buttons)}</span> }
}
