/// A colour with one meaning everywhere. Its class sets the CSS variable `--tone`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// A player or a word, counted from 0: blue, rust, and six more.
    Player(usize),
    Cycle,
    Match,
    Ink,
    Muted,
}

impl Tone {
    pub const FIRST: Self = Self::Player(0);
    pub const SECOND: Self = Self::Player(1);

    pub fn class(self) -> &'static str {
        const PLAYERS: [&str; 8] =
            ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"];
        match self {
            Self::Player(index) => PLAYERS[index % PLAYERS.len()],
            Self::Cycle => "cycle",
            Self::Match => "match",
            Self::Ink => "ink",
            Self::Muted => "muted",
        }
    }
}
