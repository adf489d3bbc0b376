//! Chooses which readings of a message to try, and in what order, for each thing that may be
//! expected.

use super::{
    Expected, ReadingContext, answers,
    asks::AskParser,
    class::Class,
    intent::{Intent, Keyword},
    keywords,
    names::{self, NameTest},
    questions,
    spelling::Gap,
    stance::Stance,
    utterance::Utterance,
    wishes::WishParser,
};
use crate::animals::answer::Answer;

/// Reads one message, given what is expected of it.
pub struct Parser<'a> {
    message: &'a Utterance<'a>,
    expected: Expected<'a>,
    /// Whether the message may be chatter: it was said in a group, without Parlor's name or a slash
    /// command.
    is_strict: bool,
}

impl<'a> Parser<'a> {
    pub fn new(message: &'a Utterance, context: ReadingContext<'a>) -> Self {
        let is_strict = context.is_group && !message.is_addressed();
        Self {
            message,
            expected: context.expected,
            is_strict,
        }
    }

    /// Returns the first reading that fits.
    pub fn read(&self) -> Option<Intent> {
        let message = self.message;
        let correction = || answers::correction(message).map(Intent::Correction);
        let new_name = || names::correction(message).map(Intent::Correction);
        let intent =
            self.about_someone()
                .or_else(|| self.exact())
                .or_else(|| match self.expected {
                    Expected::Game | Expected::Players => self
                        .aside()
                        .or_else(correction)
                        .or_else(|| {
                            self.consent()
                                .or_else(|| self.answer())
                                .filter(|_| !self.is_strict)
                        })
                        .or_else(new_name),
                    Expected::Ask(seats) => self
                        .aside()
                        .or_else(|| AskParser::new(message, seats, self.is_strict).read()),
                    Expected::Target(seats) => {
                        let asks = AskParser::new(message, seats, false);
                        let strictly = || AskParser::new(message, seats, self.is_strict).read();
                        let whom = || {
                            asks.read()
                                .filter(|ask| matches!(ask, Intent::Ask { rank: None, .. }))
                        };
                        asks.target_alone()
                            .or_else(|| self.aside())
                            .or_else(strictly)
                            .or_else(whom)
                    }
                    Expected::Answer | Expected::Verdict | Expected::Consent => correction()
                        .or_else(|| self.verdict())
                        .or_else(|| self.consent())
                        .or_else(new_name)
                        .or_else(|| self.answer())
                        .or_else(|| self.aside()),
                    Expected::Name => self.aside().or_else(correction).or_else(|| self.name()),
                    Expected::Question => self
                        .aside()
                        .or_else(|| self.concession())
                        .or_else(correction)
                        .or_else(|| self.question()),
                    Expected::Attempt => self
                        .aside()
                        .or_else(|| self.concession())
                        .or_else(|| self.yes_or_no()),
                });
        intent.filter(|intent| self.is_meant(intent))
    }

    /// Tries only the readings that do not depend on the game: keywords, orders, rules and the
    /// choice of a game.
    pub fn command(&self) -> Option<Intent> {
        self.about_someone()
            .or_else(|| self.exact())
            .or_else(|| self.aside())
            .filter(|intent| self.is_meant(intent))
    }

    /// Reads an order that has an at-name after it. This comes first, since "undo" alone is a
    /// keyword.
    fn about_someone(&self) -> Option<Intent> {
        let has_at_name = self.message.address.has_later_at_name();
        has_at_name.then(|| keywords::order(self.message).map(Intent::Moderate))?
    }

    /// Reads a message that is exactly a keyword, unless those words answer what was asked.
    fn exact(&self) -> Option<Intent> {
        let words = self.message.words();
        let is_answer = match self.expected {
            Expected::Answer | Expected::Verdict => words.is(answers::NO),
            Expected::Game | Expected::Consent => words.is(Class::Consent) || words.is(answers::NO),
            _ => false,
        };
        let keyword = keywords::exact(words, self.expected).filter(|_| !is_answer)?;
        // Mystery speaks of clues, so during it a lone "clue" is said to the game.
        let asks_for_clue = matches!((keyword, self.expected), (Keyword::Hint, Expected::Attempt))
            && words.len() == 1;
        (!self.is_strict || asks_for_clue || self.suits_group(keyword, words.is(Class::Everyday)))
            .then_some(Intent::Keyword(keyword))
    }

    /// Whether a keyword counts in a group without Parlor's name. Small talk and everyday words do
    /// not.
    fn suits_group(&self, keyword: Keyword, is_everyday: bool) -> bool {
        let is_small_talk = matches!(keyword, Keyword::Greet | Keyword::Thanks | Keyword::Goodbye);
        !is_small_talk && (!is_everyday || matches!(keyword, Keyword::Deal | Keyword::GiveUp))
    }

    /// Reads a keyword inside a longer sentence, an order, or a wish for a game.
    fn aside(&self) -> Option<Intent> {
        let words = self.message.words();
        let keyword = keywords::loose(words, self.expected).filter(|&(keyword, core)| {
            // "I want to quit" and "I need help" may be about anything.
            let is_plea = match keyword {
                Keyword::Hint | Keyword::GiveUp => !matches!(self.expected, Expected::Attempt),
                Keyword::Help | Keyword::Undo | Keyword::Skip => true,
                _ => keyword.is_leaving(),
            };
            let polite = [Class::Polite];
            let is_bare = words.past(&polite).without_last(&polite).len() == core.len();
            !self.is_strict
                || self.suits_group(keyword, core.is(Class::Everyday)) && (is_bare || !is_plea)
        });
        keyword
            .map(|(keyword, _)| Intent::Keyword(keyword))
            .or_else(|| keywords::order(self.message).map(Intent::Moderate))
            .or_else(|| self.wish())
    }

