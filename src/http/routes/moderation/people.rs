//! The routes that bar and erase players.

use actix_web::{
    HttpResponse, delete, get, put,
    web::{Data, Json, Path},
};

use crate::{
    app::{
        Moderator, Players, Result, Trees,
        paging::PageQuery,
        trees::{BarList, BarQuery, BarView},
    },
    http::{collector::RouteCollector, extract::Params, routes::no_content},
};

pub fn register(config: &mut impl RouteCollector) {
    config
        .service(list_bars)
        .service(bar_player)
        .service(unbar_player)
        .service(erase_player);
}

/// List the barred players
///
/// Those who may not teach this tree.
#[utoipa::path(
    tag = "Moderation",
    params(PageQuery),
    responses((status = 200, description = "A page of bars.", body = BarList)),
)]
#[get("/v1/animals/trees/{tree}/bars")]
async fn list_bars(
    trees: Data<Trees>,
    moderator: Moderator,
    tree: Path<String>,
    Params(query): Params<PageQuery>,
) -> Result<Json<BarList>> {
    trees.list_bars(&moderator, &tree, query).await.map(Json)
}

/// Bar a player from teaching
///
/// They can still play this tree, but their lessons are refused and their answers are not learned
/// from. Their proposals are rejected. Barring an `anon:…` author bars everyone at their address,
/// so try a `dry_run` first.
#[utoipa::path(
    tag = "Moderation",
    params(BarQuery),
    responses((status = 200, description = "The bar.", body = BarView)),
)]
#[put("/v1/animals/trees/{tree}/bars/{player}")]
async fn bar_player(
    trees: Data<Trees>,
    moderator: Moderator,
    path: Path<(String, String)>,
    Params(query): Params<BarQuery>,
) -> Result<Json<BarView>> {
    trees
        .bar_player(&moderator, &path.0, &path.1, query)
        .await
        .map(Json)
}

/// Lift a bar
///
/// Lets the player teach this tree again.
#[utoipa::path(
    tag = "Moderation",
    responses((status = 204, description = "They are not barred.")),
)]
#[delete("/v1/animals/trees/{tree}/bars/{player}")]
async fn unbar_player(
    trees: Data<Trees>,
    moderator: Moderator,
    path: Path<(String, String)>,
) -> Result<HttpResponse> {
    trees
        .unbar_player(&moderator, &path.0, &path.1)
        .await
        .map(no_content)
}

/// Erase a player
///
/// Deletes the person's tokens, games, conversations, proposals and statistics, and takes their
/// name off what they taught. At a table with others they resign and leave. A bar stays until it is
/// lifted.
#[utoipa::path(
    tag = "Moderation",
    responses((status = 204, description = "Erased.")),
)]
#[delete("/v1/players/{player}")]
async fn erase_player(
    players: Data<Players>,
    moderator: Moderator,
    player: Path<String>,
) -> Result<HttpResponse> {
    players
        .erase_player(&moderator, &player)
        .await
        .map(no_content)
}
