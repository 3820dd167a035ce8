//! Cards' ranks in the reader's letters.

use suckerbet::math::bridge::Rank;

use crate::text::messages::bridge::cards as msg;
use crate::text::{Text, t};

pub fn rank_text(rank: Rank) -> Text {
    match rank {
        Rank::ACE => t!(msg::ace),
        Rank::KING => t!(msg::king),
        Rank::QUEEN => t!(msg::queen),
        Rank::JACK => t!(msg::jack),
        Rank::TEN => "10".into(),
        _ => rank.to_string().into(),
    }
}
