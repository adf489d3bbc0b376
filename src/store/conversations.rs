//! Conversations, and the replies kept for messages that are delivered again.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use sqlx::FromRow;

use super::{Db, Reader, Result, db::args};

/// How many replies a conversation keeps. They rotate through this many slots, so that keeping one
/// writes one row.
const REPLIES_KEPT: i64 = 50;

/// Who speaks in a conversation.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Speakers {
    /// One person, whom the app has not named.
    Unnamed,
    Player(String),
    /// Everyone in a channel.
    Group,
}

impl Speakers {
    pub fn of(player: Option<String>) -> Self {
        player.map_or(Self::Unnamed, Self::Player)
    }

    /// Returns the value of the `player` column. No player's id is empty or has a tab.
    fn stored(&self) -> &str {
        match self {
            Self::Unnamed => "",
            Self::Player(player) => player,
            Self::Group => "\t",
        }
    }
}

impl From<String> for Speakers {
    fn from(stored: String) -> Self {
        let mut special = [Self::Unnamed, Self::Group].into_iter();
        (special.find(|kind| kind.stored() == stored)).unwrap_or(Self::Player(stored))
    }
}

/// A row of `conversations`.
#[derive(Clone, FromRow)]
pub struct StoredConversation {
    pub id: i64,
    pub app: String,
    pub name: String,
    #[sqlx(rename = "player", try_from = "String")]
    pub speakers: Speakers,
    /// The number of times that it has been saved.
    pub version: i64,
    /// The dialogue's state, as JSON.
    pub state: String,
    /// When it was last used, if it is one that expires.
    pub active_at: Option<i64>,
}

/// A row of `replies`: the reply to the message that had this idempotency key.
#[derive(FromRow)]
pub struct KeptReply {
    pub idempotency_key: String,
    pub fingerprint: i64,
    pub body: String,
}

/// A conversation's next version, and the reply to the message that made it.
pub struct ConversationUpdate {
    /// The new row, but with the version at which it was read.
    pub row: StoredConversation,
    /// Whether the row's speakers differ from those that are stored.
    pub has_new_speakers: bool,
    pub reply: Option<KeptReply>,
}

/// Digests of the idempotency keys of a conversation's replies. They show that a message is new
/// without a read.
pub struct ReplyKeys([u64; REPLIES_KEPT as usize]);

impl Default for ReplyKeys {
    fn default() -> Self {
        Self([0; _])
    }
}

impl ReplyKeys {
    /// Whether a reply may be kept under this key. If not, the message is certainly new.
    pub fn may_have(&self, key: &str) -> bool {
        self.0.contains(&digest(key))
    }

    /// Records the key of a message that found the conversation at this version.
    pub fn note(&mut self, version: i64, key: &str) {
        self.0[version.rem_euclid(REPLIES_KEPT) as usize] = digest(key);
    }
}

fn digest(key: &str) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(key)
}

impl Reader {
    /// Finds a conversation. If no speakers are given, the name alone identifies it.
    pub async fn conversation(
        &mut self,
        app: &str,
        name: &str,
        speakers: Option<&Speakers>,
    ) -> Result<Option<StoredConversation>> {
        let sql = "SELECT * FROM conversations
                   WHERE app = $1 AND name = $2 AND player = COALESCE($3, player)";
        self.optional(sql, args![app, name, speakers.map(Speakers::stored)])
            .await
    }

    /// Reads the id of everyone who has played in a chat.
    pub async fn member_ids(&mut self, app: &str, conversation: &str) -> Result<Vec<String>> {
        let sql = "SELECT player FROM members WHERE app = $1 AND conversation = $2";
        let rows: Vec<(String,)> = self.all(sql, args![app, conversation]).await?;
        Ok(rows.into_iter().map(|(player,)| player).collect())
    }

    pub async fn reply_keys(&mut self, conversation: i64) -> Result<ReplyKeys> {
        let sql = "SELECT slot, idempotency_key FROM replies WHERE conversation = $1";
        let mut keys = ReplyKeys::default();
        for (slot, key) in self.all::<(i64, String)>(sql, args![conversation]).await? {
            keys.note(slot, &key);
        }
        Ok(keys)
    }

