//! Reads what a person typed, and says what they meant as an [`Intent`]. When in doubt it says
//! `Unclear`, since asking again costs one message and a wrong move may cost the game.
//!
//! [`read`] cuts the text into an `Utterance`, whose words each have their `Class`, and the
//! `Parser` tries the readings that suit what is [`Expected`]. The rules are in this module, and
//! the words are in each language's `reading.txt`.

mod address;
mod answers;
mod asks;
mod attempts;
mod chatter;
mod class;
mod declarations;
mod intent;
mod keywords;
mod lexicon;
mod names;
mod parser;
mod questions;
mod spelling;
mod stance;
mod targets;
#[cfg(test)]
mod tests;
mod utterance;
mod wishes;
mod words;

pub use chatter::Chatter;
pub use declarations::Declaration;
pub use intent::{Aim, Correction, Intent, Keyword, NamedPerson, Order, Title, Wish};

use self::{
    address::Addressing, asks::AskParser, class::Class, lexicon::Lexicon, parser::Parser,
    utterance::Utterance,
};
use crate::{
    go_fish::{Level, Rank, Seat},
    words::Language,
};

/// What reading needs to know besides the text.
#[derive(Clone, Copy)]
pub struct ReadingContext<'a> {
    pub expected: Expected<'a>,
    /// Whether the text was said in a group. Most of what a group says is not meant for the game,
    /// so reading is strict there.
    pub is_group: bool,
    pub language: Language,
}

/// What the dialogue expects the next message to be.
#[derive(Clone, Copy)]
pub enum Expected<'a> {
    /// The choice of a game, or a yes to playing again.
    Game,
    /// A person joining or arranging a table whose cards are not dealt yet.
    Players,
    /// An ask for cards.
    Ask(Seats<'a>),
    /// The name of the player to ask, when the rank is already known.
    Target(Seats<'a>),
    /// The answer to a question: the game's, or the one that a lesson teaches.
    Answer,
    /// The answer to a guess.
    Verdict,
    /// The answer to an offer such as "Did you mean…?", to which "ok" is a yes.
    Consent,
    /// A lesson's animal.
    Name,
    /// A lesson's question.
    Question,
    /// A question or a guess in Mystery, which [`attempt`] finds if the message is nothing else.
    Attempt,
}

impl Expected<'_> {
    /// Whether a game is being played. A table that is still filling does not count.
    fn is_in_play(self) -> bool {
        !matches!(self, Self::Game | Self::Players)
    }
}

/// A Go Fish table, as the sender sees it.
#[derive(Clone, Copy)]
pub struct Seats<'a> {
    /// The ranks in the sender's hand. A misspelt rank is corrected only to one of these.
    pub in_hand: &'a [Rank],
    /// Every seat but the sender's.
    pub others: &'a [Opponent<'a>],
}

