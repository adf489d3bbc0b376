//! Who may do how much: callers and their keys, rate limits, and the queues for heavy work.

mod caller;
mod key_cache;
mod keys;
mod limits;
mod queues;
mod waiting_room;

use std::{net::IpAddr, sync::Arc};

pub(super) use caller::{Author, Identity, Person, Pseudonyms, names_one_person};
pub use caller::{Caller, Connection, Moderator, PUBLIC, Party, Role};
pub use keys::OwnKey;
pub(super) use limits::Limits;
pub use queues::Permit;
pub(super) use queues::Queues;
pub(super) use waiting_room::{Left, WaitingRoom};

use self::{caller::key_required, key_cache::KeyCache};
use super::Result;
use crate::store::Store;

/// The service that lets requests in, and that manages API keys.
pub struct Access {
    store: Arc<Store>,
    limits: Arc<Limits>,
    keys: KeyCache,
    require_key: bool,
}

impl Access {
    pub(super) fn new(store: &Arc<Store>, limits: &Arc<Limits>, require_key: bool) -> Self {
        Self {
            store: Arc::clone(store),
            limits: Arc::clone(limits),
            keys: KeyCache::default(),
            require_key,
        }
    }

    /// Finds out who is calling, and counts the request against their rate limit.
    pub async fn admit(&self, key: Option<&str>, address: IpAddr) -> Result<Caller> {
        let stranger = Identity::of_address(address);
        if let Some(key) = key {
            return self
                .keys
                .admit(&self.store, &self.limits, key, stranger)
                .await;
        }
        self.limits.count_request(stranger)?;
        if self.require_key {
            return Err(key_required());
        }
        Ok(Caller::keyless(address))
    }

    /// Counts a request that may store something against the caller's allowance for a day.
    pub fn admit_write(&self, caller: &Caller) -> Result<()> {
        self.limits.count_write(caller.identity)
    }
}
