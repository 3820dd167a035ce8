//! Named chances, in a grid or in rows, that open when pressed.

use suckerbet::math::Fraction;

use crate::ui::prelude::*;

/// A grid with more rows is set smaller.
const ROWS_AT_FULL_SIZE: usize = 4;

pub struct Tile {
    pub name: Text,
    pub value: Text,
    pub tone: Tone,
    /// The length of its bar, from 0 to 1, if it has one.
    pub share: Option<f64>,
    /// Where the bar ended before play.
    pub before: Option<f64>,
    /// Whether it is washed in its tone.
    pub is_lit: bool,
    pub press: Option<Act>,
}

impl Tile {
    pub fn new(name: Text, value: Text, tone: Tone) -> Self {
        Self { name, value, tone, share: None, before: None, is_lit: false, press: None }
    }

    pub fn opening(self, act: Act) -> Self {
        Self { press: Some(act), ..self }
    }

    fn view(self) -> AnyView {
        let Self { name, value, tone, share, before, is_lit, press } = self;
        let class = format!("tile {} {}", tone.class(), if is_lit { "lit" } else { "" });
        let inside = view! {
            <span class="tile-name" data-as="th">{name}</span> " "
            <span class="tile-value" data-as="td">{value}</span>
            {share.map(|share| view! { <Meter share tone exact=before /> })}
        };
        match press {
            Some(act) => {
                let visit = Visit::current();
                view! { <button type="button" class=class data-as="tr" on:click=move |_| visit.run(act.clone())>{inside}</button> }.into_any()
            }
            None => view! { <div class=class data-as="tr">{inside}</div> }.into_any(),
        }
    }
}

fn arranged(class: &'static str, caption: Text, columns: usize, tiles: Vec<Tile>) -> AnyView {
    view! {
        <div class=class data-as="table" style=format!("--columns:{columns}")>
            <p class="tiles-caption" data-as="caption">{caption}</p>
            {tiles.into_iter().map(Tile::view).collect_view()}
        </div>
    }
    .into_any()
}

pub fn tile_grid(caption: Text, columns: usize, tiles: Vec<Tile>) -> AnyView {
    let is_tall = tiles.len().div_ceil(columns) > ROWS_AT_FULL_SIZE;
    arranged(if is_tall { "tiles tall" } else { "tiles" }, caption, columns, tiles)
}

/// For short names: the name, the bar and the value in one line.
pub fn tile_bars(caption: Text, tiles: Vec<Tile>) -> AnyView {
    arranged("tiles in-line", caption, 1, tiles)
}

/// For names that are phrases.
pub fn tile_list(caption: Text, tiles: Vec<Tile>) -> AnyView {
    arranged("tiles listed", caption, 1, tiles)
}

/// A percentage as a named result.
pub fn named_percent(name: &str, value: &Fraction) -> Text {
    percent(value).named(name, value)
}

/// Named results that the figure on show has no room for.
pub fn unseen_results(results: impl IntoIterator<Item = Text>) -> AnyView {
    view! { <p class="unseen" aria-hidden="true">{Text::join(results, " ")}</p> }.into_any()
}

/// A tick or a cross.
pub fn mark(won: bool) -> Text {
    if won { Text::from("✓").toned(Tone::Match) } else { Text::from("✗").toned(Tone::Cycle) }
}
