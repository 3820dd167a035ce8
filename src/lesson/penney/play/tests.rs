use super::*;
use crate::lesson::walk::{Page, english};

fn real(page: &Page<Play>) -> RealCoin {
    page.story().real_at(page.step()).unwrap()
}

#[test]
fn the_fox_owns_up_and_keeps_out_of_neutral_scenes() {
    let open = |keys: &str| Page::<Play>::open(&format!("step=last&{keys}"));
    assert!(open("words=HT").says().contains("only ties"));
    assert!(open("words=HHH&p=9/10").says().contains("my best reply loses"));
    for page in ["fox=off", "mode=embed", "words=HTH,HHT"].map(open) {
        assert!(page.says().contains("HHT wins") && page.card().speaker.is_none());
    }
}

#[test]
fn the_guess_stands_when_the_reader_tries_another_word() {
    let mut page = Page::<Play>::open("step=guess");
    page.answer(EVEN).run(Act::new().go_to(Step::Again));
    page.run(Play::turn(Step::Again, 0, &"HHT".parse().unwrap())).onward().onward();
    assert!(english(&page.verdict().unwrap().text).contains("It does look so"));
}

#[test]
fn old_tosses_of_a_real_coin_are_not_scored_for_new_words() {
    for act in [Act::new().set(WORDS, "TTT"), Act::new().start_again()] {
        let mut page = Page::<Play>::open("tosses=HHTHHT&step=last");
        assert_eq!(real(&page).wins(), [0, 2]);
        assert!(real(page.run(act)).all.is_empty());
    }
}

#[test]
fn typed_tosses_keep_their_score_in_the_link() {
    let mut page = Page::<Play>::open("step=match");
    page.run(real_coin::switch(true)).run(Act::new().set(TOSSES, "HHT HTH"));
    assert_eq!(real(&page).wins(), [1, 1]);
}

#[test]
fn more_tosses_than_the_limit_are_refused() {
    let open = |count| Page::<Play>::open(&format!("tosses={}", "H".repeat(count)));
    assert!(open(1000).problem().is_none());
    assert!(english(open(1001).problem().unwrap()).contains("a link has room for"));
}

#[test]
fn a_dare_gives_nothing_away_and_its_score_goes_back() {
    let invitation = dare::invitation().to_string();
    assert_eq!(invitation, "#/penney/play?challenge=on");
    let mut friend = Page::<Play>::open("challenge=on&seed=3&step=match&games=6");
    let standing = friend.story().games.table.standing_at(after(6));
    assert_eq!(friend.press("Send the score").errands, [dare::SEND_SCORE]);
    let back = friend.story().score_link(&standing).to_string();
    let sender = Page::<Play>::open(back.split_once('?').unwrap().1);
    assert!(sender.says().contains(&english(&matches::score(&standing))), "{}", sender.says());
    assert_eq!(english(&sender.story().voice.name(1)), "You");
    assert_eq!(friend.onward().step(), Step::Again);
}
