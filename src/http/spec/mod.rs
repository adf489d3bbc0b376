//! Builds the OpenAPI description.
//!
//! Each handler declares what is particular to it. This module adds what follows from an
//! operation's shape, such as the errors that any JSON body can cause.

mod shapes;

use std::sync::LazyLock;

use actix_web::{
    HttpResponse,
    http::{Method, header::ContentType},
};
use utoipa::{
    OpenApi,
    openapi::{
        self, Components, Content, HeaderBuilder, Object, ObjectBuilder, Paths, Ref, RefOr,
        Required, Response, Schema, Type,
        link::LinkBuilder,
        path::{Operation, ParameterBuilder, ParameterIn, PathItem},
        security::{HttpAuthScheme, HttpBuilder, SecurityRequirement, SecurityScheme},
    },
};
use utoipa_actix_web::AppExt;

use super::{
    problem::{PROBLEM_JSON, Problem},
    routes,
};

/// The name of the security scheme.
const KEY: &str = "key";
/// The path at which each kind of game is started.
const GAMES: [&str; 3] = [
    "/v1/go-fish/games",
    "/v1/animals/games",
    "/v1/mystery/games",
];
const INTRODUCTION: &str = "\
Three parlor games over HTTP. You need no key to play: open **Start a game** under any game, \
press *Try it out*, and copy the reply's `id` into the calls below it.

- Each move answers with the whole new view, the computer's turns included. Show its `message`, \
and offer its `actions`.
- A move takes `expected_version`, which stops a double click, and `idempotency_key`, which makes \
a retry safe.
- Keep a game's `id` secret: whoever has it can play that player's seat.
- Replies may gain fields. Event types, reasons and error codes are open sets: expect values that \
are not listed here.";

/// The name, description and example of each path parameter.
const PATH_PARAMETERS: [(&str, &str, Option<&str>); 7] = [
    (
        "id",
        "The `id` that starting or joining the game gave you.",
        None,
    ),
    (
        "tree",
        "The tree's name. Every app has `default` and `zoo`.",
        Some("default"),
    ),
    ("node", "A node's id, or `root`.", Some("root")),
    (
        "animal",
        "An `id` from the tree's list of animals.",
        Some("starter-5"),
    ),
    (
        "question",
        "An `id` from the tree's list of questions.",
        Some("starter-4"),
    ),
    (
        "proposal",
        "An `id` from the tree's list of proposals.",
        Some("1"),
    ),
    ("player", "Your app's id for the person.", Some("player-1")),
];

#[derive(OpenApi)]
#[openapi(
    info(title = "Parlor"),
    servers((url = "/", description = "This server")),
    components(schemas(Problem)),
    tags(
        (name = "Go Fish", description = "Play against the computer, or at a table with friends."),
        (name = "Animals", description = "Think of an animal. The computer guesses, and learns from its misses."),
        (name = "Mystery", description = "The computer thinks of an animal. Ask and guess, with a new one every day."),
        (name = "Chat", description = "Every game in plain words and buttons: one call for a whole chatbot."),
        (name = "Trees", description = "Read and extend what Animals knows, with no game."),
        (name = "Players", description = "An app's own people. These need a key or a token."),
        (name = "Server", description = "For whoever runs the server."),
        (name = "Moderation", description = "Look after an app's trees and guests. These need a moderator's key."),
    ),
)]
/// The parts of the description that no route supplies.
struct Outline;

