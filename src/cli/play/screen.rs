//! Prints the dialogue. All text passes through [`inert`] before it is given any colour.

use std::{
    env,
    io::{self, IsTerminal, Write},
};

use super::{ChatReply, LaidSets, TerminalLine, keyboard::PROMPT};
use crate::{
    animals::text::is_control,
    go_fish::Card,
    words::{Language, Message},
};

const BOLD: &str = "1";
const FAINT: &str = "2";
const RED: &str = "1;31";
const WIDEST: usize = 100;

pub struct Screen {
    has_colour: bool,
    width: usize,
    /// The sets as they were last shown, so that they are shown again only when they change.
    table: Option<LaidSets>,
}

/// Removes the control characters with which a text could drive a terminal.
pub fn inert(text: &str) -> String {
    text.replace(is_control, "")
}

impl Screen {
    pub fn new() -> Self {
        let is_declined = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty())
            || env::var_os("TERM").is_some_and(|name| name == "dumb");
        // A Windows console prints the codes as text until they are turned on.
        let is_turned_on = || anstyle_query::windows::enable_ansi_colors() != Some(false);
        Self {
            has_colour: io::stdout().is_terminal() && !is_declined && is_turned_on(),
            width: usize::MAX,
            table: None,
        }
    }

    /// Sets the width at which lines break. With no window, as in a pipe, they never break.
    pub fn fit(&mut self, columns: Option<usize>) {
        self.width = columns.map_or(usize::MAX, |columns| columns.min(WIDEST));
    }

    /// Prints a reply, any newly laid sets, and the buttons on offer.
    pub fn show(&mut self, reply: ChatReply) -> io::Result<()> {
        let mut text: String = reply.reply.lines().map(|line| self.line(line)).collect();
        if reply.goodbye {
            return print(&text);
        }
        if reply.go_fish != self.table {
            self.table = reply.go_fish;
            text.extend(
                self.table
                    .iter()
                    .flat_map(laid)
                    .map(|line| self.line(&line)),
            );
        }
        let labels = reply
            .actions
            .iter()
            .map(|action| format!("[{}]", inert(&action.label)));
        text += &self.fill(labels, |_| Some(FAINT));
        print(&(text + "\n"))
    }

    pub fn complain(&self, complaint: &str) -> io::Result<()> {
        print(&(self.line(complaint) + "\n"))
    }

    /// Prints a piped line after the prompt, so that a scripted game reads as a dialogue.
    pub fn echo(&self, line: &str) -> io::Result<()> {
        print(&format!("{PROMPT}{}\n", inert(line)))
    }

    fn line(&self, text: &str) -> String {
        self.fill(inert(text).split(' ').map(str::to_owned), suit_style)
    }

    /// Joins words into lines that fit the width, and colours each word by `style`.
    fn fill(
        &self,
        words: impl Iterator<Item = String>,
        style: impl Fn(&str) -> Option<&'static str>,
    ) -> String {
        let (mut text, mut column) = (String::new(), 0);
        for word in words {
            let length = word.chars().count();
            if column > 0 && column + length >= self.width {
                text.push('\n');
                column = 0;
            } else if column > 0 {
                text.push(' ');
                column += 1;
            }
            column += length;
            match style(&word).filter(|_| self.has_colour) {
                Some(style) => text += &format!("\x1b[{style}m{word}\x1b[0m"),
                None => text += &word,
            }
        }
        text + "\n"
    }
}

fn print(text: &str) -> io::Result<()> {
    io::stdout().write_all(text.as_bytes())
}

fn suit_style(word: &str) -> Option<&'static str> {
    if word.contains(['♥', '♦']) {
        return Some(RED);
    }
    word.contains(['♣', '♠']).then_some(BOLD)
}

/// Makes a line for each player who has laid a set.
fn laid(table: &LaidSets) -> impl Iterator<Item = String> {
    let language = table
        .language
        .as_deref()
        .and_then(Language::find)
        .unwrap_or_default();
    let faces = move |set: &Vec<String>| {
        let cards = set.iter().filter_map(|card| Card::parse(card));
        cards
            .map(|card| card.face(language))
            .collect::<Vec<_>>()
            .join(" ")
    };
    let players = table
        .players
        .iter()
        .filter(|player| !player.sets.is_empty());
    players.map(move |player| {
        let sets: Vec<_> = player.sets.iter().map(faces).collect();
        let (name, sets) = (&player.name, &sets.join(" | "));
        TerminalLine::Laid { name, sets }.say(language)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn screen(has_colour: bool, width: usize) -> Screen {
        Screen {
            has_colour,
            width,
            table: None,
        }
    }

    #[test]
    fn the_only_escape_codes_are_the_colours_of_the_suits() {
        let text = "a\x1b[2J\u{9b}\u{202e}\rb 7♥ K♠";
        assert_eq!(screen(false, 80).line(text), "a[2Jb 7♥ K♠\n");
        assert_eq!(
            screen(true, 80).line(text),
            "a[2Jb \x1b[1;31m7♥\x1b[0m \x1b[1mK♠\x1b[0m\n"
        );
    }

    #[test]
    fn lines_break_between_words() {
        assert_eq!(screen(false, 7).line("one two three"), "one two\nthree\n");
    }
}
