-- What moderators have settled about an animal and a question. The latest row of a pair is the one
-- in force, and a revert deletes the rows of its change.
CREATE TABLE settlements (
    edition  BIGINT NOT NULL,
    id       BIGINT NOT NULL,
    animal   BIGINT NOT NULL,
    question BIGINT NOT NULL,
    -- The percent yes, or null for a fact that is handed back to the evidence.
    percent  BIGINT,
    PRIMARY KEY (edition, id)
);
CREATE INDEX settlements_by_animal ON settlements ((edition + 0), animal);

-- An id that none of the edition's settlements is above, by which caches catch up.
ALTER TABLE editions ADD COLUMN last_settlement BIGINT NOT NULL DEFAULT 0;

-- The change that added the node so that classic mode follows an animal's facts.
ALTER TABLE nodes ADD COLUMN placed_by BIGINT;

-- Lets the sweeper find what a large edit left behind when it was killed.
CREATE INDEX pending_changes ON changes (id) WHERE pending;

-- The running totals of a tree's report: of its games, of each player's games, and of each animal's
-- misses.
CREATE TABLE report_totals (
    tree         BIGINT NOT NULL,
    kind         TEXT COLLATE "C" NOT NULL,
    -- A player's id or an animal's folded name. It is empty for a total of the whole tree.
    name         TEXT COLLATE "C" NOT NULL,
    display_name TEXT COLLATE "C",
    total        BIGINT NOT NULL,
    at           BIGINT NOT NULL,
    PRIMARY KEY (tree, kind, name)
);

-- Each value that a total has had. A count since any time is the total less its value at that time.
CREATE TABLE report_history (
    tree  BIGINT NOT NULL,
    kind  TEXT COLLATE "C" NOT NULL,
    name  TEXT COLLATE "C" NOT NULL,
    at    BIGINT NOT NULL,
    total BIGINT NOT NULL,
    PRIMARY KEY (tree, kind, name, at)
);
