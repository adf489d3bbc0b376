//! Reads the animal's name in a lesson, keeping the player's own spelling and article.

use super::{
    answers::{self, NO},
    class::{Class, value_of},
    intent::{Correction, Intent},
    spelling::{Gap, chunks, is_emoji},
    utterance::Utterance,
    words::Words,
};
use crate::animals::answer::Answer;

/// The most words in a name that nobody asked the sender for.
const LONGEST_LIKELY: usize = 4;
const INTRODUCTIONS: [Class; 4] = [
    Class::MyAnimal,
    Class::ItWas,
    Class::ItIs,
    Class::Correction,
];
/// The classes of words that may come before a name, as in "no, I think it was a cod".
const LEADS: [Class; 13] = [
    Class::MyAnimal,
    Class::ItWas,
    Class::ItIs,
    Class::Correction,
    Class::SecondThought,
    Class::Filler,
    Class::Polite,
    Class::Lukewarm,
    Class::Doubt,
    Class::Close,
    Class::But,
    Class::False,
    NO,
];

/// How strictly words are tested before they count as a name.
#[derive(Clone, Copy, PartialEq)]
pub enum NameTest {
    /// The sender was asked for a name, so almost anything counts.
    Asked,
    /// The words must be few and not ordinary talk, unless they follow "I was thinking of" or the
    /// like.
    Likely,
}

/// Reads a name, or two names with "or" between them.
pub fn read(message: &Utterance, test: NameTest) -> Option<Intent> {
    let words = message.words();
    let is_late_answer = answers::bare(words).is_some() || answers::is_close(words);
    let rest = without_lead(words)?;
    if (is_late_answer || Answer::parse(&message.text).is_some()) && !words.is(Class::AlwaysName) {
        let is_only_lead = rest.past(&[Class::Article]).is_empty();
        return picture(message, rest, NameTest::Likely)
            .filter(|_| is_only_lead)
            .map(Intent::Name);
    }
    let lead = words.until(rest);
    let test = if lead.has(&[Class::MyAnimal]) {
        NameTest::Asked
    } else {
        test
    };
    // Without an article, "it's…" is a remark such as "it's raining".
    if test == NameTest::Likely
        && lead.has(&[Class::ItIs])
        && !rest.is_empty()
        && !has_article(rest)
    {
        return None;
    }
    let owned = rest.after(&[Class::Possessive]);
    let owned = owned.filter(|name| test == NameTest::Asked && !name.is_empty());
    let rest = without_trimmings(owned.unwrap_or(rest));
    if rest.past(&[Class::Article]).is_empty()
        || rest.past(&LEADS).is_empty() && !rest.is(Class::AlwaysName)
    {
        return picture(message, rest, test).map(Intent::Name);
    }
    let apart = rest
        .tails()
        .skip(1)
        .filter(|tail| tail.gap() != Gap::Hyphen);
    let either = apart
        .filter_map(|tail| Some((rest.until(tail), tail.after(&[Class::Or])?)))
        .next();
    match either {
        Some((first, second)) => Some(Intent::EitherName(
            name(message, without_trimmings(first), test)?,
            name(message, without_lead(second)?, test)?,
        )),
        None => name(message, rest, test).map(Intent::Name),
    }
}

/// Reads a single name from a message whose sender was not asked for one.
pub fn volunteered(message: &Utterance) -> Option<String> {
    match read(message, NameTest::Likely)? {
        Intent::Name(name) => Some(name),
        _ => None,
    }
}

/// Reads the name in a no to a guess: "no it's a dolphin", "nope, dolphin".
pub fn in_refusal(message: &Utterance) -> Option<String> {
    let words = message.words();
    let rest = without_lead(words)?;
    let lead = words.until(rest);
    // "No, it's bigger" and "no problem" name nothing.
    let is_name = lead.has(&[Class::MyAnimal, Class::ItWas])
        || has_article(rest)
        || rest.gap() == Gap::Pause && !lead.has(&INTRODUCTIONS);
    let is_kind = without_trimmings(rest)
        .past(&[Class::Article])
        .is(Class::Kind);
    let refuses = lead.has(&[NO, Class::False, Class::Close]) && !lead.has(&[Class::Doubt]);
    (refuses && is_name && !is_kind).then(|| volunteered(message))?
}

/// Whether the words start with an article, which may be joined to its noun as in "l'éléphant".
fn has_article(words: Words) -> bool {
    words.starts(&[Class::Article]) || words.take(1).typed().contains(['\'', '’'])
}

/// Drops the words that lead up to a name. Returns `None` for a denial, such as the Spanish "no es
/// un tiburón".
fn without_lead(mut words: Words) -> Option<Words> {
    while let Some(rest) = words.after(&LEADS).filter(|rest| rest.gap() != Gap::Hyphen) {
        if words.until(rest).is(Class::Negation) && rest.gap() != Gap::Pause {
            return None;
        }
        // In "false killer whale" the first word belongs to the name, and does not refuse a guess.
        let is_adjective = words.starts(&[Class::False, Class::Close])
            && rest.gap() != Gap::Pause
            && !rest.starts(&LEADS)
            && !rest.starts(&[Class::Article]);
        if is_adjective || words.is(Class::AlwaysName) {
            break;
        }
        words = rest;
    }
    Some(words)
}

