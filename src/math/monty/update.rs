use std::cmp::Ordering;
use std::fmt;

use num_traits::{One, Zero};

use super::{Bayes, BayesRow, Door, Doors, Game, MontyError, Round};
use crate::math::Fraction;

/// What the player should do, comparing the pick with the best other door.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    /// The pick is better than every other door.
    Stay,
    /// Another door is better.
    Switch,
    /// The pick ties with the best other door.
    Either,
}

impl Advice {
    /// The advice when the pick and the best other door have these chances.
    pub fn between(pick: &Fraction, best_other: &Fraction) -> Self {
        match pick.cmp(best_other) {
            Ordering::Greater => Self::Stay,
            Ordering::Less => Self::Switch,
            Ordering::Equal => Self::Either,
        }
    }
}

impl fmt::Display for Advice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Stay => "stay",
            Self::Switch => "switch",
            Self::Either => "either",
        })
    }
}

/// How a host's move compares with the one that was seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// The same move, with a goat behind every open door.
    Seen,
    /// He shows goats, but behind other doors.
    OtherGoats,
    /// He shows the car.
    CarShown,
    /// He makes no offer, though one was seen.
    NoOffer,
}

/// One place where the car may be, or several that are alike.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    /// The door or doors.
    pub doors: Doors,
    /// Their row of the Bayes table; for several doors, the chances that any of them has the car.
    pub row: BayesRow,
    /// What the host does when the car is here. The chances are above 0 and add up to 1.
    pub outcomes: Vec<(Outcome, Fraction)>,
}

/// Where the car is, given what the host did. [`Game::update`] makes one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Update {
    pick: Door,
    opened: Doors,
    game: Game,
    cases: Vec<Case>,
    evidence: Fraction,
}

impl Game {
    /// Weighs what was seen: the host opened these doors and each hid a goat, or with
    /// [`Doors::NONE`], he made no offer. He is taken to open that many doors in every game.
    pub fn update(&self, pick: Door, opened: Doors) -> Result<Update, MontyError> {
        self.check(opened.with(pick))?;
        if opened.contains(pick) {
            return Err(MontyError::PickOpened);
        }
        let opens = if opened.is_empty() { self.opens() } else { opened.len() };
        let game = self.clone().opening(opens)?;
        let likelihood = |car| {
            if opened.contains(car) { Fraction::zero() } else { game.likelihood(opened, car, pick) }
        };
        let likelihoods: Vec<_> = game.doors().iter().map(likelihood).collect();
        if likelihoods.iter().all(Fraction::is_zero) {
            return Err(MontyError::AgainstRule);
        }
        let priors = game.prior().chances().iter().cloned();
        let bayes = Bayes::new(priors.zip(likelihoods)).ok_or(MontyError::AgainstPrior)?;
        let cases = game.doors().iter().zip(bayes.rows).map(|(car, row)| {
            let outcomes = game.outcomes(opened, car, pick, &row.likelihood);
            Case { doors: car.into(), row, outcomes }
        });
        Ok(Update { pick, opened, cases: cases.collect(), evidence: bayes.evidence, game })
    }

    fn outcomes(
        &self,
        opened: Doors,
        car: Door,
        pick: Door,
        seen: &Fraction,
    ) -> Vec<(Outcome, Fraction)> {
        let shown = self.chance_to_show(car, pick);
        let no_offer = match opened {
            Doors::NONE => Fraction::zero(),
            _ => self.likelihood(Doors::NONE, car, pick),
        };
        let mut outcomes = vec![
            (Outcome::Seen, seen.clone()),
            (Outcome::OtherGoats, Fraction::one() - seen - &shown - &no_offer),
            (Outcome::CarShown, shown),
            (Outcome::NoOffer, no_offer),
        ];
        outcomes.retain(|(_, chance)| !chance.is_zero());
        outcomes
    }
}

impl Update {
    /// The game in which it happened.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The player's door.
    pub fn pick(&self) -> Door {
        self.pick
    }

