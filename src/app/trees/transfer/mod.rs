//! Moving whole trees: files, copies and the built-in ones.

pub mod built_in;
pub mod content;
pub mod copy;
pub mod files;
pub mod install;
mod knowledge;
