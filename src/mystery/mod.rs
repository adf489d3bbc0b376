//! The rules of Mystery, in which Parlor thinks of something and the players find out what. No I/O.

pub mod query;
pub mod reading;
