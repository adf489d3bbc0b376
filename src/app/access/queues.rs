//! Queues for heavy work, which is work whose time or memory grows with a whole tree.
//!
//! In each queue, a [`Party`] runs one job at a time, and only its next job waits in the common
//! line. So a newcomer waits for at most one job of each other party, however long their backlogs
//! are.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, PoisonError, Weak},
};

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::{Caller, Moderator, Party, WaitingRoom};
use crate::app::{Code, Error, Result};

/// How many jobs run at once. Each job, small edit and load may use one read connection and one
/// blocking thread. The server has more of both than these three limits together, and play has the
/// rest.
const JOBS_AT_ONCE: usize = 3;
const SMALL_EDITS_AT_ONCE: usize = 1;
const LOADS_AT_ONCE: usize = 2;
const UPLOADS_AT_ONCE: usize = 4;
const WAITING_PER_PARTY: usize = 128;

/// One queue for each kind of heavy work.
pub struct Queues {
    jobs: Queue,
    small_edits: Queue,
    loads: Queue,
    uploads: Queue,
}

/// The right to run one job, until it is dropped.
#[must_use]
pub struct Permit {
    _permits: Vec<OwnedSemaphorePermit>,
}

struct Queue {
    slots: Arc<Semaphore>,
    /// The slots that addresses and tokens may fill. They are one fewer than `slots`, so that a key
    /// always has one.
    non_key_slots: Arc<Semaphore>,
    /// The one slot of each party that has a job running or waiting.
    own_slots: Mutex<HashMap<Party, Weak<Semaphore>>>,
    room: WaitingRoom<Party>,
    most_waiting: usize,
}

impl Default for Queues {
    fn default() -> Self {
        Self {
            jobs: Queue::new(JOBS_AT_ONCE, WAITING_PER_PARTY),
            small_edits: Queue::new(SMALL_EDITS_AT_ONCE, usize::MAX),
            loads: Queue::new(LOADS_AT_ONCE, usize::MAX),
            uploads: Queue::new(UPLOADS_AT_ONCE, WAITING_PER_PARTY),
        }
    }
}

impl Queues {
    /// Counts the jobs that are running, and those that wait for a permit.
    pub fn jobs(&self) -> (usize, usize) {
        let running = JOBS_AT_ONCE - self.jobs.slots.available_permits();
        (running, self.jobs.room.count())
    }

    /// Waits for a permit to run an import, an export, a copy, a report or a large edit.
    pub async fn permit_for_job(&self, caller: &Caller) -> Result<Permit> {
        self.jobs.permit(caller).await
    }

    /// Waits for a permit to make a quick edit, so that a burst of them does not become one long
    /// write.
    pub async fn permit_for_small_edit(&self, moderator: &Moderator) -> Result<Permit> {
        self.small_edits.permit(moderator).await
    }

    /// Waits for a permit to load what a move needs. It never waits behind an import or an export.
    pub async fn permit_to_load(&self, caller: &Caller) -> Result<Permit> {
        self.loads.permit(caller).await
    }

    /// Waits for a permit to keep a file in memory, from before its first byte until it is
    /// imported.
    pub async fn permit_to_upload(&self, caller: &Caller) -> Result<Permit> {
        self.uploads.permit(caller).await
    }
}

impl Queue {
    fn new(slots: usize, most_waiting: usize) -> Self {
        Self {
            slots: Arc::new(Semaphore::new(slots)),
            non_key_slots: Arc::new(Semaphore::new(slots - 1)),
            own_slots: Mutex::default(),
            room: WaitingRoom::default(),
            most_waiting,
        }
    }

    /// Waits for the party's own slot, and only then joins the common line.
    async fn permit(&self, caller: &Caller) -> Result<Permit> {
        let party = caller.party();
        let non_key = party
            .is_address_or_token()
            .then(|| Arc::clone(&self.non_key_slots));
        let needed = [
            Some(self.own_slot(&party)),
            non_key,
            Some(Arc::clone(&self.slots)),
        ];
        let acquire = async {
            let mut permits = Vec::new();
            for semaphore in needed.into_iter().flatten() {
                permits.extend(semaphore.acquire_owned().await);
            }
            Permit { _permits: permits }
        };
        let permit = self
            .room
            .wait(caller, &party, self.most_waiting, acquire)
            .await;
        permit.map_err(|_| {
            let detail = "Too many of your requests for whole trees are waiting already.";
            Error::new(Code::RateLimited, detail).retry_after(5)
        })
    }

    fn own_slot(&self, party: &Party) -> Arc<Semaphore> {
        let all = self.own_slots.lock();
        let mut all = all.unwrap_or_else(PoisonError::into_inner);
        all.get(party).and_then(Weak::upgrade).unwrap_or_else(|| {
            all.retain(|_, slot| slot.strong_count() > 0);
            let slot = Arc::new(Semaphore::new(1));
            all.insert(party.clone(), Arc::downgrade(&slot));
            slot
        })
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    fn app(name: &str) -> Caller {
        Caller::on_command_line(name).unwrap()
    }

    fn stranger(number: u8) -> Caller {
        Caller::keyless([192, 0, 2, number].into())
    }

    fn permit_now(work: &Queues, caller: &Caller) -> Option<Permit> {
        work.permit_for_job(caller)
            .now_or_never()
            .map(Result::unwrap)
    }

    #[test]
    fn a_newcomer_goes_ahead_of_a_backlog_and_play_waits_for_neither() {
        let work = Queues::default();
        let (busy, newcomer) = (app("busy"), app("newcomer"));
        let first = permit_now(&work, &busy).unwrap();
        let mut second = Box::pin(work.permit_for_job(&busy));
        assert!((&mut second).now_or_never().is_none());

        let _others = ["b", "c"].map(|name| permit_now(&work, &app(name)).unwrap());
        let mut new = Box::pin(work.permit_for_job(&newcomer));
        assert!((&mut new).now_or_never().is_none());
        assert!(work.permit_to_load(&busy).now_or_never().is_some());

        drop(first);
        assert!((&mut second).now_or_never().is_none());
        drop(new.now_or_never().unwrap().unwrap());
        assert!(second.now_or_never().unwrap().is_ok());
    }

    #[test]
    fn any_number_of_addresses_leave_a_slot_for_keys() {
        let work = Queues::default();
        let permits: Vec<_> = (0..9)
            .filter_map(|number| permit_now(&work, &stranger(number)))
            .collect();
        assert_eq!(permits.len(), JOBS_AT_ONCE - 1);
        assert!(permit_now(&work, &app("bot")).is_some());
    }

    #[test]
    fn a_backlog_is_bounded_and_a_dropped_request_frees_its_place() {
        let (work, busy) = (Queues::default(), app("busy"));
        let _running = permit_now(&work, &busy).unwrap();
        let mut backlog: Vec<_> = (0..WAITING_PER_PARTY)
            .map(|_| Box::pin(work.permit_for_job(&busy)))
            .collect();
        assert!(backlog.iter_mut().all(|job| job.now_or_never().is_none()));
        let refusal = work
            .permit_for_job(&busy)
            .now_or_never()
            .unwrap()
            .err()
            .unwrap();
        assert_eq!(refusal.code, Code::RateLimited);
        backlog.pop();
        assert!(work.permit_for_job(&busy).now_or_never().is_none());
    }
}
