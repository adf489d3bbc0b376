//! The languages that Parlor speaks. Each is a folder of `locales`, embedded in the binary.

use std::{fmt, path::Path, sync::LazyLock};

use include_dir::{Dir, include_dir};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::page;

static LOCALES: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/locales");

/// The folder of each language, with English first.
static FOLDERS: LazyLock<Vec<Folder>> = LazyLock::new(|| {
    let mut folders = Vec::from_iter(LOCALES.dirs().filter_map(Folder::read));
    folders.sort_by_key(|folder| (folder.tag != "en", folder.tag));
    folders
});

struct Folder {
    tag: &'static str,
    /// The name and text of each file.
    files: Vec<(&'static str, &'static str)>,
}

impl Folder {
    /// Lists an embedded folder. Hidden files and folders, such as an editor's, are left out.
    fn read(folder: &'static Dir<'static>) -> Option<Folder> {
        let visible_name = |path: &'static Path| {
            let name = path.file_name()?.to_str()?;
            (!name.starts_with('.')).then_some(name)
        };
        let files = folder.files();
        let files = files.filter_map(|it| Some((visible_name(it.path())?, it.contents_utf8()?)));
        Some(Folder {
            tag: visible_name(folder.path())?,
            files: files.collect(),
        })
    }
}

/// Whether a file holds words of the web page, as `page.ftl` and `page-tree.ftl` do.
fn is_page_file(name: &str) -> bool {
    name == "page.ftl" || (name.starts_with("page-") && name.ends_with(".ftl"))
}

/// A language that Parlor has words for. The default is English.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Language(u8);

impl Language {
    pub const ENGLISH: Language = Language(0);
    /// The length of an array that has a slot for every language's [`index`](Self::index).
    pub const COUNT: usize = LOCALES.entries().len();

    /// Finds the offered language that a tag means. `es-MX` finds `es`, unless `es-MX` has a
    /// folder.
    pub fn find(tag: &str) -> Option<Language> {
        let tag = tag.trim().replace('_', "-");
        let fits = |language: &Language| {
            let parts = tag.split_at_checked(language.tag().len());
            parts.is_some_and(|(start, rest)| {
                start.eq_ignore_ascii_case(language.tag())
                    && (rest.is_empty() || rest.starts_with('-'))
            })
        };
        let fitting = Language::offered().filter(fits);
        fitting.max_by_key(|language| language.tag().len())
    }

    /// Lists the languages that callers may choose, which are those with a catalogue.
    pub fn offered() -> impl Iterator<Item = Language> {
        Language::all().filter(|language| language.catalogue_files().next().is_some())
    }

    /// Lists every language that has a folder, whether or not it has a catalogue.
    pub fn all() -> impl Iterator<Item = Language> {
        (0..FOLDERS.len() as u8).map(Language)
    }

    /// Finds the language whose folder has exactly this name.
    #[cfg(test)]
    pub fn of_folder(tag: &str) -> Language {
        let found = Language::all().find(|language| language.tag() == tag);
        found.unwrap_or_else(|| panic!("there is no locales/{tag}"))
    }

    pub fn tag(self) -> &'static str {
        FOLDERS[self.index()].tag
    }

    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    /// Returns the text of a file in this language's folder, such as a word list.
    pub fn file(self, name: &str) -> Option<&'static str> {
        let mut files = FOLDERS[self.index()].files.iter();
        files.find(|file| file.0 == name).map(|file| file.1)
    }

    /// Returns the web page's catalogue as the JSON that the page loads, if the language has one.
    pub fn page_catalogue(self) -> Option<String> {
        self.page_files().next()?;
        Some(page::compile(self.page_files().map(|(_, text)| text)).to_string())
    }

    /// Lists the name and text of each `.ftl` file that holds the web page's words.
    pub fn page_files(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        let files = FOLDERS[self.index()].files.iter().copied();
        files.filter(|(name, _)| is_page_file(name))
    }

    /// Lists the name and text of each `.ftl` file that holds the server's own words.
    pub(super) fn catalogue_files(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        let files = FOLDERS[self.index()].files.iter().copied();
        files.filter(|(name, _)| name.ends_with(".ftl") && !is_page_file(name))
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.tag())
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.tag())
    }
}

impl Serialize for Language {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.tag())
    }
}

impl<'de> Deserialize<'de> for Language {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Language, D::Error> {
        Language::find(&String::deserialize(deserializer)?).ok_or_else(|| {
            let tags: Vec<_> = Language::offered().map(Language::tag).collect();
            de::Error::custom(format_args!("the languages are {}", tags.join(", ")))
        })
    }
}
