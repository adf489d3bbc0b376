-- The same replies in a table with row ids. Replies that are stored together then lie together, so
-- a batch of messages writes a few pages, and not one for each conversation.
CREATE TABLE reply_rows (
    conversation    INTEGER NOT NULL REFERENCES conversations (id) ON DELETE CASCADE,
    slot            INTEGER NOT NULL,
    idempotency_key TEXT NOT NULL,
    fingerprint     INTEGER NOT NULL,
    body            TEXT NOT NULL,
    PRIMARY KEY (conversation, slot)
);
INSERT INTO reply_rows SELECT conversation, slot, idempotency_key, fingerprint, body FROM replies;
DROP TABLE replies;
ALTER TABLE reply_rows RENAME TO replies;
