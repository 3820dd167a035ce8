//! What lies on the stage at each step.

use suckerbet::math::penney::{Face, Word};
use suckerbet::math::{Fraction, fraction, to_float};

use super::msg;
use super::overlap::{Marks, group, overlap};
use crate::lesson::penney::matches;
use crate::lesson::penney::trick::{
    Replies, Shifted, Step, Trick, WORDS, WORST_WORD, fair_reply, fixed_word,
};
use crate::text::coins::players_word;
use crate::ui::penney::coins::coins;
use crate::ui::penney::playback::Animation;
use crate::ui::penney::players::{Note, Players};
use crate::ui::penney::toss::{Landing, Toss};
use crate::ui::prelude::*;

#[component]
pub fn Figure(live: Live<Trick>, animation: Animation) -> impl IntoView {
    let step = Memo::new(move |_| live.step());
    move || match step.get()? {
        Step::Rematch => Some(untrack(|| rematch(live, animation))),
        Step::Secret => Some(secret(live)),
        Step::Reply => Some(options(live, &*live.story()?)),
        step => still(&*live.story()?, step),
    }
}

/// The steps that have nothing to press.
fn still(story: &Trick, step: Step) -> Option<AnyView> {
    let (voice, model) = (story.voice, &story.replies);
    let own =
        |marks| Some(overlap(voice, 0, &model.word, &model.shifted.as_ref()?.reply.word, marks));
    let fair =
        |opener, word: Word, marks| overlap(voice, opener, &word, &fair_reply(&word).word, marks);
    let slid = Marks { is_slid: true, ..Marks::default() };
    let cut = Marks { is_last_faded: true, ..slid.clone() };
    Some(match step {
        Step::Look => own(Marks::default())?,
        Step::Overlap => own(slid)?,
        Step::Home => own(Marks { shared: [t!(msg::on_the_way), t!(msg::already_home)], ..cut })?,
        Step::HowOften => outcomes(model, model.shifted.as_ref()?),
        Step::Limit => replies(model),
        Step::Worst => fair(0, fixed_word(WORST_WORD), slid),
        Step::Openings => openings(),
        Step::Recipe => {
            fair(0, model.example(), Marks { odd: [t!(msg::drop), t!(msg::add)], ..cut })
        }
        Step::Stakes if story.rematch.follows_recipe() => {
            fair(1, story.rematch.words()[1].clone(), cut)
        }
        Step::Stakes => {
            let words = story.rematch.words();
            let (voice, words) =
                (Memo::new(move |_| Some(voice)), Memo::new(move |_| Some(words.clone())));
            view! { <Players voice words notes=|| [Note::Blank, Note::Blank] /> }.into_any()
        }
        Step::Reply | Step::Rematch | Step::Secret => return None,
    })
}

/// The three things that can happen when the word's start first comes up.
fn outcomes(model: &Replies, Shifted { reply, ambush }: &Shifted) -> AnyView {
    let (start, last) = model.word.faces().split_at(model.word.letters() - 1);
    let first = players_word(&model.word, 0);
    let second = players_word(&reply.word, 1);
    let row = |before: &[Face], next: &[Face], tone: Tone, label: Text, value: &Fraction| {
        let edge = |faces: &[Face]| view! { <span class="edge">{(!faces.is_empty()).then(|| coins(faces))}</span> };
        view! {
            <div class="case">
                <span class="run">{edge(before)} {group(start, "shared", "", Text::default())} {edge(next)}</span>
                <div><p>{label} <b>{Text::from(value)}</b></p> <Meter share=to_float(value) tone /></div>
            </div>
        }
        .into_any()
    };
    let front = &reply.word.faces()[..1];
    let wrong = [last[0] ^ 1];
    // A reply of one repeated letter is finished by the very toss that fails the word.
    let (missed_tone, missed) = match [start, &wrong[..]].concat() == reply.word.faces() {
        true => (Tone::SECOND, t!(msg::case_wins, word = &second)),
        false => (Tone::Muted, t!(msg::case_missed)),
    };
    let own = fraction(1, 1) - &reply.chance;
    view! {
        <div class="cases" style=format!("--letters:{}", model.word.letters())>
            {row(front, &[], Tone::SECOND, t!(msg::case_wins, word = &second), &ambush.sprung)}
            {row(&[], last, Tone::FIRST, t!(msg::case_wins, word = &first), &ambush.finished)}
            {row(&[], &wrong, missed_tone, missed, &ambush.missed)}
        </div>
        <p class="hint">{t!(msg::in_all, first, own = &own, second, chance = &reply.chance)}</p>
    }
    .into_any()
}

