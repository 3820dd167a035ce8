//! What each step says and asks.

use suckerbet::math::penney::Word;

use super::real_coin::{self, RealCoin, SHOWN};
use super::{EVEN, Play, Standing, Step, msg};
use crate::lesson::penney::matches::{self, Match};
use crate::lesson::penney::voice::Mood;
use crate::lesson::penney::words::MAX_TAPPED_LETTERS;
use crate::lesson::prelude::*;
use crate::text::messages::penney::{bout as bout_words, tape};

/// How many of a link's real tosses the big button replays one by one.
const REPLAYED_SINGLY: usize = 12;

impl Play {
    /// The card while our own coin is at `standing`.
    pub fn card_at(&self, step: Step, standing: &Standing) -> StepCard {
        match self.real_at(step) {
            Some(real) if step == Step::Match => real_match(self, &real),
            _ => self.dare_card(step, standing).unwrap_or_else(|| card(self, step, standing)),
        }
    }
}

fn card(play: &Play, step: Step, standing: &Standing) -> StepCard {
    let voice = play.voice;
    let [first, second] = play.labels();
    let games = play.long_run();
    match step {
        Step::Pick => pick(play, &play.race().words()[0]),
        Step::Guess => voice
            .say(Mood::Sly, t!(msg::guess, second), t!(msg::guess_plain, first, second))
            .asking(prediction(play)),
        Step::Match if games == 0 => {
            let length = decimal(&play.solution.length, 3);
            let toss = t!(bout_words::toss);
            say(t!(tape::too_long, length))
                .onward(t!(msg::to_odds))
                .aside(toss, matches::toss(standing))
        }
        Step::Match => first_to_five(play, standing),
        Step::Again => {
            let can_turn = play.race().words()[0].letters() <= MAX_TAPPED_LETTERS;
            let offer = if can_turn { t!(msg::again) } else { Text::default() };
            let line = Text::join([offer, t!(msg::more_games)], " ");
            let word = &play.race().words()[0];
            voice.state(Mood::Winking, line).onward(t!(msg::to_long_run, games, word))
        }
        Step::LongRun if standing.is_running => {
            voice.state(Mood::Winking, t!(msg::running)).onward(after_long_run(play))
        }
        Step::LongRun => {
            let line = t!(msg::long_run, score = matches::score(standing));
            voice.state(Mood::Sly, line).onward(after_long_run(play))
        }
        Step::Pool => say(t!(msg::pool, first, second)).onward(t!(msg::to_odds)),
        Step::Odds => exact_odds(play).settling(Step::Guess),
    }
}

fn pick(play: &Play, word: &Word) -> StepCard {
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

fn prediction(play: &Play) -> Ask {
    let voice = play.voice;
    let [first, second] = play.labels();
    let (recap, labels) = match (voice.has_fox(), voice.is_presenting()) {
        (true, true) => (t!(msg::recap), [voice.name(0), t!(msg::the_fox)]),
        (true, false) if voice.dare.is_some() => (t!(msg::recap), [t!(msg::me), voice.name(1)]),
        (true, false) => (t!(msg::recap), [t!(msg::me), t!(msg::the_fox)]),
        (false, _) => (t!(msg::recap_plain, first, second), play.labels()),
    };
    let [mine, theirs] = labels;
    let favourite = play.favourite();
    let [alone, rival] = play.words().map(|word| play.race().die().chance_of(word.faces()));
    let looks_even = if alone == rival { t!(msg::looks_even) } else { Text::default() };
    let answers = [
        Answer::new(1, mine, favourite == Some(0)).if_wrong(t!(msg::first_is_no_help)),
        Answer::new(EVEN, t!(msg::even), favourite.is_none()).if_wrong(looks_even),
        Answer::new(2, theirs, favourite == Some(1)),
    ];
    Ask::choices(answers).held().recalled_as(recap)
}

fn first_to_five(play: &Play, standing: &Standing) -> StepCard {
    let voice = play.voice;
    let Some(winner) = matches::winner(standing) else { return Match::card(voice, standing) };
    let score = matches::score(standing);
    let plain = t!(bout_words::won_plain, word = &play.labels()[winner], score);
    let card = match winner {
        0 => voice.say(Mood::Startled, t!(msg::reader_won, score), plain),
        _ => voice.say(Mood::Sly, t!(msg::fox_won, score), plain),
    };
    if winner == 1 && voice.has_fox() { card.onward(t!(msg::to_again)) } else { card }
}

fn real_match(play: &Play, real: &RealCoin) -> StepCard {
    let replay = say(t!(msg::replay));
    match real.replayed() {
        Some(shown @ ..REPLAYED_SINGLY) => replay
            .acting(t!(msg::next_toss), Act::new().set(SHOWN, shown + 1))
            .aside(t!(msg::all_tosses), real_coin::show_all()),
        Some(_) => replay.acting(t!(msg::all_tosses), real_coin::show_all()),
        None => say(t!(msg::real)).onward(after_long_run(play)),
    }
}

fn after_long_run(play: &Play) -> Text {
    if play.has_pool { t!(msg::to_pool) } else { t!(msg::to_odds) }
}

fn exact_odds(play: &Play) -> StepCard {
    let voice = play.voice;
    let Some(favourite) = play.favourite() else {
        return voice.say(Mood::Startled, t!(msg::tie), t!(msg::tie_plain));
    };
    let chance = &play.chances()[favourite];
    let ratio = odds(&(chance / &play.chances()[1 - favourite]));
    let plain = t!(msg::edge_plain, word = &play.labels()[favourite], chance, odds = ratio);
    if favourite == 0 {
        return voice.say(Mood::Startled, t!(msg::no_edge, chance), plain);
    }
    let card = voice.say(Mood::Winking, t!(msg::edge, chance), plain);
    if voice.has_fox() { card.onward(t!(msg::to_trick)) } else { card }
}
