use super::class::{Class, Quiz};
use crate::lesson::act::Act;
use crate::lesson::live::picks::{commonest, in_graph};
use crate::lesson::penney::graph::{Graph, Step};
use crate::lesson::walk::english;

fn lit(class: &Class<Graph>) -> String {
    let picks = in_graph(class.page.story(), class.page.step(), &class.page.link);
    Vec::from_iter(picks.iter().map(|(word, count)| format!("{word}*{count}"))).join(" ")
}

#[test]
fn the_classs_champions_light_up_once_shown_and_again_beside_their_arrows() {
    let mut class = Class::<Graph>::of(4, "");
    class.answer(&["THH", "HTH", "THH", "none"]);
    assert_eq!(lit(&class), "");
    class.reveal();
    assert_eq!(lit(&class), "HTH*1 THH*2 none*1");
    class.run(Act::new().forward());
    assert_eq!(lit(&class), "");
    class.run(Act::new().go_to(Step::Complete));
    assert_eq!(lit(&class), "HTH*1 THH*2 none*1");
}

#[test]
fn a_reply_lights_up_though_its_ballot_lacks_the_word_that_is_asked_about() {
    let mut class = Class::<Graph>::of(1, "words=HHH&step=reply-0");
    class.answer(&["THH"]);
    class.reveal();
    assert_eq!(lit(&class), "THH*1");
    assert_eq!(lit(&Class::of(0, "hands=champion:1&show-hands=off")), "");
}

#[test]
fn the_classs_guess_is_the_commonest_answer_of_its_first_vote() {
    let cases = [
        ("choose", ["3", "2", "3"], "3"),
        ("type", ["1", "4/6", "2/3"], "2/3"),
        ("slide", ["90", "41", "48"], "45%"),
    ];
    for (step, answers, guess) in cases {
        let mut class = Class::<Quiz>::of(3, &format!("step={step}"));
        class.answer(&answers);
        assert!(commonest(class.page.script()).is_none());
        class.reveal();
        class.ask_again();
        class.answer(&["1"; 3]);
        class.reveal();
        let verdict = commonest(class.page.script()).unwrap().verdict.unwrap();
        assert_eq!(english(&verdict.guess), guess);
    }
}
