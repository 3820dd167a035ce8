//! `penney/graph`: who beats whom, and the cycle of best replies.

mod drawing;
mod geometry;
mod labels;
mod layout;
mod narration;
mod placement;
mod routing;

use std::sync::Arc;

use suckerbet::math::penney::{Arrow, Coin, Dominance, Word};

use super::words::{Bias, BiasField, link_to};
use crate::lesson::messages::penney::graph as msg;
use crate::ui::prelude::*;
use drawing::Drawing;

/// With longer words, all the arrows at once would be a tangle.
const MAX_LETTERS_FOR_ALL_ARROWS: usize = 3;

/// The words of one length on one coin, and their cycle.
#[derive(PartialEq)]
struct Graph {
    dominance: Dominance,
    coin: Coin,
    cycle: Vec<usize>,
}

/// What the student has pressed.
#[derive(Clone, Copy, PartialEq)]
enum Pick {
    Word(usize),
    Arrow(Arrow),
}

/// The graph as it is being looked at.
#[derive(Clone, PartialEq)]
struct Sight {
    graph: Arc<Graph>,
    shows_all: bool,
    pick: Option<Pick>,
    /// How many arrows of the cycle have been walked. One more shows the conclusion.
    step: usize,
}

impl Graph {
    fn word(&self, index: usize) -> &Word {
        &self.dominance.words()[index]
    }

    fn letters(&self) -> usize {
        self.word(0).letters()
    }

    /// The arrow that a step walks, counting from 1.
    fn walked(&self, step: usize) -> Option<Arrow> {
        let from = *self.cycle.get(step.checked_sub(1)?)?;
        Some(Arrow { from, to: self.cycle[step % self.cycle.len()], best: true })
    }

    /// Reads the key `pick`: one word, or the two ends of an arrow. Words that are not in this
    /// graph pick nothing, as when the length has just been changed.
    fn pick(&self, words: &[Word]) -> Option<Pick> {
        let index = |word| self.dominance.words().binary_search(word).ok();
        match words {
            [word] => index(word).map(Pick::Word),
            [from, to] => {
                let ends = (index(from)?, index(to)?);
                self.dominance
                    .arrows()
                    .into_iter()
                    .find(|arrow| (arrow.from, arrow.to) == ends)
                    .map(Pick::Arrow)
            }
            _ => None,
        }
    }
}

impl Sight {
    fn is_concluded(&self) -> bool {
        self.step > self.graph.cycle.len()
    }

    fn picked_word(&self) -> Option<usize> {
        match self.pick? {
            Pick::Word(word) => Some(word),
            Pick::Arrow(_) => None,
        }
    }

    /// Whether an arrow is the picked one, or touches the picked word.
    fn is_picked(&self, arrow: Arrow) -> bool {
        self.pick == Some(Pick::Arrow(arrow))
            || self.picked_word().is_some_and(|word| arrow.from == word || arrow.to == word)
    }

    /// The arrows that are drawn.
    fn arrows(&self) -> Vec<Arrow> {
        let mut arrows = self.graph.dominance.arrows();
        arrows.retain(|&arrow| self.shows_all || arrow.best || self.is_picked(arrow));
        arrows
    }

    /// Whether an arrow has been shown to lie on a cycle.
    fn is_lit(&self, arrow: Arrow) -> bool {
        if self.is_concluded() {
            return self.graph.dominance.is_on_cycle(arrow);
        }
        (1..=self.step).any(|step| self.graph.walked(step) == Some(arrow))
    }
}

