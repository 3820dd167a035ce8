//! The figure's tables and formulas, from their HTML and MathML to LaTeX.

/// What the text needs in a document's preamble, as a comment at its top.
const PREAMBLE: &str = "% \\usepackage{amsmath,amssymb}\n";
pub(super) const FOR_CYRILLIC: &str = "% \\usepackage[T2A]{fontenc}\n";

/// The signs that pdfLaTeX does not take as they are, in math mode.
#[rustfmt::skip]
const SIGNS: [(char, &str); 40] = [
    ('−', "-"), ('×', "\\times "), ('·', "\\cdot "), ('⋅', "\\cdot "), ('÷', "\\div "), ('∗', "\\ast "),
    ('≈', "\\approx "), ('≠', "\\ne "), ('≤', "\\le "), ('≥', "\\ge "), ('±', "\\pm "), ('<', "<"),
    ('>', ">"), ('|', "\\mid "), ('∣', "\\mid "), ('→', "\\to "), ('←', "\\gets "), ('⇒', "\\Rightarrow "),
    ('↓', "\\downarrow "), ('↑', "\\uparrow "), ('⟨', "\\langle "), ('⟩', "\\rangle "), ('…', "\\ldots "),
    ('⋯', "\\cdots "), ('∞', "\\infty "), ('∑', "\\sum "), ('σ', "\\sigma "), ('√', "\\surd "),
    ('½', "\\tfrac12"), ('¼', "\\tfrac14"), ('✓', "\\checkmark "), ('✗', "\\times "), ('★', "\\bigstar "),
    ('♠', "\\spadesuit "), ('♥', "\\heartsuit "), ('♦', "\\diamondsuit "), ('♣', "\\clubsuit "),
    ('●', "\\bullet "), ('○', "\\circ "), ('⁻', "{}^-"),
];
const RAISED: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/// A piece of the page.
#[derive(Clone, Debug, PartialEq)]
pub enum Node {
    Text(String),
    Element { tag: String, columns: usize, children: Vec<Node> },
}

impl Node {
    fn children(&self) -> &[Node] {
        match self {
            Self::Text(_) => &[],
            Self::Element { children, .. } => children,
        }
    }

    fn tag(&self) -> &str {
        match self {
            Self::Text(_) => "",
            Self::Element { tag, .. } => tag,
        }
    }

    /// The outermost elements inside that have one of these tags.
    fn find(&self, tags: &[&str]) -> Vec<&Node> {
        let search =
            |child| if tags.contains(&Node::tag(child)) { vec![child] } else { child.find(tags) };
        self.children().iter().flat_map(search).collect()
    }

    fn columns(&self) -> usize {
        match self {
            Self::Text(_) => 1,
            Self::Element { columns, .. } => *columns,
        }
    }
}

/// Each table as a `tabular`, and each other node as a displayed formula.
pub fn document(caption: &str, parts: &[Node]) -> String {
    let part = |node: &Node| match node.tag() {
        "table" => table(node),
        _ => format!("\\[ {} \\]\n", write(node, true).trim()),
    };
    let body =
        format!("{}\n\n{}", text(caption), Vec::from_iter(parts.iter().map(part)).join("\n"));
    let cyrillic = if has_cyrillic(&body) { FOR_CYRILLIC } else { "" };
    [PREAMBLE, cyrillic, &body].concat()
}

pub(super) fn has_cyrillic(text: &str) -> bool {
    text.contains(|sign| ('А'..='я').contains(&sign))
}

fn table(table: &Node) -> String {
    let rows = Vec::from_iter(table.find(&["tr"]).into_iter().map(|row| row.find(&["th", "td"])));
    let width = |row: &Vec<&Node>| row.iter().map(|cell| cell.columns()).sum::<usize>();
    let columns = rows.iter().map(width).max().unwrap_or(1);
    let cell = |cell: &&Node| {
        let words = Vec::from_iter(write(cell, false).split_whitespace()).join(" ");
        match cell.columns() {
            1 => words,
            span => format!("\\multicolumn{{{span}}}{{c}}{{{words}}}"),
        }
    };
    let row = |row: &Vec<&Node>| {
        let rule = if row.iter().all(|cell| cell.tag() == "th") { " \\hline" } else { "" };
        format!("  {} \\\\[2pt]{rule}\n", Vec::from_iter(row.iter().map(cell)).join(" & "))
    };
    let body: String = rows.iter().map(row).collect();
    let others = "c".repeat(columns.saturating_sub(1));
    format!("\\begin{{tabular}}{{l{others}}}\n{body}\\end{{tabular}}\n")
}

