-- What moderators have settled about an animal and a question. The latest row of a pair is the one
-- in force, and a revert deletes the rows of its change.
CREATE TABLE settlements (
    edition  INTEGER NOT NULL,
    id       INTEGER NOT NULL,
    animal   INTEGER NOT NULL,
    question INTEGER NOT NULL,
    -- The percent yes, or null for a fact that is handed back to the evidence.
    percent  INTEGER,
    PRIMARY KEY (edition, id)
) WITHOUT ROWID;
CREATE INDEX settlements_by_animal ON settlements ((edition + 0), animal);

-- An id that none of the edition's settlements is above, by which caches catch up.
ALTER TABLE editions ADD COLUMN last_settlement INTEGER NOT NULL DEFAULT 0;

-- The change that added the node so that classic mode follows an animal's facts.
ALTER TABLE nodes ADD COLUMN placed_by INTEGER;

-- Lets the sweeper find what a large edit left behind when it was killed.
CREATE INDEX pending_changes ON changes (id) WHERE pending;

-- The running totals of a tree's report: of its games, of each player's games, and of each animal's
-- misses.
CREATE TABLE report_totals (
    tree         INTEGER NOT NULL,
    kind         TEXT NOT NULL,
    -- A player's id or an animal's folded name. It is empty for a total of the whole tree.
    name         TEXT NOT NULL,
    display_name TEXT,
    total        INTEGER NOT NULL,
    at           INTEGER NOT NULL,
    PRIMARY KEY (tree, kind, name)
) WITHOUT ROWID;

-- Each value that a total has had. A count since any time is the total less its value at that time.
CREATE TABLE report_history (
    tree  INTEGER NOT NULL,
    kind  TEXT NOT NULL,
    name  TEXT NOT NULL,
    at    INTEGER NOT NULL,
    total INTEGER NOT NULL,
    PRIMARY KEY (tree, kind, name, at)
) WITHOUT ROWID;
