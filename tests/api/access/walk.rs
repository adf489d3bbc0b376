//! Every operation in the spec and every MCP tool, called by every kind of caller.

use serde_json::{Value, json};

use crate::{
    contract::{Api, Call, Operation, list},
    harness::{Database, Reply, Server},
};

#[derive(Clone, Copy, PartialEq)]
enum Outcome {
    Served,
    Refused(u16, &'static str),
}

use Outcome::Served;
const NEEDS_KEY: Outcome = Outcome::Refused(401, "key_required");
const FORBIDDEN: Outcome = Outcome::Refused(403, "forbidden");
const HIDDEN: Outcome = Outcome::Refused(404, "not_found");

/// What a stranger, another app's moderator, and a player's and a moderator's key get. The last two
/// are of the app that owns the game, the invitation, the link or the tree.
type WithKeys = [Outcome; 4];
/// What three tokens of that app get: one of `player-1`, whose games they are; one of another
/// player; and one of `player-1` that is only for another tree.
type WithTokens = [Outcome; 3];

const ALL_KEYS: WithKeys = [Served; 4];
const ANY_KEY: WithKeys = [NEEDS_KEY, Served, Served, Served];
const OWN_APP: WithKeys = [HIDDEN, HIDDEN, Served, Served];
const ALL_TOKENS: WithTokens = [Served; 3];
const NO_TOKEN: WithTokens = [FORBIDDEN; 3];

#[rustfmt::skip]
const EXPECTATIONS: &[(WithKeys, WithTokens, &[&str])] = &[
    (ALL_KEYS, ALL_TOKENS, &[
        "start_go_fish_game", "send_chat_message", "list_trees",
        "check_health", "check_readiness", "get_metrics",
    ]),
    (ALL_KEYS, [Served, Served, HIDDEN], &["start_animals_game", "start_mystery_game"]),
    (OWN_APP, ALL_TOKENS, &["get_invitation", "join_table"]),
    (OWN_APP, [Served, HIDDEN, Served], &[
        "get_go_fish_events",
        "get_go_fish_game", "update_go_fish_game", "ask_for_rank", "get_hint", "skip_turn",
        "start_table", "start_rematch", "resign_go_fish_game", "delete_go_fish_game",
    ]),
    (OWN_APP, [Served, HIDDEN, HIDDEN], &[
        "get_animals_game", "answer_prompt", "undo_answer", "teach_animal", "continue_game",
        "resign_animals_game", "delete_animals_game",
        "get_mystery_game", "ask_question", "guess_secret", "resign_mystery_game", "delete_mystery_game",
    ]),
    (OWN_APP, [Served, Served, HIDDEN], &[
        "get_tree", "list_animals", "list_questions", "list_nodes", "get_node", "get_path",
        "teach_at_node", "export_tree", "get_animal", "get_question",
    ]),
    (ANY_KEY, [Served, FORBIDDEN, Served], &[
        "list_go_fish_games", "list_animals_games", "list_mystery_games", "get_player",
    ]),
    (ANY_KEY, ALL_TOKENS, &["get_leaderboard", "get_key"]),
    (ANY_KEY, NO_TOKEN, &["create_token"]),
    ([NEEDS_KEY, Served, FORBIDDEN, Served], NO_TOKEN, &[
        "create_tree", "import_tree", "erase_player", "create_guest_link", "list_guest_links",
    ]),
    ([NEEDS_KEY, HIDDEN, FORBIDDEN, Served], NO_TOKEN, &[
        "get_guest_link", "update_guest_link", "delete_guest_link",
        "update_tree", "delete_tree", "get_tree_health", "reword_node", "delete_node",
        "reword_animal", "delete_animal", "reword_question", "delete_question",
        "list_changes", "revert_changes", "list_bars", "bar_player", "unbar_player",
        "list_proposals", "approve_proposal", "reject_proposal",
        "update_facts", "create_animal", "create_question", "get_tree_report",
    ]),
];

/// Each MCP tool, with the operations whose expectations it must meet.
#[rustfmt::skip]
const TOOLS: &[(&str, &[&str])] = &[
    ("start_go_fish", &["start_go_fish_game"]), ("ask_for_rank", &["ask_for_rank"]),
    ("get_hint", &["get_hint"]), ("join_table", &["join_table"]), ("start_table", &["start_table"]),
    ("start_rematch", &["start_rematch"]), ("skip_turn", &["skip_turn"]),
    ("start_animals", &["start_animals_game"]), ("answer_prompt", &["answer_prompt"]),
    ("teach_animal", &["teach_animal"]), ("undo_answer", &["undo_answer"]),
    ("continue_game", &["continue_game"]), ("list_animals", &["list_animals"]),
    ("get_animal", &["get_animal"]),
    ("start_mystery", &["start_mystery_game"]), ("ask_question", &["ask_question"]),
    ("guess_animal", &["guess_secret"]),
    ("get_game", &["get_go_fish_game", "get_animals_game", "get_mystery_game"]),
    ("resign_game", &["resign_go_fish_game", "resign_animals_game", "resign_mystery_game"]),
];

fn expectation(operation: &Operation) -> Vec<Outcome> {
    let id = operation.id.as_str();
    let found = EXPECTATIONS.iter().find(|(.., ids)| ids.contains(&id));
    let (keys, tokens, _) =
        found.unwrap_or_else(|| panic!("say what keys and tokens get from {id}"));
    [&keys[..], tokens].concat()
}

#[track_caller]
fn assert_outcome(operation: &Operation, reply: &Reply, outcome: Outcome) {
    let id = &operation.id;
    match outcome {
        Served => assert!((200..300).contains(&reply.status), "{id}: {reply:?}"),
        Outcome::Refused(status, code) => {
            assert_eq!(reply.status, status, "{id}: {reply:?}");
            reply.problem(status, code);
        }
    }
}

/// The callers of [`WithKeys`] and then of [`WithTokens`], at one server.
struct Callers {
    server: Server,
    keys: [Api; 4],
}

impl Callers {
    fn new() -> Self {
        let server = Server::start();
        let keys = [
            Api::stranger(&server),
            Api::moderator(&server, "other"),
            Api::player(&server, "home"),
            Api::moderator(&server, "home"),
        ];
        Self { server, keys }
    }

