//! Finds whom a message is for, from its at-names (`@sam`, `<@222>`) and its slash command.

/// The name that Parlor answers to, whatever the bot is called.
const OWN_NAME: &str = "parlor";

/// The parts of a message that say whom it is for.
#[derive(Default)]
pub struct Addressing<'a> {
    /// The at-names in the message, other than Parlor's own.
    pub at_names: Vec<AtName<'a>>,
    /// The slash command: the name in `/name`, `!name` or Telegram's `/name@bot`. It also stays in
    /// the text.
    pub command: Option<&'a str>,
    /// Whether the slash command names a bot whose name does not contain Parlor's.
    pub names_another_bot: bool,
    pub names_parlor: bool,
    /// Whether the message starts with another bot's kind of command, such as `!help` or `$stop`.
    pub has_bot_prefix: bool,
}

/// A person or a bot named with an `@`.
#[derive(Clone, Copy)]
pub struct AtName<'a> {
    /// The `222` of `<@222>`, or the `sam` of `@sam`.
    pub text: &'a str,
    /// Whether the at-name is a player's id in angle brackets, and not a typed name.
    pub is_id: bool,
    /// Whether the at-name comes before all of the message's words.
    pub leads: bool,
}

impl<'a> Addressing<'a> {
    /// Splits a message into its addressing and the rest of its text, which is put on one line.
    pub fn split(typed: &'a str) -> (Self, String) {
        let (mut address, mut text) = (Self::default(), String::with_capacity(typed.len()));
        for part in typed.split_whitespace() {
            let leads = text.is_empty();
            let mut part = address.after_at_name(part, leads);
            address.has_bot_prefix |= leads && has_bot_prefix(part) && !is_own(part);
            if leads
                && part
                    .trim_end_matches([':', ','])
                    .eq_ignore_ascii_case(OWN_NAME)
            {
                (address.names_parlor, part) = (true, "");
            } else if leads && let Some(command) = slash_command(part) {
                let (name, bot) = command.split_once('@').unwrap_or((command, OWN_NAME));
                address.names_another_bot |= !is_own(bot);
                match name.eq_ignore_ascii_case(OWN_NAME) {
                    true => (address.names_parlor, part) = (true, ""),
                    false => (address.command, part) = (Some(name), name),
                }
            }
            if !leads && !part.is_empty() {
                text.push(' ');
            }
            text.push_str(part);
        }
        (address, text)
    }

    /// Whether the message is a command that any bot in a channel might answer to.
    pub fn is_for_any_bot(&self) -> bool {
        self.has_bot_prefix && !self.names_parlor
    }

    /// Whether an at-name comes after the message's first word.
    pub fn has_later_at_name(&self) -> bool {
        self.at_names.iter().any(|at_name| !at_name.leads)
    }

    /// Notes the at-name that starts `part`, if there is one, and returns what follows it. Discord
    /// and Slack write one as `<@123>`, and need no space after it.
    fn after_at_name(&mut self, part: &'a str, leads: bool) -> &'a str {
        if let Some((id, rest)) = part
            .strip_prefix("<@")
            .and_then(|inside| inside.split_once('>'))
        {
            let text = id.split('|').next().unwrap_or(id).trim_start_matches('!');
            self.at_names.push(AtName {
                text,
                is_id: true,
                leads,
            });
            return rest.trim_start_matches([':', ',']);
        }
        let Some(name) = part.strip_prefix('@') else {
            return part;
        };
        let text = name.trim_end_matches([':', ',', '.', '!', '?']);
        if is_own(text) {
            self.names_parlor = true;
        } else if !text.is_empty() {
            self.at_names.push(AtName {
                text,
                is_id: false,
                leads,
            });
        }
        ""
    }
}

fn slash_command(part: &str) -> Option<&str> {
    part.strip_prefix(['/', '!'])
        .filter(|name| name.starts_with(char::is_alphanumeric))
}

/// Whether a word starts as bots' commands do: `!help`, `?help`, `$$help` or `m!help`. A row of
/// dots is only a pause.
fn has_bot_prefix(word: &str) -> bool {
    let command = match word.as_bytes() {
        [initial, b'!', ..] if initial.is_ascii_alphabetic() => &word[2..],
        [b'.', ..] => &word[1..],
        _ => word.trim_start_matches(['!', '?', '$', '%', '&', '+', '-', '=', '>', ';']),
    };
    command.len() < word.len() && command.starts_with(char::is_alphabetic)
}

fn is_own(bot: &str) -> bool {
    let mut stretches = bot.as_bytes().windows(OWN_NAME.len());
    stretches.any(|stretch| stretch.eq_ignore_ascii_case(OWN_NAME.as_bytes()))
}
