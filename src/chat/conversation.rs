//! A conversation's memory, and the stages of an exchange.

use serde::{Deserialize, Serialize};

use super::{
    buttons::Button,
    dialogue::{Choice, Dialogue},
    group::{Channel, Group},
    lines::ChatLine,
    reaction::{Effect, Reaction, Recognition, Step, Task},
    reading,
    response::Response,
    scene::{InView, Scene},
    speech::Speech,
};
use crate::words::Language;

/// The stamp of a button that works at any moment.
const LASTING_STAMP: &str = "any";

/// All that a conversation remembers between messages. It is stored as JSON, so a field may be
/// added but never renamed.
#[derive(Serialize, Deserialize)]
pub struct Conversation {
    pub dialogue: Dialogue,
    /// The id of the game in view. For a group's Go Fish it is the invitation to the table.
    pub game: Option<String>,
    /// A number in hexadecimal that is part of each button's action. Changing it retires the
    /// buttons that have been sent.
    #[serde(rename = "moment")]
    button_generation: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<Language>,
    #[serde(skip_serializing_if = "Option::is_none")]
    group: Option<Group>,
}

/// What a person sent.
#[derive(Clone, Copy)]
pub enum Input<'a> {
    Text(&'a str),
    /// The action of a button that they pressed.
    Action(&'a str),
}

impl Input<'_> {
    /// Returns the first few handles that are typed with an `@`, in lower case and without the `@`.
    pub fn usernames(self) -> Vec<String> {
        match self {
            Self::Text(text) => reading::usernames(text),
            Self::Action(_) => Vec::new(),
        }
    }
}

/// The place where a message arrives, with its game as it stands.
pub enum Room {
    Alone(Box<Scene>),
    Group(Box<Channel>),
}

impl Room {
    /// The game as the sender sees it.
    pub fn own(&self) -> &Scene {
        match self {
            Self::Alone(scene) => scene,
            Self::Group(channel) => &channel.own,
        }
    }

    /// The game as everyone who reads the reply may see it.
    pub fn public(&self) -> &Scene {
        match self {
            Self::Alone(scene) => scene,
            Self::Group(channel) => &channel.public,
        }
    }

    /// Returns the step that skips an absent player at a group's table, if one is due.
    pub fn overdue_skip(&self) -> Option<Step> {
        match self {
            Self::Alone(_) => None,
            Self::Group(channel) => channel.overdue_skip(),
        }
    }

    /// Whether the sender resigns the game in view by starting another. They do if they play in it,
    /// except that a daily game waits for them to come back.
    pub fn is_resigned_by_leaving(&self) -> bool {
        match (self, &self.own().game) {
            (_, InView::Nothing) => false,
            (_, InView::GoFish(table)) => table.is_seated(),
            (_, InView::Mystery(game)) => !game.can_wait,
            (Self::Alone(_), InView::Animals(_)) => true,
            (Self::Group(channel), InView::Animals(_)) => channel.sender.is_thinker,
        }
    }
}

impl Conversation {
    /// Begins a conversation. `first_generation` should be random, so that no other conversation's
    /// buttons work in this one.
    pub fn new(first_generation: u64) -> Self {
        Self {
            dialogue: Dialogue::default(),
            game: None,
            button_generation: format!("{first_generation:016x}"),
            language: None,
            group: None,
        }
    }

    /// Takes up the language that a message names. A group keeps the language that it has until
    /// someone starts a game in another.
    pub fn adopt_language(&mut self, named: Option<Language>, is_group: bool) {
        if self.language.is_none() || !is_group {
            self.language = named.or(self.language);
        }
    }

    /// Decides what to do about a message.
    pub fn hear(&mut self, room: &Room, input: Input) -> Reaction {
        let is_game_gone = self.game.is_some() && matches!(room.own().game, InView::Nothing);
        if is_game_gone {
            self.game = None;
            self.dialogue.restart();
            self.retire_buttons();
        }
        let reaction = match room {
            Room::Alone(scene) => {
                let reaction = self.hear_alone(scene, input);
                match reaction.task {
                    Some(Task::Take(_)) => reaction,
                    _ if is_game_gone => reaction.after(scene.say(ChatLine::GameGone)),
                    _ => reaction,
                }
            }
            Room::Group(channel) => self.hear_in_group(channel, input),
        };
        self.note(reaction)
    }

    fn hear_alone(&mut self, scene: &Scene, input: Input) -> Reaction {
        match input {
            Input::Text(text) => self.dialogue.hear(scene, text),
            Input::Action(action) => {
                match self.pressed(action, self.dialogue.buttons(scene), scene) {
                    Some(button) if scene.mystery_in_play().is_some() => {
                        self.dialogue.press(scene, button)
                    }
                    Some(button) => self.dialogue.press(scene, button).retiring_buttons(),
                    None => Reaction::nudge(scene.say(ChatLine::StaleButton)),
                }
            }
        }
    }

