//! The kernels against a referee who reads the very same tosses one at a time.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

use super::generator::Generator;
use super::*;
use crate::math::Rng;
use crate::math::penney::{Coin, Die, Face, Game, Race};
use crate::math::simulation::{Bins, Tally};

/// A die, words that use all its faces (so that rows are faces), and a number of games.
const CASES: [(&str, &str, u64); 12] = [
    ("1/2", "HHT,THH", 1),
    ("1/2", "HHT,THH", 127),
    ("1/2", "HHT,THH", 50_000),
    ("1/2", "H,T", 40_000),
    ("1/2", "HT,TT", 50_000),
    ("3/5", "THTH,HTHH", 35_000),
    ("1/2", "HHHHH,TTTTT", 33_000),
    ("1/2", "HHHHHH,HTHTHT", 31_500),
    ("1/2", "HTHTHTHTHTH", 50),
    ("1/2", "HHH,HTT,THTH,TTTTT", 5_000),
    ("19/20", "HHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHH,THT", 3_000),
    ("a:1/2,b:1/3,c:1/6", "aba,cc,bbb", 5_000),
];

fn race(die: &str, words: &str) -> Race {
    let die: Die = die.parse::<Coin>().map(Die::from).or_else(|_| die.parse()).unwrap();
    let words = words.split(',').map(|word| die.read_word(word).unwrap()).collect();
    Race::new(die, words).unwrap()
}

fn face_at(rows: &[Row], lane: usize, step: usize) -> Face {
    let mut faces = (0..).zip(rows).filter(|(_, row)| row[step].bits() >> lane & 1 == 1);
    let (face, _) = faces.next().expect("every toss shows a face");
    assert!(faces.next().is_none(), "a toss shows two faces");
    face
}

/// Tosses once, and says whether that ended the game.
fn referee(game: &mut Game, face: Face, tally: &mut Tally, bins: Bins) -> bool {
    game.toss(face);
    let Some(winner) = game.winner() else { return false };
    tally.count_game(winner, game.length(), bins);
    game.restart();
    true
}

#[test]
fn each_half_of_the_generator_is_xoshiro256_plus_plus() {
    let mut seeds = Rng::new(1);
    let state: Vec<u64> = (0..8).map(|_| seeds.bits()).collect();
    let mut halves = [0, 1].map(|half| {
        let bytes: Vec<u8> =
            state[half..].iter().step_by(2).flat_map(|word| word.to_le_bytes()).collect();
        Xoshiro256PlusPlus::from_seed(bytes.try_into().unwrap())
    });
    let mut generator = Generator::new(Rng::new(1));
    for _ in 0..1000 {
        assert_eq!(generator.bits().0.to_array(), halves.each_mut().map(RngCore::next_u64));
    }
}

#[test]
fn games_in_turn_are_the_games_that_the_tosses_make() {
    for (die, words, games) in CASES {
        let race = race(die, words);
        let bins = Bins::around(&race.solve().length);
        let mut dealer = Dealer::new(&race, Rng::new(games));
        let mut kernel = InTurn::new(dealer.words(), games, bins);
        let mut game = Game::new(&race);
        let mut expected = Tally::new(race.words().len());
        let mut left = games;
        let tally = loop {
            let rows = dealer.deal();
            for place in 0..Lanes::COUNT * STEPS {
                let face = face_at(rows, place / STEPS, place % STEPS);
                left -= u64::from(left > 0 && referee(&mut game, face, &mut expected, bins));
            }
            if let Some(tally) = kernel.play(rows) {
                break tally;
            }
        };
        assert_eq!((tally.games(), tally), (games, expected), "{words}");
    }
}

#[test]
fn games_abreast_are_the_first_to_start_each_played_to_its_end() {
    for (die, words, games) in CASES {
        let race = race(die, words);
        let bins = Bins::around(&race.solve().length);
        let mut dealer = Dealer::new(&race, Rng::new(games));
        let mut kernel = Abreast::new(dealer.words(), games);
        let mut expected = Tally::new(race.words().len());
        let mut lanes: Vec<_> =
            (0..Lanes::COUNT).zip(0..games).map(|(lane, _)| (lane, Game::new(&race))).collect();
        let mut unstarted = 0..games - lanes.len() as u64;
        let tally = loop {
            let rows = dealer.deal();
            for step in 0..STEPS {
                lanes.retain_mut(|(lane, game)| {
                    !referee(game, face_at(rows, *lane, step), &mut expected, bins)
                        || unstarted.next().is_some()
                });
            }
            if let Some(tally) = kernel.play(rows) {
                break tally;
            }
        };
        assert_eq!(
            (tally.games(), tally.wins, tally.tosses),
            (games, expected.wins, expected.tosses),
            "{words}"
        );
    }
}
