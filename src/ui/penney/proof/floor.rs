//! The casino's panels: the tosses, and the gamblers under them.

use suckerbet::math::penney::Face;

use super::gambler::{OVERHANG, Reveal, amount, row};
use super::msg;
use crate::lesson::penney::proof::casino::{Floor, WINDOW};
use crate::lesson::penney::proof::{NOBODY, Proof, Shown, Step};
use crate::text::coins::letters;
use crate::ui::penney::coins::{cell, coin};
use crate::ui::prelude::*;

/// A longer run of tosses shows only its end.
const MAX_COLUMNS: usize = 6;

/// The line of tosses above the gamblers.
#[derive(PartialEq)]
struct Tosses {
    faces: Vec<Face>,
    is_cut: bool,
    /// Whether a gambler waits for the next.
    is_open: bool,
    /// The class of the last coin.
    latest: &'static str,
    /// Over the purses.
    unit: Text,
}

/// How many of the first tosses are out of view.
fn hidden(tosses: &[Face]) -> usize {
    tosses.len().saturating_sub(MAX_COLUMNS)
}

impl Steady for Tosses {
    fn draw(&self) -> AnyView {
        let Self { faces, is_cut, is_open, latest, unit } = self;
        let toss = |(place, &face): (usize, &Face)| {
            cell(coin(face, if place + 1 == faces.len() { latest } else { "" }), None)
        };
        view! {
            <div class="tossed">
                <span class="cells" class:cut={hidden(faces) > 0 || *is_cut} role="img" aria-label=t!(msg::floor, tosses = letters(faces))>
                    {faces.iter().enumerate().skip(hidden(faces)).map(toss).collect_view()}
                    {is_open.then(|| view! { <span class="next-toss">"?"</span> })}
                </span>
                <span class="hint">{unit.clone()}</span>
            </div>
        }
        .into_any()
    }
}

steady_view!(Tosses);

struct Panel {
    tone: Tone,
    heading: Text,
    floor: Floor,
    /// Over the purses.
    unit: Text,
    foot: AnyView,
}

impl Panel {
    fn new(proof: &Proof, step: Step, winner: usize, floor: Floor) -> Self {
        let unit =
            if proof.counts_jackpots(step) { t!(msg::jackpots_held) } else { t!(msg::stakes_held) };
        let heading = t!(msg::when_wins, word = &proof.labels()[winner]);
        Self { tone: Tone::Player(winner), heading, floor, unit, foot: ().into_any() }
    }

    fn with_foot(self, foot: Text) -> Self {
        Self { foot: foot.into_any(), ..self }
    }

    fn draw(self, class: &str, reveal: Reveal, latest: &'static str) -> AnyView {
        let Floor { tosses: faces, is_cut, rows } = self.floor;
        let gamblers = rows.iter().map(|it| row(it, faces.len(), hidden(&faces), reveal));
        let gamblers = Holder::new("gamblers", view! { <div>{gamblers.collect_view()}</div> });
        let is_open = rows.last().is_some_and(|row| row.gambler.joined == faces.len());
        let tosses = Tosses { faces, is_cut, is_open, latest, unit: self.unit };
        let panel = view! {
            <div>
                <p class="heading" data-as="line">{self.heading}</p>
                {tosses}
                {gamblers}
                <div class="foot" data-as="line">{self.foot}</div>
            </div>
        };
        Holder::new(format!("casino {class} {}", self.tone.class()), panel).into_any()
    }
}

/// Panels that share one size of coin, which fits so many rows under so many tosses.
fn panels(class: &str, rows: usize, tosses: usize, panels: Vec<AnyView>) -> AnyView {
    let columns = tosses.min(MAX_COLUMNS) + OVERHANG.min(tosses - 1);
    Holder::new(format!("casinos {class}"), view! { <div>{panels}</div> })
        .styled(format!("--rows:{rows};--columns:{columns}"))
        .into_any()
}

fn sum(proof: &Proof, winner: usize, step: Step) -> Text {
    t!(msg::holds, word = &proof.labels()[winner], held = amount(&proof.held(winner, winner, step)))
}

