//! Typed questions: what is read kindly, and where a mistake is said to be.

use suckerbet::math::Rng;
use suckerbet::math::lab::{Condition, Draw, Fault, Part, Question};

use super::random::Writer;
use super::{question, read};

#[test]
fn other_spellings_mean_the_same() {
    for (typed, usual) in [
        ("D6 | N ≥ 4 | - | Count( 6 ) == 1", "d6 | n>=4 | - | count(6)=1"),
        ("COIN(60%) | ends(HTH) | - | last = h", "coin(3/5) | ends(H,T,H) | - | last=H"),
        (
            "монета(0,6) | seen(ОРО) или n=5 | - | last≠решка",
            "coin(3/5) | seen(H,T,H) or n=5 | - | last!=T",
        ),
        ("2к6 | 2 <= n <= 4 | - | 2*(sum − 1)", "2d6 | 2<=n and n<=4 | - | 2*sum-2"),
        ("[a:0,3; b:0,7] | A = last | - | n", "[a:3/10,b:7/10] | last=a | - | n"),
        ("[Туз, туз, −1] | last=ТУЗ | - | n", "[Туз,Туз,-1] | last=Туз | - | n"),
        ("urn[N:13,S:13] | n=5 | - | count(n)=2", "urn[N:13,S:13] | n=5 | - | count(N)=2"),
        ("d6@0.5 or d4 | (n)=(2) | - | not(odd(sum))", "d6 @1/2 or d4 | n=2 | - | not odd(sum)"),
    ] {
        assert_eq!(question(typed), question(usual));
        assert_eq!(
            question(usual)
                .texts()
                .map(|part| if part.is_empty() { "-".into() } else { part })
                .join(" | "),
            usual
        );
    }
}

#[test]
fn a_mistake_is_found_at_its_part_and_its_words() {
    let deep = format!("d6 | {}n=1 | - | n", "(".repeat(500));
    for (text, part, words, fault) in [
        ("d6 | last=7 | - | n", Part::Until, "7", Fault::NoSuchFace),
        ("coin(1) | n=1 | seen(T) | n", Part::Given, "T", Fault::NoSuchFace),
        ("coin | last=1 | - | n", Part::Until, "1", Fault::NoSuchFace),
        ("coin | n=3 | - | sum", Part::Ask, "sum", Fault::NotNumbers),
        ("coin | n=3 | - | last", Part::Ask, "last", Fault::NotNumbers),
        ("coin | n=3 | - | first>last", Part::Ask, "first", Fault::NotNumbers),
        ("d6 | n= | - | sum", Part::Until, "", Fault::Unfinished),
        ("d6 | sum | - | n", Part::Until, "sum", Fault::NeedsCondition),
        ("d6 | (n=2 | - | n", Part::Until, "(", Fault::LoneBracket),
        ("d6 | n=2 | - | summ", Part::Ask, "summ", Fault::UnknownWord),
        ("d6 | n=2 | - | first*last", Part::Ask, "first*last", Fault::Product),
        ("d6 | n=2 | - | source=2", Part::Ask, "2", Fault::NoSuchSource),
        ("d6 | n=2 | - | 1000000*1000000*n", Part::Ask, "1000000*1000000", Fault::TooLarge),
        ("coin | ends(HTH,HHT) | - | n", Part::Until, "HHT", Fault::Unexpected),
        ("[N,S] | last=N | - | n", Part::Until, "N", Fault::Clash),
        ("dice | n=2 | - | n", Part::Draw, "dice", Fault::NotADevice),
        ("[1.5,2] | n=2 | - | n", Part::Draw, "1.5", Fault::NotAFace),
        ("[a:0,3,b:0,7] | n=2 | - | n", Part::Draw, "0,3", Fault::DecimalComma),
        ("[a:0] | n=2 | - | n", Part::Draw, "[a:0]", Fault::NoWeight),
        ("urn[a] then d6 | n=2 | - | n", Part::Draw, "urn[a] then d6", Fault::UrnTakesTurns),
        ("100d1000 | n=2 | - | n", Part::Draw, "100d1000", Fault::TooLarge),
        (&deep, Part::Until, "(", Fault::TooLarge),
    ] {
        let mistake = read(text).unwrap_err();
        let typed = text.split(" | ").nth(mistake.part as usize).unwrap();
        assert_eq!(
            (mistake.part, &typed[mistake.span], mistake.fault),
            (part, words, fault),
            "{text}"
        );
    }
}

#[test]
fn a_condition_that_makes_no_sense_can_still_be_shown() {
    let reading = Condition::read("last = 7", Part::Until, &Draw::read("d6").value.unwrap());
    assert_eq!(reading.value.unwrap().to_string(), "last=7");
    assert_eq!(reading.mistake.unwrap().fault, Fault::NoSuchFace);
}

/// Damages good questions. Each is refused at a real place in its text, or survives printing.
#[test]
fn damaged_text_never_panics() {
    const SCRAPS: &str = "( ) [ ] , ; : @ - * . / % ^ = < ! ≥ − 0 0, 1e9 999999999 99999999999999999999 \
        d к n or and not then urn coin top at count ends odd H О ё é 🎲 \u{200b} \u{0} ½ last";
    let scraps: Vec<_> = SCRAPS.split(' ').chain([" ", ""]).collect();
    let mut rng = Rng::new(23);
    let mut survivors = 0;
    for seed in 0..30_000 {
        let mut texts = Writer::texts(seed, true);
        for _ in 0..=rng.below(3) {
            let text = &mut texts[rng.below(4)];
            let mut signs: Vec<_> = text.chars().collect();
            let start = rng.below(signs.len() + 1);
            let end = (start + rng.below(3)).min(signs.len());
            signs.splice(start..end, scraps[rng.below(scraps.len())].chars());
            *text = String::from_iter(signs);
        }
        match Question::try_from(texts.clone()) {
            Err(mistake) => {
                assert!(texts[mistake.part as usize].get(mistake.span).is_some(), "{texts:?}")
            }
            Ok(question) => {
                assert_eq!(Question::try_from(question.texts()), Ok(question), "{texts:?}");
                survivors += 1;
            }
        }
    }
    assert!(survivors > 300);
}
