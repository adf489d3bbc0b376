//! Serves the web page and its words. The page is a client of the API like any other.

use std::sync::LazyLock;

use actix_web::{
    HttpMessage, HttpRequest, HttpResponse,
    http::header::{self, ETag, EntityTag, IfNoneMatch},
    web::{self, Bytes, ServiceConfig},
};
use include_dir::{Dir, DirEntry, include_dir};
use sha2::{Digest, Sha256};

use crate::words::Language;

static ASSETS: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/web/assets");

/// Every file that is served. The server's workers share this one list.
static FILES: LazyLock<Vec<File>> = LazyLock::new(|| {
    let mut files = vec![File::new("/", include_str!("../../web/index.html"))];
    add_assets(&ASSETS, &mut files);
    add_words(&mut files);
    files
});

/// The content security policy: only this server's files may load or run, and no string may
/// become markup or script.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; \
    require-trusted-types-for 'script'; trusted-types 'none'";

pub fn register(config: &mut ServiceConfig) {
    for file in FILES.iter() {
        let reply = move |request: HttpRequest| std::future::ready(file.reply(&request));
        // HEAD arrives as GET. It is listed so that a refusal's `Allow` header names it.
        config.service(web::resource(&file.path).get(reply).head(reply));
    }
}

/// Adds the files under a folder of `web/assets`, except for hidden ones such as an editor's.
fn add_assets(folder: &'static Dir<'static>, files: &mut Vec<File>) {
    for entry in folder.entries() {
        let path = format!("/assets/{}", entry.path().display());
        match entry {
            _ if path.contains("/.") => {}
            DirEntry::Dir(folder) => add_assets(folder, files),
            DirEntry::File(file) => files.push(File::new(path, file.contents())),
        }
    }
}

/// Adds the list of the page's languages, and each one's catalogue, both compiled and as written.
fn add_words(files: &mut Vec<File>) {
    let mut tags = Vec::new();
    for language in Language::offered() {
        if let Some(json) = language.page_catalogue() {
            tags.push(language.tag());
            files.push(File::new(format!("/locales/{language}/page.json"), json));
        }
        for (name, text) in language.page_files() {
            files.push(File::new(format!("/locales/{language}/{name}"), text));
        }
    }
    let tags = serde_json::Value::from(tags).to_string();
    files.push(File::new("/locales/index.json", tags));
}

fn content_type(path: &str) -> &'static str {
    match path.rsplit('.').next() {
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        Some("json") => "application/json",
        Some("/") => "text/html; charset=utf-8",
        _ => "text/plain; charset=utf-8",
    }
}

struct File {
    path: String,
    body: Bytes,
    tag: EntityTag,
}

impl File {
    fn new(path: impl Into<String>, body: impl Into<Bytes>) -> File {
        let body: Bytes = body.into();
        File {
            path: path.into(),
            tag: EntityTag::new_strong(hex::encode(&Sha256::digest(&body[..])[..12])),
            body,
        }
    }

    /// Sends the file, or 304 if the browser's copy is the same.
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
            // The browser checks its copy on every load, so an upgrade never mixes old modules
            // with new ones.
            .insert_header((header::CACHE_CONTROL, "no-cache"))
            .insert_header((header::CONTENT_SECURITY_POLICY, POLICY))
            .insert_header((header::REFERRER_POLICY, "no-referrer"));
        if is_cached {
            response.finish()
        } else {
            response
                .content_type(content_type(&self.path))
                .body(self.body.clone())
        }
    }
}
