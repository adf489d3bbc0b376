//! Rate limits, counted by each process for itself.

use std::{num::NonZeroU32, time::Duration};

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter, clock::Clock};

use super::Identity;
use crate::{
    app::{Code, Error, Result},
    words::messages,
};

/// One bot is one key for all of its players.
const KEY_FACTOR: u32 = 100;
const REQUESTS_PER_LESSON: u32 = 20;
/// A day's writes, as minutes at the full rate.
const MINUTES_OF_WRITES_A_DAY: u32 = 100;
const MINUTE: Duration = Duration::from_secs(60);
const DAY: Duration = Duration::from_secs(24 * 60 * 60);
const WAITING_PER_ADDRESS: usize = 100;
const WAITING_PER_KEY: usize = 10_000;

messages! {
    enum TooMany {
        Today { seconds: u64 } = "error-too-much-today",
        Requests { seconds: u64 } = "error-too-many-requests",
        Lessons { seconds: u64 } = "error-too-many-lessons",
    }
}

pub struct Limits {
    requests: Option<Limit>,
    lessons: Option<Limit>,
    /// These two bound what one caller leaves in the database.
    lessons_a_day: Option<Limit>,
    keyless_writes_a_day: Option<Limit>,
}

struct Limit {
    addresses: DefaultKeyedRateLimiter<Identity>,
    keys: DefaultKeyedRateLimiter<Identity>,
}

impl Limits {
    pub fn new(requests_a_minute: u32) -> Self {
        let writes_a_day = requests_a_minute.saturating_mul(MINUTES_OF_WRITES_A_DAY);
        Self {
            requests: Limit::new(requests_a_minute, MINUTE),
            lessons: Limit::new(requests_a_minute.div_ceil(REQUESTS_PER_LESSON), MINUTE),
            lessons_a_day: Limit::new(requests_a_minute, DAY),
            keyless_writes_a_day: Limit::new(writes_a_day, DAY),
        }
    }

    pub fn count_request(&self, who: Identity) -> Result<()> {
        count(&self.requests, who, |seconds| TooMany::Requests { seconds })
    }

    pub fn count_write(&self, who: Identity) -> Result<()> {
        match who {
            Identity::Address(_) => count(&self.keyless_writes_a_day, who, |seconds| {
                TooMany::Today { seconds }
            }),
            Identity::Key(_) | Identity::CommandLine => Ok(()),
        }
    }

    pub fn count_lesson(&self, who: Identity) -> Result<()> {
        count(&self.lessons, who, |seconds| TooMany::Lessons { seconds })?;
        count(&self.lessons_a_day, who, |seconds| TooMany::Today {
            seconds,
        })
    }

    /// How many of this caller's requests may wait for a move at once.
    pub fn most_waiting(&self, who: Identity) -> usize {
        match who {
            Identity::Address(_) if self.requests.is_some() => WAITING_PER_ADDRESS,
            _ => WAITING_PER_KEY,
        }
    }

    /// Forgets the callers who have their whole allowance back.
    pub fn forget_idle(&self) {
        let daily = self.lessons_a_day.iter().chain(&self.keyless_writes_a_day);
        for limit in self.requests.iter().chain(&self.lessons).chain(daily) {
            for limiter in [&limit.addresses, &limit.keys] {
                limiter.retain_recent();
                limiter.shrink_to_fit();
            }
        }
    }
}

fn count(limit: &Option<Limit>, who: Identity, refusal: fn(u64) -> TooMany) -> Result<()> {
    limit
        .as_ref()
        .map_or(Ok(()), |limit| limit.count(who, refusal))
}

impl Limit {
    fn new(allowance: u32, period: Duration) -> Option<Self> {
        let limiter = |count| {
            let count = NonZeroU32::new(count)?;
            let quota = Quota::with_period(period / count.get())?.allow_burst(count);
            Some(RateLimiter::keyed(quota))
        };
        Some(Self {
            addresses: limiter(allowance)?,
            keys: limiter(allowance.saturating_mul(KEY_FACTOR))?,
        })
    }

    fn count(&self, who: Identity, message: fn(u64) -> TooMany) -> Result<()> {
        let limiter = match who {
            Identity::Address(_) => &self.addresses,
            Identity::Key(_) => &self.keys,
            Identity::CommandLine => return Ok(()),
        };
        limiter.check_key(&who).map_err(|refusal| {
            let seconds = refusal.wait_time_from(limiter.clock().now()).as_secs() + 1;
            Error::said(Code::RateLimited, message(seconds)).retry_after(seconds)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_bounds_the_writes_of_an_address_and_the_lessons_of_anyone() {
        let limits = Limits::new(2);
        let [address, other] = [1, 2].map(|last| Identity::Address([192, 0, 2, last].into()));
        let allowed = |count: &dyn Fn() -> Result<()>| (0..999).filter(|_| count().is_ok()).count();
        assert_eq!(allowed(&|| limits.count_write(address)), 200);
        assert_eq!(allowed(&|| limits.count_write(other)), 200);
        assert_eq!(allowed(&|| limits.count_write(Identity::Key(1))), 999);

        let limits = Limits {
            lessons: None,
            ..limits
        };
        assert_eq!(allowed(&|| limits.count_lesson(address)), 2);
        assert_eq!(allowed(&|| limits.count_lesson(Identity::Key(1))), 200);
    }
}
