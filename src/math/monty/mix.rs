use std::fmt;

use num_traits::{One, Zero};

use super::prior::distribution;
use super::{Advice, Bayes, Door, Doors, Game, Host, HostName, MontyError};
use crate::math::{Fraction, Probability, fraction};

/// An unknown host at three even doors: who he may be, each with a chance.
///
/// ```
/// use suckerbet::math::Probability;
/// use suckerbet::math::monty::{Door, Mix};
///
/// let mix = Mix::read("classic:3/5,devil:2/5", &Probability::half())?;
/// let update = mix.update(Door::FIRST, "3".parse()?)?;
/// assert_eq!(update.average.to_string(), "2/5");
/// assert_eq!(update.switch.to_string(), "6/11");
/// # Ok::<(), suckerbet::math::monty::MontyError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mix {
    hosts: Vec<Host>,
    chances: Vec<Fraction>,
}

/// What an offer says about an unknown host and about the car. [`Mix::update`] makes one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MixUpdate {
    /// The door that the player may switch to.
    pub other: Door,
    /// Who the host is: one row for each host of the mix.
    pub hosts: Bayes,
    /// The chance that switching wins if he is that host; `None` for one who never acts so.
    pub answers: Vec<Option<Fraction>>,
    /// The tempting mistake: the answers averaged with the chances that the hosts had beforehand.
    pub average: Fraction,
    /// The true chance that switching wins: the answers averaged with the chances they have now.
    pub switch: Fraction,
}

impl Mix {
    /// A mix from hosts and their chances, which add up to 1.
    pub fn new(hosts: Vec<(Host, Probability)>) -> Result<Self, MontyError> {
        let (hosts, chances): (Vec<_>, _) = hosts.into_iter().unzip();
        if (1..hosts.len()).any(|index| hosts[..index].contains(&hosts[index])) {
            return Err(MontyError::RepeatedHost);
        }
        Ok(Self { hosts, chances: distribution(chances)? })
    }

    /// The five ready-made hosts, equally likely. The biased one has the bias `q`.
    pub fn everyone(q: &Probability) -> Self {
        let hosts: Vec<_> = HostName::READY_MADE.iter().filter_map(|name| name.host(q)).collect();
        Self { chances: vec![fraction(1, hosts.len()); hosts.len()], hosts }
    }

    /// Reads ready-made hosts and their chances, as in `classic:3/5,devil:2/5`.
    pub fn read(text: &str, q: &Probability) -> Result<Self, MontyError> {
        let read_host = |item: &str| {
            let (name, chance) = item.split_once(':').ok_or(MontyError::UnreadableMix)?;
            let host = name.parse::<HostName>()?.host(q).ok_or(MontyError::UnreadableMix)?;
            Ok((host, chance.parse()?))
        };
        Self::new(text.split(',').map(read_host).collect::<Result<_, MontyError>>()?)
    }

    /// Who the host may be.
    pub fn hosts(&self) -> &[Host] {
        &self.hosts
    }

    /// The chance of each host.
    pub fn chances(&self) -> &[Fraction] {
        &self.chances
    }

    /// The mix in which `host` has this chance, and the others share the rest as they did before.
    ///
    /// Each share is a whole number of hundredths or of `chance`'s own unit, so that a run of
    /// changes keeps the fractions short. If `host` had everything, the rest goes to `spare`.
    pub fn with_chance(&self, host: &Host, chance: &Probability, spare: &Host) -> Self {
        let mut mix = self.clone();
        let place = mix.place_of(host);
        mix.chances[place] = Fraction::zero();
        if mix.chances.iter().all(Fraction::is_zero) {
            let spare = mix.place_of(spare);
            mix.chances[spare] = Fraction::one();
        }
        let units = Fraction::from(num_integer::lcm(chance.value().denom().clone(), 100.into()));
        let scale = chance.complement().value() * &units / mix.chances.iter().sum::<Fraction>();
        // Rounding the running total, not each share, keeps the sum exact.
        let mut exact = Fraction::zero();
        let mut given = Fraction::zero();
        for share in &mut mix.chances {
            exact += &*share * &scale;
            *share = (exact.round() - &given) / &units;
            given = exact.round();
        }
        mix.chances[place] += chance.value();
        mix
    }

    fn place_of(&mut self, host: &Host) -> usize {
        self.hosts.iter().position(|listed| listed == host).unwrap_or_else(|| {
            self.hosts.push(host.clone());
            self.chances.push(Fraction::zero());
            self.hosts.len() - 1
        })
    }

    /// Weighs an offer: the host opened this one door, and it hid a goat.
    pub fn update(&self, pick: Door, opened: Doors) -> Result<MixUpdate, MontyError> {
        if opened.is_empty() {
            return Err(MontyError::OpenCount { most: 1 });
        }
        let mut updates = Vec::new();
        for host in &self.hosts {
            updates.push(match Game::three_doors(host.clone()).update(pick, opened) {
                Err(MontyError::AgainstRule) => None,
                update => Some(update?),
            });
        }
        let likelihoods = updates.iter().map(|update| {
            update.as_ref().map_or_else(Fraction::zero, |update| update.evidence().clone())
        });
        let hosts = Bayes::new(self.chances.iter().cloned().zip(likelihoods));
        let hosts = hosts.ok_or(MontyError::AgainstRule)?;
        let other = Doors::first(3).except(opened).except(pick).iter().next().unwrap_or(pick);
        let answers: Vec<_> =
            updates.iter().map(|update| Some(update.as_ref()?.chance_behind(other))).collect();

        let (mut average, mut weight, mut switch) = <(Fraction, Fraction, Fraction)>::default();
        for (row, answer) in hosts.rows.iter().zip(&answers) {
            let Some(answer) = answer else { continue };
            average += &row.prior * answer;
            weight += &row.prior;
            switch += &row.posterior * answer;
        }
        Ok(MixUpdate { other, hosts, answers, average: average / weight, switch })
    }
}

impl MixUpdate {
    /// The true chance that staying wins.
    pub fn stay(&self) -> Fraction {
        Fraction::one() - &self.switch
    }

    /// Whether to switch.
    pub fn advice(&self) -> Advice {
        Advice::between(&self.stay(), &self.switch)
    }

    /// What the tempting average would advise.
    pub fn tempting_advice(&self) -> Advice {
        Advice::between(&(Fraction::one() - &self.average), &self.average)
    }
}

/// Prints the form that [`Mix::read`] takes, leaving out hosts who have no chance.
impl fmt::Display for Mix {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let hosts = self.hosts.iter().zip(&self.chances).filter(|(_, chance)| !chance.is_zero());
        let items: Vec<_> =
            hosts.map(|(host, chance)| format!("{}:{chance}", host.name())).collect();
        f.write_str(&items.join(","))
    }
}
