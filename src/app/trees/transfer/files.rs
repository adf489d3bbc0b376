//! Imports and exports a tree's file.

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::{
    content,
    install::{Provenance, check_may_add_tree, commit_import},
};
use crate::{
    animals::{
        files::{self, FileError, Format, Parsed, ReadOptions},
        ids::TreeId,
    },
    app::{
        Caller, Code, Error, Moderator, Result, Trees,
        access::Person,
        input, off_thread,
        trees::{
            lookup::own_tree,
            review::{ReviewSetting, flagged::Flagged},
            subject::with_subject,
            views::TreeView,
        },
    },
    store::{Content, Edition, Owner, Tree},
    words::Language,
};

/// The most questions, and the most headings, that an import's reply lists.
const MAX_LISTED: usize = 1_000;

/// The format of a tree's file.
#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize, ToSchema, clap::ValueEnum)]
#[serde(rename_all = "snake_case")]
pub enum FileFormat {
    #[default]
    Records,
    Preorder,
    Table,
    /// All that the smart guesser knows. It is read as a table.
    Knowledge,
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct ExportQuery {
    /// `records` by default.
    #[param(inline)]
    pub format: Option<FileFormat>,
    /// With `knowledge`, also notes in each cell how many answers stand behind it and whether it is
    /// settled, so that an import plays as this tree does. Other formats ignore it.
    pub full: Option<bool>,
}

with_subject! {
    #[derive(Deserialize, IntoParams)]
    #[serde(deny_unknown_fields)]
    #[into_params(parameter_in = Query)]
    pub struct ImportQuery {
        /// By default it is detected.
        #[param(inline)]
        pub format: Option<FileFormat>,
        /// Checks the file and changes nothing.
        pub dry_run: Option<bool>,
        /// Which lessons wait for a moderator. By default it stays, or is `flagged` for a new tree.
        #[param(inline)]
        pub review: Option<ReviewSetting>,
        /// The name of the workbook's sheet to read. By default it is the first that is not hidden.
        pub sheet: Option<String>,
        /// The heading of a table's column of names. By default it is detected.
        pub names: Option<String>,
        /// The headings of a table's columns to leave out, separated by `;`.
        pub skip: Option<String>,
        /// The language of `warnings` and of a refusal of the file, such as `es`. By default `en`.
        #[param(value_type = Option<String>)]
        pub message_language: Option<Language>,
    }
}

/// The tree as the file makes it.
#[derive(Serialize, ToSchema)]
#[schema(as = ImportedTree)]
pub struct ImportView {
    #[serde(flatten)]
    pub tree: TreeView,
    /// `records`, `preorder` or `table`.
    pub format: &'static str,
    #[serde(flatten)]
    pub columns: ColumnsRead,
    /// The names of a workbook's sheets that are not hidden. Other files have none.
    pub sheets: Vec<String>,
    /// The name of the workbook's sheet that was read.
    pub sheet: Option<String>,
    /// Sentences that say what was assumed or left out.
    pub warnings: Vec<String>,
    pub dry_run: bool,
    /// Whether a tree was made, and not merely given new content.
    pub created: bool,
}

/// What was made of a table's columns. Other formats have none.
#[derive(Serialize, ToSchema)]
pub struct ColumnsRead {
    /// The first 1,000 headings, whether or not their columns were used.
    pub columns: Vec<String>,
    /// The heading of the column that gave the names. It may be empty.
    pub name_column: Option<String>,
    /// The first 1,000 questions.
    pub questions: Vec<ColumnQuestion>,
    pub question_count: Option<usize>,
}

/// A question that a table's column makes.
#[derive(Serialize, ToSchema)]
pub struct ColumnQuestion {
    /// The column's heading.
    pub column: String,
    /// The question as a player is asked it.
    pub text: String,
}

impl ColumnsRead {
    fn of(read: &Parsed) -> Self {
        let headings = read.headings.as_ref();
        let all = headings.iter().flat_map(|headings| &headings.all);
        let columns = headings.iter().flat_map(|headings| &headings.questions);
        let texts = read.sheet.iter().flat_map(|sheet| &sheet.questions);
        let pairs = columns.cloned().zip(texts.cloned()).take(MAX_LISTED);
        Self {
            columns: all.take(MAX_LISTED).cloned().collect(),
            name_column: headings.map(|headings| headings.names.clone()),
            questions: pairs
                .map(|(column, text)| ColumnQuestion { column, text })
                .collect(),
            question_count: read.sheet.as_ref().map(|sheet| sheet.questions.len()),
        }
    }
}

impl From<FileFormat> for Format {
    fn from(format: FileFormat) -> Self {
        match format {
            FileFormat::Records => Self::Records,
            FileFormat::Preorder => Self::Preorder,
            FileFormat::Table | FileFormat::Knowledge => Self::Table,
        }
    }
}

impl From<FileError> for Error {
    fn from(fault: FileError) -> Self {
        refusal(&fault, Language::ENGLISH)
    }
}

/// Words a file's fault as the error of a request.
fn refusal(fault: &FileError, language: Language) -> Error {
    let detail = fault.say(language);
    match *fault {
        FileError::TooLarge(_) => Error::new(Code::TooLarge, detail),
        FileError::BadOption { option, .. } => {
            Error::new(Code::InvalidField, detail).in_field(option)
        }
        FileError::Invalid { line, .. } => {
            let mut error = Error::new(Code::InvalidFile, detail);
            error.context.line = Some(line);
            error
        }
    }
}

impl Trees {
    /// Writes a tree as a file.
    pub async fn export_tree(
        &self,
        caller: &Caller,
        name: &str,
        query: ExportQuery,
    ) -> Result<String> {
        let format = query.format.unwrap_or_default();
        let _permit = self.queues.permit_for_job(caller).await?;
        let (mut db, tree) = self.read_tree(caller, name).await?;
        if format == FileFormat::Knowledge {
            drop(db);
            return self
                .export_knowledge(caller, &tree, query.full == Some(true))
                .await;
        }
        let nodes = db.standing_nodes(&tree.edition).await?;
        drop(db);
        off_thread(move || Ok(files::write(&content::to_tree(&nodes)?, format.into())?)).await?
    }

