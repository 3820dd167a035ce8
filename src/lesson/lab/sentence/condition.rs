//! Conditions, and what is asked, as controls.

use suckerbet::math::lab::{Ask, Condition, Face, Measure, Quantity, Relation};

use super::quantity::Options;
use super::{MOST, Slot, Writer, changed, msg};
use crate::lesson::act::Act;
use crate::lesson::lab::naming::Naming;
use crate::text::{Text, t};

const RELATIONS: [Relation; 6] = {
    use Relation::*;
    [Equal, AtLeast, More, AtMost, Less, Unequal]
};

/// A condition to start from, which holds in some games of nearly any question.
pub fn first_guess(naming: &Naming) -> Condition {
    shows(Measure::Last, Relation::Equal, naming.usual_face())
}

fn shows(draw: Measure, relation: Relation, face: Face) -> Condition {
    match face.number() {
        Some(number) => Condition::Compare(draw.into(), relation, number.into()),
        None => Condition::Shows(draw, relation, face),
    }
}

fn relation_label(relation: Relation, is_face: bool) -> Text {
    match relation {
        Relation::Equal if is_face => t!(msg::shows),
        Relation::Equal => t!(msg::equal),
        Relation::Less => t!(msg::less),
        Relation::AtMost => t!(msg::at_most),
        Relation::More => t!(msg::more),
        Relation::AtLeast => t!(msg::at_least),
        _ => t!(msg::unequal),
    }
}

fn join(is_all: bool, parts: Vec<Condition>) -> Condition {
    match parts.len() {
        1 => parts[0].clone(),
        _ if is_all => Condition::All(parts),
        _ => Condition::Any(parts),
    }
}

fn joined_with(condition: &Condition, is_all: bool, next: Condition) -> Condition {
    let before = match (condition, is_all) {
        (Condition::All(parts), true) | (Condition::Any(parts), false) => parts.clone(),
        _ => vec![condition.clone()],
    };
    join(is_all, changed(&before, |parts| parts.push(next)))
}

/// The same test of another quantity.
fn with_subject(condition: &Condition, subject: Quantity) -> Condition {
    match (condition, subject.as_measure()) {
        (Condition::Compare(_, relation, right), _) => {
            Condition::Compare(subject, *relation, right.clone())
        }
        (Condition::Shows(_, relation, face), Some(draw)) => {
            shows(draw.clone(), *relation, face.clone())
        }
        (Condition::Even(_), _) => Condition::Even(subject),
        _ => Condition::Odd(subject),
    }
}

