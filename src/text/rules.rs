//! One row for each language. Its words are in `src/text/CODE`; `build.rs` reads this table too.

pub struct Rules {
    pub code: &'static str,
    /// What the language calls itself.
    pub name: &'static str,
    pub decimal_mark: &'static str,
    pub thousands_mark: char,
    /// What stands between a number and its percent sign.
    pub percent_gap: &'static str,
    /// What a spreadsheet in this language expects between the fields of a CSV file.
    pub field_separator: &'static str,
    #[allow(dead_code, reason = "build.rs checks each message against it")]
    pub plural_forms: usize,
    /// Which form of a word agrees with a whole number, or with `None` a fraction.
    pub plural_form: fn(Option<u64>) -> usize,
}

/// The first is for a reader whose language we lack.
pub const LANGUAGES: [Rules; 2] = [
    Rules {
        code: "en",
        name: "English",
        decimal_mark: ".",
        thousands_mark: ',',
        percent_gap: "",
        field_separator: ",",
        plural_forms: 2,
        plural_form: |count| usize::from(count != Some(1)),
    },
    Rules {
        code: "ru",
        name: "Русский",
        decimal_mark: ",",
        thousands_mark: '\u{a0}',
        percent_gap: "\u{a0}",
        field_separator: ";",
        plural_forms: 3,
        plural_form: |count| match count.map(|count| (count % 100, count % 10)) {
            Some((11..=14, _) | (_, 0 | 5..)) => 2,
            Some((_, 1)) => 0,
            _ => 1,
        },
    },
];
