use proptest::prelude::*;
use suckerbet::jobs::Job;
use suckerbet::math::penney::{
    CardGame, CardsError, Deck, Face, Finish, RED, RaceError, ReplyCard, Word, read_colours,
    spell_colours,
};
use suckerbet::math::{Fraction, fraction};

use crate::support::{any_word, assert_plays_like, exact, seeded, three_ways};

fn game(words: [&str; 2], deck: &str) -> Result<CardGame, CardsError> {
    CardGame::new([read_colours(words[0])?, read_colours(words[1])?], deck.parse()?)
}

/// The two wins and the tie, from playing out every order of the deck.
fn by_listing(words: &[Word; 2], deck: Deck) -> [Fraction; 3] {
    let mut counts = [0; 3];
    let orders = (0..1u32 << deck.cards()).filter(|n| n.count_ones() as usize == deck.black());
    for order in orders {
        let mut pile = Vec::new();
        let mut score = [0, 0];
        for place in 0..deck.cards() {
            pile.push((order >> place & 1) as Face);
            if let Some(winner) = words.iter().position(|word| pile.ends_with(word.faces())) {
                score[winner] += 1;
                pile.clear();
            }
        }
        counts[if let Finish::Win(word) = Finish::by_score(score) { word } else { 2 }] += 1;
    }
    counts.map(|count| fraction(count, counts.iter().sum::<i32>()))
}

#[test]
fn published_games_of_cards() {
    let odds = |words| three_ways(&game(words, "26:26").unwrap().run().split);
    let figures = [
        "57578657454509/495918532948104",
        "397263199396943/495918532948104",
        "1467024146309/17711376176718",
    ];
    assert_eq!(odds(["RBR", "RRB"]), figures.map(exact));
    let figures = [
        "279299009231/247959266474052",
        "41113770091925/41326544412342",
        "997346913271/247959266474052",
    ];
    assert_eq!(odds(["BBB", "RBB"]), figures.map(exact));
}

#[test]
fn the_largest_deck_is_counted_without_overflow() {
    assert_eq!(game(["R", "B"], "52:52").unwrap().run().split.tie, exact("1"));
}

#[test]
fn colours_and_decks_are_read_or_refused() {
    for typed in ["rrb", "R-R-B", "ККЧ", "к к ч"] {
        assert_eq!(spell_colours(read_colours(typed).unwrap().faces()), "RRB");
    }
    assert_eq!(" 3 : 4".parse::<Deck>().unwrap().to_string(), "3:4");
    for (words, deck, error) in [
        (["RH", "BB"], "3:4", CardsError::NotAColour('H')),
        (["", "BB"], "3:4", CardsError::EmptyWord),
        (["RRRRRRR", "BB"], "3:4", CardsError::TooLong(7)),
        (["BB", "BB"], "3:4", RaceError::Equal(0, 1).into()),
        (["RBB", "BB"], "3:4", RaceError::Inside { inner: 1, outer: 0 }.into()),
        (["RB", "BB"], "53:4", CardsError::DeckSize),
        (["RB", "BB"], "0:0", CardsError::EmptyDeck),
        (["RB", "BB"], "26", CardsError::UnreadableDeck),
    ] {
        assert_eq!(game(words, deck), Err(error));
    }
}

#[test]
fn deals_are_honest() {
    let game = game(["RBR", "RRB"], "20:26").unwrap();
    let play = |index| {
        let deal = game.deal(9, index);
        assert_eq!(deal.cards.iter().filter(|&&card| card == RED).count(), 20);
        let mut turned = 0;
        for trick in &deal.tricks {
            assert_eq!(trick.cards.start, turned);
            let word = &game.race().words()[trick.winner];
            assert!(deal.cards[trick.cards.clone()].ends_with(word.faces()));
            turned = trick.cards.end;
        }
        Finish::by_score(deal.score())
    };
    assert_plays_like(&(0..2000).map(play).collect::<Vec<_>>(), &game.run().split);
}

#[test]
fn the_card_lists_the_best_of_all_replies() {
    let deck = Deck::new(5, 4).unwrap();
    let card = ReplyCard::new(3, deck).unwrap().run();
    assert!(card.iter().map(|row| row.word.clone()).eq(Word::all(3)));
    for row in card {
        let merit = |reply: &Word| {
            let [_, win, tie] = by_listing(&[row.word.clone(), reply.clone()], deck);
            (win, tie)
        };
        let replies = || Word::all(3).filter(|reply| *reply != row.word);
        let best = replies().map(|reply| merit(&reply)).max().unwrap();
        assert_eq!(row.replies, replies().filter(|r| merit(r) == best).collect::<Vec<_>>());
        assert_eq!((row.split.wins[1].clone(), row.split.tie), best);
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn every_deck_on_the_way_agrees_with_listing_its_orders(
        words in [any_word(2, 4), any_word(2, 4)], red in 0..6usize, black in 1..6usize,
    ) {
        let deck = Deck::new(red, black).unwrap();
        let game = CardGame::new(words.clone(), deck);
        prop_assume!(game.is_ok());
        let odds = game.unwrap().run();
        prop_assert_eq!(odds.growth.last(), Some(&(deck, odds.split)));
        for (deck, split) in odds.growth {
            prop_assert_eq!(three_ways(&split), by_listing(&words, deck));
        }
    }
}
