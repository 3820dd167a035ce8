//! `penney/table`: every word against every other, as a heat map.

mod cells;
mod grid;

use std::sync::Arc;

use suckerbet::math::penney::{Dominance, Tabulate, Word};

use super::answer::Answer;
use super::coins::players_word;
use super::words::{Bias, BiasField, link_to};
use crate::lesson::messages::penney::table as msg;
use crate::ui::prelude::*;

/// A thousand cells take the browser several frames to lay out.
const HEAVY_LETTERS: usize = 5;
const MOST_NAMED: usize = 4;

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Act {
    Read,
    OneColumn,
    AllColumns,
    Openings,
}

const ACTS: [Act; 4] = [Act::Read, Act::OneColumn, Act::AllColumns, Act::Openings];

#[derive(Clone, Copy, PartialEq)]
enum Measure {
    Chance,
    Odds,
}

/// A row and a column: the reply, and the word that it answers.
type Place = (usize, usize);

/// What the parts of the figure read.
#[derive(Clone, Copy)]
struct Model {
    answer: Answer<Tabulate>,
    measure: Reading<Measure>,
    act: Memo<Act>,
    chosen: Memo<Place>,
    cell_key: Param,
}

impl Model {
    fn with<T>(self, read: impl FnOnce(&Dominance) -> T) -> Option<T> {
        Arc::as_ref(&self.answer.get()?.output).as_ref().map(read)
    }

    fn choose(self, (row, column): Place) {
        let name = |table: &Dominance| {
            Some(format!("{}:{}", table.words().get(row)?, table.words().get(column)?))
        };
        if let Some(name) = self.with(name).flatten() {
            self.cell_key.set(name);
        }
    }
}

pub fn scene() -> AnyView {
    let (letters_key, measure_key, cell_key) =
        (Param::new("n", "3"), Param::new("show", "chance"), Param::new("cell", ""));
    let letters =
        letters_key.count(*Dominance::LETTERS.start() as u64..=*Dominance::LETTERS.end() as u64);
    let measure = measure_key.one_of(&[("chance", Measure::Chance), ("odds", Measure::Odds)]);
    let bias = Bias::new();
    let job = move || {
        measure.get().ok()?;
        Some(Tabulate { letters: letters.get().ok()? as usize, coin: bias.coin()? })
    };
    let answer = Answer::with_rests(job, |job| job.letters >= HEAVY_LETTERS);
    let script = Script::new(|| ACTS.len() - 1);
    let act = Memo::new(move |_| ACTS[script.step()]);
    let chosen = Memo::new(move |_| {
        let table = answer.get().map(|answer| answer.output);
        table
            .and_then(|table| Some(find(Arc::as_ref(&table).as_ref()?, &cell_key.text())))
            .unwrap_or_default()
    });
    let model = Model { answer, measure, act, chosen, cell_key };

    let lengths = ["2", "3", "4", "5"].map(|length| (length, Text::from(length))).to_vec();
    let measures = vec![("chance", t!(msg::chances)), ("odds", t!(msg::odds))];
    let legend = move || {
        if measure.get() == Ok(Measure::Odds) {
            t!(msg::legend_odds)
        } else {
            t!(msg::legend_chance)
        }
    };
    let figure = move || view! { {grid::view(model)}{move || detail(model)} }.into_any();
    view! {
        <Scene script lesson=t!(msg::lesson) question=move || question(model) legend busy=move || answer.is_busy()
            table=move || model.with(|table| cells::for_download(table, measure.get().unwrap_or(Measure::Chance)))>
            <Inputs>
                <Choice label=t!(msg::letters) param=letters_key options=lengths problem=problem_of(letters)
                    changed=move || cell_key.clear() />
                <Choice label=t!(msg::show) hide_label=true param=measure_key options=measures problem=problem_of(measure) />
            </Inputs>
            <Stage class="heat">{answer.show(figure)}</Stage>
            <BiasField bias />
            <Caption text=move || model.with(|table| caption(table, act.get(), chosen.get())).unwrap_or_default() />
            <Controls><Stepper script seconds=3.0 /></Controls>
        </Scene>
    }
    .into_any()
}

/// The cell that `ROW:COLUMN` names. If it names none, one that is worth a look.
fn find(table: &Dominance, name: &str) -> Place {
    let index = |text: &str| table.words().binary_search(&text.parse::<Word>().ok()?).ok();
    let named = name.split_once(':').and_then(|(row, column)| Some((index(row)?, index(column)?)));
    named.unwrap_or((table.words().len() - 2, 0))
}

fn names(table: &Dominance, words: &[usize], player: usize) -> Text {
    let named =
        words.iter().take(MOST_NAMED).map(|&word| players_word(&table.words()[word], player));
    let more =
        words.len().checked_sub(MOST_NAMED + 1).map(|extra| t!(msg::more, count = extra + 1));
    Text::list(named.chain(more))
}

fn question(model: Model) -> Text {
    match model.act.get() {
        Act::Read => {
            let word = model.with(|table| names(table, &[model.chosen.get().1], 0));
            t!(msg::ask_column, word = word.unwrap_or_else(|| "A".into()))
        }
        Act::OneColumn => t!(msg::ask_all),
        Act::AllColumns => t!(msg::ask_opening),
        Act::Openings => t!(msg::ask_next),
    }
}

fn caption(table: &Dominance, act: Act, (_, column): Place) -> Text {
    let threat = |word: usize| chance(table.chance(table.best_replies(word)[0], word));
    match act {
        Act::Read => t!(msg::tell_read),
        Act::OneColumn => {
            let replies = names(table, table.best_replies(column), 1);
            t!(
                msg::tell_column,
                word = names(table, &[column], 0),
                replies,
                chance = threat(column)
            )
        }
        Act::AllColumns => match &table.unbeaten()[..] {
            [] => t!(msg::tell_all_beaten),
            unbeaten => t!(msg::tell_unbeaten, words = names(table, unbeaten, 0)),
        },
        Act::Openings => {
            let best = table.best_openings();
            t!(msg::tell_openings, words = names(table, &best, 0), chance = threat(best[0]))
        }
    }
}

/// The chosen cell in words, with the ways to derive it.
fn detail(model: Model) -> Option<AnyView> {
    let (coin, (row, column)) = (model.answer.get()?.job.coin, model.chosen.get());
    model.with(|table| {
        let (a, b) = (&table.words()[column], &table.words()[row]);
        if row == column {
            return view! { <div class="cell-detail"><p>{t!(msg::same_word)}</p></div> }.into_any();
        }
        let (wins, ratio) = (chance(table.chance(row, column)), odds(&table.odds(row, column)));
        view! {
            <div class="cell-detail">
                <p>{t!(msg::cell, a = players_word(a, 0), b = players_word(b, 1), chance = wins, odds = ratio)}</p>
                <SceneLink to=link_to("penney/states", [a, b], &coin) label=t!(msg::by_states) />
                <SceneLink to=link_to("penney/conway", [a, b], &coin) label=t!(msg::by_conway) />
            </div>
        }
        .into_any()
    })
}
