//! `monty/end`: the chapter's summing up.

use crate::lesson::ending::MONTY;
use crate::text::messages::monty::end as msg;
use crate::ui::ending::ending;
use crate::ui::prelude::*;

pub fn scene() -> AnyView {
    ending::<MONTY>([t!(msg::first), t!(msg::second), t!(msg::third)], t!(msg::prose))
}
