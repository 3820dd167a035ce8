//! `monty/bayes`: from the prior to the posterior, as areas and then as a formula.

mod figure;
mod prior;
mod story;

use suckerbet::math::monty::{Case, Door, Doors, Game, Host, HostName, Sieve, Update};

use super::doors::{DoorRow, in_full};
use super::setup::{BiasSlider, Setup, SetupFields};
use super::sighting::{Sighting, SightingFields};
use super::{hosts, rectangle};
use crate::text::messages::monty::bayes as msg;
use crate::ui::prelude::*;
use prior::{PriorFields, PriorKey};
use story::Step;

/// With more doors than this, only the pick and the best other door keep a column each.
const MAX_SEPARATE_DOORS: usize = 4;
const MAX_GAMES: u64 = 100_000;

/// The update, in the columns that the rectangle has room for.
#[derive(Clone, PartialEq)]
struct Model {
    update: Update,
    cases: Vec<Case>,
}

impl Model {
    fn new(update: Update) -> Self {
        let is_few = update.cases().len() <= MAX_SEPARATE_DOORS;
        let cases = if is_few { update.cases().to_vec() } else { update.leading_cases() };
        Self { update, cases }
    }

    fn column_of(&self, door: Door) -> usize {
        self.cases.iter().position(|case| case.doors.contains(door)).unwrap_or(0)
    }

    fn case_of(&self, door: Door) -> &Case {
        &self.cases[self.column_of(door)]
    }

    /// The same sight from an ignorant host, if this one is classic.
    fn stand_in(&self) -> Option<Self> {
        let game = Some(self.update.game()).filter(|game| *game.host() == Host::Classic)?;
        let game = Game::new(Host::Ignorant, game.prior().clone()).ok()?;
        game.update(self.update.pick(), self.update.opened()).ok().map(Self::new)
    }
}

pub fn scene() -> AnyView {
    let visit = Visit::current();
    let setup = Setup::new();
    let seed = Seed::new();
    let doors = Signal::derive(move || setup.doors().unwrap_or(Door::MAX));
    let sighting = Sighting::new(doors, Param::subject);
    let prior = PriorKey::new(setup);
    setup.tie_to_doors([sighting.pick_key, sighting.opened_key, prior.param]);
    let games_key = Param::new("games", "600");
    let games = games_key.count(1..=MAX_GAMES);
    let outcome = Memo::new(move |_| {
        let (pick, opened) = sighting.get()?;
        Some(Game::new(setup.host()?, prior.get()?).ok()?.update(pick, opened).map(Model::new))
    });
    let model = move || outcome.get()?.ok();
    let impossible = move || outcome.get()?.err().map(Text::from);
    let sieve = Memo::new(move |_| {
        Some(Sieve::new(&model()?.update, seed.get(), games.get().ok()? as u32))
    });

    let script = Script::released(move || story::steps(setup), story::released);
    let open = move |doors: Doors| sighting.opened_key.set(doors);
    let story = script.told_by(move |step| story::tell(&model()?, step, sieve, open));
    let choose_pick = move |door: Door| {
        visit.undoably(|| {
            setup.follow_pick(sighting.pick(), door);
            sighting.move_pick(door);
        });
    };
    let sight = move || {
        view! {
            {move || setup.host().map(|host| hosts::introduction(host.name()))}
            <DoorRow wall=move || sighting.wall() press=choose_pick min_height=110.0 />
        }
    };

    let inputs = move || {
        view! {
            <SetupFields setup pick=move || sighting.pick() />
            <SightingFields sighting choose_pick />
            <Alert problem=impossible />
            <PriorFields prior />
            <CountField label=t!(msg::games) param=games_key reading=games />
        }
    };
    let problem = move || {
        let problem = setup.problem().or_else(|| sighting.problem()).or_else(|| prior.problem());
        problem.or(games.get().err()).or_else(impossible)
    };
    let table = move || {
        let update = model()?.update;
        Some(rectangle::table(update.cases().iter().map(|case| (in_full(case.doors), &case.row))))
    };
    let summary = move || {
        let guest = (script.step() == Step::StandIn).then_some(HostName::Ignorant);
        Text::dotted([setup.summary(guest), sighting.summary(), prior.summary()])
    };
    view! {
        <Scene story class="monty-bayes" prose=t!(msg::prose) legend=t!(msg::legend) inputs problem table summary>
            <Show when=move || script.step() != Step::Seen fallback=sight>
                {move || figure::rectangle(&model()?, script.step(), sieve)}
            </Show>
            <Show when=move || script.is_at_end()>
                <p class="formula">{move || model().as_ref().map(figure::formula)}</p>
                <p class="hint">{t!(msg::signs)}</p>
                <BiasSlider setup />
            </Show>
        </Scene>
    }
    .into_any()
}
