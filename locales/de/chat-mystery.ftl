## Rules and help

chat-mystery-rules = Rätsel: Gesucht ist { $one } meiner Wahl, und du hast { $turns } Züge, um darauf zu kommen. Ein Zug ist eine Ja/Nein-Frage in deinen eigenen Worten oder ein Rateversuch. Liegst du falsch, bekommst du einen Hinweis, und eine Frage, die ich nicht beantworten kann, kostet nichts. Sag „Tagesrätsel“ für das Rätsel des Tages: Du hast einen Versuch, und wer es Tag für Tag löst, baut eine Serie auf.
chat-mystery-help = { $advice } Du kannst auch „Tipp“, „was wissen wir“, „Regeln“ oder „aufgeben“ sagen.
chat-ask-or-name =
    { $is_animal ->
        [true] Stell eine Ja/Nein-Frage wie „Kann es fliegen?“, oder nenn ein Tier.
       *[false] Stell eine Ja/Nein-Frage, oder nenn deine Vermutung.
    }

## In play

chat-mystery-ask-or-guess = Frag oder rate!
chat-mystery-which-one = Welche? Drück den Knopf, oder schreib sie.
chat-mystery-nothing-known = Noch ist nichts bekannt.
chat-mystery-misses = Falsch geraten, das Wärmste zuerst: { $names }.
chat-mystery-hint = Nach allem, was ich verraten habe, könnte es { $names } sein. Versuch es: Liegst du falsch, bekommst du einen Hinweis.
chat-mystery-no-hint = Rate einfach: Liegst du falsch, bekommst du einen Hinweis.
chat-mystery-turn-is-final = Ein Zug lässt sich nicht zurücknehmen: Du hast die Antwort schon gesehen.

## The daily game

chat-mystery-resumed = Zurück zum Tagesrätsel.
chat-mystery-already-played = Das Tagesrätsel ist schon gespielt. So ging es aus.
chat-mystery-next-in =
    { $hours ->
        [0] Das ist in { $minutes } Min.
       *[other] Das ist in { $hours } Std. { $minutes } Min.
    }
chat-mystery-next-is-ready = Es ist schon da: Sag „Tagesrätsel“.

## In a group

chat-mystery-anyone-may-ask = Alle dürfen fragen und raten. Die Züge gelten für alle zusammen, und wer zuerst richtig rät, gewinnt.
chat-mystery-asker = { $name }:
chat-mystery-winner = { $name } gewinnt!
chat-mystery-wants-to-give-up = { $name } möchte aufgeben. Sagt noch jemand „aufgeben“, verrate ich die Lösung.

## Statistics

chat-mystery-stats = Gelöste Rätsel: { $solved }.
chat-mystery-solvers = Gelöste Rätsel:
chat-mystery-solver = { $place }. { $name }: { $solved }
chat-mystery-own-streak =
    Deine eigene Serie: { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    }. Dein Rekord: { $best }.
chat-mystery-group-streak =
    Die Serie dieser Gruppe: { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    }. Ihr Rekord: { $best }.
chat-mystery-no-streak = Es gibt noch keine Serie. Sie beginnt mit einem gelösten Tagesrätsel: Sag „Tagesrätsel“.

## Buttons

chat-button-mystery = Rätsel
chat-button-daily = Tagesrätsel
chat-button-recap = Übersicht
chat-button-give-up = Aufgeben
