//! Whether one line can win every layout of a set, and if not, which few of them clash.

use super::memo::Memo;
use super::position::Position;
use super::set::LayoutSet;
use super::space::Space;

/// Answers yes or no, which is far cheaper than listing the lines.
#[derive(Clone, Debug, Default)]
pub struct Prover {
    known: Memo<Known>,
    /// Positions looked at so far.
    pub visits: u64,
    /// Sets stored so far.
    pub remembered: u64,
}

#[derive(Clone, Debug, Default)]
struct Known {
    won: Vec<LayoutSet>,
    clashes: Vec<LayoutSet>,
}

impl Prover {
    /// `None` if a single line wins all of `layouts`; otherwise some of them that no line wins.
    pub fn clash(
        &mut self,
        space: &Space,
        position: &Position,
        layouts: LayoutSet,
    ) -> Option<LayoutSet> {
        self.visits += 1;
        if let Some(reached) = position.outcome() {
            return layouts.iter().next().filter(|_| !reached).map(LayoutSet::only);
        }
        if let Some(seat) = position.defender() {
            return Space::choices(position).find_map(|choice| {
                let reply = space.reply(position, seat, choice, layouts)?;
                Some(reply.undo(self.clash(space, &reply.next, reply.after())?))
            });
        }
        if !position.is_lead() {
            return self.clash_in_every_option(space, position, layouts);
        }
        if let Some(known) = self.known.get(position) {
            if known.won.iter().any(|won| won.covers(layouts)) {
                return None;
            }
            if let Some(&clash) = known.clashes.iter().find(|&&clash| layouts.covers(clash)) {
                return Some(clash);
            }
        }
        let clash = self.clash_in_every_option(space, position, layouts);
        self.remembered += 1;
        let known = self.known.entry(*position).or_default();
        match clash {
            Some(clash) => {
                known.clashes.retain(|larger| !larger.covers(clash));
                known.clashes.push(clash);
            }
            None => {
                known.won.retain(|&smaller| !layouts.covers(smaller));
                known.won.push(layouts);
            }
        }
        clash
    }

    fn clash_in_every_option(
        &mut self,
        space: &Space,
        position: &Position,
        layouts: LayoutSet,
    ) -> Option<LayoutSet> {
        position.options().try_fold(LayoutSet::EMPTY, |clash, (seat, choice)| {
            Some(clash | self.clash(space, &position.after(seat, choice), layouts)?)
        })
    }
}
