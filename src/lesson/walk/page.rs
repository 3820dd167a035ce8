//! A scene with no browser: its link, its story, and jobs that run at once.

use std::sync::Arc;

use suckerbet::input::Link;

use crate::lesson::act::{Act, Errand};
use crate::lesson::ask::Verdict;
use crate::lesson::card::StepCard;
use crate::lesson::editor::{Editor, with_own_seed};
use crate::lesson::key::SEED;
use crate::lesson::reader::{Halt, Reader};
use crate::lesson::record::Record;
use crate::lesson::script::Script;
use crate::lesson::story::Story;
use crate::lesson::work::{Known, Request};
use crate::text::{Language, Text};

pub struct Page<S> {
    pub link: Link,
    /// The guesses that the reader has made here.
    pub record: Record,
    /// What the latest act asked of the page.
    pub errands: Vec<Errand>,
    pub notices: Vec<Text>,
    known: Known,
    shown: Result<(Arc<S>, Script), Text>,
    seeds_drawn: u64,
}

impl<S: Story> Page<S> {
    /// `keys` is the part of a link after `?`.
    pub fn open(keys: &str) -> Self {
        let mut link: Link = format!("#/{}?{keys}", S::PATH).parse().unwrap();
        if S::KEYS.contains(&SEED) && link.get(SEED.name).is_none() {
            link = with_own_seed(link, 1);
        }
        let mut page = Self {
            link,
            record: Record::default(),
            errands: Vec::new(),
            notices: Vec::new(),
            known: Known::default(),
            shown: Err(Text::default()),
            seeds_drawn: 1,
        };
        page.read();
        page
    }

    fn read(&mut self) {
        let place = self.shown.as_ref().map_or(0, |(_, script)| script.place);
        for _ in 0..9 {
            let reader = Reader::new(&self.link, &self.known);
            let story = S::read(&reader).map(Arc::new);
            let mut requests;
            (self.notices, requests) = reader.finish();
            match story {
                Ok(story) => {
                    let script = Script::new(&story, &self.link, place, S::card);
                    requests.extend(story.awaits(story.steps()[script.place]));
                    self.shown = Ok((story, script));
                }
                Err(Halt::Problem(problem)) => return self.shown = Err(problem),
                Err(Halt::Working) => assert!(!requests.is_empty(), "it waits for no job"),
            }
            if requests.is_empty() {
                return;
            }
            requests.iter().for_each(|request| self.run_job(request));
        }
        panic!("{} never stops asking for jobs", self.link);
    }

    fn run_job(&self, request: &Request) {
        let (name, input) = postcard::take_from_bytes(&request.bytes).unwrap();
        let mut task = suckerbet::jobs::task(name, input).expect("a job that workers know");
        let answer = std::iter::repeat_with(|| task.advance()).flatten().next().unwrap();
        assert!(self.known.finish(request, &answer));
    }

    pub fn run(&mut self, act: Act) -> &mut Self {
        self.seeds_drawn += 1;
        let script = self.shown.as_ref().ok().map(|(_, script)| script);
        for guess in script.map(|script| script.guesses_in(&act)).unwrap_or_default() {
            self.record.note_guess(guess);
        }
        let editor = Editor { keys: S::KEYS, script, fresh_seed: self.seeds_drawn };
        let edited = editor.apply(&self.link, &act);
        // As a reload would read it.
        self.link = edited.link.to_string().parse().expect("the link stays within its limit");
        self.errands = edited.errands;
        self.read();
        self
    }

    /// What is wrong with the inputs.
    pub fn problem(&self) -> Option<&Text> {
        self.shown.as_ref().err()
    }

    fn shown(&self) -> &(Arc<S>, Script) {
        self.shown.as_ref().unwrap_or_else(|problem| panic!("{}: {}", self.link, english(problem)))
    }

    pub fn story(&self) -> &S {
        &self.shown().0
    }

    pub fn script(&self) -> &Script {
        &self.shown().1
    }

    pub fn step(&self) -> S::Step {
        self.story().steps()[self.script().place]
    }

    pub fn card(&self) -> StepCard {
        self.script().card().unwrap_or_else(|| panic!("{} has no card", self.link))
    }

    /// The step's sentences, in English.
    pub fn says(&self) -> String {
        english(&self.card().say)
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.script().settled(&self.card())?.verdict
    }

    /// Presses the big button, which must not leave the scene.
    pub fn onward(&mut self) -> &mut Self {
        self.run(self.script().onward(Some(&self.card())).expect("the scene has ended"))
    }

    pub fn answer(&mut self, value: impl ToString) -> &mut Self {
        self.run(Act::new().answer(value))
    }

    /// Presses the card's button or choice that has this English label.
    pub fn press(&mut self, label: &str) -> &mut Self {
        let found = buttons(&self.card()).into_iter().find(|(text, _)| english(text) == label);
        self.run(found.unwrap_or_else(|| panic!("{} has no “{label}”", self.link)).1)
    }
}

/// Every button of a card that has a label of its own.
pub fn buttons(card: &StepCard) -> Vec<(Text, Act)> {
    let onward = card.act.clone().unwrap_or_else(|| Act::new().forward());
    let choices = card.ask.iter().flat_map(|ask| ask.answers());
    let choices = choices.map(|answer| (answer.label.clone(), answer.chosen()));
    choices
        .chain(card.onward.clone().map(|label| (label, onward)))
        .chain(card.asides.clone())
        .collect()
}

/// With plain spaces, and none of the marks that only tie words together.
pub fn english(text: &Text) -> String {
    plain(text, Language::default())
}

pub fn plain(text: &Text, language: Language) -> String {
    text.plain_in(language).replace(['\u{a0}', '\u{202f}'], " ").replace('\u{2060}', "")
}
