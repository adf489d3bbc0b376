## Rules and help. $one is the subject with its article.

chat-mystery-rules = Mystery: I think of { $one }, and you have { $turns } turns to find it. A turn is a yes/no question in your own words, or a guess. A wrong guess earns a clue, and a question that I can't answer costs nothing. Say "daily" for the day's mystery: you get one try, and solving it day after day builds a streak.
chat-mystery-help = { $advice } You can also say "hint", "what do we know", "rules" or "give up".
chat-ask-or-name =
    { $is_animal ->
        [true] Ask a yes/no question, like "Can it fly?", or name an animal.
       *[false] Ask a yes/no question, or name what you think it is.
    }

## In play. $names are names, each with its article. A wrong guess has its warmth too.

chat-mystery-ask-or-guess = Ask or guess!
chat-mystery-which-one = Which one? Press it, or type it.
chat-mystery-nothing-known = Nothing is known yet.
chat-mystery-misses = Wrong guesses, warmest first: { $names }.
chat-mystery-hint = From what I have told you, it could be { $names }. Try one: a wrong guess earns a clue.
chat-mystery-no-hint = Just try a guess: a wrong one earns a clue.
chat-mystery-turn-is-final = A turn can't be taken back: you have seen the answer.

## The daily game

chat-mystery-resumed = Back to today's mystery.
chat-mystery-already-played = Today's mystery has been played. Here is how it ended.
chat-mystery-next-in =
    { $hours ->
        [0] That is in { $minutes } min.
       *[other] That is in { $hours } h { $minutes } min.
    }
chat-mystery-next-is-ready = It is here already: say "daily".

## In a group. $name is a person's name.

chat-mystery-anyone-may-ask = Anyone may ask or guess. The turns are shared, and the first right guess wins.
chat-mystery-asker = { $name }:
chat-mystery-winner = { $name } wins!
chat-mystery-wants-to-give-up = { $name } wants to give up. If someone else says "give up" too, I'll tell you the answer.

## Statistics

chat-mystery-stats = Mysteries solved: { $solved }.
chat-mystery-solvers = Mysteries solved:
chat-mystery-solver = { $place }. { $name }: { $solved }
chat-mystery-own-streak =
    Your own daily streak is { $days ->
        [one] { $days } day
       *[other] { $days } days
    }. Your best is { $best }.
chat-mystery-group-streak =
    This group's daily streak is { $days ->
        [one] { $days } day
       *[other] { $days } days
    }. Its best is { $best }.
chat-mystery-no-streak = There is no streak yet. Solving the daily mystery starts one: say "daily".

## Buttons. Typing a label must do the same as pressing it.

chat-button-mystery = Mystery
chat-button-daily = Daily mystery
chat-button-recap = What we know
chat-button-give-up = Give up
