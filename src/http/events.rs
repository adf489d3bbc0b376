//! Sends a seat's views as server-sent events, which a browser reads with `EventSource`.

use std::{convert::Infallible, sync::Arc, time::Duration};

use actix_web::{HttpRequest, HttpResponse, rt, web::Bytes};
use futures_util::stream;
use serde::Deserialize;
use tokio::{sync::mpsc, time::sleep};
use utoipa::IntoParams;

use super::{body::SILENCE_ALLOWED, socket::Socket};
use crate::app::{
    Error, Result,
    go_fish::{Feed, GoFishView},
};

/// How often an idle stream carries a comment. That keeps proxies from closing it, and finds out
/// when its reader has vanished.
const HEARTBEAT_EVERY: Duration = Duration::from_secs(25);
const HEARTBEAT: Bytes = Bytes::from_static(b":\n\n");
/// How many milliseconds a browser waits before it reconnects.
const RECONNECT_MILLIS: u32 = 1_000;
/// A view takes a few kilobytes, so a small buffer is enough, and shows a stalled reader soon.
const SEND_BUFFER_BYTES: usize = 16 << 10;

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct EventsQuery {
    /// The latest version that you have seen. The first view's `events` are all that came later.
    /// A `Last-Event-ID` header takes its place.
    after_version: Option<u32>,
    /// A token, for a browser's `EventSource`, which cannot send an `Authorization` header. A key is
    /// refused here.
    #[expect(dead_code, reason = "it is read when the request is admitted")]
    access_token: Option<String>,
}

impl EventsQuery {
    /// Returns the latest version that the reader has seen. A browser that reconnects sends the same
    /// URL again, so its header counts for more than the query.
    pub fn after_version(&self, request: &HttpRequest) -> Result<Option<u32>> {
        let Some(header) = request.headers().get("last-event-id") else {
            return Ok(self.after_version);
        };
        let version = header.to_str().ok().and_then(|id| id.trim().parse().ok());
        let fault = || Error::invalid("Last-Event-ID", "must be the `id` of an earlier event");
        version.map(Some).ok_or_else(fault)
    }
}

/// Answers with a stream of `first` and then the feed's views, which goes on until the feed ends or
/// `ended` resolves.
pub fn respond(
    request: &HttpRequest,
    first: &GoFishView,
    feed: Feed,
    ended: impl Future<Output = ()> + 'static,
) -> HttpResponse {
    let (sender, mut receiver) = mpsc::channel(1);
    let socket = Socket::of(request);
    if let Some(socket) = &socket {
        socket.limit_buffering(SEND_BUFFER_BYTES);
    }
    // A new channel has room for this.
    let _ = sender.try_send(format!("retry: {RECONNECT_MILLIS}\n{}", event(first)).into());
    rt::spawn(async move {
        tokio::select! {
            () = forward(feed, &sender, socket) => {}
            () = sender.closed() => {}
            () = ended => {}
        }
    });
    let body = stream::poll_fn(move |context| {
        receiver
            .poll_recv(context)
            .map(|bytes| bytes.map(Ok::<_, Infallible>))
    });
    HttpResponse::Ok()
        .content_type("text/event-stream")
        // Without this, nginx keeps events back until its buffer is full.
        .insert_header(("x-accel-buffering", "no"))
        .force_close()
        .streaming(body)
}

/// Passes on each of the feed's views, and cuts the connection if its reader stops taking them.
async fn forward(mut feed: Feed, sender: &mpsc::Sender<Bytes>, socket: Option<Arc<Socket>>) {
    loop {
        let bytes = tokio::select! {
            view = feed.next() => match view {
                Some(view) => event(&view).into(),
                None => return,
            },
            () = sleep(HEARTBEAT_EVERY) => HEARTBEAT,
        };
        if sender.send_timeout(bytes, SILENCE_ALLOWED).await.is_err() {
            socket.inspect(|socket| socket.cut());
            return;
        }
    }
}

/// Writes a view as one event. JSON escapes line breaks, so no player's text can end its line.
fn event(view: &GoFishView) -> String {
    let data = serde_json::to_string(view).unwrap_or_default();
    format!("event: view\nid: {}\ndata: {data}\n\n", view.version)
}
