### German. Model-made, and not reviewed by native speakers.

## The language itself

language-name = Deutsch
language-direction = ltr
languages = Sprachen

## Every page

site-name = Tic-Tac-Toe
site-description = Tic-Tac-Toe und Gomoku auf jedem Brett: gegen Freunde, den Computer oder jemanden im Netz. Ohne Anmeldung und ohne Skripte.
go-to-site = Zu { $site }
players = Spieler

## The scoreboard, which has little room

player-x = Spieler X
player-o = Spieler O
you = Du
computer = Computer
draws = Remis

## The state of a game: one short line above the board

to-move = { $name } ist dran
your-turn = Du bist dran
their-turn = { $name } ist dran
computers-turn = Computer ist dran
wins = { $name } gewinnt!
you-win = Gewonnen!
you-lose = Verloren
drawn = Remis
rules = { $size }, { $win } in einer Reihe gewinnen
rules-exact = { $size }, genau { $win } in einer Reihe gewinnen
rules-vanishing = Flüchtig: nur 3 Zeichen bleiben
rules-ultimate = Ultimativ: 3 Bretter in einer Reihe
against-easy = Stufe: leicht
against-medium = Stufe: mittel
against-hard = Stufe: schwer
level-step = Stufe { $step } von { $steps }
played = { $name } hat { $cell } gespielt
computer-played = Der Computer hat { $cell } gespielt
resigned = { $name } hat aufgegeben
story = { $latest }. { $status }

## Notices beside the state, in two short lines at most

cell-taken = Feld { $cell } ist schon besetzt.
cell-off-board = Feld { $cell } liegt nicht auf dem Brett.
cell-leaving = Feld { $cell } ist noch besetzt: Das Zeichen geht erst nach dem Zug.
cell-elsewhere = Nicht { $cell }: Du musst { $board } spielen.
cell-closed = Nicht { $cell }: Ein gewonnenes Brett ist geschlossen.
game-over = Dieses Spiel ist vorbei.
not-your-turn = Du bist nicht dran.
wait-for-computer = Der Computer ist dran.
by-message-cue = { $name }: Zieh und schick den Link an { $other }.
did-undo = { $name } nahm deinen letzten Zug zurück.
did-draw = { $name } wertete die letzte Partie als Remis.
did-restart = { $name } hat neu gestartet, ohne Wertung.
did-reset = { $name } hat Brett und Punkte gelöscht.
dead = Keiner kann mehr gewinnen.
overlong = Die umrandete Reihe ist zu lang für einen Sieg: Es müssen genau { $win } sein.
cut = Link abgeschnitten? Züge oder Punkte können fehlen. Frag neu danach.

## The two other kinds of game

how-vanishing = Du behältst nur drei Zeichen: Dein viertes löscht dein ältestes.
how-ultimate = Dein Feld bestimmt das Brett des Gegners: Spielst du oben links, muss er auf dem Brett oben links spielen.
how-endless = Nach { $moves } Zügen ohne Sieger endet das Spiel remis.
how-small-boards = Drei Zeichen in einer Reihe gewinnen ein kleines Brett, und drei kleine Bretter in einer Reihe gewinnen das Spiel.
how-closed = Ein gewonnenes oder volles Brett ist geschlossen. Wer dorthin geschickt wird, darf auf jedem offenen Brett spielen.
how-drawn = Kann niemand mehr drei kleine Bretter in einer Reihe gewinnen, endet das Spiel remis.
oldest-mark = Das blasse Zeichen ({ $figure }) auf { $cell } verschwindet, { $who ->
    [you] wenn du wieder ziehst.
    [computer] wenn der Computer wieder zieht.
   *[other] wenn { $name } wieder zieht.
}
no-faint-line = Ein blasses Zeichen zählt für keine Reihe.
lowest-first = Die kleinste Zahl verschwindet zuerst.
draw-in = Züge bis zum Remis: { $moves }.
place = { $place ->
    [0] oben links
    [1] oben in der Mitte
    [2] oben rechts
    [3] links in der Mitte
    [4] in der Mitte
    [5] rechts in der Mitte
    [6] unten links
    [7] unten in der Mitte
   *[8] unten rechts
}
in-board = { $place ->
    [0] auf dem Brett oben links
    [1] auf dem Brett oben in der Mitte
    [2] auf dem Brett oben rechts
    [3] auf dem Brett links in der Mitte
    [4] auf dem Brett in der Mitte
    [5] auf dem Brett rechts in der Mitte
    [6] auf dem Brett unten links
    [7] auf dem Brett unten in der Mitte
   *[8] auf dem Brett unten rechts
}
played-place = { $who ->
    [you] Du hast { $place } gespielt
    [computer] Der Computer hat { $place } gespielt
   *[other] { $name } hat { $place } gespielt
}
sent-to = { $played }, also { $who ->
    [you] musst du { $board } spielen.
    [computer] muss der Computer { $board } spielen.
   *[other] muss { $name } { $board } spielen.
}
sent-anywhere = { $played }, aber das Brett dort ist { $closed ->
    [won] schon gewonnen
   *[full] voll
}, also { $who ->
    [you] darfst du auf jedem offenen Brett spielen.
    [computer] darf der Computer auf jedem offenen Brett spielen.
   *[other] darf { $name } auf jedem offenen Brett spielen.
}
board-won = { $who ->
    [you] Du hast { $board } drei in einer Reihe und gewinnst es.
    [computer] Der Computer hat { $board } drei in einer Reihe und gewinnt es.
   *[other] { $name } hat { $board } drei in einer Reihe und gewinnt es.
}
why-drawn = Keiner schafft mehr drei kleine Bretter in einer Reihe, also ist es remis. Mehr Bretter zu haben, ist kein Sieg.
boards-won = Gewonnene kleine Bretter ({ $name }): { $boards }.
boards-full = Volle kleine Bretter, die für keinen zählen: { $boards }.
target-cells = Der nächste Zug muss auf eines der Felder { $cells }.

