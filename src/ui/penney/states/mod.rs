//! `penney/states`: the race as a diagram of states, and its equations solved one substitution at a time.

mod board;
mod diagram;
mod layout;
mod names;

use suckerbet::math::penney::{Automaton, Board, Face, Move, Race, Rule, Session, SolveStates};

use super::answer::{Answer, is_heavy};
use super::coins::{coin, letters, players_word};
use super::words::{Bias, BiasField, Pair, PairFields};
use crate::lesson::messages::penney::{states as msg, tape};
use crate::ui::prelude::*;
use names::Names;

const SCRIPTED_TOSSES: usize = 3;
/// Equations are written one by one up to here; the next step writes all the rest.
const WRITTEN_SINGLY: usize = 4;
const MAX_TOSSES: u64 = 100_000;
const SHOWN_TOSSES: usize = 8;

#[derive(Clone, Copy, PartialEq)]
enum Act {
    /// The token moves; this many tosses are the script's own.
    Walk(usize),
    /// This many equations are on the board.
    Write(usize),
    /// This many steps of the working are done.
    Solve(usize),
    Done,
}

fn acts(board: &Board) -> Vec<Act> {
    let states = board.equations.len();
    let writing = (1..states).take(WRITTEN_SINGLY).chain([states]).map(Act::Write);
    let solving = (1..=board.steps.len()).map(Act::Solve);
    (0..=SCRIPTED_TOSSES).map(Act::Walk).chain(writing).chain(solving).chain([Act::Done]).collect()
}

/// Where the token stands, and how it got there.
#[derive(Clone, PartialEq)]
struct Token {
    place: Move,
    /// The state that it left, and the toss that moved it.
    came_by: Option<(usize, Face)>,
    tosses: Vec<Face>,
}

/// What the parts of the figure read.
#[derive(Clone, Copy)]
struct Model {
    answer: Answer<SolveStates>,
    names: Memo<Option<Names>>,
    act: Memo<Act>,
    token: Memo<Option<Token>>,
}

impl Model {
    /// How many equations are written, and how many steps of the working are done.
    fn progress(self) -> (usize, usize) {
        match self.act.get() {
            Act::Walk(_) => (0, 0),
            Act::Write(count) => (count, 0),
            Act::Solve(steps) => (usize::MAX, steps),
            Act::Done => (usize::MAX, usize::MAX),
        }
    }

    /// The state whose equation is being written or changed.
    fn focus(self) -> Option<usize> {
        match self.act.get() {
            Act::Write(count) => Some(count - 1),
            Act::Solve(steps) => Some(self.answer.get()?.output.steps.get(steps - 1)?.state),
            Act::Walk(_) | Act::Done => None,
        }
    }
}

pub fn scene() -> AnyView {
    let (pair, bias, seed) = (Pair::new("HT,TT"), Bias::new(), Seed::new());
    let (race, problem) = pair.race(bias);
    let answer = Answer::with_rests(move || race.get().map(SolveStates), |job| is_heavy(&job.0));
    let names = Memo::new(move |_| Some(Names::new(answer.get()?.job.0)));
    let acts =
        Memo::new(move |_| answer.get().map_or(vec![Act::Walk(0)], |answer| acts(&answer.output)));
    let script = Script::new(move || acts.read().len() - 1);
    let act = Memo::new(move |_| acts.read()[script.step()]);

    let tossed_key = Param::progress("tossed", "0");
    let tossed = tossed_key.tally(MAX_TOSSES);
    let tosses = Memo::new(move |_| script.step().min(SCRIPTED_TOSSES) as u64 + tossed.get());
    let token =
        Memo::new(move |_| Some(walk(&names.read().as_ref()?.race, seed.get(), tosses.get())));
    let model = Model { answer, names, act, token };
    let toss = Callback::new(move |()| tossed_key.set((tossed.get() + 1) % MAX_TOSSES));

    let words = Memo::new(move |_| {
        narrate(model).unwrap_or_else(|| (t!(msg::ask_anyway), Text::default()))
    });
    let next = move || match acts.read().get(script.step() + 1) {
        Some(Act::Walk(_)) => t!(msg::toss),
        Some(Act::Write(_)) => t!(msg::next_equation),
        _ => t!(msg::next_step),
    };
    let figure = move || (diagram::view(model), tape(model, toss), board::view(model)).into_any();
    view! {
        <Scene script lesson=move || lesson(model) question=move || words.get().0 legend=move || legend(model)
            busy=move || answer.is_busy()>
            <Inputs>
                <PairFields pair labels=["A".into(), "B".into()] problem />
            </Inputs>
            <Stage class="states">{answer.show(figure)}</Stage>
            <Caption text=move || words.get().1 />
            <Controls>
                <Stepper script next seconds=2.2 />
                <Settings><BiasField bias /></Settings>
            </Controls>
        </Scene>
    }
    .into_any()
}

