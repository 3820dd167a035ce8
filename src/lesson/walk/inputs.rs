//! Seeded random inputs for any scene.

use suckerbet::input::Link;
use suckerbet::math::Rng;

use crate::lesson::key::{Key, Role};
use crate::lesson::story::Story;

const COINS: [&str; 8] = ["1/2", "1/2", "3/5", "1/3", "9/10", "1/10", "1/100", "99/100"];

pub fn pick<'a, T>(rng: &mut Rng, options: &'a [T]) -> &'a T {
    &options[rng.below(options.len())]
}

/// The keys that a reader may change at any step.
pub fn inputs<S: Story>() -> Vec<Key> {
    S::KEYS.iter().copied().filter(|key| matches!(key.role, Role::Subject | Role::Input)).collect()
}

/// A new value where the key's kind is known, or else one from the scene's odd inputs.
pub fn value<S: Story>(key: Key, rng: &mut Rng) -> String {
    let links = S::ODD_INPUTS.iter().map(|keys| format!("?{keys}").parse::<Link>().unwrap());
    let mut values = Vec::from_iter(links.filter_map(|link| Some(link.get(key.name)?.to_owned())));
    values.push(key.default.into());
    let is_on_coin = key.default.chars().all(|sign| "HT,".contains(sign));
    match key.name {
        "seed" => rng.below(1000).to_string(),
        "p" => (*pick(rng, &COINS)).into(),
        "words" if is_on_coin && rng.below(4) > 0 => words(key.default.split(',').count(), rng),
        _ => pick(rng, &values).clone(),
    }
}

fn words(count: usize, rng: &mut Rng) -> String {
    let usual = 1 + rng.below(5);
    let word = |_| {
        let letters = usual + usize::from(rng.below(4) == 0);
        String::from_iter((0..letters).map(|_| *pick(rng, &['H', 'T'])))
    };
    Vec::from_iter((0..count).map(word)).join(",")
}

/// The part of a link after `?`.
pub fn random_keys<S: Story>(rng: &mut Rng) -> String {
    let mut link = Link::default();
    for key in inputs::<S>() {
        let value = value::<S>(key, rng);
        link.set(key.name, Some(value).filter(|value| value != key.default && rng.below(4) > 0));
    }
    link.set("mode", pick(rng, &[None, None, Some("present"), Some("embed")]).map(Into::into));
    link.to_string().split_once('?').map(|(_, keys)| keys.to_owned()).unwrap_or_default()
}
