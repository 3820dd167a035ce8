//! All games as one rectangle: a column for each place of the car, sliced by what the host does.

use std::fmt::Write;

use suckerbet::math::monty::{Case, Doors, Outcome, Sieve};
use suckerbet::math::{Fraction, Rng, to_float};

use super::{EVIDENCE, LIKELIHOOD, PRIOR, Slide, Step, narration};
use crate::lesson::messages::monty::bayes as msg;
use crate::ui::monty::doors::{list, phrase};
use crate::ui::prelude::*;

/// The band above the rectangle that names the columns, in design pixels.
const HEAD: f64 = 50.0;
const MAX_DOTS: usize = 1500;

/// A place in the picture, in design pixels.
#[derive(Clone, Copy)]
struct Area {
    left: f64,
    top: f64,
    width: f64,
    height: f64,
}

impl Area {
    fn style(self) -> String {
        let [left, top, width, height] = [self.left, self.top, self.width, self.height].map(rem);
        format!("left:{left};top:{top};width:{width};height:{height}")
    }
}

struct Piece<'a> {
    case: &'a Case,
    outcome: Outcome,
    chance: &'a Fraction,
    area: Area,
}

/// Each case's column, as wide as its prior or, once rescaled, its posterior.
fn columns(slide: &Slide, size: Size) -> Vec<(&Case, Area)> {
    let mut right = 0.0;
    let columns = slide.cases.iter().map(|case| {
        let share = if slide.step == Step::Rescale { &case.row.posterior } else { &case.row.prior };
        let (left, width) = (right, to_float(share) * size.width);
        right += width;
        (case, Area { left, top: HEAD, width, height: size.height - HEAD })
    });
    columns.collect()
}

/// The slices of a column, from the bottom up. What was seen comes first, so the pieces that are
/// kept stand side by side.
fn pieces(case: &Case, column: Area, step: Step) -> impl Iterator<Item = Piece<'_>> {
    let mut top = column.top + column.height;
    case.outcomes.iter().map(move |&(outcome, ref chance)| {
        let share = match step {
            Step::Rescale => f64::from(outcome == Outcome::Seen),
            _ => to_float(chance),
        };
        let height = share * column.height;
        top -= height;
        Piece { case, outcome, chance, area: Area { top, height, ..column } }
    })
}

pub fn draw(slide: &Slide, size: Size) -> AnyView {
    let columns = columns(slide, size);
    let pieces: Vec<_> =
        columns.iter().flat_map(|&(case, column)| pieces(case, column, slide.step)).collect();
    let dots = slide.sieve.as_ref().map(|sieve| dots(slide, sieve, &pieces)).unwrap_or_default();
    let step = match slide.step {
        Step::Prior => "whole",
        Step::Split => "split",
        Step::Cut | Step::Rescale => "cut",
        Step::Deal => "dealt",
        Step::Sift => "dealt sifted",
        Step::Formula => "cut measured",
    };
    view! {
        <div class=format!("areas {step}") role="img" aria-label=narration::caption(slide).plain()>
            {columns.iter().map(|&(case, column)| draw_column(slide, case, column)).collect_view()}
            {pieces.iter().map(|piece| draw_piece(slide, piece)).collect_view()}
            <svg viewBox=size.view_box() inner_html=dots />
        </div>
    }
    .into_any()
}

fn draw_column(slide: &Slide, case: &Case, column: Area) -> AnyView {
    let is_measured = slide.step == Step::Formula && case == slide.target();
    let width = match slide.step {
        Step::Rescale => short(&case.row.posterior),
        _ if is_measured => {
            Text::join([t!(msg::prior_sign), short(&case.row.prior)], " = ").toned(PRIOR)
        }
        _ => short(&case.row.prior),
    };
    let class = format!("column {}", slide.tone(case).class());
    view! {
        <div class=class.clone() class:head=true class:target=is_measured style=Area { top: 0.0, height: HEAD, ..column }.style()>
            <span class="place">{t!(msg::car_at)}" "</span><b>{list(case.doors)}</b><span class="width">{width}</span>
        </div>
        <div class=class class:body=true style=column.style() />
    }
    .into_any()
}

fn draw_piece(slide: &Slide, piece: &Piece) -> AnyView {
    let is_kept = piece.outcome == Outcome::Seen;
    let is_measured = is_kept && slide.step == Step::Formula && piece.case == slide.target();
    let (name, value) = match slide.step {
        Step::Rescale if is_kept => (Text::default(), percent(&piece.case.row.posterior)),
        Step::Cut | Step::Formula if is_kept && !is_measured => {
            (t!(msg::area), short(&piece.case.row.joint))
        }
        Step::Formula if is_measured => {
            let height = Text::join([t!(msg::likelihood_sign), short(piece.chance)], " = ");
            (Text::default(), height.toned(LIKELIHOOD))
        }
        _ => (move_name(slide, piece), short(piece.chance)),
    };
    let evidence = Text::join([t!(msg::evidence_sign), short(slide.update.evidence())], " = ");
    let class = format!(
        "piece {} {}",
        slide.tone(piece.case).class(),
        if is_kept { "kept" } else { "other" }
    );
    view! {
        <div class=class class:target=is_measured class:gone={piece.area.width * piece.area.height == 0.0} style=piece.area.style()>
            <span class="label"><span class="name">{name}</span><span class="value">{value}</span></span>
            <span class="evidence">{if is_measured { evidence.toned(EVIDENCE) } else { Text::default() }}</span>
        </div>
    }
    .into_any()
}

/// What the host does in this piece.
fn move_name(slide: &Slide, piece: &Piece) -> Text {
    let update = &slide.update;
    let rest = update.closed().except(update.pick());
    match piece.outcome {
        Outcome::Seen if update.opened() != Doors::NONE => {
            t!(msg::opens, doors = phrase(update.opened()))
        }
        Outcome::Seen | Outcome::NoOffer => t!(msg::no_offer),
        Outcome::OtherGoats if rest.len() == 1 && update.opened().len() == 1 => {
            t!(msg::opens, doors = phrase(rest))
        }
        Outcome::OtherGoats if update.opened() == Doors::NONE => t!(msg::shows_goats),
        Outcome::OtherGoats => t!(msg::opens_others),
        Outcome::CarShown => t!(msg::shows_car),
    }
}

/// A dot for each game, somewhere in the piece that the game belongs to.
fn dots(slide: &Slide, sieve: &Sieve, pieces: &[Piece]) -> String {
    const RADIUS: f64 = 2.2;
    let mut scatter = Rng::new(0);
    let mut within = |start: f64, length: f64| {
        let margin = (2.0 * RADIUS).min(length / 2.0);
        start + margin + (length - 2.0 * margin) * scatter.below(1000) as f64 / 1000.0
    };
    let mut svg = String::new();
    for &(car, outcome) in sieve.games().iter().take(MAX_DOTS) {
        let piece =
            pieces.iter().find(|piece| piece.outcome == outcome && piece.case.doors.contains(car));
        let Some(Piece { case, area, .. }) = piece else { continue };
        let (x, y) = (within(area.left, area.width), within(area.top, area.height));
        let fate = match (outcome, slide.step) {
            (Outcome::Seen, _) | (_, Step::Deal) => "",
            _ => "thrown",
        };
        let tone = slide.tone(case).class();
        _ = write!(svg, r#"<circle class="{tone} {fate}" cx="{x:.1}" cy="{y:.1}" r="{RADIUS}"/>"#);
    }
    svg
}
