//! Listing the distinct animals and questions of a tree.

use crate::{
    app::{
        Caller, Result, Trees, input,
        paging::{Paging, SearchQuery, list},
        trees::{
            texts::key_of,
            views::{AnimalView, QuestionView},
        },
    },
    store::{Edition, Term, TermKind, TermSearch},
};

list! {
    /// Distinct animals, in alphabetical order.
    AnimalList of AnimalView
}

list! {
    /// Distinct questions, in alphabetical order.
    QuestionList of QuestionView
}

impl Trees {
    pub async fn list_animals(
        &self,
        caller: &Caller,
        tree: &str,
        query: SearchQuery,
    ) -> Result<AnimalList> {
        let (items, next) = self
            .list_terms(caller, tree, TermKind::Animal, query, AnimalView::new)
            .await?;
        Ok(AnimalList { items, next })
    }

    pub async fn list_questions(
        &self,
        caller: &Caller,
        tree: &str,
        query: SearchQuery,
    ) -> Result<QuestionList> {
        let (items, next) = self
            .list_terms(caller, tree, TermKind::Question, query, QuestionView::new)
            .await?;
        Ok(QuestionList { items, next })
    }

    async fn list_terms<View>(
        &self,
        caller: &Caller,
        tree: &str,
        kind: TermKind,
        query: SearchQuery,
        view: fn(&Edition, Term) -> View,
    ) -> Result<(Vec<View>, Option<String>)> {
        let (mut db, tree) = self.read_tree(caller, tree).await?;
        let paging = Paging::new(query.after.as_deref(), query.limit)?;
        // As a key, so that "a cat" finds the cat.
        let part = key_of(kind, &input::search(query.search.as_deref())?);
        let search = TermSearch {
            kind,
            folded_part: &part,
            after: &paging.after,
            limit: paging.rows_to_fetch(),
        };
        let mut terms = db.search_terms(&tree.edition, search).await?;
        let next = paging.cut(&mut terms, |term| term.folded.clone());
        Ok((
            terms
                .into_iter()
                .map(|term| view(&tree.edition, term))
                .collect(),
            next,
        ))
    }
}
