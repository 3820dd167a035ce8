//! The steps, and what each one says and asks.

use suckerbet::math::penney::Word;

use super::{Model, Play, msg};
use crate::text::messages::penney::{bout as bout_words, tape};
use crate::ui::penney::fox::Mood;
use crate::ui::penney::words::MAX_TAPPED_LETTERS;
use crate::ui::prelude::*;

/// How many of a link's real tosses the big button replays one by one.
const REPLAYED_SINGLY: usize = 12;
/// The guess that neither word has an edge, as the link keeps it.
pub const EVEN: &str = "even";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Pick,
    Guess,
    Match,
    Again,
    LongRun,
    Pool,
    Odds,
}

pub fn steps(is_real: bool, is_playable: bool, has_pool: bool) -> Vec<Step> {
    let mut steps = vec![Step::Pick, Step::Guess, Step::Match];
    if is_playable && !is_real {
        steps.extend([Step::Again, Step::LongRun]);
    }
    steps.extend(has_pool.then_some(Step::Pool));
    steps.push(Step::Odds);
    steps
}

pub fn tell(play: Play, model: &Model, step: Step) -> StepCard {
    let Play { voice, bout, .. } = play;
    let [first, second] = model.labels();
    let games = model.long_run();
    match step {
        Step::Pick => pick(play, &model.race.words()[0]),
        Step::Guess => voice
            .say(Mood::Sly, t!(msg::guess, second), t!(msg::guess_plain, first, second))
            .asking(prediction(play, model)),
        Step::Match if play.real.is_on() => real_match(play),
        Step::Match if games == 0 => {
            let length = decimal(&model.solution.length, 3);
            let toss = t!(bout_words::toss);
            say(t!(tape::too_long, length))
                .onward(t!(msg::to_odds))
                .aside(toss, move || bout.toss())
        }
        Step::Match => first_to_five(play, model),
        Step::Again => {
            let can_turn = model.race.words()[0].letters() <= MAX_TAPPED_LETTERS;
            let offer = if can_turn { t!(msg::again) } else { Text::default() };
            let line = Text::join([offer, t!(msg::more_games)], " ");
            let word = &model.race.words()[0];
            voice.state(Mood::Winking, line).onward(t!(msg::to_long_run, games, word))
        }
        Step::LongRun if bout.playback.is_running() => {
            voice.state(Mood::Winking, t!(msg::running)).onward(after_long_run(play))
        }
        Step::LongRun => {
            let line = t!(msg::long_run, score = bout.score());
            voice.state(Mood::Sly, line).onward(after_long_run(play))
        }
        Step::Pool => say(t!(msg::pool, first, second)).onward(t!(msg::to_odds)),
        Step::Odds => exact_odds(play, model).settling(Step::Guess),
    }
}

fn pick(play: Play, word: &Word) -> StepCard {
    // He is on the stage himself here, so the card does without his face.
    let line = match (play.voice.has_fox(), word.letters()) {
        (true, 3) => t!(msg::pick_three),
        (true, _) => t!(msg::pick),
        _ if play.voice.are_two_people() => return say(t!(msg::pick_two)),
        _ => t!(msg::pick_plain),
    };
    let label = match play.voice.is_presenting() {
        true => t!(msg::we_pick, word),
        false => t!(msg::i_pick, word),
    };
    say(line).onward(label)
}

fn prediction(play: Play, model: &Model) -> Ask {
    let voice = play.voice;
    let [first, second] = model.labels();
    let (recap, labels) = match (voice.has_fox(), voice.is_presenting()) {
        (true, true) => (t!(msg::recap), [voice.name(0), t!(msg::the_fox)]),
        (true, false) => (t!(msg::recap), [t!(msg::me), t!(msg::the_fox)]),
        (false, _) => (t!(msg::recap_plain, first, second), model.labels()),
    };
    let [mine, theirs] = labels;
    let favourite = model.favourite();
    let [alone, rival] = model.words().map(|word| model.race.die().chance_of(word.faces()));
    let looks_even = if alone == rival { t!(msg::looks_even) } else { Text::default() };
    let answers = [
        Answer::new(1, mine, favourite == Some(0)).if_wrong(t!(msg::first_is_no_help)),
        Answer::new(EVEN, t!(msg::even), favourite.is_none()).if_wrong(looks_even),
        Answer::new(2, theirs, favourite == Some(1)),
    ];
    Ask::choices(answers).held().recalled_as(recap)
}

fn first_to_five(play: Play, model: &Model) -> StepCard {
    let Play { voice, bout, .. } = play;
    let Some(winner) = bout.winner() else { return bout.tell(voice) };
    let score = bout.score();
    let plain = t!(bout_words::won_plain, word = &model.labels()[winner], score);
    let telling = match winner {
        0 => voice.say(Mood::Startled, t!(msg::reader_won, score), plain),
        _ => voice.say(Mood::Sly, t!(msg::fox_won, score), plain),
    };
    if winner == 1 && voice.has_fox() { telling.onward(t!(msg::to_again)) } else { telling }
}

fn real_match(play: Play) -> StepCard {
    let real = play.real;
    let replay = say(t!(msg::replay));
    match real.replayed() {
        Some(..REPLAYED_SINGLY) => replay
            .acting(t!(msg::next_toss), move || real.show_next())
            .aside(t!(msg::all_tosses), move || real.show_all()),
        Some(_) => replay.acting(t!(msg::all_tosses), move || real.show_all()),
        None => say(t!(msg::real)).onward(after_long_run(play)),
    }
}

fn after_long_run(play: Play) -> Text {
    if play.has_pool.get() { t!(msg::to_pool) } else { t!(msg::to_odds) }
}

fn exact_odds(play: Play, model: &Model) -> StepCard {
    let voice = play.voice;
    let Some(favourite) = model.favourite() else {
        return voice.say(Mood::Startled, t!(msg::tie), t!(msg::tie_plain));
    };
    let chance = model.chance(favourite);
    let ratio = odds(&(chance / model.chance(1 - favourite)));
    let plain = t!(msg::edge_plain, word = &model.labels()[favourite], chance, odds = ratio);
    if favourite == 0 {
        return voice.say(Mood::Startled, t!(msg::no_edge, chance), plain);
    }
    let telling = voice.say(Mood::Winking, t!(msg::edge, chance), plain);
    if voice.has_fox() { telling.onward(t!(msg::to_trick)) } else { telling }
}
