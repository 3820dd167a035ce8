//! What each step of the argument says and asks.

use num_traits::Zero;
use suckerbet::math::penney::Gambler;
use suckerbet::math::{Fraction, fraction};

use super::{BIAS, GAMES, MAX_COUNT, Proof, Shown, Step, TOSSED, WORDS, msg, wait};
use crate::lesson::penney::voice::Mood;
use crate::lesson::prelude::*;
use crate::text::coins::letters;

/// The answer that no other gambler is standing, as the link keeps it.
pub const NOBODY: &str = "nobody";
/// How many tosses of a team's game the big button makes.
const WATCHED_TOSSES: u64 = 5;
/// The longest mean wait for which it then plays that game out.
const LONGEST_WATCHED: u64 = 100;
/// The real games on the seesaw after each press.
const BATCHES: [u64; 4] = [1, 10, 100, 1000];

impl Proof {
    /// The card while the step's game is as `shown`.
    pub fn card_at(&self, step: Step, shown: &Shown) -> StepCard {
        let [a, b] = self.labels();
        let unit = match self.counts_jackpots(step) {
            true => t!(msg::counted_in_jackpots),
            false => t!(msg::counted_in_stakes),
        };
        match step {
            Step::Ride => self.ride_card(),
            Step::Stake => self.tell(t!(msg::stake, a)).asking(self.jackpot_question()),
            Step::Short => self.one_short(),
            Step::Worth if self.counts_jackpots(step) => self.tell(t!(msg::worth)),
            Step::Worth => self.tell(t!(msg::worth_in_stakes)),
            Step::Team => self.team(shown),
            Step::Find => self.tell(t!(msg::find, a)).asking(self.who_stands(0)),
            Step::Found => self.tell(t!(msg::found, a, held = &self.held(0, 0, step), unit)),
            Step::Rivals => {
                let card =
                    self.voice.say(Mood::Sly, t!(msg::rivals, a, b), t!(msg::rivals_plain, a, b));
                card.asking(self.who_stands(1))
            }
            Step::Lead(0) => self.tell(t!(msg::first_lead, a, unit)).asking(self.lead_question(0)),
            Step::Lead(_) => self.tell(t!(msg::second_lead, b, unit)).asking(self.lead_question(1)),
            Step::Subtract => self.tell(t!(msg::subtract)),
            Step::Fair => self.tell(t!(msg::fair)).asking(self.fair_question()),
            Step::Seesaw => self.seesaw_card().underway(self.seesaw.is_touched),
            Step::Divide => self.divide(),
            Step::Games => self.games_card(),
            Step::Stakes => self.tell(t!(msg::stakes, jackpot = self.jackpot())),
            Step::Alone | Step::Repaid | Step::Waits | Step::Length => {
                wait::card(self, step, shown)
            }
            Step::Formula => self.conclusion(),
        }
    }

    pub(super) fn tell(&self, line: Text) -> StepCard {
        self.voice.state(Mood::Winking, line)
    }

    /// What the first word's gambler holds after so many right letters, in stakes.
    pub fn winnings(&self, right: usize) -> &Fraction {
        &self.casino.teams[0].winnings()[right]
    }

    pub(super) fn jackpot(&self) -> &Fraction {
        self.winnings(self.word(0).letters())
    }

    fn is_fair(&self) -> bool {
        self.race.die().coin().is_some_and(|coin| coin.is_fair())
    }

    fn ride_card(&self) -> StepCard {
        let ride = &self.ride;
        let face = |place: usize| letters(&self.word(0).faces()[place..=place]).classed("word");
        let purse = self.winnings(ride.right());
        let why = if self.is_fair() { t!(msg::fair_by_halves) } else { t!(msg::fair_by_odds) };
        let again = |line| self.tell(line).aside(t!(msg::ride_again), ride.bet());
        if ride.bets == 0 {
            let [a, _] = self.labels();
            let rule = if self.is_fair() { t!(msg::doubles) } else { t!(msg::fair_odds) };
            let card = self.voice.say(
                Mood::Sly,
                t!(msg::welcome, a, rule),
                t!(msg::welcome_plain, a, rule),
            );
            card.acting(t!(msg::bet, face = face(0)), ride.bet())
        } else if ride.is_bust && ride.tries == 1 && ride.right() == 0 {
            // The reader has not yet seen a purse grow.
            self.tell(t!(msg::bust_at_once)).acting(t!(msg::ride_again), ride.bet())
        } else if ride.is_bust {
            again(t!(msg::bust, why))
        } else if ride.is_over {
            again(t!(msg::whole_word, why))
        } else {
            let label = t!(msg::let_it_ride, face = face(ride.right()));
            self.tell(t!(msg::riding, purse)).acting(label, ride.bet())
        }
    }

    fn jackpot_question(&self) -> Ask {
        let added = fraction(2 * self.word(0).letters() as u64, 1);
        Ask::number(self.jackpot().clone(), vec![(added, t!(msg::it_multiplies))])
    }

    fn one_short(&self) -> StepCard {
        let count = self.word(0).letters() as u64;
        let part = self.winnings(count as usize - 1) / self.jackpot();
        let mistakes = vec![
            (fraction(count - 1, count), t!(msg::not_by_letters)),
            (self.winnings(count as usize - 1).clone(), t!(msg::part_of_jackpot)),
        ];
        self.tell(t!(msg::short, jackpot = self.jackpot())).asking(Ask::number(part, mistakes))
    }

