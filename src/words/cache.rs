//! A cache for the messages that are said on every move.

use std::hash::Hash;

use quick_cache::sync::Cache;

use super::{language::Language, message::Message};

/// A cache of worded messages. Looking one up is far quicker than having Fluent word it again.
pub struct MessageCache<M>(Cache<(Language, M), String>);

impl<M: Message + Clone + Eq + Hash> MessageCache<M> {
    pub fn with_capacity(messages: usize) -> Self {
        Self(Cache::new(messages))
    }

    /// Words a message, or returns the cached wording.
    pub fn say(&self, message: M, language: Language) -> String {
        let key = (language, message);
        self.0.get(&key).unwrap_or_else(|| {
            let text = key.1.say(language);
            self.0.insert(key, text.clone());
            text
        })
    }
}
