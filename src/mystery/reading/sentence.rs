//! Reads a typed sentence as a query. Every word must be accounted for, or there is no query.

use super::{
    TextReader,
    token::{Role, Token, Verbs, gist, has_role},
};
use crate::{
    animals::ids::TermId,
    mystery::query::{Query, initial},
};

/// The most facts in one question. More would let one turn try a list of names.
pub const MOST_PARTS: usize = 3;
/// The most joints in a sentence that is read clause by clause, which bounds the work.
const MOST_JOINTS: usize = 8;

/// The most tokens in a name that is looked up inside a sentence.
const LONGEST_NAME: usize = 10;

/// A typed text, with the reader that knows the tree.
#[derive(Clone, Copy)]
pub struct Sentence<'a> {
    pub reader: &'a TextReader,
    pub text: &'a str,
}

impl Sentence<'_> {
    /// Reads tokens as one clause, or else as several that are all joined by "and" or by "or".
    pub fn query(self, tokens: &[Token]) -> Option<Query> {
        // "Big with ears" has the gist of "big ears", so its clauses are tried first.
        if has_role(tokens, Role::With) {
            return self.clauses(tokens).or_else(|| self.clause(tokens));
        }
        let colors = &self.reader.lexicon().colors;
        let words = listed_words(tokens);
        let is_colors = words.len() > 1 && words.iter().all(|it| colors.contains(&it.word));
        self.clause(tokens).or_else(|| match is_colors {
            true => self.colors(&words).filter(|_| has_role(tokens, Role::And)),
            false => self.clauses(tokens),
        })
    }

    fn clauses(self, tokens: &[Token]) -> Option<Query> {
        let joints = (0..tokens.len()).filter(|&at| tokens[at].role.is_joint());
        let ends: Vec<usize> = joints.chain([tokens.len()]).collect();
        if !(2..=MOST_JOINTS + 1).contains(&ends.len()) {
            return None;
        }
        let (mut parts, mut joints) = (Vec::new(), Vec::new());
        let (mut start, mut verb) = (0, None);
        while start < tokens.len() {
            // A clause starts with its joint, and is the longest stretch that can be read.
            let rest = &tokens[start..];
            let mut ends = ends.iter().rev().filter(|&&end| end > start);
            let (length, part) = ends.find_map(|&end| {
                let clause = &tokens[start..end];
                let adds_nothing = clause.iter().all(is_idle) && clause[0].role != Role::Or;
                match (adds_nothing, start) {
                    (true, _) => Some((clause.len(), None)),
                    (_, 0) if end == tokens.len() => None,
                    (_, 0) => Some((clause.len(), Some(self.clause(clause)?))),
                    _ => Some((clause.len(), Some(self.sequel(clause, verb)?))),
                }
            })?;
            // In "eats animals that fly", the second clause is not about the secret.
            let describes = matches!(rest[0].role, Role::That | Role::With | Role::Without);
            let is_named = Verbs::of(&tokens[..start]).is || tokens[0].role == Role::Article;
            if start > 0 && describes && !is_named {
                return None;
            }
            if !parts.is_empty() {
                joints.push(rest[0].role);
            }
            parts.extend(part);
            let clause = &rest[..length];
            if start == 0 || self.has_own_verb(clause) {
                verb = clause.iter().find(|token| self.takes_object(token));
            }
            start += length;
        }
        join(parts, &joints)
    }

    /// Reads a clause that starts with its joint. It may lean on the verb of the one before, as in
    /// "eats fish and insects".
    fn sequel(self, clause: &[Token], verb: Option<&Token>) -> Option<Query> {
        let is_kept = matches!(clause[0].role, Role::With | Role::Without);
        let words = &clause[usize::from(!is_kept)..];
        match verb.filter(|_| !is_kept && !self.has_own_verb(words)) {
            Some(verb) => self.clause(&[std::slice::from_ref(verb), words].concat()),
            None => self.clause(words),
        }
    }

    fn takes_object(self, token: &Token) -> bool {
        token.role == Role::Starts || self.reader.lexicon().verbs.contains(&token.word)
    }

    fn has_own_verb(self, clause: &[Token]) -> bool {
        let is_verb = |token: &Token| token.role.is_light_verb() || self.takes_object(token);
        clause.iter().any(is_verb)
    }

    /// Reads a clause, which may be denied.
    fn clause(self, tokens: &[Token]) -> Option<Query> {
        self.statement(tokens).or_else(|| {
            let is_denial = |token: &Token| matches!(token.role, Role::Not | Role::Without);
            let at = tokens.iter().position(is_denial)?;
            // "A bird without wings" is two clauses, and is not the opposite of a winged bird.
            if tokens[at].role == Role::Without && !gist(&tokens[..at]).is_empty() {
                return None;
            }
            // "Black but not white" is two clauses, and is not the opposite of "black and white".
            if has_role(&tokens[..at], Role::And) || has_role(&tokens[..at], Role::That) {
                return None;
            }
            let mut rest = tokens.to_vec();
            rest[at].role = Role::Filler;
            // In "a non-flying bird", the denial may cover one part or both.
            let query = self.statement(&rest)?;
            (!matches!(query, Query::All(_) | Query::Any(_))).then(|| query.negated())
        })
    }

    fn statement(self, tokens: &[Token]) -> Option<Query> {
        let named = || self.named(tokens).map(Query::KindOf);
        self.fact(tokens)
            .or_else(|| self.initial(tokens))
            .or_else(|| self.comparison(tokens))
            .or_else(|| self.amount(tokens))
            .or_else(|| self.defined(tokens))
            .or_else(|| self.kind(tokens))
            .or_else(|| named().map(|query| self.as_question(tokens).unwrap_or(query)))
            .or_else(|| self.described(tokens))
            .or_else(|| self.described_part(tokens))
            .or_else(|| self.places(tokens))
            .or_else(|| self.described_group(tokens))
            .or_else(|| self.noun_and_home(tokens))
    }

    /// Reads "is it a large bird native to South America?" as what it is and where it lives.
    fn noun_and_home(self, tokens: &[Token]) -> Option<Query> {
        let first = noun_phrase_start(tokens)?;
        let verb = tokens[first..].iter().position(|it| it.role == Role::Lives);
        let (noun, home) = tokens.split_at(first + verb?);
        if home.iter().any(|it| it.role.is_joint()) {
            return None;
        }
        // A name is tried first, since "a fly" is not whatever can fly.
        let kind = self.noun(noun.to_vec()).or_else(|| self.statement(noun))?;
        join(vec![kind, self.statement(home)?], &[Role::And])
    }

    /// Reads tokens as one of the tree's questions.
    pub fn fact(self, tokens: &[Token]) -> Option<Query> {
        // In "does it fish?", the name of a group is a verb.
        if Verbs::is_only_does(tokens) && self.is_group(tokens) {
            return None;
        }
        let found = self.reader.questions.find(tokens).map(|it| it.query);
        found.or_else(|| self.reader.sheet_questions.find(tokens))
    }

    /// Reads tokens as one of the tree's questions, if that question says what the secret is.
    pub fn fact_of_being(self, tokens: &[Token]) -> Option<Query> {
        let found = self.reader.questions.find(tokens)?;
        found.is_about_being.then_some(found.query)
    }

    /// Reads a wording that stands for several questions, if the tree has them all.
    pub fn defined(self, tokens: &[Token]) -> Option<Query> {
        let definition = self.reader.phrasebook.definitions.find(tokens);
        let definition = definition.filter(|_| self.reader.subject.is_animals())?;
        let parts = definition.parts.iter().map(|part| {
            let (text, tokens) = (&part.text, &part.tokens);
            let own = Sentence {
                reader: self.reader,
                text,
            };
            // With no article, "fly" is a verb.
            let is_noun = has_role(tokens, Role::Article);
            let kind = || own.named(tokens).filter(|_| is_noun).map(Query::KindOf);
            let query = (own.fact(tokens))
                .or_else(|| own.comparison(tokens))
                .or_else(kind)?;
            Some(if part.is_denied {
                query.negated()
            } else {
                query
            })
        });
        join(parts.collect::<Option<_>>()?, &[definition.joint])
    }

    /// Reads "is it a kind of bird?", and "is it kind of big?".
    fn kind(self, tokens: &[Token]) -> Option<Query> {
        let at = tokens.iter().position(|token| token.role == Role::Kind)?;
        let mut rest = tokens.to_vec();
        rest[at].role = Role::Filler;
        // A kind of fly is an animal, and is not whatever can fly.
        self.fact_of_being(&rest)
            .or_else(|| self.named(&rest).map(Query::KindOf))
            .or_else(|| self.fact(&rest))
            .or_else(|| self.defined(&rest))
            .or_else(|| self.described(&rest))
    }

    /// Finds the tree's own question about a kind of the animal that the tokens name.
    pub fn as_question(self, tokens: &[Token]) -> Option<Query> {
        self.fact(&[tokens, &[Token::implied(Role::Kind)]].concat())
    }

    /// Reads "does its name start with a B?".
    fn initial(self, tokens: &[Token]) -> Option<Query> {
        let at = tokens.iter().position(|token| token.role == Role::Starts)?;
        let vowel = &self.reader.lexicon().vowel;
        let letters = |token: &Token| match vowel.contains(&token.word) {
            true => Some(Query::Any("AEIOU".chars().map(Query::Initial).collect())),
            false => self.letter(token).map(Query::Initial),
        };
        let (place, query) = (at + 1..tokens.len())
            .rev()
            .find_map(|place| Some((place, letters(&tokens[place])?)))?;
        let is_accounted_for = |(at, token): (usize, &Token)| {
            at == place || token.role.is_glue() || matches!(token.role, Role::Starts | Role::Name)
        };
        let is_list = tokens[at..place].iter().any(|it| it.role == Role::Pause);
        (!is_list && tokens.iter().enumerate().all(is_accounted_for)).then_some(query)
    }

    fn letter(self, token: &Token) -> Option<char> {
        let text = &self.text[token.range.clone()];
        let is_letter = text.chars().count() == 1 && text.starts_with(char::is_alphabetic);
        initial(text, &self.reader.subject).filter(|_| is_letter)
    }

    /// Finds the animal that the secret is said to be: "is it a lion?", or only "lion".
    pub fn named(self, tokens: &[Token]) -> Option<TermId> {
        if !may_name(tokens) {
            return None;
        }
        let found = self.find_name(tokens, |name| self.reader.names.same(name))?;
        // "Insect" is an alias of "bug", but a spider is a bug and no insect.
        (found.alias.is_none() || !self.is_group(tokens)).then(|| found.animal.into())
    }

    /// Whether the tokens name a broad group, which is better asked about than guessed.
    pub fn is_group(self, tokens: &[Token]) -> bool {
        let groups = &self.reader.lexicon().groups;
        gist(tokens).iter().all(|word| groups.contains(word))
    }

    /// Looks up what follows the tokens' opening words. A name may itself start or end with a word
    /// that looks like glue, as "Isle of Man" and "Vitamin A" do, so longer stretches are tried first.
    pub fn find_name<T>(self, tokens: &[Token], find: impl Fn(&str) -> Option<T>) -> Option<T> {
        let is_meaningful = |token: &Token| !token.role.is_glue();
        let last = tokens.len().checked_sub(1)?;
        let first_word = tokens.iter().position(is_meaningful).unwrap_or(last);
        let last_word = tokens.iter().rposition(is_meaningful).unwrap_or(last);
        if last_word - first_word >= LONGEST_NAME {
            return None;
        }
        let is_opening = |it: &Token| it.role.is_light_verb() || it.role == Role::Subject;
        let opening = tokens[..first_word].iter().rposition(is_opening);
        let mut start = opening.map_or(0, |at| at + 1);
        if start < first_word && tokens[start].role == Role::Article {
            start += 1;
        }
        let mut stretches = vec![(start, last), (first_word, last), (first_word, last_word)];
        stretches.dedup();
        stretches.into_iter().find_map(|(first, last)| {
            find(
                self.text
                    .get(tokens[first].range.start..tokens[last].range.end)?,
            )
        })
    }
}

