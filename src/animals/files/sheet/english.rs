//! Knows enough English grammar to see what question a bare heading stands for.

use super::headings::{is_among, spaced};
use crate::animals::article::with_article;

const HELPING_VERBS: &str = "is,are,was,were,has,have,had,does,do,did,can,could,will,would";
const SUBJECTS: &str = "it,he,she,they,you,your,its,the,this,there,people";
/// The verbs that are recognised whatever follows them.
const VERBS: &str = "fly,swim,walk,run,jump,hop,climb,crawl,dig,bite,sting,bark,sing,hunt,eat,\
    drink,live,lay,breathe,hibernate,migrate,sleep,grow,float,wear,speak,play,make,build,contain,\
    need,use,belong,come,carry,give,like,taste,smell,look,border,produce,move,feed,buzz,exist,\
    drive,work,lie,go,get,keep,hide,glow,shine,travel,orbit,roar,purr,howl,hatch,spin,glide,\
    slither,graze,burrow,dive,ride,write,read,teach,sell,export,require,cost,weigh,melt,burn,\
    rust,dissolve,conduct,bloom,appear,occur,start,end,begin,stand,sit,fit,turn,change,cause,\
    help,kill,attack,catch,chew,shed,own,love,hate,prefer,touch,flow,sink,bounce,roll";
/// The listed verbs that are more often nouns when they are a heading alone.
const ALSO_NOUNS: &str = "cost,export,orbit,start,end,work,change,cause,attack,drive,turn,roll";
const ADJECTIVES: &str = "big,small,large,tiny,tall,short,long,heavy,fast,slow,strong,weak,old,\
    young,alive,dead,real,fictional,male,female,bald,blond,blonde,wild,domestic,domesticated,\
    extinct,endangered,nocturnal,aquatic,airborne,furry,hairy,striped,spotted,edible,sweet,sour,\
    juicy,round,soft,hard,hot,cold,tropical,landlocked,legendary,active,black,white,grey,gray,\
    brown,red,yellow,green,blue,pink,purple";
/// The words after which an unknown word that ends in "s" is a verb: "Pollinates a flower".
const DETERMINERS: &str = "a,an,the,its,his,her,their,other,itself";
/// The words that follow "Is it" when a preposition follows them: "Made of wood".
const PARTICIPLES: &str = "made,found,located,used,covered,known,kept,eaten,grown,based,served,\
    played,related,native,able,part,famous,dangerous,poisonous,bigger,smaller,larger,taller,\
    heavier,faster,older";
/// The words that follow "Was it".
const PAST_PARTICIPLES: &str = "born,founded,built,invented,discovered,released,written";
const PREPOSITIONS: &str = "in,on,at,of,to,for,from,by,with,as,than,before,after";
/// The parts that an animal has, with no article.
const PARTS: &str = "fur,hair,feathers,wings,fins,scales,legs,claws,paws,hooves,horns,tusks,teeth,\
    gills,stripes,spots,whiskers,flippers,seeds,freckles,wheels";
/// Further things that "more than 4" can stand before.
const COUNTED: &str = "teeth,eyes,arms,feet,toes,humps,calories,children,inhabitants,moons";
/// The parts that an animal has one of.
const SINGLE_PARTS: &str = "tail,beak,shell,mane,trunk,neck,nose,backbone,pouch,beard,moustache,\
    mustache,hat,coast,coastline,stone,pit,peel";
/// The classes that a thing can belong to.
const CLASSES: &str = "mammal,bird,reptile,amphibian,insect,predator,carnivore,herbivore,omnivore,\
    pet,vertebrate,vegetable,berry,island,monarchy,republic,man,woman,actor,singer,writer,athlete,\
    politician,musician,scientist,artist";
/// Nouns that alone could also mean "does it eat this?".
const AMBIGUOUS_CLASSES: &str = "fish,fruit,animal,plant,person,human,country";

/// Returns a heading without its underscores, and without the capitals that only a heading has.
pub fn plain(heading: &str) -> String {
    let spaced = spaced(heading);
    let is_capitalised = |word: &str| word.chars().skip(1).all(|c| !c.is_uppercase());
    let is_shouted = spaced.len() > 3 && !spaced.contains(char::is_lowercase);
    let is_title = spaced
        .split(' ')
        .all(|word| word.starts_with(char::is_uppercase));
    let mut previous = "";
    let words = spaced.split(' ').enumerate().map(|(position, word)| {
        let lower = word.to_lowercase();
        let is_common = is_known_word(&lower);
        let is_camel = !heading.contains([' ', '_']);
        let is_place = is_among(
            "in,from",
            &std::mem::replace(&mut previous, word).to_lowercase(),
        );
        let is_styled =
            is_capitalised(word) && (position == 0 || is_camel || is_title) && !is_place;
        if is_shouted || is_styled || is_common {
            lower
        } else {
            word.to_owned()
        }
    });
    words.collect::<Vec<_>>().join(" ")
}

/// Whether a word in lower case is one of the common English words that this module lists.
pub fn is_known_word(word: &str) -> bool {
    let lists = [
        VERBS,
        ADJECTIVES,
        PARTS,
        SINGLE_PARTS,
        CLASSES,
        SUBJECTS,
        "a,an,in,of",
    ];
    lists.iter().any(|list| is_among(list, word))
}