    /// The doors that the host opened.
    pub fn opened(&self) -> Doors {
        self.opened
    }

    /// The doors still closed, the pick among them.
    pub fn closed(&self) -> Doors {
        self.game.doors().except(self.opened)
    }

    /// One case for each door, in order.
    pub fn cases(&self) -> &[Case] {
        &self.cases
    }

    /// The cases, with the open doors joined into one and closed doors joined where they have the
    /// same chances. The pick stays alone. A hundred doors usually come down to three cases.
    pub fn joined_cases(&self) -> Vec<Case> {
        let first = |case: &Case| case.doors.iter().next().unwrap_or(self.pick);
        let alike = |a: Door, b: Door| {
            let case_a = &self.cases[a.index()];
            let case_b = &self.cases[b.index()];
            (a != self.pick && b != self.pick)
                && self.opened.contains(a) == self.opened.contains(b)
                && case_a.outcomes == case_b.outcomes
                && (self.opened.contains(a) || case_a.row == case_b.row)
        };
        let mut joined: Vec<Case> = Vec::new();
        for case in &self.cases {
            let Some(group) = joined.iter_mut().find(|group| alike(first(group), first(case)))
            else {
                joined.push(case.clone());
                continue;
            };
            group.doors = group.doors.with(case.doors);
            group.row.prior += &case.row.prior;
            group.row.joint += &case.row.joint;
            group.row.posterior += &case.row.posterior;
        }
        joined
    }

    /// At most four cases: the pick, the best other door, the other closed doors and the open ones.
    /// A case of several doors tells only whether the host's move was [`Outcome::Seen`].
    pub fn leading_cases(&self) -> Vec<Case> {
        let best = self.best_other();
        let rest = self.closed().except(self.pick).except(best);
        let groups = [self.pick.into(), best.into(), rest, self.opened];
        groups.into_iter().filter(|doors| !doors.is_empty()).map(|it| self.case_of(it)).collect()
    }

    fn case_of(&self, doors: Doors) -> Case {
        let cases = Vec::from_iter(doors.iter().map(|door| &self.cases[door.index()]));
        if let [only] = cases[..] {
            return only.clone();
        }
        let prior: Fraction = cases.iter().map(|case| &case.row.prior).sum();
        let joint: Fraction = cases.iter().map(|case| &case.row.joint).sum();
        let likelihood = if prior.is_zero() { Fraction::zero() } else { &joint / &prior };
        let mut outcomes = vec![
            (Outcome::Seen, likelihood.clone()),
            (Outcome::OtherGoats, Fraction::one() - &likelihood),
        ];
        outcomes.retain(|(_, chance)| !chance.is_zero());
        let posterior = &joint / &self.evidence;
        Case { doors, row: BayesRow { prior, likelihood, joint, posterior }, outcomes }
    }

    /// The chance of seeing what was seen.
    pub fn evidence(&self) -> &Fraction {
        &self.evidence
    }

    /// The chance that the car is behind this door; 0 for a door that is not in the game.
    pub fn chance_behind(&self, door: Door) -> Fraction {
        self.cases.get(door.index()).map_or_else(Fraction::zero, |case| case.row.posterior.clone())
    }

    /// The best door to switch to; of several, the lowest.
    pub fn best_other(&self) -> Door {
        let others = self.closed().except(self.pick).iter();
        others.min_by_key(|&door| -self.chance_behind(door)).unwrap_or(self.pick)
    }

    /// Whether to switch.
    pub fn advice(&self) -> Advice {
        Advice::between(&self.chance_behind(self.pick), &self.chance_behind(self.best_other()))
    }

    /// How a dealt round compares with what was seen.
    pub fn outcome_of(&self, round: &Round) -> Outcome {
        match round.opened {
            _ if round.shows_car() => Outcome::CarShown,
            opened if opened == self.opened => Outcome::Seen,
            Doors::NONE => Outcome::NoOffer,
            _ => Outcome::OtherGoats,
        }
    }
}
