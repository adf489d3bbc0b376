### Guest links and the leaderboard on the web page. See page.ftl.

## A guest

guest-title = Spiel mit
guest-welcome = Du bist eingeladen. Du brauchst nur einen Namen.
guest-name-hint = Die anderen sehen ihn in der Rangliste. Dieser Browser merkt sich dich.
guest-join = Losspielen
guest-back = Willkommen zurück
guest-continue = Als { $name } spielen
guest-someone-else = Jemand anderes? Mach mit deinem eigenen Namen mit.
guest-playing = Du spielst als Gast „{ $name }“. Nach dem Abmelden kommst du über deinen Link zurück.
guest-sign-out = Abmelden
guest-over = Dein Gastlink funktioniert nicht mehr.
guest-over-how = Er ist abgelaufen oder wurde beendet, oder du wurdest entfernt. Bitte die Person, von der du ihn hast, um einen neuen.
guest-refused =
    { $code ->
        [link_full] Dieser Link ist voll
        [link_closed] Dieser Link nimmt niemanden mehr auf
        [link_expired] Dieser Link ist abgelaufen
        [link_ended] Dieser Link wurde beendet
       *[not_found] Dieser Link ist falsch oder unvollständig
    }
guest-refused-how = Frag die Person, von der du ihn hast.

## The leaderboard

leaders = Rangliste
leaders-ranking = Sortieren nach
leaders-by =
    { $by ->
        [taught] Lektionen
        [animals] Eule besiegt
        [mystery] Rätsel
       *[wins] Fischen
    }
leaders-none = Noch steht hier niemand.
leaders-nameless = Jemand

## A moderator's links

links = Gastlinks
links-purpose = Gib einer Klasse oder einem Verein einen einzigen Link. Alle tippen ihren Namen ein und spielen „{ $tree }“, ohne Schlüssel.
links-need-app = Gastlinks brauchen einen Moderationsschlüssel einer eigenen App, nicht von „public“.
links-none = Dieser Baum hat noch keinen Gastlink.
links-make = Neuer Gastlink
links-make-confirm = Link erstellen
links-made = Der Link kann kopiert werden.
links-label = Für wen
links-label-hint = Optional. Zum Beispiel: Klasse 4b
links-most = Höchstzahl der Gäste
links-life = Gültig für
links-days =
    { $count ->
        [one] 1 Tag
       *[other] { $count } Tage
    }
links-unlabelled = Gastlink
links-address = Link für { $label }
links-state = { links-admits } · Gäste: { $guests } von { $most } · Bis { $time }
links-admits =
    { $state ->
        [closed] Für neue Gäste geschlossen
        [full] Voll
       *[open] Offen
    }
links-code-unknown = Nur der Browser, der diesen Link erstellt hat, kann ihn kopieren. Du kannst einen weiteren erstellen: Die Gäste dieses Links spielen weiter.
links-close = Für Neue schließen
links-closed = Der Link nimmt niemanden mehr auf. Seine Gäste spielen weiter.
links-reopen = Wieder öffnen
links-reopened = Der Link nimmt wieder Gäste auf.
links-end = Beenden
links-end-title = „{ $label }“ beenden?
links-end-effect = Alle seine Gäste verlieren sofort und für immer den Zugang. Was sie beigebracht haben, bleibt.
links-ended = Der Link ist beendet.
