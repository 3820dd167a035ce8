//! The last step: every result for the reader's own words.

use suckerbet::math::Fraction;
use suckerbet::math::penney::{WaitCurve, WaitWithin};

use super::model::Solver;
use super::{charts, msg};
use crate::ui::jobs::JobStatus;
use crate::ui::penney::chain::{Diagram, Figure};
use crate::ui::prelude::*;

const LEAST_SLIDER_TOSSES: usize = 100;

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    SeenBy,
    EndsOn,
    States,
}

const TABS: [(&str, Tab); 3] = [("by", Tab::SeenBy), ("on", Tab::EndsOn), ("states", Tab::States)];

pub fn view(solver: Solver, within_key: Param, tab: Tabs) -> AnyView {
    let within =
        move || solver.curve.get().map_or(0, |curve| curve.output.seen_by.len() as u64 - 1);
    let facts = move || {
        let moments = solver.model.get()?.moments;
        let exact = |name: &str, value: &Fraction| Text::from(value).named(name, value);
        let seen = solver
            .curve
            .get()
            .map(|curve| chance(&curve.output.seen).named("seen", &curve.output.seen));
        Some(view! {
            <div><dt>{t!(msg::mean_wait)}</dt><dd>{exact("wait", &moments.mean)}</dd></div>
            <div><dt>{t!(msg::variance)}</dt><dd>{exact("variance", &moments.variance)}</dd></div>
            <div><dt>{t!(msg::seen_within, count = within())}</dt><dd>{seen}</dd></div>
        })
    };
    let plot = move || {
        let curve = solver.curve.get()?.output;
        Some(if tab.open.get() == Tab::EndsOn {
            charts::ends_on(&curve, usize::MAX)
        } else {
            charts::seen_by(&curve)
        })
    };
    let max = move || {
        let horizon = solver.model.read().as_ref().map_or(0, |model| model.moments.horizon());
        horizon.clamp(LEAST_SLIDER_TOSSES, WaitWithin::MAX_TOSSES) as u64
    };
    let typed = move || within_key.text().parse().unwrap_or_else(|_| within());
    let states = move || {
        view! {
            <Show when=move || solver.chain.read().is_some() fallback=|| view! { <p class="hint">{t!(msg::too_many_states)}</p> }>
                <Diagram chain=solver.chain figure=Figure::Solved />
            </Show>
        }
    };
    let labels = [t!(msg::tab_by), t!(msg::tab_on), t!(msg::tab_states)];
    let options = Vec::from_iter(TABS.map(|(name, _)| name).into_iter().zip(labels));
    view! {
        <dl class="wait-facts">{facts}</dl>
        <Show when=move || tab.open.get() != Tab::States fallback=states>
            <Chart plot min_height=150.0 />
            <div class="toss-slider">
                <Slider label=t!(msg::within) min=0 max value=typed set=move |count: u64| within_key.set(count) />
                {move || t!(msg::toss_count, count = typed())}
            </div>
        </Show>
        <Choice label=t!(msg::show) param=tab.param options hide_label=true />
        <JobStatus job=solver.curve.handle() />
    }
    .into_any()
}

/// The key `view`.
#[derive(Clone, Copy)]
pub struct Tabs {
    param: Param,
    open: Memo<Tab>,
}

impl Tabs {
    pub fn new() -> Self {
        let param = Param::new("view", "by");
        Self { param, open: param.or_else(param.one_of(&TABS), Tab::SeenBy) }
    }
}

pub fn table(curve: &WaitCurve) -> Table {
    let row = |(toss, (&on, &by)): (u64, (&f64, &f64))| {
        vec![Cell::Count(toss), Cell::Decimal(on), Cell::Decimal(by)]
    };
    let rows = (0..).zip(curve.ends_on.iter().zip(&curve.seen_by)).map(row).collect();
    Table { columns: vec![t!(msg::tosses), t!(msg::ends_on), t!(msg::seen_by)], rows }
}
