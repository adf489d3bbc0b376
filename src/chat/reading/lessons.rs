//! The name and the question of a lesson, which keep the player's own spelling.

use super::{Intent, among, among_phrases, answers, message::Message};
use crate::animals::answer::Answer;

const BEFORE_NAME: &str = "no, nope, nah, ha, haha, lol, um, uh, oh, ok, okay, well, actually, \
    sorry, i was thinking of, i was thinking about, i was thinking, i am thinking of, \
    im thinking of, thinking of, i thought of, i meant, i picked, i chose, my animal was, \
    my animal is, the animal was, the animal is, the answer was, the answer is, mine was, \
    mine is, it was, it is, its, that was, thats, just";
const AFTER_NAME: &str = "lol haha actually please silly :) :d :p ;)";
const BEFORE_QUESTION: &str = "um, ok, okay, well, how about, what about, you could ask, \
    you can ask, ask, try, the question is, my question is, question";
const QUOTES: [char; 7] = ['"', '“', '”', '«', '»', '*', '`'];

/// Almost anything is a name, except an answer that came one message late, and a question.
pub fn name(message: &Message) -> Option<Intent> {
    if message.is_command || is_bare_answer(message) {
        return None;
    }
    let mut name = without_lead(&message.text, BEFORE_NAME);
    loop {
        name = name.trim_matches(|c| QUOTES.contains(&c) || " .,!?…。！？".contains(c));
        match name.rsplit_once(' ') {
            Some((rest, last)) if is_afterthought(rest, last) => name = rest,
            _ => break,
        }
    }
    let read = Message::new(name);
    let is_question = name.contains('?')
        || matches!(read.words()[..], [verb, subject, ..]
            if among("is does can has do are did what why how", verb)
                && among("it you they i is do", subject));
    let plain = read.words().join(" ");
    let is_noise = name.is_ascii()
        && (!name.contains(char::is_alphabetic)
            || among("a an the hm hmm", &plain)
            || among_phrases(BEFORE_NAME, &plain));
    (!is_question && !is_noise).then(|| Intent::Name(name.to_owned()))
}

pub fn question(message: &Message) -> Option<Intent> {
    if message.is_command {
        return None;
    }
    if is_bare_answer(message) && !message.text.ends_with('?') {
        return answers::read(message).map(Intent::Answer);
    }
    let text = without_lead(&message.text, BEFORE_QUESTION);
    let answered = text.rfind('?').and_then(|mark| {
        let answer = Answer::parse(&text[mark + 1..])?.as_bool()?;
        Some((&text[..=mark], Some(answer)))
    });
    let (question, answer) = answered.unwrap_or((text, None));
    let question = unquoted(question);
    let is_question = match Message::new(question).words()[..] {
        [] => false,
        [first, ..] if among("what whats which who why how where", first) => false,
        // A script without spaces has its whole question in one word.
        [_] => question.ends_with('?') || !question.is_ascii(),
        _ => true,
    };
    is_question.then(|| Intent::Question(question.to_owned(), answer))
}

/// "No" is one, but "no, it was a cod" says more, and an aye-aye is a lemur.
fn is_bare_answer(message: &Message) -> bool {
    message.words() != ["aye", "aye"] && answers::bare(message).is_some()
}

/// "Lol" or an emoji, after a name in letters.
fn is_afterthought(name: &str, last: &str) -> bool {
    let is_emoji = last.chars().all(|c| !c.is_ascii() && !c.is_alphanumeric());
    let has_name = name
        .split(' ')
        .any(|word| word.contains(char::is_alphabetic) && !among("a an the", &word.to_lowercase()));
    has_name && (is_emoji || among(AFTER_NAME, &last.to_lowercase()))
}

fn unquoted(text: &str) -> &str {
    let inner = text
        .strip_prefix(QUOTES)
        .and_then(|rest| rest.strip_suffix(QUOTES));
    inner.unwrap_or(text)
}

/// Drops any run of the listed phrases from the start, unless nothing would be left.
fn without_lead<'a>(mut text: &'a str, leads: &str) -> &'a str {
    while let Some(rest) = leads.split(", ").find_map(|lead| after(text, lead)) {
        text = rest;
    }
    text
}

fn after<'a>(text: &'a str, lead: &str) -> Option<&'a str> {
    lead.split(' ').try_fold(text, |text, expected| {
        let (word, rest) = text.split_once(' ')?;
        let word = word
            .trim_end_matches([',', '.', ':', '!'])
            .replace(['\'', '’'], "");
        word.eq_ignore_ascii_case(expected).then_some(rest)
    })
}
