//! The doors as jars of chance. An opened door's share pours into the other doors, never the reader's.

use suckerbet::math::monty::{Choice, Offers};
use suckerbet::math::{Fraction, fraction, to_float};

use super::msg;
use crate::lesson::monty::doors::{STAY, SWITCH};
use crate::ui::monty::doors::GOAT;
use crate::ui::prelude::*;

/// With more doors than this, those that are alike share a jar.
const FEW: usize = 6;

/// The doors at one moment. The host opens them from the right, and the reader holds one of the
/// first two.
struct Figure {
    doors: usize,
    opened: usize,
    held: usize,
    /// The chance behind the reader's door, and the mean behind each other closed one.
    chances: [Fraction; 2],
    /// The chance that fills a jar to the brim: less than 1 where all the chances are small.
    brim: Fraction,
    /// Whether the reader has just moved to the other of the first two doors.
    has_switched: bool,
    /// Whether the chances wait for the reader's answer.
    is_asked: bool,
}

impl Figure {
    fn start(offers: &Offers) -> Self {
        let each = fraction(offers.cars(), offers.doors());
        Self {
            doors: offers.doors(),
            opened: 0,
            held: 0,
            chances: [each.clone(), each],
            brim: (offers.best().chance() * fraction(4, 3)).min(fraction(1, 1)),
            has_switched: false,
            is_asked: false,
        }
    }
}

pub fn at_start(offers: &Offers) -> AnyView {
    draw(&Figure::start(offers))
}

/// How far an offer has come, once its goat is shown.
#[derive(Clone, Copy, PartialEq)]
pub enum Moment {
    /// The reader is still to say where the goat's share goes.
    Asked,
    Flowed,
    Answered,
}

/// `offer` is counted from 0.
pub fn at_offer(offers: &Offers, offer: usize, moment: Moment) -> AnyView {
    let transfer = offers.transfers().swap_remove(offer);
    let switches = offers.choices()[..offer].iter().filter(|&&it| it == Choice::Switch).count();
    let is_asked = moment == Moment::Asked;
    let others = if is_asked { transfer.each_before } else { transfer.each_after };
    draw(&Figure {
        opened: offer + 1,
        held: switches % 2,
        chances: [transfer.held, others],
        has_switched: moment == Moment::Answered && transfer.choice == Choice::Switch,
        is_asked,
        ..Figure::start(offers)
    })
}

fn draw(figure: &Figure) -> AnyView {
    let Figure { doors, opened, held, .. } = *figure;
    let closed = doors - opened;
    let jars = match doors {
        ..=FEW => Vec::from_iter((0..doors).map(|door| (door, 1))),
        _ => vec![(0, 1), (1, 1), (2, closed - 2), (closed, opened)],
    };
    let jar = |(door, count): (usize, usize)| {
        let is_open = door >= closed;
        let value = &figure.chances[usize::from(door != held)];
        let level = if is_open { 0.0 } else { to_float(&(value / &figure.brim)) };
        let label = match is_open {
            true => 0u64.into(),
            false if figure.is_asked => "?".into(),
            false => short(value),
        };
        let is_yours = door == if figure.has_switched { 1 - held } else { held };
        let (tone, tag) = match count {
            _ if is_yours => (STAY, t!(msg::yours)),
            1 => (SWITCH, Text::default()),
            _ => (SWITCH, t!(msg::times, count)),
        };
        view! {
            <li class=tone.class() class:open=is_open hidden={count == 0}>
                <b>{label}</b>
                <span class="jar">
                    <span class="level" style:height=css_share(level) />
                    <span class="goat" inner_html=if is_open { GOAT } else { "" } />
                </span>
                <span class="jar-tag">{tag}</span>
            </li>
        }
    };
    view! { <ul class="jars">{jars.into_iter().map(jar).collect_view()}</ul> }.into_any()
}
