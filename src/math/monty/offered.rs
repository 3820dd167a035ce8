use num_traits::{One, Zero};

use super::{Advice, Chances, Door, Doors, Game, MontyError};
use crate::math::{Fraction, fraction};

/// The games in which the host shows only goats and offers a switch, with the rest set aside.
///
/// ```
/// use suckerbet::math::monty::{Door, Game, Host};
///
/// let offered = Game::three_doors(Host::Ignorant).offered(Door::FIRST)?.unwrap();
/// assert_eq!(offered.share.to_string(), "2/3");
/// assert_eq!(offered.chances.switch.to_string(), "1/2");
/// # Ok::<(), suckerbet::math::monty::MontyError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Offered {
    /// Their share of all games.
    pub share: Fraction,
    /// How often each strategy wins among them.
    pub chances: Chances,
}

impl Offered {
    /// What to do with an offer, whichever doors were opened.
    pub fn advice(&self) -> Advice {
        Advice::between(&self.chances.stay, &self.chances.switch)
    }
}

impl Game {
    /// The chances given an offer; `None` if this host never makes one.
    pub fn offered(&self, pick: Door) -> Result<Option<Offered>, MontyError> {
        self.check(pick.into())?;
        let with_offer = |car: Door| {
            let spoiled = self.likelihood(Doors::NONE, car, pick) + self.chance_to_show(car, pick);
            &self.prior().chances()[car.index()] * (Fraction::one() - spoiled)
        };
        let share: Fraction = self.doors().iter().map(with_offer).sum();
        if share.is_zero() {
            return Ok(None);
        }
        let stay = with_offer(pick) / &share;
        let doors_to_switch_to = self.doors().len() - 1 - self.opens();
        let switch = (Fraction::one() - &stay) * fraction(1, doors_to_switch_to);
        Ok(Some(Offered { share, chances: Chances { stay, switch } }))
    }
}
