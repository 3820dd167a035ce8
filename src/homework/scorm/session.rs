//! The conversation with a course system's SCORM 1.2 runtime.

use suckerbet::input::Link;
use suckerbet::math::practice::{Paper, Progress, Set};

/// The object `API` of a course system.
pub trait Runtime {
    /// What a method returns, as text. `None` if it throws.
    fn call(&self, method: &str, arguments: &[&str]) -> Option<String>;
}

/// The course system did not do as it was asked.
#[derive(Debug, PartialEq, Eq)]
pub struct Refused;

/// What the course system knows as the homework opens.
#[derive(Clone, Debug, PartialEq)]
pub struct Launch {
    pub student: String,
    /// The answers so far.
    pub saved: Link,
    /// Whether the student came to review or browse, when nothing may be recorded.
    pub is_read_only: bool,
}

impl Launch {
    /// The id picks the variant, and work that was begun keeps its own even if the id changes.
    pub fn variant(&self) -> u32 {
        let begun = self.saved.get("variant").and_then(|_| Set::read_variant(&self.saved).ok());
        begun.unwrap_or_else(|| Set::variant_for(&self.student))
    }
}

/// Fails if anything cannot be read, since a save would then overwrite answers that were not seen.
pub fn launch(runtime: &impl Runtime) -> Result<Launch, Refused> {
    // A frame that was reloaded is refused a second start, yet may go on.
    runtime.call("LMSInitialize", &[""]);
    let student = match get(runtime, "cmi.core.student_id")? {
        id if id.is_empty() => get(runtime, "cmi.core.student_name")?,
        id => id,
    };
    let saved = get(runtime, "cmi.suspend_data")?.parse().unwrap_or_default();
    // The mode is optional in SCORM 1.2.
    let mode = get(runtime, "cmi.core.lesson_mode").unwrap_or_default();
    Ok(Launch { student, saved, is_read_only: ["review", "browse"].contains(&mode.as_str()) })
}

/// Records the answers and the score. The work stays incomplete until all of it is solved, because
/// a student who comes back to completed work may only review it.
pub fn save(runtime: &impl Runtime, paper: &Paper) -> Result<(), Refused> {
    let total = paper.problems().len();
    let status = if paper.score() == total { "completed" } else { "incomplete" };
    set(runtime, "cmi.core.lesson_status", status)?;
    set(runtime, "cmi.core.exit", "suspend")?;
    if (0..total).any(|place| paper.progress(place) != Progress::Untried) {
        set(runtime, "cmi.suspend_data", &paper.suspended().text)?;
        set(runtime, "cmi.core.score.raw", &percentage(paper.score(), total))?;
        // The range is optional in SCORM 1.2.
        _ = set(runtime, "cmi.core.score.min", "0");
        _ = set(runtime, "cmi.core.score.max", "100");
    }
    command(runtime, "LMSCommit", &[""])
}

pub fn finish(runtime: &impl Runtime) {
    runtime.call("LMSFinish", &[""]);
}

/// To two places, with a decimal point in every language.
pub(super) fn percentage(solved: usize, total: usize) -> String {
    let hundredths = (solved * 10_000 + total / 2) / total;
    let text = format!("{}.{:02}", hundredths / 100, hundredths % 100);
    text.trim_end_matches('0').trim_end_matches('.').to_owned()
}

fn get(runtime: &impl Runtime, element: &str) -> Result<String, Refused> {
    let value = runtime.call("LMSGetValue", &[element]);
    let error = runtime.call("LMSGetLastError", &[]);
    value.filter(|_| error.as_deref() == Some("0")).ok_or(Refused)
}

fn set(runtime: &impl Runtime, element: &str, value: &str) -> Result<(), Refused> {
    command(runtime, "LMSSetValue", &[element, value])
}

fn command(runtime: &impl Runtime, method: &str, arguments: &[&str]) -> Result<(), Refused> {
    runtime.call(method, arguments).filter(|reply| reply == "true").map(drop).ok_or(Refused)
}
