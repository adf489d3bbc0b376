//! `parlor import` and `parlor export`.

use std::{
    fs::{self, File},
    io::{self, Read},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use clap::{Args, builder::BoolishValueParser};

use super::print;
use crate::{
    animals::files::MAX_FILE_BYTES,
    app::{
        App, Caller, PUBLIC,
        trees::{DEFAULT_TREE, FileFormat, ImportQuery},
    },
};

#[derive(Args)]
struct WhichTree {
    /// The app that owns the tree
    #[arg(long, env = "PARLOR_APP", value_name = "NAME", default_value = PUBLIC)]
    app: String,
    /// The tree's name
    #[arg(long, env = "PARLOR_TREE", value_name = "NAME", default_value = DEFAULT_TREE)]
    tree: String,
}

#[derive(Args)]
pub struct Import {
    /// The file, or - for standard input
    file: PathBuf,
    #[command(flatten)]
    which: WhichTree,
    /// Detected if left out
    #[arg(long, env = "PARLOR_FORMAT")]
    format: Option<FileFormat>,
    /// Check the file and change nothing
    #[arg(long, env = "PARLOR_DRY_RUN", value_parser = BoolishValueParser::new())]
    dry_run: bool,
}

#[derive(Args)]
pub struct Export {
    /// Where to write it; standard output if left out or -
    file: Option<PathBuf>,
    #[command(flatten)]
    which: WhichTree,
    #[arg(long, env = "PARLOR_FORMAT", default_value = "records")]
    format: FileFormat,
}

impl Import {
    pub async fn run(self, app: &App) -> Result<()> {
        let moderator = Caller::on_command_line(&self.which.app)?.moderator()?;
        let query = ImportQuery {
            format: self.format,
            dry_run: Some(self.dry_run),
        };
        let imported = app
            .import_tree(&moderator, &self.which.tree, read(&self.file)?, query)
            .await;
        let imported =
            imported.with_context(|| format!("cannot import {}", self.file.display()))?;
        for warning in &imported.warnings {
            eprintln!("warning: {warning}");
        }
        print(&format!(
            "{} a {} file into the tree {}: {} records, {} animals.\n",
            if self.dry_run {
                "Would import"
            } else {
                "Imported"
            },
            imported.format,
            imported.tree.name,
            imported.tree.record_count,
            imported.tree.animal_count,
        ))
    }
}

impl Export {
    pub async fn run(self, app: &App) -> Result<()> {
        let caller = Caller::on_command_line(&self.which.app)?;
        let text = app
            .export_tree(&caller, &self.which.tree, self.format)
            .await?;
        match self.file.filter(|file| !is_dash(file)) {
            Some(file) => {
                fs::write(&file, text).with_context(|| format!("cannot write {}", file.display()))
            }
            None => print(&text),
        }
    }
}

fn is_dash(file: &Path) -> bool {
    file == Path::new("-")
}

/// Stops one byte past the limit, which is enough for the file to be refused.
pub fn read(file: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let limit = MAX_FILE_BYTES as u64 + 1;
    let read = if is_dash(file) {
        io::stdin().take(limit).read_to_end(&mut bytes)
    } else {
        File::open(file).and_then(|file| file.take(limit).read_to_end(&mut bytes))
    };
    read.with_context(|| format!("cannot read {}", file.display()))?;
    Ok(bytes)
}
