//! Removes what has expired, in batches small enough not to delay play.

use std::{sync::Arc, time::Duration};

use super::{access::Limits, clock};
use crate::{
    mystery::Day,
    store::{Result, Store},
};

const SWEEP_EVERY: Duration = Duration::from_secs(60);
const PAUSE_BETWEEN_BATCHES: Duration = Duration::from_millis(20);
const GAMES_PER_BATCH: usize = 100;
const CONVERSATIONS_PER_BATCH: usize = 100;
const ROWS_PER_BATCH: usize = 2_000;
/// How long an expired guest link is kept, so that those who open it are told why it fails.
const LINKS_KEPT_FOR: i64 = 30 * clock::MILLIS_A_DAY;

/// Sweeps once a minute, or more often if keyless games expire sooner than that.
pub async fn forever(store: Arc<Store>, limits: Arc<Limits>, idle_expiry: Option<Duration>) {
    let period = idle_expiry.map_or(SWEEP_EVERY, |idle| idle.min(SWEEP_EVERY));
    loop {
        limits.forget_idle();
        let swept = sweep_batch(&store, idle_expiry).await;
        let more = swept.unwrap_or_else(|error| {
            tracing::warn!(cause = error.to_string(), "cannot sweep");
            false
        });
        tokio::time::sleep(if more { PAUSE_BETWEEN_BATCHES } else { period }).await;
    }
}

/// Removes one batch of rows, and returns whether there may be more to remove.
async fn sweep_batch(store: &Store, idle_expiry: Option<Duration>) -> Result<bool> {
    let now = clock::now();
    let mut tx = store.begin().await?;
    let mut more = tx.sweep_pending_change(now).await?
        || tx.sweep_tree().await?
        || tx.sweep_edition(now, ROWS_PER_BATCH).await?;
    more |= tx.sweep_tokens(now, ROWS_PER_BATCH).await?;
    more |= tx
        .sweep_guest_links(now - LINKS_KEPT_FOR, ROWS_PER_BATCH)
        .await?;
    let earliest_today = *Day::todays(now).start();
    more |= tx
        .sweep_daily_secrets(earliest_today, ROWS_PER_BATCH)
        .await?;
    if let Some(idle) = idle_expiry.and_then(clock::millis) {
        more |= tx.sweep_games(now - idle, GAMES_PER_BATCH).await? == GAMES_PER_BATCH;
        more |= tx
            .sweep_conversations(now - idle, CONVERSATIONS_PER_BATCH)
            .await?;
    }
    tx.commit().await?;
    Ok(more)
}
