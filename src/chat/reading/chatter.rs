//! Takes a second look at a group's message in which the strict reading has found nothing.

use std::iter::successors;

use super::{
    answers,
    class::{Class, value_of},
    declarations::{self, Declaration},
    intent::{Intent, Keyword, Wish},
    message_in,
    spelling::Gap,
    stance::Stance,
    utterance::Utterance,
    wishes::WishParser,
    words::Words,
};
use crate::{
    animals::{answer::Answer, zoo},
    go_fish::Seat,
    words::Language,
};

/// A longer message is taken for chatter, whatever it contains.
const LONGEST: usize = 20;
const LONGEST_REQUEST: usize = 9;
const MOST_CLAUSES: usize = 4;
/// The most words that may surround a question such as "whose turn".
const MOST_AROUND_QUESTION: usize = 4;
/// The most unknown words in a message that may be a move.
const MOST_UNKNOWN: usize = 3;
const NOISES: [Class; 3] = [Class::Filler, Class::Polite, Class::Stalling];
const AROUND_REQUEST: [Class; 4] = [
    Class::AroundRequest,
    Class::Filler,
    Class::Polite,
    Class::SecondThought,
];
const ASSENT: [Class; 6] = [
    Class::Consent,
    Class::Answer(Answer::Yes),
    Class::Lukewarm,
    Class::Sure,
    Class::Emphasis,
    Class::Filler,
];

/// A message that looks like chatter, but may be meant for the game after all.
pub struct Chatter<'a> {
    message: Utterance<'a>,
    language: Language,
}

impl<'a> Chatter<'a> {
    /// Returns `None` if the message is surely not for the game, because it is long, is said to
    /// someone else or is another bot's command.
    pub fn new(typed: &'a str, language: Language) -> Option<Self> {
        let message = message_in(language, typed);
        let address = &message.address;
        let is_for_others =
            !address.at_names.is_empty() || address.command.is_some() || address.is_for_any_bot();
        (!is_for_others && message.words().len() <= LONGEST).then_some(Self { message, language })
    }

    /// Reads the message as an answer from the person whom the game has asked.
    pub fn answer(&self) -> Option<Answer> {
        let words = self.message.words().tails();
        let animals = words.filter(|tail| {
            tail.take(1).classes().is_empty()
                && (zoo::has_name(self.language, tail.take(1).typed())
                    || self.is_form_of_trait(tail.first()))
        });
        let animals = animals.count();
        answers::read_from_asked(&self.message, animals)
            .or_else(|| answers::read_elaborated(&self.message, animals))
    }

    /// Whether a word is a listed trait with another ending, as "aile" is of "ailes".
    fn is_form_of_trait(&self, word: &str) -> bool {
        const ENDINGS: [&str; 9] = ["", "s", "e", "es", "n", "en", "a", "as", "o"];
        let stems = ENDINGS.iter().filter_map(|end| word.strip_suffix(end));
        let mut forms = stems
            .filter(|stem| stem.len() > 2)
            .flat_map(|stem| ENDINGS.map(|end| format!("{stem}{end}")));
        forms.any(|form| self.message.lexicon.is(&form, Class::Trait))
    }

    /// Returns the commands that the message states among other talk.
    pub fn declarations(&self) -> Vec<Declaration> {
        declarations::read(&self.message)
    }

    /// Whether the message is a question about an animal, whatever its verb: "trägt es eine Maske?"
    pub fn asks_about_animal(&self) -> bool {
        let words = self.message.words().past(&NOISES);
        let is_inverted = words.skip(1).take(2).has(&[Class::Reason])
            && words.before(&[Class::Chatter]).is_none();
        self.is_question()
            && (is_inverted || words.has(&[Class::Trait]))
            && !words.has(&[Class::Social, Class::Personal])
    }

