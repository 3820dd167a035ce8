//! The exam questions, set against the formulas that a student would use.

use suckerbet::math::practice::{Answer, Level, Problem, Value};
use suckerbet::math::{Fraction, fraction};

use super::problems::{outcome, pool};

/// In how many ways so many rolls make a total that fits.
fn ways(rolls: i32, fits: &dyn Fn(i32) -> bool) -> i32 {
    match rolls {
        0 => fits(0).into(),
        _ => (1..=6).map(|face| ways(rolls - 1, &|rest| fits(rest + face))).sum(),
    }
}

fn dice(rolls: i32, fits: &dyn Fn(i32) -> bool) -> Fraction {
    fraction(ways(rolls, fits), 6i32.pow(rolls as u32))
}

fn by_formula(problem: &Problem) -> Fraction {
    let given = |key| match problem.givens().get(key) {
        Some(Value::Count(count)) => *count as i32,
        _ => panic!("{key} in {problem:?}"),
    };
    let whole = |number: i32| fraction(number, 1);
    let p = || fraction(given("tenths"), 10);
    let q = || whole(1) - p();
    let exactly = |rolls| dice(rolls, &|sum| sum == given("total"));
    let within = |rolls| dice(rolls, &|sum| sum <= given("total"));
    match problem.givens().name() {
        "two_dice" => exactly(2),
        "tosses" => {
            let tapes = 0..1u32 << given("tosses");
            let fitting = tapes.clone().filter(|tape| tape.count_ones() as i32 == given("heads"));
            fraction(fitting.count(), tapes.count())
        }
        "pencils" => {
            let all = given("blue") + given("red");
            fraction(2 * given("blue") * given("red"), all * (all - 1))
        }
        "one_hit" => whole(1) - q().pow(given("shots")),
        "one_miss" => whole(given("shots")) * q() * p().pow(given("shots") - 1),
        "total_passes" => within(given("rolls") - 1) - within(given("rolls")),
        "face_unseen" => {
            let is_left = |face: i32| (1..=6).contains(&face) && face != given("face");
            fraction((1..=6).filter(|&it| is_left(it) && is_left(given("total") - it)).count(), 25)
        }
        "total_known" => {
            exactly(given("rolls")) / (1..=given("total")).map(exactly).sum::<Fraction>()
        }
        "which_die" => (whole(1) + fraction(given("ordinary"), 1 << given("rolls"))).recip(),
        "lead" => (whole(1) + (q() / p()).pow(given("lead"))).recip(),
        "arrows" => (whole(1) - q().pow(given("arrows"))) / p(),
        name => panic!("{name}"),
    }
}

#[test]
fn every_key_agrees_with_its_formula_and_has_typical_mistakes() {
    for pool in Level::ALL.map(|level| pool("exam", level)) {
        assert!(pool.len() >= 30);
        for problem in pool {
            let blank = &problem.blanks()[0];
            assert_eq!(blank.answers(), [Answer::Number(by_formula(&problem))], "{problem:?}");
            assert!(blank.traps().len() >= 2, "{problem:?}");
        }
    }
}

#[test]
fn each_mistake_is_named() {
    let cases: [(_, _, &[_]); 5] = [
        (
            Level::Easy,
            "two_dice?total=8",
            &[("5/36", "right"), ("1/11", "not_equally_likely"), ("3/21", "dice_alike")],
        ),
        (
            Level::Easy,
            "one_hit?shots=2&tenths=7",
            &[("0,91", "right"), ("1.4", "chances_added"), ("9%", "opposite")],
        ),
        (
            Level::Medium,
            "total_passes?total=3&rolls=2",
            &[("5/12", "right"), ("11/12", "earlier_too"), ("11/36", "only_reached")],
        ),
        (
            Level::Hard,
            "which_die?ordinary=2&rolls=2",
            &[("2/3", "right"), ("4/5", "priors_ignored"), ("1/3", "condition_ignored")],
        ),
        (
            Level::Hard,
            "arrows?arrows=3&tenths=6",
            &[("1.56", "right"), ("5/3", "endless_arrows"), ("1.368", "last_miss_left_out")],
        ),
    ];
    for (level, givens, marks) in cases {
        let link = |it: &Problem| it.givens().link_to(it.givens().name()).to_string();
        let problem =
            pool("exam", level).into_iter().find(|it| link(it)[2..] == *givens).expect(givens);
        for &(typed, mark) in marks {
            assert_eq!(outcome(&problem.blanks()[0], typed), mark, "{givens} {typed}");
        }
    }
}
