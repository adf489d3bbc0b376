//! The spec's operations, and a client that holds every reply against them.

mod examples;

use std::sync::LazyLock;

pub use examples::Call;
use serde_json::Value;

use crate::harness::{Client, Events, Reply, Server};

static COMMITTED: LazyLock<Vec<Operation>> = LazyLock::new(|| {
    let spec = include_str!("../../../openapi/openapi.json");
    Operation::all(&serde_json::from_str(spec).unwrap())
});

pub struct Operation {
    pub id: String,
    pub method: String,
    pub pattern: String,
    pub spec: Value,
}

impl Operation {
    /// In the order of the spec that this server serves.
    pub fn served_by(server: &Server) -> Vec<Self> {
        Self::all(&server.stranger().get("/openapi.json").ok())
    }

    fn all(spec: &Value) -> Vec<Self> {
        let paths = spec["paths"].as_object().unwrap();
        let operations = paths.iter().flat_map(|(pattern, item)| {
            item.as_object().unwrap().iter().map(|(method, spec)| Self {
                id: text(&spec["operationId"]).to_owned(),
                method: method.to_uppercase(),
                pattern: pattern.clone(),
                spec: spec.clone(),
            })
        });
        operations.collect()
    }

    /// Those in the `path` or those in the `query`.
    pub fn parameters(&self, place: &str) -> Vec<&Value> {
        let all = self.spec["parameters"].as_array().into_iter().flatten();
        all.filter(|parameter| parameter["in"] == place).collect()
    }

    pub fn json_body(&self) -> Option<&Value> {
        self.spec["requestBody"]["content"].get("application/json")
    }

    fn takes(&self, method: &str, path: &str) -> bool {
        let given: Vec<_> = path.split('?').next().unwrap().split('/').collect();
        let wanted: Vec<_> = self.pattern.split('/').collect();
        let fits = |(wanted, given): (&&str, &&str)| wanted == given || wanted.starts_with('{');
        self.method == method && wanted.len() == given.len() && wanted.iter().zip(&given).all(fits)
    }

    #[track_caller]
    fn assert_declares(&self, reply: &Reply) {
        let declared = self.spec["responses"][reply.status.to_string()]["description"].as_str();
        let is_declared = declared.is_some_and(|codes| {
            reply.status < 400
                || codes.contains(&format!("`{}`", text(&reply.expect(reply.status)["code"])))
        });
        assert!(is_declared, "{} does not declare {reply:?}", self.id);
    }
}

/// A caller whose test fails on a status or a code that the spec does not declare.
#[derive(Clone)]
pub struct Api(Client);

impl Api {
    pub fn stranger(server: &Server) -> Self {
        Self(server.stranger())
    }

    pub fn player(server: &Server, app: &str) -> Self {
        Self(server.player(app))
    }

    pub fn moderator(server: &Server, app: &str) -> Self {
        Self(server.moderator(app))
    }

    pub fn with_header(&self, name: &str, value: &str) -> Self {
        Self(self.0.with_header(name, value))
    }

    pub fn with_key(&self, key: &str) -> Self {
        self.with_header("Authorization", &format!("Bearer {}", key.trim()))
    }

    /// The holder of a new token that this caller's key makes.
    #[track_caller]
    pub fn token(&self, request: Value) -> Self {
        let made = self.post("/v1/tokens", request).created();
        Self(self.0.without_headers()).with_key(text(&made["token"]))
    }

    #[track_caller]
    pub fn send(&self, method: &str, path: &str, body: impl AsRef<[u8]>) -> Reply {
        let reply = self.0.send(method, path, body);
        if let Some(operation) = COMMITTED.iter().find(|known| known.takes(method, path)) {
            operation.assert_declares(&reply);
        }
        reply
    }

    #[track_caller]
    pub fn get(&self, path: &str) -> Reply {
        self.send("GET", path, "")
    }

    #[track_caller]
    pub fn post(&self, path: &str, body: Value) -> Reply {
        self.send("POST", path, body.to_string())
    }

    #[track_caller]
    pub fn delete(&self, path: &str) -> Reply {
        self.send("DELETE", path, "")
    }

    #[track_caller]
    pub fn follow(&self, path: &str) -> Events {
        self.0.follow(path)
    }

    /// Every page of a list, whose `path` already has a query.
    #[track_caller]
    pub fn pages(&self, path: &str) -> Vec<Vec<Value>> {
        let mut page = self.get(path).ok();
        let mut pages = vec![list(&page["items"]).to_vec()];
        while let Some(next) = page["next"].as_str() {
            page = self.get(&format!("{path}&after={next}")).ok();
            pages.push(list(&page["items"]).to_vec());
            assert!(pages.len() < 100, "{path} has no last page");
        }
        pages
    }
}

#[track_caller]
pub fn text(value: &Value) -> &str {
    value.as_str().expect("a string")
}

#[track_caller]
pub fn list(value: &Value) -> &[Value] {
    value.as_array().expect("a list")
}

/// One field of each item of a list.
#[track_caller]
pub fn each(items: &Value, field: &str) -> Value {
    list(items).iter().map(|item| item[field].clone()).collect()
}
