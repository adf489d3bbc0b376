//! `parlor play`, which runs the chat dialogue in a terminal.

mod keyboard;
mod remote;
mod screen;

use std::io;

use anyhow::{Context, Result, anyhow};
use clap::Args;
use serde::Deserialize;

use self::{keyboard::Keyboard, remote::Remote, screen::Screen};
use super::with_app;
use crate::{
    app::{
        Caller, PUBLIC,
        chat::{ChatAction, ChatMessage},
    },
    words::{Language, messages},
};

#[derive(Args)]
pub struct PlayOptions {
    /// Play on this server, and not on the local database
    #[arg(long, env = "PARLOR_URL")]
    url: Option<String>,
    /// An API key for that server
    #[arg(long, env = "PARLOR_KEY", hide_env_values = true, requires = "url")]
    key: Option<String>,
    /// On the local database, the app to play in
    #[arg(long, env = "PARLOR_APP", value_name = "NAME", default_value = PUBLIC)]
    app: String,
    /// Whose statistics and daily streak the games count towards, in an app of your own
    #[arg(long, env = "PARLOR_PLAYER", value_name = "ID")]
    player: Option<String>,
    /// The tree for Animals and Mystery; locally, a new name starts as the starter
    #[arg(long, env = "PARLOR_TREE", value_name = "NAME")]
    tree: Option<String>,
    /// The language to play in, such as es; by default, the tree's
    #[arg(long, env = "PARLOR_LANGUAGE", value_name = "TAG")]
    language: Option<String>,
}

pub async fn run(database: &str, options: PlayOptions) -> Result<()> {
    let reader_has_gone = |error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe;
    match play(database, options).await {
        Err(error) if error.downcast_ref().is_some_and(reader_has_gone) => Ok(()),
        outcome => outcome,
    }
}

async fn play(database: &str, options: PlayOptions) -> Result<()> {
    let opening = ChatMessage {
        text: Some("hello".to_owned()),
        player: options.player,
        tree: options.tree,
        language: options.language.as_deref().map(language).transpose()?,
        ..ChatMessage::default()
    };
    if let Some(url) = &options.url {
        let remote = Remote::new(url, options.key.as_deref())?;
        return converse(opening, async |message| remote.send(message)).await;
    }
    let caller = Caller::on_command_line(&options.app)?;
    with_app(database, async |app| {
        converse(opening, async |message| {
            let view = app.chat.answer(&caller, message).await?;
            Ok(serde_json::from_value(serde_json::to_value(view)?)?)
        })
        .await
    })
    .await
}

fn language(tag: &str) -> Result<Language> {
    serde_json::from_value(tag.into()).context("--language is not known")
}

/// Sends the opening message, and then each typed line, until the player says goodbye.
async fn converse(
    mut message: ChatMessage,
    send: impl AsyncFn(ChatMessage) -> Result<ChatReply>,
) -> Result<()> {
    let (mut keyboard, mut screen) = (Keyboard::new()?, Screen::new());
    loop {
        screen.fit(keyboard.columns());
        match send(message.clone()).await {
            Ok(reply) => {
                message.conversation = Some(reply.conversation.clone());
                let is_last = reply.goodbye;
                screen.show(reply)?;
                if is_last {
                    return Ok(());
                }
            }
            // A person can try again, but a script's later lines would answer the wrong questions.
            Err(error) if keyboard.is_live() && message.conversation.is_some() => {
                screen.complain(&format!("{error:#}"))?;
            }
            Err(error) => return Err(anyhow!(screen::inert(&format!("{error:#}")))),
        }
        let Some(line) = keyboard.read_line()? else {
            return Ok(());
        };
        if !keyboard.is_live() {
            screen.echo(&line)?;
        }
        message.text = Some(line);
    }
}

messages! {
    pub enum TerminalLine<'a> {
        Laid { name: &'a str, sets: &'a str } = "terminal-laid",
        Unreachable = "terminal-unreachable",
        NotParlor { status: &'a str } = "terminal-stranger",
    }
}

/// The parts of a chat reply that the terminal uses.
#[derive(Deserialize)]
pub struct ChatReply {
    pub conversation: String,
    pub reply: String,
    pub goodbye: bool,
    pub actions: Vec<ChatAction>,
    pub go_fish: Option<LaidSets>,
}

/// The sets that lie face up at a Go Fish table.
#[derive(Deserialize, PartialEq)]
pub struct LaidSets {
    /// The game's language. It is a plain tag, because the server may know one that this build
    /// lacks.
    pub language: Option<String>,
    pub players: Vec<PlayerSets>,
}

#[derive(Deserialize, PartialEq)]
pub struct PlayerSets {
    pub name: String,
    pub sets: Vec<Vec<String>>,
}
