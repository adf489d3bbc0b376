//! A reply, kept in pieces so that what a moderator removes can be left out when it is sent again.

use serde::{Deserialize, Serialize};

use crate::animals::article::with_article;

/// What a Discord message holds.
const MAX_REPLY: usize = 2_000;

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Piece {
    /// Holds nothing that a player has taught.
    Plain(String),
    /// A name, said with its article.
    Animal(String),
    Question(String),
    /// The game's own account of its latest move.
    Narration,
    /// The question or guess that waits for an answer.
    Prompt,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Speech(pub Vec<Piece>);

impl Speech {
    pub fn of(text: impl Into<String>) -> Self {
        Self::default().text(text)
    }

    pub fn text(self, text: impl Into<String>) -> Self {
        self.piece(Piece::Plain(text.into()))
    }

    pub fn animal(self, name: &str) -> Self {
        self.piece(Piece::Animal(name.to_owned()))
    }

    pub fn question(self, question: &str) -> Self {
        self.piece(Piece::Question(question.to_owned()))
    }

    pub fn piece(mut self, piece: Piece) -> Self {
        self.0.push(piece);
        self
    }

    /// Goes on with `next`, on a line of its own.
    pub fn then(mut self, next: Self) -> Self {
        if !self.0.is_empty() && !next.0.is_empty() {
            self = self.text("\n");
        }
        self.followed_by(next)
    }

    pub fn followed_by(mut self, next: Self) -> Self {
        self.0.extend(next.0);
        self
    }

    pub fn quotes_players(&self) -> bool {
        let is_quote = |piece| matches!(piece, &Piece::Animal(_) | &Piece::Question(_));
        self.0.iter().any(is_quote)
    }

    pub fn render(&self, narration: &str, prompt: &str) -> String {
        let mut reply = String::new();
        for piece in &self.0 {
            match piece {
                Piece::Plain(text) | Piece::Question(text) => reply += text,
                Piece::Animal(name) => reply += &with_article(name),
                Piece::Narration => reply += narration,
                Piece::Prompt => reply += prompt,
            }
        }
        clip(reply)
    }
}

/// Keeps the end, which says what to do next. Platforms count in UTF-16 units.
fn clip(reply: String) -> String {
    if reply.encode_utf16().count() <= MAX_REPLY {
        return reply;
    }
    let mut used = 1;
    let kept = reply.char_indices().rev().take_while(|(_, c)| {
        used += c.len_utf16();
        used <= MAX_REPLY
    });
    let start = kept.last().map_or(0, |(at, _)| at);
    format!("…{}", &reply[start..])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reply_too_long_for_a_platform_keeps_its_end() {
        let speech = Speech::of("🐙".repeat(MAX_REPLY)).then(Speech::of("Your turn"));
        let reply = speech.render("", "");
        assert!(reply.starts_with("…🐙") && reply.ends_with("🐙\nYour turn"));
        assert_eq!(reply.encode_utf16().count(), MAX_REPLY - 1);
    }
}
