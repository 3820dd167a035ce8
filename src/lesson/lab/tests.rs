use suckerbet::input::Link;
use suckerbet::math::lab::Question;
use suckerbet::math::{Rng, fraction};

use super::examples::{EXAMPLES, SEARCH_WORDS};
use super::sentence::{Sentence, Token};
use super::*;
use crate::lesson::editor::Editor;
use crate::lesson::walk::{Page, english};
use crate::lesson::work::Known;

fn open(keys: &str) -> Page<Lab> {
    Page::open(keys)
}

fn texts(link: &Link) -> [String; 4] {
    PARTS.map(|key| key.text(link).to_owned())
}

/// Changes the link without solving it, since a half-built question may be a slow one.
fn run(link: &mut Link, act: &Act) {
    *link = Editor { keys: Lab::KEYS, script: None, fresh_seed: 1 }.apply(link, act).link;
}

fn tokens(link: &Link, part: usize) -> Vec<Token> {
    Sentence::of(&texts(link)).clauses[part].tokens.clone().expect("tapping keeps a part readable")
}

/// Follows taps such as `until the total > the number of rolls; until Number = 4`. Before `>` or `=`
/// stands a control's label or name; the last such control of the part is meant, or with `^` the first.
fn tap(link: &mut Link, taps: &str) {
    for tap in taps.split("; ") {
        if tap == "+given" {
            let act = Sentence::of(&texts(link)).add_given.unwrap();
            run(link, &act);
            continue;
        }
        let (part, rest) = tap.split_once(' ').unwrap();
        let mut tokens = tokens(link, PARTS.iter().position(|key| key.name == part).unwrap());
        let (control, given) = rest.split_once(" > ").or(rest.split_once(" = ")).unwrap();
        let control = control.strip_prefix('^').inspect(|_| tokens.reverse()).unwrap_or(control);
        let act = tokens.iter().rev().find_map(|token| match token {
            Token::Menu(menu)
                if english(&menu.label) == control || control == "+" && menu.label.is_empty() =>
            {
                menu.options
                    .iter()
                    .find(|(label, _)| english(label) == given)
                    .map(|(_, act)| act.clone())
            }
            Token::Entry(entry) if english(&entry.name).starts_with(control) => {
                (entry.read)(given).ok()
            }
            _ => None,
        });
        let act = act.unwrap_or_else(|| panic!("no “{tap}” at {:?}", texts(link)));
        run(link, &act);
    }
}

#[test]
fn every_example_has_an_answer_and_every_step_has_words_in_each_language() {
    assert!(SEARCH_WORDS.iter().all(|words| !words().is_empty()));
    for (example, language) in
        EXAMPLES.iter().flat_map(|it| Language::all().map(|language| (it, language)))
    {
        let link = example.link(language).to_string();
        let page = open(link.split_once('?').unwrap().1);
        let lab = page.story();
        assert!(lab.solution().is_some(), "{link}");
        for step in lab.steps().into_iter().filter(|&step| step != Step::Spread) {
            assert!(!lab.card(step).unwrap().say.is_empty(), "{link}");
            exports::table(lab, step);
            exports::diagram(lab, step);
        }
    }
}

#[test]
fn the_answer_comes_first_unless_the_reader_is_to_guess() {
    assert_eq!(open("").says(), "The chance is 17/216 7.9%.");
    for keys in ["mode=present", "guess-first=on"] {
        let mut page = open(keys);
        assert_eq!(page.step(), Step::Guess);
        page.answer(50);
        while page.step() != Step::Total {
            assert!(page.verdict().is_none());
            page.onward();
        }
        assert!(!page.verdict().unwrap().is_right);
    }
}

#[test]
fn an_example_tells_its_story_until_it_is_changed() {
    let says = |people| open(&format!("draw=d365&until=n={people}&ask=distinct<n")).says();
    assert!(says(23).starts_with("Each of 23 people") && says(24).starts_with("The chance is"));
    assert!(says(30).contains("70.6%"), "one blank sets the size of the class");
}

#[test]
fn the_sentence_says_what_was_understood() {
    let summary =
        |keys| Language::all().map(|it| open(keys).story().summary(Step::Answer).plain_in(it));
    assert_eq!(
        summary(""),
        [
            "Roll one die with 6 sides until the total is over 3. Find the chance that the number of rolls is 3.",
            "Бросаем кубик с 6 гранями. Стоп, когда сумма больше 3. Найти вероятность, что число бросков ровно 3."
        ]
    );
}

#[test]
fn every_first_choice_of_what_to_draw_has_an_answer() {
    let Token::Menu(kinds) = &tokens(&Link::to("lab"), 0)[0] else { panic!("no menu") };
    for (_, act) in &kinds.options {
        assert!(open("").run(act.clone()).story().solution().is_some());
    }
}

