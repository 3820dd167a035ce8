use std::fmt;
use std::str::FromStr;

use super::{Chances, Door, Game, Host, MontyError};
use crate::input::is_space;
use crate::math::{Fraction, Probability};

/// What the rules demand of a host about whom nothing else is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    /// He may withhold the offer.
    Optional,
    /// He must show a goat and offer a switch.
    Always,
}

impl FromStr for Offer {
    type Err = MontyError;

    fn from_str(text: &str) -> Result<Self, MontyError> {
        match text.trim_matches(is_space).to_ascii_lowercase().as_str() {
            "optional" => Ok(Self::Optional),
            "always" => Ok(Self::Always),
            _ => Err(MontyError::UnknownOffer),
        }
    }
}

impl fmt::Display for Offer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if *self == Self::Always { "always" } else { "optional" })
    }
}

/// Three even doors, a player who switches with some chance, and the worst host the rules allow.
///
/// ```
/// use suckerbet::math::monty::{Minimax, Offer};
///
/// let switch = "1/4".parse()?;
/// assert_eq!(Minimax::new(Offer::Optional).guarantee(&switch).to_string(), "1/4");
/// assert_eq!(Minimax::new(Offer::Always).guarantee(&switch).to_string(), "5/12");
/// # Ok::<(), suckerbet::input::NumberError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Minimax {
    rivals: Vec<(Host, Chances)>,
}

impl Minimax {
    /// The contest under these rules.
    pub fn new(offer: Offer) -> Self {
        // Only two things about a host matter: how often he offers when the pick is right, and how
        // often when it is wrong. These hosts are the corners of that square (the ignorant one
        // does as well as one who never offers), so no other can be worse than all of them.
        let hosts = match offer {
            Offer::Optional => vec![Host::Angel, Host::Classic, Host::Ignorant, Host::Devil],
            Offer::Always => vec![Host::Classic],
        };
        let rivals = hosts.into_iter().map(|host| {
            let chances = Game::three_doors(host.clone()).chances(Door::FIRST);
            (host, chances.expect("every game has a first door"))
        });
        Self { rivals: rivals.collect() }
    }

    /// The hosts worth fearing or hoping for, and the player's chances against each.
    pub fn rivals(&self) -> &[(Host, Chances)] {
        &self.rivals
    }

    /// The chance of winning that no allowed host can take away.
    pub fn guarantee(&self, switch: &Probability) -> Fraction {
        let chances = self.rivals.iter().map(|(_, chances)| chances.switching(switch));
        chances.min().unwrap_or_default()
    }

    /// The rivals who hold the player to the guarantee.
    pub fn worst(&self, switch: &Probability) -> Vec<&Host> {
        let guarantee = self.guarantee(switch);
        let worst = self.rivals.iter().filter(|rival| rival.1.switching(switch) == guarantee);
        worst.map(|(host, _)| host).collect()
    }

    /// Whether the best guarantee comes from always switching. If not, it comes from never
    /// switching: all hosts tie against a stayer, so the guarantee is a straight line.
    pub fn favours_switching(&self) -> bool {
        self.rivals.iter().all(|(_, chances)| chances.switch > chances.stay)
    }
}
