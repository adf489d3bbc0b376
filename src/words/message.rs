//! Typed messages, the values that go into them, and looking them up in a Fluent catalogue.

use std::{
    borrow::Cow,
    fmt::Debug,
    sync::{Arc, OnceLock},
};

pub use fluent_bundle::{FluentArgs as Arguments, FluentValue as Value};
use fluent_bundle::{FluentResource, concurrent::FluentBundle};

use super::language::Language;

type Bundle = FluentBundle<FluentResource>;

/// A sentence that can be said in any language. Declare one with [`messages!`].
pub trait Message: Debug + Send + Sync {
    /// Returns the message's id in the catalogue.
    fn id(&self) -> &'static str;

    /// Returns the values of the message's variables.
    fn arguments(&self, language: Language) -> Arguments<'_>;

    /// Words the message in a language.
    fn say(&self, language: Language) -> String {
        let mut text = String::with_capacity(64);
        write(&mut text, language, self.id(), &self.arguments(language));
        text
    }
}

/// Appends a message's text to `text`. If the language lacks the message it is written in English,
/// and failing that as its id. The tests catch a faulty catalogue, so that it never stops a game.
fn write(text: &mut String, language: Language, id: &str, arguments: &Arguments) {
    for bundle in [language, Language::ENGLISH].into_iter().map(bundle) {
        if let Some(pattern) = bundle.get_message(id).and_then(|message| message.value()) {
            // Writing to a `String` cannot fail.
            let _ = bundle.write_pattern(text, pattern, Some(arguments), &mut Vec::new());
            return;
        }
    }
    text.push_str(id);
}

/// Returns a language's Fluent bundle, which is built on its first use.
fn bundle(language: Language) -> &'static Bundle {
    static BUNDLES: [OnceLock<Bundle>; Language::COUNT] =
        [const { OnceLock::new() }; Language::COUNT];
    BUNDLES[language.index()].get_or_init(|| {
        let locale: unic_langid::LanguageIdentifier = language.tag().parse().unwrap_or_default();
        let mut bundle = Bundle::new_concurrent(vec![locale]);
        // Fluent's direction marks around each argument would show in terminals and old clients.
        bundle.set_use_isolating(false);
        for (_, source) in language.catalogue_files() {
            let parsed = FluentResource::try_new(source.to_owned());
            bundle.add_resource_overriding(parsed.unwrap_or_else(|(readable, _)| readable));
        }
        bundle
    })
}

/// A value for one of a message's variables. It may be text, which is never read as Fluent; a
/// number, which selects a plural form; a `bool`, which selects `[true]` or `[false]`; another
/// message; or a list of any of these.
pub trait Argument {
    fn value(&self, language: Language) -> Value<'_>;
}

/// Declares an enum of messages. Each variant names its id, and its fields are the variables.
///
/// ```text
/// messages! {
///     pub enum Greeting<'a> {
///         Hello = "hello",
///         Welcome { name: &'a str, visits: u32 } = "welcome",
///     }
/// }
/// ```
macro_rules! messages {
    ($(
        $(#[$attribute:meta])*
        $visibility:vis enum $name:ident $(<$lifetime:lifetime>)? {$(
            $(#[$variant_attribute:meta])*
            $variant:ident $({ $($(#[$field_attribute:meta])* $field:ident: $type:ty),* $(,)? })?
                = $id:literal
        ),* $(,)?}
    )*) => {$(
        #[derive(Debug)]
        $(#[$attribute])*
        $visibility enum $name $(<$lifetime>)? {$(
            $(#[$variant_attribute])*
            $variant $({ $($(#[$field_attribute])* $field: $type),* })?
        ),*}

        impl $(<$lifetime>)? $crate::words::Message for $name $(<$lifetime>)? {
            fn id(&self) -> &'static str {
                match self {
                    $(Self::$variant { .. } => $id),*
                }
            }

            fn arguments(&self, _language: $crate::words::Language) -> $crate::words::Arguments<'_> {
                match self {$(
                    Self::$variant $({ $($field),* })? => {
                        let fields: [(&str, $crate::words::Value); _] = [$($(
                            (stringify!($field), $crate::words::Argument::value($field, _language))
                        ),*)?];
                        fields.into_iter().collect()
                    }
                )*}
            }
        }

        impl $(<$lifetime>)? $crate::words::Argument for $name $(<$lifetime>)? {
            fn value(&self, language: $crate::words::Language) -> $crate::words::Value<'_> {
                $crate::words::Message::say(self, language).into()
            }
        }

        $(
            #[cfg(test)]
            inventory::submit!($crate::words::Declaration {
                id: $id,
                variables: &[$($(stringify!($field)),*)?],
            });
        )*
    )*};
}
pub(crate) use messages;

/// The id and variables of one declared message. The tests check each catalogue against these.
#[cfg(test)]
pub struct Declaration {
    pub id: &'static str,
    pub variables: &'static [&'static str],
}

#[cfg(test)]
inventory::collect!(Declaration);

macro_rules! text_arguments {
    ($($type:ty),*) => {$(
        impl Argument for $type {
            fn value(&self, _: Language) -> Value<'_> {
                Value::String(Cow::Borrowed(self))
            }
        }
    )*};
}
text_arguments!(str, String, Cow<'_, str>, Arc<str>);

macro_rules! number_arguments {
    ($($type:ty),*) => {$(
        impl Argument for $type {
            fn value(&self, _: Language) -> Value<'_> {
                Value::from(*self)
            }
        }
    )*};
}
number_arguments!(u8, u16, u32, u64, usize, i32, i64, f64);

impl Argument for bool {
    fn value(&self, _: Language) -> Value<'_> {
        Value::from(if *self { "true" } else { "false" })
    }
}

/// `None` selects the variant `[none]`.
impl<T: Argument> Argument for Option<T> {
    fn value(&self, language: Language) -> Value<'_> {
        self.as_ref().map_or("none".into(), |it| it.value(language))
    }
}

impl<T: Argument + ?Sized> Argument for &T {
    fn value(&self, language: Language) -> Value<'_> {
        T::value(self, language)
    }
}

impl<T: Argument + ?Sized> Argument for Box<T> {
    fn value(&self, language: Language) -> Value<'_> {
        T::value(self, language)
    }
}
