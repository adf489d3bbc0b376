//! Sends errors as RFC 9457 problem documents.

use actix_web::{
    HttpResponse, ResponseError,
    http::{StatusCode, header},
};
use serde::Serialize;
use utoipa::ToSchema;

use crate::app::{Context, Error};

pub const PROBLEM_JSON: &str = "application/problem+json";

/// An error, as in RFC 9457. Whatever was refused has changed nothing.
#[derive(Serialize, ToSchema)]
pub struct Problem<'a> {
    /// `urn:parlor:problem:` and the code.
    #[serde(rename = "type")]
    kind: String,
    title: &'a str,
    status: u16,
    /// The cause, in words fit to show a player.
    detail: &'a str,
    /// What programs should go by. A code keeps its meaning, but more may come: treat one that you
    /// do not know by its `status`.
    code: &'a str,
    #[serde(flatten)]
    #[schema(value_type = Context, inline)]
    context: &'a Context,
}

impl<'a> From<&'a Error> for Problem<'a> {
    fn from(error: &'a Error) -> Self {
        Self {
            kind: format!("urn:parlor:problem:{}", error.code.name()),
            title: error.code.title(),
            status: error.code.status(),
            detail: &error.detail,
            code: error.code.name(),
            context: &error.context,
        }
    }
}

impl ResponseError for Error {
    fn status_code(&self) -> StatusCode {
        StatusCode::from_u16(self.code.status()).unwrap_or(StatusCode::BAD_REQUEST)
    }

    fn error_response(&self) -> HttpResponse {
        let mut response = HttpResponse::build(self.status_code());
        if let Some(seconds) = self.context.retry_after {
            response.insert_header((header::RETRY_AFTER, seconds));
        }
        if self.status_code() == StatusCode::UNAUTHORIZED {
            response.insert_header((header::WWW_AUTHENTICATE, "Bearer"));
        }
        response
            .content_type(PROBLEM_JSON)
            .json(Problem::from(self))
    }
}
