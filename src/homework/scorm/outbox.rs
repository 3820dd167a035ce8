//! Whether the course system really has the paper. With no network, Moodle still answers a commit
//! with "true", so a save counts only once the server has been reached after it.

use suckerbet::math::practice::Paper;

use super::session::{self, Runtime};

#[derive(Debug, Default)]
pub struct Outbox {
    /// What the last commit carried, or `None` after a failure.
    sent: Option<Paper>,
    /// How many commits still wait to hear whether the server can be reached.
    unconfirmed: usize,
    has_failed: bool,
}

/// What the page must do next.
#[derive(Debug, PartialEq, Eq)]
pub enum Next {
    Nothing,
    /// Find out whether the server can be reached, and [`Outbox::confirm`] it.
    Confirm,
    /// [`Outbox::send`] again in a while.
    Retry,
}

impl Outbox {
    pub fn send(&mut self, runtime: &impl Runtime, paper: &Paper) -> Next {
        if self.sent.as_ref() == Some(paper) {
            return Next::Nothing;
        }
        if session::save(runtime, paper).is_err() {
            return self.fail(runtime, paper);
        }
        self.sent = Some(paper.clone());
        self.unconfirmed += 1;
        Next::Confirm
    }

    pub fn confirm(&mut self, runtime: &impl Runtime, is_reachable: bool) -> Next {
        self.unconfirmed -= 1;
        match self.sent.clone() {
            // A later commit carried only its changes, so it falls with an earlier one.
            Some(paper) if !is_reachable => return self.fail(runtime, &paper),
            Some(_) if self.unconfirmed == 0 => self.has_failed = false,
            _ => {}
        }
        Next::Nothing
    }

    /// The last word, as the page closes. No decoy may follow it.
    pub fn send_last(&self, runtime: &impl Runtime, paper: &Paper) {
        if self.sent.as_ref() != Some(paper) {
            _ = session::save(runtime, paper);
        }
    }

    fn fail(&mut self, runtime: &impl Runtime, paper: &Paper) -> Next {
        session::mark_unsent(runtime, paper);
        self.sent = None;
        self.has_failed = true;
        Next::Retry
    }

    /// From a failure until a save is confirmed.
    pub fn has_failed(&self) -> bool {
        self.has_failed
    }

    pub fn has_saved(&self, paper: &Paper) -> bool {
        self.unconfirmed == 0 && self.sent.as_ref() == Some(paper)
    }
}