    /// Whether the message asks what the rules are, in words that no list has.
    pub fn asks_for_rules(&self) -> bool {
        let words = self.message.words();
        words.len() <= LONGEST_REQUEST
            && (words.has(&[Class::Asking, Class::Explain]) || Stance::of(words).is_ignorant)
            && words
                .tails()
                .filter_map(|tail| tail.after(&[Class::RulesWord]))
                .any(|rest| rest.past(&[Class::AroundCommand, Class::Filler]).is_empty())
    }

    /// Whether the sender asks to go next, as in "my turn! i got one".
    pub fn claims_a_turn(&self) -> bool {
        let words = self.message.words().past(&NOISES);
        words.starts(&[Class::Encore]) && !self.is_question()
    }

    /// Reads "one more" and the like, which ask for a game only if one has just ended.
    pub fn encore(&self) -> Option<Wish> {
        let words = self.message.words();
        let asks_again = |part: Words| {
            // In "thanks again" the last word asks for nothing, but in "ok again" it does.
            let is_agreed =
                words.take(1).is(Class::Consent) && words.skip(1).span().start == part.span().start;
            let is_apart = part.gap() == Gap::Pause || part.is(Class::Switch) || is_agreed;
            let is_rematch = part.is(Class::Rematch) && !part.is(Class::Vague);
            part.has(&[Class::Encore]) || is_rematch && is_apart && part.len() < words.len()
        };
        let mut parts = [words, self.core()].into_iter();
        parts.find_map(|part| WishParser::of(part)?.plain().filter(|_| asks_again(part)))
    }

    /// Whether the message only says that the same goes for the sender, as "+1" and "same here" do.
    pub fn seconds(&self) -> bool {
        self.message.text == "+1" || self.core().is(Class::Seconding)
    }