    pub async fn kept_reply(&mut self, conversation: i64, key: &str) -> Result<Option<KeptReply>> {
        let sql = "SELECT idempotency_key, fingerprint, body FROM replies
                   WHERE conversation = $1 AND idempotency_key = $2";
        self.optional(sql, args![conversation, key]).await
    }
}

impl Db {
    /// Stores the next version of each conversation. Returns each one's id, or `None` for one that
    /// another request has changed or deleted first.
    pub(super) async fn save_conversations(
        &mut self,
        updates: &[&ConversationUpdate],
    ) -> Result<Vec<Option<i64>>> {
        let mut order: Vec<_> = updates
            .iter()
            .map(|update| &update.row)
            .enumerate()
            .collect();
        order.sort_unstable_by_key(|(_, row)| (row.id, &row.app, &row.name, row.speakers.stored()));
        let (mut ids, mut changed_rows) = (vec![None; updates.len()], Vec::new());
        for (place, row) in order {
            if row.version > 0 {
                changed_rows.push(args![row.id, row.version, &row.state, row.active_at]);
                continue;
            }
            let sql = "INSERT INTO conversations (app, name, player, state, active_at, version)
                       VALUES ($1, $2, $3, $4, $5, 1) ON CONFLICT DO NOTHING RETURNING id";
            let new = args![
                &row.app,
                &row.name,
                row.speakers.stored(),
                &row.state,
                row.active_at
            ];
            ids[place] = self.optional(sql, new).await?.map(|(id,)| id);
        }
        let sql = "UPDATE conversations SET version = version + 1,
                       state = next.column3, active_at = next.column4
                   FROM (VALUES {rows}) AS next
                   WHERE id = next.column1 AND version = next.column2 RETURNING id";
        let updated: Vec<(i64,)> = self.with_rows(sql, changed_rows).await?;
        for (id, update) in ids.iter_mut().zip(updates) {
            let row = &update.row;
            if updated.contains(&(row.id,)) {
                *id = Some(row.id);
                // The statement above leaves `player` out, because setting it rewrites two indexes
                // even if its value stays the same.
                if update.has_new_speakers {
                    let sql = "UPDATE conversations SET player = $2 WHERE id = $1";
                    self.run(sql, args![row.id, row.speakers.stored()]).await?;
                }
            }
        }
        Ok(ids)
    }

    /// Stores the reply of each update that has one. Each update comes with its conversation's id.
    pub(super) async fn keep_replies(
        &mut self,
        updates: Vec<(i64, &ConversationUpdate)>,
    ) -> Result<()> {
        let rows = updates.into_iter().filter_map(|(id, update)| {
            let (reply, slot) = (update.reply.as_ref()?, update.row.version % REPLIES_KEPT);
            Some(args![
                id,
                slot,
                &reply.idempotency_key,
                reply.fingerprint,
                &reply.body
            ])
        });
        let sql = "INSERT INTO replies (conversation, slot, idempotency_key, fingerprint, body)
                   VALUES {rows} ON CONFLICT (conversation, slot) DO UPDATE SET
                       idempotency_key = excluded.idempotency_key,
                       fingerprint = excluded.fingerprint, body = excluded.body";
        self.insert_rows(sql, rows.collect()).await
    }

    /// Deletes the kept replies of each group that this player has played in, which may name them.
    pub(super) async fn forget_group_replies(&mut self, app: &str, player: &str) -> Result<()> {
        let sql = "DELETE FROM replies WHERE conversation IN (
                       SELECT id FROM members JOIN conversations
                           ON conversations.app = $1 AND name = members.conversation
                       WHERE members.app = $1 AND members.player = $2 AND conversations.player = $3)";
        self.run(sql, args![app, player, Speakers::Group.stored()])
            .await
    }

    /// Deletes up to `limit` expiring conversations that have been idle since `cutoff`. Returns
    /// whether there may be more.
    pub async fn sweep_conversations(&mut self, cutoff: i64, limit: usize) -> Result<bool> {
        let sql = "DELETE FROM conversations WHERE id IN (
                       SELECT id FROM conversations WHERE active_at <= $1 LIMIT $2)";
        Ok(self.count_changed(sql, args![cutoff, limit]).await? == limit as u64)
    }
}