fn write(node: &Node, in_math: bool) -> String {
    let inside =
        |in_math| node.children().iter().map(|child| write(child, in_math)).collect::<String>();
    let part =
        |index: usize| node.children().get(index).map(|it| write(it, true)).unwrap_or_default();
    match (node, node.tag()) {
        (Node::Text(words), _) if in_math => math(words),
        (Node::Text(words), _) => text(words),
        (_, "math") if !in_math => format!("${}$", inside(true)),
        (_, "mfrac") => format!("\\frac{{{}}}{{{}}}", part(0), part(1)),
        (_, "msup") => format!("{{{}}}^{{{}}}", part(0), part(1)),
        (_, "msub") => format!("{{{}}}_{{{}}}", part(0), part(1)),
        (_, "msubsup") => format!("{{{}}}_{{{}}}^{{{}}}", part(0), part(1), part(2)),
        (_, "msqrt") => format!("\\sqrt{{{}}}", inside(true)),
        (_, "p" | "div") => inside(in_math) + " ",
        _ => inside(in_math),
    }
}

fn sign(sign: char) -> Option<String> {
    let raised =
        RAISED.chars().position(|digit| digit == sign).map(|digit| format!("{{}}^{digit}"));
    raised.or_else(|| SIGNS.iter().find(|(known, _)| *known == sign).map(|(_, tex)| (*tex).into()))
}

/// Plain words, safe outside math mode.
pub(super) fn text(words: &str) -> String {
    let one = |letter: char| match letter {
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!("\\{letter}"),
        '\\' => "\\textbackslash{}".into(),
        '^' | '~' => format!("\\{letter}{{}}"),
        '[' | '*' => format!("{{{letter}}}"),
        '\u{a0}' => "~".into(),
        '\u{202f}' | '\u{2009}' => "\\,".into(),
        '\u{ad}' => String::new(),
        _ => sign(letter).map_or(letter.into(), |tex| format!("${}$", tex.trim_end())),
    };
    words.chars().map(one).collect()
}

/// A lone Latin letter is a variable, and any other letters are words.
fn math(words: &str) -> String {
    let is_variable = words.len() == 1;
    if words.contains(char::is_alphabetic) && !is_variable && !words.contains('σ') {
        return format!("\\text{{{}}}", text(words));
    }
    let one = |letter: char| match letter {
        ',' => "{,}".into(),
        _ => sign(letter).unwrap_or_else(|| text(&letter.to_string())),
    };
    words.chars().map(one).collect()
}

#[cfg(test)]
mod tests {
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
        let line =
            node("p", &[node("math", &[symbol, leaf("mo", "≈")]), half(), leaf("b", "0,5%")]);
        let written = document("A & B", &[line]);
        assert!(written.contains(FOR_CYRILLIC));
        assert!(
            written.ends_with("A \\& B\n\n\\[ {K}_{\\text{ОР}}\\approx \\frac{1}{2}0{,}5\\% \\]\n")
        );
    }

    #[test]
    fn a_table_has_a_rule_under_its_heading() {
        let heading = node("tr", &[leaf("th", "word"), leaf("th", "wins")]);
        let row = node("tr", &[leaf("th", "♥K"), node("td", &[half()])]);
        let expected = "\\begin{tabular}{lc}\n  word & wins \\\\[2pt] \\hline\n  \
            $\\heartsuit$K & $\\frac{1}{2}$ \\\\[2pt]\n\\end{tabular}\n";
        assert_eq!(table(&node("table", &[node("tbody", &[heading, row])])), expected);
    }
}
