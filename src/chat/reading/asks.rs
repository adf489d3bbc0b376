//! Reads an ask for cards, such as "Sam, got any queens?"

use super::{
    Seats,
    class::{Class, value_of},
    intent::{Correction, Intent, Keyword},
    spelling::Gap,
    targets::Targets,
    utterance::Utterance,
    words::{Words, agree},
};
use crate::go_fish::{Card, Rank, Seat};

const LONGEST_ASK: usize = 40;
/// The classes of words that may stand in an ask without changing it.
const FILLERS: [Class; 10] = [
    Class::InAsk,
    Class::BeforeRank,
    Class::BeforeSeat,
    Class::For,
    Class::Computer,
    Class::Filler,
    Class::Polite,
    Class::Article,
    Class::Or,
    Class::SecondThought,
];

/// Reads one message as an ask at one table.
pub struct AskParser<'a> {
    message: &'a Utterance<'a>,
    in_hand: &'a [Rank],
    targets: Targets<'a>,
    is_strict: bool,
}

/// The parts of an ask that have been found so far.
#[derive(Default)]
struct PartialAsk {
    rank: Option<Rank>,
    /// A rank read from a misspelt word, or from one that usually means something else, such as
    /// "a".
    likely_rank: Option<Rank>,
    target: Option<Seat>,
    /// Whether there are words such as "got any", which mark an ask.
    has_cue: bool,
    /// Whether the rank is surely a card's, as in "7s" and "a 7", and not a time or an amount.
    is_card: bool,
    /// How many words have no place in an ask.
    strangers: usize,
    /// Whether one of the strangers is a word of ordinary talk, such as "tonight".
    has_chatter: bool,
}

impl<'a> AskParser<'a> {
    pub fn new(message: &'a Utterance, seats: Seats<'a>, is_strict: bool) -> Self {
        Self {
            message,
            in_hand: seats.in_hand,
            targets: Targets::new(seats),
            is_strict,
        }
    }

    /// Reads an ask, half of one, or a correction of its rank.
    pub fn read(&self) -> Option<Intent> {
        let words = self.message.words();
        if words.len() > LONGEST_ASK {
            return None;
        }
        // In "k sam aces" the k is an "ok", and not a king.
        let has_rank = |rest: &Words| {
            rest.tails()
                .any(|tail| tail.value(value_of!(Rank)).is_some())
        };
        let words = (words
            .after(&[Class::Consent])
            .filter(has_rank)
            .filter(|rest| !rest.has(&[Class::Or, Class::Correction])))
        .unwrap_or(words);
        let turn = words
            .tails()
            .find_map(|tail| Some((words.until(tail), tail.after(&[Class::Correction])?)));
        let (earlier, mut ask) = match turn {
            Some((before, after)) => (
                self.ask(before),
                self.ask(after.past(&[Class::Correction]))?,
            ),
            None => (None, self.ask(words)?),
        };
        // "No wait, queens" corrects an earlier message, but "twos no wait queens" corrects itself.
        let is_late = turn.is_some() && earlier.is_none() || self.message.is_starred();
        if let (true, Some(rank), None) = (is_late, ask.rank, ask.target) {
            return Some(Intent::Correction(Correction::Rank(rank)));
        }
        if let Some(earlier) = earlier {
            (ask.rank, ask.target) = (ask.rank.or(earlier.rank), ask.target.or(earlier.target));
        }
        Some(Intent::Ask {
            rank: ask.rank,
            target: ask.target,
        })
    }

    /// Reads the reply to "Whom do you ask?", in which a bare number is a computer and "Jack" is a
    /// person.
    pub fn target_alone(&self) -> Option<Intent> {
        let words = self.message.words();
        let words = words.without_last(&[Class::Polite]);
        let mut starts = words.afters(&[
            Class::Cue,
            Class::Article,
            Class::BeforeSeat,
            Class::Polite,
            Class::For,
            Class::Filler,
            Class::Emphasis,
            Class::BeforeGuess,
        ]);
        let trimmings = [Class::AfterName, Class::Emphasis, Class::Filler];
        let target = starts.find_map(|start| {
            let numbered = || {
                start
                    .number()
                    .and_then(|(n, rest)| Some((self.targets.computer(n)?, rest)))
            };
            let named = self.targets.person(start).or_else(numbered);
            let (seat, rest) = named.or_else(|| self.nicknamed(start))?;
            rest.past(&trimmings).is_empty().then_some(seat)
        });
        let pictured = || {
            self.targets
                .pictured(&self.message.text)
                .filter(|_| words.is_empty())
        };
        let target = target.or_else(pictured);
        target.map(|_| Intent::Ask { rank: None, target })
    }

