//! What each step says and asks.

use suckerbet::math::fraction;
use suckerbet::math::penney::{Face, Word};

use super::{Replies, Shifted, Standing, Step, Trick, WORST_WORD, fair_reply, fixed_word, msg};
use crate::lesson::penney::matches::{self, Match};
use crate::lesson::penney::voice::{Mood, Voice};
use crate::lesson::prelude::*;
use crate::text::coins::{letters, players_word};
use crate::text::messages::penney::bout::won_plain;

impl Trick {
    /// The card while the rematch is at `standing`.
    pub fn card_at(&self, step: Step, standing: &Standing) -> Option<StepCard> {
        card(self, step, standing)
    }
}

fn run(faces: &[Face]) -> Text {
    letters(faces).classed("word")
}

fn card(story: &Trick, step: Step, standing: &Standing) -> Option<StepCard> {
    let (voice, replies) = (story.voice, &story.replies);
    let first = players_word(&replies.word, 0);
    let (&last, start) = replies.word.faces().split_last()?;
    let last = run(&[last]);
    let start = run(start);
    let trick = replies.shifted.as_ref();
    let second = trick.map(|trick| players_word(&trick.reply.word, 1)).unwrap_or_default();
    let front = trick.map(|trick| run(&trick.reply.word.faces()[..1])).unwrap_or_default();
    Some(match step {
        Step::Look => voice
            .say(Mood::Winking, t!(msg::look, start), t!(msg::look_plain, first, second, start))
            .asking(where_is_it(&replies.word)),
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
            let line = match trick?.ambush.sprung == fraction(0, 1) {
                true => t!(msg::no_ambush, start, first, last),
                false => Text::join([escape(trick?), t!(msg::still_needs, first, last)], " "),
            };
            voice.state(Mood::Sly, line)
        }
        Step::Limit => limit(voice, replies),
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
        Step::Reply => reply(story),
        Step::Stakes => stakes(story),
        Step::Rematch => rematch(story, standing),
        Step::Secret if replies.is_classic() => voice.state(Mood::Winking, t!(msg::secret)),
        Step::Secret => {
            let best = players_word(&replies.best.word, 1);
            let line = t!(msg::secret_limited, first, best, chance = &replies.best.chance);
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
fn escape(Shifted { reply, ambush }: &Shifted) -> Text {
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

fn limit(voice: Voice, replies: &Replies) -> StepCard {
    let best = players_word(&replies.best.word, 1);
    let chance = &replies.best.chance;
    let Some(Shifted { reply, .. }) = &replies.shifted else {
        return voice.state(Mood::Startled, t!(msg::one_letter, best, chance));
    };
    let cause = if replies.coin.is_fair() { t!(msg::too_short) } else { t!(msg::bent) };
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
        Answer::new("yes", t!(msg::can), false),
        Answer::new("no", t!(msg::cannot), true),
    ]);
    let plain = t!(msg::worst_plain, first, second);
    voice.say(Mood::Sly, t!(msg::worst, first, second), plain).asking(ask)
}

fn reply(story: &Trick) -> StepCard {
    let [_, word] = story.rematch.words();
    let rival = players_word(&word, 1);
    let best = fair_reply(&word).word;
    let answer = |option: Word| {
        let hint = match option.faces()[1..] == best.faces()[1..] {
            true => t!(msg::wrong_front, best = &best),
            false => t!(msg::wrong_end, start = run(&best.faces()[1..])),
        };
        Answer::new(&option, &option, option == best).if_wrong(hint)
    };
    let ask = Ask::on_figure(story.rematch.options().into_iter().map(answer))
        .recalled_as(t!(msg::reply_recap, rival));
    let plain = t!(msg::reply_plain, rival);
    story.voice.say(Mood::Winking, t!(msg::reply, rival), plain).asking(ask)
}

fn stakes(Trick { voice, rematch, .. }: &Trick) -> StepCard {
    let words = rematch.words();
    let [word, rival] = [0, 1].map(|player| players_word(&words[player], player));
    let chance = &rematch.chance;
    let plain = t!(msg::stakes_plain, word, rival, chance);
    match rematch.follows_recipe() {
        true => voice
            .say(Mood::Startled, t!(msg::stakes, word, chance), plain)
            .onward(t!(msg::to_rematch)),
        false => voice
            .state(Mood::Sly, plain)
            .onward(t!(msg::rematch_with, word = &words[0]))
            .aside(t!(msg::pick_again), Act::new().go_to(Step::Reply)),
    }
}

fn rematch(Trick { voice, rematch, .. }: &Trick, standing: &Standing) -> StepCard {
    let Some(winner) = matches::winner(standing) else { return Match::card(*voice, standing) };
    let score = matches::score(standing);
    let plain = t!(won_plain, word = players_word(&rematch.words()[winner], winner), score);
    match winner {
        0 => voice.say(Mood::Startled, t!(msg::reader_won, score), plain),
        _ => voice.say(Mood::Sly, t!(msg::fox_won, score, chance = &rematch.chance), plain),
    }
}
