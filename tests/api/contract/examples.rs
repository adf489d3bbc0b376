//! Turns an operation's example into a request.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::{Api, Operation, list, text};
use crate::{
    go_fish::{GAMES, let_an_hour_pass, table_of_two, url},
    harness::{Reply, Server},
};

#[derive(Clone)]
pub struct Call<'a> {
    pub operation: &'a Operation,
    pub path: BTreeMap<String, String>,
    pub query: BTreeMap<String, String>,
    pub body: Value,
}

impl<'a> Call<'a> {
    /// The example as it stands, with the ids that no example can know. `owner` makes what they name.
    pub fn example(operation: &'a Operation, server: &Server, owner: &Api) -> Self {
        let examples = |place| {
            let parameters = operation.parameters(place).into_iter();
            let pairs = parameters.filter_map(|parameter| {
                let example = parameter["example"].as_str()?;
                Some((text(&parameter["name"]).to_owned(), example.to_owned()))
            });
            pairs.collect()
        };
        let content = operation.spec["requestBody"]["content"].as_object();
        let body = content.map(|content| {
            let example = content.values().find_map(|form| form.get("example"));
            example.unwrap_or_else(|| panic!("{} has no example", operation.id))
        });
        let mut call = Self {
            operation,
            path: examples("path"),
            query: examples("query"),
            body: body.cloned().unwrap_or_default(),
        };
        if operation.pattern.contains("/guest-links/{id}") {
            let link = owner.post("/v1/guest-links", json!({})).created();
            call.path.insert("id".into(), text(&link["id"]).into());
        } else if operation.pattern.contains("{id}") {
            let game = game_for(operation, server, owner);
            call.path.insert("id".into(), text(&game["id"]).into());
        }
        match operation.id.as_str() {
            "join_table" => {
                let table = owner.post(GAMES, json!({"opponents": ["human"]})).created();
                call.body["invitation"] = table["invitations"][0]["invitation"].clone();
            }
            "get_invitation" => {
                let table = owner.post(GAMES, json!({"opponents": ["human"]})).created();
                let invitation = text(&table["table_invitation"]).into();
                call.path.insert("invitation".into(), invitation);
            }
            "delete_question" => call.name_a_spare_question(owner),
            _ => {}
        }
        call.name_a_proposal(owner);
        call
    }

    /// Makes one, if the call is about a proposal.
    fn name_a_proposal(&mut self, owner: &Api) {
        if self.path.contains_key("proposal") {
            let nodes = format!("/v1/animals/trees/{}/nodes", self.path["tree"]);
            let guesses = owner.get(&format!("{nodes}?search=elephant")).ok();
            let lessons = format!("{nodes}/{}/lessons", text(&guesses["items"][0]["id"]));
            let lesson = json!({"animal": "dog", "question": "Seen dog.example?", "answer": "yes"});
            let id = owner.post(&lessons, lesson).expect(202)["id"].to_string();
            self.path.insert("proposal".into(), id);
        }
    }

    /// Aims the call at a new tree, which only the owner's app has.
    pub fn move_to_own_tree(&mut self, owner: &Api) {
        let name = uuid::Uuid::new_v4().to_string();
        let from = match self.operation.id.as_str() {
            "delete_question" => "zoo",
            _ => "default",
        };
        let tree = json!({"name": name, "from": from});
        owner.post("/v1/animals/trees", tree).created();
        for (parameter, id) in &mut self.path {
            if ["node", "animal", "question"].contains(&parameter.as_str()) {
                let all = format!("/v1/animals/trees/{name}/{parameter}s");
                let all = owner.get(&all).ok();
                *id = text(&list(&all["items"]).last().unwrap()["id"]).into();
            }
        }
        if self.operation.id == "update_facts" {
            for field in ["animal", "question"] {
                let all = owner
                    .get(&format!("/v1/animals/trees/{name}/{field}s"))
                    .ok();
                self.body["facts"][0][field] = all["items"][0]["id"].clone();
            }
        }
        self.path.insert("tree".into(), name);
        self.name_a_proposal(owner);
        if from == "zoo" {
            self.name_a_spare_question(owner);
        }
    }

    fn name_a_spare_question(&mut self, owner: &Api) {
        let all = format!("/v1/animals/trees/{}/questions", self.path["tree"]);
        let all = owner.get(&all).ok();
        let spare = list(&all["items"]).iter().find(|one| one["places"] == 0);
        let id = text(&spare.unwrap()["id"]);
        self.path.insert("question".into(), id.into());
    }

    pub fn url(&self) -> String {
        let mut url = self.operation.pattern.clone();
        for (name, value) in &self.path {
            url = url.replace(&format!("{{{name}}}"), value);
        }
        assert!(!url.contains('{'), "{url} lacks an example");
        for (index, (name, value)) in self.query.iter().enumerate() {
            url += &format!("{}{name}={value}", if index == 0 { '?' } else { '&' });
        }
        url
    }

    #[track_caller]
    pub fn send(&self, caller: &Api) -> Reply {
        match &self.body {
            Value::Null => self.send_body(caller, ""),
            Value::String(file) => self.send_body(caller, file),
            object => self.send_body(caller, object.to_string()),
        }
    }

    #[track_caller]
    pub fn send_body(&self, caller: &Api, body: impl AsRef<[u8]>) -> Reply {
        caller.send(&self.operation.method, &self.url(), body)
    }
}

/// A game of `player-1`, begun by the spec's own example and brought to where the operation makes sense.
fn game_for(operation: &Operation, server: &Server, owner: &Api) -> Value {
    if operation.id == "skip_turn" {
        let [creator, _] = table_of_two(owner, json!({"turn_seconds": 600}));
        let_an_hour_pass(server);
        return creator;
    }
    if operation.id == "start_table" {
        return owner
            .post(
                GAMES,
                json!({"opponents": ["human", "easy"], "player": "player-1"}),
            )
            .created();
    }
    if operation.id == "start_rematch" {
        let [creator, _] = table_of_two(owner, json!({}));
        return owner.post(&url(&creator, "/resign"), json!({})).ok();
    }
    let (games, _) = operation.pattern.split_once("/{id}").unwrap();
    if operation.id == "continue_game" {
        let start = json!({"mode": "smart", "max_turns": 1, "player": "player-1"});
        let game = owner.post(games, start).created();
        let answers = format!("{games}/{}/answers", text(&game["id"]));
        return owner.post(&answers, json!({"answer": "no"})).ok();
    }
    let start = super::COMMITTED.iter().find(|op| op.takes("POST", games));
    let mut start = Call::example(start.unwrap(), server, owner);
    start.body["player"] = json!("player-1");
    let mut game = start.send(owner).created();
    let answers = format!("{games}/{}/answers", text(&game["id"]));
    let is_ready = |game: &Value| match operation.id.as_str() {
        "undo_answer" => game["version"] == 2,
        "teach_animal" => game["phase"] == "teach",
        _ => true,
    };
    while !is_ready(&game) {
        let is_guess = game["phase"] == "guess";
        game = owner.post(&answers, json!({"answer": !is_guess})).ok();
    }
    game
}
