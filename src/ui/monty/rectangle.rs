//! The Bayes rectangle. All cases fill it: a column for each hypothesis, sliced by what is seen.
//! Names and numbers stand in cells of their own above and below, so a thin column loses none of them.

use num_traits::Zero;
use suckerbet::math::{Rng, to_float};

use crate::layout::rectangle::{Span, magnification, spans, with_labels};
use crate::lesson::monty::rectangle::{Column, Phase};
use crate::text::messages::monty::rectangle as msg;
use crate::ui::prelude::*;

const MAX_DOTS: usize = 1500;

/// With more columns, the feet have room for a product but not for its factors.
const FEW_COLUMNS: usize = 3;

/// With more, they have room for a fraction but not for its percentage.
const ROOMY_COLUMNS: usize = 4;

/// The share of the width that a column's labels need.
const LABEL_WIDTH: f64 = 0.3;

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
    let (spans, labels) =
        with_labels(&spans, &Vec::from_iter(columns.iter().map(|it| phase.keeps(it))), LABEL_WIDTH);
    let column = |index: usize| {
        let height = if is_rescaled { 1.0 } else { sizes[index].1 * zoom };
        draw_column(columns, index, [spans[index], labels[index]], height, phase)
    };
    let dots = match phase {
        Phase::Dealt(games) => dots(columns, &spans, games),
        _ => String::new(),
    };
    view! {
        <div class="rectangle" class:whole={*phase == Phase::Whole} class:crowded={columns.len() > ROOMY_COLUMNS}
            class:cut=phase.is_cut() class:dealt=matches!(phase, Phase::Dealt(_))>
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
    [span, label]: [Span; 2],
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
    let is_gone = !phase.keeps(&columns[index]);
    let [left, width, from, cell] = [span.left, span.width, label.left, label.width].map(css_share);
    let style = format!("--left:{left};--width:{width};--from:{from};--cell:{cell}");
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
