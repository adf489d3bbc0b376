//! Tells disguised words, such as "sh1t", from plain ones, and asks `rustrict` about a text.

use std::sync::LazyLock;

use rustrict::{Censor, Replacements, Trie, Type};

/// The endings that an obscene word may take and still be that word.
pub const ENDINGS: [&str; 4] = ["", "s", "ed", "ing"];

/// The character that `rustrict` writes over each letter that it objects to. It is a control
/// character, so no cleaned text contains it.
const MARK: char = '\u{1}';

/// The signs that may stand around a plain word.
const PUNCTUATION: &str = ".,:;!?¡¿\"()«»„“”‚‘…–—";

/// The ordinary letters of European words that are left when the accents are taken off.
const EUROPEAN_LETTERS: &str = "æœøłðþđı";

/// Whether a word without accents has signs or strange letters in it, or a letter three times in a
/// row.
pub fn is_disguised(word: &str) -> bool {
    let word = word.trim_matches(|c| PUNCTUATION.contains(c));
    let is_plain = |c: char| c.is_ascii_alphabetic() || EUROPEAN_LETTERS.contains(c);
    let is_drawn_out = |run: &[u8]| run == [run[0]; 3] && run[0].is_ascii_alphabetic();
    word.contains(char::is_alphabetic) && word.contains(|c| !is_plain(c) && !"'-".contains(c))
        || word.as_bytes().windows(3).any(is_drawn_out)
}

/// Returns each stretch of a text that is spelled out letter by letter, as in "s p a m".
pub fn spelled_out(words: &[&str]) -> Vec<String> {
    let is_letter = |word: &str| word.chars().count() == 1;
    let runs = words.chunk_by(|left, right| is_letter(left) && is_letter(right));
    let has_letters = |run: &String| run.matches(char::is_alphabetic).count() > 1;
    let runs = runs.filter(|run| run.len() > 1).map(|run| run.join(" "));
    runs.filter(has_letters).collect()
}

/// Returns the length of the longest stretch of whole words that `rustrict` objects to, going by
/// `list` or else by its own English one.
pub fn longest_match(text: &str, list: Option<&'static Trie>) -> Option<usize> {
    longest_stretch(&marked(
        text,
        list,
        Type::PROFANE | Type::OFFENSIVE | Type::SEXUAL,
    ))
}

/// Whether `rustrict` takes a word for an English curse or slur, and not merely for a sexual word.
pub fn is_curse(word: &str) -> bool {
    longest_stretch(&marked(word, None, Type::PROFANE | Type::OFFENSIVE)).is_some()
}

/// Whether `rustrict` finds an entry of `list` anywhere in a text, even inside a word.
pub fn contains(text: &str, list: &'static Trie) -> bool {
    marked(text, Some(list), Type::PROFANE).contains(MARK)
}

/// Makes a list in the form in which `rustrict` finds its entries through a disguise.
pub fn list<'a>(obscenities: impl Iterator<Item = &'a str>) -> Trie {
    let mut trie = Trie::new();
    for obscenity in obscenities {
        trie.set(obscenity, Type::PROFANE & Type::SEVERE);
    }
    trie
}

/// Measures the longest marked stretch of whole words. Marks inside words are ignored, because
/// `rustrict` makes some in "bigger than a leopard" and "Ursus americanus".
fn longest_stretch(marked: &str) -> Option<usize> {
    let stretches = marked.split(|c: char| c != MARK && !c.is_alphabetic());
    let lengths = stretches.filter_map(|stretch| {
        let ending = stretch.trim_start_matches(MARK);
        ENDINGS
            .contains(&ending)
            .then_some(stretch.len() - ending.len())
    });
    lengths.max().filter(|&length| length > 0)
}

/// Writes [`MARK`] over the obscenities of these kinds. Mild words, such as "poop" and "butt",
/// pass, because children use them to ask about animals.
fn marked(text: &str, list: Option<&'static Trie>, kinds: Type) -> String {
    let grave = kinds & Type::MODERATE_OR_HIGHER;
    let mut censor = Censor::from_str(text);
    if let Some(list) = list {
        censor.with_trie(list);
    }
    censor
        .with_replacements(&LOOKALIKES)
        .with_censor_threshold(grave)
        .with_censor_first_character_threshold(grave)
        .with_censor_replacement(MARK)
        .censor()
}

/// What each character may stand for. A plain letter stands only for itself, or "Anaïs" and
/// "Kilian" would be read as obscenities with an "l". The exceptions are those of "fvck" and "azz".
static LOOKALIKES: LazyLock<Replacements> = LazyLock::new(|| {
    let mut lookalikes = Replacements::default();
    for typed in 'a'..='z' {
        let is_kept =
            |&meant: &char| meant == typed || matches!((typed, meant), ('v', 'u') | ('z', 's'));
        for meant in ('a'..='z').filter(|meant| !is_kept(meant)) {
            lookalikes.remove(typed, meant);
        }
    }
    lookalikes
});
