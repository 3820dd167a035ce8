//! Links hold the names of steps, so each name in `tests/step-names.txt` must go on opening.

use super::Page;
use crate::lesson::story::Story;

pub fn check<S: Story>() {
    let mut lines = include_str!("../../../tests/step-names.txt").lines().map(|it| it.split(' '));
    let pinned = lines.find_map(|mut line| (line.next() == Some(S::PATH)).then_some(line));
    let pinned = Vec::from_iter(pinned.into_iter().flatten());

    let usual = ["", "mode=present"];
    let opens = |name: &str, keys: &str| {
        let page = Page::<S>::open(&format!("{keys}&step={name}"));
        page.problem().is_none() && page.script().is_found
    };
    for name in &pinned {
        let is_kept = usual.iter().chain(S::ODD_INPUTS).any(|keys| opens(name, keys));
        assert!(is_kept, "{} has lost the step {name}: give it an alias", S::PATH);
    }
    for keys in usual {
        let mut names = Page::<S>::open(keys).script().names.clone();
        names.retain(|name| !pinned.contains(&name.as_str()));
        assert!(names.is_empty(), "add to step-names.txt: {} {}", S::PATH, names.join(" "));
    }
}
