use super::*;
use crate::lesson::walk::{self, Page, english};

#[test]
fn every_walk_is_sound() {
    walk::check::<Play>();
}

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
