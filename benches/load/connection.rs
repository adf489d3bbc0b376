//! Just enough HTTP/1.1: a full client would take much of the cores that the server needs.

use std::{io::Write, net::SocketAddr};

use anyhow::{Context, Result, ensure};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
};

pub struct Connection {
    stream: TcpStream,
    authorization: String,
    buffer: Vec<u8>,
}

impl Connection {
    pub async fn open(address: SocketAddr, key: Option<String>) -> Result<Self> {
        let stream = TcpStream::connect(address).await?;
        stream.set_nodelay(true)?;
        let mut connection = Self {
            stream,
            authorization: String::new(),
            buffer: Vec::with_capacity(8192),
        };
        if let Some(key) = key {
            connection.authorize(&key);
        }
        Ok(connection)
    }

    /// Sends this key or token with every later request.
    pub fn authorize(&mut self, secret: &str) {
        self.authorization = format!("authorization: Bearer {secret}\r\n");
    }

    /// Returns the body of a successful reply; any other reply fails the benchmark.
    pub async fn call(&mut self, method: &str, path: &str, body: &[u8]) -> Result<&str> {
        self.send(method, path, body).await?;
        let (status, reply) = self.receive().await?;
        ensure!(status / 100 == 2, "{method} {path} failed: {reply}");
        Ok(reply)
    }

    pub async fn send(&mut self, method: &str, path: &str, body: &[u8]) -> Result<()> {
        self.buffer.clear();
        write!(
            self.buffer,
            "{method} {path} HTTP/1.1\r\nhost: localhost\r\ncontent-length: {}\r\n{}\r\n",
            body.len(),
            self.authorization
        )?;
        self.buffer.extend(body);
        Ok(self.stream.write_all(&self.buffer).await?)
    }

    /// Opens a stream of events, and leaves it unread after its first bytes.
    pub async fn follow(mut self, path: &str) -> Result<TcpStream> {
        self.send("GET", path, &[]).await?;
        let mut status = [0; 12];
        self.stream.read_exact(&mut status).await?;
        ensure!(status.ends_with(b"200"), "GET {path} failed");
        Ok(self.stream)
    }

    /// The next reply's status and body.
    pub async fn receive(&mut self) -> Result<(u16, &str)> {
        self.buffer.clear();
        let body_start = loop {
            ensure!(
                self.stream.read_buf(&mut self.buffer).await? > 0,
                "the server hung up"
            );
            if let Some(blank_line) = self.buffer.windows(4).position(|four| four == b"\r\n\r\n") {
                let head = str::from_utf8(&self.buffer[..blank_line + 2])?;
                let length: usize =
                    between(head, "content-length: ", '\r').map_or(Ok(0), str::parse)?;
                if self.buffer.len() >= blank_line + 4 + length {
                    break blank_line + 4;
                }
            }
        };
        let reply = str::from_utf8(&self.buffer)?;
        let status = between(reply, " ", ' ').context("no status")?.parse()?;
        Ok((status, &reply[body_start..]))
    }
}

pub fn between<'a>(text: &'a str, start: &str, end: char) -> Option<&'a str> {
    Some(text.split_once(start)?.1.split_once(end)?.0)
}
