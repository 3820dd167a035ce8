use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use suckerbet::math::practice::{Paper, Set};

use super::outbox::{Next, Outbox};
use super::session::{self, Purpose, Refused};
use super::stand_in::{Moodle, Network};
use super::*;

fn moodle() -> Moodle {
    Moodle::refusing("")
}

/// Sends a paper as the page does, with the network as it stands.
fn send(outbox: &mut Outbox, moodle: &Moodle, paper: &Paper) -> Next {
    match outbox.send(moodle, paper) {
        Next::Confirm => outbox.confirm(moodle, moodle.network.get() == Network::Up),
        next => next,
    }
}

/// The paper that a student finds on another device.
fn resumed(moodle: &Moodle) -> Paper {
    moodle.open_player("normal");
    paper(0).opened(&session::launch(moodle).unwrap().saved).0
}

fn paper(solved: usize) -> Paper {
    let set = Set::read(&"#/practice?kinds=choice&count=3".parse().unwrap()).unwrap();
    let mut paper = set.paper(1);
    for place in 0..solved {
        let right = paper.problems()[place].blanks()[0].right_spellings().swap_remove(0);
        paper.write(place, 0, &right);
        paper.check(place);
    }
    paper
}

const GRADES: [[&str; 2]; 4] =
    [["incomplete", ""], ["incomplete", "33.33"], ["incomplete", "66.67"], ["completed", "100"]];

#[test]
fn work_is_incomplete_until_all_is_solved_and_resumes_as_it_was_saved() {
    let moodle = moodle();
    for (solved, grade) in GRADES.into_iter().enumerate() {
        assert_eq!(session::launch(&moodle).unwrap().purpose, Purpose::Work);
        assert_eq!(session::save(&moodle, &paper(solved)), Ok(()));
        session::finish(&moodle);
        assert_eq!(moodle.grade(), grade);
        assert_eq!(resumed(&moodle), paper(solved));
    }
    assert_eq!(session::launch(&moodle).unwrap().purpose, Purpose::Review);
}

#[test]
fn a_preview_neither_completes_the_work_nor_touches_a_grade() {
    let moodle = moodle();
    for grade in [["browsed", ""], GRADES[1]] {
        moodle.open_player("browse");
        assert_eq!(session::launch(&moodle).unwrap().purpose, Purpose::Preview);
        session::finish(&moodle);
        assert_eq!(moodle.grade(), grade);

        moodle.open_player("normal");
        assert_eq!(session::launch(&moodle).unwrap().purpose, Purpose::Work);
        session::save(&moodle, &paper(1)).unwrap();
    }
}

#[test]
fn leaving_after_a_failed_start_completes_nothing() {
    let moodle = Moodle::refusing("cmi.suspend_data");
    assert_eq!(session::launch(&moodle), Err(Refused));
    session::finish(&moodle);
    assert_eq!(moodle.grade(), ["", ""]);
}

#[test]
fn a_lost_save_is_admitted_and_really_sent_by_a_retry_or_on_leaving() {
    for (network, is_leaving) in
        [Network::Refusing, Network::Down].into_iter().flat_map(|it| [(it, false), (it, true)])
    {
        let (moodle, mut outbox) = (moodle(), Outbox::default());
        send(&mut outbox, &moodle, &paper(2));
        moodle.network.set(network);
        for _ in 0..2 {
            assert_eq!(send(&mut outbox, &moodle, &paper(3)), Next::Retry);
            assert!(outbox.has_failed() && !outbox.has_saved(&paper(3)));
        }
        assert_eq!(moodle.grade(), GRADES[2]);

        moodle.network.set(Network::Up);
        if is_leaving {
            outbox.send_last(&moodle, &paper(3));
        } else {
            assert_eq!(send(&mut outbox, &moodle, &paper(3)), Next::Nothing);
            assert!(!outbox.has_failed() && outbox.has_saved(&paper(3)));
        }
        assert_eq!(moodle.grade(), GRADES[3]);
        assert_eq!(resumed(&moodle), paper(3));
    }
}

