//! Reads a wish for a game, or a request for a game's rules.

use super::{
    class::{Class, value_of},
    intent::{Intent, Title, Wish},
    utterance::Utterance,
    words::{Words, agree},
};
use crate::go_fish::Level;

/// The classes of words that may stand in a wish without changing it.
const FILLERS: [Class; 7] = [
    Class::Bot,
    Class::InWish,
    Class::Filler,
    Class::Polite,
    Class::Article,
    Class::Player,
    Class::Lukewarm,
];

/// The wish that a message contains, with the signs of whether the sender means it.
#[derive(Default)]
pub struct WishParser {
    wish: Wish,
    /// How many computers have been given a level.
    levelled: usize,
    has_strange_word: bool,
    /// Whether a game is named unmistakably: "go fish" does that, and "fish" does not.
    is_named: bool,
    /// Whether a game is asked for unmistakably: "rematch" does that, and "more" does not.
    is_asked_for: bool,
    is_smart: bool,
    adds: bool,
    names_computer: bool,
    asks_how: bool,
    says_rules: bool,
}

impl WishParser {
    /// Parses the words. Returns `None` if they name two games or two sets of rules, or say what is
    /// not wanted.
    pub fn of(mut words: Words) -> Option<Self> {
        if words.is_negated() {
            return None;
        }
        let mut reading = Self::default();
        while !words.is_empty() {
            words = reading.hear(words)?;
        }
        let wish = &mut reading.wish;
        if reading.levelled > 1 {
            wish.computers = wish.computers.max(Some(reading.levelled));
        }
        match wish.title {
            _ if !reading.is_smart || wish.is_for_mystery() => {}
            Some(Title::GoFish) => reading.seat(Level::Expert, 1),
            _ => wish.title = Some(Title::TwentyQuestions),
        }
        Some(reading)
    }

    /// Reads a wish between games, where a misreading costs nothing.
    pub fn play(&self) -> Option<Intent> {
        let wish = &self.wish;
        let is_meant = match self.has_strange_word || self.asks_how {
            false => wish.title.is_some() || wish.has_options() || wish.is_request,
            true => wish.title.is_some() && self.is_asked_for,
        };
        is_meant.then(|| Intent::Play(wish.clone()))
    }

    /// Reads a wish between games in a group, where "easy" and "let's play" may be about anything.
    pub fn play_strictly(&self) -> Option<Intent> {
        let wish = &self.wish;
        let is_clear =
            self.is_named || self.is_asked_for && (wish.is_rematch || wish.title.is_some());
        self.play().filter(|_| is_clear && !self.has_strange_word)
    }

    /// Returns the wish if it has no word that could make it about something else.
    pub fn plain(self) -> Option<Wish> {
        (!self.has_strange_word).then_some(self.wish)
    }

    /// Whether the words ask for Go Fish or 20 Questions by name, whatever else they say.
    pub fn asks_by_name(&self) -> bool {
        self.is_named && self.is_asked_for && self.wish.title != Some(Title::Animals)
    }

    /// Reads a change to a table's rules before the deal, such as "books".
    pub fn options(&self) -> Option<Intent> {
        self.play()
            .filter(|_| self.wish.rules.is_some() && !self.has_strange_word)
    }

    /// Reads a wish during a game, which it would end. It must be clear, since "fish" alone may be
    /// an animal and "easy" a boast.
    pub fn switch(&self, message: &Utterance, is_strict: bool) -> Option<Intent> {
        let (words, mut wish) = (message.words(), self.wish.clone());
        let is_command = message.address.command.is_some();
        let is_asked_for = words.has(&[Class::Switch]);
        let is_meant = match is_strict {
            true => is_asked_for && self.is_named && !message.is_question(),
            false => {
                is_asked_for
                    || is_command && (wish.title.is_some() || wish.is_request)
                    || self.is_named
                        && (wish.title != Some(Title::Animals)
                            || wish.is_request
                            || words.len() == 1)
            }
        };
        // "Does it play?" is a lesson's question.
        let is_about_animal = words.has(&[Class::Reason]) || self.has_strange_word || self.asks_how;
        wish.is_request |= is_command;
        (is_meant && !is_about_animal).then_some(Intent::Play(wish))
    }

    /// Reads a request to seat more computers, such as "add 2 easy bots".
    pub fn add_computers(&self) -> Option<Intent> {
        let is_computer = self.names_computer || self.levelled > 0;
        let is_meant =
            self.adds && is_computer && self.wish.title.is_none() && !self.has_strange_word;
        is_meant.then(|| {
            Intent::AddComputers(Wish {
                levels: self.wish.levels.clone(),
                computers: self.wish.computers.or(Some(1)),
                ..Wish::default()
            })
        })
    }

