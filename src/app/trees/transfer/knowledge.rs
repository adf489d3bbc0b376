//! Exporting all that the smart guesser knows of a tree, as a sheet.

use crate::{
    animals::{
        files,
        sheet::{CellNote, Sheet, SheetRow},
        smart::{CompactId, Evidence, Support},
    },
    app::{Caller, Result, Trees, off_thread},
    store::{Term, TermKind, Tree},
};

impl Trees {
    /// Writes a tree's `knowledge` file. A full one also notes what stands behind each cell.
    pub(super) async fn export_knowledge(
        &self,
        caller: &Caller,
        tree: &Tree,
        is_full: bool,
    ) -> Result<String> {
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
            let (evidence, question_ids) = (&guesser.evidence, ids(&questions));
            let known = evidence.knowledge(&ids(&animals), &question_ids);
            let noted = if is_full { &question_ids[..] } else { &[] };
            let rows = (animals.into_iter().zip(known)).map(|(animal, known)| SheetRow {
                aliases: animal.details().aliases.clone(),
                emoji: animal.details().emoji.clone(),
                popularity: Some(known.popularity),
                cells: known.cells,
                notes: notes(evidence, animal.id.into(), noted),
                animal: animal.wording,
            });
            let rows = rows.collect();
            drop(guesser);
            Ok(files::write_knowledge(&Sheet {
                questions: questions.into_iter().map(|term| term.wording).collect(),
                rows,
            })?)
        })
        .await?
    }
}

/// Makes a note for each of an animal's facts that one row of a sheet could not stand for.
fn notes(
    evidence: &Evidence,
    animal: CompactId,
    questions: &[CompactId],
) -> Vec<(usize, CellNote)> {
    let note = |(index, &question): (usize, &CompactId)| {
        let fact = evidence.fact(animal, question)?;
        let note = CellNote {
            is_settled: fact.settled.is_some(),
            answers: fact.evidence.map(|percent| (percent, fact.support)),
        };
        (note.is_settled || fact.support != Support::ONE_ROW).then_some((index, note))
    };
    questions.iter().enumerate().filter_map(note).collect()
}
