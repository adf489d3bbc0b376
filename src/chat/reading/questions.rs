//! Reads the question in a lesson, keeping the player's own spelling.

use super::{
    answers,
    class::{Class, Statement, value_of},
    intent::Intent,
    utterance::Utterance,
    words::Words,
};
use crate::animals::answer::Answer;

const LONGEST_TALK: usize = 4;
const OPENING_QUOTES: [char; 6] = ['"', '“', '„', '«', '*', '`'];
const CLOSING_QUOTES: [char; 6] = ['"', '”', '“', '»', '*', '`'];

/// Reads a question, or a statement that can be turned into one. If `is_strict`, the text must be
/// clearly about the animal.
pub fn read(message: &Utterance, is_strict: bool) -> Option<Intent> {
    let all = message.words();
    let start = all.past_lead(&[Class::BeforeQuestion, Class::Filler]);
    let (words, text, answer) = without_answer(message, all.until(start), start);
    let has_mark = text.ends_with(['?', '？']);
    let opener = words.after(&[Class::YesNoQuestion]);
    let statement = words
        .value(value_of!(Statement))
        // "Has it fins" is a question, although "has fins" is a statement.
        .filter(|(_, rest)| !opener.is_some_and(|asked| has_mark || asked.len() < rest.len()));
    if is_strict {
        // Only a text that opens with "does it…" or the like is surely about the animal.
        let is_opened = opener.is_some_and(|rest| has_mark || words.until(rest).len() > 1);
        let is_stated = statement.is_some_and(|(_, rest)| {
            rest.starts(&[Class::Article])
                || words
                    .until(rest)
                    .classes()
                    .iter()
                    .all(|&class| class != Class::ItIs)
        });
        let rest = opener.or(statement.map(|(_, rest)| rest)).unwrap_or(words);
        // "Can I ride one?" is about the animal, and "can I leave?" is about the sender.
        let is_about_sender = words.starts(&[Class::PersonalQuestion])
            && !rest.has(&[Class::Reason, Class::Number(1)]);
        // "Is it my turn?" is talk, and "does it spend a lot of time in trees?" is not.
        let is_talk = rest.has(&[Class::Social]) && !(has_mark && words.len() > LONGEST_TALK);
        if !(is_opened || is_stated) || is_about_sender || is_talk {
            return None;
        }
    }
    // A personal opening such as "can I" is allowed, unless the rest is personal too.
    let is_personal = match words.after(&[Class::PersonalQuestion]) {
        Some(rest) => rest.has(&[Class::Personal]),
        None => words.has(&[Class::Personal]) && opener.is_none() && !words.has(&[Class::Reason]),
    };
    // One word is no question, except in a script that is written without spaces.
    let is_one_word = words.len() == 1 && !has_mark && words.first().is_ascii();
    if words.is_empty() || is_personal || is_one_word || words.is(Class::Stalling) {
        return None;
    }
    // "Ask if it has fins" is worded as a statement, but gives no answer.
    let is_asked = has_mark || all.until(start).has(&[Class::BeforeQuestion]);
    Some(match statement {
        // A player who gives the answer too has shown that the question takes a yes or a no.
        _ if is_open(words) && answer.is_none() => Intent::OpenQuestion,
        Some((statement, rest)) => match offered(statement, message, rest)? {
            Intent::Statement(question, _) if is_asked => Intent::Question(question, answer),
            stated => stated,
        },
        // "It purrs" is a statement, but no list says how to turn it into a question.
        None if words.starts(&[Class::Reason]) && opener.is_none() && !has_mark => {
            Intent::OpenQuestion
        }
        None => Intent::Question(text.to_owned(), answer),
    })
}

/// Splits "Can it fly? No." into the question's words, the question's text and the answer.
fn without_answer<'a>(
    message: &'a Utterance,
    lead: Words,
    words: Words<'a>,
) -> (Words<'a>, &'a str, Option<bool>) {
    let text = &message.text;
    let start = lead.span().end.min(words.span().start);
    let answered = text.rfind('?').and_then(|mark| {
        let after = words.tails().find(|tail| tail.span().start > mark)?;
        let answer = answers::bare(after).and_then(Answer::as_bool)?;
        Some((words.until(after), text.get(start..=mark)?, Some(answer)))
    });
    let (words, question, answer) = answered.unwrap_or((words, &text[start..], None));
    let question = question.trim_start_matches([' ', ',', ':', '.', '!', '-']);
    let inner = question
        .strip_prefix(OPENING_QUOTES)
        .and_then(|rest| rest.strip_suffix(CLOSING_QUOTES).or(answer.map(|_| rest)));
    (words, inner.unwrap_or(question).trim(), answer)
}

/// Whether yes or no cannot answer the question. "What colour is it?" and "is it big or small?" are
/// open, but "does it have horns or antlers?" is not.
fn is_open(words: Words) -> bool {
    let either = words
        .tails()
        .skip(1)
        .find_map(|tail| Some((words.until(tail), tail.after(&[Class::Or])?)));
    let is_choice = either.is_some_and(|(first, second)| {
        // "Two metres long or more" offers no choice.
        !second.past(&[Class::Article]).is(Class::OrMore)
            && (first.starts(&[Class::IsIt])
                || second.is_negated()
                || second.starts(&[Class::YesNoQuestion])
                || first.has(&[Class::Contrast]) && second.has(&[Class::Contrast]))
    });
    is_choice || words.starts(&[Class::OpenQuestion]) && !words.starts(&[Class::YesNoQuestion])
}

/// Turns a statement into the question to offer back: "it has fins" gives "Does it have fins?"
fn offered(statement: Statement, message: &Utterance, rest: Words) -> Option<Intent> {
    let rest = rest.without_last(&[Class::Filler]);
    let question = match message.typed_whole(rest) {
        // "It flies" is a whole statement, but "it is" needs more words.
        "" if statement.question.contains(" …") => return None,
        "" => statement.question.replace('…', ""),
        said if statement.question.contains(" …") => statement.question.replace('…', said),
        said => statement.question.replace('…', &format!(" {said}")),
    };
    Some(Intent::Statement(question, statement.answer))
}
