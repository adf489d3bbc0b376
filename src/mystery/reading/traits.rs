//! Reads adjectives that each ask a question of their own: "a small, furry animal".

use super::{
    sentence::{MOST_PARTS, Sentence, join, listed_words, may_name, noun_phrase_start},
    token::{Role, Token, gist, has_role},
};
use crate::mystery::query::Query;

impl Sentence<'_> {
    /// Reads "is it black and yellow?", which asks for some of each. Only one of the colours may be
    /// asked as the main one.
    pub fn colors(self, colors: &[Token]) -> Option<Query> {
        let (mut parts, mut mains) = (Vec::new(), 0);
        for color in colors {
            let main = self.fact(std::slice::from_ref(color));
            let some = self.fact(&[Token::implied(Role::Has), color.clone()]);
            mains += usize::from(some.is_none());
            parts.push(some.or(main)?);
        }
        join(parts, &[Role::And]).filter(|_| mains <= 1)
    }

    /// Reads a noun with traits before or after it: "a flying insect", "un pájaro negro".
    pub fn described(self, tokens: &[Token]) -> Option<Query> {
        let lexicon = self.reader.lexicon();
        let is_relative = |at: usize| lexicon.relative_traits.contains(&tokens[at].word);
        let is_trait = |&at: &usize| lexicon.traits.contains(&tokens[at].word) || is_relative(at);
        let mut traits: Vec<usize> = (0..tokens.len()).filter(is_trait).collect();
        let (first, last) = (*traits.first()?, *traits.last()?);
        let mut rest = tokens.to_vec();
        for (at, token) in rest.iter_mut().enumerate().skip(first) {
            let joins_traits = at < last && matches!(token.role, Role::And | Role::Pause);
            if traits.contains(&at) || joins_traits && is_trait(&(at - 1)) {
                token.role = Role::Filler;
            }
        }
        // The noun is "bird" in "a wild bird", the secret in "a wild animal", and "pet" in "a wild pet".
        let secret = || (first..tokens.len()).find(|&at| tokens[at].role == Role::Subject);
        let class = || {
            traits
                .iter()
                .copied()
                .rfind(|&at| lexicon.classes.contains(&tokens[at].word))
        };
        let noun = rest.iter().position(|it| !it.role.is_glue());
        let noun = noun.or_else(secret).or_else(class)?;
        rest[noun].role = tokens[noun].role;
        traits.retain(|&at| at != noun);
        // "Dangerous to a dog" and "a predator of fish" do not describe their nouns.
        let is_parted =
            first < noun && !is_trait(&(noun - 1)) && tokens[noun - 1].word != Role::Kind.word();
        let is_noun = has_role(&tokens[..first], Role::Article) && may_name(&tokens[..first]);
        if is_parted || !is_noun || rest.iter().any(|it| it.role.is_joint()) {
            return None;
        }
        // A big mammal is big. A big bird is not, so it is read only if that wording is defined.
        let is_class = gist(&rest).iter().all(|it| lexicon.classes.contains(it));
        let (bound, traits): (Vec<usize>, Vec<usize>) = traits
            .into_iter()
            .partition(|&at| !is_class && is_relative(at));
        for &at in &bound {
            rest[at].role = tokens[at].role;
        }
        let traits = traits.into_iter().map(|at| tokens[at].clone());
        let (colors, others): (Vec<Token>, Vec<Token>) =
            traits.partition(|it| lexicon.colors.contains(&it.word));
        let mut parts = Vec::new();
        for token in others {
            parts.push(self.fact(&[token])?);
        }
        if !colors.is_empty() {
            parts.push(self.fact(&colors).or_else(|| self.colors(&colors))?);
        }
        if !bound.is_empty() {
            parts.push(self.defined(&rest)?);
        } else if !gist(&rest).is_empty() {
            parts.push(self.noun(rest)?);
        }
        join(parts, &[Role::And])
    }

    /// Reads a broad group after the wording of any one question: "a long-necked bird".
    pub fn described_group(self, tokens: &[Token]) -> Option<Query> {
        let relative_traits = &self.reader.lexicon().relative_traits;
        let first = noun_phrase_start(tokens)?;
        let last = tokens.iter().rposition(|it| !it.role.is_glue())?;
        let (description, group) = (&tokens[first..last], &tokens[last..]);
        // "A tree-dwelling mammal" describes its noun, and "a predator of fish" does not.
        let describes = |token: &Token| {
            let is_word = !token.role.is_glue() && !token.role.is_joint();
            (is_word || token.role == Role::Lives) && !relative_traits.contains(&token.word)
        };
        if description.is_empty() || !description.iter().all(describes) || !self.is_group(group) {
            return None;
        }
        let parts = vec![self.fact(description)?, self.noun(group.to_vec())?];
        join(parts, &[Role::And])
    }

    /// Reads "does it have long, brown fur?" as one question for each adjective.
    pub fn described_part(self, tokens: &[Token]) -> Option<Query> {
        let lexicon = self.reader.lexicon();
        let words = listed_words(tokens);
        let (part, adjectives) = words.split_last()?;
        let is_described = (2..=MOST_PARTS).contains(&adjectives.len());
        if !is_described || !lexicon.parts.contains(&part.word) || !has_role(tokens, Role::Has) {
            return None;
        }
        let is_color = |it: &&Token| lexicon.colors.contains(&it.word);
        let colors: Vec<Token> = adjectives.iter().filter(is_color).cloned().collect();
        let mut parts = Vec::new();
        for adjective in adjectives {
            let one = [Token::implied(Role::Has), adjective.clone(), part.clone()];
            let query = self.fact(&one).or_else(|| self.defined(&one))?;
            if colors.len() < 2 || !is_color(&adjective) {
                parts.push(query);
            }
        }
        if colors.len() >= 2 {
            parts.push(self.fact(&colors).or_else(|| self.colors(&colors))?);
        }
        join(parts, &[Role::And])
    }

    /// Reads "does it live in African jungles?" as one question for each place.
    pub fn places(self, tokens: &[Token]) -> Option<Query> {
        let traits = &self.reader.lexicon().traits;
        if !has_role(tokens, Role::Lives) {
            return None;
        }
        let places = tokens.iter().filter(|it| !it.role.is_glue()).map(|place| {
            traits.get(&place.word)?;
            self.fact(&[Token::implied(Role::Lives), place.clone()])
        });
        let is_list = has_role(tokens, Role::Pause) || has_role(tokens, Role::With);
        join(places.collect::<Option<_>>()?, &[Role::And]).filter(|_| !is_list)
    }

    /// Reads what is left of "a bird found in Africa" without its traits.
    pub fn noun(self, mut tokens: Vec<Token>) -> Option<Query> {
        let noun = tokens.iter().position(|it| !it.role.is_glue())?;
        for token in tokens[noun..]
            .iter_mut()
            .filter(|it| it.role == Role::Lives)
        {
            token.role = Role::Filler;
        }
        if !may_name(&tokens) {
            return None;
        }
        self.fact_of_being(&tokens).or_else(|| {
            let id = self.named(&tokens)?;
            Some(self.as_question(&tokens).unwrap_or(Query::KindOf(id)))
        })
    }
}
