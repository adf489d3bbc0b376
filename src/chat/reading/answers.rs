//! Reads yes, no and the answers in between, also from whole sentences.

use super::{
    class::Class,
    intent::{Correction, Keyword},
    spelling::Gap,
    stance::Stance,
    utterance::Utterance,
    words::Words,
};
use crate::animals::answer::Answer;

const LONGEST_ANSWER: usize = 24;
const LONGEST_IN_GROUP: usize = 8;
const LONGEST_FROM_ASKED: usize = 14;
const YES: Class = Class::Answer(Answer::Yes);
pub const NO: Class = Class::Answer(Answer::No);
/// The classes of words that may come before a correction, as in "oh sorry, I meant no".
const SOFT: [Class; 3] = [Class::SecondThought, Class::Filler, Class::Polite];

/// The classes of words that make a yes or a no uncertain.
const WAVERING: [Class; 6] = [
    Class::Answer(Answer::Probably),
    Class::Answer(Answer::Unknown),
    Class::Doubt,
    Class::Or,
    Class::Correction,
    Class::Stalling,
];

/// Reads an answer from a message that is known to be meant for the game.
pub fn read(message: &Utterance) -> Option<Answer> {
    let words = message.words();
    bare(words)
        .or_else(|| Answer::parse(&message.text))
        .or_else(|| explained(words))
        .or_else(|| concluded(words).filter(|_| !message.is_question()))
}

/// Reads an answer in a group, where people also say "exactly" and "yes i'm coming" to each other.
pub fn read_strictly(message: &Utterance, is_verdict: bool) -> Option<Answer> {
    let words = message.words();
    if words.len() > LONGEST_IN_GROUP || message.is_question() || words.is(Class::Everyday) {
        return None;
    }
    let stance = Stance::of(words);
    if stance.strangers > 0 {
        return explained(words)
            .filter(|_| reason(words).is_some_and(|r| r.starts(&[Class::Reason])));
    }
    let is_clear = stance.is_guarded()
        || stance.has_verdict && (is_verdict || stance.has_yes_or_no())
        || (stance.has_yes_or_no() || words.starts(&[Class::Echo, Class::Reason, NO]))
            && !words.has(&[Class::Personal]);
    bare(words).filter(|_| is_clear)
}

/// Reads an answer in a group from the person whom the game has asked. It accepts "of course" and
/// "nah too big", but not a remark about the people and their day, such as "yes i'm coming".
/// `animals` is how many of the message's words are animals' names.
pub fn read_from_asked(message: &Utterance, animals: usize) -> Option<Answer> {
    let words = message.words();
    let mut stance = Stance::of(words);
    // The number in "nope, two" and the name in "no not an elephant" are about the animal too.
    let around = [Class::AroundCount, Class::Filler, Class::Polite];
    let count = reason(words).and_then(|reason| reason.afters(&around).find_map(Words::number));
    stance.traits = (stance.traits + animals).min(stance.strangers);
    if count.is_some_and(|(count, rest)| count > 1 && rest.past(&around).is_empty()) {
        (stance.traits, stance.has_chatter) = (stance.strangers, false);
    }
    let unknown = stance.strangers - stance.traits;
    let is_personal = words.has(&[Class::Personal]) && (unknown > 0 || words.is(Class::Everyday));
    // "Maybe?" is an answer, but "yes?" and "maybe tonight?" are not.
    let is_asking = message.is_question() && !(stance.is_guarded() && unknown == 0);
    let is_vague = words.len() > LONGEST_FROM_ASKED || unknown > 2 * stance.traits;
    if stance.has_chatter || is_personal || is_asking || is_vague {
        return None;
    }
    let start = words.past(&[Class::Filler]);
    // In "no spoilers" and "no tengo hambre" the first word does not answer anything.
    let opens = start.starts(&[YES, NO, Class::Lukewarm])
        && !start.take(1).is(Class::Without)
        && !start.take(1).is(Class::Negation);
    let is_framed = opens
        || words.before(&[YES, NO]).is_some()
        || stance.traits > 0 && (stance.is_guarded() || start.starts(&[NO]));
    let wavers = words.has(&[Class::Stalling, Class::Correction, Class::Or]);
    let framed =
        || (stance.answer()).filter(|_| is_framed && !wavers && !start.starts(&[Class::Asking]));
    (bare(words).or_else(|| explained(words)))
        .or_else(|| concluded(words))
        .or_else(framed)
}