#[test]
fn questions_can_be_built_by_tapping() {
    let fixed =
        |draws| format!("until the total > the number of rolls; until How many times = {draws}");
    let list = |kind, [a, b, c, d]: [&str; 4]| {
        format!(
            "until Number = 4; draw one die > {kind}; draw Name = {c}; draw ^Name = {a}; draw ^{b}; draw {d}"
        )
    };
    let cases = [
        (
            "until Number = 4; draw one die > a coin; until the total > the latest tosses; until H > …and then T; until + > or…; \
             until T > remove the last face; until H > T; until T > …and then H; ask the number of tosses > the latest tosses; ask H > …and then T"
                .to_owned(),
            fraction(2, 3),
        ),
        (
            format!(
                "{}; draw + > or another, chosen first and unseen…; draw one die > a die marked; draw Name = 3; \
                 draw + > one more face; draw Name = 5; +given; given the last roll > the count of; given 6 > 3; \
                 given + > and…; given 3 > 5; ask the number of rolls > the option chosen; ask Number = 2",
                fixed(2)
            ),
            fraction(4, 5),
        ),
        (
            format!("{}; draw + > then another, taking turns…; ask the number of rolls > the first roll; \
                 ask is > is over; ask is over > compare with another quantity…", fixed(2)),
            fraction(5, 12),
        ),
        (
            format!(
                "{}; until the total > the last draw; ask the chance that > the mean of",
                list("from an urn or deck", ["ace", "How many there = 4", "other", "How many there = 48"])
            ),
            fraction(53, 5),
        ),
        (
            format!(
                "{}; until is over > is; until Number = 7; until + > or…; until Number = -3; ask the chance that > the mean of",
                list("faces with weights", ["1", "Weight = 5", "-1", "Weight = 5"])
            ),
            fraction(21, 1),
        ),
        (
            "until Number = 4; draw one die > a coin; draw Chance = 0,6; until the total > the count of; until is over > minus…; \
             until is over > is; until Number = 2; until + > or…; until Number = −2; ask the number of tosses > the last toss"
                .to_owned(),
            fraction(9, 13),
        ),
        (
            format!("{}; ask the chance that > the mean of; ask the number of rolls > the total of the best; ask How many = 3", fixed(4)),
            fraction(15869, 1296),
        ),
        (
            "draw one die > the total of; until the total > the last roll; until + > or…; until the last roll > the latest rolls; \
             until 12 > remove the last face; until 12 > 7; until 7 > …and then 7; ask the number of rolls > the last roll"
                .to_owned(),
            fraction(7, 13),
        ),
        (
            format!(
                "{}; draw one die > a coin; draw + > or another, chosen first and unseen…; draw ^+ > make this option likelier…; draw ^Weight = 999; draw Chance = 1; \
                 until + > or…; until the number of tosses > the last toss; until heads > tails; +given; \
                 given the last toss > the number of tosses; given Number = 11; ask the number of tosses > the last toss",
                fixed(11)
            ),
            fraction(3047, 4046),
        ),
        (
            "until the total > the last roll; +given; given the last roll > the count of; given Number = 0; given 6 > 1; \
             given 1 > …or 3; given 3 > …or 5; ask the chance that > the mean of"
                .to_owned(),
            fraction(3, 2),
        ),
        (format!("{}; until times > until the total…; ask Number = 2", fixed(4)), fraction(5, 12)),
        ("until the total > the last roll; ask is > is odd".to_owned(), fraction(6, 11)),
        (
            format!("{}; draw one die > a coin; ask the number of tosses > some stretch of tosses{}", fixed(20), "; ask H > …and then H".repeat(3)),
            fraction(32751, 131072),
        ),
    ];
    for (taps, answer) in cases {
        let mut link = Link::to("lab");
        tap(&mut link, &taps);
        let question = Question::try_from(texts(&link)).unwrap();
        assert_eq!(question.answer().unwrap().value, answer, "{link}");
    }
}

#[test]
fn no_tap_makes_text_that_cannot_be_read() {
    let mut rng = Rng::new(4);
    for example in EXAMPLES {
        let mut link: Link = example.link(Language::default());
        for _ in 0..12 {
            let sentence = Sentence::of(&texts(&link));
            let tokens = sentence
                .clauses
                .iter()
                .flat_map(|it| it.tokens.as_ref().unwrap_or_else(|| panic!("{link}")));
            let acts = tokens.flat_map(|token| {
                if let Token::Menu(menu) = token { &menu.options[..] } else { &[] }
            });
            let acts = Vec::from_iter(acts.map(|(_, act)| act).chain(&sentence.add_given));
            run(&mut link, acts[rng.below(acts.len())]);
        }
    }
}

