//! A question to the reader, and the verdict on their answer. The truth comes from the core.

use num_traits::Signed;
use suckerbet::input::read_number;
use suckerbet::math::{Fraction, fraction};

use super::act::Act;
use crate::text::messages::card as msg;
use crate::text::{Text, percent_sign, short, t};

#[derive(Clone, PartialEq)]
pub struct Ask {
    pub form: Form,
    /// Whether the verdict waits for a step that is [`settling`](super::card::StepCard::settling) it.
    pub is_held: bool,
    /// The question as the chapter's ending recalls it, if it does.
    pub recap: Option<Text>,
}

#[derive(Clone, PartialEq)]
pub enum Form {
    /// Buttons on the card.
    Choices(Vec<Answer>),
    /// Choices that the figure draws itself, such as doors or words.
    OnFigure(Vec<Answer>),
    Number {
        truth: Fraction,
        mistakes: Vec<(Fraction, Text)>,
    },
    Estimate(Estimate),
}

/// A guess on a slider of whole numbers.
#[derive(Clone, PartialEq)]
pub struct Estimate {
    pub min: u64,
    pub max: u64,
    pub is_percent: bool,
    /// On the slider's own scale, so 50 for a half in percent.
    pub truth: Fraction,
    /// How far off a guess may be and still count as right.
    pub tolerance: u64,
    pub too_low: Text,
    pub too_high: Text,
}

/// One of a question's choices.
#[derive(Clone, PartialEq)]
pub struct Answer {
    /// What the link keeps.
    pub value: String,
    pub label: Text,
    /// `None` for a free decision, which gets no verdict.
    pub is_right: Option<bool>,
    reply: Text,
    pub act: Option<Act>,
}

#[derive(Clone, PartialEq)]
pub struct Verdict {
    pub is_right: bool,
    pub guess: Text,
    pub text: Text,
}

impl Answer {
    pub fn new(value: impl ToString, label: impl Into<Text>, is_right: bool) -> Self {
        Self { is_right: Some(is_right), ..Self::free(value, label) }
    }

    /// A decision that is neither right nor wrong.
    pub fn free(value: impl ToString, label: impl Into<Text>) -> Self {
        let value = value.to_string();
        Self { value, label: label.into(), is_right: None, reply: Text::default(), act: None }
    }

    /// A move in a game: it runs `act`, and stays in the step.
    pub fn acting(label: Text, act: impl Into<Act>) -> Self {
        Self { act: Some(act.into()), ..Self::free("", label) }
    }

    /// What choosing it does.
    pub fn chosen(&self) -> Act {
        self.act.clone().unwrap_or_else(|| Act::new().answer(&self.value))
    }

    /// What to tell someone who chose this, if it is wrong for the inputs at hand.
    pub fn if_wrong(self, reply: Text) -> Self {
        Self { reply, ..self }
    }
}

impl Estimate {
    /// A chance, guessed in percent to within five points.
    pub fn of_chance(chance: &Fraction) -> Self {
        Self { is_percent: true, ..Self::new(0, 100, chance * fraction(100, 1), 5) }
    }

    pub fn new(min: u64, max: u64, truth: Fraction, tolerance: u64) -> Self {
        let too_low = Text::default();
        let too_high = Text::default();
        Self { min, max, is_percent: false, truth, tolerance, too_low, too_high }
    }

    pub fn label(&self, guess: u64) -> Text {
        self.with_unit(guess.into())
    }

    fn with_unit(&self, number: Text) -> Text {
        if self.is_percent { percent_sign(&number) } else { number }
    }
}

impl Ask {
    fn new(form: Form) -> Self {
        Self { form, is_held: false, recap: None }
    }

    pub fn choices(answers: impl IntoIterator<Item = Answer>) -> Self {
        Self::new(Form::Choices(Vec::from_iter(answers)))
    }

    /// The figure gives each choice `data-role="answer"`, and answers with [`Act::answer`].
    pub fn on_figure(answers: impl IntoIterator<Item = Answer>) -> Self {
        Self::new(Form::OnFigure(Vec::from_iter(answers)))
    }

    /// A typed number. Each typical mistake comes with its reply.
    pub fn number(truth: Fraction, mistakes: Vec<(Fraction, Text)>) -> Self {
        Self::new(Form::Number { truth, mistakes })
    }

    pub fn estimate(estimate: Estimate) -> Self {
        Self::new(Form::Estimate(estimate))
    }

    pub fn held(self) -> Self {
        Self { is_held: true, ..self }
    }

    /// Shows the guess beside the answer at the end of the chapter. `question` must stand alone.
    pub fn recalled_as(self, question: Text) -> Self {
        Self { recap: Some(question), ..self }
    }

    pub fn answers(&self) -> &[Answer] {
        match &self.form {
            Form::Choices(answers) | Form::OnFigure(answers) => answers,
            Form::Number { .. } | Form::Estimate(_) => &[],
        }
    }

    /// The choices that a class can vote for. A move in a game is not one.
    pub fn ballot(&self) -> Vec<Answer> {
        self.answers().iter().filter(|answer| answer.act.is_none()).cloned().collect()
    }

