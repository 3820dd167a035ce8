//! Measures, sums of them, and faces, as controls.

use suckerbet::math::lab::{Face, Measure, Quantity};
use suckerbet::math::penney::HEADS;

use super::draw::read_face;
use super::{MOST, Slot, Writer, changed, msg};
use crate::lesson::lab::naming::Naming;
use crate::lesson::prelude::*;
use crate::text::messages::penney::words as coin;

/// With more faces, one is typed rather than picked.
const MAX_FACES_OFFERED: usize = 24;

pub type Options = Vec<(Text, Act)>;

impl Naming {
    /// The face that people most often ask about: a six, heads, or the first named.
    pub(super) fn usual_face(&self) -> Face {
        let face = if self.is_numbers { self.faces.iter().max() } else { self.faces.first() };
        face.cloned().unwrap_or(Face::Number(1))
    }

    /// What can be read off these draws. Faces with names count only if `allows_names`.
    pub(super) fn measures(&self, allows_names: bool) -> Vec<Measure> {
        use Measure::*;
        let count = Count(vec![self.usual_face()]);
        let all = [
            Draws,
            Sum,
            count,
            Last,
            At(1),
            At(2),
            Distinct,
            Max,
            Min,
            Top(2),
            Run,
            Longest,
            Source,
        ];
        let makes_sense = |measure: &Measure| match measure {
            Source => self.sources > 1,
            _ if measure.is_face() => self.is_numbers || allows_names,
            _ => self.is_numbers || !measure.needs_numbers(),
        };
        all.into_iter().filter(makes_sense).collect()
    }

    pub(super) fn label(&self, measure: &Measure) -> Text {
        let (draw, draws) = (self.draw(), self.draws());
        match measure {
            Measure::Draws => t!(msg::draws, draws),
            Measure::Sum => t!(msg::sum),
            Measure::Max => t!(msg::max, draw),
            Measure::Min => t!(msg::min, draw),
            Measure::Top(_) => t!(msg::top),
            Measure::Count(_) => t!(msg::count),
            Measure::Distinct => t!(msg::distinct),
            Measure::At(1) => t!(msg::first, draw),
            Measure::At(_) => t!(msg::at, draw),
            Measure::Last => t!(msg::last, draw),
            Measure::Run => t!(msg::run),
            Measure::Longest => t!(msg::longest),
            _ => t!(msg::source),
        }
    }

    fn face_word(&self, face: &Face) -> Text {
        match self.toss(face) {
            Some(HEADS) => t!(coin::heads),
            Some(_) => t!(coin::tails),
            None => self.face(face),
        }
    }

    /// The quantity with one more term, which is a count of another face if the last was a count.
    pub(super) fn extended(&self, quantity: &Quantity, times: i64) -> Quantity {
        changed(quantity, |quantity| {
            let next = self.counterpart(quantity.terms.last().map(|(_, measure)| measure));
            quantity.terms.push((times, next));
        })
    }

    /// What a measure is most often set against.
    pub(super) fn counterpart(&self, measure: Option<&Measure>) -> Measure {
        match measure {
            Some(Measure::Count(faces)) => {
                let other = self.faces.iter().find(|face| !faces.contains(face));
                other.map_or(Measure::Draws, |face| Measure::Count(vec![face.clone()]))
            }
            Some(Measure::At(_)) => Measure::Last,
            Some(Measure::Last) => Measure::At(1),
            Some(Measure::Max) => Measure::Min,
            _ => Measure::Draws,
        }
    }
}