## Buttons beside the state

play-again = Noch mal
call-draw = Als Remis werten
computer-move = Computer ziehen lassen
let-computer = Computer antworten lassen
back-to-game = Zurück zum Spiel
give-up = Aufgeben
give-up-help = Dann gewinnt { $name } diese Partie. Das ist endgültig.
give-up-confirm = Ja, ich gebe auf
undo-help = Damit nimmst du den Zug von { $name } zurück. Dein Gegenüber erfährt davon.
undo-confirm = Ja, Zug zurück

## The board, for screen readers and keyboards

cell-empty = leer
cell-winning = Gewinnreihe
cell-latest = letzter Zug
cell-overlong = in einer zu langen Reihe
cell-fading = verschwindet beim nächsten Zug seines Spielers
cell-barred = jetzt nicht spielbar
cell-in-won-board = auf einem Brett, das { $mark } gewonnen hat
skip-board = Brett überspringen
type-cell = Feld eingeben, z. B. { $cell }
type-any-cell = Buchstabe und Zahl eines Felds eingeben
play-cell = Setzen

## Buttons under the board. Four share a row on a phone

undo = Zug zurück
restart = Neustart
hints = Tipps
hide-hints = Tipps aus
share = Teilen
zoom-in = Größer
zoom-out = Ganzes Brett
review = Rückblick
show-numbers = Zugnummern
hide-numbers = Nummern aus
flip = Brett spiegeln
reset = Brett und Punkte löschen
more = Mehr
score-cleared = Die Punkte sind gelöscht.
take-back = Wiederherstellen

## Choices before a game. Three or four share a row on a phone

classic = Klassisch
gomoku = Gomoku
four-in-a-row = Vier
another-game = Anderes Spiel
another-game-help = Die laufende Partie endet dann ohne Ergebnis. Die Punkte bleiben.
vanishing = Flüchtig
ultimate = Ultimativ
opponent = Gegner
two-players = Zu zweit
play-as = Als { $mark } spielen
let-start = { $name } anfangen lassen
computer-starts = Computer anfangen lassen
i-start = Ich fange an
tap-to-start = Wähl ein Feld, und es geht los.
try-livelier = So viele Remis! Probier „{ $game }“
level = Stufe
easy = Leicht
medium = Mittel
hard = Schwer
ladder-rule = Ein Sieg: eine Stufe höher. Eine Niederlage: eine tiefer.
ladder-up = Du hast Stufe { $step } erreicht!
ladder-top = Du hast die höchste Stufe besiegt!
ladder-next = Nächstes Spiel: Stufe { $step }
try-auto = Probier „Auto“: Das findet deine Stufe
first-move = Erster Zug
online = Übers Netz
play-online = Aus der Ferne spielen
play-friend = Online mit Freunden
play-stranger = Zufälliger Gegner
play-by-message = Per Nachricht
friend-help = Schick eine Einladung. Ihr lasst die Seite offen, und jeder Zug kommt von selbst.
stranger-summary = Spiel mit der nächsten Person, die diese Regeln wählt.
message-help = Schickt euch nach jedem Zug einen Link, wann immer ihr Zeit habt.
new-live-match = Die ersten beiden beginnen bei 0:0. Per Nachricht geht eure Serie weiter.

## Hints

