//! Tables of what people type, set apart by `|`, and what they mean by it.

mod animals;
mod go_fish;
mod menu;

use super::{Intent, read};
use crate::chat::dialogue::Awaited;

/// Reports every misreading at once.
#[track_caller]
fn check(awaited: Awaited, table: &[(Intent, &str)]) {
    let mut misread = Vec::new();
    for (meant, texts) in table {
        for text in texts.split('|') {
            let intent = read(text, awaited);
            if intent != *meant {
                misread.push(format!("{text:?} is {intent:?}, not {meant:?}"));
            }
        }
    }
    assert!(misread.is_empty(), "{}", misread.join("\n"));
}
