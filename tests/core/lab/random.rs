//! Random questions: the chain against the plain evaluator.

use std::collections::BTreeMap;

use num_traits::Zero;
use suckerbet::jobs::Job;
use suckerbet::math::lab::{Ask, Distribute, Face, Game, Outcome, Play, Question, Solve, Trouble};
use suckerbet::math::{Fraction, Rng, fraction, to_float};

use super::working::value_of;

const DRAWS: [&str; 18] = [
    "coin",
    "coin(3/5)",
    "coin @3 or coin(1)",
    "coin then coin(1/4)",
    "d3",
    "d4",
    "2d2",
    "[1:2,-1:3]",
    "[-2,0,0,3]",
    "[a,b,c,d:2]",
    "[1,2,skull]",
    "d2 then d4",
    "d3 or [1,3] @2",
    "urn[1:2,2:2,3:2]",
    "urn[1,2,3,4]",
    "urn[red:3,blue,green]",
    "urn[1:2,2] or d3",
    "d2 then [2,3] or d4",
];

pub struct Writer {
    rng: Rng,
    faces: Vec<Face>,
}

impl Writer {
    fn one_of<'a>(&mut self, texts: &[&'a str]) -> &'a str {
        texts[self.rng.below(texts.len())]
    }

    fn faces(&mut self, most: usize) -> String {
        let count = 1 + self.rng.below(most);
        let faces = (0..count).map(|_| self.faces[self.rng.below(self.faces.len())].to_string());
        faces.collect::<Vec<_>>().join(",")
    }

    fn draw(&mut self) -> &'static str {
        self.one_of(&["first", "last", "at(2)", "at(3)"])
    }

    fn measure(&mut self) -> String {
        let is_numbers = self.faces.iter().all(|face| face.number().is_some());
        match self.rng.below(if is_numbers { 6 } else { 3 }) {
            0 => format!("count({})", self.faces(2)),
            1 | 2 => self.one_of(&["n", "distinct", "run", "longest", "source"]).into(),
            3 => self.draw().into(),
            _ => self.one_of(&["sum", "max", "min", "top(2)", "top(3)"]).into(),
        }
    }

    fn quantity(&mut self) -> String {
        match self.rng.below(6) {
            0 => format!("{}{}{}", self.measure(), self.one_of(&["+", "-", "-2*"]), self.measure()),
            1 => format!("{}{}", self.one_of(&["3-", "2*", "-"]), self.measure()),
            _ => self.measure(),
        }
    }

    fn condition(&mut self, depth: usize) -> String {
        let relation = self.one_of(&["=", "!=", "<", "<=", ">", ">="]);
        let equality = self.one_of(&["=", "!="]);
        match self.rng.below(if depth == 0 { 9 } else { 13 }) {
            0..=3 => format!("{}{relation}{}", self.quantity(), self.rng.below(6) as i64 - 1),
            4 => format!("{}{relation}{}", self.quantity(), self.quantity()),
            5 => format!("{}{equality}{}", self.draw(), self.faces(1)),
            6 => format!("{}{equality}{}", self.draw(), self.draw()),
            7 => format!("{}({})", self.one_of(&["odd", "even"]), self.quantity()),
            8 => format!("{}({})", self.one_of(&["ends", "seen"]), self.faces(3)),
            9 => format!("not ({})", self.condition(depth - 1)),
            _ => {
                let [a, b] = [(); 2].map(|()| self.condition(depth - 1));
                format!("({a}) {} ({b})", self.one_of(&["and", "or"]))
            }
        }
    }

    /// The texts of a question. Few have a mistake, such as a face that cannot come up.
    pub fn texts(seed: u64, is_short: bool) -> [String; 4] {
        let mut writer = Self { rng: Rng::new(seed), faces: Vec::new() };
        let draw = writer.one_of(&DRAWS);
        writer.faces = Question::read(draw, "n=1", "", "n").unwrap().draw().faces();
        let until = match (is_short, writer.rng.below(3)) {
            (true, 0) => format!("n={}", 1 + writer.rng.below(4)),
            (true, _) => format!("n={} or {}", 2 + writer.rng.below(3), writer.condition(1)),
            (false, _) => format!("ends({}) or {}", writer.faces(2), writer.condition(0)),
        };
        let given = if writer.rng.below(3) == 0 { writer.condition(1) } else { String::new() };
        let ask = if writer.rng.below(2) == 0 { writer.condition(2) } else { writer.quantity() };
        [draw.into(), until, given, ask]
    }
}

