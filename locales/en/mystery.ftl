### Mystery. $question and $guess are whole questions, such as "Is it a lion?"

## The start. $one is the tree's subject: "an animal".

mystery-start =
    I'm thinking of { $one }. Ask me yes/no questions, or guess: a wrong guess earns a clue. You have { $turns ->
        [one] one turn
       *[other] { $turns } turns
    }.
mystery-start-daily = This is the daily mystery for { $date }.

## Answers

mystery-answered =
    { $question } { $answer ->
        [yes] Yes.
        [no] No.
        [sometimes] Sometimes, or partly.
       *[unknown] I don't know, so that costs no turn.
    }
mystery-same-size = { $question } They are about the same.
mystery-wrong =
    { $guess } No, { $warmth ->
        [1] and you're ice cold.
        [2] and you're cold.
        [3] but you're getting warm.
        [4] but you're very warm.
       *[5] but you're red hot!
    }
mystery-too-broad = { $guess } Yes! But which kind?
mystery-clue = A clue: { mystery-answered }
mystery-no-clue = I have no new clue that tells the two apart.
mystery-repeat = You have asked that already, so it's free.
mystery-standing =
    { $turns } turns left, and { $remaining ->
        [one] only one possibility
       *[other] { $remaining } possibilities
    }.
mystery-last-turn = One turn left, so make it a guess!

## The end. $secret is a name, with its article and its emoji.

mystery-solved =
    Yes, it's { $secret }! You found it in { $turns ->
        [one] one turn
       *[other] { $turns } turns
    }.
mystery-out-of-turns = That was the last turn.
mystery-out-of-moves = A game ends after { $most } moves.
mystery-reveal = I was thinking of { $secret }.
mystery-secret-removed = A moderator has removed what I was thinking of, so this game ends here and does not count. Please start another.
mystery-streak =
    Streak: { $days ->
        [one] one day
       *[other] { $days } days
    }.
mystery-next-daily =
    { $is_own_date ->
        [true] The next daily mystery comes at midnight.
       *[false] The next daily mystery comes at midnight UTC.
    }
mystery-share-title = Parlor Mystery

## Texts that make no move. $choices is a list of `mystery-quoted`.

mystery-not-understood = I don't know that question or name. It cost no turn, so try other words.
mystery-unknown-name = I don't know that name, so it isn't the answer. That cost no turn.
mystery-ask-yes-or-no = I can only answer yes or no.
mystery-did-you-mean = I'm not sure what you mean. Did you mean { $choices }
mystery-try-asking = You could ask { $choices }
mystery-quoted = "{ $text }"

## Refusals

mystery-game-over = This game is over.
mystery-move-removed = A moderator has removed that. It cost no turn, so try something else.
mystery-daily-played = You have had your try at this daily mystery. The next one comes tomorrow.
mystery-lacks-animals = This tree has only one thing to think of. Mystery needs more, with facts that tell them apart.
mystery-lacks-facts = This tree has too few facts for Mystery, which needs at least { $fewest } yes/no answers about its secret. Add questions, or import a sheet.
mystery-lacks-differences = This tree has too few facts for Mystery: nothing in it can be told apart from everything else. Add questions on which its entries differ.
