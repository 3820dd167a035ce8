//! 128 games at once, one in each lane: the quickest way to play short games.
//!
//! A lane whose game ends starts another while any are left to start, and every game that starts
//! is played to its end. Whether a game counts is thus settled before its first toss, which is
//! what keeps short words from being favoured.

use std::array;

use super::{Lanes, Letters, Row, STEPS};
use crate::math::simulation::Tally;

pub struct Abreast {
    runners: Vec<Runner>,
    /// The lanes that have a game going.
    playing: Lanes,
    unstarted: u64,
    tosses: u64,
}

/// One word's part in the games.
struct Runner {
    letters: Letters,
    /// `spelled[k]` holds the lanes whose game so far ends with the word's first `k + 1` letters.
    spelled: Vec<Lanes>,
    wins: u64,
}

impl Abreast {
    pub fn new(words: &[Letters], games: u64) -> Self {
        let runner = |letters: &Letters| Runner {
            letters: letters.clone(),
            spelled: vec![Lanes::NONE; letters.len()],
            wins: 0,
        };
        let playing = Lanes::ALL.first(games.min(Lanes::COUNT as u64));
        let runners = words.iter().map(runner).collect();
        Self { runners, playing, unstarted: games - playing.count(), tosses: 0 }
    }

    /// Plays a block, and gives the tally once the last game has ended.
    pub fn play(&mut self, rows: &[Row]) -> Option<Tally> {
        let cannot_run_out = self.unstarted >= (STEPS * Lanes::COUNT) as u64;
        match &self.runners[..] {
            [a, b] if cannot_run_out && a.letters.len() == b.letters.len() => match a.letters.len()
            {
                2 => self.play_pair::<2>(rows),
                3 => self.play_pair::<3>(rows),
                4 => self.play_pair::<4>(rows),
                5 => self.play_pair::<5>(rows),
                6 => self.play_pair::<6>(rows),
                _ => self.play_any(rows),
            },
            _ => self.play_any(rows),
        }
        self.playing.is_empty().then(|| Tally {
            wins: self.runners.iter().map(|runner| runner.wins).collect(),
            tosses: self.tosses,
            ..Tally::new(0)
        })
    }

    #[inline(never)]
    fn play_any(&mut self, rows: &[Row]) {
        let mut just_ended = Lanes::NONE;
        #[expect(clippy::needless_range_loop, reason = "the step indexes a row, not the rows")]
        for step in 0..STEPS {
            let mut ended = Lanes::NONE;
            for runner in &mut self.runners {
                let mut before = self.playing;
                let mut after = Lanes::NONE;
                for (spelled, &letter) in runner.spelled.iter_mut().zip(&runner.letters) {
                    after = before & rows[letter][step];
                    before = std::mem::replace(spelled, after).without(just_ended);
                }
                runner.wins += after.count();
                ended = ended | after;
            }
            self.tosses += self.playing.count();
            self.restart(ended);
            just_ended = ended;
        }
        for spelled in self.runners.iter_mut().flat_map(|runner| &mut runner.spelled) {
            *spelled = spelled.without(just_ended);
        }
    }

    /// Gives these lanes new games, and retires those for which none is left.
    fn restart(&mut self, ended: Lanes) {
        if ended.count() > self.unstarted {
            self.playing = self.playing.without(ended) | ended.first(self.unstarted);
        }
        self.unstarted = self.unstarted.saturating_sub(ended.count());
    }

    /// The same as [`play_any`](Self::play_any), for two words of `N` letters while no lane can
    /// retire. With the sizes known, the state of all the games stays in registers.
    #[inline(never)]
    fn play_pair<const N: usize>(&mut self, rows: &[Row]) {
        let letters: [[&Row; N]; 2] =
            array::from_fn(|word| array::from_fn(|k| &rows[self.runners[word].letters[k]]));
        let mut spelled: [[Lanes; N]; 2] =
            array::from_fn(|word| array::from_fn(|k| self.runners[word].spelled[k]));
        let mut wins = [0; 2];

        for group in 0..STEPS / N {
            // No lane ends two games within `N` steps, so their wins can be counted together.
            let mut won = [Lanes::NONE; 2];
            for offset in 0..N {
                let step = group * N + offset;
                for (spelled, letters) in spelled.iter_mut().zip(&letters) {
                    for k in (1..N).rev() {
                        spelled[k] = spelled[k - 1] & letters[k][step];
                    }
                    spelled[0] = letters[0][step];
                }
                let [first, second] = spelled.map(|spelled| spelled[N - 1]);
                won = [won[0] | first, won[1] | second];
                for spelled in spelled.as_flattened_mut() {
                    *spelled = spelled.without(first | second);
                }
            }
            wins = [wins[0] + won[0].count(), wins[1] + won[1].count()];
        }

        for (word, runner) in self.runners.iter_mut().enumerate() {
            runner.spelled.copy_from_slice(&spelled[word]);
            runner.wins += wins[word];
        }
        self.unstarted -= wins[0] + wins[1];
        self.tosses += (STEPS * Lanes::COUNT) as u64;
    }
}
