//! The route that plays every game in plain words.

use actix_web::{
    post,
    web::{Data, Json},
};

use crate::{
    app::{
        Caller, Chat, Result,
        chat::{ChatMessage, ChatView},
    },
    http::{collector::RouteCollector, extract::Retryable},
};

pub fn register(config: &mut impl RouteCollector) {
    config.service(send_chat_message);
}

/// Send a message
///
/// Plays every game in plain words. Send what a person typed as `text`, or the button that they
/// pressed as `action`; say the `reply` and show the `actions`. The server keeps one dialogue for
/// each conversation and player, so a bot stores nothing.
#[utoipa::path(
    tag = "Chat",
    request_body = ChatMessage,
    responses(
        (status = 200, description = "What to say, and which buttons to show.", body = ChatView),
        (status = 404, description = "`not_found`"),
        (status = 409, description = "`too_many_trees`"),
    ),
)]
#[post("/v1/chat")]
async fn send_chat_message(
    service: Data<Chat>,
    caller: Caller,
    Retryable(message): Retryable<ChatMessage>,
) -> Result<Json<ChatView>> {
    service.answer(&caller, message).await.map(Json)
}
