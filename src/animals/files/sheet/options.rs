//! Applies the options `names` and `skip`, by which the owner overrules what was detected.

use std::collections::{HashMap, HashSet};

use super::layout::SheetLayout;
use crate::animals::files::ReadOptions;
use crate::animals::files::error::{FileError, OptionFault, quote, quote_choices};
use crate::animals::text::fold;

/// The most parts between semicolons that one heading in the option `skip` may have.
const MAX_HEADING_PARTS: usize = 8;

/// The columns that the options `names` and `skip` stand for.
#[derive(Default)]
pub struct NamedColumns<'a> {
    pub names: Option<usize>,
    pub skipped: HashSet<usize>,
    /// The first option that names a heading which the sheet lacks, and that heading.
    unknown: Option<(&'static str, &'a str)>,
}

impl SheetLayout<'_> {
    /// Leaves out the columns of the option `skip`, and returns the column of the option `names`.
    pub fn apply_options(&mut self, options: &ReadOptions) -> Result<Option<usize>, FileError> {
        let named = self.named_by(options);
        if let Some((option, heading)) = named.unknown {
            let (heading, headings) = (quote(heading), quote_choices(self.header.filled()));
            let cause = OptionFault::UnknownHeading { heading, headings };
            return Err(FileError::bad_option(option, cause));
        }
        let no_others = (0..self.width).all(|column| named.skipped.contains(&column));
        if let Some(names) = named.names.or(no_others.then_some(0))
            && named.skipped.contains(&names)
        {
            let column = self.label(names);
            return Err(FileError::bad_option(
                "skip",
                OptionFault::SkipsNames { column },
            ));
        }
        self.skipped = named.skipped;
        Ok(named.names)
    }

    /// Looks up the options `names` and `skip`. A heading matches in any case, and a column with no
    /// heading goes by its number.
    pub fn named_by<'o>(&self, options: &'o ReadOptions) -> NamedColumns<'o> {
        let mut named = NamedColumns::default();
        if options.names.is_none() && options.skip.is_none() {
            return named;
        }
        let mut by_key: HashMap<String, Vec<usize>> = HashMap::new();
        for column in 0..self.width {
            let key = match self.header.text(column) {
                "" => self.label(column),
                _ => fold(&self.shown_heading(column)),
            };
            by_key.entry(key).or_default().push(column);
        }
        if let Some(heading) = options.names.as_deref() {
            named.names = by_key.get(&fold(heading)).map(|columns| columns[0]);
            named.unknown = named.names.is_none().then_some(("names", heading));
        }
        let parts: Vec<&str> = options.skip.iter().flat_map(|it| it.split(';')).collect();
        let (mut rest, mut keys) = (&parts[..], HashSet::new());
        while let Some(&part) = rest.first() {
            // A heading may itself contain semicolons, so the longest run of parts is tried first.
            let lengths = (1..=rest.len().min(MAX_HEADING_PARTS)).rev();
            let mut runs = lengths.map(|length| (length, fold(&rest[..length].join(";"))));
            let found = runs.find(|(_, key)| by_key.contains_key(key));
            if found.is_none() && !part.trim().is_empty() {
                named.unknown.get_or_insert(("skip", part));
            }
            rest = &rest[found.as_ref().map_or(1, |&(length, _)| length)..];
            keys.extend(found.map(|(_, key)| key));
        }
        named.skipped = keys.iter().flat_map(|key| &by_key[key]).copied().collect();
        named
    }
}
