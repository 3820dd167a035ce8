//! `penney/graph`: the hunt for the strongest word, which ends in a circle.

mod drawing;
mod export;
mod figure;
mod findings;
mod parts;
mod story;
mod tour;

use suckerbet::math::penney::{Arrow, Coin, Dominance, Word};

use super::rivals::{
    BiasSlider, Length, LengthField, is_figure_alone, place_of, readers_word, with_rules,
};
use super::words::{Bias, BiasField, link_to};
use crate::layout::graph::{MAX_LETTERS_FOR_ALL_ARROWS, Plan};
use crate::lesson::answers::answer_at;
use crate::lesson::card::Step as _;
use crate::text::messages::penney::graph as msg;
use crate::ui::prelude::*;
use drawing::Drawing;
use figure::Figure;
use story::Step;
use tour::Tour;

/// The words of one length on one coin. A word goes by its place among them.
#[derive(PartialEq)]
struct Model {
    dominance: Dominance,
    coin: Coin,
}

/// What the reader has pressed, at the last step.
#[derive(Clone, Copy, PartialEq)]
enum Pick {
    Word(usize),
    Arrow(Arrow),
}

impl Model {
    fn word(&self, index: usize) -> &Word {
        &self.dominance.words()[index]
    }

    fn count(&self) -> usize {
        self.dominance.words().len()
    }

    fn pick(&self, words: &[Word]) -> Option<Pick> {
        let place = |word| place_of(&self.dominance, word);
        match words {
            [word] => place(word).map(Pick::Word),
            [from, to] => {
                let from = place(from)?;
                let to = place(to)?;
                let best = self.dominance.best_replies(from).contains(&to);
                self.dominance.beats(to, from).then_some(Pick::Arrow(Arrow { from, to, best }))
            }
            _ => None,
        }
    }

    fn plan(&self, wants_all: bool, pick: Option<Pick>) -> Plan {
        match pick {
            Some(Pick::Word(word)) => Plan::new(&self.dominance, wants_all, Some(word), None),
            Some(Pick::Arrow(arrow)) => Plan::new(&self.dominance, wants_all, None, Some(arrow)),
            None => Plan::new(&self.dominance, wants_all, None, None),
        }
    }
}

pub fn scene() -> AnyView {
    let length = Length::new();
    let bias = Bias::new();
    let arrows = Param::new("arrows", "best");
    let wants_all = arrows.or_else(arrows.one_of(&[("best", false), ("all", true)]), false);
    let pick_key = Param::per_step("pick", "");
    let picked = length.words_in(pick_key, ',', &[1, 2]);
    let brought = Param::new("words", "");
    // The steps follow from the first answer, so it is read before there is a script to ask.
    let said = Param::progress("said", "");

    let model = Memo::new(move |_| {
        let coin = bias.coin()?;
        Some(Model { dominance: Dominance::new(length.letters()?, &coin)?, coin })
    });
    let tour = Memo::new(move |_| {
        let model = model.read();
        let dominance = &model.as_ref()?.dominance;
        let named = answer_at(&said.text(), &Step::Champion.name()).and_then(|it| it.parse().ok());
        let champion = named.and_then(|word: Word| place_of(dominance, &word));
        Some(Tour::new(dominance, champion, readers_word(brought, dominance)))
    });
    let is_alone = is_figure_alone();
    let script = Script::released(
        move || story::steps(tour.read().as_ref().filter(|_| !is_alone())),
        move |number| story::released(model.read().as_ref().filter(|_| !pick_key.is_set()), number),
    );
    let is_exploring = Memo::new(move |_| script.step() == Step::Explore);
    let pick = Memo::new(move |_| {
        model.read().as_ref().filter(|_| is_exploring.get())?.pick(&picked.read())
    });
    let visit = Visit::current();
    let is_rough = Memo::new(move |_| visit.is_dragging() && (length.is_long() || wants_all.get()));
    let plan = Memo::new(move |_| {
        let mut plan =
            model.read().as_ref()?.plan(wants_all.get() && is_exploring.get(), pick.get());
        plan.has_labels = !is_rough.get();
        Some(plan)
    });
    let figure = Memo::new(move |_| {
        let plan = plan.get()?;
        Some(Figure::new(
            model.read().as_ref()?,
            tour.read().as_ref()?,
            plan,
            script.step(),
            pick.get(),
        ))
    });
    let story = script.told_by(move |step| {
        let telling = story::tell(model.read().as_ref()?, tour.read().as_ref()?, pick.get(), step);
        Some(with_rules(telling, is_alone()))
    });

    let press = move |words: String| match script.step() {
        Step::Champion | Step::Reply(_) => script.answer(words),
        _ if pick_key.text() == words => pick_key.clear(),
        _ => pick_key.set(words),
    };
    let can_show_all = move || length.letters().is_some_and(|it| it <= MAX_LETTERS_FOR_ALL_ARROWS);
    let inputs = move || {
        let set = move |on: bool| arrows.set(if on { "all" } else { "best" });
        view! {
            <LengthField length is_at_end=is_exploring />
            <BiasField />
            <Show when=move || can_show_all() && is_exploring.get()>
                <Toggle label=t!(msg::show_all) on=wants_all set />
            </Show>
        }
    };
    let summary = move || {
        let all = (wants_all.get() && can_show_all()).then(|| t!(msg::all_arrows));
        Text::dotted([length.summary(), bias.summary(), all.unwrap_or_default()])
    };
    let is_fair = Memo::new(move |_| bias.coin().is_some_and(|coin| coin.is_fair()));
    let legend = move || if is_fair.get() { t!(msg::legend_odds) } else { t!(msg::legend_chances) };
    let prose = move || {
        let after = script.has_reached(Step::Name) || is_exploring.get();
        Text::paragraphs([
            t!(msg::prose),
            if after { t!(msg::prose_after) } else { Text::default() },
        ])
    };
    let results = move || {
        let figure = figure.read();
        let figure = figure.as_ref().filter(|figure| figure.is_complete && !is_rough.get())?;
        Some(findings::results(model.read().as_ref()?, &figure.plan).markup())
    };
    let table = move || Some(findings::table(model.read().as_ref()?, figure.read().as_ref()?));
    let has_arrow = Memo::new(move |_| matches!(pick.get(), Some(Pick::Arrow(_))));
    view! {
        <Scene story class="graph" prose legend inputs summary table diagram=move || figure.read().as_ref().map(export::diagram)
            busy=is_rough problem=move || length.problem().or_else(|| bias.problem())>
            <Drawing figure press />
            <Show when=move || script.step() == Step::Champion>
                <button type="button" class="button no-word" data-role="answer" on:click=move |_| script.answer(story::NONE)>
                    {t!(msg::none)}
                </button>
            </Show>
            <p class="unseen" inner_html=move || results().unwrap_or_default() />
            <Show when=move || is_exploring.get() && !has_arrow.get()><BiasSlider bias /></Show>
            {move || ways_on(model.read().as_ref()?, pick.get()?)}
        </Scene>
    }
    .into_any()
}

/// The picked arrow's derivation and game.
fn ways_on(model: &Model, pick: Pick) -> Option<AnyView> {
    let Pick::Arrow(arrow) = pick else { return None };
    let to = |scene| link_to(scene, [model.word(arrow.from), model.word(arrow.to)], &model.coin);
    let derive = to("penney/conway");
    let play = to("penney/play");
    let links = view! {
        <div class="row">
            <SceneLink to=derive label=t!(msg::derive) />
            <SceneLink to=play label=t!(msg::play) />
        </div>
    };
    Some(links.into_any())
}
