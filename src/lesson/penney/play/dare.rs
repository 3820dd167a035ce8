//! A dare: a friend picks first, knowing nothing, and whoever sent the link takes the fox's side.

use suckerbet::input::Link;

use super::{Play, Standing, Step, WORDS};
use crate::lesson::penney::matches::{self, GAMES};
use crate::lesson::penney::voice::{CHALLENGE, Dare, Mood};
use crate::lesson::penney::words::BIAS;
use crate::lesson::prelude::*;
use crate::lesson::story::Step as _;
use crate::text::messages::penney::dare as msg;

/// Opens the ways to send the score back.
pub const SEND_SCORE: Errand = Errand::Named("send-score");

/// It holds no word, seed or step, so it gives nothing away.
pub fn invitation() -> Link {
    Link::to(Play::PATH).with(CHALLENGE.name, "on")
}

impl Play {
    /// The match as it stands, for the one who sent the dare.
    pub fn score_link(&self, standing: &Standing) -> Link {
        let mut link = Link::to(Self::PATH).with(CHALLENGE.name, "back");
        let bent = self.race().die().coin().filter(|coin| !coin.is_fair());
        link.set(BIAS.name, bent.map(|coin| coin.heads().to_string()));
        link.with(WORDS.name, &self.words()[0])
            .with(SEED.name, self.games.table.seed)
            .with(GAMES.name, standing.position.games)
            .with("step", Step::Match.name())
    }

    /// The card of a step that a dare tells in its own way.
    pub(super) fn dare_card(&self, step: Step, standing: &Standing) -> Option<StepCard> {
        let [word, reply] = self.labels();
        let score = matches::score(standing);
        let tell = |mood, line| self.voice.state(mood, line);
        Some(match (self.voice.dare?, step) {
            (Dare::Received, Step::Pick) => {
                say(t!(msg::pick)).onward(t!(super::msg::i_pick, word = &self.words()[0]))
            }
            (Dare::Received, Step::Match) => {
                let card = match matches::winner(standing)? {
                    0 => tell(Mood::Startled, t!(msg::you_won, score)),
                    _ => tell(Mood::Sly, t!(msg::friend_won, score)),
                };
                card.onward(t!(msg::go_on))
                    .aside(t!(msg::send_score), Act::new().errand(SEND_SCORE))
            }
            (Dare::Answered, Step::Match) => tell(Mood::Sly, t!(msg::answered, word, reply, score)),
            _ => return None,
        })
    }
}