/// Another player at the sender's table.
#[derive(Clone, Copy)]
pub struct Opponent<'a> {
    pub seat: Seat,
    pub name: &'a str,
    /// The person's handle on the platform, in lower case.
    pub username: Option<&'a str>,
    pub kind: OpponentKind<'a>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum OpponentKind<'a> {
    /// A person. `player` is their id, which an at-name such as `<@222>` contains.
    Person { player: Option<&'a str> },
    /// A computer. `number` is the 2 of "Computer 2".
    Computer { level: Level, number: u8 },
}

/// Reads a message in the context's language, and failing that in English.
pub fn read(typed: &str, context: ReadingContext) -> Intent {
    let intent = read_in(context.language, typed, context);
    let is_settled = !matches!(
        intent,
        Intent::Unclear | Intent::ForAnotherBot | Intent::Name(_) | Intent::Question(..)
    );
    if is_settled || context.language == Language::ENGLISH {
        return intent;
    }
    // English keywords, orders and names of games work in every language.
    match read_in(Language::ENGLISH, typed, context) {
        english @ (Intent::Keyword(_)
        | Intent::Moderate(_)
        | Intent::Rules(_)
        | Intent::Play(_)
        | Intent::AddComputers(_)) => english,
        // English knows "oui" and "ja", but not the words that take them back.
        Intent::Answer(answer)
            if answers::is_denied(answer, &message_in(context.language, typed)) =>
        {
            intent
        }
        english @ (Intent::Answer(_) | Intent::Close | Intent::Ask { .. })
            if matches!(intent, Intent::Unclear | Intent::ForAnotherBot) =>
        {
            english
        }
        _ => intent,
    }
}

/// Reads a message as a question or a guess in Mystery. The language is that of the game's tree.
pub fn attempt(typed: &str, language: Language, is_group: bool) -> Option<Intent> {
    attempts::read(&message_in(language, typed), is_group)
}

/// Whether the message names Parlor, and so is certainly meant for it.
pub fn names_parlor(typed: &str) -> bool {
    Addressing::split(typed).0.names_parlor
}

/// Returns the first few handles that are typed with an `@`, in lower case and without the `@`.
pub fn usernames(typed: &str) -> Vec<String> {
    const MOST: usize = 3;
    let at_names = Addressing::split(typed).0.at_names.into_iter();
    let handles = at_names.filter(|name| !name.is_id && !name.text.contains(char::is_control));
    handles
        .take(MOST)
        .map(|name| name.text.to_lowercase())
        .collect()
}

/// Reads "skip Sam" or "remove the computer" at this table, in this language or in English.
pub fn about_player(typed: &str, language: Language, seats: Seats) -> Option<Intent> {
    let mut languages = [language, Language::ENGLISH].into_iter();
    languages.find_map(|language| {
        AskParser::new(&message_in(language, typed), seats, false).about_player()
    })
}

/// Whether the name in a message is certainly meant for the game, because it is said to Parlor or
/// follows words such as "it was".
pub fn introduces_name(typed: &str, language: Language) -> bool {
    let message = message_in(language, typed);
    message.is_addressed() || message.words().has(&[Class::MyAnimal, Class::ItWas])
}

fn message_in(language: Language, typed: &str) -> Utterance<'_> {
    let (address, text) = Addressing::split(typed);
    Utterance::new(address, text, Lexicon::of(language))
}

fn read_in(language: Language, typed: &str, context: ReadingContext) -> Intent {
    let message = message_in(language, typed);
    if context.is_group && message.address.is_for_any_bot() {
        return Intent::ForAnotherBot;
    }
    let names_another_bot = message.address.names_another_bot;
    let intent = match message.text.as_str() {
        "" if message.is_addressed()
            || !context.is_group && message.address.at_names.is_empty() =>
        {
            Some(Intent::Keyword(Keyword::Greet))
        }
        "?" if message.is_addressed() || !context.is_group => Some(Intent::Keyword(Keyword::Help)),
        _ if message.address.command.is_some() => Some(slash_command(message, context)),
        text => Parser::new(&message, context)
            .read()
            .or((text.is_empty() && !context.is_group).then_some(Intent::Keyword(Keyword::Greet))),
    };
    match intent.unwrap_or(Intent::Unclear) {
        intent if names_another_bot && !is_safe_to_obey(&intent, context) => Intent::ForAnotherBot,
        intent => intent,
    }
}

/// Reads a message that starts with a slash command. In "/hint" and "/yes" the command is the
/// message, and in "/answer yes" it only carries the words after it.
fn slash_command(message: Utterance, context: ReadingContext) -> Intent {
    let parser = Parser::new(&message, context);
    let is_carrier = message.words().take(1).is(Class::Carrier);
    let is_lesson = matches!(context.expected, Expected::Name | Expected::Question);
    let carried = message
        .text
        .split_once(' ')
        .map(|(_, rest)| rest.to_owned());
    let whole = match is_lesson || carried.is_some() {
        true => parser.command(),
        false => parser.read(),
    };
    match (whole, carried) {
        (Some(intent), _) => intent,
        // Outside a group, an unknown slash command may be the bot's own name for Parlor.
        (None, Some(text)) if is_carrier || !context.is_group => {
            let address = Addressing {
                command: None,
                names_parlor: true,
                ..message.address
            };
            let carried = Utterance::new(address, text, message.lexicon);
            Parser::new(&carried, context)
                .read()
                .unwrap_or(Intent::Unclear)
        }
        _ if context.is_group && !is_carrier => Intent::ForAnotherBot,
        _ => Intent::Unclear,
    }
}

/// Whether to obey `/command@bot`, where the bot may be another one. A relay removes its own bot's
/// name.
fn is_safe_to_obey(intent: &Intent, context: ReadingContext) -> bool {
    let is_between_games = matches!(context.expected, Expected::Game);
    match intent {
        // A command that names one of Parlor's games is not meant for another bot.
        Intent::Play(wish) => is_between_games && (wish.title.is_some() || !context.is_group),
        Intent::Keyword(command) if command.is_leaving() => is_between_games && !context.is_group,
        _ => !context.is_group,
    }
}
