//! Every bar on the page: one track, which holds one amount or the shares of a whole.

use leptos::prelude::*;
use suckerbet::math::{Fraction, to_float};

use crate::layout::css_number;
use crate::text::{Text, Tone, chance};

/// A part of 1 as a CSS percentage.
pub fn css_share(share: f64) -> String {
    css_number(100.0 * share.clamp(0.0, 1.0)) + "%"
}

/// A part of a track.
#[derive(Clone, PartialEq)]
pub struct Share {
    pub tone: Tone,
    /// From 0 to 1.
    pub length: f64,
    /// Written inside it. It is clipped where there is no room, so say it elsewhere too.
    pub label: Text,
}

/// A place on a [`ShareBar`], named above or below it.
#[derive(Clone, PartialEq)]
pub enum Pin {
    /// The reader's guess: a pointer from above.
    Guess(f64, Text),
    /// The exact value: a dashed line, named below.
    Exact(f64, Text),
}

fn track(shares: Vec<Share>, exact: Option<f64>) -> AnyView {
    let part = |Share { tone, length, label }| {
        view! { <span class=tone.class() style:width=css_share(length)>{label}</span> }.into_any()
    };
    view! {
        <span class="track">
            {shares.into_iter().map(part).collect_view()}
            {exact.map(|at| view! { <i class="exact" style:left=css_share(at) /> })}
        </span>
    }
    .into_any()
}

/// One amount and no words, as in a table's cell.
#[component]
pub fn Meter(
    share: f64,
    tone: Tone,
    /// Theory, as a dashed line beside the solid sample.
    #[prop(optional_no_strip)]
    exact: Option<f64>,
) -> impl IntoView {
    track(vec![Share { tone, length: share, label: Text::default() }], exact)
}

/// A whole, shared out.
#[component]
pub fn ShareBar(shares: Vec<Share>, #[prop(optional)] pins: Vec<Pin>) -> impl IntoView {
    let mut above = None;
    let mut below = None;
    for pin in pins {
        match pin {
            Pin::Guess(at, label) => above = Some((at, label)),
            Pin::Exact(at, label) => below = Some((at, label)),
        }
    }
    let exact = below.as_ref().map(|&(at, _)| at);
    let name = |class: &'static str, (at, label): (f64, Text)| {
        view! { <p class=class style=format!("--at:{}", css_number(at.clamp(0.0, 1.0)))>{label}</p> }
    };
    view! {
        <div class="share-bar">
            {above.map(|pin| name("pin guess", pin))}
            {track(shares, exact)}
            {below.map(|pin| name("pin", pin))}
        </div>
    }
}

/// A row of [`Bars`].
#[derive(Clone, PartialEq)]
pub struct Bar {
    pub label: Text,
    pub tone: Tone,
    /// How much of the track it fills, from 0 to 1.
    pub length: f64,
    pub value: Text,
    /// Theory, as a dashed line beside the solid sample.
    pub exact: Option<f64>,
}

impl Bar {
    pub fn new(label: Text, tone: Tone, length: f64, value: Text) -> Self {
        Self { label, tone, length, value, exact: None }
    }

    pub fn of_chance(label: Text, tone: Tone, value: &Fraction) -> Self {
        Self::new(label, tone, to_float(value), chance(value))
    }

    /// The same bar with its value kept back, for the reader to predict.
    pub fn hidden_unless(self, is_revealed: bool) -> Self {
        if is_revealed { self } else { Self::new(self.label, self.tone, 0.0, "?".into()) }
    }
}

/// Labelled bars on one scale.
#[component]
pub fn Bars(bars: Vec<Bar>, #[prop(optional)] caption: Option<Text>) -> impl IntoView {
    let row = |Bar { label, tone, length, value, exact }| {
        view! {
            <tr>
                <th scope="row">{label}</th>
                <td class="bar-cell"><Meter share=length tone exact /></td>
                <td>{value}</td>
            </tr>
        }
    };
    view! {
        <table class="bars">
            {caption.map(|caption| view! { <caption>{caption}</caption> })}
            <tbody>{bars.into_iter().map(row).collect_view()}</tbody>
        </table>
    }
}
