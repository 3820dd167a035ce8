use std::time::{Duration, Instant};

use crate::limits::Rate;
use crate::protocol::Refusal;

/// Holds something to a [`Rate`].
#[derive(Default)]
pub struct Meter {
    /// When what was done so far will have been paid for, at the steady pace.
    paid_until: Option<Instant>,
}

impl Meter {
    pub fn count(&mut self, rate: Rate, now: Instant) -> Result<(), Refusal> {
        let price = Duration::from_secs(1) / rate.per_second;
        let paid_until = self.paid_until.map_or(now, |time| time.max(now)) + price;
        if paid_until > now + price * rate.burst {
            return Err(Refusal::TooOften);
        }
        self.paid_until = Some(paid_until);
        Ok(())
    }
}