/// The trick's reply beside the best one, each against the line of a fair bet.
fn replies(model: &Replies) -> AnyView {
    let mut replies = Vec::from_iter(model.shifted.iter().map(|trick| &trick.reply));
    replies
        .extend(Some(&model.best).filter(|best| replies.iter().all(|it| it.chance < best.chance)));
    let bars = Vec::from_iter(replies.into_iter().map(|reply| {
        let bar = Bar::of_chance(players_word(&reply.word, 1), Tone::SECOND, &reply.chance);
        Bar { exact: Some(0.5), ..bar }
    }));
    view! { <Bars bars caption=t!(msg::against, first = players_word(&model.word, 0)) /> }
        .into_any()
}

/// Every way to begin a game against the worst word, which wins only if it is that beginning.
fn openings() -> AnyView {
    let worst = fixed_word(WORST_WORD);
    let labels = [players_word(&worst, 0), players_word(&fair_reply(&worst).word, 1)];
    let opening = |opening: Word| {
        let winner = usize::from(opening != worst);
        view! {
            <li class=Tone::Player(winner).class()>{coins(opening.faces())} {t!(msg::leads_to, word = &labels[winner])}</li>
        }
    };
    view! {
        <p class="hint">{t!(msg::openings_heading)}</p>
        <ul class="openings">{Word::all(worst.letters()).map(opening).collect_view()}</ul>
    }
    .into_any()
}

fn options(live: Live<Trick>, Trick { voice, rematch, .. }: &Trick) -> AnyView {
    let option = |word: Word| {
        let picture = coins(word.faces());
        let pick = move |_| live.run(matches::clear().answer(&word));
        view! { <button type="button" class="button pictured" data-role="answer" on:click=pick>{picture}</button> }
    };
    view! {
        <div class="player second opener" style="--letters:3">
            <div class="who"><b>{voice.name(1)}</b></div>
            {coins(rematch.words()[1].faces())}
        </div>
        <div class="replies">{rematch.options().into_iter().map(option).collect_view()}</div>
    }
    .into_any()
}

fn rematch(live: Live<Trick>, animation: Animation) -> AnyView {
    let voice = live.select(|story, _| Some(story.voice));
    let words = live.select(|story, _| Some(story.rematch.words()));
    let landing = Landing::new(animation.table(), animation.flight_seconds());
    view! {
        <Players voice words notes=move || Note::scores(animation.standing().pair()) spellings=move || landing.spellings() />
        <Toss landing />
    }
    .into_any()
}

fn secret(live: Live<Trick>) -> AnyView {
    let voice = live.select(|story, _| Some(story.voice));
    let replies = live.select(|story, _| Some(story.replies.clone()));
    let words = Memo::new(move |_| replies.get().map(|it| [it.word, it.best.word]));
    let chances =
        move || replies.get().map(|it| [fraction(1, 1) - &it.best.chance, it.best.chance]);
    let notes = move || chances().map(|chances| Note::chances(&chances)).unwrap_or_default();
    let turn =
        move |_: usize, word: Word| live.run(Act::new().set(WORDS.item(0).within_step(), word));
    let bar = move || {
        let chances = chances()?;
        let part = |player: usize| Share {
            tone: Tone::Player(player),
            length: to_float(&chances[player]),
            label: Text::default(),
        };
        Some(view! { <ShareBar shares=vec![part(0), part(1)] /> })
    };
    view! {
        <p class="hint">{t!(msg::own_word_again)}</p>
        <Players voice words notes turning=|| 1usize turn results=["word:1", "reply"] />
        {bar}
    }
    .into_any()
}