    /// Reads a request for the rules, such as "how do you play go fish?"
    pub fn rules(&self, words: Words) -> Option<Intent> {
        let Wish { title, rules, .. } = self.wish;
        // In "go fish with book rules" the word only names a choice.
        let chooses = self.is_asked_for || rules.is_some() && title.is_some();
        let asks = self.asks_how
            || self.says_rules && !chooses
            || words.starts(&[Class::WhatIs]) && (title.is_some() || self.says_rules);
        (asks && !self.has_strange_word).then(|| {
            Intent::Rules(Wish {
                title,
                rules,
                ..Wish::default()
            })
        })
    }

    /// Adds the phrase at the start of `words` to the wish, and returns the words after it.
    fn hear<'a>(&mut self, words: Words<'a>) -> Option<Words<'a>> {
        let phrase = words.phrase(|classes| classes.iter().any(is_part_of_wish).then_some(classes));
        let is_one_word = phrase.is_none_or(|(_, rest)| rest.len() + 1 == words.len());
        if is_one_word && let Some(rest) = self.count(words, false) {
            return Some(rest);
        }
        let Some((classes, rest)) = phrase else {
            self.has_strange_word = true;
            return Some(words.skip(1));
        };
        let is_firm = !classes.contains(&Class::Vague);
        for &class in classes {
            match class {
                Class::Game(title) => self.name(title, is_firm)?,
                Class::Rules(rules) => agree(&mut self.wish.rules, rules)?,
                Class::Level(level) => self.seat(level, 1),
                Class::Play | Class::Switch | Class::Rematch => {
                    self.wish.is_request = true;
                    self.wish.is_rematch |= class == Class::Rematch;
                    self.is_asked_for |= is_firm;
                }
                Class::Smart => self.is_smart = true,
                Class::Add => self.adds = true,
                Class::Computer => self.names_computer = true,
                Class::Explain => self.asks_how = true,
                Class::RulesWord => self.says_rules = true,
                Class::Against => return Some(self.count(rest, true).unwrap_or(rest)),
                _ => {}
            }
        }
        Some(rest)
    }

    /// Reads a number of players: "3 computers", "2 easy", "two expert bots" or "4 player".
    fn count<'a>(&mut self, words: Words<'a>, is_of_opponents: bool) -> Option<Words<'a>> {
        let (count, rest) = words.number()?;
        let counted = rest.past(&[Class::Rematch, Class::Add]);
        let after_computer = counted.after(&[Class::Computer]);
        self.names_computer |= after_computer.is_some();
        if let Some((level, rest)) = after_computer.unwrap_or(counted).value(value_of!(Level)) {
            self.seat(level, count);
            self.wish.computers = Some(self.levelled);
            return Some(rest);
        }
        let is_with_sender = counted.starts(&[Class::Player]) && !is_of_opponents;
        let is_count = is_with_sender || is_of_opponents || after_computer.is_some();
        is_count.then(|| {
            self.wish.computers = Some(count.saturating_sub(usize::from(is_with_sender)));
            rest
        })
    }

    fn seat(&mut self, level: Level, count: usize) {
        let room = Wish::MAX_COMPUTERS - self.wish.levels.len();
        self.wish
            .levels
            .extend(std::iter::repeat_n(level, count.min(room)));
        self.levelled = self.levelled.saturating_add(count);
    }

    fn name(&mut self, title: Title, is_firm: bool) -> Option<()> {
        self.is_named |= is_firm;
        // "20 questions about animals" is one game.
        self.is_smart |= title == Title::TwentyQuestions;
        let title = match title {
            Title::TwentyQuestions => Title::Animals,
            title => title,
        };
        self.wish.title = Some(match (self.wish.title.unwrap_or(title), title) {
            (earlier, _) if earlier == title => title,
            (Title::GoFish, _) | (_, Title::GoFish) => return None,
            // "Mystery animal" and "daily mystery" each name one game.
            (Title::Daily, _) | (_, Title::Daily) => Title::Daily,
            _ => Title::Mystery,
        });
        Some(())
    }
}

fn is_part_of_wish(class: &Class) -> bool {
    use Class::*;
    FILLERS.contains(class)
        || matches!(
            class,
            Game(_)
                | Rules(_)
                | Level(_)
                | Play
                | Switch
                | Rematch
                | Smart
                | Add
                | Computer
                | Explain
                | RulesWord
                | Against
                | WhatIs
                | Suggestion
        )
}
