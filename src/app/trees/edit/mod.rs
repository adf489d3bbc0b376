//! A moderator's corrections by hand: deleting, rewording, and changing an animal's details.

pub mod delete;
pub mod describe;
pub mod reword;
