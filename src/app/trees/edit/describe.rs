//! Changing an animal's aliases and emoji, and perhaps its name with them.

use serde::{Deserialize, Deserializer};
use utoipa::ToSchema;

use super::reword::{merged_with, reword_everywhere};
use crate::{
    animals::details::{Details, clean_aliases, clean_emoji},
    app::{
        Code, Error, Moderator, Result, Trees,
        trees::{
            editing::{Decided, Edit},
            history::{ChangeDetail, Described},
            lookup::find_term,
            views::AnimalView,
        },
    },
    store::{Editor, TermKind, Tree},
};

/// What is left out stays as it is; at least one field is needed.
#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"text": "great white shark", "aliases": ["great white"], "emoji": "🦈"})))]
pub struct AnimalUpdate {
    /// The new name, of at most 100 characters.
    #[schema(min_length = 1)]
    pub text: Option<String>,
    /// Replaces all its other names. Each has at most 100 characters, and no semicolon.
    #[schema(max_items = 50)]
    pub aliases: Option<Vec<String>>,
    /// One emoji. Null or an empty text removes it.
    #[serde(default, deserialize_with = "null_as_empty")]
    pub emoji: Option<String>,
    /// Shows the result, with any `merged_with`, and changes nothing.
    pub dry_run: Option<bool>,
}

/// Reads a null as an empty text, so that it can be told from a field that is left out.
fn null_as_empty<'de, D: Deserializer<'de>>(field: D) -> Result<Option<String>, D::Error> {
    Ok(Some(Option::deserialize(field)?.unwrap_or_default()))
}

struct UpdateAnimal<'a> {
    id: &'a str,
    update: AnimalUpdate,
}

impl Trees {
    /// Changes an animal's name, aliases or emoji as one change.
    pub async fn update_animal(
        &self,
        moderator: &Moderator,
        tree: &str,
        id: &str,
        update: AnimalUpdate,
    ) -> Result<AnimalView> {
        if update.text.is_none() && update.aliases.is_none() && update.emoji.is_none() {
            let detail = "Say what to change: give `text`, `aliases` or `emoji`.";
            return Err(Error::new(Code::InvalidField, detail).in_field("text"));
        }
        Ok(self
            .edit(moderator, tree, &UpdateAnimal { id, update })
            .await?
            .0)
    }
}

/// Checks a request's `aliases` and `emoji`, and puts those that it gives into the details.
pub fn with_given(
    mut details: Details,
    aliases: Option<&[String]>,
    emoji: Option<&str>,
) -> Result<Details> {
    if let Some(aliases) = aliases {
        let aliases = clean_aliases(aliases.iter().map(String::as_str));
        details.aliases = aliases.map_err(|fault| Error::invalid("aliases", fault))?;
    }
    if let Some(emoji) = emoji {
        let emoji = (!emoji.is_empty()).then(|| clean_emoji(emoji)).transpose();
        details.emoji = emoji.map_err(|fault| Error::invalid("emoji", fault))?;
    }
    Ok(details)
}

impl Edit for UpdateAnimal<'_> {
    type Report = AnimalView;

    fn is_dry_run(&self) -> bool {
        self.update.dry_run.unwrap_or(false)
    }

    async fn decide(&self, editor: &mut Editor<'_>, tree: &Tree) -> Result<Decided<AnimalView>> {
        let old = find_term(editor.stored(), &tree.edition, TermKind::Animal, self.id).await?;
        let (merged_with, reworded) = match &self.update.text {
            Some(text) => (
                merged_with(editor, &old, text).await?,
                reword_everywhere(editor, tree, old.clone(), text).await?,
            ),
            None => (None, None),
        };
        let id = reworded.as_ref().map_or(old.id, |reworded| reworded.term);
        let animal = editor.term(id).await?;
        let before = animal.details().clone();
        let mut merged = before.clone();
        merged.absorb(old.details());
        let (aliases, emoji) = (self.update.aliases.as_deref(), self.update.emoji.as_deref());
        let after = with_given(merged, aliases, emoji)?;

        let mut described = None;
        if after != before {
            editor
                .change_term(id, |term| term.set_details(after.clone()))
                .await?;
            let name = animal.wording;
            described = Some(Box::new(Described {
                term: id,
                name,
                before,
                after,
            }));
        }
        let change = match reworded {
            Some(mut reworded) => {
                reworded.described = described;
                Some(ChangeDetail::Edit(reworded))
            }
            None => described.map(ChangeDetail::Description),
        };
        let report = AnimalView {
            merged_with,
            ..AnimalView::new(&tree.edition, editor.term(id).await?)
        };
        Ok(Decided { report, change })
    }
}

/// Undoes a change to an animal's details, putting back each one that is still as the change left
/// it. Returns false if none is.
pub async fn describe_back(editor: &mut Editor<'_>, change: Described) -> Result<bool> {
    let mut animal = editor.term(change.term).await?;
    while let (false, Some(renamed)) = (animal.is_known(), animal.merged_into) {
        animal = editor.term(renamed).await?;
    }
    let (mut details, Described { before, after, .. }) = (animal.details().clone(), change);
    if details.aliases == after.aliases {
        details.aliases = before.aliases;
    }
    if details.emoji == after.emoji {
        details.emoji = before.emoji;
    }
    if details.popularity == after.popularity {
        details.popularity = before.popularity;
    }
    let is_changed = details != *animal.details();
    if is_changed {
        editor
            .change_term(animal.id, |term| term.set_details(details))
            .await?;
    }
    Ok(is_changed)
}