fn every_game(game: &Game, chance: &Fraction, ends: &mut BTreeMap<Outcome, Fraction>) {
    if let Some(outcome) = game.outcome() {
        *ends.entry(outcome).or_default() += chance;
        return;
    }
    for (face, step) in game.options() {
        let mut game = game.clone();
        game.push(face);
        every_game(&game, &(chance * step), ends);
    }
}

#[test]
fn short_games_agree_with_brute_force() {
    let mut answered = 0;
    for texts in (0..3000).map(|seed| Writer::texts(seed, true)) {
        let Ok(question) = Question::try_from(texts.clone()) else { continue };
        assert_eq!(Question::try_from(question.texts()).as_ref(), Ok(&question), "{texts:?}");
        let mut ends = BTreeMap::new();
        for (source, prior) in question.draw().priors().iter().enumerate() {
            every_game(&Game::new(&question, source), prior, &mut ends);
        }
        ends.remove(&Outcome::Excluded);
        let solved = Solve::new(question.clone()).run();
        if ends.is_empty() || ends.contains_key(&Outcome::Undefined) {
            let trouble =
                if ends.is_empty() { Trouble::GivenImpossible } else { Trouble::DrawNotMade };
            assert_eq!(solved, Err(trouble), "{texts:?}");
            continue;
        }
        let solution = solved.unwrap_or_else(|trouble| panic!("{texts:?}: {trouble}"));
        let given: Fraction = ends.values().sum();
        let chances: BTreeMap<_, _> = ends
            .iter()
            .map(|(outcome, chance)| (outcome.worth().unwrap(), chance / &given))
            .collect();
        let [mean, square]: [Fraction; 2] = [1, 2].map(|power| {
            chances.iter().map(|(value, chance)| chance * fraction(value.pow(power), 1)).sum()
        });
        let variance = matches!(question.ask(), Ask::Mean(_)).then(|| square - &mean * &mean);
        let answer = &solution.answer;
        assert_eq!(
            (&answer.value, &answer.variance, &answer.given),
            (&mean, &variance, &given),
            "{texts:?}"
        );
        assert!(
            value_of(&question, &solution.working).is_none_or(|value| value == mean),
            "{texts:?}"
        );
        let bars = Distribute::new(question).run().unwrap().bars.into_iter();
        assert_eq!(
            bars.map(|bar| (bar.value, bar.exactly)).collect::<BTreeMap<_, _>>(),
            chances,
            "{texts:?}"
        );
        answered += 1;
    }
    assert!(answered > 2000, "only {answered} were answered");
}

#[test]
fn endless_games_agree_with_play_and_with_their_equations() {
    let mut answered = 0;
    for seed in 0..400 {
        let texts = Writer::texts(seed, false);
        // These can need endless states, and reaching the limit is slow in a debug build.
        let is_endless = |text: &String| {
            ["-", "longest"].iter().any(|sign| text.contains(sign))
                || text.contains("run") && text.len() > 7
        };
        let compares_counters = texts[1..].iter().any(|text| {
            text.split(['=', '<', '>'])
                .skip(1)
                .any(|side| ["n", "sum", "count"].iter().any(|word| side.starts_with(word)))
        });
        if texts.iter().any(is_endless) || compares_counters || texts[3] == "run" {
            continue;
        }
        let Ok(question) = Question::try_from(texts.clone()) else { continue };
        let Ok(solution) = Solve::new(question.clone()).run() else { continue };
        let exact = &solution.answer.value;
        assert!(
            value_of(&question, &solution.working).is_none_or(|value| value == *exact),
            "{texts:?}"
        );
        let tally = Play::new(question, seed, 1000).run();
        let variance = solution.answer.variance.clone().unwrap_or(exact - exact * exact);
        if tally.counted > 100 {
            let error = (to_float(&variance) / tally.counted as f64).sqrt();
            let gap = (tally.estimate.unwrap() - to_float(exact)).abs();
            assert!(gap <= 5.0 * error + 1e-9, "{texts:?}: {gap} is over 5 × {error}");
            answered += usize::from(!variance.is_zero());
        }
    }
    assert!(answered > 50, "only {answered} were answered");
}
