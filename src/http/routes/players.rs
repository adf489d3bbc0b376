//! The routes for an app's own people: their tokens, their statistics and the leaderboard.

use actix_web::{
    HttpResponse, get, post,
    web::{Data, Json, Path},
};

use super::created;
use crate::{
    app::{
        Caller, Players, Result, Tokens,
        access::OwnKey,
        players::{Leaderboard, LeaderboardQuery, PlayerView},
        tokens::{TokenRequest, TokenView},
    },
    http::{
        collector::RouteCollector,
        extract::{Body, OwnApp, Params},
    },
};

pub fn register(config: &mut impl RouteCollector) {
    config
        .service(create_token)
        .service(get_player)
        .service(get_leaderboard)
        .service(get_key);
}

/// Make a token
///
/// A token is one player, so it is safe in that person's browser. Make one with your app's key and a
/// `player`, or with no key from a `guest_link` and a `display_name`. Its holder sends it as a key.
#[utoipa::path(
    tag = "Players",
    request_body = TokenRequest,
    responses(
        (status = 201, description = "The new token.", body = TokenView),
        (status = 403, description = "`forbidden`"),
        (status = 404, description = "`not_found`"),
        (status = 409, description = "`link_full`, `link_closed`"),
        (status = 410, description = "`link_expired`, `link_ended`"),
    ),
)]
#[post("/v1/tokens")]
async fn create_token(
    tokens: Data<Tokens>,
    caller: Caller,
    Body(request): Body<TokenRequest>,
) -> Result<HttpResponse> {
    let token = tokens.create(&caller, request).await?;
    // A token has no URL of its own. Its holder reads it at this one.
    Ok(created("/v1/key".to_owned(), &token))
}

/// Get your key's app and role
///
/// Tells a front end whether the key is good, and whether to offer a moderator's tools. For a
/// token it also says whom the token stands for.
#[utoipa::path(
    tag = "Players",
    security(("key" = [])),
    responses((status = 200, description = "What the key may do.", body = OwnKey)),
)]
#[get("/v1/key")]
async fn get_key(caller: Caller) -> Result<Json<OwnKey>> {
    OwnKey::of(&caller).map(Json)
}

/// Get a player's statistics
///
/// Games played, won, drawn and lost, and animals taught. Practice games are left out, and deleting
/// a game changes nothing here. Someone who has finished no game has all zeros.
#[utoipa::path(
    tag = "Players",
    security(("key" = [])),
    responses((status = 200, description = "The statistics.", body = PlayerView)),
)]
#[get("/v1/players/{player}")]
async fn get_player(
    players: Data<Players>,
    OwnApp(caller): OwnApp,
    player: Path<String>,
) -> Result<Json<PlayerView>> {
    players.get_player(&caller, &player).await.map(Json)
}

/// Get the leaderboard
///
/// Your app's players, ranked by the count that `by` names. A token gets one page, on which the
/// others' `player` is empty.
#[utoipa::path(
    tag = "Players",
    security(("key" = [])),
    params(LeaderboardQuery),
    responses(
        (status = 200, description = "A page of players, best first.", body = Leaderboard),
        (status = 403, description = "`forbidden`"),
        (status = 404, description = "`not_found`"),
    ),
)]
#[get("/v1/leaderboard")]
async fn get_leaderboard(
    players: Data<Players>,
    OwnApp(caller): OwnApp,
    Params(query): Params<LeaderboardQuery>,
) -> Result<Json<Leaderboard>> {
    players.leaderboard(&caller, query).await.map(Json)
}
