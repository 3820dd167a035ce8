//! One to eight words on a coin or a die: the keys `words`, `p` and `die`, and their fields.

use suckerbet::math::penney::{Die, Race};

use super::coins::spelled;
use super::words::BiasField;
use crate::lesson::penney::word_list::{DIE, WordList, read_die};
use crate::text::messages::penney::word_list as msg;
use crate::ui::prelude::*;

/// A longer word gets a line of the sheet to itself.
const MAX_SHORT_LETTERS: usize = 7;

/// Something to toss.
struct Kind {
    /// The value of the key `die`.
    die: &'static str,
    name: fn() -> Text,
    /// Words to start from.
    words: &'static str,
}

static KINDS: [Kind; 4] = [
    Kind { die: "", name: || t!(msg::coin), words: "HHT,THH" },
    Kind { die: "6", name: || t!(msg::six_faces), words: "66,56" },
    Kind { die: "A-Z", name: || t!(msg::alphabet), words: "BANANA,ANANAS" },
    Kind { die: "a:1/2,b:1/4,c:1/4", name: || t!(msg::own_faces), words: "aaac,abba" },
];

/// The fields of a [`WordList`], for a scene's sheet: the words, and what is tossed.
#[component]
pub fn WordListFields(list: WordList) -> impl IntoView {
    let visit = Visit::current();
    let (words, die_key) = (Param::of(list.words), Param::of(DIE));
    // The fields edit the link's own words, so the example for a die must be among them.
    visit.run_on(|link| Act::new().set_items(list.words.within_step(), list.typed(link)));
    let count = move || words.items().len().min(Race::MAX_WORDS);
    let is_long = move || words.items().iter().any(|word| word.chars().count() > MAX_SHORT_LETTERS);
    let chosen = move || match die_key.text() {
        die if die.contains(':') => Some(KINDS.len() - 1),
        die => KINDS.iter().position(|kind| kind.die == die),
    };
    let choose = move |index: usize| {
        if chosen() != Some(index) {
            visit.run_on(|link| list.toss(link, KINDS[index].die, KINDS[index].words));
        }
    };
    let options = Vec::from_iter(KINDS.iter().map(|kind| (kind.name)()));
    view! {
        <div class="word-list" class:long=is_long>
            <For each=move || 0..count() key=|player| *player children=move |player| word_field(list, player) />
        </div>
        <Alert problem=reading(move |link| list.clash(link)) />
        <div class="row">
            <Button label=t!(msg::add_word) press=move || visit.run_on(|link| list.add_word(link)) disabled=move || count() == Race::MAX_WORDS />
            <Button label=t!(msg::drop_word) press=move || visit.run_on(|link| list.drop_word(link)) disabled=move || count() == 1 />
        </div>
        <Segments label=t!(msg::what_is_tossed) options chosen choose hide_label=true />
        <Show when=move || die_key.text().is_empty() fallback=face_fields>
            <BiasField />
        </Show>
    }
}

fn word_field(list: WordList, player: usize) -> AnyView {
    let param = Param::of(list.words.item(player));
    let die = reading(read_die);
    let read = move |text: &str| {
        let die = die.get().ok()?;
        let word = die.read_word(text).ok()?;
        Some((die.spell(word.faces()), spelled(&die, word.faces()).plain()))
    };
    // Any other spelling stays as typed: 11 is two tails now, but may be meant for a die.
    let to_link = move |text: String| {
        read(&text).filter(|(_, shown)| *shown == text.to_uppercase()).map(|(linked, _)| linked)
    };
    let to_field = move |text: String| {
        read(&text).filter(|(linked, _)| *linked == text).map(|(_, shown)| shown)
    };
    let read_as = move || match read(&param.text()) {
        Some((linked, shown)) if linked != param.text() => t!(msg::read_as, word = shown),
        _ => Text::default(),
    };
    let label = Text::join([t!(msg::word).classed("unseen"), (player + 1).into()], " ");
    view! {
        <Field label param problem=reading(move |link| list.problem_of(link, player)) read_as to_link to_field class=Tone::Player(player).class() />
    }
    .into_any()
}

/// One field for a die given as a number or a range, and one for each face of a list.
fn face_fields() -> AnyView {
    let key = Param::of(DIE);
    let count = move || key.items().len().min(Die::MAX_FACES + 1);
    let is_list = move || key.text().contains(':');
    let field = move |face: usize| {
        let label =
            move || if is_list() { t!(msg::face, number = face + 1) } else { t!(msg::faces) };
        // An emptied key would turn the die into a coin, and take this field away in mid-edit.
        let to_link = |text: String| text.is_empty().then(|| " ".to_owned());
        view! { <Field label param=key.item(face) problem=None to_link /> }
    };
    let resize = move |faces: usize| {
        key.set_items(key.items().into_iter().chain([String::new()]).take(faces));
    };
    let cannot_add = move || !is_list() || count() >= Die::MAX_FACES;
    view! {
        <div class="row"><For each=move || 0..count() key=|face| *face children=field /></div>
        <div class="row">
            <Show when=move || is_list() || count() != 1>
                <Button label=t!(msg::add_face) press=move || resize(count() + 1) disabled=cannot_add />
                <Button label=t!(msg::drop_face) press=move || resize(count() - 1) disabled=move || count() == 1 />
            </Show>
            <Alert problem=problem_of(reading(read_die)) />
        </div>
    }
    .into_any()
}
