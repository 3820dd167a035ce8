//! The program, as a browser meets it.

mod support;

use std::io::Read;

use relay::limits;
use relay::protocol::*;
use support::{Connection, Running};

#[tokio::test]
async fn it_serves_its_folder_compressed_and_nothing_else() {
    let relay = Running::start("files");
    let mut browser = Connection::to(&relay.address).await;
    let (head, page) = browser.send("GET /", "", "").await;
    assert!(head.contains("no-cache") && head.contains("text/html"));
    assert_eq!(page, br#"<meta name="relay" content="./"><title>Bet</title>"#);

    let (head, body) =
        browser.send("GET /app-0123456789.wasm", "accept-encoding: gzip\r\n", "").await;
    let mut plain = Vec::new();
    flate2::read::GzDecoder::new(&*body).read_to_end(&mut plain).unwrap();
    assert!(head.contains("immutable") && head.contains("application/wasm") && body.len() < 999);
    assert_eq!(plain, [7; 9999]);

    assert!(browser.send("GET /012345", "", "").await.0.contains("location: ./#/join?room=012345"));
    for path in ["/missing", "/../files/index.html", "/..%2Ffiles%2Findex.html"] {
        assert!(browser.send(&format!("GET {path}"), "", "").await.0.contains(" 404 "), "{path}");
    }
}

#[tokio::test]
async fn a_waiting_phone_gets_the_next_step_and_the_teacher_its_answer() {
    let relay = Running::start("class");
    let mut teacher = Connection::to(&relay.address).await;
    let mut phone = Connection::to(&relay.address).await;
    let room = RoomId::of("chalk");
    let (teachers_path, phones_path) = (format!("{room}/teacher"), format!("{room}/phone"));
    let show = |revision: u64| {
        let (secret, show) = ("chalk".into(), format!("step {revision}"));
        TeacherRequest { secret, revision, show, admitted: None, seen: None }
    };
    let _: TeacherReply = teacher.post(&teachers_path, &show(1)).await;
    assert_eq!(phone.post::<RoomId>(room.code(), &()).await, room);

    let state = PhoneState { id: 7, revision: 1, answers: "heads".into() };
    let request = PhoneRequest { state: state.clone(), seen: Some(1) };
    assert_eq!(phone.post::<PhoneReply>(&phones_path, &request).await.show, None);
    let next = show(2);
    let (shown, heard): (PhoneReply, TeacherReply) =
        tokio::join!(phone.post(&phones_path, &request), teacher.post(&teachers_path, &next));
    assert_eq!((shown.show.unwrap(), heard.phones), ("step 2".into(), vec![state]));
}

#[tokio::test]
async fn a_refusal_names_its_reason_to_any_origin() {
    let relay = Running::start("refusals");
    let room = RoomId::of("chalk");
    let long = "x".repeat(limits::PHONE_REQUEST_BYTES + 1);
    let cases = [
        ("phone", "{", " 400 ", "unreadable"),
        ("phone", &long, " 413 ", "too-large"),
        ("phone", r#"{"state":{"id":1,"revision":1,"answers":""}}"#, " 404 ", "no-room"),
        ("teacher", r#"{"secret":"cheese","revision":1,"show":""}"#, " 403 ", "not-the-teacher"),
    ];
    for (side, request, status, reason) in cases {
        let mut browser = Connection::to(&relay.address).await;
        let (head, body) = browser.send(&format!("POST /live/{room}/{side}"), "", request).await;
        assert!(head.contains(status) && head.contains("access-control-allow-origin: *"), "{head}");
        assert_eq!(body, format!("\"{reason}\"").as_bytes());
    }
}