pub fn scene() -> AnyView {
    let (length, arrows, pick) =
        (Param::new("n", "3"), Param::new("arrows", "best"), Param::progress("pick", ""));
    let letters =
        length.count(*Dominance::LETTERS.start() as u64..=*Dominance::LETTERS.end() as u64);
    let wants_all = arrows.or_else(arrows.one_of(&[("best", false), ("all", true)]), false);
    let picked = pick.read(|text| {
        Ok(text.split_terminator(',').map(str::parse).collect::<Result<Vec<Word>, _>>()?)
    });
    let picked = pick.or_else(picked, Vec::new());
    let bias = Bias::new();

    let graph = Memo::new(move |_| {
        let coin = bias.coin()?;
        let dominance = Dominance::new(letters.get().ok()? as usize, &coin)?;
        Some(Arc::new(Graph { cycle: dominance.cycle(), dominance, coin }))
    });
    let script =
        Script::new(move || graph.read().as_ref().map_or(0, |graph| graph.cycle.len() + 1));
    let sight = Memo::new(move |_| {
        let graph = graph.get()?;
        let shows_all = wants_all.get() && graph.letters() <= MAX_LETTERS_FOR_ALL_ARROWS;
        Some(Sight { shows_all, pick: graph.pick(&picked.read()), step: script.step(), graph })
    });
    // A pick would hide the walk, so each step puts it down.
    Effect::new(move |before: Option<usize>| {
        before.filter(|&before| before != script.step()).inspect(|_| pick.clear());
        script.step()
    });
    let press =
        move |words: String| if pick.text() == words { pick.clear() } else { pick.set(words) };

    let tell = move |say: fn(&Sight) -> Text| {
        Signal::derive(move || {
            sight.read().as_ref().map(say).unwrap_or_else(|| t!(msg::question_any))
        })
    };
    let walk_label = move || match script.step() {
        _ if script.is_done() => t!(crate::lesson::messages::common::again),
        0 if script.last() > 1 => t!(msg::walk),
        step if step + 1 < script.last() => t!(msg::next_arrow),
        _ => t!(msg::conclude),
    };
    let arrows_label = move || {
        let count = graph.read().as_ref().map_or(0, |graph| graph.dominance.arrows().len());
        if wants_all.get() { t!(msg::show_best) } else { t!(msg::show_all, count) }
    };
    let can_show_all = move || {
        graph.read().as_ref().is_some_and(|graph| graph.letters() <= MAX_LETTERS_FOR_ALL_ARROWS)
    };
    let caption = move || sight.read().as_ref().map(narration::caption).unwrap_or_default();
    let lengths = ["2", "3", "4", "5"].map(|letters| (letters, Text::from(letters))).to_vec();
    let table = move || graph.read().as_deref().map(narration::table);

    view! {
        <Scene script lesson=tell(narration::lesson) question=tell(narration::question) table
            legend=move || narration::legend(sight.read().as_ref())>
            <Stage class="graph">
                <Show when=move || sight.read().is_some() fallback=Waiting>
                    <Drawing sight press />
                    <p class="unseen">{move || graph.read().as_deref().map(narration::replies)}</p>
                </Show>
            </Stage>
            <div class="graph-talk">
                <Caption text=caption />
                {move || sight.read().as_ref().and_then(ways_on)}
            </div>
            <Controls>
                <Button primary=true label=walk_label disabled=move || graph.read().is_none()
                    press=move || if script.is_done() { script.restart() } else { script.forward() } />
                <Show when=can_show_all>
                    <Button label=arrows_label press=move || arrows.set(if wants_all.get() { "best" } else { "all" }) />
                </Show>
                <Choice label=t!(msg::letters) param=length options=lengths problem=problem_of(letters) changed=move || pick.clear() />
                <Settings><BiasField bias /></Settings>
            </Controls>
        </Scene>
    }
    .into_any()
}

/// The picked arrow's derivation and game.
fn ways_on(Sight { graph, pick, .. }: &Sight) -> Option<AnyView> {
    let Some(Pick::Arrow(arrow)) = *pick else { return None };
    let link = |scene, label| {
        view! { <SceneLink to=link_to(scene, [graph.word(arrow.from), graph.word(arrow.to)], &graph.coin) label /> }
    };
    Some(view! { <div class="row">{link("penney/conway", t!(msg::derive))} {link("penney/play", t!(msg::play))}</div> }.into_any())
}