hint-best = ideal
hint-win = Sieg
hint-draw = Remis
hint-loss = verliert
hint-win-in = Sieg in { $moves }
hint-loss-in = verliert in { $moves }
hint-estimate = ca. { $chance } %
hint-may-hold = hält evtl.
hint-suggested = Der empfohlene Zug ist { $cell }.
hint-equal = Die umrandeten Züge sind gleich gut.
hint-all-equal = Kein Zug ist besser als ein anderer.
hint-all-lose = Jeder Zug verliert, wenn der Gegner perfekt spielt.
hint-none-holds = Es wurde kein Zug gefunden, der hält.
hint-longest = Die längste bekannte Verteidigung ist { $cell }.
hint-rest-lose = Jedes Feld ohne Zeichen verliert.
hint-words = Ein Feld sagt, wie das Spiel bei bestem Spiel endet.
hint-estimates = Geschätzte Chancen, keine Beweise:
hint-expected = Erwartete Züge:
forced-win = { $moves ->
    [one] { $who ->
        [you] Du gewinnst mit dem nächsten Zug.
        [computer] Der Computer gewinnt mit dem nächsten Zug.
       *[other] { $name } gewinnt mit dem nächsten Zug.
    }
   *[other] { $who ->
        [you] Du gewinnst in höchstens { $moves } Zügen.
        [computer] Der Computer gewinnt in höchstens { $moves } Zügen.
       *[other] { $name } gewinnt in höchstens { $moves } Zügen.
    }
}
winning-series = Der Gewinnweg

## Review: stepping back through a game

reviewing = Rückblick: Zug { $shown } von { $moves }
trying = Rückblick: andere Züge ausprobieren
retrying = Rückblick: Übung gegen den Computer
tap-to-try = Wähl ein Feld, um einen Zug auszuprobieren. Das Spiel bleibt, wie es war.
back-to-review = Zurück zu den gespielten Zügen
first = Anfang
previous = Zurück
next = Weiter
last = Ende
moves = Züge
play-on = Spätere Züge verwerfen und weiterspielen
mistake = Fehler
missed-win = Sieg verpasst
doubtful = fraglich
cell-played = gespielt
cell-better = besser
no-mistakes = Es wurde kein klarer Fehler gefunden.
lost-opening = Das Spiel war von der Eröffnung an verloren: Gegen einen perfekten Gegner hätte kein Zug es gerettet.
probably-lost-opening = Das Spiel war wahrscheinlich von der Eröffnung an verloren.
turning-point = Wendepunkt
more-lessons = Weitere Lektionen ({ $count })
lesson-player = { $who ->
    [you] dir
    [computer] dem Computer
   *[other] { $name }
}
mistake-win-to-draw = Zug { $number } (von { $name }, auf { $cell }) hat den Sieg verschenkt: { $better } gewinnt.
mistake-win-to-loss = Zug { $number } (von { $name }, auf { $cell }) hat das Spiel verschenkt: { $better } gewinnt.
mistake-draw-to-loss = Zug { $number } (von { $name }, auf { $cell }) hat das Spiel verschenkt: { $better } hält remis.
mistake-loss = Zug { $number } (von { $name }, auf { $cell }) verliert zwangsläufig: { $better } wahrt eine geschätzte Siegchance von { $chance } %.
mistake-quicker-loss = Zug { $number } (von { $name }, auf { $cell }) verliert zwangsläufig: { $better } hält länger, verliert aber wahrscheinlich auch.
line-unfinished = Zug { $number } (von { $name }, auf { $cell }) lässt eine Reihe unvollendet: { $better } gewinnt sofort.
win-passed-up = Zug { $number } (von { $name }, auf { $cell }) lässt einen erzwungenen Sieg aus: { $better } gewinnt.
probably-mistake = Zug { $number } (von { $name }, auf { $cell }) war wahrscheinlich ein Fehler: { $better } wahrt eine geschätzte Siegchance von { $chance } %.
why-it-loses = Warum er verliert
how-it-wins = Wie der bessere Zug gewinnt
try-again = Von hier noch einmal versuchen
graph = Eine Schätzung, wer nach jedem Zug besser stand. Rot: { $x }. Blau: { $o }.

## Puzzles

