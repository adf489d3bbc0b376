//! The routes that edit a tree's content, and list and revert its changes.

use actix_web::{
    HttpResponse, delete, get, patch, post,
    web::{Data, Json, Path},
};

use crate::{
    app::{
        Moderator, Result, Trees,
        trees::{
            AnimalUpdate, AnimalView, ChangeList, ChangeQuery, DeletionQuery, DeletionView,
            NodeView, Part, QuestionView, Revert, RevertView, Rewording,
        },
    },
    http::{
        collector::RouteCollector,
        extract::{Body, Params},
    },
};

pub fn register(config: &mut impl RouteCollector) {
    config
        .service(reword_node)
        .service(delete_node)
        .service(reword_animal)
        .service(delete_animal)
        .service(reword_question)
        .service(delete_question)
        .service(list_changes)
        .service(revert_changes);
}

/// Reword a node
///
/// Changes one question or guess, which keeps its id. Running games show the new text. If no other
/// node has the old text, what players have answered about it now counts for the new one.
#[utoipa::path(
    tag = "Moderation",
    request_body = Rewording,
    responses(
        (status = 200, description = "As it now reads.", body = NodeView),
        (status = 409, description = "`tree_changed`, `tree_full`"),
    ),
)]
#[patch("/v1/animals/trees/{tree}/nodes/{node}")]
async fn reword_node(
    trees: Data<Trees>,
    moderator: Moderator,
    path: Path<(String, String)>,
    Body(request): Body<Rewording>,
) -> Result<Json<NodeView>> {
    trees
        .reword_node(&moderator, &path.0, &path.1, request)
        .await
        .map(Json)
}

/// Delete a branch
///
/// Deletes the node and all below it; its sibling takes the parent's place. An animal that then
/// stands nowhere leaves the evidence too. The root cannot be deleted.
#[utoipa::path(
    tag = "Moderation",
    params(
        ("node" = String, Path, description = "A node's id.", example = "starter-2"),
        DeletionQuery,
    ),
    responses(
        (status = 200, description = "With `dry_run`: what would go.", body = DeletionView),
        (status = 204, description = "Deleted."),
        (status = 409, description = "`tree_changed`"),
        (status = 422, description = "`invalid_field`"),
    ),
)]
#[delete("/v1/animals/trees/{tree}/nodes/{node}")]
async fn delete_node(
    trees: Data<Trees>,
    moderator: Moderator,
    path: Path<(String, String)>,
    Params(query): Params<DeletionQuery>,
) -> Result<HttpResponse> {
    trees
        .delete_part(&moderator, &path.0, Part::Node(&path.1), query)
        .await
        .map(deleted)
}

/// Change an animal everywhere
///
/// Sets its aliases and emoji, or renames it in every guess and in the evidence. If the new name is
/// that of another animal, the two are merged.
#[utoipa::path(
    tag = "Moderation",
    request_body = AnimalUpdate,
    responses(
        (status = 200, description = "As it now reads.", body = AnimalView),
        (status = 409, description = "`tree_full`"),
    ),
)]
#[patch("/v1/animals/trees/{tree}/animals/{animal}")]
async fn reword_animal(
    trees: Data<Trees>,
    moderator: Moderator,
    path: Path<(String, String)>,
    Body(request): Body<AnimalUpdate>,
) -> Result<Json<AnimalView>> {
    trees
        .update_animal(&moderator, &path.0, &path.1, request)
        .await
        .map(Json)
}

/// Delete an animal everywhere
///
/// Deletes every guess that names it, and takes it out of the evidence.
#[utoipa::path(
    tag = "Moderation",
    params(DeletionQuery),
    responses(
        (status = 200, description = "With `dry_run`: what would go.", body = DeletionView),
        (status = 204, description = "Deleted."),
        (status = 409, description = "`still_in_tree`"),
    ),
)]
#[delete("/v1/animals/trees/{tree}/animals/{animal}")]
async fn delete_animal(
    trees: Data<Trees>,
    moderator: Moderator,
    path: Path<(String, String)>,
    Params(query): Params<DeletionQuery>,
) -> Result<HttpResponse> {
    trees
        .delete_part(&moderator, &path.0, Part::Animal(&path.1), query)
        .await
        .map(deleted)
}

/// Reword a question everywhere
///
/// Rewords it in every node and in the evidence. If the new text is that of another question, the
/// two are merged.
#[utoipa::path(
    tag = "Moderation",
    request_body = Rewording,
    responses(
        (status = 200, description = "As it now reads.", body = QuestionView),
        (status = 409, description = "`tree_full`"),
    ),
)]
#[patch("/v1/animals/trees/{tree}/questions/{question}")]
async fn reword_question(
    trees: Data<Trees>,
    moderator: Moderator,
    path: Path<(String, String)>,
    Body(request): Body<Rewording>,
) -> Result<Json<QuestionView>> {
    trees
        .reword_question(&moderator, &path.0, &path.1, request)
        .await
        .map(Json)
}

/// Delete a question from the evidence
///
/// Deletes a question that only the smart guesser asks. A question that a node of the tree asks
/// cannot be deleted in this way.
#[utoipa::path(
    tag = "Moderation",
    params(
        ("tree" = String, Path, description = "The tree's name.", example = "zoo"),
        ("question" = String, Path, description = "The `id` of a listed question with no `places`."),
        DeletionQuery,
    ),
    responses(
        (status = 200, description = "With `dry_run`: what would go.", body = DeletionView),
        (status = 204, description = "Deleted."),
        (status = 409, description = "`still_in_tree`"),
    ),
)]
#[delete("/v1/animals/trees/{tree}/questions/{question}")]
async fn delete_question(
    trees: Data<Trees>,
    moderator: Moderator,
    path: Path<(String, String)>,
    Params(query): Params<DeletionQuery>,
) -> Result<HttpResponse> {
    trees
        .delete_part(&moderator, &path.0, Part::Question(&path.1), query)
        .await
        .map(deleted)
}

/// List the changes
///
/// Every lesson, edit, deletion, import and revert, with its author, newest first.
#[utoipa::path(
    tag = "Moderation",
    params(ChangeQuery),
    responses((status = 200, description = "A page of changes.", body = ChangeList)),
)]
#[get("/v1/animals/trees/{tree}/changes")]
async fn list_changes(
    trees: Data<Trees>,
    moderator: Moderator,
    tree: Path<String>,
    Params(query): Params<ChangeQuery>,
) -> Result<Json<ChangeList>> {
    trees.list_changes(&moderator, &tree, query).await.map(Json)
}

/// Revert changes
///
/// Undoes changes by id, by author or since a time, and keeps what others have taught since. The
/// last two also remove those games from the evidence. Try it with `dry_run` first. Reverting an
/// import sets aside all that came after it; revert that revert to get it back.
#[utoipa::path(
    tag = "Moderation",
    request_body = Revert,
    responses(
        (status = 200, description = "What was done, or would be.", body = RevertView),
        (status = 409, description = "`tree_full`"),
    ),
)]
#[post("/v1/animals/trees/{tree}/reverts")]
async fn revert_changes(
    trees: Data<Trees>,
    moderator: Moderator,
    tree: Path<String>,
    Body(request): Body<Revert>,
) -> Result<Json<RevertView>> {
    trees.revert(&moderator, &tree, request).await.map(Json)
}

/// Answers a deletion with 204, or a dry run with its report.
pub(super) fn deleted(report: DeletionView) -> HttpResponse {
    if report.dry_run {
        HttpResponse::Ok().json(report)
    } else {
        HttpResponse::NoContent().finish()
    }
}
