//! Choosing "a" or "an" by the sound that a name starts with.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::text::without_article;

/// The beginnings of words that don't sound as their first letter suggests, each with whether it
/// takes "an". The longest beginning that matches decides.
const BEGINNINGS: &[(&str, bool)] = &[
    ("eu", false),
    ("ew", false),
    ("heir", true),
    ("honest", true),
    ("honor", true),
    ("honour", true),
    ("hour", true),
    ("once", false),
    ("oua", false),
    ("oui", false),
    ("ua", false),
    ("ukr", false),
    ("un", true),
    ("unau", false),
    ("uni", false),
    ("unid", true),
    ("unim", true),
    ("unin", true),
    ("upa", true),
    ("upe", true),
];

/// The letters whose spoken names start with a vowel: "an X-ray fish", but "a T. rex".
const VOWEL_NAMED_LETTERS: &str = "aefhilmnorsx";

/// Puts "a" or "an" before an English name, unless the name already has an article.
pub fn with_article(name: &str) -> String {
    if without_article(name) != name {
        // The article will stand inside a sentence, so it loses its capital.
        let (article, rest) = name.split_at(1);
        return format!("{}{rest}", article.to_ascii_lowercase());
    }
    let article = if takes_an(name) { "an" } else { "a" };
    format!("{article} {name}")
}

fn takes_an(name: &str) -> bool {
    let plain: String = name
        .nfd()
        .filter(|&c| !is_combining_mark(c))
        // Unicode counts the ʻokina of Hawaiian names as a letter, but English doesn't sound it.
        .skip_while(|&c| !c.is_alphanumeric() || c == 'ʻ')
        .flat_map(char::to_lowercase)
        .collect();
    let digits: String = plain.chars().take_while(char::is_ascii_digit).collect();
    if digits.is_empty() {
        let word: String = plain.chars().take_while(|c| c.is_alphabetic()).collect();
        word_takes_an(&word)
    } else {
        number_takes_an(&digits)
    }
}

/// Whether a number is spoken with a vowel first: 8, 80, 11, 18, 11,000 and so on.
fn number_takes_an(digits: &str) -> bool {
    let is_eleven_or_eighteen = digits.starts_with("11") || digits.starts_with("18");
    digits.starts_with('8') || (is_eleven_or_eighteen && digits.len() % 3 == 2)
}

fn word_takes_an(word: &str) -> bool {
    let is_vowel = |c: char| "aeiouæœø".contains(c);
    let letters: Vec<char> = word.chars().collect();
    let exception = BEGINNINGS
        .iter()
        .filter(|(beginning, _)| word.starts_with(beginning))
        .max_by_key(|(beginning, _)| beginning.len());
    if let Some(&(_, an)) = exception {
        return an;
    }
    match letters[..] {
        [] | ['o', 'n', 'e'] | ['u', 'k' | 's'] => false,
        // A word with no vowel, such as "F1", is spoken letter by letter.
        [first, ref rest @ ..] if is_spelled_out(first, rest) => {
            VOWEL_NAMED_LETTERS.contains(first)
        }
        // Before one consonant and a vowel, "u" says "you": a urial, but an urchin.
        ['u', second, third, ..] if !is_vowel(second) && is_vowel(third) => false,
        ['x', 'r', ..] => true,
        [first, ..] => is_vowel(first),
    }
}

fn is_spelled_out(first: char, rest: &[char]) -> bool {
    let is_consonant = |c: &char| c.is_ascii_alphabetic() && !"aeiouy".contains(*c);
    let is_title = matches!((first, rest), ('s', ['t']) | ('m', ['r' | 't', ..]));
    match rest {
        [] => first.is_ascii(),
        _ => is_consonant(&first) && rest.iter().all(is_consonant) && !is_title,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_article_follows_the_sound() {
        let phrases = "a shark, an elephant, a unicorn, a ewe, a European eel, an umbrella bird, \
            an urchin, a urial, a uakari, a Utah prairie dog, an unidentified fish, \
            an unarmored stickleback, an upland goose, a one-horned rhino, an onager, \
            an X-ray fish, a xerus, a T. rex, an F1 hybrid, a St. Bernard, a lynx, a fly, \
            an hourglass dolphin, a honey badger, a horse, an 8-legged spider, an 11-armed star, \
            a 110-pound dog, a 13-lined squirrel, an émeu, an ʻiʻiwi, an \"owl\", a yak, a 猫, a 🐈";
        for phrase in phrases.split(", ") {
            let (_, name) = phrase.split_once(' ').unwrap();
            assert_eq!(with_article(name), phrase);
        }
    }
}
