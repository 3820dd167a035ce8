//! `penney/table`: every word against every other, as a heat map.

mod cells;
mod grid;
mod story;

use suckerbet::math::Fraction;
use suckerbet::math::penney::{Coin, Dominance, Word};

use super::coins::players_word;
use super::rivals::{
    BiasSlider, Length, LengthField, is_figure_alone, place_of, readers_word, some_of, with_rules,
};
use super::words::{Bias, BiasField, link_to};
use crate::text::messages::penney::table as msg;
use crate::ui::prelude::*;
use grid::{Detail, Grid};
use story::Step;

#[derive(Clone, Copy, PartialEq)]
enum Measure {
    Chance,
    Odds,
}

/// A reply, and the word that it answers.
#[derive(Clone, Copy, PartialEq)]
struct Place {
    row: usize,
    column: usize,
}

impl Place {
    /// The `id` of its cell.
    fn name(self) -> String {
        format!("cell-{}-{}", self.row, self.column)
    }

    fn named(name: &str) -> Option<Self> {
        let (row, column) = name.strip_prefix("cell-")?.split_once('-')?;
        Some(Self { row: row.parse().ok()?, column: column.parse().ok()? })
    }
}

#[derive(PartialEq)]
struct Model {
    dominance: Dominance,
    coin: Coin,
    measure: Measure,
    /// The cell that the last step reads out. The first steps ask about its column.
    chosen: Place,
}

impl Model {
    fn word(&self, index: usize) -> &Word {
        &self.dominance.words()[index]
    }

    fn count(&self) -> usize {
        self.dominance.words().len()
    }

    fn names(&self, words: &[usize], player: usize) -> Text {
        some_of(words.iter().map(|&word| players_word(self.word(word), player)))
    }

    fn value(&self, Place { row, column }: Place) -> Fraction {
        match self.measure {
            Measure::Chance => self.dominance.chance(row, column).clone(),
            Measure::Odds => self.dominance.odds(row, column),
        }
    }

    fn table(&self) -> Table {
        let all = || 0..self.count();
        let places = all().flat_map(|row| all().map(move |column| Place { row, column }));
        let line = |place: Place| {
            let [b, a] = [place.row, place.column].map(|word| Cell::Words(self.word(word).into()));
            vec![b, a, Cell::Exact(self.value(place)), Cell::Exact(self.coin.heads().clone())]
        };
        let measure = if self.measure == Measure::Odds { t!(msg::odds) } else { t!(msg::chances) };
        let rows = places.filter(|place| place.row != place.column).map(line).collect();
        Table { columns: vec!["B".into(), "A".into(), measure, t!(msg::heads)], rows }
    }
}

pub fn scene() -> AnyView {
    let length = Length::new();
    let bias = Bias::new();
    let show = Param::new("show", "chance");
    let measure = show.one_of(&[("chance", Measure::Chance), ("odds", Measure::Odds)]);
    let cell = Param::new("cell", "");
    let named = length.words_in(cell, ':', &[2]);
    let brought = Param::new("words", "");
    let model = Memo::new(move |_| {
        let coin = bias.coin()?;
        let dominance = Dominance::new(length.letters()?, &coin)?;
        let chosen = find(&dominance, &named.read()).unwrap_or_else(|| {
            let column = readers_word(brought, &dominance).unwrap_or(0);
            Place { row: dominance.best_replies(column)[0], column }
        });
        Some(Model { dominance, coin, measure: measure.get().ok()?, chosen })
    });
    let is_alone = is_figure_alone();
    let script = Script::released(move || story::steps(is_alone()), story::released);
    let story = script.told_by(move |step| {
        Some(with_rules(story::tell(model.read().as_ref()?, step), is_alone()))
    });
    let is_exploring = Memo::new(move |_| script.step() == Step::Explore);

    let inputs = move || {
        let options = vec![("chance", t!(msg::chances)), ("odds", t!(msg::odds))];
        view! {
            <LengthField length is_at_end=is_exploring />
            <Choice label=t!(msg::show) param=show options problem=problem_of(measure) />
            <BiasField />
        }
    };
    let shows_odds = move || measure.get() == Ok(Measure::Odds);
    let summary = move || {
        let measure = if shows_odds() { t!(msg::odds_shown) } else { Text::default() };
        Text::dotted([length.summary(), bias.summary(), measure])
    };
    let legend = move || {
        let cells = if shows_odds() { t!(msg::legend_odds) } else { t!(msg::legend_chance) };
        let frames = match script.step() {
            Step::Read => Text::default(),
            Step::Column => t!(msg::legend_frame),
            Step::Columns | Step::Openings | Step::Explore => t!(msg::legend_frames),
        };
        Text::join([cells, frames], " ")
    };
    let problem =
        move || length.problem().or_else(|| bias.problem()).or_else(|| measure.get().err());
    let visit = Visit::current();
    let detail = Memo::new(move |_| match visit.is_dragging() {
        false => Detail::Full,
        true if length.is_long() => Detail::Colours,
        true => Detail::Numbers,
    });
    view! {
        <Scene story class="heat" prose=t!(msg::prose) legend inputs summary problem busy=move || detail.get() != Detail::Full
            table=move || model.read().as_ref().map(Model::table)>
            <Grid model script cell detail />
            <Show when=move || is_exploring.get()>
                <div class="row">{move || model.read().as_ref().and_then(derivations)}</div>
                <BiasSlider bias />
            </Show>
        </Scene>
    }
    .into_any()
}

fn find(dominance: &Dominance, words: &[Word]) -> Option<Place> {
    let [row, column] = words else { return None };
    Some(Place { row: place_of(dominance, row)?, column: place_of(dominance, column)? })
}

/// The ways to derive the chosen cell.
fn derivations(model: &Model) -> Option<AnyView> {
    let Place { row, column } = Some(model.chosen).filter(|place| place.row != place.column)?;
    let to = |scene| link_to(scene, [model.word(column), model.word(row)], &model.coin);
    let states = to("penney/states");
    let conway = to("penney/conway");
    let links = view! {
        <SceneLink to=states label=t!(msg::by_states) />
        <SceneLink to=conway label=t!(msg::by_conway) />
    };
    Some(links.into_any())
}
