use super::*;

fn titles(index: &Index, typed: &str) -> Vec<String> {
    index.find(typed).iter().map(|found| found.title.plain_in(Language::default())).collect()
}

fn firsts(cases: &[(&str, &str)]) {
    let index = Index::new(Language::default());
    let wrong = cases.iter().map(|(typed, wanted)| (typed, wanted, titles(&index, typed)));
    let wrong = Vec::from_iter(
        wrong.filter(|(_, wanted, found)| found.first().map(String::as_str) != Some(wanted)),
    );
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn textbook_names_find_their_scenes_and_examples() {
    firsts(&[
        ("Markov chains", "Remember only what matters"),
        ("martingale", "Why the formula is true"),
        ("Bayes' theorem", "What the door tells you"),
        ("Monty Hall problem", "Stay or switch?"),
        ("Penney's game", "A bet that looks fair"),
        ("restricted choice", "Monty Hall at the card table"),
        ("three prisoners", "Monty Hall in disguise"),
        ("coupon collector", "All six faces"),
        ("gamblers ruin", "Gambler’s ruin"),
        ("birthday paradox", "A shared birthday"),
        ("non-transitive dice", "Dice that beat each other in a circle"),
        ("de Méré", "A six in four rolls"),
        ("homework", "Now you try"),
    ]);
}

#[test]
fn russian_words_are_found_in_any_form() {
    firsts(&[
        ("цепи Маркова", "Remember only what matters"),
        ("формулу Байеса", "What the door tells you"),
        ("задача о разорении", "Gambler’s ruin"),
        ("дни рождения", "A shared birthday"),
        ("парадокс Монти Холла", "Stay or switch?"),
        ("ТРЕХ УЗНИКОВ", "Monty Hall in disguise"),
        ("схемой Бернулли", "Three hits in five shots"),
        ("В коробке 8 синих, 6 красных и 11 зелёных фломастеров.", "One blue pen and one red"),
    ]);
    for forms in [
        "бросок броска бросками",
        "орёл орла орлов",
        "кость кости костей",
        "серия серий серию",
        "die dice",
        "toss tosses tossing",
        "run runs running",
    ] {
        let words = words(forms);
        assert!(words.iter().all(|word| word.stem == words[0].stem), "{words:?}");
    }
}

#[test]
fn half_a_word_or_a_slip_is_enough() {
    firsts(&[
        ("birthd", "A shared birthday"),
        ("martingael", "Why the formula is true"),
        ("бернули", "Three hits in five shots"),
    ]);
}

#[test]
fn a_broad_word_finds_both_scenes_and_examples() {
    let found = titles(&Index::new(Language::default()), "streaks");
    for wanted in ["How long is the wait?", "The longest streak in ten tosses"] {
        assert!(found.iter().any(|title| title == wanted), "{found:?}");
    }
}

#[test]
fn every_item_is_found_by_its_own_title() {
    let index = Index::new(Language::default());
    for (item, language) in index.0.iter().flat_map(|item| Language::all().map(|it| (item, it))) {
        let title = item.found.title.plain_in(language);
        assert!(index.find(&title).contains(&item.found), "{title}");
    }
}

#[test]
fn dice_in_the_usual_notation_open_in_the_lab() {
    let found = Index::new(Language::default()).find(" 3к6 ");
    assert_eq!((found[0].link.scene(), found[0].link.get("draw")), ("lab", Some("3к6")));
}

#[test]
fn noise_finds_nothing() {
    let index = Index::new(Language::default());
    for typed in ["", " ?! ", "the", "zzzzzz", "🎲", &"ъ".repeat(5000)] {
        assert_eq!(titles(&index, typed), [""; 0], "{typed}");
    }
}
