//! Who the mystery host may be, and how the last round moved each chance.

use suckerbet::math::monty::Host;
use suckerbet::math::{Fraction, to_float};

use super::mystery::Inquiry;
use crate::lesson::messages::monty::unknown as msg;
use crate::ui::monty::hosts;
use crate::ui::prelude::*;

/// A chance as a bar, with its label beside it.
pub fn bar(chance: &Fraction, label: Text) -> AnyView {
    let width = format!("width:{:.1}%", 100.0 * to_float(chance));
    view! { <div class="belief"><span class="track"><span style=width /></span>{label}</div> }
        .into_any()
}

pub fn draw(inquiry: Inquiry) -> Option<AnyView> {
    let (suspects, mystery) = inquiry.get()?;
    let unmasked = inquiry.unmasked();
    let row = |(place, host): (usize, &Host)| {
        let (name, belief) = (host.name(), &mystery.belief()[place]);
        let clue = mystery.clues().last().map(|clue| &clue.rows[place]);
        let bias = if let Host::Biased(q) = host {
            t!(msg::bias, q = q.to_string())
        } else {
            Text::default()
        };
        view! {
            <tr class:culprit={unmasked == Some(name)}>
                <th scope="row">
                    <button type="button" class="button" title=hosts::rule(name) aria-disabled=unmasked.is_some().to_string()
                        on:click=move |_| inquiry.name_him(name)>{hosts::badge(name)}{bias.classed("hint")}</button>
                </th>
                <td>{clue.map(|clue| Text::from(&clue.likelihood)).unwrap_or_default()}</td>
                <td>{bar(belief, percent(belief))}</td>
                <td class="exact">{Text::from(belief)}</td>
            </tr>
        }
    };
    let headings = [
        t!(msg::column_name_him),
        t!(msg::column_clue),
        t!(msg::column_belief),
        t!(msg::column_exact),
    ];
    let table = view! {
        <table class="monty-table suspects">
            <thead><tr>{headings.map(|heading| view! { <th scope="col">{heading}</th> })}</tr></thead>
            <tbody>{suspects.hosts().iter().enumerate().map(row).collect_view()}</tbody>
        </table>
    };
    Some(table.into_any())
}
