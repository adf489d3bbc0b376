//! Bounds the memory that replies take while their readers are slow, and drops a stalled reader.

use std::{
    collections::HashMap,
    convert::Infallible,
    pin::Pin,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    task::{Context, Poll},
};

use actix_web::{
    body::{BodySize, BoxBody, MessageBody},
    dev::{ServiceRequest, ServiceResponse},
    http::Method,
    middleware::Next,
    web::{Bytes, Data},
};
use tokio::{sync::watch, time::timeout};

use super::{admit::party, body::SILENCE_ALLOWED, extract::shared, socket::Socket};
use crate::app::{Code, Error, Party, Result};

/// The size of one piece of a large reply. A reply that is no larger is not counted at all.
const PIECE_BYTES: usize = 64 << 10;
const SEND_BUFFER_BYTES: usize = 256 << 10;
const BYTES_PER_PARTY: usize = 16 << 20;
const BYTES_FOR_KEYLESS: usize = 64 << 20;
const BYTES_IN_ALL: usize = 128 << 20;

/// Counts the bytes of the large replies that are being sent.
#[derive(Default)]
pub struct InFlight(Mutex<Counts>);

#[derive(Default)]
struct Counts {
    by_party: HashMap<Party, usize>,
    keyless: usize,
    all: usize,
}

/// The bytes of one reply, which count in [`InFlight`] until this is dropped.
struct Reservation {
    of: Data<InFlight>,
    party: Party,
    bytes: usize,
}

/// A large body that is handed to actix in pieces, because actix copies all that it is handed.
struct ReplyInPieces {
    rest: Bytes,
    progress: watch::Sender<()>,
    reservation: Reservation,
}

/// Reserves memory for a large reply, or refuses the reply if its reader has too many under way.
pub async fn bound(
    request: ServiceRequest,
    next: Next<BoxBody>,
) -> actix_web::Result<ServiceResponse> {
    let response = next.call(request).await?;
    let size = response.response().body().size();
    if !matches!(size, BodySize::Sized(bytes) if bytes > PIECE_BYTES as u64) {
        return Ok(response);
    }
    let (request, response) = response.into_parts();
    let (head, body) = response.into_parts();
    let rest = match body.try_into_bytes() {
        Ok(bytes) => bytes,
        Err(stream) => return Ok(ServiceResponse::new(request, head.set_body(stream))),
    };
    let (socket, only_reads) = (Socket::of(&request), request.method() == Method::GET);
    let body = match Reservation::take(shared(&request), party(&request), rest.len(), only_reads) {
        Ok(reservation) => {
            let progress = watch::Sender::new(());
            if let Some(socket) = socket {
                socket.limit_buffering(SEND_BUFFER_BYTES);
                tokio::spawn(cut_if_stalled(socket, progress.subscribe()));
            }
            ReplyInPieces {
                rest,
                progress,
                reservation,
            }
            .boxed()
        }
        Err(refusal) if only_reads => return Ok(ServiceResponse::from_err(refusal, request)),
        // The write has been made, and an error would tell the client that nothing had changed.
        // A cut connection makes the client retry instead.
        Err(_) => {
            socket.inspect(|socket| socket.cut());
            BoxBody::new(())
        }
    };
    Ok(ServiceResponse::new(request, head.set_body(body)))
}

/// Cuts the connection if its reader takes no piece for [`SILENCE_ALLOWED`].
async fn cut_if_stalled(socket: Arc<Socket>, mut progress: watch::Receiver<()>) {
    loop {
        match timeout(SILENCE_ALLOWED, progress.changed()).await {
            Ok(Ok(())) => {}
            Ok(Err(_sent)) => return,
            Err(_stalled) => return socket.cut(),
        }
    }
}

impl InFlight {
    fn lock(&self) -> MutexGuard<'_, Counts> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Reservation {
    /// Reserves `bytes` for a party. The last reply to fit may pass a limit, so a file of any size
    /// can be downloaded. Replies to writes have twice the room, so that reads cannot crowd them
    /// out.
    fn take(of: &Data<InFlight>, party: Party, bytes: usize, only_reads: bool) -> Result<Self> {
        let is_full = |used, limit| used >= if only_reads { limit } else { 2 * limit };
        let keyless_bytes = if party.is_address_or_token() {
            bytes
        } else {
            0
        };
        let mut counts = of.lock();
        let own = counts.by_party.get(&party).copied().unwrap_or(0);
        if is_full(own, BYTES_PER_PARTY) {
            let detail =
                "Too many large replies to you are still unread. Read them, and try again.";
            return Err(Error::new(Code::RateLimited, detail).retry_after(5));
        }
        if is_full(counts.all, BYTES_IN_ALL)
            || party.is_address_or_token() && is_full(counts.keyless, BYTES_FOR_KEYLESS)
        {
            return Err(Error::overloaded());
        }
        counts.by_party.insert(party.clone(), own + bytes);
        counts.keyless += keyless_bytes;
        counts.all += bytes;
        let of = of.clone();
        Ok(Self { of, party, bytes })
    }
}

impl Drop for Reservation {
    fn drop(&mut self) {
        let mut counts = self.of.lock();
        counts.all -= self.bytes;
        if self.party.is_address_or_token() {
            counts.keyless -= self.bytes;
        }
        match counts.by_party.get_mut(&self.party) {
            Some(own) if *own > self.bytes => *own -= self.bytes,
            _ => drop(counts.by_party.remove(&self.party)),
        }
    }
}

impl MessageBody for ReplyInPieces {
    type Error = Infallible;

    fn size(&self) -> BodySize {
        BodySize::Sized(self.reservation.bytes as u64)
    }

    fn poll_next(
        mut self: Pin<&mut Self>,
        _: &mut Context<'_>,
    ) -> Poll<Option<Result<Bytes, Infallible>>> {
        self.progress.send_replace(());
        let length = self.rest.len().min(PIECE_BYTES);
        Poll::Ready((length > 0).then(|| Ok(self.rest.split_to(length))))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn addresses_leave_room_for_apps_and_reads_for_writes_and_all_of_it_comes_back() {
        let in_flight = Data::new(InFlight::default());
        let take =
            |party, only_reads| Reservation::take(&in_flight, party, BYTES_PER_PARTY, only_reads);
        let address = |number| Party::Address([192, 0, 2, number].into());
        let app = |number: u8| Party::App(number.to_string().into());
        let keyless: Vec<_> = (0..99).flat_map(|n| take(address(n), true)).collect();
        let apps: Vec<_> = (0..99).flat_map(|n| take(app(n), true)).collect();
        assert_eq!((keyless.len(), apps.len()), (4, 4));
        let writes: Vec<_> = (0..99).flat_map(|_| take(app(0), false)).collect();
        assert_eq!(writes.len(), 1);

        drop((keyless, apps, writes));
        let counts = in_flight.lock();
        assert_eq!(
            (counts.all, counts.keyless, counts.by_party.len()),
            (0, 0, 0)
        );
    }
}
