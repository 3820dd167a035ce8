//! `monty/bayes`: from the prior to the posterior, as areas, as a table and as a formula.

mod areas;
mod narration;
mod prior;
mod table;

use suckerbet::math::monty::{Case, Door, Doors, Game, Sieve, Update};

use super::doors::{DoorRow, STAY, SWITCH, Wall};
use super::setup::{DoorCountField, HostFields, Setup, Sighting, SightingFields};
use crate::lesson::messages::monty::bayes as msg;
use crate::ui::prelude::*;
use prior::{PriorFields, PriorKey};

/// The colours that tie the terms of Bayes' formula to the areas and the table.
const PRIOR: Tone = Tone::Player(4);
const LIKELIHOOD: Tone = Tone::Player(3);
const EVIDENCE: Tone = Tone::Match;

/// With more doors than this, those that are alike share a column.
const MAX_SEPARATE_DOORS: usize = 5;
const MAX_GAMES: u64 = 100_000;

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Step {
    Prior,
    Split,
    Cut,
    Rescale,
    Deal,
    Sift,
    Formula,
}

const STEPS: [Step; 7] =
    [Step::Prior, Step::Split, Step::Cut, Step::Rescale, Step::Deal, Step::Sift, Step::Formula];

/// The update at one step of the script.
#[derive(Clone, PartialEq)]
struct Slide {
    update: Update,
    cases: Vec<Case>,
    step: Step,
    /// The simulated games, during their two steps.
    sieve: Option<Sieve>,
}

impl Slide {
    fn new(update: Update, step: Step, seed: u64, games: u64) -> Self {
        let is_few = update.cases().len() <= MAX_SEPARATE_DOORS;
        let cases = if is_few { update.cases().to_vec() } else { update.joined_cases() };
        let is_simulating = matches!(step, Step::Deal | Step::Sift);
        let sieve = is_simulating.then(|| Sieve::new(&update, seed, games as u32));
        Self { update, cases, step, sieve }
    }

    fn tone(&self, case: &Case) -> Tone {
        match case.doors {
            doors if doors.contains(self.update.pick()) => STAY,
            doors if self.update.opened().contains(doors) => Tone::Muted,
            _ => SWITCH,
        }
    }

    /// The case that the formula is worked for: the best door to switch to.
    fn target(&self) -> &Case {
        let best = self.update.best_other();
        self.cases.iter().find(|case| case.doors.contains(best)).unwrap_or(&self.cases[0])
    }
}

/// The open doors after a press on one of them. If the press would leave no door to switch to,
/// the door that it opens changes places with an open one.
fn toggled(all: Doors, opened: Doors, door: Door) -> Doors {
    match opened.contains(door) {
        true => opened.except(door),
        false if opened.len() + 2 < all.len() => opened.with(door),
        false => opened.iter().skip(1).collect::<Doors>().with(door),
    }
}

pub fn scene() -> AnyView {
    let (setup, seed, script) = (Setup::new(), Seed::new(), Script::new(|| STEPS.len() - 1));
    let count = Signal::derive(move || setup.doors().unwrap_or(Door::MAX));
    let (sighting, prior) = (Sighting::new(count), PriorKey::new(setup));
    let games_key = Param::new("games", "600");
    let games = games_key.count(1..=MAX_GAMES);
    let outcome = Memo::new(move |_| {
        let (pick, opened) = sighting.get()?;
        let update = Game::new(setup.host()?, prior.get()?).ok()?.update(pick, opened);
        let (step, games) = (STEPS[script.step()], games.get().ok()?);
        Some(update.map(|update| Slide::new(update, step, seed.get(), games)))
    });
    let slide = move || outcome.get()?.ok();
    let tell = move |say: fn(&Slide) -> Text| {
        Signal::derive(move || slide().as_ref().map(say).unwrap_or_default())
    };
    let problem = move || outcome.get()?.err().map(Text::from);

    let wall = move || {
        let (pick, open) = (sighting.pick.get().ok(), sighting.opened.get().unwrap_or_default());
        let inert = pick.into_iter().collect::<Doors>().except(open);
        Wall { count: setup.doors().unwrap_or(3), open, pick, inert, ..Wall::default() }
    };
    let press = move |door: Door| {
        let Wall { count, open, .. } = wall();
        sighting.opened_key.set(toggled(Doors::first(count), open, door));
    };
    let doors_changed = move || {
        [sighting.pick_key, sighting.opened_key, prior.param].into_iter().for_each(Param::clear)
    };
    let pick = move || sighting.pick.get().unwrap_or(Door::FIRST);
    let question =
        move || slide().as_ref().map_or_else(|| t!(msg::question_any), narration::question);
    let legend = move || match STEPS[script.step()] {
        Step::Deal | Step::Sift => t!(msg::legend_games),
        _ => t!(msg::legend),
    };
    let draw = move |size: Size| slide().map(|slide| areas::draw(&slide, size)).into_any();

    view! {
        <Scene script lesson=t!(msg::lesson) question legend table=move || slide().as_ref().map(table::export)>
            <Inputs><HostFields setup pick changed=|| () doors_changed /></Inputs>
            <Alert problem />
            <Stage class="monty-bayes">
                <div class="sighting"><DoorRow wall press min_height=84.0 /></div>
                <Show when=move || slide().is_some() fallback=Waiting>
                    <div class="picture"><Canvas min_height=|_: f64| 220.0 draw /></div>
                    <div class="talk">
                        <p class="formula" hidden=move || !script.is_done()>{tell(narration::formula)}</p>
                        <Caption text=tell(narration::caption) />
                    </div>
                    <div class="working">
                        {move || slide().as_ref().map(table::draw)}
                        <p class="verdict">{tell(narration::verdict)}</p>
                    </div>
                </Show>
            </Stage>
            <Controls>
                <Stepper script seconds=3.5 next=move || narration::next_step(STEPS[script.step()]) />
                <Settings>
                    <DoorCountField setup changed=doors_changed />
                    <SightingFields sighting />
                    <CountField label=t!(msg::games) param=games_key reading=games />
                    <PriorFields prior />
                </Settings>
            </Controls>
        </Scene>
    }
    .into_any()
}
