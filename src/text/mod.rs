//! Words and numbers for the page, in every language at once.

pub mod coins;
mod formula;
mod html;
mod language;
mod numbers;
mod problems;
pub mod ranks;
mod rules;
#[cfg(test)]
mod tests;
mod tone;

use std::sync::Arc;

pub use formula::Formula;
pub(crate) use formula::formula;
pub use html::{escape, unescape};
pub use language::Language;
pub use numbers::{
    about, chance, decimal, odds, percent, percent_first, percent_sign, rounded, share, short,
    times_ten_to,
};
pub use problems::{chance_problem, count_problem, number_refusal, other_number};
pub use tone::Tone;

/// The messages in each language's folder, for [`t!`]: a module for each folder and file.
#[allow(non_camel_case_types, clippy::invisible_characters, clippy::module_inception)]
pub mod messages {
    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}

/// Fills in a message of `src/text`: `t!(msg::score, wins = 3, word)`.
macro_rules! t {
    ($($message:ident)::+ $(, $field:ident $(= $value:expr)?)* $(,)?) => {
        $($message)::+ { $($field: $crate::text::Text::from(t!(@value $field $($value)?))),* }.fill()
    };
    (@value $field:ident) => { Clone::clone(&$field) };
    (@value $field:ident $value:expr) => { $value };
}
pub(crate) use t;

/// A piece of the page's text. As a child or an attribute in a view, it follows the language.
///
/// Inside it is HTML, which is safe because every way in from a plain string escapes it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Text(
    /// One pointer, because a text is moved and cloned in hundreds of places, and each byte of it
    /// would be code in all of them. `None` is the empty text.
    Option<Arc<Translations>>,
);

#[derive(Debug, PartialEq, Eq)]
struct Translations {
    html: [String; Language::COUNT],
    /// The whole number shown, if that is what this is, for words to agree with.
    count: Option<u64>,
}

impl Text {
    fn from_html(html: impl Fn(Language) -> String) -> Self {
        Self::counted(None, &html)
    }

    fn counted(count: Option<u64>, html: &dyn Fn(Language) -> String) -> Self {
        let html = Language::all().map(html);
        Self((!html[0].is_empty()).then(|| Arc::new(Translations { html, count })))
    }

    pub fn html(&self, language: Language) -> &str {
        self.0.as_ref().map_or("", |text| &text.html[language.0])
    }

    fn count(&self) -> Option<u64> {
        self.0.as_ref()?.count
    }

    fn with_count(&self, count: Option<u64>) -> Self {
        Self::counted(count, &|language| self.html(language).to_owned())
    }

    fn wrapped(&self, before: &str, after: &str) -> Self {
        Self::counted(self.count(), &|language| [before, self.html(language), after].concat())
    }

    /// Plain text that differs by language without being a message, such as a word's letters.
    pub fn localized(plain: impl Fn(Language) -> String) -> Self {
        Self::from_html(|language| escape(&plain(language)))
    }

    /// What [`t!`] calls, with the templates that `build.rs` made.
    pub fn from_templates(templates: &[&str; Language::COUNT], fields: &[Self]) -> Self {
        Self::from_html(|language| {
            let mut pieces = templates[language.0].split('{');
            let mut html = pieces.next().unwrap_or_default().to_owned();
            for (hole, rest) in pieces.filter_map(|piece| piece.split_once('}')) {
                let mut parts = hole.split('|');
                let field =
                    &fields[parts.next().and_then(|index| index.parse().ok()).unwrap_or(0usize)];
                let form = parts.nth((language.rules().plural_form)(field.count()));
                html += &html::tied(form.unwrap_or(field.html(language)), rest);
            }
            html
        })
    }

    /// The pieces with `separator` between them. Empty pieces are left out.
    pub fn join(pieces: impl IntoIterator<Item = Self>, separator: &str) -> Self {
        Self::join_html(&Vec::from_iter(pieces), &escape(separator))
    }

    fn join_html(pieces: &[Self], separator: &str) -> Self {
        Self::from_html(|language| {
            let pieces = pieces.iter().filter(|piece| !piece.is_empty());
            pieces.map(|piece| piece.html(language)).collect::<Vec<_>>().join(separator)
        })
    }

    /// Short phrases in a row, as on the chip.
    pub fn dotted(pieces: impl IntoIterator<Item = Self>) -> Self {
        Self::join(pieces, " · ")
    }

    /// "A, B and C".
    pub fn list(items: impl IntoIterator<Item = Self>) -> Self {
        Self::list_of(Vec::from_iter(items))
    }

    fn list_of(mut items: Vec<Self>) -> Self {
        match items.pop() {
            Some(last) if !items.is_empty() => {
                t!(messages::common::list, rest = Self::join(items, ", "), last)
            }
            only => only.unwrap_or_default(),
        }
    }

    /// Each piece as a paragraph, unless it is several already.
    pub fn paragraphs(pieces: impl IntoIterator<Item = Self>) -> Self {
        let paragraph = |piece: Self| {
            if piece.is_empty() || piece.html(Language::default()).starts_with("<p>") {
                piece
            } else {
                piece.wrapped("<p>", "</p>")
            }
        };
        Self::join(pieces.into_iter().map(paragraph), "")
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    /// In the colour of a mark.
    pub fn toned(&self, tone: Tone) -> Self {
        self.classed(&format!("toned {}", tone.class()))
    }

    pub fn classed(&self, class: &str) -> Self {
        self.wrapped(&format!("<span class=\"{}\">", escape(class)), "</span>")
    }

    /// As a named result, whose value is the same in every language.
    pub fn named(&self, name: &str, value: impl ToString) -> Self {
        let name = escape(name);
        let value = escape(&value.to_string());
        self.wrapped(&format!("<data data-name=\"{name}\" value=\"{value}\">"), "</data>")
    }

    /// Without markup: for SVG text and files.
    pub fn plain_in(&self, language: Language) -> String {
        html::to_plain(self.html(language))
    }
}

impl From<&str> for Text {
    fn from(plain: &str) -> Self {
        Self::from_html(|_| escape(plain))
    }
}

impl From<String> for Text {
    fn from(plain: String) -> Self {
        plain.as_str().into()
    }
}

impl From<&Text> for Text {
    fn from(text: &Text) -> Self {
        text.clone()
    }
}
