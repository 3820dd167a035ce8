//! The tape of tosses, on which each new coin spins and lands.

use suckerbet::math::penney::{Game, Race};

use super::coins::{die_face, spelled};
use crate::lesson::messages::penney::tape as msg;
use crate::ui::prelude::*;

/// Room above the coins for the one in flight, and below them for the bracket and its words.
const HEADROOM: f64 = 22.0;
const FOOTROOM: f64 = 38.0;
const GAP: f64 = 4.0;

/// The latest tosses of a game. A bracket marks the word that is nearest to winning.
#[component]
pub fn Tape(
    #[prop(into)] table: Signal<Option<(Race, Game)>>,
    /// How long the newest coin flies. The rest of the figure may wait as long, with `--flight`.
    #[prop(into, default = 0.45.into())]
    flight_seconds: Signal<f64>,
) -> impl IntoView {
    let pitch = |width: f64| (width / 13.0).clamp(38.0, 58.0);
    let draw = move |size: Size| match &*table.read() {
        Some((race, game)) => draw(race, game, size.width, pitch(size.width)),
        None => ().into_any(),
    };
    view! {
        <div class="tape" style=move || format!("--flight:{}s", flight_seconds.get())>
            <Canvas min_height=move |width: f64| HEADROOM + pitch(width) + FOOTROOM draw />
        </div>
    }
}

/// The player with the fewest letters still to spell, and how many are spelled.
fn leader(race: &Race, game: &Game) -> Option<(usize, usize)> {
    let progress = race
        .words()
        .iter()
        .map(|word| game.progress(word))
        .enumerate()
        .filter(|&(_, spelled)| spelled > 0);
    progress.min_by_key(|&(player, spelled)| race.words()[player].letters() - spelled)
}

/// Who has won, or what the leader still needs.
pub fn state_of_play(race: &Race, game: &Game) -> Text {
    let Some((player, done)) = leader(race, game) else { return Text::default() };
    let faces = race.words()[player].faces();
    let word = spelled(race.die(), faces).classed("word");
    match faces.len() - done {
        0 => t!(msg::wins, word),
        1..=3 => t!(msg::needs, word, rest = spelled(race.die(), &faces[done..]).classed("word")),
        count => t!(msg::needs_many, count),
    }
}

fn draw(race: &Race, game: &Game, width: f64, pitch: f64) -> AnyView {
    let is_over = game.winner().is_some();
    let room = ((width / pitch) as usize).saturating_sub(usize::from(!is_over)).max(1);
    let shown = &game.recent()[game.recent().len().saturating_sub(room)..];
    let leader = leader(race, game);
    let first_lit = shown.len().saturating_sub(leader.map_or(0, |(_, spelled)| spelled));
    // Two names for one animation, so that it starts again on an element that is reused.
    let beat = if game.length().is_multiple_of(2) { "even" } else { "odd" };
    let flight = format!("flying {beat}");
    let toss = |(place, &face): (usize, &u8)| {
        let motion = if place + 1 == shown.len() { flight.as_str() } else { "" };
        let light = match (place >= first_lit, is_over) {
            (true, true) => "winning",
            (false, _) if motion.is_empty() => "faded",
            _ => "",
        };
        die_face(race.die(), face, &format!("{light} {motion}"))
    };
    let bracket = leader.map(|_| {
        let (left, right) = (first_lit as f64 * pitch, shown.len() as f64 * pitch - GAP);
        // Two spacers that give way equally centre the words here, yet never past the tape's ends.
        let centre = left.midpoint(right);
        view! {
            <div class="bracket" style=format!("margin-left:{};width:{}", rem(left), rem(right - left)) />
            <div class="bracket-words" style=format!("--before:{};--after:{}", centre.max(1.0), (width - centre).max(1.0))>
                {state_of_play(race, game)}
            </div>
        }
    });
    let tone = leader.map_or(Tone::Muted, |(player, _)| Tone::Player(player)).class();
    let is_cut = shown.len() as u64 != game.length();
    let summary = t!(msg::summary, count = game.length(), latest = spelled(race.die(), shown));
    view! {
        <div class=tone style=format!("--coin:{};padding-top:{}", rem(pitch - GAP), rem(HEADROOM))>
            <div class=if is_cut { "tosses cut" } else { "tosses" } role="img" aria-label=summary>
                {shown.iter().enumerate().map(toss).collect_view()}
                {(!is_over).then(|| view! { <span class="coin slot" /> })}
            </div>
            <div class=format!("after-landing {beat}")>{bracket}</div>
        </div>
    }
    .into_any()
}
