use suckerbet::math::penney::{Die, Word};

use super::*;

const PHONE: Size = Size { width: 336.0, height: 204.0 };

/// Checks that every box and label is inside the diagram and apart from the others.
fn checked_size(race: &Race) -> Size {
    let automaton = Automaton::new(race);
    let layout = Grid::new(race, &automaton).fitted(PHONE);
    let boxes =
        layout.places().map(|place| (layout.centre(place), (layout.box_width() / 2.0 - 0.5, 23.0)));
    let labels = layout.arrows().into_iter().map(|arrow| (arrow.label, (8.0, 8.0)));
    let parts: Vec<(Point, Point)> = boxes.chain(labels).collect();
    for (index, &((x, y), half)) in parts.iter().enumerate() {
        assert!(half.0 <= x && x + half.0 <= layout.size.width, "{race:?}");
        assert!(half.1 <= y && y + half.1 <= layout.size.height, "{race:?}");
        for &(at, other) in &parts[..index] {
            let is_apart =
                (x - at.0).abs() >= half.0 + other.0 || (y - at.1).abs() >= half.1 + other.1;
            assert!(is_apart, "{:?}: {at:?} and {:?}", race.words(), (x, y));
        }
    }
    layout.size
}

#[test]
fn every_pair_of_up_to_four_letters_fits_a_phone_with_nothing_covered() {
    for letters in 2..=4 {
        for first in Word::all(letters) {
            for second in Word::all(letters).filter(|second| *second != first) {
                let race = Race::new(Die::fair_coin(), vec![first.clone(), second]).unwrap();
                assert_eq!(checked_size(&race), PHONE);
            }
        }
    }
}

#[test]
fn dice_and_many_words_get_the_room_that_they_need() {
    for (die, words) in [("6", "66"), ("A-Z", "ABRACADABRA"), ("6", "11,12,345,66")] {
        let die: Die = die.parse().unwrap();
        let words = words.split(',').map(|word| die.read_word(word).unwrap()).collect();
        checked_size(&Race::new(die, words).unwrap());
    }
}
