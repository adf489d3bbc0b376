### The web page. It sees this file and every page-*.ftl, and no other.
### A variable that is true or false selects on [true] and [false].

## Everywhere

go-fish = Go Fish
animals = Animals
# Its name on a tree of another subject. One short word, for the top bar of a phone.
guessing = Guess
tree = Tree
navigation = Main
page-language = Language
yes = Yes
no = No
you = You
cancel = Cancel
close = Close
save = Save
dismiss = Dismiss
show-more = Show more
and-more = and { $count } more
loading = Loading…
optional = Optional.
field-required = This is needed.
failed = That didn’t work
try-again = Try again
new-game = New game
play-again = Play again
game-over = Game over
so-far = So far
connection-lost = Connection lost. Trying again…
server-busy = The server is busy. Trying again…
server-unreachable = The server could not be reached.
server-status = The server answered with status { $status }.

## The first screen

home-title = Pull up a chair.
home-pitch = Three old parlor games, and a computer that plays them fair.
home-go-fish = Ask, fish and lay your pairs. Take on the computer, or invite your friends with a link.
home-deal = Deal me in
home-guess = Is it a platypus?
home-animals = Think of any animal and I’ll guess it. If you stump me, teach me, and I’ll know it next time.
home-guess-anything = Is it…?
home-anything = Think of something and I’ll guess it. If you stump me, teach me, and I’ll know it next time.
home-think = I’ve thought of one
home-api = Everything here runs on a REST API that your own page or chatbot can use too.

## Games in progress

saved-title = Games in progress
saved-go-fish = Go Fish with { $names }
saved-animals = Guessing on “{ $tree }”
saved-return = Go back
saved-leave = Leave
saved-forget = Forget
saved-gone = That game has expired or been deleted.
saved-needs-key = To go back, enter a key of the app “{ $app }”.
saved-needs-no-key = To go back, forget your key.
leave-title = Leave this game?
leave-effect = You resign, and cannot come back to it.
saved-since = started { $time }
saved-state =
    { $state ->
        [waiting] Waiting for players
        [own-turn] Your turn
       *[their-turn] Their turn
    }
leave-seat-effect = The cards are not dealt yet, so your seat goes to whoever comes next.
forget-effect = This browser loses its way back. Anyone else at the table is not told.

## Keys

key = Key
key-title = Use a key
key-purpose = A key plays in its own app. A moderator’s key also looks after the app’s trees.
key-field = API key
key-kept = It is kept in this tab only, until you close it. Your games in progress stay on the list.
key-use = Use this key
key-forget = Forget the key
key-held =
    { $role ->
        [moderator] You are using a moderator’s key of the app “{ $app }”.
       *[player] You are using a player’s key of the app “{ $app }”.
    }
key-revoked = Your key no longer works.
key-revoked-how = Your key no longer works. Enter another, or forget it.
key-refused = The server does not accept this key.
key-needed = You need a key
key-needed-how = Ask whoever runs this server for an API key.
key-enter = Enter a key

## Cards

ranks =
    { $rank ->
        [ace] aces
        [two] twos
        [three] threes
        [four] fours
        [five] fives
        [six] sixes
        [seven] sevens
        [eight] eights
        [nine] nines
        [ten] tens
        [jack] jacks
        [queen] queens
       *[king] kings
    }
rank =
    { $rank ->
        [ace] ace
        [two] two
        [three] three
        [four] four
        [five] five
        [six] six
        [seven] seven
        [eight] eight
        [nine] nine
        [ten] ten
        [jack] jack
        [queen] queen
       *[king] king
    }
suit =
    { $suit ->
        [clubs] clubs
        [diamonds] diamonds
        [hearts] hearts
       *[spades] spades
    }
# The letter in a card's corner.
card-index =
    { $rank ->
        [ace] A
        [jack] J
        [queen] Q
       *[king] K
    }
card-ask = Ask for { ranks } ({ rank } of { suit })
laid-set =
    { $rules ->
        [books] book of { ranks }
       *[pairs] pair of { ranks }
    }

## Choosing a game of Go Fish

new-go-fish = New game of Go Fish
new-go-fish-resigns = You will resign from the table that you are at now.
rules = Rules
rules-pairs = Pairs
rules-pairs-detail = Lay two of a rank. Ends when a hand is empty.
rules-books = Books
rules-books-detail = Collect all four. Ends when all 13 are laid.
opponent = Opponent { $number }
opponent-none = Nobody
opponent-kind =
    { $kind ->
        [easy] Easy computer: asks at random
        [normal] Normal computer: remembers six asks
        [expert] Expert computer: forgets nothing
       *[human] A friend, invited by link
    }
name = Your name
name-hint = Optional. The others at the table see it.
name-hidden = The others don’t see your name, because it looks like a rude word, a link or an address.
limit = Time for a turn
limit-none = No limit
limit-seconds = { $count } seconds
limit-minutes = { $count } minutes
deal = Deal

## Invitations

link-label = Invitation link
link-copy = Copy link
link-copied = Copied
link-send = The link is copied. Send it to your friends.
deal-now = Deal to those who are here
join-title = You’re invited
join-company = A seat is waiting for you at a table of Go Fish, with { $names }.
join-take = Take my seat
join-held = You have a seat at this table
join-return = Go to my seat
join-another = Take another seat
join-dead = This link gives no seat
join-dead-because =
    { $status ->
        [used] Its seat is taken, or the cards are already dealt.
        [closed] The table broke up before the deal.
       *[unknown] It has expired or is incomplete, or its table needs an API key.
    }
