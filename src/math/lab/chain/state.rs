//! What is remembered of the draws so far, and how one more draw changes it.

use num_traits::{ToPrimitive, Zero};
use serde::{Deserialize, Serialize};

use super::plan::{DRAWS, LAST, LONGEST, MAX, MIN, Plan};

/// A face that was drawn, known only as far as it matters.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Held {
    pub kind: usize,
    /// The same for the same face.
    pub tag: usize,
    /// How often it has been drawn, as far as [`State::drawn`] counts that.
    pub times: u32,
}

/// So many faces of a kind have each been drawn so many times.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Group {
    pub kind: usize,
    pub times: u32,
    pub faces: u32,
}

/// A register that nothing needs any more is blank, so states that differ only there are one.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct State {
    pub source: usize,
    pub turn: usize,
    /// By node: its truth, once no further draw can change that.
    pub verdicts: Vec<Option<bool>>,
    pub counters: Vec<i64>,
    pub places: Vec<Option<Held>>,
    pub words: Vec<usize>,
    pub run: i64,
    /// `None` below the record's floor.
    pub records: [Option<i64>; 3],
    /// Highest first.
    pub top: Vec<i64>,
    /// In order. From an urn every draw counts, and otherwise only a face's first.
    pub drawn: Vec<Group>,
}

/// Which face of a kind is drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Which {
    /// The one held at this place.
    Held(u16),
    /// Another that has been drawn before.
    Repeat,
    Other,
}

/// One way for the next draw to go.
#[derive(Clone, Copy)]
pub struct Pick {
    pub face: Held,
    pub which: Which,
    /// How many faces it stands for, or from an urn how many copies.
    pub ways: u32,
}

impl State {
    /// Blanks every register, keeping the memory that they use.
    pub fn clear(&mut self, plan: &Plan) {
        fn blank<T: Clone + Default>(registers: &mut Vec<T>, count: usize) {
            registers.clear();
            registers.resize(count, T::default());
        }
        blank(&mut self.verdicts, plan.nodes.len());
        blank(&mut self.counters, plan.counters.len());
        blank(&mut self.places, plan.places.len());
        blank(&mut self.words, plan.words.len());
        self.top.clear();
        self.drawn.clear();
        (self.run, self.records) = (0, [None; 3]);
    }

    /// As `clone_from`, which when derived would allocate.
    pub fn copy(&mut self, other: &Self) {
        self.verdicts.clone_from(&other.verdicts);
        self.counters.clone_from(&other.counters);
        self.places.clone_from(&other.places);
        self.words.clone_from(&other.words);
        self.top.clone_from(&other.top);
        self.drawn.clone_from(&other.drawn);
        (self.source, self.turn) = (other.source, other.turn);
        (self.run, self.records) = (other.run, other.records);
    }

    pub fn distinct(&self) -> i64 {
        self.drawn.iter().map(|group| i64::from(group.faces)).sum()
    }

    /// Lists the ways in which the next draw can go.
    pub fn picks(&self, plan: &Plan, is_urn: bool, picks: &mut Vec<Pick>) {
        picks.clear();
        let mut later = &self.drawn[..];
        for (kind, details) in plan.kinds.iter().enumerate() {
            let groups;
            (groups, later) = later.split_at(later.partition_point(|group| group.kind == kind));
            let weight = &details.weights[self.source][self.turn];
            if weight.is_zero() {
                continue;
            }
            let undrawn = details.size - groups.iter().map(|group| group.faces).sum::<u32>();
            let undrawn = Group { kind, times: 0, faces: undrawn };
            for &Group { times, mut faces, .. } in groups.iter().chain([&undrawn]) {
                let each = if is_urn { weight.to_u32().unwrap_or(0) - times } else { 1 };
                for (place, held) in self.places.iter().enumerate() {
                    let is_first = || !self.places[..place].contains(held);
                    if let Some(face) =
                        held.filter(|h| h.kind == kind && h.times == times && is_first())
                    {
                        picks.push(Pick { face, which: Which::Held(place as u16), ways: each });
                        faces -= 1;
                    }
                }
                let face = Held { kind, tag: self.places.len(), times };
                let which = if times > 0 { Which::Repeat } else { Which::Other };
                picks.push(Pick { face, which, ways: faces * each });
            }
        }
        picks.retain(|pick| pick.ways > 0);
    }

    /// Makes a draw.
    pub fn push(&mut self, plan: &Plan, picked: Held, is_urn: bool) {
        let kind = &plan.kinds[picked.kind];
        let (face, value) = (kind.faces[0], plan.values[kind.faces[0]]);
        self.turn = (self.turn + 1) % kind.weights[self.source].len();
        for (count, counter) in self.counters.iter_mut().zip(&plan.counters) {
            *count = (*count + counter.steps[face]) & if counter.is_bit { 1 } else { -1 };
        }
        for (matched, word) in self.words.iter_mut().zip(&plan.words) {
            *matched = word.after(*matched, face);
        }
        self.run = if self.places[LAST] == Some(picked) { self.run + 1 } else { 1 };
        let period = 1 + i64::from(plan.reads_run_parity);
        if self.run - period >= plan.longest_run {
            self.run -= period;
        }
        for (record, value) in [(MAX, value), (MIN, -value), (LONGEST, self.run)] {
            if plan.floors[record].is_some_and(|floor| value >= floor) {
                self.records[record] = self.records[record].max(Some(value));
            }
        }
        if plan.top > 0 {
            self.top.insert(self.top.partition_point(|&higher| higher > value), value);
            self.top.truncate(plan.top);
        }
        let mut after = picked;
        if is_urn || (plan.counts_distinct && picked.times == 0) {
            after.times += 1;
            self.regroup(picked);
        }
        for (held, &draw) in self.places.iter_mut().zip(&plan.places) {
            let is_due = held.is_none() && i64::from(draw) == self.counters[DRAWS];
            if draw == 0 || is_due || *held == Some(picked) {
                *held = Some(after);
            }
        }
    }

    /// Moves a face to the group of those drawn once more.
    fn regroup(&mut self, Held { kind, times, .. }: Held) {
        let find = |drawn: &[Group], times| {
            drawn.binary_search_by_key(&(kind, times), |group| (group.kind, group.times))
        };
        if let Ok(old) = find(&self.drawn, times) {
            self.drawn[old].faces -= 1;
            self.drawn.retain(|group| group.faces > 0);
        }
        match find(&self.drawn, times + 1) {
            Ok(new) => self.drawn[new].faces += 1,
            Err(new) => self.drawn.insert(new, Group { kind, times: times + 1, faces: 1 }),
        }
    }
}
