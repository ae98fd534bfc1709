### Spanish. Model-made, and not reviewed by native speakers.

## The language itself

language-name = Español
language-direction = ltr
languages = Idiomas

## Every page

site-name = Tres en raya
site-description = Tres en raya y gomoku en cualquier tablero: contra un amigo, la máquina o alguien en línea. Sin registro y sin scripts.
go-to-site = Ir a { $site }
players = Jugadores

## The scoreboard, which has little room

player-x = Jugador X
player-o = Jugador O
you = Tú
computer = Máquina
draws = Empates

## The state of a game: one short line above the board

to-move = Le toca a { $name }
your-turn = Te toca
their-turn = Le toca a { $name }
computers-turn = Le toca a la máquina
wins = ¡Gana { $name }!
you-win = ¡Ganaste!
you-lose = Perdiste
drawn = Empate
rules = { $size }, gana quien haga { $win } en raya
rules-exact = { $size }, ganan exactamente { $win } en raya
rules-vanishing = Fugaz: solo quedan tus 3 últimas fichas
rules-ultimate = Supremo: gana 3 tableros en raya
against-easy = Nivel: fácil
against-medium = Nivel: medio
against-hard = Nivel: difícil
level-step = Nivel { $step } de { $steps }
played = { $name } jugó en { $cell }
computer-played = La máquina jugó en { $cell }
resigned = { $name } se rindió
story = { $latest }. { $status }

## Notices beside the state, in two short lines at most

cell-taken = La casilla { $cell } ya está ocupada.
cell-off-board = La casilla { $cell } está fuera del tablero.
cell-leaving = La casilla { $cell } sigue ocupada: su ficha se va después de la jugada.
cell-elsewhere = { $cell } no: hay que jugar { $board }.
cell-closed = { $cell } no: un tablero ya ganado está cerrado.
game-over = Esta partida ya terminó.
not-your-turn = No es tu turno.
wait-for-computer = Le toca a la máquina.
by-message-cue = { $name }: juega y envía el enlace a { $other }.
did-undo = { $name } deshizo tu última jugada.
did-draw = { $name } dejó la última partida en empate.
did-restart = { $name } reinició la partida, sin resultado.
did-reset = { $name } borró el tablero y los puntos.
dead = Ya nadie puede ganar.
overlong = La línea marcada es demasiado larga para ganar: hacen falta exactamente { $win } en raya.
cut = ¿Enlace cortado? Pueden faltar jugadas o puntos. Pídelo de nuevo.

## The two other kinds of game

how-vanishing = Solo conservas tres fichas: la cuarta quita la más antigua.
how-ultimate = Tu casilla elige el tablero del rival: si juegas arriba a la izquierda, le toca el tablero de arriba a la izquierda.
how-endless = Tras { $moves } jugadas sin ganador, la partida acaba en empate.
how-small-boards = Tres fichas en raya ganan un tablero pequeño, y tres tableros pequeños en raya ganan la partida.
how-closed = Un tablero ganado o lleno está cerrado. Si te mandan ahí, puedes jugar en cualquier tablero abierto.
how-drawn = Si nadie puede ganar tres tableros pequeños en línea, la partida es un empate.
oldest-mark = La ficha tenue ({ $figure }) de { $cell } se va { $who ->
    [you] cuando vuelvas a jugar.
    [computer] cuando la máquina vuelva a jugar.
   *[other] cuando { $name } vuelva a jugar.
}
no-faint-line = Una ficha tenue no forma línea.
lowest-first = El número más bajo se va primero.
draw-in = Jugadas hasta el empate: { $moves }.
place = { $place ->
    [0] arriba a la izquierda
    [1] arriba en el centro
    [2] arriba a la derecha
    [3] en medio a la izquierda
    [4] en el centro
    [5] en medio a la derecha
    [6] abajo a la izquierda
    [7] abajo en el centro
   *[8] abajo a la derecha
}
in-board = { $place ->
    [0] en el tablero de arriba a la izquierda
    [1] en el tablero de arriba en el centro
    [2] en el tablero de arriba a la derecha
    [3] en el tablero de en medio a la izquierda
    [4] en el tablero del centro
    [5] en el tablero de en medio a la derecha
    [6] en el tablero de abajo a la izquierda
    [7] en el tablero de abajo en el centro
   *[8] en el tablero de abajo a la derecha
}
played-place = { $who ->
    [you] Jugaste { $place }
    [computer] La máquina jugó { $place }
   *[other] { $name } jugó { $place }
}
sent-to = { $played }, así que { $who ->
    [you] debes jugar { $board }.
    [computer] la máquina debe jugar { $board }.
   *[other] { $name } debe jugar { $board }.
}
sent-anywhere = { $played }, pero ese tablero ya está { $closed ->
    [won] ganado
   *[full] lleno
}, así que { $who ->
    [you] puedes jugar en cualquiera abierto.
    [computer] la máquina puede jugar en cualquiera abierto.
   *[other] { $name } puede jugar en cualquiera abierto.
}
board-won = { $who ->
    [you] Hiciste tres en raya { $board } y lo ganaste.
    [computer] La máquina hizo tres en raya { $board } y lo ganó.
   *[other] { $name } hizo tres en raya { $board } y lo ganó.
}
why-drawn = Nadie puede lograr tres tableros pequeños en raya, así que es empate. Tener más tableros no da la victoria.
boards-won = Tableros pequeños ganados ({ $name }): { $boards }.
boards-full = Tableros pequeños llenos, que no cuentan para nadie: { $boards }.
target-cells = La próxima jugada debe ir en las casillas { $cells }.