    /// Reads a request to remove one player, or to skip their turn.
    pub fn about_player(&self) -> Option<Intent> {
        let skipped = || self.object_of(Class::Keyword(Keyword::Skip));
        (self.object_of(Class::Remove).map(Intent::Remove))
            .or_else(|| skipped().and(Some(Intent::Keyword(Keyword::Skip))))
    }

    /// Finds the player whom this verb is about. The verb may come first or, as in German, last.
    fn object_of(&self, verb: Class) -> Option<Seat> {
        let message = self.message;
        let words = message.words().past(&[Class::Polite, Class::Filler]);
        let words = words.without_last(&[Class::Polite]);
        let who = words.after(&[verb]).or(words.before(&[verb]))?;
        let who = who.past(&[Class::Article, Class::BeforePerson]);
        let mut at_names = message.address.at_names.iter();
        let at_named = at_names.find_map(|&name| self.targets.at_named(name, message.lexicon));
        // "Kick it off, @sam" removes nobody.
        let is_idiom = words.has(&[Class::Keyword(Keyword::Deal)]) || who.len() == 1;
        // A reason may follow the name, as in "kick Dev hes afk".
        let is_whole = |rest: Words| {
            let rest = rest.past(&[Class::AfterPlayer, Class::Polite]);
            rest.is_empty() || rest.starts(&[Class::Reason]) && !rest.has(&[Class::Condition])
        };
        let seat = match self.targets.person(who).or(self.targets.described(who)) {
            Some((seat, rest)) => is_whole(rest).then_some(seat),
            None if who.is(Class::Computer) => self.targets.last_computer(),
            None if is_whole(who) && !is_idiom => at_named.or(self.targets.pictured(&message.text)),
            None => None,
        };
        let is_request = !message.is_question()
            && !message.address.names_another_bot
            && !message.address.is_for_any_bot();
        seat.filter(|_| is_request)
    }

    fn ask(&self, words: Words) -> Option<PartialAsk> {
        let mut ask = PartialAsk::default();
        let mut rest = words;
        while !rest.is_empty() {
            rest = self.hear(&mut ask, words.until(rest), rest)?;
        }
        ask.target = ask.target.or(self.targets.pictured(&self.message.text));
        let mut names_outsider = false;
        for &at_name in &self.message.address.at_names {
            match self.targets.at_named(at_name, self.message.lexicon) {
                Some(seat) => agree(&mut ask.target, seat)?,
                None => names_outsider = true,
            }
        }
        ask.rank = ask.rank.or(ask.likely_rank.filter(|_| ask.strangers == 0));
        let is_ask = match (ask.rank, self.is_strict) {
            (Some(_), false) => ask.has_cue || ask.strangers == 0,
            (None, false) => ask.target.is_some() && ask.strangers == 0,
            (Some(_), true) => {
                let rest = words.past(&[Class::Article, Class::Filler]).skip(1);
                let is_bare = rest.past(&[Class::Polite, Class::Filler]).is_empty()
                    && !names_outsider
                    && !words.is(Class::Everyday);
                let is_asked = ask.is_card && self.message.is_question() && !names_outsider;
                let is_plain = ask.strangers == 0
                    && (ask.has_cue || ask.target.is_some() || is_bare || is_asked);
                let is_wordy = !is_plain && ask.is_card && !ask.has_chatter;
                if is_wordy && ask.target.is_none() && self.has_unknown_name(words, &ask) {
                    ask.target = Some(Seat::MAX);
                    return Some(ask);
                }
                is_plain || is_wordy && ask.has_cue && ask.target.is_some() && ask.strangers <= 3
            }
            // In a group, a name alone calls to that person and does not ask for cards.
            (None, true) => false,
        };
        is_ask.then_some(ask)
    }

    /// Whether an ask's only odd part stands where a name would, as in "bob any 3s" or "3s from 🐺".
    fn has_unknown_name(&self, words: Words, ask: &PartialAsk) -> bool {
        let is_unknown = |words: Words| self.message.lexicon.classes(words.first()).is_none();
        let mut names = words
            .tails()
            .filter_map(|tail| tail.after(&[Class::BeforeSeat]));
        // "Tom got a 7" and "el 7 de julio" are about something else.
        let is_about_cards = words.has(&[Class::BeforeRank])
            || self.message.is_question()
            || words.tails().all(|tail| tail.number().is_none())
            || ask.strangers == 0;
        ask.strangers <= 1
            && is_about_cards
            && (ask.has_cue && is_unknown(words)
                || names.any(|name| name.len() <= 1 && is_unknown(name)))
    }

