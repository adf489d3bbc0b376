//! What is looked up for an inquiry or an order, and how it is put into words.

use super::{
    buttons::Button,
    lines::{ChatLine, MysteryLine, OrderLine, StatsLine},
    scene::Scene,
    speech::Speech,
};
use crate::{
    animals::{filter, subject::Subject},
    mystery::Streak,
    words::Message,
};

/// The room for names in a list, which leaves enough in a reply for the longest prompt.
const LIST_CHARS: usize = 900;
const NAMES_IN_LIST: usize = 40;
const NAMES_IN_GREETING: usize = 6;

/// What the caller found when it answered an inquiry or obeyed an order.
pub enum Finding {
    /// The animals to name in a greeting, unless there is no such tree.
    Greeting(Option<KnownAnimals>),
    List(KnownAnimals),
    /// Advice on what to ask for at Go Fish.
    Hint(String),
    /// No statistics are kept, because no app has named the sender.
    NoStats,
    Stats(PlayerRecord),
    /// The sender's streak of daily games and, in a group, the group's.
    Streaks {
        own: Streak,
        group: Option<Streak>,
    },
    /// The players who may belong on the leaderboard, in any order. A player may be listed twice or
    /// more.
    Leaders(Vec<PlayerRecord>),
    /// The oldest lessons that each of the chat's trees holds for review.
    Proposals(Vec<WaitingLesson>),
    /// What an order did, or why it did nothing.
    Order(Vec<OrderLine>),
}

/// Some or all of a tree's animals.
pub struct KnownAnimals {
    pub subject: Subject,
    pub names: Vec<String>,
    /// How many animals the tree has in all.
    pub count: usize,
}

/// One player's totals in a conversation.
#[derive(Default)]
pub struct PlayerRecord {
    pub player: String,
    pub name: Option<String>,
    pub go_fish_won: i64,
    pub go_fish_drawn: i64,
    pub go_fish_lost: i64,
    pub animals_won: i64,
    pub animals_lost: i64,
    pub taught: i64,
    pub mysteries_solved: i64,
}

/// A lesson that is held for review.
pub struct WaitingLesson {
    pub number: u64,
    pub teacher: String,
    pub animal: String,
    /// The lesson's question and its answer.
    pub contrast: Option<(String, bool)>,
}

impl Finding {
    /// How many players the leaderboard shows.
    pub const LEADERS: usize = 10;
    /// How many held lessons one reply shows. That many fit even if each is as long as can be.
    pub const PROPOSALS: usize = 3;

    pub(super) fn speech(self, scene: &Scene) -> Speech {
        match self {
            Self::Greeting(known) => greeting(scene, known.as_ref()),
            Self::List(known) => known.sample(scene, NAMES_IN_LIST),
            Self::Hint(hint) => Speech::of(hint),
            Self::NoStats => scene.say(StatsLine::NoStats),
            Self::Stats(record) => record.stats(scene),
            Self::Streaks { own, group } => streaks(scene, own, group),
            Self::Leaders(records) => leaderboard(scene, records),
            Self::Proposals(lessons) => proposals(scene, lessons),
            Self::Order(lines) => {
                let lines = lines.into_iter().map(|line| scene.say(line));
                lines.fold(Speech::default(), Speech::and)
            }
        }
    }

    /// Returns the buttons that go with the finding: two for each held lesson.
    pub(super) fn buttons(&self) -> Vec<Button> {
        let Self::Proposals(lessons) = self else {
            return Vec::new();
        };
        let numbers = lessons.iter().map(|lesson| lesson.number);
        let pairs = numbers.map(|number| [Button::Approve(number), Button::Reject(number)]);
        pairs.take(Self::PROPOSALS).flatten().collect()
    }

    /// Whether the finding quotes held lessons, whose texts may be stored only in the review queue.
    pub(super) fn quotes_held_lessons(&self) -> bool {
        matches!(self, Self::Proposals(lessons) if !lessons.is_empty())
    }
}

fn greeting(scene: &Scene, known: Option<&KnownAnimals>) -> Speech {
    let subject = known.map_or(&scene.subject, |known| &known.subject);
    let many = || subject.many(scene.language);
    let sample = known.map(|known| known.sample(scene, NAMES_IN_GREETING));
    (scene.say(ChatLine::Hello { many: many() }))
        .then(sample.unwrap_or_default())
        .then(scene.say(ChatLine::Welcome { many: many() }))
}

impl KnownAnimals {
    /// Names up to `most` of the animals, picked evenly from the whole list.
    fn sample(&self, scene: &Scene, most: usize) -> Speech {
        let stride = self.names.len().div_ceil(most).max(1);
        let mut used = 0;
        let shown = self.names.iter().step_by(stride).take_while(|name| {
            used += name.encode_utf16().count() + ", an ".len();
            used <= LIST_CHARS
        });
        let shown: Vec<_> = shown.cloned().collect();
        let (count, many) = (self.count, self.subject.many(scene.language));
        let names = shown.iter().map(|name| self.subject.phrase(name)).collect();
        let line = match shown.len() < count {
            true => ChatLine::KnowSome { count, many, names },
            false => ChatLine::KnowAll { count, many, names },
        };
        scene.say(line).quoting(shown, None)
    }
}

