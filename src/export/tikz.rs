//! A diagram of nodes and arrows, as TikZ that a teacher can go on editing.

use std::fmt::Write;

use super::latex::{fitted, preamble, text};
use crate::text::{Language, Text, Tone};

const OPENING: &str = "\\begin{tikzpicture}[>=stealth, semithick,
  coin/.style={draw, circle, minimum size=7mm, inner sep=0},
  box/.style={draw, rounded corners=2mm, minimum height=7mm},
  note/.style={fill=white, inner sep=1.5pt, font=\\footnotesize}]\n";

#[derive(Clone, Default)]
pub struct Diagram {
    pub nodes: Vec<Node>,
    pub arrows: Vec<Arrow>,
}

#[derive(Clone)]
pub struct Node {
    /// In centimetres, with y running down as on the screen.
    pub at: (f64, f64),
    pub shape: Shape,
    pub tone: Tone,
    pub label: Text,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    Bare,
    Coin,
    Box,
}

/// Between two nodes, by their places in the list.
#[derive(Clone)]
pub struct Arrow {
    pub from: usize,
    pub to: usize,
    pub tone: Tone,
    pub label: Text,
}

impl Diagram {
    pub fn to_tikz(&self, caption: &str, language: Language) -> String {
        let label = |label: &Text| text(&label.plain_in(language));
        let mut body = OPENING.to_owned();
        for (index, node) in self.nodes.iter().enumerate() {
            let shape = match node.shape {
                Shape::Bare => "",
                Shape::Coin => "coin, ",
                Shape::Box => "box, ",
            };
            let (x, y) = node.at;
            let style = format!("{shape}{}", colour(node.tone));
            _ = writeln!(
                body,
                "  \\node[{style}] (n{index}) at ({x:.2}, {:.2}) {{{}}};",
                0.0 - y,
                label(&node.label)
            );
        }
        for arrow in &self.arrows {
            let Arrow { from, to, tone, .. } = *arrow;
            let note = match label(&arrow.label) {
                words if words.is_empty() => words,
                words => format!(" node[note] {{{words}}}"),
            };
            _ = writeln!(
                body,
                "  \\draw[->, {}] (n{from}) to{}{note} (n{to});",
                colour(tone),
                self.bend(arrow)
            );
        }
        let body = format!("{}\n\n{}", text(caption), fitted(&(body + "\\end{tikzpicture}")));
        preamble("amsmath,amssymb,tikz", &body) + &body
    }

    /// An arrow is straight unless it loops, meets its reverse, or would cross a node.
    fn bend(&self, arrow: &Arrow) -> &'static str {
        let [start, end] = [arrow.from, arrow.to].map(|index| self.nodes[index].at);
        let distance = |a: (f64, f64), b: (f64, f64)| (a.0 - b.0).hypot(a.1 - b.1);
        let is_in_the_way = |node: &Node| {
            let detour = distance(start, node.at) + distance(node.at, end) - distance(start, end);
            node.shape != Shape::Bare && node.at != start && node.at != end && detour < 0.15
        };
        let is_reverse = |other: &Arrow| other.from == arrow.to && other.to == arrow.from;
        if arrow.from == arrow.to {
            "[loop above]"
        } else if self.nodes.iter().any(is_in_the_way) {
            "[bend left=35]"
        } else if self.arrows.iter().any(is_reverse) {
            "[bend left=18]"
        } else {
            ""
        }
    }
}

fn colour(tone: Tone) -> &'static str {
    match tone {
        Tone::Player(0) => "blue!75!black",
        Tone::Player(_) => "orange!75!black",
        Tone::Cycle => "red!75!black",
        Tone::Match => "green!45!black",
        Tone::Ink => "black",
        Tone::Muted => "gray",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arrows_bend_only_to_keep_clear() {
        let node =
            |x| Node { at: (x, 1.0), shape: Shape::Box, tone: Tone::Ink, label: "50%".into() };
        let arrow = |(from, to)| Arrow { from, to, tone: Tone::Muted, label: Text::default() };
        let diagram = Diagram {
            nodes: [0.0, 2.0, 4.0].map(node).into(),
            arrows: [(0, 1), (1, 2), (2, 1), (2, 0), (0, 0)].map(arrow).into(),
        };
        let bends = Vec::from_iter(diagram.arrows.iter().map(|arrow| diagram.bend(arrow)));
        assert_eq!(
            bends,
            ["", "[bend left=18]", "[bend left=18]", "[bend left=35]", "[loop above]"]
        );
        let written = diagram.to_tikz("", Language::default());
        assert!(written.contains("\\node[box, black] (n1) at (2.00, -1.00) {50\\%};"));
    }
}
