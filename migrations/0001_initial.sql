-- Written for SQLite. src/store/migrate.rs respells the few column types that PostgreSQL names
-- differently. Times are milliseconds since 1970 in UTC.

CREATE TABLE settings (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
);

CREATE TABLE api_keys (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    hash       BLOB NOT NULL UNIQUE,
    app        TEXT NOT NULL,
    role       TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    revoked_at INTEGER
);

-- A game is its setup and its moves; everything else is derived by replay.
CREATE TABLE games (
    id              INTEGER PRIMARY KEY AUTOINCREMENT,
    app             TEXT NOT NULL,
    kind            TEXT NOT NULL,
    setup           TEXT NOT NULL,
    practice        BOOLEAN NOT NULL,
    turn_seconds    INTEGER,
    status          TEXT NOT NULL,
    created_at      INTEGER NOT NULL,
    -- Null if the game never expires. Only the sweeper advances it, so that a move stays one insert.
    known_active_at INTEGER,
    idempotency_key TEXT,
    fingerprint     INTEGER
);
CREATE INDEX games_by_activity ON games (known_active_at) WHERE known_active_at IS NOT NULL;
CREATE UNIQUE INDEX games_by_idempotency_key ON games (app, idempotency_key)
    WHERE idempotency_key IS NOT NULL;

-- One row for each person's seat.
CREATE TABLE seats (
    game         INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    seat         INTEGER NOT NULL,
    app          TEXT NOT NULL,
    -- The API's game id. Null once the person has left.
    secret       BLOB,
    invitation   BLOB,
    player       TEXT,
    display_name TEXT,
    PRIMARY KEY (game, seat)
) WITHOUT ROWID;
CREATE UNIQUE INDEX seats_by_secret ON seats (secret);
CREATE UNIQUE INDEX seats_by_invitation ON seats (invitation) WHERE invitation IS NOT NULL;
CREATE INDEX seats_by_player ON seats (app, player, game, seat) WHERE player IS NOT NULL;

-- Append-only, from version 2. The primary key is the concurrency check.
CREATE TABLE moves (
    game            INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    version         INTEGER NOT NULL,
    seat            INTEGER NOT NULL,
    at              INTEGER NOT NULL,
    body            TEXT NOT NULL,
    idempotency_key TEXT,
    fingerprint     INTEGER,
    PRIMARY KEY (game, version)
) WITHOUT ROWID;

-- Running totals, which outlive the games that they came from.
CREATE TABLE players (
    app           TEXT NOT NULL,
    player        TEXT NOT NULL,
    display_name  TEXT,
    go_fish_won   INTEGER NOT NULL,
    go_fish_drawn INTEGER NOT NULL,
    go_fish_lost  INTEGER NOT NULL,
    animals_won   INTEGER NOT NULL,
    animals_lost  INTEGER NOT NULL,
    taught        INTEGER NOT NULL,
    PRIMARY KEY (app, player)
) WITHOUT ROWID;
CREATE INDEX players_by_wins ON players (app, go_fish_won DESC, player);
CREATE INDEX players_by_lessons ON players (app, taught DESC, player);

-- The app '' holds the shipped trees, which every app reads until it first changes its own copy.
CREATE TABLE trees (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    app     TEXT NOT NULL,
    name    TEXT NOT NULL,
    edition INTEGER NOT NULL,
    locked  BOOLEAN NOT NULL,
    UNIQUE (app, name)
);

-- A tree's content from one import to the next. Earlier editions stay, so an import can be reverted.
CREATE TABLE editions (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    -- Null while it is being staged, and once its tree is deleted.
    tree         INTEGER,
    -- When the sweeper may remove it, if no tree holds it.
    discard_at   INTEGER NOT NULL,
    -- The first part of its nodes' public ids.
    tag          TEXT NOT NULL,
    from_table   BOOLEAN NOT NULL,
    root         INTEGER NOT NULL,
    -- Its nodes, terms, mentions and opinions draw their ids from this one counter.
    next_id      INTEGER NOT NULL,
    -- Raised by every change that is not a pure addition, to tell caches to start again.
    revision     INTEGER NOT NULL,
    record_count INTEGER NOT NULL,
    text_bytes   INTEGER NOT NULL,
    animal_count INTEGER NOT NULL,
    term_count   INTEGER NOT NULL
);
CREATE INDEX editions_by_tree ON editions (tree, tag);

-- The other indexes of the next four tables start with `edition + 0`, and so do the statements
-- that need them. Each lookup then has only one index to choose from: given two that start with
-- `edition`, both planners at times take the wrong one and read the whole tree.