impl PlayerRecord {
    fn stats(&self, scene: &Scene) -> Speech {
        let go_fish = StatsLine::GoFishStats {
            won: self.go_fish_won,
            drawn: self.go_fish_drawn,
            lost: self.go_fish_lost,
        };
        let animals = StatsLine::AnimalsStats {
            title: scene.title(),
            played: self.animals_won + self.animals_lost,
            taught: self.taught,
        };
        let solved = self.mysteries_solved;
        (scene.say(go_fish).then(scene.say(animals))).then(scene.say(MysteryLine::Stats { solved }))
    }

    /// The leaderboard gives a point for each Go Fish win, shared or not, and for each lesson.
    /// Stumping the guesser earns none, since anyone can do that by answering at random.
    fn points(&self) -> i64 {
        self.go_fish_won + self.go_fish_drawn + self.taught
    }

    fn shown_name(&self, scene: &Scene) -> String {
        let name = self
            .name
            .clone()
            .filter(|name| filter::is_fit_to_show(name));
        name.unwrap_or_else(|| StatsLine::Unnamed.say(scene.language))
    }

    fn has_played(&self) -> bool {
        self.points() + self.go_fish_lost + self.animals_won + self.animals_lost > 0
    }
}

/// Ranks the players by their points, and then by the mysteries that they have solved.
fn leaderboard(scene: &Scene, mut records: Vec<PlayerRecord>) -> Speech {
    records.sort_by(|a, b| a.player.cmp(&b.player));
    records.dedup_by(|a, b| a.player == b.player);
    let players = records.iter().filter(|record| record.has_played());
    let leaders = ranked(players, PlayerRecord::points).map(|(place, record)| {
        scene.say(StatsLine::Leader {
            place,
            name: record.shown_name(scene),
            wins: record.go_fish_won + record.go_fish_drawn,
            taught: record.taught,
        })
    });
    let solvers = records.iter().filter(|record| record.mysteries_solved > 0);
    let solvers = ranked(solvers, |record| record.mysteries_solved).map(|(place, record)| {
        scene.say(MysteryLine::Solver {
            place,
            name: record.shown_name(scene),
            solved: record.mysteries_solved,
        })
    });
    let leaders = (leaders.reduce(Speech::then)).map(|it| scene.say(StatsLine::Leaders).then(it));
    let solvers = (solvers.reduce(Speech::then)).map(|it| scene.say(MysteryLine::Solvers).then(it));
    let lists = leaders.into_iter().chain(solvers);
    (lists.reduce(Speech::then)).unwrap_or_else(|| scene.say(StatsLine::NoLeaders))
}

/// Returns the best players, each with their place. Those with equal scores share a place.
fn ranked<'a>(
    records: impl Iterator<Item = &'a PlayerRecord>,
    score: fn(&PlayerRecord) -> i64,
) -> impl Iterator<Item = (usize, &'a PlayerRecord)> {
    let mut records: Vec<_> = records.collect();
    records.sort_by_key(|record| std::cmp::Reverse(score(record)));
    (0..records.len().min(Finding::LEADERS)).map(move |at| {
        let ahead = records.partition_point(|other| score(other) > score(records[at]));
        (ahead + 1, records[at])
    })
}

/// Tells of each streak that has ever begun. The group's comes first.
fn streaks(scene: &Scene, own: Streak, group: Option<Streak>) -> Speech {
    let begun = |streak: Streak| (streak.best > 0).then_some((streak.length, streak.best));
    let group = (group.and_then(begun)).map(|(days, best)| MysteryLine::GroupStreak { days, best });
    let own = begun(own).map(|(days, best)| MysteryLine::OwnStreak { days, best });
    let lines = group.into_iter().chain(own).map(|line| scene.say(line));
    (lines.reduce(Speech::then)).unwrap_or_else(|| scene.say(MysteryLine::NoStreak))
}

fn proposals(scene: &Scene, lessons: Vec<WaitingLesson>) -> Speech {
    let last = match lessons.len() {
        0 => Some(OrderLine::NoProposals),
        count => (count > Finding::PROPOSALS).then_some(OrderLine::MoreProposals),
    };
    let lines = lessons.into_iter().take(Finding::PROPOSALS).map(|lesson| {
        let taught = scene.say(OrderLine::Proposal {
            number: lesson.number,
            name: lesson.teacher,
            animal: lesson.animal,
        });
        let question = (lesson.contrast)
            .map(|(question, is_yes)| scene.say(OrderLine::ProposedQuestion { question, is_yes }));
        taught.and(question.unwrap_or_default())
    });
    let lines = lines.chain(last.map(|line| scene.say(line)));
    lines.fold(Speech::default(), Speech::then)
}
