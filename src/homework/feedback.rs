//! What the card says about the answers to one exercise.

use suckerbet::math::practice::{Paper, Verdict};

use crate::homework::exercise::{hint, label, unreadable};
use crate::text::messages::practice as msg;
use crate::text::{Text, t};

/// The first checked answer that is not right, with what to tell the student about it.
pub fn first_fault(paper: &Paper, place: usize) -> Option<(usize, Text)> {
    let problem = paper.problems().get(place)?;
    let blanks = problem.blanks();
    blanks.iter().enumerate().find_map(|(index, blank)| {
        let about = |remark: Text| match blanks.len() {
            1 => remark,
            _ => t!(msg::about, field = label(problem, blank), remark),
        };
        let remark = match paper.verdict(place, index)? {
            Ok(Verdict::Right) => return None,
            // The cross beside the blank says which one is meant, and leaves the hint more room.
            Ok(Verdict::Wrong(mistake)) if wrong_answers(paper, place) == 1 => {
                t!(msg::wrong, hint = hint(problem.topic(), &mistake))
            }
            Ok(Verdict::Wrong(mistake)) => about(hint(problem.topic(), &mistake)),
            Ok(_) => about(t!(msg::close)),
            Err(error) => t!(msg::not_read, problem = unreadable(error)),
        };
        Some((index, remark))
    })
}

fn wrong_answers(paper: &Paper, place: usize) -> usize {
    let is_wrong =
        |&blank: &usize| matches!(paper.verdict(place, blank), Some(Ok(Verdict::Wrong(_))));
    (0..paper.problems()[place].blanks().len()).filter(is_wrong).count()
}

pub fn is_right(paper: &Paper, place: usize, blank: usize) -> bool {
    paper.verdict(place, blank) == Some(Ok(Verdict::Right))
}

/// The blank to work on next: the one that the hint is about, or else the first that is not right.
pub fn next_blank(paper: &Paper, place: usize) -> usize {
    let mut blanks = 0..paper.problems().get(place).map_or(0, |problem| problem.blanks().len());
    let at_fault = first_fault(paper, place).map(|(blank, _)| blank);
    at_fault.or_else(|| blanks.find(|&blank| !is_right(paper, place, blank))).unwrap_or(0)
}
