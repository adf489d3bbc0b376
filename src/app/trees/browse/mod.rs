//! Reading a tree: its nodes, its lists of animals and questions, and its health.

pub mod health;
pub mod nodes;
pub mod terms;
