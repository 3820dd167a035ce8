//! The exports of a module that runs jobs, one at a time, in a worker or on the page.
//!
//! The module imports nothing and needs no glue. The host writes a request where [`reserve`] says, calls
//! [`start`], then [`advance`] until that gives a length, and reads the answer at [`answer`].
//! Between slices it may ask for [`progress`].
//! A request is a job's name followed by the job, both in postcard.

use std::cell::RefCell;

use suckerbet::jobs::Task;

use crate::GROUP;

thread_local! {
    /// Holds the request, and later the answer.
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    static RUNNING: RefCell<Option<Box<dyn Task>>> = const { RefCell::new(None) };
}

/// Makes room for a request of this many bytes, and says where.
#[unsafe(no_mangle)]
pub extern "C" fn reserve(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        *buffer = vec![0; length];
        buffer.as_mut_ptr()
    })
}

/// Starts the requested job. Traps if the request is not one.
#[unsafe(no_mangle)]
pub extern "C" fn start() {
    let request = BUFFER.take();
    let (name, input) = postcard::take_from_bytes(&request).expect("a request begins with a name");
    RUNNING.set(Some(GROUP.task(name, input).expect("the page asks only for listed jobs")));
}

/// Does one slice of the work. Gives the answer's length, or -1 while there is more to do.
#[unsafe(no_mangle)]
pub extern "C" fn advance() -> isize {
    let output = RUNNING.with_borrow_mut(|job| job.as_mut().expect("a job was started").advance());
    let Some(output) = output else { return -1 };
    let length = output.len() as isize;
    BUFFER.set(output);
    cancel();
    length
}

/// How much of the job is done, from 0 to 1, or -1 if that is not known.
#[unsafe(no_mangle)]
pub extern "C" fn progress() -> f32 {
    RUNNING.with_borrow(|job| job.as_ref()?.progress()).unwrap_or(-1.0)
}

/// Where the answer lies.
#[unsafe(no_mangle)]
pub extern "C" fn answer() -> *const u8 {
    BUFFER.with_borrow(|buffer| buffer.as_ptr())
}

/// Drops the job under way.
#[unsafe(no_mangle)]
pub extern "C" fn cancel() {
    RUNNING.set(None);
}
