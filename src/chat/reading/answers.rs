//! Yes, no and what lies between, in whole sentences.

use super::{among, among_phrases, message::Message};
use crate::animals::answer::Answer;

const LONGEST_PHRASE: usize = 5;
const LONGEST_ANSWER: usize = 24;
const FILLERS: &str = "um umm uh er hm hmm oh ah well lol haha hehe ha wow ok okay so but and \
    actually honestly sorry sadly please thanks thank you sir mate though only really";
/// Phrases of conversation, beside the stock ones that every answer takes.
const PHRASES: [(Answer, &str); 5] = [
    (
        Answer::Yes,
        "it has, it sure does, it sure is, sure does, sure is, they do, they are, they can, \
         you got it, got it, thats it, thats correct, you guessed it, you win, well done, bingo, \
         exactly, for sure, totally, always, you bet, obviously, mhm, very, no doubt",
    ),
    (
        Answer::Probably,
        "i think, i believe so, i suppose, i suppose so, i think it is, i think it does, \
         i think it can, pretty sure, im pretty sure, pretty much, guess so, generally, sorta",
    ),
    (
        Answer::Unknown,
        "i have no idea, i have no clue, dont really know, i dont really know, not really sure, \
         im not really sure, not certain, who knows, cant say, hard to say, could be, possibly, \
         yes and no, i cant remember",
    ),
    (
        Answer::ProbablyNot,
        "i think not, guess not, i dont believe so, i dont think it is, i dont think it does, \
         i dont think it can, not often, not much, not very, hardly, seldom",
    ),
    (
        Answer::No,
        "its not, it cannot, it hasnt, they dont, they arent, they cant, thats wrong, thats not it, \
         not quite, not even close, not that, try again, guess again, im good, nuh uh, uh uh, hell no",
    ),
];

pub fn read(message: &Message) -> Option<Answer> {
    bare(message).or_else(|| explained(&message.words()))
}

/// A message that is an answer and nothing more.
pub fn bare(message: &Message) -> Option<Answer> {
    Answer::parse(&message.text).or_else(|| {
        let mut answers = phrases(&message.words())?.into_iter();
        let first = answers.next()?;
        answers.try_fold(first, blend)
    })
}

/// The ways to accept an offer that would not answer a question about an animal.
pub fn consent(words: &[&str]) -> Option<Answer> {
    let accepts = "ok, okay, k, alright, all right, fine, why not, go on, go ahead, do it";
    among_phrases(accepts, &words.join(" ")).then_some(Answer::Yes)
}

/// The answers that the message is made of, unless it holds anything else.
fn phrases(mut words: &[&str]) -> Option<Vec<Answer>> {
    if words.len() > LONGEST_ANSWER {
        return None;
    }
    let mut answers = Vec::new();
    while let [first, rest @ ..] = words {
        words = match phrase_at(words) {
            Some((answer, length)) => {
                answers.push(answer);
                &words[length..]
            }
            None if among(FILLERS, first) => rest,
            None => return None,
        };
    }
    Some(answers)
}

/// The longest phrase at the start, so that "no idea" is not a no.
fn phrase_at(words: &[&str]) -> Option<(Answer, usize)> {
    (1..=LONGEST_PHRASE.min(words.len()))
        .rev()
        .find_map(|length| {
            let phrase = words[..length].join(" ");
            // A letter or a figure is an answer only as a whole message: "n/a" is none.
            let stock = Answer::parse(&phrase).filter(|_| phrase.len() > 1);
            let spoken = || {
                PHRASES
                    .iter()
                    .find(|(_, list)| among_phrases(list, &phrase))
            };
            Some((stock.or_else(|| Some(spoken()?.0))?, length))
        })
}

/// A doubt weakens a yes or a no. Fails on a contradiction.
fn blend(so_far: Answer, next: Answer) -> Option<Answer> {
    use Answer::{No, Probably, ProbablyNot, Unknown, Yes};
    let blended = match (so_far, next) {
        (first, second) if first == second => first,
        (Yes | Unknown, Probably) | (Probably, Yes | Unknown) | (Yes, Unknown) => Probably,
        (No | Unknown, ProbablyNot) | (ProbablyNot, No | Unknown) => ProbablyNot,
        _ => return None,
    };
    Some(blended)
}

/// A plain yes or no with a reason after it: "no, it lives on land".
fn explained(words: &[&str]) -> Option<Answer> {
    let start = words.iter().position(|word| !among(FILLERS, word))?;
    let [first, subject, reason @ ..] = &words[start..] else {
        return None;
    };
    let (same, opposite) = ("yes yeah yep yup yea", "no nope nah");
    let (answer, opposite) = match *first {
        word if among(same, word) => (Answer::Yes, opposite),
        word if among(opposite, word) => (Answer::No, same),
        _ => return None,
    };
    let doubts = "maybe sometimes perhaps probably think guess sure know wait but or";
    let wavers = reason
        .iter()
        .any(|word| among(doubts, word) || among(opposite, word));
    let subjects = "it its they theyre he she hes shes thats mine my because";
    let contradicts = phrases(&words[start..]).is_some();
    let goes_on = among(subjects, subject) || answer == Answer::No && *subject == "not";
    (goes_on && !wavers && !contradicts).then_some(answer)
}
