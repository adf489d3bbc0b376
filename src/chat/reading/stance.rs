//! Adds up the agreement, negation and doubt in a sentence, to find which answer it gives.
//!
//! A negation reverses the rest of its clause: "not wrong" agrees, and "can't be sure" means "I
//! don't know". The clauses must then agree with each other.

use super::{class::Class, spelling::Gap, words::Words};
use crate::animals::answer::Answer;

/// What a phrase contributes to an answer. If a phrase has several classes, the variant that comes
/// first here counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Signal {
    Negation { reaches_back: bool },
    Plain(bool),
    Lukewarm,
    Ignorance,
    Doubt,
    Hedge,
    Disbelief,
    Verdict(bool),
    Sure,
    Knowing,
    Emphasis,
    Echo,
    Close,
    But,
    Filler,
    Neutral,
}

fn signal(class: Class) -> Option<Signal> {
    Some(match class {
        Class::Negation => Signal::Negation {
            reaches_back: false,
        },
        Class::LateNegation => Signal::Negation { reaches_back: true },
        Class::Answer(Answer::Yes) => Signal::Plain(true),
        Class::Answer(Answer::No) => Signal::Plain(false),
        Class::Answer(Answer::Unknown) => Signal::Ignorance,
        Class::Answer(Answer::Probably) => Signal::Hedge,
        Class::Answer(Answer::ProbablyNot) => Signal::Disbelief,
        Class::Lukewarm => Signal::Lukewarm,
        Class::Doubt => Signal::Doubt,
        Class::True => Signal::Verdict(true),
        Class::False => Signal::Verdict(false),
        Class::Sure => Signal::Sure,
        Class::Knowing | Class::Inkling => Signal::Knowing,
        Class::Emphasis => Signal::Emphasis,
        Class::Echo => Signal::Echo,
        Class::Close => Signal::Close,
        Class::But => Signal::But,
        Class::Filler | Class::Polite => Signal::Filler,
        Class::Neutral | Class::Article | Class::Or => Signal::Neutral,
        _ => return None,
    })
}

/// What has been found in the clause that is being read.
#[derive(Default)]
struct Clause {
    is_negated: bool,
    verdict: Option<bool>,
    is_hedged: bool,
    speaks_of_knowing: bool,
    is_ignorant: bool,
    /// Whether the clause so far ends by repeating the question's verb, as "it does" does.
    ends_in_echo: bool,
}

/// What the clauses of a sentence add up to.
#[derive(Default)]
pub struct Stance {
    agrees: bool,
    disagrees: bool,
    /// Whether the sentence has a weak yes, which gives way to whatever follows: "yeah no".
    is_lukewarm: bool,
    /// Whether the sentence has a word such as "absolutely", which is a yes only if nothing else is
    /// said.
    is_emphatic: bool,
    is_hedged: bool,
    is_doubtful: bool,
    /// Whether a clause has two negations, which may or may not cancel out.
    is_tangled: bool,
    pub is_ignorant: bool,
    /// Whether the sentence has a word for yes or no.
    is_plain: bool,
    pub has_verdict: bool,
    pub is_close: bool,
    /// How many words have no place in an answer.
    pub strangers: usize,
    /// How many of the strangers describe an animal, as "legs" does.
    pub traits: usize,
    /// Whether any other stranger is a word of ordinary talk, such as "tonight".
    pub has_chatter: bool,
}

impl Stance {
    pub fn of(mut words: Words) -> Self {
        let (mut stance, mut clause) = (Self::default(), Clause::default());
        let mut previous = None;
        while !words.is_empty() {
            if words.gap() == Gap::Pause {
                stance.end(&mut clause);
            }
            let found = words.phrase(|classes| classes.iter().copied().filter_map(signal).min());
            let (signal, rest) = found.unzip();
            if signal.is_none() && words.starts(&[Class::Trait, Class::Kind]) {
                stance.traits += 1;
            } else if signal.is_none() {
                stance.has_chatter |= words.starts(&[Class::Chatter, Class::Social]);
            }
            words = rest.unwrap_or(words.skip(1));
            match signal {
                // In "no real idea" the no is a negation, and not an answer.
                Some(Signal::Plain(false))
                    if words.gap() != Gap::Pause && words.take(2).has(&[Class::Inkling]) =>
                {
                    clause.is_negated = true;
                }
                Some(Signal::Negation { .. }) if previous == signal && clause.is_negated => {}
                Some(signal) => stance.hear(signal, &mut clause),
                None => (stance.strangers, clause.ends_in_echo) = (stance.strangers + 1, false),
            }
            previous = signal;
        }
        stance.end(&mut clause);
        stance
    }