/// Whether a clause's opening words may lead to a name. "Is it a fly?" may, and "does it fly?"
/// may not.
pub fn may_name(tokens: &[Token]) -> bool {
    let opening = tokens.iter().take_while(|token| token.role.is_glue());
    let verbs = opening.filter(|token| token.role.is_light_verb() || token.role == Role::With);
    verbs.last().is_none_or(|verb| verb.role == Role::Is)
}

/// Returns the position of the first word after "is it a", if the clause opens in that way.
pub fn noun_phrase_start(tokens: &[Token]) -> Option<usize> {
    let first = tokens.iter().position(|it| !it.role.is_glue())?;
    let before = tokens[..first].iter().rfind(|it| it.role != Role::Filler)?;
    (before.role == Role::Article && may_name(tokens)).then_some(first)
}

/// Returns the tokens that carry meaning, without any "and" between them.
pub fn listed_words(tokens: &[Token]) -> Vec<Token> {
    let is_word = |it: &&Token| !it.role.is_glue() && it.role != Role::And;
    tokens.iter().filter(is_word).cloned().collect()
}

/// Whether a token adds nothing to a clause. "Has", "lives" and "with" do add something, because
/// they need an object.
fn is_idle(token: &Token) -> bool {
    token.role.is_joint() && !matches!(token.role, Role::With | Role::Without)
        || matches!(
            token.role,
            Role::Filler | Role::Subject | Role::Article | Role::Is | Role::Does
        )
}

