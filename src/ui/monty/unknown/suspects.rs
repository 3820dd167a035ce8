//! Who the mystery host may be, what he has done, and how likely each suspect is now.

use suckerbet::math::monty::{Doors, Host, Mix, Round};
use suckerbet::math::{Fraction, to_float};

use super::msg;
use crate::lesson::monty::hosts;
use crate::lesson::monty::unknown::inquiry::Inquiry;
use crate::ui::monty::hosts::{introduction, portrait};
use crate::ui::prelude::*;

pub fn introduce(suspects: &Mix) -> AnyView {
    let suspect = |host: &Host| {
        let host = host.name();
        view! { <li>{portrait(Some(host))} <p><b>{hosts::name(host)} "."</b> " " {hosts::habit(host)}</p></li> }
    };
    view! { <ul class="suspects">{suspects.hosts().iter().map(suspect).collect_view()}</ul> }
        .into_any()
}

/// A face for each suspect, over the chance that it is he.
pub fn beliefs(inquiry: &Inquiry) -> AnyView {
    let Inquiry { suspects, mystery, .. } = inquiry;
    let suspect = |(host, belief): (&Host, &Fraction)| {
        view! {
            <li class:cleared={*belief == Fraction::default()} title=hosts::name(host.name())>
                {portrait(Some(host.name()))}
                <span class="unseen">{hosts::name(host.name())}</span>
                <Meter share=to_float(belief) tone=Tone::Ink />
                {percent(belief)}
            </li>
        }
    };
    let faces = suspects.hosts().iter().zip(mystery.belief()).map(suspect).collect_view();
    view! { <div><p class="hint centred">{t!(msg::beliefs)}</p><ul class="beliefs">{faces}</ul></div> }.into_any()
}

/// What he did when the pick was right and when it was wrong, and a button for each suspect.
pub fn line_up(inquiry: &Inquiry, visit: Visit) -> AnyView {
    let Inquiry { suspects, mystery, .. } = inquiry;
    let suspect = |host: &Host| {
        let host = host.name();
        let name = move |_| visit.run(Act::new().answer(host));
        view! {
            <button type="button" class="button pictured" data-role="answer" title=hosts::habit(host) on:click=name>
                {portrait(Some(host))} <span>{hosts::name(host)}</span>
            </button>
        }
    };
    let buttons = suspects.hosts().iter().map(suspect).collect_view();
    let record = record(mystery.session().first_rounds());
    view! { {record} <div class="line-up">{buttons}</div> }.into_any()
}

/// Whether he opened the right-hand one of the two doors that he could.
fn opens_right(round: &Round) -> bool {
    Doors::first(3).except(round.pick).iter().last().is_some_and(|it| round.opened.contains(it))
}

/// Whether the host did a certain thing in a round.
type Did = fn(&Round) -> bool;

fn record(rounds: &[Round]) -> AnyView {
    let deeds: [(Text, Did); 4] = [
        (t!(msg::left_goat), |round| round.has_offer() && !opens_right(round)),
        (t!(msg::right_goat), |round| round.has_offer() && opens_right(round)),
        (t!(msg::showed_car), Round::shows_car),
        (t!(msg::kept_silent), |round| round.opened.is_empty()),
    ];
    let row = |label: Text, is_right: bool| {
        let rounds = rounds.iter().filter(|round| (round.pick == round.car) == is_right);
        let counts = deeds.each_ref().map(|(_, did)| rounds.clone().filter(|it| did(it)).count());
        view! { <tr><th scope="row">{label}</th>{counts.map(|count| view! { <td>{count}</td> })}</tr> }
    };
    let headings = deeds.clone().map(|(deed, _)| view! { <th scope="col">{deed}</th> });
    view! {
        <table class="data-table deeds">
            <thead><tr><td />{headings}</tr></thead>
            <tbody>{row(t!(msg::held_car), true)} {row(t!(msg::held_goat), false)}</tbody>
        </table>
    }
    .into_any()
}

pub fn unmask(inquiry: &Inquiry) -> AnyView {
    let host = inquiry.mystery.host().name();
    let beliefs = beliefs(inquiry);
    view! { <div class="unmasked">{introduction(host)}</div> {beliefs} }.into_any()
}
