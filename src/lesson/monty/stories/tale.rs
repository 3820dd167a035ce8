//! Each story's words. The steps that use them are the same for all.

use suckerbet::math::monty::{Heard, Story};

use super::msg;
use crate::lesson::prelude::*;

const LONGEST_NAME: usize = 24;

pub struct Tale {
    pub setting: Text,
    /// The clue, and then the question.
    pub question: Text,
    /// One for each hypothesis.
    pub names: Vec<Text>,
    /// The clue in a word or two, and its absence.
    pub outcomes: [Text; 2],
    /// Why the kept pieces are the sizes that they are.
    pub insight: Text,
}

impl Tale {
    /// `names` are the reader's own, for the `count` hypotheses of their own story.
    pub fn of(story: &Story, count: usize, names: &[&str]) -> Result<Self, Text> {
        Ok(match story {
            Story::Prisoners(q) => Self {
                setting: t!(msg::prisoners_setting),
                question: t!(msg::prisoners_question, q = percent(q.value())),
                names: ["A", "B", "C"].map(|name| t!(msg::pardoned, name)).into(),
                outcomes: ["B", "C"].map(|name| t!(msg::named, name)),
                insight: t!(msg::prisoners_insight),
            },
            Story::Children(heard) => Self::of_children(*heard),
            Story::Boxes => Self {
                setting: t!(msg::boxes_setting),
                question: t!(msg::boxes_question),
                names: vec![t!(msg::two_gold), t!(msg::one_of_each), t!(msg::two_silver)],
                outcomes: [t!(msg::gold), t!(msg::silver)],
                insight: t!(msg::boxes_insight),
            },
            Story::Test { rate, hit, alarm } => {
                let is_sure = story.bayes()?.rows[Story::ASKED].posterior.is_integer();
                let [rate, hit, alarm] = [rate, hit, alarm].map(|chance| percent(chance.value()));
                Self {
                    setting: t!(msg::test_setting, rate, hit, alarm),
                    question: t!(msg::test_question),
                    names: vec![t!(msg::ill), t!(msg::well)],
                    outcomes: [t!(msg::positive), t!(msg::negative)],
                    insight: if is_sure {
                        t!(msg::sure_test_insight)
                    } else {
                        t!(msg::test_insight)
                    },
                }
            }
            _ => {
                let names = own_names(count, names)?;
                Self {
                    setting: t!(msg::own_setting, count),
                    question: t!(msg::own_question, name = &names[Story::ASKED]),
                    names,
                    outcomes: [t!(msg::clue), t!(msg::no_clue)],
                    insight: t!(msg::own_insight),
                }
            }
        })
    }

    fn of_children(heard: Heard) -> Self {
        let (question, outcomes, insight) = match heard {
            Heard::Met => {
                (t!(msg::met_question), [t!(msg::boy), t!(msg::girl)], t!(msg::met_insight))
            }
            _ => (t!(msg::asked_question), [t!(msg::yes), t!(msg::no)], t!(msg::asked_insight)),
        };
        let names =
            vec![t!(msg::two_boys), t!(msg::boy_girl), t!(msg::girl_boy), t!(msg::two_girls)];
        Self { setting: t!(msg::children_setting), question, names, outcomes, insight }
    }
}

/// A hypothesis with no name gets its number.
fn own_names(count: usize, names: &[&str]) -> Result<Vec<Text>, Text> {
    let names = Vec::from_iter(names.iter().map(|name| name.trim()));
    if names.iter().skip(count).any(|name| !name.is_empty()) {
        return Err(t!(msg::too_many_names, count));
    }
    if names.iter().any(|name| name.chars().count() > LONGEST_NAME) {
        return Err(t!(msg::long_name, limit = LONGEST_NAME));
    }
    let name = |index: usize| match names.get(index) {
        Some(&name) if !name.is_empty() => name.into(),
        _ => format!("H{}", index + 1).into(),
    };
    Ok((0..count).map(name).collect())
}