/// Joins the parts of a question. A mix of "and" and "or" has two readings, and so has "or" with a
/// denial, so neither is read.
pub fn join(mut parts: Vec<Query>, joints: &[Role]) -> Option<Query> {
    let is_any = joints.contains(&Role::Or);
    let is_mixed = joints
        .iter()
        .any(|it| !matches!(it, Role::Or | Role::Pause));
    let has_denial = parts.iter().any(|part| matches!(part, Query::Not(_)));
    if is_any && (is_mixed || has_denial) {
        return None;
    }
    parts = parts
        .into_iter()
        .flat_map(|part| match part {
            Query::All(inner) if !is_any => inner,
            Query::Any(inner) if is_any => inner,
            part => vec![part],
        })
        .collect();
    // A fixed order makes the same question compare equal however it was typed. Denials come last,
    // where their wording cannot seem to cover the other parts.
    parts.sort_by_cached_key(|part| {
        (
            matches!(part, Query::Not(_)),
            part.terms(),
            format!("{part:?}"),
        )
    });
    parts.dedup();
    let is_flat = !parts
        .iter()
        .any(|it| matches!(it, Query::All(_) | Query::Any(_)));
    match parts.len() {
        0 | 1 => parts.pop(),
        2..=MOST_PARTS if is_flat && is_any => Some(Query::Any(parts)),
        2..=MOST_PARTS if is_flat => Some(Query::All(parts)),
        _ => None,
    }
}
