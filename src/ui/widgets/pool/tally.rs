//! "Who won 0, 1, 2, … of ten?" It stands under the figure, and so covers nothing.

use leptos::prelude::*;

use super::select::Select;
use super::{Desks, msg};
use crate::lesson::pool::tally::Tally;
use crate::text::{Text, t};
use crate::ui::reactive::Show;
use crate::ui::widgets::{Alert, Button};

#[component]
pub fn TallyEntry(desks: Desks, labels: Signal<[Text; 2]>, open: RwSignal<bool>) -> impl IntoView {
    let tally = RwSignal::new(Tally::default());
    let games = Memo::new(move |_| tally.read().games());
    let refusal = RwSignal::new(None);
    let edit = move |change: &dyn Fn(&mut Tally)| {
        tally.update(change);
        refusal.set(None);
    };
    let add = move || {
        refusal.set(tally.get_untracked().pool().and_then(|pool| desks.add(&pool)).err());
        if refusal.read_untracked().is_none() {
            tally.write().pairs = Default::default();
            open.set(false);
        }
    };
    let field = move |wins: u64| {
        let place = wins as usize;
        view! {
            <label>
                {wins}
                <input type="text" inputmode="numeric" autocomplete="off" aria-label=t!(msg::tally_pairs, wins)
                    prop:value=move || tally.read().pairs[place].clone()
                    on:input=move |event| edit(&|it| it.pairs[place] = event_target_value(&event)) />
            </label>
        }
    };
    view! {
        <Show when=move || open.get()>
            <div class="pool-tally" role="group" aria-label=t!(msg::tally_title)>
                <div class="row">
                    {t!(msg::tally_who)}
                    <input type="text" inputmode="numeric" autocomplete="off" aria-label=t!(msg::tally_games)
                        prop:value=move || tally.read().games.clone()
                        on:input=move |event| edit(&|it| it.games = event_target_value(&event)) />
                    {t!(msg::tally_with)}
                    <Select label=t!(msg::tally_side) options=labels.get().to_vec() chosen=move || tally.read().side
                        choose=move |side: usize| edit(&|it| it.side = side) />
                    <Button label=t!(msg::add) press=add />
                    <Button label=t!(msg::cancel) press=move || open.set(false) />
                </div>
                <div class="pool-tally-counts">
                    {move || games.get().ok().map(|games| (0..=games).map(field).collect_view())}
                </div>
                <Alert problem=move || games.get().err().or(refusal.get()) />
            </div>
        </Show>
    }
}
