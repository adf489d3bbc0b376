//! Listing and searching the distinct animals and questions of a tree.

use serde::Deserialize;
use utoipa::IntoParams;

use crate::{
    app::{
        Caller, Error, Result, Trees, input,
        paging::{Paging, SearchQuery, list},
        trees::{
            names::{Likeness, MOST_LIKE, Match},
            texts::key_of,
            views::{AnimalView, QuestionView},
        },
    },
    store::{Edition, Term, TermKind, TermSearch, Tree},
};

list! {
    /// Distinct animals, in alphabetical order.
    AnimalList of AnimalView
}

list! {
    /// Distinct questions, in alphabetical order.
    QuestionList of QuestionView
}

#[derive(Default, Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct AnimalQuery {
    /// Lists the animals whose names contain this text, in any case, and those that it names by an
    /// alias, a plural or an emoji. If there is none, lists those that it may misspell.
    pub search: Option<String>,
    /// Lists the animals that a person may mean by this name: at most 20, best first, each with
    /// its `match`. Not with `search` or `after`.
    pub like: Option<String>,
    /// The `next` of the page before.
    pub after: Option<String>,
    #[param(minimum = 1, maximum = 1000, default = 100)]
    pub limit: Option<u32>,
}

impl Trees {
    /// Lists a tree's animals, or those that a person may mean if the query has `like`.
    pub async fn find_animals(
        &self,
        caller: &Caller,
        tree: &str,
        query: AnimalQuery,
    ) -> Result<AnimalList> {
        let Some(like) = &query.like else {
            let query = SearchQuery {
                search: query.search,
                after: query.after,
                limit: query.limit,
            };
            return self.list_animals(caller, tree, query).await;
        };
        let tree = self.tree(caller, tree).await?;
        if query.search.is_some() || query.after.is_some() {
            return Err(Error::invalid("like", "cannot go with `search` or `after`"));
        }
        let limit = Paging::new(None, query.limit)?.rows_to_fetch() - 1;
        let like = input::name("like", like)?;
        let found = self.animals_like(caller, &tree, &like, limit.min(MOST_LIKE));
        let items = found.await?.into_iter();
        Ok(AnimalList {
            items: items.map(|found| view_of(&tree.edition, found)).collect(),
            next: None,
        })
    }

    /// Lists a page of a tree's animals, or of those that a search finds.
    pub async fn list_animals(
        &self,
        caller: &Caller,
        tree: &str,
        query: SearchQuery,
    ) -> Result<AnimalList> {
        let (tree, kind) = (self.tree(caller, tree).await?, TermKind::Animal);
        let paging = Paging::new(query.after.as_deref(), query.limit)?;
        let search = input::search(query.search.as_deref())?;
        let named = self
            .animals_named_by(caller, &tree, &search, &[kind])
            .await?;

        // The two kinds of result are merged by their keys, which is the order of the pages.
        let named = named
            .into_iter()
            .filter(|found| found.animal.folded > paging.after);
        let mut rows: Vec<_> = named
            .map(|found| (found.animal.folded.clone(), view_of(&tree.edition, found)))
            .collect();
        for animal in self.terms_containing(&tree, kind, &search, &paging).await? {
            rows.push((
                animal.folded.clone(),
                AnimalView::new(&tree.edition, animal),
            ));
        }
        rows.sort_by(|a, b| a.0.cmp(&b.0));
        rows.dedup_by(|a, b| a.0 == b.0);
        let next = paging.cut(&mut rows, |(key, _)| key.clone());
        let items = rows.into_iter().map(|(_, view)| view).collect();
        Ok(AnimalList { items, next })
    }

    /// Lists a page of a tree's questions, or of those that contain a text.
    pub async fn list_questions(
        &self,
        caller: &Caller,
        tree: &str,
        query: SearchQuery,
    ) -> Result<QuestionList> {
        let (tree, kind) = (self.tree(caller, tree).await?, TermKind::Question);
        let paging = Paging::new(query.after.as_deref(), query.limit)?;
        let search = input::search(query.search.as_deref())?;
        let mut questions = self.terms_containing(&tree, kind, &search, &paging).await?;
        let next = paging.cut(&mut questions, |question| question.folded.clone());
        let view = |question| QuestionView::new(&tree.edition, question);
        let items = questions.into_iter().map(view).collect();
        Ok(QuestionList { items, next })
    }

    /// Reads a page of the terms that contain a text. The text is compared as a key, so that
    /// "a cat" finds the cat.
    async fn terms_containing(
        &self,
        tree: &Tree,
        kind: TermKind,
        text: &str,
        paging: &Paging,
    ) -> Result<Vec<Term>> {
        let search = TermSearch {
            kind,
            folded_part: &key_of(kind, text),
            after: &paging.after,
            limit: paging.rows_to_fetch(),
        };
        let mut db = self.store.read().await?;
        Ok(db.search_terms(&tree.edition, search).await?)
    }
}

/// Shows an animal together with how a typed name matched it.
fn view_of(edition: &Edition, found: Match) -> AnimalView {
    AnimalView {
        likeness: Some(match found.likeness {
            Likeness::Name | Likeness::Alias => "same",
            Likeness::Shared | Likeness::Misspelled => "similar",
        }),
        alias: found.alias,
        ..AnimalView::new(edition, found.animal)
    }
}
