-- What the operator calls the key.
ALTER TABLE api_keys ADD COLUMN label TEXT COLLATE "C";
-- The start of the last day (UTC) on which the key, or a token that it made, was used.
ALTER TABLE api_keys ADD COLUMN used_on BIGINT;

-- Goes up whenever a key or a token is ended early, which tells every server to distrust its cache.
INSERT INTO settings (name, value) VALUES ('revocations', '0');

-- A link whose code gives its holder a token for a new player.
CREATE TABLE guest_links (
    id         BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    hash       BYTEA NOT NULL UNIQUE,
    -- The key that made the link. Revoking that key ends the link.
    api_key    BIGINT NOT NULL REFERENCES api_keys (id),
    app        TEXT COLLATE "C" NOT NULL,
    -- The name of the only tree that guests may use, or null for any of the app's.
    tree       TEXT COLLATE "C",
    label      TEXT COLLATE "C",
    max_guests BIGINT NOT NULL,
    is_open    BOOLEAN NOT NULL,
    created_at BIGINT NOT NULL,
    expires_at BIGINT NOT NULL,
    ended_at   BIGINT
);
CREATE INDEX guest_links_by_app ON guest_links (app, id);
CREATE INDEX guest_links_by_expiry ON guest_links (expires_at);

-- A secret whose holder is one player. A token that has ended is deleted, unless it ended with its key.
CREATE TABLE tokens (
    id           BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    hash         BYTEA NOT NULL UNIQUE,
    -- The key that made the token or its link. Revoking that key ends the token.
    api_key      BIGINT NOT NULL REFERENCES api_keys (id),
    guest_link   BIGINT REFERENCES guest_links (id) ON DELETE CASCADE,
    app          TEXT COLLATE "C" NOT NULL,
    player       TEXT COLLATE "C" NOT NULL,
    display_name TEXT COLLATE "C",
    -- The name of the only tree that the holder may use, or null for any of the app's.
    tree         TEXT COLLATE "C",
    expires_at   BIGINT NOT NULL
);
CREATE INDEX tokens_by_player ON tokens (app, player);
CREATE INDEX tokens_by_guest_link ON tokens (guest_link) WHERE guest_link IS NOT NULL;
CREATE INDEX tokens_by_expiry ON tokens (expires_at);
