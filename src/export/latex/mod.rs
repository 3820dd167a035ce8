//! The figure's tables and formulas, from their HTML and MathML to LaTeX.

mod prose;
mod signs;
mod tables;
#[cfg(test)]
mod tests;

pub use prose::prose;
pub(super) use signs::preamble;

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

    /// How many signs of text it holds.
    fn length(&self) -> usize {
        match self {
            Self::Text(words) => words.trim().chars().count(),
            Self::Element { children, .. } => children.iter().map(Self::length).sum(),
        }
    }
}

/// Each table as a `tabular`, and each other node as a line of its own.
pub fn document(caption: &str, parts: &[Node]) -> String {
    let part = |node: &Node| if node.tag() == "table" { tables::table(node) } else { line(node) };
    let parts = parts.iter().filter(|part| part.length() > 0).map(part);
    let body = format!("{}\n\n{}", text(caption), Vec::from_iter(parts).join("\n"));
    preamble("amsmath,amssymb,graphicx", &body) + &body
}

/// Plain words, safe outside math mode.
pub(super) fn text(words: &str) -> String {
    signs::joined(&signs::text(words))
}

/// Centred, and shrunk if it is wider than the page.
pub(super) fn fitted(block: &str) -> String {
    format!(
        "\\begin{{center}}\n\\resizebox{{\\ifdim\\width>\\linewidth\\linewidth\\else\\width\\fi}}{{!}}{{%\n\
         {block}}}\n\\end{{center}}\n"
    )
}

/// Not a displayed formula, which could not break where it is too long.
fn line(node: &Node) -> String {
    let words = in_one_line(node).replace("\\)\\(", "");
    // A sign at a formula's edge keeps its space only if something stands beyond it.
    let words = words.replace("=\\)", "={}\\)").replace("\\(\\to", "\\({}\\to");
    let words = words.replace("\\(", "\\(\\displaystyle ");
    format!("\\begin{{center}}\n{}\n\\end{{center}}\n", signs::joined(&words))
}

/// What had lines of its own on screen is parted by wide spaces.
fn in_one_line(node: &Node) -> String {
    let written = write(node, false);
    let lines = written.lines().map(|line| Vec::from_iter(line.split_whitespace()).join(" "));
    Vec::from_iter(lines.filter(|line| !line.is_empty())).join(" \\quad ")
}

fn write(node: &Node, in_math: bool) -> String {
    let inside =
        |in_math| node.children().iter().map(|child| write(child, in_math)).collect::<String>();
    let part =
        |index: usize| node.children().get(index).map(|it| write(it, true)).unwrap_or_default();
    match (node, node.tag()) {
        (Node::Text(words), _) if in_math => signs::math(words),
        (Node::Text(words), _) => signs::text(words),
        (_, "math") if !in_math => format!("\\({}\\)", inside(true)),
        (_, "mfrac") => format!("\\frac{{{}}}{{{}}}", part(0), part(1)),
        (_, "msup") => format!("{{{}}}^{{{}}}", part(0), part(1)),
        (_, "msub") => format!("{{{}}}_{{{}}}", part(0), part(1)),
        (_, "msubsup") => format!("{{{}}}_{{{}}}^{{{}}}", part(0), part(1), part(2)),
        (_, "msqrt") => format!("\\sqrt{{{}}}", inside(true)),
        (_, "sup") if !in_math => format!("\\textsuperscript{{{}}}", inside(false)),
        (_, "sub") if !in_math => format!("\\textsubscript{{{}}}", inside(false)),
        (_, "div" | "br") if !in_math => format!("\n{}\n", inside(false)),
        (_, "spaced") => format!(" {} ", inside(in_math)),
        _ => inside(in_math),
    }
}
