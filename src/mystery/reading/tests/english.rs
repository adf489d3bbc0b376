//! Tests English texts on the zoo.

use super::Tree;
use crate::{animals::zoo, words::Language};

/// How many questions the zoo had in release 1.1.0, from which apps may have their own copy.
const OLD_QUESTIONS: usize = 174;

fn zoo() -> &'static Tree {
    Tree::zoo(Language::ENGLISH)
}

#[test]
fn a_question_is_found_in_other_words() {
    zoo().assert_reads(
        "does your animal fly => Can it fly?
        has a bill => Does it have a beak?
        lives in herds => Does it live in big groups?
        Is its neck really long?? => Does it have a long neck?
        4 legs? => Does it have four legs?
        hmm, ok, is it nocturnal then => Does it mostly come out at night?
        and can you eat it? => Do people often eat it?
        is it a mamal => Is it a mammal?
        dose it have fethers => Does it have feathers?
        is it black => Is it mostly black?
        does it have any black on it => Does it have black on it?",
    );
}

#[test]
fn everyday_wordings_are_read() {
    zoo().assert_reads(
        r#"is it 4 legged => Does it have four legs?
        does it walk on all 4s => Does it have four legs?
        does it weigh a lot => Is it big?
        does it have a diet of insects => Does it eat insects?
        is its main food grass => Does it eat grass?
        is its primary habitat water => Does it live in water?
        is it an animal you would see at the zoo => Would you see it at a zoo?
        does it make a nice pet => Is it often kept as a pet?
        does it need air to breathe => The opposite of "Can it breathe underwater?""#,
    );
}

#[test]
fn lead_ins_and_idle_endings_are_left_out() {
    zoo().assert_reads(
        "would it be fair to say that it is big => Is it big?
        could you tell me whether it has a tail => Does it have a tail?
        is it one that lays eggs => Does it lay eggs?
        is it what you would call a predator => Is it a predator?
        does it love eating nuts => Does it eat nuts?
        is it, like, big => Is it big?
        is it a reptile or something? => Is it a reptile?
        it lives in water, yes? => Does it live in water?
        is it a fish or something that swims => unsure:*",
    );
}

#[test]
fn a_description_and_its_noun_each_ask_a_question() {
    zoo().assert_reads(
        r#"is it a long-necked bird => "Is it a bird?" and "Does it have a long neck?"
        is it a fish-eating bird => "Is it a bird?" and "Does it eat fish?"
        is it a mammal found in north america => "Is it a mammal?" and "Does it live wild in North America?"
        is it a big african cat => "Does it live in Africa?", "Is it in the cat family?"*
        is it a big brown spider => unsure:*"#,
    );
}

#[test]
fn a_wording_is_not_taken_for_another_with_the_same_words() {
    zoo().assert_reads(
        "did it go extinct => Is it extinct?
        is it going extinct => Is it rare or endangered?
        is it in danger => Is it rare or endangered?
        is it like a horse => Is it a horse or much like one?
        does it like horses => unsure:*
        is it eaten by other animals => unsure:*
        is it something that people like to eat => Do people often eat it?
        is it an animal that people eat => Do people often eat it?
        does it have two pairs of legs => Does it have four legs?",
    );
}

#[test]
fn a_word_that_is_not_accounted_for_stops_an_answer() {
    zoo().assert_reads(
        "does it have a striped tail => unsure: *
        does it have a blue tongue => unsure:*
        does it have red spots => unsure: Does it have spots?*
        does it fish => unsure: *
        can you pet it => unsure:*
        is it an animal => unsure:*
        does it eat cheese => unsure: *
        does it have babies => unsure:*
        can it hear => unsure:*
        is it killed by people => unsure:*
        do fish eat it => unsure: *
        does it live in fur => unsure: Does it have fur?*
        does it swim with sharks => unsure: *
        does it eat animals that fly => unsure: *
        are its babies white => unsure: *
        is it a big spider => unsure: *
        is it dangerous to a dog => unsure: *
        is it a predator of fish => unsure: *
        does it look like a fish => unsure: *
        is the horn big => unsure: *
        does it have thorns => unsure: *
        does it have spats => unsure: Does it have spots?*
        qwrtz blorp => unsure:
        ?! => empty",
    );
}

