## Statistics. $title is the guessing game's name.

aside-no-stats = I keep statistics only for people whom an app has named.
aside-go-fish-stats = Go Fish: { $won } won, { $drawn } drawn, { $lost } lost.
aside-animals-stats = { $title }: { $played } played, { $taught } taught.
aside-no-leaders = Nobody has finished a game here yet.
aside-leaders = The best here, by wins and lessons together:
aside-leader =
    { $place }. { $name }: { $wins ->
        [one] { $wins } Go Fish win
       *[other] { $wins } Go Fish wins
    }, { $taught ->
        [one] { $taught } lesson taught
       *[other] { $taught } lessons taught
    }
aside-unnamed = A player

## Moderation. $name is a person's name.

aside-not-moderator = Only a moderator can do that.
aside-no-proposals = No lesson is waiting.
aside-proposal = { $number }. { $name } taught "{ $animal }".
aside-proposed-question =
    { $is_yes ->
        [true] Yes to "{ $question }"
       *[false] No to "{ $question }"
    }
aside-more-proposals = More are waiting behind these.
aside-which-proposal = Which one? Say "proposals" to see their numbers.
aside-proposal-gone = That lesson is no longer waiting.
aside-approved = Lesson { $number } is approved.
aside-rejected = Lesson { $number } is rejected.
aside-unknown-person = I know nobody here by that name. Mention them instead.
aside-several-people = Several people here have that name. Mention the one that you mean.
aside-undone =
    { $count ->
        [0] { $name } has no change to undo.
        [one] I have undone 1 change by { $name }.
       *[other] I have undone { $count } changes by { $name }.
    } Answers forgotten: { $opinions }.
aside-not-undone =
    { $count ->
        [one] 1 change could not be undone. The tree's list of changes has more.
       *[other] { $count } changes could not be undone. The tree's list of changes has more.
    }
aside-need-rewording =
    { $count ->
        [one] 1 of their questions stays, because later lessons hang from it. Reword it on the web page.
       *[other] { $count } of their questions stay, because later lessons hang from them. Reword them on the web page.
    }
aside-proposals-dropped =
    { $count ->
        [one] I have dropped 1 lesson of theirs that was waiting.
       *[other] I have dropped { $count } lessons of theirs that were waiting.
    }
aside-barred = { $name } can still play, but can no longer teach.
aside-unbarred = { $name } may teach again.
aside-locked = Locked: anyone can play, and nobody can teach.
aside-unlocked = Unlocked: I am learning again.
aside-you-are-barred = A moderator has barred you from teaching here.
