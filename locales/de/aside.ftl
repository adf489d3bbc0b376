## Statistics

aside-no-stats = Statistiken führe ich nur für Personen, die über eine App angemeldet sind.
aside-go-fish-stats = Fischen: { $won } gewonnen, { $drawn } unentschieden, { $lost } verloren.
aside-animals-stats = { $title }: { $played } gespielt, { $taught } beigebracht.
aside-no-leaders = Hier hat noch niemand ein Spiel zu Ende gespielt.
aside-leaders = Die Besten hier, nach Siegen und Lektionen zusammen:
aside-leader =
    { $place }. { $name }: { $wins ->
        [one] { $wins } Sieg beim Fischen
       *[other] { $wins } Siege beim Fischen
    }, { $taught ->
        [one] { $taught } Lektion
       *[other] { $taught } Lektionen
    }
aside-unnamed = Jemand

## Moderation

aside-not-moderator = Das darf nur die Moderation.
aside-no-proposals = Es wartet keine Lektion.
aside-proposal = { $number }. { $name } hat „{ $animal }“ vorgeschlagen.
aside-proposed-question =
    { $is_yes ->
        [true] Ja auf „{ $question }“
       *[false] Nein auf „{ $question }“
    }
aside-more-proposals = Es warten noch weitere.
aside-which-proposal = Welche? Sag „Vorschläge“, um die Nummern zu sehen.
aside-proposal-gone = Diese Lektion wartet nicht mehr.
aside-approved = Lektion { $number } ist angenommen.
aside-rejected = Lektion { $number } ist abgelehnt.
aside-unknown-person = Ich kenne hier niemanden mit diesem Namen. Erwähne die Person stattdessen.
aside-several-people = Hier heißen mehrere so. Erwähne die Person, die du meinst.
aside-undone =
    { $count ->
        [0] Von { $name } gibt es keine Änderung zurückzunehmen.
        [one] Ich habe 1 Änderung von { $name } zurückgenommen.
       *[other] Ich habe { $count } Änderungen von { $name } zurückgenommen.
    } Vergessene Antworten: { $opinions }.
aside-not-undone =
    { $count ->
        [one] 1 Änderung ließ sich nicht zurücknehmen. Mehr dazu steht in der Änderungsliste des Baums.
       *[other] { $count } Änderungen ließen sich nicht zurücknehmen. Mehr dazu steht in der Änderungsliste des Baums.
    }
aside-need-rewording =
    { $count ->
        [one] 1 Frage dieser Person bleibt, weil spätere Lektionen daran hängen. Formuliere sie auf der Webseite um.
       *[other] { $count } Fragen dieser Person bleiben, weil spätere Lektionen daran hängen. Formuliere sie auf der Webseite um.
    }
aside-proposals-dropped =
    { $count ->
        [one] Ich habe 1 wartende Lektion dieser Person verworfen.
       *[other] Ich habe { $count } wartende Lektionen dieser Person verworfen.
    }
aside-barred = { $name } kann weiterspielen, mir aber nichts mehr beibringen.
aside-unbarred = { $name } darf mir wieder etwas beibringen.
aside-locked = Gesperrt: Alle können spielen, aber niemand kann mir etwas beibringen.
aside-unlocked = Entsperrt: Ich lerne wieder dazu.
aside-you-are-barred = Die Moderation hat dich gesperrt: Du kannst mir hier nichts beibringen.
