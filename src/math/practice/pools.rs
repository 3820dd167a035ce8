//! Every exercise that a kind has at a level.
//!
//! Teachers' links name exercises by their places in these lists, so a list never changes.

use num_integer::gcd;
use num_traits::One;

use super::penney::conway;
use super::{Kind, Level, Task};
use crate::math::bridge::{Layouts, Vacant};
use crate::math::monty::HostName::{self, Angel, Classic, Devil, Ignorant};
use crate::math::monty::{Doors, Game, Host, Mix, Prior};
use crate::math::penney::{Coin, Correlation, Word};
use crate::math::{Probability, fraction};

pub(super) fn pool(kind: Kind, level: Level) -> Vec<Task> {
    let mut pool = Vec::new();
    match kind {
        Kind::Correlation => correlations(level.pick([3, 4, 6]), level, &mut pool),
        Kind::Odds => {
            let lengths = level.pick([[3, 3], [4, 4], [3, 3]]);
            uneven_races(lengths, level, |words, coin| Task::Odds { words, coin }, &mut pool);
        }
        Kind::Beat => {
            let shortest = level.pick([3, 4, 5]);
            for word in Word::all(shortest).chain(Word::all(shortest + 1)) {
                let best = level != Level::Easy;
                let with_chance = level == Level::Hard;
                pool.push(Task::Beat { word, best, with_chance });
            }
        }
        Kind::States => {
            for &lengths in level.pick([&[[2, 2], [2, 3], [3, 2]][..], &[[3, 3]], &[[3, 3]]]) {
                uneven_races(lengths, level, |words, coin| Task::States { words, coin }, &mut pool);
            }
        }
        Kind::Unbeatable => pool.push(Task::Unbeatable("HT".parse().expect("a word"))),
        Kind::Table => pool.push(Task::Table(Word::all(2).collect())),
        Kind::Host => hosts(level, &mut pool),
        Kind::Unknown => mixes(level, &mut pool),
        Kind::Split => splits(level, &mut pool),
        Kind::Choice => {
            for habit in simple_chances() {
                pool.push(Task::Choice { habit, priors_given: level != Level::Hard });
            }
        }
    }
    pool
}

/// The pool from the second edition on. Words of one length have too few different correlations.
pub(super) fn wider_pool(kind: Kind, level: Level) -> Vec<Task> {
    let mut pool = pool(kind, level);
    if kind == Kind::Correlation {
        correlations(level.pick([4, 5, 5]), level, &mut pool);
    }
    pool
}

pub(super) fn chance(above: usize, below: usize) -> Probability {
    fraction(above, below).try_into().expect("a proper fraction")
}

pub(super) fn coin(above: usize, below: usize) -> Coin {
    Coin::new(chance(above, below)).expect("both faces come up")
}

/// The 31 fractions between 0 and 1 with denominators up to 10.
pub(super) fn simple_chances() -> Vec<Probability> {
    let pairs = (2..=10).flat_map(|below| (1..below).map(move |above| (above, below)));
    pairs.filter(|&(above, below)| gcd(above, below) == 1).map(|(a, b)| chance(a, b)).collect()
}

/// The ways to share ten tenths among three, leaving nobody out.
pub(super) fn tenths() -> Vec<[Probability; 3]> {
    let shares = (1..9).flat_map(|a| (1..10 - a).map(move |b| [a, b, 10 - a - b]));
    shares.map(|shares| shares.map(|share| chance(share, 10))).collect()
}

fn pairs([first, second]: [usize; 2]) -> impl Iterator<Item = [Word; 2]> {
    Word::all(first).flat_map(move |a| Word::all(second).map(move |b| [a.clone(), b]))
}

/// Pairs with enough 1s that a row of zeros is no answer.
fn correlations(letters: usize, level: Level, pool: &mut Vec<Task>) {
    let ones = level.pick([1, 2, 3]);
    for words in pairs([letters; 2]) {
        if Correlation::new(&words[0], &words[1]).overlaps().count() >= ones {
            pool.push(Task::Correlation { words, with_value: level != Level::Easy });
        }
    }
}

/// Races in which "even" is a wrong answer.
fn uneven_races(
    lengths: [usize; 2],
    level: Level,
    task: fn([Word; 2], Coin) -> Task,
    pool: &mut Vec<Task>,
) {
    for &(above, below) in level.pick([&[(1, 2)][..], &[(1, 2)], &[(1, 3), (2, 3)]]) {
        let coin = coin(above, below);
        for words in pairs(lengths) {
            if conway(&words[0], &words[1], &coin).is_some_and(|race| !race.odds.is_one()) {
                pool.push(task(words, coin.clone()));
            }
        }
    }
}

fn hosts(level: Level, pool: &mut Vec<Task>) {
    let mut add = |host: Host, prior: Result<Prior, _>, opened: Doors| {
        let game = prior.and_then(|prior| Game::new(host, prior)).expect("a possible game");
        pool.push(Task::Host { game, opened });
    };
    let range = |after: usize, last: usize| Doors::first(last).except(Doors::first(after));
    let either_door = [range(1, 2), range(2, 3)];
    match level {
        Level::Easy => {
            for doors in 3..=7 {
                for closed in 2..doors {
                    add(Host::Classic, Prior::even(doors), range(closed, doors));
                    add(Host::Ignorant, Prior::even(doors), range(closed, doors));
                }
            }
        }
        Level::Medium => {
            for q in simple_chances().into_iter().filter(|q| *q != Probability::half()) {
                for opened in either_door {
                    add(Host::Biased(q.clone()), Prior::even(3), opened);
                }
            }
        }
        Level::Hard => {
            for prior in tenths() {
                for opened in either_door {
                    add(Host::Classic, Prior::new(prior.to_vec()), opened);
                    add(Host::Biased(chance(3, 4)), Prior::new(prior.to_vec()), opened);
                }
            }
        }
    }
}

fn mixes(level: Level, pool: &mut Vec<Task>) {
    let casts: &[&[HostName]] = level.pick([
        &[&[Classic, Devil]],
        &[&[Classic, Ignorant], &[Ignorant, Devil], &[Classic, Angel]],
        &[&[Classic, Ignorant, Devil], &[Classic, Devil, Angel]],
    ]);
    let shares: Vec<Vec<Probability>> = match level {
        Level::Hard => tenths().into_iter().map(Vec::from).collect(),
        _ => simple_chances().into_iter().map(|one| vec![one.complement(), one]).collect(),
    };
    for cast in casts {
        for chances in &shares {
            let hosts = cast.iter().filter_map(|name| name.host(&Probability::half()));
            let mix = Mix::new(hosts.zip(chances.iter().cloned()).collect());
            pool.push(Task::Unknown(mix.expect("the shares add up to 1")));
        }
    }
}

fn splits(level: Level, pool: &mut Vec<Task>) {
    let (cards, fewest, most) = level.pick([("KQ", 2, 8), ("KQJ", 3, 9), ("KQJT9", 5, 11)]);
    let missing = cards.parse().expect("a holding");
    for vacant in Vacant::all().filter(|vacant| vacant.west() != vacant.east()) {
        if [vacant.west(), vacant.east()].iter().all(|places| (fewest..=most).contains(places)) {
            let layouts = Layouts::new(missing, vacant).expect("either hand has room for all");
            pool.extend((1..cards.len()).map(|held| Task::Split { layouts, held }));
        }
    }
}
