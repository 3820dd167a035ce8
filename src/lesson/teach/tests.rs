use suckerbet::math::practice::Set;

use super::*;
use crate::lesson::walk::Page;

#[test]
fn each_plan_fills_its_period_and_has_notes_and_homework() {
    let minutes = |plan: &Plan| plan.scenes.iter().map(|(_, minutes)| minutes).sum::<usize>();
    assert_eq!(PLANS.each_ref().map(minutes), [45, 45, 45, 50]);
    for plan in &PLANS {
        assert!(plan.scenes.iter().all(|(scene, _)| notes::in_plan(plan, scene).is_some()));
        assert!(Set::read(&notes::outline(plan).homework).is_ok(), "{}", plan.name);
    }
}

#[test]
fn a_bad_key_is_named_and_the_page_still_opens() {
    let page = Page::<Teach>::open("show=what&chapter=conway&kinds=poker");
    let Teach { tab, plan } = page.story();
    assert_eq!((*tab, plan.name, page.notices.len()), (Tab::Plans, "conway", 1));
}