    /// Returns the message without the interjections and small words at either end.
    fn core(&self) -> Words<'_> {
        let rest = self.message.words().past(&AROUND_REQUEST);
        let cores = successors(Some(rest), |core| core.before(&AROUND_REQUEST));
        cores.last().unwrap_or(rest)
    }

    /// Finds a request about the table among small words: "actually get rid of the bot".
    fn padded(&self, read: impl Fn(&str) -> Intent) -> Option<Intent> {
        let core = self.core();
        let rejected = core.tails().find(|tail| tail.starts(&[Class::InsteadOf]));
        let part = rejected.map_or(core, |tail| core.until(tail));
        if part.is_empty() || part.len() == self.message.words().len() {
            return None;
        }
        let intent = read(part.typed());
        let is_request = match &intent {
            Intent::Play(wish) if wish.title.is_none() && wish.rules.is_some() => {
                return Some(intent);
            }
            _ if rejected.is_some() => false,
            Intent::Remove(_) => part.has(&[Class::Computer]),
            Intent::Keyword(Keyword::Deal) => part.has(&[Class::Play]),
            Intent::Keyword(keyword) => *keyword == Keyword::Join || keyword.only_asks(),
            Intent::Rules(_) | Intent::AddComputers(_) => true,
            _ => false,
        };
        (is_request && self.stands_alone(&intent, part)).then_some(intent)
    }

    /// Whether the message may ask for a game, but too loosely to start one: "start", or "who wants
    /// to play?"
    pub fn hints_at_a_game(&self) -> bool {
        let words = self.message.words();
        let Some(parser) = WishParser::of(words) else {
            return false;
        };
        let asks_to_play = |tail: Words| {
            let verb = tail.take(1);
            verb.is(Class::Play)
                && (verb.is(Class::Switch) || verb.is(Class::Keyword(Keyword::Deal)))
        };
        parser.asks_by_name() && words.len() <= LONGEST_REQUEST
            || parser.plain().is_some() && words.tails().any(asks_to_play)
    }

    /// Finds a request or a move among other talk, as in "so bored, anyone up for go fish?" `read`
    /// is tried on each run of clauses, longest first and then last first.
    pub fn buried(&self, read: impl Fn(&str) -> Intent) -> Option<Intent> {
        let words = self.message.words();
        // In "yeah im in" and "ok start" the first word only agrees to play.
        let agreed = words.past(&ASSENT);
        if !self.is_question()
            && let intent @ Intent::Keyword(Keyword::Join | Keyword::Deal) = read(agreed.typed())
        {
            return Some(intent);
        }
        let starts_clause = |tail: &Words| {
            tail.gap() == Gap::Pause || tail.starts(&[Class::ItWas, Class::MyAnimal])
        };
        let inner = words
            .tails()
            .skip(1)
            .filter(starts_clause)
            .take(MOST_CLAUSES - 1);
        let mut cuts: Vec<_> = inner.map(|tail| words.len() - tail.len()).collect();
        cuts.insert(0, 0);
        cuts.push(words.len());
        let widths = (1..cuts.len() - 1).rev();
        let runs = widths.flat_map(|width| {
            cuts.windows(width + 1)
                .rev()
                .map(move |run| (run[0], run[width]))
        });
        runs.map(|(from, to)| words.take(to).skip(from))
            .find_map(|part| {
                Some(read(part.typed())).filter(|intent| self.stands_alone(intent, part))
            })
            .or_else(|| self.padded(&read))
    }

    /// Whether a part of the message surely means this, whatever the other parts say.
    fn stands_alone(&self, intent: &Intent, part: Words) -> bool {
        let words = self.message.words();
        let is_phrase = part.past(&NOISES).len() > 1;
        let is_reserved = words.is_negated() || words.has(&[Class::Stalling]);
        match intent {
            Intent::Keyword(Keyword::Join) => !part.is(Class::OnlyBeforeDeal) && !is_reserved,
            Intent::Keyword(Keyword::Deal) => {
                let is_last = part.span().end == words.span().end;
                is_last && !is_reserved && !words.has(&[Class::Asking]) && !self.is_question()
            }
            Intent::Keyword(Keyword::OnlyMe | Keyword::AllAnswer) | Intent::AddComputers(_) => true,
            Intent::Keyword(Keyword::Undo) => part.span().end == words.span().end,
            Intent::Remove(_) => !is_reserved && !self.message.text.contains('?'),
            Intent::Keyword(keyword) => keyword.only_asks() && is_phrase,
            Intent::Rules(_) => is_phrase,
            Intent::Play(wish) => {
                let opens = wish.title.is_some() && part.span().start == words.span().start;
                is_phrase && (wish.is_request || opens || self.message.text.contains('?'))
            }
            Intent::Ask { rank, target } => {
                // "Ben 3s" is an ask without a cue, but "Ben, 3" may be a time.
                let is_terse = part.len() <= 3 && part.tails().all(|tail| tail.number().is_none());
                rank.is_some()
                    && target.is_some_and(|seat| seat != Seat::MAX)
                    && (is_terse || part.has(&[Class::Cue]))
                    && !words.has(&[Class::Correction, Class::Or])
            }
            Intent::Name(_) => part.has(&[Class::ItWas, Class::MyAnimal]) && !self.is_question(),
            _ => false,
        }
    }

    /// Finds a question about the game in a short sentence: "idk whose turn it is", or "I can't see
    /// my cards".
    pub fn question_about_game(&self) -> Option<Keyword> {
        let words = self.message.words();
        let is_addressed = self.message.is_addressed();
        words.tails().find_map(|tail| {
            let (keyword, after) = tail.value(value_of!(Keyword))?;
            let (before, phrase) = (words.until(tail), tail.until(after));
            // "My hand is trash" remarks on the hand, and does not ask to see it.
            let is_remark = before.past(&NOISES).is(Class::Possessive)
                && !after.past(&NOISES).past(&[Class::AroundCommand]).is_empty()
                && !(self.is_question() || words.is_negated());
            let is_distinct = is_addressed
                || phrase.len() > 1
                || keyword == Keyword::Leaderboard
                || before.before(&[Class::Possessive]).is_some() && !is_remark;
            let is_asked = keyword == Keyword::Leaderboard
                && words.len() <= LONGEST_REQUEST
                && words.has(&[Class::Asking]);
            let is_about_game = keyword.only_asks()
                && keyword != Keyword::Help
                && !phrase.is(Class::Everyday)
                && (is_addressed || is_asked || before.len() + after.len() <= MOST_AROUND_QUESTION)
                && !after.has(&[Class::Social, Class::For]);
            // Two everyday words for the score leave no doubt: "cómo vamos de puntos".
            let is_doubled = keyword == Keyword::Score
                && before.past(&NOISES).is_empty()
                && after.len() <= 2
                && after.before(&[Class::Keyword(keyword)]).is_some();
            (is_distinct && (is_about_game || is_doubled)).then_some(keyword)
        })
    }

    /// Returns the keywords that end a clause, as in "sorry guys gtg" and "ok i give up, end game".
    /// A single word counts only if people do not also use it for other things.
    pub fn keywords(&self) -> impl Iterator<Item = Keyword> {
        self.message.words().tails().filter_map(|tail| {
            let (keyword, after) = tail.value(value_of!(Keyword))?;
            let phrase = tail.until(after);
            let is_common =
                phrase.len() == 1 && phrase.is(Class::Everyday) || phrase.is(Class::OnlyBeforeDeal);
            let ends_clause = after.past(&NOISES).gap() == Gap::Pause || after.gap() == Gap::Pause;
            (ends_clause && !is_common).then_some(keyword)
        })
    }

    /// Whether the message only agrees with something, as "sure why not" and "+1" do.
    pub fn only_agrees(&self) -> bool {
        let words = self.message.words();
        self.message.text == "+1"
            || words.past(&ASSENT).is_empty() && !words.past(&NOISES).is_empty()
    }

    /// Whether the message has a word such as "bot" at its start or its end.
    pub fn calls_the_bot(&self) -> bool {
        let words = self.message.words();
        words.take(2).has(&[Class::Bot]) || words.before(&[Class::Bot]).is_some()
    }

    /// Whether the message is about the people and their day, or is only a noise such as "lol".
    pub fn is_small_talk(&self) -> bool {
        let words = self.message.words();
        let stance = Stance::of(words);
        let is_personal = words.has(&[Class::Social, Class::Personal]);
        let may_answer = stance.answer().is_some() || stance.has_yes_or_no();
        if may_answer || words.has(&[Class::Reason, Class::Cue, Class::Bot]) {
            return is_personal && stance.has_chatter && stance.traits == 0;
        }
        let unknown = stance.strangers - stance.traits;
        words.past(&NOISES).is_empty()
            || words.has(&[Keyword::Greet, Keyword::Thanks].map(Class::Keyword))
            || stance.has_chatter
            || unknown > if is_personal { 0 } else { MOST_UNKNOWN }
    }

    /// Whether the message has a word for a rank. The 2 of "2 kids" counts something, and is no
    /// rank.
    pub fn names_a_rank(&self) -> bool {
        let mut tails = self.message.words().tails();
        tails.any(|tail| {
            let is_count = tail.number().is_some() && tail.skip(1).gap() != Gap::Pause;
            tail.value(value_of!(Rank)).is_some() && !tail.starts(&[Class::WeakRank]) && !is_count
        })
    }

    /// Whether the message has a word with which people ask for cards, such as "any" or "gimme".
    pub fn asks_for_something(&self) -> bool {
        self.message.words().has(&[Class::Cue])
    }

    /// Whether the message only points at the person whom it replies to, as "you" does.
    pub fn only_points(&self) -> bool {
        let pointers = [Class::InAsk, Class::Cue, Class::BeforeSeat, Class::Polite];
        let words = self.message.words();
        words.has(&[Class::Personal]) && words.past(&pointers).is_empty()
    }

    /// Whether the message is a command that people also say to each other, such as "again".
    pub fn is_everyday(&self) -> bool {
        self.message.words().past(&NOISES).is(Class::Everyday)
    }

    pub fn is_question(&self) -> bool {
        self.message.is_question()
    }
}
