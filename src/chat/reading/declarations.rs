//! Finds the commands that make up a clause of a longer message, as in "sorry guys, im leaving the
//! game", and says how unmistakable each is.

use super::{
    class::{Class, value_of},
    intent::Keyword,
    spelling::Gap,
    utterance::Utterance,
    words::Words,
};

/// The classes of words that may share a clause with a command.
const AROUND: [Class; 12] = [
    Class::AroundCommand,
    Class::Filler,
    Class::Polite,
    Class::Consent,
    Class::Lukewarm,
    Class::Emphasis,
    Class::SecondThought,
    Class::But,
    Class::Bot,
    Class::Keyword(Keyword::Greet),
    Class::Keyword(Keyword::Thanks),
    Class::Keyword(Keyword::Goodbye),
];

/// A command that the sender states outright.
#[derive(Clone, Copy)]
pub struct Declaration {
    pub keyword: Keyword,
    /// Whether the command is more than a word in passing, such as "bye" or "me".
    pub is_phrase: bool,
    /// Whether the command can only be about the game: "me salgo del juego" is, and "stop" is not.
    pub is_unmistakable: bool,
}

/// Returns the commands that a message states. A threat, a plan and a joke state none.
pub fn read(message: &Utterance) -> Vec<Declaration> {
    let words = message.words();
    if words.has(&[Class::Condition, Class::Or]) {
        return Vec::new();
    }
    // "Sorry guys" and "gotta go" show that an everyday "im out" is a real leave-taking.
    let takes_leave = words.has(&[Class::Keyword(Keyword::Goodbye)])
        || words.has(&[Class::Polite]) && words.has(&[Class::Social]);
    let clauses = words
        .tails()
        .filter(|tail| tail.len() == words.len() || tail.gap() == Gap::Pause);
    let starts = clauses.flat_map(|clause| clause.afters(&AROUND));
    let declared = starts.filter_map(|start| {
        let (keyword, after) = start.value(value_of!(Keyword))?;
        let phrase = start.until(after);
        let same = [Class::Keyword(keyword)];
        let rest = after.past(&same);
        let ends_clause = |rest: Words| rest.gap() == Gap::Pause;
        let is_repeated = rest.len() < after.len();
        let is_doubted = keyword != Keyword::Join && message.text.contains('?');
        let is_unmistakable = match keyword {
            Keyword::Join => !phrase.is(Class::OnlyBeforeDeal) || phrase.has(&[Class::Play]),
            _ if phrase.is(Class::Everyday) => keyword == Keyword::Leave && takes_leave,
            // In "sam, quit" the word is said to a friend.
            _ => phrase.len() > 1 || words.until(start).past(&AROUND).is_empty(),
        };
        let is_stated = ends_clause(after) || rest.afters(&AROUND).any(ends_clause);
        (is_stated && !is_doubted).then_some(Declaration {
            keyword,
            is_phrase: phrase.len() > 1 || is_repeated && rest.past(&AROUND).is_empty(),
            is_unmistakable,
        })
    });
    declared.collect()
}