## Buttons beside the state

play-again = Otra partida
call-draw = Dejarlo en empate
computer-move = Que juegue la máquina
let-computer = Que responda la máquina
back-to-game = Volver al juego
give-up = Rendirse
give-up-help = { $name } ganará esta partida. No hay vuelta atrás.
give-up-confirm = Sí, me rindo
undo-help = Esto deshace la jugada que hizo { $name }. Se le avisará.
undo-confirm = Sí, deshacer

## The board, for screen readers and keyboards

cell-empty = vacía
cell-winning = ganadora
cell-latest = última jugada
cell-overlong = en una línea demasiado larga
cell-fading = se va cuando su jugador vuelva a jugar
cell-barred = no se puede jugar ahora
cell-in-won-board = en un tablero ganado por { $mark }
skip-board = Saltar el tablero
type-cell = Escribe una casilla, como { $cell }
type-any-cell = Escribe la letra y el número de una casilla
play-cell = Jugar

## Buttons under the board. Four share a row on a phone

undo = Deshacer
restart = Reiniciar
hints = Pistas
hide-hints = Sin pistas
share = Compartir
zoom-in = Ampliar
zoom-out = Ver todo
review = Repasar
show-numbers = Ver números
hide-numbers = Sin números
flip = Voltear tablero
reset = Borrar tablero y puntos
more = Más
score-cleared = Marcador borrado.
take-back = Recuperarlo

## Choices before a game. Three or four share a row on a phone

classic = Clásico
gomoku = Gomoku
four-in-a-row = Cuatro
another-game = Otro juego
another-game-help = La partida en curso termina sin resultado. El marcador se conserva.
vanishing = Fugaz
ultimate = Supremo
opponent = Rival
two-players = Para dos
play-as = Jugar con { $mark }
let-start = Que empiece { $name }
computer-starts = Que empiece la máquina
i-start = Empiezo yo
tap-to-start = Elige una casilla para empezar.
try-livelier = ¡Cuántos empates! Prueba «{ $game }»
level = Nivel
easy = Fácil
medium = Medio
hard = Difícil
ladder-rule = Si ganas, subes un nivel. Si pierdes, bajas uno.
ladder-up = ¡Llegaste al nivel { $step }!
ladder-top = ¡Venciste al nivel más alto!
ladder-next = Próxima partida: nivel { $step }
try-auto = Prueba «Auto», que encuentra tu nivel
first-move = Quién empieza
online = En línea
play-online = Jugar a distancia
play-friend = Con un amigo en línea
play-stranger = Con quien llegue
play-by-message = Jugar por mensaje
friend-help = Envía una invitación. Con la página abierta, cada jugada llega sola.
stranger-summary = Juega con la próxima persona que pida estas reglas.
message-help = Se envía un enlace después de cada jugada, cuando haya tiempo.
new-live-match = Las dos primeras opciones empiezan en 0–0. Por mensaje, el marcador sigue.

