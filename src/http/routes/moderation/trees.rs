//! The routes that make, import, configure, check and delete whole trees.

use actix_web::{
    HttpResponse, delete, get, patch, post, put,
    web::{Data, Json, Path},
};

use super::edits::deleted;
use crate::{
    app::{
        Moderator, Result, Trees,
        trees::{
            DeletionQuery, DeletionView, HealthView, ImportQuery, ImportView, NewTree, TreeUpdate,
            TreeView,
        },
    },
    http::{
        collector::RouteCollector,
        extract::{Body, Params, Upload},
        routes::created,
    },
};

fn location(tree: &str) -> String {
    format!("/v1/animals/trees/{tree}")
}

pub fn register(config: &mut impl RouteCollector) {
    config
        .service(create_tree)
        .service(import_tree)
        .service(update_tree)
        .service(delete_tree)
        .service(get_tree_health);
}

/// Make a tree
///
/// Makes a new tree from the two-animal starter, or as a copy of another with all that its smart
/// guesser knows, its `review` and its bars.
#[utoipa::path(
    tag = "Moderation",
    request_body = NewTree,
    responses(
        (status = 201, description = "The new tree.", body = TreeView),
        (status = 404, description = "`not_found`"),
        (status = 409, description = "`name_taken`, `too_many_trees`"),
    ),
)]
#[post("/v1/animals/trees")]
async fn create_tree(
    trees: Data<Trees>,
    moderator: Moderator,
    Body(request): Body<NewTree>,
) -> Result<HttpResponse> {
    let tree = trees.create_tree(&moderator, request).await?;
    Ok(created(location(&tree.name), &tree))
}

/// Import a file
///
/// Makes the tree, or replaces its content, from a `records`, `preorder` or `table` file of at most
/// 32 MiB. A table may be CSV, or an `.xlsx` or `.ods` workbook. It is all or nothing, and can be
/// reverted. Games in progress start again. The subject and language stay, unless the query names
/// others.
#[utoipa::path(
    tag = "Moderation",
    params(
        ("tree" = String, Path, description = "The tree's name.", example = "my-community"),
        ImportQuery,
    ),
    request_body(
        description = "The file's bytes, whatever the content type says. `text/plain` has an example.",
        content(
            (String = "text/plain", example = "3\nQ|Does it purr?|2|3\nG|cat\nG|dog\n"),
            (inline(Upload) = "application/octet-stream"),
        ),
    ),
    responses(
        (status = 200, description = "Replaced, or a dry run.", body = ImportView),
        (status = 201, description = "Made.", body = ImportView),
        (status = 409, description = "`too_many_trees`"),
        (status = 422, description = "`invalid_file`"),
    ),
)]
#[put("/v1/animals/trees/{tree}/file")]
async fn import_tree(
    trees: Data<Trees>,
    moderator: Moderator,
    tree: Path<String>,
    Params(query): Params<ImportQuery>,
    Upload(file): Upload,
) -> Result<HttpResponse> {
    let view = trees.import_tree(&moderator, &tree, file, query).await?;
    Ok(if view.created {
        created(location(&tree), &view)
    } else {
        HttpResponse::Ok().json(view)
    })
}

/// Change a tree's settings
///
/// What is left out stays as it is. A locked tree can be played and moderated, but learns nothing
/// from its players.
#[utoipa::path(
    tag = "Moderation",
    request_body = TreeUpdate,
    responses((status = 200, description = "The tree.", body = TreeView)),
)]
#[patch("/v1/animals/trees/{tree}")]
async fn update_tree(
    trees: Data<Trees>,
    moderator: Moderator,
    tree: Path<String>,
    Body(update): Body<TreeUpdate>,
) -> Result<Json<TreeView>> {
    trees.update_tree(&moderator, &tree, update).await.map(Json)
}

/// Delete a tree
///
/// Deletes it for good, with its changes and its evidence. Since every app has `default` and `zoo`,
/// those two start afresh instead, and keep their `review` and their bars.
#[utoipa::path(
    tag = "Moderation",
    params(
        ("tree" = String, Path, description = "The tree's name.", example = "my-community"),
        DeletionQuery,
    ),
    responses(
        (status = 200, description = "With `dry_run`: what would go.", body = DeletionView),
        (status = 204, description = "Deleted."),
    ),
)]
#[delete("/v1/animals/trees/{tree}")]
async fn delete_tree(
    trees: Data<Trees>,
    moderator: Moderator,
    tree: Path<String>,
    Params(query): Params<DeletionQuery>,
) -> Result<HttpResponse> {
    trees
        .delete_tree(&moderator, &tree, query)
        .await
        .map(deleted)
}

/// Get a tree's health
///
/// Its depth, the animals that stand in several places, and the questions that are repeated on one
/// path.
#[utoipa::path(
    tag = "Moderation",
    responses((status = 200, description = "The report.", body = HealthView)),
)]
#[get("/v1/animals/trees/{tree}/health")]
async fn get_tree_health(
    trees: Data<Trees>,
    moderator: Moderator,
    tree: Path<String>,
) -> Result<Json<HealthView>> {
    trees.tree_health(&moderator, &tree).await.map(Json)
}