puzzles = Rätsel
puzzle = Rätsel
puzzle-numbered = Rätsel { $number } · { $grade }
count-of = { $count } von { $total }
daily = Rätsel vom { $day } · nächstes um 00:00 UTC
puzzle-task = { $mark } zieht und gewinnt in { $moves }
puzzle-task-easy = { $mark }: Schaffe drei in einer Reihe mit { $moves ->
    [one] einem Zug
   *[other] { $moves } Zügen
}
puzzle-moves-left = Züge übrig: { $moves }
puzzle-solved = Gelöst!
grade-solved = Alle { $total } gelöst!
grade-finished = Du hast „{ $grade }“ geschafft.
puzzle-failed = Diesmal nicht
puzzle-impossible = Das geht nicht
puzzle-no-win = { $mark } kann so schnell nicht gewinnen.
puzzle-refuted = Nach { $mark } auf { $cell } reichen die Züge nicht.
puzzle-lost = { $mark } hatte die Reihe zuerst.
puzzle-out-of-moves = Die Züge sind aufgebraucht.
retry = Noch mal
show-me = Lösung
next-puzzle = Nächstes Rätsel
more-puzzles = Weitere Rätsel
answer = Die Lösung
answer-starts = Sie beginnt mit { $cell }.
no-answer = Kein rechtzeitiger Sieg gefunden
make-puzzle = Ein Rätsel daraus machen
puzzle-from-here = Das Rätsel mit dieser Stellung beginnen
share-puzzle = Dieses Rätsel teilen
share-result = Ergebnis senden
share-solution = Meine Lösung senden
result-alone = { $puzzle }: Ich habe es ohne Hilfe gelöst. Schaffst du das auch?
result-helped = { $puzzle }: Ich habe es mit etwas Hilfe gelöst. Schaffst du das auch?
result-solution = { $puzzle }: Meine Lösung ist { $moves }.
result-daily = Rätsel des Tages, { $day }
solution-address-help = Diese Adresse zeigt deine Züge und verrät damit die Lösung.
back-to-puzzle = Zurück zum Rätsel
open-puzzle = Rätsel öffnen
puzzle-address-help = Die Adresse enthält das Rätsel, ohne deine Züge.
puzzles-help = Gewinne in der angegebenen Zahl von Zügen, auch gegen die beste Verteidigung. Nur deine Züge zählen.
todays-puzzle = Das Rätsel des Tages
progress-help = Dein Fortschritt steckt in der Adresse dieser Seite. Speichere sie als Lesezeichen, um später weiterzumachen.
carry-on = Weitermachen
carry-on-with = Weiter mit Rätsel { $number }
all-solved = Du hast alle Rätsel gelöst!
see-or-print = Alle ansehen, drucken
solved-mark = gelöst
grade-name = { $grade ->
    [1] Erste Schritte
    [2] Zwickmühlen
    [3] Vier in einer Reihe
    [4] Vorausdenken
    [5] Fünf in einer Reihe
    [6] Gomoku
    [7] Lange Angriffe
   *[other] Meisterklasse
}
grade-goal = Sieg in { $moves }
grade-goals = Sieg in { $least } bis { $most }
grade-numbers = Rätsel { $first }–{ $last }
start-grade = Anfangen
worksheet-help = Wähle ein Rätsel, oder drucke diese Seite als Arbeitsblatt.
worksheet-name = Name:
worksheet-task = Zeichne auf jedem Brett deinen ersten Zug ein und schreibe eine 1 daneben. Brauchst du mehr Züge, zeichne und nummeriere auch sie und die Antworten des Gegners.
answers = Lösungen
answers-help = Die Züge des Siegers sind fett. Kein anderer erster Zug gewinnt rechtzeitig, spätere Züge können aber abweichen.

## The editor, where someone makes a position of their own

make-your-own = Eigenes Rätsel bauen
edit-position = Stellung bearbeiten
editor = Stellung aufbauen
editor-cue = Wähle X, O oder den Radierer und tippe auf Felder.
editor-tool = Was beim Tippen auf ein Feld kommt
eraser = Radierer
editor-turn = Wer ist dran
unreachable = Diese Stellung kann in keinem Spiel entstehen. { $cause }
editor-over = Hier ist das Spiel schon vorbei, also kann niemand ziehen.
editor-no-win = Das ist noch kein Rätsel, denn für { $mark } wurde kein erzwungener Sieg gefunden.
editor-sizes = Für andere Größen stelle ein Spiel ein und wähle „Stellung bearbeiten“ unter „Mehr“.
play-from-here = Ab hier spielen
clear-board = Brett leeren

## Sharing

share-title = Dieses Spiel teilen
send-to = Schick das an { $name }
send-result = Schick das Ergebnis an { $name }
i-am = Ich bin { $name }
address = Die Adresse zum Kopieren
address-help = In der Adresse steckt das ganze Spiel. Speichere sie als Lesezeichen oder schick sie an die Person, die dran ist.
by-message-help = Den Gegenzug bekommst du als neuen Link.
send-result-help = Schick das Ergebnis vor der Revanche, sonst sieht dein Gegenüber das Ende nicht.
send-email = Per E-Mail senden
send-sms = Per SMS senden
qr-code = QR-Code der Adresse
address-loopback = Diese Adresse zeigt nur auf diesen Computer, andere Geräte können sie also nicht öffnen. Starte den Server mit { $url } und einer Adresse, die sie erreichen, sowie mit { $host }, sofern er nicht hinter einem Proxy läuft.
address-proxied = Der Server läuft anscheinend hinter einem Proxy, daher funktioniert diese Adresse für andere vielleicht nicht. Starte ihn mit { $url } und seiner von außen erreichbaren Adresse.
picture-png = Bild (PNG)
picture-svg = Diagramm (SVG)
record-file = Mitschrift (SGF)
embed-page = Das Spiel in eine Webseite einbauen (HTML)
embed-readme = Das Diagramm in eine README einbauen (Markdown)
embed-table = Das Spiel in einer README oder E-Mail beginnen (HTML-Tabelle)
whole-page = Die ganze Seite öffnen