    /// Returns the answer that the sentence gives, or `None` if it gives none or contradicts
    /// itself.
    pub fn answer(&self) -> Option<Answer> {
        let is_unsure = self.is_doubtful || self.is_ignorant;
        let leaning = match (self.agrees, self.disagrees) {
            (true, true) => return is_unsure.then_some(Answer::Unknown),
            _ if self.is_tangled => return None,
            (false, false) if self.is_doubtful && !self.is_lukewarm => {
                return Some(Answer::Unknown);
            }
            (false, false) if !(self.is_hedged || self.is_lukewarm || self.is_emphatic) => {
                return self.is_ignorant.then_some(Answer::Unknown);
            }
            (_, disagrees) => !disagrees,
        };
        Some(match leaning {
            _ if self.is_ignorant && !self.is_hedged => Answer::Unknown,
            _ if self.is_doubtful && !self.has_yes_or_no() => Answer::Unknown,
            _ if !is_unsure && !self.is_hedged => leaning.into(),
            true => Answer::Probably,
            false => Answer::ProbablyNot,
        })
    }

    /// Whether the answer is hedged or doubtful. Such an answer is unlikely to be a remark to
    /// somebody else.
    pub fn is_guarded(&self) -> bool {
        self.is_hedged || self.is_doubtful || self.is_ignorant
    }

    pub fn has_yes_or_no(&self) -> bool {
        self.is_plain || self.is_lukewarm
    }

    fn hear(&mut self, signal: Signal, clause: &mut Clause) {
        if !matches!(
            signal,
            Signal::Filler | Signal::Emphasis | Signal::Hedge | Signal::But
        ) {
            clause.ends_in_echo = signal == Signal::Echo;
        }
        match signal {
            Signal::Negation { reaches_back } => {
                if !reaches_back && clause.verdict.is_some() {
                    self.end(clause);
                }
                self.is_tangled |= clause.is_negated && !clause.is_ignorant && !reaches_back;
                clause.is_ignorant |= reaches_back && clause.speaks_of_knowing;
                clause.is_negated = true;
            }
            Signal::Lukewarm if !self.disagrees && !clause.is_negated => self.is_lukewarm = true,
            Signal::Plain(_) | Signal::Lukewarm => {
                self.end(clause);
                self.take_side(signal != Signal::Plain(false));
                self.is_plain = true;
            }
            Signal::Ignorance => clause.is_ignorant = true,
            // "Not possible" leaves no doubt.
            Signal::Doubt => self.is_doubtful |= !clause.is_negated || clause.is_ignorant,
            Signal::Hedge => clause.is_hedged = true,
            Signal::Disbelief => {
                self.is_tangled |= clause.is_negated;
                (clause.is_negated, clause.is_hedged) = (true, true);
            }
            Signal::Verdict(verdict) => {
                if clause.verdict.is_some() && !clause.is_ignorant {
                    self.end(clause);
                }
                (clause.verdict, self.has_verdict) = (Some(verdict), true);
            }
            Signal::Sure | Signal::Knowing => {
                clause.speaks_of_knowing = true;
                clause.is_ignorant |= clause.is_negated;
                self.is_emphatic |= signal == Signal::Sure;
            }
            // A negated emphasis, such as "not entirely", is a hedge.
            Signal::Emphasis if clause.is_negated => clause.is_hedged = true,
            Signal::Emphasis => self.is_emphatic = true,
            Signal::Close => self.is_close |= !clause.is_negated,
            Signal::But => self.end(clause),
            Signal::Echo | Signal::Filler | Signal::Neutral => {}
        }
    }

    fn end(&mut self, clause: &mut Clause) {
        let clause = std::mem::take(clause);
        if clause.is_ignorant {
            self.is_ignorant = true;
            return;
        }
        self.is_hedged |= clause.is_hedged;
        if clause.verdict.is_some() || clause.is_negated || clause.ends_in_echo {
            self.take_side(clause.verdict.unwrap_or(true) != clause.is_negated);
        }
    }

    fn take_side(&mut self, agrees: bool) {
        self.agrees |= agrees;
        self.disagrees |= !agrees;
    }
}
