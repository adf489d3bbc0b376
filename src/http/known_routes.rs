//! Checks a request's method and URL against the routes in the OpenAPI description.

use actix_web::{
    HttpRequest, HttpResponse, ResponseError,
    http::{
        Method,
        header::{ALLOW, HeaderValue},
    },
    web::Data,
};
use percent_encoding::percent_decode_str;
use utoipa::openapi::{
    Paths, RefOr,
    path::{Operation, ParameterIn},
};

use super::{extract::Params, spec::operations};
use crate::app::{Code, Error, Result};

const GET_AND_HEAD: &str = "GET, HEAD";
/// The routes that the OpenAPI description does not list.
const PAGES: [&str; 4] = ["/openapi.json", "/docs", "/docs/", "/docs/{file}"];

/// The path pattern of each route, with the `Allow` header that lists its methods.
pub struct KnownRoutes(Vec<(String, String)>);

impl KnownRoutes {
    pub fn new(paths: &Paths) -> Self {
        let api = paths.paths.iter().map(|(pattern, item)| {
            let names = operations(item).map(|(method, _)| match method {
                Method::GET => GET_AND_HEAD.to_owned(),
                other => other.to_string(),
            });
            let allowed: Vec<_> = names.collect();
            (pattern.clone(), allowed.join(", "))
        });
        let pages = PAGES.map(|page| (page.to_owned(), GET_AND_HEAD.to_owned()));
        Self(api.chain(pages).collect())
    }
}

/// Answers a request that no route takes: 405 if its path is known, and otherwise 404.
pub async fn refuse(request: HttpRequest, routes: Data<KnownRoutes>) -> HttpResponse {
    let path = request.match_info().as_str();
    let Some((_, allowed)) = routes.0.iter().find(|(pattern, _)| fits(pattern, path)) else {
        return Error::new(Code::NotFound, "There is no such route. See /docs.").error_response();
    };
    let detail = format!("This route takes only {allowed}.");
    let mut response = Error::new(Code::MethodNotAllowed, detail).error_response();
    if let Ok(allowed) = HeaderValue::from_str(allowed) {
        response.headers_mut().insert(ALLOW, allowed);
    }
    response
}

/// The method and path pattern of each route that takes no query string.
///
/// Such a route must refuse a query. If it ignored `?dry_run=true`, it would make a real change.
pub struct UrlRules(Vec<(Method, String)>);

#[derive(serde::Deserialize)]
#[serde(deny_unknown_fields)]
struct NoQuery {}

impl UrlRules {
    pub fn new(paths: &Paths) -> Self {
        let queryless = paths.paths.iter().flat_map(|(pattern, item)| {
            operations(item)
                .filter(|(_, operation)| takes_no_query(operation))
                .map(move |(method, _)| (method, pattern.clone()))
        });
        Self(queryless.collect())
    }

    /// Refuses a URL that is not UTF-8, or that has a query string which its route would ignore.
    pub fn check(&self, request: &HttpRequest) -> Result<()> {
        let query = request.query_string();
        // The extractors replace each bad byte with U+FFFD, which would make two names equal.
        let is_text = |part| percent_decode_str(part).decode_utf8().is_ok();
        if !is_text(request.path()) || !is_text(query) {
            let detail = "The URL's percent escapes are not UTF-8.";
            return Err(Error::new(Code::InvalidField, detail));
        }
        let is_this = |(method, pattern): &(Method, String)| {
            method == request.method() && fits(pattern, request.match_info().as_str())
        };
        if !query.is_empty() && self.0.iter().any(is_this) {
            Params::<NoQuery>::parse(query)?;
        }
        Ok(())
    }
}

fn takes_no_query(operation: &Operation) -> bool {
    !operation.parameters.iter().flatten().any(
        |parameter| matches!(parameter, RefOr::T(found) if found.parameter_in == ParameterIn::Query),
    )
}

/// Whether a path matches a template such as `/trees/{tree}`. The router's own patterns are not
/// used, because as regular expressions they take some megabytes.
pub fn fits(template: &str, path: &str) -> bool {
    let mut segments = path.split('/');
    let is_next = |expected: &str| {
        segments.next().is_some_and(|segment| {
            segment == expected || expected.starts_with('{') && !segment.is_empty()
        })
    };
    template.split('/').all(is_next) && segments.next().is_none()
}
