//! Questions to start from, titled as people ask them.

use suckerbet::input::Link;

use super::PARTS;
use super::sentence::replace_word;
use crate::lesson::act::Act;
use crate::text::messages::lab_examples as msg;
use crate::text::{Language, Text, t};

pub struct Example {
    pub group: Group,
    pub title: fn() -> Text,
    /// What the draws stand for. Empty where the sentence says it all.
    pub story: fn() -> Text,
    /// `draw`, `until`, `given` and `ask`, with faces named in English.
    parts: [&'static str; 4],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    Dice,
    Waiting,
    Urns,
    Bayes,
    Games,
}

macro_rules! examples {
    ($(($group:ident, $title:ident, $words:ident, $parts:expr $(, $story:ident)?),)*) => {
        pub static EXAMPLES: &[Example] = &[$(Example {
            group: Group::$group,
            title: || t!(msg::$title),
            story: || Text::join([$(t!(msg::$story))?], ""),
            parts: $parts,
        }),*];

        /// For each example, the other words that people look for it by, parted by spaces. They
        /// stand apart so that only the search downloads them.
        pub static SEARCH_WORDS: &[fn() -> Text] = &[$(|| t!(msg::$words)),*];
    };
}

examples! {
    (Dice, total_passes, total_passes_words, ["d6", "sum>3", "", "n=3"]),
    (Dice, two_dice, two_dice_words, ["d6", "n=2", "", "sum=8"]),
    (Dice, six_in_four, six_in_four_words, ["d6", "n=4", "", "count(6)>=1"]),
    (Dice, best_three, best_three_words, ["d6", "n=4", "", "top(3)"]),
    (Dice, circle, circle_words, ["[3:5,6] then [2:3,5:3]", "n=2", "", "first>last"], circle_story),
    (Dice, circle_second, circle_second_words, ["[2:3,5:3] then [1,4:5]", "n=2", "", "first>last"], circle_second_story),
    (Dice, circle_third, circle_third_words, ["[1,4:5] then [3:5,6]", "n=2", "", "first>last"], circle_third_story),
    (Waiting, all_faces, all_faces_words, ["d6", "distinct=6", "", "n"]),
    (Waiting, eggs, eggs_words, ["[new:8,old:2]", "last=new", "", "n=2 or n=3"], eggs_story),
    (Waiting, three_alike, three_alike_words, ["coin", "run=3", "", "n"]),
    (Waiting, longest_streak, longest_streak_words, ["coin", "n=10", "", "longest"]),
    (Waiting, even_rolls, even_rolls_words, ["d6", "last=6", "count(1,3,5)=0", "n"]),
    (Urns, birthday, birthday_words, ["d365", "n=23", "", "distinct<n"], birthday_story),
    (Urns, first_ace, first_ace_words, ["urn[ace:4,other:48]", "last=ace", "", "n"]),
    (Urns, two_aces, two_aces_words, ["urn[ace:4,other:48]", "n=5", "", "count(ace)=2"]),
    (Urns, markers, markers_words, ["urn[blue:8,red:6,green:11]", "n=2", "", "count(blue)=1 and count(red)=1"]),
    (Bayes, which_die, which_die_words, ["d6 or [1,3,5]", "n=2", "count(3)=1 and count(5)=1", "source=2"], which_die_story),
    (Bayes, test, test_words, ["[positive:9,negative] or [positive,negative:19] @99", "n=1", "last=positive", "source=1"], test_story),
    (Bayes, tuesday, tuesday_words, ["[tuesday,boy:6,girl:7]", "n=2", "count(tuesday)>0", "count(girl)=0"], tuesday_story),
    (Bayes, two_headed, two_headed_words, ["coin @999 or coin(1)", "n=11 or last=T", "n=11", "last=H"], two_headed_story),
    (Games, ruin, ruin_words, ["[1:18,-1:20]", "sum=6 or sum=-4", "", "sum=6"], ruin_story),
    (Games, turns, turns_words, ["d6", "last=6", "", "odd(n)"], turns_story),
    (Games, deuce, deuce_words, ["coin(3/5)", "count(H)-count(T)=2 or count(H)-count(T)=-2", "", "last=H"], deuce_story),
    (Games, shots, shots_words, ["[hit:4,miss]", "n=5", "", "count(hit)=3"]),
}

type Message = fn() -> Text;

const FACES: &[(&str, Message)] = &[
    ("new", || t!(msg::face_new)),
    ("old", || t!(msg::face_old)),
    ("ace", || t!(msg::face_ace)),
    ("other", || t!(msg::face_other)),
    ("blue", || t!(msg::face_blue)),
    ("red", || t!(msg::face_red)),
    ("green", || t!(msg::face_green)),
    ("positive", || t!(msg::face_positive)),
    ("negative", || t!(msg::face_negative)),
    ("tuesday", || t!(msg::face_tuesday)),
    ("boy", || t!(msg::face_boy)),
    ("girl", || t!(msg::face_girl)),
    ("hit", || t!(msg::face_hit)),
    ("miss", || t!(msg::face_miss)),
];

/// A part of a question, with the faces that it names in English named in this language.
pub fn with_faces_in(language: Language, part: &str) -> String {
    let faces = FACES.iter().filter(|(english, _)| part.contains(english));
    faces.fold(part.to_owned(), |text, (english, name)| {
        replace_word(&text, english, &name().plain_in(language))
    })
}

impl Group {
    pub const ALL: [Self; 5] = [Self::Dice, Self::Waiting, Self::Urns, Self::Bayes, Self::Games];

    pub fn examples(self) -> impl Iterator<Item = &'static Example> {
        EXAMPLES.iter().filter(move |example| example.group == self)
    }

    pub fn name(self) -> Text {
        match self {
            Self::Dice => t!(msg::dice),
            Self::Waiting => t!(msg::waiting),
            Self::Urns => t!(msg::urns),
            Self::Bayes => t!(msg::bayes),
            Self::Games => t!(msg::games),
        }
    }
}

impl Example {
    /// The example that these four parts are, in any language.
    pub fn find(texts: &[String; 4]) -> Option<&'static Self> {
        // Naming the faces is the slow part, so a cheap test comes first.
        let signs =
            |text: &str| String::from_iter(text.chars().filter(|sign| sign.is_ascii_digit()));
        let mut alike = EXAMPLES.iter().filter(|it| signs(it.parts[0]) == signs(&texts[0]));
        alike.find(|it| Language::all().iter().any(|&language| it.texts(language) == *texts))
    }

    /// The question's four parts, with faces named in this language.
    pub fn texts(&self, language: Language) -> [String; 4] {
        self.parts.map(|part| with_faces_in(language, part))
    }

    pub fn link(&self, language: Language) -> Link {
        let parts =
            PARTS.into_iter().zip(self.texts(language)).filter(|(_, text)| !text.is_empty());
        parts.fold(Link::to("lab"), |link, (key, text)| link.with(key.name, text))
    }

    /// Opens it in place of the question on screen.
    pub fn act(&self, language: Language) -> Act {
        let link = self.link(language);
        let set = |act: Act, key: &crate::lesson::key::Key| act.set(*key, key.text(&link));
        PARTS.iter().fold(Act::new(), set).start_again()
    }
}