#[test]
fn denials_and_lists_are_read() {
    zoo().assert_reads(
        r#"is it not a bird => The opposite of "Is it a bird?"
        it can't fly? => The opposite of "Can it fly?"
        is it cold-blooded => The opposite of "Is it warm-blooded?"
        is it alive today => The opposite of "Is it extinct?"
        is it not flightless => Can it fly?
        isn't it a reptile? => Is it a reptile?
        does it eat insects and fish => "Does it eat fish?" and "Does it eat insects?"
        does it live in africa or asia => "Does it live in Africa?" or "Does it come from Asia?"
        is it a bird that can't fly => "Is it a bird?" and the opposite of "Can it fly?"
        a mammal without legs? => "Is it a mammal?" and the opposite of "Does it have legs?"
        is it big with floppy ears => "Does it have floppy ears?" and "Is it big?"
        is it black but not white => "Is it mostly black?" and the opposite of "Is it mostly white?"
        has wings but can't fly => "Does it have wings?" and the opposite of "Can it fly?"
        is it a non-flying bird => unsure: *
        is it a flying insect => "Can it fly?" and "Is it an insect?"
        is it black and white => Is it black and white?
        is it black or white => "Is it mostly black?" or "Is it mostly white?"
        is it black and yellow => "Does it have yellow on it?" and "Does it have black on it?"
        is it not a bird or a fish => unsure: *
        is it a bird or a fish and can it fly => unsure: *
        is it a lion, a tiger, a wolf or a fox => unsure:*"#,
    );
}

#[test]
fn kinds_letters_and_sizes_are_read() {
    zoo().assert_reads(
        r#"is it a kind of owl => Is it a kind of owl?
        is it some sort of fly => Is it a kind of fly?
        is it a type of bird => Is it a bird?
        is it kind of slow => Is it known for being slow?
        does it start with a p? => Does its name start with P?
        is the first letter A => Does its name start with A?
        begins with b or c => "Does its name start with B?" or "Does its name start with C?"
        does it start with ch => unsure:*
        bigger than a breadbox? => Is it bigger than a breadbox?
        is it smaller then an otter => Is it smaller than an otter?
        is it taller than a horse => Is it taller than a horse?
        would it fit in a shoebox => Is it smaller than a shoebox?
        is it larger than a human => Is it bigger than a person?"#,
    );
}

#[test]
fn a_size_is_compared_with_an_amount_or_found_alike() {
    zoo().assert_reads(
        "does it weigh more than 100 pounds => Is it heavier than 100 lb?
        is it over six feet tall => Is it taller than 6 ft?
        less than 1.5 cm long? => Is it shorter in length than 1.5 cm?
        is it longer than a meter => Is it longer than 1 m?
        is it about the size of a cat => Is it about the size of a cat?
        does it have more than 3 feet => unsure:*
        is it heavier than 2 metres => unsure:*
        is it 6 feet tall => unsure:*
        is it over 99999999999 tons => unsure:*",
    );
}

#[test]
fn a_wording_may_stand_for_several_questions() {
    zoo().assert_reads(
        r#"is it a big cat => "Is it in the cat family?" and "Is it bigger than a sheep?"
        has a short tail => "Does it have a tail?" and the opposite of "Does it have a long tail?"
        does it have a pattern => "Does it have stripes?" or "Does it have spots?"
        is it a small, furry animal => "Does it have fur?" and "Is it small?"
        has long, brown fur => "Is it mostly brown?" and "Does it have long fur?"
        lives in african jungles => "Does it live in Africa?" and "Does it live in the jungle?"
        is it a large mammal => "Is it a mammal?" and "Is it big?"
        is it a bird found in africa => "Is it a bird?" and "Does it live in Africa?"
        does it eat both plants and animals => Is it an omnivore?
        does it say quack => Is it a kind of duck?
        is it not a big cat => unsure: *"#,
    );
}

