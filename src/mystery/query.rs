//! What a player's text can mean, and how that meaning is shown to them.

use serde::{Deserialize, Serialize};

use crate::{
    animals::{
        accents::without_accents,
        ids::TermId,
        subject::Subject,
        text::capitalised,
        zoo::{self, Measure, Size},
    },
    words::{Message, OneOf, messages},
};

/// A yes/no question about the secret. Games store it as JSON, so a variant may be added but never
/// renamed.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Query {
    /// One of the tree's questions.
    Fact(TermId),
    Not(Box<Query>),
    /// Two or more queries, which must all hold.
    All(Vec<Query>),
    /// Two or more queries, of which one must hold.
    Any(Vec<Query>),
    /// Whether the secret is this animal or one of its kinds.
    KindOf(TermId),
    /// Whether the secret's name starts with this letter, as [`initial`] gives it.
    Initial(char),
    Bigger(Yardstick, Measure),
    Smaller(Yardstick, Measure),
    /// Whether the secret is of about the same size.
    AsBig(Yardstick),
}

/// What the secret's size is compared with.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Yardstick {
    Animal(TermId),
    /// An everyday thing, by the English name under which the zoo has its size.
    Thing(String),
    /// A weight or a length, in thousandths of a unit.
    Amount(u32, Unit),
}

/// A unit of weight or of length.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Unit {
    Gram,
    Kilogram,
    Tonne,
    Ounce,
    Pound,
    Millimetre,
    Centimetre,
    Metre,
    Inch,
    Foot,
}

impl Unit {
    pub fn is_of_weight(self) -> bool {
        matches!(
            self,
            Self::Gram | Self::Kilogram | Self::Tonne | Self::Ounce | Self::Pound
        )
    }

    /// Returns a size that has some thousandths of the unit as each of its measures.
    pub fn size(self, thousandths: u32) -> Size {
        let amount = thousandths as f32 / 1000.0 * self.symbol_and_worth().1;
        Size {
            kilograms: amount,
            length: amount,
            height: amount,
        }
    }

    /// Returns the unit's symbol, and what it is in kilograms or in metres.
    fn symbol_and_worth(self) -> (&'static str, f32) {
        match self {
            Self::Gram => ("g", 0.001),
            Self::Kilogram => ("kg", 1.0),
            Self::Tonne => ("t", 1000.0),
            Self::Ounce => ("oz", 0.02835),
            Self::Pound => ("lb", 0.4536),
            Self::Millimetre => ("mm", 0.001),
            Self::Centimetre => ("cm", 0.01),
            Self::Metre => ("m", 1.0),
            Self::Inch => ("in", 0.0254),
            Self::Foot => ("ft", 0.3048),
        }
    }
}

/// What was made of a typed text.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Reading {
    pub meaning: Meaning,
    /// Whether the text has the form of a question about the secret, or of a guess. In a group, any
    /// other text is chatter unless it mentions the bot.
    pub is_move: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Meaning {
    Question(Query),
    Guess(TermId),
    /// Up to three things that the text may mean, likeliest first. Nonsense has none.
    Unsure(Vec<Suggestion>),
    /// A question that yes or no does not answer, with up to three on its topic that they do.
    Open(Vec<Suggestion>),
    /// The text has no word.
    Empty,
}

/// Something that a player may have meant.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Suggestion {
    Question(TermId),
    Guess(TermId),
}

