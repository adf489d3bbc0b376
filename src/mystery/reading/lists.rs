//! The format of `asking.txt` and `phrasings.txt`: lists of entries, each under a `[heading]`.

/// Returns each heading of a file with the lines under it, but for comments and blank lines.
pub fn sections(file: &str) -> Vec<(&str, Vec<&str>)> {
    let mut sections: Vec<(&str, Vec<&str>)> = Vec::new();
    let lines = file.lines().map(str::trim);
    for line in lines.filter(|line| !line.is_empty() && !line.starts_with('#')) {
        match line.strip_prefix('[').and_then(|it| it.strip_suffix(']')) {
            Some(heading) => sections.push((heading, Vec::new())),
            None => sections
                .last_mut()
                .into_iter()
                .for_each(|it| it.1.push(line)),
        }
    }
    sections
}

/// Lists the phrases that a line stands for. Commas part its entries. In an entry, `big/long`
/// is a choice of words, `very_big` is one choice of two words, and `big?` may be left out.
pub fn alternatives(line: &str) -> impl Iterator<Item = String> {
    let entries = line.split(',').filter(|entry| !entry.trim().is_empty());
    entries.flat_map(|entry| {
        let mut phrases = vec![String::new()];
        for slot in entry.split_whitespace() {
            let omitted = slot.ends_with('?').then_some("");
            let choices = slot.trim_end_matches('?').split('/').chain(omitted);
            let longer = choices.flat_map(|word| {
                let starts = phrases.iter();
                starts.map(move |start| format!("{start} {word}").trim().replace('_', " "))
            });
            phrases = longer.collect();
        }
        phrases
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_entry_stands_for_each_of_its_choices() {
        let phrases: Vec<String> = alternatives("fur, big/very_long? tail,").collect();
        assert_eq!(phrases, ["fur", "big tail", "very long tail", "tail"]);
    }
}
