//! Makes tokens, with which a browser plays as one player, and the guest links that hand them out.
//!
//! What a token may then do is decided by the methods of [`Caller`].

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    Caller, Code, Error, Moderator, Result, Trees,
    access::{hash, new_token},
    clock, input,
    paging::{PageQuery, Paging, list},
    random_hex,
};
use crate::{
    store::{Grant, GuestLink, Reader, Store, Transaction},
    words::{Language, messages},
};

const HOUR: u32 = 60 * 60;
const DAY: u32 = 24 * HOUR;
const DEFAULT_TOKEN_SECONDS: u32 = HOUR;
const MAX_TOKEN_SECONDS: u32 = 30 * DAY;
const DEFAULT_LINK_SECONDS: u32 = 30 * DAY;
const MAX_LINK_SECONDS: u32 = 365 * DAY;
const DEFAULT_GUESTS: u32 = 200;
const MAX_GUESTS: u32 = 10_000;

messages! {
    enum LinkRefusal {
        Unknown = "error-no-such-link",
        Ended = "error-link-ended",
        Expired = "error-link-expired",
        Closed = "error-link-closed",
        Full = "error-link-full",
    }
}

/// With a key, send `player`. With no key, send `guest_link` and `display_name`.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"player": "player-1", "display_name": "Player One"})))]
pub struct TokenRequest {
    /// Your app's id for the person who will hold the token.
    #[schema(min_length = 1)]
    pub player: Option<String>,
    /// The name that others see. It overrides any that the holder sends.
    #[schema(min_length = 1)]
    pub display_name: Option<String>,
    /// The only tree that the holder may use, which is also their default.
    pub tree: Option<String>,
    /// How many seconds the token lasts. The default is an hour.
    #[schema(minimum = 1, maximum = 2_592_000)]
    pub expires_in: Option<u32>,
    /// The `code` of a guest link.
    pub guest_link: Option<String>,
    /// The language in which a guest link's refusal is explained.
    #[schema(value_type = Option<String>, examples("en"))]
    pub language: Option<Language>,
}

/// A new token, and whom it stands for.
#[derive(Serialize, ToSchema)]
#[schema(as = Token)]
pub struct TokenView {
    /// The secret, to be sent as `Authorization: Bearer TOKEN`. It cannot be shown again.
    pub token: String,
    pub player: String,
    #[schema(required)]
    pub display_name: Option<String>,
    /// The only tree that the holder may use, or null for all of the app's.
    #[schema(required)]
    pub tree: Option<String>,
    #[schema(format = DateTime)]
    pub expires_at: String,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"tree": "zoo", "label": "Class 5B", "max_guests": 30})))]
pub struct GuestLinkRequest {
    /// The only tree that guests may use. Without it they may use all of the app's.
    pub tree: Option<String>,
    /// What moderators see in the list of links.
    #[schema(min_length = 1)]
    pub label: Option<String>,
    /// How many guests the link admits. The default is 200.
    #[schema(minimum = 1, maximum = 10_000)]
    pub max_guests: Option<u32>,
    /// How many seconds the link and its guests' tokens last. The default is 30 days.
    #[schema(minimum = 1, maximum = 31_536_000)]
    pub expires_in: Option<u32>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"open": false})))]
pub struct GuestLinkUpdate {
    /// Whether the link admits new guests.
    pub open: Option<bool>,
}

/// A link that admits guests to an app.
#[derive(Serialize, ToSchema)]
#[schema(as = GuestLink)]
pub struct GuestLinkView {
    pub id: String,
    /// The secret that guests send as `guest_link`. Only the reply that made the link has it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub code: Option<String>,
    #[schema(required)]
    pub label: Option<String>,
    /// The only tree that guests may use, or null for all of the app's.
    #[schema(required)]
    pub tree: Option<String>,
    /// Whether the link admits new guests.
    pub open: bool,
    /// How many guests it has admitted. Erasing a guest frees their place.
    pub guests: i64,
    pub max_guests: i64,
    #[schema(format = DateTime)]
    pub created_at: String,
    #[schema(format = DateTime)]
    pub expires_at: String,
}

list! {
    /// An app's guest links that are in force, newest first.
    GuestLinkList of GuestLinkView
}

