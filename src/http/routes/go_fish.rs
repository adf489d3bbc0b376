//! The routes of a game of Go Fish.

use actix_web::{
    HttpRequest, HttpResponse, delete, get, patch, post,
    web::{Data, Json, Path},
};

use super::{created, no_content};
use crate::{
    app::{
        Access, Caller, GameService, GoFish, Result,
        games::{GameList, GameListQuery, GameQuery, PlainMove},
        go_fish::{
            Ask, GoFishView, HintView, InvitationQuery, InvitationView, Join, NewGoFish, SeatUpdate,
        },
    },
    http::{
        collector::RouteCollector,
        events::{self, EventsQuery},
        extract::{Body, OwnApp, Params, Retryable},
    },
};

/// Answers 201 with the view of a seat that the caller has just taken.
fn new_seat(view: GoFishView) -> HttpResponse {
    created(format!("/v1/go-fish/games/{}", view.id), &view)
}

pub fn register(config: &mut impl RouteCollector) {
    config
        .service(start_go_fish_game)
        .service(ask_for_rank)
        .service(get_go_fish_game)
        .service(get_go_fish_events)
        .service(update_go_fish_game)
        .service(get_hint)
        .service(get_invitation)
        .service(join_table)
        .service(start_table)
        .service(start_rematch)
        .service(skip_turn)
        .service(resign_go_fish_game)
        .service(delete_go_fish_game)
        .service(list_go_fish_games);
}

/// Start a game
///
/// Deals a game in which you ask first. With an empty body it is shuffled, under the `pairs` rules,
/// against the `normal` computer. With `human` opponents it waits until each has used the
/// `table_invitation` or one of the `invitations`.
#[utoipa::path(
    tag = "Go Fish",
    request_body = NewGoFish,
    responses(
        (status = 201, description = "The new game.", body = GoFishView),
        (status = 404, description = "`not_found`: a repeat, after you have left its table"),
    ),
)]
#[post("/v1/go-fish/games")]
async fn start_go_fish_game(
    go_fish: Data<GoFish>,
    caller: Caller,
    Retryable(request): Retryable<NewGoFish>,
) -> Result<HttpResponse> {
    go_fish.start(&caller, request).await.map(new_seat)
}

/// Ask for a rank
///
/// Asks another seat for a rank that you hold. The computers' turns are played in the same call, so
/// in the reply it is a person's turn again, or the game is over.
#[utoipa::path(
    tag = "Go Fish",
    request_body = Ask,
    responses(
        (status = 200, description = "The game after the move.", body = GoFishView),
        (status = 409, description = "`not_your_turn`, `wrong_phase`"),
        (status = 422, description = "`unknown_rank`, `rank_not_held`"),
    ),
)]
#[post("/v1/go-fish/games/{id}/asks")]
async fn ask_for_rank(
    go_fish: Data<GoFish>,
    caller: Caller,
    id: Path<String>,
    Retryable(request): Retryable<Ask>,
) -> Result<Json<GoFishView>> {
    go_fish.ask(&caller, &id, request).await.map(Json)
}

/// Get a game
///
/// Your seat's view. `after_version=0` gives every event of the game. With `wait` it answers as
/// soon as someone has moved.
#[utoipa::path(
    tag = "Go Fish",
    params(GameQuery),
    responses((status = 200, description = "The game.", body = GoFishView)),
)]
#[get("/v1/go-fish/games/{id}")]
async fn get_go_fish_game(
    go_fish: Data<GoFish>,
    caller: Caller,
    id: Path<String>,
    Params(query): Params<GameQuery>,
) -> Result<Json<GoFishView>> {
    go_fish.get(&caller, &id, query).await.map(Json)
}

