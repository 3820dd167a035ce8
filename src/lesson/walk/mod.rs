//! Walks every step of a scene as readers would: on its default, odd and random inputs, with right
//! and wrong answers, and with inputs that change midway.
//!
//! To read a scene instead, name it, with or without keys:
//! `TRANSCRIPT='penney/conway?words=H,T&lang=ru' cargo test --features app walk -- --nocapture`

mod inputs;
mod names;
mod page;
mod scenes;
mod sentences;

use std::collections::BTreeMap;

use suckerbet::math::{Rng, to_float};

use super::act::Act;
use super::ask::{Ask, Form};
use super::key::STEP;
use super::story::Story;
use crate::text::Language;
use inputs::{inputs, pick, random_keys, value};
pub use page::{Page, english};
use page::{buttons, plain};

const RANDOM_WALKS: u64 = 16;
const MAX_PRESSES: usize = 300;

#[derive(Clone, Copy, PartialEq)]
enum Manner {
    Right,
    Wrong,
    /// Presses only the big button, as a clicker does.
    Clicker,
    /// Answers at random, presses the other buttons, and changes inputs.
    Restless,
}

fn check<S: Story>() {
    if let Ok(asked) = std::env::var("TRANSCRIPT") {
        return print_transcripts::<S>(&asked);
    }
    names::check::<S>();
    let mut rng = Rng::new(0);
    for keys in ["", "mode=present", "mode=embed"] {
        assert!(Page::<S>::open(keys).problem().is_none(), "the default inputs are refused");
        for manner in [Manner::Right, Manner::Wrong, Manner::Clicker, Manner::Restless] {
            Walk::<S>::new(keys, manner).go(&mut rng);
        }
    }
    for keys in S::ODD_INPUTS {
        for manner in [Manner::Right, Manner::Wrong] {
            Walk::<S>::new(keys, manner).go(&mut rng);
        }
    }
    for _ in 0..RANDOM_WALKS {
        Walk::<S>::new(&random_keys::<S>(&mut rng), Manner::Restless).go(&mut rng);
    }
}

fn print_transcripts<S: Story>(asked: &str) {
    let links = match asked.split_once('?') {
        Some((scene, keys)) if scene == S::PATH => vec![keys],
        None if asked == S::PATH => [&[""], S::ODD_INPUTS].concat(),
        _ => return,
    };
    for keys in links {
        let transcript = Walk::<S>::new(keys, Manner::Wrong).go(&mut Rng::new(0));
        println!("\n== {}?{keys}\n{}", S::PATH, transcript.join("\n"));
    }
}

struct Walk<S> {
    page: Page<S>,
    manner: Manner,
    /// Whether the latest answer at each step was right.
    marks: BTreeMap<String, bool>,
    transcript: Vec<String>,
}

impl<S: Story> Walk<S> {
    fn new(keys: &str, manner: Manner) -> Self {
        Self { page: Page::open(keys), manner, marks: BTreeMap::new(), transcript: Vec::new() }
    }

    #[track_caller]
    fn require(&self, holds: bool, fault: &str) {
        let latest = &self.transcript[self.transcript.len().saturating_sub(4)..];
        assert!(holds, "{fault}\nat {}\nafter\n{}", self.page.link, latest.join("\n"));
    }

    fn language(&self) -> Language {
        self.page.link.get("lang").and_then(Language::from_tag).unwrap_or_default()
    }

    fn go(mut self, rng: &mut Rng) -> Vec<String> {
        for press in 0..MAX_PRESSES {
            if let Some(problem) = self.page.problem() {
                self.require(!problem.is_empty(), "a refusal gives no reason");
                self.transcript.push(format!("refused: {}", plain(problem, self.language())));
                return self.transcript;
            }
            self.look();
            // A restless reader tires, so that every walk must end.
            let is_restless = self.manner == Manner::Restless && press < MAX_PRESSES / 5;
            if is_restless && rng.below(4) == 0 {
                self.wander(rng);
            } else if !self.press_on(rng) {
                self.finish(rng);
                return self.transcript;
            }
        }
        self.require(false, "the way on does not end");
        self.transcript
    }

