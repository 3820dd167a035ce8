//! `monty/unknown`: an offer is evidence about the host. First one offer, then a whole mystery.

mod mixer;
mod mystery;
mod suspects;
mod verdicts;

use suckerbet::math::monty::{Door, MontyError};

use super::doors::{DoorRow, number};
use super::rounds::{self, host_move};
use super::setup::{Sighting, SightingFields};
use crate::lesson::messages::monty::{hosts, unknown as msg};
use crate::ui::prelude::*;
use mixer::{MixKey, Mixer};
use mystery::{Inquiry, InquiryButtons};

const AVERAGE_STEP: usize = 1;
const LIKELIHOOD_STEP: usize = 2;
const UPDATE_STEP: usize = 3;
const MYSTERY_STEP: usize = 4;
const UNMASK_STEP: usize = 9;
/// The script ends back at the one offer, to set it beside what the mystery has shown.
const LAST_STEP: usize = 10;

pub fn scene() -> AnyView {
    let script = Script::new(|| LAST_STEP);
    let (mix, sighting) = (MixKey::new(), Sighting::new(3.into()));
    let inquiry = Inquiry::new(script, mix);
    let in_mystery = move || (MYSTERY_STEP..=UNMASK_STEP).contains(&script.step());
    let outcome = Memo::new(move |_| {
        let ((pick, opened), mix) = (sighting.get()?, mix.get()?);
        Some(mix.update(pick, opened))
    });
    let update = Signal::derive(move || outcome.get()?.ok());
    let problem = move || {
        let problem = mix.problem().or_else(|| outcome.get()?.err().map(MontyError::into));
        problem.or_else(|| inquiry.problem().filter(|_| in_mystery()))
    };

    let question = move || match (script.step(), sighting.get()) {
        (0, Some((pick, opened))) => {
            t!(msg::question_mix, pick = number(pick), seen = host_move(opened))
        }
        (..=AVERAGE_STEP, _) => t!(msg::question_average),
        (LIKELIHOOD_STEP, _) => t!(msg::question_likelihood),
        (UPDATE_STEP, _) => t!(msg::question_update),
        (LAST_STEP, _) => t!(msg::question_next),
        _ => t!(msg::question_mystery),
    };
    let caption = move || match in_mystery() {
        true => inquiry.caption(),
        false => {
            update.get().map(|update| verdicts::caption(&update, script.step())).unwrap_or_default()
        }
    };
    let next = move || match script.step() {
        0 => t!(msg::next_average),
        AVERAGE_STEP => t!(msg::next_likelihood),
        LIKELIHOOD_STEP => t!(msg::next_update),
        _ => t!(msg::mystery),
    };
    let legend = move || if in_mystery() { t!(msg::legend_mystery) } else { t!(msg::legend) };
    let cards = move || {
        let (update, (pick, _)) = (update.get()?, sighting.get()?);
        Some(verdicts::cards(&update, pick, script.step()))
    };
    let part = move |label: Text, is_mystery: bool, step: usize| {
        let open = move |_| {
            if in_mystery() != is_mystery {
                script.go_to(step);
            }
        };
        view! { <button type="button" aria-pressed=move || (in_mystery() == is_mystery).to_string() on:click=open>{label}</button> }
    };
    let table = move || Some(verdicts::export(&mix.get()?, &update.get()?));
    let suspects = vec![("all", t!(msg::suspects_all)), ("mix", t!(msg::suspects_mix))];

    view! {
        <Scene script lesson=t!(msg::lesson) question legend table>
            <div class="options monty-parts">
                {part(t!(msg::one_offer), false, UPDATE_STEP)}
                {part(t!(msg::mystery), true, MYSTERY_STEP)}
            </div>
            <Alert problem />
            <Stage class="monty-unknown">
                <Show when=in_mystery fallback=move || view! { <Mixer mix update script />{cards} }>
                    <Show when=move || inquiry.get().is_some() fallback=Waiting>
                        <div class="inquiry">
                            <div class="studio">
                                {move || inquiry.face()}
                                <DoorRow min_height=100.0 wall=move || inquiry.wall()
                                    press=move |door: Door| inquiry.play(rounds::door_move(inquiry.stage(), door)) />
                            </div>
                            {move || suspects::draw(inquiry)}
                        </div>
                    </Show>
                </Show>
            </Stage>
            <Caption text=caption />
            <Controls>
                <Show when=in_mystery fallback=move || view! { <Stepper script next seconds=3.5 /> }>
                    <InquiryButtons inquiry />
                </Show>
                <Settings>
                    <SightingFields sighting />
                    <ChanceField label=t!(hosts::q) param=mix.q_key problem=problem_of(mix.q) />
                    <Choice label=t!(msg::suspects) param=inquiry.suspects_key options=suspects
                        problem=problem_of(inquiry.from_mix) changed=move || inquiry.next_host() />
                    <Button label=t!(msg::example) press=move || mix.param.clear() />
                </Settings>
            </Controls>
        </Scene>
    }
    .into_any()
}
