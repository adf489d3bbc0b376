//! Listing a tree's animals, or those that a person may mean.

use serde::Deserialize;
use utoipa::IntoParams;

use super::terms::AnimalList;
use crate::app::{
    Caller, Error, Result, Trees, input,
    paging::{Paging, SearchQuery},
    trees::{names::Likeness, views::AnimalView},
};

const MOST_LIKE: usize = 20;

#[derive(Default, Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct AnimalQuery {
    /// Lists only those that contain this text, in any case.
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
    pub async fn find_animals(
        &self,
        caller: &Caller,
        tree: &str,
        query: AnimalQuery,
    ) -> Result<AnimalList> {
        let AnimalQuery {
            search,
            like,
            after,
            limit,
        } = query;
        let Some(like) = like else {
            return self
                .list_animals(
                    caller,
                    tree,
                    SearchQuery {
                        search,
                        after,
                        limit,
                    },
                )
                .await;
        };
        let tree = self.read_tree(caller, tree).await?.1;
        if search.is_some() || after.is_some() {
            return Err(Error::invalid("like", "cannot go with `search` or `after`"));
        }
        let limit = Paging::new(None, limit)?.rows_to_fetch() - 1;
        let like = input::name("like", &like)?;
        let found = self.animals_like(caller, &tree, &like, limit.min(MOST_LIKE));
        let items = found.await?.into_iter().map(|found| AnimalView {
            likeness: Some(match found.likeness {
                Likeness::Name | Likeness::Alias => "same",
                Likeness::Similar => "similar",
            }),
            ..AnimalView::new(&tree.edition, found.animal)
        });
        Ok(AnimalList {
            items: items.collect(),
            next: None,
        })
    }
}
