//! `penney/end`: the chapter's summing up.

use crate::lesson::ending::PENNEY;
use crate::text::messages::penney::end as msg;
use crate::ui::ending::ending;
use crate::ui::prelude::*;

pub fn scene() -> AnyView {
    ending::<PENNEY>([t!(msg::first), t!(msg::second), t!(msg::third)], t!(msg::prose))
}