## How to play

help = Spielanleitung
help-in-a-row = Setzt abwechselnd euer Zeichen auf ein leeres Feld. Wer zuerst genug Zeichen in einer Reihe hat, gewinnt: waagerecht, senkrecht oder diagonal. Ist das Brett ohne so eine Reihe voll, endet das Spiel remis, also unentschieden.
help-sizes = Bei „Klassisch“ brauchst du drei in einer Reihe auf 3×3, bei „Vier“ vier auf 6×6 und bei „Gomoku“ fünf auf 15×15. Andere Größen gibt es unter „Einstellungen“.
help-vanishing = Drei in einer Reihe gewinnen, wie bei „Klassisch“. Das Zeichen, das du als Nächstes verlierst, ist blass. Es verschwindet bei deinem Zug. Darum zählt es nicht für deine Reihe, und du kannst nicht auf sein Feld setzen.
help-ultimate = Es gibt neun kleine Bretter. Der erste Zug ist überall erlaubt.
diagram-line = X gewinnt mit einer Diagonale.
diagram-before = X ist dran. Das älteste Zeichen jedes Spielers ist blass.
diagram-after = X hat unten rechts gespielt, und das blasse X ist verschwunden. Die Diagonale ist also nicht vollständig.
diagram-sent = X hat ein Feld oben links gewählt, also muss O auf dem Brett oben links spielen.
diagram-boards = X hat drei kleine Bretter in einer Reihe gewonnen und damit das Spiel.
help-ways = So kannst du spielen
help-two-players = Spielt abwechselnd an einem Gerät. Namen und Spielfiguren gibt es unter „Einstellungen“.
help-computer = Wähl „Leicht“, „Mittel“ oder „Schwer“, oder lass „Auto“ unter zehn Stufen deine finden.
help-online = Lade jemanden ein, spiel gegen einen zufälligen Gegner, oder schickt euch nach jedem Zug einen Link.
help-learning = „Tipps“ schlägt einen Zug vor. „Rückblick“ geht ein Spiel noch einmal durch und zeigt die Fehler.
help-link = Der Link ist das Spiel
help-link-intro = Diese Website hat keine Konten und keine Cookies und speichert nichts. In der Adresse der Seite steckt das ganze Spiel. Du kannst sie also als Lesezeichen speichern oder verschicken. Hier ist deine, Stück für Stück.
link-part = { $part ->
    [turn] Wer dran ist
    [rules] Die Regeln
    [board] Die Zeilen von oben: e ist ein leeres Feld, und eine Zahl zählt leere Felder
    [moves] Die bisherigen Züge, jeweils mit Spaltenbuchstabe und Zeilennummer
    [resigned] Wer aufgegeben hat
    [review] Was der Rückblick zeigt
    [opponent] Gegen wen du spielst
    [puzzle] Das Rätsel
    [players] Die Namen und Spielfiguren der Spieler
    [score] Die Punkte aus den früheren Spielen
   *[display] Wie die Seite angezeigt wird
}

## The set-up form

set-up = Einstellungen
game = Spiel
error-title = Fehler: { $title }
kind = Spielart
kind-in-a-row = Zeichen in einer Reihe
width = Breite
height = Höhe
win-length = In Reihe
automatic = Auto
size-help = Jede Seite hat { $least } bis { $most } Felder. Wenn du nichts wählst, ist eine Gewinnreihe so lang wie die kürzere Seite, höchstens aber fünf Felder.
exact = Eine längere Reihe gewinnt nicht
another-person = Eine andere Person
computer-and-x = Der Computer, und ich spiele X
computer-and-o = Der Computer, und ich spiele O
computer-level = Computerstufe
name-x = Name für X
name-o = Name für O
your-name = Dein Name (freiwillig)
save-name = Speichern
online-whose = Du übernimmst den Platz von { $name }. Spielst du per Nachricht, übernimmst du auch die Siege.
online-other = Wenn du { $name } bist, gib stattdessen diesen Namen ein.
opponents-name = Name des Gegners
players-help = Gegen den Computer werden nur Name und Spielfigur deiner Seite verwendet.
avatar-x = Spielfigur für X
avatar-o = Spielfigur für O
avatar = { $avatar ->
    [cat] Katze
    [fox] Fuchs
    [owl] Eule
    [frog] Frosch
    [fish] Fisch
    [ghost] Gespenst
    [robot] Roboter
    [rocket] Rakete
    [star] Stern
    [heart] Herz
   *[none] Das einfache Zeichen
}
new-match-with-computer = Gegen den Computer beginnt eine neue Serie bei 0:0.
new-match-with-person = Gegen einen Menschen beginnt eine neue Serie bei 0:0.
new-match-drops-player = Name und Spielfigur des Gegenübers werden gelöscht.
new-match-by-import = Ein importiertes Spiel beginnt eine neue Serie bei 0:0.
wins-help = Siege bleiben erhalten, auch mit neuem Namen oder auf der anderen Seite.
from-zero = Neue Serie beginnen, mit null Punkten
start-game = Spiel starten
save-and-continue = Speichern und weiter
empty-and-start = Brett leeren und starten
start-new-game = Neues Spiel starten
needs-new-board = Mit anderen Regeln, Seiten, anderem ersten Zug oder in einer neuen Serie geht das Spiel nicht weiter. Stell das zurück oder leere das Brett.
field-error = { $label }: { $cause }

