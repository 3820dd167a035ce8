//! `penney/race`: a sandbox for one to eight words, on a coin or any die.

mod curves;
mod dealer;
pub mod input;
mod lanes;
mod presets;

use suckerbet::math::penney::{Race, Session, VaryBias};

use super::answer::{Answer, is_heavy};
use super::coins::spelled;
use super::tape::{Tape, state_of_play};
use crate::lesson::messages::penney::race as msg;
use crate::ui::prelude::*;
use dealer::Dealer;
use input::{DieFields, RaceFields, RaceInput};

const BATCH: u64 = 100;

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Act {
    Guess,
    Solve,
    PlayOne,
    PlayMany,
    VaryBias,
}

/// What the parts of the figure read.
#[derive(Clone, Copy)]
struct Model {
    solution: Answer<Race>,
    act: Memo<Act>,
    dealer: Dealer,
}

pub fn scene() -> AnyView {
    let input = RaceInput::new(presets::ALL[0].words);
    let solution = Answer::with_rests(move || input.race.get(), is_heavy);
    let playable = Memo::new(move |_| {
        solution.get().map(|answer| Session::playable_games(&answer.output.length))
    });
    let acts = Memo::new(move |_| {
        let games = playable.get().unwrap_or(BATCH);
        let has_curves = input.is_coin() && input.words.items().len() > 1;
        let later =
            [(Act::PlayOne, games > 0), (Act::PlayMany, games > 1), (Act::VaryBias, has_curves)];
        Vec::from_iter(
            [Act::Guess, Act::Solve]
                .into_iter()
                .chain(later.into_iter().filter_map(|(act, fits)| fits.then_some(act))),
        )
    });
    let script = Script::new(move || acts.read().len() - 1);
    let act = Memo::new(move |_| acts.read()[script.step()]);
    let scripted_games = Signal::derive(move || match act.get() {
        Act::Guess | Act::Solve => 0,
        Act::PlayOne => 1,
        Act::PlayMany | Act::VaryBias => BATCH,
    });
    let dealer = Dealer::new(solution, scripted_games);
    let model = Model { solution, act, dealer };
    let curves = Answer::new(move || {
        Some(VaryBias(input.race.get().filter(|_| act.get() == Act::VaryBias)?.words().to_vec()))
    });

    let changed = move || dealer.clear();
    let figure = move || {
        let shows_curves = Memo::new(move |_| act.get() == Act::VaryBias);
        let lower =
            move || if shows_curves.get() { curves::view(curves, model) } else { games(model) };
        (lanes::view(model), lower).into_any()
    };
    let next = move || match acts.read().get(script.step() + 1) {
        Some(Act::Solve) => t!(msg::next_solve),
        Some(Act::PlayOne) => t!(msg::next_one),
        Some(Act::PlayMany) => {
            t!(msg::next_many, count = playable.get().unwrap_or(BATCH).min(BATCH))
        }
        _ => t!(msg::next_bias),
    };
    let legend =
        move || if act.get() == Act::VaryBias { t!(msg::legend_curves) } else { t!(msg::legend) };
    view! {
        <Scene script lesson=t!(msg::lesson) question=move || question(input, script, act.get()) legend
            busy=move || solution.is_busy() table=move || lanes::table(model)>
            <Inputs>
                {presets::picker(input, script)}
                <RaceFields input changed />
            </Inputs>
            <Stage class="race">{solution.show(figure)}</Stage>
            <Caption text=move || caption(input, model, curves).unwrap_or_default() />
            <Controls>
                <Stepper script next seconds=4.0 />
                <Settings><DieFields input changed /></Settings>
            </Controls>
        </Scene>
    }
    .into_any()
}

/// A word of the race in its player's colour.
fn name(race: &Race, player: usize) -> Text {
    spelled(race.die(), race.words()[player].faces()).classed("word").toned(Tone::Player(player))
}

/// The tape, and a button for one more game.
fn games(model: Model) -> AnyView {
    view! {
        <div class="games" hidden=move || !model.dealer.can_play()>
            <Tape table=move || model.dealer.table() flight_seconds=dealer::SECONDS_PER_TOSS * 0.8 />
            <Button label=t!(msg::one_more) press=move || model.dealer.play_one_more() />
        </div>
    }
    .into_any()
}

fn question(input: RaceInput, script: Script, act: Act) -> Text {
    match (act, presets::current(input)) {
        (Act::Guess, Some(preset)) => (preset.question)(),
        (Act::Guess, None) => t!(msg::ask_guess),
        _ if script.is_done() => t!(msg::ask_next),
        (Act::Solve, _) => t!(msg::ask_one),
        (Act::PlayOne, _) => t!(msg::ask_many),
        _ => t!(msg::ask_bias),
    }
}

fn caption(input: RaceInput, model: Model, curves: Answer<VaryBias>) -> Option<Text> {
    let (answer, act) = (model.solution.get()?, model.act.get());
    let moral = presets::current(input).map(|preset| (preset.moral)());
    Some(match (act, model.dealer.played()) {
        (Act::VaryBias, _) => curves::caption(curves, model)?,
        (Act::Guess, 0) => t!(msg::tell_guess),
        _ if !model.dealer.can_play() => {
            let too_long = t!(
                msg::tell_too_long,
                mean = decimal(&answer.output.length, 3),
                limit = Session::MAX_EXPECTED_TOSSES
            );
            Text::join(moral.into_iter().chain([too_long]), " ")
        }
        (Act::Solve, 0) => moral.unwrap_or_else(|| t!(msg::tell_solved)),
        (_, ..=1) => model.dealer.table().map(|(race, game)| state_of_play(&race, &game))?,
        (_, count) => t!(msg::tell_games, count),
    })
}
