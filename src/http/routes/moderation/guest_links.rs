//! The routes that make, list, close and end guest links.

use actix_web::{
    HttpResponse, delete, get, patch, post,
    web::{Data, Json, Path},
};

use crate::{
    app::{
        Result, Tokens,
        paging::PageQuery,
        tokens::{GuestLinkList, GuestLinkRequest, GuestLinkUpdate, GuestLinkView},
    },
    http::{
        collector::RouteCollector,
        extract::{Body, OwnAppModerator, Params},
        routes::{created, no_content},
    },
};

pub fn register(config: &mut impl RouteCollector) {
    config
        .service(create_guest_link)
        .service(list_guest_links)
        .service(get_guest_link)
        .service(update_guest_link)
        .service(delete_guest_link);
}

/// Make a guest link
///
/// For a class or a club with no server of its own. Whoever sends the link's `code` to
/// `POST /v1/tokens` becomes a new player of your app. The code cannot be shown again.
#[utoipa::path(
    tag = "Moderation",
    request_body = GuestLinkRequest,
    responses(
        (status = 201, description = "The link, with its `code`.", body = GuestLinkView),
        (status = 404, description = "`not_found`"),
    ),
)]
#[post("/v1/guest-links")]
async fn create_guest_link(
    tokens: Data<Tokens>,
    OwnAppModerator(moderator): OwnAppModerator,
    Body(request): Body<GuestLinkRequest>,
) -> Result<HttpResponse> {
    let link = tokens.create_link(&moderator, request).await?;
    Ok(created(format!("/v1/guest-links/{}", link.id), &link))
}

/// List the guest links
///
/// Your app's links that have neither expired nor ended, newest first, without their codes.
#[utoipa::path(
    tag = "Moderation",
    params(PageQuery),
    responses(
        (status = 200, description = "A page of links.", body = GuestLinkList),
        (status = 404, description = "`not_found`"),
    ),
)]
#[get("/v1/guest-links")]
async fn list_guest_links(
    tokens: Data<Tokens>,
    OwnAppModerator(moderator): OwnAppModerator,
    Params(query): Params<PageQuery>,
) -> Result<Json<GuestLinkList>> {
    tokens.list_links(&moderator, query).await.map(Json)
}

/// Get a guest link
///
/// Says whether the link is open, and how many guests it has admitted.
#[utoipa::path(
    tag = "Moderation",
    params(("id" = String, Path, description = "The link's `id`.")),
    responses((status = 200, description = "The link.", body = GuestLinkView)),
)]
#[get("/v1/guest-links/{id}")]
async fn get_guest_link(
    tokens: Data<Tokens>,
    OwnAppModerator(moderator): OwnAppModerator,
    id: Path<String>,
) -> Result<Json<GuestLinkView>> {
    tokens.get_link(&moderator, &id).await.map(Json)
}

/// Close or open a guest link
///
/// A closed link admits nobody new, and its present guests play on. Close it once everyone is in,
/// so that a barred guest cannot come back under another name.
#[utoipa::path(
    tag = "Moderation",
    params(("id" = String, Path, description = "The link's `id`.")),
    request_body = GuestLinkUpdate,
    responses((status = 200, description = "The link.", body = GuestLinkView)),
)]
#[patch("/v1/guest-links/{id}")]
async fn update_guest_link(
    tokens: Data<Tokens>,
    OwnAppModerator(moderator): OwnAppModerator,
    id: Path<String>,
    Body(update): Body<GuestLinkUpdate>,
) -> Result<Json<GuestLinkView>> {
    tokens.update_link(&moderator, &id, update).await.map(Json)
}

/// End a guest link
///
/// The link and its guests' tokens stop working within two seconds. What the guests taught stays,
/// and so do their statistics.
#[utoipa::path(
    tag = "Moderation",
    params(("id" = String, Path, description = "The link's `id`.")),
    responses((status = 204, description = "Ended.")),
)]
#[delete("/v1/guest-links/{id}")]
async fn delete_guest_link(
    tokens: Data<Tokens>,
    OwnAppModerator(moderator): OwnAppModerator,
    id: Path<String>,
) -> Result<HttpResponse> {
    tokens.end_link(&moderator, &id).await.map(no_content)
}