## Hints

hint-best = mejor
hint-win = gana
hint-draw = empata
hint-loss = pierde
hint-win-in = gana en { $moves }
hint-loss-in = pierde en { $moves }
hint-estimate = aprox. { $chance } %
hint-may-hold = quizá salve
hint-suggested = La jugada sugerida es { $cell }.
hint-equal = Las jugadas con borde son igual de buenas.
hint-all-equal = Ninguna jugada es mejor que otra.
hint-all-lose = Todas las jugadas pierden si el rival no falla.
hint-none-holds = No se encontró ninguna jugada que aguante.
hint-longest = La defensa más larga que se conoce es { $cell }.
hint-rest-lose = Las casillas sin signo pierden.
hint-words = Cada casilla dice cómo acaba la partida si se juega bien.
hint-estimates = Probabilidades estimadas, sin demostrar:
hint-expected = Jugadas previstas:
forced-win = { $moves ->
    [one] { $who ->
        [you] Ganas con una jugada más.
        [computer] La máquina gana con una jugada más.
       *[other] { $name } gana con una jugada más.
    }
   *[other] { $who ->
        [you] Ganas en { $moves } jugadas como máximo.
        [computer] La máquina gana en { $moves } jugadas como máximo.
       *[other] { $name } gana en { $moves } jugadas como máximo.
    }
}
winning-series = La secuencia ganadora

## Review: stepping back through a game

reviewing = Repaso: jugada { $shown } de { $moves }
trying = Repaso: probando otras jugadas
retrying = Repaso: práctica contra la máquina
tap-to-try = Elige una casilla para probar una jugada. La partida no cambia.
back-to-review = Volver a las jugadas de la partida
first = Inicio
previous = Anterior
next = Siguiente
last = Final
moves = Jugadas
play-on = Borrar las jugadas posteriores y seguir
mistake = error
missed-win = victoria perdida
doubtful = dudosa
cell-played = jugada
cell-better = mejor
no-mistakes = No se encontró ningún error claro.
lost-opening = La partida estaba perdida desde la apertura: contra un rival que no falla, ninguna jugada la habría salvado.
probably-lost-opening = La partida probablemente estaba perdida desde la apertura.
turning-point = Momento decisivo
more-lessons = Más lecciones ({ $count })
lesson-player = { $who ->
    [you] tú
    [computer] la máquina
   *[other] { $name }
}
mistake-win-to-draw = La jugada { $number } ({ $name }, en { $cell }) dejó escapar la victoria: { $better } gana.
mistake-win-to-loss = La jugada { $number } ({ $name }, en { $cell }) regaló la partida: { $better } gana.
mistake-draw-to-loss = La jugada { $number } ({ $name }, en { $cell }) regaló la partida: { $better } empata.
mistake-loss = La jugada { $number } ({ $name }, en { $cell }) pierde sin remedio: { $better } mantiene una probabilidad estimada de ganar del { $chance } %.
mistake-quicker-loss = La jugada { $number } ({ $name }, en { $cell }) pierde sin remedio: { $better } aguanta más, pero probablemente también pierde.
line-unfinished = La jugada { $number } ({ $name }, en { $cell }) dejó una línea sin terminar: { $better } gana en el acto.
win-passed-up = La jugada { $number } ({ $name }, en { $cell }) dejó pasar una victoria forzada: { $better } gana.
probably-mistake = La jugada { $number } ({ $name }, en { $cell }) fue probablemente un error: { $better } mantiene una probabilidad estimada de ganar del { $chance } %.
why-it-loses = Por qué pierde
how-it-wins = Cómo gana la jugada mejor
try-again = Volver a intentarlo desde aquí
graph = Estimación de quién iba mejor tras cada jugada. Rojo: { $x }. Azul: { $o }.

## Puzzles

