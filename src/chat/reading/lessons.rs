//! The name and the question of a lesson, which keep the player's own spelling.

use super::{Intent, among, among_phrases, answers, message::Message};
use crate::animals::answer::Answer;

const BEFORE_NAME: &str = "no, nope, nah, ha, haha, lol, um, uh, oh, ok, okay, well, actually, \
    sorry, oops, wait, i was thinking of, i was thinking about, i was thinking, i am thinking of, \
    im thinking of, thinking of, i thought of, i meant, i mean, i picked, i chose, my animal was, \
    my animal is, the animal was, the animal is, the answer was, the answer is, mine was, \
    mine is, it was, it is, its, that was, thats, just";
const AFTER_NAME: &str = "lol haha actually please silly :) :d :p ;)";
const OF_COURSE: &str = " of course";
const BEFORE_QUESTION: &str = "um, ok, okay, well, how about, what about, you could ask, \
    you can ask, ask, try, the question is, my question is, question";
/// What shows that a message, where a question was asked for, puts the name right instead.
const CORRECTIONS: [&str; 5] = [
    "i meant",
    "i mean",
    "it was a",
    "it was an",
    "i was thinking of",
];
const STALLING: &str = "hold on, hang on, wait, one sec, one second, one moment, a moment, a sec, \
    a second, a minute, brb";
const QUOTES: [char; 7] = ['"', '“', '”', '«', '»', '*', '`'];

/// Almost anything is a name, except an answer that came one message late, a question, and talk.
pub fn name(message: &Message) -> Option<Intent> {
    if message.is_command || is_bare_answer(message) {
        return None;
    }
    let mut name = without_lead(&message.text, BEFORE_NAME);
    loop {
        name = name.trim_matches(|c| QUOTES.contains(&c) || " .,!?…。！？".contains(c));
        match name.rsplit_once(' ') {
            Some((rest, last)) if is_afterthought(rest, last) => name = rest,
            _ if name.ends_with(OF_COURSE) => name = name.trim_end_matches(OF_COURSE),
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
    let is_denial = matches!(read.words()[..], ["not", ..]);
    let is_name = !is_question && !is_noise && !is_denial;
    (is_name && !is_bare_answer(&read) && !is_talk(&read)).then(|| Intent::Name(name.to_owned()))
}

pub fn question(message: &Message) -> Option<Intent> {
    if message.is_command {
        return None;
    }
    if is_bare_answer(message) && !message.text.ends_with('?') {
        return answers::read(message).map(Intent::Answer);
    }
    let spaced = format!(" {} ", message.words().join(" "));
    let corrects = |phrase: &&str| spaced.contains(&format!(" {phrase} "));
    if !message.text.contains('?') && CORRECTIONS.iter().any(corrects) {
        return name(message);
    }
    let text = without_lead(&message.text, BEFORE_QUESTION);
    let answered = text.rfind('?').and_then(|mark| {
        let answer = Answer::parse(&text[mark + 1..])?.as_bool()?;
        Some((&text[..=mark], Some(answer)))
    });
    let (question, answer) = answered.unwrap_or((text, None));
    let question = unquoted(question);
    let read = Message::new(question);
    let is_question = match read.words()[..] {
        [] => false,
        // "Can I ride one?" and "Can you eat it?" are about the animal after all.
        [first, "i" | "you", ref rest @ ..]
            if among("can could would do might should", first) && !rest.contains(&"me") =>
        {
            true
        }
        ref words if is_talk(&read) && !words.iter().any(|word| among("it they", word)) => false,
        [first, ..] if among("what whats which who why how where", first) => false,
        // A script without spaces has its whole question in one word.
        [_] => question.ends_with('?') || !question.is_ascii(),
        _ => true,
    };
    is_question.then(|| Intent::Question(question.to_owned(), answer))
}

/// Said about the players, or to gain time. What is taken for a lesson stays in the tree.
fn is_talk(message: &Message) -> bool {
    let words = message.words();
    // In a name of one word, as in "i'iwi" or "touch-me-not", these are only syllables.
    let is_personal = words
        .iter()
        .any(|word| among("i im ive me you youre", word));
    is_personal && message.text.contains(' ') || among_phrases(STALLING, &words.join(" "))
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
