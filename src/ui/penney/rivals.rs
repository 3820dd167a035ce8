//! What the scenes that set all words of one length against each other share.

use suckerbet::math::penney::{Dominance, Word};
use suckerbet::math::{fraction, to_float};

use super::words::Bias;
use crate::text::messages::penney::{rivals as msg, words};
use crate::ui::prelude::*;

/// More words than this are counted, not named.
const MOST_NAMED: usize = 4;

/// The key `n`.
#[derive(Clone, Copy)]
pub struct Length {
    param: Param,
    reading: Reading<u64>,
}

impl Length {
    pub fn new() -> Self {
        let param = Param::subject("n", "3");
        let limits = *Dominance::LETTERS.start() as u64..=*Dominance::LETTERS.end() as u64;
        Self { param, reading: param.count(limits) }
    }

    pub fn letters(self) -> Option<usize> {
        self.reading.get().ok().map(|letters| letters as usize)
    }

    pub fn problem(self) -> Option<Text> {
        self.reading.get().err()
    }

    /// For the chip.
    pub fn summary(self) -> Text {
        self.letters().map(|letters| t!(msg::length, letters)).unwrap_or_default()
    }

    /// Whether a figure has more numbers than can be read as they change.
    pub fn is_long(self) -> bool {
        self.letters() > Some(3)
    }

    /// Reads a key that names some of the words. One that a new length has outdated names none.
    pub fn words_in(
        self,
        param: Param,
        separator: char,
        counts: &'static [usize],
    ) -> Memo<Vec<Word>> {
        let visit = Visit::current();
        let reading = param.read(move |text| {
            let words = text.split_terminator(separator).map(str::parse);
            let words = words.collect::<Result<Vec<Word>, _>>()?;
            let Some(letters) = self.letters() else { return Ok(Vec::new()) };
            match words.iter().all(|word| word.letters() == letters) {
                true if counts.contains(&words.len()) => Ok(words),
                _ if words.is_empty() || untrack(|| visit.is_touched()) => Ok(Vec::new()),
                _ => Err(t!(msg::not_in_figure, letters)),
            }
        });
        param.or_else(reading, Vec::new())
    }
}

#[component]
pub fn LengthField(
    length: Length,
    /// The last step invites other lengths. At any other, a new one starts the scene afresh.
    #[prop(into)]
    is_at_end: Signal<bool>,
) -> impl IntoView {
    let shortest = *Dominance::LETTERS.start();
    let options = Vec::from_iter(Dominance::LETTERS.map(Text::from));
    let chosen = move || length.letters().map(|letters| letters - shortest);
    let choose = move |index: usize| {
        let stays = is_at_end.get_untracked();
        let param = if stays { length.param.within_step() } else { length.param };
        param.set(shortest + index);
    };
    view! {
        <Segments label=t!(msg::letters) options chosen choose />
        <Alert problem=move || length.problem() />
    }
}

/// Bends the coin from beside the figure. It can set no bad value, so it needs no message.
#[component]
pub fn BiasSlider(bias: Bias) -> impl IntoView {
    let heads = move || bias.coin().map(|coin| coin.heads().clone());
    let value = move || heads().map_or(50, |heads| (100.0 * to_float(&heads)).round() as u64);
    let set = move |percentage: u64| bias.param.set(fraction(percentage, 100));
    let label =
        move || heads().map(|heads| t!(words::bent_coin, chance = percent(&heads)).markup());
    view! {
        <div class="bias-slider">
            <span inner_html=move || label().unwrap_or_default() />
            <Slider label=t!(words::chance_of_heads) min=1 max=99u64 value set />
        </div>
    }
}

/// Whether the scene is its last step alone: in a course page, unless the link names a step.
pub fn is_figure_alone() -> impl Fn() -> bool + Copy + Send + Sync {
    let visit = Visit::current();
    let names_step = visit.link().read_untracked().get("step").is_some_and(|step| step != "0");
    move || visit.mode() == Mode::Embed && !names_step
}

/// A figure that stands alone must first say what the game is.
pub fn with_rules(telling: StepCard, is_figure_alone: bool) -> StepCard {
    let rules = if is_figure_alone { t!(msg::rules) } else { Text::default() };
    StepCard { say: Text::join([rules, telling.say], " "), ..telling }
}

/// The place of the word that the reader brought from an earlier scene, if it is among these.
pub fn readers_word(brought: Param, dominance: &Dominance) -> Option<usize> {
    place_of(dominance, &brought.item(0).text().parse().ok()?)
}

pub fn place_of(dominance: &Dominance, word: &Word) -> Option<usize> {
    dominance.words().binary_search(word).ok()
}

/// A few of the words, and how many more there are.
pub fn some_of(words: impl ExactSizeIterator<Item = Text>) -> Text {
    let more = words.len().checked_sub(MOST_NAMED + 1).map(|over| t!(msg::more, count = over + 1));
    Text::list(words.take(MOST_NAMED).chain(more))
}
