//! The way to the lab from a field that was given dice which only the lab can roll.
//!
//! It goes by the text's shape alone, so that no other scene has to download the lab's reader.

use suckerbet::input::Link;

use crate::text::messages::problems as msg;
use crate::text::{Text, t};

/// For `2d6`, the chance of each total. For a list of faces, the chance that two rolls agree.
pub fn link(typed: &str) -> Option<Link> {
    let typed = typed.trim();
    let is_digits = |text: &str| text.bytes().all(|sign| sign.is_ascii_digit());
    let question = |draw: &str, until, ask| {
        Link::to("lab").with("draw", draw).with("until", until).with("ask", ask)
    };
    if typed
        .split_once(['d', 'D', 'к', 'К'])
        .is_some_and(|(dice, sides)| is_digits(dice) && is_digits(sides) && !sides.is_empty())
    {
        return Some(question(typed, "n=1", "sum"));
    }
    let list = typed.trim_matches(['[', ']']);
    let is_face = |item: &str| {
        let face = item.split(':').next().unwrap_or(item).trim();
        !face.is_empty() && !face.contains([' ', '?', '.'])
    };
    let is_list = list.contains(',') && list.split(',').all(is_face);
    (is_list && list.contains(|sign: char| sign.is_ascii_digit()))
        .then(|| question(&format!("[{list}]"), "n=2", "first=last"))
}

/// The refusal, and then the way to the lab if that would take what was typed.
pub fn referred(problem: Text, typed: &str) -> Text {
    let offer = link(typed)
        .map(|link| t!(msg::try_the_lab, link = link.to_string().trim_start_matches('#')));
    Text::join([problem, offer.unwrap_or_default()], " ")
}

#[test]
fn only_what_the_lab_can_roll_is_sent_there() {
    use suckerbet::math::lab::Question;

    for typed in ["2d6", "D20", "3к6", "3,3,3,3,3,6", "[1, 1, 2]", "red:2,blue:3", "1:18,-1:20"] {
        let link = link(typed).unwrap();
        let part = |key| link.get(key).unwrap();
        assert!(
            Question::read(part("draw"), part("until"), "", part("ask")).unwrap().answer().is_ok(),
            "{typed}"
        );
    }
    for typed in ["", "d", "2d", "dice", "HHT,HTH", "1,", "box of 8 blue, 6 red"] {
        assert_eq!(link(typed), None, "{typed}");
    }
}
