//! The steps, and what each one says and asks.

use suckerbet::math::fraction;
use suckerbet::math::penney::{Face, Word};

use super::{Lesson, Model, Trick, WORST_WORD, fair_reply, fixed_word, msg};
use crate::text::messages::penney::bout::won_plain;
use crate::ui::penney::coins::{letters, players_word};
use crate::ui::penney::fox::{Mood, Voice};
use crate::ui::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Look,
    Overlap,
    Home,
    HowOften,
    Limit,
    Worst,
    Openings,
    Recipe,
    Reply,
    Stakes,
    Rematch,
    Secret,
}

pub fn steps(model: Option<&Model>) -> Vec<Step> {
    let mut steps = Vec::new();
    if model.is_none_or(|model| model.trick.is_some()) {
        steps.extend([Step::Look, Step::Overlap, Step::Home, Step::HowOften]);
    }
    steps.extend(model.filter(|model| !model.is_classic()).map(|_| Step::Limit));
    steps.extend([Step::Worst, Step::Openings, Step::Recipe]);
    steps.extend([Step::Reply, Step::Stakes, Step::Rematch, Step::Secret]);
    steps
}

fn run(faces: &[Face]) -> Text {
    letters(faces).classed("word")
}

pub fn tell(lesson: Lesson, model: &Model, step: Step) -> Option<StepCard> {
    let voice = lesson.voice;
    let first = players_word(&model.word, 0);
    let (&last, start) = model.word.faces().split_last()?;
    let last = run(&[last]);
    let start = run(start);
    let trick = model.trick.as_ref();
    let second = trick.map(|trick| players_word(&trick.reply.word, 1)).unwrap_or_default();
    let front = trick.map(|trick| run(&trick.reply.word.faces()[..1])).unwrap_or_default();
    Some(match step {
        Step::Look => voice
            .say(Mood::Winking, t!(msg::look, start), t!(msg::look_plain, first, second, start))
            .asking(where_is_it(&model.word)),
        Step::Overlap => {
            let not_yet = t!(msg::one_short, first);
            let ask = Ask::choices([
                Answer::new(1, &first, false).if_wrong(not_yet),
                Answer::new("open", t!(msg::nobody_yet), false).if_wrong(t!(msg::read_below)),
                Answer::new(2, &second, true),
            ]);
            let plain = t!(msg::overlap_plain, first, second, start, front);
            voice.say(Mood::Sly, t!(msg::overlap, start, front), plain).asking(ask)
        }
        Step::Home => voice
            .say(Mood::Winking, t!(msg::home, last), t!(msg::home_plain, first, second, last))
            .onward(t!(msg::to_how_often)),
        Step::HowOften => {
            let line = Text::join([escape(trick?), t!(msg::still_needs, first, last)], " ");
            voice.state(Mood::Sly, line)
        }
        Step::Limit => limit(voice, model),
        Step::Worst => worst(voice),
        Step::Openings => {
            let word = fixed_word(WORST_WORD);
            let reply = fair_reply(&word);
            let first = players_word(&word, 0);
            let second = players_word(&reply.word, 1);
            let line = t!(msg::openings, first, second, chance = &reply.chance);
            voice.state(Mood::Sly, line).onward(t!(msg::to_recipe))
        }
        Step::Recipe => voice.state(Mood::Winking, t!(msg::recipe)).onward(t!(msg::to_reply)),
        Step::Reply => reply(lesson),
        Step::Stakes => stakes(lesson)?,
        Step::Rematch => rematch(lesson)?,
        Step::Secret if model.is_classic() => voice.state(Mood::Winking, t!(msg::secret)),
        Step::Secret => {
            let best = players_word(&model.best.word, 1);
            let line = t!(msg::secret_limited, first, best, chance = &model.best.chance);
            voice.state(Mood::Winking, line)
        }
    })
}

fn where_is_it(word: &Word) -> Ask {
    let faces = word.faces();
    let end = &faces[1..];
    Ask::choices([
        Answer::new("start", t!(msg::at_start), true),
        Answer::new("end", t!(msg::at_end), faces.starts_with(end))
            .if_wrong(t!(msg::end_is, end = run(end))),
        Answer::new("nowhere", t!(msg::nowhere), false),
    ])
}

