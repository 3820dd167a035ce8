//! Two draws: a row for the first, and a column for the second.

use suckerbet::math::Fraction;
use suckerbet::math::lab::{Grid, Outcome};

use crate::lesson::lab::naming::{outcome_name, source_name, tone_of, whole};
use crate::lesson::lab::{Lab, Step};
use crate::text::messages::lab_figures as msg;
use crate::ui::prelude::*;

pub fn draw(lab: &Lab, grids: &[Grid], step: Step) -> AnyView {
    let grids =
        grids.iter().enumerate().map(|(source, grid)| one(lab, source, grid, step != Step::Grid));
    view! { <div class="lab-grids" class:summed=!matches!(step, Step::Grid | Step::Marks)>{grids.collect_view()}</div> }.into_any()
}

fn one(lab: &Lab, source: usize, grid: &Grid, is_marked: bool) -> AnyView {
    let is_even = grid.is_even();
    let marked = |sign: &str, outcome| {
        Text::join([sign.into(), outcome_name(outcome).classed("unseen")], "")
    };
    let cell = |cell: &Option<(Fraction, Outcome)>| {
        let Some((chance, outcome)) = cell else { return view! { <td class="void" /> }.into_any() };
        let mark = match outcome {
            _ if !is_marked => Text::default(),
            Outcome::Value(value) => whole(*value).classed("value"),
            Outcome::Yes if is_even => marked("✓", *outcome),
            // Without its colour, as in LaTeX, it would look ruled out.
            Outcome::No if is_even && lab.has_given() => marked("–", *outcome),
            _ => outcome_name(*outcome).classed("unseen"),
        };
        let class =
            if is_marked { format!("marked {}", tone_of(*outcome).class()) } else { String::new() };
        view! { <td class=class>{mark}{(!is_even).then(|| short(chance))}</td> }.into_any()
    };
    let row = |(face, cells): (_, &Vec<_>)| {
        view! { <tr><th scope="row">{lab.naming.face(face)}</th>{cells.iter().map(cell).collect_view()}</tr> }.into_any()
    };
    let share = lab
        .solution()
        .map(|it| &it.answer.sources[source])
        .filter(|_| is_marked && lab.has_sources());
    let found = share.map(|share| match (lab.has_given(), lab.is_mean()) {
        (true, _) => t!(msg::grid_fits, chance = short(&share.given)),
        (false, true) => Text::join([t!(msg::mean), short(&share.joint)], ": "),
        (false, false) => Text::join([outcome_name(Outcome::Yes), short(&share.joint)], ": "),
    });
    let caption = if lab.has_sources() {
        source_name(source).toned(Tone::Player(source))
    } else {
        t!(msg::grid_corner)
    };
    view! {
        <div>
            <table class="lab-grid" class:even=is_even style=format!("--rows:{};--columns:{}", grid.rows.len(), grid.columns.len())>
                <caption>{caption}</caption>
                <thead><tr><td />{grid.columns.iter().map(|face| view! { <th scope="col">{lab.naming.face(face)}</th> }.into_any()).collect_view()}</tr></thead>
                <tbody>{grid.rows.iter().zip(&grid.cells).map(row).collect_view()}</tbody>
            </table>
            {lab.has_sources().then(|| view! { <p class="found">{found}</p> })}
        </div>
    }
    .into_any()
}