## Importing a game record

import = Spiel importieren
import-label = Die Mitschrift des Spiels
import-help = Füge eine Zugliste wie h8 i9 h9, einen Link zu einem Spiel von hier oder von Gomocalc, ein Spiel von PlayOK, eine .psq-Datei von Gomocup oder eine SGF-Datei ein.
import-file = Oder wähle eine Datei, etwa eine unter „Teilen“ gespeicherte
import-size = Eine bloße Zugliste gilt für
import-review = Rückblick öffnen
import-so-far = Spiel bis dahin öffnen
record-empty = Füge zuerst die Mitschrift eines Spiels ein oder wähle ihre Datei.
record-too-long = Die Mitschrift ist länger als die erlaubten { $kilobytes } KB.
record-unknown = Dieser Text enthält keine lesbaren Züge. Schreibe jeden Zug als Spaltenbuchstaben und Zeilennummer, etwa e5 d4. Auch bei „Ultimativ“ reichen die Felder von a1 oben links bis i9.
record-size = Die Brettgröße der Mitschrift, „{ $text }“, liegt nicht zwischen { $least } und { $most }.
record-set-up = Die Steine am Anfang der Mitschrift ergeben keine Stellung, die im Spiel entstehen kann.
record-not-a-move = Zug { $number }, „{ $text }“, ist kein Feld.
record-pass = In Zug { $number } wird gepasst, das gibt es in diesem Spiel nicht.
record-out-of-turn = Bei Zug { $number } ist die andere Seite dran, vielleicht fehlt also ein Zug.
record-taken = Zug { $number }, { $cell }, geht auf ein Feld, das schon besetzt ist.
record-off-board = Zug { $number }, { $cell }, liegt nicht auf dem Brett.
record-off-assumed-board = Zug { $number }, { $cell }, liegt nicht auf dem Brett. Die Mitschrift nennt keine Größe, daher wurde { $size } angenommen. Für eine bloße Zugliste kannst du unten ein anderes Brett wählen.
record-closed-early = Eine schließende Klammer beendet das Spiel vor Zug { $number }, aber danach folgen weitere Züge.
record-joined = Zwei Listen wurden an der Leerzeile nach Zug { $number } verbunden.
record-after-end = Zug { $number }, { $cell }, kommt nach dem Ende des Spiels. Vielleicht sind das mehrere Spiele.
record-not-allowed = Zug { $number }, { $cell }, geht auf ein kleines Brett, das gerade nicht spielbar war.
record-renju = Zug { $number } bildet eine Reihe, die nach den Renju-Regeln zu lang ist. Diese Regeln gibt es hier nicht.
record-caro = Zug { $number } bildet eine an beiden Enden blockierte Reihe. Nach den Caro-Regeln gewinnt sie nicht, und diese Regeln gibt es hier nicht.
record-encoding = Die Datei ist kein UTF-8 und nennt ihre Kodierung nicht mit CA. So könnte ein Zug verloren gehen.

## Live play between two browsers