    /// Finds the person whom the first word loosely names, unless it is a listed word.
    fn nicknamed<'w>(&self, words: Words<'w>) -> Option<(Seat, Words<'w>)> {
        let is_listed = self.message.lexicon.classes(words.first()).is_some();
        let seat = self
            .targets
            .nicknamed(words.first())
            .filter(|_| !is_listed)?;
        Some((seat, words.skip(1)))
    }

    /// Adds the phrase at the start of `words` to the ask, and returns the words after it.
    fn hear<'w>(&self, ask: &mut PartialAsk, before: Words, words: Words<'w>) -> Option<Words<'w>> {
        if let Some((seat, rest)) = self.target(before, words) {
            agree(&mut ask.target, seat)?;
            return Some(rest);
        }
        let is_known =
            |class: &Class| matches!(class, Class::Rank(_) | Class::Cue) || FILLERS.contains(class);
        let phrase = words.phrase(|classes| classes.iter().any(is_known).then_some(classes));
        let (classes, rest) = phrase.unwrap_or((&[], words.skip(1)));
        let card = || {
            Card::parse(words.first())
                .filter(|_| classes.is_empty())
                .map(Card::rank)
        };
        match classes
            .iter()
            .copied()
            .find_map(value_of!(Rank))
            .or_else(card)
        {
            Some(rank) if classes.contains(&Class::WeakRank) => {
                let stands_as_noun = (before.is_empty()
                    || words.gap() == Gap::Pause
                    || before.before(&[Class::BeforeRank]).is_some())
                    && (rest.gap() == Gap::Pause
                        || rest.starts(&[Class::Polite, Class::BeforeSeat, Class::Computer]));
                ask.likely_rank = ask.likely_rank.or(stands_as_noun.then_some(rank));
            }
            Some(rank) => {
                // In "got 5 minutes?" the number counts something, and is not a rank.
                let is_count = words.number().is_some()
                    && rest.gap() != Gap::Pause
                    && rest
                        .phrase(|classes| classes.iter().any(is_known).then_some(()))
                        .is_none()
                    && self.target(words, rest).is_none();
                agree(&mut ask.rank, rank).filter(|()| !is_count)?;
                let marks = [Class::Article, Class::BeforeRank, Class::Cue];
                ask.is_card |= words.number().is_none() && words.first().len() > 1
                    || before.before(&marks).is_some();
            }
            // A negation is allowed only inside a cue, such as "wouldn't you have".
            None if classes.is_empty() && words.take(1).is_negated() => return None,
            None if classes.is_empty() => match self.misspelt(words) {
                Some(rank) => ask.likely_rank = Some(rank),
                // The at-name in "@Ann Lee" leaves a surname behind, which is no stranger.
                None if self.targets.has_name_with(words.first()) => {}
                None => {
                    ask.strangers += 1;
                    ask.has_chatter |= words.starts(&[Class::Chatter, Class::Social]);
                }
            },
            None => ask.has_cue |= classes.contains(&Class::Cue),
        }
        Some(rest)
    }

    /// Returns the rank in the sender's hand that the first word misspells.
    fn misspelt(&self, words: Words) -> Option<Rank> {
        let is_listed = self.message.lexicon.classes(words.first()).is_some();
        let mut near = self.message.lexicon.ranks_near(words.first());
        near.find(|rank| !is_listed && self.in_hand.contains(rank))
    }

    /// Reads the player whom the start of `words` names, and returns the words after the name.
    fn target<'w>(&self, before: Words, words: Words<'w>) -> Option<(Seat, Words<'w>)> {
        let person = self.targets.person(words).filter(|&(_, rest)| {
            // "Jack" and "Will" are also ordinary words, so they name people only where a name
            // would stand.
            let name = words.until(rest);
            let is_rank = name
                .classes()
                .iter()
                .any(|class| matches!(class, Class::Rank(_)));
            let is_word =
                is_rank || name.is(Class::Cue) || FILLERS.iter().any(|&class| name.is(class));
            let is_called =
                (before.is_empty() || words.gap() == Gap::Pause) && rest.gap() == Gap::Pause;
            let has_other_rank = || {
                let mut others = before.tails().chain(rest.tails());
                others.any(|tail| {
                    tail.value(value_of!(Rank)).is_some() && !tail.starts(&[Class::WeakRank])
                })
            };
            !is_word
                || has_other_rank()
                    && (is_rank || is_called || before.before(&[Class::BeforeSeat]).is_some())
        });
        // In "ask 2 for queens" the number is a computer's.
        let asked = || {
            let (number, rest) = words
                .number()
                .filter(|_| before.before(&[Class::Cue]).is_some())?;
            Some((self.targets.computer(number)?, rest.after(&[Class::For])?))
        };
        // In "3s from 777" the number is a person's name, if someone has it.
        let numeric_name = || {
            let name = words.after(&[Class::BeforeSeat])?;
            name.number().and(self.targets.person(name))
        };
        person
            .or_else(numeric_name)
            .or_else(|| self.targets.described(words))
            .or_else(asked)
            .or_else(|| self.nicknamed(words))
    }
}
