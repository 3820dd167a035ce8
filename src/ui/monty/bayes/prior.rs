//! The key `prior`, with a field for each door.

use suckerbet::math::monty::{MontyError, Prior};

use crate::text::messages::monty::bayes as msg;
use crate::ui::monty::setup::Setup;
use crate::ui::prelude::*;

/// Under this prior the classic host's choice of door decides the advice.
const UNEQUAL_EXAMPLE: &str = "1/2,3/10,1/5";

#[derive(Clone, Copy)]
pub struct PriorKey {
    pub param: Param,
    setup: Setup,
}

impl PriorKey {
    pub fn new(setup: Setup) -> Self {
        Self { param: Param::new("prior", ""), setup }
    }

    fn is_unequal(self) -> bool {
        !self.param.text().trim().is_empty()
    }

    fn read(self) -> Option<Result<Prior, MontyError>> {
        let doors = self.setup.doors()?;
        Some(if self.is_unequal() {
            Prior::read(&self.param.text(), doors)
        } else {
            Prior::even(doors)
        })
    }

    pub fn get(self) -> Option<Prior> {
        self.read()?.ok()
    }

    pub fn problem(self) -> Option<Text> {
        self.read()?.err().map(Text::from)
    }

    pub fn summary(self) -> Text {
        if self.is_unequal() { t!(msg::unequal) } else { Text::default() }
    }
}

#[component]
pub fn PriorFields(prior: PriorKey) -> impl IntoView {
    let set_unequal = move |on: bool| match prior.get().filter(|_| on) {
        Some(even) if even.doors().len() > 3 => prior.param.set(even),
        Some(_) => prior.param.set(UNEQUAL_EXAMPLE),
        None => prior.param.clear(),
    };
    let fields =
        Memo::new(move |_| prior.setup.doors().filter(|_| prior.is_unequal()).unwrap_or(0));
    let field = move |index: usize| {
        let param = prior.param.item(index);
        let reading = param.chance();
        let read_as =
            move || reading.get().map(|chance| percent(chance.value())).unwrap_or_default();
        view! { <Field label=t!(msg::prior_of, door = index + 1) param problem=problem_of(reading) read_as /> }
    };
    // A chance that cannot be read is reported beside its own field.
    let problem = move || {
        prior.read()?.err().filter(|error| !matches!(error, MontyError::Chance(_))).map(Text::from)
    };
    view! {
        <div class="row">
            <Toggle label=t!(msg::unequal) on=move || prior.is_unequal() set=set_unequal />
            <Alert problem />
            {move || (0..fields.get()).map(|index| untrack(|| field(index))).collect_view()}
        </div>
    }
}
