//! What one draw is.

use std::collections::{BTreeSet, HashMap};

use num_bigint::BigInt;
use num_traits::{One, Zero};
use serde::{Deserialize, Serialize};

use crate::math::arithmetic::over_one_denominator;
use crate::math::{Fraction, Probability};

/// What a draw shows.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Face {
    /// A whole number.
    Number(i64),
    /// A name, as the draw first spells it. A coin's are `H` and `T`.
    Name(String),
}

/// Something to draw from.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Device {
    /// A coin, with its chance of heads.
    Coin(Probability),
    /// The total of so many dice, each with so many sides.
    Dice(u32, u32),
    /// Faces with relative weights. A face may be listed more than once.
    List(Vec<(Face, Fraction)>),
    /// So many copies of each face, drawn without putting back.
    Urn(Vec<(Face, u32)>),
}

/// One side of `or`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Source {
    /// The devices, which take turns round and round. An urn stands alone.
    pub turns: Vec<Device>,
    /// How likely this side is to be chosen, relative to the others.
    pub weight: Fraction,
}

/// What a game draws from.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Draw {
    /// One of these is chosen first, unseen, and used throughout.
    pub sources: Vec<Source>,
}

/// The faces of a device that can come up, each once, with whole weights. An urn's are its copies.
pub(super) type Weights = Vec<(Face, BigInt)>;

impl Face {
    /// A coin's `H`.
    pub fn heads() -> Self {
        Self::Name("H".into())
    }

    /// A coin's `T`.
    pub fn tails() -> Self {
        Self::Name("T".into())
    }

    /// The number on the face, unless it has a name.
    pub fn number(&self) -> Option<i64> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Name(_) => None,
        }
    }
}

impl Device {
    pub(super) fn weights(&self) -> Weights {
        let listed: Weights = match self {
            Self::Coin(heads) => {
                let (above, below) = heads.value().clone().into_raw();
                vec![(Face::heads(), above.clone()), (Face::tails(), below - above)]
            }
            Self::Dice(count, sides) => {
                let totals = (i64::from(*count)..).map(Face::Number);
                return totals.zip(ways_to_total(*count, *sides as usize)).collect();
            }
            Self::List(faces) => {
                let (faces, weights): (Vec<_>, Vec<_>) = faces.iter().cloned().unzip();
                faces.into_iter().zip(over_one_denominator(&weights).0).collect()
            }
            Self::Urn(faces) => faces.iter().map(|(face, n)| (face.clone(), (*n).into())).collect(),
        };
        let mut places = HashMap::new();
        let mut merged = Weights::new();
        for (face, weight) in listed.into_iter().filter(|(_, weight)| !weight.is_zero()) {
            let place = *places.entry(face.clone()).or_insert(merged.len());
            match merged.get_mut(place) {
                Some((_, so_far)) => *so_far += weight,
                None => merged.push((face, weight)),
            }
        }
        merged
    }
}

/// The number of ways to roll each total, from the least.
fn ways_to_total(dice: u32, sides: usize) -> Vec<BigInt> {
    (1..dice).fold(vec![BigInt::one(); sides], |ways, _| {
        let mut window = BigInt::zero();
        let slide = |total: usize| {
            if let Some(entering) = ways.get(total) {
                window += entering;
            }
            if total >= sides {
                window -= &ways[total - sides];
            }
            window.clone()
        };
        (0..ways.len() + sides - 1).map(slide).collect()
    })
}

impl Source {
    /// A side of weight 1 with one device.
    pub fn new(device: Device) -> Self {
        Self { turns: vec![device], weight: Fraction::one() }
    }

    /// Whether its faces are not put back.
    pub fn is_urn(&self) -> bool {
        matches!(self.turns[..], [Device::Urn(_)])
    }
}

impl Draw {
    /// Every device of every source.
    pub fn devices(&self) -> impl Iterator<Item = &Device> {
        self.sources.iter().flat_map(|source| &source.turns)
    }

    /// The faces that can come up, each once, in the order written.
    pub fn faces(&self) -> Vec<Face> {
        let mut met = BTreeSet::new();
        let faces = self.devices().flat_map(Device::weights).map(|(face, _)| face);
        faces.filter(|face| met.insert(face.clone())).collect()
    }

    /// Whether nothing but coins is drawn.
    pub fn is_coins(&self) -> bool {
        self.devices().all(|device| matches!(device, Device::Coin(_)))
    }

    /// The chance that each source is the one chosen.
    pub fn priors(&self) -> Vec<Fraction> {
        let total: Fraction = self.sources.iter().map(|source| &source.weight).sum();
        self.sources.iter().map(|source| &source.weight / &total).collect()
    }
}
