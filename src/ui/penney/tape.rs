//! The tape of tosses, on which each new coin spins and lands.

use suckerbet::math::penney::{Face, Game, Race};

use super::coins::{die_face, spelled};
use crate::text::messages::penney::tape as msg;
use crate::ui::browser::Timer;
use crate::ui::prelude::*;

/// Room above the coins for the one in flight, in coins.
const HEADROOM: f64 = 0.5;
/// Room below them for the bracket and its words.
const FOOTROOM: f64 = 38.0;
const GAP: f64 = 4.0;

/// The latest tosses of a game. A bracket marks the word that is nearest to winning.
#[component]
pub fn Tape(
    #[prop(into)] table: Signal<Option<(Race, Game)>>,
    /// How long the newest coin flies. Until it lands, the rest of the tape stays as it was.
    #[prop(into, default = 0.45.into())]
    flight_seconds: Signal<f64>,
    /// For a tape that is the heart of its figure.
    #[prop(optional)]
    large: bool,
    /// Whether a screen reader hears each toss.
    #[prop(optional)]
    spoken: bool,
    /// For one of two tapes that are tossed in step: the player whose coin this is.
    #[prop(optional)]
    owner: Option<usize>,
) -> impl IntoView {
    let game = Memo::new(move |_| table.get().map(|(_, game)| game));
    let landed = RwSignal::new(game.get_untracked());
    let landing = Timer::new();
    Effect::new(move || {
        let game = game.get();
        landing.start(1000.0 * flight_seconds.get_untracked(), move || landed.set(game));
    });
    let is_in_flight = Memo::new(move |_| {
        flight_seconds.get() > 0.0 && landed.get() != game.get() && !prefers_stillness()
    });

    let pitch = move |width: f64| match large {
        true => (width / 6.0).clamp(38.0, 70.0),
        false => (width / 13.0).clamp(38.0, 58.0),
    };
    let draw = move |Size { width, .. }: Size| match &*table.read() {
        Some((race, game)) => draw(race, game, owner, is_in_flight.get(), width, pitch(width)),
        None => ().into_any(),
    };
    let news = move || {
        let news = |(race, game)| {
            Text::join([summary(&race, &game, 1), state_of_play(&race, &game)], ". ")
        };
        table.get().map(news).unwrap_or_default()
    };
    view! {
        <div class="tape" style=move || format!("--flight:{}s", css_number(flight_seconds.get()))>
            <Canvas min_height=move |width: f64| (1.0 + HEADROOM) * pitch(width) + FOOTROOM draw />
            {spoken.then(|| view! { <Announce text=news /> })}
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

fn latest(game: &Game, count: usize) -> &[Face] {
    &game.recent()[game.recent().len().saturating_sub(count)..]
}

fn summary(race: &Race, game: &Game, shown: usize) -> Text {
    t!(msg::summary, count = game.length(), latest = spelled(race.die(), latest(game, shown)))
}

fn draw(
    race: &Race,
    game: &Game,
    owner: Option<usize>,
    is_in_flight: bool,
    width: f64,
    pitch: f64,
) -> AnyView {
    let flight = game.recent().split_last().filter(|_| is_in_flight);
    let before = flight.map(|(_, earlier)| Game::replay(race, earlier));
    let lying = before.as_ref().unwrap_or(game);
    let is_over = lying.winner().is_some();
    // Tapes in step stay in line with each other.
    let slots = usize::from(!is_over || owner.is_some());
    let shown = latest(lying, ((width / pitch) as usize).saturating_sub(slots).max(1));
    let leader = leader(race, lying);
    let first_lit = shown.len().saturating_sub(leader.map_or(0, |(_, spelled)| spelled));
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
    let flying = if game.length().is_multiple_of(2) { "flying even" } else { "flying odd" };
    let next = match flight {
        Some((&face, _)) => Some(die_face(race.die(), face, flying)),
        None => (!is_over).then(|| view! { <span class="coin slot" /> }.into_any()),
    };
    let bracket = leader.map(|_| {
        let left = margin + first_lit as f64 * pitch;
        let right = margin + shown.len() as f64 * pitch - GAP;
        // Two spacers that give way equally centre the words here, yet never past the tape's ends.
        let centre = left.midpoint(right);
        view! {
            <div class="bracket" style=format!("margin-left:{};width:{}", rem(left), rem(right - left)) />
            <div class="bracket-words" style=format!("--before:{};--after:{}", css_number(centre.max(1.0)), css_number((width - centre).max(1.0)))>
                {if is_over && owner.is_some() { t!(msg::appeared) } else { state_of_play(race, lying) }}
            </div>
        }
    });
    let tone =
        leader.map_or(Tone::Muted, |(player, _)| Tone::Player(owner.unwrap_or(player))).class();
    let is_cut = shown.len() < lying.recent().len();
    view! {
        <div class=tone style=format!("--coin:{};padding-top:{}", rem(pitch - GAP), rem(HEADROOM * pitch))>
            <div class="tosses" class:cut=is_cut class:moved={is_cut && !is_in_flight && !is_over}
                style:padding-left=rem(margin) role="img" aria-label=summary(race, game, shown.len())>
                {shown.iter().enumerate().map(toss).collect_view()}
                {next}
            </div>
            {bracket}
        </div>
    }
    .into_any()
}
