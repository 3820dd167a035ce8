//! A line as a tree, unfolded one trick at a time.

use super::{Branch, Coach, Ending, Idea, Line, Prospect, Rival, Round, Shown};
use crate::math::bridge::{Combination, Goal, Play, Played, Seat};

/// How many tricks of a line its gist tells.
const TRICKS_IN_GIST: usize = 2;

/// How far down the ranking to look for a line with a different gist.
const LINES_TO_COMPARE: usize = 16;

/// Finds the cards that carry out the lines of one [`Solution`](super::Solution).
#[derive(Clone, Debug)]
pub struct Planner {
    coach: Coach,
    goal: Goal,
}

impl Planner {
    pub(super) fn new(combination: Combination, goal: Goal) -> Self {
        Self { coach: Coach::new(combination), goal }
    }

    /// The first of these lines for each different gist.
    pub fn rivals(&mut self, ranking: &[&Line], at_most: usize) -> Vec<Rival> {
        let mut rivals: Vec<Rival> = Vec::new();
        for &line in ranking.iter().take(LINES_TO_COMPARE) {
            if rivals.len() == at_most {
                break;
            }
            let mut play = self.start();
            let ideas =
                (0..TRICKS_IN_GIST).map_while(|_| self.quiet_trick(line, &mut play)).collect();
            if rivals.iter().all(|rival| rival.ideas != ideas) {
                rivals.push(Rival { line: line.clone(), ideas });
            }
        }
        rivals
    }

    /// Plays a trick in which the second hand plays low, and the fourth keeps declarer guessing
    /// if he can.
    fn quiet_trick(&mut self, line: &Line, play: &mut Play) -> Option<Idea> {
        let lead = self.next_card(line, play)?;
        let (_, covered) = self.defences(&play.then(lead)).into_iter().next()?;
        let third = self.next_card(line, &covered)?;
        let missing = play.hand(Seat::West);
        let idea = if lead.card > missing.ranks().next() {
            Idea::Cash(self.shown(play, lead))
        } else if lead.card.max(third.card) < missing.ranks().next_back() {
            Idea::Duck(lead.seat)
        } else if third.card > lead.card {
            Idea::Towards(lead.seat, self.shown(&covered, third))
        } else {
            Idea::Run(lead.seat, self.shown(play, lead))
        };
        let endings = self.defences(&covered.then(third));
        let open = endings.iter().find(|(_, end)| self.coach.prospect(end) == Prospect::Open);
        *play = open.or(endings.first())?.1.clone();
        Some(idea)
    }

    /// The play before the first lead.
    pub fn start(&self) -> Play {
        Play::new(self.coach.space.combination, self.goal)
    }

    /// Declarer's next card; `None` if it is a defender's turn, or the play is over.
    pub fn next_card(&mut self, line: &Line, play: &Play) -> Option<Played> {
        play.outcome().is_none().then(|| self.coach.declare(play, line.wins))?
    }

    /// The trick that follows a finished one; `None` if the play is over.
    pub fn round(&mut self, line: &Line, play: &Play) -> Option<Round> {
        let lead = self.next_card(line, play).filter(|_| play.turn().is_none())?;
        let branches = self.defences(&play.then(lead)).into_iter().filter_map(|(second, play)| {
            let third = self.next_card(line, &play)?;
            let endings = self.defences(&play.then(third)).into_iter().map(|(fourth, play)| {
                Ending { fourth, prospect: self.coach.prospect(&play), play }
            });
            let endings = endings.collect();
            Some(Branch { second, third: self.shown(&play, third), endings })
        });
        let branches = branches.collect();
        Some(Round { leader: lead.seat, lead: self.shown(play, lead), branches })
    }

    /// How to speak of the card played next after `play`.
    pub fn shown(&self, _: &Play, Played { seat, card }: Played) -> Shown {
        let space = &self.coach.space;
        let Some(rank) = card else { return Shown::Void };
        if seat.defends() {
            let group = space.index_of(rank).into();
            // Declarer never learns which of the equals has gone, so the whole group is named.
            return Shown::all_of(space, group, space.groups[group].cards, 1)[0];
        }
        let named = [space.combination.north(), space.combination.south()];
        if named.iter().any(|hand| hand.contains(rank)) { Shown::Card(rank) } else { Shown::Small }
    }

    /// What the defender on turn may do: one card of each group, or show out.
    fn defences(&self, play: &Play) -> Vec<(Shown, Play)> {
        let Some(seat) = play.turn() else { return Vec::new() };
        let space = &self.coach.space;
        let lowest =
            space.groups.iter().filter_map(|group| play.unplayed(group.cards).ranks().next_back());
        let turns = lowest.map(Some).chain([None]).map(|card| Played { seat, card });
        turns
            .map(|played| (self.shown(play, played), play.then(played)))
            .filter(|(_, next)| !self.coach.locate(next, space.all()).1.is_empty())
            .collect()
    }
}
