//! Reads a clause that compares the secret's size with an animal, a thing or an amount.

use super::{
    sentence::Sentence,
    token::{Bound, Role, Token, has_role},
};
use crate::{
    animals::zoo::{self, Measure},
    mystery::query::{Query, Unit, Yardstick},
};

impl Sentence<'_> {
    /// Reads "is it bigger than a breadbox?" and "is it the size of a cat?".
    pub fn comparison(self, tokens: &[Token]) -> Option<Query> {
        let at = tokens.iter().position(|token| !token.role.is_glue())?;
        if has_role(&tokens[..at], Role::Has) {
            return None;
        }
        let than = || {
            let language = self.reader.subject.language;
            self.find_name(&tokens[at + 1..], |name| match zoo::thing(language, name) {
                Some(thing) => Some(Yardstick::Thing(thing.key.to_owned())),
                None => self.reader.animal(name).map(Yardstick::Animal),
            })
        };
        match tokens[at].role {
            Role::Bigger(measure) => Some(Query::Bigger(than()?, measure)),
            Role::Smaller(measure) => Some(Query::Smaller(than()?, measure)),
            Role::AsBig => Some(Query::AsBig(than()?)),
            _ => None,
        }
    }

    /// Reads "does it weigh more than 100 pounds?" and "is it under a foot long?".
    pub fn amount(self, tokens: &[Token]) -> Option<Query> {
        if !self.reader.subject.is_animals() || has_role(tokens, Role::Has) {
            return None;
        }
        let lexicon = self.reader.lexicon();
        let (mut bound, mut number, mut unit, mut measure) = (None, None, None, None);
        for token in tokens.iter().filter(|it| !it.role.is_glue()) {
            match token.role {
                Role::Bigger(by) if bound.is_none() => {
                    (bound, measure) = (Some(Bound::Over), Some(by));
                }
                Role::Smaller(by) if bound.is_none() => {
                    (bound, measure) = (Some(Bound::Under), Some(by));
                }
                Role::Bound(it) if bound.is_none() => bound = Some(it),
                Role::Number(it, value) if number.is_none() && unit.is_none() => {
                    (bound, number) = (Some(it), Some(value));
                }
                Role::Plain if unit.is_none() && lexicon.units.contains_key(&token.word) => {
                    unit = lexicon.units.get(&token.word).copied();
                }
                Role::Plain => measure = Some(*lexicon.measures.get(&token.word)?),
                _ => return None,
            }
        }
        let unit: Unit = unit?;
        let measure = match (measure.unwrap_or(Measure::Overall), unit.is_of_weight()) {
            (Measure::Overall | Measure::Weight, true) => Measure::Weight,
            // With no word for a measure, "more than two feet" may count limbs.
            (Measure::Overall, false) if measure.is_some() => Measure::Length,
            (by @ (Measure::Length | Measure::Height), false) => by,
            _ => return None,
        };
        // "Longer than a metre" has no number, and "longer than its foot" has no unit.
        let one = has_role(tokens, Role::Article).then_some(1.0);
        let thousandths = (number.or(one)? * 1000.0).round();
        if !(1.0..=f64::from(u32::MAX)).contains(&thousandths) {
            return None;
        }
        let amount = Yardstick::Amount(thousandths as u32, unit);
        match bound? {
            Bound::Over | Bound::AtLeast => Some(Query::Bigger(amount, measure)),
            Bound::Under | Bound::AtMost => Some(Query::Smaller(amount, measure)),
            Bound::Exactly => None,
        }
    }
}
