use super::{Kind, Part, bridge, monty, penney};
use crate::input::Link;
use crate::math::Probability;
use crate::math::bridge::Layouts;
use crate::math::monty::{Doors, Game, Host, Mix};
use crate::math::penney::{Coin, Word};

/// What an exercise gives the student.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Task {
    /// Write a correlation.
    Correlation {
        /// X and Y.
        words: [Word; 2],
        /// Whether K(1/2) is asked for too.
        with_value: bool,
    },
    /// Find the odds and the chance of B against A.
    Odds {
        /// A and B.
        words: [Word; 2],
        /// The coin that is tossed.
        coin: Coin,
    },
    /// Reply to a word, on a fair coin.
    Beat {
        /// The first player's word.
        word: Word,
        /// Whether only a best reply will do, and not any that wins.
        best: bool,
        /// Whether the best reply's chance is asked for too.
        with_chance: bool,
    },
    /// Find A's chance from every state.
    States {
        /// A and B.
        words: [Word; 2],
        /// The coin that is tossed.
        coin: Coin,
    },
    /// Find the chance of every reply to this word.
    Unbeatable(Word),
    /// Find the chance of each of these words against each other, row by row.
    Table(Vec<Word>),
    /// Find where the car is. The player has picked door 1.
    Host {
        /// The host and the prior.
        game: Game,
        /// The doors that he opened.
        opened: Doors,
    },
    /// Find who the host is, and whether to switch. The player has picked door 1, and seen a goat
    /// behind door 3.
    Unknown(Mix),
    /// Find the chance of a split, and of one layout in it.
    Split {
        /// The missing cards and the vacant places.
        layouts: Layouts,
        /// How many of the cards West has.
        held: usize,
    },
    /// Find the chance of the finesse after an honour has fallen.
    Choice {
        /// How often a defender with both honours plays the one seen.
        habit: Probability,
        /// Whether the student is told how likely the two layouts were beforehand.
        priors_given: bool,
    },
}

/// A task and its questions. [`Assignment::exercises`](super::Assignment::exercises) makes them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    kind: Kind,
    task: Task,
    parts: Vec<Part>,
}

impl Exercise {
    pub(super) fn new(kind: Kind, task: Task) -> Self {
        let parts = match &task {
            Task::Correlation { words, with_value } => penney::correlation(words, *with_value),
            Task::Odds { words, coin } => penney::odds(words, coin),
            Task::Beat { word, best, with_chance } => penney::beat(word, *best, *with_chance),
            Task::States { words, coin } => penney::states(words, coin),
            Task::Unbeatable(word) => penney::table(std::slice::from_ref(word)),
            Task::Table(words) => penney::table(words),
            Task::Host { game, opened } => monty::host(game, *opened),
            Task::Unknown(mix) => monty::unknown(mix),
            Task::Split { layouts, held } => bridge::split(layouts, *held),
            Task::Choice { habit, .. } => bridge::choice(habit),
        };
        Self { kind, task, parts }
    }

    /// Its kind.
    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// What is given.
    pub fn task(&self) -> &Task {
        &self.task
    }

    /// What is asked; never empty.
    pub fn parts(&self) -> &[Part] {
        &self.parts
    }

    /// The worked solution: the scene that teaches this, on this input, at its last step.
    pub fn solution(&self) -> Link {
        let pair = |scene, [a, b]: &[Word; 2]| Link::to(scene).with("words", format!("{a},{b}"));
        let link = match &self.task {
            Task::Correlation { words, .. } => pair("penney/shifts", words),
            Task::Odds { words, coin } => pair("penney/conway", words).with("p", coin.heads()),
            Task::Beat { word, .. } => Link::to("penney/reply").with("words", word),
            Task::States { words, coin } => pair("penney/states", words).with("p", coin.heads()),
            Task::Unbeatable(_) | Task::Table(_) => {
                Link::to("penney/table").with("n", 2).with("show", "chance")
            }
            Task::Host { game, opened } => {
                let mut link = Link::to("monty/bayes").with("host", game.host().name());
                if let Host::Biased(q) = game.host() {
                    link = link.with("q", q);
                }
                if !monty::is_even(game.prior()) {
                    link = link.with("prior", game.prior());
                }
                link.with("doors", game.doors().len()).with("opened", opened)
            }
            Task::Unknown(mix) => Link::to("monty/unknown").with("hosts", mix).with("opened", 3),
            Task::Split { layouts, held } => Link::to("bridge/layouts")
                .with("missing", layouts.missing())
                .with("vacant", layouts.vacant())
                .with("row", format!("split:{held}")),
            Task::Choice { habit, .. } => Link::to("bridge/choice").with("q", habit),
        };
        link.with("step", "last")
    }
}
