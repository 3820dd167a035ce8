//! Drops from a state all that the rest of the game cannot need.
//!
//! This one rule makes most of the reductions. Once `count(6)>=1` is true for good, nothing needs
//! the count, so it stops there; once `given` is false for good, nothing needs what is asked.

use super::plan::{DRAWS, Form, LAST, LONGEST, Plan, Register, Test};
use super::state::{Held, State};

impl Plan {
    /// Settles what can be settled in `full`, and writes what is still needed of it to `kept`.
    pub fn forget(&self, full: &mut State, is_urn: bool, kept: &mut State) {
        for root in [Some(self.until), self.given, self.asked].into_iter().flatten() {
            self.settle(root, full);
        }
        kept.clear(self);
        (kept.source, kept.turn) = (full.source, full.turn);
        let mut counts_draws = is_urn;
        self.needs(full, &mut |register| match register {
            Register::Source => {}
            Register::Counter(counter) => kept.counters[counter] = full.counters[counter],
            Register::Place(place) => kept.places[place] = full.places[place],
            Register::Word(index) => {
                let (word, matched) = (&self.words[index], full.words[index]);
                let is_whole = matched == word.letters.len();
                kept.words[index] = if is_whole { word.fallback[matched] } else { matched };
            }
            Register::Distinct => counts_draws = true,
            Register::Run => (kept.run, kept.places[LAST]) = (full.run, full.places[LAST]),
            Register::Record(record) => kept.records[record] = full.records[record],
            Register::Top(_) => kept.top.clone_from(&full.top),
            Register::Verdict(node) => kept.verdicts[node] = full.verdicts[node],
        });
        if counts_draws {
            kept.drawn.clone_from(&full.drawn);
        }
        // A face's tag becomes the first place that holds it. Going backwards reads only old tags.
        for place in (0..kept.places.len()).rev() {
            let Some(held) = kept.places[place] else { continue };
            let tag = kept.places[..place].iter().position(|&h| h == Some(held)).unwrap_or(place);
            let times = if counts_draws { held.times } else { 0 };
            kept.places[place] = Some(Held { tag, times, ..held });
        }
    }

    /// Names each register that must be carried to the next draw, perhaps more than once.
    pub fn needs(&self, state: &State, need: &mut impl FnMut(Register)) {
        self.node_needs(self.until, state, need);
        if let Some(given) = self.given {
            self.node_needs(given, state, need);
            if state.verdicts[given] == Some(false) {
                return;
            }
        }
        if let Some(asked) = self.asked {
            self.node_needs(asked, state, need);
            if state.verdicts[asked] == Some(true) {
                return;
            }
        }
        if let Some(form) = &self.value {
            self.form_needs(form, state, need);
        }
    }

    fn node_needs(&self, node: usize, state: &State, need: &mut impl FnMut(Register)) {
        if state.verdicts[node].is_some() {
            return need(Register::Verdict(node));
        }
        match &self.nodes[node].test {
            Test::Sign(form, _) | Test::Parity(form, _) => self.form_needs(form, state, need),
            Test::Among(place, _) => place_needs(*place, state, need),
            Test::Same(places, _) => places.iter().for_each(|&at| place_needs(at, state, need)),
            Test::Ends(word) | Test::Seen(word) => need(Register::Word(*word)),
            Test::Not(inner) => self.node_needs(*inner, state, need),
            Test::Join(parts, _) => {
                parts.iter().for_each(|&part| self.node_needs(part, state, need))
            }
        }
    }

    fn form_needs(&self, form: &Form, state: &State, need: &mut impl FnMut(Register)) {
        for &(_, register) in &form.terms {
            match register {
                Register::Place(place) => place_needs(place, state, need),
                Register::Record(LONGEST) => {
                    [register, Register::Run].into_iter().for_each(&mut *need)
                }
                _ => need(register),
            }
        }
    }
}

/// The next draw replaces the last, and a draw still to come is found by counting.
fn place_needs(place: usize, state: &State, need: &mut impl FnMut(Register)) {
    match state.places[place] {
        _ if place == LAST => {}
        Some(_) => need(Register::Place(place)),
        None => need(Register::Counter(DRAWS)),
    }
}
