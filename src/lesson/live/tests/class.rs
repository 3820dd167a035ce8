//! A teacher and phones, with the relay's part played by hand.

use suckerbet::math::fraction;

use crate::lesson::live::Task;
use crate::lesson::live::chart::columns;
use crate::lesson::live::games::Game;
use crate::lesson::live::ledger::Ledger;
use crate::lesson::live::seat::Seat;
use crate::lesson::prelude::*;
use crate::lesson::walk::{Page, english};
use crate::text::Language;

pub const TRUTH: Key = Key::input("truth", "2");

/// One question of each kind.
pub struct Quiz(u64);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Choose,
    Type,
    Slide,
    End,
}

impl Story for Quiz {
    type Step = Step;

    const PATH: &str = "quiz";
    const KEYS: &[Key] = &[TRUTH];
    const ODD_INPUTS: &[&str] = &[];

    fn read(link: &Reader) -> Result<Self, Halt> {
        Ok(Self(link.count(TRUTH, 1..=3)?))
    }

    fn steps(&self) -> Vec<Step> {
        vec![Step::Choose, Step::Type, Step::Slide, Step::End]
    }

    fn card(&self, step: Step) -> Option<StepCard> {
        let (card, truth) = (say("Well?".into()), fraction(self.0, 3));
        let choice = |value: u64| Answer::new(value, value, value == self.0);
        Some(match step {
            Step::Choose => card.asking(Ask::choices((1..=3).map(choice))),
            Step::Type => card.asking(Ask::number(truth, Vec::new())),
            Step::Slide => card.asking(Ask::estimate(Estimate::of_chance(&truth))),
            Step::End => card,
        })
    }
}

pub struct Class<S> {
    pub page: Page<S>,
    pub ledger: Ledger,
    pub seats: Vec<Seat>,
}

impl<S: Story> Class<S> {
    pub fn of(phones: u64, keys: &str) -> Self {
        let page = Page::open(&format!("mode=present&{keys}"));
        let seats = (0..phones).map(|id| Seat::new(id << 20)).collect();
        let mut class = Self { page, ledger: Ledger::new("chalk".into()), seats };
        class.exchange();
        class
    }

    /// The projector's link and the ledger come to agree, and no phone hears of it.
    pub fn follow(&mut self) {
        for _ in 0..3 {
            let Some(act) = self.ledger.follow(self.page.script(), Language::default()) else {
                return;
            };
            self.page.run(act);
        }
        panic!("{} never settles", self.page.link);
    }

    pub fn exchange(&mut self) {
        self.ledger.hear(self.seats.iter().map(|seat| seat.request(None).state).collect());
        self.follow();
        let show = self.ledger.request(None).show;
        self.seats.iter_mut().for_each(|seat| seat.hear(&show));
    }

    pub fn run(&mut self, act: Act) {
        self.page.run(act);
        self.exchange();
    }

    /// The first phones give these answers.
    pub fn answer(&mut self, answers: &[&str]) {
        for (seat, given) in self.seats.iter_mut().zip(answers) {
            assert!(seat.press(&Act::new().answer(given)));
        }
        self.exchange();
    }

    pub fn reveal(&mut self) {
        self.ledger.reveal();
        self.exchange();
    }

    pub fn ask_again(&mut self) {
        let act = self.ledger.ask_again(self.page.script(), Language::default());
        self.run(act.unwrap());
    }

    /// A phone presses its big button. False at the end of its games.
    pub fn play(&mut self, phone: usize) -> bool {
        self.play_or(phone, |_| panic!("the phone has no big button"))
    }

    /// With no big button, it makes the move that `choose` picks.
    pub fn play_or(&mut self, phone: usize, choose: impl Fn(&Page<S>) -> Act) -> bool {
        let (seat, game) = (&mut self.seats[phone], Game::of(S::PATH).unwrap());
        let Task::Play(vote) = seat.show.task else { panic!("no game is on") };
        let link = seat.link().unwrap().to_string();
        let mut own = Page::<S>::open(link.split_once('?').unwrap().1);
        let turn = game.turn(&own.link).unwrap();
        let act = turn.next.clone().map_or_else(|| choose(&own), |(_, act)| act);
        if turn.admits(&act) {
            seat.keep_game(vote, &own.run(act).link);
            seat.report(vote, &game.turn(&own.link).unwrap());
        }
        !turn.is_over()
    }

    pub fn key(&self, name: &str) -> &str {
        self.page.link.get(name).unwrap_or_default()
    }

    /// The chart of the present step, or of the one that it answers.
    pub fn chart(&self, is_settled: bool) -> String {
        let (script, card) = (self.page.script(), self.page.card());
        let (step, ask) = match script.settled(&card).filter(|_| is_settled) {
            Some(settled) => (settled.step, settled.ask),
            None => (script.name().into(), card.ask.unwrap()),
        };
        let columns = columns(script, &step, &ask, is_settled).into_iter().map(|column| {
            let mark = if column.is_right { "✓" } else { "" };
            format!("{mark}{} {:?}", english(&column.label), column.counts)
        });
        Vec::from_iter(columns).join(" ")
    }
}
