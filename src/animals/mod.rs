//! The rules of Animals: its texts, trees, files, games and the smart guesser. No I/O.

pub mod accents;
pub mod answer;
pub mod article;
pub mod details;
pub mod excerpt;
pub mod facts;
pub mod files;
pub mod filter;
pub mod game;
pub mod guesser;
pub mod health;
pub mod ids;
pub mod merges;
pub mod names;
pub mod narration;
pub mod rules;
pub mod sheet;
pub mod smart;
pub mod subject;
pub mod text;
pub mod tree;
pub mod word_list;
pub mod zoo;