impl From<GuestLink> for GuestLinkView {
    fn from(link: GuestLink) -> Self {
        Self {
            id: link.id.to_string(),
            code: None,
            label: link.label,
            tree: link.tree,
            open: link.is_open,
            guests: link.guests,
            max_guests: link.max_guests,
            created_at: clock::format(link.created_at),
            expires_at: clock::format(link.expires_at),
        }
    }
}

/// The service that makes tokens and manages guest links.
pub struct Tokens {
    store: Arc<Store>,
    trees: Arc<Trees>,
}

impl Tokens {
    pub(super) fn new(store: &Arc<Store>, trees: &Arc<Trees>) -> Self {
        Self {
            store: Arc::clone(store),
            trees: Arc::clone(trees),
        }
    }

    /// Makes a token: for the player whom a key names, or for a new guest of a link.
    pub async fn create(&self, caller: &Caller, request: TokenRequest) -> Result<TokenView> {
        match &request.guest_link {
            Some(code) if caller.is_keyless() => {
                let admitted = self.admit_guest(code, &request).await;
                admitted.map_err(|error| error.in_language(request.language.unwrap_or_default()))
            }
            _ => self.create_for_player(caller, request).await,
        }
    }

    async fn create_for_player(&self, caller: &Caller, request: TokenRequest) -> Result<TokenView> {
        let api_key = caller.own_app_key()?;
        if request.guest_link.is_some() {
            return Err(Error::invalid("guest_link", "cannot come with a key"));
        }
        let player = input::optional_name("player", request.player.as_deref())?;
        let grant = Grant {
            api_key,
            guest_link: None,
            app: caller.app.to_string(),
            player: player.ok_or_else(|| Error::invalid("player", "is missing"))?,
            display_name: input::display_name(request.display_name.as_deref())?,
            expires_at: expiry(
                clock::now(),
                request.expires_in.unwrap_or(DEFAULT_TOKEN_SECONDS),
                MAX_TOKEN_SECONDS,
            )?,
            tree: self.existing_tree(caller, request.tree).await?,
        };
        issue(self.store.begin().await?, grant).await
    }

    async fn admit_guest(&self, code: &str, request: &TokenRequest) -> Result<TokenView> {
        let decided_by_link = [
            ("player", request.player.is_some()),
            ("tree", request.tree.is_some()),
            ("expires_in", request.expires_in.is_some()),
        ];
        if let Some((field, _)) = decided_by_link.iter().find(|(_, is_given)| *is_given) {
            return Err(Error::invalid(field, "cannot come with `guest_link`"));
        }
        // A wrong code is refused on a read connection, so that guessing never delays the writer.
        let code_hash = hash(code.trim());
        link_with_room(&mut self.store.read().await?, &code_hash).await?;
        let name = input::display_name(request.display_name.as_deref())?;
        let name = name.ok_or_else(|| Error::invalid("display_name", "is missing"))?;

        let mut tx = self.store.begin().await?;
        let link = link_with_room(&mut tx, &code_hash).await?;
        let grant = Grant {
            api_key: link.api_key,
            guest_link: Some(link.id),
            app: link.app,
            player: format!("guest:{}", random_hex::<8>()),
            display_name: Some(name),
            tree: link.tree,
            expires_at: link.expires_at,
        };
        issue(tx, grant).await
    }

    /// Makes a guest link. Only this reply has its code.
    pub async fn create_link(
        &self,
        moderator: &Moderator,
        request: GuestLinkRequest,
    ) -> Result<GuestLinkView> {
        let max_guests = request.max_guests.unwrap_or(DEFAULT_GUESTS);
        let seconds = request.expires_in.unwrap_or(DEFAULT_LINK_SECONDS);
        let (code, now) = (random_hex::<16>(), clock::now());
        let mut link = GuestLink {
            id: 0,
            api_key: moderator.own_app_key()?,
            app: moderator.app.to_string(),
            label: input::optional_name("label", request.label.as_deref())?,
            max_guests: input::within("max_guests", max_guests, 1..=MAX_GUESTS)?.into(),
            is_open: true,
            created_at: now,
            expires_at: expiry(now, seconds, MAX_LINK_SECONDS)?,
            tree: self.existing_tree(moderator, request.tree).await?,
            has_ended: false,
            guests: 0,
        };
        let mut tx = self.store.begin().await?;
        link.id = tx.insert_guest_link(&hash(&code), &link).await?;
        tx.commit().await?;
        Ok(GuestLinkView {
            code: Some(code),
            ..link.into()
        })
    }

