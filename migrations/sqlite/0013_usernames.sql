-- A member's handle on the chat's platform, in lower case and without its @.
ALTER TABLE members ADD COLUMN username TEXT;
