//! The routes that review the lessons which are held for a moderator.

use actix_web::{
    HttpResponse, delete, get, post,
    web::{Data, Json, Path},
};

use crate::{
    app::{
        Moderator, Result, Trees,
        paging::PageQuery,
        trees::{Approval, ApprovedView, ProposalList},
    },
    http::{
        collector::RouteCollector,
        extract::{Body, Params},
        routes::no_content,
    },
};

pub fn register(config: &mut impl RouteCollector) {
    config
        .service(list_proposals)
        .service(approve_proposal)
        .service(reject_proposal);
}

/// List the proposals
///
/// The lessons that the tree's `review` has held back, oldest first. No player sees them.
#[utoipa::path(
    tag = "Moderation",
    params(PageQuery),
    responses((status = 200, description = "A page of proposals.", body = ProposalList)),
)]
#[get("/v1/animals/trees/{tree}/proposals")]
async fn list_proposals(
    trees: Data<Trees>,
    moderator: Moderator,
    tree: Path<String>,
    Params(query): Params<PageQuery>,
) -> Result<Json<ProposalList>> {
    trees
        .list_proposals(&moderator, &tree, query)
        .await
        .map(Json)
}

/// Approve a proposal
///
/// Makes it its author's lesson, with your corrections. If the tree has changed since, it is taught
/// where the wrong guess now stands, or else where the author's answers lead. A refusal leaves it
/// waiting.
#[utoipa::path(
    tag = "Moderation",
    request_body = Approval,
    responses(
        (status = 200, description = "As it was taught.", body = ApprovedView),
        (status = 409, description = "`tree_full`"),
        (status = 422, description = "`unknown_answer`, `same_animal`, `question_already_asked`"),
    ),
)]
#[post("/v1/animals/trees/{tree}/proposals/{proposal}/approve")]
async fn approve_proposal(
    trees: Data<Trees>,
    moderator: Moderator,
    path: Path<(String, String)>,
    Body(request): Body<Approval>,
) -> Result<Json<ApprovedView>> {
    trees
        .approve_proposal(&moderator, &path.0, &path.1, request)
        .await
        .map(Json)
}

/// Reject a proposal
///
/// Deletes it for good.
#[utoipa::path(
    tag = "Moderation",
    responses((status = 204, description = "Rejected.")),
)]
#[delete("/v1/animals/trees/{tree}/proposals/{proposal}")]
async fn reject_proposal(
    trees: Data<Trees>,
    moderator: Moderator,
    path: Path<(String, String)>,
) -> Result<HttpResponse> {
    trees
        .reject_proposal(&moderator, &path.0, &path.1)
        .await
        .map(no_content)
}
