//! `penney/reply`: the reader's reply is ranked, the best one is built, and the best opening found.

mod figure;
mod openings;
mod ranking;
mod recipe;
mod story;

use suckerbet::math::penney::{
    BestReply, Coin, FindOpenings, MAX_SEARCHED_LETTERS, RankReplies, Ranking, TooLongToSearch,
    Word, best_reply, shifting_is_best,
};

use super::coins::{joined, players_word};
use super::rivals::{some_of, with_rules};
use super::words::{Bias, BiasField, WordField};
use crate::text::messages::penney::{reply as msg, words};
use crate::ui::jobs::{JobStatus, Latest, Outcome};
use crate::ui::prelude::*;
use figure::{Figure, Picture};
use story::Step;

/// The shortest kind of word on which the popular rule fails.
const EXAMPLE: &str = "HHTH";
/// Stands in for a fair coin, to show what a bias does to the recipe.
const BENT_COIN: &str = "1/3";

/// The inputs, and what the searches for them have found so far.
#[derive(PartialEq)]
struct Model {
    word: Word,
    coin: Coin,
    /// The reader's reply. On its way to something else it may equal the word.
    attempt: Word,
    ranking: Option<Outcome<RankReplies>>,
    /// The ranking on a coin that is not fair: the reader's, or else [`BENT_COIN`].
    bent: Option<Outcome<RankReplies>>,
    openings: Option<Outcome<FindOpenings>>,
}

impl Model {
    fn best(&self) -> Option<BestReply> {
        if shifting_is_best(&self.coin, self.word.letters()) {
            return best_reply(&self.word, &self.coin).ok();
        }
        Some(ranked(self.ranking.as_ref())?.1.best())
    }

    fn is_searched(&self) -> bool {
        self.word.letters() <= MAX_SEARCHED_LETTERS
    }

    /// The best reply in a sentence, with its named results.
    fn best_in_words(&self) -> Option<Text> {
        let best = self.best()?;
        let replies = named_words(&best.words, 1).named("reply", joined(&best.words));
        let wins = chance(&best.chance).named("win:2", &best.chance);
        Some(t!(msg::best_reply, word = players_word(&self.word, 0), replies, chance = wins))
    }
}

fn ranked(outcome: Option<&Outcome<RankReplies>>) -> Option<(&RankReplies, &Ranking)> {
    let outcome = outcome?;
    Some((&outcome.job, Result::as_ref(&outcome.output).ok()?))
}

fn named_words(words: &[Word], player: usize) -> Text {
    some_of(words.iter().map(|word| players_word(word, player)))
}

pub fn scene() -> AnyView {
    let word_key = Param::subject("words", EXAMPLE);
    let attempt_key = Param::progress("try", "");
    let bias = Bias::new();
    let word = word_key.read(move |text| read_opening(text, bias.coin()));
    let attempt = attempt_key.read(move |text| read_attempt(text, word.get().ok()));
    let letters = Memo::new(move |_| word.read().as_ref().map_or(0, Word::letters));
    let script = Script::released(move || story::steps(letters.get()), story::released);

    let ranking = Latest::new(move || {
        let word = word.get().ok().filter(|word| word.letters() <= MAX_SEARCHED_LETTERS)?;
        let coin = bias.coin()?;
        let is_needed = script.step() == Step::Rank || !shifting_is_best(&coin, word.letters());
        Some(RankReplies { attempt: attempt.get().ok()??, word, coin }).filter(|_| is_needed)
    });
    let bent = Latest::new(move || {
        let word =
            word.get().ok().filter(|_| matches!(script.step(), Step::Bend | Step::Search))?;
        let coin = bias.coin().filter(|coin| !coin.is_fair()).or_else(|| BENT_COIN.parse().ok())?;
        Some(RankReplies { attempt: word.clone(), word, coin })
    });
    let openings = Latest::new(move || {
        let coin = bias.coin().filter(|_| script.has_reached(Step::Lengths))?;
        Some(FindOpenings { coin, letters: MAX_SEARCHED_LETTERS })
    });
    let model = Memo::new(move |_| {
        let word = word.get().ok()?;
        let own =
            |latest: Latest<RankReplies>| latest.get().filter(|outcome| outcome.job.word == word);
        let ranking = own(ranking);
        let bent = own(bent);
        let attempt = attempt.get().ok()??;
        Some(Model { word, coin: bias.coin()?, attempt, ranking, bent, openings: openings.get() })
    });
    let visit = Visit::current();
    let story = script.told_by(move |step| {
        let opens_alone = step == Step::Try && visit.mode() == Mode::Embed;
        Some(with_rules(story::tell(model.read().as_ref()?, step)?, opens_alone))
    });

    let legend = move || Picture::at(script.step()).legend();
    let attempt_problem = problem_of(attempt);
    let inputs = move || {
        view! {
            <WordField label=t!(msg::first) player=0 param=word_key problem=problem_of(word) />
            <WordField label=t!(msg::yours) player=1 param=attempt_key problem=attempt_problem />
            <BiasField />
        }
    };
    let summary = move || {
        let against = word.get().map(|word| t!(msg::summary, word = players_word(&word, 0)));
        Text::dotted([against.unwrap_or_default(), bias.summary()])
    };
    let problem =
        move || word.get().err().or_else(|| bias.problem()).or_else(|| attempt_problem.get());
    let busy = Signal::derive(move || ranking.is_busy() || bent.is_busy() || openings.is_busy());
    // An onward link needs a pair, and the best reply makes one.
    let carries = move || {
        let pair = model
            .read()
            .as_ref()
            .and_then(|model| Some(joined([&model.word, model.best()?.words.first()?])));
        vec![("words", pair.unwrap_or_default())]
    };
    view! {
        <Scene story class="reply" prose=t!(msg::prose) legend inputs summary problem busy carries
            table=move || openings::table(model.read().as_ref()?, script.step())>
            <div class="outcome" class:stale=move || busy.get()><Figure model script attempt_key /></div>
            <JobStatus job=ranking.handle() />
            <JobStatus job=bent.handle() />
            <JobStatus job=openings.handle() />
        </Scene>
    }
    .into_any()
}

fn read_opening(text: &str, coin: Option<Coin>) -> Result<Word, Text> {
    let found = text.split(',').count();
    let word: Word = match text.parse() {
        // `H, T, H` is one word, and `HTH,HHT` is two.
        _ if found > 1
            && text
                .split(',')
                .any(|part| part.parse::<Word>().is_ok_and(|it| it.letters() > 1)) =>
        {
            return Err(t!(words::too_many_words, found, limit = 1u64));
        }
        word => word?,
    };
    let needs_search = coin.is_some_and(|coin| !shifting_is_best(&coin, word.letters()));
    if needs_search && word.letters() > MAX_SEARCHED_LETTERS {
        return Err(TooLongToSearch.into());
    }
    Ok(word)
}

/// `None` while there is no word to reply to. The first attempt is the word with every coin turned.
fn read_attempt(text: &str, word: Option<Word>) -> Result<Option<Word>, Text> {
    let Some(word) = word else { return Ok(None) };
    if text.trim().is_empty() {
        return Ok(Some((0..word.letters()).fold(word, |turned, place| turned.flipped(place))));
    }
    let attempt: Word = text.parse()?;
    if attempt.letters() != word.letters() {
        return Err(t!(msg::wrong_length, letters = word.letters()));
    }
    Ok(Some(attempt))
}
