//! A word or a phrase of a question, with the part that it plays there.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    mem::discriminant,
    ops::Range,
};

use crate::animals::zoo::Measure;

/// The identity of a word, which its other forms and its synonyms share. It is a hash, so that a
/// tree's words need no table.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Word(u64);

impl Word {
    pub fn of(value: impl Hash) -> Self {
        let mut hasher = DefaultHasher::new();
        value.hash(&mut hasher);
        Self(hasher.finish())
    }
}

/// The part that a token plays. `locales/en/asking.txt` lists the words of most roles.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Role {
    Plain,
    Filler,
    Article,
    Subject,
    Is,
    Does,
    Has,
    Lives,
    Pause,
    And,
    Or,
    That,
    With,
    Without,
    Not,
    Kind,
    Starts,
    Name,
    Open,
    Example,
    /// A phrase that adds nothing at the end of a text, as "or something" does.
    Ending,
    AsBig,
    Bigger(Measure),
    Smaller(Measure),
    /// A word that bounds the number after it.
    Bound(Bound),
    /// A phrase that makes the number before it a lower bound.
    OrMore,
    Number(Bound, f64),
}

/// How an amount relates to a number.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Bound {
    Exactly,
    Over,
    Under,
    AtLeast,
    AtMost,
}

impl Role {
    /// Returns the word that all the phrases of a role share.
    pub fn word(self) -> Word {
        match self {
            Self::Without => Self::Not.word(),
            Self::That => Self::And.word(),
            Self::Bigger(measure) | Self::Smaller(measure) => {
                Word::of((discriminant(&self), measure))
            }
            _ => Word::of(discriminant(&self)),
        }
    }

    /// Whether the role only holds a sentence together, so that its word is no part of a gist.
    pub fn is_glue(self) -> bool {
        self.is_light_verb()
            || matches!(
                self,
                Self::Filler | Self::Article | Self::Subject | Self::Pause | Self::With
            )
    }

    pub fn is_light_verb(self) -> bool {
        matches!(self, Self::Is | Self::Does | Self::Has | Self::Lives)
    }

    /// Whether the role may stand between two clauses.
    pub fn is_joint(self) -> bool {
        matches!(
            self,
            Self::Pause | Self::And | Self::Or | Self::That | Self::With | Self::Without
        )
    }
}

#[derive(Debug, Clone)]
pub struct Token {
    pub role: Role,
    pub word: Word,
    /// Where the token lies in the text.
    pub range: Range<usize>,
}

impl Token {
    /// Makes a token that a text implies, and that stands nowhere in it.
    pub fn implied(role: Role) -> Self {
        let (word, range) = (role.word(), 0..0);
        Self { role, word, range }
    }

    pub fn number(bound: Bound, value: f64, range: Range<usize>) -> Self {
        let word = Word::of((bound, value.to_bits()));
        let role = Role::Number(bound, value);
        Self { role, word, range }
    }
}

pub fn has_role(tokens: &[Token], role: Role) -> bool {
    tokens.iter().any(|token| token.role == role)
}

/// Returns the words that carry a text's meaning, sorted and each once. Two texts with the same
/// gist ask the same: "Is its neck long?" and "has a long neck".
pub fn gist<'a>(tokens: impl IntoIterator<Item = &'a Token>) -> Vec<Word> {
    let meaningful = tokens.into_iter().filter(|token| !token.role.is_glue());
    let mut words: Vec<Word> = meaningful.map(|token| token.word).collect();
    words.sort_unstable();
    words.dedup();
    words
}

/// Returns a gist's strict key and its loose one. Only the strict key tells "Is it black?" from
/// "Does it have black on it?".
pub fn keys(gist: &[Word], verbs: Verbs) -> [Word; 2] {
    [Word::of((gist, verbs.has)), Word::of(gist)]
}

/// Which light verbs a text has. They are no part of its gist, but "has fur" is not "lives in fur".
#[derive(Debug, Clone, Copy, Default)]
pub struct Verbs {
    pub is: bool,
    has: bool,
    lives: bool,
}

impl Verbs {
    pub fn of(tokens: &[Token]) -> Self {
        Self {
            is: has_role(tokens, Role::Is),
            has: has_role(tokens, Role::Has) || has_role(tokens, Role::With),
            lives: has_role(tokens, Role::Lives),
        }
    }

    /// Whether a text's only light verb is "does" or "can", so that its main verb is still to come.
    pub fn is_only_does(tokens: &[Token]) -> bool {
        let verbs = Self::of(tokens);
        has_role(tokens, Role::Does) && !(verbs.is || verbs.has || verbs.lives)
    }

    pub fn and(self, other: Self) -> Self {
        Self {
            is: self.is || other.is,
            has: self.has || other.has,
            lives: self.lives || other.lives,
        }
    }

    /// Whether a question that is asked with these verbs may be what a typed text asks.
    pub fn admit(self, typed: Self) -> bool {
        (self.has || !typed.has) && (self.lives || !typed.lives)
    }
}
