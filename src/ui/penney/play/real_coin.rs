//! A real coin: its tosses entered one by one, and the wins from games played at the desks.

use suckerbet::input::read_count;
use suckerbet::math::penney::{Die, Face, Game, HEADS, Race, TAILS, read_tosses};

use super::tally::Tally;
use super::{Board, msg};
use crate::ui::penney::coins::letters;
use crate::ui::prelude::*;

/// Both keep the link well within its limit.
const MAX_TOSSES: usize = 1000;
const MAX_BATCHES: usize = 120;
const MAX_WINS: u64 = 1_000_000_000;

/// The key `tosses`, whose presence puts the real coin in play, and the key `desks`.
#[derive(Clone, Copy)]
pub struct RealCoin {
    race: Memo<Option<Race>>,
    tosses_param: Param,
    tosses: Reading<Vec<Face>>,
    desks_param: Param,
    /// Batches of finished games, as the wins of both players.
    desks: Memo<Vec<[u64; 2]>>,
}

impl RealCoin {
    pub fn new(race: Memo<Option<Race>>) -> Self {
        // No tosses yet is a value of its own, so the default is something that never gets written.
        let (tosses_param, desks_param) = (Param::new("tosses", "-"), Param::work("desks", ""));
        let tosses = tosses_param.read(|text| Ok(read_tosses(text)?));
        let desks = desks_param.read(|text| text.split_terminator(',').map(read_batch).collect());
        Self {
            race,
            tosses_param,
            tosses,
            desks_param,
            desks: desks_param.or_else(desks, Vec::new()),
        }
    }

    pub fn is_on(self) -> bool {
        self.tosses_param.is_set()
    }

    fn game(self, tosses: usize) -> Option<Game> {
        let all = self.tosses.get().ok()?;
        Some(Game::replay(self.race.read().as_ref()?, &all[..tosses.min(all.len())]))
    }

    /// How many of the tosses count: those after the game's end do not.
    pub fn length(self) -> usize {
        self.game(usize::MAX).map_or(0, |game| game.length() as usize)
    }

    /// The table after so many of the tosses.
    pub fn board(self, tosses: usize) -> Option<Board> {
        let game = self.game(tosses)?;
        let tally =
            Tally::of(self.desks.get().into_iter().chain(game.winner().map(Tally::win_for)));
        Some(Board { race: self.race.get()?, game, tally })
    }

    pub fn clear(self) {
        self.desks_param.clear();
        if self.is_on() {
            self.tosses_param.set("");
        }
    }

    fn set_desks(self, mut batches: Vec<[u64; 2]>) {
        while let [oldest, next, ..] = batches[..]
            && batches.len() > MAX_BATCHES
        {
            batches.splice(..2, [[oldest[0] + next[0], oldest[1] + next[1]]]);
        }
        self.desks_param
            .set_items(batches.iter().map(|[first, second]| format!("{first}:{second}")));
    }

    fn add_batch(self, wins: [u64; 2]) {
        self.set_desks([self.desks.get(), vec![wins]].concat());
    }
}

fn read_batch(text: &str) -> Result<[u64; 2], Text> {
    let (first, second) = text.split_once(':').ok_or_else(|| t!(msg::bad_desks))?;
    let wins = |text| read_count(text, 0..=MAX_WINS).map_err(count_problem);
    Ok([wins(first)?, wins(second)?])
}

#[component]
pub fn RealCoinButtons(real: RealCoin, script: Script, keep_odds: Callback<()>) -> impl IntoView {
    let shown = move || {
        real.tosses
            .get()
            .unwrap_or_default()
            .into_iter()
            .take(script.step().min(real.length()))
            .collect()
    };
    let set = move |tosses: Vec<Face>| {
        keep_odds.run(());
        real.tosses_param.set(Die::fair_coin().spell(&tosses));
        script.go_to(tosses.len());
    };
    // A toss after a finished game banks its result and begins the next.
    let enter = move |face: Face| match real.game(script.step()).and_then(|game| game.winner()) {
        Some(winner) => {
            real.add_batch(Tally::win_for(winner));
            set(vec![face]);
        }
        None => set([shown(), vec![face]].concat()),
    };
    let undo = move || {
        let (mut tosses, mut desks): (Vec<Face>, _) = (shown(), real.desks.get());
        if tosses.pop().is_none() {
            desks.pop();
            real.set_desks(desks);
        }
        set(tosses);
    };
    let is_full = move || real.length() >= MAX_TOSSES;
    let is_stuck = move || real.game(0).is_none() || is_full();
    let entry = move || {
        view! {
            <Button primary=true label=t!(msg::enter_heads) press=move || enter(HEADS) disabled=is_stuck />
            <Button primary=true label=t!(msg::enter_tails) press=move || enter(TAILS) disabled=is_stuck />
            <Button label=t!(msg::undo) press=undo disabled=move || real.length() == 0 && real.desks.read().is_empty() />
            <Alert problem=move || is_full().then(|| t!(msg::too_many_tosses, limit = MAX_TOSSES)) />
        }
    };
    view! {
        <Show when={move || script.step() < real.length()} fallback=entry>
            <Button primary=true label=t!(msg::next_toss) press=move || script.forward() />
            <Button label=t!(msg::finish) press=move || script.go_to(real.length()) />
        </Show>
    }
}

#[component]
pub fn RealCoinFields(real: RealCoin, script: Script, keep_odds: Callback<()>) -> impl IntoView {
    let switch = move |on: bool| {
        real.desks_param.clear();
        if on {
            real.tosses_param.set("")
        } else {
            real.tosses_param.clear()
        }
        script.restart();
    };
    let show_all = Some(Callback::new(move |()| script.go_to(real.length())));
    let to_link =
        |text: String| read_tosses(&text).ok().map(|tosses| Die::fair_coin().spell(&tosses));
    let to_field = |text: String| read_tosses(&text).ok().map(|tosses| letters(&tosses).plain());
    let desk_wins = ["desk1", "desk2"].map(|key| Param::progress(key, "0"));
    let readings = desk_wins.map(|param| param.count(0..=1_000_000));
    let batch = move || {
        Some([readings[0].get().ok()?, readings[1].get().ok()?]).filter(|&wins| wins != [0, 0])
    };
    let add = move || {
        keep_odds.run(());
        batch().into_iter().for_each(|wins| real.add_batch(wins));
        desk_wins.into_iter().for_each(Param::clear);
    };
    let wins_field = move |player: usize| {
        let label = t!(msg::desk_wins, number = player + 1).toned(Tone::Player(player));
        view! { <CountField label param=desk_wins[player] reading=readings[player] /> }
    };
    view! {
        <Toggle label=t!(msg::real_coin) on=move || real.is_on() set=switch />
        <Show when=move || real.is_on()>
            <Field label=t!(msg::tosses) param=real.tosses_param problem=problem_of(real.tosses) to_link to_field
                changed=show_all class="wide" />
            <div class="row desks" role="group" aria-label=t!(msg::desks)>
                <span class="label">{t!(msg::desks)}</span>
                {wins_field(0)}
                {wins_field(1)}
                <Button label=t!(msg::add_wins) press=add disabled=move || batch().is_none() />
            </div>
        </Show>
    }
}
