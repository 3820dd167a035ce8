//! Real games: the last one's draws, and their tally beside the exact value.

use suckerbet::math::lab::{Face, Outcome, Played, Tally};
use suckerbet::math::to_float;

use super::results::{headline, name_of};
use crate::lesson::lab::naming::{outcome_name, source_name, tone_of};
use crate::lesson::lab::{Lab, limit_problem};
use crate::text::messages::lab_figures as msg;
use crate::ui::penney::coins::coin;
use crate::ui::prelude::*;

/// A longer game shows only its latest draws.
const MAX_SHOWN: usize = 24;

pub fn games(lab: &Lab) -> AnyView {
    let Some(exact) = lab.solution().map(|solution| &solution.answer.value) else {
        return ().into_any();
    };
    let tally = lab.tally.as_deref();
    let (estimate, counted) = (tally.and_then(|it| it.estimate), tally.map_or(0, |it| it.counted));
    let (tone, scale) = match lab.is_mean() {
        true => {
            (Tone::FIRST, 1.25 * to_float(exact).abs().max(estimate.unwrap_or(0.0).abs()).max(1e-9))
        }
        false => (Tone::Match, 1.0),
    };
    let at = to_float(exact).abs() / scale;
    let shares =
        vec![Share { tone, length: estimate.unwrap_or(0.0).abs() / scale, label: Text::default() }];
    let pins = vec![Pin::Exact(at, Text::join([t!(msg::exact), lab.worded(exact)], ": "))];
    let found = tally.and_then(|tally| estimated(lab, tally)).unwrap_or_else(|| "?".into());
    view! {
        <div class="lab-tape">{tally.and_then(|it| it.last.as_ref()).map(|game| tape(lab, game))}</div>
        {headline(t!(msg::in_play, games = counted), found, Text::default())}
        <div class="lab-meter"><ShareBar shares pins /></div>
    }
    .into_any()
}

fn estimated(lab: &Lab, tally: &Tally) -> Option<Text> {
    let estimate = tally.estimate?;
    let shown = if lab.is_mean() { rounded(estimate, 2) } else { share(tally.yes, tally.counted) };
    Some(shown.named("estimate", estimate))
}

/// Past a limit: the refusal, and what play makes of the question.
pub fn estimate(lab: &Lab) -> AnyView {
    let tally = lab.tally.as_deref();
    let error = tally.and_then(|tally| tally.error).filter(|&error| error > 0.0).map(|error| {
        match lab.is_mean() {
            true => rounded(2.0 * error, 2),
            false => percent_sign(&rounded(200.0 * error, 1)),
        }
    });
    let error = error.map(|error| t!(msg::give_or_take, error)).unwrap_or_default();
    let found = tally.and_then(|tally| estimated(lab, tally)).map(|found| {
        let value = tally.filter(|_| !lab.is_mean()).and_then(bound);
        let value = value.unwrap_or_else(|| Text::join(["≈".into(), found], ""));
        let shown = headline(name_of(lab), value, error);
        view! { {shown}<p class="hint lab-sequel">{t!(msg::estimate)}</p> }
    });
    view! { <Alert problem=lab.limit().map(limit_problem) />{found} }.into_any()
}

/// If every game went one way, the chance is not 0 or 1, but within 3/n of it (the rule of three).
fn bound(tally: &Tally) -> Option<Text> {
    let sure = tally.counted.checked_sub(3).filter(|&sure| sure > 0)?;
    let (sign, games) = match tally.yes {
        0 => ("<", 3),
        yes if yes == tally.counted => (">", sure),
        _ => return None,
    };
    let edge = percent_sign(&rounded(100.0 * games as f64 / tally.counted as f64, 3));
    Some(Text::join([sign.into(), edge], "").named("estimate", tally.estimate?))
}

fn tape(lab: &Lab, game: &Played) -> AnyView {
    let face = |face: &Face| match lab.naming.toss(face) {
        Some(toss) => coin(toss, ""),
        None => view! { <span class="tile">{lab.naming.face(face)}</span> }.into_any(),
    };
    let skipped = game.draws.len().saturating_sub(MAX_SHOWN);
    let source =
        lab.has_sources().then(|| source_name(game.source).toned(Tone::Player(game.source)));
    let end = |outcome: Outcome| view! { <b class=format!("marked {}", tone_of(outcome).class())>{outcome_name(outcome)}</b> };
    view! {
        {source}
        {(skipped > 0).then_some("…")}
        {game.draws[skipped..].iter().map(face).collect_view()}
        <span>"→"</span>
        {or_nothing(game.outcome.map(end))}
    }
    .into_any()
}
