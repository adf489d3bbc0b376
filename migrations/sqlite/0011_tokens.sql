-- What the operator calls the key.
ALTER TABLE api_keys ADD COLUMN label TEXT;
-- The start of the last day (UTC) on which the key, or a token that it made, was used.
ALTER TABLE api_keys ADD COLUMN used_on INTEGER;

-- Goes up whenever a key or a token is ended early, which tells every server to distrust its cache.
INSERT INTO settings (name, value) VALUES ('revocations', '0');

-- A link whose code gives its holder a token for a new player.
CREATE TABLE guest_links (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    hash       BLOB NOT NULL UNIQUE,
    -- The key that made the link. Revoking that key ends the link.
    api_key    INTEGER NOT NULL REFERENCES api_keys (id),
    app        TEXT NOT NULL,
    -- The name of the only tree that guests may use, or null for any of the app's.
    tree       TEXT,
    label      TEXT,
    max_guests INTEGER NOT NULL,
    is_open    BOOLEAN NOT NULL,
    created_at INTEGER NOT NULL,
    expires_at INTEGER NOT NULL,
    ended_at   INTEGER
);
CREATE INDEX guest_links_by_app ON guest_links (app, id);
CREATE INDEX guest_links_by_expiry ON guest_links (expires_at);

-- A secret whose holder is one player. A token that has ended is deleted, unless it ended with its key.
CREATE TABLE tokens (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    hash         BLOB NOT NULL UNIQUE,
    -- The key that made the token or its link. Revoking that key ends the token.
    api_key      INTEGER NOT NULL REFERENCES api_keys (id),
    guest_link   INTEGER REFERENCES guest_links (id) ON DELETE CASCADE,
    app          TEXT NOT NULL,
    player       TEXT NOT NULL,
    display_name TEXT,
    -- The name of the only tree that the holder may use, or null for any of the app's.
    tree         TEXT,
    expires_at   INTEGER NOT NULL
);
CREATE INDEX tokens_by_player ON tokens (app, player);
CREATE INDEX tokens_by_guest_link ON tokens (guest_link) WHERE guest_link IS NOT NULL;
CREATE INDEX tokens_by_expiry ON tokens (expires_at);
