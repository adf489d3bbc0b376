//! `parlor import` and `parlor export`, which read and write a tree's file.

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
        trees::{DEFAULT_TREE, ExportQuery, FileFormat, ImportQuery, ImportView, ReviewSetting},
    },
    words::Language,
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
    /// Which lessons wait for a moderator; by default the tree keeps its setting
    #[arg(long, env = "PARLOR_REVIEW")]
    review: Option<ReviewSetting>,
    /// What the player thinks of, with its article, such as "a country"
    #[arg(long, env = "PARLOR_SUBJECT", value_name = "TEXT")]
    subject: Option<String>,
    /// Its plural, such as "countries"
    #[arg(long, env = "PARLOR_SUBJECT_PLURAL", value_name = "TEXT")]
    subject_plural: Option<String>,
    /// Names take no article: "Is it Switzerland?"
    #[arg(long, env = "PARLOR_PROPER_NAMES", value_name = "BOOL", num_args = 0..=1)]
    #[arg(require_equals = true, default_missing_value = "true")]
    #[arg(value_parser = BoolishValueParser::new())]
    proper_names: Option<bool>,
    /// The language of the file's texts, such as es
    #[arg(long, env = "PARLOR_LANGUAGE", value_name = "TAG")]
    language: Option<String>,
    /// The workbook's sheet to read; the first if left out
    #[arg(long, env = "PARLOR_SHEET", value_name = "NAME")]
    sheet: Option<String>,
    /// The heading of the column of names; detected if left out
    #[arg(long, env = "PARLOR_NAMES", value_name = "HEADING")]
    names: Option<String>,
    /// The headings of the columns to leave out, separated by ;
    #[arg(long, env = "PARLOR_SKIP", value_name = "HEADINGS")]
    skip: Vec<String>,
    /// The language of the warnings, such as es
    #[arg(long, env = "PARLOR_MESSAGE_LANGUAGE", value_name = "TAG", value_parser = language)]
    message_language: Option<Language>,
}

fn language(tag: &str) -> Result<Language> {
    Ok(serde_json::from_value(tag.into())?)
}

#[derive(Args)]
pub struct Export {
    /// Where to write it; standard output if left out or -
    file: Option<PathBuf>,
    #[command(flatten)]
    which: WhichTree,
    #[arg(long, env = "PARLOR_FORMAT", default_value = "records")]
    format: FileFormat,
    /// With knowledge, also write what stands behind each cell, so that an import loses nothing
    #[arg(long, env = "PARLOR_FULL", value_parser = BoolishValueParser::new())]
    full: bool,
}

impl Import {
    pub async fn run(self, app: &App) -> Result<()> {
        let moderator = Caller::on_command_line(&self.which.app)?.moderator()?;
        let query = ImportQuery {
            format: self.format,
            dry_run: Some(self.dry_run),
            review: self.review,
            subject: self.subject,
            subject_plural: self.subject_plural,
            proper_names: self.proper_names,
            language: self.language,
            sheet: self.sheet,
            names: self.names,
            skip: Some(self.skip.join(";")),
            message_language: self.message_language,
        };
        let imported = app
            .trees
            .import_tree(&moderator, &self.which.tree, read(&self.file)?, query)
            .await;
        if let Err(refusal) = &imported
            && refusal.context.field.as_deref() != Some("sheet")
        {
            offer_sheets(refusal.context.sheets.as_deref().unwrap_or_default());
        }
        let imported =
            imported.with_context(|| format!("cannot import {}", self.file.display()))?;
        offer_sheets(&imported.sheets);
        for warning in &imported.warnings {
            eprintln!("warning: {warning}");
        }
        print(&format!(
            "{} a {} file into the tree {}: {} records, {} {}.\n{}",
            if self.dry_run {
                "Would import"
            } else {
                "Imported"
            },
            imported.format,
            imported.tree.name,
            imported.tree.record_count,
            imported.tree.animal_count,
            imported.tree.subject_plural,
            columns(&imported),
        ))
    }
}

/// Lists a workbook's sheets on standard error, if there is more than one.
fn offer_sheets(sheets: &[String]) {
    if sheets.len() > 1 {
        eprintln!("note: --sheet chooses one of the sheets {sheets:?}");
    }
}

/// Describes an imported sheet: the column that its names came from, and the questions that it
/// made.
fn columns(imported: &ImportView) -> String {
    let read = &imported.columns;
    let mut text = match read.name_column.as_deref() {
        None => return String::new(),
        Some("") => "The names are from a column with no heading.\n".to_owned(),
        Some(heading) => format!("The names are from the column \"{heading}\".\n"),
    };
    let count = read.question_count.unwrap_or_default();
    text += &format!("Questions: {count}\n");
    for question in &read.questions {
        text += &format!("  {}\n", question.text);
    }
    if count > read.questions.len() {
        text += &format!("  and {} more\n", count - read.questions.len());
    }
    text
}

impl Export {
    pub async fn run(self, app: &App) -> Result<()> {
        let caller = Caller::on_command_line(&self.which.app)?;
        let query = ExportQuery {
            format: Some(self.format),
            full: Some(self.full),
        };
        let text = app
            .trees
            .export_tree(&caller, &self.which.tree, query)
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

/// Reads a file, or standard input for `-`. It stops one byte past the size limit, which is enough
/// for the import to refuse the file.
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
