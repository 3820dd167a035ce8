//! One to eight words on a coin or a die: the keys `words`, `p` and `die`, and their fields.

use suckerbet::math::penney::{Die, Race, Word};

use crate::lesson::messages::penney::{race as msg, words as words_msg};
use crate::ui::penney::coins::spelled;
use crate::ui::penney::problems::{checked_race, read_word};
use crate::ui::penney::words::{Bias, BiasField, RecallWords, remember};
use crate::ui::prelude::*;

/// What can be tossed: the value of `die`, its name, and words to start from.
type Kind = (&'static str, fn() -> Text, &'static str);

const KINDS: [Kind; 4] = [
    ("", || t!(msg::coin), "HHT,THH"),
    ("6", || t!(msg::six_faces), "66,56"),
    ("A-Z", || t!(msg::alphabet), "BANANA,ANANAS"),
    ("a:1/2,b:1/4,c:1/4", || t!(msg::weighted), "aaac,abba"),
];

#[derive(Clone, Copy)]
pub struct RaceInput {
    pub words: Param,
    /// Empty for a coin.
    pub die_key: Param,
    pub bias: Bias,
    pub die: Reading<Die>,
    pub race: Memo<Option<Race>>,
    /// What is wrong with the words together.
    problem: Signal<Option<Text>>,
}

impl RaceInput {
    pub fn new(default_words: &'static str) -> Self {
        let (words, die_key, bias) =
            (Param::new("words", default_words), Param::new("die", ""), Bias::new());
        let die = die_key.read(move |text| match text.is_empty() {
            true => bias.reading.get().map(Die::from),
            false => Ok(text.parse()?),
        });
        // A link that names a die and no words gets an example on that die.
        if let (false, Ok(die)) = (untrack(|| words.is_set()), die.get_untracked())
            && die.coin().is_none()
        {
            words.set_items([die.spell(&[0, 0, 1]), die.spell(&[1, 0, 0])]);
        }
        let checked = Memo::new(move |_| {
            let (die, typed) = (die.get().ok()?, words.items());
            if typed.len() > Race::MAX_WORDS {
                return Some(Err(t!(
                    words_msg::too_many_words,
                    found = typed.len(),
                    limit = Race::MAX_WORDS
                )));
            }
            let read: Option<Vec<Word>> =
                typed.iter().map(|text| die.read_word(text).ok()).collect();
            Some(checked_race(die, read?))
        });
        let race = Memo::new(move |_| checked.get()?.ok());
        Self {
            words,
            die_key,
            bias,
            die,
            race,
            problem: Signal::derive(move || checked.get()?.err()),
        }
    }

    pub fn is_coin(self) -> bool {
        self.die_key.text().is_empty()
    }

    fn count(self) -> usize {
        self.words.items().len().min(Race::MAX_WORDS)
    }

    /// Adds a word that fits the race if one can be found, and otherwise an empty field.
    fn add_word(self) {
        let fitting =
            self.race.get().and_then(|race| Some(race.die().spell(race.spare_word()?.faces())));
        self.words.set_items(self.words.items().into_iter().chain([fitting.unwrap_or_default()]));
    }
}

/// A field for each word, and buttons for one word more or fewer.
#[component]
pub fn RaceFields(
    input: RaceInput,
    /// Runs after each change.
    #[prop(into)]
    changed: Callback<()>,
) -> impl IntoView {
    let changed = Callback::new(move |()| {
        input.words.set_items(input.words.items().into_iter().take(Race::MAX_WORDS));
        if let Some(race) = input.race.get().filter(|_| input.is_coin()) {
            remember(race.words().to_vec());
        }
        changed.run(());
    });
    let add = move || {
        input.add_word();
        changed.run(());
    };
    let remove = move || {
        input.words.set_items(input.words.items().into_iter().take(input.count() - 1));
        changed.run(());
    };
    let is_long = move || input.words.items().iter().any(|word| word.chars().count() > 7);
    view! {
        <div class="race-words" class:long=is_long>
            <For each=move || 0..input.count() key=|player| *player children=move |player| word_field(input, player, changed) />
            <Button label=t!(msg::add_word) press=add disabled=move || input.count() == Race::MAX_WORDS />
            <Button label=t!(msg::remove_word) press=remove disabled=move || input.count() == 1 />
            <Show when=move || input.is_coin()><RecallWords param=input.words count=2 changed /></Show>
            <Alert problem=input.problem />
        </div>
    }
}

fn word_field(input: RaceInput, player: usize, changed: Callback<()>) -> AnyView {
    let param = input.words.item(player);
    let problem = move || read_word(&input.die.get().ok()?, &param.text()).err();
    let respell = move |text: &str, spell: fn(&Die, &Word) -> String| {
        let die = input.die.get().ok()?;
        Some(spell(&die, &die.read_word(text).ok()?))
    };
    let label = Text::join([t!(msg::word).classed("unseen"), (player + 1).into()], " ");
    view! {
        <Field label param problem changed=Some(changed) class=Tone::Player(player).class()
            to_link=move |text: String| respell(&text, |die, word| die.spell(word.faces()))
            to_field=move |text: String| respell(&text, |die, word| spelled(die, word.faces()).plain()) />
    }
    .into_any()
}

/// The choice of what is tossed, with the coin's bias or the die's faces.
#[component]
pub fn DieFields(
    input: RaceInput,
    /// Runs after each change.
    #[prop(into)]
    changed: Callback<()>,
) -> impl IntoView {
    let kind = move |(die, name, words): Kind| {
        let choose = move |_| {
            input.die_key.set(die);
            input.bias.param.clear();
            if input.race.read().is_none() {
                input.words.set(words);
            }
            changed.run(());
        };
        view! { <button type="button" aria-pressed=move || (input.die_key.text() == die).to_string() on:click=choose>{name()}</button> }
    };
    view! {
        <div class="options" role="group" aria-label=t!(msg::what_is_tossed)>{KINDS.map(kind)}</div>
        <Show when=move || input.is_coin() fallback=move || face_fields(input, changed)>
            <BiasField bias=input.bias changed />
        </Show>
    }
}

/// One field for a die given as a number or a range, and one for each face of a list.
fn face_fields(input: RaceInput, changed: Callback<()>) -> AnyView {
    let key = input.die_key;
    let count = move || key.items().len().min(Die::MAX_FACES + 1);
    let is_list = move || key.text().contains(':');
    let field = move |face: usize| {
        let label =
            move || if is_list() { t!(msg::face, number = face + 1) } else { t!(msg::faces) };
        // An emptied key would turn the die into a coin, and take this field away in mid-edit.
        let to_link = |text: String| text.is_empty().then(|| " ".to_owned());
        view! { <Field label param=key.item(face) problem=None changed=Some(changed) to_link /> }
    };
    let resize = move |faces: usize| {
        key.set_items(key.items().into_iter().chain([String::new()]).take(faces));
        changed.run(());
    };
    let cannot_add = move || !is_list() || count() >= Die::MAX_FACES;
    view! {
        <div class="row">
            <For each=move || 0..count() key=|face| *face children=field />
            <Show when=move || is_list() || count() != 1>
                <Button label=t!(msg::add_face) press=move || resize(count() + 1) disabled=cannot_add />
                <Button label=t!(msg::remove_face) press=move || resize(count() - 1) disabled=move || count() == 1 />
            </Show>
            <Alert problem=problem_of(input.die) />
        </div>
    }
    .into_any()
}
