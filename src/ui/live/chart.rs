//! A question's votes as columns. Two rounds stand side by side.

use leptos::prelude::*;

use crate::lesson::live::chart::Column;
use crate::text::messages::live as msg;
use crate::text::{Text, Tone, t};
use crate::ui::widgets::css_number;

/// Once the question `is_settled`, the chart gives way to the figure.
pub fn chart(columns: Vec<Column>, is_settled: bool) -> AnyView {
    let most = columns.iter().flat_map(|column| &column.counts).copied().max().unwrap_or(0).max(1);
    let has_rounds = columns.iter().any(|column| column.counts.len() > 1);
    let bar = move |count: u64| {
        let style = format!("--share:{}", css_number(count as f64 / most as f64));
        view! { <span style=style><strong>{Text::from(count)}</strong><i /></span> }
    };
    let column = |Column { label, is_right, counts }| {
        view! {
            <li class:right=is_right>
                <span class="vote-label">{is_right.then(|| Text::from("✓\u{a0}").toned(Tone::Match))} {label}</span>
                <span class="vote-bars">{counts.into_iter().map(bar).collect_view()}</span>
            </li>
        }
    };
    view! {
        <div class="votes" class:settled=is_settled class:twice=has_rounds>
            {is_settled.then(|| view! { <span class="votes-title">{t!(msg::you_voted)}</span> })}
            <ul aria-label=t!(msg::votes)>{columns.into_iter().map(column).collect_view()}</ul>
            {has_rounds.then(|| view! { <p><span>{t!(msg::first_vote)}</span><span>{t!(msg::last_vote)}</span></p> })}
        </div>
    }
    .into_any()
}
