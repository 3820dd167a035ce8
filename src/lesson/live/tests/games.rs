use suckerbet::math::monty::Door;

use super::class::Class;
use crate::lesson::act::Act;
use crate::lesson::live::ballot::Ballot;
use crate::lesson::live::games::{GAMES, Game};
use crate::lesson::monty::play as monty;
use crate::lesson::penney::play::{DESKS, Play, WORDS};
use crate::lesson::pool::read_pool;
use crate::lesson::story::Story;

/// How many desks and phones the link has, and their wins together.
fn pooled<S: Story>(class: &Class<S>) -> (usize, [u64; 2]) {
    let pool = read_pool(class.key("desks")).unwrap();
    (pool.results().len(), pool.total())
}

#[test]
fn each_phone_is_one_dot_that_grows_beside_the_desks() {
    let mut class = Class::<Play>::of(2, "step=pool&desks=1:0");
    for games in 1..=GAMES {
        assert!(class.play(0) && class.play(1));
        class.exchange();
        let (dots, [first, second]) = pooled(&class);
        assert_eq!((dots, first + second), (3, 1 + 2 * games));
    }
    assert!(!class.play(0));
    class.run(Act::new().set(DESKS, format!("{},4:6", class.key("desks"))));
    class.run(Act::new().forward());
    assert_eq!(pooled(&class).0, 4);
}

#[test]
fn a_hall_of_phones_plays_honest_games_with_the_projectors_words() {
    let mut class = Class::<Play>::of(120, "step=pool&words=HHH,THH&seed=1");
    (0..120).for_each(|phone| while class.play(phone) {});
    class.exchange();
    // HHH wins 1 in 8: 150 of 1,200, give or take 11.
    assert!(matches!(pooled(&class), (120, [110..=190, _])), "{:?}", pooled(&class));
    assert!(class.key("desks").split(',').count() > 3);
}

/// Every phone picks the first door and stays, until its games are over.
fn play_doors(phones: usize, keys: &str) -> (usize, [u64; 2]) {
    let mut class = Class::<monty::Play>::of(phones as u64, keys);
    for phone in 0..phones {
        while class.play_or(phone, |own| own.story().press_door(own.step(), Door::FIRST)) {}
    }
    class.exchange();
    pooled(&class)
}

#[test]
fn phones_play_the_projectors_host_and_a_game_counts_for_the_choice_that_wins_it() {
    // Staying wins 1 in 3: 100 of 300, give or take 8.
    let (dots, [stay, switch]) = play_doors(30, "step=class&seed=1&moves=1");
    assert!((dots, stay + switch) == (30, 300) && (72..=128).contains(&stay), "{stay}:{switch}");
    // The devil makes an offer only to someone who holds the car.
    let (_, [stay, switch]) = play_doors(5, "step=class&host=devil");
    assert!(stay > 0 && switch == 0, "{stay}:{switch}");
}

#[test]
fn a_phone_can_neither_change_its_game_nor_claim_more_games() {
    let class = Class::<Play>::of(1, "step=pool");
    let turn = Game::of(Play::PATH).unwrap().turn(&class.seats[0].link().unwrap()).unwrap();
    for act in [Act::new().forward(), Act::new().set(WORDS, "HHH"), Act::new().new_seed()] {
        assert!(!turn.admits(&act));
    }
    assert_eq!(
        ["4:6", "5:6", "0:0"].map(|it| Ballot::Games.read(it).is_some()),
        [true, false, false]
    );
}
