//! The shape of the graph: a ring of best replies, and trees of words that lead into it.

#[derive(Clone, Debug, PartialEq)]
pub struct Trees {
    /// Each word's best reply, even where that does not beat it. So a coin on which one word is
    /// unbeaten keeps its ring, and shows a gap in it.
    pub replies: Vec<usize>,
    /// In the order of the replies, from the first in the alphabet.
    pub ring: Vec<usize>,
    /// For each word, the words off the ring that it answers, from the smallest tree up.
    pub branches: Vec<Vec<usize>>,
}

impl Trees {
    pub fn new(replies: Vec<usize>) -> Self {
        let from = |word: usize| std::iter::successors(Some(word), |&word| Some(replies[word]));
        let count = replies.len();
        let first = from(0).skip(count).take(count).min().unwrap_or(0);
        let rest = from(first).skip(1).take_while(|&word| word != first);
        let ring = Vec::from_iter([first].into_iter().chain(rest));
        let mut branches = vec![Vec::new(); count];
        (0..count)
            .filter(|word| !ring.contains(word))
            .for_each(|it| branches[replies[it]].push(it));
        let mut trees = Self { replies, ring, branches };
        let mut words = trees.ring.clone();
        while let Some(word) = words.pop() {
            let mut branches = trees.branches[word].clone();
            // The same order when heads and tails change places, so a fair coin's graph is symmetric.
            branches.sort_by_cached_key(|&branch| (trees.behind(branch), branch ^ word));
            words.extend(&branches);
            trees.branches[word] = branches;
        }
        trees
    }

    /// How many words lead to this one from off the ring.
    pub fn behind(&self, word: usize) -> usize {
        self.branches[word].iter().map(|&branch| 1 + self.behind(branch)).sum()
    }

    /// The most arrows in a row that lead to this word from off the ring.
    pub fn depth(&self, word: usize) -> usize {
        self.branches[word].iter().map(|&branch| 1 + self.depth(branch)).max().unwrap_or(0)
    }

    /// The words off the ring, each with its reply.
    pub fn spokes(&self) -> Vec<(usize, usize)> {
        self.replies.iter().copied().enumerate().filter(|it| !self.ring.contains(&it.0)).collect()
    }
}
