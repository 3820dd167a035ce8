//! The sentence's first part: coins, dice, lists and urns.

use std::sync::Arc;

use num_traits::{One, Signed};
use suckerbet::input::interpret_number;
use suckerbet::math::lab::{Device, Draw, Face, Source};
use suckerbet::math::{Fraction, Probability, fraction};

use super::{Entry, MOST, Slot, Token, Writer, changed, msg, replace_word};
use crate::lesson::lab::naming::{Naming, Noun};
use crate::lesson::lab::problems::number_problem;
use crate::lesson::lab::{ASK, DRAW, PARTS, UNTIL};
use crate::lesson::prelude::*;
use crate::text::messages::lab_problems;

const MAX_SIDES: i64 = 100_000;
const DICE_OFFERED: u32 = 10;

pub fn verb(naming: &Naming) -> Text {
    match naming.noun {
        Noun::Toss => t!(msg::toss),
        Noun::Roll => t!(msg::roll),
        Noun::Draw => t!(msg::draw),
    }
}

fn label(device: &Device) -> Text {
    match device {
        Device::Coin(_) => t!(msg::coin),
        Device::Dice(1, _) => t!(msg::die),
        Device::Dice(..) => t!(msg::dice),
        Device::Urn(_) => t!(msg::urn),
        _ if is_marked_die(device) => t!(msg::marked_die),
        _ => t!(msg::list),
    }
}

/// Whether it is a list with no weights to show.
fn is_marked_die(device: &Device) -> bool {
    matches!(device, Device::List(faces) if faces.iter().all(|(_, weight)| weight.is_one()))
}

/// Whether a 1 in this place would leave no weights to show, and so take its own blank away.
fn is_only_weight<'a>(weights: impl Iterator<Item = &'a Fraction>, place: usize) -> bool {
    weights.enumerate().all(|(other, weight)| other == place || weight.is_one())
}

/// The faces of a list or an urn.
fn listed(device: &Device) -> Vec<Face> {
    match device {
        Device::List(faces) => faces.iter().map(|(face, _)| face.clone()).collect(),
        Device::Urn(faces) => faces.iter().map(|(face, _)| face.clone()).collect(),
        _ => Vec::new(),
    }
}

/// Each kind of device, keeping what it can of the present one.
fn kinds(device: &Device, allows_urn: bool) -> Vec<Device> {
    let copies = |weight: &Fraction| u32::try_from(weight.to_integer()).unwrap_or(1).max(1);
    let faces: Vec<(Face, u32)> = match device {
        Device::List(faces) => faces.iter().map(|(face, w)| (face.clone(), copies(w))).collect(),
        Device::Urn(faces) => faces.clone(),
        _ => vec![(Face::Number(1), 1), (Face::Number(2), 1)],
    };
    let sides = if let Device::Dice(_, sides) = device { (*sides).min(1000) } else { 6 };
    let total: u64 = faces.iter().map(|(_, copies)| u64::from(*copies)).sum();
    let list = |weight: &dyn Fn(u32) -> Fraction| {
        Device::List(faces.iter().map(|(face, copies)| (face.clone(), weight(*copies))).collect())
    };
    let kinds = [
        Device::Coin(Probability::half()),
        Device::Dice(1, sides),
        Device::Dice(2, sides),
        list(&|_| Fraction::one()),
        list(&|copies| fraction(copies, total.max(2))),
    ];
    let kinds = kinds.into_iter().chain(allows_urn.then_some(Device::Urn(faces)));
    kinds.map(|kind| if label(&kind) == label(device) { device.clone() } else { kind }).collect()
}

/// The opening question is about a total, which makes no sense for a coin and little for an urn.
/// So a reader who begins by choosing one of them gets a question to suit.
fn first_question(device: &Device) -> Option<Act> {
    let [draw, until, ask] = match device {
        Device::Coin(_) => ["coin", "n=3", "count(H)=2"],
        Device::Urn(_) => ["urn[A:3,B:2]", "n=2", "count(A)=1"],
        _ => return None,
    };
    Some(Act::new().set(DRAW, draw).set(UNTIL, until).set(ASK, ask))
}

