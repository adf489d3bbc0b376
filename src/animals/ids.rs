//! The ids of a tree's parts, each a type of its own so that one cannot stand in for another.

use std::fmt;

use serde::{Deserialize, Serialize};

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(Serialize, Deserialize)]
        #[serde(transparent)]
        pub struct $name(pub i64);

        impl From<$name> for i64 {
            fn from(id: $name) -> Self {
                id.0
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }
    )*};
}

ids! {
    /// The id of one app's tree.
    TreeId;
    /// The id of an edition, which is a tree's content from one import to the next.
    EditionId;
    /// The id of an entry in a tree's history, such as a lesson or an import.
    ChangeId;
    /// The id of a question or a guess in one place of an edition.
    NodeId;
    /// The id of a distinct animal or question of an edition.
    TermId;
    /// The id of a mention, which is a stored row that names a term without a node.
    MentionId;
}

/// Narrows an id to the four bytes that the smart guesser and stored opinions use.
impl From<TermId> for u32 {
    fn from(id: TermId) -> Self {
        Self::try_from(id.0).unwrap_or(Self::MAX)
    }
}

impl From<u32> for TermId {
    fn from(id: u32) -> Self {
        Self(id.into())
    }
}
