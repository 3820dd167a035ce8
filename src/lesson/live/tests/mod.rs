mod class;
mod games;
mod picks;

use relay::limits::ANSWERS_BYTES;
use relay::protocol::{PhoneState, RoomId};

use super::invitation::{Invitation, is_own_computer, read_code};
use super::ledger::Ledger;
use super::seat::Seat;
use super::{Task, to_json};
use crate::lesson::act::Act;
use crate::lesson::key::HANDS;
use crate::text::Language;
use class::{Class, Quiz, Step, TRUTH};

fn quiz(phones: u64, keys: &str) -> Class<Quiz> {
    Class::of(phones, keys)
}

#[test]
fn the_count_comes_first_then_the_spread_then_the_truth() {
    let mut class = quiz(4, "");
    class.answer(&["1", "2", "3"]);
    class.answer(&["1", "2", "1"]);
    let summary = class.ledger.summary();
    assert_eq!((summary.joined, summary.answered), (4, Some(3)));
    assert_eq!(class.page.link.to_string(), "#/quiz?mode=present");

    class.reveal();
    assert_eq!((class.key("hands"), &*class.chart(false)), ("choose:2,1,0", "1 [2] 2 [1] 3 [0]"));
    assert!(!class.seats[3].press(&Act::new().answer(2)));
    class.run(Act::new().forward());
    assert_eq!(class.chart(true), "1 [2] ✓2 [1] 3 [0]");
    assert_eq!(class.seats[1].answer_at("choose"), Some("2"));
    let shown = class.seats[0].link().unwrap();
    assert_eq!([shown.get("step"), shown.get("votes")], [Some("type"), None]);
}

#[test]
fn a_second_vote_stands_beside_the_first_and_hands_count_with_phones() {
    let mut class = quiz(2, "");
    class.run(Act::new().set(HANDS, "choose:5,0,0"));
    class.answer(&["1", "3"]);
    class.reveal();
    class.ask_again();
    assert_eq!((class.ledger.summary().answered, class.key("hands")), (Some(0), ""));
    class.answer(&["2", "2"]);
    class.run(Act::new().forward());
    assert_eq!(class.chart(true), "1 [6, 0] ✓2 [0, 2] 3 [1, 0]");
    let csv = class.ledger.table().to_csv(Language::default(), Language::default());
    for row in [r#""quiz","Well?",1,"3",1"#, r#""quiz","Well?",2,"2",2"#] {
        assert!(csv.lines().any(|line| line == row), "{csv}");
    }
}

#[test]
fn an_answer_counts_once_however_late_or_often_it_comes() {
    let mut class = quiz(2, "");
    class.answer(&["1"]);
    let overtaken = class.seats[0].request(None).state;
    class.answer(&["3"]);
    class.seats[1].press(&Act::new().answer(2));
    class.page.onward();
    class.follow();
    assert_eq!(class.key("hands"), "choose:0,0,1");
    for _ in 0..2 {
        class.ledger = serde_json::from_str(&to_json(&class.ledger)).unwrap();
        class.seats[1] = serde_json::from_str(&to_json(&class.seats[1])).unwrap();
        class.ledger.hear(vec![overtaken.clone()]);
        class.exchange();
        assert_eq!(class.key("hands"), "choose:0,1,1");
    }
}

#[test]
fn another_question_or_a_fresh_start_gets_a_vote_of_its_own() {
    for act in [Act::new().set(TRUTH, 3), Act::new().start_again()] {
        let mut class = quiz(2, "");
        class.answer(&["1", "1"]);
        class.reveal();
        class.run(act);
        assert_eq!((class.ledger.summary().answered, &*class.chart(false)), (Some(0), ""));
        assert_eq!(class.seats[0].answer_at("choose"), None);
        class.answer(&["3"]);
        class.reveal();
        assert_eq!(class.chart(false), "1 [0] 2 [0] 3 [1]");
    }
}

#[test]
fn numbers_are_gathered_by_value_and_guesses_by_range() {
    let mut class = quiz(11, "step=type");
    class.answer(&["1/2", "50%", "0,5", "0.67", "1", "2", "3", "4", "5", "6", "7"]);
    class.reveal();
    assert_eq!(class.chart(false), "1/2 [3] 1 [1] 2 [1] 3 [1] 4 [1] 5 [1] 6 [1] Other [2]");
    class.ask_again();
    class.answer(&["0.67", "0.67"]);
    class.run(Act::new().forward());
    assert!(class.chart(true).starts_with("1/2 [3, 0] ✓2/3 [0, 0] ✓0.67 [0, 2] 1 [1, 0]"));

    class.answer(&["0", "9", "90", "100", "101"]);
    class.run(Act::new().go_to(Step::End));
    let chart = class.chart(true);
    assert!(chart.starts_with("0–9 [2]") && chart.ends_with("90–100 [2]"), "{chart}");
    assert!(chart.contains("✓60–69 [0]"), "{chart}");
}

