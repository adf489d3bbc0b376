//! Exporting all that the smart guesser knows of a tree, as a table.

use crate::{
    animals::{
        files,
        sheet::{Sheet, SheetRow},
    },
    app::{Caller, Result, Trees, off_thread},
    store::{Term, TermKind, Tree},
};

impl Trees {
    pub(super) async fn export_knowledge(&self, caller: &Caller, tree: &Tree) -> Result<String> {
        let edition = &tree.edition;
        let question_count = edition.term_count - edition.animal_count;
        files::check_knowledge_size(edition.animal_count as usize, question_count as usize)?;

        let mut db = self.store.read().await?;
        let terms = db.terms_between(edition, 0..edition.next_id).await?;
        drop(db);
        let known = terms.into_iter().filter(Term::is_known);
        let (animals, questions): (Vec<_>, Vec<_>) =
            known.partition(|term| term.kind == TermKind::Animal);
        let guesser = self.guesser(caller, edition).await?;
        off_thread(move || {
            let ids = |terms: &[Term]| terms.iter().map(|term| term.id.into()).collect::<Vec<_>>();
            let known = guesser.evidence.knowledge(&ids(&animals), &ids(&questions));
            drop(guesser);
            let rows = animals
                .into_iter()
                .zip(known)
                .map(|(animal, known)| SheetRow {
                    aliases: animal.details().aliases.clone(),
                    emoji: animal.details().emoji.clone(),
                    popularity: Some(known.popularity),
                    cells: known.cells,
                    animal: animal.wording,
                });
            Ok(files::write_knowledge(&Sheet {
                questions: questions.into_iter().map(|term| term.wording).collect(),
                rows: rows.collect(),
            })?)
        })
        .await?
    }
}