    fn team(&self, shown: &Shown) -> StepCard {
        let [a, _] = self.labels();
        let toss = Act::new().set(TOSSED, self.tossed + 1);
        let count = self.casino.teams[0].holdings(&shown.tosses).purses.len();
        let card = self.tell(match (shown.length, count) {
            _ if shown.is_over => t!(msg::team_done, a),
            (0, _) => t!(msg::team, a),
            (_, 0) => t!(msg::all_bust),
            _ => t!(msg::betting, count),
        });
        match shown.length {
            _ if shown.is_over => card.aside(t!(msg::another_game), self.another_game()),
            ..WATCHED_TOSSES => card.acting(t!(msg::toss), toss),
            _ if self.casino.wait(0) <= &fraction(LONGEST_WATCHED, 1)
                && self.tossed < MAX_COUNT =>
            {
                card.acting(t!(msg::to_the_end), Act::new().set(TOSSED, MAX_COUNT))
            }
            _ => card.aside(t!(msg::toss), toss),
        }
    }

    /// The gamblers of a team to choose among when the first word has won. Its own winner is given.
    pub fn suspects(&self, team: usize) -> Vec<Gambler> {
        let gamblers = self.casino.teams[team].gamblers(self.word(0).faces());
        gamblers.skip(usize::from(team == 0)).collect()
    }

    fn who_stands(&self, team: usize) -> Ask {
        let suspects = self.suspects(team);
        let answer = |gambler: &Gambler| {
            let label = t!(msg::row, number = gambler.joined + 1);
            Answer::new(gambler.joined, label, !gambler.bust).if_wrong(t!(msg::he_missed))
        };
        let nobody = Answer::new(NOBODY, t!(msg::nobody), suspects.iter().all(|it| it.bust));
        Ask::on_figure(
            suspects.iter().map(answer).chain([nobody.if_wrong(t!(msg::one_toss_counts))]),
        )
    }

    fn lead_question(&self, winner: usize) -> Ask {
        let step = Step::Lead(winner);
        let [own, rival] = [winner, 1 - winner].map(|team| self.held(winner, team, step));
        let mut mistakes = Vec::new();
        if !rival.is_zero() {
            mistakes.push((own.clone(), t!(msg::take_theirs_away)));
            mistakes.push((&own + &rival, t!(msg::take_theirs_away)));
        }
        if self.counts_jackpots(step) {
            mistakes.push((self.casino.leads[winner].clone(), t!(msg::part_of_jackpot)));
        }
        let jackpot = self.amount(&self.casino.payouts[winner][winner].purses[0], step);
        mistakes.push((jackpot - &rival, t!(msg::count_all_purses)));
        Ask::number(self.lead(winner, step), mistakes)
    }

    fn fair_question(&self) -> Ask {
        let team = |player: usize| Answer::new(player + 1, &self.labels()[player], false);
        let ask = Ask::choices([team(0), Answer::new("neither", t!(msg::neither), true), team(1)]);
        ask.recalled_as(t!(msg::fair_recap))
    }

    fn seesaw_card(&self) -> StepCard {
        let seesaw = &self.seesaw;
        let [a, b] = self.labels();
        if seesaw.is_level() {
            let [first, second] = seesaw.wins;
            let line = match seesaw.is_piled {
                true => t!(msg::level, a, b, first, second),
                false => t!(msg::level_share, a, chance = percent(&self.casino.chances[0])),
            };
            return self.voice.state(Mood::Startled, line).onward(t!(msg::to_divide));
        }
        let card = self.tell(if seesaw.is_piled { t!(msg::pile) } else { t!(msg::drag, a) });
        match self.voice.is_presenting() {
            true if seesaw.is_piled => card.acting(t!(msg::add_a_win), seesaw.next_move()),
            true => card.acting(t!(msg::level_it), seesaw.next_move()),
            false => card.skipped_by(Act::new().forward()),
        }
    }

    fn divide(&self) -> StepCard {
        let leads = [0, 1].map(|player| self.lead(player, Step::Divide));
        let light = usize::from(leads[1] < leads[0]);
        self.tell(match leads[0] == leads[1] {
            true => t!(msg::divide_even),
            false => t!(msg::divide, word = &self.labels()[light]),
        })
    }

    fn games_card(&self) -> StepCard {
        let most = self.table(Step::Games).map_or(0, |table| table.most_games());
        let games = self.games.min(most);
        let play = |games: u64| Act::new().set(GAMES, games);
        let card = self.tell(match games {
            0 => t!(msg::real_games),
            1..100 => t!(msg::few_games),
            _ => t!(msg::many_games),
        });
        match BATCHES.into_iter().find(|&batch| batch > games && batch <= most) {
            Some(batch) => card.acting(t!(msg::play, count = batch - games), play(batch)),
            None if games * 2 <= most.min(MAX_COUNT / 10) => {
                card.aside(t!(msg::play, count = games), play(games * 2))
            }
            None => card,
        }
    }

    fn conclusion(&self) -> StepCard {
        let card = match self.casino.slow_winner() {
            Some(word) => self.tell(t!(msg::slow_winner, word = &self.labels()[word])),
            None => self.voice.say(Mood::Startled, t!(msg::formula), t!(msg::formula_plain)),
        };
        match self.goes_deeper {
            false => card.aside(t!(msg::why_wait), Act::new().go_to(Step::Alone)),
            true if self.casino.slow_winner().is_some() => card,
            true => card
                .aside(t!(msg::offer_slow_winner), Act::new().clear(WORDS).clear(BIAS).undoable()),
        }
    }
}
