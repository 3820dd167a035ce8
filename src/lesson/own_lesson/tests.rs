use proptest::prelude::*;

use super::*;

fn part(link: &str, question: &str) -> Part {
    Part { question: question.into(), ..Part::new(&link.parse().unwrap()) }
}

fn read(text: &str) -> (OwnLesson, bool) {
    OwnLesson::read(text, |scene| scene != "nowhere")
}

fn sample() -> OwnLesson {
    let parts = [
        part("#/penney/conway?words=HH,TH&p=3/5", "Кто? 50% | <b>"),
        part("#/monty/play", ""),
        part("#/penney/conway", "And now?"),
    ];
    OwnLesson { parts: parts.into() }
}

/// Teachers' links hold this, so it must read the same for ever.
const SAMPLE: &str =
    "penney/conway?words=HH,TH&p=3/5~Кто? 50%25 %7C <b>|monty/play|penney/conway~And now?||";

#[test]
fn a_lesson_keeps_its_written_form() {
    assert_eq!(sample().to_string(), SAMPLE);
    assert_eq!(read(SAMPLE), (sample(), true));
    assert_eq!(read(""), (OwnLesson::default(), true));
}

#[test]
fn a_part_keeps_the_inputs_and_drops_the_settings() {
    let link = "#/a?p=3/5&lang=ru&mode=present&plan=monty&lesson=b||&part=1&explore=on&fox=off";
    assert_eq!(part(link, "").link.to_string(), "#/a?p=3/5&fox=off");
}

#[test]
fn a_cut_lesson_keeps_its_whole_parts_and_is_known_for_cut() {
    for (length, _) in SAMPLE.char_indices().skip(1) {
        let (lesson, is_whole) = read(&SAMPLE[..length]);
        assert!(!is_whole && sample().parts.starts_with(&lesson.parts), "cut at {length}");
    }
    assert_eq!(read("nowhere|a||"), (OwnLesson { parts: vec![part("a", "")] }, false));
}

#[test]
fn the_same_scene_twice_is_two_parts() {
    let lesson = sample();
    for place in 0..3 {
        assert_eq!(lesson.place_left(&lesson.link_to(place).unwrap()), Some(place));
    }
    for (link, place) in [("part=3", Some(2)), ("part=2", None), ("part=0", None), ("", None)] {
        assert_eq!(lesson.place_of(&format!("penney/conway?{link}").parse().unwrap()), place);
    }
}

#[test]
fn work_left_in_another_lesson_is_not_resumed() {
    let mut other = sample();
    other.parts[0] = part("#/penney/conway?words=TT,HT", "");
    assert_eq!(sample().place_left(&other.link_to(0).unwrap()), None);
}

#[test]
fn the_longest_lesson_leaves_room_to_play() {
    let long = part("#/penney/conway?words=HH,TH", &"я".repeat(MAX_QUESTION));
    let mut lesson = OwnLesson::default();
    while lesson.fault().is_none() {
        if let Some(link) = lesson.link_to(0) {
            assert!(link.with("said", "x".repeat(1000)).to_string().parse::<Link>().is_ok());
        }
        lesson.parts.push(long.clone());
    }
    assert!(lesson.parts.len() > 15 && matches!(lesson.fault(), Some(Fault::TooLong(_))));
    lesson.parts[1].question.push('я');
    assert_eq!(lesson.fault(), Some(Fault::LongQuestion(1)));
}

#[test]
fn a_part_never_starts_after_its_end() {
    let names = ["a", "b", "c", "d"].map(String::from);
    let mut part = part("#/scene?p=3/5&take=words", "");
    part.start_at(&names, 1);
    part.end_at(&names, 2);
    assert_eq!(part.link.to_string(), "#/scene?p=3/5&take=words&step=b&stop=c");
    assert_eq!(part.example().to_string(), "#/scene?p=3/5");
    part.start_at(&names, 3);
    assert_eq!((part.steps(&names), part.ends_early()), (3..=3, false));
    part.end_at(&names, 1);
    assert_eq!((part.steps(&names), part.first_step()), (0..=1, None));
}

proptest! {
    #[test]
    fn any_text_survives_the_link(
        question in "[ -~я\n]{0,30}",
        value in "[ -~я]{0,12}",
    ) {
        let link = Link::to("monty/stories").with("names", value);
        let lesson = OwnLesson { parts: vec![Part { link, question }; 2] };
        let opened: Link = lesson.link_to(1).unwrap().to_string().parse().unwrap();
        prop_assert_eq!(read(opened.get(LESSON).unwrap()), (lesson, true));
    }
}
