//! The scores of staying and switching: as cards, as a chart and as a table.

use suckerbet::math::monty::{Advice, Chances, HostName, Score, Session};
use suckerbet::math::{Fraction, to_float};

use super::BULK_GAMES;
use crate::lesson::messages::monty::play as msg;
use crate::ui::monty::doors::{STAY, SWITCH};
use crate::ui::prelude::*;

struct Strategy {
    name: Text,
    result: &'static str,
    tone: Tone,
    wins: fn(&Score) -> u64,
    exact: Option<Fraction>,
}

fn strategies(theory: Option<Chances>) -> [Strategy; 2] {
    let (stay, switch) = theory.map(|chances| (chances.stay, chances.switch)).unzip();
    [
        Strategy {
            name: t!(msg::staying),
            result: "always-stay",
            tone: STAY,
            wins: |score| score.stay,
            exact: stay,
        },
        Strategy {
            name: t!(msg::switching),
            result: "always-switch",
            tone: SWITCH,
            wins: |score| score.switch,
            exact: switch,
        },
    ]
}

pub fn cards(score: Score, theory: Option<Chances>) -> AnyView {
    let card = |Strategy { name, result, tone, wins, exact }| {
        let (wins, games) = (wins(&score), score.games);
        let exact = exact.map_or("?".into(), |exact| chance(&exact).named(result, &exact));
        view! {
            <div class=format!("monty-card {}", tone.class())>
                <strong>{name}</strong>
                <span class="rate">{if games == 0 { "–".into() } else { share(wins, games) }}</span>
                <span class="hint">{t!(msg::wins, wins, games)}</span>
                <span class="exact">{t!(msg::exact, exact)}</span>
            </div>
        }
    };
    view! { <div class="cards">{strategies(theory).map(card)}</div> }.into_any()
}

pub fn plot(session: &Session, theory: Option<Chances>) -> Plot {
    let (score, trace) = (session.score(), session.trace());
    let end = score.games as f64;
    let mut marks = Vec::new();
    for Strategy { name, tone, wins, exact, .. } in strategies(theory) {
        let point = |score: &Score| (score.games as f64, wins(score) as f64 / score.games as f64);
        let level = |exact| Mark::Dashed(vec![(1.0, to_float(&exact)), (end, to_float(&exact))]);
        marks.extend(exact.map(|exact| (tone, level(exact))));
        if let Some(last) = trace.last().map(point) {
            let line = Mark::Line(trace.iter().map(point).collect());
            marks.extend(
                [line, Mark::Dots(vec![last]), Mark::Label(last, name)].map(|mark| (tone, mark)),
            );
        }
    }
    let games =
        if score.games < BULK_GAMES { Axis::counts(1.0, end) } else { Axis::logarithmic(1.0, end) };
    Plot {
        x: games.titled(t!(msg::games)),
        y: Axis::shares(0.0, 1.0),
        marks,
        summary: summary(score),
    }
}

fn summary(Score { games, stay, switch }: Score) -> Text {
    t!(msg::summary, games, stay = share(stay, games), switch = share(switch, games))
}

/// What a run in bulk has shown.
pub fn verdict(session: &Session, theory: Option<Chances>) -> Text {
    let Some(Chances { stay, switch }) = theory else { return summary(session.score()) };
    let verdict = match Advice::between(&stay, &switch) {
        Advice::Stay => t!(msg::staying_pays),
        Advice::Switch => t!(msg::switching_pays),
        Advice::Either => t!(msg::neither_pays),
    };
    let remark = match session.game().host().name() {
        HostName::Classic => t!(msg::why_classic),
        HostName::Ignorant => t!(msg::why_ignorant),
        HostName::Biased => t!(msg::why_biased),
        HostName::Devil => t!(msg::why_devil),
        HostName::Angel => t!(msg::why_angel),
        HostName::Custom => t!(msg::why_custom),
    };
    Text::join([verdict, remark], " ")
}

pub fn table(session: &Session) -> Table {
    let row = |score: Score| [score.games, score.stay, score.switch].map(Cell::Count).into();
    Table {
        columns: vec![t!(msg::games), t!(msg::staying), t!(msg::switching)],
        rows: session.trace().into_iter().map(row).collect(),
    }
}
