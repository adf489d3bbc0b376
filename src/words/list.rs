//! Writing a list inside a message, with the language's own "and" and "or".

use unicode_normalization::UnicodeNormalization;

use super::{
    language::Language,
    message::{Argument, Message, Value, messages},
};

messages! {
    /// How the `last` item joins the `rest` of a list. `initial` is the last item's first letter,
    /// on which the Spanish words for "and" and "or" depend.
    enum Joint<'a> {
        Comma { rest: &'a str, last: &'a str } = "list-comma",
        And { rest: &'a str, last: &'a str, initial: &'a str } = "list-and",
        Or { rest: &'a str, last: &'a str, initial: &'a str } = "list-or",
    }
}

/// A list of choices, written "a, b or c". A plain `Vec` is written "a, b and c".
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct OneOf<T>(pub Vec<T>);

impl<T: Argument> Argument for OneOf<T> {
    fn value(&self, language: Language) -> Value<'_> {
        join(&self.0, language, |rest, last, initial| Joint::Or {
            rest,
            last,
            initial,
        })
    }
}

impl<T: Argument> Argument for [T] {
    fn value(&self, language: Language) -> Value<'_> {
        join(self, language, |rest, last, initial| Joint::And {
            rest,
            last,
            initial,
        })
    }
}

impl<T: Argument> Argument for Vec<T> {
    fn value(&self, language: Language) -> Value<'_> {
        self[..].value(language)
    }
}

/// Joins items with commas, and with `last_joint` before the last one.
fn join<T: Argument>(
    items: &[T],
    language: Language,
    last_joint: for<'a> fn(&'a str, &'a str, &'a str) -> Joint<'a>,
) -> Value<'static> {
    let text = |item: &T| match item.value(language) {
        Value::String(text) => text.into_owned(),
        Value::Number(number) => number.as_string().into_owned(),
        _ => String::new(),
    };
    let mut list = items.first().map(text).unwrap_or_default();
    for (index, item) in items.iter().enumerate().skip(1) {
        let (rest, last) = (&list, &text(item));
        list = match index + 1 == items.len() {
            true => last_joint(rest, last, &initial(last)).say(language),
            false => Joint::Comma { rest, last }.say(language),
        };
    }
    list.into()
}

/// Returns a word's first letter, in lower case and without its accent.
fn initial(word: &str) -> String {
    word.nfd().take(1).flat_map(char::to_lowercase).collect()
}
