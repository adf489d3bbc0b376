-- What the games on an edition have taught the smart guesser, summed, so that loading the guesser
-- takes no longer as more games are played. A row is derived from `opinions`: deleting it loses nothing.
CREATE TABLE sums (
    edition BIGINT PRIMARY KEY REFERENCES editions (id) ON DELETE CASCADE,
    -- What the summed opinions have in their `edition` column. A large edit changes that.
    row_set BIGINT NOT NULL,
    -- The sums cover the opinions that have a lower id.
    next_id BIGINT NOT NULL,
    -- JSON: the animals, the questions and the authors.
    outline TEXT NOT NULL,
    -- The players' answers to each question for each animal.
    cells   BYTEA NOT NULL
);

-- About how many opinions the edition has gained since it was last summed.
ALTER TABLE editions ADD COLUMN unsummed BIGINT NOT NULL DEFAULT 0;
UPDATE editions SET unsummed = (
    SELECT COUNT(*) FROM opinions
    WHERE opinions.edition = COALESCE(moved_to, editions.id) AND source IN ('game', 'aside'));

-- Finds the rows of sheets, which the sums leave out, without reading every game's opinion.
CREATE INDEX imported_opinions ON opinions ((edition + 0), id) WHERE source NOT IN ('game', 'aside');
