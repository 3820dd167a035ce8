//! The scene that teaches the same question, where there is one.

use suckerbet::input::Link;
use suckerbet::math::lab::{Ask, Condition, Device, Face, Measure, Question, Relation};
use suckerbet::math::penney::{Coin, Race, WaitWithin, Word};

/// The most cards that a defender holds, and that the scene of layouts lets be missing.
const HAND: u32 = 13;
const MAX_MISSING: i64 = 8;

pub fn scene_for(question: &Question) -> Option<Link> {
    question.given().is_none().then_some(())?;
    match Vec::from_iter(question.draw().devices())[..] {
        [Device::Coin(heads)] => on_coin(question, &Coin::new(heads.clone()).ok()?),
        [Device::Urn(faces)] => split(question, faces),
        _ => None,
    }
}

fn word(faces: &[Face]) -> Option<Word> {
    String::from_iter(faces.iter().map(Face::to_string)).parse().ok()
}

/// How many draws every game has, if the rule says just that.
pub(super) fn fixed_draws(until: &Condition) -> Option<i64> {
    let Condition::Compare(left, Relation::Equal, right) = until else { return None };
    right.as_number().filter(|&draws| draws > 0 && left.as_measure() == Some(&Measure::Draws))
}

fn on_coin(question: &Question, coin: &Coin) -> Option<Link> {
    let link = |scene, words: &[Word]| {
        let words = Vec::from_iter(words.iter().map(Word::to_string)).join(",");
        Link::to(scene).with("words", words).with("p", coin.heads())
    };
    if let (Some(tosses), Ask::Chance(Condition::Seen(faces))) =
        (fixed_draws(question.until()), question.ask())
    {
        let is_taught = tosses as usize <= WaitWithin::MAX_TOSSES;
        return is_taught.then_some(link("penney/wait", &[word(faces)?]).with("within", tosses));
    }
    let ending =
        |part: &Condition| if let Condition::Ends(faces) = part { word(faces) } else { None };
    let words: Vec<Word> = match question.until() {
        Condition::Any(parts) => parts.iter().map(ending).collect::<Option<_>>()?,
        only => vec![ending(only)?],
    };
    Race::new(coin.clone().into(), words.clone()).ok()?;
    match question.ask() {
        Ask::Mean(wait) if wait.as_measure() == Some(&Measure::Draws) => {
            Some(link("penney/wait", &words))
        }
        Ask::Chance(asked) if words.contains(&ending(asked)?) => Some(link("penney/race", &words)),
        _ => None,
    }
}

/// Two hands' vacant places, and so many missing cards dealt into them.
fn split(question: &Question, hands: &[(Face, u32)]) -> Option<Link> {
    let [(_, HAND), (_, HAND)] = hands else { return None };
    let missing =
        fixed_draws(question.until()).filter(|cards| (1..=MAX_MISSING).contains(cards))?;
    let cards = "x".repeat(missing as usize);
    Some(
        Link::to("bridge/layouts")
            .with("missing", cards)
            .with("view", "splits")
            .with("step", "last"),
    )
}