/// Builds the description from the registered routes.
pub fn spec() -> openapi::OpenApi {
    let app = actix_web::App::new()
        .into_utoipa_app()
        .openapi(Outline::openapi());
    let (_, mut spec) = app
        .configure(|config| routes::register(config))
        .split_for_parts();
    spec.info.description = Some(INTRODUCTION.to_owned());
    (spec.info.license, spec.info.contact) = (None, None);
    // The optional key is declared here, and not on each operation, because generators take any
    // `security` on an operation to mean that the operation needs a key.
    spec.security = Some(vec![SecurityRequirement::default(), with_key()]);

    let components = spec.components.get_or_insert_default();
    let bearer = HttpBuilder::new()
        .scheme(HttpAuthScheme::Bearer)
        .description(Some(
            "An app's key from `parlor keys create`, or a player's token.",
        ));
    components.add_security_scheme(KEY, SecurityScheme::Http(bearer.build()));
    for (path, item) in &mut spec.paths.paths {
        let methods = [
            &mut item.get,
            &mut item.post,
            &mut item.put,
            &mut item.patch,
            &mut item.delete,
        ];
        for operation in methods.into_iter().flatten() {
            if path.starts_with("/v1/") {
                describe_access(operation);
                describe_parameters(operation);
                describe_body(operation, components);
            } else {
                operation.security = Some(Vec::new());
            }
            describe_responses(operation);
        }
    }
    link_games(&mut spec.paths);
    spec
}

/// Returns the published description, with the narrower schemas of [`shapes`].
pub fn spec_json() -> &'static str {
    static JSON: LazyLock<String> = LazyLock::new(|| {
        let mut spec = serde_json::to_value(spec()).unwrap_or_default();
        shapes::narrow(&mut spec["components"]["schemas"]);
        // utoipa writes GET before POST, which would open each game's docs with a list that needs a
        // key.
        for games in GAMES {
            if let Some(methods) = spec["paths"][games].as_object_mut()
                && let Some(list) = methods.shift_remove("get")
            {
                methods.insert("get".to_owned(), list);
            }
        }
        format!("{spec:#}\n")
    });
    &JSON
}

pub async fn get_spec() -> HttpResponse {
    HttpResponse::Ok()
        .content_type(ContentType::json())
        .body(spec_json())
}

/// Adds an error code to those that the operation lists under `status`.
fn may_fail(operation: &mut Operation, status: u16, code: &str) {
    let responses = &mut operation.responses.responses;
    let response = responses
        .entry(status.to_string())
        .or_insert_with(|| Response::new("").into());
    if let RefOr::T(Response { description, .. }) = response
        && !description.contains(code)
    {
        let separator = if description.is_empty() { "" } else { ", " };
        *description += &format!("{separator}`{code}`");
    }
}

fn with_key() -> SecurityRequirement {
    SecurityRequirement::new(KEY, [""; 0])
}

/// Adds the errors that any route of the API can give, and marks a moderator's routes.
fn describe_access(operation: &mut Operation) {
    if operation
        .tags
        .iter()
        .flatten()
        .any(|tag| tag == "Moderation")
    {
        operation.security = Some(vec![with_key()]);
        may_fail(operation, 403, "forbidden");
    }
    may_fail(operation, 401, "key_required");
    may_fail(operation, 401, "bad_key");
    may_fail(operation, 429, "rate_limited");
    may_fail(operation, 500, "internal");
    may_fail(operation, 503, "unavailable");
}

/// Describes the parameters that many routes share, and adds the errors that parameters cause.
fn describe_parameters(operation: &mut Operation) {
    let (mut names_something, mut names_player) = (false, false);
    for parameter in operation.parameters.iter_mut().flatten() {
        let RefOr::T(parameter) = parameter else {
            continue;
        };
        let is_in_path = parameter.parameter_in == ParameterIn::Path;
        names_something |= is_in_path;
        names_player |= parameter.name == "player";
        if parameter.name == "limit" {
            parameter.description = Some("The most items to list.".to_owned());
        }
        let known = PATH_PARAMETERS
            .iter()
            .find(|(name, ..)| *name == parameter.name);
        if let (true, None, Some(&(name, description, example))) =
            (is_in_path, &parameter.description, known)
        {
            *parameter = ParameterBuilder::new()
                .name(name)
                .parameter_in(ParameterIn::Path)
                .required(Required::True)
                .description(Some(description))
                .schema(Some(Object::with_type(Type::String)))
                .example(example.map(Into::into))
                .build();
        }
    }
    if names_something {
        may_fail(operation, 404, "not_found");
    }
    if names_player {
        may_fail(operation, 403, "forbidden");
    }
    // Even an operation with no parameters refuses one that it does not know.
    may_fail(operation, 422, "invalid_field");
}

