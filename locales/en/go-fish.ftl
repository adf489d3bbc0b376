### Go Fish. Messages that are only referred to, such as `go-fish-who`, are this language's own:
### another may have others. One that is referred to sees the same variables.
###
### $who     who acts: [you], [me] (a lone computer, which does the talking) or [other]
### $name    their name, if $who is [other]. Its gender is unknown.
### $whom    who is asked, likewise; [none] between two players, where it goes without saying
### $target  their name, if $whom is [other]
### $rank    the rank asked for: [ace], [two] … [king]
### $got     the rank of the card that was drawn or of the set that was laid, or [none]
### $suit    the drawn card's: [clubs], [diamonds], [hearts], [spades], or [none] if it is unseen
### $rules   [pairs] or [books]
### $laid    [true] if a set of $got was laid

## Names of seats

go-fish-name-you = You
go-fish-name-player = Player { $number }
go-fish-name-only-computer = Computer
go-fish-name-computer = Computer { $number }
# The computer, as it plays the cards of $who, who was skipped or has resigned.
go-fish-name-stand-in = The computer (for { go-fish-who-object })
# For the second and later people with one name.
go-fish-name-namesake = { $name } ({ $number })
go-fish-who =
    { $who ->
        [you] You
        [me] I
       *[other] { $name }
    }
go-fish-who-object =
    { $who ->
        [you] you
        [me] me
       *[other] { $name }
    }
go-fish-whom =
    { $whom ->
        [you] you
        [me] me
       *[other] { $target }
    }
go-fish-whom-subject =
    { $whom ->
        [you] You
        [me] I
       *[other] { $target }
    }

## Names of cards

