//! `monty/end`: the chapter's summing up.

use crate::text::messages::monty::end as msg;
use crate::ui::ending::ending;
use crate::ui::prelude::*;
use crate::ui::scenes::Chapter;

pub fn scene() -> AnyView {
    ending(Chapter::Monty, [t!(msg::first), t!(msg::second), t!(msg::third)], t!(msg::prose))
}
