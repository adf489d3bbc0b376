//! Finding the variables and other messages that a catalogue's message uses, directly or not.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

/// A catalogue's patterns, by the name that refers to each: `id`, `-term`, `-term.attribute`.
#[derive(Default)]
pub struct Catalogue<'a> {
    pub patterns: BTreeMap<String, Pattern<&'a str>>,
    pub faults: Vec<String>,
}

/// All that one message uses.
#[derive(Default)]
pub struct Usage<'a> {
    /// The names of the patterns that the message refers to, whether or not they exist.
    pub names: BTreeSet<String>,
    pub variables: BTreeSet<&'a str>,
    /// The variables whose values are printed, as opposed to only selecting a variant.
    pub shown: BTreeSet<&'a str>,
}

impl<'a> Catalogue<'a> {
    pub fn read(files: impl IntoIterator<Item = (&'a str, &'a str)>) -> Catalogue<'a> {
        let mut catalogue = Catalogue::default();
        for (file, source) in files {
            let parsed = fluent_syntax::parser::parse(source);
            for entry in parsed.unwrap_or_else(|(readable, _)| readable).body {
                let (name, value, attributes) = match entry {
                    Entry::Message(it) => (it.id.name.to_owned(), it.value, it.attributes),
                    Entry::Term(it) => (format!("-{}", it.id.name), Some(it.value), it.attributes),
                    Entry::Junk { content } => {
                        let fault = format!("{file} can't be read at: {}", content.trim());
                        catalogue.faults.push(fault);
                        continue;
                    }
                    _ => continue,
                };
                let attributes = attributes.into_iter();
                let attributes = attributes.map(|it| (format!("{name}.{}", it.id.name), it.value));
                for (name, pattern) in attributes.chain(value.map(|it| (name.clone(), it))) {
                    if catalogue.patterns.insert(name.clone(), pattern).is_some() {
                        catalogue.faults.push(format!("{name} is there twice"));
                    }
                }
            }
        }
        catalogue
    }

    pub fn usage(&self, name: &str) -> Usage<'a> {
        let mut usage = Usage::default();
        self.follow(name.to_owned(), &mut usage);
        usage
    }

    fn follow(&self, name: String, usage: &mut Usage<'a>) {
        let pattern = self.patterns.get(&name);
        if let (true, Some(pattern)) = (usage.names.insert(name), pattern) {
            self.walk_pattern(pattern, usage);
        }
    }

    fn walk_pattern(&self, pattern: &Pattern<&'a str>, usage: &mut Usage<'a>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.walk_expression(expression, usage);
            }
        }
    }

    fn walk_expression(&self, expression: &Expression<&'a str>, usage: &mut Usage<'a>) {
        match expression {
            Expression::Inline(inline) => {
                if let InlineExpression::VariableReference { id } = inline {
                    usage.shown.insert(id.name);
                }
                self.walk_inline(inline, usage);
            }
            Expression::Select { selector, variants } => {
                self.walk_inline(selector, usage);
                for variant in variants {
                    self.walk_pattern(&variant.value, usage);
                }
            }
        }
    }

    fn walk_inline(&self, inline: &InlineExpression<&'a str>, usage: &mut Usage<'a>) {
        let suffix =
            |attribute: Option<&str>| attribute.map_or(String::new(), |it| format!(".{it}"));
        match inline {
            InlineExpression::VariableReference { id } => {
                usage.variables.insert(id.name);
            }
            InlineExpression::MessageReference { id, attribute } => {
                let suffix = suffix(attribute.as_ref().map(|it| it.name));
                self.follow(format!("{}{suffix}", id.name), usage);
            }
            // A term sees only the variables that are passed to it.
            InlineExpression::TermReference { id, attribute, .. } => {
                let suffix = suffix(attribute.as_ref().map(|it| it.name));
                let term = self.usage(&format!("-{}{suffix}", id.name));
                usage.names.extend(term.names);
            }
            // No function is offered, so this is reported as missing.
            InlineExpression::FunctionReference { id, .. } => {
                usage.names.insert(format!("{}()", id.name));
            }
            InlineExpression::Placeable { expression } => self.walk_expression(expression, usage),
            InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {}
        }
    }
}