/// The first team, in a game of its own word.
pub fn running(proof: &Proof, step: Step, shown: &Shown) -> AnyView {
    // Of a game too long to play, only the ending is known.
    let is_unplayed = step != Step::Team && shown.length == 0 && !shown.standing.is_running;
    let is_ending = is_unplayed || shown.is_over && proof.word(0).letters() > WINDOW;
    let floor =
        if is_ending { proof.ending(0, &[0], step) } else { proof.running_floor(shown, step) };
    let held = proof.casino.teams[0]
        .holdings(if is_unplayed { proof.word(0).faces() } else { &shown.tosses })
        .total;
    let foot = match step {
        Step::Team if shown.length == 0 => "\u{a0}".into(),
        Step::Team => t!(msg::paid, count = shown.length),
        _ if is_unplayed => sum(proof, 0, step),
        _ => t!(msg::accounts, staked = shown.length, held = amount(&held)),
    };
    let heading = t!(msg::team_of, word = &proof.labels()[0]);
    let flight = if shown.length.is_multiple_of(2) { "flying even" } else { "flying odd" };
    let panel = Panel { heading, ..Panel::new(proof, step, 0, floor) }.with_foot(foot);
    panels("one", WINDOW, WINDOW, vec![panel.draw("", Reveal::All, flight)])
}

/// One team's last gamblers, when the first word has just won.
pub fn search(proof: &Proof, step: Step, live: Live<Proof>) -> AnyView {
    let team = usize::from(step == Step::Rivals);
    let tosses = proof.word(0).faces();
    let floor = if tosses.len() <= WINDOW {
        proof.floor(tosses, team, step)
    } else {
        proof.ending(0, &[0], step)
    };
    let rows = floor.rows.len();
    let panel = Panel::new(proof, step, 0, floor);
    let panel = if step == Step::Found {
        panel.with_foot(sum(proof, 0, step)).draw("", Reveal::Digits, "")
    } else {
        let foot = view! {
            <button type="button" class="button" data-role="answer" on:click=move |_| live.run(Act::new().answer(NOBODY))>{t!(msg::nobody)}</button>
        };
        Panel { foot: foot.into_any(), ..panel }.draw("", Reveal::AskedFrom(1 - team), "")
    };
    panels("one", rows, tosses.len(), vec![panel])
}

fn longest(proof: &Proof) -> usize {
    proof.word(0).letters().max(proof.word(1).letters())
}

/// Both teams' purses at each of the two endings. A phone shows as much as the step speaks of.
pub fn endings(proof: &Proof, step: Step) -> AnyView {
    let floors = [0, 1].map(|winner| proof.ending(winner, &[winner, 1 - winner], step));
    let rows = floors.iter().map(|floor| floor.rows.len()).max().unwrap_or(1);
    let panel = |(winner, floor): (usize, Floor)| {
        let [own, rival] = [winner, 1 - winner]
            .map(|team| amount(&proof.held(winner, team, step)).toned(Tone::Player(team)));
        let word = &proof.labels()[winner];
        let lead = match step {
            Step::Lead(asked) if asked <= winner => t!(msg::lead_asked, word),
            Step::Formula => t!(
                msg::lead_is,
                own,
                rival,
                lead = amount(&proof.lead(winner, step))
                    .named(&format!("lead:{}", winner + 1), &proof.casino.leads[winner])
            ),
            _ => t!(msg::lead_is, own, rival, lead = amount(&proof.lead(winner, step))),
        };
        let class = match step {
            Step::Lead(0) if winner == 1 => "waiting",
            Step::Lead(1) if winner == 0 => "folded",
            _ => "",
        };
        Panel::new(proof, step, winner, floor).with_foot(lead).draw(class, Reveal::All, "")
    };
    let class = match step {
        Step::Lead(_) => "two in-turn",
        Step::Subtract | Step::Fair | Step::Stakes => "two together",
        Step::Length => "two together worked",
        Step::Divide => "two above summed",
        _ => "two above",
    };
    panels(class, rows, longest(proof), floors.into_iter().enumerate().map(panel).collect())
}

/// Each word's own purses, which add up to its mean wait.
pub fn waits(proof: &Proof) -> AnyView {
    let floors = [0, 1].map(|word| proof.ending(word, &[word], Step::Waits));
    let rows = floors.iter().map(|floor| floor.rows.len()).max().unwrap_or(1);
    let panel = |(word, floor): (usize, Floor)| {
        let foot = t!(msg::mean_wait, wait = super::working::named_wait(proof, word));
        Panel::new(proof, Step::Waits, word, floor).with_foot(foot).draw("", Reveal::All, "")
    };
    panels(
        "two together",
        rows,
        longest(proof),
        floors.into_iter().enumerate().map(panel).collect(),
    )
}
