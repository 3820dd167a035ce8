//! Double dummy: what declarer could win if he saw every card.
//!
//! That is more than any one line wins, so it is never an answer. It tells the search which
//! layouts are lost whatever he does.

use super::memo::Memo;
use super::position::Position;
use super::set::LayoutSet;
use super::space::Space;

/// Solves all the layouts of a position at once, a bit for each.
#[derive(Clone, Debug, Default)]
pub struct OpenCards {
    known: Memo<Known>,
    /// Positions looked at so far.
    pub visits: u64,
}

#[derive(Clone, Copy, Debug, Default)]
struct Known {
    won: LayoutSet,
    lost: LayoutSet,
}

impl OpenCards {
    /// Those of `layouts` in which the goal can be reached against any defence.
    pub fn winnable(
        &mut self,
        space: &Space,
        position: &Position,
        layouts: LayoutSet,
    ) -> LayoutSet {
        self.visits += 1;
        if let Some(reached) = position.outcome() {
            return if reached { layouts } else { LayoutSet::EMPTY };
        }
        if let Some(seat) = position.defender() {
            let mut won = layouts;
            for choice in Space::choices(position) {
                if let Some(reply) = space.reply(position, seat, choice, won) {
                    let answered = reply.undo(self.winnable(space, &reply.next, reply.after()));
                    won = won - (reply.before - answered);
                }
            }
            return won;
        }
        if !position.is_lead() {
            return self.by_some_option(space, position, layouts);
        }
        let mut known = self.known.get(position).copied().unwrap_or_default();
        let unknown = layouts - known.won - known.lost;
        if !unknown.is_empty() {
            let won = self.by_some_option(space, position, unknown);
            known = Known { won: known.won | won, lost: known.lost | (unknown - won) };
            self.known.insert(*position, known);
        }
        layouts & known.won
    }

    fn by_some_option(
        &mut self,
        space: &Space,
        position: &Position,
        layouts: LayoutSet,
    ) -> LayoutSet {
        let mut open = layouts;
        for (seat, choice) in position.options() {
            open = open - self.winnable(space, &position.after(seat, choice), open);
            if open.is_empty() {
                break;
            }
        }
        layouts - open
    }
}
