use std::{
    io::{Read, Write},
    net::{Shutdown, TcpStream},
    str::FromStr,
    sync::{Arc, Mutex},
    thread,
};

use sqlx::{ConnectOptions, postgres::PgConnectOptions};

use super::listen_on_loopback;
use crate::harness::{Database, Server};

/// The network between a server and its PostgreSQL.
pub struct Relay(Arc<Mutex<Network>>);

#[derive(Default)]
struct Network {
    is_down: bool,
    silent_after_commit: bool,
    sockets: Vec<TcpStream>,
}

impl Relay {
    /// A server behind a relay, or `None` if the engine under test is SQLite.
    pub fn start() -> Option<(Self, Server)> {
        let database = Some(Database::new()).filter(|database| database.file().is_none())?;
        let options = PgConnectOptions::from_str(database.url()).unwrap();
        let upstream = (options.get_host().to_owned(), options.get_port());
        let (listener, address) = listen_on_loopback();
        let mut url = options.to_url_lossy();
        url.set_host(Some("127.0.0.1")).unwrap();
        url.set_port(address.rsplit(':').next()?.parse().ok())
            .unwrap();
        url.set_query(Some("sslmode=disable"));

        let network = Arc::new(Mutex::new(Network::default()));
        let relay = Self(Arc::clone(&network));
        thread::spawn(move || {
            for near in listener.incoming().flatten() {
                let mut state = network.lock().unwrap();
                if !state.is_down {
                    let far = TcpStream::connect(&upstream).unwrap();
                    forward(&near, &far, None);
                    forward(&far, &near, Some(Arc::clone(&network)));
                    state.sockets.extend([near, far]);
                }
            }
        });
        let server = Server::on(&database, &["--database", url.as_str()]);
        Some((relay, server))
    }

    /// Breaks every connection, and turns new ones away.
    pub fn cut(&self) {
        let mut network = self.0.lock().unwrap();
        network.is_down = true;
        for socket in network.sockets.drain(..) {
            let _ = socket.shutdown(Shutdown::Both);
        }
    }

    pub fn mend(&self) {
        self.0.lock().unwrap().is_down = false;
    }

    /// The next connection to confirm a commit stays open, but is never heard from again.
    pub fn fall_silent_after_commit(&self) {
        self.0.lock().unwrap().silent_after_commit = true;
    }
}

fn forward(from: &TcpStream, to: &TcpStream, network: Option<Arc<Mutex<Network>>>) {
    let (mut from, mut to) = (from.try_clone().unwrap(), to.try_clone().unwrap());
    to.set_nodelay(true).unwrap();
    thread::spawn(move || {
        let mut buffer = [0; 16_384];
        while let Ok(length @ 1..) = from.read(&mut buffer) {
            let chunk = &buffer[..length];
            let is_last = network.as_ref().is_some_and(|network| {
                chunk.windows(6).any(|word| word == b"COMMIT")
                    && std::mem::take(&mut network.lock().unwrap().silent_after_commit)
            });
            if to.write_all(chunk).is_err() || is_last {
                return;
            }
        }
        let _ = to.shutdown(Shutdown::Both);
    });
}
