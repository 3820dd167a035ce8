//! Whole classes on loopback, against the real program. It fails if a requirement is missed.
//!
//! The teachers move on in turn or all at once, and every phone answers as soon as it sees the step.

#[path = "../tests/support/mod.rs"]
mod support;

use std::collections::HashSet;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::{Duration, Instant};

use relay::protocol::*;
use support::{Connection, Running};
use tokio::sync::{Barrier, mpsc};
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};

/// Rooms, phones in each, the seconds within which all the teachers move on, and whether the limits
/// below are required of it.
const SCHOOLS: [(usize, usize, u64, bool); 4] =
    [(1, 1000, 0, true), (100, 30, 0, true), (100, 30, 1, false), (100, 100, 4, false)];
const MOST_DELAY: Duration = Duration::from_millis(500);
const MOST_MEGABYTES: u64 = 150;

const STEPS: u64 = 5;
const BETWEEN_STEPS: Duration = Duration::from_secs(1);
/// As the page does, between a teacher's requests.
const PAUSE: Duration = Duration::from_millis(100);
const TIME_LIMIT: Duration = Duration::from_secs(60);
/// About the sizes that a lesson reaches.
const SHOW_BYTES: usize = 300;
const ANSWERS_BYTES: usize = 150;

enum Delivery {
    Step(Duration),
    Answer(Duration),
    Doubled,
}

#[derive(Clone)]
struct Class {
    address: String,
    secret: String,
    phones: usize,
    start: Instant,
    deliveries: mpsc::UnboundedSender<Delivery>,
}

impl Class {
    /// A message that says when it was sent.
    fn stamped(&self, bytes: usize) -> String {
        format!("{:0bytes$}", self.start.elapsed().as_micros())
    }

    fn age(&self, message: &str) -> Duration {
        self.start.elapsed() - Duration::from_micros(message.parse().unwrap())
    }

    async fn teach(self, together: Arc<Barrier>, lag: Duration) {
        let path = format!("{}/teacher", RoomId::of(&self.secret));
        let mut connection = Connection::to(&self.address).await;
        let (secret, show) = (self.secret.clone(), String::new());
        let mut request = TeacherRequest { secret, revision: 0, show, admitted: None, seen: None };
        let _: TeacherReply = connection.post(&path, &request).await;
        let phones = JoinSet::from_iter((0..self.phones).map(|id| self.clone().follow(id as u64)));
        for step in 0..=STEPS {
            (request.revision, request.show) = (step, self.stamped(SHOW_BYTES));
            let mut heard = HashSet::new();
            while heard.len() < self.phones {
                let reply: TeacherReply = connection.post(&path, &request).await;
                request.seen = Some(reply.cursor);
                for PhoneState { id, revision, answers } in reply.phones {
                    if revision != step || !heard.insert(id) {
                        _ = self.deliveries.send(Delivery::Doubled);
                    } else if step > 0 {
                        _ = self.deliveries.send(Delivery::Answer(self.age(&answers)));
                    }
                }
                sleep(PAUSE).await;
            }
            together.wait().await;
            sleep(BETWEEN_STEPS + lag).await;
        }
        drop(phones);
    }

    async fn follow(self, id: PhoneId) {
        let path = format!("{}/phone", RoomId::of(&self.secret));
        let state = PhoneState { id, revision: 0, answers: String::new() };
        let mut request = PhoneRequest { state, seen: None };
        let mut connection = Connection::to(&self.address).await;
        loop {
            let reply: PhoneReply = connection.post(&path, &request).await;
            request.seen = Some(reply.revision);
            if let Some(show) = reply.show.filter(|_| reply.revision > 0) {
                _ = self.deliveries.send(Delivery::Step(self.age(&show)));
                request.state.revision = reply.revision;
                request.state.answers = self.stamped(ANSWERS_BYTES);
                // A browser gives up its waiting request to answer, and the connection with it.
                connection = Connection::to(&self.address).await;
            }
        }
    }
}

/// Prints a row of the table, and returns whether the school is within the limits.
async fn measure(rooms: usize, phones: usize, seconds: u64) -> bool {
    let relay = Running::start("load");
    let (deliveries, mut delivered) = mpsc::unbounded_channel();
    let (start, together) = (Instant::now(), Arc::new(Barrier::new(rooms)));
    let teachers = JoinSet::from_iter((0..rooms).map(|room| {
        let (address, secret) = (relay.address.clone(), room.to_string());
        let class = Class { address, secret, phones, start, deliveries: deliveries.clone() };
        let lag = Duration::from_secs(seconds).mul_f64(room as f64 / rooms as f64);
        class.teach(Arc::clone(&together), lag)
    }));
    _ = timeout(TIME_LIMIT, teachers.join_all()).await;

    let (mut steps, mut answers, mut doubled) = (Vec::new(), Vec::new(), 0);
    while let Ok(delivery) = delivered.try_recv() {
        match delivery {
            Delivery::Step(delay) => steps.push(delay),
            Delivery::Answer(delay) => answers.push(delay),
            Delivery::Doubled => doubled += 1,
        }
    }
    let lost = (2 * rooms * phones * STEPS as usize).abs_diff(steps.len() + answers.len());
    let [step, answer] = [steps, answers].map(|mut delays| {
        delays.sort_unstable();
        delays.get(delays.len() * 95 / 100).copied().unwrap_or(TIME_LIMIT)
    });
    let memory = peak_megabytes(&relay);
    let shown = memory.map_or("unknown".into(), |megabytes| format!("{megabytes} MB"));
    let [step_ms, answer_ms] = [step, answer].map(|delay| delay.as_millis());
    let school = format!("{rooms} × {phones} | {seconds} s");
    println!("| {school} | {lost} | {doubled} | {step_ms} ms | {answer_ms} ms | {shown} |");
    // The phones must stop before the relay does.
    sleep(BETWEEN_STEPS).await;
    lost + doubled == 0 && step.max(answer) <= MOST_DELAY && memory < Some(MOST_MEGABYTES)
}

/// Only Linux tells.
fn peak_megabytes(relay: &Running) -> Option<u64> {
    let status = std::fs::read_to_string(format!("/proc/{}/status", relay.process.id())).ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(line.split_whitespace().next()?.parse::<u64>().ok()? * 1024 / 1_000_000)
}

#[tokio::main]
async fn main() -> ExitCode {
    rlimit::increase_nofile_limit(30_000).unwrap();
    println!(
        "| Rooms × phones | Within | Lost | Doubled | 95% of steps | 95% of answers | Memory |"
    );
    println!("|---|---|---|---|---|---|---|");
    let mut is_met = true;
    for (rooms, phones, seconds, is_required) in SCHOOLS {
        is_met &= measure(rooms, phones, seconds).await || !is_required;
    }
    if is_met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
