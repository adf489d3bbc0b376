//! The routes of a game of Animals.

use actix_web::{
    HttpResponse, delete, get, post,
    web::{Data, Json, Path},
};

use super::{created, no_content};
use crate::{
    app::{
        Animals, Caller, GameService, Result,
        animals::{AnimalsView, GameLesson, NewAnimals, PlayerAnswer},
        games::{GameList, GameListQuery, GameQuery, PlainMove},
    },
    http::{
        collector::RouteCollector,
        extract::{OwnApp, Params, Retryable},
    },
};

pub fn register(config: &mut impl RouteCollector) {
    config
        .service(start_animals_game)
        .service(answer_prompt)
        .service(teach_animal)
        .service(undo_answer)
        .service(continue_game)
        .service(get_animals_game)
        .service(resign_animals_game)
        .service(delete_animals_game)
        .service(list_animals_games);
}

/// Start a game
///
/// Think of an animal, then answer each `prompt`. With an empty body it walks the `default` tree.
/// For a strong guesser, send `"tree": "zoo"` and `"mode": "smart"`.
#[utoipa::path(
    tag = "Animals",
    request_body = NewAnimals,
    responses(
        (status = 201, description = "The new game.", body = AnimalsView),
        (status = 404, description = "`not_found`"),
    ),
)]
#[post("/v1/animals/games")]
async fn start_animals_game(
    animals: Data<Animals>,
    caller: Caller,
    Retryable(request): Retryable<NewAnimals>,
) -> Result<HttpResponse> {
    let view = animals.start(&caller, request).await?;
    Ok(created(format!("/v1/animals/games/{}", view.id), &view))
}

/// Answer a question or a guess
///
/// Answers the current `prompt`. When the computer gives up, the `phase` becomes `teach`.
#[utoipa::path(
    tag = "Animals",
    request_body = PlayerAnswer,
    responses(
        (status = 200, description = "The game after the move.", body = AnimalsView),
        (status = 409, description = "`wrong_phase`"),
        (status = 422, description = "`unknown_answer`"),
    ),
)]
#[post("/v1/animals/games/{id}/answers")]
async fn answer_prompt(
    animals: Data<Animals>,
    caller: Caller,
    id: Path<String>,
    Retryable(request): Retryable<PlayerAnswer>,
) -> Result<Json<AnimalsView>> {
    animals.answer(&caller, &id, request).await.map(Json)
}

/// Teach your animal
///
/// In phase `teach`, stores your animal for every later player. If someone has taught at the same
/// place meanwhile, `lesson` is `displaced` and the game goes on at their question, keeping yours
/// as `draft`.
#[utoipa::path(
    tag = "Animals",
    request_body = GameLesson,
    responses(
        (status = 200, description = "The game after the move.", body = AnimalsView),
        (status = 403, description = "`tree_locked`, `player_barred`"),
        (status = 409, description = "`wrong_phase`, `tree_full`"),
        (status = 422, description = "`unknown_answer`, `same_animal`, `question_already_asked`"),
    ),
)]
#[post("/v1/animals/games/{id}/lessons")]
async fn teach_animal(
    animals: Data<Animals>,
    caller: Caller,
    id: Path<String>,
    Retryable(request): Retryable<GameLesson>,
) -> Result<Json<AnimalsView>> {
    animals.teach(&caller, &id, request).await.map(Json)
}

/// Take back an answer
///
/// Goes back to the last question or guess of an unfinished game.
#[utoipa::path(
    tag = "Animals",
    request_body = PlainMove,
    responses(
        (status = 200, description = "The game after the move.", body = AnimalsView),
        (status = 409, description = "`wrong_phase`"),
    ),
)]
#[post("/v1/animals/games/{id}/undo")]
async fn undo_answer(
    animals: Data<Animals>,
    caller: Caller,
    id: Path<String>,
    Retryable(request): Retryable<PlainMove>,
) -> Result<Json<AnimalsView>> {
    animals.undo(&caller, &id, request).await.map(Json)
}

/// Get a game
///
/// The game as it stands. With `wait` it answers as soon as there is a later version.
#[utoipa::path(
    tag = "Animals",
    params(GameQuery),
    responses((status = 200, description = "The game.", body = AnimalsView)),
)]
#[get("/v1/animals/games/{id}")]
async fn get_animals_game(
    animals: Data<Animals>,
    caller: Caller,
    id: Path<String>,
    Params(query): Params<GameQuery>,
) -> Result<Json<AnimalsView>> {
    animals.get(&caller, &id, query).await.map(Json)
}

/// Let the guesser go on
///
/// A smart game that has run out of turns and waits for a lesson gets ten more, up to 100. Its view
/// says so in `can_continue`.
#[utoipa::path(
    tag = "Animals",
    request_body = PlainMove,
    responses((status = 200, description = "The game after the move.", body = AnimalsView)),
)]
#[post("/v1/animals/games/{id}/continue")]
async fn continue_game(
    animals: Data<Animals>,
    caller: Caller,
    id: Path<String>,
    Retryable(request): Retryable<PlainMove>,
) -> Result<Json<AnimalsView>> {
    animals.add_turns(&caller, &id, request).await.map(Json)
}

/// Resign
///
/// Ends the game without teaching anything.
#[utoipa::path(
    tag = "Animals",
    request_body = PlainMove,
    responses((status = 200, description = "The game after the move.", body = AnimalsView)),
)]
#[post("/v1/animals/games/{id}/resign")]
async fn resign_animals_game(
    animals: Data<Animals>,
    caller: Caller,
    id: Path<String>,
    Retryable(request): Retryable<PlainMove>,
) -> Result<Json<AnimalsView>> {
    animals.resign(&caller, &id, request).await.map(Json)
}

/// Delete a game
///
/// Resigns if the game is unfinished, and deletes it. What it taught stays.
#[utoipa::path(
    tag = "Animals",
    responses((status = 204, description = "Deleted.")),
)]
#[delete("/v1/animals/games/{id}")]
async fn delete_animals_game(
    animals: Data<Animals>,
    caller: Caller,
    id: Path<String>,
) -> Result<HttpResponse> {
    animals.delete(&caller, &id).await.map(no_content)
}

/// List a player's games
///
/// One person's own Animals games in your app, newest first, with the id of each. Needs an API key
/// of an app other than `public`.
#[utoipa::path(
    tag = "Animals",
    security(("key" = [])),
    params(GameListQuery),
    responses(
        (status = 200, description = "A page of games.", body = GameList),
        (status = 404, description = "`not_found`"),
    ),
)]
#[get("/v1/animals/games")]
async fn list_animals_games(
    animals: Data<Animals>,
    OwnApp(caller): OwnApp,
    Params(query): Params<GameListQuery>,
) -> Result<Json<GameList>> {
    animals.list(&caller, query).await.map(Json)
}
