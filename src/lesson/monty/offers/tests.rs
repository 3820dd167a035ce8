use super::*;
use crate::lesson::walk::{Page, english};

#[test]
fn several_cars_are_counted_and_not_called_a_chance() {
    let says = Page::<ManyOffers>::open("doors=5&cars=2&step=goat-2").says();
    assert!(says.contains("22/15 cars on average") && says.contains("11/15 each"), "{says}");
}

#[test]
fn sharing_the_goat_s_chance_evenly_gets_its_own_reply() {
    let verdict = Page::<ManyOffers>::open("step=goat-1").answer("1/3").verdict().unwrap();
    assert!(english(&verdict.text).contains("gains nothing"));
}

#[test]
fn a_plan_with_more_offers_than_goats_is_refused() {
    let page = Page::<ManyOffers>::open("doors=4&cars=2&choices=stay,switch");
    assert!(english(page.problem().unwrap()).contains("run out of goats"));
}
