use suckerbet::math::penney::Dominance;

use super::*;

fn plan(letters: usize, heads: &str, wants_all: bool, picked: Option<usize>) -> Plan {
    let dominance = Dominance::new(letters, &heads.parse().unwrap()).unwrap();
    Plan::new(&dominance, wants_all, picked, None)
}

/// A phone, a course page, a projector, a hall and a laptop.
const ROOMS: [(f64, f64); 5] =
    [(336.0, 290.0), (630.0, 270.0), (630.0, 330.0), (850.0, 330.0), (900.0, 400.0)];

fn layouts(plan: &Plan) -> [Layout; 5] {
    ROOMS.map(|(width, height)| {
        Layout::new(plan, Size { width, height: plan.min_height(width).max(height) })
    })
}

/// The plans of the best replies on the coins of the slider, without repeats.
fn bent_plans(letters: usize) -> Vec<(u32, Plan)> {
    let bent = |heads: u32| (heads, plan(letters, &format!("{heads}%"), false, None));
    let mut plans = Vec::from_iter((1..100).map(bent));
    plans.dedup_by(|a, b| a.1 == b.1);
    plans
}

fn assert_nothing_is_hidden(layout: &Layout, case: &str) {
    let half = point(layout.size.width, layout.size.height) * 0.5;
    let frame = Area { centre: half, half };
    let case = format!("{case}, {:?}", layout.size);
    let labels = Vec::from_iter(layout.shafts.iter().filter_map(|shaft| shaft.label));
    let areas = Vec::from_iter(layout.words.iter().chain(&labels).map(|area| area.grown(-2.0)));
    for (index, area) in areas.iter().enumerate() {
        assert!(frame.contains(area.centre - area.half), "{case}");
        assert!(frame.contains(area.centre + area.half), "{case}");
        // Two words may share the corners that their round ends leave empty.
        let is_word = index < layout.words.len();
        let hides = |other: &Area| match is_word {
            true => Area { half: other.half + area.half, ..*other }.pill_contains(area.centre),
            false => other.overlap(*area) > 0.0,
        };
        assert!(!areas[..index].iter().any(hides), "{case}");
    }
}

#[test]
fn on_every_coin_the_ring_is_a_true_circle_and_nothing_is_hidden() {
    for letters in Dominance::LETTERS {
        for (heads, plan) in bent_plans(letters) {
            for layout in layouts(&plan) {
                assert_nothing_is_hidden(&layout, &format!("{letters} letters, {heads}%"));
                let Circle { centre, radius } = layout.circle.unwrap();
                let is_on_circle = |&word: &usize| {
                    ((layout.words[word].centre - centre).length() - radius).abs() < 0.01
                };
                assert!(plan.ring().iter().all(is_on_circle));
            }
        }
    }
}

#[test]
fn nothing_is_hidden_among_all_arrows_or_round_a_picked_word() {
    for (letters, heads, wants_all, picked) in [
        (2, "3/5", true, None),
        (3, "1/2", true, None),
        (3, "1/2", false, Some(0)),
        (4, "1/2", false, Some(0)),
        (5, "1/2", false, Some(9)),
    ] {
        for layout in layouts(&plan(letters, heads, wants_all, picked)) {
            assert_nothing_is_hidden(&layout, &format!("{letters} letters, {picked:?}"));
        }
    }
}

#[test]
fn on_a_fair_coin_short_words_fill_the_room_and_every_arrow_has_its_odds() {
    for letters in [3, 4] {
        for layout in layouts(&plan(letters, "1/2", false, None)) {
            let Layout { size, style, words, shafts, .. } = layout;
            assert!(shafts.iter().all(|shaft| shaft.label.is_some()), "{letters}, {size:?}");
            let centres = Vec::from_iter(words.iter().map(|word| word.centre));
            let filled = (Area::around(&centres).half + style.half) * 2.0;
            assert!(
                filled.x > 0.8 * size.width && filled.y > 0.85 * size.height,
                "{letters}, {size:?}"
            );
        }
    }
}

#[test]
fn only_short_words_get_all_their_arrows() {
    assert_eq!(plan(3, "1/2", false, None).edges.len(), 8);
    assert_eq!(plan(3, "1/2", true, None).edges.len(), 18);
    assert_eq!(plan(4, "1/2", true, None).edges.len(), 16);
}

#[test]
fn the_cycle_runs_along_the_circle_until_a_word_is_unbeaten() {
    for (letters, seats) in [(3, 4), (4, 6), (5, 8)] {
        let fair = plan(letters, "1/2", false, None);
        assert!(fair.is_ring_closed() && fair.ring().len() == seats);
        let [layout, ..] = layouts(&fair);
        for shaft in &layout.shafts[..seats] {
            let (_, arc) = shaft.line.split_once('A').unwrap();
            let radius: f64 = arc.split(' ').next().unwrap().parse().unwrap();
            assert!((radius - layout.circle.unwrap().radius).abs() < 0.2, "{arc}");
        }
        assert!(!plan(letters, "9/10", false, None).is_ring_closed());
    }
}

#[test]
fn a_trail_round_the_ring_makes_one_whole_turn() {
    let fair = plan(4, "1/2", false, None);
    let [layout, ..] = layouts(&fair);
    let round = [fair.ring(), &fair.ring()[..1]].concat();
    assert!((layout.bearing(&round).0 - layout.bearing(&round[..1]).0 - 1.0).abs() < 1e-9);
}
