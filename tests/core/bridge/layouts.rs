use proptest::prelude::*;
use suckerbet::math::bridge::{Holding, Layouts, NoRoom, Rank};
use suckerbet::math::{Fraction, Rng, fraction, to_float};

use super::{any_vacant, holding, vacant};
use crate::support::seeded;

fn any_layouts() -> impl Strategy<Value = Layouts> {
    (0..5usize, 0..9usize).prop_flat_map(|(named, small)| {
        let missing = Rank::all().take(named).collect::<Holding>().with_small(small);
        any_vacant(missing.count()).prop_map(move |vacant| Layouts::new(missing, vacant).unwrap())
    })
}

#[test]
fn five_cards_need_five_places() {
    assert_eq!(
        Layouts::new(holding("KJxxx"), vacant("2:2")),
        Err(NoRoom { missing: 5, places: 4 })
    );
}

#[test]
fn west_cannot_hold_a_card_that_is_not_missing() {
    let layouts = Layouts::before_play(holding("Kxx"));
    for west in ["Q", "xxx", "Kxxx"] {
        assert_eq!(layouts.count(holding(west)).chance(), fraction(0, 1));
    }
}

#[test]
fn drawn_layouts_come_as_often_as_counted() {
    let (layouts, mut rng) = (Layouts::new(holding("KJxxx"), vacant("5:9")).unwrap(), Rng::new(7));
    let drawn: Vec<_> = (0..10_000).map(|_| layouts.draw(&mut rng)).collect();
    for layout in layouts.all() {
        let expected = 10_000.0 * to_float(&layouts.count(layout.west).chance());
        let seen = drawn.iter().filter(|&&other| other == layout).count() as f64;
        assert!((seen - expected).abs() < 4.0 * expected.sqrt(), "{layout:?}");
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn layouts_add_up_to_their_split_and_splits_to_one(layouts in any_layouts()) {
        let mut total = fraction(0, 1);
        for held in 0..=layouts.missing().count() {
            let those = layouts.all().filter(|layout| layout.west.count() == held);
            let sum: Fraction = those.map(|layout| layouts.count(layout.west).chance()).sum();
            prop_assert_eq!(&sum, &layouts.count_split(held).chance());
            total += sum;
        }
        prop_assert_eq!(total, fraction(1, 1));
    }

    #[test]
    fn counting_agrees_with_dealing_one_card_at_a_time(layouts in any_layouts()) {
        let places = layouts.vacant();
        for layout in layouts.all() {
            let to_west = (0..layout.west.count()).map(|dealt| places.west().saturating_sub(dealt));
            let to_east = (0..layout.east.count()).map(|dealt| places.east().saturating_sub(dealt));
            let cards = to_west.chain(to_east).enumerate();
            let chance: Fraction = cards.map(|(dealt, free)| fraction(free, places.total() - dealt)).product();
            let counting = layouts.count(layout.west);
            prop_assert_eq!(counting.chance(), chance * fraction(counting.choices, 1));
        }
    }
}
