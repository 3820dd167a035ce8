use leptos::prelude::*;

thread_local! {
    // Not a context, so that text can be read from timers and event handlers too.
    static CURRENT: ArcRwSignal<Language> = ArcRwSignal::new(Language::English);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    English,
    Russian,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::English, Self::Russian];

    /// The language of the page. Reading it in a view subscribes to it.
    pub fn current() -> Self {
        CURRENT.with(|current| current.get())
    }

    pub fn make_current(self) {
        CURRENT.with(|current| {
            current.maybe_update(|language| std::mem::replace(language, self) != self)
        });
    }

    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Russian => "ru",
        }
    }

    /// Reads a tag such as `ru` or `ru-RU`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let code = tag.trim().split(['-', '_']).next()?;
        Self::ALL.into_iter().find(|language| code.eq_ignore_ascii_case(language.code()))
    }

    /// The first of the browser's languages that we have.
    pub fn of_browser() -> Self {
        let tags = window().navigator().languages();
        tags.iter().find_map(|tag| Self::from_tag(&tag.as_string()?)).unwrap_or(Self::English)
    }

    pub fn other(self) -> Self {
        if self == Self::English { Self::Russian } else { Self::English }
    }

    pub fn decimal_mark(self) -> &'static str {
        if self == Self::English { "." } else { "," }
    }

    pub(super) fn thousands_mark(self) -> char {
        if self == Self::English { ',' } else { '\u{a0}' }
    }

    /// Which form of a word agrees with a whole number, or with `None` a fraction:
    /// game, games; партия, партии, партий.
    pub(super) fn plural_form(self, count: Option<u64>) -> usize {
        match (self, count.map(|count| (count % 100, count % 10))) {
            (Self::English, _) => usize::from(count != Some(1)),
            (Self::Russian, Some((11..=14, _) | (_, 0 | 5..))) => 2,
            (Self::Russian, Some((_, 1))) => 0,
            (Self::Russian, _) => 1,
        }
    }
}
