//! Three beliefs that make the bet look fair, each with the figure that refutes it.

use suckerbet::math::penney::{Census, Die, Face, HEADS, Race, TAILS, Word, chance_to_follow};

use super::{Act, Model, both_words, msg};
use crate::ui::penney::bars::{Bar, bars};
use crate::ui::penney::coins::{coin, coins};
use crate::ui::penney::words::MAX_TAPPED_LETTERS;
use crate::ui::prelude::*;

const CENSUS_TOSSES: usize = 4;

#[derive(Clone, Copy, PartialEq)]
pub enum Myth {
    EqualLengths,
    RepeatsHelp,
    WindowsAreIndependent,
}

impl Myth {
    pub const ALL: [Self; 3] = [Self::EqualLengths, Self::RepeatsHelp, Self::WindowsAreIndependent];

    /// The student's race if it can refute this belief, and otherwise TT against HT on a fair coin.
    fn example(self, race: &Race) -> Race {
        let [a, b] = [0, 1].map(|player| &race.words()[player]);
        let is_drawable =
            a.letters() == b.letters() && (2..=MAX_TAPPED_LETTERS).contains(&a.letters());
        let serves = match self {
            Self::EqualLengths => {
                let (die, chances) = (race.die(), race.solve().chances);
                die.chance_of(a.faces()) == die.chance_of(b.faces()) && chances[0] != chances[1]
            }
            Self::RepeatsHelp => false,
            Self::WindowsAreIndependent => true,
        };
        if is_drawable && serves { race.clone() } else { classic() }
    }

    pub fn question(self, race: &Race) -> Text {
        let [a, b] = both_words(&self.example(race));
        match self {
            Self::EqualLengths => t!(msg::ask_lengths, a, b),
            Self::RepeatsHelp => t!(msg::ask_repeats, a, b),
            Self::WindowsAreIndependent => t!(msg::ask_windows),
        }
    }

    pub fn refutation(self, race: &Race) -> Text {
        let [a, b] = both_words(&self.example(race));
        match self {
            Self::EqualLengths => t!(msg::tell_lengths),
            Self::RepeatsHelp => t!(msg::tell_repeats, a, b),
            Self::WindowsAreIndependent => t!(msg::tell_windows, a),
        }
    }

    pub fn legend(self) -> Text {
        match self {
            Self::EqualLengths => t!(msg::legend_lengths),
            Self::RepeatsHelp => t!(msg::legend_repeats, tosses = CENSUS_TOSSES),
            Self::WindowsAreIndependent => t!(msg::legend_windows),
        }
    }

    pub fn figure(self, model: Model) -> AnyView {
        let draw = move || {
            let (race, is_revealed) = (model.race.get()?, model.act.get() == Act::Refute(self));
            let example = self.example(&race);
            let figure = match self {
                Self::EqualLengths => lengths(&example, is_revealed),
                Self::RepeatsHelp => repeats(&example, is_revealed),
                Self::WindowsAreIndependent => windows(&example, is_revealed),
            };
            Some(
                view! { {figure}<p class="hint" hidden=example == race>{t!(msg::own_example)}</p> },
            )
        };
        view! { <div class="myth">{draw}</div> }.into_any()
    }
}

fn classic() -> Race {
    let words = [TAILS, HEADS]
        .map(|first| Word::try_from(vec![first, TAILS]).expect("two letters make a word"));
    Race::new(Die::fair_coin(), words.into()).expect("TT and HT make a race")
}

/// A bar for each word.
fn compare(
    race: &Race,
    heading: Text,
    is_revealed: bool,
    value: impl Fn(usize) -> suckerbet::math::Fraction,
) -> AnyView {
    let bar = |(player, word)| {
        Bar::of_chance(word, Tone::Player(player), &value(player)).hidden_unless(is_revealed)
    };
    bars(heading, both_words(race).into_iter().enumerate().map(bar).collect())
}

fn in_one_window(race: &Race) -> AnyView {
    let heading = t!(msg::in_window, letters = race.words()[0].letters());
    compare(race, heading, true, |player| race.die().chance_of(race.words()[player].faces()))
}

fn lengths(race: &Race, is_revealed: bool) -> AnyView {
    let chances = race.solve().chances;
    (
        in_one_window(race),
        compare(race, t!(msg::comes_first), is_revealed, |player| chances[player].clone()),
    )
        .into_any()
}

fn repeats(race: &Race, is_revealed: bool) -> AnyView {
    let panel = |(player, word): (usize, &Word)| {
        let census = Census::new(word, CENSUS_TOSSES);
        let run = |(tosses, places): &(Vec<Face>, Vec<usize>)| {
            let is_lit = |place: usize| {
                places.iter().any(|&start| (start..start + word.letters()).contains(&place))
            };
            let toss = |(place, &face): (usize, &Face)| {
                coin(face, if is_lit(place) { "" } else { "faded" })
            };
            let class = if is_revealed && !places.is_empty() { "run found" } else { "run" };
            view! { <span class=class>{tosses.iter().enumerate().map(toss).collect_view()}</span> }
        };
        let runs = if is_revealed { census.runs_with_word().into() } else { Text::from("?") };
        let word = Text::from(word).toned(Tone::Player(player));
        view! {
            <div class=Tone::Player(player).class()>
                <p>{t!(msg::appearances, word, count = census.appearances())}</p>
                <div class="runs" aria-hidden="true">{census.runs.iter().map(run).collect_view()}</div>
                <p>{t!(msg::runs_with_word, runs, all = census.runs.len())}</p>
            </div>
        }
    };
    view! { <div class="census">{race.words().iter().enumerate().map(panel).collect_view()}</div> }
        .into_any()
}

fn windows(race: &Race, is_revealed: bool) -> AnyView {
    let (last, [a, _]) = (&race.words()[0], both_words(race));
    let follows = |player: usize| chance_to_follow(last, &race.words()[player], race.die());
    view! {
        <div class="windows" style=format!("--letters:{}", last.letters())>
            <span class="window earlier">{t!(msg::this_window)}</span>
            <span>{coins(last.faces())}<span class="coin slot">"?"</span></span>
            <span class="window later">{t!(msg::next_window)}</span>
        </div>
        {in_one_window(race)}
        {compare(race, t!(msg::right_after, a), is_revealed, follows)}
    }
    .into_any()
}