rematch-offer = Offer a rematch
play-computer = Play the computer
rematch-asked =
    { $count ->
        [one] { $names } wants to play again.
       *[other] { $names } want to play again.
    }

## The table

table = The table
your-cards = Your cards
pond =
    { $count ->
        [0] The pond is empty
       *[other] { $count } in the pond
    }
seat-score = { seat-cards } · { seat-sets }
seat-cards =
    { $cards ->
        [one] 1 card
       *[other] { $cards } cards
    }
seat-sets =
    { $rules ->
        [books]
            { $sets ->
                [one] 1 book
               *[other] { $sets } books
            }
       *[pairs]
            { $sets ->
                [one] 1 pair
               *[other] { $sets } pairs
            }
    }
seat-level =
    { $level ->
        [easy] easy
        [expert] expert
       *[normal] normal
    }
seat-resigned = resigned
seat-ready = Ready
seat-empty = Not here yet
# Followed by names, each with the ranks that were asked for.
memory = Remembers asks by
memory-you = you
memory-itself = itself
ask = Ask
ask-player = Ask { $name }
ask-cue =
    { $has_choice ->
        [true] Choose whom to ask, then pick a card to ask for its rank.
       *[false] Pick a card to ask for its rank.
    }
asking =
    { $asker ->
        [you] You ask…
        [stand-in] The computer asks in this player’s place…
       *[other] { $name } asks…
    }
speech-ask =
    { $by_name ->
        [true] { $name }, got any { ranks }?
       *[false] Got any { ranks }?
    }
speech-give = Here you are.
speech-go-fish = Go fish!
skip-ahead = Skip ahead
time-left = { $time } left
time-up = Your time is up: the others may skip your turn.
skip-turn = Skip their turn
hint = Hint
resign = Resign
resign-title = Resign?
resign-effect = You give up your chance of winning this game.
log = Moves, newest first
log-empty = Nothing yet.
rules-title = How to play
# One step on each line.
rules-steps =
    { $rules ->
        [books]
            Ask another player for a rank that you hold.
            If they have any, you get them all and ask again.
            If not, go fish. Draw the rank that you asked for, and you ask again.
            Four of a rank make a book. When all 13 are laid, most books wins.
       *[pairs]
            Ask another player for a rank that you hold.
            If they have it, you lay the pair and ask again.
            If not, go fish: draw a card, and the turn passes.
            The game ends when any hand is empty. Most pairs wins.
    }

## Animals. $things is what the tree is about, in the plural: "animals", "countries".

subject-animals = animals
subject-animal = an animal
stage = The game
mode = Start a game in this mode
mode-smart = Smart
mode-smart-how = I weigh every answer, so a wrong one won’t throw me.
mode-classic = Classic
mode-classic-how = I follow my tree, one yes or no at a time.
restart-title = Start a new game?
restart-effect = This one stays among your games in progress.
turn = Question { $number }
turn-of = Question { $number } of { $most }
confidence = { $percent }% sure
your-answer = Your answer
answer-close = Close!
answer-tag =
    { $answer ->
        [yes] yes
        [no] no
        [probably] probably
        [probably_not] probably not
        [close] close
       *[unknown] don’t know
    }
undo = Undo
stop = Stop
stop-title = Stop this game?
stop-effect = It ends here, and I learn nothing from it.
keep-guessing = Keep guessing
ending =
    { $reason ->
        [guessed] Got it!
        [learned] Now I know!
        [proposed] Sent for review
        [stumped] You win!
       *[other] Game over
    }
see-in-tree = See it in the tree
differences = These answers of yours surprised me:
# $people have answered this question. With none, the answer comes from an imported file.
difference =
    { $people ->
        [0] My notes say { difference-answer }.
        [one] One other player said { difference-answer }.
       *[other] With { $people } other players’ answers, I had expected { difference-answer }.
    }
difference-answer =
    { $is_yes ->
        [true] yes
       *[false] no
    }
known-count =
    { $count ->
        [one] I know just one
       *[other] I know { $count } { $things }
    }
known-search = Search the { $things }
known-none = I don’t know that one yet.

## Teaching

lesson-animal =
    { $is_animal ->
        [true] Your animal
       *[false] What you thought of
    }
lesson-article = With its article, as in “{ $example }”.
lesson-question = A yes/no question that tells it from “{ $guess }”
lesson-question-alone = A yes/no question about it
lesson-example = For example: Does it have stripes?
lesson-answer =
    { $is_animal ->
        [true] The answer for your animal
       *[false] The answer for yours
    }
lesson-record = For “{ $question }” I will remember:
lesson-displaced = My last guess is now “{ $guess }”. Check that your question tells the two apart, and answer it again.
lesson-untaught = This game had moved on in another tab, so this lesson was not taught: { $lesson }
lesson-teach = Teach me
spelling-title = Did you mean…?
spelling-known = I know something spelt much like that
spelling-alias = Another name for “{ $name }”
spelling-refused = You said no to this guess.
spelling-insist = No, “{ $typed }”