#[test]
fn whatever_the_network_does_a_save_is_claimed_only_if_the_server_has_it() {
    let config = Config {
        cases: 200,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    };
    let networks = proptest::sample::select(&[Network::Up, Network::Refusing, Network::Down][..]);
    let events = proptest::collection::vec((networks, 0..3), 0..20);
    let papers = [0, 1, 2, 3].map(paper);
    proptest!(config, |(events in events)| {
        let (moodle, mut outbox) = (moodle(), Outbox::default());
        let mut solved = 0;
        let mut replies = Vec::new();
        let recovery = [2; 20].into_iter().chain([1, 2]).map(|event| (Network::Up, event));
        for (network, event) in events.into_iter().chain(recovery) {
            moodle.network.set(network);
            solved = (solved + usize::from(event == 0)).min(3);
            if event == 2 && let Some(is_reachable) = replies.pop() {
                outbox.confirm(&moodle, is_reachable);
            } else if event < 2 && outbox.send(&moodle, &papers[solved]) == Next::Confirm {
                replies.push(network == Network::Up);
            }
            if outbox.has_saved(&papers[solved]) {
                prop_assert_eq!(moodle.grade(), GRADES[solved]);
            }
            // Whatever arrived last, the answers in it can be read.
            let saved = moodle.stored("cmi.suspend_data").parse().unwrap();
            prop_assert!(papers.contains(&papers[0].opened(&saved).0));
        }
        prop_assert!(outbox.has_saved(&papers[solved]) && !outbox.has_failed());
        prop_assert_eq!(&resumed(&moodle), &papers[solved]);
    });
}

#[test]
fn the_id_picks_the_variant_until_the_work_has_begun() {
    let moodle = moodle();
    assert_eq!(session::launch(&moodle).unwrap().variant(), Set::variant_for("s1041"));
    session::save(&moodle, &paper(1)).unwrap();
    assert_eq!(session::launch(&moodle).unwrap().variant(), paper(1).variant());
}

#[test]
fn only_a_refusal_that_loses_something_is_a_failure() {
    for refuses in ["LMSCommit", "cmi.suspend_data", "cmi.core.score.raw"] {
        let moodle = Moodle::refusing(refuses);
        assert_eq!(session::save(&moodle, &paper(3)), Err(Refused), "{refuses}");
        session::finish(&moodle);
        assert!(moodle.grade()[0] != "completed" || moodle.grade()[1] == "100", "{refuses}");
    }
    assert_eq!(session::save(&Moodle::refusing("cmi.core.score.max"), &paper(1)), Ok(()));
    assert!(session::launch(&Moodle::refusing("cmi.core.lesson_mode")).is_ok());
}

#[test]
fn a_score_is_a_percentage_with_a_point() {
    for (hundredths, text) in [(0, "0"), (1000, "10"), (1250, "12.5"), (3333, "33.33")] {
        assert_eq!(session::percentage(hundredths), text);
    }
}

#[test]
fn only_fonts_that_are_files_need_fetching() {
    let style = "a{src:url(sans-1f.woff2) format('woff2')}b{src:url(data:font/woff2;base64,AA)}";
    assert_eq!(package::font_files(style), [("url(sans-1f.woff2)".into(), "sans-1f.woff2".into())]);
}

#[test]
fn a_zip_takes_its_checksum_and_length_from_a_plain_gzip_stream() {
    // The letter "a".
    let gzip = b"\x1f\x8b\x08\0\0\0\0\0\0\x03\x4b\x04\0\x43\xbe\xb7\xe8\x01\0\0\0".to_vec();
    let zipped = zip::zip(&[("a.txt", gzip.clone())]).unwrap();
    assert_eq!(zipped[14..38], *b"\x43\xbe\xb7\xe8\x03\0\0\0\x01\0\0\0\x05\0\0\0a.txt\x4b\x04\0");
    assert_eq!(zipped.len(), 38 + 51 + 22);
    assert_eq!(zip::zip(&[("a.txt", gzip[..12].to_vec())]), None);
}