# On a card's face. $symbol is the API's: A, 2 to 10, J, Q or K.
go-fish-symbol = { $symbol }
go-fish-rank =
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
go-fish-ranks =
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
go-fish-got-rank =
    { $got ->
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
go-fish-got-ranks =
    { $got ->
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
go-fish-suit =
    { $suit ->
        [clubs] clubs
        [diamonds] diamonds
        [hearts] hearts
       *[spades] spades
    }
go-fish-card =
    { $suit ->
        [none] a card
       *[other] the { go-fish-got-rank } of { go-fish-suit }
    }
go-fish-one-of-rank =
    { $rank ->
        [ace] an ace
        [eight] an eight
       *[other] a { go-fish-rank }
    }
# $count is 1, 2 or 3.
go-fish-some-of-rank =
    { $count ->
        [1] { go-fish-one-of-rank }
        [2] two { go-fish-ranks }
       *[3] three { go-fish-ranks }
    }

## Buttons

go-fish-label =
    { $rank ->
        [ace] Aces
        [two] Twos
        [three] Threes
        [four] Fours
        [five] Fives
        [six] Sixes
        [seven] Sevens
        [eight] Eights
        [nine] Nines
        [ten] Tens
        [jack] Jacks
        [queen] Queens
       *[king] Kings
    }
go-fish-label-with-target = { go-fish-label } from { $target }

## Before the deal

go-fish-joined = { go-fish-who } joined.
go-fish-left = { go-fish-who } left the table.
go-fish-started = { go-fish-who } started the game.
go-fish-rules-chosen =
    { $rules ->
        [pairs] { go-fish-who } chose to play for pairs.
       *[books] { go-fish-who } chose to play for books.
    }
go-fish-waiting =
    { $count ->
        [one] Waiting for 1 more player to join before the deal.
       *[other] Waiting for { $count } more players to join before the deal.
    }
# To a whole channel. $count is the number of $names.
go-fish-at-the-table =
    { $count ->
        [one] { $names } is at the table.
       *[other] { $names } are at the table.
    }
go-fish-broke-up = The table broke up before the deal, so nobody wins.

## The deal

go-fish-deal =
    { $count ->
        [one] Let's play Go Fish! The deal is 1 card each.
       *[other] Let's play Go Fish! The deal is { $count } cards each.
    }
go-fish-dealt-set = { go-fish-who } { go-fish-laid }.
# $sets is a list of `go-fish-ranks`.
go-fish-dealt-sets =
    { $rules ->
        [pairs] { go-fish-who } laid pairs of { $sets }.
       *[books] { go-fish-who } laid books of { $sets }.
    }
go-fish-laid =
    { $rules ->
        [pairs] paired { go-fish-whose } { go-fish-got-ranks }
       *[books] laid a book of { go-fish-got-ranks }
    }
go-fish-whose =
    { $who ->
        [you] your
        [me] my
       *[other] their
    }

## The answer to your own ask

go-fish-reply-empty-pond = Go fish! But the pond is empty.
go-fish-reply-given =
    { $got ->
        [none] Yes! { go-fish-whom-subject } gave you { go-fish-some-of-rank }.
       *[other] Yes! { go-fish-whom-subject } gave you { go-fish-some-of-rank }, and you { go-fish-you-laid }.
    }
# $lucky is [true] if the card is of the rank asked for.
go-fish-reply-drew =
    { $lucky ->
        [true]
            { $laid ->
                [true] Go fish! You drew { go-fish-card }, just what you asked for, and { go-fish-you-laid }.
               *[false] Go fish! You drew { go-fish-card }, just what you asked for.
            }
       *[false]
            { $laid ->
                [true] Go fish! You drew { go-fish-card } and { go-fish-you-laid }.
               *[false] Go fish! You drew { go-fish-card }.
            }
    }
go-fish-you-laid =
    { $rules ->
        [pairs] paired your { go-fish-got-ranks }
       *[books] laid a book of { go-fish-got-ranks }
    }

## Any other ask

go-fish-asked =
    { $whom ->
        [none] { go-fish-who } asked for { go-fish-ranks }
       *[other] { go-fish-who } asked { go-fish-whom } for { go-fish-ranks }
    }
go-fish-asked-in-vain = { go-fish-asked } and got nothing.
# $count cards were handed over, and $yours is [true] if by the reader.
go-fish-asked-and-got =
    { $got ->
        [none] { go-fish-asked } and { go-fish-took }.
       *[other] { go-fish-asked }, { go-fish-took } and { go-fish-laid }.
    }
go-fish-took =
    { $yours ->
        [true]
            { $count ->
                [1] took your { go-fish-rank }
                [2] took two of yours
               *[3] took three of yours
            }
       *[false] got { go-fish-some-of-rank }
    }
go-fish-asked-and-fished =
    { $got ->
        [none] { go-fish-asked } and went fishing.
       *[other] { go-fish-asked }, went fishing and { go-fish-laid }.
    }
go-fish-asked-and-fished-up =
    { $laid ->
        [true] { go-fish-asked }, fished up { go-fish-card } and { go-fish-laid }.
       *[false] { go-fish-asked } and fished up { go-fish-card }.
    }
go-fish-could-not-ask =
    { $laid ->
        [true] { go-fish-who } could not ask, so took { go-fish-card } from the pond and { go-fish-laid }.
       *[false] { go-fish-who } could not ask, so took { go-fish-card } from the pond.
    }
go-fish-resigned = { go-fish-who } resigned.
go-fish-skipped = The computer took a turn for { go-fish-who-object }.
# Stands for the middle of a message that is too long.
go-fish-omission = Play went on for a while.

## Whose turn it is

go-fish-your-turn = Your turn.
go-fish-your-turn-again = Your turn again.
go-fish-their-turn = It is { $name }'s turn.

## The end. $count is a number of sets, except in `go-fish-ask-limit`.

go-fish-hand-ran-out = { go-fish-who } ran out of cards, so the game is over.
go-fish-hands-ran-out = The cards in hand ran out, so the game is over.
go-fish-all-books-laid = All 13 books are laid, so the game is over.
go-fish-game-over = The game is over.
go-fish-ask-limit = The game stops at its limit of { $count } asks.
go-fish-score =
    { $rules ->
        [pairs]
            { $count ->
                [one] 1 pair
               *[other] { $count } pairs
            }
       *[books]
            { $count ->
                [one] 1 book
               *[other] { $count } books
            }
    }
go-fish-won =
    { $who ->
        [you] You win!
        [me] I win.
       *[other] { $name } wins.
    }
go-fish-won-duel =
    { $who ->
        [you] You win, { go-fish-score } to { $against }!
        [me] I win, { go-fish-score } to { $against }.
       *[other] { $name } wins, { go-fish-score } to { $against }.
    }
go-fish-won-with =
    { $who ->
        [you] You win with { go-fish-score }!
       *[other] { $name } wins with { go-fish-score }.
    }
go-fish-draw = It's a draw, with { go-fish-score } each.
# One item of $winners.
go-fish-winner = { go-fish-who-object }
# $with_you is [true] if the reader is among the $winners.
go-fish-shared-with = The win is shared by { $winners }, with { go-fish-score } each.
go-fish-own-score = You have { $count }.
# Follows the result, for a seat that has more sets than the winner.
go-fish-forfeited = { go-fish-who } had { go-fish-score }, but a player who resigns can't win.

## Single events, for a log of the game. Nobody is [me] here.

# $count cards were handed over.
go-fish-event-asked =
    { $count ->
        [0] { go-fish-event-ask }. Go fish!
       *[other] { go-fish-event-ask } and got { $count }.
    }
# $by_stand_in is [true] if the computer chose for $who, who was skipped or has resigned.
go-fish-event-ask =
    { $by_stand_in ->
        [true] The computer, playing for { go-fish-who-object }, asked { go-fish-whom } for { go-fish-ranks }
       *[false] { go-fish-who } asked { go-fish-whom } for { go-fish-ranks }
    }
go-fish-event-drew = { go-fish-who } drew { go-fish-card }.
go-fish-event-dealt = { go-fish-who } took { go-fish-card } from the pond.
go-fish-event-laid =
    { $rules ->
        [pairs] { go-fish-who } laid a pair of { go-fish-got-ranks }.
       *[books] { go-fish-who } laid a book of { go-fish-got-ranks }.
    }
go-fish-event-skipped = { go-fish-who } ran out of time.
# If $with_you is [true], $winners starts with `go-fish-name-you`.
go-fish-event-shared = { $winners } share the win.

## Hints: `go-fish-hint-ask`, then one reason

go-fish-hint-ask = Ask { go-fish-whom } for { go-fish-ranks }.
go-fish-hint-seen = { go-fish-whom-subject } asked for them earlier and must still have one.
go-fish-hint-forced = You have no other ask, and { go-fish-odds }.
go-fish-hint-likeliest = No ask is likelier to succeed: { go-fish-odds }.
go-fish-hint-nearer-a-book = With { $count } in hand, they are worth more than a likelier ask: { go-fish-odds }.
go-fish-hint-discreet = A likelier ask would give more away, and { go-fish-odds }.
go-fish-odds =
    { $percent ->
        [0] this one has next to no chance
        [100] this one is all but certain to work
       *[other] this one works about { $percent } times in 100
    }

## Refusals. Here $turn and $target are numbers of seats.

go-fish-refused-game-over = This game is over.
go-fish-refused-not-started = The game starts for you once everyone has joined.
go-fish-refused-not-your-turn = It is not your turn: seat { $turn } is to ask.
go-fish-refused-resigned = You have resigned from this game.
go-fish-refused-rank-not-held = You can only ask for a rank that you hold, and you have no { go-fish-ranks }.
go-fish-refused-target-needed = More than one player can be asked, so name a seat as the target.
go-fish-refused-no-such-target = You can't ask seat { $target }: this table has no such seat.
go-fish-refused-target-is-asker = You can't ask seat { $target }: it is your own.
go-fish-refused-target-has-no-cards = You can't ask seat { $target }: that player has no cards.
go-fish-refused-already-joined = That seat is already taken.
go-fish-refused-already-dealt = The cards have already been dealt.
go-fish-refused-nobody-to-play = A game needs two players, and nobody else is here yet.
# $text is in quotation marks.
go-fish-refused-unknown-rank = { $text } is not a rank. Ask for A, 2 to 10, J, Q or K.
go-fish-refused-no-time-limit = This table has no time limit.
go-fish-refused-turn-not-over = This turn still has { $seconds } s to run.
go-fish-refused-no-such-invitation = There is no such invitation.
go-fish-refused-started-without-you = The cards have already been dealt at that table.
go-fish-refused-not-finished = This game is not over yet.
go-fish-setup-opponents = A game needs 1 to { $most } opponents, not { $asked }.
go-fish-setup-hand-size = With { $seats } players, a hand can have 1 to { $most } cards, not { $asked }.
