//! Counts work against its budget, and cuts it into slices.
//!
//! The lab's algorithms are nested loops. Written as `async` functions they can pause wherever they
//! spend work, and the compiler keeps their place. Nothing waits for anything.

use std::cell::Cell;
use std::future::poll_fn;
use std::mem::take;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use num_bigint::BigInt;

use super::{Limit, Trouble};

/// About two milliseconds.
const SLICE: u64 = 2_000_000;

/// The work of any operation on big numbers, however small they are.
const OVERHEAD: u64 = 40;

#[derive(Default)]
struct Counts {
    spent: Cell<u64>,
    paused_at: Cell<u64>,
    done: Cell<f32>,
}

#[derive(Clone, Default)]
pub(super) struct Meter(Rc<Counts>);

impl Meter {
    /// Pauses if the slice is used up, and fails if the budget is.
    pub async fn spend(&self, work: u64) -> Result<(), Trouble> {
        let spent = &self.0.spent;
        spent.set(spent.get().saturating_add(work));
        Limit::Work.check(spent.get())?;
        self.pause_before(0).await;
        Ok(())
    }

    /// Pauses if work that cannot be cut up would overrun the slice. A first slice is then always
    /// short, as a caller that tries it on the page needs. The budget is not charged.
    pub async fn pause_before(&self, work: u64) {
        let Counts { spent, paused_at, .. } = &*self.0;
        let mut must_pause = (spent.get() - paused_at.get()).saturating_add(work) >= SLICE;
        if must_pause {
            paused_at.set(spent.get());
        }
        poll_fn(|_| if take(&mut must_pause) { Poll::Pending } else { Poll::Ready(()) }).await;
    }

    /// Notes how much of the work is done, from 0 to 1.
    pub fn report(&self, done: f32) {
        self.0.done.set(self.0.done.get().max(done));
    }
}

/// The size of a number in 64-bit words.
pub(super) fn words(number: &BigInt) -> u64 {
    number.bits() / 64 + 1
}

/// The work of multiplying or dividing two numbers.
pub(super) fn cost(a: &BigInt, b: &BigInt) -> u64 {
    OVERHEAD + words(a) * (words(b) + 1)
}

/// How far one of the lab's jobs has got.
pub struct Running<T> {
    meter: Meter,
    work: Option<Pin<Box<dyn Future<Output = T>>>>,
}

impl<T> Default for Running<T> {
    fn default() -> Self {
        Self { meter: Meter::default(), work: None }
    }
}

impl<T> Running<T> {
    /// Does one slice of the work, which `start` gives the first time.
    pub(super) fn advance<F>(&mut self, start: impl FnOnce(Meter) -> F) -> Option<T>
    where
        F: Future<Output = T> + 'static,
    {
        let work = self.work.get_or_insert_with(|| Box::pin(start(self.meter.clone())));
        poll(work.as_mut())
    }

    /// Work ends when it is done or its budget is spent, so the nearer end counts.
    pub(super) fn progress(&self) -> Option<f32> {
        let spent = self.meter.0.spent.get() as f32 / Limit::Work.most() as f32;
        Some(spent.max(self.meter.0.done.get()).min(1.0))
    }
}

fn poll<T>(work: Pin<&mut (impl Future<Output = T> + ?Sized)>) -> Option<T> {
    match work.poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(output) => Some(output),
        Poll::Pending => None,
    }
}

/// Does all the slices at once.
pub(super) fn finish<T>(work: impl Future<Output = T>) -> T {
    let mut work = std::pin::pin!(work);
    loop {
        if let Some(output) = poll(work.as_mut()) {
            return output;
        }
    }
}
