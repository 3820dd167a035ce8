//! One gambler's row: the coins that he bets on, and his purse.

use suckerbet::math::penney::Face;
use suckerbet::math::{Fraction, to_float};

use super::msg;
use crate::lesson::penney::proof::casino::{Purse, Row};
use crate::ui::penney::coins::{cell, coin};
use crate::ui::prelude::*;

/// How many of a gambler's coins are drawn past the last toss.
pub const OVERHANG: usize = 2;

/// A purse in a few signs, on one line.
pub fn amount(amount: &Fraction) -> Text {
    match amount.to_string() {
        exact if exact.len() <= 6 => exact.into(),
        _ => about(amount, if to_float(amount) < 1e5 { 4 } else { 2 }).classed("rough"),
    }
}

/// What a floor shows of its rows.
#[derive(Clone, Copy)]
pub enum Reveal {
    All,
    /// With each row's digit in the shift diagram.
    Digits,
    /// The reader is to find who is standing among the rows from this one on.
    AskedFrom(usize),
}

#[derive(PartialEq)]
struct Silhouette;

impl Steady for Silhouette {
    fn draw(&self) -> AnyView {
        view! { <svg viewBox="0 0 24 24" aria-hidden="true"><circle cx=12 cy=7 r=5 /><path d="M3 23a9 9 0 0 1 18 0z" /></svg> }
            .into_any()
    }
}

steady_view!(Silhouette);

fn purse(purse: Option<&Purse>) -> Holder {
    let fill = css_share(purse.map_or(0.0, |purse| purse.fill));
    let bag = Holder::new("bag", view! { <span><i style:width=fill /></span> });
    let amount = purse.map_or("?".into(), |purse| amount(&purse.amount));
    Holder::new("purse", view! { <span>{Silhouette} {bag} <b>{amount}</b></span> })
}

/// The coins that a gambler bets on, as far as they are in view.
#[derive(PartialEq)]
struct Bets {
    /// How many tosses in view came before the first.
    places: usize,
    /// A face, whether it is lit, and whether it ruined him.
    coins: Vec<(Face, bool, bool)>,
    /// The row stands for all the gamblers who have none of their own.
    is_the_rest: bool,
}

impl Steady for Bets {
    fn draw(&self) -> AnyView {
        let bet = |&(face, is_lit, is_miss): &(Face, bool, bool)| {
            cell(coin(face, if is_lit { "" } else { "faded" }), is_miss.then_some(false))
        };
        view! {
            <span class="cells" style=format!("--places:{}", self.places)>
                {self.coins.iter().map(bet).collect_view()}
                {self.is_the_rest.then(|| view! { <span class="hint">{t!(msg::the_rest)}</span> })}
            </span>
        }
        .into_any()
    }
}

steady_view!(Bets);

/// `hidden` is how many of the first tosses are out of view.
pub fn row(row: &Row, tosses: usize, hidden: usize, reveal: Reveal) -> AnyView {
    let Row { team, word, gambler, .. } = row;
    let joined = gambler.joined;
    let is_asked = matches!(reveal, Reveal::AskedFrom(first) if joined >= first);
    let bet = |(place, &face): (usize, &Face)| match is_asked {
        true => (face, joined + place < tosses, false),
        false if gambler.bust => (face, false, place == gambler.right),
        false => (face, place < gambler.right, false),
    };
    let in_view = word.iter().enumerate().take((tosses - joined).max(1) + OVERHANG);
    let bets = Bets {
        places: if word.is_empty() { 0 } else { joined.saturating_sub(hidden) },
        coins: in_view.skip(hidden.saturating_sub(joined)).map(bet).collect(),
        is_the_rest: word.is_empty(),
    };
    let digit = matches!(reveal, Reveal::Digits)
        .then(|| view! { <span class="digit">{u8::from(!gambler.bust)}</span> });
    let inside = view! { {bets} {digit} {purse((!is_asked).then_some(&row.purse))} };
    let class = format!("gambler {}", Tone::Player(*team).class());
    if !is_asked {
        let class = if gambler.bust { class + " bust" } else { class };
        return Holder::new(class, view! { <div>{inside}</div> }).into_any();
    }
    let visit = Visit::current();
    view! {
        <button type="button" class=class data-role="answer" aria-label=t!(msg::row, number = joined + 1)
            on:click=move |_| visit.run(Act::new().answer(joined))>{inside}</button>
    }
    .into_any()
}
