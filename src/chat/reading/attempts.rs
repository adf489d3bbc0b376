//! Finds the question or guess in a message during a game of Mystery, and judges how surely it is
//! meant for the game. What it asks is left to Mystery's own reader.

use super::{
    class::{Class, value_of},
    intent::{Aim, Intent},
    names,
    utterance::Utterance,
    words::Words,
};

/// The most words in a question that has no verb, such as "bigger than a cat?"
const LONGEST_FRAGMENT: usize = 5;
const LONGEST_NAME: usize = 8;
/// The classes of words that may come first, as in "ok, I think it's a lion".
const LEADS: [Class; 4] = [Class::BeforeGuess, Class::Filler, Class::Polite, Class::But];
/// The classes of words that say nothing about an animal.
const EMPTY: [Class; 7] = [
    Class::Chatter,
    Class::Filler,
    Class::Polite,
    Class::Article,
    Class::AfterName,
    Class::True,
    Class::Close,
];

/// Reads a message as a question or a guess. Returns `None` for what is plainly a group's chatter.
pub fn read(message: &Utterance, is_group: bool) -> Option<Intent> {
    let all = message.words();
    // In "/guess lion" the command only carries the words after it.
    let is_carried = message.address.command.is_some() && all.len() > 1;
    let mut words = all.skip(is_carried.into()).past_lead(&LEADS);
    let mut text = message.text.as_str();
    if words.len() < all.len() {
        text = &text[words.span().start..];
    }
    let bare = names::without_trimmings(words);
    if bare.len() < words.len() && !message.is_question() && !words.starts(&[Class::YesNoQuestion])
    {
        (words, text) = (bare, bare.typed());
    }
    let aim = match !is_group || message.is_addressed() {
        true => Aim::Certain,
        false if message.address.at_names.is_empty() => aim(words, message.is_question())?,
        false => return None,
    };
    Some(Intent::Attempt(text.to_owned(), aim))
}

/// Judges by their form whether words that a group's member has typed are meant for the game.
fn aim(words: Words, has_mark: bool) -> Option<Aim> {
    let statement = words.value(value_of!(Statement));
    let Some(asked) = words.after(&[Class::YesNoQuestion]) else {
        return aim_of_fragment(words, has_mark, statement.is_some());
    };
    // "Can you eat it?" is about the animal, and "can you hear me?" is not.
    let is_about_people = words.starts(&[Class::PersonalQuestion]) && !asked.has(&[Class::Reason]);
    // Spanish and French can ask with the words of a statement.
    let is_surely_asked = has_mark || words.until(asked).len() > 1 && statement.is_none();
    match is_surely_asked {
        false if says_nothing(words) => None,
        _ if is_about_people || is_social(asked) => Some(Aim::Doubtful),
        true if !says_nothing(asked) => Some(Aim::Question),
        _ => Some(Aim::Likely),
    }
}

/// Judges words that do not open as a yes/no question does.
fn aim_of_fragment(words: Words, has_mark: bool, is_statement: bool) -> Option<Aim> {
    // An emoji is in no list, so it leaves no words.
    if words.is_empty() {
        return has_mark.then_some(Aim::Doubtful);
    }
    if says_nothing(words) {
        return None;
    }
    let core = words.past(&[Class::Article]);
    let is_short = words.len() <= LONGEST_FRAGMENT;
    let is_about_it = words.has(&[Class::Reason, Class::ItIs, Class::YesNoQuestion]);
    if words.starts(&[Class::OpenQuestion]) {
        (is_about_it && !is_social(words)).then_some(Aim::Likely)
    } else if has_mark && is_short && !is_social(words) && !words.has(&[Class::Possessive]) {
        Some(Aim::Likely)
    } else if has_mark || core.is(Class::Kind) || is_statement && !is_about_it {
        // "Has fur" asks something, while "it has fur" only repeats what is known.
        Some(Aim::Doubtful)
    } else {
        (words.len() <= LONGEST_NAME).then_some(Aim::Name)
    }
}

/// Whether the words speak of the people in the chat, or of their day.
fn is_social(words: Words) -> bool {
    words.has(&[Class::Social, Class::Personal])
}

fn says_nothing(words: Words) -> bool {
    words.past(&EMPTY).is_empty()
}
