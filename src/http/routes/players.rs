//! The routes that tell an app about its players and its key.

use actix_web::{
    get,
    web::{Data, Json, Path},
};
use utoipa_actix_web::service_config::ServiceConfig;

use crate::{
    app::{
        Caller, Players, Result,
        access::OwnKey,
        players::{Leaderboard, LeaderboardQuery, PlayerView},
    },
    http::extract::{OwnApp, Params},
};

pub fn register(config: &mut ServiceConfig) {
    config
        .service(get_player)
        .service(get_leaderboard)
        .service(get_key);
}

/// Get your key's app and role
///
/// Tells a front end whether the key is good, and whether to offer a moderator's tools.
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
/// Your app's players, by wins at Go Fish or by animals taught.
#[utoipa::path(
    tag = "Players",
    security(("key" = [])),
    params(LeaderboardQuery),
    responses(
        (status = 200, description = "A page of players, best first.", body = Leaderboard),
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