/// Whether a heading such as "Can it fly?" or `has_fur` allows no answer but yes and no.
pub fn takes_yes_or_no(heading: &str) -> bool {
    let spaced = spaced(heading).to_lowercase();
    let verb = spaced.split_once(' ').map_or("", |(verb, _)| verb);
    is_among(HELPING_VERBS, verb) && !spaced.contains(" or ")
}

/// Whether "more than 4" can stand before a plain heading.
pub fn is_counted(plain: &str) -> bool {
    plain.ends_with('s') && is_among(PARTS, plain) || is_among(COUNTED, plain)
}

/// A heading as the pieces of a question.
pub struct HeadingClause {
    /// How the question starts, for the catalogue to choose by.
    pub form: &'static str,
    /// The words that complete the question.
    pub words: String,
}

impl HeadingClause {
    pub fn new(form: &'static str, words: String) -> Self {
        Self { form, words }
    }

    /// Parses a plain heading, such as "can fly" or "lives in Africa".
    pub fn of(plain: &str) -> Option<Self> {
        let phrase = plain
            .strip_prefix("it ")
            .unwrap_or(plain)
            .trim_end_matches('.');
        let (first, rest) = phrase.split_once(' ').unwrap_or((phrase, ""));
        if rest.is_empty() {
            return Self::of_word(first);
        }
        let second = rest.split(' ').next().unwrap_or(rest);
        let is_inverted = is_among(SUBJECTS, second) && !(second == "the" && first == "has");
        if is_among(HELPING_VERBS, first) && is_inverted && phrase.len() == plain.len() {
            let mut letters = phrase.chars();
            let initial = letters.next()?.to_ascii_uppercase();
            return Some(Self::new("whole", format!("{initial}{}", letters.as_str())));
        }
        Some(match first {
            "can't" | "cannot" | "doesn't" | "isn't" | "hasn't" => {
                Self::new("denial", phrase.to_owned())
            }
            "can" => Self::new("can", rest.to_owned()),
            "is" if is_among(AMBIGUOUS_CLASSES, rest) => Self::new("is", with_article(rest)),
            "is" => Self::new("is", with_its_article(rest)),
            "was" => Self::new("was", with_its_article(rest)),
            "has" | "have" => Self::new("has", with_its_article(rest)),
            "does" => Self::new("does", rest.to_owned()),
            "in" | "from" => Self::new("is", phrase.to_owned()),
            _ if matches!(second, "or" | "and") => return None,
            _ if is_among(PREPOSITIONS, second) && is_among(PARTICIPLES, first) => {
                Self::new("is", phrase.to_owned())
            }
            _ if is_among(PREPOSITIONS, second) && is_among(PAST_PARTICIPLES, first) => {
                Self::new("was", phrase.to_owned())
            }
            _ if is_among(PREPOSITIONS, second) && is_among(PARTS, first) => {
                Self::new("has", phrase.to_owned())
            }
            _ => {
                let unlisted = || stem_of(first).filter(|_| is_among(DETERMINERS, second));
                let verb = base_of(first).map(str::to_owned).or_else(unlisted)?;
                Self::new("does", format!("{verb} {}", with_its_article(rest)))
            }
        })
    }

    /// Parses a heading of one word, such as "venomous", "fur" or "flies".
    fn of_word(word: &str) -> Option<Self> {
        let is_adjective = word.len() > 5 && (word.ends_with("ous") || word.ends_with("less"));
        if is_adjective || is_among(ADJECTIVES, word) || is_among(CLASSES, word) {
            Some(Self::new("is", with_its_article(word)))
        } else if is_among(PARTS, word) || is_among(SINGLE_PARTS, word) {
            Some(Self::new("has", with_its_article(word)))
        } else if is_among(ALSO_NOUNS, word.trim_end_matches('s')) {
            None
        } else if is_among(VERBS, word) {
            Some(Self::new("does", word.to_owned()))
        } else {
            base_of(word).map(|verb| Self::new("does", verb.to_owned()))
        }
    }
}

/// Returns the listed verb of which a word is the third person: "fly" for "flies".
fn base_of(word: &str) -> Option<&'static str> {
    VERBS.split(',').find(|verb| {
        let with_ies = verb
            .strip_suffix('y')
            .and_then(|stem| word.strip_prefix(stem));
        matches!(word.strip_prefix(verb), Some("s" | "es")) || with_ies == Some("ies")
    })
}

/// Takes the ending of the third person off any word: "cross" for "crosses".
fn stem_of(word: &str) -> Option<String> {
    let stem = word
        .strip_suffix('s')
        .filter(|stem| !stem.ends_with(['s', 'u', 'i']))?;
    Some(match stem.strip_suffix('e') {
        Some(short) if short.ends_with('i') && short.len() > 2 => {
            format!("{}y", short.trim_end_matches('i'))
        }
        Some(short)
            if ["ss", "sh", "ch", "x", "o"]
                .iter()
                .any(|it| short.ends_with(it)) =>
        {
            short.to_owned()
        }
        _ => stem.to_owned(),
    })
}

/// Adds the article that a phrase needs: "a tail" and "a long tail", but "fur".
fn with_its_article(phrase: &str) -> String {
    let (adjective, noun) = phrase.split_once(' ').unwrap_or(("", phrase));
    let is_one = is_among(SINGLE_PARTS, noun) || is_among(CLASSES, noun);
    if is_one && (adjective.is_empty() || is_among(ADJECTIVES, adjective)) {
        with_article(phrase)
    } else {
        phrase.to_owned()
    }
}
