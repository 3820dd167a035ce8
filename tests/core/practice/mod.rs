mod damage;
mod editions;
mod exam;
mod hand_ins;
mod ideas;
mod marking;
mod papers;
mod problems;
mod sets;
mod work;

use suckerbet::math::practice::{Answer, Assignment, Exercise, Kind, Level, Paper, Set};

fn set(kinds: &[Kind], count: usize, level: Level, seed: u64) -> Assignment {
    Assignment::new(kinds, count, level, seed).unwrap()
}

/// A few exercises of every kind, at every level.
fn sample() -> Vec<Exercise> {
    let variants = |level| {
        let assignment = set(&Kind::ALL, 20, level, 7);
        (1..=4).flat_map(move |variant| assignment.exercises(variant))
    };
    Level::ALL.into_iter().flat_map(variants).collect()
}

/// The exercise whose worked solution is at a link that contains `text`.
fn find(kind: Kind, level: Level, text: &str) -> Exercise {
    let assignment = set(&[kind], 1, level, 0);
    let mut all = (1..200).flat_map(|variant| assignment.exercises(variant));
    all.find(|exercise| exercise.solution().to_string().contains(text)).expect(text)
}

fn typed(answer: &Answer) -> String {
    match answer {
        Answer::Digits(digits) => digits.clone(),
        Answer::Number(value) => value.to_string(),
        Answer::Odds(ratio) => format!("{}:{}", ratio.numer(), ratio.denom()),
        Answer::Word(word) => word.to_string(),
    }
}

/// The set that a link with these keys names.
fn linked(keys: &str) -> Set {
    Set::read(&format!("#/practice?{keys}").parse().unwrap()).unwrap()
}

/// Types the right answers into an exercise, and checks them.
fn solve(paper: &mut Paper, place: usize) {
    for (index, blank) in paper.problems()[place].clone().blanks().iter().enumerate() {
        paper.write(place, index, &typed(&blank.answers()[0]));
    }
    paper.check(place);
}
