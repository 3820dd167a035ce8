use super::*;

fn node(tag: &str, children: &[Node]) -> Node {
    Node::Element { tag: tag.into(), columns: 1, children: children.to_vec() }
}

fn leaf(tag: &str, words: &str) -> Node {
    node(tag, &[Node::Text(words.into())])
}

fn half() -> Node {
    node("math", &[node("mfrac", &[leaf("mn", "1"), leaf("mn", "2")])])
}

#[test]
fn a_formula_keeps_its_fractions_indices_and_words() {
    let symbol = node("msub", &[leaf("mi", "K"), leaf("mi", "ОР")]);
    let line = node("p", &[node("math", &[symbol, leaf("mo", "≈")]), half(), leaf("b", " 0,5%")]);
    let written = document("A & B", &[line]);
    assert!(written.starts_with("% \\usepackage[T1,T2A]{fontenc}\n"));
    assert!(written.contains("A \\& B\n"));
    assert!(written.contains("$\\displaystyle {K}_{\\text{ОР}}\\approx \\frac{1}{2}$ 0,5\\%\n"));
}

#[test]
fn a_table_has_a_rule_under_its_heading() {
    let heading = node("tr", &[node("td", &[]), leaf("th", "wins")]);
    let row = node("tr", &[leaf("th", "♥K"), node("td", &[half()])]);
    let expected = "\\begin{tabular}{lc}\n   & wins \\\\\n  \\hline\n  \
        $\\heartsuit $K & $\\frac{1}{2}$ \\\\\n\\end{tabular}";
    assert!(document("", &[node("table", &[node("tbody", &[heading, row])])]).contains(expected));
}

#[test]
fn what_stands_apart_on_screen_stays_apart() {
    let cell = node("td", &[leaf("span", "20%"), leaf("div", "62 of 300")]);
    assert!(
        document("", &[node("table", &[node("tr", &[cell])])]).contains("20\\% \\quad 62 of 300")
    );
}

#[test]
fn a_long_table_repeats_its_heading_and_wraps_its_sentences() {
    let mut rows = vec![node("tr", &[leaf("th", "question"), leaf("th", "answer")])];
    rows.resize(50, node("tr", &[leaf("th", &"word ".repeat(20)), leaf("td", "yes")]));
    let written = document("", &[node("table", &rows)]);
    assert_eq!(written.matches("{p{0.70\\linewidth}c}\n  question & answer").count(), 2);
    assert_eq!(written.matches("yes").count(), 49);
}

#[test]
fn no_sign_that_pdflatex_refuses_gets_through() {
    let cases = [
        ("5\u{2060}:\u{2060}9", "5:9"),
        ("♥\u{fe0e}", "$\\heartsuit $"),
        ("ко\u{ad}за\u{200b}", "коза"),
        ("бо\u{301}льшим", "б\\'{о}льшим"),
        ("10⁻¹²", "10${}^-{}^1{}^2$"),
        ("«café» 🦊 þ", "«café» {[U+1F98A]} {[U+00FE]}"),
        ("\\input{x}\n\n$", "\\textbackslash{}input\\{x\\}  \\$"),
    ];
    for (words, expected) in cases {
        assert_eq!(text(words), expected);
    }
    // Outside `\text`, math mode takes nothing but ASCII.
    for sign in ('\0'..='\u{2fff}').map(String::from).map(|sign| signs::math(&sign)) {
        assert!(sign.is_ascii() || sign.starts_with("\\text{"), "{sign}");
    }
}

#[test]
fn a_message_keeps_its_fractions_and_its_lines() {
    use crate::text::{Language, Text};

    let chance = Text::from(&suckerbet::math::fraction(2, 3));
    let line = Text::join(["A & B:".into(), chance], " ").classed("line");
    let message = Text::join(["5% {of}".into(), line, "all".into()], " ");
    let expected = "5\\% \\{of\\}\\newline\nA \\& B: $\\frac{2}{3}$\\newline\nall";
    assert_eq!(prose(&message, Language::default()), expected);
}
