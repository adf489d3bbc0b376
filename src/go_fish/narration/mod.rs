//! Tells a seat what happened, as a friendly opponent would.

mod closing;
mod story;
mod words;

pub(super) use words::Cast;

use super::SeatView;

/// The longest message, which leaves a bot room within a chat platform's own limit.
const MAX_CHARS: usize = 1_500;
const OMISSION: &str = "Play went on for a while.";

/// A few sentences on the events after `after_version`, ending with whose turn it is or how the
/// game came out. `names` has one name for each seat.
pub fn narrate(view: &SeatView, names: &[String], after_version: u32) -> String {
    let cast = Cast::new(view, names);
    let mut sentences = story::tell(view, &cast, after_version);
    sentences.push(closing::tell(view, &cast, after_version));
    shorten(&mut sentences);
    sentences.join(" ")
}

/// Drops sentences from the middle. The first says what the move did, and the last ones matter
/// most for the next.
fn shorten(sentences: &mut Vec<String>) {
    let width = |sentence: &String| sentence.chars().count() + 1;
    if sentences.iter().map(width).sum::<usize>() <= MAX_CHARS {
        return;
    }
    let mut used = width(&sentences[0]) + OMISSION.len() + 1;
    let kept = sentences[1..].iter().rev().take_while(|sentence| {
        used += width(sentence);
        used <= MAX_CHARS
    });
    let resume = sentences.len() - kept.count();
    sentences.splice(1..resume, [OMISSION.to_owned()]);
}