#[test]
fn a_lone_right_number_is_not_lost_among_the_others() {
    let wrong = ["1", "2", "3", "4", "5", "6", "7"];
    let mut class = quiz(15, "step=type");
    class.answer(&[&wrong[..], &wrong, &["4/6"]].concat());
    class.run(Act::new().forward());
    let chart = class.chart(true);
    assert!(chart.starts_with("✓2/3 [1] 1 [2]") && chart.ends_with("Other [2]"), "{chart}");
}

#[test]
fn no_text_from_a_phone_gets_past_the_ledger() {
    for step in ["choose", "type", "slide"] {
        let mut class = quiz(3, &format!("step={step}"));
        class.answer(&["<b>rude</b>", "1;rude:9", &"1".repeat(99)]);
        class.ledger.hear(vec![PhoneState { id: 9, revision: 1, answers: "rude".into() }]);
        class.run(Act::new().forward());
        assert!(!class.ledger.summary().has_answers && !to_json(&class.ledger).contains("rude"));
    }
}

#[test]
fn a_phone_gives_answers_and_nothing_else_and_stays_within_the_relays_limit() {
    let mut class = quiz(1, "step=type");
    for act in [Act::new().forward(), Act::new().show_end(), Act::new().set(TRUTH, 1)] {
        assert!(!class.seats[0].press(&act));
    }
    for _ in 0..99 {
        class.answer(&[&format!("1/{}", "3".repeat(38))]);
        class.reveal();
        class.ask_again();
        assert!(class.seats[0].request(None).state.answers.len() <= ANSWERS_BYTES);
    }
    assert_eq!(class.ledger.table().rows.len(), 99);
    assert!(class.key("votes").len() < 99);
}

#[test]
fn a_link_with_no_room_for_the_totals_stays_readable_and_says_so() {
    let mut class = quiz(1, &format!("lesson={}", "x".repeat(3900)));
    class.answer(&["1"]);
    class.reveal();
    assert!(class.ledger.summary().is_link_full && class.key("votes").is_empty());
}

#[test]
fn a_closed_room_lists_its_phones_and_an_ended_one_stays_ended() {
    let mut class = quiz(1, "");
    class.ledger.set_closed(true);
    assert_eq!(class.ledger.request(None).admitted, Some(vec![0]));
    class.ledger.end();
    class.exchange();
    assert_eq!((class.seats[0].show.task, class.seats[0].link()), (Task::Leave, None));
}

#[test]
fn what_a_tab_and_a_link_kept_in_the_first_format_still_opens() {
    let (ledger, seat) = include_str!("version-1.jsonl").split_once('\n').unwrap();
    let ledger: Ledger = serde_json::from_str(ledger).unwrap();
    let seat: Seat = serde_json::from_str(seat).unwrap();
    assert_eq!((ledger.summary().answered, seat.answer_at("choose")), (Some(1), Some("2")));
    let class = quiz(0, "votes=choose:7=0*3,2*9|8=1*12;type:junk");
    assert_eq!(class.chart(false), "1 [3, 0] 2 [0, 12] 3 [9, 0]");
}

#[test]
fn an_invitation_leads_to_an_address_that_is_not_the_phones_own() {
    let room = RoomId::of("chalk");
    let Invitation { link, typed } =
        Invitation::new("http://10.0.0.2:80/", true, &room, Language::default());
    assert_eq!(link, format!("http://10.0.0.2:80/#/join?room={room}&lang=en"));
    assert_eq!(typed, format!("10.0.0.2:80/{}", room.code()));
    for own in ["localhost:80", "bet.localhost", "127.0.0.1", "[::1]:80", "0.0.0.0:80"] {
        assert!(is_own_computer(&format!("http://{own}/")), "{own}");
    }
    assert!(!is_own_computer(&link) && !is_own_computer("https://localhost.example/"));
    assert_eq!([" 012 345", "12345"].map(read_code), [Some("012345".into()), None]);
}
