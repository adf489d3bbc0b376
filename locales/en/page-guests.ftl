### Guest links and the leaderboard on the web page. See page.ftl.

## A guest

guest-title = Come and play
guest-welcome = You have been invited. All you need is a name.
guest-name-hint = The others see it on the leaderboard. This browser remembers you.
guest-join = Start playing
guest-back = Welcome back
guest-continue = Play as { $name }
guest-someone-else = Someone else? Join under your own name.
guest-playing = You are playing as the guest “{ $name }”. After signing out, open your link to come back.
guest-sign-out = Sign out
guest-over = Your guest link no longer works.
guest-over-how = It has expired or been ended, or you were removed. Ask whoever gave it to you for a new one.
guest-refused =
    { $code ->
        [link_full] This link is full
        [link_closed] This link is closed to new guests
        [link_expired] This link has expired
        [link_ended] This link has been ended
       *[not_found] This link is wrong or incomplete
    }
guest-refused-how = Ask whoever gave it to you.

## The leaderboard

leaders = Leaderboard
leaders-ranking = Rank by
leaders-by =
    { $by ->
        [taught] Lessons
        [animals] Owl stumped
        [mystery] Mysteries
       *[wins] Go Fish
    }
leaders-none = Nobody is on it yet.
leaders-nameless = Someone

## A moderator's links

links = Guest links
links-purpose = Hand one link to a class or a club. Each guest types a name and plays “{ $tree }”, with no key.
links-need-app = Guest links need a moderator’s key of an app of your own, not of “public”.
links-none = This tree has no guest link yet.
links-make = New guest link
links-make-confirm = Make the link
links-made = The link is ready to copy.
links-label = Who it is for
links-label-hint = Optional. For example: Class 4B
links-most = Most guests
links-life = Works for
links-days =
    { $count ->
        [one] 1 day
       *[other] { $count } days
    }
links-unlabelled = Guest link
links-address = Link for { $label }
links-state = { links-admits } · Guests: { $guests } of { $most } · Until { $time }
links-admits =
    { $state ->
        [closed] Closed to new guests
        [full] Full
       *[open] Open
    }
links-code-unknown = Only the browser that made this link can copy it. You can make another: this one’s guests play on.
links-close = Close to new guests
links-closed = The link admits nobody new. Its guests play on.
links-reopen = Open again
links-reopened = The link admits new guests again.
links-end = End
links-end-title = End “{ $label }”?
links-end-effect = All of its guests are shut out at once, for good. What they have taught stays.
links-ended = The link is ended.
