//! Converting between a tree as a file has it and as the database has it.

use std::collections::{BTreeMap, HashMap};

use crate::{
    animals::{
        details::Details,
        ids::{MentionId, NodeId, TermId},
        sheet::{Sheet, SheetRow},
        smart::{Opinion, Source, Support},
        tree::{Record, RecordTree},
    },
    app::{
        Result, random_hex,
        trees::{shape::unsound, texts::key_of},
    },
    store::{Content, Edition, Mention, Node, Settlement, StoredOpinion, Term, TermKind},
};

/// Makes a random tag for a new edition.
pub fn new_tag() -> String {
    random_hex::<6>()
}

/// Gives each distinct animal and question one term, in the wording first met.
struct Vocabulary<'a> {
    edition: &'a mut Edition,
    terms: Vec<Term>,
    index: HashMap<(TermKind, String), usize>,
}

impl Vocabulary<'_> {
    fn term(&mut self, kind: TermKind, wording: &str) -> &mut Term {
        let index = *self
            .index
            .entry((kind, key_of(kind, wording)))
            .or_insert_with_key(|key| {
                let id = TermId(self.edition.take_id());
                self.terms.push(Term::new(id, kind, key.1.clone(), wording));
                self.terms.len() - 1
            });
        &mut self.terms[index]
    }

    /// Returns the term for a text of a sheet, and notes that the sheet mentions it.
    fn mention(&mut self, kind: TermKind, wording: &str) -> TermId {
        let term = self.term(kind, wording);
        term.mentions = 1;
        term.id
    }
}

/// Makes the rows of a new edition from a tree's records, and from the sheet that they came from,
/// if any.
pub fn to_content(tree: RecordTree, sheet: Option<&Sheet>, tag: String) -> Content {
    let id_of = |index: usize| NodeId(index as i64 + 1);
    let records = tree.into_records();
    let mut edition = Edition {
        tag,
        from_table: sheet.is_some(),
        root: id_of(0),
        next_id: id_of(records.len()).0,
        record_count: records.len() as i64,
        text_bytes: records
            .iter()
            .map(|record| record.text().len() as i64)
            .sum(),
        ..Edition::default()
    };
    let mut vocabulary = Vocabulary {
        edition: &mut edition,
        terms: Vec::new(),
        index: HashMap::new(),
    };

    let mut nodes = vec![Node::default(); records.len()];
    for (index, record) in records.into_iter().enumerate() {
        let (kind, wording) = match record {
            Record::Guess { animal } => (TermKind::Animal, animal),
            Record::Question { text, yes, no } => {
                (nodes[index].if_yes, nodes[index].if_no) = (Some(id_of(yes)), Some(id_of(no)));
                (nodes[yes].parent, nodes[no].parent) = (Some(id_of(index)), Some(id_of(index)));
                (TermKind::Question, text)
            }
        };
        let term = vocabulary.term(kind, &wording);
        term.places += 1;
        let node = &mut nodes[index];
        (node.id, node.place, node.term) = (id_of(index), id_of(index).0, term.id);
        node.wording = wording;
    }
    nodes
        .iter_mut()
        .for_each(|node| node.original_parent = node.parent);
    let evidence = sheet.map(|sheet| evidence_of(sheet, &mut vocabulary));
    let (opinions, settlements) = evidence.unwrap_or_default();

    let terms = vocabulary.terms;
    let mentioned = terms.iter().filter(|term| term.mentions > 0);
    let mentions = mentioned
        .map(|term| Mention {
            id: MentionId(edition.take_id()),
            term: term.id,
            ..Mention::default()
        })
        .collect();
    edition.term_count = terms.len() as i64;
    edition.animal_count = terms
        .iter()
        .filter(|term| term.kind == TermKind::Animal)
        .count() as i64;
    Content {
        edition,
        nodes,
        terms,
        mentions,
        opinions,
        settlements,
    }
}

/// Makes a sheet's opinions and settled facts, and gives its animals their details.
fn evidence_of(
    sheet: &Sheet,
    vocabulary: &mut Vocabulary,
) -> (Vec<StoredOpinion>, Vec<Settlement>) {
    let questions: Vec<_> = (sheet.questions.iter())
        .map(|text| vocabulary.mention(TermKind::Question, text))
        .collect();
    let (mut opinions, mut settlements) = (Vec::new(), Vec::new());
    for row in &sheet.rows {
        let term = vocabulary.term(TermKind::Animal, &row.animal);
        let mut details = term.details().clone();
        details.absorb(&Details {
            aliases: row.aliases.clone(),
            emoji: row.emoji.clone(),
            popularity: row.popularity,
        });
        term.set_details(details);
        let animal = vocabulary.mention(TermKind::Animal, &row.animal);
        let edition = &mut *vocabulary.edition;
        for opinion in opinions_of(row, animal, &questions) {
            opinions.push(StoredOpinion::new(edition.take_id(), &opinion));
        }
        for &(index, _) in row.notes.iter().filter(|(_, note)| note.is_settled) {
            edition.last_settlement = edition.take_id();
            settlements.push(Settlement {
                id: edition.last_settlement,
                animal,
                question: questions[index],
                percent: row.cells[index],
            });
        }
    }
    (opinions, settlements)
}

/// Makes a row's own opinion, and a summary of its noted cells for each support that they have.
fn opinions_of(row: &SheetRow, animal: TermId, questions: &[TermId]) -> Vec<Opinion> {
    let mut by_support = BTreeMap::from([(Support::ONE_ROW, Vec::new())]);
    let mut notes = row.notes.iter().peekable();
    for (index, (&question, &cell)) in questions.iter().zip(&row.cells).enumerate() {
        let answers = match notes.next_if(|(at, _)| *at == index) {
            Some((_, note)) => note.answers,
            None => cell.map(|percent| (percent, Support::ONE_ROW)),
        };
        if let Some((percent, support)) = answers {
            by_support
                .entry(support)
                .or_default()
                .push((question.into(), percent));
        }
    }
    let opinions = by_support.into_iter().map(|(support, answers)| Opinion {
        animal: animal.into(),
        answers,
        source: match support {
            Support::ONE_ROW => Source::Sheet,
            _ => Source::Summary(support),
        },
    });
    opinions.collect()
}

/// Makes a tree of records from an edition's standing nodes. Node `n` becomes record `n`.
pub fn to_tree(nodes: &[Node]) -> Result<RecordTree> {
    let index: HashMap<_, _> = nodes
        .iter()
        .enumerate()
        .map(|(at, node)| (node.id, at))
        .collect();
    let index_of = |id| index.get(&id).copied().unwrap_or(nodes.len());
    let records = nodes.iter().map(|node| match node.if_yes.zip(node.if_no) {
        Some((yes, no)) => Record::Question {
            text: node.wording.clone(),
            yes: index_of(yes),
            no: index_of(no),
        },
        None => Record::Guess {
            animal: node.wording.clone(),
        },
    });
    RecordTree::new(records.collect()).map_err(|_| unsound())
}