impl Writer<'_> {
    pub(super) fn ask(&mut self, ask: &Ask, slot: &Slot<Ask>) {
        let (chance, mean) = (t!(msg::chance_that), t!(msg::mean_of));
        let (label, others) = match ask {
            Ask::Chance(_) => (chance.clone(), [ask.clone(), Ask::Mean(Measure::Draws.into())]),
            _ => (mean.clone(), [Ask::Chance(first_guess(self.naming)), ask.clone()]),
        };
        let options = [chance, mean].into_iter().zip(others.map(|ask| slot.put(ask)));
        self.menu(t!(msg::what_is_asked), label, options.collect());
        match ask {
            Ask::Chance(condition) => {
                self.whole_condition(condition, &slot.within(Ask::Chance), None)
            }
            Ask::Mean(quantity) => {
                let slot = slot.within(Ask::Mean);
                self.quantity(quantity, &slot, None, Vec::new());
                let mut more = self.arithmetic(quantity, &slot);
                let doubled = changed(quantity, |it| {
                    it.terms.iter_mut().rev().take(1).for_each(|term| term.0 *= 2)
                });
                more.push((t!(msg::add_multiplier), slot.put(doubled)));
                more.push((
                    t!(msg::add_number),
                    slot.put(changed(quantity, |it| it.constant += 1)),
                ));
                self.adder(more);
            }
            _ => {}
        }
    }

    fn arithmetic(&self, quantity: &Quantity, slot: &Slot<Quantity>) -> Options {
        let signs = [(t!(msg::add_minus), -1), (t!(msg::add_plus), 1)];
        signs.map(|(label, times)| (label, slot.put(self.naming.extended(quantity, times)))).into()
    }

    /// A condition, and the menu that adds to it.
    pub(super) fn whole_condition(
        &mut self,
        whole: &Condition,
        slot: &Slot<Condition>,
        remove: Option<Act>,
    ) {
        self.condition(whole, slot, remove);
        self.joiner(whole, slot);
    }

    /// The rule `n=4`, said as "4 times".
    pub(super) fn times(&mut self, draws: i64, slot: &Slot<Condition>) {
        let rule = |relation, draws: i64| {
            Condition::Compare(Measure::Draws.into(), relation, draws.into())
        };
        self.whole(
            t!(msg::how_many_times),
            draws,
            1..=MOST,
            slot.within(move |draws| rule(Relation::Equal, draws)),
        );
        // A total may step over a number, and then a game that waits for it would never end.
        let open = rule(Relation::AtLeast, draws);
        let mut options = self.subjects(&open, slot);
        options[0].1 = slot.put(open);
        let options =
            options.into_iter().map(|(subject, act)| (t!(msg::until_subject, subject), act));
        self.menu(
            t!(msg::when_to_stop),
            t!(msg::times, count = draws.unsigned_abs()),
            options.collect(),
        );
        self.joiner(&rule(Relation::Equal, draws), slot);
    }

    /// A new part starts as a copy of the last.
    fn joiner(&mut self, whole: &Condition, slot: &Slot<Condition>) {
        let next = whole.parts().pop().cloned().unwrap_or_else(|| first_guess(self.naming));
        let mut more = vec![
            (t!(msg::add_or), slot.put(joined_with(whole, false, next.clone()))),
            (t!(msg::add_and), slot.put(joined_with(whole, true, next.clone()))),
        ];
        if let Condition::Any(parts) = whole {
            let last = parts.len() - 1;
            let parts = changed(parts, |parts| parts[last] = joined_with(&parts[last], true, next));
            more.push((t!(msg::add_and_to_last), slot.put(Condition::Any(parts))));
        }
        self.adder(more);
    }

    pub(super) fn condition(
        &mut self,
        condition: &Condition,
        slot: &Slot<Condition>,
        remove: Option<Act>,
    ) {
        match condition {
            Condition::All(parts) | Condition::Any(parts) => {
                let is_all = matches!(condition, Condition::All(_));
                let parts_slot = slot.within(move |parts| join(is_all, parts));
                for (index, part) in parts.iter().enumerate() {
                    if index > 0 {
                        let joints = [(t!(msg::or), false), (t!(msg::and), true)];
                        let label = joints[usize::from(is_all)].0.clone();
                        let options =
                            joints.map(|(label, all)| (label, slot.put(join(all, parts.clone()))));
                        self.menu(t!(msg::joint), label, options.into());
                    }
                    let remove = parts_slot.put(changed(parts, |parts| drop(parts.remove(index))));
                    let slot = parts_slot.field(parts, move |parts, part| parts[index] = part);
                    self.bracketed(part, &slot, Some(remove));
                }
            }
            Condition::Ends(word) | Condition::Seen(word) => {
                self.run_of_faces(condition, word, false, slot, remove)
            }
            Condition::Not(inner) => match &**inner {
                Condition::Ends(word) | Condition::Seen(word) => {
                    self.run_of_faces(inner, word, true, slot, remove)
                }
                _ => {
                    let options = vec![(t!(msg::remove_not), slot.put(*inner.clone()))];
                    self.menu(t!(msg::joint), t!(msg::not), options);
                    self.bracketed(
                        inner,
                        &slot.within(|inner| Condition::Not(Box::new(inner))),
                        remove,
                    );
                }
            },
            Condition::Compare(subject, ..)
            | Condition::Odd(subject)
            | Condition::Even(subject) => {
                self.test(condition, subject, slot, remove);
            }
            Condition::Shows(draw, ..) => self.test(condition, &draw.clone().into(), slot, remove),
            _ => self.word(condition.to_string()),
        }
    }

    fn bracketed(&mut self, condition: &Condition, slot: &Slot<Condition>, remove: Option<Act>) {
        if !matches!(condition, Condition::All(_) | Condition::Any(_)) {
            return self.condition(condition, slot, remove);
        }
        self.word("(");
        self.condition(condition, slot, remove);
        self.word(")");
    }

    /// Everything that a part of a condition can be about. It keeps its comparison where it can.
    fn subjects(&self, old: &Condition, slot: &Slot<Condition>) -> Options {
        let naming = self.naming;
        let is_face = |subject: &Quantity| subject.as_measure().is_some_and(Measure::is_face);
        let fresh = |measure: Measure| match (old, measure.is_face()) {
            (Condition::Shows(_, relation, face), true) if naming.faces.contains(face) => {
                shows(measure, *relation, face.clone())
            }
            (Condition::Compare(subject, relation, right), true)
                if is_face(subject) && right.terms.is_empty() && naming.is_numbers =>
            {
                Condition::Compare(measure.into(), *relation, right.clone())
            }
            (_, true) => shows(measure, Relation::Equal, naming.usual_face()),
            (Condition::Compare(subject, relation, right), false)
                if measure != Measure::Source && !is_face(subject) && right.terms.is_empty() =>
            {
                let relation = if measure == Measure::Draws { Relation::Equal } else { *relation };
                Condition::Compare(measure.into(), relation, right.clone())
            }
            _ => Condition::Compare(measure.into(), Relation::Equal, 1.into()),
        };
        let measures = naming.measures(true).into_iter().map(|it| (naming.label(&it), fresh(it)));
        let word = match old {
            Condition::Ends(word) | Condition::Seen(word) => word.clone(),
            _ => vec![naming.usual_face(); 2],
        };
        let words = [Condition::Ends(word.clone()), Condition::Seen(word)]
            .map(|it| (self.run_label(&it), it));
        measures.chain(words).map(|(label, condition)| (label, slot.put(condition))).collect()
    }

    fn run_label(&self, run: &Condition) -> Text {
        let draws = self.naming.draws();
        if matches!(run, Condition::Ends(_)) { t!(msg::ends, draws) } else { t!(msg::seen, draws) }
    }

    fn run_of_faces(
        &mut self,
        run: &Condition,
        word: &[Face],
        is_denied: bool,
        slot: &Slot<Condition>,
        remove: Option<Act>,
    ) {
        let denied = |is_denied, run| if is_denied { Condition::Not(Box::new(run)) } else { run };
        let options =
            self.subjects(run, slot).into_iter().chain(remove.map(|act| (t!(msg::remove), act)));
        self.menu(t!(msg::what_is_measured), self.run_label(run), options.collect());
        let is_ending = matches!(run, Condition::Ends(_));
        let labels = if is_ending {
            [t!(msg::are), t!(msg::are_not)]
        } else {
            [t!(msg::has), t!(msg::has_not)]
        };
        let acts = [false, true].map(|is_denied| slot.put(denied(is_denied, run.clone())));
        let label = labels[usize::from(is_denied)].clone();
        self.menu(t!(msg::comparison), label, labels.into_iter().zip(acts).collect());
        let with_word = if is_ending { Condition::Ends } else { Condition::Seen };
        self.faces(word, &slot.within(move |word| denied(is_denied, with_word(word))), true);
    }

    /// A quantity or a face, how it is compared, and with what.
    fn test(
        &mut self,
        test: &Condition,
        subject: &Quantity,
        slot: &Slot<Condition>,
        remove: Option<Act>,
    ) {
        let naming = self.naming;
        let draw = subject.as_measure().filter(|measure| measure.is_face());
        let subject_slot = slot.field(test, |test, subject| *test = with_subject(test, subject));
        let subjects = subject.as_measure().map(|_| self.subjects(test, slot));
        let remove = Vec::from_iter(remove.map(|act| (t!(msg::remove), act)));
        self.quantity(subject, &subject_slot, subjects, remove);

        let is_named = draw.is_some() && !naming.is_numbers;
        let plain = |relation| match draw {
            Some(draw) => shows(draw.clone(), relation, naming.usual_face()),
            None => Condition::Compare(subject.clone(), relation, 1.into()),
        };
        let related = |relation| match test {
            Condition::Compare(_, _, right) => {
                Condition::Compare(subject.clone(), relation, right.clone())
            }
            Condition::Shows(draw, _, face) => shows(draw.clone(), relation, face.clone()),
            _ => plain(relation),
        };
        let (label, relation) = match test {
            Condition::Compare(_, it, _) | Condition::Shows(_, it, _) => {
                (relation_label(*it, draw.is_some()), *it)
            }
            Condition::Odd(_) => (t!(msg::odd), Relation::Equal),
            _ => (t!(msg::even), Relation::Equal),
        };
        let relations = RELATIONS.into_iter().filter(|it| !is_named || it.is_equality());
        let mut options = Vec::from_iter(
            relations.map(|it| (relation_label(it, draw.is_some()), slot.put(related(it)))),
        );
        if !is_named {
            options.push((t!(msg::odd), slot.put(Condition::Odd(subject.clone()))));
            options.push((t!(msg::even), slot.put(Condition::Even(subject.clone()))));
            options.extend(self.arithmetic(subject, &subject_slot));
        }
        let left = subject.clone();
        let right_slot =
            slot.within(move |right| Condition::Compare(left.clone(), relation, right));
        let other = naming.counterpart(subject.as_measure());
        options.push((t!(msg::against_another), right_slot.put(other.into())));
        self.menu(t!(msg::comparison), label, options);

        let (face, right) = match test {
            Condition::Shows(_, _, face) => (Some(face.clone()), None),
            Condition::Compare(_, _, right) => (right.as_number().map(Face::Number), Some(right)),
            _ => (None, None),
        };
        match (draw.cloned().zip(face).filter(|_| relation.is_equality() || right.is_none()), right)
        {
            (Some((draw, face)), _) => {
                self.face(&face, slot.within(move |face| shows(draw.clone(), relation, face)))
            }
            (None, Some(right)) => {
                let draws = naming.measures(true).into_iter().filter(Measure::is_face);
                let draws = draws.map(|draw| (naming.label(&draw), right_slot.put(draw.into())));
                let back =
                    if draw.is_some() { t!(msg::against_face) } else { t!(msg::against_number) };
                let first = is_named.then(|| draws.collect());
                self.quantity(right, &right_slot, first, vec![(back, slot.put(plain(relation)))]);
            }
            (None, None) => {}
        }
    }
}
