//! Reads a question without the example or the explanation that follows it.

use super::{
    sentence::Sentence,
    token::{Role, Token, Verbs, gist, has_role},
};
use crate::mystery::query::Query;

impl Sentence<'_> {
    /// Reads "is it a bird of prey, such as an owl?", "is it nocturnal (awake at night)?" and "does
    /// it hop like a kangaroo?".
    pub fn without_aside(self, tokens: &[Token]) -> Option<Query> {
        let lexicon = self.reader.lexicon();
        let is_like = |token: &Token| lexicon.like.contains(&token.word);
        let is_mark = |token: &Token, mark| &self.text[token.range.clone()] == mark;
        let opens = |it: &Token| it.role == Role::Example || is_mark(it, "(") || is_like(it);
        let (question, aside) = tokens.split_at(tokens.iter().rposition(opens)?);
        let end = aside.iter().position(|it| is_mark(it, ")"));
        let (aside, after) = aside.split_at(end.unwrap_or(aside.len()));
        if gist(question).is_empty() || !gist(after).is_empty() || aside.iter().any(narrows) {
            return None;
        }
        let is_first_word = |role| aside.get(1).is_some_and(|it| it.role == role);
        if is_first_word(Role::Or) || is_first_word(Role::And) || is_first_word(Role::With) {
            return None;
        }
        if question
            .last()
            .is_some_and(|it| matches!(it.role, Role::And | Role::Or))
        {
            return None;
        }
        let is_set_off = question.last().is_some_and(|it| it.role == Role::Pause);
        if is_like(&aside[0]) {
            // "A tail like a beaver" and "a bird like a duck" ask about the likeness itself.
            let is_part = gist(question).iter().all(|it| lexicon.parts.contains(it));
            let is_noun = Verbs::of(question).is && has_role(question, Role::Article);
            self.named(&aside[1..])?;
            if is_part || is_noun && !is_set_off {
                return None;
            }
        }
        self.query(&question[..question.len() - usize::from(is_set_off)])
    }
}

/// Whether a token makes an aside a part of what is asked: "big (over 2 metres)".
fn narrows(token: &Token) -> bool {
    matches!(
        token.role,
        Role::Not
            | Role::Without
            | Role::Number(..)
            | Role::Bigger(_)
            | Role::Smaller(_)
            | Role::AsBig
    )
}
