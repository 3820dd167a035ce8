use std::cell::RefCell;
use std::collections::BTreeMap;

use suckerbet::math::practice::{Paper, Set};

use super::session::{self, Refused, Runtime};
use super::*;

/// A course system that keeps what it is told, and refuses one method or element.
#[derive(Default)]
struct Course {
    values: RefCell<BTreeMap<String, String>>,
    refuses: &'static str,
    has_failed: RefCell<bool>,
}

impl Course {
    fn value(&self, element: &str) -> Option<String> {
        self.values.borrow().get(element).cloned()
    }
}

impl Runtime for Course {
    fn call(&self, method: &str, arguments: &[&str]) -> Option<String> {
        let fails = method == self.refuses || arguments.first() == Some(&self.refuses);
        let has_failed = self.has_failed.replace(fails && !self.refuses.is_empty());
        Some(match (method, arguments) {
            ("LMSGetLastError", _) => if has_failed { "101" } else { "0" }.into(),
            ("LMSGetValue", [element]) => self.value(element).unwrap_or_default(),
            _ if *self.has_failed.borrow() => "false".into(),
            ("LMSSetValue", [element, value]) => {
                self.values.borrow_mut().insert(element.to_string(), value.to_string());
                "true".into()
            }
            _ => "true".into(),
        })
    }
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

#[test]
fn work_is_incomplete_until_all_is_solved_and_resumes_as_it_was_saved() {
    let course = Course::default();
    let cases =
        [(0, None, "incomplete"), (2, Some("66.67"), "incomplete"), (3, Some("100"), "completed")];
    for (solved, score, status) in cases {
        assert_eq!(session::save(&course, &paper(solved)), Ok(()));
        assert_eq!(course.value("cmi.core.score.raw").as_deref(), score);
        assert_eq!(course.value("cmi.core.lesson_status").unwrap(), status);
        assert_eq!(paper(0).opened(&session::launch(&course).unwrap().saved).0, paper(solved));
    }
}

#[test]
fn the_id_picks_the_variant_until_the_work_has_begun() {
    let course = Course::default();
    course.call("LMSSetValue", &["cmi.core.student_id", "s1041"]);
    assert_eq!(session::launch(&course).unwrap().variant(), Set::variant_for("s1041"));
    session::save(&course, &paper(1)).unwrap();
    assert_eq!(session::launch(&course).unwrap().variant(), paper(1).variant());
}

#[test]
fn only_a_refusal_that_loses_something_is_a_failure() {
    let refusing = |refuses| Course { refuses, ..Course::default() };
    for refuses in ["LMSCommit", "cmi.suspend_data", "cmi.core.score.raw"] {
        assert_eq!(session::save(&refusing(refuses), &paper(1)), Err(Refused), "{refuses}");
    }
    assert_eq!(session::save(&refusing("cmi.core.score.max"), &paper(1)), Ok(()));
    assert_eq!(session::launch(&refusing("cmi.suspend_data")), Err(Refused));
    assert!(session::launch(&refusing("cmi.core.lesson_mode")).is_ok());
}

#[test]
fn a_score_is_a_percentage_with_a_point() {
    for (solved, total, text) in [(0, 7, "0"), (1, 10, "10"), (1, 8, "12.5"), (1, 3, "33.33")] {
        assert_eq!(session::percentage(solved, total), text);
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
