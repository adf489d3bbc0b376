//! Reads the player's lines from a terminal or a pipe.

use std::io::{self, BufRead, IsTerminal, Read};

use anyhow::{Context, Result};
use rustyline::{Config, DefaultEditor, error::ReadlineError};

pub const PROMPT: &str = "> ";
/// How much of a piped line is read at once. It is more than the longest message, so an endless
/// line is refused and does not fill the memory.
const MAX_LINE_BYTES: u64 = 16 << 10;

pub struct Keyboard {
    editor: Option<DefaultEditor>,
}

impl Keyboard {
    pub fn new() -> Result<Self> {
        let config = Config::builder().auto_add_history(true).build();
        let is_live = io::stdin().is_terminal() && io::stdout().is_terminal();
        let editor = is_live.then(|| DefaultEditor::with_config(config));
        Ok(Self {
            editor: editor.transpose().context("cannot use the terminal")?,
        })
    }

    /// Whether a person is typing at a terminal.
    pub fn is_live(&self) -> bool {
        self.editor.is_some()
    }

    pub fn columns(&mut self) -> Option<usize> {
        Some(self.editor.as_mut()?.dimensions()?.0.into())
    }

    /// Reads the next line that is not blank. Returns `None` at the end of the input, or on Ctrl-C.
    pub fn read_line(&mut self) -> Result<Option<String>> {
        loop {
            let line = match self.editor.as_mut().map(|editor| editor.readline(PROMPT)) {
                Some(Err(ReadlineError::Eof | ReadlineError::Interrupted)) => None,
                Some(typed) => Some(typed.context("cannot read the terminal")?),
                None => piped_line().context("cannot read the input")?,
            };
            if line.as_ref().is_none_or(|line| !line.trim().is_empty()) {
                return Ok(line);
            }
        }
    }
}

fn piped_line() -> io::Result<Option<String>> {
    let mut line = Vec::new();
    let mut input = io::stdin().lock().take(MAX_LINE_BYTES);
    let is_end = input.read_until(b'\n', &mut line)? == 0;
    let line = String::from_utf8_lossy(&line);
    Ok((!is_end).then(|| line.trim_start_matches('\u{FEFF}').trim().to_owned()))
}
