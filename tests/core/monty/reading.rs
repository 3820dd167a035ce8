//! What is read, and what is refused.

use proptest::prelude::*;
use suckerbet::math::Probability;
use suckerbet::math::monty::MontyError::*;
use suckerbet::math::monty::{Door, Doors, Game, Host, Mix, Moves, Prior, Table};

use super::{biased, custom, door};
use crate::support::{exact, seeded};

#[test]
fn an_impossible_observation_gets_a_reason() {
    let refusal = |game: &Game, opened: &str| game.update(Door::FIRST, opened.parse()?).map(drop);
    let classic = Game::three_doors(Host::Classic);
    assert_eq!(refusal(&classic, "1"), Err(PickOpened));
    assert_eq!(refusal(&classic, "4"), Err(NoSuchDoor { doors: 3 }));
    assert_eq!(refusal(&classic, "2,3"), Err(OpenCount { most: 1 }));
    assert_eq!(refusal(&classic, "none"), Err(AgainstRule));
    assert_eq!(refusal(&classic, "3-2"), Err(UnreadableDoor));
    assert_eq!(refusal(&Game::three_doors(custom("1,0,0;1,0,0;0,1,0")), "3"), Err(AgainstRule));
    let never_first = Game::new(Host::Devil, Prior::read("0,1/2,1/2", 3).unwrap()).unwrap();
    assert_eq!(refusal(&never_first, "3"), Err(AgainstPrior));
}

#[test]
fn a_game_that_cannot_be_played_is_refused() {
    assert_eq!(Prior::even(2), Err(DoorCount));
    assert_eq!(Prior::even(101), Err(DoorCount));
    assert_eq!(Prior::read("1/2,1/2,1/2", 3), Err(WrongTotal(exact("3/2"))));
    assert_eq!(Prior::read("1/2,1/2", 3), Err(PriorLength { given: 2, doors: 3 }));
    assert_eq!(Game::new(biased("1"), Prior::even(4).unwrap()), Err(NeedsThreeDoors));
    assert_eq!(Game::three_doors(Host::Classic).opening(0), Err(OpenCount { most: 1 }));
}

#[test]
fn a_bad_table_names_its_row() {
    assert_eq!("1,0,0;0,1,0".parse::<Table>(), Err(TableShape));
    let total = exact("1/2");
    assert_eq!("1,0,0;0,1/2,0;1,0,0".parse::<Table>(), Err(RowTotal { car: door(2), total }));
}

#[test]
fn a_bad_mix_is_refused() {
    let read = |text| Mix::read(text, &Probability::half());
    assert_eq!(read("classic"), Err(UnreadableMix));
    assert_eq!(read("monty:1"), Err(UnknownHost("monty".into())));
    assert_eq!(read("devil:1/2,Devil:1/2"), Err(RepeatedHost));
    assert_eq!(read("devil:1/2,angel:1/4"), Err(WrongTotal(exact("3/4"))));
}

#[test]
fn a_record_of_play_has_limits() {
    assert_eq!("x100000,x1".parse::<Moves>(), Err(TooManyMoves));
    assert_eq!("x1,x18446744073709551615".parse::<Moves>(), Err(TooManyMoves));
    assert_eq!("1,".repeat(Moves::MAX_MOVES + 1).parse::<Moves>(), Err(TooManyMoves));
    assert_eq!("1,0".parse::<Moves>(), Err(UnreadableMoves));
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn doors_read_back_as_they_print(numbers in prop::collection::vec(1..=Door::MAX, 0..150)) {
        let doors: Doors = numbers.into_iter().map(door).collect();
        prop_assert_eq!(doors.to_string().parse(), Ok(doors));
    }

    #[test]
    fn a_mix_stays_whole_as_its_sliders_move(
        changes in prop::collection::vec((0..5usize, 0..=100), 1..12),
    ) {
        let q = Probability::half();
        let hosts = Mix::everyone(&q).hosts().to_vec();
        let mut mix = Mix::read("classic:1", &q).unwrap();
        for (index, percent) in changes {
            let chance: Probability = format!("{percent}%").parse().unwrap();
            let moved = mix.with_chance(&hosts[index], &chance, &hosts[(index + 1) % 5]);
            let place = moved.hosts().iter().position(|host| *host == hosts[index]).unwrap();
            prop_assert_eq!(&moved.chances()[place], chance.value());
            prop_assert!(moved.chances().iter().all(|share| (share * exact("100")).is_integer()));
            mix = Mix::read(&moved.to_string(), &q).unwrap();
        }
    }
}
