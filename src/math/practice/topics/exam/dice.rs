//! The exam questions about dice.

use num_traits::One;

use super::{Draft, problem};
use crate::math::practice::{Blank, Hint, Phrase, Problem};
use crate::math::{Fraction, fraction};

/// Two dice show this total.
pub fn two_dice(total: usize) -> Problem {
    /// The totals from 2 to 12, and the pairs of faces without their order.
    const TOTALS: usize = 11;
    const PAIRS: usize = 21;
    let draft = Draft::new("d6", "n=2", format!("sum={total}"));
    let one_order = draft.asking(format!("sum={total} and first<=last")).value();
    let blank = (draft.solved().0)
        .trap(fraction(1, TOTALS), Phrase::new("not_equally_likely"))
        .trap(&one_order * fraction(36, PAIRS), Phrase::new("dice_alike"))
        .trap(one_order, Phrase::new("dice_alike"));
    problem("two_dice", &[("total", total)], blank)
}

/// The total first passes a limit on exactly this roll.
pub fn total_passes(total: usize, rolls: usize) -> Problem {
    let draft = Draft::new("d6", format!("sum>{total}"), format!("n={rolls}"));
    let blank = (draft.solved().0)
        .trap(draft.asking(format!("n<={rolls}")).value(), Phrase::new("earlier_too"))
        .trap(draft.until(format!("sum>={total}")).value(), Phrase::new("only_reached"))
        .trap(draft.asking(format!("n>={rolls}")).value(), Phrase::new("later_too"));
    problem("total_passes", &[("total", total), ("rolls", rolls)], blank)
}

/// Two rolls make a total, if neither showed a face.
pub fn face_unseen(face: usize, total: usize) -> Problem {
    let draft = Draft::new("d6", "n=2", format!("sum={total}"));
    let (blank, given) = conditional(&draft.given(format!("count({face})=0")));
    let blank = blank.trap(draft.value() / given, Phrase::new("ruled_out_counted"));
    problem("face_unseen", &[("face", face), ("total", total)], blank)
}

/// It took so many rolls, if the total came to just the number that it had to reach.
pub fn total_known(total: usize, rolls: usize) -> Problem {
    let draft = Draft::new("d6", format!("sum>={total}"), format!("n={rolls}"));
    let (blank, _) = conditional(&draft.given(format!("sum={total}")));
    // A way to make the total is a choice of cuts between its units.
    let ways = fraction(num_integer::binomial(total - 1, rolls - 1), 1 << (total - 1));
    let blank = blank.trap(ways, Phrase::new("ways_alike"));
    problem("total_known", &[("total", total), ("rolls", rolls)], blank)
}

/// The die from a bag is the one with even faces only, if every roll was even.
pub fn which_die(ordinary: usize, rolls: usize) -> Problem {
    let draft = Draft::new(format!("d6 @{ordinary} or [2,4,6]"), format!("n={rolls}"), "source=2");
    let draft = draft.given("count(1,3,5)=0");
    let blank = (conditional(&draft).0)
        .trap(draft.drawing("d6 or [2,4,6]").value(), Phrase::new("priors_ignored"))
        .trap(draft.until("n=1").value(), Phrase::new("one_roll"))
        .trap(Fraction::one(), Phrase::new("reversed_condition"));
    problem("which_die", &[("ordinary", ordinary), ("rolls", rolls)], blank)
}

/// The blank with the two mistakes that any condition invites, and the condition's chance.
fn conditional(draft: &Draft) -> (Blank, Fraction) {
    let (blank, answer) = draft.solved();
    let blank = blank
        .trap(draft.given("").value(), Phrase::new("condition_ignored"))
        .trap(&answer.value * &answer.given, Hint::NotDivided);
    (blank, answer.given)
}
