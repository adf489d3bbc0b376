### Mystery on the web page. See page.ftl.

# One short word, for the top bar of a phone.
mystery = Mystery
home-mystery = Now I think of one, and you ask the questions. There is a new mystery every day.
home-question = Can it fly?
home-streak = { $streak }-day streak
saved-mystery = Mystery on “{ $tree }”
saved-daily = The mystery of { $date } on “{ $tree }”

## Choosing a game

mystery-daily = Daily
mystery-free = Free play
mystery-today = Play today’s mystery
mystery-another = Play another
mystery-try-used = You have had today’s try on this tree, and that game is gone. A new one comes tomorrow.
mystery-wrong-date = The date on this device is wrong. Correct it to play the daily mystery.
# One step on each line.
mystery-rules =
    Ask a yes/no question in your own words, or type a name to guess.
    Each takes a turn. One that I can’t answer is free.
    A wrong guess earns a clue, and shows how warm you are.
    The daily mystery is the same for everyone, and you have one try.

## Asking

mystery-of-date = The mystery of { $date }
# $one is the tree’s subject: "an animal".
mystery-opening = I’m thinking of { $one }
mystery-how = Ask yes/no questions, or guess. A wrong guess earns a clue.
mystery-box = Ask or guess…
mystery-ask = Ask
mystery-suggestions = Suggestions
mystery-offers = Ideas for your turn
# Marks a name among the suggestions.
mystery-guess = guess
# The words that may come before the name in a guess, the articles among them. Nobody sees them.
mystery-guess-openers = is it it's a an the maybe
mystery-moved-on = This game had moved on, so that was not asked. Here is how it stands.
mystery-give-up = Give up
mystery-give-up-title = Give up?
mystery-give-up-effect = The game ends unsolved, and I show you the secret.

## Answers

mystery-answer =
    { $answer ->
        [yes] yes
        [no] no
        [sometimes] sometimes
       *[unknown] I don’t know
    }
mystery-warmth =
    { $warmth ->
        [1] ice cold
        [2] cold
        [3] warm
        [4] very warm
       *[5] red hot
    }
mystery-clue = Clue:
mystery-no-clue = I have no new clue that tells the two apart.
mystery-partly = Or partly: it is no clear yes or no.
mystery-repeat = You know that already
mystery-too-broad = But which kind? Be more exact.
mystery-broad = yes, too broad
mystery-free-turn = That cost you no turn.
mystery-turns-left =
    { $count ->
        [one] Last turn
       *[other] { $count } turns left
    }
# How many of the tree's names fit all that the player has been told.
mystery-remaining =
    { $count ->
        [one] Only one fits
       *[other] { $count } still fit
    }

## The end

# The secret's name follows on the next line.
mystery-ending =
    { $reason ->
        [solved]
            { $turns ->
                [one] Solved in one turn!
               *[other] Solved in { $turns } turns!
            }
        [out_of_turns] Out of turns. The secret was…
       *[resigned] The secret was…
    }
mystery-streak = Streak
mystery-best = Best streak
mystery-next = Next mystery in
mystery-wait =
    { $hours ->
        [0] { $minutes } min
       *[other] { $hours } h { $minutes } min
    }
mystery-share = Share
mystery-copied = Your result is copied. Paste it wherever you like.
mystery-uncopied = This browser would not copy your result. It is selected, so you can copy it yourself.
