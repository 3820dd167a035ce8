//! Carries out an [`Act`] on a link, by the rules that every scene shares.

use suckerbet::input::Link;

use super::act::{Act, Edit, Errand};
use super::answers::with_answer;
use super::guesses::{forget, stamp_answers};
use super::key::{ASKED, HANDS, Key, PHONES, Role, SAID, SEED, STEP, VOTES};
use super::reader::is_on;
use super::script::Script;

/// The page repeats a seed of its own under this key, to tell it from one that somebody chose.
const DRAWN: &str = "drawn";

pub struct Editor<'a> {
    /// The scene's own keys.
    pub keys: &'a [Key],
    /// The story before the act; `None` if the inputs make none.
    pub script: Option<&'a Script>,
    /// For an act that needs one.
    pub fresh_seed: u64,
}

/// What came of an act.
pub struct Edited {
    pub link: Link,
    pub undo: Undo,
    pub errands: Vec<Errand>,
    /// Whether the reader got a new subject at the last step, and has not been walked through it.
    pub has_skipped_story: bool,
}

/// What becomes of the offer to undo.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Undo {
    Keep,
    /// Taking back an earlier act would now lose this one's work.
    Withdraw,
    Offer,
}

impl Editor<'_> {
    pub fn apply(&self, link: &Link, act: &Act) -> Edited {
        let mut edited = Edited {
            link: link.clone(),
            undo: Undo::Keep,
            errands: Vec::new(),
            has_skipped_story: false,
        };
        for edit in &act.edits {
            let undo = self.edit(&mut edited, edit);
            edited.undo = edited.undo.max(undo);
        }
        if act.is_undoable && edited.link != *link {
            edited.undo = Undo::Offer;
        }
        edited
    }

    fn edit(&self, edited: &mut Edited, edit: &Edit) -> Undo {
        let link = &mut edited.link;
        match (edit, self.script) {
            (Edit::Set(key, text), _) => return self.set(edited, *key, text.as_deref()),
            (Edit::NewSeed, _) => {
                stamp_answers(link, self.script);
                self.renew_seed(link);
                return Undo::Keep;
            }
            (Edit::Ask(errand), _) => {
                edited.errands.push(errand.clone());
                return Undo::Keep;
            }
            (Edit::ForgetAnswer(step), _) => forget(link, step),
            (Edit::ShowEnd, _) => {
                self.open(link, Some("last"));
                link.set("explore", Some("on".into()));
            }
            (Edit::StartAgain, _) => {
                self.wipe(link);
                self.open(link, self.script.filter(|it| it.opens_at_end).map(|_| "0"));
            }
            // With bad input there are no steps to move through.
            (_, None) => return Undo::Keep,
            (Edit::Answer(answer), Some(script)) => {
                self.reopen_question(link);
                let said = with_answer(SAID.text(link), script.name(), answer);
                link.set(SAID.name, Some(said));
            }
            (Edit::GoTo(name), Some(script)) => match script.place_of(name) {
                Some(place) => self.go_to(link, script, place),
                None => self.open(link, Some(name)),
            },
            (Edit::Forward, Some(script)) => self.go_to(link, script, script.place + 1),
            (Edit::Back, Some(script)) => self.go_to(link, script, script.place.saturating_sub(1)),
        }
        Undo::Withdraw
    }

    fn set(&self, edited: &mut Edited, key: Key, text: Option<&str>) -> Undo {
        let link = &mut edited.link;
        let value = text.and_then(|text| key.holding(link, text));
        if link.get(key.name) == value.as_deref() {
            return Undo::Keep;
        }
        let undo = match key.role {
            Role::View => Undo::Keep,
            Role::Subject => {
                let before = link.clone();
                self.wipe(link);
                let is_at_end = self.script.map_or(STEP.text(link) == "last", Script::is_at_end);
                if is_at_end && link.get(STEP.name).is_some() {
                    link.set(STEP.name, Some("last".into()));
                    edited.has_skipped_story = true;
                } else if !is_on(link, "explore") {
                    let is_midway = self.script.is_some_and(|it| it.opens_at_end && !is_at_end);
                    link.set(STEP.name, is_midway.then(|| "0".into()));
                }
                if *link == before { Undo::Keep } else { Undo::Offer }
            }
            Role::Progress if key == HANDS => {
                self.reopen_question(link);
                Undo::Withdraw
            }
            role => {
                stamp_answers(link, self.script);
                if matches!(role, Role::Input | Role::PerStep) {
                    Undo::Keep
                } else {
                    Undo::Withdraw
                }
            }
        };
        link.set(key.name, value);
        undo
    }

    /// Drops what was answered at the present step, if that was another question.
    fn reopen_question(&self, link: &mut Link) {
        if let Some(script) = self.script.filter(|script| !script.is_as_asked(script.place)) {
            forget(link, script.name());
        }
    }

    /// The end is written as `last`, so that it stays the end when a slider changes the list.
    fn go_to(&self, link: &mut Link, script: &Script, place: usize) {
        let name = match place {
            0 => script.opens_at_end.then_some("0"),
            _ if place + 1 >= script.names.len() => Some("last"),
            _ => Some(&*script.names[place]),
        };
        self.open(link, name);
    }

    fn open(&self, link: &mut Link, step: Option<&str>) {
        self.clear(link, &[Role::PerStep]);
        link.set("explore", None);
        link.set(STEP.name, step.map(str::to_owned));
    }

    /// Clears all play, and with it a seed of the page's own.
    fn wipe(&self, link: &mut Link) {
        let before = link.clone();
        self.clear(link, &[Role::Progress, Role::PerStep]);
        for key in self.keys.iter().filter(|key| key.role == Role::Evidence) {
            link.set(key.name, link.get(key.name).map(|_| String::new()));
        }
        if *link != before || link.get(STEP.name).is_some_and(|step| step != "last") {
            self.renew_seed(link);
        }
    }

    fn clear(&self, link: &mut Link, roles: &[Role]) {
        let keys = self.keys.iter().chain(&[SAID, HANDS, VOTES, PHONES, ASKED]);
        keys.filter(|key| roles.contains(&key.role)).for_each(|key| link.set(key.name, None));
    }

    fn renew_seed(&self, link: &mut Link) {
        if link.get(SEED.name).is_some() && has_own_seed(link) {
            *link = with_own_seed(link.clone(), self.fresh_seed);
        }
    }

    /// The link with the same inputs, but nothing played or revealed yet.
    pub fn link_from_start(&self, link: &Link) -> Link {
        let mut link = link.clone().without(STEP.name);
        if has_own_seed(&link) {
            link.set(SEED.name, None);
        }
        self.clear(&mut link, &[Role::Progress, Role::PerStep, Role::Work]);
        link.set(STEP.name, self.script.filter(|it| it.opens_at_end).map(|_| "0".into()));
        link.without(DRAWN)
    }
}

fn has_own_seed(link: &Link) -> bool {
    link.get(SEED.name) == link.get(DRAWN)
}

pub fn with_own_seed(link: Link, seed: u64) -> Link {
    link.with(SEED.name, seed).with(DRAWN, seed)
}