    /// Reads "no idea, skip" in a lesson, and "im stumped, we give up" or "yeah give up" in Mystery.
    fn concession(&self) -> Option<Intent> {
        let keyword = match self.expected {
            Expected::Question if !self.is_strict => Keyword::Skip,
            Expected::Attempt => Keyword::GiveUp,
            _ => return None,
        };
        let words = self.message.words();
        let lead = words.before(&[Class::Keyword(keyword)])?;
        let phrase = words.skip(lead.len());
        let stance = Stance::of(lead);
        let is_stumped = stance.is_ignorant && stance.strangers == 0 && phrase.gap() == Gap::Pause;
        let agrees = keyword == Keyword::GiveUp
            && (lead.is(Class::Lukewarm) || lead.is(Class::Answer(Answer::Yes)));
        // "Yeah just tell me" may be said to a friend.
        let is_talk = self.is_strict
            && phrase.is(Class::Everyday)
            && !phrase.is(Class::Keyword(Keyword::Quit));
        ((is_stumped || agrees) && !is_talk && !self.message.is_question())
            .then_some(Intent::Keyword(keyword))
    }

    fn wish(&self) -> Option<Intent> {
        let words = self.message.words();
        let reading = WishParser::of(words)?;
        let play = || match (self.expected, self.is_strict) {
            (Expected::Game | Expected::Players, false) => reading.play(),
            (Expected::Game, true) => reading.play_strictly(),
            (Expected::Players, true) => reading.play_strictly().or_else(|| reading.options()),
            (Expected::Attempt, true) => reading.switch(self.message, true).or_else(|| {
                let is_mystery =
                    |it: &Intent| matches!(it, Intent::Play(wish) if wish.is_for_mystery());
                reading.play_strictly().filter(is_mystery)
            }),
            _ => reading.switch(self.message, self.is_strict),
        };
        // Between games, "another computer" chooses the next table.
        let add = || {
            reading.add_computers().filter(|_| {
                !matches!(self.expected, Expected::Game)
                    || words.has(&[Class::Add]) && !words.has(&[Class::Rematch, Class::Play])
            })
        };
        reading.rules(words).or_else(add).or_else(play)
    }

    fn consent(&self) -> Option<Intent> {
        let is_offer = !matches!(self.expected, Expected::Answer | Expected::Verdict);
        is_offer.then(|| answers::consent(self.message.words()).map(Intent::Answer))?
    }

    /// Reads the answer to Mystery's "Did you mean…?"
    fn yes_or_no(&self) -> Option<Intent> {
        let words = self.message.words();
        let answer = answers::consent(words).or_else(|| answers::bare(words));
        let is_plain = !self.message.is_question() && !words.is(Class::AlwaysName);
        (answer.filter(|answer| is_plain && answer.as_bool().is_some())).map(Intent::Answer)
    }

    fn answer(&self) -> Option<Intent> {
        let answer = match self.is_strict {
            true => {
                answers::read_strictly(self.message, matches!(self.expected, Expected::Verdict))
            }
            false => answers::read(self.message),
        };
        answer.map(Intent::Answer)
    }

    /// Reads the replies that only a guess can get: "close", or a no with the animal's name.
    fn verdict(&self) -> Option<Intent> {
        match self.expected {
            Expected::Verdict if answers::is_close(self.message.words()) => Some(Intent::Close),
            Expected::Verdict => names::in_refusal(self.message).map(Intent::NoItIs),
            _ => None,
        }
    }

    fn name(&self) -> Option<Intent> {
        let test = if self.is_strict {
            NameTest::Likely
        } else {
            NameTest::Asked
        };
        names::read(self.message, test)
    }

    fn question(&self) -> Option<Intent> {
        let message = self.message;
        let is_answer =
            answers::bare(message.words()).is_some() || Answer::parse(&message.text).is_some();
        if is_answer && !message.is_question() {
            return self.answer();
        }
        let new_name = names::correction_for_question(message).map(Intent::Correction);
        new_name.or_else(|| questions::read(message, self.is_strict))
    }

    /// Whether a reading is safe to act on. For example, leaving a game loses it, so "are you
    /// done?" and "do I play again?" must not leave.
    fn is_meant(&self, intent: &Intent) -> bool {
        let words = self.message.words();
        let is_no_request = words.starts(&[Class::NoRequest])
            && !words.starts(&[Class::Suggestion])
            && self.concession().is_none();
        let address = &self.message.address;
        let is_for_someone_else = self.is_strict && !address.at_names.is_empty();
        let is_in_mystery = matches!(self.expected, Expected::Attempt);
        match intent {
            // In Spanish, "¿salta?" asks whether it jumps, and "¿pesca?" whether it fishes.
            Intent::Keyword(Keyword::Skip | Keyword::Hand) if is_in_mystery => false,
            Intent::Play(wish) if is_in_mystery && !wish.is_request && !wish.is_for_mystery() => {
                !self.message.is_question()
            }
            Intent::Keyword(keyword) if keyword.is_leaving() => {
                let only_asks = is_no_request || self.message.is_question();
                !is_for_someone_else
                    && !(only_asks && (self.expected.is_in_play() || self.is_strict))
            }
            Intent::Play(_) if self.expected.is_in_play() => !is_no_request && !is_for_someone_else,
            Intent::Ask { .. } | Intent::Moderate(_) | Intent::Play(_) | Intent::Rules(_) => true,
            // An at-name in front may be the bot's own, and these keywords do no harm if it is not.
            Intent::Keyword(keyword) if !matches!(keyword, Keyword::Undo | Keyword::Skip) => {
                !self.is_strict || !address.has_later_at_name()
            }
            _ => !is_for_someone_else,
        }
    }
}
