//! `penney/play`: the bet itself, against the computer or a friend, with our coin or a real one.

mod buttons;
mod cards;
mod dealer;
mod plan;
mod players;
mod real_coin;
mod scoreboard;
mod tally;

use suckerbet::math::penney::{Game, Race, Solution};
use suckerbet::math::{Fraction, fraction};

use super::coins::players_word;
use super::tape::{Tape, state_of_play};
use super::words::BiasField;
use crate::ui::browser::Timer;
use crate::lesson::messages::{common, penney::play as msg};
use crate::ui::prelude::*;
use buttons::{DealerButtons, SpeedField};
use cards::PlayerCard;
use dealer::Dealer;
use players::Players;
use real_coin::{RealCoin, RealCoinButtons, RealCoinFields};
use scoreboard::Scoreboard;
use tally::Tally;

/// After this many games, the question turns from the rules to the score.
const GAMES_TO_WONDER: u64 = 20;

/// What lies on the table: the game being played, and the score so far.
#[derive(Clone, PartialEq)]
struct Board {
    race: Race,
    game: Game,
    tally: Tally,
}

pub fn scene() -> AnyView {
    let players = Players::new();
    let solution = Memo::new(move |_| players.race.read().as_ref().map(Race::solve));
    let seed = Seed::new();
    let real = RealCoin::new(players.race);
    let lesson_plan = plan::lesson_plan(players.race, solution, seed);
    // The last step, after all the play, shows the odds.
    let script =
        Script::new(
            move || if real.is_on() { real.length() + 1 } else { lesson_plan.read().len() },
        );
    let odds_param = Param::progress("odds", "off");
    let odds_asked = odds_param.switch();
    let revealed = Memo::new(move |_| odds_asked.get() || script.step() > 0 && script.is_done());
    // Play may move the script off its last step, and must not take the odds away with it.
    let keep_odds = Callback::new(move |()| odds_param.set_switch(revealed.get_untracked()));
    let dealt_race = Memo::new(move |_| players.race.get().filter(|_| !real.is_on()));
    let dealer = Dealer::new(dealt_race, solution, seed, script, lesson_plan, keep_odds);

    let board =
        Memo::new(move |_| if real.is_on() { real.board(script.step()) } else { dealer.board() });
    let flight_seconds =
        Signal::derive(move || if real.is_on() { 0.0 } else { dealer.flight_seconds() });
    let landed = after_landing(board, flight_seconds);
    let exact = Memo::new(move |_| solution.get().filter(|_| revealed.get()));
    let restart = move || {
        script.restart();
        seed.renew();
        real.clear();
    };

    let question = move || match (&*landed.read(), &*exact.read()) {
        (None, _) => t!(msg::question_any),
        (_, Some(exact)) if exact.chances[0] == exact.chances[1] => t!(msg::question_even),
        (_, Some(_)) => t!(msg::question_why),
        (Some(board), _) if board.tally.games() >= GAMES_TO_WONDER => {
            t!(msg::question_luck, score = board.tally.score())
        }
        (Some(Board { race, .. }), _) => {
            t!(msg::question_fair, first = word_of(race, 0), second = word_of(race, 1))
        }
    };
    let announcement = move || {
        let news = landed.get().map(|board| {
            t!(
                msg::announcement,
                play = state_of_play(&board.race, &board.game),
                score = board.tally.score()
            )
        });
        news.unwrap_or_default()
    };
    let explanation = move || Some(explain(players.race.read().as_ref()?, exact.read().as_ref()?));
    let table = move || landed.read().as_ref().and_then(|board| board.tally.table(&board.race));

    view! {
        <Scene script lesson=move || lesson(players) question legend=t!(msg::legend) busy=move || dealer.is_catching_up() table>
            <Stage class="play">
                <div class="players">
                    {Vec::from([0, 1].map(|player| view! { <PlayerCard players player board=landed changed=restart /> }))}
                </div>
                <Alert problem=players.problem />
                <Alert problem=move || dealer.refusal() />
                <Show when=move || board.read().is_some() fallback=Waiting>
                    <p class="hint game-line">{move || landed.get().map(|board| game_line(&board, real.is_on()))}</p>
                    <Tape table=move || board.get().map(|board| (board.race, board.game)) flight_seconds />
                    <Scoreboard board=landed exact />
                </Show>
            </Stage>
            <Caption text=announcement unseen=true />
            <div class="exact-odds">
                <Caption text=move || explanation().unwrap_or_default() />
                <button type="button" class="button small" hidden=move || revealed.get() || solution.read().is_none()
                    on:click=move |_| odds_param.set_switch(true)>{t!(msg::show_odds)}</button>
                <button type="button" class="button small reset" on:click=move |_| restart()>{t!(common::reset)}</button>
            </div>
            <Controls>
                <Show when=move || real.is_on() fallback=move || view! { <DealerButtons dealer /> }>
                    <RealCoinButtons real script keep_odds />
                </Show>
                <Settings>
                    <SpeedField dealer />
                    <BiasField bias=players.bias changed=restart />
                    <Toggle label=t!(msg::two_people) on=move || players.are_two_people()
                        set=move |on: bool| { players.set_two_people(on); restart(); } />
                    <RealCoinFields real script keep_odds />
                </Settings>
            </Controls>
        </Scene>
    }
    .into_any()
}