    pub async fn list_links(
        &self,
        moderator: &Moderator,
        query: PageQuery,
    ) -> Result<GuestLinkList> {
        let paging = Paging::new(query.after.as_deref(), query.limit)?;
        let (before, _) = paging.after_number(i64::MAX)?;
        let mut db = self.store.read().await?;
        let links = db.guest_links(&moderator.app, clock::now(), before, paging.rows_to_fetch());
        let mut links = links.await?;
        let next = paging.cut(&mut links, |link| link.id.to_string());
        Ok(GuestLinkList {
            items: links.into_iter().map(GuestLinkView::from).collect(),
            next,
        })
    }

    pub async fn get_link(&self, moderator: &Moderator, id: &str) -> Result<GuestLinkView> {
        let link = own_link(&mut self.store.read().await?, moderator, id).await?;
        Ok(link.into())
    }

    /// Closes a link to new guests, or opens it again.
    pub async fn update_link(
        &self,
        moderator: &Moderator,
        id: &str,
        update: GuestLinkUpdate,
    ) -> Result<GuestLinkView> {
        let mut tx = self.store.begin().await?;
        let mut link = own_link(&mut tx, moderator, id).await?;
        link.is_open = update.open.unwrap_or(link.is_open);
        tx.set_guest_link_open(link.id, link.is_open).await?;
        tx.commit().await?;
        Ok(link.into())
    }

    /// Ends a link and its guests' tokens. What the guests taught stays, and so do their results.
    pub async fn end_link(&self, moderator: &Moderator, id: &str) -> Result<()> {
        let mut tx = self.store.begin().await?;
        let link = own_link(&mut tx, moderator, id).await?;
        tx.end_guest_link(link.id, clock::now()).await?;
        Ok(tx.commit().await?)
    }

    /// Refuses the name of a tree that the caller's app does not have, which is likely a typing
    /// slip.
    async fn existing_tree(&self, caller: &Caller, name: Option<String>) -> Result<Option<String>> {
        if let Some(name) = &name {
            self.trees.tree(caller, input::slug("tree", name)?).await?;
        }
        Ok(name)
    }
}

/// Stores a new token for the grant, and commits.
async fn issue(mut tx: Transaction, grant: Grant) -> Result<TokenView> {
    let token = new_token();
    tx.insert_token(&hash(&token), &grant).await?;
    tx.commit().await?;
    Ok(TokenView {
        token,
        player: grant.player,
        display_name: grant.display_name,
        tree: grant.tree,
        expires_at: clock::format(grant.expires_at),
    })
}

/// Checks a request's `expires_in`, and returns the time at which it ends.
fn expiry(now: i64, seconds: u32, most: u32) -> Result<i64> {
    Ok(now + 1_000 * i64::from(input::within("expires_in", seconds, 1..=most)?))
}

/// Finds the link whose code has this hash, or says why it admits nobody.
async fn link_with_room(db: &mut Reader, code_hash: &[u8]) -> Result<GuestLink> {
    let (code, refusal) = match db.guest_link_by_hash(code_hash).await? {
        None => (Code::NotFound, LinkRefusal::Unknown),
        Some(link) if link.has_ended => (Code::LinkEnded, LinkRefusal::Ended),
        Some(link) if link.expires_at <= clock::now() => (Code::LinkExpired, LinkRefusal::Expired),
        Some(link) if !link.is_open => (Code::LinkClosed, LinkRefusal::Closed),
        Some(link) if link.guests >= link.max_guests => (Code::LinkFull, LinkRefusal::Full),
        Some(link) => return Ok(link),
    };
    Err(Error::said(code, refusal).in_field("guest_link"))
}

/// Finds a link of the moderator's app that is in force.
async fn own_link(db: &mut Reader, moderator: &Moderator, id: &str) -> Result<GuestLink> {
    let missing = || Error::not_found("guest link");
    let id = id.parse().map_err(|_| missing())?;
    let link = db.guest_link(&moderator.app, clock::now(), id).await?;
    link.ok_or_else(missing)
}
