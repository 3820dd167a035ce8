//! The conversation with a course system's SCORM 1.2 runtime.

use suckerbet::input::Link;
use suckerbet::math::practice::{Paper, Progress, Set};

const STATUS: &str = "cmi.core.lesson_status";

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
    pub purpose: Purpose,
}

/// Why the student came. Only work is recorded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Work,
    Preview,
    Review,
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
    let purpose = match get(runtime, "cmi.core.lesson_mode").as_deref() {
        Ok("browse") => Purpose::Preview,
        Ok("review") => Purpose::Review,
        _ => Purpose::Work,
    };
    if purpose != Purpose::Work && is_unattempted(runtime) {
        _ = set(runtime, STATUS, "browsed");
    }
    Ok(Launch { student, saved, purpose })
}

fn is_unattempted(runtime: &impl Runtime) -> bool {
    matches!(get(runtime, STATUS).as_deref(), Ok("not attempted" | "") | Err(Refused))
}

/// One thing that the course system is told.
struct Value {
    element: &'static str,
    text: String,
    /// Another text, which does no harm if it is the last to arrive.
    decoy: String,
    is_optional: bool,
}

/// The work stays incomplete until all of it is solved, because a student who comes back to
/// completed work may only review it. The status goes last, so that it never runs ahead of a score
/// that is refused.
fn values(paper: &Paper) -> Vec<Value> {
    let value = |element, text: &str, decoy: &str| Value {
        element,
        text: text.to_owned(),
        decoy: decoy.to_owned(),
        is_optional: false,
    };
    let score = |element, hundredths: usize| {
        value(element, &percentage(hundredths), &percentage(hundredths.abs_diff(1)))
    };
    let total = paper.problems().len();
    let mut values = vec![value("cmi.core.exit", "suspend", "")];
    if (0..total).any(|place| paper.progress(place) != Progress::Untried) {
        let answers = paper.suspended().text;
        values.extend([
            value("cmi.suspend_data", &answers, answers.trim_start_matches('#')),
            score("cmi.core.score.raw", (paper.score() * 10_000 + total / 2) / total),
            Value { is_optional: true, ..score("cmi.core.score.min", 0) },
            Value { is_optional: true, ..score("cmi.core.score.max", 10_000) },
        ]);
    }
    values.push(match paper.score() == total {
        true => value(STATUS, "completed", "incomplete"),
        false => value(STATUS, "incomplete", "browsed"),
    });
    values
}

fn set_all(runtime: &impl Runtime, paper: &Paper) -> Result<(), Refused> {
    values(paper).iter().try_for_each(|value| match set(runtime, value.element, &value.text) {
        Err(Refused) if value.is_optional => Ok(()),
        outcome => outcome,
    })
}

/// Records the answers and the score.
pub fn save(runtime: &impl Runtime, paper: &Paper) -> Result<(), Refused> {
    set_all(runtime, paper)?;
    command(runtime, "LMSCommit", &[""])
}

/// Makes the next commit carry all of the paper. Moodle sends only what changed since the last
/// commit, even if that one never arrived, so other values are committed in between.
pub fn mark_unsent(runtime: &impl Runtime, paper: &Paper) {
    for value in values(paper) {
        _ = set(runtime, value.element, &value.decoy);
    }
    _ = command(runtime, "LMSCommit", &[""]);
    _ = set_all(runtime, paper);
}

/// Moodle would turn "not attempted" into "completed", with no score, so then nothing is finished.
pub fn finish(runtime: &impl Runtime) {
    if !is_unattempted(runtime) {
        runtime.call("LMSFinish", &[""]);
    }
}

/// With a decimal point in every language.
pub(super) fn percentage(hundredths: usize) -> String {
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
