//! `bridge/lines`: six ways to play the hearts, against the sixteen layouts.

mod hidden;
mod map;
mod matrix;
mod narration;

use suckerbet::input::read_count;
use suckerbet::math::Fraction;
use suckerbet::math::bridge::{Layouts, LineTable, NamedLine, Vacant};

use super::fields::{PlaceSliders, Places};
use super::parts::tabs;
use crate::lesson::messages::bridge::lines as msg;
use crate::ui::prelude::*;
use crate::ui::widgets::boxes::group;
use hidden::HiddenGame;

const CELLS_STEP: usize = 1;
const TOTALS_STEP: usize = 2;
const SLAM_STEP: usize = 3;
const MAP_STEP: usize = 4;

thread_local! {
    /// The same for all vacant places, so it is played out once.
    static TABLE: &'static LineTable = Box::leak(Box::new(LineTable::play()));
}

fn table() -> &'static LineTable {
    TABLE.with(|table| *table)
}

/// A line, and a layout by its place in the table.
type Square = (NamedLine, usize);

/// Reads a square such as `E7`, with the layouts numbered from 1.
fn read_square(text: &str) -> Option<Square> {
    let (letter, number) = text.trim().split_at_checked(1)?;
    let line =
        NamedLine::ALL.into_iter().find(|line| line.to_string().eq_ignore_ascii_case(letter))?;
    Some((line, read_count(number, 1..=table().layouts().len() as u64).ok()? as usize - 1))
}

#[derive(Clone, PartialEq)]
struct Slide {
    vacant: Vacant,
    /// The chance of each layout.
    weights: Vec<Fraction>,
    /// The chance of each line, in the order of the letters.
    chances: Vec<Fraction>,
    best: Vec<NamedLine>,
    square: Square,
    step: usize,
}

impl Slide {
    fn new(vacant: Vacant, square: Square, step: usize) -> Option<Self> {
        let layouts = Layouts::new(LineTable::missing(), vacant).ok()?;
        let weights = layouts.all().map(|layout| layouts.count(layout.west).chance()).collect();
        let chances =
            NamedLine::ALL.iter().filter_map(|&line| table().chance(line, vacant).ok()).collect();
        Some(Self { vacant, weights, chances, best: table().best(vacant).ok()?, square, step })
    }

    /// How many lines stand above this one: by their letters until the totals are known.
    fn rank(&self, line: NamedLine) -> usize {
        let order = |line: NamedLine| {
            ((self.step >= TOTALS_STEP).then(|| -&self.chances[line as usize]), line)
        };
        NamedLine::ALL.into_iter().filter(|&other| order(other) < order(line)).count()
    }
}

/// Lines that differ only in their second trick share a colour, on the map too.
fn tone(line: NamedLine) -> Tone {
    Tone::Player(2 + line as usize / 2)
}

pub fn scene() -> AnyView {
    let script = Script::new(|| MAP_STEP);
    let places = Places::new(Signal::derive(move || script.step() == SLAM_STEP));
    let cell = Param::progress("cell", "E7");
    let square = cell.read(|text| read_square(text).ok_or_else(|| t!(msg::bad_cell)));
    let square = cell.or_else(square, (NamedLine::E, 6));
    let view = Param::progress("view", "");
    let views = view.one_of(&[("", ""), ("table", "table"), ("map", "map"), ("play", "play")]);
    let asked = view.or_else(views, "");
    let shown = move || match asked.get() {
        "" if script.step() == MAP_STEP => "map",
        "" => "table",
        asked => asked,
    };
    let slide = Memo::new(move |_| {
        // The map gives the totals away.
        let step = if shown() == "map" { script.step().max(TOTALS_STEP) } else { script.step() };
        Slide::new(places.get()?, square.get(), step)
    });
    let game = HiddenGame::new(places);
    let watch = Callback::new(move |(line, layout): Square| {
        cell.set(format!("{line}{}", layout + 1));
        script.go_to(script.step().max(CELLS_STEP));
    });
    let figure = move || match (slide.get(), shown()) {
        (None, _) => Waiting().into_any(),
        (Some(_), "play") => game.view(),
        (Some(slide), "map") => {
            group("with-map", vec![matrix::ranking(&slide), map::view(slide.vacant, places)])
        }
        (Some(slide), _) => matrix::view(&slide, watch),
    };
    let caption = move || match (slide.get(), shown()) {
        (None, _) => Text::default(),
        (Some(_), "play") => game.caption(),
        (Some(slide), shown) => narration::caption(&slide, shown == "map" || !cell.is_set()),
    };
    let question = move || match shown() {
        "play" => t!(msg::question_play),
        _ => narration::question(script.step()),
    };
    let legend = move || match shown() {
        "play" => t!(msg::legend_play),
        "map" => t!(msg::legend_map),
        _ => t!(msg::legend_table),
    };
    let options =
        [("table", t!(msg::tab_table)), ("map", t!(msg::tab_map)), ("play", t!(msg::tab_play))];
    view! {
        <Scene script lesson=t!(msg::lesson) question legend table=move || slide.read().as_ref().map(narration::csv)>
            <Inputs>
                {move || tabs(view, shown(), &options)}
                <PlaceSliders places missing=Some(LineTable::missing().count()) />
            </Inputs>
            <Stage class="bridge lines">{figure}</Stage>
            <Caption text=caption />
            <Controls>
                <Show when=move || shown() != "play" fallback=move || game.controls()>
                    <Stepper script next=move || narration::next_step(script.step()) seconds=5.0 />
                </Show>
            </Controls>
        </Scene>
    }
    .into_any()
}
