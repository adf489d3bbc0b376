//! Defines the MCP tools. Each runs a player's use case, and takes the arguments that REST takes.

use std::sync::LazyLock;

use futures_util::future::BoxFuture;
use rmcp::model::{self, ToolAnnotations};
use serde::{Serialize, de::IgnoredAny};
use serde_json::{Value, json};

use super::{ToolCall, arguments};
use crate::app::{Code, GameService, Result, animals::NewAnimals};

pub static TOOLS: LazyLock<Vec<Tool>> = LazyLock::new(|| {
    let tools = GO_FISH.iter().chain(&ANIMALS).chain(&MYSTERY);
    tools.chain(&ANY_GAME).map(Tool::from).collect()
});

/// A tool, as `tools/list` shows it and as `tools/call` runs it.
pub struct Tool {
    pub listing: model::Tool,
    use_case: UseCase,
}

type UseCase = fn(ToolCall) -> BoxFuture<'static, Result<Value>>;

struct ToolDefinition {
    name: &'static str,
    title: &'static str,
    description: &'static str,
    effect: Effect,
    /// The id of the REST operation whose arguments the tool takes.
    operation: &'static str,
    use_case: UseCase,
}

/// What a tool does to a game. A client goes by this to decide whether to ask its user first.
#[derive(PartialEq, Eq)]
enum Effect {
    Reads,
    Adds,
    Ends,
}

const GO_FISH: [ToolDefinition; 7] = [
    ToolDefinition {
        name: "start_go_fish",
        title: "Start Go Fish",
        description: "Deals a game of Go Fish, by default against one computer, and you ask first. \
            Ask for ranks that you hold with `ask_for_rank` until `status` is `finished`: the most \
            pairs or books win. A card is its rank and suit, as in `10H`.",
        effect: Effect::Adds,
        operation: "start_go_fish_game",
        use_case: |call| {
            Box::pin(async move {
                let game = call.app.go_fish.start(&call.caller, call.request()?);
                as_json(game.await)
            })
        },
    },
    ToolDefinition {
        name: "ask_for_rank",
        title: "Ask for a rank",
        description: "In Go Fish, asks another player for a rank that is in your `hand`. The \
            computers then take their turns, and `message` tells all that happened.",
        effect: Effect::Adds,
        operation: "ask_for_rank",
        use_case: |call| {
            Box::pin(async move {
                let (id, ask) = call.split("id")?;
                as_json(call.app.go_fish.ask(&call.caller, &id, ask).await)
            })
        },
    },
    ToolDefinition {
        name: "get_hint",
        title: "Get a Go Fish hint",
        description: "On your turn in Go Fish, gives the ask that an expert would make in your \
            place, with its chance and its reason. It sees no hidden card and makes no move.",
        effect: Effect::Reads,
        operation: "get_hint",
        use_case: |call| {
            Box::pin(async move {
                let (id, IgnoredAny) = call.split("id")?;
                as_json(call.app.go_fish.hint(&call.caller, &id).await)
            })
        },
    },
    ToolDefinition {
        name: "join_table",
        title: "Join a Go Fish table",
        description: "Takes a seat in someone else's game of Go Fish, by an invitation that they \
            gave you, and answers with that seat's own `id`. Wait for your `turn` with `get_game`.",
        effect: Effect::Adds,
        operation: "join_table",
        use_case: |call| {
            Box::pin(async move {
                let game = call.app.go_fish.join(&call.caller, call.request()?);
                as_json(game.await)
            })
        },
    },
    ToolDefinition {
        name: "start_table",
        title: "Deal without waiting",
        description: "At a Go Fish table that is `waiting`, deals to those who have joined. Empty \
            seats are dropped, so your `seat` may change.",
        effect: Effect::Adds,
        operation: "start_table",
        use_case: |call| {
            Box::pin(async move {
                let (id, guards) = call.split("id")?;
                as_json(call.app.go_fish.deal(&call.caller, &id, guards).await)
            })
        },
    },
    ToolDefinition {
        name: "start_rematch",
        title: "Play Go Fish again",
        description: "After a game of Go Fish, takes your seat at the next one with the same \
            people, under a new `id`. It is dealt when all have asked, or by `start_table`.",
        effect: Effect::Adds,
        operation: "start_rematch",
        use_case: |call| {
            Box::pin(async move {
                let (id, guards) = call.split("id")?;
                as_json(call.app.go_fish.rematch(&call.caller, &id, guards).await)
            })
        },
    },
    ToolDefinition {
        name: "skip_turn",
        title: "Skip an absent player",
        description: "At a Go Fish table whose `deadline` has passed, has the computer play the \
            turn of the person who is holding it up. They stay in the game.",
        effect: Effect::Adds,
        operation: "skip_turn",
        use_case: |call| {
            Box::pin(async move {
                let (id, skip) = call.split("id")?;
                as_json(call.app.go_fish.skip(&call.caller, &id, skip).await)
            })
        },
    },
];

