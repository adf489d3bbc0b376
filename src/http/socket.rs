//! Keeps a second handle on each TCP connection.
//!
//! actix neither reports that a client has hung up nor lets a handler end a connection. This handle
//! does both.

use std::{any::Any, io, net::Shutdown, sync::Arc, time::Duration};

use actix_web::{HttpRequest, dev::Extensions};
use futures_util::future::BoxFuture;
use socket2::SockRef;
use tokio::net::TcpStream;

use crate::app::Connection;

const LOOK_AGAIN: Duration = Duration::from_millis(250);

pub struct Socket(TcpStream);

impl Socket {
    /// Attaches a `Socket` to a new connection. If no file descriptor is free, the connection is
    /// served without one.
    pub fn watch(connection: &dyn Any, data: &mut Extensions) {
        if let Some(Ok(socket)) = connection.downcast_ref().map(Self::duplicate) {
            data.insert(Arc::new(socket));
        }
    }

    fn duplicate(stream: &TcpStream) -> io::Result<Self> {
        let twin = SockRef::from(stream).try_clone()?;
        twin.set_nonblocking(true)?;
        TcpStream::from_std(twin.into()).map(Self)
    }

    /// Returns the socket that a request came in on.
    pub fn of(request: &HttpRequest) -> Option<Arc<Self>> {
        request.conn_data().cloned()
    }

    /// Shrinks the send buffer. By default the system takes megabytes of a reply at a time, and the
    /// long gaps make a slow reader look stalled.
    pub fn limit_buffering(&self, bytes: usize) {
        let _ = SockRef::from(&self.0).set_send_buffer_size(bytes);
    }

    /// Ends the connection, and discards what has not been sent.
    pub fn cut(&self) {
        let socket = SockRef::from(&self.0);
        let _ = socket.set_linger(Some(Duration::ZERO));
        let _ = socket.shutdown(Shutdown::Both);
    }
}

impl Connection for Socket {
    fn hung_up(&self) -> BoxFuture<'_, ()> {
        Box::pin(async {
            // The end of the stream cannot be seen behind bytes that actix has yet to read.
            while let Ok(1..) = self.0.peek(&mut [0]).await {
                tokio::time::sleep(LOOK_AGAIN).await;
            }
        })
    }
}
