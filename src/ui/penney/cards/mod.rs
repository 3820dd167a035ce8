//! `penney/cards`: the game with a deck of cards, in which most tricks wins.

mod colours;
mod figure;
mod replies;
mod story;

use std::sync::Arc;

use suckerbet::math::Fraction;
use suckerbet::math::penney::{CardGame, CardOdds, Deal, Deck, Finish, RED, ReplyCard, Word};

use super::variants::{Names, Play, Round, split_table, winner_of};
use crate::motion::clock::Pace;
use crate::text::messages::penney::cards as msg;
use crate::ui::jobs::{Latest, Outcome};
use crate::ui::prelude::*;
use colours::Inputs;
use story::Step;

const SECONDS_PER_CARD: f64 = 0.22;
const PATIENT_CARDS: u64 = 30;
/// The red and black cards of a deck whose orders can all be listed.
const SMALL_DECK: [usize; 2] = [3, 2];

/// The game, solved.
#[derive(Clone, PartialEq)]
struct Model {
    game: CardGame,
    words: [Word; 2],
    names: Names,
    odds: Arc<CardOdds>,
    /// The word that the story follows: the one that wins more decks, or else the second.
    hero: usize,
    /// Its chance in one game on a fair coin.
    on_coin: Fraction,
}

impl Model {
    fn new(Outcome { job: game, output: odds }: Outcome<CardGame>) -> Self {
        let words = [0, 1].map(|player| game.race().words()[player].clone());
        let hero = winner_of(&odds.split).unwrap_or(1);
        Self {
            names: [0, 1].map(|player| colours::name(&words[player], player)),
            on_coin: game.race().solve().chances.swap_remove(hero),
            game,
            words,
            odds,
            hero,
        }
    }

    /// A trick for each word.
    fn example(&self) -> Deal {
        self.game.turn_over([self.words[0].faces(), self.words[1].faces()].concat())
    }

    /// Every order of the small deck; `None` if it cannot hold both words.
    fn small_deals(&self) -> Option<Vec<Deal>> {
        let [red, black] = SMALL_DECK;
        let orders = Word::all(red + black).map(Vec::from);
        let orders =
            orders.filter(|cards| cards.iter().filter(|&&card| card == RED).count() == red);
        let deals = Vec::from_iter(orders.map(|cards| self.game.turn_over(cards)));
        let can_score = |player: usize| deals.iter().any(|deal| deal.score()[player] > 0);
        (can_score(0) && can_score(1)).then_some(deals)
    }

    fn deck(&self) -> Deck {
        self.game.deck()
    }
}

pub fn scene() -> AnyView {
    let inputs = Inputs::new();
    let solved = Latest::new(move || inputs.game().ok());
    let model = Memo::new(move |_| solved.get().map(Model::new));
    let script = Script::new(move || story::steps(model.read().as_ref()));
    let step = Memo::new(move |_| script.step());
    let round = move |seed, index| {
        let deal = model.read().as_ref()?.game.deal(seed, index);
        Some(Round { beats: deal.cards.len() as u64, finish: Finish::by_score(deal.score()) })
    };
    let pace = |_| Pace::steady(SECONDS_PER_CARD).hurrying_after(PATIENT_CARDS);
    let play = Play::new(move || step.get().showing(), round, pace);
    let replies = Latest::new(move || {
        let model = model.get().filter(|_| step.get() == Step::Replies)?;
        ReplyCard::new(model.words[0].letters(), model.deck()).ok()
    });
    let story = script.told_by(move |step| story::tell(model.read().as_ref()?, play, step));

    let figure = move || {
        (move || model.get().map(|model| figure::at(model, step.get(), play, replies))).into_any()
    };
    view! {
        <Scene story class="variant card-game" prose=t!(msg::prose) legend=t!(msg::legend)
            inputs=move || inputs.fields() summary=move || inputs.summary() problem=move || inputs.game().err()
            busy=move || solved.is_busy() || replies.is_busy() || play.is_running()
            table=move || model.read().as_ref().map(|model| split_table(&model.odds.split, &model.names))>
            {solved.show(figure)}
        </Scene>
    }
    .into_any()
}
