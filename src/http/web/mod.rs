//! The web page: plain HTML, CSS and ES modules that use only the public API.

mod files;

use actix_web::{
    HttpMessage, HttpRequest, HttpResponse,
    http::header::{self, ETag, EntityTag, IfNoneMatch},
    web::{self, ServiceConfig},
};
use sha2::{Digest, Sha256};

/// Only this server's files may load or run, and no string may become markup or script.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; \
    require-trusted-types-for 'script'; trusted-types 'none'";

pub fn register(config: &mut ServiceConfig) {
    serve(config, "/", files::PAGE);
    for (name, text) in files::ASSETS {
        serve(config, &format!("/assets/{name}"), text);
    }
}

fn serve(config: &mut ServiceConfig, path: &str, text: &'static str) {
    let file = File {
        text,
        content_type: content_type(path),
        tag: EntityTag::new_strong(hex::encode(&Sha256::digest(text)[..12])),
    };
    let reply = move |request: HttpRequest| std::future::ready(file.reply(&request));
    // HEAD arrives as GET. It is listed so that a refusal's `Allow` header names it.
    config.service(web::resource(path).get(reply.clone()).head(reply));
}

fn content_type(path: &str) -> &'static str {
    match path.rsplit('.').next() {
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/html; charset=utf-8",
    }
}

#[derive(Clone)]
struct File {
    text: &'static str,
    content_type: &'static str,
    tag: EntityTag,
}

impl File {
    fn reply(&self, request: &HttpRequest) -> HttpResponse {
        let is_cached = match request.get_header() {
            Some(IfNoneMatch::Items(tags)) => tags.iter().any(|tag| tag.weak_eq(&self.tag)),
            Some(IfNoneMatch::Any) => true,
            None => false,
        };
        let mut response = if is_cached {
            HttpResponse::NotModified()
        } else {
            HttpResponse::Ok()
        };
        response
            .insert_header(ETag(self.tag.clone()))
            // Checked on every load, so that an upgrade never mixes old modules with new.
            .insert_header((header::CACHE_CONTROL, "no-cache"))
            .insert_header((header::CONTENT_SECURITY_POLICY, POLICY))
            .insert_header((header::REFERRER_POLICY, "no-referrer"));
        if is_cached {
            response.finish()
        } else {
            response.content_type(self.content_type).body(self.text)
        }
    }
}
