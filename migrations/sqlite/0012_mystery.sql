ALTER TABLE players ADD COLUMN mystery_played INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN mystery_solved INTEGER NOT NULL DEFAULT 0;
ALTER TABLE members ADD COLUMN mystery_played INTEGER NOT NULL DEFAULT 0;
ALTER TABLE members ADD COLUMN mystery_solved INTEGER NOT NULL DEFAULT 0;
CREATE INDEX players_by_mysteries ON players (app, mystery_solved DESC, player);

-- The secret of each daily game of Mystery, which is drawn when the game is first asked for. Here
-- and below, a day is counted from the start of 1970.
CREATE TABLE daily_secrets (
    app          TEXT NOT NULL,
    -- The name of a group's chat. It is empty for the secret of everyone who plays alone.
    conversation TEXT NOT NULL,
    -- The tree's name.
    tree         TEXT NOT NULL,
    day          INTEGER NOT NULL,
    -- The animal's term, in the edition that has this tag.
    tag          TEXT NOT NULL,
    animal       INTEGER NOT NULL,
    -- The animal's name, by which it is found after an import.
    name         TEXT NOT NULL,
    PRIMARY KEY (app, conversation, tree, day)
) WITHOUT ROWID;
CREATE INDEX daily_secrets_by_day ON daily_secrets (day);

-- The one try at a daily game, which outlives the game. A group's has an empty `player`, and a
-- player's has an empty `conversation`.
CREATE TABLE daily_tries (
    app          TEXT NOT NULL,
    player       TEXT NOT NULL,
    conversation TEXT NOT NULL,
    day          INTEGER NOT NULL,
    tree         TEXT NOT NULL,
    -- The API's id of the game.
    game         BLOB NOT NULL,
    -- Null until the game ends.
    is_solved    BOOLEAN,
    PRIMARY KEY (app, player, conversation, day, tree)
) WITHOUT ROWID;

-- What each player's or group's finished tries add up to, so that a leaderboard need not read them.
CREATE TABLE streaks (
    app          TEXT NOT NULL,
    player       TEXT NOT NULL,
    conversation TEXT NOT NULL,
    length       INTEGER NOT NULL,
    best         INTEGER NOT NULL,
    last_day     INTEGER NOT NULL,
    PRIMARY KEY (app, player, conversation)
) WITHOUT ROWID;