    fn look(&mut self) {
        let (card, language) = (self.page.card(), self.language());
        let verdict = self.page.verdict().map(|it| it.text).unwrap_or_default();
        let labels = buttons(&card).into_iter().map(|it| format!(" [{}]", plain(&it.0, language)));
        let truth = card.ask.as_ref().map(|ask| format!(" => {}", plain(&ask.truth(), language)));
        self.transcript.push(format!(
            "{}: {} {}{}{}",
            self.page.script().name(),
            plain(&verdict, language),
            plain(&card.say, language),
            String::from_iter(labels),
            truth.unwrap_or_default(),
        ));
        let faults = [sentences::faults_of(&card), sentences::faults_in(&verdict)].concat();
        self.require(faults.is_empty(), &faults.join("\n"));
        self.check_verdict();
        if let Some(ask) = &card.ask {
            let choices = ask.ballot();
            let is_marked =
                ask.answers().is_empty() || choices.iter().any(|it| it.is_right.is_some());
            let has_truth = !is_marked || matches!(&ask.form, Form::OnFigure(it) if it.is_empty());
            let right =
                candidates(ask).into_iter().any(|it| ask.mark(&it).is_some_and(|it| it.is_right));
            self.require(has_truth || right, "a question has no right answer");
            self.require(choices.len() != 1, "a question has one choice");
            let is_number = matches!(ask.form, Form::Number { .. } | Form::Estimate(_));
            self.require(S::ASKS_FOR_NUMBERS || !is_number, "it has no controls for a number");
        }
    }

    fn check_verdict(&self) {
        let Some(settled) = self.page.script().settled(&self.page.card()) else { return };
        if let (Some(verdict), Some(&mark)) = (settled.verdict, self.marks.get(&settled.step)) {
            self.require(verdict.is_right == mark, "a verdict has changed");
        }
    }

    /// Answers, or presses the big button. False if that would leave the scene.
    fn press_on(&mut self, rng: &mut Rng) -> bool {
        let card = self.page.card();
        let step = self.page.script().name().to_owned();
        let ask = card.ask.as_ref().filter(|_| self.manner != Manner::Clicker);
        let fits = |ask: &Ask, given: &String| match (self.manner, ask.mark(given)) {
            (Manner::Right, Some(verdict)) => verdict.is_right,
            (Manner::Wrong, Some(verdict)) => !verdict.is_right,
            _ => true,
        };
        let given =
            ask.map(|ask| Vec::from_iter(candidates(ask).into_iter().filter(|it| fits(ask, it))));
        if let Some((ask, given)) = ask.zip(given.filter(|given| !given.is_empty())) {
            let given = pick(rng, &given);
            self.page.answer(given);
            if let Some(verdict) = ask.mark(given) {
                self.marks.insert(step, verdict.is_right);
                self.require(
                    ask.is_held || self.page.verdict().is_some(),
                    "an answer gets no verdict",
                );
            }
            return true;
        }
        let Some(act) = self.page.script().onward(Some(&card)) else { return false };
        let before = self.page.link.clone();
        self.page.run(act);
        // Only a browser can take it from here, as with printing.
        self.page.link != before || self.page.errands.is_empty()
    }

    fn wander(&mut self, rng: &mut Rng) {
        let card = self.page.card();
        let moves = card.ask.iter().flat_map(Ask::answers).filter_map(|answer| answer.act.clone());
        let mut acts = Vec::from_iter(card.asides.iter().map(|(_, act)| act.clone()).chain(moves));
        acts.push(Act::new().back());
        acts.extend(inputs::<S>().into_iter().map(|key| Act::new().set(key, value::<S>(key, rng))));
        let act = pick(rng, &acts).clone();
        self.try_out(act);
    }

    /// Takes back an act that makes the inputs bad, as a reader would.
    fn try_out(&mut self, act: Act) {
        let before = self.page.link.clone();
        self.transcript.push(format!("(from {before})"));
        if self.page.run(act).problem().is_some() {
            self.page.link = before;
            self.page.run(Act::new());
        }
    }

    /// Looks back over every verdict, under each of the other inputs in turn.
    fn finish(&mut self, rng: &mut Rng) {
        let asks = self.page.card().ask.is_some_and(|ask| !candidates(&ask).is_empty());
        self.require(!asks, "the last step asks a question");
        self.require(self.page.notices.is_empty() || self.manner != Manner::Clicker, "a notice");
        if self.manner != Manner::Restless {
            return;
        }
        for key in inputs::<S>() {
            self.try_out(Act::new().set(key.within_step(), value::<S>(key, rng)));
            for name in self.page.script().names.clone() {
                self.page
                    .run(Act::new().set(STEP, name))
                    .problem()
                    .is_none()
                    .then(|| self.check_verdict());
            }
        }
    }
}

/// Answers that a reader could give, among them the right one.
fn candidates(ask: &Ask) -> Vec<String> {
    match &ask.form {
        Form::Choices(_) | Form::OnFigure(_) => {
            ask.ballot().into_iter().map(|it| it.value).collect()
        }
        Form::Number { truth, mistakes } => {
            let mistakes = mistakes.iter().map(|(mistake, _)| mistake.to_string());
            mistakes.chain([truth.to_string(), "12345".into()]).collect()
        }
        Form::Estimate(estimate) => {
            let nearest =
                (to_float(&estimate.truth).round() as u64).clamp(estimate.min, estimate.max);
            [estimate.min, nearest, estimate.max].map(|guess| guess.to_string()).into()
        }
    }
}