puzzles = Problemas
puzzle = Problema
puzzle-numbered = Problema { $number } · { $grade }
count-of = { $count } de { $total }
daily = Problema del { $day } · otro a las 00:00 UTC
puzzle-task = Juega { $mark } y gana en { $moves }
puzzle-task-easy = { $mark }: haz tres en raya en { $moves ->
    [one] una jugada
   *[other] { $moves } jugadas
}
puzzle-moves-left = Jugadas restantes: { $moves }
puzzle-solved = ¡Resuelto!
grade-solved = ¡Los { $total } resueltos!
grade-finished = Has terminado «{ $grade }».
puzzle-failed = Esta vez no
puzzle-impossible = Es imposible
puzzle-no-win = { $mark } no puede ganar tan pronto.
puzzle-refuted = Tras { $mark } en { $cell }, no ganas a tiempo.
puzzle-lost = { $mark } hizo línea antes.
puzzle-out-of-moves = Se acabaron las jugadas.
retry = Reintentar
show-me = Ver solución
next-puzzle = Siguiente problema
more-puzzles = Más problemas
answer = La solución
answer-starts = Empieza con { $cell }.
no-answer = No se halló una victoria a tiempo
make-puzzle = Convertir en problema
puzzle-from-here = Empezar el problema en esta posición
share-puzzle = Comparte el problema
share-result = Enviar resultado
share-solution = Enviar mi solución
result-alone = { $puzzle }: lo resolví sin ayuda. ¿Puedes tú?
result-helped = { $puzzle }: lo resolví con algo de ayuda. ¿Puedes tú?
result-solution = { $puzzle }: mi solución es { $moves }.
result-daily = Problema del día, { $day }
solution-address-help = Esta dirección muestra tus jugadas, así que revela la solución.
back-to-puzzle = Volver al problema
open-puzzle = Abrir el problema
puzzle-address-help = La dirección contiene el problema, sin tus jugadas.
puzzles-help = Gana en las jugadas indicadas contra la mejor defensa. Solo cuentan tus jugadas.
todays-puzzle = El problema de hoy
progress-help = Tu progreso está en la dirección de esta página. Guárdala en favoritos para seguir más tarde.
carry-on = Seguir
carry-on-with = Seguir: problema { $number }
all-solved = ¡Has resuelto todos los problemas!
see-or-print = Ver todos o imprimir
solved-mark = resuelto
grade-name = { $grade ->
    [1] Primeros pasos
    [2] Amenazas dobles
    [3] Cuatro en raya
    [4] Pensar con antelación
    [5] Cinco en raya
    [6] Gomoku
    [7] Ataques largos
   *[other] Maestría
}
grade-goal = Gana en { $moves }
grade-goals = Gana en { $least } a { $most }
grade-numbers = Problemas { $first }–{ $last }
start-grade = Empezar
worksheet-help = Elige un problema o imprime esta página como ficha.
worksheet-name = Nombre:
worksheet-task = En cada tablero, dibuja tu primera jugada y escribe un 1 al lado. Si necesitas más jugadas, dibújalas y numéralas también, junto con las respuestas del rival.
answers = Soluciones
answers-help = Las jugadas de quien gana van en negrita. Ninguna otra primera jugada gana a tiempo, pero las siguientes pueden variar.

## The editor, where someone makes a position of their own

make-your-own = Crea el tuyo
edit-position = Editar esta posición
editor = Crea una posición
editor-cue = Elige X, O o el borrador y toca las casillas.
editor-tool = Qué se pone al tocar una casilla
eraser = Borrador
editor-turn = A quién le toca
unreachable = Ninguna partida puede llegar a esta posición. { $cause }
editor-over = Aquí la partida ya ha terminado, así que nadie puede jugar.
editor-no-win = Aún no sirve como problema: no se encontró una victoria forzada para { $mark }.
editor-sizes = Para otro tamaño, prepara una partida y elige «Editar esta posición» en «Más».
play-from-here = Jugar desde aquí
clear-board = Vaciar el tablero

## Sharing

share-title = Comparte la partida
send-to = Envía esto a { $name }
send-result = Envía el resultado a { $name }
i-am = Soy { $name }
address = La dirección, para copiar
address-help = La dirección contiene toda la partida. Guárdala en favoritos o envíasela a quien le toque jugar.
by-message-help = La jugada de tu rival te llegará en un enlace nuevo.
send-result-help = Envía el resultado antes de la revancha, o no verá cómo acabó esta partida.
send-email = Enviar por correo
send-sms = Enviar por SMS
qr-code = Código QR de la dirección
address-loopback = Esta dirección solo apunta a este equipo, así que otros dispositivos no pueden abrirla. Inicia el servidor con una dirección a la que puedan acceder en { $url }, y con { $host } salvo que esté detrás de un proxy.
address-proxied = El servidor parece estar detrás de un proxy, así que puede que esta dirección no funcione para los demás. Inícialo con su dirección externa en { $url }.
picture-png = Imagen (PNG)
picture-svg = Diagrama (SVG)
record-file = Registro (SGF)
embed-page = Para poner la partida en una página web (HTML)
embed-readme = Para poner el diagrama en un README (Markdown)
embed-table = Para empezar la partida en un README o un correo (tabla HTML)
whole-page = Abrir la página completa

