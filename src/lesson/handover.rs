//! What one scene hands to the next: the reader's words, coin, host and places.

use suckerbet::input::Link;

/// The keys that belong to the whole app, and so follow the reader everywhere.
pub const SETTINGS: [&str; 7] = ["lang", "mode", "theme", "text", "plan", "lesson", "fox"];

/// In a part of a teacher's lesson, `take=words` asks for the words of the part before.
pub const TAKE: &str = "take";

/// Holds the reader's second word while a scene works with the first alone.
pub const SECOND: &str = "second";

/// The keys that follow the reader through a chapter, even past a scene that does not use them.
const HANDED_ON: [&str; 9] =
    ["words", SECOND, "p", "host", "q", "table", "doors", "vacant", "explore"];

/// Which of the reader's two words a scene takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Words {
    Both,
    First,
    /// The first, with the second set aside for the scenes after it.
    Apart,
    /// None: its lesson needs an example of its own.
    Own,
}

/// The keys of `from` that are handed on, in a fixed order, as a link to `scene`.
pub fn handed_on(from: &Link, scene: &str) -> Link {
    copy_keys(&HANDED_ON, from, Link::to(scene))
}

/// `link` with only the words that its scene takes.
pub fn taking(mut link: Link, words: Words) -> Link {
    let given = Vec::from_iter(link.get("words").unwrap_or_default().split(','));
    let taken = match (words, &given[..]) {
        (Words::Both, [_, _]) => Some(given.join(",")),
        (Words::First | Words::Apart, [first, ..]) if !first.is_empty() => {
            Some((*first).to_owned())
        }
        _ => None,
    };
    let second = given.get(1).filter(|_| words == Words::Apart).map(|&word| word.to_owned());
    link.set("words", taken);
    link.set(SECOND, second);
    handed_on(&link, link.scene())
}

/// `to` with the settings of `from`, except where it has its own.
pub fn with_settings(from: &Link, to: Link) -> Link {
    copy_keys(&SETTINGS, from, to)
}

pub fn without_settings(link: Link) -> Link {
    SETTINGS.into_iter().fold(link, Link::without)
}

fn copy_keys(keys: &[&str], from: &Link, to: Link) -> Link {
    keys.iter().fold(to, |to, key| match from.get(key) {
        Some(value) if to.get(key).is_none() => to.with(key, value),
        _ => to,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_scene_gets_the_coin_and_as_many_words_as_it_takes() {
        let cases = [
            ("p=3/5&step=last&words=HH,TH&seed=1", Words::Both, "#/next?words=HH,TH&p=3/5"),
            ("words=HH,TH", Words::First, "#/next?words=HH"),
            ("words=HH,TH&p=3/5", Words::Apart, "#/next?words=HH&second=TH&p=3/5"),
            ("words=HH,TH&p=3/5", Words::Own, "#/next?p=3/5"),
            ("words=HH,TH,TT", Words::Both, "#/next"),
            ("host=ignorant&moves=1", Words::First, "#/next?host=ignorant"),
        ];
        for (keys, words, expected) in cases {
            let from = format!("#/scene?{keys}").parse().unwrap();
            assert_eq!(taking(handed_on(&from, "next"), words).to_string(), expected);
        }
    }
}