-- Each question and guess. A retired node stays, and names the node to go on from.
CREATE TABLE nodes (
    edition    INTEGER NOT NULL,
    id         INTEGER NOT NULL,
    -- Orders the records of an exported file.
    place      INTEGER NOT NULL,
    parent     INTEGER,
    -- The parent that it would have if nothing had ever been removed.
    stem       INTEGER,
    if_yes     INTEGER,
    if_no      INTEGER,
    wording    TEXT NOT NULL,
    term       INTEGER NOT NULL,
    -- The change that taught it; null if it was imported.
    lesson     INTEGER,
    successor  INTEGER,
    removed_by INTEGER,
    PRIMARY KEY (edition, id)
) WITHOUT ROWID;
CREATE INDEX nodes_by_term ON nodes ((edition + 0), term, id) WHERE successor IS NULL;
CREATE INDEX nodes_by_lesson ON nodes ((edition + 0), lesson) WHERE lesson IS NOT NULL;

-- Each distinct animal and question. One with no places and no mentions has been removed.
CREATE TABLE terms (
    edition     INTEGER NOT NULL,
    id          INTEGER NOT NULL,
    kind        TEXT NOT NULL,
    folded      TEXT NOT NULL,
    wording     TEXT NOT NULL,
    -- Standing nodes that hold it.
    places      INTEGER NOT NULL,
    -- Its mentions that have not been removed.
    mentions    INTEGER NOT NULL,
    -- Since it was reworded: the term that inherits its evidence whenever it counts as removed.
    merged_into INTEGER,
    PRIMARY KEY (edition, id)
) WITHOUT ROWID;
CREATE UNIQUE INDEX terms_by_folded ON terms ((edition + 0), kind, folded);
CREATE INDEX terms_by_heir ON terms ((edition + 0)) WHERE merged_into IS NOT NULL;

-- A table or a smart lesson names a term without a node. Each naming is a row, so that a revert finds
-- its own, however the term has been reworded, deleted or taught again since.
CREATE TABLE mentions (
    edition INTEGER NOT NULL,
    id      INTEGER NOT NULL,
    term    INTEGER NOT NULL,
    -- The change that taught it; null if it was imported.
    lesson  INTEGER,
    removed BOOLEAN NOT NULL,
    PRIMARY KEY (edition, id)
) WITHOUT ROWID;
CREATE INDEX mentions_by_term ON mentions ((edition + 0), term) WHERE NOT removed;
CREATE INDEX mentions_by_lesson ON mentions ((edition + 0), lesson) WHERE lesson IS NOT NULL;

-- The smart guesser's evidence: what one game, or one row of a table, said of one animal.
CREATE TABLE opinions (
    edition    INTEGER NOT NULL,
    id         INTEGER NOT NULL,
    animal     INTEGER NOT NULL,
    source     TEXT NOT NULL,
    -- Five bytes an answer: the question's term (little-endian), then the percent yes.
    answers    BLOB NOT NULL,
    player     TEXT,
    at         INTEGER,
    lesson     INTEGER,
    removed_by INTEGER,
    PRIMARY KEY (edition, id)
) WITHOUT ROWID;
CREATE INDEX opinions_by_player ON opinions ((edition + 0), player, animal) WHERE player IS NOT NULL;
CREATE INDEX opinions_by_lesson ON opinions ((edition + 0), lesson) WHERE lesson IS NOT NULL;

CREATE TABLE changes (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    tree         INTEGER NOT NULL REFERENCES trees (id) ON DELETE CASCADE,
    edition      INTEGER NOT NULL,
    player       TEXT,
    display_name TEXT,
    at           INTEGER NOT NULL,
    -- JSON: what was done, with all that a revert needs.
    deed         TEXT NOT NULL,
    reverted_by  INTEGER
);
CREATE INDEX changes_by_tree ON changes (tree, id);
CREATE INDEX changes_by_player ON changes (tree, player, id);

CREATE TABLE bars (
    tree   INTEGER NOT NULL REFERENCES trees (id) ON DELETE CASCADE,
    player TEXT NOT NULL,
    at     INTEGER NOT NULL,
    PRIMARY KEY (tree, player)
) WITHOUT ROWID;

-- One person's dialogue in one chat. `version` is the concurrency check.
CREATE TABLE conversations (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    app       TEXT NOT NULL,
    name      TEXT NOT NULL,
    -- Empty if the app named nobody.
    player    TEXT NOT NULL,
    version   INTEGER NOT NULL,
    -- JSON: the game in view, a lesson's draft, and any move that is under way.
    state     TEXT NOT NULL,
    -- Null if the conversation never expires.
    active_at INTEGER,
    UNIQUE (app, name, player)
);
CREATE INDEX conversations_by_player ON conversations (app, player);
CREATE INDEX conversations_by_activity ON conversations (active_at) WHERE active_at IS NOT NULL;

-- A conversation's latest replies, for messages that are delivered again.
CREATE TABLE replies (
    conversation    INTEGER NOT NULL REFERENCES conversations (id) ON DELETE CASCADE,
    version         INTEGER NOT NULL,
    idempotency_key TEXT NOT NULL,
    fingerprint     INTEGER NOT NULL,
    body            TEXT NOT NULL,
    PRIMARY KEY (conversation, version)
);
CREATE UNIQUE INDEX replies_by_idempotency_key ON replies (conversation, idempotency_key);