## How to play

help = Cómo se juega
help-in-a-row = Por turnos, cada jugador pone su ficha en una casilla vacía. Gana quien primero tenga suficientes fichas en raya: en horizontal, en vertical o en diagonal. Si el tablero se llena sin esa línea, es empate.
help-sizes = En «Clásico» hacen falta tres en raya en 3×3; en «Cuatro», cuatro en 6×6; y en «Gomoku», cinco en 15×15. En «Ajustes» puedes elegir otro tamaño.
help-vanishing = Gana quien haga tres en raya, como en «Clásico». La próxima ficha que vas a perder se ve tenue. Se va cuando juegas, así que no sirve para tu línea, y no puedes jugar en su casilla.
help-ultimate = Hay nueve tableros pequeños. La primera jugada puede ir en cualquier casilla.
diagram-line = X gana con una diagonal.
diagram-before = Le toca a X. La ficha más antigua de cada jugador se ve tenue.
diagram-after = X jugó abajo a la derecha, y la X tenue se fue. Por eso la diagonal no está completa.
diagram-sent = X jugó en una casilla de arriba a la izquierda, así que O debe jugar en el tablero de arriba a la izquierda.
diagram-boards = X ganó tres tableros pequeños en raya y, con ellos, la partida.
help-ways = Formas de jugar
help-two-players = Se juega por turnos en un solo dispositivo. En «Ajustes» puedes poner nombres y avatares.
help-computer = Elige «Fácil», «Medio» o «Difícil», o deja que «Auto» encuentre tu nivel entre diez.
help-online = Invita a un amigo, juega con quien llegue o intercambia un enlace con tu rival tras cada jugada.
help-learning = «Pistas» sugiere una jugada. «Repasar» recorre una partida y muestra sus errores.
help-link = El enlace es la partida
help-link-intro = Este sitio no tiene cuentas ni cookies, y no guarda nada. La dirección de la página contiene toda la partida, así que puedes guardarla en favoritos o enviarla. Aquí está la tuya, parte por parte.
link-part = { $part ->
    [turn] A quién le toca
    [rules] Las reglas
    [board] Las filas desde arriba: e es una casilla vacía, y un número indica cuántas hay vacías
    [moves] Las jugadas hechas, cada una con su letra de columna y su número de fila
    [resigned] Quién se rindió
    [review] Qué muestra el repaso
    [opponent] Contra quién juegas
    [puzzle] El problema
    [players] Los nombres y avatares de los jugadores
    [score] El marcador de las partidas anteriores
   *[display] Cómo se muestra la página
}

## The set-up form

