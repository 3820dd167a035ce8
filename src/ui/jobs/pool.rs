//! Keeps up to one warm runner for each core and group of jobs, and hands requests to them in turn.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use async_lock::Semaphore;
use futures::channel::oneshot::{self, Sender};
use leptos::prelude::window;
use suckerbet::jobs::Group;
use wasm_bindgen_futures::spawn_local;

use super::in_page::InPage;
use super::worker::Worker;
use super::{JobError, module};

/// How a request ended: with its answer, with `None` if it was cancelled, or with its runner broken.
pub type Outcome = Result<Option<Vec<u8>>, JobError>;

/// Is told how much of a job is done, from 0 to 1.
pub type Report = dyn Fn(f64);

type Response = Result<Vec<u8>, JobError>;

struct Pool {
    places: Semaphore,
    idle: RefCell<[Vec<Runner>; Group::ALL.len()]>,
    workers_forbidden: Cell<bool>,
}

enum Runner {
    Worker(Worker),
    InPage(InPage),
}

thread_local! {
    static POOL: Rc<Pool> = Rc::new(Pool {
        places: Semaphore::new(cores()),
        idle: RefCell::default(),
        workers_forbidden: Cell::new(false),
    });
}

/// How many jobs can run at once.
pub fn cores() -> usize {
    (window().navigator().hardware_concurrency() as usize).clamp(1, 64)
}

/// Runs a request. Dropping the future cancels it.
pub async fn submit(request: Vec<u8>, report: impl Fn(f64) + 'static) -> Response {
    // A task of its own outlives the caller, to see a cancelled runner safely back into the pool.
    let (mut sender, receiver) = oneshot::channel();
    spawn_local(async move {
        let outcome = POOL.with(Rc::clone).serve(&request, &report, &mut sender).await;
        if let Some(answer) = outcome.transpose() {
            let _ = sender.send(answer);
        }
    });
    receiver.await.unwrap_or(Err(JobError::Crashed))
}

impl Pool {
    async fn serve(
        &self,
        request: &[u8],
        report: &Report,
        caller: &mut Sender<Response>,
    ) -> Outcome {
        let _place = self.places.acquire().await;
        if caller.is_canceled() {
            return Ok(None);
        }
        let (name, _) = postcard::take_from_bytes(request).expect("a request begins with a name");
        let group = Group::of(name);
        let mut runner = self.runner(group).await?;
        let answer = match &mut runner {
            _ if caller.is_canceled() => None,
            Runner::Worker(worker) => worker.run(request, report, caller.cancellation()).await?,
            Runner::InPage(instance) => {
                instance.run(request, report, caller.cancellation()).await?
            }
        };
        self.idle.borrow_mut()[group as usize].push(runner);
        Ok(answer)
    }

    async fn runner(&self, group: Group) -> Result<Runner, JobError> {
        if let Some(warm) = self.idle.borrow_mut()[group as usize].pop() {
            return Ok(warm);
        }
        let module = module::bytes(group).await?;
        if !self.workers_forbidden.get() {
            match Worker::start(&module).await {
                Some(worker) => return Ok(Runner::Worker(worker)),
                None => self.workers_forbidden.set(true),
            }
        }
        InPage::start(&module).await.map(Runner::InPage).ok_or(JobError::Download)
    }
}
