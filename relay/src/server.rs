//! The rooms and the site, over HTTP.

use std::io;
use std::net::SocketAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant, UNIX_EPOCH};

use axum::body::{Body, to_bytes};
use axum::extract::{ConnectInfo, Path, State};
use axum::http::header::{ACCEPT_ENCODING, ACCESS_CONTROL_ALLOW_ORIGIN};
use axum::http::{HeaderMap, StatusCode};
use axum::middleware::map_response;
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use axum::serve::ListenerExt;
use axum::{Json, Router};
use serde::de::DeserializeOwned;
use tokio::net::TcpListener;

use crate::protocol::{
    PhoneReply, PhoneRequest, Refusal, RoomId, TeacherReply, TeacherRequest, is_code,
};
use crate::rooms::{Rooms, Wait};
use crate::site::{PAGE, Site};
use crate::{limits, network};

const EXPIRY_CHECK: Duration = Duration::from_secs(60);

struct Relay {
    rooms: Mutex<Rooms>,
    site: Site,
    listening: SocketAddr,
}

type Shared = State<Arc<Relay>>;
type Reply<T> = Result<Json<T>, Refusal>;

impl Relay {
    fn rooms(&self) -> MutexGuard<'_, Rooms> {
        self.rooms.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Runs until the program is stopped.
pub async fn serve(listener: TcpListener, site: Site) -> io::Result<()> {
    let start = UNIX_EPOCH.elapsed().unwrap_or_default().as_micros() as u64;
    let rooms = Mutex::new(Rooms::new(start));
    let relay = Arc::new(Relay { rooms, site, listening: listener.local_addr()? });
    tokio::spawn(expire_rooms(Arc::clone(&relay)));
    // A static copy of the site may be anywhere. No cookie is used, so no origin has more rights.
    let for_any_origin = async |reply: Response| ([(ACCESS_CONTROL_ALLOW_ORIGIN, "*")], reply);
    let routes = Router::new()
        .route("/live/{room}", post(find))
        .route("/live/{room}/teacher", post(teacher))
        .route("/live/{room}/phone", post(phone))
        .layer(map_response(for_any_origin))
        .route("/", get(file))
        .route("/{name}", get(file))
        .with_state(relay);
    let listener = listener.tap_io(|stream| _ = stream.set_nodelay(true));
    axum::serve(listener, routes.into_make_service_with_connect_info::<SocketAddr>()).await
}

async fn expire_rooms(relay: Arc<Relay>) {
    loop {
        tokio::time::sleep(EXPIRY_CHECK).await;
        relay.rooms().expire(Instant::now());
    }
}

async fn find(State(relay): Shared, Path(code): Path<String>) -> Reply<RoomId> {
    relay.rooms().find(&code, Instant::now()).map(Json)
}

async fn teacher(
    State(relay): Shared,
    Path(room): Path<String>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    body: Body,
) -> Reply<TeacherReply> {
    let request: TeacherRequest = read(body, limits::TEACHER_REQUEST_BYTES).await?;
    let (room, seen) = (RoomId::try_from(room)?, request.seen);
    let wait = relay.rooms().hear_teacher(&room, request, Instant::now())?;
    news(wait).await;
    let mut reply = relay.rooms().reply_to_teacher(&room, seen)?;
    if peer.ip().to_canonical().is_loopback() {
        reply.addresses = network::addresses(relay.listening);
    }
    Ok(Json(reply))
}

async fn phone(State(relay): Shared, Path(room): Path<String>, body: Body) -> Reply<PhoneReply> {
    let request: PhoneRequest = read(body, limits::PHONE_REQUEST_BYTES).await?;
    let (room, seen) = (RoomId::try_from(room)?, request.seen);
    let wait = relay.rooms().hear_phone(&room, request, Instant::now())?;
    news(wait).await;
    relay.rooms().reply_to_phone(&room, seen, Instant::now()).map(Json)
}

/// Whatever its media type, since naming JSON would cost another origin a second request.
async fn read<T: DeserializeOwned>(body: Body, limit: usize) -> Result<T, Refusal> {
    let bytes = tokio::time::timeout(limits::WAIT, to_bytes(body, limit)).await;
    let bytes = bytes.map_err(|_| Refusal::Unreadable)?.map_err(|_| Refusal::TooLarge)?;
    serde_json::from_slice(&bytes).map_err(|_| Refusal::Unreadable)
}

async fn news(wait: Wait) {
    if let Some(mut news) = wait {
        _ = tokio::time::timeout(limits::WAIT, news.changed()).await;
    }
}

/// A file of the site. A short code in its place leads into that room.
async fn file(State(relay): Shared, name: Option<Path<String>>, headers: HeaderMap) -> Response {
    let name = name.map_or(PAGE.into(), |Path(name)| name);
    if is_code(&name) {
        return Redirect::to(&format!("./#/join?room={name}")).into_response();
    }
    let encodings = headers.get(ACCEPT_ENCODING).and_then(|value| value.to_str().ok());
    let takes_gzip = encodings.is_some_and(|encodings| encodings.contains("gzip"));
    let found = tokio::task::spawn_blocking(move || relay.site.file(&name, takes_gzip)).await;
    found.ok().flatten().unwrap_or_else(|| (StatusCode::NOT_FOUND, "Not found").into_response())
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let status = match self {
            Self::Unreadable => StatusCode::BAD_REQUEST,
            Self::NotTheTeacher | Self::Closed | Self::RoomFull => StatusCode::FORBIDDEN,
            Self::NoRoom => StatusCode::NOT_FOUND,
            Self::TooManyPhones | Self::TooManyRooms => StatusCode::SERVICE_UNAVAILABLE,
            Self::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            Self::TooOften => StatusCode::TOO_MANY_REQUESTS,
        };
        (status, Json(self)).into_response()
    }
}
