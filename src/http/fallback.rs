//! The answer to a request that no route takes.

use actix_web::{
    HttpRequest, HttpResponse, ResponseError,
    dev::ResourceDef,
    http::{
        Method,
        header::{ALLOW, HeaderValue},
    },
    web::Data,
};
use utoipa::openapi::OpenApi;

use super::spec::operations;
use crate::app::{Code, Error};

const GET_AND_HEAD: &str = "GET, HEAD";
const PAGES: [&str; 3] = ["/openapi.json", "/docs", "/docs/{file:.*}"];

/// Each route's pattern, and the methods that it takes.
pub struct KnownRoutes(Vec<(ResourceDef, String)>);

impl KnownRoutes {
    pub fn new(spec: &OpenApi) -> Self {
        let api = spec.paths.paths.iter().map(|(pattern, item)| {
            let names = operations(item).map(|(method, _)| match method {
                Method::GET => GET_AND_HEAD.to_owned(),
                other => other.to_string(),
            });
            let allowed: Vec<_> = names.collect();
            (ResourceDef::new(pattern), allowed.join(", "))
        });
        let pages = PAGES.map(|page| (ResourceDef::new(page), GET_AND_HEAD.to_owned()));
        Self(api.chain(pages).collect())
    }
}

pub async fn refuse(request: HttpRequest, routes: Data<KnownRoutes>) -> HttpResponse {
    let path = request.match_info().as_str();
    let Some((_, allowed)) = routes.0.iter().find(|(pattern, _)| pattern.is_match(path)) else {
        return Error::new(Code::NotFound, "There is no such route. See /docs.").error_response();
    };
    let detail = format!("This route takes only {allowed}.");
    let mut response = Error::new(Code::MethodNotAllowed, detail).error_response();
    if let Ok(allowed) = HeaderValue::from_str(allowed) {
        response.headers_mut().insert(ALLOW, allowed);
    }
    response
}
