## To the whole channel. $name is a person's name.

group-menu-help = Say "go fish" to open a table that others can join, or "{ $many }" or "20 questions" for a guessing game that anyone may answer. Say "mystery" or "daily" to guess mine together. You can also say "my stats", "streak", "leaderboard" or "rules".
group-table-help = Say "join" to sit down, "add a computer" for one more player, "pairs" or "books" for the rules, "leave" to get up, and "start" to deal. "Remove a computer" takes one away.
group-ask-help = On your turn, ask someone for a rank that you hold: their name, then "any queens?" You can also say "hand", "hint", "score" or "leave".
group-filling =
    { $rules ->
        [pairs] Go Fish, for pairs.
       *[books] Go Fish, for books.
    } { $count ->
        [one] { $names } is at the table.
       *[other] { $names } are at the table.
    } Say "join" to sit down, or "start" to deal.
group-moderator-help = A moderator can also say "proposals", "lock" or "unlock", and "undo", "bar" or "unbar" with a mention of someone. At Go Fish, they can "remove" a player or "end the table".
group-play-again = Say "again" for another round, or pick Go Fish, { $title }, 20 Questions, Mystery or the daily mystery.
group-need-two = A game needs two. Wait for someone to join, or say "add a computer".
group-turn = It's { $name }'s turn.
group-whom-for = { $name }, whom do you ask for { go-fish-ranks }?
group-someone = Someone
group-thinking = { $name } is thinking of { $one }, and anyone may answer. Say "only me" to answer alone.
group-answered = { $name }: { $answer }.
group-now-books = With four or more players, pairs ends too soon, so the rules are now books. Say "pairs" to change back.
group-not-dealt-in = { $names } may have gone, so I have not dealt yet.
group-room-for-latecomer = Someone has asked to join, so I have not dealt yet.
group-removed = { $name } has removed { $removed } from the table.
group-only-thinker = Only { $name } answers now. To change that, say "anyone may answer".
group-all-answer = Anyone may answer.
group-ended-game = { $name } has ended the last game.
group-teaching = { $name } is giving the lesson.
group-gave-lesson = { $name } has given me a lesson.

## Teaching, without quoting the lesson. $known and $other are names, each with its article.

group-did-you-mean = Did you mean { $known }?
group-give-question =
    { $may_skip ->
        [true] Give me a yes/no question that tells it from { $other }, or say "skip".
       *[false] Give me a yes/no question that tells it from { $other }.
    }
group-give-answer = And what is the answer to that question, for the one that you thought of?
group-use-lesson = Shall I use that, as a question, to tell it from { $other }?

## To the sender alone.

group-no-table = No table is open. Say "go fish" to open one.
group-no-such-player = There is no such player at the table.
group-computer-stays = The cards have been dealt, so the computer plays to the end.
group-name-a-player = Name one player, or say "back".
group-say-leave = To give up your seat, say "leave".
group-say-quit = To end this game, say "quit".
group-say-end = To end the game for everyone, say "end the game".
group-say-undo = To take back the last answer, say "undo".
group-no-seats = This game has no seats, so there is no need to join.
group-only-thinker-may = That is up to the person who started this game.
group-only-moderator-ends = Only a moderator can end the game for everyone. To give up your own seat, say "leave".
group-skip-later = { $name } has { $seconds } seconds for a turn. After that, any message makes me play it for them.
group-not-again = I won't deal you in again unless you join.
group-join-first = Say "join" first.
group-already-seated = You are at the table. Say "start" when everyone is here.
group-no-room =
    { $free ->
        [0] The table is full.
        [one] The table has room for only 1 more.
       *[other] The table has room for only { $free } more.
    }
group-not-dealt = The cards have not been dealt yet.
group-already-dealt = The cards have been dealt. You can join the next game.
group-not-seated = You hold no cards: you are not playing at this table.
group-not-your-turn = It's { $name }'s turn, not yours.
group-game-under-way = A game is under way here. Join in, or start another when it is over.
group-not-yours = That button is for someone else just now.
group-stale-button = The game has moved on since that button was made.
