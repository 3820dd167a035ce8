//! Lumps the faces that a question cannot tell apart.

use std::collections::HashMap;

use num_bigint::BigInt;
use num_traits::Zero;

use super::plan::{MAX, MIN, Plan, Test};
use crate::math::lab::Question;

/// Faces that differ in nothing that the question reads.
///
/// If it never asks whether two draws are the same face, they act as one face with all their weight.
/// If it does, they are also equally likely, and a state knows how many were drawn but not which.
pub struct Kind {
    pub faces: Vec<usize>,
    /// How many faces it acts as.
    pub size: u32,
    /// The weight of each of those, by source and turn. In an urn, its copies.
    pub weights: Vec<Vec<BigInt>>,
    /// Its faces that can come up, by source and turn.
    pub shown: Vec<Vec<Vec<usize>>>,
}

impl Kind {
    pub fn all(plan: &Plan, question: &Question) -> Vec<Self> {
        let index: HashMap<_, usize> = plan.faces.iter().zip(0..).collect();
        let (devices, zero) = (question.weights.iter().flatten(), BigInt::zero());
        let mut weights = vec![vec![&zero; devices.clone().count()]; plan.faces.len()];
        for (device, faces) in devices.enumerate() {
            for (face, weight) in faces {
                weights[index[face]][device] = weight;
            }
        }
        let mut places = HashMap::new();
        let mut groups: Vec<Vec<usize>> = Vec::new();
        for (face, weights) in weights.iter().enumerate() {
            let key = (traits(plan, face), plan.matches_faces.then_some(weights));
            let place = *places.entry(key).or_insert(groups.len());
            groups.resize_with(groups.len().max(place + 1), Vec::new);
            groups[place].push(face);
        }
        let kind = |faces: Vec<usize>| {
            let summed = if plan.matches_faces { &faces[..1] } else { &faces[..] };
            let is_shown = |face: usize, device: usize| !weights[face][device].is_zero();
            Self {
                size: (faces.len() / summed.len()) as u32,
                weights: by_turn(question, |at| summed.iter().map(|&face| weights[face][at]).sum()),
                shown: by_turn(question, |at| {
                    faces.iter().copied().filter(|&face| is_shown(face, at)).collect()
                }),
                faces,
            }
        };
        groups.into_iter().map(kind).collect()
    }
}

/// Something for each device, from its index among them all.
fn by_turn<T>(question: &Question, of_device: impl Fn(usize) -> T) -> Vec<Vec<T>> {
    let mut devices = (0..).map(of_device);
    question.weights.iter().map(|turns| devices.by_ref().take(turns.len()).collect()).collect()
}

/// Everything that the question reads off a face.
fn traits(plan: &Plan, face: usize) -> Vec<i64> {
    let value = plan.values[face];
    let mut traits: Vec<i64> = plan.counters.iter().map(|counter| counter.steps[face]).collect();
    traits.extend(plan.rewards.get(face));
    traits.extend(plan.reads_values.then_some(value));
    for (record, value) in [(MAX, value), (MIN, -value)] {
        traits.extend(plan.floors[record].map(|floor| value.max(floor.saturating_sub(1))));
    }
    for node in &plan.nodes {
        if let Test::Among(_, marked) = &node.test {
            traits.push(marked[face].into());
        }
    }
    if plan.words.iter().any(|word| word.letters.contains(&face)) {
        traits.push(face as i64);
    }
    traits
}
