//! `bridge/end`: the chapter's summing up.

use crate::lesson::ending::BRIDGE;
use crate::text::messages::bridge::end as msg;
use crate::ui::ending::ending;
use crate::ui::prelude::*;

pub fn scene() -> AnyView {
    ending::<BRIDGE>([t!(msg::first), t!(msg::second), t!(msg::third)], t!(msg::prose))
}
