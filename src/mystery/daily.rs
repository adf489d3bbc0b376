//! The dates of the daily game, and the streaks that are made of them.

use std::{fmt, ops::RangeInclusive};

use jiff::{Timestamp, civil::Date, tz::Offset};
use serde::{Deserialize, Serialize};

/// For how many days a daily secret does not come again.
pub const DAYS_WITHOUT_REPEAT: i64 = 100;

const MILLIS_AN_HOUR: i64 = 60 * 60 * 1_000;
const MILLIS_A_DAY: i64 = 24 * MILLIS_AN_HOUR;
/// The offsets from UTC, in hours, of the westernmost and the easternmost time zone.
const ZONES: [i64; 2] = [-12, 14];

/// A date, as the number of days since 1970 began.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day(pub i64);

impl Day {
    /// Returns the date in UTC at a time, which is given in milliseconds since 1970.
    pub fn at(millis: i64) -> Self {
        Self(millis.div_euclid(MILLIS_A_DAY))
    }

    /// Returns the dates that are today somewhere on Earth at a time.
    pub fn todays(millis: i64) -> RangeInclusive<Self> {
        let [first, last] = ZONES.map(|hours| Self::at(millis + hours * MILLIS_AN_HOUR));
        first..=last
    }

    /// Reads a date in the form `2026-01-31`, and in no other.
    pub fn parse(text: &str) -> Option<Self> {
        let midnight = Offset::UTC.to_timestamp(text.parse::<Date>().ok()?.into());
        Some(Self::at(midnight.ok()?.as_millisecond())).filter(|day| day.to_string() == text)
    }

    /// Returns the time at which the date ends in UTC.
    pub fn end(self) -> i64 {
        (self.0 + 1) * MILLIS_A_DAY
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let start = Timestamp::from_millisecond(self.0 * MILLIS_A_DAY).unwrap_or_default();
        start.strftime("%F").fmt(f)
    }
}

/// The dates in a row whose daily game a player or a group has solved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    pub length: u32,
    /// The greatest length that the streak has had.
    pub best: u32,
    /// The latest date that was played to its end.
    pub last_day: Day,
}

impl Streak {
    /// Works out a streak from finished daily games, each a date and whether it was solved. A date
    /// is solved if any one of its games is.
    pub fn of(mut games: Vec<(Day, bool)>) -> Self {
        games.sort_unstable_by_key(|&(day, is_solved)| (day, !is_solved));
        games.dedup_by_key(|(day, _)| *day);
        let next = |streak: Self, (day, is_solved): (Day, bool)| {
            let length = if is_solved {
                streak.on(day).length + 1
            } else {
                0
            };
            Self {
                length,
                best: streak.best.max(length),
                last_day: day,
            }
        };
        games.into_iter().fold(Self::default(), next)
    }

    /// Returns the streak as it stands at a time. It lasts for as long as its next date can still
    /// be played.
    pub fn at(self, millis: i64) -> Self {
        self.on(*Day::todays(millis).start())
    }

    /// Returns the streak as it stands on a date: a date that was missed before then has ended it.
    fn on(self, day: Day) -> Self {
        let is_alive = day.0 <= self.last_day.0 + 1;
        Self {
            length: if is_alive { self.length } else { 0 },
            ..self
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn millis(time: &str) -> i64 {
        time.parse::<Timestamp>().unwrap().as_millisecond()
    }

    #[test]
    fn two_or_three_dates_are_today_somewhere() {
        for (time, first, last) in [
            ("2024-02-29T09:59:59Z", "2024-02-28", "2024-02-29"),
            ("2024-02-29T10:00:00Z", "2024-02-28", "2024-03-01"),
            ("2024-02-29T12:00:00Z", "2024-02-29", "2024-03-01"),
        ] {
            let [first, last] = [first, last].map(|date| Day::parse(date).unwrap());
            assert_eq!(Day::todays(millis(time)), first..=last);
        }
    }

    #[test]
    fn a_date_has_one_spelling() {
        assert_eq!(Day::parse("1970-01-02"), Some(Day(1)));
        for text in [
            "",
            "19700102",
            "1970-01-02T05:00",
            "2026-02-30",
            "-009999-01-01",
        ] {
            assert_eq!(Day::parse(text), None, "{text}");
        }
    }

    #[test]
    fn a_streak_counts_each_solved_date_once_in_any_order() {
        for (games, length, best) in [
            (&[][..], 0, 0),
            (&[(3, true), (1, true), (2, true), (2, true)], 3, 3),
            (&[(1, true), (2, true), (4, true)], 1, 2),
            (&[(1, true), (2, true), (3, false)], 0, 2),
            (&[(1, true), (2, false), (2, true)], 2, 2),
            (&[(1, true), (2, false), (3, true)], 1, 1),
        ] {
            let streak = Streak::of(games.iter().map(|&(day, won)| (Day(day), won)).collect());
            assert_eq!((streak.length, streak.best), (length, best), "{games:?}");
        }
    }

    #[test]
    fn a_streak_ends_once_its_next_date_is_over_everywhere() {
        let streak = Streak::of(vec![(Day::parse("2026-01-01").unwrap(), true)]);
        assert_eq!(streak.at(millis("2026-01-03T11:59:59Z")).length, 1);
        let ended = streak.at(millis("2026-01-03T12:00:00Z"));
        assert_eq!((ended.length, ended.best), (0, 1));
    }
}