/// Reads a yes or a no from the person whom the game has asked, if it goes on about the animal and
/// is not taken back: "yeah big floppy ones". `animals` is how many of the message's words are
/// animals' names.
pub fn read_elaborated(message: &Utterance, animals: usize) -> Option<Answer> {
    let words = message.words();
    let start = words.past(&[Class::Filler]);
    let mut rest = start.after(&[YES, NO, Class::Lukewarm])?;
    let answer = Answer::from(!start.starts(&[NO]));
    let describes = animals > 0 || rest.has(&[Class::Trait, Class::Kind, Class::Detail]);
    let qualifies = rest.has(&[Class::But, Class::SecondThought, Class::Close]);
    let is_firm = !(qualifies || message.is_question() || is_denied(answer, message));
    if !describes || !is_firm || words.len() > LONGEST_FROM_ASKED {
        return None;
    }
    while !rest.is_empty() {
        let is_talk = rest.starts(&[Class::Chatter, Class::Personal, Class::Asking]);
        rest = match rest.after(&[Class::Linking, Class::Detail, Class::Trait]) {
            _ if rest.starts(&[Class::Social, Class::Condition]) => return None,
            Some(after) => after,
            None if is_talk => return None,
            None => rest.skip(1),
        };
    }
    Stance::of(words).answer().filter(|&it| it == answer)
}

/// Whether the message has a word that takes this answer back, or casts doubt on it.
pub fn is_denied(answer: Answer, message: &Utterance) -> bool {
    let words = message.words();
    match answer {
        Answer::Yes => words.has(&[NO, Class::False]) || words.is_negated() || words.has(&WAVERING),
        Answer::No => words.has(&[YES, Class::Lukewarm, Class::True]) || words.has(&WAVERING),
        _ => false,
    }
}

/// Reads words that are an answer and nothing more.
pub fn bare(words: Words) -> Option<Answer> {
    let is_question =
        words.starts(&[Class::Asking]) && !words.starts(&[Class::Answer(Answer::Unknown)]);
    // A single letter is an answer only as a whole message, so "n/a" is not a no.
    let is_initial =
        words.len() > 1 && words.skip(1).gap() == Gap::Hyphen && words.first().len() == 1;
    if words.len() > LONGEST_ANSWER || is_question || is_initial || words.has(&[Class::Stalling]) {
        return None;
    }
    let stance = Stance::of(words);
    // Thanks such as "I can't thank you enough" have a negation or an emphasis, but answer nothing.
    let only_thanks = words.has(&[Class::Keyword(Keyword::Thanks)])
        && !(stance.has_verdict || stance.is_guarded() || words.has(&[YES, NO, Class::Lukewarm]));
    let answer = stance.answer().filter(|_| !only_thanks)?;
    // "I don't know" is clear even beside an unknown word, and misreading it does little harm.
    let tolerated = match answer {
        Answer::Unknown if stance.is_ignorant => 1,
        Answer::Unknown => usize::from(words.len() > 4),
        _ => 0,
    };
    (stance.strangers <= tolerated).then_some(answer)
}

/// Whether the words say that a guess is nearly right: "close", "so close" or "no, but nearly".
pub fn is_close(words: Words) -> bool {
    let stance = Stance::of(words.take(LONGEST_ANSWER));
    let is_hit = stance.has_verdict && stance.answer() == Some(Answer::Yes);
    stance.is_close && stance.strangers == 0 && !is_hit && !words.starts(&[YES, Class::Asking])
}

