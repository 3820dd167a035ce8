//! The lightest layouts to give up so that no clash is left whole: a weighted hitting set.

use super::set::LayoutSet;

/// Branch and bound, for one weight of each layout.
pub struct Sacrifice<'a> {
    pub weights: &'a [u64],
    /// Clashes looked at so far.
    pub steps: u64,
}

impl Sacrifice<'_> {
    /// The lightest set that takes a layout from every clash, if it weighs less than `limit`.
    pub fn lightest(&mut self, mut clashes: Vec<LayoutSet>, limit: u64) -> Option<LayoutSet> {
        self.steps += 8 + clashes.len() as u64;
        let mut given_up = self.simplify(&mut clashes)?;
        let mut parts: Vec<_> = independent_parts(clashes)
            .into_iter()
            .map(|part| (self.least_loss(&part), part))
            .collect();
        parts.sort_by_key(|(_, part)| part.len());
        let mut floor =
            given_up.weight(self.weights) + parts.iter().map(|part| part.0).sum::<u64>();
        for (least, part) in parts {
            if floor >= limit {
                return None;
            }
            floor -= least;
            let more = self.branch(part, limit - floor)?;
            floor += more.weight(self.weights);
            given_up = given_up | more;
        }
        (floor < limit).then_some(given_up)
    }

    /// Tries keeping the most contested layout, and then giving it up.
    fn branch(&mut self, mut clashes: Vec<LayoutSet>, limit: u64) -> Option<LayoutSet> {
        let layout = self.most_contested(&clashes);
        let only = LayoutSet::only(layout);
        let kept = self.lightest(clashes.iter().map(|&clash| clash - only).collect(), limit);
        let limit = kept.map_or(limit, |set| set.weight(self.weights));
        clashes.retain(|clash| !clash.contains(layout));
        let rest =
            limit.checked_sub(self.weights[layout]).and_then(|limit| self.lightest(clashes, limit));
        rest.map(|set| set | only).or(kept)
    }

    /// Makes the choices that need no search, and gives the layouts that they give up.
    fn simplify(&self, clashes: &mut Vec<LayoutSet>) -> Option<LayoutSet> {
        let mut given_up = LayoutSet::EMPTY;
        loop {
            if clashes.iter().any(|clash| clash.is_empty()) {
                return None;
            }
            let forced =
                LayoutSet::union(clashes.iter().copied().filter(|clash| clash.count() == 1));
            clashes.retain(|&clash| (clash & forced).is_empty());
            given_up = given_up | forced;
            let kept = self.never_needed(clashes);
            if kept.is_empty() {
                return Some(given_up);
            }
            clashes.iter_mut().for_each(|clash| *clash = *clash - kept);
        }
    }

    /// Layouts that need not be given up, because one no heavier is in all their clashes.
    fn never_needed(&self, clashes: &[LayoutSet]) -> LayoutSet {
        let involved = LayoutSet::union(clashes.iter().copied());
        let mut companions = vec![involved; self.weights.len()];
        for &clash in clashes {
            clash.iter().for_each(|layout| companions[layout] = companions[layout] & clash);
        }
        involved.iter().fold(LayoutSet::EMPTY, |kept, layout| {
            let with_it = kept | LayoutSet::only(layout);
            let mut others = (companions[layout] - with_it).iter();
            if others.any(|other| self.weights[other] <= self.weights[layout]) {
                with_it
            } else {
                kept
            }
        })
    }

    /// Every clash costs one of its layouts. Charging each to weight that no other has been
    /// charged to gives a lower bound on the total.
    fn least_loss(&self, clashes: &[LayoutSet]) -> u64 {
        let mut uncharged = self.weights.to_vec();
        let mut loss = 0;
        for clash in clashes {
            let charge = clash.iter().map(|layout| uncharged[layout]).min().unwrap_or(0);
            if charge > 0 {
                clash.iter().for_each(|layout| uncharged[layout] -= charge);
                loss += charge;
            }
        }
        loss
    }

    /// The layout whose fate settles most: a heavy one, in many small clashes.
    fn most_contested(&self, clashes: &[LayoutSet]) -> usize {
        let mut scores = vec![0; self.weights.len()];
        for clash in clashes {
            let share = u64::from((1 << 16) / clash.count().pow(2));
            clash.iter().for_each(|layout| scores[layout] += share * self.weights[layout]);
        }
        (0..scores.len()).max_by_key(|&layout| scores[layout]).unwrap_or(0)
    }
}

/// Splits clashes into parts that share no layout. In each the smallest come first, and none
/// includes another.
fn independent_parts(mut clashes: Vec<LayoutSet>) -> Vec<Vec<LayoutSet>> {
    clashes.sort_by_key(|clash| clash.count());
    let mut minimal: Vec<LayoutSet> = Vec::new();
    let mut spans: Vec<LayoutSet> = Vec::new();
    for clash in clashes {
        if !minimal.iter().any(|&smaller| clash.covers(smaller)) {
            minimal.push(clash);
            let joined = LayoutSet::union(spans.extract_if(.., |span| !(*span & clash).is_empty()));
            spans.push(joined | clash);
        }
    }
    let within =
        |span: LayoutSet| minimal.iter().copied().filter(|&clash| span.covers(clash)).collect();
    spans.into_iter().map(within).collect()
}