impl Writer<'_> {
    /// `first` is what the first measure's menu offers, if not the usual measures, and `extra` is
    /// added to that.
    pub(super) fn quantity(
        &mut self,
        quantity: &Quantity,
        slot: &Slot<Quantity>,
        mut first: Option<Options>,
        mut extra: Options,
    ) {
        for (index, (times, measure)) in quantity.terms.iter().enumerate() {
            let times_slot = slot.field(quantity, move |it, times| it.terms[index].0 = times);
            if index > 0 || *times < 0 {
                let signs = [(t!(msg::plus), times.abs()), (t!(msg::minus), -times.abs())];
                let label = signs[usize::from(*times < 0)].0.clone();
                let options = signs.map(|(label, times)| (label, times_slot.put(times)));
                self.menu(t!(msg::sign), label, options.into());
            }
            if times.abs() != 1 {
                let sign = if *times < 0 { -1 } else { 1 };
                let slot = times_slot.within(move |size: i64| sign * size);
                self.whole(t!(msg::multiplier), times.abs(), 0..=1_000_000, slot);
                self.patiently_if(true);
                self.word("×");
            }
            let measure_slot = slot.field(quantity, move |it, measure| it.terms[index].1 = measure);
            let mut options = first.take().unwrap_or_else(|| {
                let measures = self.naming.measures(false).into_iter();
                measures.map(|it| (self.naming.label(&it), measure_slot.put(it))).collect()
            });
            options.append(&mut extra);
            if quantity.terms.len() > 1 {
                let shorter = changed(quantity, |it| drop(it.terms.remove(index)));
                options.push((t!(msg::remove_term), slot.put(shorter)));
            }
            self.measure(measure, &measure_slot, options);
        }
        if quantity.constant != 0 || quantity.terms.is_empty() {
            if !quantity.terms.is_empty() {
                self.word(t!(msg::plus));
            }
            let slot = slot.field(quantity, |it, constant| it.constant = constant);
            let least = if self.naming.faces.iter().all(|it| it.number().is_none_or(|n| n >= 0)) {
                0
            } else {
                -MOST
            };
            self.whole(t!(msg::number), quantity.constant, -MOST..=MOST, slot);
            if let Some(super::Token::Entry(entry)) = self.tokens.last_mut() {
                entry.is_eager = quantity.terms.is_empty();
                entry.is_digits = entry.is_eager && least == 0 && quantity.constant >= 0;
            }
        }
    }

    fn measure(&mut self, measure: &Measure, slot: &Slot<Measure>, options: Options) {
        self.menu(t!(msg::what_is_measured), self.naming.label(measure), options);
        match measure {
            &Measure::Top(count) => {
                let slot = slot.within(|count| Measure::Top(count as u32));
                self.whole(t!(msg::how_many_best), count.into(), 1..=1000, slot);
            }
            &Measure::At(place) if place > 1 => {
                let slot = slot.within(|place| Measure::At(place as u32));
                self.whole(t!(msg::which_draw), place.into(), 1..=1_000_000, slot);
                self.patiently_if(true);
            }
            Measure::Count(faces) => self.faces(faces, &slot.within(Measure::Count), false),
            _ => {}
        }
    }

    /// Faces one after another if `is_word`, and otherwise any of them. The last one's menu adds more.
    pub(super) fn faces(&mut self, faces: &[Face], slot: &Slot<Vec<Face>>, is_word: bool) {
        let (naming, faces) = (self.naming, faces.to_vec());
        let name = |face: &Face| if is_word { naming.face(face) } else { naming.face_word(face) };
        let unused = naming.faces.iter().filter(|face| is_word || !faces.contains(face));
        let offered = if naming.faces.len() > MAX_FACES_OFFERED { 1 } else { MAX_FACES_OFFERED };
        let longer = unused.take(offered).map(|face| {
            let label = match is_word {
                true => t!(msg::and_then_face, face = name(face)),
                false => t!(msg::or_face, face = name(face)),
            };
            (label, slot.put(changed(&faces, |it| it.push(face.clone()))))
        });
        let mut more = Vec::from_iter(longer);
        if faces.len() > 1 {
            more.push((t!(msg::drop_face), slot.put(faces[..faces.len() - 1].to_vec())));
        }
        for (index, face) in faces.iter().enumerate() {
            if index > 0 && !is_word {
                self.word(t!(msg::or));
            }
            let extra =
                if index + 1 == faces.len() { std::mem::take(&mut more) } else { Vec::new() };
            self.face_as(face, slot.field(&faces, move |it, face| it[index] = face), name, extra);
        }
    }

    pub(super) fn face(&mut self, face: &Face, slot: Slot<Face>) {
        let naming = self.naming;
        self.face_as(face, slot, |face| naming.face_word(face), Vec::new());
    }

    fn face_as(
        &mut self,
        face: &Face,
        slot: Slot<Face>,
        name: impl Fn(&Face) -> Text,
        extra: Options,
    ) {
        if self.naming.faces.len() <= MAX_FACES_OFFERED {
            let options = self.naming.faces.iter().map(|face| (name(face), slot.put(face.clone())));
            return self.menu(t!(msg::face), name(face), options.chain(extra).collect());
        }
        self.entry(t!(msg::face), face, false, move |typed| Ok(slot.put(read_face(typed)?)));
        if !extra.is_empty() {
            self.adder(extra);
        }
    }
}
