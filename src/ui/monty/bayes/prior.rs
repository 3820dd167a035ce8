//! The key `prior`, with a field for each door.

use suckerbet::math::monty::MontyError;

use super::msg;
use crate::lesson::monty::bayes::{PRIOR, is_unequal, read_prior, set_unequal};
use crate::lesson::monty::setup::read_doors;
use crate::ui::prelude::*;

#[component]
pub fn PriorFields() -> impl IntoView {
    let visit = Visit::current();
    let fields =
        reading(|link| read_doors(link).ok().filter(|_| is_unequal(link)).unwrap_or(0) as usize);
    let field = move |index: usize| {
        let key = PRIOR.item(index);
        let chance = reading(move |link| link.chance(key));
        let read_as =
            move || chance.get().map(|chance| percent(chance.value())).unwrap_or_default();
        view! { <Field label=t!(msg::prior_of, door = index + 1) param=key problem=problem_of(chance) read_as /> }
    };
    // A chance that cannot be read is reported beside its own field.
    let problem = reading(|link| {
        read_doors(link).ok()?;
        read_prior(link)
            .err()
            .filter(|error| !matches!(error, MontyError::Chance(_)))
            .map(Text::from)
    });
    view! {
        <div class="row">
            <Toggle label=t!(msg::unequal) on=reading(is_unequal) set=move |on: bool| visit.run_on(|link| set_unequal(link, on)) />
            <Alert problem />
            {move || (0..fields.get()).map(|index| untrack(|| field(index))).collect_view()}
        </div>
    }
}