set-up = Ajustes
game = Partida
error-title = Error: { $title }
kind = Tipo de juego
kind-in-a-row = Fichas en raya
width = Ancho
height = Alto
win-length = En raya
automatic = Auto
size-help = Cada lado tiene de { $least } a { $most } casillas. Si no eliges, la línea ganadora mide lo mismo que el lado más corto, y cinco como máximo.
exact = Una línea más larga no gana
another-person = Otra persona
computer-and-x = La máquina, y yo juego con X
computer-and-o = La máquina, y yo juego con O
computer-level = Dificultad
name-x = Nombre de X
name-o = Nombre de O
your-name = Tu nombre (opcional)
save-name = Guardar
online-whose = Ocupas el lugar de { $name }. Por mensaje, conservas sus victorias.
online-other = Si eres { $name }, escribe ese nombre en su lugar.
opponents-name = Nombre del rival
players-help = Contra la máquina, solo se usan el nombre y el avatar de tu lado.
avatar-x = Avatar de X
avatar-o = Avatar de O
avatar = { $avatar ->
    [cat] Gato
    [fox] Zorro
    [owl] Búho
    [frog] Rana
    [fish] Pez
    [ghost] Fantasma
    [robot] Robot
    [rocket] Cohete
    [star] Estrella
    [heart] Corazón
   *[none] La ficha normal
}
new-match-with-computer = Si eliges la máquina, el marcador vuelve a 0–0.
new-match-with-person = Si eliges a una persona, el marcador vuelve a 0–0.
new-match-drops-player = Se borran el nombre y el avatar del rival.
new-match-by-import = Al importar una partida, el marcador vuelve a 0–0.
wins-help = Cada cual conserva sus victorias al cambiar de nombre o de lado.
from-zero = Empezar otra serie, con el marcador a cero
start-game = Empezar la partida
save-and-continue = Guardar y seguir
empty-and-start = Vaciar el tablero y empezar
start-new-game = Empezar otra partida
needs-new-board = La partida no puede seguir con otras reglas, lados o primer turno, ni en otra serie. Deshaz el cambio o vacía el tablero.
field-error = { $label }: { $cause }

## Importing a game record

import = Importar una partida
import-label = El registro de la partida
import-help = Pega una lista de jugadas como h8 i9 h9, un enlace a una partida de aquí o de Gomocalc, una partida de PlayOK, un archivo .psq de Gomocup o un archivo SGF.
import-file = O elige un archivo, como uno guardado desde «Compartir»
import-size = Una simple lista de jugadas se juega en
import-review = Repasar la partida
import-so-far = Abrir la partida hasta ahí
record-empty = Primero pega el registro de una partida o elige su archivo.
record-too-long = El registro supera el límite de { $kilobytes } KB.
record-unknown = Este texto no tiene jugadas que se puedan leer. Escribe cada jugada con una letra de columna y un número de fila, como e5 d4. También en Supremo las casillas van de a1, arriba a la izquierda, a i9.
record-size = El tamaño del tablero del registro, «{ $text }», no está entre { $least } y { $most }.
record-set-up = Las fichas con las que empieza el registro forman una posición a la que no se puede llegar jugando.
record-not-a-move = La jugada { $number }, «{ $text }», no es una casilla.
record-pass = En la jugada { $number } se pasa el turno, y en este juego no se puede pasar.
record-out-of-turn = La jugada { $number } está fuera de turno, así que puede que falte alguna.
record-taken = La jugada { $number }, { $cell }, cae en una casilla que ya está ocupada.
record-off-board = La jugada { $number }, { $cell }, está fuera del tablero.
record-off-assumed-board = La jugada { $number }, { $cell }, está fuera del tablero. El registro no indica el tamaño, así que se ha supuesto { $size }. Para una simple lista de jugadas, puedes elegir otro tablero abajo.
record-closed-early = Un paréntesis de cierre termina la partida antes de la jugada { $number }, pero después hay más jugadas.
record-joined = Se unieron dos listas en la línea en blanco tras la jugada { $number }.
record-after-end = La jugada { $number }, { $cell }, llega después del final de la partida, así que puede que sean varias partidas.
record-not-allowed = La jugada { $number }, { $cell }, cae en un tablero pequeño en el que no se podía jugar.
record-renju = La jugada { $number } forma una línea demasiado larga según las reglas del renju, que este juego no tiene.
record-caro = La jugada { $number } forma una línea bloqueada por ambos extremos. Eso no gana según las reglas del caro, que este juego no tiene.
record-encoding = El archivo no está en UTF-8 ni indica su codificación con CA, así que podría perderse una jugada.

## Live play between two browsers

