## Greeting and leaving. $many is the subject in the plural, and $title the same as a game's name.

chat-hello = Hello! I'm Parlor. I play Go Fish, and I guess { $many } or let you guess mine.
chat-welcome = You can play, list my { $many }, ask for the rules or for help, or quit.
chat-know-some = I know { $count } { $many }, such as { $names }.
chat-know-all =
    { $count ->
        [one] I know only one: { $names }.
       *[other] I know { $count } { $many }: { $names }.
    }
chat-hello-again = Hello! We're in the middle of a game.
chat-my-pleasure = My pleasure!
chat-goodbye = Goodbye! Come back whenever you feel like a game.

## Choosing a game.

chat-menu = What shall we play: Go Fish, { $title }, 20 Questions, Mystery or the daily mystery?
chat-menu-again = Shall we play again? You can also pick Go Fish, { $title }, 20 Questions, Mystery or the daily mystery.
chat-gladly = Gladly!
chat-table-size = A table has 1 to { $most } opponents.
chat-already-playing = We're already playing. Say "new game" to give this one up and start afresh.

## The game or a button is not as the person thinks.

chat-game-gone = Our last game has expired or been deleted.
chat-moved-on = The game has moved on since then.
chat-stale-button = That button has been used, or was meant for someone else. Here is where you stand.
chat-nothing-to-undo = There is no game in play, so there is nothing to undo.
chat-too-late-to-correct = That game is over, so it's too late to change it.

## The rules. $one is the subject with its article.

chat-all-rules =
    Go Fish: ask me for cards that match yours, and lay more pairs than I do.
    { $title }: think of { $one }. I guess it, and you teach me when I miss.
    20 Questions: the same, but I forgive a wrong answer.
    Mystery: I think of one, and you ask and guess. There is a daily one too.
    For more, say "rules of go fish", "rules of books", "rules of { $many }" or "rules of mystery".
chat-pairs-rules = Go Fish, in pairs: two cards of one rank are a pair, and go on the table. On your turn, ask for a rank that you hold. If you get the card, you ask again. If not, you draw one from the pond and your turn is over. The game ends as soon as any hand is empty, and the most pairs win.
chat-books-rules = Go Fish, in books: all four cards of a rank are a book, and go on the table. On your turn, ask for a rank that you hold, and you get every card of it in that hand. If there is none, you draw from the pond. You ask again whenever you get what you asked for, even from the pond. The game ends when all 13 books are laid, and the most books win.
chat-classic-rules = { $title }: think of { $one } and answer my questions with yes or no, until I make a guess. If I'm wrong, tell me what it was and a question that sets it apart, and I'll know it from then on.
chat-smart-rules = 20 Questions: think of { $one }, and I have up to { $turns } questions and guesses to find it. Answer yes, no, probably, probably not or don't know; a wrong answer need not throw me. Say "close" to a guess that is nearly right. If I fail, let me keep going, or tell me what it was and I'll learn it.

## Help. $advice is one of the sentences that follow these four.

chat-menu-help = Say "go fish", "{ $many }" or "20 questions". To do the guessing yourself, say "mystery" or "daily". Go Fish can be played in pairs or books, against one to five easy, normal or expert computers: try "go fish in books against 2 experts". You can also say "list", "rules" or "quit".
chat-go-fish-help = { $advice } You can also say "hint", "hand", "score", "rules" or "quit".
chat-animals-help = { $advice } You can also say "undo", "list", "rules" or "quit".
chat-not-followed = Sorry, I didn't follow that. { $advice }
chat-name-a-game = Name one game, or say "help".
chat-ask-someone = Ask for one rank that you hold, as in "queens from computer 2".
chat-ask-for-rank = Ask for one rank that you hold, as in "got any queens?"
chat-name-a-computer = Name one computer by its number, or say "back".
chat-answer-finely = Answer yes, no, probably, probably not or don't know.
chat-answer-guess = Answer yes, no or close.
chat-answer-plainly = Answer yes or no.
chat-just-the-name =
    { $is_animal ->
        [true] Just tell me the name of your animal.
       *[false] Just tell me its name.
    }