messages! {
    enum Wording<'a> {
        Quoted { text: &'a str } = "query-quoted",
        Opposite { of: &'a str } = "query-opposite",
        All { parts: Vec<String> } = "query-all",
        Any { parts: OneOf<String> } = "query-any",
        KindOf { name: &'a str, initial: &'a str } = "query-kind-of",
        Initial { letter: &'a str } = "query-initial",
        Bigger { measure: &'a str, than: &'a str } = "query-bigger",
        Smaller { measure: &'a str, than: &'a str } = "query-smaller",
        AsBig { than: &'a str } = "query-as-big",
    }
}

/// Gives the text of a question or the name of an animal.
pub type TextOf<'a> = &'a dyn Fn(TermId) -> String;

impl Query {
    /// Returns the query that has the opposite answer.
    pub fn negated(self) -> Self {
        match self {
            Self::Not(query) => *query,
            query => Self::Not(Box::new(query)),
        }
    }

    /// Strips the query's negation, since asking the opposite of a question is asking it again.
    pub(super) fn positive(&self) -> &Self {
        match self {
            Self::Not(query) => query.positive(),
            _ => self,
        }
    }

    /// Lists the questions and animals that the query names.
    pub fn terms(&self) -> Vec<TermId> {
        match self {
            Self::Fact(id)
            | Self::KindOf(id)
            | Self::Bigger(Yardstick::Animal(id), _)
            | Self::Smaller(Yardstick::Animal(id), _)
            | Self::AsBig(Yardstick::Animal(id)) => vec![*id],
            Self::Not(query) => query.terms(),
            Self::All(parts) | Self::Any(parts) => parts.iter().flat_map(Self::terms).collect(),
            Self::Initial(_) | Self::Bigger(..) | Self::Smaller(..) | Self::AsBig(_) => Vec::new(),
        }
    }

    /// Words the query for a player. It is in the tree's language, as the tree's own texts are.
    pub fn word(&self, subject: &Subject, text_of: TextOf) -> String {
        let say = |wording: Wording| wording.say(subject.language);
        let yardstick = |yardstick: &Yardstick| match yardstick {
            Yardstick::Animal(id) => subject.phrase(&text_of(*id)),
            Yardstick::Thing(key) => zoo::thing(subject.language, key)
                .map_or_else(|| key.clone(), |thing| thing.name.to_owned()),
            &Yardstick::Amount(thousandths, unit) => {
                let number = f64::from(thousandths) / 1000.0;
                format!("{number} {}", unit.symbol_and_worth().0)
            }
        };
        match self {
            Self::Fact(id) => text_of(*id),
            Self::Not(_) | Self::All(_) | Self::Any(_) => {
                capitalised(&self.word_as_part(subject, text_of))
            }
            Self::KindOf(id) if subject.proper_names => {
                subject.guess(&text_of(*id), subject.language)
            }
            Self::KindOf(id) => {
                let name = text_of(*id);
                let initial = initial(&name, subject).map(String::from);
                say(Wording::KindOf {
                    name: without_article(&name, subject),
                    initial: &initial.unwrap_or_default(),
                })
            }
            Self::Initial(letter) => say(Wording::Initial {
                letter: &letter.to_string(),
            }),
            Self::Bigger(than, measure) => say(Wording::Bigger {
                measure: measure_name(*measure),
                than: &yardstick(than),
            }),
            Self::AsBig(than) => say(Wording::AsBig {
                than: &yardstick(than),
            }),
            Self::Smaller(than, measure) => say(Wording::Smaller {
                measure: measure_name(*measure),
                than: &yardstick(than),
            }),
        }
    }

    /// Words the query as a part of a sentence, with each question in quotation marks.
    fn word_as_part(&self, subject: &Subject, text_of: TextOf) -> String {
        let say = |wording: Wording| wording.say(subject.language);
        let word = |part: &Self| part.word_as_part(subject, text_of);
        match self {
            Self::Not(query) => say(Wording::Opposite { of: &word(query) }),
            Self::All(parts) => say(Wording::All {
                parts: parts.iter().map(word).collect(),
            }),
            Self::Any(parts) => say(Wording::Any {
                parts: OneOf(parts.iter().map(word).collect()),
            }),
            _ => say(Wording::Quoted {
                text: &self.word(subject, text_of),
            }),
        }
    }
}

impl Suggestion {
    /// Words the suggestion as a question, in the tree's language.
    pub fn word(self, subject: &Subject, text_of: TextOf) -> String {
        match self {
            Self::Question(id) => text_of(id),
            Self::Guess(id) => subject.guess(&text_of(id), subject.language),
        }
    }
}

/// Returns a name's first letter as a capital with no accent. An article does not count.
pub fn initial(name: &str, subject: &Subject) -> Option<char> {
    let name = without_accents(without_article(name, subject));
    let first = name.chars().find(|c| c.is_alphanumeric())?;
    first.to_uppercase().next()
}

fn without_article<'a>(name: &'a str, subject: &Subject) -> &'a str {
    let article = subject.grammar().article_of(name).unwrap_or_default();
    name[article.len()..].trim_start_matches([' ', '\'', '’'])
}

/// Returns the name by which the catalogue selects a measure's adjective.
fn measure_name(measure: Measure) -> &'static str {
    match measure {
        Measure::Overall => "overall",
        Measure::Weight => "weight",
        Measure::Length => "length",
        Measure::Height => "height",
    }
}
