use suckerbet::math::penney::Dominance;

use super::*;

fn plan(letters: usize, heads: &str, wants_all: bool, picked: Option<usize>) -> Plan {
    let dominance = Dominance::new(letters, &heads.parse().unwrap()).unwrap();
    Plan::new(&dominance, wants_all, picked, None)
}

#[test]
fn every_word_and_label_is_in_the_frame_and_hides_no_other() {
    let rooms = [(336.0, 320.0), (630.0, 270.0), (860.0, 460.0)];
    let cases = [
        (2, "1/2", false, None),
        (2, "3/5", true, None),
        (3, "1/2", false, None),
        (3, "1/2", true, None),
        (3, "1/2", false, Some(0)),
        (3, "7/10", false, None),
        (4, "1/2", false, None),
        (4, "1/2", false, Some(0)),
        (5, "1/2", false, None),
    ];
    for (letters, heads, wants_all, picked) in cases {
        let plan = plan(letters, heads, wants_all, picked);
        for (width, height) in rooms {
            let layout =
                Layout::new(&plan, Size { width, height: plan.min_height(width).max(height) });
            let half = point(width, layout.size.height) * 0.5;
            let frame = Area { centre: half, half };
            let labels = layout.shafts.iter().filter_map(|shaft| shaft.label);
            let all = layout.words.iter().copied().chain(labels);
            let areas = Vec::from_iter(all.map(|area| area.grown(-2.0)));
            let case = format!("{letters} letters, {heads}, {wants_all}, {picked:?}, {width}");
            for (index, area) in areas.iter().enumerate() {
                assert!(frame.contains(area.centre - area.half), "{case}");
                assert!(frame.contains(area.centre + area.half), "{case}");
                assert!(areas[..index].iter().all(|other| other.overlap(*area) == 0.0), "{case}");
            }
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
fn the_cycle_of_a_fair_coin_is_drawn_as_a_true_circle() {
    let fair = plan(3, "1/2", false, None);
    assert!(fair.has_open_ring());
    assert!(!plan(3, "7/10", false, None).has_open_ring());

    let layout = Layout::new(&fair, Size { width: 600.0, height: 300.0 });
    let middle = point(300.0, 150.0);
    let radius = (layout.words[1].centre - middle).length();
    for corner in layout.enclosure.split_whitespace() {
        let (x, y) = corner.split_once(',').unwrap();
        let distance = (point(x.parse().unwrap(), y.parse().unwrap()) - middle).length();
        assert!((distance - radius).abs() < 0.2, "{corner}");
    }
}
