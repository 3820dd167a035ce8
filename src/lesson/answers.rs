//! The link keys that hold something for each step, such as `said=guess:even;shift-0:1`.

fn entries(said: &str) -> impl Iterator<Item = (&str, &str)> {
    said.split(';').filter_map(|entry| entry.split_once(':'))
}

pub fn answer_at<'a>(said: &'a str, step: &str) -> Option<&'a str> {
    entries(said).find(|&(name, _)| name == step).map(|(_, answer)| answer)
}

pub fn answered_steps(said: &str) -> impl Iterator<Item = &str> {
    entries(said).map(|(step, _)| step)
}

pub fn without_answer(said: &str, step: &str) -> String {
    written(entries(said).filter(|&(name, _)| name != step))
}

fn written<'a>(entries: impl Iterator<Item = (&'a str, &'a str)>) -> String {
    Vec::from_iter(entries.map(|(name, answer)| format!("{name}:{answer}"))).join(";")
}

pub fn with_answer(said: &str, step: &str, answer: &str) -> String {
    let answer = answer.replace(';', "");
    let others = entries(said).filter(|&(name, _)| name != step);
    written(others.chain([(step, answer.as_str())]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_answer_replaces_only_its_own_step() {
        let said = with_answer("guess:even;odds:2:1;junk", "guess", "fox;");
        assert_eq!(said, "odds:2:1;guess:fox");
        assert_eq!(answer_at(&said, "odds"), Some("2:1"));
        assert_eq!(answer_at(&said, "junk"), None);
    }
}
