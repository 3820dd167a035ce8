//! A question that has been read and checked.

use serde::{Deserialize, Serialize};

use super::draw::Weights;
use super::{Ask, Condition, Device, Draw, Mistake, Part};

const FACE_COST: u64 = 1000;

/// A question whose every part makes sense. It is stored and sent as its text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "[String; 4]", into = "[String; 4]")]
pub struct Question {
    draw: Draw,
    until: Condition,
    given: Option<Condition>,
    ask: Ask,
    /// By source, then by turn.
    pub(super) weights: Vec<Vec<Weights>>,
}

impl Question {
    /// Reads the four parts. `given` may be blank.
    ///
    /// ```
    /// use suckerbet::math::lab::{Fault, Part, Question};
    ///
    /// let mistake = Question::read("d6", "last = 7", "", "n").unwrap_err();
    /// assert_eq!((mistake.part, mistake.span, mistake.fault), (Part::Until, 7..8, Fault::NoSuchFace));
    /// ```
    pub fn read(draw: &str, until: &str, given: &str, ask: &str) -> Result<Self, Mistake> {
        let draw = Draw::read(draw).checked()?;
        let scope = super::read::Scope::of(&draw);
        let until = scope.condition(until, Part::Until).checked()?;
        let given = Some(given).filter(|given| !given.chars().all(crate::input::is_space));
        let given = given.map(|text| scope.condition(text, Part::Given).checked()).transpose()?;
        let ask = scope.ask(ask).checked()?;
        let weights = draw.sources.iter().map(|side| side.turns.iter().map(Device::weights));
        let weights = weights.map(Iterator::collect).collect();
        Ok(Self { draw, until, given, ask, weights })
    }

    /// What one draw is.
    pub fn draw(&self) -> &Draw {
        &self.draw
    }

    /// When the game stops, if its urn is not empty first.
    pub fn until(&self) -> &Condition {
        &self.until
    }

    /// What is known of the finished game.
    pub fn given(&self) -> Option<&Condition> {
        self.given.as_ref()
    }

    /// What is wanted.
    pub fn ask(&self) -> &Ask {
        &self.ask
    }

    /// The text of `draw`, `until`, `given` and `ask`, in the usual spelling.
    pub fn texts(&self) -> [String; 4] {
        let given = self.given.as_ref().map(Condition::to_string).unwrap_or_default();
        [self.draw.to_string(), self.until.to_string(), given, self.ask.to_string()]
    }

    /// About what it costs to list the faces with their chances.
    pub(super) fn work_of_faces(&self) -> u64 {
        FACE_COST * self.weights.iter().flatten().map(|faces| faces.len() as u64).sum::<u64>()
    }

    pub(super) fn conditions(&self) -> impl Iterator<Item = &Condition> {
        let asked = match &self.ask {
            Ask::Chance(condition) => Some(condition),
            Ask::Mean(_) => None,
        };
        [Some(&self.until), self.given.as_ref(), asked].into_iter().flatten()
    }
}

impl TryFrom<[String; 4]> for Question {
    type Error = Mistake;

    fn try_from([draw, until, given, ask]: [String; 4]) -> Result<Self, Mistake> {
        Self::read(&draw, &until, &given, &ask)
    }
}

impl From<Question> for [String; 4] {
    fn from(question: Question) -> Self {
        question.texts()
    }
}
