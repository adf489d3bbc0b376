//! A message without its addressing, and cut into plain words.

use unicode_normalization::UnicodeNormalization;

use super::{among, commands, wishes};
use crate::animals::{answer::Answer, text::fold};

/// A spelling, and the ways that people shorten, stretch or mistype it.
const SPELLINGS: [(&str, &str); 15] = [
    ("you", "u yu"),
    ("please", "pls plz plse"),
    ("yes", "yess yas yeh yesh yeap ye yse yeahh yepp"),
    ("no", "noo nop nopee nahh"),
    ("queens", "quen quens qeen qeens quuens"),
    ("threes", "thres"),
    ("three", "thre"),
    ("go fish", "gofish"),
    ("20 questions", "20q 20qs 20questions twentyquestions"),
    ("want to", "wanna"),
    ("give me", "gimme"),
    ("never mind", "nevermind nvm"),
    ("computer", "cpu comp bot ai robot opponent"),
    ("computers", "cpus comps bots ais robots opponents"),
    ("thanks", "thx thanx ty"),
];

pub struct Message {
    /// As typed, on one line.
    pub text: String,
    /// It began with a slash command that Parlor knows.
    pub is_command: bool,
    /// In lower case, with single spaces and no punctuation.
    plain: String,
}

impl Message {
    pub fn new(typed: &str) -> Self {
        let mut parts: Vec<&str> = typed.split_whitespace().map(after_tag).collect();
        parts.retain(|part| !part.is_empty() && !is_mention(part));
        if parts.first().is_some_and(|first| is_own_name(first)) {
            parts.remove(0);
        }
        let mut is_command = false;
        if let Some(name) = parts.first().copied().and_then(slash_command) {
            let whole = format!("{name} {}", parts[1..].join(" "));
            is_command = is_known(name) || is_known(&whole);
            match name {
                // The bot's own name for Parlor, as in "/games go fish".
                _ if !is_command && (parts.len() > 1 || is_own_name(name)) => {
                    parts.remove(0);
                }
                _ => (parts[0], is_command) = (name, true),
            }
        }
        let text = parts.join(" ");
        Self {
            plain: plain(&text),
            text,
            is_command,
        }
    }

    pub fn words(&self) -> Vec<&str> {
        self.plain.split_whitespace().collect()
    }
}

fn is_known(command: &str) -> bool {
    let plain = plain(command);
    let words: Vec<_> = plain.split(' ').collect();
    commands::exact(&words, false).is_some()
        || wishes::rules(&words).is_some()
        || wishes::switch(&words, true).is_some()
}

/// Discord and Slack write a mention as `<@123>`, and need no space after it.
fn after_tag(part: &str) -> &str {
    let after = part.strip_prefix("<@").and_then(|tag| tag.split_once('>'));
    after.map_or(part, |(_, rest)| rest.trim_start_matches([':', ',']))
}

/// "@computer2" says whom to ask, and stays.
fn is_mention(part: &str) -> bool {
    part.starts_with('@')
        && fold(part).trim_end_matches(|c: char| !c.is_alphabetic()) != "@computer"
}

fn is_own_name(part: &str) -> bool {
    part.trim_end_matches([':', ','])
        .eq_ignore_ascii_case("parlor")
}

/// The name in `/name`, `!name` or Telegram's `/name@bot`.
fn slash_command(part: &str) -> Option<&str> {
    let name = part.strip_prefix(['/', '!'])?.split('@').next()?;
    name.starts_with(char::is_alphanumeric).then_some(name)
}

fn plain(text: &str) -> String {
    let mut spaced = String::new();
    for c in fold(&text.nfkc().collect::<String>()).chars() {
        match c {
            '\'' | '`' => {}
            '#' => spaced += " number ",
            _ if c.is_alphanumeric() => spaced.push(c),
            _ if !c.is_ascii() && Answer::parse(&c.to_string()).is_some() => {
                spaced.extend([' ', c, ' ']);
            }
            _ => spaced.push(' '),
        }
    }
    let words: Vec<_> = spaced.split_whitespace().map(respelled).collect();
    words.join(" ")
}

fn respelled(word: &str) -> String {
    let word = unstretched(word);
    let stem = word.trim_end_matches(|c: char| c.is_ascii_digit());
    if stem != word && among("computer comp cpu bot c", stem) {
        return format!("computer {}", &word[stem.len()..]);
    }
    let known = SPELLINGS.iter().find(|(_, ways)| among(ways, &word));
    known.map_or(word, |(spelling, _)| (*spelling).to_owned())
}

/// "Yessss" is "yes". No English word has one letter three times running.
fn unstretched(word: &str) -> String {
    let letters: Vec<char> = word.chars().collect();
    let runs = letters.chunk_by(|a, b| a == b && a.is_alphabetic());
    runs.flat_map(|run| if run.len() > 2 { &run[..1] } else { run })
        .collect()
}