#[test]
fn an_example_is_left_out_unless_it_changes_the_question() {
    zoo().assert_reads(
        "is it a bird of prey, such as a hawk? => Is it a bird of prey?
        does it hibernate (snooze till spring)? => Does it sleep through the winter?
        does it hop like a kangaroo => Does it hop or jump a lot?
        does it have a tail like a beaver => unsure: *
        is it a bird like a duck => unsure: *
        is it big (over 900 bananas) => unsure: *
        does it have spots (not freckly ones) => unsure: *",
    );
}

#[test]
fn a_name_is_a_guess_unless_it_is_a_verb_or_a_broad_group() {
    zoo().assert_reads(
        "is it a lion? => guess: lion
        Lions => guess: lion
        i think it's a sea-lion then => guess: sea lion
        is it 🦁? => guess: lion
        is it a snake => guess: snake
        is it a flying fish => guess: flying fish
        is it a fly => guess: fly
        is it able to fly => Can it fly?
        fly? => unsure: Can it fly? Is it a fly?
        does it swallow => unsure:
        is it a bird => Is it a bird?
        is it an elefant => unsure: Is it an elephant?*",
    );
    let guess = |text| zoo().describe(&zoo().reader.read_guess(text));
    assert_eq!(guess("fly"), "guess: fly");
    assert_eq!(guess("is it a bird?"), "guess: bird");
    assert!(guess("girafe").starts_with("unsure: Is it a giraffe?"));
}

#[test]
fn an_open_question_is_not_answered() {
    zoo().assert_reads(
        "what colour is it? => open: Is it mostly *
        how big is it => open: Is it big?*
        how many legs does it have => open: Does it have *
        which bird? => open: *
        is it big or small? => open:*
        what about a tiger => guess: tiger",
    );
}

#[test]
fn half_of_a_bundled_question_is_not_answered_from_the_bundle() {
    zoo().assert_reads("antlers? => Does it have antlers?");
    let mut sheet = zoo().sheet.clone();
    sheet.questions.truncate(OLD_QUESTIONS);
    Tree::new(sheet, zoo::subject(Language::ENGLISH)).assert_reads(
        "antlers? => unsure: Does it have horns or antlers?*
        is it an insect => unsure: Is it a bug or creepy-crawly?*
        is it pink => unsure: Is it red or orange or pink?*
        antlers or horns? => Does it have horns or antlers?
        is it black and yellow => unsure: *
        does it hibernate => Does it sleep through the winter?",
    );
}

#[test]
fn a_question_that_only_shares_its_words_with_another_is_refused() {
    zoo().assert_reads(
        "Does it produce milk? => unsure:*
        Is it a baby animal of an animal that gives milk? => unsure:*
        is it a baby animal => unsure:*
        eats food for fish => unsure:*
        lives in the water all its life => unsure:*
        does it eat fish for food => Does it eat fish?",
    );
}

#[test]
fn chatter_is_told_from_moves() {
    let moves = "does it fly|can it juggle?|stripes?|lion|a puppy|it's a wolf!|what does it eat?|\
        is it an elefant|can you ride it";
    for text in moves.split('|') {
        assert!(zoo().reader.read(text).is_move, "{text}");
    }
    let chatter = "lol|cute|man|i love my dog|my cat is so fluffy|that was fast|it is big|\
        anyone want pizza?|what time is lunch?|how are you?|good one|are you coming tonight?|really?";
    for text in chatter.split('|') {
        assert!(!zoo().reader.read(text).is_move, "{text}");
    }
}
