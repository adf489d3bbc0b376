//! Which animals are drawn as the secret.

use std::collections::HashSet;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::*;

const HEADINGS: &str = "name,Is it red?,Is it big?,Is it wet?\n";

/// Lists the names that come up in many draws.
fn drawn(catalog: &Catalog, draws: usize) -> Result<HashSet<&str>, Lack> {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let draw = |_| Ok(catalog.text(catalog.draw(&mut random, &[])?));
    (0..draws).map(draw).collect()
}

#[test]
fn the_zoos_secrets_are_many_and_well_known_and_never_a_broad_group() {
    let secrets = drawn(&ZOO, 3_000).unwrap();
    assert!(secrets.len() > DAYS_WITHOUT_REPEAT as usize + 50);
    for name in ["dog", "giraffe", "octopus", "poodle"] {
        assert!(secrets.contains(name), "{name}");
    }
    for name in ["bird", "fish", "bug", "dinosaur", "okapi"] {
        assert!(!secrets.contains(name), "{name}");
    }
}

#[test]
fn a_secret_has_enough_facts_and_no_twin() {
    let rows = "crab,1,0,1\nlobster,1,0,1\nwhale,0,1,1\nant,1,0,0\nyeti,,1,\n";
    let catalog = catalog(&format!("{HEADINGS}{rows}"));
    assert_eq!(drawn(&catalog, 100), Ok(["whale", "ant"].into()));
}

#[test]
fn a_tree_with_no_secret_says_what_it_lacks() {
    for (rows, lack) in [
        ("crab,1,0,1\n", Lack::Animals),
        ("crab,1,0,\nwhale,0,0.5,1\n", Lack::Facts { fewest: 3 }),
        ("crab,1,0,1\nlobster,1,0,1\n", Lack::Differences),
    ] {
        assert_eq!(drawn(&catalog(&format!("{HEADINGS}{rows}")), 1), Err(lack));
    }
}

#[test]
fn no_recent_secret_comes_again_unless_the_tree_is_too_small() {
    let small = catalog(&format!("{HEADINGS}crab,1,0,1\nwhale,0,1,1\nant,1,0,0\n"));
    let window = DAYS_WITHOUT_REPEAT as usize;
    for (catalog, gap) in [(&*ZOO, window), (&small, 1)] {
        let (mut random, mut latest_first) = (ChaCha8Rng::seed_from_u64(2), Vec::new());
        for _ in 0..365 {
            let secret = catalog.draw(&mut random, &latest_first).unwrap();
            assert!(!latest_first.iter().take(gap).any(|&it| it == secret));
            latest_first.insert(0, secret);
            latest_first.truncate(window);
        }
    }
}
