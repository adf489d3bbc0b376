//! The routes of a game of Mystery.

use actix_web::{
    HttpResponse, delete, get, post,
    web::{Data, Json, Path},
};

use super::{created, no_content};
use crate::{
    app::{
        Caller, GameService, Mystery, Result,
        games::{GameList, GameListQuery, GameQuery, PlainMove},
        mystery::{MysteryGuess, MysteryQuestion, MysteryView, NewMystery},
    },
    http::{
        collector::RouteCollector,
        extract::{OwnApp, Params, Retryable},
    },
};

pub fn register(config: &mut impl RouteCollector) {
    config
        .service(start_mystery_game)
        .service(ask_question)
        .service(guess_secret)
        .service(get_mystery_game)
        .service(resign_mystery_game)
        .service(delete_mystery_game)
        .service(list_mystery_games);
}

/// Start a game
///
/// The computer thinks of an animal, and you have 20 questions and guesses. With `daily` it is the
/// day's animal, at which a named player has one try: starting again gives the same game.
#[utoipa::path(
    tag = "Mystery",
    request_body = NewMystery,
    responses(
        (status = 201, description = "The game.", body = MysteryView),
        (status = 404, description = "`not_found`"),
        (status = 409, description = "`too_few_facts`, `daily_played`"),
    ),
)]
#[post("/v1/mystery/games")]
async fn start_mystery_game(
    mystery: Data<Mystery>,
    caller: Caller,
    Retryable(request): Retryable<NewMystery>,
) -> Result<HttpResponse> {
    let view = mystery.start(&caller, request).await?;
    Ok(created(format!("/v1/mystery/games/{}", view.id), &view))
}

/// Ask a question
///
/// Takes a yes/no question in a person's own words, and adds it to `history` with its answer. A
/// text that is not understood costs no turn, and its error has `suggestions`. A repeat and an
/// `unknown` answer are free too.
#[utoipa::path(
    tag = "Mystery",
    request_body = MysteryQuestion,
    responses(
        (status = 200, description = "The game after the move.", body = MysteryView),
        (status = 422, description = "`not_understood`"),
    ),
)]
#[post("/v1/mystery/games/{id}/questions")]
async fn ask_question(
    mystery: Data<Mystery>,
    caller: Caller,
    id: Path<String>,
    Retryable(request): Retryable<MysteryQuestion>,
) -> Result<Json<MysteryView>> {
    mystery.ask(&caller, &id, request).await.map(Json)
}

/// Guess the secret
///
/// The right name, an alias or a plural wins. A wrong guess earns a `clue` and its `warmth`. A name
/// that the tree does not know costs no turn.
#[utoipa::path(
    tag = "Mystery",
    request_body = MysteryGuess,
    responses(
        (status = 200, description = "The game after the move.", body = MysteryView),
        (status = 422, description = "`not_understood`"),
    ),
)]
#[post("/v1/mystery/games/{id}/guesses")]
async fn guess_secret(
    mystery: Data<Mystery>,
    caller: Caller,
    id: Path<String>,
    Retryable(request): Retryable<MysteryGuess>,
) -> Result<Json<MysteryView>> {
    mystery.guess(&caller, &id, request).await.map(Json)
}

/// Get a game
///
/// The game as it stands. With `wait` it answers as soon as there is a later version.
#[utoipa::path(
    tag = "Mystery",
    params(GameQuery),
    responses((status = 200, description = "The game.", body = MysteryView)),
)]
#[get("/v1/mystery/games/{id}")]
async fn get_mystery_game(
    mystery: Data<Mystery>,
    caller: Caller,
    id: Path<String>,
    Params(query): Params<GameQuery>,
) -> Result<Json<MysteryView>> {
    mystery.get(&caller, &id, query).await.map(Json)
}

/// Resign
///
/// Ends the game, and shows the secret.
#[utoipa::path(
    tag = "Mystery",
    request_body = PlainMove,
    responses((status = 200, description = "The game after the move.", body = MysteryView)),
)]
#[post("/v1/mystery/games/{id}/resign")]
async fn resign_mystery_game(
    mystery: Data<Mystery>,
    caller: Caller,
    id: Path<String>,
    Retryable(request): Retryable<PlainMove>,
) -> Result<Json<MysteryView>> {
    mystery.resign(&caller, &id, request).await.map(Json)
}

/// Delete a game
///
/// Resigns if the game is unfinished, and deletes it. A try at the daily game stays used.
#[utoipa::path(
    tag = "Mystery",
    responses((status = 204, description = "Deleted.")),
)]
#[delete("/v1/mystery/games/{id}")]
async fn delete_mystery_game(
    mystery: Data<Mystery>,
    caller: Caller,
    id: Path<String>,
) -> Result<HttpResponse> {
    mystery.delete(&caller, &id).await.map(no_content)
}

/// List a player's games
///
/// One person's own Mystery games in your app, newest first, with the id of each. Needs an API key
/// of an app other than `public`.
#[utoipa::path(
    tag = "Mystery",
    security(("key" = [])),
    params(GameListQuery),
    responses(
        (status = 200, description = "A page of games.", body = GameList),
        (status = 404, description = "`not_found`"),
    ),
)]
#[get("/v1/mystery/games")]
async fn list_mystery_games(
    mystery: Data<Mystery>,
    OwnApp(caller): OwnApp,
    Params(query): Params<GameListQuery>,
) -> Result<Json<GameList>> {
    mystery.list(&caller, query).await.map(Json)
}
