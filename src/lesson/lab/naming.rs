//! Faces, states, arrows and outcomes in a few words.

use suckerbet::math::lab::{Choice, Device, Draw, Face, Fact, Measure, Outcome, Quantity};
use suckerbet::math::penney::{HEADS, TAILS};
use suckerbet::math::{Fraction, fraction};

use super::sentence::condition_words;
use crate::text::coins::letters;
use crate::text::messages::lab_names as msg;
use crate::text::{Text, Tone, about, short, t};

/// More faces than this on one arrow are shortened.
const FEW_FACES: usize = 3;

/// What a draw is called.
#[derive(Clone, Copy, PartialEq)]
pub enum Noun {
    Toss,
    Roll,
    Draw,
}

/// What a question's draw offers to speak of.
#[derive(Clone, PartialEq)]
pub struct Naming {
    pub noun: Noun,
    pub faces: Vec<Face>,
    pub sources: usize,
    pub has_coin: bool,
    pub is_numbers: bool,
}

pub fn whole(number: i64) -> Text {
    let size = Text::from(number.unsigned_abs());
    if number < 0 { Text::join(["−".into(), size], "") } else { size }
}

/// A fraction with its decimal beside it.
pub fn amount(value: &Fraction) -> Text {
    let decimal = about(value, 4);
    if value.is_integer() || short(value) == decimal {
        return value.into();
    }
    Text::join([value.into(), decimal.classed("percent")], "\u{a0}").classed("chance")
}

pub fn tone_of(outcome: Outcome) -> Tone {
    match outcome {
        Outcome::Yes => Tone::Match,
        Outcome::Value(_) => Tone::FIRST,
        Outcome::No => Tone::SECOND,
        _ => Tone::Muted,
    }
}

pub fn outcome_name(outcome: Outcome) -> Text {
    match outcome {
        Outcome::Yes => t!(msg::yes),
        Outcome::No => t!(msg::no),
        Outcome::Value(value) => whole(value),
        _ => t!(msg::ruled_out),
    }
}

pub fn source_name(source: usize) -> Text {
    t!(msg::source, number = source + 1)
}

impl Naming {
    pub fn of(draw: &Draw) -> Self {
        let faces = draw.faces();
        let is_numbers = faces.iter().all(|face| face.number().is_some());
        let is_die = |device: &Device| match device {
            Device::List(own) => {
                own.iter().all(|(_, weight)| *weight == fraction(1, 1))
                    || faces.iter().all(|face| face.number() >= Some(0))
            }
            _ => matches!(device, Device::Dice(..)),
        };
        let noun = match (draw.is_coins(), draw.devices().all(is_die)) {
            (true, _) => Noun::Toss,
            (_, true) => Noun::Roll,
            _ => Noun::Draw,
        };
        let has_coin = draw.devices().any(|device| matches!(device, Device::Coin(_)));
        Self { noun, sources: draw.sources.len(), has_coin, is_numbers, faces }
    }

    /// "roll"
    pub fn draw(&self) -> Text {
        match self.noun {
            Noun::Toss => t!(msg::toss),
            Noun::Roll => t!(msg::roll),
            Noun::Draw => t!(msg::draw),
        }
    }

    /// "rolls", as after "the number of".
    pub fn draws(&self) -> Text {
        match self.noun {
            Noun::Toss => t!(msg::tosses),
            Noun::Roll => t!(msg::rolls),
            Noun::Draw => t!(msg::draws),
        }
    }

    /// "3 rolls"
    pub fn draws_made(&self, count: usize) -> Text {
        match self.noun {
            Noun::Toss => t!(msg::so_many_tosses, count),
            Noun::Roll => t!(msg::so_many_rolls, count),
            Noun::Draw => t!(msg::so_many_draws, count),
        }
    }

    /// Which side of a coin this is, if it is one.
    pub fn toss(&self, face: &Face) -> Option<u8> {
        let sides = [(Face::heads(), HEADS), (Face::tails(), TAILS)];
        sides.into_iter().find(|(side, _)| self.has_coin && side == face).map(|(_, toss)| toss)
    }

    pub fn face(&self, face: &Face) -> Text {
        match (self.toss(face), face.number()) {
            (Some(toss), _) => letters(&[toss]),
            (_, Some(number)) => whole(number),
            _ => face.to_string().into(),
        }
    }

    /// Any of these faces.
    pub fn any_of(&self, faces: &[Face]) -> Text {
        let follows = |pair: &[Face]| {
            pair[0].number().is_some_and(|number| pair[1].number() == Some(number + 1))
        };
        match faces {
            [first, _, .., last] if faces.windows(2).all(follows) && first.number() >= Some(0) => {
                Text::join([self.face(first), self.face(last)], "–")
            }
            _ if faces.len() > FEW_FACES && faces.len() + 1 == self.faces.len() => {
                let others = self.faces.iter().filter(|face| !faces.contains(face));
                t!(msg::all_but, face = Text::join(others.map(|face| self.face(face)), ""))
            }
            _ => {
                let shown = faces.iter().take(FEW_FACES).map(|face| self.face(face));
                Text::join(shown.chain((faces.len() > FEW_FACES).then(|| "…".into())), ", ")
            }
        }
    }