    /// Makes a tree from a file, or replaces a tree's content with it. A dry run only previews it.
    pub async fn import_tree(
        &self,
        moderator: &Moderator,
        name: &str,
        file: impl AsRef<[u8]> + Send + 'static,
        query: ImportQuery,
    ) -> Result<ImportView> {
        let name = input::slug("tree", name)?;
        let (change, review) = (query.subject_change()?, query.review.map(Into::into));
        let _permit = self.queues.permit_for_job(moderator).await?;
        let old = self.tree_if_any(moderator, name).await?;
        let subject = change.applied_to(
            old.as_ref()
                .map(|old| old.subject.clone())
                .unwrap_or_default(),
        );
        // A form sends an empty value for an option that was not chosen.
        let chosen = |option: Option<String>| option.filter(|text| !text.trim().is_empty());
        let options = ReadOptions {
            format: query.format.map(Format::from),
            subject: subject.clone(),
            message_language: query.message_language.unwrap_or_default(),
            sheet: chosen(query.sheet),
            names: chosen(query.names),
            skip: chosen(query.skip),
        };
        let unstored = Tree {
            id: TreeId::default(),
            owner: Owner::App(moderator.app.to_string()),
            name: name.to_owned(),
            review: review
                .or(old.as_ref().map(|old| old.review))
                .unwrap_or_default(),
            has_bars: old.as_ref().is_some_and(|old| old.has_bars),
            locked: old.is_some_and(|old| old.locked),
            subject,
            edition: Edition::default(),
        };
        let (content, preview) =
            off_thread(move || preview(file.as_ref(), options, unstored)).await??;
        if query.dry_run.unwrap_or(false) {
            return Ok(preview);
        }

        let edition = self.stage(&content).await?;
        let mut tx = self.store.begin().await?;
        let (mut tree, replaced) = if tx.tree(&moderator.app, name).await?.is_some() {
            let old = own_tree(&mut tx, moderator, name).await?;
            tx.switch_edition(old.id, edition.id).await?;
            let replaced = (old.edition.id, old.subject.clone());
            (Tree { edition, ..old }, Some(replaced))
        } else {
            check_may_add_tree(&mut tx, moderator, name).await?;
            (tx.insert_tree(&moderator.app, name, edition).await?, None)
        };
        tree.subject = change.applied_to(tree.subject);
        tx.set_subject(tree.id, &tree.subject).await?;
        tree.review = review.unwrap_or(tree.review);
        tx.set_review(tree.id, tree.review).await?;
        let created = replaced.is_none();
        let provenance = Provenance {
            source: format!("a {} file", preview.format),
            replaced,
            leftovers: Vec::new(),
        };
        let author = self.pseudonyms.author(moderator, &Person::default());
        commit_import(tx, &author, &tree, provenance).await?;
        Ok(ImportView {
            tree: tree.into(),
            dry_run: false,
            created,
            ..preview
        })
    }
}

/// Reads a file, and shows the tree that it would make.
fn preview(file: &[u8], options: ReadOptions, tree: Tree) -> Result<(Content, ImportView)> {
    let language = options.message_language;
    let read = files::read(file, options).map_err(|fault| {
        let mut error = refusal(&fault, language);
        error.context.sheets = files::sheet_names(file);
        error
    })?;
    let columns = ColumnsRead::of(&read);
    let (sheets, sheet) = read.workbook.map(|it| (it.visible, it.read)).unzip();
    let content = content::to_content(read.tree, read.sheet.as_ref(), content::new_tag());
    let edition = content.edition.clone();
    let flagged = Flagged::among(&content.terms, &edition, tree.subject.language);
    let view = ImportView {
        tree: Tree { edition, ..tree }.into(),
        format: read.format.name(),
        columns,
        sheets: sheets.unwrap_or_default(),
        sheet,
        warnings: [read.warnings, flagged.warnings(language)].concat(),
        dry_run: true,
        created: false,
    };
    Ok((content, view))
}