/// The ways to lengthen or shorten a list or an urn.
fn resizings(device: &Device) -> Vec<(Text, Device)> {
    let faces = listed(device);
    let unused = (1..).map(Face::Number).find(|face| !faces.contains(face));
    let resized = |grows: bool| {
        changed(device, |device| match (device, unused.clone().filter(|_| grows)) {
            (Device::List(faces), Some(face)) => {
                faces.push((face, faces.last().map_or_else(Fraction::one, |last| last.1.clone())));
            }
            (Device::Urn(faces), Some(face)) => faces.push((face, 1)),
            (Device::List(faces), None) => drop(faces.pop()),
            (Device::Urn(faces), None) => drop(faces.pop()),
            _ => {}
        })
    };
    let longer = (!faces.is_empty()).then(|| (t!(msg::add_face), resized(true)));
    longer
        .into_iter()
        .chain((faces.len() > 1).then(|| (t!(msg::drop_face), resized(false))))
        .collect()
}

pub fn read_face(typed: &str) -> Result<Face, Text> {
    match Draw::read(&format!("[{typed}]")).value.map(|draw| draw.faces()).as_deref() {
        Some([face]) if !typed.contains([':', ']']) => Ok(face.clone()),
        _ => Err(t!(lab_problems::not_a_face, text = typed)),
    }
}