/// Reads words such as "ok" that accept an offer, but would not answer a question about an animal.
pub fn consent(words: Words) -> Option<Answer> {
    let agreeable = [
        Class::Consent,
        Class::Filler,
        Class::Polite,
        Class::Lukewarm,
        YES,
    ];
    (words.past(&agreeable).is_empty() && words.has(&[Class::Consent])).then_some(Answer::Yes)
}

/// Reads a plain yes or no that follows its reason: "it lives on land, so no".
fn concluded(words: Words) -> Option<Answer> {
    let reason = words
        .before(&[YES, NO])
        .filter(|_| words.len() <= LONGEST_ANSWER)?;
    let reason = reason.without_last(&[Class::Filler]);
    let is_apart = words.skip(reason.len()).gap() == Gap::Pause;
    let is_sound = is_apart
        && !reason.starts(&[Class::Asking])
        && !reason.has(&[Class::Stalling, Class::Correction]);
    Stance::of(words).answer().filter(|_| is_sound)
}

/// Returns the words after the yes or no that a message opens with.
fn reason(words: Words) -> Option<Words> {
    let answers = [YES, NO, Class::Lukewarm];
    let rest = words
        .afters(&[Class::Filler, Class::Neutral, Class::Emphasis])
        .find_map(|start| start.after(&answers))?;
    Some(rest.past(&answers))
}

/// Reads a plain yes or no that has more words after it: "no, it lives on land", "yes you genius".
fn explained(words: Words) -> Option<Answer> {
    let reason = reason(words)?;
    let answer = Stance::of(words.until(reason)).answer()?;
    let is_apart = reason.gap() == Gap::Pause || reason.starts(&[Class::Reason]);
    let goes_on = match answer {
        Answer::Yes => {
            (is_apart || words.starts(&[YES]) && reason.len() <= 4)
                && !reason.is_negated()
                && !reason.has(&[NO, Class::False])
        }
        Answer::No => {
            // "No 4 legs" and "no too big" are answers, but "no one" and "no problem" are not.
            let described = reason.number().map_or(reason, |(_, counted)| counted);
            let describes = described.past(&[Class::Neutral]).starts(&[Class::Trait]);
            (is_apart || describes || reason.starts(&[Class::Negation, Class::LateNegation]))
                && !reason.has(&[
                    YES,
                    Class::Lukewarm,
                    Class::True,
                    Class::Knowing,
                    Class::Sure,
                ])
                && !reason.starts(&[Class::Asking])
        }
        _ => false,
    };
    let wavers = reason.has(&WAVERING);
    // If every word is known, `bare` has already refused the message because it contradicts
    // itself.
    let says_more = Stance::of(reason.take(LONGEST_ANSWER)).strangers > 0;
    (goes_on && !wavers && says_more).then_some(answer)
}

/// Reads a correction of the last answer: "oops I meant no", "actually no", "sorry, it was no" or
/// "*yes".
pub fn correction(message: &Utterance) -> Option<Correction> {
    let words = message.words();
    let rest = match words
        .past(&SOFT)
        .after(&[Class::Correction])
        .or(words.after(&[Class::Correction]))
    {
        Some(rest) => rest.past(&[Class::Correction, Class::SecondThought, Class::Filler]),
        None if message.is_starred() => words,
        None => {
            // "Actually I don't know" and "actually it does" answer the present question, and
            // correct nothing.
            let rest = words.past(&SOFT);
            let rest = rest.after(&[Class::ItWas]).unwrap_or(rest);
            let is_plain = rest.len() == 1 && bare(rest)?.as_bool().is_some();
            let looks_back = words.until(rest).has(&[Class::SecondThought, Class::ItWas]);
            (is_plain && looks_back).then_some(rest)?
        }
    };
    bare(rest).map(Correction::Answer)
}
