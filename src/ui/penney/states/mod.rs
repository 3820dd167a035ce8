//! `penney/states`: the race as a diagram of states, and its equations solved one step at a time.

mod story;
mod token;

use suckerbet::math::penney::SolveStates;
use suckerbet::math::{Fraction, to_float};

use super::chain::{Chain, Diagram, Equations, Figure, Unknown};
use super::coins::label_of;
use super::lone_word::lone_word;
use super::words::{Bias, BiasField, Pair, PairFields};
use crate::text::messages::penney::{states as msg, words};
use crate::ui::jobs::Latest;
use crate::ui::prelude::*;
use story::{Controls, Step};
use token::Token;

const MAX_TOSSES: u64 = 100_000;

pub fn scene() -> AnyView {
    let pair = Pair::new("HT,TT");
    let bias = Bias::new();
    let seed = Seed::new();
    let (race, clash) = pair.race(bias);
    let lone = lone_word(pair, bias);
    let solved = Latest::new(move || race.get().map(SolveStates));
    let chain = Memo::new(move |_| {
        let solved = solved.get()?;
        Some(Chain::new(solved.job.0, Unknown::Chance, solved.output))
    });
    let script = Script::released(
        move || story::steps(chain.read().as_ref()),
        move |number| story::released(chain.read().as_ref(), number),
    );

    let tossed_key = Param::progress("tossed", "0");
    let tossed = tossed_key.tally(MAX_TOSSES);
    let controls = Controls {
        script,
        token: Callback::new(move |scripted: u64| {
            Some(Token::after(&chain.read().as_ref()?.race, seed.get(), scripted + tossed.get()))
        }),
        toss: Callback::new(move |()| tossed_key.set((tossed.get_untracked() + 1) % MAX_TOSSES)),
    };
    let story = script.told_by(move |step| story::tell(chain.read().as_ref()?, controls, step));

    let token = Memo::new(move |_| match script.step() {
        Step::Walk(scripted) => controls.token.run(scripted),
        _ => None,
    });
    let figure = Memo::new(move |_| script.step().figure(token.read().as_ref()));
    let tape = move || Some(token.read().as_ref()?.tape(chain.read().as_ref()?));
    let shares =
        move || chain.read().as_ref().filter(|_| figure.get() == Figure::Solved).map(shares);
    let stage = solved.show(move || {
        view! {
            <div class="chain"><Diagram chain figure /><Equations chain figure /></div>
            {tape}
            {shares}
        }
        .into_any()
    });
    let inputs = move || {
        view! {
            <PairFields words=pair.param.key labels=["A".into(), "B".into()] problem=move || lone.get().or_else(|| clash.get()) />
            <BiasField />
            <Button label=t!(words::swap) press=move || pair.swap() />
        }
    };
    view! {
        <Scene story class="states" prose=t!(msg::prose) inputs
            legend=move || chain.read().as_ref().map(Chain::legend).unwrap_or_default()
            summary=move || Text::dotted([pair.summary(), bias.summary()])
            problem=move || lone.get().or_else(|| pair.problem()).or_else(|| bias.problem()).or_else(|| clash.get())
            diagram=move || Some(chain.read().as_ref()?.exported(figure.get()))
            busy=move || solved.is_busy() carries=move || pair.carried()>
            {stage}
        </Scene>
    }
    .into_any()
}

fn label(chain: &Chain, player: usize) -> Text {
    label_of(&chain.race.words()[player], player)
}

/// Each word's chance from the start.
fn shares(chain: &Chain) -> AnyView {
    let bar = |(player, value): (usize, &Fraction)| {
        let shown = chance(value).named(&format!("win:{}", player + 1), value);
        Bar::new(label(chain, player), Tone::Player(player), to_float(value), shown)
    };
    let bars: Vec<Bar> = chain.race.solve().chances.iter().enumerate().map(bar).collect();
    view! { <Bars bars /> }.into_any()
}