/// Follow a game live
///
/// Server-sent events, for `EventSource` or `curl -N`. Each is named `view`, has the version as its
/// `id`, and holds your seat's view with the events since the last. The first is the present view.
/// After the game's end, the view comes again whenever `rematch` changes.
#[utoipa::path(
    tag = "Go Fish",
    params(
        EventsQuery,
        ("Last-Event-ID" = Option<u32>, Header, nullable = false,
            description = "The `id` of the last event that you got. `EventSource` sends it by itself."),
    ),
    responses((
        status = 200,
        description = "A stream of events, each with a `GoFishGame` as its `data`.",
        content_type = "text/event-stream",
        body = String,
    )),
)]
#[get("/v1/go-fish/games/{id}/events")]
async fn get_go_fish_events(
    go_fish: Data<GoFish>,
    access: Data<Access>,
    request: HttpRequest,
    caller: Caller,
    id: Path<String>,
    Params(query): Params<EventsQuery>,
) -> Result<HttpResponse> {
    let after_version = query.after_version(&request)?;
    let following = go_fish
        .into_inner()
        .follow(caller.clone(), id.into_inner(), after_version);
    let (first, feed) = following.await?;
    let ended = async move { access.ended(&caller).await };
    Ok(events::respond(&request, &first, feed, ended))
}

/// Change your seat's language
///
/// Sets the language in which your seat reads the game, its past events and its rematch. The game's
/// version stays the same.
#[utoipa::path(
    tag = "Go Fish",
    request_body = SeatUpdate,
    responses((status = 200, description = "The game, in that language.", body = GoFishView)),
)]
#[patch("/v1/go-fish/games/{id}")]
async fn update_go_fish_game(
    go_fish: Data<GoFish>,
    caller: Caller,
    id: Path<String>,
    Body(update): Body<SeatUpdate>,
) -> Result<Json<GoFishView>> {
    go_fish.update(&caller, &id, update).await.map(Json)
}

/// Get a hint
///
/// The ask that the expert would make, knowing only what you may know, with its chance and its
/// reason.
#[utoipa::path(
    tag = "Go Fish",
    responses(
        (status = 200, description = "The hint.", body = HintView),
        (status = 409, description = "`not_your_turn`, `wrong_phase`, `game_over`"),
    ),
)]
#[get("/v1/go-fish/games/{id}/hint")]
async fn get_hint(
    go_fish: Data<GoFish>,
    caller: Caller,
    id: Path<String>,
) -> Result<Json<HintView>> {
    go_fish.hint(&caller, &id).await.map(Json)
}

/// Look at an invitation
///
/// Says whether the invitation still gives a seat, and at whose table, without taking that seat.
#[utoipa::path(
    tag = "Go Fish",
    params(("invitation" = String, Path, description = "A `table_invitation`, or one of the `invitations`."), InvitationQuery),
    responses((status = 200, description = "What it is good for.", body = InvitationView)),
)]
#[get("/v1/go-fish/invitations/{invitation}")]
async fn get_invitation(
    go_fish: Data<GoFish>,
    caller: Caller,
    invitation: Path<String>,
    Params(query): Params<InvitationQuery>,
) -> Result<Json<InvitationView>> {
    go_fish
        .get_invitation(&caller, &invitation, query)
        .await
        .map(Json)
}

/// Join a table
///
/// Takes the seat that an invitation stands for, or with a `table_invitation` the next empty one, and
/// answers with that seat's view under an `id` of its own. The cards show once the table is full.
#[utoipa::path(
    tag = "Go Fish",
    request_body = Join,
    responses(
        (status = 201, description = "The game, from your seat.", body = GoFishView),
        (status = 404, description = "`not_found`"),
        (status = 409, description = "`invitation_used`"),
    ),
)]
#[post("/v1/go-fish/joins")]
async fn join_table(
    go_fish: Data<GoFish>,
    caller: Caller,
    Retryable(request): Retryable<Join>,
) -> Result<HttpResponse> {
    go_fish.join(&caller, request).await.map(new_seat)
}

