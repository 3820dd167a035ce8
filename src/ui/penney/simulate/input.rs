//! Any race as input: the key `words`, with `p` or `die`.

use suckerbet::math::penney::{Die, Race, Word};

use crate::ui::messages::penney::{simulate as msg, words as shared};
use crate::ui::penney::coins::spelled;
use crate::ui::penney::problems::{checked_race, read_word};
use crate::ui::penney::words::{
    Bias, BiasField, MAX_TAPPED_LETTERS, RecallWords, WordField, remember,
};
use crate::ui::prelude::*;

#[derive(Clone, Copy)]
pub struct RaceInput {
    /// `None` while any part of the input is bad.
    pub race: Memo<Option<Race>>,
    words: Param,
    bias: Bias,
    die_param: Param,
    die: Reading<Die>,
    /// What is wrong with the words together.
    problem: Signal<Option<Text>>,
    /// The words that were last put in to suit a die, which another die may replace.
    example: StoredValue<String>,
}

impl RaceInput {
    pub fn new(default_words: &'static str) -> Self {
        let (words, bias, die_param) =
            (Param::new("words", default_words), Bias::new(), Param::new("die", ""));
        let die = die_param.read(move |text| match text.trim() {
            "" => bias.reading.get().map(Die::from),
            text => Ok(text.parse()?),
        });
        let checked = Memo::new(move |_| {
            let die = die.get().ok()?;
            let words: Option<_> =
                words.items().iter().map(|text| die.read_word(text).ok()).collect();
            Some(checked_race(die, words?))
        });
        let problem = Signal::derive(move || match words.items().len() {
            found if found > Race::MAX_WORDS => {
                Some(t!(shared::too_many_words, found, limit = Race::MAX_WORDS))
            }
            _ => checked.get()?.err(),
        });
        let race = Memo::new(move |_| checked.get()?.ok());
        let example = StoredValue::new(default_words.to_owned());
        let input = Self { race, words, bias, die_param, die, problem, example };
        untrack(|| (!words.is_set() && !input.is_coin()).then(|| input.suit_example_to_die()));
        input
    }

    fn is_coin(self) -> bool {
        self.die_param.text().trim().is_empty()
    }

    fn count(self) -> usize {
        self.words.items().len().min(Race::MAX_WORDS)
    }

    fn suit_example_to_die(self) {
        if let (Ok(die), true) = (self.die.get(), self.words.text() == self.example.get_value()) {
            self.words.set_items([die.spell(&[0, 0, 1]), die.spell(&[1, 0, 0])]);
            self.example.set_value(self.words.text());
        }
    }

    fn keep_words(self, count: usize) {
        self.words.set_items(self.words.items().into_iter().take(count));
    }

    /// Adds the first word, as long as the last one, that still makes a race; or else an empty field.
    fn add_word(self) {
        let fitting = self.race.get().and_then(|race| {
            let fits = |word: &Word| {
                Race::new(race.die().clone(), [race.words(), std::slice::from_ref(word)].concat())
                    .is_ok()
            };
            let word = Word::all(race.words().last()?.letters()).take(64).find(fits)?;
            Some(race.die().spell(word.faces()))
        });
        self.words.item(self.count()).set(fitting.unwrap_or_default());
    }
}

/// A field for each word, for a scene's `Inputs`.
#[component]
pub fn WordFields(input: RaceInput, #[prop(into)] changed: Callback<()>) -> impl IntoView {
    let changed = Callback::new(move |()| {
        input.keep_words(Race::MAX_WORDS);
        input
            .race
            .get()
            .filter(|_| input.is_coin())
            .into_iter()
            .for_each(|race| remember(race.words().into()));
        changed.run(());
    });
    let field = move |(player, is_coin): (usize, bool)| {
        let (param, label) =
            (input.words.item(player), Text::from(char::from(b'A' + player as u8).to_string()));
        let problem =
            Signal::derive(move || read_word(&input.die.get().ok()?, &param.text()).err());
        if is_coin {
            return view! { <WordField label player param problem changed /> }.into_any();
        }
        let class = format!("word-field {}", Tone::Player(player).class());
        let is_long = move || param.text().chars().count() > MAX_TAPPED_LETTERS;
        view! {
            <div class=class class:long=is_long>
                <Field label param problem changed=Some(changed) class="typed-word" />
            </div>
        }
        .into_any()
    };
    let fields = move || Vec::from_iter((0..input.count()).map(|player| (player, input.is_coin())));
    view! {
        <For each=fields key=|key| *key children=field />
        <Show when=move || input.is_coin()><RecallWords param=input.words count=2 changed /></Show>
        <Alert problem=input.problem />
    }
}

/// The number of words and what is tossed, for a scene's `Settings`.
#[component]
pub fn DieFields(input: RaceInput, #[prop(into)] changed: Callback<()>) -> impl IntoView {
    let add = move || {
        input.add_word();
        changed.run(());
    };
    let remove = move || {
        input.keep_words(input.count() - 1);
        changed.run(());
    };
    let die_changed = Callback::new(move |()| {
        input.suit_example_to_die();
        changed.run(());
    });
    let faces = move || match input.die.get() {
        Ok(die) if !input.is_coin() => {
            t!(msg::faces, faces = spelled(&die, &Vec::from_iter(0..die.names().len() as u8)))
        }
        _ => t!(msg::die_hint),
    };
    let problem = move || input.die.get().err().filter(|_| !input.is_coin());
    view! {
        <div class="row">
            <Button label=t!(msg::add_word) press=add disabled=move || input.count() == Race::MAX_WORDS />
            <Button label=t!(msg::remove_word) press=remove disabled=move || input.count() == 1 />
        </div>
        <Show when=move || input.is_coin()><BiasField bias=input.bias changed /></Show>
        <Field label=t!(msg::die) param=input.die_param problem read_as=faces changed=Some(die_changed) class="wide" />
    }
}
