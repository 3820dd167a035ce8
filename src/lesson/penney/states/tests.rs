use super::*;
use crate::lesson::walk::{Page, english};

fn open(keys: &str) -> Page<States> {
    Page::open(keys)
}

fn verdict(page: &Page<States>) -> String {
    english(&page.verdict().unwrap().text)
}

#[test]
fn leaving_out_the_unknown_gets_its_own_reply() {
    assert!(verdict(open("step=try-0").answer("1/2")).contains("leaves out the term"));
}

#[test]
fn the_chain_is_named_even_where_no_state_is_best() {
    for (words, is_asked) in [("HT,TT", true), ("HH,HT", false), ("H,T", false)] {
        let page = open(&format!("words={words}&step=best"));
        assert!(page.says().contains("Markov chain"));
        assert_eq!(page.card().ask.is_some(), is_asked, "{words}");
    }
}

#[test]
fn a_wide_diagram_turns_to_the_place_that_the_step_speaks_of() {
    use suckerbet::math::penney::Move;
    let page = open("words=HTHHT,THTTH");
    let subject = |step| page.story().figure(step).subject(page.story().chain.board());
    assert_eq!(
        [Step::Ends, Step::Write(2), Step::Chances].map(subject),
        [Move::Win(0), Move::To(2), Move::To(0)]
    );
}

#[test]
fn one_word_is_sent_to_its_wait() {
    let page = open("words=HTH");
    assert!(page.problem().unwrap().html(Language::default()).contains("penney/wait?words=HTH"));
}
