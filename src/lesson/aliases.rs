//! The numbers and names that releases gave to steps, and the steps that show the same today.

/// For each scene, the steps that the numbers from 1 stand for. A higher number is the last step.
/// In a scene that is not here, a number counts today's steps from 0.
const NUMBERS: &[(&str, &str)] = &[
    ("penney/table", "column columns"),
    ("penney/conway", "overlap-0 overlap-1 overlap-2 overlap-3 subtract odds"),
    ("penney/simulate", "games-10 games-1000 games-1000000 games-1000000000"),
    ("penney/reply", "rank drop front compare counterexample search lengths"),
    ("penney/proof", "team team team alone waits lead-0 length divide"),
    ("penney/race", "waits waits waits"),
    ("monty/play", "round-host round-host round-host round-host many-host"),
    ("monty/bayes", "split cut rescale check check"),
    ("monty/minimax", "rivals worst both-rules"),
    ("bridge/deal", "play finesse offside hands places follow follow follow spades club"),
    ("bridge/layouts", "splits layouts slam"),
    ("bridge/lines", "wins six slam"),
    ("bridge/choice", "priors seen"),
    ("bridge/solve", "chances rivals"),
];

/// A scene, a released step that it no longer has, and the step that took its place.
const NAMES: &[(&str, &str, &str)] = &[
    ("penney/proof", "toss-0", "team"),
    ("penney/proof", "toss-1", "team"),
    ("penney/proof", "toss-2", "team"),
    ("penney/proof", "toss-3", "team"),
    ("penney/proof", "teams", "rivals"),
    ("penney/proof", "together", "lead-0"),
    ("penney/proof", "payouts", "subtract"),
    ("penney/proof", "equations", "length"),
    ("penney/proof", "equate", "divide"),
    ("penney/graph", "reply-0", "circle"),
    ("penney/graph", "reply-1", "circle"),
    ("penney/graph", "reply-2", "circle"),
    ("penney/graph", "reply-3", "circle"),
    ("penney/graph", "reply-4", "circle"),
    ("penney/graph", "reply-5", "circle"),
    ("penney/graph", "reply-6", "circle"),
    ("penney/graph", "reply-7", "circle"),
];

/// `None` if the scene's numbers count its steps.
pub fn numbered(scene: &str, number: usize) -> Option<&'static str> {
    let (_, steps) = NUMBERS.iter().find(|(path, _)| *path == scene)?;
    let step = steps.split(' ').nth(number - 1).unwrap_or("last");
    Some(renamed(scene, step).unwrap_or(step))
}

pub fn renamed(scene: &str, name: &str) -> Option<&'static str> {
    NAMES.iter().find(|&&(path, old, _)| path == scene && old == name).map(|&(.., new)| new)
}
