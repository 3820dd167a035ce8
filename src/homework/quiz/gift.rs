//! GIFT. It has one blank to a question, so each blank of an exercise gets a category of its own.

use suckerbet::math::practice::{Blank, Problem};

use super::{Exercise, Quiz, form};
use crate::homework::exercise::{label, method, statement};
use crate::text::messages::teach as msg;
use crate::text::{Text, t};

impl Quiz {
    pub fn to_gift(&self) -> String {
        let mut file = String::new();
        for Exercise { heading, variants } in &self.exercises {
            let blanks = variants.iter().map(|(_, problem)| problem.blanks().len()).max();
            for (index, letter) in (0..blanks.unwrap_or(0)).zip('a'..) {
                let heading = format!("{heading} ({letter})");
                file += &format!("$CATEGORY: {}/{heading}\n\n", self.name);
                for (variant, problem) in variants {
                    if let Some(blank) = problem.blanks().get(index) {
                        file += &self.short_answer(&self.title(&heading, *variant), problem, blank);
                    }
                }
            }
        }
        file
    }

    fn short_answer(&self, title: &str, problem: &Problem, blank: &Blank) -> String {
        let ask = t!(msg::quiz_ask, label = label(problem, blank));
        let text = self.plain(&Text::join([statement(problem), ask, form(blank)], " "));
        let mut lines = vec![format!("::{}::[plain]{} {{", escaped(title), escaped(&text))];
        for spelling in blank.right_spellings() {
            lines.push(format!("=%100%{}", escaped(&spelling)));
        }
        for (spelling, hint) in self.traps(problem, blank) {
            lines.push(format!("=%0%{}#{}", escaped(&spelling), escaped(&hint)));
        }
        lines.push(format!("####{}", escaped(&self.plain(&method(problem.topic())))));
        lines.join("\n  ") + "\n}\n\n"
    }
}

pub(super) fn escaped(text: &str) -> String {
    let mut escaped = String::new();
    for sign in text.chars() {
        escaped.extend("\\~=#{}:".contains(sign).then_some('\\'));
        escaped.push(sign);
    }
    escaped
}
