//! The exam questions about draws with two outcomes. A chance is given in tenths.

use num_traits::One;

use super::{Draft, problem};
use crate::math::practice::{Phrase, Problem};
use crate::math::{Fraction, fraction};

fn shot(tenths: usize) -> String {
    format!("[hit:{tenths},miss:{}]", 10 - tenths)
}

/// Exactly so many heads.
pub fn tosses(tosses: usize, heads: usize) -> Problem {
    let draft = Draft::new("coin", format!("n={tosses}"), format!("count(H)={heads}"));
    let blank = (draft.solved().0)
        .trap(fraction(1, 1 << tosses), Phrase::new("one_order"))
        .trap(fraction(1, tosses + 1), Phrase::new("not_equally_likely"))
        .trap(draft.asking(format!("count(H)>={heads}")).value(), Phrase::new("at_least"));
    problem("tosses", &[("tosses", tosses), ("heads", heads)], blank)
}

/// Two pencils from a box differ in colour.
pub fn pencils(blue: usize, red: usize) -> Problem {
    let faces = format!("[blue:{blue},red:{red}]");
    let draft = Draft::new(format!("urn{faces}"), "n=2", "count(blue)=1");
    let (blank, answer) = draft.solved();
    let blank = blank
        .trap(draft.drawing(faces).value(), Phrase::new("put_back"))
        .trap(draft.asking("first=blue and last=red").value(), Phrase::new("one_order"))
        .trap(Fraction::one() - answer.value, Phrase::new("opposite"));
    problem("pencils", &[("blue", blue), ("red", red)], blank)
}

/// At least one shot hits.
pub fn one_hit(shots: usize, tenths: usize) -> Problem {
    let draft = Draft::new(shot(tenths), format!("n={shots}"), "count(hit)>=1");
    let (blank, answer) = draft.solved();
    let blank = blank
        .trap(fraction(shots * tenths, 10), Phrase::new("chances_added"))
        .trap(Fraction::one() - answer.value, Phrase::new("opposite"))
        .trap(draft.asking("count(hit)=1").value(), Phrase::new("exactly_one"))
        .trap(draft.asking("count(miss)=0").value(), Phrase::new("all_hit"));
    problem("one_hit", &[("shots", shots), ("tenths", tenths)], blank)
}

/// Exactly one shot misses.
pub fn one_miss(shots: usize, tenths: usize) -> Problem {
    let draft = Draft::new(shot(tenths), format!("n={shots}"), "count(miss)=1");
    let blank = (draft.solved().0)
        .trap(draft.asking("count(miss)=1 and last=miss").value(), Phrase::new("one_order"))
        .trap(draft.asking("count(miss)>=1").value(), Phrase::new("at_least"))
        .trap(fraction(shots * (10 - tenths), 10), Phrase::new("hits_left_out"))
        .trap(fraction(10 - tenths, 10), Phrase::new("hits_left_out"));
    problem("one_miss", &[("shots", shots), ("tenths", tenths)], blank)
}

/// A player is the first to lead by so many points.
pub fn lead(lead: usize, tenths: usize) -> Problem {
    let point = format!("[1:{tenths},-1:{}]", 10 - tenths);
    let draft = Draft::new(point, format!("sum={lead} or sum=-{lead}"), format!("sum={lead}"));
    let (blank, answer) = draft.solved();
    let blank = blank
        .trap(fraction(tenths, 10), Phrase::new("one_point"))
        .trap(draft.until(format!("n={lead}")).value(), Phrase::new("straight_win"))
        .trap(Fraction::one() - answer.value, Phrase::new("opposite"));
    problem("lead", &[("lead", lead), ("tenths", tenths)], blank)
}

/// The mean number of shots until a hit, with only so many arrows.
pub fn arrows(arrows: usize, tenths: usize) -> Problem {
    let draft = Draft::new(shot(tenths), format!("last=hit or n={arrows}"), "n");
    let (blank, answer) = draft.solved();
    let all_wasted = draft.asking("last=miss").value() * fraction(arrows, 1);
    let blank = blank
        .trap(draft.until("last=hit").value(), Phrase::new("endless_arrows"))
        .trap(answer.value - all_wasted, Phrase::new("last_miss_left_out"))
        .trap(draft.asking("count(miss)").value(), Phrase::new("misses_counted"))
        .trap(fraction(arrows + 1, 2), Phrase::new("plain_average"))
        .otherwise(Phrase::new("mean_method"));
    problem("arrows", &[("arrows", arrows), ("tenths", tenths)], blank)
}
