//! Moodle XML, with one Cloze question for each variant of each exercise.

use num_integer::Integer;
use suckerbet::math::practice::{Blank, Problem};

use super::{Exercise, Quiz, form};
use crate::homework::exercise::{label, method, statement};
use crate::text::{Text, escape};

impl Quiz {
    pub fn to_moodle_xml(&self) -> String {
        // A Cloze question is worth the sum of its blanks' weights, which must be whole numbers.
        let problems = self.exercises.iter().flat_map(|exercise| &exercise.variants);
        let worth = problems.fold(1, |worth: usize, (_, it)| worth.lcm(&it.blanks().len()));
        let mut file = String::from("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<quiz>\n");
        for Exercise { heading, variants } in &self.exercises {
            let path = format!("$course$/top/{}/{heading}", self.name);
            file += &question("category", &[("category", &path)]);
            for (variant, problem) in variants {
                let method = self.paragraph(&method(problem.topic()));
                let fields = [
                    ("name", &*self.title(heading, *variant)),
                    ("questiontext", &*self.cloze(problem, worth / problem.blanks().len())),
                    ("generalfeedback", &*method),
                ];
                file += &question("cloze", &fields);
            }
        }
        file + "</quiz>\n"
    }

    /// The question as HTML, with its blanks in Cloze's own notation.
    fn cloze(&self, problem: &Problem, weight: usize) -> String {
        let mut html = self.paragraph(&statement(problem));
        let mut forms = Vec::new();
        for blank in problem.blanks() {
            let label = escaped(&self.plain(&label(problem, blank)));
            html += &format!(
                "<p>{label}: {{{weight}:SHORTANSWER:{}}}</p>",
                self.answers(problem, blank)
            );
            if !forms.contains(&form(blank)) {
                forms.push(form(blank));
            }
        }
        html + &self.paragraph(&Text::join(forms, " "))
    }

    fn answers(&self, problem: &Problem, blank: &Blank) -> String {
        let right = blank.right_spellings().into_iter().map(|it| format!("%100%{}", escaped(&it)));
        let wrong = self.traps(problem, blank).into_iter();
        let wrong = wrong.map(|(it, hint)| format!("%0%{}#{}", escaped(&it), escaped(&hint)));
        Vec::from_iter(right.chain(wrong)).join("~")
    }

    fn paragraph(&self, text: &Text) -> String {
        if text.is_empty() {
            String::new()
        } else {
            format!("<p>{}</p>", escaped(&self.plain(text)))
        }
    }
}

fn question(kind: &str, fields: &[(&str, &str)]) -> String {
    let field = |&(tag, text): &(&str, &str)| {
        let format = if matches!(tag, "name" | "category") { "" } else { " format=\"html\"" };
        format!("    <{tag}{format}><text>{}</text></{tag}>\n", escape(text))
    };
    format!(
        "  <question type=\"{kind}\">\n{}  </question>\n",
        String::from_iter(fields.iter().map(field))
    )
}

/// As HTML in which no sign means anything to Cloze. Moodle decodes the entities afterwards.
pub(super) fn escaped(text: &str) -> String {
    let sign = |sign: char| match sign {
        '{' | '}' | '~' | '#' | '\\' => format!("&#{};", u32::from(sign)),
        _ => sign.to_string(),
    };
    escape(text).chars().map(sign).collect()
}
