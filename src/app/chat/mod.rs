//! The chat service: one message in, one reply out. The pure dialogue decides, and the move, the
//! conversation and the reply are stored by one commit.

mod alone;
mod aside;
mod conversation;
mod game;
mod group;
mod group_table;
mod message;
mod moderation;
mod receive;
mod redelivery;
mod reply;
mod spelling;
mod step;
mod trees;
mod turn;
mod wire;

use std::sync::Arc;

pub use wire::{ChatAction, ChatMessage, ChatView};

use self::conversation::{Address, Conversation};
use super::{
    Animals, GoFish, Trees,
    access::Pseudonyms,
    games::{Games, MoveCache},
};
use crate::store::Store;

/// The service that answers chat messages, by playing the other services' games.
pub struct Chat {
    store: Arc<Store>,
    games: Arc<Games>,
    go_fish: Arc<GoFish>,
    animals: Arc<Animals>,
    trees: Arc<Trees>,
    pseudonyms: Pseudonyms,
    conversations: MoveCache<Address, Conversation>,
}

impl Chat {
    pub(super) fn new(
        store: &Arc<Store>,
        games: &Arc<Games>,
        go_fish: &Arc<GoFish>,
        animals: &Arc<Animals>,
        trees: &Arc<Trees>,
        pseudonyms: &Pseudonyms,
    ) -> Self {
        Self {
            store: Arc::clone(store),
            games: Arc::clone(games),
            go_fish: Arc::clone(go_fish),
            animals: Arc::clone(animals),
            trees: Arc::clone(trees),
            pseudonyms: pseudonyms.clone(),
            conversations: MoveCache::default(),
        }
    }
}
