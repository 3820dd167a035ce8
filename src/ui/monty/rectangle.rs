//! The Bayes rectangle. All cases fill it: a column for each hypothesis, sliced by what is seen.
//! Names and numbers stand in cells of their own above and below, so a thin column loses none of them.

use num_traits::Zero;
use suckerbet::math::monty::BayesRow;
use suckerbet::math::{Fraction, Rng, fraction, to_float};

use crate::layout::rectangle::{Span, magnification, spans};
use crate::text::messages::monty::rectangle as msg;
use crate::ui::prelude::*;

const MAX_DOTS: usize = 1500;

/// With more columns, the feet have room for a product but not for its factors.
const FEW_COLUMNS: usize = 3;

/// With more, they have room for a fraction but not for its percentage.
const ROOMY_COLUMNS: usize = 4;

/// Rescaled columns that all have this much of the width are as wide as their labels' cells.
const LABEL_WIDTH: f64 = 0.25;

#[derive(Clone, PartialEq)]
pub struct Column {
    pub name: Text,
    pub tone: Tone,
    pub row: BayesRow,
    /// What happens in the piece that is kept.
    pub seen: Text,
    /// The other pieces, from the bottom up, with their chances.
    pub others: Vec<(Text, Fraction)>,
    /// The posterior as it is written, with its named results.
    pub result: Text,
}

#[derive(Clone, PartialEq)]
pub enum Phase {
    Whole,
    /// The reader is asked about one column, and may already know another.
    Probing {
        asked: usize,
        known: Option<usize>,
    },
    Split,
    /// The games that were not seen are crossed out.
    Cut,
    Rescaled,
    /// A dot for each game: its column, and whether it matches what was seen.
    Dealt(Vec<(usize, bool)>),
    /// As it was cut, but with the posteriors beneath.
    Solved,
}

impl Column {
    /// A hypothesis under which the clue is either seen or not.
    pub fn of_clue(name: Text, tone: Tone, row: &BayesRow, [seen, unseen]: [Text; 2]) -> Self {
        let others = vec![(unseen, fraction(1, 1) - &row.likelihood)];
        Self { name, tone, row: row.clone(), seen, others, result: chance(&row.posterior) }
    }
}

impl Phase {
    fn splits(&self, column: usize) -> bool {
        match self {
            Self::Whole => false,
            Self::Probing { known, .. } => *known == Some(column),
            _ => true,
        }
    }

    fn is_cut(&self) -> bool {
        matches!(self, Self::Cut | Self::Rescaled | Self::Solved)
    }

    /// A column that rescaling leaves no width loses its labels, or they would stand over another.
    fn keeps(&self, column: &Column) -> bool {
        *self != Self::Rescaled || !column.row.posterior.is_zero()
    }

    /// What the numbers under the columns are.
    fn caption(&self) -> Text {
        match self {
            Self::Whole => Text::default(),
            Self::Probing { .. } | Self::Split => t!(msg::heights),
            Self::Cut => t!(msg::areas),
            Self::Rescaled | Self::Dealt(_) | Self::Solved => t!(msg::posteriors),
        }
    }
}

pub fn draw(heading: Text, columns: &[Column], phase: &Phase) -> AnyView {
    let is_rescaled = *phase == Phase::Rescaled;
    let sizes = Vec::from_iter(columns.iter().map(|Column { row, .. }| {
        let width = if is_rescaled { &row.posterior } else { &row.prior };
        (to_float(width), to_float(&row.likelihood))
    }));
    let spans = spans(&sizes);
    let zoom = if phase.is_cut() && !is_rescaled { magnification(&sizes) } else { 1.0 };
    let is_distorted = zoom > 1.0 || spans.iter().any(|span| span.is_squeezed);
    let scale = if is_distorted { t!(msg::not_to_scale) } else { Text::default() };
    let column = |index: usize| {
        let height = if is_rescaled { 1.0 } else { sizes[index].1 * zoom };
        draw_column(columns, index, spans[index], height, phase)
    };
    let count = columns.iter().filter(|column| phase.keeps(column)).count();
    let is_roomy = spans.iter().all(|span| span.width == 0.0 || span.width >= LABEL_WIDTH);
    let least = match (is_rescaled, is_roomy) {
        (false, _) => 1.0 / count as f64,
        (true, false) => LABEL_WIDTH.min(1.0 / count as f64),
        (true, true) => 0.0,
    };
    let dots = match phase {
        Phase::Dealt(games) => dots(columns, &spans, games),
        _ => String::new(),
    };
    view! {
        <div class="rectangle" class:whole={*phase == Phase::Whole} class:crowded={columns.len() > ROOMY_COLUMNS}
            class:cut=phase.is_cut() class:dealt=matches!(phase, Phase::Dealt(_))
            style=format!("--count:{count};--least:{least}")>
            <p class="above">{Text::dotted([heading, scale])}</p>
            {(0..columns.len()).map(column).collect_view()}
            <div class="dots" aria-hidden="true" inner_html=dots />
            <p class="below">{phase.caption()}</p>
        </div>
    }
    .into_any()
}

