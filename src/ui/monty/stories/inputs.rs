//! The choice of story, and each story's own fields.

use super::msg;
use crate::lesson::monty::stories::Puzzle;
use crate::lesson::monty::stories::keys::{
    ALARM, BIAS, GIVEN, HEARD, HIT, KINDS, Kind, NAMES, PRIOR, RATE, STORY, begin, label, read_kind,
};
use crate::ui::monty::dial::Dial;
use crate::ui::prelude::*;

/// The stories to go on to, once one is solved.
#[component]
pub fn NextStory() -> impl IntoView {
    let visit = Visit::current();
    let chosen = reading(|link| KINDS.iter().position(|&(_, kind)| read_kind(link) == Ok(kind)));
    let choose = move |index: usize| {
        if chosen.get_untracked() != Some(index) {
            visit.run(begin(KINDS[index].0));
        }
    };
    let options = Vec::from(KINDS.map(|(_, kind)| kind.name()));
    view! { <Segments label=t!(msg::story) hide_label=true options chosen choose /> }
}

fn heard_choice() -> AnyView {
    let options = vec![("asked", t!(msg::asked)), ("met", t!(msg::met))];
    view! { <Choice label=t!(msg::heard) hide_label=true param=HEARD options /> }.into_any()
}

/// The one input of each story that is worth turning beside its figure.
#[component]
pub fn StoryControl() -> impl IntoView {
    let kind = reading(read_kind);
    let dial = |key: Key| view! { <Dial label=label(key) param=key /> }.into_any();
    remount(
        move || kind.get(),
        move |kind| match kind {
            Ok(Kind::Prisoners) => dial(BIAS),
            Ok(Kind::Children) => heard_choice(),
            Ok(Kind::Test) => dial(RATE),
            _ => ().into_any(),
        },
    )
}

#[component]
pub fn InputsFields() -> impl IntoView {
    let kind = reading(read_kind);
    // The story is read as a whole, so its one message stands below all the fields, and names one.
    let no_problem = || None::<Text>;
    let chance =
        move |key: Key| view! { <ChanceField label=label(key) param=key problem=no_problem /> };
    let list = move |label: Text, key: Key| view! { <Field label param=key problem=no_problem class="wide" /> };
    let fields = move |kind: Result<Kind, Text>| match kind {
        Ok(Kind::Prisoners) => chance(BIAS).into_any(),
        Ok(Kind::Children) => heard_choice(),
        Ok(Kind::Test) => (chance(RATE), chance(HIT), chance(ALARM)).into_any(),
        Ok(Kind::Own) => (
            list(t!(msg::names), NAMES),
            list(label(PRIOR), PRIOR),
            list(label(GIVEN), GIVEN),
            t!(msg::lists).classed("hint"),
        )
            .into_any(),
        Ok(Kind::Boxes) | Err(_) => ().into_any(),
    };
    let problem = reading(|link| match Puzzle::read(link) {
        Err(Halt::Problem(problem)) => Some(problem),
        _ => None,
    });
    let options = Vec::from(KINDS.map(|(key, kind)| (key, kind.name())));
    view! {
        <Choice label=t!(msg::story) hide_label=true param=STORY options />
        {remount(move || kind.get(), fields)}
        <Alert problem />
    }
}
