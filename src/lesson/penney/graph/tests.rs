use super::figure::Figure;
use super::*;
use crate::lesson::walk::{Page, english};

fn figure(page: &Page<Graph>) -> Figure {
    Figure::new(page.story(), page.step(), false)
}

fn drawn(page: &Page<Graph>) -> usize {
    figure(page).arrows.iter().filter(|arrow| arrow.is_drawn).count()
}

fn press<'a>(page: &'a mut Page<Graph>, words: &str) -> &'a mut Page<Graph> {
    page.run(page.story().press(page.step(), words))
}

fn verdict(page: &Page<Graph>) -> String {
    english(&page.verdict().unwrap().text)
}

#[test]
fn each_reply_adds_an_arrow_and_the_questions_end_when_the_circle_closes() {
    let mut page = Page::<Graph>::open("");
    assert_eq!(drawn(press(&mut page, "HTH")), 0);
    let replies = [
        ("HHT", "Right."),
        ("HHH", "Right ending, wrong first coin."),
        ("TTT", "The reply should end in TH."),
        ("HHH", "The reply should end in TT."),
        ("HHT", "Right."),
    ];
    for (index, (word, expected)) in replies.into_iter().enumerate() {
        assert!(!figure(&page).shows_cycle);
        assert!(verdict(page.answer(word)).contains(expected));
        assert_eq!(drawn(&page), index + 1);
    }
    assert!(page.says().contains("HHT has had the crown already"));
    assert!(page.onward().card().ask.is_none());
    assert_eq!(drawn(&page), 8);
    assert!(verdict(page.onward()).contains("You guessed “HTH”"));
    assert!(page.onward().says().contains("non-transitive"));
}

#[test]
fn the_climb_starts_at_the_readers_latest_answer() {
    let mut page = Page::<Graph>::open("words=THH");
    assert_eq!(press(&mut page, "HTH").step(), Step::Reply(2));
    assert_eq!(press(page.run(Act::new().back()), NONE).step(), Step::Reply(4));
}

#[test]
fn a_released_question_outside_the_circle_opens_the_circle() {
    for word in [2, 5, 7] {
        let page = Page::<Graph>::open(&format!("step=reply-{word}"));
        assert!(page.script().is_found);
        assert_eq!(page.step(), Step::Circle);
    }
}

#[test]
fn the_story_tells_the_truth_where_a_word_cannot_be_beaten() {
    let mut page = Page::<Graph>::open("p=9/10");
    assert!(page.answer("HHH").onward().says().contains("Nothing beats HHH"));
    assert!(verdict(page.onward().onward()).contains("you were right"));
    let results = findings::results(&page.story().rivals, &figure(&page).plan);
    assert!(!results.html(Language::default()).contains("cycle"));
    assert!(Page::<Graph>::open("n=2&step=last").says().contains("nothing beats HT and TH"));
}

#[test]
fn a_picked_word_names_its_rivals_until_it_is_pressed_again() {
    let mut page = Page::<Graph>::open("step=last");
    press(&mut page, "HTH");
    assert!(page.says().starts_with("HTH beats HHH and TTT. It loses to HHT and TTH."));
    assert!(press(&mut page, "HTH").story().pick.is_none());
}

#[test]
fn a_course_page_opens_on_the_whole_graph_with_the_rules() {
    let page = Page::<Graph>::open("mode=embed&arrows=all");
    assert!(page.says().starts_with("Two players"));
    assert_eq!(drawn(&page), 18);
}
