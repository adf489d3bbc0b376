//! Random corrections, additions, lessons and reverts, after each of which a truthful player must
//! still reach every animal.
//!
//! The test has a world of its own, in which every animal has an answer to every question. The tree
//! is told only part of that, and the player answers from the whole.

use std::collections::{BTreeMap, BTreeSet};

use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use crate::{
    animals::support::{Tree, imported, lesson, preorder, text},
    moderation::large_edits::stage_every_edit,
};

const SEEDS: u64 = 3;
const STEPS: usize = 40;

/// An animal's name and a question's text.
type Cell = (String, String);

struct World {
    dice: ChaCha8Rng,
    /// The true answers, each drawn when it is first needed.
    truth: BTreeMap<Cell, bool>,
    /// What each change in force has settled, oldest first. It overrides the truth.
    settled: Vec<(Value, Cell, Value)>,
}

struct Walk {
    tree: Tree,
    world: World,
    /// The animals that a truthful player did not reach in the imported tree.
    excused: BTreeSet<String>,
}

fn cell(animal: &str, question: &str) -> Cell {
    (animal.to_owned(), question.to_owned())
}

fn word(yes: bool) -> &'static str {
    if yes { "yes" } else { "no" }
}

impl World {
    fn truth(&mut self, animal: &str, question: &str) -> bool {
        let drawn = self.truth.entry(cell(animal, question));
        *drawn.or_insert_with(|| self.dice.random())
    }

    fn answer(&mut self, animal: &str, question: &str) -> bool {
        if question.starts_with("Is it ") {
            return question.ends_with(&format!(" {animal}?"));
        }
        let asked = cell(animal, question);
        let latest = self.settled.iter().rfind(|(_, cell, _)| *cell == asked);
        match latest.and_then(|(_, _, answer)| answer.as_str()) {
            Some("sometimes") => self.dice.random(),
            Some(answer) => answer == "yes",
            None => self.truth(animal, question),
        }
    }

    /// Walks a `records` file as someone who thinks of the animal. Returns their way and the guess.
    fn play(&mut self, file: &str, animal: &str) -> (String, String) {
        let records: Vec<&str> = file.lines().collect();
        let (mut way, mut at) = (String::new(), 1);
        while let ["Q", question, yes, no] = records[at].split('|').collect::<Vec<_>>()[..] {
            let answer = self.answer(animal, question);
            way.push(if answer { 'y' } else { 'n' });
            at = if answer { yes } else { no }.parse().unwrap();
        }
        (way, records[at][2..].to_owned())
    }

    /// A sheet of ten animals and five questions, in which some cells are blank.
    fn sheet(&mut self) -> String {
        let questions = ["A?", "B?", "C?", "D?", "E?"];
        let mut sheet = format!("name,{}\n", questions.join(","));
        for number in 0..10 {
            let animal = format!("beast{number}");
            let cells = questions.map(|question| match self.dice.random_bool(0.15) {
                true => "",
                false => word(self.truth(&animal, question)),
            });
            sheet += &format!("{animal},{}\n", cells.join(","));
        }
        sheet
    }

    /// The outline of an even tree whose animals are named after their ways.
    fn outline(&mut self, way: &str) -> String {
        if way.len() == 3 {
            let animal = format!("beast{way}");
            for (depth, answer) in way.char_indices() {
                let question = format!("Q{}?", &way[..depth]);
                self.truth.insert(cell(&animal, &question), answer == '1');
            }
            return animal;
        }
        let [yes, no] = ["1", "0"].map(|answer| self.outline(&format!("{way}{answer}")));
        format!("Q{way}?({yes}, {no})")
    }
}

impl Walk {
    /// Picks up to `count` animals or questions, as their wordings and ids.
    fn pick(&mut self, list: &str, count: usize) -> Vec<(String, Value)> {
        let page = self.tree.get(&format!("/{list}?limit=1000")).ok();
        let items = page["items"].as_array().unwrap().iter().map(|item| {
            let wording = item.get("name").unwrap_or(&item["text"]);
            (text(wording).to_owned(), item["id"].clone())
        });
        let items: Vec<_> = items
            .filter(|(text, _)| !text.starts_with("Is it "))
            .collect();
        items.sample(&mut self.world.dice, count).cloned().collect()
    }

    fn step(&mut self, number: usize) {
        match self.world.dice.random_range(0..12) {
            0..4 => self.settle(),
            4..6 => self.add_animal(&format!("new{number}")),
            6 => self.add_question(&format!("New {number}?")),
            7 => self.teach(&format!("taught{number}"), &format!("Taught {number}?")),
            _ => self.revert(),
        }
    }