invites = { $name } lädt dich zum Spielen ein
invited = Du bist zum Spielen eingeladen
guest-first = Du spielst O und fängst an.
guest-second = Du spielst O, und die andere Seite fängt an.
guest-resumes = Die Partie geht hier weiter, und du spielst { $mark }.
join = Mitspielen
lost-tab = Hast du diese Einladung selbst verschickt? Dann tritt hier nicht bei, sondern geh zurück zu dem Tab, in dem du sie erstellt hast. Falls du ihn geschlossen hast, öffne ihn wieder über den Verlauf deines Browsers.
waiting-for-friend = Warten auf deinen Gast
waiting-for-stranger = Warten auf einen Gegner
waiting-for-host = Warten auf den Gastgeber
waiting-for = Warten auf { $name }
host-help = Verschick diesen Link oder lass deinen Gast den Code scannen. Komm dann auf diese Seite zurück: Das Spiel beginnt, sobald dein Gast da ist.
resume-help = Dieser neue Link setzt eure Partie samt Spielstand fort. Dein Gegenüber braucht ihn, denn die alte Seite erreicht dich nicht mehr.
guest-help = Das Spiel beginnt, sobald die Seite offen ist, auf der die Einladung erstellt wurde. Bitte die Person, die dich eingeladen hat, dorthin zurückzugehen.
stranger-help = Das Spiel beginnt, sobald noch jemand dieselben Regeln wählt.
try-here = Auf diesem Gerät ausprobieren
try-here-help = Das öffnet die Seite deines Gasts in einem neuen Tab. Wenn du dort mitspielst, ist die Einladung verbraucht.
alone = Gerade wartet sonst niemand.
no-host = Der Gastgeber ist nicht da, vielleicht gilt die Einladung nicht mehr. Bitte um eine neue.
play-computer = Gegen den Computer spielen
away = { $name } scheint weg zu sein.
left = { $name } ist gegangen.
away-friend-help = Hat dein Gegenüber eine neue Einladung erstellt, frag nach dem Link. Hat es die Seite verloren, lade es neu ein: Partie und Punkte bleiben erhalten.
away-stranger-help = Züge kommen nur an, solange ihr beide eure Seite offen habt. Du kannst warten oder jemand anderen suchen.
invite-back = Neu einladen
carry-on-by-message = Per Nachricht weiterspielen
ordinary-link = Als normalen Link öffnen
another-opponent = Anderen Gegner suchen
unsent = { $name } hat deinen Zug vielleicht noch nicht.
unconfirmed = Dieses Brett ist vielleicht veraltet.
replaced = Dein Brett war veraltet und ist ersetzt.
two-taps = Tippe ein Feld zur Probe an, und noch mal zum Setzen.
rematch-offered = Du hast eine Revanche angeboten.
rematch-asked = { $name } möchte eine Revanche.
draw-offered = Du hast Remis angeboten.
draw-asked = { $name } bietet Remis an.
game-offered = Du hast { $game } ({ $size }) vorgeschlagen.
game-asked = { $name } schlägt { $game } ({ $size }) vor.
propose-game = Oder schlag ein anderes Spiel vor:
accept-game = { $game } annehmen
withdraw = Zurückziehen
stalled = Die Aktualisierung steht still.
resume = Fortsetzen
crowded = Zu viele Seiten warten. Neuer Versuch …
restarting = Der Server startet neu. Einen Moment …
leave = Verlassen
check = Jetzt prüfen
send-and-check = Senden und prüfen
pause = Abruf pausieren
unpause = Abruf fortsetzen
paused-help = Der automatische Abruf ist pausiert. Dein Zug wird gesendet und der Gegenzug kommt an, wenn du „Senden und prüfen“ wählst.
seat-help = Die Adresse dieser Seite ist dein Platz im Spiel. Komm hierher zurück, um weiterzuspielen, und gib sie nicht weiter.

## The game as plain text, for a terminal

text-score = Spielstand: { $x } { $xwins }, { $o } { $owins }, Remis { $ties }
text-suggested = Vorschlag: { $cell }
text-proven = Bewiesen: { $cells }
text-game = Spiel
text-move = Zum Ziehen häng ein Feld daran an, etwa so:

## Error pages: a heading, what happened, and a button that leads on

bad-link-title = Dieser Link funktioniert nicht
bad-link = { $field } lässt sich nicht verwenden: { $cause }
nearest-game = Zum ähnlichsten gültigen Spiel
nearest-game-sized = Zum ähnlichsten gültigen Spiel, auf { $size }
not-found-title = Seite nicht gefunden
not-found = Unter dieser Adresse gibt es keine Seite.
lost-mark = Dieser Link hat sein Fragezeichen verloren, aber das Spiel steckt noch darin.
open-game = Zum Spiel
method-title = Methode nicht erlaubt
method = Diese Adresse antwortet nur auf { $methods }.
query-too-long-title = Dieser Link ist zu lang
query-too-long = Die Abfrage ist { $bytes } Byte lang, erlaubt sind { $most }.
bad-form-title = Dieses Formular ist nicht lesbar
form-too-long = Das Formular ist länger als die erlaubten { $most } Byte.
body-too-long = Das ist zu lang. Eine Mitschrift darf höchstens { $kilobytes } KB haben, jedes andere Formular { $most } Bytes.
not-a-form = Das Formular muss als application/x-www-form-urlencoded gesendet werden.
form-too-slow = Das Formular war zu lange unterwegs. Geh zurück und schick es noch einmal.
refused-title = Hier kannst du nicht mitspielen
full = Das Spiel ist voll: Die Person, auf die du gewartet hast, hat schon einen Gegner. Falls du das bist, findest du deinen Platz in einem anderen Tab oder im Verlauf deines Browsers. Ist er verloren, bitte dein Gegenüber, „Neu einladen“ zu wählen: Damit geht eure Partie weiter.
other-rules = Der Gastgeber bietet jetzt andere Regeln an als die, denen du zugestimmt hast. Bitte um eine neue Einladung.
try-seat-again = Diesen Platz noch mal versuchen
prefetch-title = Es wurde nichts gespielt
prefetch = Beim Vorabladen wird in einem Online-Spiel nie gezogen. Öffne den Link, um zu spielen.
busy-title = Einen Moment
busy = Der Server hat gerade zu viel zu tun. Versuch es in ein paar Sekunden noch mal.
busy-page = Der Server hat gerade zu viel zu tun. Nichts ist verloren, und diese Seite versucht es von selbst noch mal.
busy-form = Der Server hat gerade zu viel zu tun. Lade diese Seite in ein paar Sekunden neu, um das Formular noch mal zu senden.
try-now = Jetzt noch mal versuchen
broken-title = Etwas ist schiefgegangen
broken = Beim Bearbeiten dieses Spiels ist im Server ein Fehler aufgetreten. Er wurde protokolliert.