    fn hear_in_group(&mut self, channel: &Channel, input: Input) -> Reaction {
        let reaction = match input {
            Input::Text(text) => {
                let group = self.group.get_or_insert_default();
                group.hear(&mut self.dialogue, channel, text)
            }
            Input::Action(action) => {
                let offered = channel.all_buttons(&self.dialogue);
                let button = self.pressed(action, offered, &channel.own);
                let group = self.group.get_or_insert_default();
                group.press(&mut self.dialogue, channel, button)
            }
        };
        if reaction.step().is_some_and(Step::starts_game) {
            self.language = channel.sender.language.or(self.language);
        }
        reaction
    }

    /// Goes on hearing a message whose [`Task::LookUp`] has been done. The reaction that this
    /// returns replaces the first.
    pub fn recognise(
        &mut self,
        room: &Room,
        input: Input,
        name: String,
        recognition: Recognition,
    ) -> Reaction {
        let reaction = match room {
            Room::Alone(scene) => self.dialogue.recognise(scene, name, recognition),
            Room::Group(channel) => {
                let group = self.group.get_or_insert_default();
                group.recognise(&mut self.dialogue, channel, input, name, recognition)
            }
        };
        self.note(reaction)
    }

    /// Words the reply to a message. `room` shows the game as the reaction's task has left it.
    pub fn respond(&mut self, room: &Room, reaction: Reaction, effect: Effect) -> Response {
        match (&effect, reaction.step()) {
            (Effect::Moved { new_game, .. }, Some(step)) => {
                self.follow(room, step, new_game.clone());
            }
            (Effect::Refused(refusal), _) => self.dialogue.drop_refused_part(refusal),
            _ => {}
        }
        match room {
            Room::Alone(scene) => self.dialogue.respond(scene, reaction, effect),
            Room::Group(channel) => {
                let group = self.group.get_or_insert_default();
                group.respond(&self.dialogue, channel, reaction, effect)
            }
        }
    }

    /// Notes that an absent player's turn was played for them. Returns the news for the channel,
    /// to be given to [`Reaction::announcing`].
    pub fn note_skip(&mut self, effect: Effect) -> Speech {
        let Effect::Moved { table_news, .. } = effect else {
            return Speech::default();
        };
        self.dialogue.restart();
        table_news
    }

    /// Returns the id of the member who answered each turn of a group's Animals game.
    pub fn answerers(&self) -> &[u64] {
        self.group.as_ref().map_or(&[], |group| &group.answerers)
    }

    /// Brings the dialogue up to date with a step that has been taken.
    fn follow(&mut self, room: &Room, step: &Step, new_game: Option<String>) {
        let scene = room.public();
        match step {
            Step::Start(choice) => self.dialogue.begin(choice.clone()),
            Step::OpenTable(table) => self.dialogue.begin(Choice::GoFish {
                rules: table.rules,
                opponents: Vec::new(),
            }),
            // An Animals game in play may have part of a lesson, which must be kept.
            _ if matches!(scene.game, InView::Animals(_)) && self.dialogue.is_in_play(scene) => {}
            _ => self.dialogue.restart(),
        }
        if let (Room::Group(channel), Some(group)) = (room, &mut self.group) {
            if step.starts_game() {
                group.begin_game();
            }
            group.note_answerer(channel, step);
            group.note_guesser(channel, step);
        }
        if new_game.is_some() || *step == Step::EndTable {
            self.game = new_game;
        }
        // Mystery's questions can be asked in any order, so its buttons last for the whole game.
        if step.starts_game() || scene.mystery_in_play().is_none() {
            self.retire_buttons();
        }
    }

    fn note(&mut self, reaction: Reaction) -> Reaction {
        if reaction.retires_buttons {
            self.retire_buttons();
        }
        reaction
    }

    /// Notes that the dialogue has moved on. Old buttons stop working, and a nudge is due again.
    fn retire_buttons(&mut self) {
        if let Some(group) = &mut self.group {
            group.has_nudged = false;
        }
        let generation = u64::from_str_radix(&self.button_generation, 16).unwrap_or_default();
        self.button_generation = format!("{:016x}", generation.wrapping_add(1));
    }

    /// Returns the action that a bot sends back when this button is pressed. Outside Mystery it
    /// contains the game's version, so that a move made outside the chat retires the button too.
    pub fn action(&self, button: Button, scene: &Scene) -> String {
        let version = scene.mystery_in_play().map_or(scene.version, |_| 0);
        match button.lasts() {
            true => format!("{LASTING_STAMP}.{}", button.code()),
            false => format!("{}.{version}.{}", self.button_generation, button.code()),
        }
    }

    /// Finds the button that has this action, unless it has been retired.
    fn pressed(&self, action: &str, offered: Vec<Button>, scene: &Scene) -> Option<Button> {
        let mut buttons = offered.into_iter().chain(Button::numbered(action));
        buttons.find(|&button| self.action(button, scene) == action)
    }
}
