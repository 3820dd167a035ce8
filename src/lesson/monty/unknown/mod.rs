//! `monty/unknown`: a host's moves are clues to who he is. First a whole mystery, then one offer.

mod cards;
pub mod inquiry;
pub mod mix;
#[cfg(test)]
mod tests;
pub mod weighing;

use suckerbet::math::monty::{Mix, MixUpdate};

use super::rounds::{MOVES, SINCE};
use super::sighting::{Sighting, SightingKeys};
use super::{hosts, rectangle};
use crate::lesson::prelude::*;
use crate::text::messages::monty::{hosts as hosts_msg, unknown as msg};
use inquiry::{CASE, GUESS, Inquiry, SUSPECTS};
use mix::{BIAS, HOSTS, describe, read_bias, read_mix};

pub const SIGHTING: SightingKeys =
    SightingKeys { pick: Key::input("pick", "1"), opened: Key::input("opened", ""), doors: |_| 3 };

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Step {
    Suspects,
    Rounds,
    Name,
    Unmasked,
    Hunch,
    Average,
    Clue,
    Update,
    Compare,
    Mix,
}

pub struct Unknown {
    pub inquiry: Inquiry,
    /// The reader's hunch, and what one offer makes of it.
    mix: Mix,
    pub sighting: Sighting,
    pub update: MixUpdate,
    /// The link's `q`, as the chip names it.
    bias: Text,
}

impl Story for Unknown {
    type Step = Step;

    const PATH: &str = "monty/unknown";
    const KEYS: &[Key] =
        &[HOSTS, BIAS, SIGHTING.pick, SIGHTING.opened, SUSPECTS, SEED, CASE, GUESS, MOVES, SINCE];
    #[cfg(test)]
    const ODD_INPUTS: &[&str] = &[
        "hosts=classic:1&suspects=mix",
        "hosts=classic:1/2,biased:1/2&suspects=mix",
        "hosts=angel:1/3,devil:2/3,ignorant:0&suspects=mix",
        "hosts=biased:1/2,ignorant:1/2&q=0&pick=3&opened=2",
        "moves=x100",
    ];

    fn read(link: &Reader) -> Result<Self, Halt> {
        let (mix, sighting) = (read_mix(link)?, SIGHTING.read(link)?);
        let update = mix.update(sighting.pick, sighting.opened)?;
        let bias = read_bias(link)?.map(|q| t!(hosts_msg::bias, q = q.to_string()));
        Ok(Self {
            inquiry: Inquiry::read(link)?,
            mix,
            sighting,
            update,
            bias: bias.unwrap_or_default(),
        })
    }

    fn steps(&self) -> Vec<Step> {
        use Step::*;
        let mut steps =
            vec![Suspects, Rounds, Name, Unmasked, Hunch, Average, Clue, Update, Compare, Mix];
        steps.retain(|&step| step != Name || !self.inquiry.has_one_suspect());
        steps
    }

    fn card(&self, step: Step) -> Option<StepCard> {
        Some(cards::card(self, step))
    }

    fn summary(&self, step: Step) -> Text {
        if step < Step::Hunch {
            let count = t!(msg::suspect_count, count = self.inquiry.suspects.hosts().len());
            return Text::dotted([count, self.bias.clone()]);
        }
        let hunch =
            if self.mix.hosts().len() <= 2 { describe(&self.mix) } else { t!(msg::own_hunch) };
        Text::dotted([hunch, self.bias.clone(), self.sighting.summary()])
    }

    fn numbered(&self, number: usize) -> Option<Step> {
        let is_named = self.inquiry.released_guess.is_some();
        Some(match number {
            ..=1 => Step::Average,
            2 => Step::Clue,
            3 => Step::Compare,
            4..=7 if !is_named => Step::Rounds,
            8 if !is_named && !self.inquiry.has_one_suspect() => Step::Name,
            4..=9 => Step::Unmasked,
            10.. => Step::Mix,
        })
    }
}

impl Unknown {
    pub fn table(&self) -> Table {
        let names = self.mix.hosts().iter().map(|host| hosts::name(host.name()));
        rectangle::table(names.zip(&self.update.hosts.rows))
    }
}

/// Why no host of the hunch could have done what was seen, though each field can be read.
pub fn impossibility(link: &Reader) -> Option<Text> {
    let Sighting { pick, opened, .. } = SIGHTING.read(link).ok()?;
    read_mix(link).ok()?.update(pick, opened).err().map(Text::from)
}