    /// The right answer, in the words of the question.
    pub fn truth(&self) -> Text {
        match &self.form {
            Form::Choices(answers) | Form::OnFigure(answers) => {
                let right = answers.iter().filter(|answer| answer.is_right == Some(true));
                Text::join(right.map(|answer| answer.label.clone()), ", ")
            }
            Form::Number { truth, .. } => short(truth),
            Form::Estimate(estimate) => estimate.with_unit(crate::text::about(&estimate.truth, 3)),
        }
    }

    /// `None` for a free decision, and for what is no answer to this question.
    pub fn mark(&self, given: &str) -> Option<Verdict> {
        let (guess, grade) = match &self.form {
            Form::Choices(answers) | Form::OnFigure(answers) => {
                let answer = answers.iter().find(|answer| answer.value == given)?;
                let grade =
                    if answer.is_right? { Grade::Right } else { Grade::Wrong(&answer.reply) };
                (answer.label.clone(), grade)
            }
            Form::Number { truth, mistakes } => {
                (given.into(), grade_number(&read_number(given).ok()?, truth, mistakes))
            }
            Form::Estimate(estimate) => {
                let guess = given.parse().ok()?;
                (estimate.label(guess), grade_estimate(guess, estimate))
            }
        };
        let wrong = match self.is_held {
            true => t!(msg::guessed_wrong, guess = &guess),
            false => t!(msg::wrong, guess = &guess),
        };
        let text = match grade {
            Grade::Right if self.is_held => t!(msg::guessed_right, guess = &guess),
            Grade::Right => t!(msg::right),
            Grade::Close => t!(msg::close, guess = &guess),
            Grade::Wrong(reply) => Text::join([wrong, reply.clone()], " "),
            Grade::JustWrong => wrong,
        };
        Some(Verdict { is_right: matches!(grade, Grade::Right | Grade::Close), guess, text })
    }
}

enum Grade<'a> {
    Right,
    Close,
    Wrong(&'a Text),
    JustWrong,
}

fn grade_number<'a>(
    guess: &Fraction,
    truth: &Fraction,
    mistakes: &'a [(Fraction, Text)],
) -> Grade<'a> {
    // Two significant digits of 2/3 or 1/3 are within a fiftieth of it.
    let is_near = |value: &Fraction| (guess - value).abs() * fraction(50, 1) <= value.abs();
    let is_rounded = is_near(truth) && !(guess.is_integer() && truth.is_integer());
    let exact_mistake = mistakes.iter().find(|(value, _)| value == guess);
    match exact_mistake.or_else(|| mistakes.iter().find(|(value, _)| is_near(value))) {
        _ if guess == truth => Grade::Right,
        _ if is_rounded && exact_mistake.is_none() => Grade::Close,
        Some((_, reply)) => Grade::Wrong(reply),
        None => Grade::JustWrong,
    }
}

fn grade_estimate(guess: u64, estimate: &Estimate) -> Grade<'_> {
    let error = fraction(guess, 1) - &estimate.truth;
    if error.abs() <= fraction(1, 2) {
        Grade::Right
    } else if error.abs() <= fraction(estimate.tolerance, 1) {
        Grade::Close
    } else if error.is_negative() {
        Grade::Wrong(&estimate.too_low)
    } else {
        Grade::Wrong(&estimate.too_high)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Language;

    fn verdict(ask: &Ask, given: &str) -> Option<(bool, String)> {
        ask.mark(given).map(|it| (it.is_right, it.text.plain_in(Language::default())))
    }

    #[test]
    fn a_wrong_choice_is_recalled_with_its_own_reply() {
        let ask = Ask::choices([
            Answer::new("even", "Even", false).if_wrong("It looks so.".into()),
            Answer::new("second", "HHT", true).if_wrong("Not now.".into()),
            Answer::free("pass", "Pass"),
        ]);
        assert_eq!(verdict(&ask, "even"), Some((false, "You said “Even”. It looks so.".into())));
        assert_eq!(verdict(&ask, "second"), Some((true, "Right.".into())));
        assert_eq!(verdict(&ask, "pass"), None);
        assert_eq!(verdict(&ask, "unknown"), None);
    }

    #[test]
    fn a_number_may_be_written_in_any_way_or_rounded() {
        let ask = Ask::number(fraction(2, 3), vec![(fraction(1, 2), "Two doors?".into())]);
        for given in ["2/3", "4/6", "0.67", "66%", "0,6667"] {
            assert!(verdict(&ask, given).unwrap().0, "{given}");
        }
        assert_eq!(verdict(&ask, "50%"), Some((false, "You said “50%”. Two doors?".into())));
        assert!(!verdict(&ask, "0.7").unwrap().0);
        assert!(!verdict(&Ask::number(fraction(62, 1), Vec::new()), "63").unwrap().0);
    }

    #[test]
    fn an_estimate_is_told_which_way_it_missed() {
        let estimate = Estimate { too_low: "More.".into(), ..Estimate::of_chance(&fraction(4, 5)) };
        let ask = Ask::estimate(estimate);
        assert_eq!(verdict(&ask, "20"), Some((false, "You said “20%”. More.".into())));
        assert!(verdict(&ask, "76").unwrap().0);
    }
}