/// The token after so many tosses of one game after another.
fn walk(race: &Race, seed: u64, tosses: u64) -> Token {
    let mut session = Session::new(race, seed);
    let mut came_by = None;
    for _ in 0..tosses {
        let from =
            if let Move::To(state) = session.game().place() { state } else { Automaton::START };
        came_by = Some((from, session.toss()));
    }
    let recent = session.game().recent();
    let tosses = recent[recent.len().saturating_sub(SHOWN_TOSSES)..].to_vec();
    Token { place: session.game().place(), came_by, tosses }
}

/// The tosses so far, those that the state stands for lit, and a button for more.
fn tape(model: Model, press: Callback<()>) -> AnyView {
    let tosses = move || {
        let (token, names) = (model.token.get()?, model.names.get()?);
        let first_lit = token.tosses.len().saturating_sub(names.ending(token.place).len());
        let toss = |(place, &face): (usize, &Face)| {
            coin(face, if place < first_lit { "faded" } else { "" })
        };
        let row = token.tosses.iter().enumerate().map(toss).collect_view();
        let label = t!(tape::summary, count = token.tosses.len(), latest = letters(&token.tosses));
        Some(
            view! { <span class="coins" role="img" aria-label=label>{row}<span class="coin slot" /></span> },
        )
    };
    let is_walking = move || matches!(model.act.get(), Act::Walk(_));
    view! { <div class="state-tape" hidden=move || !is_walking()>{tosses}<Button label=t!(msg::toss_more) press /></div> }
        .into_any()
}

fn lesson(model: Model) -> Text {
    let first = model.names.read().as_ref().map(|names| players_word(&names.race.words()[0], 0));
    t!(msg::lesson, a = first.unwrap_or_else(|| "A".into()))
}

fn legend(model: Model) -> Text {
    let has_short_names = model.names.read().as_ref().is_some_and(Names::are_shortened);
    Text::join(
        [t!(msg::legend), if has_short_names { t!(msg::legend_long) } else { Text::default() }],
        " ",
    )
}

/// The question and the caption.
fn narrate(model: Model) -> Option<(Text, Text)> {
    let (names, board) = (model.names.get()?, model.answer.get()?.output);
    let a = names.of(Move::Win(0));
    let unknown = |state: usize| Text::from(names.unknown(state));
    Some(match model.act.get() {
        Act::Walk(_) => (t!(msg::ask_walk, a), describe_move(&names, &model.token.get()?)),
        Act::Write(count) if count > WRITTEN_SINGLY + 1 => {
            (t!(msg::ask_write, a), t!(msg::tell_all, count))
        }
        Act::Write(count) => {
            let [heads, tails] =
                [0, 1].map(|face| names.of(names.automaton.moves(count - 1)[face]));
            (
                t!(msg::ask_write, a),
                t!(msg::tell_equation, state = names.of(Move::To(count - 1)), heads, tails),
            )
        }
        Act::Solve(steps) => {
            let step = board.steps.get(steps - 1)?;
            let target = unknown(step.state);
            let doing = match &step.rule {
                Rule::Collect => t!(msg::tell_collect, target),
                Rule::Substitute(sources) => {
                    t!(
                        msg::tell_substitute,
                        target,
                        sources = Text::list(sources.iter().map(|&state| unknown(state)))
                    )
                }
            };
            let found = step.result.value().map(|_| t!(msg::tell_found)).unwrap_or_default();
            (t!(msg::ask_solve), Text::join([doing, found], " "))
        }
        Act::Done => {
            let chances = names.race.solve().chances;
            let [first, second] = [0, 1].map(|word| {
                chance(&chances[word]).named(&format!("win:{}", word + 1), &chances[word])
            });
            (t!(msg::ask_next), t!(msg::tell_result, a, b = names.of(Move::Win(1)), first, second))
        }
    })
}

fn describe_move(names: &Names, token: &Token) -> Text {
    let Some((from, face)) = token.came_by else { return t!(msg::tell_start) };
    let (face, state) = (letters(&[face]).classed("word"), names.of(token.place));
    match token.place {
        Move::Win(_) => t!(msg::tell_win, face, word = state),
        Move::To(to) if to == from => t!(msg::tell_stay, face),
        Move::To(Automaton::START) => t!(msg::tell_restart, face),
        Move::To(_) => t!(msg::tell_move, face, state),
    }
}
