//! Tests of finding a language, and of wording messages and lists.

mod catalogues;
mod page;
mod usage;

use super::{Argument, Arguments, Language, Message, OneOf, Value};

fn english(argument: impl Argument) -> String {
    match argument.value(Language::ENGLISH) {
        Value::String(text) => text.into_owned(),
        other => panic!("{other:?} is not text"),
    }
}

#[test]
fn a_tag_finds_its_language_whatever_its_region_or_case() {
    for language in Language::offered() {
        let tag = language.tag();
        for written in [tag.to_uppercase(), format!("{tag}-MX"), format!("{tag}_x")] {
            assert_eq!(Language::find(&written), Some(language), "{written}");
        }
        let json = serde_json::to_string(&language).unwrap();
        assert_eq!(serde_json::from_str::<Language>(&json).unwrap(), language);
    }
    for tag in ["", "e", "english", "eñ", "tlh", "-en"] {
        assert_eq!(Language::find(tag), None, "{tag}");
    }
    assert_eq!(Language::default(), Language::of_folder("en"));
}

#[test]
fn a_folders_files_are_found_by_name() {
    assert!(Language::ENGLISH.file("lists.ftl").is_some());
    assert_eq!(Language::ENGLISH.file("lists"), None);
}

#[test]
fn lists_are_joined_by_the_language() {
    let lists = [0, 1, 2, 4].map(|count| english(&["a", "b", "c", "d"][..count]));
    assert_eq!(lists, ["", "a", "a and b", "a, b, c and d"]);
    assert_eq!(english(OneOf(vec![1, 2, 3])), "1, 2 or 3");
    let spanish = |list: &dyn Argument| list.value(Language::of_folder("es")).into_owned();
    assert_eq!(spanish(&vec!["Iris", "Ana"]), "Iris y Ana".into());
    assert_eq!(spanish(&vec!["Ana", "Íker"]), "Ana e Íker".into());
    assert_eq!(
        spanish(&OneOf(vec!["siete", "ocho"])),
        "siete u ocho".into()
    );
}

#[test]
fn a_users_text_stays_text_and_gains_no_marks() {
    let names = vec!["{ $last }", "{ list-or }"];
    assert_eq!(english(names), "{ $last } and { list-or }");
}

#[test]
fn a_message_that_no_catalogue_has_is_said_as_its_id() {
    #[derive(Debug)]
    struct Unknown;
    impl Message for Unknown {
        fn id(&self) -> &'static str {
            "unknown"
        }
        fn arguments(&self, _: Language) -> Arguments<'_> {
            Arguments::new()
        }
    }
    assert!(Language::all().all(|language| Unknown.say(language) == "unknown"));
}
