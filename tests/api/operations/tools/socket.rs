use std::{
    io::{BufRead, BufReader, Read, Write},
    net::{Shutdown, TcpStream},
    time::Duration,
};

use serde_json::Value;

use crate::harness::Server;

/// A connection on which a test decides when each byte is sent.
pub struct Socket(BufReader<TcpStream>);

impl Socket {
    pub fn to(server: &Server) -> Self {
        let stream = TcpStream::connect(server.url.trim_start_matches("http://")).unwrap();
        stream.set_nodelay(true).unwrap();
        stream
            .set_read_timeout(Some(Duration::from_secs(120)))
            .unwrap();
        Self(BufReader::new(stream))
    }

    /// Sends a request's head, and returns once the server has taken it up and wants the body.
    pub fn begin(server: &Server, method: &str, path: &str, length: usize) -> Self {
        let mut socket = Self::to(server);
        socket.send(&format!(
            "{method} {path} HTTP/1.1\r\nHost: parlor\r\nExpect: 100-continue\r\n\
             Content-Length: {length}\r\n\r\n"
        ));
        socket.await_reply();
        socket
    }

    /// Sends a whole request that the server has taken up. Dropping the socket then resets the
    /// connection, because the server's `100 Continue` lies unread.
    pub fn request(server: &Server, method: &str, path: &str, body: &str) -> Self {
        let mut socket = Self::begin(server, method, path, body.len());
        socket.send(body);
        socket
    }

    /// Dropping the socket before the reply closes the connection, and does not reset it.
    pub fn get(server: &Server, path: &str) -> Self {
        let mut socket = Self::to(server);
        socket.send(&format!("GET {path} HTTP/1.1\r\nHost: parlor\r\n\r\n"));
        socket
    }

    pub fn await_reply(&self) {
        self.0.get_ref().peek(&mut [0]).unwrap();
    }

    /// Tells, once, that the server has reset the connection. It reads nothing.
    pub fn was_reset(&self) -> bool {
        self.0.get_ref().take_error().unwrap().is_some()
    }

    pub fn stop_sending(&self) {
        self.0.get_ref().shutdown(Shutdown::Write).unwrap();
    }

    /// How many bytes come before the connection is closed or reset.
    pub fn read_to_the_end(&mut self) -> usize {
        let mut bytes = Vec::new();
        let _ = self.0.read_to_end(&mut bytes);
        bytes.len()
    }

    pub fn send(&mut self, text: &str) {
        self.0.get_mut().write_all(text.as_bytes()).unwrap();
    }

    /// The status and JSON body of the final reply.
    pub fn reply(&mut self) -> (u16, Value) {
        let lines = self.0.by_ref().lines().map(Result::unwrap);
        let head: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
        let status_line = head.first().expect("the server hung up without a reply");
        let status = status_line.split(' ').nth(1).unwrap().parse().unwrap();
        if status == 100 {
            return self.reply();
        }
        let length = head
            .iter()
            .find_map(|line| line.strip_prefix("content-length: "));
        let mut body = vec![0; length.unwrap().parse().unwrap()];
        self.0.read_exact(&mut body).unwrap();
        (status, serde_json::from_slice(&body).unwrap())
    }

    /// Returns once the server has closed the connection.
    pub fn await_close(&mut self) {
        assert_eq!(self.0.read(&mut [0]).unwrap(), 0);
    }
}
