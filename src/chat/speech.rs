//! The text of a reply. It is kept in pieces, so that text which a moderator later removes can be
//! left out when the reply is sent again.

use serde::{Deserialize, Serialize};

use super::mystery::{MysteryScene, Passage};
use crate::{animals::article::with_article, words::Language};

/// The longest reply, which is the most that a Discord message can have.
const MAX_REPLY: usize = 2_000;

/// A part of a reply. It is stored as JSON, so a variant may be added but never renamed.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Piece {
    /// Text that quotes nothing which a player has taught.
    Plain(String),
    /// A sentence, with the texts that it quotes from a tree or a lesson.
    Quote {
        text: String,
        animals: Vec<String>,
        question: Option<String>,
    },
    /// An animal's name as 1.0.0 stored it, to be said with its article.
    Animal(String),
    /// A question as 1.0.0 stored it.
    Question(String),
    /// A placeholder for the game's own account of its latest move.
    Narration,
    /// A placeholder for the question or guess that waits for an answer.
    Prompt,
    /// A placeholder for words about a game of Mystery, in this language.
    Passage(Passage, Language),
}

/// A text made of pieces.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Speech(pub Vec<Piece>);

impl Piece {
    /// Returns the animals and the question that the piece quotes.
    pub fn quotes(&self) -> (&[String], Option<&String>) {
        match self {
            Self::Quote {
                animals, question, ..
            } => (animals, question.as_ref()),
            Self::Animal(name) => (std::slice::from_ref(name), None),
            Self::Question(question) => (&[], Some(question)),
            Self::Plain(_) | Self::Narration | Self::Prompt | Self::Passage(..) => (&[], None),
        }
    }
}

impl From<Piece> for Speech {
    fn from(piece: Piece) -> Self {
        Self(vec![piece])
    }
}

impl Speech {
    pub fn of(text: impl Into<String>) -> Self {
        Piece::Plain(text.into()).into()
    }

    /// Marks the last sentence as quoting these texts.
    pub(super) fn quoting(mut self, animals: Vec<String>, question: Option<String>) -> Self {
        if let Some(piece) = self.0.last_mut()
            && let Piece::Plain(text) = piece
        {
            *piece = Piece::Quote {
                text: std::mem::take(text),
                animals,
                question,
            };
        }
        self
    }

    /// Appends `next` on a line of its own.
    pub fn then(self, next: Self) -> Self {
        self.join("\n", next)
    }

    /// Appends `next` on the same line.
    pub fn and(self, next: Self) -> Self {
        self.join(" ", next)
    }

    fn join(mut self, gap: &str, next: Self) -> Self {
        if !self.is_empty() && !next.is_empty() {
            self.0.push(Piece::Plain(gap.to_owned()));
        }
        self.0.extend(next.0);
        self
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether any piece quotes a text that a player may have taught.
    pub fn quotes_players(&self) -> bool {
        self.0.iter().any(|piece| piece.quotes() != (&[], None))
    }

    /// Joins the pieces into the text to send, filling in the placeholders. A passage whose game
    /// has gone is left out.
    pub fn render(&self, narration: &str, prompt: &str, mystery: Option<&MysteryScene>) -> String {
        let mut reply = String::new();
        for piece in &self.0 {
            match piece {
                Piece::Plain(text) | Piece::Quote { text, .. } | Piece::Question(text) => {
                    reply += text
                }
                Piece::Animal(name) => reply += &with_article(name),
                Piece::Narration => reply += narration,
                Piece::Prompt => reply += prompt,
                Piece::Passage(passage, language) => {
                    reply.extend(mystery.map(|game| game.word(passage, *language)));
                }
            }
        }
        clip(reply)
    }
}

/// Cuts a reply that is too long, keeping its end, which says what to do next. It counts UTF-16
/// units, as the platforms do.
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
        let reply = speech.render("", "", None);
        assert!(reply.starts_with("…🐙") && reply.ends_with("🐙\nYour turn"));
        assert_eq!(reply.encode_utf16().count(), MAX_REPLY - 1);
    }
}