impl Writer<'_> {
    pub(super) fn draw(&mut self, draw: &Draw, texts: &[String; 4]) {
        let slot = Slot::<Draw>::of_key(DRAW);
        let is_choice = draw.sources.len() > 1;
        let weights = || draw.sources.iter().map(|source| &source.weight);
        let is_even = weights().all(One::is_one);
        for (side, source) in draw.sources.iter().enumerate() {
            if side > 0 {
                self.tokens.push(Token::Break(t!(msg::or)));
            }
            if is_choice {
                self.word(t!(msg::side, number = side + 1));
            }
            let source_slot = slot.field(draw, move |draw, source| draw.sources[side] = source);
            for (turn, device) in source.turns.iter().enumerate() {
                if turn > 0 {
                    self.tokens.push(Token::Break(t!(msg::then)));
                }
                let remove = match source.turns.len() {
                    1 => is_choice
                        .then(|| slot.put(changed(draw, |it| drop(it.sources.remove(side))))),
                    _ => Some(source_slot.put(changed(source, |it| drop(it.turns.remove(turn))))),
                };
                let device_slot =
                    source_slot.field(source, move |it, device| it.turns[turn] = device);
                self.device(device, &device_slot, source.turns.len() == 1, remove, texts);
                let resized = resizings(device).into_iter();
                let mut more =
                    Vec::from_iter(resized.map(|(label, it)| (label, device_slot.put(it))));
                if turn + 1 == source.turns.len() {
                    let weight_slot = source_slot.field(source, |it, weight| it.weight = weight);
                    if is_choice && is_even {
                        more.push((t!(msg::add_weight), weight_slot.put(fraction(2, 1))));
                    } else if is_choice {
                        self.word(t!(msg::with_weight));
                        self.weight(&source.weight, false, weight_slot);
                        self.patiently_if(is_only_weight(weights(), side));
                    }
                    let again = changed(source, |it| it.turns.push(device.clone()));
                    more.extend(
                        (!source.is_urn()).then(|| (t!(msg::add_turn), source_slot.put(again))),
                    );
                    let other = changed(draw, |it| it.sources.push(Source::new(device.clone())));
                    more.push((t!(msg::add_source), slot.put(other)));
                }
                if !more.is_empty() {
                    self.adder(more);
                }
            }
        }
    }

    fn device(
        &mut self,
        device: &Device,
        slot: &Slot<Device>,
        allows_urn: bool,
        remove: Option<Act>,
        texts: &[String; 4],
    ) {
        let is_untouched = texts.iter().zip(PARTS).all(|(text, key)| text == key.default);
        let kinds = kinds(device, allows_urn).into_iter().map(|kind| {
            let first_question = first_question(&kind).filter(|_| is_untouched);
            (label(&kind), first_question.unwrap_or_else(|| slot.put(kind)))
        });
        let options = kinds.chain(remove.map(|act| (t!(msg::remove), act))).collect();
        self.menu(t!(msg::what_is_drawn), label(device), options);
        match device {
            Device::Coin(heads) => {
                self.word(t!(msg::heads_at));
                let slot = slot.within(Device::Coin);
                self.entry(t!(msg::chance_of_heads), heads, true, move |typed| {
                    let read = Probability::interpret(typed);
                    Ok(slot.put(read.map_err(|it| number_refusal(it, chance_problem))?.value))
                });
            }
            &Device::Dice(dice, sides) => {
                if dice > 1 {
                    let label = |dice: u32| t!(msg::so_many_dice, count = u64::from(dice));
                    let option = |dice| (label(dice), slot.put(Device::Dice(dice, sides)));
                    self.menu(
                        t!(msg::how_many_dice),
                        label(dice),
                        (2..=DICE_OFFERED).map(option).collect(),
                    );
                }
                self.word(t!(msg::with));
                let slot = slot.within(move |sides| Device::Dice(dice, sides as u32));
                self.whole(
                    t!(msg::how_many_sides),
                    sides.into(),
                    1..=MAX_SIDES / i64::from(dice * dice),
                    slot,
                );
                self.word(t!(msg::sides, count = u64::from(sides)));
            }
            Device::List(faces) => {
                let slot = slot.within(Device::List);
                for (index, (face, weight)) in faces.iter().enumerate() {
                    self.listed_face(
                        face,
                        index,
                        slot.field(faces, move |it, face| it[index].0 = face),
                        texts,
                    );
                    if !is_marked_die(device) {
                        self.word("×");
                        self.weight(
                            weight,
                            true,
                            slot.field(faces, move |it, weight| it[index].1 = weight),
                        );
                        self.patiently_if(is_only_weight(faces.iter().map(|face| &face.1), index));
                    }
                }
            }
            Device::Urn(faces) => {
                let slot = slot.within(Device::Urn);
                for (index, (face, copies)) in faces.iter().enumerate() {
                    self.listed_face(
                        face,
                        index,
                        slot.field(faces, move |it, face| it[index].0 = face),
                        texts,
                    );
                    let slot =
                        slot.field(faces, move |it, copies: i64| it[index].1 = copies as u32);
                    self.word("×");
                    self.whole(t!(msg::how_many_copies), (*copies).into(), 0..=MOST / 1000, slot);
                }
            }
            _ => {}
        }
    }

    /// A name that changes here changes in the conditions too.
    fn listed_face(&mut self, face: &Face, index: usize, slot: Slot<Face>, texts: &[String; 4]) {
        if index > 0 {
            self.word(",");
        }
        let (old, texts) = (face.to_string(), texts.clone());
        let is_renamed = face.number().is_none() && texts[0].matches(&old).count() == 1;
        self.entry(t!(msg::face_name), face, false, move |typed| {
            let face = read_face(typed)?;
            let parts = PARTS.into_iter().zip(&texts).skip(1).filter(|_| is_renamed);
            let renamed =
                parts.map(|(key, text)| (key, replace_word(text, &old, &face.to_string())));
            Ok(renamed.fold(slot.put(face.clone()), |act, (key, text)| act.set(key, text)))
        });
    }

    fn weight(&mut self, weight: &Fraction, allows_zero: bool, slot: Slot<Fraction>) {
        self.entry(t!(msg::weight), weight, true, move |typed| {
            let weight =
                interpret_number(typed).map_err(|it| number_refusal(it, number_problem))?.value;
            if weight.is_negative() || !(allows_zero || weight.is_positive()) {
                Err(t!(lab_problems::no_weight))
            } else if *weight.numer().max(weight.denom()) > u64::MAX.into() {
                Err(t!(lab_problems::too_large, text = typed))
            } else {
                Ok(slot.put(weight))
            }
        });
    }

    pub(super) fn entry(
        &mut self,
        name: Text,
        value: &impl ToString,
        is_eager: bool,
        read: impl Fn(&str) -> Result<Act, Text> + Send + Sync + 'static,
    ) {
        let (text, read) = (value.to_string(), Arc::new(read));
        self.tokens.push(Token::Entry(Entry { name, text, is_digits: false, is_eager, read }));
    }
}
