use super::*;
use crate::lesson::walk;

#[test]
fn every_walk_is_sound() {
    walk::check::<Conway>();
}
