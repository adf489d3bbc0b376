//! Teaching a tree a lesson, from a game or directly at a node.
//!
//! A lesson is parsed (`Lesson`), then matched to the tree's names and filtered (`PreparedLesson`).
//! Only then does a transaction begin, in which it is either held for review or stored by a
//! `Teacher`.

pub mod at_node;
pub mod lesson;
pub mod opinions;
pub mod teacher;
