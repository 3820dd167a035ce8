//! How a story reads its link.

use std::cell::RefCell;
use std::ops::RangeInclusive;

use suckerbet::input::{Link, interpret_count, read_count};
use suckerbet::jobs::Job;
use suckerbet::math::Probability;

use super::answers::answer_at;
use super::key::{Key, SAID, SEED, STEP};
use super::record::Guess;
use super::story::Step;
use super::work::{Deferred, Known, Request, Solved};
use crate::text::messages::problems as msg;
use crate::text::{Text, chance_problem, count_problem, number_refusal, t};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Page,
    Present,
    Embed,
}

impl Mode {
    pub fn of(link: &Link) -> Self {
        match link.get("mode").map(str::to_ascii_lowercase).as_deref() {
            Some("present") => Self::Present,
            Some("embed") => Self::Embed,
            _ => Self::Page,
        }
    }
}

pub fn is_on(link: &Link, key: &str) -> bool {
    link.get(key).is_some_and(|value| value.eq_ignore_ascii_case("on"))
}

/// Whether a course page asks for the figure with no card.
pub fn is_figure_alone(link: &Link) -> bool {
    Mode::of(link) == Mode::Embed && is_on(link, "figure")
}

/// Why there is no story.
#[derive(Clone, Debug, PartialEq)]
pub enum Halt {
    /// What is wrong with the inputs. It stands in place of the figure.
    Problem(Text),
    /// A job is still running.
    Working,
}

impl<E: Into<Text>> From<E> for Halt {
    fn from(problem: E) -> Self {
        Self::Problem(problem.into())
    }
}

pub struct Reader<'a> {
    link: &'a Link,
    known: &'a Known,
    notices: RefCell<Vec<Text>>,
    requests: RefCell<Vec<Request>>,
}

impl<'a> Reader<'a> {
    pub fn new(link: &'a Link, known: &'a Known) -> Self {
        Self { link, known, notices: RefCell::default(), requests: RefCell::default() }
    }

    /// The notices that were given, and the jobs that were asked for and have not finished.
    pub fn finish(self) -> (Vec<Text>, Vec<Request>) {
        (self.notices.take(), self.requests.take())
    }

    pub fn link(&self) -> &'a Link {
        self.link
    }

    pub fn mode(&self) -> Mode {
        Mode::of(self.link)
    }

    pub fn is_set(&self, key: Key) -> bool {
        self.link.get(key.name).is_some()
    }

    pub fn text(&self, key: Key) -> &'a str {
        key.text(self.link)
    }

    pub fn items(&self, key: Key) -> Vec<String> {
        key.items(self.link)
    }

    pub fn chance(&self, key: Key) -> Result<Probability, Text> {
        let read = Probability::interpret(self.text(key));
        Ok(read.map_err(|refusal| number_refusal(refusal, chance_problem))?.value)
    }

    pub fn count(&self, key: Key, limits: RangeInclusive<u64>) -> Result<u64, Text> {
        let read = interpret_count(self.text(key), limits);
        Ok(read.map_err(|refusal| number_refusal(refusal, count_problem))?.value)
    }

    /// One of a few names, in any letter case.
    pub fn one_of<T: Copy>(&self, key: Key, options: &[(&str, T)]) -> Result<T, Text> {
        let text = self.text(key).trim();
        let found = options.iter().find(|(name, _)| name.eq_ignore_ascii_case(text));
        found.map(|&(_, value)| value).ok_or_else(|| {
            let options = Text::join(options.iter().map(|&(name, _)| name.into()), ", ");
            t!(msg::not_an_option, options)
        })
    }

    /// For a key with no field: if the link has it wrong, the page says so and uses `fallback`.
    pub fn or_else<T>(&self, key: Key, read: Result<T, Text>, fallback: T) -> T {
        read.map_err(|problem| self.report(key, problem)).unwrap_or(fallback)
    }

    /// Tells the reader that the link has this key wrong, while the scene goes on.
    pub fn report(&self, key: Key, problem: Text) {
        let notice = t!(msg::bad_key, key = key.name, problem);
        let mut notices = self.notices.borrow_mut();
        if !notices.contains(&notice) {
            notices.push(notice);
        }
    }

    /// A count with no field, such as the games played so far; 0 if the link has it wrong.
    pub fn tally(&self, key: Key, max: u64) -> u64 {
        self.or_else(key, self.count(key, 0..=max), 0)
    }

    /// A key that is `on` or `off`.
    pub fn switch(&self, key: Key) -> bool {
        self.or_else(key, self.one_of(key, &[("on", true), ("off", false)]), key.default == "on")
    }

    pub fn seed(&self) -> u64 {
        self.or_else(SEED, self.count(SEED, 0..=u64::MAX), 1)
    }

    /// What the reader answered at a step, for a story that plays on from their choice. The frame
    /// alone marks it.
    pub fn answer_at(&self, step: impl Step) -> Option<&'a str> {
        answer_at(self.text(SAID), &step.name())
    }

    /// What the reader guessed in earlier scenes.
    pub fn guesses(&self) -> &'a [Guess] {
        &self.known.guesses
    }

    /// The number, if the link names its step as the first release did.
    pub fn step_number(&self) -> Option<usize> {
        let number = read_count(self.text(STEP).trim(), 0..=u64::MAX).ok()?;
        Some(number.try_into().unwrap_or(usize::MAX))
    }

    /// What `solve` makes of `input`, worked out only if it has not been lately. Results are told
    /// apart by the two types and by the input alone.
    pub fn solved<I, T>(&self, input: I, solve: fn(&I) -> T) -> Solved<T>
    where
        I: PartialEq + Send + Sync + 'static,
        T: Send + Sync + 'static,
    {
        self.known.get(&input).unwrap_or_else(|| {
            let result = solve(&input);
            self.known.keep(input, result)
        })
    }

    /// The latest [`solved`](Self::solved) result of a type, as a head start for the next one.
    pub fn latest<T: Send + Sync + 'static>(&self) -> Option<Solved<T>> {
        self.known.latest()
    }

    /// A job's answer. Until it comes, the page keeps the story before on screen, dimmed.
    pub fn job<J: Job<Output: Send + Sync>>(&self, job: &J) -> Result<Solved<J::Output>, Halt> {
        self.awaited(self.deferred(job))
    }

    pub fn awaited<T>(&self, job: Deferred<T>) -> Result<Solved<T>, Halt> {
        job.output.ok_or_else(|| {
            self.requests.borrow_mut().push(job.request);
            Halt::Working
        })
    }

    pub fn deferred<J: Job<Output: Send + Sync>>(&self, job: &J) -> Deferred<J::Output> {
        let request = Request::new(job);
        Deferred { output: self.known.get(&request), request }
    }

    /// As [`deferred`](Self::deferred), but the job gets one slice here and now. If that is
    /// enough, no worker is fetched or waited for.
    pub fn at_once<J: Job<Output: Send + Sync>>(&self, job: &J) -> Deferred<J::Output> {
        struct TooSlow;
        let Deferred { request, mut output } = self.deferred(job);
        if output.is_none() && self.known.get::<_, TooSlow>(&request).is_none() {
            match job.advance(&mut J::State::default()) {
                Some(answer) => output = Some(self.known.keep(request.clone(), answer)),
                None => _ = self.known.keep(request.clone(), TooSlow),
            }
        }
        Deferred { request, output }
    }
}
