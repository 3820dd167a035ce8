use std::collections::BTreeSet;

use super::*;
use crate::lesson::walk::{Page, english};

#[test]
fn the_table_holds_the_games_on_screen() {
    let rows = |keys: &str| {
        let page = Page::<Play>::open(&format!("desks=3:7*2,4:6&{keys}"));
        page.story().table(page.step()).unwrap().rows
    };
    let class = [[1, 3, 7], [2, 3, 7], [3, 4, 6]].map(|row| row.map(Cell::Count));
    assert_eq!(rows("step=class"), class);
    assert_eq!(rows("step=last&preview=devil"), rows("step=last&host=devil"));
    assert_ne!(rows("step=many-stand-in"), rows("step=many-host"));
}

#[test]
fn a_sample_with_no_spoiled_game_says_so() {
    let keys = "host=custom&table=1/2,1/2,0;0,999999/1000000,1/1000000;1,0,0&step=many-host";
    assert!(Page::<Play>::open(keys).says().starts_with("Each of these 300 games had an offer"));
}

#[test]
fn a_full_log_refuses_a_move_and_stays() {
    let mut page = Page::<Play>::open("moves=x100000&step=last");
    let act = page.story().game(Who::Host).play(suckerbet::math::monty::Move::Bulk(BULK_GAMES));
    assert_eq!(page.run(act).errands, [rounds::LOG_IS_FULL]);
    assert_eq!(page.link.get("moves"), Some("x100000"));
}

#[test]
fn the_stand_in_s_verdict_waits_until_the_spoiled_games_are_set_aside() {
    let mut page = Page::<Play>::open("step=guess-stand-in");
    assert!(page.answer("switch").verdict().is_none());
    assert!(english(&page.onward().verdict().unwrap().text).contains("Not with this host"));
}

/// Plays a round from door 2, taking any offer. Tells whether there was one, and whether it won.
fn play_round(page: &mut Page<Play>) -> (bool, bool) {
    let wall = |page: &Page<Play>| rounds::wall(&page.story().own.model.session);
    let door = Door::new(2).unwrap();
    page.run(page.story().press_door(page.step(), door));
    let is_offered = page.card().ask.is_some();
    if is_offered {
        assert_eq!((wall(page).open.len(), wall(page).cars.len()), (1, 0));
        page.press("Switch");
    }
    let end = wall(page);
    let is_won = end.cars.contains(end.switched.unwrap_or(door));
    assert_eq!((end.open.len(), page.says().contains("The car is yours")), (3, is_won));
    assert_eq!(wall(page.press("Play again")).open.len(), 0);
    (is_offered, is_won)
}

#[test]
fn each_host_keeps_his_rule() {
    let (offer, no_offer, win, loss) = (true, false, true, false);
    for (host, endings) in [
        ("classic", vec![(offer, loss), (offer, win)]),
        ("ignorant", vec![(no_offer, loss), (offer, loss), (offer, win)]),
        ("devil", vec![(no_offer, loss), (offer, loss)]),
        ("angel", vec![(no_offer, win), (offer, win)]),
    ] {
        let mut page = Page::<Play>::open(&format!("host={host}&seed=4"));
        let met = BTreeSet::from_iter((0..20).map(|_| play_round(&mut page)));
        assert_eq!(met, BTreeSet::from_iter(endings), "{host}");
    }
}