invites = { $name } te invita a jugar
invited = Te invitan a jugar
guest-first = Juegas con O y empiezas tú.
guest-second = Juegas con O y empieza tu rival.
guest-resumes = La partida sigue desde aquí, y tú juegas con { $mark }.
join = Unirse a la partida
lost-tab = ¿Enviaste tú esta invitación? Entonces no te unas: vuelve a la pestaña donde la creaste. Si la cerraste, ábrela de nuevo desde el historial del navegador.
waiting-for-friend = Esperando a quien invitaste
waiting-for-stranger = Esperando rival
waiting-for-host = Esperando a quien te invitó
waiting-for = Esperando a { $name }
host-help = Envía este enlace o deja que la otra persona escanee el código. Vuelve a esta página: la partida empezará cuando se una.
resume-help = Este enlace nuevo conserva la partida y el marcador. La otra persona lo necesita, porque su página anterior ya no llega hasta ti.
guest-help = La partida empezará en cuanto esté abierta la página donde se creó la invitación. Pide a quien te invitó que vuelva a ella.
stranger-help = La partida empezará en cuanto alguien más pida las mismas reglas.
try-here = Probar en este dispositivo
try-here-help = Esto abre el lado de la otra persona en una pestaña nueva. Si te unes allí, la invitación se gasta.
alone = Ahora mismo no hay nadie más esperando.
no-host = Quien te invitó no aparece, así que puede que la invitación ya no sirva. Pide otra.
play-computer = Jugar contra la máquina
away = Parece que { $name } no está.
left = { $name } se ha ido.
away-friend-help = Si tu amigo ha creado una invitación nueva, pídele el enlace. Si ha perdido su página, envíale otra invitación: la partida y los puntos se conservan.
away-stranger-help = Las jugadas solo llegan mientras las dos páginas están abiertas. Puedes esperar o buscar a otra persona.
invite-back = Invitar de nuevo
carry-on-by-message = Seguir por mensaje
ordinary-link = Abrir como enlace normal
another-opponent = Buscar otro rival
unsent = Puede que { $name } aún no tenga tu jugada.
unconfirmed = Puede que el tablero no esté al día.
replaced = Tu tablero estaba atrasado y se ha cambiado.
two-taps = Toca una casilla para probar, y otra vez para jugar.
rematch-offered = Has propuesto una revancha.
rematch-asked = { $name } quiere la revancha.
draw-offered = Has propuesto un empate.
draw-asked = { $name } propone un empate.
game-offered = Has propuesto { $game } ({ $size }).
game-asked = { $name } propone { $game } ({ $size }).
propose-game = O propón otro juego:
accept-game = Aceptar { $game }
withdraw = Retirar oferta
stalled = Ya no se actualiza.
resume = Reanudar
crowded = Hay demasiadas páginas esperando. Reintentando…
restarting = El servidor se está reiniciando. Un momento…
leave = Salir
check = Comprobar ahora
send-and-check = Enviar y comprobar
pause = Pausar actualización
unpause = Volver a actualizar
paused-help = La actualización está en pausa. Tu jugada se envía, y la de tu rival llega, cuando eliges «Enviar y comprobar».
seat-help = La dirección de esta página es tu sitio en la partida. Vuelve a ella para seguir, y no la compartas.

## The game as plain text, for a terminal

text-score = Marcador: { $x } { $xwins }, { $o } { $owins }, empates { $ties }
text-suggested = Sugerencia: { $cell }
text-proven = Demostrado: { $cells }
text-game = Partida
text-move = Para jugar, añádele una casilla, como en

## Error pages: a heading, what happened, and a button that leads on

bad-link-title = Este enlace no funciona
bad-link = No se puede usar { $field }: { $cause }
nearest-game = Ir a la partida válida más parecida
nearest-game-sized = Ir a la partida válida más parecida, en { $size }
not-found-title = Página no encontrada
not-found = No hay ninguna página en esta dirección.
lost-mark = Este enlace perdió su signo de interrogación, pero aún contiene la partida.
open-game = Ir a la partida
method-title = Método no permitido
method = Esta dirección solo responde a { $methods }.
query-too-long-title = Este enlace es demasiado largo
query-too-long = La consulta ocupa { $bytes } bytes y el límite es { $most }.
bad-form-title = No se puede leer este formulario
form-too-long = El formulario supera el límite de { $most } bytes.
body-too-long = Esto es demasiado largo. Un registro puede tener como máximo { $kilobytes } KB, y cualquier otro formulario, { $most } bytes.
not-a-form = El formulario debe enviarse como application/x-www-form-urlencoded.
form-too-slow = El formulario tardó demasiado en llegar. Vuelve atrás y envíalo de nuevo.
refused-title = No puedes unirte a esta partida
full = La partida está completa: la persona a la que esperabas ya tiene rival. Si ese rival eres tú, tu sitio está en otra pestaña o en el historial del navegador. Si lo has perdido, pide a la otra persona que elija «Invitar de nuevo» para seguir la partida.
other-rules = Quien te invitó propone ahora reglas distintas de las que aceptaste. Pide una invitación nueva.
try-seat-again = Intentar volver a tu sitio
prefetch-title = No se hizo ninguna jugada
prefetch = Una precarga nunca juega en una partida en línea. Abre el enlace para jugar.
busy-title = Un momento
busy = El servidor tiene demasiado trabajo ahora mismo. Inténtalo de nuevo en unos segundos.
busy-page = El servidor tiene demasiado trabajo ahora mismo. No se ha perdido nada, y esta página volverá a intentarlo sola.
busy-form = El servidor tiene demasiado trabajo ahora mismo. En unos segundos, recarga esta página para enviar de nuevo el formulario.
try-now = Reintentar ahora
broken-title = Algo salió mal
broken = El servidor falló mientras procesaba esta partida. El fallo ha quedado registrado.

