//! The tape of tosses, on which each new coin spins and lands.

use suckerbet::math::penney::{Face, Game, Race};

use super::coins::{die_face, spelled};
use super::toss::Landing;
use crate::lesson::penney::playback::{leaders, need_of, spelling};
use crate::text::messages::penney::tape as msg;
use crate::ui::prelude::*;

/// Room above a large tape for the coin in flight, in coins.
const HEADROOM: f64 = 0.5;
/// Room below them for the bracket and its words.
const FOOTROOM: f64 = 38.0;
const GAP: f64 = 4.0;
/// Of more words that are equally near to winning, only so many are marked.
const NAMED_LEADERS: usize = 2;

/// The latest tosses of a game. Brackets mark the words that are nearest to winning.
#[component]
pub fn Tape(
    #[prop(into)] table: Signal<Option<(Race, Game)>>,
    /// How long the newest coin flies. Until it lands, the rest of the tape stays as it was.
    #[prop(into, default = 0.45.into())]
    flight_seconds: Signal<f64>,
    /// For a tape that is the heart of its figure.
    #[prop(optional)]
    large: bool,
    /// For one of two tapes that fill their figure together.
    #[prop(optional)]
    paired: bool,
    /// Whether a screen reader hears each toss.
    #[prop(optional)]
    spoken: bool,
    /// For one of two tapes that are tossed in step: the player whose coin this is.
    #[prop(optional)]
    owner: Option<usize>,
) -> impl IntoView {
    let landing = Landing::new(table, flight_seconds);
    let headroom = if large || paired { HEADROOM } else { 0.1 };
    let pitch = move |width: f64| match large {
        true => (width / 6.0).clamp(38.0, 70.0),
        false if paired => (width / 9.0).clamp(38.0, 68.0),
        false => (width / 13.0).clamp(38.0, 58.0),
    };
    let draw = move |Size { width, .. }: Size| {
        let newest = table.get().and_then(|(_, game)| game.recent().last().copied());
        let flying = newest.filter(|_| landing.is_in_flight.get());
        landing
            .lying
            .get()
            .map(|(race, game)| draw(&race, &game, flying, owner, width, pitch(width)))
            .into_any()
    };
    let news = move || {
        let news = |(race, game)| {
            let needs =
                leaders(&race, &game).into_iter().map(|player| need_of(&race, &game, player));
            Text::join([summary(&race, &game, 1)].into_iter().chain(needs), ". ")
        };
        table.get().map(news).unwrap_or_default()
    };
    view! {
        <div class="tape" style=move || format!("--flight:{}s", css_number(flight_seconds.get()))>
            <Canvas min_height=move |width: f64| (1.0 + headroom) * pitch(width) + FOOTROOM draw />
            {spoken.then(|| view! { <Announce text=news /> })}
        </div>
    }
}

fn latest(game: &Game, count: usize) -> &[Face] {
    &game.recent()[game.recent().len().saturating_sub(count)..]
}

fn summary(race: &Race, game: &Game, shown: usize) -> Text {
    t!(msg::summary, count = game.length(), latest = spelled(race.die(), latest(game, shown)))
}

fn draw(
    race: &Race,
    lying: &Game,
    flying: Option<Face>,
    owner: Option<usize>,
    width: f64,
    pitch: f64,
) -> AnyView {
    let is_over = lying.winner().is_some();
    // Tapes in step stay in line with each other.
    let slots = usize::from(!is_over || owner.is_some());
    let shown = latest(lying, ((width / pitch) as usize).saturating_sub(slots).max(1));
    let leaders = leaders(race, lying);
    let first_of = |player| shown.len().saturating_sub(spelling(race, lying, player).done);
    let first_lit = leaders.iter().map(|&player| first_of(player)).min().unwrap_or(shown.len());
    let margin = (width + GAP - (shown.len() + slots) as f64 * pitch).max(0.0) / 2.0;

    let toss = |(place, &face): (usize, &Face)| {
        let light = match (place >= first_lit, is_over) {
            (false, _) => "faded",
            (true, true) => "winning",
            (true, false) => "",
        };
        die_face(race.die(), face, light)
    };
    // Two names for one animation, so that it starts again on an element that is reused.
    let flight = if lying.length().is_multiple_of(2) { "flying even" } else { "flying odd" };
    let next = match flying {
        Some(face) => Some(die_face(race.die(), face, flight)),
        None => (!is_over).then(|| view! { <span class="coin slot" /> }.into_any()),
    };
    let tone_of = |player: usize| Tone::Player(owner.unwrap_or(player));
    let right = margin + shown.len() as f64 * pitch - GAP;
    let bracket = |&player: &usize| {
        let left = margin + first_of(player) as f64 * pitch;
        view! { <div class=format!("bracket {}", tone_of(player).class()) style=format!("margin-left:{};width:{}", rem(left), rem(right - left)) /> }.into_any()
    };
    let need = |&player: &usize| match is_over && owner.is_some() {
        true => t!(msg::appeared),
        false => need_of(race, lying, player).toned(tone_of(player)),
    };
    let named = &leaders[..leaders.len().min(NAMED_LEADERS)];
    let needs = Text::dotted(
        named.iter().map(need).chain((named.len() < leaders.len()).then(|| "…".into())),
    );
    // Two spacers that give way equally centre the words here, yet never past the tape's ends.
    let centre = (margin + first_lit as f64 * pitch).midpoint(right);
    let spacers = format!(
        "--before:{};--after:{}",
        css_number(centre.max(1.0)),
        css_number((width - centre).max(1.0))
    );
    let tone = leaders.first().map_or(Tone::Muted, |&player| tone_of(player)).class();
    let is_cut = shown.len() < lying.recent().len();
    view! {
        <div class=tone style=format!("--coin:{}", rem(pitch - GAP))>
            <div class="tosses" class:cut=is_cut class:moved={is_cut && flying.is_none() && !is_over}
                style:padding-left=rem(margin) role="img" aria-label=summary(race, lying, shown.len())>
                {shown.iter().enumerate().map(toss).collect_view()}
                {next}
            </div>
            <div class="brackets">{named.iter().map(bracket).collect_view()}</div>
            <div class="bracket-words" style=spacers>{needs}</div>
        </div>
    }
    .into_any()
}
