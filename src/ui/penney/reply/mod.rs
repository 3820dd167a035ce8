//! `penney/reply`: the student's reply is ranked, the best one is built, and the best opening found.

mod narration;
mod openings;
mod ranking;
mod recipe;

use suckerbet::math::penney::{
    BestReply, Coin, FindOpenings, MAX_SEARCHED_LETTERS, RankReplies, TooLongToSearch, Word,
    best_reply, shifting_is_best,
};

use super::answer::Answer;
use super::coins::{joined, players_word};
use super::words::{Bias, BiasField, RecallWords, WordField};
use crate::lesson::messages::penney::{reply as msg, words as words_msg};
use crate::ui::prelude::*;

/// The shortest kind of word on which the popular rule fails.
const EXAMPLE: &str = "HHTH";
/// Stands in for a fair coin, to show what a bias does to the recipe.
const BENT_COIN: &str = "1/3";
const MOST_NAMED: usize = 4;

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Act {
    Try,
    Rank,
    Drop,
    Prefix,
    Compare,
    PopularRule,
    Search,
    AskOpening,
    Openings,
}

const ACTS: [Act; 9] = {
    use Act::*;
    [Try, Rank, Drop, Prefix, Compare, PopularRule, Search, AskOpening, Openings]
};

/// What the parts of the figure read.
#[derive(Clone, Copy)]
struct Model {
    /// The first player's word, and the coin.
    given: Memo<Option<(Word, Coin)>>,
    attempt: Memo<Option<Word>>,
    attempt_key: Param,
    act: Memo<Act>,
    ranking: Answer<RankReplies>,
    openings: Answer<FindOpenings>,
}

impl Model {
    /// The best reply on the student's own coin, once it is known.
    fn best(self) -> Option<BestReply> {
        let (word, coin) = self.given.get()?;
        if shifting_is_best(&coin, word.letters()) {
            return best_reply(&word, &coin).ok();
        }
        let answer = self.ranking.get().filter(|answer| answer.job.word == word)?;
        Some(Result::as_ref(&answer.output).ok()?.best())
    }
}

pub fn scene() -> AnyView {
    let (word_key, attempt_key, bias) =
        (Param::new("words", EXAMPLE), Param::new("try", ""), Bias::new());
    let word = word_key.read(move |text| read_opening(text, bias.coin()));
    let given = Memo::new(move |_| Some((word.get().ok()?, bias.coin()?)));
    let attempt = attempt_key.read(move |text| read_attempt(text, word.get().ok()));
    let script = Script::new(|| ACTS.len() - 1);
    let act = Memo::new(move |_| ACTS[script.step()]);

    // A first attempt to improve on: the word with every coin turned over.
    let suggest = move || {
        if let Ok(word) = word.get_untracked() {
            attempt_key.set((0..word.letters()).fold(word, |turned, place| turned.flipped(place)));
        }
    };
    if !untrack(|| attempt_key.is_set()) {
        suggest();
    }

    let ranking = Answer::new(move || {
        let (word, own_coin) =
            given.get().filter(|(word, _)| word.letters() <= MAX_SEARCHED_LETTERS)?;
        let is_bent = act.get() == Act::Search && own_coin.is_fair();
        let coin = if is_bent { BENT_COIN.parse().ok()? } else { own_coin };
        Some(RankReplies { attempt: attempt.get().unwrap_or_else(|_| word.clone()), word, coin })
    });
    let openings = Answer::new(move || {
        let coin = bias.coin().filter(|_| act.get() >= Act::AskOpening)?;
        Some(FindOpenings { coin, letters: MAX_SEARCHED_LETTERS })
    });
    let model = Model {
        given,
        attempt: Memo::new(move |_| attempt.get().ok()),
        attempt_key,
        act,
        ranking,
        openings,
    };

    let words = Memo::new(move |_| {
        narration::tell(model).unwrap_or_else(|| (t!(msg::ask_anyway), Text::default()))
    });
    let attempt_problem =
        Signal::derive(move || attempt.get().err().filter(|_| word.read().is_ok()));
    let hides_attempt = move || act.get() > Act::Rank && attempt_problem.read().is_none();
    view! {
        <Scene script lesson=t!(msg::lesson) question=move || words.get().0 legend=move || narration::legend(act.get())
            busy=move || ranking.is_busy() || openings.is_busy() table=move || openings::table(model)>
            <Inputs>
                <WordField label=t!(msg::first) player=0 param=word_key problem=problem_of(word) changed=suggest />
                <div hidden=hides_attempt>
                    <WordField label=t!(msg::yours) player=1 param=attempt_key problem=attempt_problem changed=|| () />
                </div>
                <RecallWords param=word_key count=1 changed=suggest />
            </Inputs>
            <Stage class="reply">
                <Show when=move || given.read().is_some() fallback=Waiting>
                    {figure(model)}
                    {move || verdict(model)}
                </Show>
            </Stage>
            <Caption text=move || words.get().1 />
            <Controls>
                <Stepper script next=move || narration::next_step(act.get()) seconds=3.0 />
                <Settings><BiasField bias /></Settings>
            </Controls>
        </Scene>
    }
    .into_any()
}

