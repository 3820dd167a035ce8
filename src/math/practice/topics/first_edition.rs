//! The kinds that [`Kind`], [`Task`], [`Ask`] and [`Hint`] describe, as topics and phrases.

use crate::math::monty::{Door, Host};
use crate::math::penney::{Coin, Word};
use crate::math::practice::key::Key;
use crate::math::practice::{
    Ask, Blank, Edition, Exercise, Hint, Kind, Level, Part, Phrase, Problem, Task, Topic, Value,
    monty, pools,
};

impl Topic for Kind {
    fn name(&self) -> &'static str {
        self.as_str()
    }

    fn chapter(&self) -> &'static str {
        Kind::chapter(*self)
    }

    fn since(&self) -> Edition {
        Edition::First
    }

    fn problems(&self, level: Level) -> Vec<Problem> {
        let tasks = pools::wider_pool(*self, level).into_iter();
        tasks.map(|task| Problem::from(&Exercise::new(*self, task))).collect()
    }
}

impl From<&Exercise> for Problem {
    fn from(exercise: &Exercise) -> Self {
        static KINDS: [Kind; 10] = Kind::ALL;
        let blanks = exercise.parts().iter().map(blank).collect();
        Self::new(&KINDS[exercise.kind() as usize], givens(exercise.task()), blanks)
    }
}

fn blank(part: &Part) -> Blank {
    let Key { answers, traps, otherwise, is_chance, rival } = part.key.clone();
    let traps = traps.into_iter().map(|(wrong, hint)| (wrong, hint.into())).collect();
    let key = Key { answers, traps, otherwise: otherwise.into(), is_chance, rival };
    Blank { ask: ask(part.ask()), key }
}

fn about(name: &'static str, words: &[Word]) -> Phrase {
    Phrase::new(name).with("words", Value::Words(words.to_vec()))
}

fn givens(task: &Task) -> Phrase {
    let heads = |coin: &Coin| Value::Number(coin.heads().clone());
    let one = std::slice::from_ref;
    match task {
        Task::Correlation { words, .. } => about("correlation", words),
        Task::Odds { words, coin } => about("odds", words).with("p", heads(coin)),
        Task::Beat { word, best: true, .. } => about("beat_best", one(word)),
        Task::Beat { word, .. } => about("beat_any", one(word)),
        Task::States { words, coin } => about("states", words).with("p", heads(coin)),
        Task::Unbeatable(word) => about("unbeatable", one(word)),
        Task::Table(words) => about("table", words),
        Task::Host { game, opened } => {
            let mut givens = Phrase::new("host").with("host", Value::Host(game.host().name()));
            if let Host::Biased(q) = game.host() {
                givens = givens.with("q", Value::Number(q.value().clone()));
            }
            if !monty::is_even(game.prior()) {
                givens = givens.with("prior", Value::Numbers(game.prior().chances().to_vec()));
            }
            let doors = Value::Count(game.doors().len());
            givens.with("doors", doors).with("opened", Value::Doors(*opened))
        }
        Task::Unknown(mix) => Phrase::new("unknown")
            .with("hosts", Value::Mix(mix.clone()))
            .with("opened", Value::Door(Door::new(3).expect("a door"))),
        Task::Split { layouts, .. } => Phrase::new("split")
            .with("missing", Value::Cards(layouts.missing()))
            .with("vacant", Value::Vacant(layouts.vacant())),
        Task::Choice { habit, priors_given } => {
            let name = if *priors_given { "choice_with_priors" } else { "choice" };
            Phrase::new(name).with("q", Value::Number(habit.value().clone()))
        }
    }
}

fn ask(ask: &Ask) -> Phrase {
    match ask {
        Ask::Digits => Phrase::new("digits"),
        Ask::Value => Phrase::new("value"),
        Ask::Odds => Phrase::new("odds"),
        Ask::Wins(words) => about("wins", words),
        Ask::Reply(word) => about("reply", std::slice::from_ref(word)),
        Ask::ReplyChance => Phrase::new("reply_chance"),
        Ask::From(state) if state.is_empty() => Phrase::new("from_start"),
        Ask::From(state) => Phrase::new("from").with("state", Value::Tosses(state.clone())),
        Ask::Car(door) => Phrase::new("car").with("door", Value::Door(*door)),
        Ask::Host(host) => Phrase::new("host").with("host", Value::Host(*host)),
        Ask::Split(held) => Phrase::new("split").with("held", Value::Count(*held)),
        Ask::Layout(cards) => Phrase::new("layout").with("cards", Value::Cards(*cards)),
        Ask::Finesse => Phrase::new("finesse"),
    }
}

impl From<Hint> for Phrase {
    fn from(hint: Hint) -> Self {
        let phrase = Self::new(hint_name(&hint));
        match hint {
            Hint::WrongShift(shift) => phrase.with("shift", Value::Count(shift)),
            Hint::NextToss([heads, tails]) => {
                phrase.with("heads", Value::Tosses(heads)).with("tails", Value::Tosses(tails))
            }
            Hint::DoesNotBeat(chance) | Hint::NotBest(chance) => {
                phrase.with("chance", Value::Number(chance))
            }
            _ => phrase,
        }
    }
}

fn hint_name(hint: &Hint) -> &'static str {
    match hint {
        Hint::Method => "method",
        Hint::Rounding => "rounding",
        Hint::SwappedWords => "swapped_words",
        Hint::ReversedDigits => "reversed_digits",
        Hint::LetterByLetter => "letter_by_letter",
        Hint::WrongShift(_) => "wrong_shift",
        Hint::PowersFromOne => "powers_from_one",
        Hint::BinaryNumber => "binary_number",
        Hint::EvenRace => "even_race",
        Hint::OtherPlayer => "other_player",
        Hint::OddsAndChance => "odds_and_chance",
        Hint::OnlyWaits => "only_waits",
        Hint::CrossTerms => "cross_terms",
        Hint::FairCoin => "fair_coin",
        Hint::OneWindow => "one_window",
        Hint::NextToss(_) => "next_toss",
        Hint::FollowsTheWord => "follows_the_word",
        Hint::DoesNotBeat(_) => "does_not_beat",
        Hint::NotBest(_) => "not_best",
        Hint::FlipRule => "flip_rule",
        Hint::EvenDoors => "even_doors",
        Hint::NothingLearned => "nothing_learned",
        Hint::ClassicHost => "classic_host",
        Hint::OtherDoor => "other_door",
        Hint::AllOtherDoors => "all_other_doors",
        Hint::NotDivided => "not_divided",
        Hint::AveragedHosts => "averaged_hosts",
        Hint::CoinForEachCard => "coin_for_each_card",
        Hint::PlacesNotUsedUp => "places_not_used_up",
        Hint::OtherSeat => "other_seat",
        Hint::LayoutAndSplit => "layout_and_split",
        Hint::NoChoice => "no_choice",
        Hint::EvenLayouts => "even_layouts",
        Hint::OtherPlay => "other_play",
    }
}
