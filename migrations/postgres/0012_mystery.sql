ALTER TABLE players ADD COLUMN mystery_played BIGINT NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN mystery_solved BIGINT NOT NULL DEFAULT 0;
ALTER TABLE members ADD COLUMN mystery_played BIGINT NOT NULL DEFAULT 0;
ALTER TABLE members ADD COLUMN mystery_solved BIGINT NOT NULL DEFAULT 0;
CREATE INDEX players_by_mysteries ON players (app, mystery_solved DESC, player);

-- The secret of each daily game of Mystery, which is drawn when the game is first asked for. Here
-- and below, a day is counted from the start of 1970.
CREATE TABLE daily_secrets (
    app          TEXT COLLATE "C" NOT NULL,
    -- The name of a group's chat. It is empty for the secret of everyone who plays alone.
    conversation TEXT COLLATE "C" NOT NULL,
    -- The tree's name.
    tree         TEXT COLLATE "C" NOT NULL,
    day          BIGINT NOT NULL,
    -- The animal's term, in the edition that has this tag.
    tag          TEXT COLLATE "C" NOT NULL,
    animal       BIGINT NOT NULL,
    -- The animal's name, by which it is found after an import.
    name         TEXT COLLATE "C" NOT NULL,
    PRIMARY KEY (app, conversation, tree, day)
);
CREATE INDEX daily_secrets_by_day ON daily_secrets (day);

-- The one try at a daily game, which outlives the game. A group's has an empty `player`, and a
-- player's has an empty `conversation`.
CREATE TABLE daily_tries (
    app          TEXT COLLATE "C" NOT NULL,
    player       TEXT COLLATE "C" NOT NULL,
    conversation TEXT COLLATE "C" NOT NULL,
    day          BIGINT NOT NULL,
    tree         TEXT COLLATE "C" NOT NULL,
    -- The API's id of the game.
    game         BYTEA NOT NULL,
    -- Null until the game ends.
    is_solved    BOOLEAN,
    PRIMARY KEY (app, player, conversation, day, tree)
);

-- What each player's or group's finished tries add up to, so that a leaderboard need not read them.
CREATE TABLE streaks (
    app          TEXT COLLATE "C" NOT NULL,
    player       TEXT COLLATE "C" NOT NULL,
    conversation TEXT COLLATE "C" NOT NULL,
    length       BIGINT NOT NULL,
    best         BIGINT NOT NULL,
    last_day     BIGINT NOT NULL,
    PRIMARY KEY (app, player, conversation)
);
