//! `parlor keys`, which makes, lists and revokes API keys.

use std::fmt::Write;

use anyhow::Result;
use clap::Subcommand;

use super::print;
use crate::app::{App, Role};

#[derive(Subcommand)]
pub enum KeysCommand {
    /// Make a key and print it; it cannot be shown again
    Create {
        /// The app that the key acts for; `public` is the app of keyless callers
        #[arg(long, env = "PARLOR_APP", value_name = "NAME")]
        app: String,
        #[arg(long, env = "PARLOR_ROLE")]
        role: Role,
        /// A name for the key, shown in `list` and beside its changes to a tree
        #[arg(long, env = "PARLOR_LABEL", value_name = "TEXT")]
        label: Option<String>,
    },
    /// List the keys' ids, apps, roles, days of last use and labels
    List,
    /// Stop a key and its tokens from working, within two seconds on a running server
    Revoke {
        /// The key's id from `list`, or the key itself
        key: String,
    },
}

pub async fn run(app: &App, command: KeysCommand) -> Result<()> {
    match command {
        KeysCommand::Create {
            app: name,
            role,
            label,
        } => {
            let key = app.access.create_key(&name, role, label.as_deref()).await?;
            print(&(key + "\n"))
        }
        KeysCommand::Revoke { key } => Ok(app.access.revoke_key(key.trim()).await?),
        KeysCommand::List => {
            let mut table = "id\tapp\trole\tcreated\trevoked\tused\tlabel\n".to_owned();
            for key in app.access.list_keys().await? {
                let [revoked, used, label] = [&key.revoked_at, &key.used_on, &key.label]
                    .map(|column| column.as_deref().unwrap_or("-"));
                writeln!(
                    table,
                    "{}\t{}\t{}\t{}\t{revoked}\t{used}\t{label}",
                    key.id, key.app, key.role, key.created_at
                )?;
            }
            print(&table)
        }
    }
}
