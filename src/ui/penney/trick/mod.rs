//! `penney/trick`: the reply ends as the reader's word begins. Then the reader picks second.

mod figure;
mod overlap;
mod rematch;
mod story;

use suckerbet::math::penney::{Ambush, Coin, Recipe, Reply, Word, best_reply, shifting_is_best};

use super::coins::{joined, players_word};
use super::fox::{FoxToggle, Voice};
use super::problems::read_coin_word;
use super::words::{Bias, BiasField, WordField};
use crate::text::messages::penney::{trick as msg, words};
use crate::ui::prelude::*;
use figure::Figure;
use rematch::Rematch;
use story::Step;

/// A word, and the replies to it.
#[derive(Clone, PartialEq)]
struct Model {
    word: Word,
    coin: Coin,
    /// The computer's reply.
    best: Reply,
    /// `None` for a single letter, which has no start to take.
    trick: Option<Trick>,
}

/// The better reply that ends as the word begins. On a bent coin it may not be the best of all.
#[derive(Clone, PartialEq)]
struct Trick {
    reply: Reply,
    ambush: Ambush,
}

impl Model {
    fn new(word: Word, coin: Coin) -> Result<Self, Text> {
        let mut replies = best_reply(&word, &coin)?;
        let best = Reply { word: replies.words.remove(0), chance: replies.chance };
        let trick = |reply: &Reply| {
            Some(Trick { ambush: Ambush::new(&word, &reply.word, &coin)?, reply: reply.clone() })
        };
        let trick = trick(&best).or_else(|| trick(Recipe::new(&word, &coin).better()));
        Ok(Self { word, coin, best, trick })
    }

    /// Whether the trick is sure to give the best reply, and that reply an edge.
    fn is_classic(&self) -> bool {
        shifting_is_best(&self.coin, self.word.letters())
    }

    /// The word that the recipe is shown on: the reader's own, if it has three letters.
    fn example(&self) -> Word {
        if self.word.letters() == 3 { self.word.clone() } else { fixed_word(DEFAULT_WORD) }
    }
}

const DEFAULT_WORD: &str = "HTH";
/// The word whose defeat needs no arithmetic.
const WORST_WORD: &str = "HHH";

fn fixed_word(letters: &'static str) -> Word {
    letters.parse().expect("the scene's own words are on the coin")
}

/// The recipe's reply on a fair coin.
fn fair_reply(word: &Word) -> Reply {
    Recipe::new(word, &Coin::fair()).better().clone()
}

/// Everything that the story and the figure go by.
#[derive(Clone, Copy)]
struct Lesson {
    voice: Voice,
    key: Param,
    model: Memo<Option<Model>>,
    script: Script<Step>,
    rematch: Rematch,
}

pub fn scene() -> AnyView {
    let words = Param::subject("words", DEFAULT_WORD);
    let key = words.item(0);
    let word = key.read(read_coin_word);
    let bias = Bias::new();
    let checked = Memo::new(move |_| Model::new(word.get()?, bias.reading.get()?));
    let model = Memo::new(move |_| checked.get().ok());
    words.report(Signal::derive(move || {
        let reply = model.get()?.best.word;
        let is_other = |text: &String| read_coin_word(text).as_ref() != Ok(&reply);
        words.items().iter().skip(1).any(is_other).then(|| t!(msg::one_word))
    }));

    let voice = Voice::new(words);
    let script = Script::new(move || story::steps(model.read().as_ref()));
    let rematch = Rematch::new(script, word);
    let lesson = Lesson { voice, key, model, script, rematch };
    let story = script.told_by(move |step| story::tell(lesson, model.read().as_ref()?, step));

    let summary = move || {
        let word = word.get().ok().map(|word| players_word(&word, 0)).unwrap_or_default();
        let is_on_own_word = !script.has_reached(Step::Worst) || script.is_at_end();
        if is_on_own_word { Text::dotted([word, bias.summary()]) } else { t!(words::fair_coin) }
    };
    let inputs = move || {
        let problem = move || checked.get().err().filter(|it| Some(it) != bias.problem().as_ref());
        view! {
            <WordField label=move || voice.name(0) player=0 param=key problem />
            <BiasField bias />
            <FoxToggle voice />
        }
    };
    let carries = move || {
        let pair = model.get().map(|model| joined([&model.word, &model.best.word]));
        vec![("words", pair.unwrap_or_default())]
    };
    view! {
        <Scene story class="trick" prose=t!(msg::prose) legend=t!(msg::legend) inputs summary
            problem=move || checked.get().err() busy=move || rematch.bout.playback.is_running() carries>
            <Figure lesson />
        </Scene>
    }
    .into_any()
}