/// Deal without waiting
///
/// Deals to the seats that are taken. There must be at least two, counting computers. The empty
/// seats are dropped, and the others are numbered again.
#[utoipa::path(
    tag = "Go Fish",
    request_body = PlainMove,
    responses(
        (status = 200, description = "The game after the deal.", body = GoFishView),
        (status = 409, description = "`wrong_phase`"),
    ),
)]
#[post("/v1/go-fish/games/{id}/start")]
async fn start_table(
    go_fish: Data<GoFish>,
    caller: Caller,
    id: Path<String>,
    Retryable(request): Retryable<PlainMove>,
) -> Result<Json<GoFishView>> {
    go_fish.deal(&caller, &id, request).await.map(Json)
}

/// Play again
///
/// On a finished game, gives your seat at the next one, which has the same settings and people and a
/// new shuffle. It is dealt when everyone who did not resign has asked for it, or when someone
/// calls `start`. Asking again gives the same seat.
#[utoipa::path(
    tag = "Go Fish",
    request_body = PlainMove,
    responses(
        (status = 201, description = "The next game, from your seat.", body = GoFishView),
        (status = 409, description = "`wrong_phase`, `invitation_used`"),
    ),
)]
#[post("/v1/go-fish/games/{id}/rematch")]
async fn start_rematch(
    go_fish: Data<GoFish>,
    caller: Caller,
    id: Path<String>,
    Retryable(request): Retryable<PlainMove>,
) -> Result<HttpResponse> {
    go_fish.rematch(&caller, &id, request).await.map(new_seat)
}

/// Skip an absent player
///
/// Makes the `normal` computer play the turn of a person whose `deadline` has passed. They stay in
/// the game.
#[utoipa::path(
    tag = "Go Fish",
    request_body = PlainMove,
    responses(
        (status = 200, description = "The game after the move.", body = GoFishView),
        (status = 409, description = "`wrong_phase`"),
    ),
)]
#[post("/v1/go-fish/games/{id}/skips")]
async fn skip_turn(
    go_fish: Data<GoFish>,
    caller: Caller,
    id: Path<String>,
    Retryable(request): Retryable<PlainMove>,
) -> Result<Json<GoFishView>> {
    go_fish.skip(&caller, &id, request).await.map(Json)
}

/// Resign
///
/// Gives up any chance of winning. If other people play on, the `normal` computer takes over your
/// cards. Before the deal it frees your seat for someone else.
#[utoipa::path(
    tag = "Go Fish",
    request_body = PlainMove,
    responses((status = 200, description = "The game after the move.", body = GoFishView)),
)]
#[post("/v1/go-fish/games/{id}/resign")]
async fn resign_go_fish_game(
    go_fish: Data<GoFish>,
    caller: Caller,
    id: Path<String>,
    Retryable(request): Retryable<PlainMove>,
) -> Result<Json<GoFishView>> {
    go_fish.resign(&caller, &id, request).await.map(Json)
}

/// Delete a game
///
/// Resigns if the game is unfinished, and ends this seat's access. The game itself is deleted once
/// every person at its table has deleted it.
#[utoipa::path(
    tag = "Go Fish",
    responses((status = 204, description = "Deleted.")),
)]
#[delete("/v1/go-fish/games/{id}")]
async fn delete_go_fish_game(
    go_fish: Data<GoFish>,
    caller: Caller,
    id: Path<String>,
) -> Result<HttpResponse> {
    go_fish.delete(&caller, &id).await.map(no_content)
}

/// List a player's games
///
/// One person's own Go Fish games in your app, newest first, with the id of each. Needs an API key
/// of an app other than `public`.
#[utoipa::path(
    tag = "Go Fish",
    security(("key" = [])),
    params(GameListQuery),
    responses(
        (status = 200, description = "A page of games.", body = GameList),
        (status = 404, description = "`not_found`"),
    ),
)]
#[get("/v1/go-fish/games")]
async fn list_go_fish_games(
    go_fish: Data<GoFish>,
    OwnApp(caller): OwnApp,
    Params(query): Params<GameListQuery>,
) -> Result<Json<GameList>> {
    go_fish.list(&caller, query).await.map(Json)
}
