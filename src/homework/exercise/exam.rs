//! Questions in the manner of a school exam, which the lab works out.

use suckerbet::math::fraction;
use suckerbet::math::practice::{Phrase, Problem};

use super::givens::count;
use super::story::STORY;
use super::{Picture, Wording};
use crate::text::messages::{exercises as msg, hints};
use crate::text::{Text, decimal, t};

pub const EXAM: Wording = Wording {
    topic: "exam",
    name: || t!(msg::exam_name),
    question: || t!(msg::exam_question),
    method: || t!(hints::exam_method),
    conclusion: Text::default,
    statement,
    label: |ask| if ask.name() == "mean" { t!(msg::ask_mean) } else { t!(msg::ask_chance) },
    hint,
    picture: |_| Picture::None,
    // The lab gives its answer first, and the working after that.
    solution: |_, blank| blank.ask().link_to("lab").with("step", "answer"),
};

fn statement(problem: &Problem) -> Text {
    let givens = problem.givens();
    let given = |key| count(givens, key);
    let chance = || decimal(&fraction(given("tenths"), 10), 1);
    let archer = |task| Text::join([t!(msg::archer, chance = chance()), task], " ");
    match givens.name() {
        "two_dice" => t!(msg::two_dice, total = given("total")),
        "tosses" => t!(msg::tosses, tosses = given("tosses"), heads = given("heads")),
        "pencils" => t!(msg::pencils, blue = given("blue"), red = given("red")),
        "one_hit" => archer(t!(msg::one_hit, shots = given("shots"))),
        "one_miss" => archer(t!(msg::one_miss, shots = given("shots"))),
        "arrows" => archer(t!(msg::arrows, arrows = given("arrows"))),
        "total_passes" => t!(msg::total_passes, total = given("total"), rolls = given("rolls")),
        "face_unseen" => t!(msg::face_unseen, face = given("face"), total = given("total")),
        "total_known" => t!(msg::total_known, total = given("total"), rolls = given("rolls")),
        "which_die" => t!(msg::which_die, ordinary = given("ordinary"), rolls = given("rolls")),
        _ => t!(msg::lead, lead = given("lead"), chance = chance()),
    }
}

fn hint(hint: &Phrase) -> Option<Text> {
    Some(match hint.name() {
        "not_equally_likely" => t!(hints::not_equally_likely),
        "dice_alike" => t!(hints::dice_alike),
        "one_order" => t!(hints::one_order),
        "at_least" => t!(hints::at_least),
        "put_back" => t!(hints::put_back),
        "opposite" => t!(hints::opposite),
        "chances_added" => t!(hints::chances_added),
        "exactly_one" => t!(hints::exactly_one),
        "all_hit" => t!(hints::all_hit),
        "hits_left_out" => t!(hints::hits_left_out),
        "earlier_too" => t!(hints::earlier_too),
        "later_too" => t!(hints::later_too),
        "only_reached" => t!(hints::only_reached),
        "condition_ignored" => t!(hints::condition_ignored),
        "ruled_out_counted" => t!(hints::ruled_out_counted),
        "ways_alike" => t!(hints::ways_alike),
        "one_roll" => t!(hints::one_roll),
        "one_point" => t!(hints::one_point),
        "straight_win" => t!(hints::straight_win),
        "endless_arrows" => t!(hints::endless_arrows),
        "last_miss_left_out" => t!(hints::last_miss_left_out),
        "misses_counted" => t!(hints::misses_counted),
        "plain_average" => t!(hints::plain_average),
        "mean_method" => t!(hints::mean_method),
        _ => return (STORY.hint)(hint),
    })
}
