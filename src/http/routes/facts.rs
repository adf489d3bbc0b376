//! The routes for reading and correcting a tree's facts, and for its report.

use actix_web::{
    HttpResponse, get, patch, post,
    web::{Data, Json, Path},
};

use super::created;
use crate::{
    app::{
        Caller, Moderator, Result, Trees,
        trees::{
            AnimalFactsView, FactsUpdate, NewAnimal, NewQuestion, QuestionView, ReportQuery,
            ReportView, UpdatedFactsView,
        },
    },
    http::{
        collector::RouteCollector,
        extract::{Body, Params},
    },
};

pub fn register(config: &mut impl RouteCollector) {
    config
        .service(get_animal)
        .service(get_question)
        .service(update_facts)
        .service(create_animal)
        .service(create_question)
        .service(get_tree_report);
}

/// Get an animal's facts
///
/// The animal as in a list, with what the tree believes of it: for each question, how much the
/// answer is yes, and whether a moderator has settled that.
#[utoipa::path(
    tag = "Trees",
    responses((status = 200, description = "The animal.", body = AnimalFactsView)),
)]
#[get("/v1/animals/trees/{tree}/animals/{animal}")]
async fn get_animal(
    trees: Data<Trees>,
    caller: Caller,
    path: Path<(String, String)>,
) -> Result<Json<AnimalFactsView>> {
    trees.get_animal(&caller, &path.0, &path.1).await.map(Json)
}

/// Get a question
///
/// One question, as in the list of questions.
#[utoipa::path(
    tag = "Trees",
    responses((status = 200, description = "The question.", body = QuestionView)),
)]
#[get("/v1/animals/trees/{tree}/questions/{question}")]
async fn get_question(
    trees: Data<Trees>,
    caller: Caller,
    path: Path<(String, String)>,
) -> Result<Json<QuestionView>> {
    trees
        .get_question(&caller, &path.0, &path.1)
        .await
        .map(Json)
}

/// Settle facts
///
/// Both modes go by a settled fact at once, whatever players have said or say later. In classic
/// mode the animal moves to where its facts lead. All the facts are one change, which can be
/// reverted.
#[utoipa::path(
    tag = "Moderation",
    request_body = FactsUpdate,
    responses(
        (status = 200, description = "The animals, with their facts.", body = UpdatedFactsView),
        (status = 409, description = "`tree_full`"),
    ),
)]
#[patch("/v1/animals/trees/{tree}/facts")]
async fn update_facts(
    trees: Data<Trees>,
    moderator: Moderator,
    tree: Path<String>,
    Body(request): Body<FactsUpdate>,
) -> Result<Json<UpdatedFactsView>> {
    let updated = trees.update_facts(&moderator, &tree, request).await;
    updated.map(Json)
}

/// Add an animal
///
/// Both modes can guess it at once. Where its facts do not tell it from the others, classic mode
/// asks for it by name. It is one change, which can be reverted.
#[utoipa::path(
    tag = "Moderation",
    request_body = NewAnimal,
    responses(
        (status = 201, description = "The new animal.", body = AnimalFactsView),
        (status = 409, description = "`name_taken`, `tree_full`"),
    ),
)]
#[post("/v1/animals/trees/{tree}/animals")]
async fn create_animal(
    trees: Data<Trees>,
    moderator: Moderator,
    tree: Path<String>,
    Body(request): Body<NewAnimal>,
) -> Result<HttpResponse> {
    let animal = trees.add_animal(&moderator, &tree, request).await?;
    let location = format!("/v1/animals/trees/{tree}/animals/{}", animal.animal.id);
    Ok(created(location, &animal))
}

/// Add a question
///
/// Smart mode can ask the question at once. Classic mode asks it only where it separates two
/// animals. It is one change, which can be reverted.
#[utoipa::path(
    tag = "Moderation",
    request_body = NewQuestion,
    responses(
        (status = 201, description = "The new question.", body = QuestionView),
        (status = 409, description = "`name_taken`, `tree_full`"),
    ),
)]
#[post("/v1/animals/trees/{tree}/questions")]
async fn create_question(
    trees: Data<Trees>,
    moderator: Moderator,
    tree: Path<String>,
    Body(request): Body<NewQuestion>,
) -> Result<HttpResponse> {
    let question = trees.add_question(&moderator, &tree, request).await?;
    let location = format!("/v1/animals/trees/{tree}/questions/{}", question.id);
    Ok(created(location, &question))
}

/// Get a tree's report
///
/// How many games were played and won by the guesser, what it missed most, which facts players
/// dispute, and who played.
#[utoipa::path(
    tag = "Moderation",
    params(ReportQuery),
    responses((status = 200, description = "The report.", body = ReportView)),
)]
#[get("/v1/animals/trees/{tree}/report")]
async fn get_tree_report(
    trees: Data<Trees>,
    moderator: Moderator,
    tree: Path<String>,
    Params(query): Params<ReportQuery>,
) -> Result<Json<ReportView>> {
    trees.report(&moderator, &tree, query).await.map(Json)
}