/// How the word's start can come up without finishing the reply, as simply as that start allows.
fn escape(Trick { reply, ambush }: &Trick) -> Text {
    let front_face = reply.word.faces()[0];
    let start_faces = &reply.word.faces()[1..];
    let other_face = front_face ^ 1;
    let front = run(&[front_face]);
    let other = run(&[other_face]);
    let start = run(start_faces);
    let second = players_word(&reply.word, 1);
    let sprung = &ambush.sprung;
    if !start_faces.contains(&front_face) {
        t!(msg::escape_by_opening, start, sprung, front, second)
    } else if start_faces == [front_face, other_face] {
        t!(msg::escape_by_turning, front, sprung, second)
    } else {
        t!(msg::escape, start, other, sprung, second)
    }
}

fn limit(voice: Voice, model: &Model) -> StepCard {
    let best = players_word(&model.best.word, 1);
    let chance = &model.best.chance;
    let Some(Trick { reply, .. }) = &model.trick else {
        return voice.state(Mood::Startled, t!(msg::one_letter, best, chance));
    };
    let cause = if model.coin.is_fair() { t!(msg::too_short) } else { t!(msg::bent) };
    let second = players_word(&reply.word, 1);
    let (mood, finding) = if reply.chance < *chance {
        (Mood::Startled, t!(msg::not_best, second, own = &reply.chance, best, chance))
    } else if *chance <= fraction(1, 2) {
        (Mood::Startled, t!(msg::fails, second, chance))
    } else {
        (Mood::Winking, t!(msg::still_works, second, chance))
    };
    voice.state(mood, Text::join([cause, finding], " "))
}

fn worst(voice: Voice) -> StepCard {
    let word = fixed_word(WORST_WORD);
    let first = players_word(&word, 0);
    let second = players_word(&fair_reply(&word).word, 1);
    let ask = Ask::choices([
        Answer::new("yes", t!(msg::can), false).if_wrong(t!(msg::never_again, second)),
        Answer::new("no", t!(msg::cannot), true),
    ]);
    let plain = t!(msg::worst_plain, first, second);
    voice.say(Mood::Sly, t!(msg::worst, first, second), plain).asking(ask)
}

fn reply(lesson: Lesson) -> StepCard {
    let word = lesson.rematch.rival.get();
    let rival = players_word(&word, 1);
    let best = fair_reply(&word).word;
    let answer = |option: Word| {
        let hint = match option.faces()[1..] == best.faces()[1..] {
            true => t!(msg::wrong_front, best = &best),
            false => t!(msg::wrong_end, start = run(&best.faces()[1..])),
        };
        Answer::new(&option, &option, option == best).if_wrong(hint)
    };
    let ask = Ask::on_figure(lesson.rematch.options().into_iter().map(answer))
        .recalled_as(t!(msg::reply_recap, rival));
    let plain = t!(msg::reply_plain, rival);
    lesson.voice.say(Mood::Winking, t!(msg::reply, rival), plain).asking(ask)
}

fn stakes(lesson: Lesson) -> Option<StepCard> {
    let Lesson { voice, script, rematch, .. } = lesson;
    let (race, solution) = rematch.solved.get()?;
    let [word, rival] = [0, 1].map(|player| players_word(&race.words()[player], player));
    let chance = &solution.chances[0];
    let plain = t!(msg::stakes_plain, word, rival, chance);
    Some(match rematch.follows_recipe() {
        true => voice
            .say(Mood::Startled, t!(msg::stakes, word, chance), plain)
            .onward(t!(msg::to_rematch)),
        false => voice
            .state(Mood::Sly, plain)
            .onward(t!(msg::rematch_with, word = &race.words()[0]))
            .aside(t!(msg::pick_again), move || script.go_to(Step::Reply)),
    })
}

fn rematch(lesson: Lesson) -> Option<StepCard> {
    let Lesson { voice, rematch, .. } = lesson;
    let Some(winner) = rematch.bout.winner() else { return Some(rematch.bout.tell(voice)) };
    let (race, solution) = rematch.solved.get()?;
    let score = rematch.bout.score();
    let word = players_word(&race.words()[winner], winner);
    let plain = t!(won_plain, word, score);
    Some(match winner {
        0 => voice.say(Mood::Startled, t!(msg::reader_won, score), plain),
        _ => voice.say(Mood::Sly, t!(msg::fox_won, score, chance = &solution.chances[0]), plain),
    })
}
