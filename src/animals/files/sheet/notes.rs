//! The notes in braces that a full `knowledge` export puts after a cell's share of yes.
//!
//! `0.67 {2r 3p}` is the mean of two rows of sheets and three people. `0 {settled}` is a settled
//! fact, and `0 {settled 0.67 2r 3p}` is one that overrides such answers.

use std::fmt::Write;

use super::cell::fraction;
use crate::animals::sheet::CellNote;
use crate::animals::smart::Support;

const SETTLED: &str = "settled";

/// Reads a cell that has a note, as its percentage of yes and the note.
pub fn read(text: &str) -> Option<(u8, CellNote)> {
    let (share, note) = text.strip_suffix('}')?.split_once('{')?;
    let percent = fraction(share.trim_end())?;
    let mut words = note.split_whitespace().peekable();
    let is_settled = words.next_if_eq(&SETTLED).is_some();
    let answered = match is_settled.then(|| words.next()) {
        None => percent,
        Some(Some(share)) => fraction(share)?,
        Some(None) => {
            let answers = None;
            return Some((
                percent,
                CellNote {
                    is_settled,
                    answers,
                },
            ));
        }
    };
    let mut count = |unit: char, most: u8| match words.next_if(|word| word.ends_with(unit)) {
        Some(word) => Some(
            word.trim_end_matches(unit)
                .parse::<u32>()
                .ok()?
                .min(most.into()) as u8,
        ),
        None => Some(0),
    };
    let support = Support {
        rows: count('r', Support::MOST.rows)?,
        people: count('p', Support::MOST.people)?,
    };
    let answers = Some((answered, support));
    let is_whole = words.next().is_none() && support.rows + support.people > 0;
    is_whole.then_some((
        percent,
        CellNote {
            is_settled,
            answers,
        },
    ))
}

/// Appends a note to the share of yes that has just been written.
pub fn write(file: &mut String, note: &CellNote) {
    file.push_str(" {");
    if note.is_settled {
        let _ = write!(file, "{SETTLED} ");
    }
    if let Some((percent, Support { rows, people })) = note.answers {
        if note.is_settled {
            let _ = write!(file, "{} ", f64::from(percent) / 100.0);
        }
        for (count, unit) in [(rows, 'r'), (people, 'p')] {
            if count > 0 {
                let _ = write!(file, "{count}{unit} ");
            }
        }
    }
    // The closing brace takes the place of the last space.
    file.pop();
    file.push('}');
}
