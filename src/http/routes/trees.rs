//! The routes that read and teach a tree with no game.

use actix_web::{
    HttpResponse, get,
    http::header::ContentDisposition,
    post,
    web::{Data, Json, Path},
};

use crate::{
    app::{
        Caller, Result, Trees,
        paging::{PageQuery, SearchQuery},
        trees::{
            AnimalList, AnimalQuery, ExportQuery, FileFormat, NodeLesson, NodeLessonReply,
            NodeList, NodeView, ProposalView, QuestionList, TreeList, TreeView,
        },
    },
    http::{
        collector::RouteCollector,
        extract::{Params, Retryable},
    },
};

pub fn register(config: &mut impl RouteCollector) {
    config
        .service(list_trees)
        .service(get_tree)
        .service(list_animals)
        .service(list_questions)
        .service(list_nodes)
        .service(get_node)
        .service(get_path)
        .service(teach_at_node)
        .service(export_tree);
}

/// List the trees
///
/// Your app's trees. Every app has its own `default`, which starts with two animals, and its own
/// `zoo`, which starts with a few hundred.
#[utoipa::path(
    tag = "Trees",
    params(PageQuery),
    responses((status = 200, description = "A page of trees.", body = TreeList)),
)]
#[get("/v1/animals/trees")]
async fn list_trees(
    trees: Data<Trees>,
    caller: Caller,
    Params(query): Params<PageQuery>,
) -> Result<Json<TreeList>> {
    trees.list_trees(&caller, query).await.map(Json)
}

/// Get a tree
///
/// A tree's size, whether it is locked, and the id of its root.
#[utoipa::path(
    tag = "Trees",
    responses((status = 200, description = "The tree.", body = TreeView)),
)]
#[get("/v1/animals/trees/{tree}")]
async fn get_tree(
    trees: Data<Trees>,
    caller: Caller,
    tree: Path<String>,
) -> Result<Json<TreeView>> {
    trees.get_tree(&caller, &tree).await.map(Json)
}

/// List the animals
///
/// Each animal once, however many places it stands in, in alphabetical order. With `like`, the
/// animals that a person may mean by a name, best first.
#[utoipa::path(
    tag = "Trees",
    params(AnimalQuery),
    responses((status = 200, description = "A page of animals.", body = AnimalList)),
)]
#[get("/v1/animals/trees/{tree}/animals")]
async fn list_animals(
    trees: Data<Trees>,
    caller: Caller,
    tree: Path<String>,
    Params(query): Params<AnimalQuery>,
) -> Result<Json<AnimalList>> {
    trees.find_animals(&caller, &tree, query).await.map(Json)
}

/// List the questions
///
/// Each question once, however many nodes ask it, in alphabetical order.
#[utoipa::path(
    tag = "Trees",
    params(SearchQuery),
    responses((status = 200, description = "A page of questions.", body = QuestionList)),
)]
#[get("/v1/animals/trees/{tree}/questions")]
async fn list_questions(
    trees: Data<Trees>,
    caller: Caller,
    tree: Path<String>,
    Params(query): Params<SearchQuery>,
) -> Result<Json<QuestionList>> {
    trees.list_questions(&caller, &tree, query).await.map(Json)
}

/// List the nodes
///
/// The tree's questions and guesses, oldest first. Use `search` to find where a text stands.
#[utoipa::path(
    tag = "Trees",
    params(SearchQuery),
    responses((status = 200, description = "A page of nodes.", body = NodeList)),
)]
#[get("/v1/animals/trees/{tree}/nodes")]
async fn list_nodes(
    trees: Data<Trees>,
    caller: Caller,
    tree: Path<String>,
    Params(query): Params<SearchQuery>,
) -> Result<Json<NodeList>> {
    trees.list_nodes(&caller, &tree, query).await.map(Json)
}

/// Get a node
///
/// Walks the tree with no game: ask the `prompt`, then get the `yes` or the `no` node. An id that
/// has been retired is refused with the `node` to go on from.
#[utoipa::path(
    tag = "Trees",
    responses(
        (status = 200, description = "The node.", body = NodeView),
        (status = 409, description = "`tree_changed`"),
    ),
)]
#[get("/v1/animals/trees/{tree}/nodes/{node}")]
async fn get_node(
    trees: Data<Trees>,
    caller: Caller,
    path: Path<(String, String)>,
) -> Result<Json<NodeView>> {
    trees.get_node(&caller, &path.0, &path.1).await.map(Json)
}

/// Get the way to a node
///
/// Every node from the root down to this one, both included, in one page.
#[utoipa::path(
    tag = "Trees",
    responses(
        (status = 200, description = "The nodes, root first.", body = NodeList),
        (status = 409, description = "`tree_changed`"),
    ),
)]
#[get("/v1/animals/trees/{tree}/nodes/{node}/path")]
async fn get_path(
    trees: Data<Trees>,
    caller: Caller,
    path: Path<(String, String)>,
) -> Result<Json<NodeList>> {
    trees.get_path(&caller, &path.0, &path.1).await.map(Json)
}

/// Teach at a guess
///
/// Extends the tree with no game: your question takes the guess's place, and the guess's id is
/// retired. If someone has taught there first, you are refused with the `node` to go on from.
#[utoipa::path(
    tag = "Trees",
    params(("node" = String, Path, description = "The id of a guess.", example = "starter-3")),
    request_body = NodeLesson,
    responses(
        (status = 200, description = "The new question.", body = NodeView),
        (status = 202, description = "The lesson waits for a moderator.", body = ProposalView),
        (status = 403, description = "`tree_locked`, `player_barred`"),
        (status = 409, description = "`tree_changed`, `wrong_phase`, `tree_full`"),
        (status = 422, description = "`unknown_answer`, `same_animal`, `question_already_asked`"),
    ),
)]
#[post("/v1/animals/trees/{tree}/nodes/{node}/lessons")]
async fn teach_at_node(
    trees: Data<Trees>,
    caller: Caller,
    path: Path<(String, String)>,
    Retryable(request): Retryable<NodeLesson>,
) -> Result<HttpResponse> {
    let reply = trees.teach_node(&caller, &path.0, &path.1, request).await?;
    Ok(match reply {
        NodeLessonReply::Taught(question) => HttpResponse::Ok().json(question),
        NodeLessonReply::Held(proposal) => HttpResponse::Accepted().json(proposal),
    })
}

/// Download a tree
///
/// The formats `records` and `preorder` hold the whole tree as text. `table` is a CSV file of the
/// answers that lead to each guess. `knowledge` is a CSV file of all that the smart guesser knows.
/// A table too large to import again is refused.
#[utoipa::path(
    tag = "Trees",
    params(ExportQuery),
    responses(
        (status = 200, description = "The file.", content((String = "text/plain"), (String = "text/csv"))),
        (status = 413, description = "`too_large`"),
    ),
)]
#[get("/v1/animals/trees/{tree}/file")]
async fn export_tree(
    trees: Data<Trees>,
    caller: Caller,
    tree: Path<String>,
    Params(query): Params<ExportQuery>,
) -> Result<HttpResponse> {
    let format = query.format.unwrap_or_default();
    let file = trees.export_tree(&caller, &tree, query).await?;
    let (media_type, extension) = match format {
        FileFormat::Records | FileFormat::Preorder => ("text/plain; charset=utf-8", "txt"),
        FileFormat::Table | FileFormat::Knowledge => ("text/csv; charset=utf-8", "csv"),
    };
    let disposition = ContentDisposition::attachment(format!("{tree}.{extension}"));
    Ok(HttpResponse::Ok()
        .content_type(media_type)
        .insert_header(disposition)
        .body(file))
}
