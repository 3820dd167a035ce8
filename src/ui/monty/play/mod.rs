//! `monty/play`: rounds against each host, and the scores of staying and switching.

mod scores;

use suckerbet::input::read_count;
use suckerbet::math::monty::{self, Door, Game, HostName, MontyError, Move, Prior, Session};

use super::doors::DoorRow;
use super::rounds::{self, Record};
use super::setup::{DoorCountField, HostFields, Setup};
use crate::lesson::messages::common;
use crate::lesson::messages::monty::play as msg;
use crate::ui::prelude::*;

const BULK_GAMES: u64 = 1000;

/// Until there are this many games to chart, the doors have the room.
const CHARTED_GAMES: u64 = 10;

/// The clicker plays a round and stays, then plays one and switches. Then come these two steps.
const BULK_STEP: usize = 5;
const THEORY_STEP: usize = 6;

fn cue(step: usize, session: &mut Session) -> Result<(), MontyError> {
    session.play(match (step, session.stage()) {
        (THEORY_STEP.., _) => return Ok(()),
        (BULK_STEP, _) => Move::Bulk(BULK_GAMES),
        (..=2, monty::Stage::Offer(round)) => Move::Choose(round.pick),
        (_, monty::Stage::Offer(round)) => Move::Choose(round.switched),
        _ => Move::Choose(Door::FIRST),
    })
}

pub fn scene() -> AnyView {
    let (setup, seed, script) = (Setup::new(), Seed::new(), Script::new(|| THEORY_STEP));
    let record = Record::new(script);
    let opens_key = Param::new("opens", "");
    let opens = opens_key.read(move |text| {
        let most = setup.doors().unwrap_or(Door::MAX) as u64 - 2;
        match text.trim() {
            "" => Ok(most),
            _ => read_count(text, 1..=most).map_err(count_problem),
        }
    });
    let game = move || {
        let game = Game::new(setup.host()?, Prior::even(setup.doors()?).ok()?).ok()?;
        game.opening(opens.get().ok()? as usize).ok()
    };
    // It goes on from the last session where it can, so that a press never replays the bulk.
    let replayed = Memo::new(move |last: Option<&Option<Result<Session, MontyError>>>| {
        let (game, seed) = (game()?, seed.get());
        let last = last.and_then(|last| last.clone()?.ok());
        let last = last.filter(|last| *last.game() == game && last.seed() == seed);
        Some(record.replay(last.unwrap_or_else(|| Session::new(game, seed)), cue))
    });
    let session = move || replayed.get()?.ok();
    let problem = move || replayed.get()?.err().map(Text::from).or_else(|| record.refusal());
    let stage = move || session().map_or(monty::Stage::Closed, |session| session.stage());
    let theory = move || game()?.chances(Door::FIRST).ok().filter(|_| script.is_done());

    let play = move |next: Move| {
        let Some(session) = session() else { return };
        if matches!(next, Move::Bulk(_)) {
            script.go_to(THEORY_STEP);
        }
        record.play(&session, next);
    };
    let reset = move || {
        script.restart();
        seed.renew();
    };
    let doors_changed = move || {
        opens_key.clear();
        script.restart();
    };
    let has_three_doors = move || setup.doors() == Some(3);
    let swap_doors = move || {
        setup.doors_key.set(if has_three_doors() { Door::MAX } else { 3 });
        doors_changed();
    };
    let other_count =
        move || t!(msg::door_count, count = if has_three_doors() { Door::MAX } else { 3 });
    let host = move || setup.host().map(|host| host.name());
    let is_bound_to_three =
        move || has_three_doors() && host().is_some_and(HostName::needs_three_doors);

    let question = move || match script.step() {
        THEORY_STEP => t!(msg::question_next),
        BULK_STEP => t!(msg::question_exact),
        _ => t!(msg::question),
    };
    let caption = move || match session() {
        Some(session) if matches!(session.moves().as_slice(), [.., Move::Bulk(_)]) => {
            scores::verdict(&session, theory())
        }
        Some(session) => rounds::narrate(session.stage()),
        None => Text::default(),
    };
    let second_move = move || rounds::second_move(stage(), BULK_GAMES);
    let is_stuck = move || session().is_none();
    let has_chart = move || session().is_some_and(|session| session.score().games >= CHARTED_GAMES);
    let plot = move || session().map(|session| scores::plot(&session, theory()));
    let table = move || session().as_ref().map(scores::table);

    view! {
        <Scene script lesson=t!(msg::lesson) question legend=t!(msg::legend) table>
            <Inputs>
                <HostFields setup pick=Door::FIRST changed=move || script.restart() doors_changed />
            </Inputs>
            <Alert problem />
            <Stage class="monty-play">
                <Show when=move || !is_stuck() fallback=Waiting>
                    <DoorRow min_height=130.0 wall=move || session().as_ref().map(rounds::wall).unwrap_or_default()
                        press=move |door: Door| play(rounds::door_move(stage(), door)) />
                    <Caption text=caption />
                    <div class="scores">
                        {move || session().map(|session| scores::cards(session.score(), theory()))}
                        <Show when=has_chart><Chart min_height=130.0 plot /></Show>
                    </div>
                </Show>
            </Stage>
            <Controls>
                <Button primary=true disabled=is_stuck label=move || rounds::main_move(stage()).0
                    press=move || play(rounds::main_move(stage()).1) />
                <Button disabled=is_stuck label=move || second_move().0 press=move || play(second_move().1) />
                <Button label=t!(common::reset) press=reset />
                <span class="monty-wide-only"><Button label=other_count press=swap_doors disabled=is_bound_to_three /></span>
                <Settings>
                    <DoorCountField setup changed=doors_changed />
                    <CountField label=t!(msg::opens) param=opens_key reading=opens changed=move || script.restart() />
                </Settings>
            </Controls>
        </Scene>
    }
    .into_any()
}
