//! Review: the lessons that are held for a moderator, and the texts that the filter flags.

pub mod approve;
pub mod flagged;
pub mod hold;
pub mod proposal;

use serde::Deserialize;
use utoipa::ToSchema;

use crate::store::Review;

/// Which lessons wait for a moderator: `none`, those with a new text that the filter has `flagged`
/// (the default), or `all`.
#[derive(Clone, Copy, Deserialize, ToSchema, clap::ValueEnum)]
#[serde(rename_all = "snake_case")]
#[schema(as = Review)]
pub enum ReviewSetting {
    None,
    Flagged,
    All,
}

impl From<ReviewSetting> for Review {
    fn from(setting: ReviewSetting) -> Self {
        match setting {
            ReviewSetting::None => Self::None,
            ReviewSetting::Flagged => Self::Flagged,
            ReviewSetting::All => Self::All,
        }
    }
}
