//! The questions on bridge odds, with the mistakes that students make in each.

use num_traits::One;

use super::{Ask, Hint, Part};
use crate::math::bridge::{Holding, Layouts, RestrictedChoice};
use crate::math::{Fraction, Probability, fraction};

/// The chance that West has just the `held` highest of the missing cards, and any `held` of them.
pub(super) fn split(layouts: &Layouts, held: usize) -> Vec<Part> {
    let missing = layouts.missing().count();
    let vacant = layouts.vacant();
    let highest: Holding = layouts.missing().ranks().take(held).collect();
    let layout = layouts.count(highest).chance();
    let choices = fraction(layouts.count_split(held).choices, 1);
    let split = &layout * &choices;

    let places = |card| if card < held { vacant.west() } else { vacant.east() };
    let independent = (0..missing).map(|card| fraction(places(card), vacant.total())).product();
    let mirrored = layouts.count(layouts.missing().minus(highest)).chance();
    let mut one = Part::number(Ask::Layout(highest), &layout);
    let mut any = Part::number(Ask::Split(held), &split);
    one = one.trap(split, Hint::LayoutAndSplit);
    any = any.trap(layout, Hint::LayoutAndSplit);
    for (wrong, hint) in [
        (fraction(1, 1 << missing), Hint::CoinForEachCard),
        (independent, Hint::PlacesNotUsedUp),
        (mirrored, Hint::OtherSeat),
    ] {
        any = any.trap(&wrong * &choices, hint.clone());
        one = one.trap(wrong, hint);
    }
    vec![one, any]
}

pub(super) fn choice(habit: &Probability) -> Vec<Part> {
    let RestrictedChoice { alone, both } = RestrictedChoice::new(habit);
    vec![
        Part::number(Ask::Finesse, &alone.posterior)
            .trap(&alone.prior / (&alone.prior + &both.prior), Hint::NoChoice)
            .trap(both.posterior, Hint::OtherPlay)
            .trap((Fraction::one() + habit.value()).recip(), Hint::EvenLayouts)
            .trap(fraction(1, 2), Hint::NoChoice)
            .trap(alone.joint, Hint::NotDivided),
    ]
}
