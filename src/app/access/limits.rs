//! Rate limits. Each process counts for itself.

use std::{hash::Hash, num::NonZeroU32, time::Duration};

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter, clock::Clock};

use super::Identity;
use crate::{
    app::{Code, Error, Result},
    words::messages,
};

/// A key has the allowance of this many addresses, because a bot has one key for all its players.
const KEY_FACTOR: u32 = 100;
/// All the guests of one link together may write as much in a day as this many addresses.
const LINK_FACTOR: u32 = 10;
/// A caller may give one lesson for each of this many requests that they may send.
const REQUESTS_PER_LESSON: u32 = 20;
/// An address may write as much in a day as it could in this many minutes at its full rate.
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

/// All the rate limits. Each is `None` when `--rate-limit` is 0.
pub struct Limits {
    requests: Option<Limit>,
    lessons: Option<Limit>,
    // The daily limits bound what one caller can leave in the database.
    lessons_a_day: Option<Limit>,
    non_key_writes_a_day: Option<Limit>,
    /// The limit that a link's guests share, by the link's id. One person can become many guests.
    link_writes_a_day: Option<DefaultKeyedRateLimiter<i64>>,
}

/// One rate limit. A token is counted among the addresses.
struct Limit {
    addresses: DefaultKeyedRateLimiter<Identity>,
    keys: DefaultKeyedRateLimiter<Identity>,
}

impl Limits {
    /// Derives every limit from the number of requests that one address may send in a minute.
    pub fn new(requests_a_minute: u32) -> Self {
        let writes_a_day = requests_a_minute.saturating_mul(MINUTES_OF_WRITES_A_DAY);
        Self {
            requests: Limit::new(requests_a_minute, MINUTE),
            lessons: Limit::new(requests_a_minute.div_ceil(REQUESTS_PER_LESSON), MINUTE),
            lessons_a_day: Limit::new(requests_a_minute, DAY),
            non_key_writes_a_day: Limit::new(writes_a_day, DAY),
            link_writes_a_day: limiter(writes_a_day.saturating_mul(LINK_FACTOR), DAY),
        }
    }

    pub fn count_request(&self, who: Identity) -> Result<()> {
        count(&self.requests, who, |seconds| TooMany::Requests { seconds })
    }

    /// Counts a request that may store something. A key's are not limited.
    pub fn count_write(&self, who: Identity) -> Result<()> {
        match who {
            Identity::Address(_) | Identity::Token(_) => {
                count(&self.non_key_writes_a_day, who, |seconds| TooMany::Today {
                    seconds,
                })
            }
            Identity::Key(_) | Identity::CommandLine => Ok(()),
        }
    }

    /// Counts a guest's write against the allowance of all the guests of their link.
    pub fn count_guest_write(&self, link: i64) -> Result<()> {
        match &self.link_writes_a_day {
            Some(limiter) => spend(limiter, &link, |seconds| TooMany::Today { seconds }),
            None => Ok(()),
        }
    }

    pub fn count_lesson(&self, who: Identity) -> Result<()> {
        count(&self.lessons, who, |seconds| TooMany::Lessons { seconds })?;
        count(&self.lessons_a_day, who, |seconds| TooMany::Today {
            seconds,
        })
    }

    /// Says how many of this caller's requests may wait for a move at once.
    pub fn most_waiting(&self, who: Identity) -> usize {
        match who {
            Identity::Address(_) | Identity::Token(_) if self.requests.is_some() => {
                WAITING_PER_ADDRESS
            }
            _ => WAITING_PER_KEY,
        }
    }

    /// Frees the memory of the callers who have their whole allowance back.
    pub fn forget_idle(&self) {
        let daily = self.lessons_a_day.iter().chain(&self.non_key_writes_a_day);
        for limit in self.requests.iter().chain(&self.lessons).chain(daily) {
            for limiter in [&limit.addresses, &limit.keys] {
                limiter.retain_recent();
                limiter.shrink_to_fit();
            }
        }
        if let Some(limiter) = &self.link_writes_a_day {
            limiter.retain_recent();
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
        Some(Self {
            addresses: limiter(allowance, period)?,
            keys: limiter(allowance.saturating_mul(KEY_FACTOR), period)?,
        })
    }

    fn count(&self, who: Identity, refusal: fn(u64) -> TooMany) -> Result<()> {
        match who {
            Identity::Address(_) | Identity::Token(_) => spend(&self.addresses, &who, refusal),
            Identity::Key(_) => spend(&self.keys, &who, refusal),
            Identity::CommandLine => Ok(()),
        }
    }
}

/// Makes a limiter whose allowance may be spent at once, and refills evenly over the period. An
/// allowance of zero means no limit, and makes none.
fn limiter<Who: Hash + Eq + Clone>(
    allowance: u32,
    period: Duration,
) -> Option<DefaultKeyedRateLimiter<Who>> {
    let allowance = NonZeroU32::new(allowance)?;
    let quota = Quota::with_period(period / allowance.get())?.allow_burst(allowance);
    Some(RateLimiter::keyed(quota))
}

/// Spends one unit of an allowance, or says how many seconds to wait for the next.
fn spend<Who: Hash + Eq + Clone>(
    limiter: &DefaultKeyedRateLimiter<Who>,
    who: &Who,
    refusal: fn(u64) -> TooMany,
) -> Result<()> {
    limiter.check_key(who).map_err(|spent| {
        let seconds = spent.wait_time_from(limiter.clock().now()).as_secs() + 1;
        Error::said(Code::RateLimited, refusal(seconds)).retry_after(seconds)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_bounds_the_writes_of_all_but_keys_and_the_lessons_of_anyone() {
        let limits = Limits::new(2);
        let [address, other] = [1, 2].map(|last| Identity::Address([192, 0, 2, last].into()));
        let allowed =
            |count: &dyn Fn() -> Result<()>| (0..9_999).filter(|_| count().is_ok()).count();
        assert_eq!(allowed(&|| limits.count_write(address)), 200);
        assert_eq!(allowed(&|| limits.count_write(other)), 200);
        assert_eq!(allowed(&|| limits.count_write(Identity::Token(1))), 200);
        assert_eq!(allowed(&|| limits.count_write(Identity::Key(1))), 9_999);
        assert_eq!(allowed(&|| limits.count_guest_write(1)), 2_000);

        let limits = Limits {
            lessons: None,
            ..limits
        };
        assert_eq!(allowed(&|| limits.count_lesson(address)), 2);
        assert_eq!(allowed(&|| limits.count_lesson(Identity::Key(1))), 200);
    }
}
