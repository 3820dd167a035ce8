//! Homework asks whose it is before it shows.

use suckerbet::input::{Link, read_count};
use suckerbet::math::practice::Set;

use super::cards::asking;
use super::{NAME, Practice, VARIANT, errands};
use crate::homework::shelf::{self, Student};
use crate::lesson::key::STEP;
use crate::lesson::prelude::*;
use crate::lesson::record::Record;
use crate::text::messages::practice as msg;

/// Leaves the link room for the longest set of answers.
pub const MAX_NAME: usize = 80;

#[derive(Clone, Debug, PartialEq)]
pub enum Gate {
    Open,
    /// Somebody has begun this set on this device.
    Returning(Student),
    Asking,
    /// Start was pressed with both fields empty.
    Insisting,
}

/// How the page came to the homework.
pub struct Arrival<'a> {
    pub link: &'a Link,
    pub record: &'a Record,
    /// Who has been working in this tab.
    pub known: Option<&'a str>,
    /// False if one of the app's own buttons led here, and so the link may be from the record.
    pub is_from_outside: bool,
}

impl Gate {
    /// A link that names its student, its variant or its step shows at once. Whatever the record
    /// would add under a name is asked about first, since the computer may be shared.
    pub fn at(story: &Practice, Arrival { link, record, known, is_from_outside }: Arrival) -> Self {
        if !story.is_homework {
            return Self::Open;
        }
        let (paper, variant) = (&story.paper, story.paper.variant());
        if let Some(name) = link.get(NAME.name) {
            let is_from_record = !is_from_outside || shelf::has_work(record, paper, name);
            return match is_from_record && known != Some(name) {
                true => Self::Returning(Student { name: name.into(), variant }),
                false => Self::Open,
            };
        }
        let names_variant = link.get(VARIANT.name).or(link.get("work")).is_some();
        match shelf::last_student(record, paper.set()) {
            Some(last) if !names_variant || last.variant == variant && !last.name.is_empty() => {
                Self::Returning(last)
            }
            _ if !names_variant && link.get(STEP.name).is_none() => Self::Asking,
            _ => Self::Open,
        }
    }

    /// `None` once it is open.
    pub fn card(&self) -> Option<StepCard> {
        let enter = asking(errands::ENTER);
        Some(match self {
            Self::Open => return None,
            Self::Returning(student) => {
                let question = match student.name.as_str() {
                    "" => t!(msg::continue_variant, variant = student.variant.to_string()),
                    name => t!(msg::continue_as, name),
                };
                say(question)
                    .acting(t!(msg::resume), enter)
                    .aside(t!(msg::somebody_else), asking(errands::ASK_AFRESH))
            }
            Self::Asking => say(t!(msg::who)).acting(t!(msg::start), enter),
            Self::Insisting => say(t!(msg::who_again)).acting(t!(msg::start_nameless), enter),
        })
    }

    /// Whom it lets in, given what its fields hold. With both empty, it first insists.
    pub fn student(&self, name: &str, variant: Option<u32>) -> Option<Student> {
        let name = name.trim().to_owned();
        let variant = match (self, variant) {
            (Self::Returning(student), _) => return Some(student.clone()),
            (_, Some(variant)) => variant,
            _ if !name.is_empty() => Set::variant_for(&name),
            (Self::Insisting, None) => 1,
            _ => return None,
        };
        Some(Student { name, variant })
    }
}

/// The variant that was typed, if any.
pub fn read_given_variant(typed: &str) -> Result<Option<u32>, Text> {
    if typed.trim().is_empty() {
        return Ok(None);
    }
    let variant = read_count(typed.trim(), 1..=Set::MAX_VARIANT.into()).map_err(count_problem)?;
    Ok(Some(variant as u32))
}
