use super::class::Class;
use crate::lesson::act::Act;
use crate::lesson::live::picks::in_graph;
use crate::lesson::penney::graph::{Graph, Step};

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
