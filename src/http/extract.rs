//! Reads a request's parts into the types that the use cases take, naming whatever is wrong.

use std::{
    future::{Ready, ready},
    time::Duration,
};

use actix_web::{
    FromRequest, HttpMessage, HttpRequest,
    dev::Payload,
    http::header,
    web::{Bytes, BytesMut, Data},
};
use futures_util::{StreamExt, future::LocalBoxFuture};
use serde::de::DeserializeOwned;
use utoipa::ToSchema;

use super::parse::{invalid_field, parse_json};
use crate::{
    animals::files::MAX_FILE_BYTES,
    app::{
        Caller, Code, Error, Moderator, Result,
        animals::{GameLesson, NewAnimals, PlayerAnswer},
        chat::ChatMessage,
        games::PlainMove,
        go_fish::{Ask, Join, NewGoFish},
        trees::NodeLesson,
    },
};

pub const MAX_JSON_BYTES: usize = 64 << 10;
const SILENCE_ALLOWED: Duration = Duration::from_secs(15);

/// State that the server registers before it takes any request.
pub fn shared<T: 'static>(request: &HttpRequest) -> &Data<T> {
    request
        .app_data()
        .expect("registered when the server is built")
}

impl FromRequest for Caller {
    type Error = Error;
    type Future = Ready<Result<Self>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        ready(
            request
                .extensions()
                .get()
                .cloned()
                .ok_or_else(|| Error::not_found("route")),
        )
    }
}

impl FromRequest for Moderator {
    type Error = Error;
    type Future = Ready<Result<Self>>;

    fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
        ready(
            Caller::from_request(request, payload)
                .into_inner()
                .and_then(|who| who.moderator()),
        )
    }
}

/// A caller with a key of an app other than `public`.
pub struct OwnApp(pub Caller);

impl FromRequest for OwnApp {
    type Error = Error;
    type Future = Ready<Result<Self>>;

    fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
        let caller = Caller::from_request(request, payload).into_inner();
        ready(caller.and_then(|caller| caller.require_own_app().map(|()| Self(caller))))
    }
}

/// The query string.
pub struct Params<T>(pub T);

impl<T: DeserializeOwned> Params<T> {
    pub fn parse(query: &str) -> Result<Self> {
        let pairs = form_urlencoded::parse(query.as_bytes());
        let parsed = serde_path_to_error::deserialize(serde_urlencoded::Deserializer::new(pairs));
        parsed.map(Self).map_err(|error| invalid_field(&error))
    }
}

impl<T: DeserializeOwned> FromRequest for Params<T> {
    type Error = Error;
    type Future = Ready<Result<Self>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        ready(Self::parse(request.query_string()))
    }
}

/// A JSON object, whatever its content type says. No body at all is `{}`.
pub struct Body<T>(pub T);

impl<T: DeserializeOwned> FromRequest for Body<T> {
    type Error = Error;
    type Future = LocalBoxFuture<'static, Result<Self>>;

    fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
        let bytes = read_body(request, payload.take(), MAX_JSON_BYTES);
        Box::pin(async move { parse_json(&bytes.await?).map(Self) })
    }
}

/// A [`Body`] whose `idempotency_key` may come as a header instead.
pub struct Retryable<T>(pub T);

pub trait HasIdempotencyKey: DeserializeOwned + 'static {
    fn idempotency_key(&mut self) -> &mut Option<String>;
}

macro_rules! have_idempotency_keys {
    ($($request:ty),*) => {$(
        impl HasIdempotencyKey for $request {
            fn idempotency_key(&mut self) -> &mut Option<String> {
                &mut self.idempotency_key
            }
        }
    )*};
}

have_idempotency_keys!(
    NewGoFish,
    Ask,
    Join,
    NewAnimals,
    PlayerAnswer,
    GameLesson,
    NodeLesson,
    ChatMessage,
    PlainMove
);

impl<T: HasIdempotencyKey> FromRequest for Retryable<T> {
    type Error = Error;
    type Future = LocalBoxFuture<'static, Result<Self>>;

    fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
        let header = request
            .headers()
            .get("idempotency-key")
            .map(|value| unquote(value.as_bytes()));
        let body = Body::<T>::from_request(request, payload);
        Box::pin(async move {
            let Body(mut body) = body.await?;
            if let Some(header) = header.transpose()?
                && *body.idempotency_key().get_or_insert_with(|| header.clone()) != header
            {
                return Err(Error::invalid("idempotency_key", "differs from the header"));
            }
            Ok(Self(body))
        })
    }
}

/// The header is a quoted string by its specification, and a bare one by custom.
fn unquote(value: &[u8]) -> Result<String> {
    let value =
        str::from_utf8(value).map_err(|_| Error::invalid("idempotency_key", "is not UTF-8"))?;
    Ok(serde_json::from_str(value).unwrap_or_else(|_| value.to_owned()))
}

/// A tree's file.
#[derive(ToSchema)]
#[schema(value_type = String, format = Binary)]
pub struct Upload(pub Bytes);

impl FromRequest for Upload {
    type Error = Error;
    type Future = LocalBoxFuture<'static, Result<Self>>;

    fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
        let bytes = read_body(request, payload.take(), MAX_FILE_BYTES);
        Box::pin(async move { bytes.await.map(Self) })
    }
}

pub fn read_body(
    request: &HttpRequest,
    mut payload: Payload,
    limit: usize,
) -> impl Future<Output = Result<Bytes>> + use<> {
    let declared = request.headers().get(header::CONTENT_LENGTH);
    let declared = declared
        .and_then(|length| length.to_str().ok()?.parse().ok())
        .unwrap_or(0_usize);
    let too_large = move || {
        let size = if limit < 1 << 20 {
            format!("{} KiB", limit >> 10)
        } else {
            format!("{} MiB", limit >> 20)
        };
        Error::new(
            Code::TooLarge,
            format!("The request's body is larger than {size}."),
        )
    };
    let cut_short = || {
        Error::new(
            Code::MalformedRequest,
            "The request's body did not arrive whole.",
        )
    };
    async move {
        if declared > limit {
            return Err(too_large());
        }
        let mut body = BytesMut::new();
        while let Some(chunk) = tokio::time::timeout(SILENCE_ALLOWED, payload.next())
            .await
            .map_err(|_| cut_short())?
        {
            let chunk = chunk.map_err(|_| cut_short())?;
            if body.len() + chunk.len() > limit {
                return Err(too_large());
            }
            body.extend_from_slice(&chunk);
        }
        Ok(body.freeze())
    }
}