fn draw_column(
    columns: &[Column],
    index: usize,
    span: Span,
    height: f64,
    phase: &Phase,
) -> AnyView {
    let Column { name, tone, row, seen, others, result } = columns[index].clone();
    let is_asked = matches!(phase, Phase::Probing { asked, .. } if *asked == index);
    // Without the colon, "Door 1" and a third would read as a mixed number.
    let head = match phase {
        Phase::Rescaled => name,
        _ => Text::join([name, short(&row.prior)], ": "),
    };
    let foot = match phase {
        _ if is_asked => "?".into(),
        _ if !phase.splits(index) => Text::default(),
        Phase::Whole | Phase::Probing { .. } | Phase::Split => short(&row.likelihood),
        Phase::Cut if columns.len() > FEW_COLUMNS => short(&row.joint),
        Phase::Cut => {
            let product = Text::join([short(&row.prior), short(&row.likelihood)], " · ");
            Text::join([product.classed("factors"), short(&row.joint)], " = ")
        }
        Phase::Rescaled | Phase::Dealt(_) | Phase::Solved => result,
    };
    let piece = |class: &'static str, label: Text, height: f64| {
        view! { <div class=class style:height=css_share(height)>{label}</div> }
    };
    let kept = (!row.likelihood.is_zero()).then(|| piece("piece kept", seen, height));
    // Whatever the kept piece gains in height, the others lose.
    let shrink = (1.0 - height) / (1.0 - to_float(&row.likelihood)).max(f64::EPSILON);
    let others = others.into_iter().filter(|(_, chance)| !chance.is_zero());
    let others = others.map(|(label, chance)| piece("piece", label, to_float(&chance) * shrink));
    let place = columns[..index].iter().filter(|column| phase.keeps(column)).count();
    let is_gone = !phase.keeps(&columns[index]);
    let style = format!(
        "--index:{place};--left:{};--width:{}",
        css_share(span.left),
        css_share(span.width)
    );
    view! {
        <div class=format!("hypothesis {}", tone.class()) class:asked=is_asked class:split=phase.splits(index)
            class:squeezed=span.is_squeezed class:gone=is_gone style=style>
            <p class="head">{head}</p>
            <i class="funnel" />
            <div class="strip">{kept} {others.collect_view()}</div>
            <i class="funnel under" />
            <p class="foot">{foot}</p>
        </div>
    }
    .into_any()
}

/// Each game lands somewhere in the part of its column that describes it.
fn dots(columns: &[Column], spans: &[Span], games: &[(usize, bool)]) -> String {
    let mut scatter = Rng::new(0);
    let mut within = |start: f64, length: f64| {
        css_share(start + length * (40 + scatter.below(920)) as f64 / 1000.0)
    };
    let dot = |&(index, is_seen): &(usize, bool)| {
        let Column { tone, row, .. } = &columns[index];
        let kept = to_float(&row.likelihood);
        let x = within(spans[index].left, spans[index].width);
        let y = if is_seen { within(1.0 - kept, kept) } else { within(0.0, 1.0 - kept) };
        let class = if is_seen { tone.class() } else { "thrown" };
        format!(r#"<circle class="{class}" cx="{x}" cy="{y}" r="0.14em"/>"#)
    };
    format!("<svg>{}</svg>", String::from_iter(games.iter().take(MAX_DOTS).map(dot)))
}

/// The rectangle's numbers, for a spreadsheet.
pub fn table<'a>(rows: impl IntoIterator<Item = (Text, &'a BayesRow)>) -> Table {
    let row = |(name, row): (Text, &BayesRow)| {
        let chances = [&row.prior, &row.likelihood, &row.joint, &row.posterior];
        let chances = chances.map(|chance| Cell::Exact(chance.clone()));
        [Cell::Words(name)].into_iter().chain(chances).collect()
    };
    Table {
        columns: vec![
            t!(msg::hypothesis),
            t!(msg::prior),
            t!(msg::likelihood),
            t!(msg::joint),
            t!(msg::posterior),
        ],
        rows: rows.into_iter().map(row).collect(),
    }
}
