//! Mending a tree.

mod changes;
mod edits;
mod imports;
pub mod large_edits;
mod random_walk;
mod restores;
mod reverts;
mod running_games;
