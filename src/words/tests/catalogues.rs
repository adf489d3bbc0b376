//! Holds every language's catalogue against the messages that the crate and the web page declare.

use std::collections::BTreeSet;

use super::{page, usage::Catalogue};
use crate::words::{Declaration, Language};

fn faults(catalogue: &Catalogue, english: &Catalogue, declared: &[&Declaration]) -> Vec<String> {
    let mut faults = catalogue.faults.clone();
    let mut used = BTreeSet::new();
    for Declaration { id, variables } in declared {
        let usage = catalogue.usage(id);
        let unknown = usage.variables.iter().filter(|it| !variables.contains(it));
        faults.extend(unknown.map(|variable| format!("{id} is not given ${variable}")));
        if catalogue.patterns.contains_key(*id) {
            let shown = english.usage(id).shown;
            let dropped = shown.difference(&usage.variables);
            faults.extend(dropped.map(|variable| format!("{id} leaves out ${variable}")));
        }
        used.extend(usage.names);
    }
    let present: BTreeSet<_> = catalogue.patterns.keys().cloned().collect();
    faults.extend(
        used.difference(&present)
            .map(|it| format!("{it} is missing")),
    );
    faults.extend(
        present
            .difference(&used)
            .map(|it| format!("{it} is unused")),
    );
    faults
}

#[test]
fn every_catalogue_has_exactly_the_declared_messages_and_their_variables() {
    let declared: Vec<_> = inventory::iter::<Declaration>().collect();
    assert_faultless(&declared, |language| {
        Catalogue::read(language.catalogue_files())
    });
}

#[test]
fn every_page_catalogue_has_exactly_what_the_scripts_say() {
    let declared = page::declarations();
    assert_faultless(&Vec::from_iter(&declared), |language| {
        Catalogue::read(language.page_files())
    });
}

fn assert_faultless(declared: &[&Declaration], read: fn(Language) -> Catalogue<'static>) {
    let english = read(Language::ENGLISH);
    let mut report = Vec::new();
    for language in Language::offered() {
        let faults = faults(&read(language), &english, declared).into_iter();
        report.extend(faults.map(|fault| format!("locales/{language}: {fault}")));
    }
    assert!(report.is_empty(), "\n{}", report.join("\n"));
}

#[test]
fn each_kind_of_fault_is_found() {
    let declared = [&Declaration {
        id: "hi",
        variables: &["name"],
    }];
    let read = |source| Catalogue::read([("a.ftl", source)]);
    let english = read("hi = Hi, { $name }");
    let cases: [(&str, &[&str]); 8] = [
        ("hi = { -hi } { who }\n-hi = Hola\nwho = { $name }", &[]),
        ("", &["hi is missing"]),
        ("hi = { $name }\nbye = Adiós", &["bye is unused"]),
        ("hi = { $name } { -hi }", &["-hi is missing"]),
        ("hi = Hola", &["hi leaves out $name"]),
        ("hi = { $name }{ x }\nx = { $n }", &["hi is not given $n"]),
        ("hi = { $name }\nhi = { $name }", &["hi is there twice"]),
        ("hi = { $name }\n?", &["a.ftl can't be read at: ?"]),
    ];
    for (source, expected) in cases {
        assert_eq!(faults(&read(source), &english, &declared), expected);
    }
}
