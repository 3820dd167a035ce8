//! The relay's command line.

use std::error::Error;
use std::io;
use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::process::ExitCode;

use relay::site::Site;
use relay::{limits, network, server};
use tokio::net::{TcpListener, TcpSocket};

const USAGE: &str = "\
Serves Sucker Bet, and the rooms of its live classes.

Usage: relay [--site FOLDER] [--listen ADDRESS:PORT]

  --site    The built site. By default, dist
  --listen  By default 127.0.0.1:8080, for this computer or its proxy.
            0.0.0.0:8080 is for the local network";

/// Connections that may wait to be accepted, as when a hall answers at once.
const BACKLOG: u32 = 4096;

#[tokio::main]
async fn main() -> ExitCode {
    let Err(problem) = run().await else { return ExitCode::SUCCESS };
    eprintln!("relay: {problem}");
    ExitCode::FAILURE
}

async fn run() -> Result<(), Box<dyn Error>> {
    let mut arguments = pico_args::Arguments::from_env();
    if arguments.contains(["-h", "--help"]) {
        println!("{USAGE}");
        return Ok(());
    }
    let folder: PathBuf = arguments.opt_value_from_str("--site")?.unwrap_or("dist".into());
    let address = arguments.opt_value_from_str("--listen")?;
    let address = address.unwrap_or(SocketAddr::from((Ipv4Addr::LOCALHOST, 8080)));
    if let Some(unknown) = arguments.finish().first() {
        return Err(format!("unknown argument {}\n\n{USAGE}", unknown.display()).into());
    }

    let site = Site::read(&folder).map_err(|error| {
        format!("no built site in {}: {error}. `make dist` builds one", folder.display())
    })?;
    // Each phone holds a connection or two, and macOS starts a program with 256.
    rlimit::increase_nofile_limit(3 * limits::PHONES as u64)?;
    let listener =
        listen(address).map_err(|error| format!("cannot listen on {address}: {error}"))?;
    announce(listener.local_addr()?);
    Ok(server::serve(listener, site).await?)
}

fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4()? } else { TcpSocket::new_v6()? };
    // So that a restart gets its port back at once. On Windows the option would share the port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

fn announce(listening: SocketAddr) {
    let mut lines = vec![match listening.ip().is_unspecified() {
        true => format!("On this computer: http://localhost:{}/", listening.port()),
        false => format!("On this computer: http://{listening}/"),
    }];
    let addresses = network::addresses(listening);
    lines.extend(addresses.iter().map(|address| format!("For the room:     {address}")));
    if addresses.is_empty() {
        lines.push("Phones can reach it only through a proxy, or on a network: see --help.".into());
    }
    println!("{}\nPresent a scene, and press “Live class”. Ctrl+C stops.", lines.join("\n"));
}