fn read_opening(text: &str, coin: Option<Coin>) -> Result<Word, Text> {
    match text.split(',').count() {
        1 => {}
        found => return Err(t!(words_msg::too_many_words, found, limit = 1u64)),
    }
    let word: Word = text.parse()?;
    let needs_search = coin.is_some_and(|coin| !shifting_is_best(&coin, word.letters()));
    if needs_search && word.letters() > MAX_SEARCHED_LETTERS {
        Err(TooLongToSearch.into())
    } else {
        Ok(word)
    }
}

fn read_attempt(text: &str, word: Option<Word>) -> Result<Word, Text> {
    let attempt: Word = text.parse()?;
    match word {
        Some(word) if word.letters() != attempt.letters() => {
            Err(t!(msg::wrong_length, letters = word.letters()))
        }
        Some(word) if word == attempt => Err(t!(words_msg::equal, word = &word)),
        _ => Ok(attempt),
    }
}

fn figure(model: Model) -> AnyView {
    // The steps of the recipe are one picture, so that its coins can slide.
    let picture = Memo::new(move |_| match model.act.get() {
        Act::Prefix | Act::Compare | Act::PopularRule => Act::Drop,
        Act::AskOpening => Act::Openings,
        act => act,
    });
    let draw = move || match picture.get() {
        Act::Try => recipe::attempt(model),
        Act::Rank | Act::Search => ranking::view(model),
        Act::Openings => openings::view(model),
        _ => recipe::view(model),
    };
    draw.into_any()
}

/// The best reply, from the step at which the student has seen it found.
fn verdict(model: Model) -> Option<AnyView> {
    let (word, coin) = model.given.get()?;
    let act = model.act.get();
    let is_found =
        act >= Act::AskOpening || act == Act::Compare && shifting_is_best(&coin, word.letters());
    let best = model.best().filter(|_| is_found)?;
    let replies = named_words(&best.words, 1).named("reply", joined(&best.words));
    let text = t!(
        msg::verdict,
        word = players_word(&word, 0),
        replies,
        chance = chance(&best.chance).named("win:2", &best.chance)
    );
    Some(view! { <p class="verdict" class:stale=model.ranking.is_busy()>{text}</p> }.into_any())
}

/// A few of the words, and how many more there are.
fn named_words(words: &[Word], player: usize) -> Text {
    let more =
        words.len().checked_sub(MOST_NAMED + 1).map(|extra| t!(msg::more, count = extra + 1));
    Text::list(words.iter().take(MOST_NAMED).map(|word| players_word(word, player)).chain(more))
}
