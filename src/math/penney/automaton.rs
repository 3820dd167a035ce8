use super::{Face, Race};

/// A race as a machine. Its state is the longest ending of the tosses that begins some word.
///
/// States are numbered from the shortest ending to the longest; 0 is the start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Automaton {
    states: Vec<Vec<Face>>,
    moves: Vec<Vec<Move>>,
}

/// Where one toss leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// To the state with this number.
    To(usize),
    /// To a win for the word with this index.
    Win(usize),
}

impl Move {
    /// The word that has won, if the game is over.
    pub fn winner(self) -> Option<usize> {
        match self {
            Self::Win(word) => Some(word),
            Self::To(_) => None,
        }
    }
}

impl Automaton {
    /// The state before the first toss, and whenever no word has begun.
    pub const START: usize = 0;

    /// The machine for a race.
    pub fn new(race: &Race) -> Self {
        let words = race.words();
        let beginnings =
            words.iter().flat_map(|word| (0..word.letters()).map(|length| &word.faces()[..length]));
        let mut keys: Vec<(usize, &[Face])> =
            beginnings.map(|faces| (faces.len(), faces)).collect();
        keys.sort_unstable();
        keys.dedup();

        // As in Aho and Corasick's matcher: a toss that extends no word leads where it would
        // from the state's longest shorter ending, whose row is already there.
        let faces = race.die().names().len();
        let mut fallbacks = vec![0; keys.len()];
        let mut moves: Vec<Vec<Move>> = Vec::with_capacity(keys.len());
        for (state, &(length, beginning)) in keys.iter().enumerate() {
            let mut row =
                if state == 0 { vec![Move::To(0); faces] } else { moves[fallbacks[state]].clone() };
            let inherited = row.clone();
            for (index, word) in words.iter().enumerate() {
                let Some(&[face, ..]) = word.faces().strip_prefix(beginning) else { continue };
                let face = usize::from(face);
                row[face] = match keys.binary_search(&(length + 1, &word.faces()[..=length])) {
                    Ok(next) => Move::To(next),
                    Err(_) => Move::Win(index),
                };
                if let (Move::To(next), Move::To(fallback)) = (row[face], inherited[face]) {
                    fallbacks[next] = fallback;
                }
            }
            moves.push(row);
        }
        Self { states: keys.into_iter().map(|(_, faces)| faces.to_vec()).collect(), moves }
    }

    /// The ending that each state stands for.
    pub fn states(&self) -> &[Vec<Face>] {
        &self.states
    }

    /// Where each face leads from a state.
    pub fn moves(&self, state: usize) -> &[Move] {
        &self.moves[state]
    }
}
