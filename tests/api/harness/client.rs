use std::{
    io::{BufRead, BufReader},
    time::Duration,
};

use serde_json::Value;
use ureq::{
    Agent, Body, BodyReader,
    http::{HeaderMap, Request, Response},
};

#[derive(Clone)]
pub struct Client {
    agent: Agent,
    url: String,
    headers: Vec<(String, String)>,
}

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub text: String,
}

/// The views that a stream of events carries.
pub struct Events(BufReader<BodyReader<'static>>);

impl Iterator for Events {
    type Item = Value;

    /// Waits for the next view, and checks its event's name and id.
    fn next(&mut self) -> Option<Value> {
        let lines = (&mut self.0).lines().map(Result::unwrap);
        let mut lines = lines.skip_while(|line| !line.starts_with("event: "));
        assert_eq!(lines.next()?, "event: view");
        let (id, data) = (lines.next().unwrap(), lines.next().unwrap());
        let view: Value = serde_json::from_str(data.strip_prefix("data: ").unwrap()).unwrap();
        assert_eq!(id, format!("id: {}", view["version"]));
        Some(view)
    }
}

impl Client {
    pub fn new(url: &str) -> Self {
        let config = Agent::config_builder()
            .http_status_as_error(false)
            .max_redirects(0)
            .proxy(None)
            .timeout_global(Some(Duration::from_secs(120)));
        Self {
            agent: config.build().into(),
            url: url.to_owned(),
            headers: Vec::new(),
        }
    }

    pub fn with_header(&self, name: &str, value: &str) -> Self {
        let mut client = self.clone();
        client.headers.push((name.to_owned(), value.to_owned()));
        client
    }

    /// A caller of the same server who sends no header, and so has no key.
    pub fn without_headers(&self) -> Self {
        Self::new(&self.url)
    }

    /// The same caller, at another server.
    pub fn at(&self, url: &str) -> Self {
        Self {
            url: url.to_owned(),
            ..self.clone()
        }
    }

    fn begin(&self, method: &str, path: &str, body: &[u8]) -> Result<Response<Body>, ureq::Error> {
        let mut request = Request::builder()
            .method(method)
            .uri(format!("{}{path}", self.url));
        for (name, value) in &self.headers {
            request = request.header(name, value);
        }
        if body.is_empty() && !matches!(method, "POST" | "PUT" | "PATCH") {
            self.agent.run(request.body(())?)
        } else {
            self.agent.run(request.body(body)?)
        }
    }

    /// Opens a stream of events.
    #[track_caller]
    pub fn follow(&self, path: &str) -> Events {
        let response = self.begin("GET", path, &[]).unwrap();
        assert_eq!(response.status(), 200);
        Events(BufReader::new(response.into_body().into_reader()))
    }

    /// Fails if the server cannot be reached, or dies before it has answered. Of a stream of events,
    /// it reads only the first.
    pub fn try_send(&self, method: &str, path: &str, body: &[u8]) -> Result<Reply, ureq::Error> {
        let (head, mut body) = self.begin(method, path, body)?.into_parts();
        let text = match body.mime_type() {
            Some("text/event-stream") => {
                let mut events = Events(BufReader::new(body.into_reader()));
                events.next().unwrap_or_default().to_string()
            }
            _ => body.with_config().read_to_string()?,
        };
        Ok(Reply {
            status: head.status.as_u16(),
            headers: head.headers,
            text,
        })
    }

    #[track_caller]
    pub fn send(&self, method: &str, path: &str, body: impl AsRef<[u8]>) -> Reply {
        self.try_send(method, path, body.as_ref()).unwrap()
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
    pub fn patch(&self, path: &str, body: Value) -> Reply {
        self.send("PATCH", path, body.to_string())
    }

    #[track_caller]
    pub fn delete(&self, path: &str) -> Reply {
        self.send("DELETE", path, "")
    }
}

impl Reply {
    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers.get(name).map(|value| value.to_str().unwrap())
    }

    /// The JSON body, or null if there is none, of a reply that must have this status.
    #[track_caller]
    pub fn expect(&self, status: u16) -> Value {
        assert_eq!(self.status, status, "{}", self.text);
        if self.text.is_empty() {
            Value::Null
        } else {
            serde_json::from_str(&self.text).unwrap()
        }
    }

    #[track_caller]
    pub fn ok(&self) -> Value {
        self.expect(200)
    }

    #[track_caller]
    pub fn created(&self) -> Value {
        assert!(
            self.header("location").is_some(),
            "no Location: {}",
            self.text
        );
        self.expect(201)
    }

    /// The body of a reply that must be this problem, in full form.
    #[track_caller]
    pub fn problem(&self, status: u16, code: &str) -> Value {
        let problem = self.expect(status);
        assert_eq!(
            self.header("content-type"),
            Some("application/problem+json")
        );
        assert_eq!(
            (&problem["code"], &problem["status"]),
            (&code.into(), &status.into()),
            "{problem}"
        );
        for field in ["type", "title", "detail"] {
            assert!(
                problem[field].as_str().is_some_and(|text| !text.is_empty()),
                "{problem}"
            );
        }
        problem
    }
}
