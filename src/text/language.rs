use super::rules::{LANGUAGES, Rules};

/// A row of the table of languages. The default is the first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Language(pub(super) usize);

impl Language {
    pub const COUNT: usize = LANGUAGES.len();

    pub fn all() -> [Self; Self::COUNT] {
        std::array::from_fn(Self)
    }

    /// Reads a tag such as `ru` or `ru-RU`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let code = tag.trim().split(['-', '_']).next()?;
        Self::all().into_iter().find(|language| code.eq_ignore_ascii_case(language.code()))
    }

    pub fn code(self) -> &'static str {
        self.rules().code
    }

    pub fn rules(self) -> &'static Rules {
        &LANGUAGES[self.0]
    }
}
