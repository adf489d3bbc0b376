//! Who may do what.

mod apps;
mod keys;
mod walk;
