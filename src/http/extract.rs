//! The extractors, which read a request's caller, query and body into the types that use cases
//! take.

use std::future::{Ready, ready};

use actix_web::{
    FromRequest, HttpMessage, HttpRequest,
    dev::Payload,
    web::{Bytes, Data},
};
use futures_util::future::LocalBoxFuture;
use serde::de::DeserializeOwned;
use utoipa::ToSchema;

use super::{
    body::{MAX_JSON_BYTES, check_length, read_body},
    parse::{parse_json, parse_query},
};
use crate::{
    animals::files::MAX_FILE_BYTES,
    app::{
        Caller, Error, Moderator, Permit, Result, Trees,
        animals::{GameLesson, NewAnimals, PlayerAnswer},
        chat::ChatMessage,
        games::PlainMove,
        go_fish::{Ask, Join, NewGoFish},
        mystery::{MysteryGuess, MysteryQuestion, NewMystery},
        trees::NodeLesson,
    },
};

/// Returns state that the server registered before it took any request.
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

/// A caller who belongs to an app other than `public`.
pub struct OwnApp(pub Caller);

impl FromRequest for OwnApp {
    type Error = Error;
    type Future = Ready<Result<Self>>;

    fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
        let caller = Caller::from_request(request, payload).into_inner();
        ready(caller.and_then(|caller| caller.require_own_app().map(|()| Self(caller))))
    }
}

/// A moderator of an app other than `public`.
pub struct OwnAppModerator(pub Moderator);

impl FromRequest for OwnAppModerator {
    type Error = Error;
    type Future = Ready<Result<Self>>;

    fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
        let caller = OwnApp::from_request(request, payload).into_inner();
        ready(caller.and_then(|OwnApp(caller)| caller.moderator().map(Self)))
    }
}

/// A request's query string, parsed.
pub struct Params<T>(pub T);

impl<T: DeserializeOwned> Params<T> {
    pub fn parse(query: &str) -> Result<Self> {
        parse_query(query).map(Self)
    }
}

impl<T: DeserializeOwned> FromRequest for Params<T> {
    type Error = Error;
    type Future = Ready<Result<Self>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        ready(Self::parse(request.query_string()))
    }
}

/// A request's body, parsed as a JSON object whatever its content type says. No body counts as
/// `{}`.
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

/// A request that has an `idempotency_key` field.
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
    NewMystery,
    MysteryQuestion,
    MysteryGuess,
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

/// Reads the `Idempotency-Key` header. Its specification quotes the key, but most clients do not.
fn unquote(value: &[u8]) -> Result<String> {
    let value =
        str::from_utf8(value).map_err(|_| Error::invalid("idempotency_key", "is not UTF-8"))?;
    Ok(serde_json::from_str(value).unwrap_or_else(|_| value.to_owned()))
}

/// The file that a moderator uploads to import a tree.
#[derive(ToSchema)]
#[schema(value_type = String, format = Binary)]
pub struct Upload(pub Bytes);

impl FromRequest for Upload {
    type Error = Error;
    type Future = LocalBoxFuture<'static, Result<Self>>;

    fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
        let moderator = Moderator::from_request(request, payload).into_inner();
        let (request, payload) = (request.clone(), payload.take());
        Box::pin(async move {
            let moderator = moderator?;
            check_length(&request, MAX_FILE_BYTES)?;
            let _permit = shared::<Trees>(&request)
                .permit_to_upload(&moderator)
                .await?;
            let bytes = read_body(&request, payload, MAX_FILE_BYTES).await?;
            Ok(Self(Bytes::from_owner(UploadedFile { bytes, _permit })))
        })
    }
}

/// A file's bytes, with the permit to keep them in memory. The app's next upload stays in its
/// socket until this one is dropped.
struct UploadedFile {
    bytes: Bytes,
    _permit: Permit,
}

impl AsRef<[u8]> for UploadedFile {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}
