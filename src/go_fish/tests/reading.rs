//! Ranks, cards and decks as people write them.

use super::*;

#[test]
fn a_rank_is_read_as_people_write_it() {
    let spellings = [
        ("Q", &["q", "Queen", "queens", " QUEENS ", "Qs", "q's"][..]),
        ("10", &["10", "ten", "Tens", "10s"]),
        ("7", &["7", "7s", "7's", "7’s", "seven"]),
        ("6", &["six", "sixes"]),
        ("2", &["deuce", "Deuces", "two"]),
        ("A", &["a", "ace", "Aces"]),
    ];
    for (symbol, texts) in spellings {
        for text in texts {
            assert_eq!(rank(text).to_string(), symbol, "{text}");
        }
    }
    for rank in Rank::ALL {
        assert_eq!(Rank::parse(rank.singular()), Some(rank));
        assert_eq!(Rank::parse(rank.plural()), Some(rank));
    }
}

#[test]
fn other_text_is_not_a_rank() {
    for text in [
        "", "s", "'s", "0", "1", "11", "12", "13", "one", "joker", "QH", "7ss", "é",
    ] {
        assert_eq!(Rank::parse(text), None, "{text}");
    }
}

#[test]
fn a_card_reads_back_as_it_is_written() {
    for card in Card::all() {
        assert_eq!(Card::parse(&card.to_string()), Some(card));
    }
    let json = serde_json::to_string(&(cards("10h"), rank("ten"))).unwrap();
    assert_eq!(json, r#"[["10H"],"10"]"#);
    for text in ["", "H", "10", "1H", "QX", "Q♥", "QHH"] {
        assert_eq!(Card::parse(text), None, "{text}");
    }
}

#[test]
fn a_seed_gives_the_same_deck_in_every_release() {
    let pinned = "KD 4S JC JH 3D 3S QD 6C AS 2S QH 3C 4D QC 3H KH AD 7D 2D 5H KC 6D AH 8S 4H 9C \
                  QS KS 10D 10S 5D 9H 8H 2H JD 6S 7C 2C 4C 5S 6H 9S 7S AC 9D 10H JS 8C 10C 5C 7H 8D";
    assert_eq!(Deck::from_seed(1).cards(), cards(pinned));
}

#[test]
fn every_card_can_be_shuffled_to_the_front_or_the_back() {
    let decks: Vec<_> = (0..600).map(Deck::from_seed).collect();
    for card in Card::all() {
        assert!(decks.iter().any(|deck| deck.cards()[0] == card));
        assert!(decks.iter().any(|deck| deck.cards()[51] == card));
    }
}

#[test]
fn a_bad_deck_is_refused_with_its_cause() {
    let mut texts = Card::all().map(|card| card.to_string());
    assert_eq!(Deck::parse(&texts).unwrap().cards(), Card::all());
    let cause = |texts: &[String]| Deck::parse(texts).unwrap_err().to_string();
    assert!(cause(&texts[1..]).contains("has 51"));
    texts[3] = "KS".to_owned();
    assert_eq!(cause(&texts), "The deck has KS more than once, and no AS.");
    texts[3] = "joker".to_owned();
    assert!(cause(&texts).starts_with("Card 4 of the deck, \"joker\", is not a card."));
}

#[test]
fn a_game_or_a_deck_prints_no_card() {
    let setup = shuffled(Rules::Pairs, &[NORMAL], 1);
    assert_eq!(format!("{:?}", setup.deck), "Deck { .. }");
    let printed = format!("{:?}", start(setup));
    assert_eq!(printed, "GoFishGame { version: 1, status: Active, .. }");
}
