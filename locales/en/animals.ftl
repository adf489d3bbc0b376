## Before a question or a guess. $one is the subject with its article: "an animal", "a country".
## $is_animal is [true] if it is the usual one.

animals-think-of = Think of { $one }.
animals-go-back = Let's go back.
animals-think-again = No? Let me think again.
animals-getting-warm = So I'm getting warm.
animals-go-on = Thank you, I'll keep trying.
animals-taught-first = Someone else taught me here first, so I have more to ask.
animals-part-changed = A moderator has changed this part of the tree.
animals-tree-replaced = The tree has been replaced, so let's start again.
animals-draft-kept = I've kept your lesson as a draft.
animals-prompt-removed = What I asked has been removed. Answer yes to go on.
# A guess whose usual wording the game has already used for a question.
animals-guess-after-question = Then my guess is simply { $guess }. Am I right?

## Giving up. $guess and $animal are names, each with its article if one is known.

animals-give-up = I give up!
animals-what-was-it =
    { $is_animal ->
        [true] What animal were you thinking of?
       *[false] What were you thinking of?
    }
animals-also-question =
    { $is_optional ->
        [true] If you like, also give me a yes/no question that tells it from { $guess }, and its answer for yours.
       *[false] Also give me a yes/no question that tells it from { $guess }, and its answer for yours.
    }
animals-barred = You win. A moderator has barred you from teaching this tree, so I can't take a lesson.

## The end.

animals-knew-it = I knew it: { $animal }! Thanks for playing.
animals-learned = Thank you! I'll remember that about { $animal }.
animals-learned-again = Thank you! I already knew of { $animal }, but its teacher answered "{ $question }" the other way. Now I'll find it both ways.
animals-proposed = Thank you! Your lesson is waiting for a moderator, and I'll learn it once it is approved.
animals-resigned = All right, we'll stop here. Thanks for playing.
animals-stumped = You've stumped me! This tree is locked, so I can't learn.
animals-tree-deleted = This game's tree has been deleted, so it ends here.
animals-move-limit = This game has gone on too long, so it ends here.
# Stands for $animal once a moderator has removed its name.
animals-your-one =
    { $is_animal ->
        [true] your animal
       *[false] your pick
    }
animals-others-say =
    { $is_yes ->
        [true] Most people answer yes to "{ $question }"
       *[false] Most people answer no to "{ $question }"
    }
animals-expected =
    { $is_yes ->
        [true] I had expected a yes to "{ $question }"
       *[false] I had expected a no to "{ $question }"
    }

## Refusals.

animals-game-over = This game is over.
animals-nothing-to-undo = There is nothing to undo.
animals-given-up = I have given up. Teach me, undo or resign.
animals-not-given-up = I have not given up yet, so please answer my question first.
animals-cannot-continue = Only a smart game that has run out of turns can go on, and to { $most } turns at most.
# $open is a list of `animals-answer`.
animals-unknown-answer = That is not an answer here. Say { $open }.
animals-answer =
    { $answer ->
        [yes] yes
        [probably] probably
        [unknown] don't know
        [probably_not] probably not
       *[no] no
    }

## Buttons.

animals-label-yes = Yes
animals-label-probably = Probably
animals-label-unknown = Don't know
animals-label-probably-not = Probably not
animals-label-no = No
