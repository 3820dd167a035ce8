//! The real program on a free port of loopback, and as much of an HTTP client as it takes.

use std::io::{self, BufRead};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use serde::Serialize;
use serde::de::DeserializeOwned;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;

/// It stops when dropped.
pub struct Running {
    pub process: Child,
    pub address: String,
}

impl Running {
    /// On a site of its own, in a folder of this `name`.
    pub fn start(name: &str) -> Self {
        let site = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        std::fs::create_dir_all(&site).unwrap();
        std::fs::write(site.join("index.html"), "<title>Bet</title>").unwrap();
        std::fs::write(site.join("app-0123456789.wasm"), [7; 9999]).unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_relay"));
        command.args(["--listen", "127.0.0.1:0", "--site"]).arg(site).stdout(Stdio::piped());
        let mut running = Self { process: command.spawn().unwrap(), address: String::new() };
        let output = io::BufReader::new(running.process.stdout.as_mut().unwrap());
        let first_line = output.lines().next().unwrap().unwrap();
        running.address = first_line.split('/').nth(2).unwrap().into();
        running
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

pub struct Connection(BufReader<TcpStream>);

impl Connection {
    pub async fn to(address: &str) -> Self {
        Self(BufReader::with_capacity(1024, TcpStream::connect(address).await.unwrap()))
    }

    /// The reply's head, in lower case, and its body. Each of `headers` ends its own line.
    pub async fn send(&mut self, start: &str, headers: &str, body: &str) -> (String, Vec<u8>) {
        let length = body.len();
        let request = format!(
            "{start} HTTP/1.1\r\nhost: relay\r\n{headers}content-length: {length}\r\n\r\n{body}"
        );
        self.0.write_all(request.as_bytes()).await.unwrap();
        let mut head = String::new();
        while self.0.read_line(&mut head).await.unwrap() > 2 {}
        head.make_ascii_lowercase();
        let length = head.lines().find_map(|line| line.strip_prefix("content-length: "));
        let mut body = vec![0; length.unwrap().parse().unwrap()];
        self.0.read_exact(&mut body).await.unwrap();
        (head, body)
    }

    pub async fn post<T: DeserializeOwned>(&mut self, path: &str, request: &impl Serialize) -> T {
        let request = serde_json::to_string(request).unwrap();
        let (head, body) = self.send(&format!("POST /live/{path}"), "", &request).await;
        serde_json::from_slice(&body).unwrap_or_else(|_| panic!("{path}: {head}"))
    }
}
