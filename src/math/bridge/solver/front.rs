//! Every line that no other line beats in all layouts (Frank and Basin).
//!
//! A line is known by the set of layouts that it wins. At declarer's turn the lines are those of
//! all his options. At a defender's turn a line picks one continuation for each card that he might
//! play, and wins a layout if every card possible in it is answered.

use std::cmp::Reverse;

use super::memo::Memo;
use super::open::OpenCards;
use super::position::Position;
use super::set::LayoutSet;
use super::space::Space;
use crate::math::bridge::Seat;

/// Lines, none of which covers another.
type Front = Vec<LayoutSet>;

/// Lists a front, unless it grows too fast.
pub struct Lister<'a> {
    space: &'a Space,
    open: &'a mut OpenCards,
    /// The fronts of a position, each for the layouts that were asked about.
    known: Memo<Vec<(LayoutSet, Front)>>,
    comparisons_left: usize,
}

impl<'a> Lister<'a> {
    pub fn new(space: &'a Space, open: &'a mut OpenCards, comparisons: usize) -> Self {
        Self { space, open, known: Memo::default(), comparisons_left: comparisons }
    }

    /// The front over `layouts`, each of which must be winnable with open cards. `None` if it
    /// takes more comparisons of lines than were allowed.
    pub fn front(&mut self, position: &Position, layouts: LayoutSet) -> Option<Front> {
        if layouts.count() <= 1 || position.outcome().is_some() {
            return Some(vec![layouts]);
        }
        if let Some(seat) = position.defender() {
            return self.answer_every_card(position, seat, layouts);
        }
        if !position.is_lead() {
            return self.unite_options(position, layouts);
        }
        let known = self.known.get(position).into_iter().flatten();
        match known.rev().find(|(asked, _)| asked.covers(layouts)) {
            Some((asked, front)) if *asked == layouts => Some(front.clone()),
            Some((_, front)) => self.undominated(front.iter().map(|&won| won & layouts).collect()),
            None => {
                let front = self.unite_options(position, layouts)?;
                self.known.entry(*position).or_default().push((layouts, front.clone()));
                Some(front)
            }
        }
    }

    fn unite_options(&mut self, position: &Position, layouts: LayoutSet) -> Option<Front> {
        let mut lines = Front::new();
        let mut weaker = Vec::new();
        for (seat, choice) in position.options() {
            let next = position.after(seat, choice);
            let at_best = self.open.winnable(self.space, &next, layouts);
            if at_best != layouts {
                weaker.push((next, at_best));
                continue;
            }
            let front = self.front(&next, layouts)?;
            if front.len() == 1 {
                return Some(front);
            }
            lines.extend(front);
        }
        weaker.sort_by_key(|(_, at_best)| Reverse(at_best.count()));
        for (next, at_best) in weaker {
            if !lines.iter().any(|line| line.covers(at_best)) {
                lines.extend(self.front(&next, at_best)?);
            }
        }
        self.undominated(lines)
    }

    fn answer_every_card(
        &mut self,
        position: &Position,
        seat: Seat,
        layouts: LayoutSet,
    ) -> Option<Front> {
        let mut lines = vec![layouts];
        for choice in Space::choices(position) {
            let Some(reply) = self.space.reply(position, seat, choice, layouts) else { continue };
            let mut answers = self.front(&reply.next, reply.after())?;
            if answers.len() == 1 {
                // A lone answer wins everything that can be won.
                continue;
            }
            for won in &mut answers {
                *won = reply.undo(*won) | (layouts - reply.before);
            }
            lines = if lines.len() == 1 { answers } else { self.combine(&lines, &answers)? };
        }
        Some(lines)
    }

    fn combine(&mut self, lines: &[LayoutSet], answers: &[LayoutSet]) -> Option<Front> {
        self.spend(lines.len() * answers.len())?;
        let mut combined = Front::new();
        for &line in lines {
            if answers.iter().any(|answer| answer.covers(line)) {
                combined.push(line);
            } else {
                combined.extend(self.undominated(answers.iter().map(|&won| won & line).collect())?);
            }
        }
        self.undominated(combined)
    }

    fn undominated(&mut self, mut lines: Front) -> Option<Front> {
        lines.sort_unstable_by_key(|line| Reverse(line.count()));
        let mut kept = 0;
        for index in 0..lines.len() {
            self.spend(kept)?;
            if !lines[..kept].iter().rev().any(|larger| larger.covers(lines[index])) {
                lines.swap(kept, index);
                kept += 1;
            }
        }
        lines.truncate(kept);
        Some(lines)
    }

    fn spend(&mut self, comparisons: usize) -> Option<()> {
        self.comparisons_left = self.comparisons_left.checked_sub(comparisons)?;
        Some(())
    }
}
