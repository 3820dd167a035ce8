use suckerbet::math::fraction;

use super::*;

fn in_both(text: &Text) -> [String; Language::COUNT] {
    Language::all().map(|language| text.plain_in(language).replace(['\u{a0}', '\u{202f}'], " "))
}

#[test]
fn numbers_are_written_as_each_language_writes_them() {
    let cases = [
        (Text::from(1234u64), "1234", "1234"),
        (Text::from(1_234_567u64), "1,234,567", "1 234 567"),
        (percent(&fraction(2, 3)), "66.7%", "66,7 %"),
        (percent(&fraction(1, 2002)), "0.05%", "0,05 %"),
        (percent(&fraction(99_999, 100_000)), ">99.9%", ">99,9 %"),
        (share(0, 0), "0%", "0 %"),
        (rounded(-2.50, 2), "−2.5", "−2,5"),
        (decimal(&fraction(25_000_000_000i64, 1), 2), "2.5×10¹⁰", "2,5×10¹⁰"),
        (short(&fraction(19, 32)), "19/32", "19/32"),
    ];
    for (text, english, russian) in cases {
        assert_eq!(in_both(&text), [english, russian]);
    }
}

#[test]
fn whatever_is_rounded_says_so() {
    let cases = [
        (odds(&fraction(7, 1)), "7 : 1"),
        (odds(&fraction(513, 257)), "≈2 : 1"),
        (odds(&fraction(100, 125)), "4 : 5"),
        (odds(&fraction(1, 250)), "1 : 250"),
        (about(&fraction(4897, 2), 2), "≈2400"),
        (about(&fraction(4897, 2), 5), "2448.5"),
        (short(&fraction(100_000_001, 300_000_000)), "≈0.3333"),
    ];
    for (text, english) in cases {
        assert_eq!(in_both(&text)[0], english);
    }
}

#[test]
fn words_agree_with_their_numbers() {
    let templates = ["{0} {0|game|games}", "{0} {0|партия|партии|партий}"];
    let cases: [(u64, _); 6] = [
        (0, ["0 games", "0 партий"]),
        (1, ["1 game", "1 партия"]),
        (3, ["3 games", "3 партии"]),
        (11, ["11 games", "11 партий"]),
        (21, ["21 games", "21 партия"]),
        (112, ["112 games", "112 партий"]),
    ];
    for (count, expected) in cases {
        assert_eq!(in_both(&Text::from_templates(&templates, &[count.into()])), expected);
    }
}

#[test]
fn markup_that_was_typed_stays_text() {
    let text = Text::from("<b a=\"1\">&");
    assert_eq!(text.html(Language::default()), "&lt;b a=&quot;1&quot;&gt;&amp;");
    assert_eq!(in_both(&text)[0], "<b a=\"1\">&");
}
