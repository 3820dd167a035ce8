//! The Bayes table, filled in column by column.

use suckerbet::math::Fraction;
use suckerbet::math::monty::Case;

use super::{EVIDENCE, LIKELIHOOD, PRIOR, Slide, Step};
use crate::lesson::messages::monty::bayes as msg;
use crate::ui::monty::doors::list;
use crate::ui::prelude::*;

fn headings() -> [Text; 5] {
    [
        t!(msg::column_door),
        t!(msg::column_prior).toned(PRIOR),
        t!(msg::column_likelihood).toned(LIKELIHOOD),
        t!(msg::column_joint),
        t!(msg::column_posterior),
    ]
}

/// A case's posterior. Each closed door's own chance is a named result.
fn posterior(slide: &Slide, case: &Case) -> Text {
    let closed = case.doors.except(slide.update.opened());
    let Some(first) = closed.iter().next() else { return (&case.row.posterior).into() };
    let each = slide.update.chance_behind(first);
    let named =
        closed.iter().fold(chance(&each), |text, door| text.named(&format!("car:{door}"), &each));
    match closed.len() {
        1 => named,
        _ => Text::join(
            [(&case.row.posterior).into(), t!(msg::each, chance = named).classed("each")],
            " ",
        ),
    }
}

pub fn draw(slide: &Slide) -> AnyView {
    let from = |step: Step, text: Text| {
        if slide.step >= step { text } else { Text::from("?").classed("hint") }
    };
    let cell = |text: Text| view! { <td inner_html=text.markup() /> };
    let row = |case: &Case| {
        let cells = [
            (&case.row.prior).into(),
            from(Step::Split, (&case.row.likelihood).into()),
            from(Step::Cut, (&case.row.joint).into()),
            from(Step::Rescale, posterior(slide, case)),
        ];
        view! { <tr><th scope="row">{list(case.doors).toned(slide.tone(case))}</th>{cells.map(cell)}</tr> }
    };
    let evidence = from(Step::Cut, Text::from(slide.update.evidence()).toned(EVIDENCE));
    view! {
        <div class="scroll" tabindex="0" role="region" aria-label=t!(msg::table)>
            <table class="monty-table">
                <thead><tr>{headings().map(|heading| view! { <th scope="col">{heading}</th> })}</tr></thead>
                <tbody>{slide.cases.iter().map(row).collect_view()}</tbody>
                <tfoot><tr><th scope="row" colspan="3">{t!(msg::evidence).toned(EVIDENCE)}</th>{cell(evidence)}<td /></tr></tfoot>
            </table>
        </div>
    }
    .into_any()
}

pub fn export(slide: &Slide) -> Table {
    let row = |Case { doors, row, .. }: &Case| {
        let chances = [&row.prior, &row.likelihood, &row.joint, &row.posterior];
        let chances = chances.map(Fraction::clone).map(Cell::Exact);
        [Cell::Words(list(*doors))].into_iter().chain(chances).collect()
    };
    Table { columns: headings().into(), rows: slide.update.cases().iter().map(row).collect() }
}
