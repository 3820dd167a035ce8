use super::{Automaton, Face, Move, Race, Word};
use crate::math::Fraction;

/// Every way that a game can begin, one level for each toss. A branch stops where a word wins.
///
/// ```
/// use suckerbet::math::penney::{Die, Race, Tree};
///
/// let race = Race::new(Die::fair_coin(), vec!["TT".parse()?, "HT".parse()?])?;
/// let widths: Vec<_> = Tree::new(&race, 4, 16).levels.iter().map(Vec::len).collect();
/// assert_eq!(widths, [2, 4, 4, 4]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tree {
    /// The branches after one toss, after two, and so on, each level in alphabetical order.
    pub levels: Vec<Vec<Branch>>,
}

/// A run of tosses in a [`Tree`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Branch {
    /// Its place in the level above; 0 in the first level.
    pub parent: usize,
    /// The tosses, from the first on.
    pub tosses: Vec<Face>,
    /// The chance of tossing exactly these.
    pub chance: Fraction,
    /// The word that the last toss completes, which makes the run one of its series.
    pub winner: Option<usize>,
}

impl Tree {
    /// Grows `depth` levels, or fewer if every game has ended or a level would pass `max_width`.
    pub fn new(race: &Race, depth: usize, max_width: usize) -> Self {
        let automaton = Automaton::new(race);
        let mut levels = Vec::new();
        let mut open = vec![(0, Vec::new(), 0)];
        let faces = race.die().names().len();
        while levels.len() < depth && (1..=max_width).contains(&(open.len() * faces)) {
            let mut level = Vec::new();
            for (parent, before, state) in std::mem::take(&mut open) {
                for (face, &next) in (0..).zip(automaton.moves(state)) {
                    let tosses = [&before[..], &[face]].concat();
                    if let Move::To(next) = next {
                        open.push((level.len(), tosses.clone(), next));
                    }
                    let chance = race.die().chance_of(&tosses);
                    level.push(Branch { parent, tosses, chance, winner: next.winner() });
                }
            }
            levels.push(level);
        }
        Self { levels }
    }

    /// A run of so many tosses that would end with `word`, had the series of a rival, which it
    /// begins with and which shares tosses with the word, not ended the game first.
    ///
    /// ```
    /// use suckerbet::math::penney::{Die, Race, Tree};
    ///
    /// let race = Race::new(Die::fair_coin(), vec!["HTH".parse()?, "HHT".parse()?])?;
    /// let tree = Tree::new(&race, 4, 16);
    /// let (series, run) = tree.forestalled(&race.words()[0], 4).unwrap();
    /// assert_eq!([&series.tosses, &run].map(|run| race.die().spell(run)), ["HHT", "HHTH"]);
    /// assert_eq!(tree.forestalled(&race.words()[1], 4), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn forestalled(&self, word: &Word, tosses: usize) -> Option<(&Branch, Vec<Face>)> {
        let earlier = self.levels.iter().take(tosses.saturating_sub(1)).flatten();
        let is_rivals = |end: &&Branch| end.winner.is_some() && !end.tosses.ends_with(word.faces());
        earlier.filter(is_rivals).find_map(|series| {
            let shared = word.letters().checked_sub(tosses - series.tosses.len())?;
            let (beginning, rest) = word.faces().split_at(shared);
            let overlaps = shared > 0 && series.tosses.ends_with(beginning);
            overlaps.then(|| (series, [&series.tosses[..], rest].concat()))
        })
    }
}

/// The first `count` series of the word with index `player`, among those of at most `within`
/// tosses: shortest first, then alphabetically.
pub fn shortest_series(race: &Race, player: usize, within: usize, count: usize) -> Vec<Vec<Face>> {
    let automaton = Automaton::new(race);
    // `can_win[n][state]`: the player can win from there on the nth toss. It spares the search
    // every dead end, of which long words have billions.
    let mut can_win = vec![vec![false; automaton.states().len()]];
    let leads_to_win = |can_win: &[Vec<bool>], next: Move, tosses_left: usize| match next {
        Move::To(state) => can_win[tosses_left][state],
        Move::Win(winner) => winner == player && tosses_left == 0,
    };
    let mut found = Vec::new();
    for length in 1..=within {
        let mut runs = vec![(Vec::new(), Move::To(0))];
        while let Some((run, place)) = runs.pop() {
            if found.len() == count {
                return found;
            }
            let Move::To(state) = place else {
                found.push(run);
                continue;
            };
            for (face, &next) in automaton.moves(state).iter().enumerate().rev() {
                if leads_to_win(&can_win, next, length - run.len() - 1) {
                    runs.push(([&run[..], &[face as Face]].concat(), next));
                }
            }
        }
        let wins_from = |state| {
            automaton.moves(state).iter().any(|&next| leads_to_win(&can_win, next, length - 1))
        };
        can_win.push((0..automaton.states().len()).map(wins_from).collect());
    }
    found
}
