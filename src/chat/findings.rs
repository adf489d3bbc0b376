//! What is looked up for a query or an order, and how it is put into words.

use super::{
    buttons::Button,
    lines::{ChatLine, OrderLine, StatsLine},
    scene::Scene,
    speech::Speech,
};
use crate::{
    animals::{filter, subject::Subject},
    words::Message,
};

/// The room for names in a list, which leaves enough in a reply for the longest prompt.
const LIST_CHARS: usize = 900;
const NAMES_IN_LIST: usize = 40;
const NAMES_IN_GREETING: usize = 6;

/// What the caller found when it answered a query or obeyed an order.
pub enum Finding {
    /// The animals to name in a greeting, unless there is no such tree.
    Greeting(Option<KnownAnimals>),
    List(KnownAnimals),
    /// Advice on what to ask for at Go Fish.
    Hint(String),
    /// No statistics are kept, because no app has named the sender.
    NoStats,
    Stats(PlayerRecord),
    /// The players who may belong on the leaderboard, in any order. One may come more than once.
    Leaders(Vec<PlayerRecord>),
    /// The oldest lessons that are held for review.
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
    /// How many held lessons one reply shows. This many of the longest still fit.
    pub const PROPOSALS: usize = 3;

    pub(super) fn speech(self, scene: &Scene) -> Speech {
        match self {
            Self::Greeting(known) => greeting(scene, known.as_ref()),
            Self::List(known) => known.sample(scene, NAMES_IN_LIST),
            Self::Hint(hint) => Speech::of(hint),
            Self::NoStats => scene.say(StatsLine::NoStats),
            Self::Stats(record) => record.stats(scene),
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

    /// Whether it quotes held lessons, whose texts may be stored only in the review queue.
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
        scene.say(go_fish).then(scene.say(animals))
    }

    /// The leaderboard gives a point for each Go Fish win, shared or not, and for each lesson.
    /// Stumping the guesser earns none, since anyone can do that by answering at random.
    fn points(&self) -> i64 {
        self.go_fish_won + self.go_fish_drawn + self.taught
    }

    fn has_played(&self) -> bool {
        self.points() + self.go_fish_lost + self.animals_won + self.animals_lost > 0
    }
}

/// Ranks the players by their points. Those with equal points share a place.
fn leaderboard(scene: &Scene, mut records: Vec<PlayerRecord>) -> Speech {
    records.retain(PlayerRecord::has_played);
    records.sort_by(|a, b| b.points().cmp(&a.points()).then(a.player.cmp(&b.player)));
    records.dedup_by(|a, b| a.player == b.player);
    if records.is_empty() {
        return scene.say(StatsLine::NoLeaders);
    }
    let lines = records.iter().take(Finding::LEADERS).map(|record| {
        let name = record
            .name
            .clone()
            .filter(|name| filter::is_fit_to_show(name));
        scene.say(StatsLine::Leader {
            place: 1 + records.partition_point(|other| other.points() > record.points()),
            name: name.unwrap_or_else(|| StatsLine::Unnamed.say(scene.language)),
            wins: record.go_fish_won + record.go_fish_drawn,
            taught: record.taught,
        })
    });
    lines.fold(scene.say(StatsLine::Leaders), Speech::then)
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