/// The board as it was when the last coin landed, so that the score never gives a toss away.
fn after_landing(board: Memo<Option<Board>>, flight_seconds: Signal<f64>) -> Signal<Option<Board>> {
    let (held, timer) = (RwSignal::new(None::<Board>), Timer::new());
    Effect::new(move |before: Option<Option<Board>>| {
        let (now, flight) = (board.get(), flight_seconds.get_untracked());
        let is_same_race = |before: &Board| {
            now.as_ref().is_some_and(|now| now.race == before.race && now.game.length() > 0)
        };
        held.set(before.flatten().filter(|before| flight > 0.0 && is_same_race(before)));
        timer.start(flight * 850.0, move || held.set(None));
        now
    });
    Memo::new(move |_| held.get().or_else(|| board.get())).into()
}

fn word_of(race: &Race, player: usize) -> Text {
    players_word(&race.words()[player], player)
}

fn lesson(players: Players) -> Text {
    let Some(race) = players.race.get() else { return t!(msg::rules_any) };
    let (first, second) = (word_of(&race, 0), word_of(&race, 1));
    let rules = if players.are_two_people() {
        t!(msg::rules_two, first, second)
    } else {
        t!(msg::rules, first, second)
    };
    let [of_first, of_second] =
        [0, 1].map(|player| race.die().chance_of(race.words()[player].faces()));
    let doubt = if of_first == of_second && race.words()[0].letters() == race.words()[1].letters() {
        t!(msg::doubt_equal, chance = &of_first)
    } else {
        t!(msg::doubt_unequal, first = &of_first, second = &of_second)
    };
    Text::paragraphs([
        rules,
        doubt,
        if players.are_two_people() { Text::default() } else { t!(msg::dare) },
    ])
}

/// Which game this is and how it stands. A replayed game also gives its named results.
fn game_line(Board { race, game, tally }: &Board, is_replay: bool) -> Text {
    let number = t!(msg::game_number, number = tally.games() + u64::from(game.winner().is_none()));
    let outcome = match game.winner() {
        Some(winner) if is_replay => {
            let toss = Text::from(game.length()).named("ended-at", game.length());
            t!(msg::ended, word = word_of(race, winner).named("winner", winner + 1), toss)
        }
        None if is_replay => t!(msg::no_winner).named("winner", "none"),
        _ if game.length() > 0 => t!(msg::toss_count, count = game.length()),
        _ => Text::default(),
    };
    Text::join([number, outcome], " · ")
}

/// The exact odds, as a share of games.
fn explain(race: &Race, solution: &Solution) -> Text {
    let stronger = usize::from(solution.chances[1] > solution.chances[0]);
    let (word, chance): (_, &Fraction) = (word_of(race, stronger), &solution.chances[stronger]);
    if *chance == fraction(1, 2) {
        return t!(msg::explain_even, odds = odds(&fraction(1, 1)), chance);
    }
    let odds = odds(&(chance / &solution.chances[1 - stronger]));
    match (u64::try_from(chance.numer()), u64::try_from(chance.denom())) {
        (Ok(wins), Ok(games @ ..100)) => t!(msg::explain, word, wins, games, odds, chance),
        _ => t!(msg::explain_long, word, percent = percent(chance), odds),
    }
}
