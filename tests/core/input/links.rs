use proptest::prelude::*;
use proptest::sample::select;
use suckerbet::input::Link;

use crate::support::seeded;

fn link(text: &str) -> Link {
    text.parse().unwrap()
}

#[test]
fn a_link_loses_the_end_of_its_sentence_and_no_more() {
    for (typed, value) in [
        ("3/5.", "3/5"),
        ("3/5).", "3/5"),
        ("3/5.)", "3/5"),
        ("3/5),", "3/5"),
        ("(2/3)", "(2/3)"),
        ("(2/3)).", "(2/3)"),
        ("%282/3%29)", "(2/3)"),
        ("1-(1/3).", "1-(1/3)"),
        ("HTH,", "HTH,"),
        ("0%2E", "0."),
    ] {
        assert_eq!(link(&format!("#/x?a=(&p={typed}")).get("p"), Some(value), "{typed}");
    }
    assert_eq!(link("#/penney/play)."), Link::to("penney/play"));
}

#[test]
fn pairs_come_in_the_links_order() {
    assert_eq!(Vec::from_iter(link("#/x?b=1&&A=%20&amp;").pairs()), [("b", "1"), ("a", " ")]);
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn a_link_survives_editors_and_messengers(
        value in "[.,;()!&#%a3]{0,8}",
        joint in select(vec!["&", "&amp;", "&amp;amp;", "&#38;", "&amp;#038;", "&#x26;", "&%2338%3B"]),
        end in select(vec!["", ".", ")", ").", "...", "!", "]\n"]),
    ) {
        let sent = Link::to("penney/play").with("words", &value).with("name", &value);
        prop_assert_eq!(link(&(sent.to_string().replace('&', joint) + end)), sent);
    }
}