    /// What comes up on an arrow.
    pub fn choices(&self, choices: &[Choice]) -> Text {
        let face = |choice: &Choice| match choice {
            Choice::Face(face) => Some(face.clone()),
            _ => None,
        };
        let others = choices.iter().map(|choice| match choice {
            Choice::Face(_) => Text::default(),
            Choice::Source(source) => source_name(*source),
            Choice::SameAs(Measure::Last) => t!(msg::same_again),
            Choice::SameAs(draw) => t!(msg::same_as, draw = self.measure(draw)),
            Choice::Repeat => t!(msg::repeat),
            Choice::New => t!(msg::new_face),
            Choice::Any => t!(msg::any_face),
            _ => t!(msg::other_face),
        });
        let faces = self.any_of(&Vec::from_iter(choices.iter().filter_map(face)));
        Text::join([faces].into_iter().chain(others), ", ")
    }

    /// A state, by what it remembers.
    pub fn state(&self, facts: &[Fact]) -> Text {
        let is_told = |fact: &&Fact| facts.len() == 1 || **fact != Fact::Ends(Vec::new());
        match Text::join(facts.iter().filter(is_told).map(|fact| self.fact(fact)), ", ") {
            name if name.is_empty() => t!(msg::goes_on),
            name => name,
        }
    }

    fn fact(&self, fact: &Fact) -> Text {
        let is = |what, value| t!(msg::is, what, value);
        match fact {
            Fact::Source(source) => source_name(*source),
            Fact::Turn(turn) => t!(msg::turn, number = turn + 1),
            Fact::Is(quantity, number) => {
                let count = whole(*number);
                match quantity.as_measure() {
                    Some(Measure::Draws) => self.draws_made(number.unsigned_abs() as usize),
                    Some(Measure::Distinct) => t!(msg::faces_seen, count),
                    Some(Measure::Count(faces)) => {
                        t!(msg::times, faces = self.any_of(faces), count)
                    }
                    Some(measure) => Text::join([self.measure(measure), count], "\u{a0}"),
                    None => Text::join([self.quantity(quantity), count], " = "),
                }
            }
            Fact::Odd(quantity, true) => is(self.quantity(quantity), t!(msg::odd)),
            Fact::Odd(quantity, false) => is(self.quantity(quantity), t!(msg::even)),
            Fact::Showed(draw, face) => is(self.measure(draw), self.face(face)),
            Fact::Ends(word) if word.is_empty() => t!(msg::no_beginning),
            Fact::Ends(word) => {
                let joint = if self.noun == Noun::Toss { "" } else { " " };
                t!(msg::ends, word = Text::join(word.iter().map(|face| self.face(face)), joint))
            }
            Fact::Top(top) => is(t!(msg::best), Text::join(top.iter().copied().map(whole), ", ")),
            Fact::Drawn(faces, count) => {
                t!(msg::drawn, faces = self.any_of(faces), count = u64::from(*count))
            }
            Fact::Same(a, b) => Text::join([self.measure(a), self.measure(b)], " = "),
            Fact::Settled(condition, truth) => {
                let condition = condition_words(condition, self);
                if *truth { t!(msg::certain, condition) } else { t!(msg::impossible, condition) }
            }
            _ => Text::default(),
        }
    }

    pub fn quantity(&self, quantity: &Quantity) -> Text {
        let term = |(index, (times, measure)): (usize, &(i64, Measure))| {
            let sign = if *times < 0 { "−" } else { ["", "+"][index.min(1)] };
            let size = (times.abs() != 1).then(|| short(&fraction(times.abs(), 1)));
            let product = Text::join([size.unwrap_or_default(), self.measure(measure)], "·");
            Text::join([sign.into(), product], " ")
        };
        Text::join(quantity.terms.iter().enumerate().map(term), " ")
    }

    fn measure(&self, measure: &Measure) -> Text {
        match measure {
            Measure::Draws => self.draws(),
            Measure::Sum => t!(msg::sum),
            Measure::Max => t!(msg::max),
            Measure::Min => t!(msg::min),
            Measure::Count(faces) => t!(msg::count, faces = self.any_of(faces)),
            Measure::Distinct => t!(msg::distinct),
            Measure::At(place) => Text::join([self.draw(), u64::from(*place).into()], "\u{a0}"),
            Measure::Last => t!(msg::last),
            Measure::Run => t!(msg::run),
            Measure::Longest => t!(msg::longest),
            _ => measure.to_string().into(),
        }
    }
}