const ANIMALS: [ToolDefinition; 7] = [
    ToolDefinition {
        name: "start_animals",
        title: "Start Animals",
        description: "Starts a game in which the player thinks of an animal and the server guesses \
            it. Pass the answer to each `prompt` to `answer_prompt`. For twenty questions against \
            a strong guesser, set `mode` to `smart` and `tree` to `zoo`, or in another language to \
            `zoo-es`, `zoo-fr` or `zoo-de`.",
        effect: Effect::Adds,
        operation: "start_animals_game",
        use_case: |call| {
            Box::pin(async move {
                let request = NewAnimals::with_turns_for_people(call.request()?);
                let game = call.app.animals.start(&call.caller, request);
                as_json(game.await)
            })
        },
    },
    ToolDefinition {
        name: "answer_prompt",
        title: "Answer a question or a guess",
        description: "In Animals, answers the current `prompt` while `phase` is `question` or \
            `guess`. If the user chose the animal, ask them and pass on their answer. When \
            `phase` becomes `teach`, the server has given up: use `teach_animal`.",
        effect: Effect::Adds,
        operation: "answer_prompt",
        use_case: |call| {
            Box::pin(async move {
                let (id, answer) = call.split("id")?;
                as_json(call.app.animals.answer(&call.caller, &id, answer).await)
            })
        },
    },
    ToolDefinition {
        name: "teach_animal",
        title: "Teach an animal",
        description: "In Animals, when `phase` is `teach`, stores the player's animal, a yes/no \
            question that tells it from the wrong `guess`, and its answer. Later players will see \
            this text. If `lesson` comes back `displaced`, go on answering.",
        effect: Effect::Adds,
        operation: "teach_animal",
        use_case: |call| {
            Box::pin(async move {
                let (id, lesson) = call.split("id")?;
                as_json(call.app.animals.teach(&call.caller, &id, lesson).await)
            })
        },
    },
    ToolDefinition {
        name: "undo_answer",
        title: "Take back an answer",
        description: "In an unfinished game of Animals, takes back the last answer and asks that \
            question or guess again.",
        effect: Effect::Adds,
        operation: "undo_answer",
        use_case: |call| {
            Box::pin(async move {
                let (id, undo) = call.split("id")?;
                as_json(call.app.animals.undo(&call.caller, &id, undo).await)
            })
        },
    },
    ToolDefinition {
        name: "continue_game",
        title: "Let the guesser go on",
        description: "Gives ten more turns to a smart game of Animals whose `can_continue` is true, \
            if the player wants that instead of teaching.",
        effect: Effect::Adds,
        operation: "continue_game",
        use_case: |call| {
            Box::pin(async move {
                let (id, request) = call.split("id")?;
                as_json(call.app.animals.add_turns(&call.caller, &id, request).await)
            })
        },
    },
    ToolDefinition {
        name: "list_animals",
        title: "List the known animals",
        description: "Lists the animals that a tree knows, in alphabetical order, a page at a \
            time. It needs no game.",
        effect: Effect::Reads,
        operation: "list_animals",
        use_case: |call| {
            Box::pin(async move {
                let (tree, query) = call.split("tree")?;
                let animals = call.app.trees.find_animals(&call.caller, &tree, query);
                as_json(animals.await)
            })
        },
    },
    ToolDefinition {
        name: "get_animal",
        title: "Read an animal's facts",
        description: "Shows what a tree believes of one animal from `list_animals`: for each \
            question, how much the answer is `yes`, from 0 to 1. It needs no game.",
        effect: Effect::Reads,
        operation: "get_animal",
        use_case: |call| {
            Box::pin(async move {
                let (tree, IgnoredAny) = call.split("tree")?;
                let (id, IgnoredAny) = call.split("animal")?;
                let animal = call.app.trees.get_animal(&call.caller, &tree, &id);
                as_json(animal.await)
            })
        },
    },
];

