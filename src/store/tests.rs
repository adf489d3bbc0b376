//! Tests of batches that no client can arrange from outside.
//!
//! A test has one thread, so the writes that it awaits together all reach the writer before the
//! writer runs, and share one batch. `PARLOR_TEST_POSTGRES` picks the engine, as in `tests/api`.

use sqlx::{AssertSqlSafe, Connection, PgConnection};
use tempfile::TempDir;
use uuid::Uuid;

use super::{db::args, *};

/// Runs a test on a new database.
async fn with_store(test: impl AsyncFnOnce(&Store)) {
    let run = async |url: String| {
        let store = Store::open(&Location::parse(&url).unwrap(), 16).await;
        let store = store.unwrap();
        test(&store).await;
        store.close().await;
    };
    let Ok(server) = std::env::var("PARLOR_TEST_POSTGRES") else {
        let folder = TempDir::new().unwrap();
        return run(format!("sqlite://{}/parlor.db", folder.path().display())).await;
    };
    let name = format!("parlor_test_{}", Uuid::new_v4().simple());
    let mut admin = PgConnection::connect(&server).await.unwrap();
    let create = sqlx::raw_sql(AssertSqlSafe(format!("CREATE DATABASE {name}")));
    create.execute(&mut admin).await.unwrap();
    let separator = if server.contains('?') { '&' } else { '?' };
    run(format!("{server}{separator}dbname={name}")).await;
    let remove = sqlx::raw_sql(AssertSqlSafe(format!("DROP DATABASE {name} WITH (FORCE)")));
    remove.execute(&mut admin).await.unwrap();
}

fn new_game() -> Commit {
    let header = GameHeader {
        id: 0,
        app: "bot".into(),
        kind: "go_fish".into(),
        setup: "{}".into(),
        practice: false,
        turn_seconds: None,
        status: "active".into(),
        created_at: 0,
        known_active_at: None,
        idempotency_key: None,
        fingerprint: None,
        table_invitation: None,
        rematch_invitation: None,
    };
    Commit {
        new_game: Some(StoredGame {
            header,
            seats: Vec::new(),
            moves: Vec::new(),
        }),
        ..Commit::default()
    }
}

/// Makes a game's first move, whose body says who made it.
fn first_move(game: i64, by: &str) -> Append {
    let made = StoredMove {
        version: 2,
        seat: 0,
        at: 0,
        body: by.into(),
        idempotency_key: None,
        fingerprint: None,
    };
    Append::new(game, made)
}

/// Makes the commit of a conversation's first message, with the moves that the message made.
fn message(name: &str, moves: Vec<Append>) -> Commit {
    let row = StoredConversation {
        id: 0,
        app: "bot".into(),
        name: name.into(),
        speakers: Speakers::Unnamed,
        version: 0,
        state: "{}".into(),
        active_at: None,
    };
    Commit {
        moves,
        conversation: Some(ConversationUpdate {
            row,
            has_new_speakers: false,
            reply: None,
        }),
        ..Commit::default()
    }
}

async fn column(store: &Store, sql: &'static str) -> Vec<String> {
    let mut db = store.read().await.unwrap();
    db.column(sql, args![]).await.unwrap()
}

fn games_started(store: &Store) -> u64 {
    let label = [("kind", "go_fish".to_owned())];
    store.usage.games_started.get_or_create(&label).get()
}

#[tokio::test]
async fn a_commit_that_is_refused_midway_leaves_no_row_and_the_rest_of_its_batch_is_stored() {
    with_store(async |store| {
        let mut games = [0; 4];
        for game in &mut games {
            *game = store.write(new_game()).await.unwrap().unwrap().game;
        }
        let [before, free, taken, after] = games;
        let winner = store.write(first_move(taken, "winner").into());
        winner.await.unwrap().unwrap();

        // Its conversation and its first move are written before its second move is refused.
        let moves = vec![first_move(free, "loser"), first_move(taken, "loser")];
        let loser = Commit {
            new_game: new_game().new_game,
            ..message("loser", moves)
        };
        let (first, second, third) = tokio::join!(
            store.write(message("before", vec![first_move(before, "before")])),
            store.write(loser),
            store.write(message("after", vec![first_move(after, "after")])),
        );
        assert!(second.unwrap().is_none());

        let moves = column(store, "SELECT body FROM moves ORDER BY game").await;
        assert_eq!(moves, ["before", "winner", "after"]);
        let names = column(store, "SELECT name FROM conversations ORDER BY name").await;
        assert_eq!(names, ["after", "before"]);
        assert_eq!(column(store, "SELECT app FROM games").await.len(), 4);
        assert_eq!(games_started(store), 4);
        // The others were written twice, and must have been told the ids of the second time.
        let mut db = store.read().await.unwrap();
        for (name, saved) in [("before", first), ("after", third)] {
            let stored = db.conversation("bot", name, None).await.unwrap().unwrap();
            let saved = saved.unwrap().unwrap();
            assert_eq!((stored.id, stored.version), (saved.conversation, 1));
        }
    })
    .await;
}

#[tokio::test]
async fn a_dropped_transaction_is_neither_stored_nor_counted_and_the_rest_of_its_batch_is() {
    with_store(async |store| {
        let start_game = async |by: &str, is_kept: bool| {
            let mut tx = store.begin().await.unwrap();
            let game = tx.write(new_game()).await.unwrap().unwrap().game;
            tx.write(first_move(game, by).into()).await.unwrap();
            if is_kept {
                tx.commit().await.unwrap();
            }
        };
        tokio::join!(
            start_game("before", true),
            start_game("dropped", false),
            start_game("after", true),
        );
        let moves = column(store, "SELECT body FROM moves ORDER BY game").await;
        assert_eq!(moves, ["before", "after"]);
        assert_eq!(games_started(store), 2);
    })
    .await;
}