## Why a value can’t be used

repeated = Die Angabe kommt zweimal vor, und der andere Wert ist { $other }.
contradicts = Die Angabe widerspricht „{ $key }“.
not-one-of = Der Wert muss { $others } oder { $last } sein.
not-in-range = Es muss eine ganze Zahl von { $least } bis { $most } sein.
not-a-win = Es muss eine ganze Zahl von { $least } bis { $most } sein, damit die Reihe aufs Brett passt.
only-one-win = Auf einem so kleinen Brett geht nur { $least }.
not-a-move-count = Es muss eine ganze Zahl von 0 bis { $most } sein, denn so viele Züge enthält der Link.
fixed-by-variant = Diese Spielart hat eigene Regeln und wird immer auf { $size } gespielt.
zero-for-o = Hier steht eine Null (0), wo vielleicht der Buchstabe o gemeint ist.
not-a-size = Eine Größe ist eine Zahl wie 15 oder ein Zahlenpaar wie 7x6, jeweils von { $least } bis { $most }.
not-a-day = Ein Datum besteht aus Jahr, Monat und Tag, etwa 2026-12-28.
future-day = Dieses Rätsel erscheint erst an dem Tag um 00:00 UTC.
not-editable = Den Editor gibt es nur für „Zeichen in einer Reihe“.
not-a-cell = „{ $text }“ ist kein Feld: Dazu gehören ein Spaltenbuchstabe und eine Zeilennummer, etwa b2.
not-a-mark = „{ $text }“ ist weder x noch o, e (leeres Feld) oder - (zwischen Zeilen).
ragged = { $found ->
    [one] Zeile { $row } hat { $found } Feld, die erste Zeile aber { $expected }.
   *[other] Zeile { $row } hat { $found } Felder, die erste Zeile aber { $expected }.
}
not-square = { $cells ->
    [one] { $cells } Feld ergibt kein Quadrat, daher muss zwischen den Zeilen ein - stehen.
   *[other] Die { $cells } Felder ergeben kein Quadrat, daher muss zwischen den Zeilen ein - stehen.
}
board-size = Jede Seite eines Bretts muss { $least } bis { $most } Felder lang sein.
name-too-long = Ein Name darf höchstens { $most } Zeichen haben, dieser hat { $length }.
name-has-control = Ein Name darf kein Steuerzeichen enthalten, etwa einen Tabulator oder Zeilenumbruch.
not-unicode = Das ist kein gültiger UTF-8-Text.
after-the-end = Das Spiel war schon vorbei, bevor { $cell } gespielt wurde.
counts = X hat { $x } Zeichen und O hat { $o }, aber wenn man abwechselnd zieht, ist der Unterschied höchstens eins.
both-won = Hier haben sowohl X als auch O eine Gewinnreihe.
played-on = { $mark } hat gewonnen, aber { $other } hat danach noch gezogen.
won-twice = { $mark } hat Gewinnreihen, die nicht durch einen einzigen letzten Zug entstanden sein können.
turn-of = Auf diesem Brett hat { $other } zuletzt gezogen, also ist { $mark } dran.
not-played = Das sind nicht die letzten Züge auf dem Brett, denn { $mark } kann { $cell } nicht gespielt haben.
not-from-moves = Bei dieser Spielart muss der Link jeden Zug enthalten, und seine Züge ergeben ein anderes Brett.
classic-turn = In einem klassischen Link steht hier, wer gerade gezogen hat, und auf diesem Brett war das { $mark }.
cut-short = Die Angabe fehlt oder ist unvollständig, vielleicht wurde der Link abgeschnitten.
not-stamped = Diese Stellung gab es an diesem Platz nie, der Link wurde also verändert.