chat-need-question =
    { $is_animal ->
        [true] I need a question that takes a yes or a no, like "Can it fly?"
       *[false] I need a question that takes a yes or a no, like "Is it big?"
    }
chat-yes-or-no = Here I need a yes or a no, so give me your best guess.

## Go Fish.

chat-what-for = What do you ask for?
chat-what-from = What do you ask { $name } for?
chat-whom-for = Whom do you ask for { go-fish-ranks }?
chat-only-ask = You can only ask { $names }.
chat-ask-is-final = An ask can't be taken back: you have seen the answer.
chat-no-need-to-answer = No need to answer my asks: your cards do that for you. To give this game up and start afresh, say "new game".
chat-you = You
chat-standing =
    { $is_books ->
        [true] Books
       *[false] Pairs
    }: { $scores }. Pond: { $pond }.
chat-hand = Your hand: { $cards }
chat-hand-empty = Your hand is empty.
chat-no-hand = You hold no cards: we aren't playing Go Fish.
chat-no-score = There is no score until we play.
chat-score =
    { $name }: { $is_books ->
        [true]
            { $sets ->
                [0] 0 books
                [one] 1 book ({ $laid })
               *[other] { $sets } books ({ $laid })
            }
       *[false]
            { $sets ->
                [0] 0 pairs
                [one] 1 pair ({ $laid })
               *[other] { $sets } pairs ({ $laid })
            }
    }, { $held ->
        [one] 1 card
       *[other] { $held } cards
    } in hand.

## Animals. $animal, $known and $other are names, each with its article if one is known.

chat-answered =
    { $count ->
        [one] You have answered 1 question.
       *[other] You have answered { $count } questions.
    }
chat-turn-number = ({ $turn }/{ $most })
chat-took-turns =
    { $count ->
        [one] That took 1 turn.
       *[other] That took { $count } turns.
    }
chat-give-up = I give up!
chat-what-was-it =
    { $is_animal ->
        [true] What animal were you thinking of?
       *[false] What were you thinking of?
    }
chat-or-keep-going = Or say "keep going", and I'll try a little longer.
chat-which-name = I can learn only one at a time. Was it { $names }?
chat-did-you-mean = Did you mean { $known }? Say no to keep "{ $typed }".
chat-just-guessed = But that is what I just guessed! If I was right after all, say "undo".
chat-guessed-earlier = But I guessed that earlier, and you said no! If I was right after all, say "undo" until we are back there.
chat-others = other { $many }
chat-give-question =
    { $may_skip ->
        [true] Give me a yes/no question that tells { $animal } from { $other }, or say "skip".
       *[false] Give me a yes/no question that tells { $animal } from { $other }.
    }
chat-open-question = I can only use a question that takes a yes or a no. If it does take one, say it again with its answer, as in "Is it red or pink? Yes".
chat-already-asked = I have already asked that question, so I need another.
chat-give-answer = And what is the answer for { $animal }? { $question }
chat-use-lesson =
    { $is_yes ->
        [true] You gave me a yes to "{ $question }"
       *[false] You gave me a no to "{ $question }"
    } Shall I use that to tell { $animal } from { $other }?

## Buttons. Typing a label must do the same as pressing it.

chat-button-play-again = Play again
chat-button-go-fish = Go Fish
chat-button-twenty-questions = 20 Questions
chat-button-rules = Rules
chat-button-list = List
chat-button-rank = { go-fish-label }
chat-button-hint = Hint
chat-button-back = Back
chat-button-close = Close
chat-button-continue = Keep going
chat-button-skip = Skip
chat-button-undo = Undo
chat-button-quit = Quit
chat-button-join = Join
chat-button-deal = Start
chat-button-add-computer = Add a computer
chat-button-choose-rules =
    { $rules ->
        [pairs] Pairs
       *[books] Books
    }
chat-button-leave = Leave
chat-button-hand = My hand
chat-button-approve = Approve { $number }
chat-button-reject = Reject { $number }