/// Drops the words that trail after a name, such as "lol".
pub fn without_trimmings(mut words: Words) -> Words {
    let trimmings = [Class::AfterName, Class::Filler, Class::Polite];
    let has_name = |rest: &Words| !rest.past(&[Class::Article]).is_empty();
    while let Some(rest) = words.before(&trimmings).filter(has_name) {
        words = rest;
    }
    words
}

/// Returns these words as a name. It refuses questions and ordinary talk, since a name stays in the
/// tree.
fn name(message: &Utterance, words: Words, test: NameTest) -> Option<String> {
    let typed = match words.value(value_of!(Inflected)) {
        Some((article, rest)) => format!("{article} {}", message.typed_whole(rest)),
        None => message.typed_whole(words).to_owned(),
    };
    let core = words.past(&[Class::Article]);
    // Words that are joined to others, as in "i'iwi" or "touch-me-not", are only syllables of the
    // name.
    let apart = core.tails().filter(|tail| {
        (tail.gap() != Gap::Hyphen || tail.len() == words.len())
            && tail.skip(1).gap() != Gap::Hyphen
    });
    let count = |lists: &[Class]| apart.clone().filter(|tail| tail.starts(lists)).count();
    let talk = count(&[
        Class::Chatter,
        Class::Negation,
        Class::LateNegation,
        Class::Reason,
    ]);
    let is_talk = count(&[Class::Personal]) > 0 && (words.len() > 1 || test == NameTest::Likely)
        || words.is(Class::Stalling)
        || words.starts(&[Class::Asking])
        || typed.contains('?')
        || words.starts(&[Class::Negation, Class::LateNegation])
            && words.skip(1).gap() != Gap::Hyphen
        || answers::bare(words).is_some();
    let is_plausible = match test {
        NameTest::Asked => talk < 2,
        NameTest::Likely => {
            let is_command = words
                .classes()
                .iter()
                .any(|class| matches!(class, Class::Keyword(_)));
            let is_link = typed.contains(['/', '<', '_']);
            talk == 0
                && core.len() <= LONGEST_LIKELY
                && !is_command
                && !is_link
                && !message.is_question()
        }
    };
    let is_name = words.is(Class::AlwaysName) || is_plausible && !is_talk;
    (is_name && core.typed().contains(char::is_alphabetic)).then_some(typed)
}

/// Reads an emoji that is the whole name, with any article before it. A short code such as
/// `:dolphin:` gives the name in letters.
fn picture(message: &Utterance, article: Words, test: NameTest) -> Option<String> {
    let text = &message.text;
    let symbol = chunks(text).find(|chunk| chunk.is_symbol)?;
    let start = symbol.range.start;
    if let Some(code) = text[symbol.range]
        .strip_prefix(':')
        .and_then(|code| code.strip_suffix(':'))
    {
        let is_name = test == NameTest::Asked && code.starts_with(char::is_alphabetic);
        return is_name.then(|| code.replace('_', " "));
    }
    let is_part = |c: char| is_emoji(c) || matches!(c, '\u{200D}' | '\u{FE0F}' | '⬛');
    let length = text[start..]
        .find(|c| !is_part(c))
        .unwrap_or(text.len() - start);
    let first = text[start..start + length].chars().next()?;
    let is_animal = matches!(first,
        '🐀'..='🐿' | '🦀'..='🦮' | '🪰'..='🪳' | '🪸' | '🪼' | '🪿' | '🫎' | '🫏' | '🕊' | '🕷');
    let is_face = matches!(first, '😀'..='🙏' | '🤐'..='🤷' | '🥰'..='🥺');
    let from = if article.starts(&[Class::Article]) {
        article.span().start.min(start)
    } else {
        start
    };
    (is_animal || test == NameTest::Asked && !is_face)
        .then(|| text[from..start + length].to_owned())
}

/// Reads a correction of the animal's name: "oops I meant haddock" or "*porpoise".
pub fn correction(message: &Utterance) -> Option<Correction> {
    let is_marked = message.is_starred() || message.words().has(&[Class::Correction]);
    is_marked.then(|| volunteered(message).map(Correction::Name))?
}

/// Reads a correction of the name while the lesson's question is awaited. At that point "it was a
/// cod" is a correction too.
pub fn correction_for_question(message: &Utterance) -> Option<Correction> {
    let words = message.words();
    let is_renamed = words.has(&[Class::MyAnimal])
        || words.tails().any(|tail| {
            tail.after(&[Class::ItWas])
                .is_some_and(|rest| rest.starts(&[Class::Article]))
        });
    let renamed = || is_renamed.then(|| volunteered(message).map(Correction::Name))?;
    (!message.is_question()).then(|| correction(message).or_else(renamed))?
}
