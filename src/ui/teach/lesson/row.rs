//! One scene of the lesson: how it is set up, its question, and on paper its notes.

use suckerbet::input::Link;
use suckerbet::math::penney::Word;
use wasm_bindgen::JsCast;

use super::Draft;
use crate::lesson::handover::Words;
use crate::lesson::own_lesson::{MAX_QUESTION, Part, TRIM};
use crate::lesson::teach::DRAFT;
use crate::lesson::teach::notes::in_class;
use crate::text::messages::teach as msg;
use crate::ui::browser::focus_quietly;
use crate::ui::prelude::*;
use crate::ui::scenes::Entry;
use crate::ui::teach::sections::Notes;

#[component]
pub fn Row(draft: Draft, place: usize, #[prop(into)] remove: Callback<(usize,)>) -> impl IntoView {
    let lesson = draft.lesson();
    let part = Memo::new(move |_| lesson.read().parts.get(place).cloned());
    let link = Memo::new(move |_| part.get().map(|part| part.example()).unwrap_or_default());
    let question = move || part.get().map(|part| part.question).unwrap_or_default();
    let number = place + 1;

    let heading = move || {
        let title = (Entry::find(link.read().scene())?.title)();
        // With a step, the link opens as it is set up here, and not as the scene was last left.
        Some(view! { <SceneLink to=link.get().with("step", 0) label=title class="" /> })
    };
    let write = move |event| {
        let typed = event_target_value(&event);
        draft.edit(|lesson| {
            lesson.parts.get_mut(place).into_iter().for_each(|it| it.question = typed.clone())
        });
    };
    let excess = move || question().chars().count().saturating_sub(MAX_QUESTION);
    let problem = move || {
        (excess() > 0).then(|| t!(msg::long_question, excess = excess(), limit = MAX_QUESTION))
    };
    let mover = move |class: &'static str, icon: Icon, label: Text, side: isize| {
        let target =
            move || place.checked_add_signed(side).filter(|&it| it < lesson.read().parts.len());
        let press = move |_| {
            let Some(target) = untrack(target) else { return };
            draft.edit(|lesson| {
                if place.max(target) < lesson.parts.len() {
                    lesson.parts.swap(place, target);
                }
            });
            focus_soon(format!(".parts > :nth-child({}) .{class}", target + 1));
        };
        view! {
            <button type="button" class=format!("tool {class}") title=label.clone() aria-label=label
                aria-disabled=move || target().is_none().to_string() on:click=press>{icon}</button>
        }
    };
    let notes = move || in_class(link.read().scene()).map(|notes| view! { <Notes notes /> });
    view! {
        <li>
            <div class="part-name">
                <h2>{heading}</h2>
                <p class="hint">{move || inputs(&link.read())}</p>
            </div>
            <div class="part-tools on-screen">
                {mover("earlier", Icon::Up, t!(msg::move_up, number), -1)}
                {mover("later", Icon::Down, t!(msg::move_down, number), 1)}
                <Tool icon=Icon::Close label=t!(msg::remove, number) press=move || remove.run((place,)) />
            </div>
            <div class="part-options on-screen"><StepsButton draft place part /><TakesWords draft place part /></div>
            <div class="part-question on-screen">
                <textarea rows="2" aria-label=t!(msg::question_for, number) placeholder=t!(msg::your_question)
                    aria-invalid=move || (excess() > 0).to_string() prop:value=question on:input=write />
                <Alert problem />
            </div>
            <div class="part-notes on-paper"><p class="asked">{question}</p>{notes}</div>
        </li>
    }
}

/// Opens the part's scene, where its first and last steps are chosen.
#[component]
fn StepsButton(draft: Draft, place: usize, part: Memo<Option<Part>>) -> impl IntoView {
    let address = Address::of_page();
    let label = move || {
        part.get().map(|part| match (part.first_step().is_some(), part.ends_early()) {
            (false, false) => t!(msg::all_steps),
            (true, false) => t!(msg::starts_late),
            (false, true) => t!(msg::ends_early),
            (true, true) => t!(msg::middle_steps),
        })
    };
    let choose = move |_| {
        let Some(part) = part.get_untracked() else { return };
        // The device's lesson is about to change, and the copy in this link would then be stale.
        address.set(DRAFT.name, None);
        address.set(TRIM, Some(place.to_string()));
        address.detour(part.example().with("step", part.first_step().unwrap_or("0")));
    };
    // A scene can change only the lesson that the device keeps.
    view! {
        <p class="hint">
            {label} " "
            <button type="button" class="text-button" hidden=move || draft.other().is_some() on:click=choose>{t!(msg::choose_steps)}</button>
        </p>
    }
}

/// Shows where the scene before has words that this one can take.
#[component]
fn TakesWords(draft: Draft, place: usize, part: Memo<Option<Part>>) -> impl IntoView {
    let entry =
        move |place: usize| Entry::find(draft.lesson().read().parts.get(place)?.link.scene());
    let can_take = move || {
        let both = place.checked_sub(1).and_then(entry).zip(entry(place));
        both.is_some_and(|(before, own)| own.words != Words::Own && before.chapter == own.chapter)
    };
    let on = move || part.read().as_ref().is_some_and(Part::takes_words);
    let set = move |takes: bool| {
        draft.edit(|lesson| {
            lesson.parts.get_mut(place).into_iter().for_each(|it| it.set_takes_words(takes));
        });
    };
    view! { <Show when=can_take><Toggle label=t!(msg::takes_words) on set /></Show> }
}

/// What was set, in words where the key is a common one.
fn inputs(link: &Link) -> Text {
    let word = |(player, typed): (usize, &str)| {
        let word = typed.parse::<Word>().map_or_else(|_| typed.into(), |word| Text::from(&word));
        word.toned(Tone::Player(player))
    };
    let input = |(key, value): (&str, &str)| match key {
        "words" if link.get("die").is_none() => {
            Text::join(value.split(',').enumerate().map(word), ", ")
        }
        "p" => t!(msg::input_heads, value),
        "doors" => t!(msg::input_doors, value),
        "vacant" => t!(msg::input_vacant, value),
        _ => format!("{key}: {value}").into(),
    };
    let inputs = Text::dotted(link.pairs().map(input));
    let has_example = !link.scene().ends_with("/end");
    if inputs.is_empty() && has_example { t!(msg::usual_inputs) } else { inputs }
}

/// Moves the focus once the list has been redrawn.
pub fn focus_soon(selector: String) {
    request_animation_frame(move || {
        if let Ok(Some(element)) = document().query_selector(&selector) {
            focus_quietly(element.unchecked_ref());
        }
    });
}
