//! The key `story`, and each story's own keys.

use suckerbet::math::Probability;
use suckerbet::math::monty::{Heard, OwnStory, Story, StoryError};

use super::{Model, Tale, msg};
use crate::text::messages::monty::{hosts, problems};
use crate::ui::monty::dial::Dial;
use crate::ui::prelude::*;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Prisoners,
    Children,
    Boxes,
    Test,
    Own,
}

const KINDS: [(&str, Kind); 5] = [
    ("prisoners", Kind::Prisoners),
    ("children", Kind::Children),
    ("boxes", Kind::Boxes),
    ("test", Kind::Test),
    ("own", Kind::Own),
];

impl Kind {
    fn name(self) -> Text {
        match self {
            Self::Prisoners => t!(msg::prisoners),
            Self::Children => t!(msg::children),
            Self::Boxes => t!(msg::boxes),
            Self::Test => t!(msg::test),
            Self::Own => t!(msg::own),
        }
    }
}

impl From<StoryError> for Text {
    fn from(error: StoryError) -> Self {
        match error {
            StoryError::Chance(error) => chance_problem(error),
            StoryError::HypothesisCount => {
                let (least, most) = OwnStory::HYPOTHESES.into_inner();
                t!(msg::hypothesis_count, least, most)
            }
            StoryError::WrongTotal(total) => t!(problems::wrong_total, total = &total),
            StoryError::GivenLength { given, hypotheses } => {
                t!(msg::given_length, given, hypotheses)
            }
            StoryError::UnknownHeard => t!(msg::unknown_heard),
            _ => t!(msg::impossible),
        }
    }
}

#[derive(Clone, Copy)]
struct Keys {
    story: Param,
    q: Param,
    heard: Param,
    rate: Param,
    hit: Param,
    alarm: Param,
    prior: Param,
    given: Param,
    names: Param,
}

impl Keys {
    fn read(self, kind: Kind) -> Result<Model, Text> {
        let chance = |key: Param| key.text().parse::<Probability>().map_err(chance_problem);
        let story = match kind {
            Kind::Prisoners => Story::Prisoners(chance(self.q)?),
            Kind::Children => Story::Children(self.heard.text().parse::<Heard>()?),
            Kind::Boxes => Story::Boxes,
            Kind::Test => Story::Test {
                rate: chance(self.rate)?,
                hit: chance(self.hit)?,
                alarm: chance(self.alarm)?,
            },
            Kind::Own => Story::Own(OwnStory::read(&self.prior.text(), &self.given.text())?),
        };
        let bayes = story.bayes()?;
        let tale = Tale::of(&story, bayes.rows.len(), &self.names.items())?;
        Ok(Model { story, bayes, tale })
    }
}

#[derive(Clone, Copy)]
pub struct Inputs {
    keys: Keys,
    kind: Reading<Kind>,
    model: Reading<Model>,
}

impl Inputs {
    pub fn new() -> Self {
        let keys = Keys {
            story: Param::subject("story", "prisoners"),
            q: Param::new("q", "1/2"),
            heard: Param::subject("heard", "asked"),
            rate: Param::new("rate", "1/100"),
            hit: Param::new("hit", "9/10"),
            alarm: Param::new("alarm", "1/10"),
            prior: Param::subject("prior", "1/2,3/10,1/5"),
            given: Param::subject("given", "1/5,1/2,9/10"),
            names: Param::new("names", ""),
        };
        let kind = keys.story.one_of(&KINDS);
        Self { keys, kind, model: Memo::new(move |_| keys.read(kind.get()?)) }
    }

    pub(super) fn model(self) -> Option<Model> {
        self.model.get().ok()
    }

    pub fn problem(self) -> Option<Text> {
        self.model.get().err()
    }

    pub fn summary(self) -> Text {
        let detail = match self.model().map(|model| model.story) {
            Some(Story::Prisoners(q)) if self.keys.q.is_set() => t!(hosts::bias, q = q.to_string()),
            Some(Story::Children(Heard::Met)) => t!(msg::met),
            Some(Story::Test { rate, hit, alarm }) => {
                Text::dotted([rate, hit, alarm].map(|chance| percent(chance.value())))
            }
            _ => Text::default(),
        };
        Text::dotted([self.kind.get().map(Kind::name).unwrap_or_default(), detail])
    }
}

#[component]
pub fn StoryChoice(inputs: Inputs) -> impl IntoView {
    let options = Vec::from(KINDS.map(|(key, kind)| (key, kind.name())));
    view! { <Choice label=t!(msg::story) hide_label=true param=inputs.keys.story options /> }
}

fn heard_choice(param: Param) -> AnyView {
    let options = vec![("asked", t!(msg::asked)), ("met", t!(msg::met))];
    view! { <Choice label=t!(msg::heard) hide_label=true param options /> }.into_any()
}

/// The one input of each story that is worth turning beside its figure.
#[component]
pub fn StoryControl(inputs: Inputs) -> impl IntoView {
    let keys = inputs.keys;
    move || match inputs.kind.get().ok()? {
        Kind::Prisoners => Some(view! { <Dial label=t!(msg::q) param=keys.q /> }.into_any()),
        Kind::Children => Some(heard_choice(keys.heard.within_step())),
        Kind::Test => Some(view! { <Dial label=t!(msg::rate) param=keys.rate /> }.into_any()),
        Kind::Boxes | Kind::Own => None,
    }
}

#[component]
pub fn InputsFields(inputs: Inputs) -> impl IntoView {
    let keys = inputs.keys;
    // The story is read as a whole, so its one message stands below all the fields.
    let no_problem = || None::<Text>;
    let chance =
        move |label: Text, param: Param| view! { <ChanceField label param problem=no_problem /> };
    let list = move |label: Text, param: Param| view! { <Field label param problem=no_problem class="wide" /> };
    let fields = move || {
        Some(match inputs.kind.get().ok()? {
            Kind::Prisoners => chance(t!(msg::q), keys.q).into_any(),
            Kind::Children => heard_choice(keys.heard),
            Kind::Boxes => return None,
            Kind::Test => (
                chance(t!(msg::rate), keys.rate),
                chance(t!(msg::hit), keys.hit),
                chance(t!(msg::alarm), keys.alarm),
            )
                .into_any(),
            Kind::Own => (
                list(t!(msg::names), keys.names),
                list(t!(msg::prior_field), keys.prior),
                list(t!(msg::given_field), keys.given),
                t!(msg::lists).classed("hint"),
            )
                .into_any(),
        })
    };
    view! {
        <StoryChoice inputs />
        {fields}
        <Alert problem=move || inputs.problem() />
    }
}
