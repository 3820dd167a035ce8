//! A [`Story`] on the page: read again whenever its link changes or a job finishes.

use std::sync::Arc;

use leptos::prelude::*;

use super::{Steps, Visit};
use crate::lesson::act::Act;
use crate::lesson::card::StepCard;
use crate::lesson::reader::Halt;
use crate::lesson::script::Script;
use crate::lesson::story::Story;
use crate::lesson::work::Request;
use crate::text::Text;

/// Keys and values that a scene hands on in place of its link's own.
pub type Carried = Callback<(), Vec<(&'static str, String)>>;

type CardOf<S> = Arc<dyn Fn(&S, <S as Story>::Step) -> Option<StepCard> + Send + Sync>;

/// What came of reading the link.
struct Reread<S> {
    /// While a job runs, the story before.
    story: Option<Arc<S>>,
    problem: Option<Text>,
    notices: Vec<Text>,
    requests: Vec<Request>,
}

pub struct Live<S: Story> {
    visit: Visit,
    read: Memo<Reread<S>>,
    steps: Steps,
    step: Memo<Option<S::Step>>,
    card_of: StoredValue<CardOf<S>>,
}

impl<S: Story> Live<S> {
    pub fn open() -> Self {
        let visit = Visit::current();
        visit.declare(S::KEYS);
        let read = Memo::new_with_compare(move |last| read(visit, last), |_, _| true);
        let card_of = StoredValue::<CardOf<S>>::new(Arc::new(S::card));
        let steps = Steps::new(Box::new(move |before| {
            let story = read.read().story.clone()?;
            let card = move |story: &S, step| card_of.get_value()(story, step);
            Some(Script::new(&story, &visit.link().read(), before, card))
        }));
        let step = Memo::new(move |_| {
            let place = steps.script()?.place;
            read.read().story.as_ref()?.steps().get(place).copied()
        });
        let live = Self { visit, read, steps, step, card_of };
        visit.add_notice(Signal::derive(move || {
            Some(Text::join(read.read().notices.clone(), " ")).filter(|it| !it.is_empty())
        }));
        visit.jobs().want(Memo::new(move |_| {
            let awaited = live.at().map(|(story, step)| story.awaits(step)).unwrap_or_default();
            [read.read().requests.clone(), awaited].concat()
        }));
        live
    }

    /// For a card that keeps pace with the figure's animation, in place of [`Story::card`].
    pub fn tell_by(self, card: impl Fn(&S, S::Step) -> Option<StepCard> + Send + Sync + 'static) {
        self.card_of.set_value(Arc::new(card));
    }

    /// `None` while the input is bad, or the first job is running. A view that reads this is redrawn
    /// at every change of the link; one that reads a [`select`](Self::select) is not.
    pub fn story(self) -> Option<Arc<S>> {
        self.visit.track_change();
        self.read.try_read()?.story.clone()
    }

    pub fn step(self) -> Option<S::Step> {
        self.visit.track_step();
        self.step.get()
    }

    pub fn at(self) -> Option<(Arc<S>, S::Step)> {
        self.story().zip(self.step.get())
    }

    /// A part of the story at the present step, which tells its views only of a real change.
    pub fn select<T: PartialEq + Send + Sync + 'static>(
        self,
        part: impl Fn(&S, S::Step) -> Option<T> + Send + Sync + 'static,
    ) -> Memo<Option<T>> {
        Memo::new(move |_| self.at().and_then(|(story, step)| part(&story, step)))
    }

    pub fn steps(self) -> Steps {
        self.steps
    }

    /// What is wrong with the inputs.
    pub fn problem(self) -> Option<Text> {
        self.read.read().problem.clone()
    }

    pub fn is_at_end(self) -> bool {
        self.steps.is_at_end()
    }

    pub fn run(self, act: Act) {
        self.visit.run(act);
    }

    /// Runs what the story at its present step makes of a press on the figure.
    pub fn press(self, act: impl FnOnce(&S, S::Step) -> Act) {
        if let Some((story, step)) = untrack(|| self.at()) {
            self.run(act(&story, step));
        }
    }
}

fn read<S: Story>(visit: Visit, last: Option<&Reread<S>>) -> Reread<S> {
    let (story, notices, requests) = visit.read(S::read);
    let (story, problem) = match story {
        Ok(story) => (Some(Arc::new(story)), None),
        Err(Halt::Problem(problem)) => (None, Some(problem)),
        // An old answer may stay on screen only while the new one is on its way.
        Err(Halt::Working) if visit.jobs().has_given_up(&requests) => (None, None),
        Err(Halt::Working) => (last.and_then(|last| last.story.clone()), None),
    };
    Reread { story, problem, notices, requests }
}

// Derived, these would ask the same of the story.

impl<S: Story> Copy for Live<S> {}

impl<S: Story> Clone for Live<S> {
    fn clone(&self) -> Self {
        *self
    }
}