/// Gives a JSON body its example, and adds the errors and the header that its fields imply.
fn describe_body(operation: &mut Operation, components: &Components) {
    let Some(RefOr::T(body)) = &mut operation.request_body else {
        return;
    };
    let object = body
        .content
        .get_mut("application/json")
        .and_then(|content| {
            let RefOr::T(content) = content else {
                return None;
            };
            let Some(RefOr::Ref(reference)) = &content.schema else {
                return None;
            };
            let name = reference.ref_location.rsplit('/').next()?;
            let RefOr::T(Schema::Object(object)) = components.schemas.get(name)? else {
                return None;
            };
            content.example = content.example.take().or(object.examples.first().cloned());
            Some(object)
        });
    if object.is_some_and(|object| object.required.is_empty()) {
        body.required = Some(Required::False);
    }
    may_fail(operation, 400, "malformed_request");
    may_fail(operation, 413, "too_large");
    let has = |field| object.is_some_and(|object| object.properties.contains_key(field));
    if has("player") {
        may_fail(operation, 403, "forbidden");
    }
    if has("expected_version") {
        may_fail(operation, 409, "stale_version");
        may_fail(operation, 409, "game_over");
    }
    if has("idempotency_key") {
        may_fail(operation, 422, "idempotency_mismatch");
        let header = ParameterBuilder::new()
            .name("Idempotency-Key")
            .parameter_in(ParameterIn::Header)
            .required(Required::False)
            .description(Some(
                "Another way to send `idempotency_key`, quoted or bare.",
            ))
            .schema(Some(
                ObjectBuilder::new()
                    .schema_type(Type::String)
                    .min_length(Some(1)),
            ));
        operation
            .parameters
            .get_or_insert_default()
            .push(header.build().into());
    }
}

/// Gives each error response its problem document, and each status its headers.
fn describe_responses(operation: &mut Operation) {
    for (status, response) in &mut operation.responses.responses {
        let RefOr::T(response) = response else {
            continue;
        };
        if status.as_str() >= "400" {
            let problem = Content::new(Some(Ref::from_schema_name("Problem")));
            response
                .content
                .insert(PROBLEM_JSON.to_owned(), problem.into());
        }
        let (name, kind, description) = match status.as_str() {
            "201" => ("Location", Type::String, "The path of what was made."),
            "429" | "503" => (
                "Retry-After",
                Type::Integer,
                "Seconds to wait before trying again.",
            ),
            _ => continue,
        };
        let header = HeaderBuilder::new()
            .schema(Some(Object::with_type(kind)))
            .description(Some(description));
        response
            .headers
            .insert(name.to_owned(), header.build().into());
    }
}

/// Links the start of a game to the operations that take its `id`, for tools that follow links.
fn link_games(paths: &mut Paths) {
    for games in GAMES {
        let one_game = format!("{games}/{{id}}");
        let on_one_game = paths
            .paths
            .iter()
            .filter(|(path, _)| path.starts_with(&one_game));
        let links: Vec<_> = on_one_game
            .flat_map(|(_, item)| operations(item))
            .filter_map(|(_, operation)| operation.operation_id.clone())
            .map(|name| {
                let link = LinkBuilder::new()
                    .operation_id(&name)
                    .parameter("id", "$response.body#/id");
                (name, RefOr::T(link.build()))
            })
            .collect();
        let start = paths
            .paths
            .get_mut(games)
            .and_then(|item| item.post.as_mut());
        if let Some(RefOr::T(started)) =
            start.and_then(|start| start.responses.responses.get_mut("201"))
        {
            started.links.extend(links);
        }
    }
}

/// Lists the operations at one path, each with its method.
pub fn operations(item: &PathItem) -> impl Iterator<Item = (Method, &Operation)> {
    let methods = [
        (Method::GET, &item.get),
        (Method::POST, &item.post),
        (Method::PUT, &item.put),
        (Method::PATCH, &item.patch),
        (Method::DELETE, &item.delete),
    ];
    methods
        .into_iter()
        .filter_map(|(method, operation)| Some((method, operation.as_ref()?)))
}
