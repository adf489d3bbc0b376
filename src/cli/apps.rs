//! `parlor apps`, which shows how much each app has stored.

use std::fmt::Write;

use anyhow::Result;

use super::print;
use crate::app::App;

pub async fn run(app: &App) -> Result<()> {
    let mut table = "app\tkeys\ttrees\tplayers\tgames\n".to_owned();
    for row in app.app_totals().await? {
        writeln!(
            table,
            "{}\t{}\t{}\t{}\t{}",
            row.app, row.keys, row.trees, row.players, row.games
        )?;
    }
    print(&table)
}