    fn settle(&mut self) {
        let (mut facts, mut cells) = (Vec::new(), Vec::new());
        let count = self.world.dice.random_range(1..3);
        for (animal, animal_id) in self.pick("animals", count) {
            for (question, question_id) in self.pick("questions", count) {
                let answers = [json!("yes"), json!("no"), json!("sometimes"), Value::Null];
                let answer = answers.choose(&mut self.world.dice).unwrap().clone();
                let before = self.tree.facts(&animal).get(&question).copied();
                let settled = before.filter(|fact| fact.1).map(|fact| match fact.0 {
                    1.0 => "yes",
                    0.0 => "no",
                    _ => "sometimes",
                });
                if answer.as_str() != settled {
                    cells.push((cell(&animal, &question), answer.clone()));
                }
                facts.push(json!({"animal": animal_id, "question": question_id, "answer": answer}));
            }
        }
        let change = self.tree.try_settle(facts.into()).ok()["change"].clone();
        let file = self.tree.file("records");
        for (cell, answer) in cells.iter().cloned() {
            self.world.settled.push((change.clone(), cell, answer));
        }
        for ((animal, _), _) in cells {
            assert_eq!(self.world.play(&file, &animal).1, animal, "{file}");
        }
    }

    fn add_animal(&mut self, name: &str) {
        let count = self.world.dice.random_range(0..5);
        let facts = self.pick("questions", count).into_iter().map(|(question, id)| {
            json!({"question": id, "answer": word(self.world.truth(name, &question))})
        });
        let mut animal = json!({"name": name, "facts": facts.collect::<Vec<_>>()});
        if self.world.dice.random() {
            animal["facts_from"] = self.pick("animals", 1)[0].1.clone();
        }
        self.tree.add("animals", animal).created();
        for (question, (yes, _)) in self.tree.facts(name) {
            self.world.truth.insert(cell(name, &question), yes > 0.5);
        }
    }

    fn add_question(&mut self, question: &str) {
        let mut facts = Vec::new();
        for (index, (animal, id)) in self.pick("animals", 1000).into_iter().enumerate() {
            self.world.truth.insert(cell(&animal, question), index < 4);
            facts.extend((index < 4).then(|| json!({"animal": id, "answer": "yes"})));
        }
        let body = json!({"text": question, "facts": facts, "otherwise": "no"});
        self.tree.add("questions", body).created();
    }

    fn teach(&mut self, animal: &str, question: &str) {
        let (way, rival) = self.world.play(&self.tree.file("records"), animal);
        let answer = !self.world.truth(&rival, question);
        self.world.truth.insert(cell(animal, question), answer);
        self.tree
            .try_teach(&way, lesson(animal, question, word(answer)))
            .ok();
    }

    fn revert(&mut self) {
        let page = self.tree.get("/changes?limit=1000").ok();
        let mut changes = page["items"].as_array().unwrap().clone();
        changes.retain(|change| {
            change["in_force"] == true && matches!(text(&change["kind"]), "edit" | "lesson")
        });
        if let Some(change) = changes.choose(&mut self.world.dice) {
            let report = self.tree.revert(json!({"changes": [change["id"]]}));
            if report["skipped"] == json!([]) {
                self.world.settled.retain(|(id, ..)| *id != change["id"]);
            }
        }
    }

    /// Lists the known animals that a truthful player does not reach.
    fn unreached(&mut self) -> BTreeSet<String> {
        let file = self.tree.file("records");
        let animals = self.pick("animals", 1000).into_iter();
        let animals = animals.map(|(animal, _)| animal);
        animals
            .filter(|animal| self.world.play(&file, animal).1 != *animal)
            .collect()
    }
}

fn walk_from(first_file: fn(&mut World) -> String) {
    for seed in 0..SEEDS {
        let mut world = World {
            dice: ChaCha8Rng::seed_from_u64(seed),
            truth: BTreeMap::new(),
            settled: Vec::new(),
        };
        let (server, tree) = imported(&first_file(&mut world));
        if seed == 0 {
            stage_every_edit(&server);
        }
        let mut walk = Walk {
            tree,
            world,
            excused: BTreeSet::new(),
        };
        walk.excused = walk.unreached();
        for number in 0..STEPS {
            let before = walk.tree.outline();
            walk.step(number);
            let lost = &walk.unreached() - &walk.excused;
            assert!(
                lost.is_empty(),
                "seed {seed}, step {number}: {} loses {lost:?}\n{before}\n{}",
                walk.tree.list("/changes", "summary")[0],
                walk.tree.outline(),
            );
            let counted = &walk.tree.get("").ok()["record_count"];
            assert_eq!(*counted, walk.tree.file("records").lines().count() - 1);
        }
    }
}

#[test]
fn a_truthful_player_reaches_every_animal_of_a_sheet() {
    walk_from(World::sheet);
}

#[test]
fn a_truthful_player_reaches_every_animal_of_a_taught_tree() {
    walk_from(|world| preorder(&world.outline("")));
}
