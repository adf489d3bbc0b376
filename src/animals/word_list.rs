//! Reading the word lists of a language, such as `names.txt`. Each list stands under a
//! `[heading]`, and its entries are separated by commas or line breaks.

use crate::words::Language;

/// The file with a language's additions to the obscenity filter, and its exceptions.
pub const FILTER_FILE: &str = "filter.txt";

/// Returns the entries under a heading. There are none if the language lacks the file or heading.
pub fn entries(
    language: Language,
    file: &str,
    heading: &str,
) -> impl Iterator<Item = &'static str> + use<> {
    let heading = format!("[{heading}]");
    let lines = language.file(file).unwrap_or_default().lines();
    lines
        .skip_while(move |line| line.trim() != heading)
        .skip(1)
        .take_while(|line| !line.starts_with('['))
        .filter(|line| !line.starts_with('#'))
        .flat_map(|line| line.split(','))
        .map(str::trim)
        .filter(|entry| !entry.is_empty())
}
