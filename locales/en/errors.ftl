## Errors that a player of any game may read

error-stale-version = The game is at version { $version }, not { $expected }.
error-no-such-game = There is no such game.
error-unavailable = The server cannot use its database just now. Please try again shortly.
error-overloaded = The server is too busy. Please try again shortly.
error-internal = Something has gone wrong in the server. The fault has been logged.
error-too-many-requests = Too many requests. Please try again in { $seconds } s.
error-too-many-lessons = Too many lessons. Please try again in { $seconds } s.
error-too-much-today = You have used up the allowance for a day. Please try again in { $seconds } s.
error-no-such-link = This link is not known. Please check that you have all of it.
error-link-ended = This link has been ended. Please ask for a new one.
error-link-expired = This link has expired. Please ask for a new one.
error-link-closed = This link is closed to new guests.
error-link-full = This link is full. Please ask for another.
error-no-such-conversation = There is no such conversation; it may have expired. Start another.
error-message-too-long = That message is longer than { $most } characters.