const MYSTERY: [ToolDefinition; 3] = [
    ToolDefinition {
        name: "start_mystery",
        title: "Start Mystery",
        description: "Starts a game in which the server thinks of an animal, and the player finds \
            it with `ask_question` and `guess_animal`. You are not told the secret, so never \
            answer for the server. Set `daily` for the day's game, and show `result.share` after it.",
        effect: Effect::Adds,
        operation: "start_mystery_game",
        use_case: |call| {
            Box::pin(
                async move { as_json(call.app.mystery.start(&call.caller, call.request()?).await) },
            )
        },
    },
    ToolDefinition {
        name: "ask_question",
        title: "Ask about the secret",
        description: "In Mystery, asks a short yes/no question about the secret, given as `text`. \
            It costs a turn, unless it is refused with `not_understood`: then reword it, or pick \
            one of the `suggestions`.",
        effect: Effect::Adds,
        operation: "ask_question",
        use_case: |call| {
            Box::pin(async move {
                let (id, question) = call.split("id")?;
                as_json(call.app.mystery.ask(&call.caller, &id, question).await)
            })
        },
    },
    ToolDefinition {
        name: "guess_animal",
        title: "Guess the secret",
        description: "In Mystery, guesses the secret by name. It costs a turn. A wrong guess earns \
            a `clue`, and a `warmth` from 1 (cold) to 5 (hot).",
        effect: Effect::Adds,
        operation: "guess_secret",
        use_case: |call| {
            Box::pin(async move {
                let (id, guess) = call.split("id")?;
                as_json(call.app.mystery.guess(&call.caller, &id, guess).await)
            })
        },
    },
];

/// The tools that serve every game. An id belongs to only one game, so a model need not say which.
const ANY_GAME: [ToolDefinition; 2] = [
    ToolDefinition {
        name: "get_game",
        title: "Look at a game",
        description: "Shows a game of any kind as it stands. To wait for another \
            person's move, give the `version` that you last saw as `after_version`, and `wait`.",
        effect: Effect::Reads,
        operation: "get_go_fish_game",
        use_case: |call| Box::pin(get_game(call)),
    },
    ToolDefinition {
        name: "resign_game",
        title: "Resign",
        description: "Gives up a game of any kind for good. Other people at a Go Fish table play \
            on. In Mystery this reveals the secret.",
        effect: Effect::Ends,
        operation: "resign_go_fish_game",
        use_case: |call| Box::pin(resign_game(call)),
    },
];

async fn get_game(call: ToolCall) -> Result<Value> {
    let (app, caller) = (&call.app, &call.caller);
    let (id, query) = call.split("id")?;
    let mut game = as_json(app.go_fish.get(caller, &id, query).await);
    if is_not_found(&game) {
        game = as_json(app.animals.get(caller, &id, call.split("id")?.1).await);
    }
    if is_not_found(&game) {
        game = as_json(app.mystery.get(caller, &id, call.split("id")?.1).await);
    }
    game
}

async fn resign_game(call: ToolCall) -> Result<Value> {
    let (app, caller) = (&call.app, &call.caller);
    let (id, guards) = call.split("id")?;
    let mut game = as_json(app.go_fish.resign(caller, &id, guards).await);
    if is_not_found(&game) {
        game = as_json(app.animals.resign(caller, &id, call.split("id")?.1).await);
    }
    if is_not_found(&game) {
        game = as_json(app.mystery.resign(caller, &id, call.split("id")?.1).await);
    }
    game
}

fn as_json(view: Result<impl Serialize>) -> Result<Value> {
    view.map(|view| json!(view))
}

fn is_not_found(game: &Result<Value>) -> bool {
    matches!(game, Err(error) if error.code == Code::NotFound)
}

impl Tool {
    /// Checks the call's arguments against the tool's schema, and runs its use case.
    pub async fn run(&self, mut call: ToolCall) -> Result<Value> {
        call.arguments = arguments::tidy(&self.listing.input_schema, call.arguments);
        arguments::refuse_unknown(&self.listing.input_schema, &call.arguments)?;
        (self.use_case)(call).await
    }
}

impl From<&ToolDefinition> for Tool {
    fn from(tool: &ToolDefinition) -> Self {
        let annotations = ToolAnnotations::with_title(tool.title)
            .read_only(tool.effect == Effect::Reads)
            .destructive(tool.effect == Effect::Ends)
            .idempotent(tool.effect != Effect::Adds)
            // A result can contain text that strangers wrote.
            .open_world(true);
        let listing = model::Tool::new(
            tool.name,
            tool.description,
            arguments::schema(tool.operation),
        )
        .with_title(tool.title)
        .with_annotations(annotations);
        let use_case = tool.use_case;
        Self { listing, use_case }
    }
}