## Why a value can’t be used

repeated = Aparece dos veces, y el otro valor es { $other }.
contradicts = Contradice a «{ $key }».
not-one-of = Debe ser uno de estos valores: { $others }, { $last }.
not-in-range = Debe ser un número entero entre { $least } y { $most }.
not-a-win = Debe ser un número entero entre { $least } y { $most }, para que quepa en el tablero.
only-one-win = En un tablero tan pequeño, solo puede ser { $least }.
not-a-move-count = Debe ser un número entero entre 0 y { $most }, que es el número de jugadas del enlace.
fixed-by-variant = Este tipo de juego tiene sus propias reglas, y siempre se juega en { $size }.
zero-for-o = Tiene un cero (0) donde quizá debería ir la letra o.
not-a-size = Un tamaño es un número, como 15, o dos, como 7x6, entre { $least } y { $most }.
not-a-day = La fecha se escribe con año, mes y día, como 2026-12-28.
future-day = El problema de ese día sale ese mismo día a las 00:00 UTC.
not-editable = El editor solo sirve para «Fichas en raya».
not-a-cell = «{ $text }» no es una casilla: hace falta una letra de columna y un número de fila, como b2.
not-a-mark = «{ $text }» no es x, ni o, ni e (casilla vacía), ni - (entre filas).
ragged = { $found ->
    [one] Su fila { $row } tiene { $found } casilla, pero la primera tiene { $expected }.
   *[other] Su fila { $row } tiene { $found } casillas, pero la primera tiene { $expected }.
}
not-square = { $cells ->
    [one] Con { $cells } casilla no se forma un cuadrado, así que hace falta un - entre las filas.
   *[other] Sus { $cells } casillas no forman un cuadrado, así que hace falta un - entre las filas.
}
board-size = Cada lado del tablero debe tener entre { $least } y { $most } casillas.
name-too-long = Un nombre puede tener { $most } caracteres como máximo, y este tiene { $length }.
name-has-control = Un nombre no puede tener caracteres de control, como una tabulación o un salto de línea.
not-unicode = No es texto UTF-8 válido.
after-the-end = La partida ya había terminado antes de jugar en { $cell }.
counts = { $x ->
    [one] X tiene { $x } ficha y O tiene { $o }, pero al jugar por turnos la diferencia nunca es mayor que uno.
   *[other] X tiene { $x } fichas y O tiene { $o }, pero al jugar por turnos la diferencia nunca es mayor que uno.
}
both-won = Aquí tanto X como O tienen una línea ganadora.
played-on = { $mark } ya ganó, pero { $other } jugó después.
won-twice = { $mark } tiene líneas ganadoras que no pudieron formarse con una sola jugada final.
turn-of = En este tablero la última jugada fue de { $other }, así que le toca a { $mark }.
not-played = Estas no son las últimas jugadas del tablero, porque { $mark } no pudo jugar en { $cell }.
not-from-moves = En este tipo de juego el enlace debe tener todas las jugadas, y las suyas dan otro tablero.
classic-turn = En un enlace clásico indica quién acaba de jugar, y en este tablero fue { $mark }.
cut-short = Falta o está incompleto, así que puede que el enlace se haya cortado.
not-stamped = Esta posición nunca se dio en tu partida, así que el enlace se ha modificado.
