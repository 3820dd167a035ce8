use suckerbet::math::penney::{CardGame, CardOdds, Deal, Deck, Finish, RED, Word};
use suckerbet::math::{Fraction, fraction, to_float};

use super::{colours, msg};
use crate::layout::axis::Axis;
use crate::layout::chart::{Mark, Plot};
use crate::lesson::penney::variants::{Names, Round, winner_of};
use crate::lesson::prelude::*;

/// The red and black cards of a deck whose orders can all be listed.
pub const SMALL_DECK: [usize; 2] = [3, 2];

/// The game, solved.
pub struct Model {
    pub game: CardGame,
    pub words: [Word; 2],
    pub names: Names,
    pub odds: Solved<CardOdds>,
    /// The word that the story follows: the one that wins more decks, or else the second.
    pub hero: usize,
    /// Its chance in one game on a fair coin.
    pub on_coin: Fraction,
}

impl Model {
    pub fn new((game, odds): &(CardGame, Solved<CardOdds>)) -> Self {
        let words = [0, 1].map(|player| game.race().words()[player].clone());
        let hero = winner_of(&odds.split).unwrap_or(1);
        Self {
            names: [0, 1].map(|player| colours::name(&words[player], player)),
            on_coin: game.race().solve().chances.swap_remove(hero),
            game: game.clone(),
            words,
            odds: odds.clone(),
            hero,
        }
    }

    /// A trick for each word.
    pub fn example(&self) -> Deal {
        self.game.turn_over([self.words[0].faces(), self.words[1].faces()].concat())
    }

    /// Every order of the small deck; `None` if it cannot hold both words, or is not the smaller.
    pub fn small_deals(&self) -> Option<Vec<Deal>> {
        let [red, black] = SMALL_DECK;
        let orders = Word::all(red + black).map(Vec::from);
        let orders =
            orders.filter(|cards| cards.iter().filter(|&&card| card == RED).count() == red);
        let deals = Vec::from_iter(orders.map(|cards| self.game.turn_over(cards)));
        let can_score = |player: usize| deals.iter().any(|deal| deal.score()[player] > 0);
        (can_score(0) && can_score(1) && red + black < self.deck().cards()).then_some(deals)
    }

    pub fn round(&self, seed: u64, index: u64) -> Option<Round> {
        let deal = self.game.deal(seed, index);
        Some(Round { beats: deal.cards.len() as u64, finish: Finish::by_score(deal.score()) })
    }

    /// Whether the hero does better than on a coin because its edge adds up over many tricks,
    /// and not because the deck favours its colours.
    pub fn edge_grows(&self) -> bool {
        let leads = self.odds.lead.values();
        let has_many_tricks = *leads.start() < -1 || *leads.end() > 1;
        let is_balanced = self.deck().red() == self.deck().black();
        let grows = self.on_coin > fraction(1, 2) && self.odds.split.wins[self.hero] > self.on_coin;
        has_many_tricks && is_balanced && grows
    }

    pub fn deck(&self) -> Deck {
        self.game.deck()
    }

    /// Each word's chance of taking more tricks, with ever larger decks.
    pub fn growth(&self) -> Plot {
        let most = self.deck().cards() as f64;
        let on_coin = to_float(&self.on_coin);
        let mut marks = vec![
            (Tone::Muted, Mark::Dashed(vec![(0.0, on_coin), (most, on_coin)])),
            (Tone::Muted, Mark::Label((0.0, on_coin), t!(msg::on_coin))),
        ];
        for (player, name) in self.names.iter().enumerate() {
            let decks = self.odds.growth.iter();
            let line =
                decks.map(|(deck, split)| (deck.cards() as f64, to_float(&split.wins[player])));
            let end = (most, to_float(&self.odds.split.wins[player]));
            let own =
                [Mark::Line(line.collect()), Mark::Dots(vec![end]), Mark::Label(end, name.clone())];
            marks.extend(own.map(|mark| (Tone::Player(player), mark)));
        }
        Plot {
            x: Axis::counts(0.0, most).titled(t!(msg::axis_cards)),
            y: Axis::shares(0.0, 1.0).titled(t!(msg::axis_chance)),
            marks,
            summary: t!(msg::growth_summary),
        }
    }
}
