//! The first tricks of a line, as a player would put them.

use suckerbet::math::bridge::{Combination, Goal, Idea, Rank, Shown};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phrase {
    /// The top cards are enough, so there is nothing to plan.
    TopCards,
    /// A card that becomes the highest only when a missing one has fallen.
    OnceHighest(Shown),
    /// Small cards that win because the defenders have run out.
    TheRest,
    Plain(Idea),
}

pub fn gist(suit: Combination, goal: Goal, ideas: &[Idea]) -> Vec<Phrase> {
    let missing = suit.missing();
    let is_top = |rank: Rank| Some(rank) > missing.ranks().next();
    let tops = Rank::all().filter(|&rank| is_top(rank)).count();
    if tops >= missing.count().min(goal.tricks.into()) {
        return vec![Phrase::TopCards];
    }
    let phrase = |&idea: &Idea| match idea {
        Idea::Cash(Shown::Card(rank)) if is_top(rank) => Phrase::Plain(idea),
        Idea::Cash(card @ Shown::Card(_)) => Phrase::OnceHighest(card),
        Idea::Cash(_) => Phrase::TheRest,
        _ => Phrase::Plain(idea),
    };
    ideas.iter().map(phrase).collect()
}

#[cfg(test)]
mod tests {
    use suckerbet::jobs::Job;
    use suckerbet::math::bridge::{Solve, Vacant};

    use super::*;

    fn gists(north: &str, south: &str, tricks: u8) -> Vec<Vec<Phrase>> {
        let suit = Combination::new(north.parse().unwrap(), south.parse().unwrap()).unwrap();
        let goal = Goal { tricks, losers: None };
        let solution = Solve::new(suit, goal).run().unwrap();
        let rivals = solution.planner().rivals(&solution.lines(Vacant::BEFORE_PLAY), 4);
        rivals.iter().map(|rival| gist(suit, goal, &rival.ideas)).collect()
    }

    #[test]
    fn a_solid_suit_needs_no_plan() {
        assert_eq!(gists("AKQJ", "T98", 4), [[Phrase::TopCards]]);
        assert_eq!(gists("AKxxxx", "Qxxxxx", 6), [[Phrase::TopCards]]);
    }

    #[test]
    fn a_queen_is_not_called_a_winner_while_the_king_is_out() {
        let queen = Shown::Card(Rank::QUEEN);
        let phrases = gists("AQT98", "5432", 5).concat();
        assert!(phrases.contains(&Phrase::OnceHighest(queen)), "{phrases:?}");
        assert!(!phrases.contains(&Phrase::Plain(Idea::Cash(queen))));
    }
}