    /// Has `check` send the operation's example as each caller, and compare what that caller gets.
    fn walk(&self, operation: &Operation, check: impl Fn(&Call, &Api, Outcome)) {
        let owner = &self.keys[3];
        let prepare = || {
            let mut call = Call::example(operation, &self.server, owner);
            if call.path.contains_key("tree") {
                call.move_to_own_tree(owner);
            }
            if operation.id == "teach_animal" {
                // The same question cannot be taught twice on one path.
                call.body["question"] = format!("Is it {}?", call.path["id"]).into();
            }
            call
        };
        let tokens = [
            json!({"player": "player-1"}),
            json!({"player": "player-2"}),
            json!({"player": "player-1", "tree": "default-es"}),
        ];
        // Each is made just before its use, because one of the operations erases `player-1`.
        let tokens = tokens.into_iter().map(|request| owner.token(request));
        let callers = self.keys.iter().cloned().chain(tokens);
        let mut prepared = None;
        for (caller, outcome) in callers.zip(expectation(operation)) {
            check(prepared.get_or_insert_with(prepare), &caller, outcome);
            if outcome == Served && operation.method != "GET" {
                prepared = None;
            }
        }
    }
}

#[test]
fn every_operation_serves_those_whom_it_should_and_nobody_else() {
    let callers = Callers::new();
    let operations = Operation::served_by(&callers.server);
    for operation in &operations {
        callers.walk(operation, |call, caller, outcome| {
            assert_outcome(operation, &call.send(caller), outcome);
        });
        // The example of `create_token` needs a key, but a guest calls it with none.
        let needs_key = expectation(operation)[0] == NEEDS_KEY && operation.id != "create_token";
        let says_key = operation.spec["security"] == json!([{"key": []}]);
        assert_eq!(says_key, needs_key, "{}", operation.id);
    }
    let expected: usize = EXPECTATIONS.iter().map(|(.., ids)| ids.len()).sum();
    assert_eq!(operations.len(), expected);
}

#[test]
fn every_mcp_tool_serves_the_same_callers_as_its_operation() {
    let callers = Callers::new();
    let operations = Operation::served_by(&callers.server);
    let ask = |caller: &Api, method: &str, params: Value| {
        let message = json!({"jsonrpc": "2.0", "id": 1, "method": method, "params": params});
        caller.post("/mcp", message).ok()["result"].take()
    };
    let tools = ask(&callers.keys[0], "tools/list", json!({}));
    assert_eq!(
        list(&tools["tools"]).len(),
        TOOLS.len(),
        "list each tool in TOOLS"
    );
    for (tool, ids) in TOOLS {
        for id in *ids {
            let operation = operations.iter().find(|operation| operation.id == *id);
            callers.walk(operation.unwrap(), |call, caller, outcome| {
                let mut arguments = call.body.clone();
                for (name, value) in &call.path {
                    arguments[name] = json!(value);
                }
                let result = ask(
                    caller,
                    "tools/call",
                    json!({"name": tool, "arguments": arguments}),
                );
                let code = match outcome {
                    Served => None,
                    Outcome::Refused(_, code) => Some(code),
                };
                let found = (
                    &result["isError"],
                    result["structuredContent"]["code"].as_str(),
                );
                assert_eq!(found, (&json!(code.is_some()), code), "{tool}: {result}");
            });
        }
    }
}

#[test]
fn no_operation_lets_a_token_name_another_player() {
    let server = Server::start();
    let owner = Api::moderator(&server, "home");
    let token = owner.token(json!({"player": "player-1"}));
    let spec = owner.get("/openapi.json").ok();
    let mut tried = 0;
    for operation in Operation::served_by(&server) {
        let reference = operation
            .json_body()
            .and_then(|body| body["schema"]["$ref"].as_str());
        let schema = reference.and_then(|reference| spec.pointer(&reference[1..]));
        if schema.is_some_and(|schema| schema["properties"]["player"].is_object()) {
            let mut call = Call::example(&operation, &server, &owner);
            call.body["player"] = json!("player-2");
            assert_outcome(&operation, &call.send(&token), FORBIDDEN);
            tried += 1;
        }
    }
    assert!(tried >= 5);
}

#[test]
fn a_bad_key_and_with_require_key_a_missing_one_open_nothing_under_v1() {
    let open = Server::start();
    let closed = Server::on(&Database::new(), &["--require-key"]);
    let impostor = Api::stranger(&open).with_key("parlor_0000");
    let (stranger, owner) = (Api::stranger(&closed), Api::moderator(&closed, "home"));
    for operation in Operation::served_by(&closed) {
        let call = Call::example(&operation, &closed, &owner);
        let outcomes = match operation.pattern.starts_with("/v1/") {
            true => [Outcome::Refused(401, "bad_key"), NEEDS_KEY],
            false => [Served; 2],
        };
        for (caller, outcome) in [&impostor, &stranger].into_iter().zip(outcomes) {
            assert_outcome(&operation, &call.send(caller), outcome);
        }
    }
    let escaped = stranger.send("POST", "/%761/go-fish/games", "");
    escaped.problem(401, "key_required");
    assert_eq!(escaped.header("www-authenticate"), Some("Bearer"));
}
