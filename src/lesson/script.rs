//! A story at the step that its link names, as the frame sees it: steps by name and place.

use std::sync::Arc;

use suckerbet::input::{Link, read_count};

use super::act::Act;
use super::aliases;
use super::card::StepCard;
use super::key::STEP;
use super::reader::{is_figure_alone, is_on};
use super::story::{Step, Story};

#[derive(Clone)]
pub struct Script {
    pub scene: &'static str,
    pub link: Link,
    pub names: Vec<String>,
    /// Counted from 0.
    pub place: usize,
    /// False if the link names a step that there is not.
    pub is_found: bool,
    /// Whether the scene would open at its end with no `step`, "Just show me" aside.
    pub opens_at_end: bool,
    pub cards: Arc<dyn Fn(usize) -> Option<StepCard> + Send + Sync>,
}

impl Script {
    /// A slider can take the link's step out of the list. The reader then stays at `place_before`.
    pub fn new<S: Story>(
        story: &Arc<S>,
        link: &Link,
        place_before: usize,
        card: impl Fn(&S, S::Step) -> Option<StepCard> + Send + Sync + 'static,
    ) -> Self {
        let steps = up_to_stop(&**story, link);
        let names = Vec::from_iter(steps.iter().copied().map(Step::name));
        let numbered = |number| story.numbered(number).map(Step::name);
        let opens_at_end = story.opens_at_end() || is_figure_alone(link);
        let found = locate(S::PATH, link, &names, opens_at_end, &numbered);
        let story = Arc::clone(story);
        Self {
            scene: S::PATH,
            link: link.clone(),
            place: found.unwrap_or(place_before).min(names.len() - 1),
            is_found: found.is_some(),
            opens_at_end,
            names,
            cards: Arc::new(move |place| card(&story, *steps.get(place)?)),
        }
    }

    pub fn name(&self) -> &str {
        &self.names[self.place]
    }

    pub fn place_of(&self, name: &str) -> Option<usize> {
        self.names.iter().position(|known| known == name)
    }

    pub fn is_at_end(&self) -> bool {
        self.place + 1 == self.names.len()
    }

    pub fn card(&self) -> Option<StepCard> {
        (self.cards)(self.place)
    }

    /// What the big button and a clicker do under `card`; `None` if they leave the scene.
    pub fn onward(&self, card: Option<&StepCard>) -> Option<Act> {
        let act = card.and_then(|card| card.act.clone());
        act.or_else(|| (!self.is_at_end()).then(|| Act::new().forward()))
    }
}

/// The steps up to the one that a teacher's `stop` names. A question keeps the step that answers it.
fn up_to_stop<S: Story>(story: &S, link: &Link) -> Vec<S::Step> {
    let mut steps = story.steps();
    let stop = link.get("stop").and_then(|stop| steps.iter().position(|&step| step.name() == stop));
    if let Some(stop) = stop {
        let asks = |&step: &S::Step| story.card(step).is_some_and(|card| card.ask.is_some());
        steps.truncate(stop + steps[stop..].iter().take_while(|step| asks(step)).count() + 1);
    }
    steps
}

/// The place that a link names, which may be past the end.
fn locate(
    scene: &str,
    link: &Link,
    names: &[String],
    opens_at_end: bool,
    numbered: &dyn Fn(usize) -> Option<String>,
) -> Option<usize> {
    const END: usize = usize::MAX;
    let place_of = |name: &str| match name {
        "last" => Some(END),
        _ => names.iter().position(|known| known == name),
    };
    let asked = STEP.text(link).trim().to_ascii_lowercase();
    match read_count(&asked, 0..=u64::MAX).map(|number| number.try_into().unwrap_or(END)) {
        _ if asked.is_empty() => Some(if opens_at_end || is_on(link, "explore") { END } else { 0 }),
        Ok(0) => Some(0),
        Ok(number) => {
            let name =
                numbered(number).or_else(|| aliases::numbered(scene, number).map(Into::into));
            Some(name.map_or(number, |name| place_of(&name).unwrap_or(END)))
        }
        Err(_) => place_of(&asked)
            .or_else(|| Some(place_of(aliases::renamed(scene, &asked)?).unwrap_or(END))),
    }
}
