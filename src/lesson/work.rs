//! Slow results that a story has already been given, so that reading it again is quick.

use std::any::Any;
use std::ops::Deref;
use std::sync::{Arc, Mutex, PoisonError};

use suckerbet::jobs::Job;

use super::record::Guess;

/// More than any story needs at once.
const KEPT: usize = 16;

type Anything = Arc<dyn Any + Send + Sync>;

/// A slow result. Two are equal only if they are the very same one, which is quick to check.
#[derive(Debug)]
pub struct Solved<T>(Arc<T>);

impl<T> Deref for Solved<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

impl<T> Clone for Solved<T> {
    fn clone(&self) -> Self {
        Self(Arc::clone(&self.0))
    }
}

impl<T> PartialEq for Solved<T> {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

/// A job, as a worker takes it.
#[derive(Clone)]
pub struct Request {
    pub bytes: Arc<[u8]>,
    decode: fn(&[u8]) -> Option<Anything>,
}

impl Request {
    pub fn new<J: Job<Output: Send + Sync>>(job: &J) -> Self {
        let bytes = postcard::to_allocvec(&(J::NAME, job)).expect("plain data always encodes");
        let decode = |bytes: &[u8]| {
            Some(Arc::new(postcard::from_bytes::<J::Output>(bytes).ok()?) as Anything)
        };
        Self { bytes: bytes.into(), decode }
    }
}

impl PartialEq for Request {
    fn eq(&self, other: &Self) -> bool {
        self.bytes == other.bytes
    }
}

/// A job that only some steps need. It runs once the story [awaits](super::story::Story::awaits) it.
pub struct Deferred<T> {
    pub(super) request: Request,
    pub output: Option<Solved<T>>,
}

impl<T> Deferred<T> {
    /// `None` once it has finished.
    pub fn request(&self) -> Option<Request> {
        self.output.is_none().then(|| self.request.clone())
    }
}

/// What a story may go by besides its link.
#[derive(Default)]
pub struct Known {
    /// Questions with their results, the latest used first.
    results: Mutex<Vec<(Anything, Anything)>>,
    /// The guesses on record when the scene opened.
    pub(super) guesses: Vec<Guess>,
}

impl Known {
    pub fn new(guesses: Vec<Guess>) -> Self {
        Self { guesses, ..Self::default() }
    }

    pub(super) fn get<Q: PartialEq + 'static, T: Send + Sync + 'static>(
        &self,
        question: &Q,
    ) -> Option<Solved<T>> {
        let found = self
            .find(&|asked, result| result.is::<T>() && asked.downcast_ref::<Q>() == Some(question));
        found?.downcast().ok().map(Solved)
    }

    /// The result of this type that was used last, whatever its question.
    pub(super) fn latest<T: Send + Sync + 'static>(&self) -> Option<Solved<T>> {
        self.find(&|_, result| result.is::<T>())?.downcast().ok().map(Solved)
    }

    fn find(&self, fits: &dyn Fn(&Anything, &Anything) -> bool) -> Option<Anything> {
        let mut entries = self.results.lock().unwrap_or_else(PoisonError::into_inner);
        let place = entries.iter().position(|(asked, result)| fits(asked, result))?;
        entries[..=place].rotate_right(1);
        Some(Arc::clone(&entries[0].1))
    }

    pub(super) fn keep<T: Send + Sync + 'static>(
        &self,
        question: impl Any + Send + Sync,
        result: T,
    ) -> Solved<T> {
        let result = Arc::new(result);
        self.insert(Arc::new(question), result.clone());
        Solved(result)
    }

    fn insert(&self, question: Anything, result: Anything) {
        let mut entries = self.results.lock().unwrap_or_else(PoisonError::into_inner);
        entries.insert(0, (question, result));
        entries.truncate(KEPT);
    }

    /// Takes in a worker's answer. False if it cannot be read.
    pub fn finish(&self, request: &Request, answer: &[u8]) -> bool {
        let output = (request.decode)(answer);
        output.map(|output| self.insert(Arc::new(request.clone()), output)).is_some()
    }
}