#[test]
fn a_face_that_is_renamed_is_renamed_everywhere() {
    let mut page = open("draw=urn[ace:4,other:48]&until=last=ace&ask=count(ace,other)");
    tap(&mut page.link, "draw ^Name = король");
    assert_eq!(
        texts(&page.link),
        ["urn[король:4,other:48]", "last=король", "", "count(король,other)"]
    );
}

#[test]
fn a_mistake_is_told_at_its_part() {
    let page = open("until=last=7");
    let clauses = Sentence::of(&texts(&page.link)).clauses;
    assert_eq!(clauses.each_ref().map(|it| it.problem.is_some()), [false, true, false, false]);
    assert!(english(page.problem().unwrap()).starts_with("“7” cannot come up"));
    assert!(english(open("until=sum<0").problem().unwrap()).contains("may never end"));
}

#[test]
fn past_a_limit_play_gives_an_estimate() {
    let page = open("draw=d2000&until=n=1&ask=last>1000");
    assert_eq!(page.step(), Step::Estimate);
    assert!(
        page.says().contains("more than 1000 faces") && page.says().contains("Over 1000 games")
    );
}

#[test]
fn the_sums_can_be_copied() {
    let totals = |keys| Vec::from_iter(sums::totals(open(keys).story()).iter().map(english));
    assert_eq!(totals("until=n=2&ask=sum=7"), ["P(yes)=6/36=1/6"]);
    assert_eq!(totals("until=n=4&ask=count(6)>0"), ["P(yes)=1−625/1296=671/1296"]);
}

#[test]
fn a_substitution_is_written_out_line_by_line() {
    let page = open("draw=[1:2,-1]&until=sum=2 or sum=-1&ask=sum=2");
    let lab = page.story();
    let Working::Equations(equations) = &lab.solution().unwrap().working else { panic!() };
    let system = equations::System::at(lab, equations, Step::Solved);
    let lines =
        system.derivation(&system.substitutions()).into_iter().map(|line| english(&line.into()));
    assert_eq!(
        Vec::from_iter(lines),
        ["P0=2/3·P1+1/3·0", "P0=2/3·(2/3+1/3·P0)+1/3·0", "P0=4/9+2/9·P0", "7/9·P0=4/9", "P0=4/7"]
    );
}

#[test]
fn a_question_that_a_scene_teaches_links_to_it() {
    let link = |parts: [&str; 3]| {
        let question = Question::read(parts[0], parts[1], "", parts[2]).unwrap();
        related::scene_for(&question).map(|link| link.to_string())
    };
    let race = link(["coin", "ends(HHT) or ends(HTH)", "ends(HHT)"]);
    assert_eq!(race.unwrap(), "#/penney/race?words=HHT,HTH&p=1/2");
    assert_eq!(
        link(["coin(4/5)", "n=20", "seen(HH)"]).unwrap(),
        "#/penney/wait?words=HH&p=4/5&within=20"
    );
    assert_eq!(link(["coin", "ends(HH) or ends(THH)", "ends(HH)"]), None);
}

/// How many jobs a reading of the link leaves for workers, at its first step.
fn jobs_left(link: &Link) -> usize {
    let known = Known::default();
    let reader = Reader::new(link, &known);
    let awaited = Lab::read(&reader).map(|lab| lab.awaits(Step::Answer)).unwrap_or_default();
    reader.finish().1.len() + awaited.len()
}

#[test]
fn no_example_waits_for_a_worker() {
    for example in EXAMPLES {
        let link = example.link(Language::default()).with(PLAYED.name, 1);
        assert_eq!(jobs_left(&link), 0, "{link}");
    }
}

#[test]
fn long_numbers_and_many_faces_are_left_to_a_worker() {
    for keys in [
        "draw=coin(123456789/999999937)&until=n=100&ask=longest>5",
        "draw=coin(123456789/999999937)&until=ends(HTHHTHTTHHT)&ask=last=T",
        "draw=d100000&until=n=3&ask=distinct=3",
    ] {
        assert_eq!(jobs_left(&format!("#/lab?{keys}").parse().unwrap()), 1, "{keys}");
    }
}

#[test]
fn a_long_question_goes_to_a_worker_and_is_answered() {
    let keys = "draw=[1,-1]&until=sum=3000 or sum=-1000&ask=sum>0";
    assert_eq!(jobs_left(&format!("#/lab?{keys}").parse().unwrap()), 1);
    assert_eq!(open(keys).story().solution().unwrap().answer.value, fraction(1, 4));
}
