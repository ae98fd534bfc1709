### Russian. Model-made, and not reviewed by native speakers.

## The language itself

language-name = Русский
language-direction = ltr
languages = Языки

## Every page

site-name = Крестики-нолики
site-description = Крестики-нолики и гомоку на любом поле: с другом, с компьютером или с соперником по сети. Без регистрации и скриптов.
players = Игроки

## The scoreboard, which has little room

player-x = Игрок X
player-o = Игрок O
you = Вы
computer = Компьютер
draws = Ничьи

## The state of a game: one short line above the board

to-move = Ходит { $name }
your-turn = Ваш ход
their-turn = Ходит { $name }
computers-turn = Ходит компьютер
wins = Побеждает { $name }
you-win = Вы победили
you-lose = Вы проиграли
drawn = Ничья
rules = Поле { $size }, нужно { $win } в ряд
rules-exact = Поле { $size }, нужно ровно { $win } в ряд
rules-vanishing = Тающие: остаются 3 знака
rules-ultimate = Супер: 3 малых поля в ряд
against-easy = Уровень: лёгкий
against-medium = Уровень: средний
against-hard = Уровень: сложный
level-step = Уровень { $step } из { $steps }
played = { $name } делает ход { $cell }
computer-played = Компьютер сделал ход { $cell }
resigned = { $name } сдаётся
story = { $latest }. { $status }

## Notices beside the state, in two short lines at most

cell-taken = Клетка { $cell } уже занята.
cell-off-board = Клетки { $cell } нет на поле.
cell-leaving = Клетка { $cell } ещё занята: знак исчезнет только после хода.
cell-elsewhere = Не { $cell }: сейчас нужно ходить { $board }.
cell-closed = Не { $cell }: выигранное малое поле закрыто.
game-over = Эта игра окончена.
not-your-turn = Сейчас не ваш ход.
wait-for-computer = Сейчас ходит компьютер.
by-message-cue = { $name }, ходите и шлите ссылку игроку { $other }.
dead = Уже никому не победить.
overlong = Обведённый ряд слишком длинный для победы: нужно ровно { $win } в ряд.
cut = Похоже, ссылка обрезана: игра может быть неполной. Попросите её снова.

## The two other kinds of game

how-vanishing = У вас остаются только три знака: четвёртый стирает самый старый.
how-ultimate = Ваша клетка задаёт поле соперника: сыграете слева вверху — ему ходить в левом верхнем поле.
how-endless = Если за { $moves } { $moves ->
    [one] ход
    [few] хода
   *[other] ходов
} никто не победит, будет ничья.
how-small-boards = Три знака в ряд выигрывают малое поле, а три малых поля в ряд — всю игру.
how-closed = Выигранное или заполненное поле закрыто. Кого туда отправили, тот ходит в любом открытом поле.
how-drawn = Если никто не может собрать три малых поля в ряд, это ничья.
oldest-mark = Бледный знак ({ $figure }) на { $cell } исчезнет, { $who ->
    [you] когда вы сделаете ход.
    [computer] когда компьютер сделает ход.
   *[other] когда { $name } сделает ход.
}
no-faint-line = Бледный знак в ряд не засчитывается.
lowest-first = Первым исчезает наименьший номер.
draw-in = Ходов до ничьей: { $moves }.
place = { $place ->
    [0] слева вверху
    [1] вверху посередине
    [2] справа вверху
    [3] слева посередине
    [4] в центре
    [5] справа посередине
    [6] слева внизу
    [7] внизу посередине
   *[8] справа внизу
}
in-board = { $place ->
    [0] в левом верхнем поле
    [1] в среднем верхнем поле
    [2] в правом верхнем поле
    [3] в левом среднем поле
    [4] в центральном поле
    [5] в правом среднем поле
    [6] в левом нижнем поле
    [7] в среднем нижнем поле
   *[8] в правом нижнем поле
}
played-place = { $who ->
    [you] Вы сделали ход { $place }
    [computer] Компьютер сделал ход { $place }
   *[other] { $name } делает ход { $place }
}
sent-to = { $played }, поэтому { $who ->
    [you] вам нужно ходить { $board }.
    [computer] компьютеру нужно ходить { $board }.
   *[other] { $name } может ходить только { $board }.
}
sent-anywhere = { $played }, но поле в этом месте уже { $closed ->
    [won] выиграно
   *[full] заполнено
}, поэтому { $who ->
    [you] вы можете ходить в любом открытом.
    [computer] компьютер может ходить в любом открытом.
   *[other] { $name } может ходить в любом открытом.
}
board-won = { $who ->
    [you] Вы собрали три в ряд { $board } и выиграли его.
    [computer] Компьютер собрал три в ряд { $board } и выиграл его.
   *[other] { $name } собирает три в ряд { $board } и выигрывает его.
}
why-drawn = Никому уже не собрать три малых поля в ряд, поэтому ничья. Перевес по числу полей победы не даёт.
boards-won = Выигранные малые поля ({ $name }): { $boards }.
boards-full = Заполненные малые поля, которые никому не достались: { $boards }.
target-cells = Следующий ход нужно сделать в клетках { $cells }.

## Buttons beside the state

play-again = Ещё раз
call-draw = Объявить ничью
computer-move = Дать ход компьютеру
let-computer = Пусть ответит компьютер
back-to-game = Назад к игре
give-up = Сдаться
give-up-help = Тогда в этой партии победит { $name }. Отменить это нельзя.
give-up-confirm = Да, сдаюсь

## The board, for screen readers and keyboards

cell-empty = пусто
cell-winning = в победной линии
cell-latest = последний ход
cell-overlong = в слишком длинном ряду
cell-fading = исчезнет при следующем ходе своего игрока
cell-barred = сейчас недоступна
cell-in-won-board = в поле, которое выиграл { $mark }
skip-board = Пропустить поле
type-cell = Введите клетку, например { $cell }
type-any-cell = Введите букву и номер клетки
play-cell = Ход

## Buttons under the board. Four share a row on a phone

undo = Отмена
restart = Заново
hints = Советы
hide-hints = Без советов
share = Ссылка
zoom-in = Крупнее
zoom-out = Всё поле
review = Разбор
show-numbers = Номера ходов
hide-numbers = Без номеров
flip = Отразить поле
reset = Сбросить поле и счёт
more = Ещё
score-cleared = Счёт сброшен.
take-back = Вернуть

## Choices before a game. Three or four share a row on a phone

classic = Классика
gomoku = Гомоку
four-in-a-row = Четыре
another-game = Другая игра
another-game-help = Текущая партия закончится без результата. Счёт сохранится.
vanishing = Тающие
ultimate = Супер
opponent = Соперник
two-players = Вдвоём
play-as = Играть за { $mark }
let-start = Пусть начнёт { $name }
computer-starts = Пусть начнёт компьютер
i-start = Начну я
tap-to-start = Выберите клетку, чтобы начать.
try-livelier = Сколько ничьих! Попробуйте вариант «{ $game }»
level = Уровень
easy = Лёгкий
medium = Средний
hard = Сложный
ladder-rule = Победа — на уровень выше, поражение — на уровень ниже.
ladder-up = Вы дошли до уровня { $step }!
ladder-top = Вы одолели высший уровень!
ladder-next = Следующая партия: уровень { $step }
try-auto = Попробуйте «Авто»: уровень подберётся сам
first-move = Первый ход
online = По сети
play-online = Игра на расстоянии
play-friend = С другом по сети
play-stranger = С любым игроком
play-by-message = По переписке
friend-help = Отправьте приглашение. Пока страница открыта, ходы приходят сами.
stranger-summary = Сыграйте с первым, кто выберет эти правила.
message-help = Отправляйте друг другу ссылку после каждого хода, когда вам удобно.
new-live-match = В первых двух случаях матч начнётся с 0:0. По переписке счёт сохранится.

## Hints

hint-best = best
hint-win = победа
hint-draw = ничья
hint-loss = проигрыш
hint-win-in = wins in { $moves }
hint-loss-in = loses in { $moves }
hint-estimate = about { $chance }%
hint-may-hold = шанс
hint-suggested = Советуем ход { $cell }.
hint-equal = Обведённые ходы одинаково хороши.
hint-all-equal = Все ходы равноценны.
hint-all-lose = Если соперник не ошибётся, любой ход проигрывает.
hint-none-holds = Спасающего хода найти не удалось.
hint-longest = Самая долгая известная защита: { $cell }.
hint-rest-lose = Клетки без знака проигрывают.
hint-words = A cell says how the game ends with best play, and how many moves the winner needs.
hint-estimates = Estimated chances, not proofs:
hint-expected = Expected moves:
forced-win = { $moves ->
    [1] { $who ->
        [you] Вы побеждаете следующим ходом.
        [computer] Компьютер побеждает следующим ходом.
       *[other] { $name } побеждает следующим ходом.
    }
    [one] { $who ->
        [you] Вы побеждаете максимум за { $moves } ход.
        [computer] Компьютер побеждает максимум за { $moves } ход.
       *[other] { $name } побеждает максимум за { $moves } ход.
    }
    [few] { $who ->
        [you] Вы побеждаете максимум за { $moves } хода.
        [computer] Компьютер побеждает максимум за { $moves } хода.
       *[other] { $name } побеждает максимум за { $moves } хода.
    }
   *[other] { $who ->
        [you] Вы побеждаете максимум за { $moves } ходов.
        [computer] Компьютер побеждает максимум за { $moves } ходов.
       *[other] { $name } побеждает максимум за { $moves } ходов.
    }
}
winning-series = Путь к победе

## Review: stepping back through a game

reviewing = Разбор: ход { $shown } из { $moves }
trying = Разбор: пробуем другие ходы
retrying = Разбор: тренировка с компьютером
tap-to-try = Выберите клетку, чтобы попробовать ход. Партия не изменится.
back-to-review = Назад к ходам партии
first = Начало
previous = Назад
next = Вперёд
last = Конец
moves = Ходы
play-on = Убрать дальнейшие ходы и играть отсюда
mistake = ошибка
missed-win = упущен выигрыш
doubtful = сомнительно
cell-played = сыграно
cell-better = лучше
no-mistakes = No clear mistake was found.
lost-opening = The game was lost from the opening: against best play, no move could have saved it.
probably-lost-opening = The game was probably lost from the opening.
turning-point = Turning point
more-lessons = More lessons ({ $count })
lesson-player = { $who ->
    [you] вы
    [computer] компьютер
   *[other] { $name }
}
mistake-win-to-draw = Ход { $number } ({ $name }, { $cell }) упускает победу: выигрывал ход { $better }.
mistake-win-to-loss = Ход { $number } ({ $name }, { $cell }) ведёт к проигрышу: выигрывал ход { $better }.
mistake-draw-to-loss = Ход { $number } ({ $name }, { $cell }) ведёт к проигрышу: ход { $better } давал ничью.
mistake-loss = Move { $number } ({ $name } at { $cell }) loses by force: { $better } keeps an estimated chance of { $chance }%.
mistake-quicker-loss = Move { $number } ({ $name } at { $cell }) loses by force: { $better } lasts longer, but probably loses too.
line-unfinished = Ход { $number } ({ $name }, { $cell }) оставил ряд недостроенным: { $better } выигрывает сразу.
win-passed-up = Ход { $number } ({ $name }, { $cell }) прошёл мимо форсированного выигрыша: { $better } выигрывает.
probably-mistake = Move { $number } ({ $name } at { $cell }) was probably a mistake: { $better } keeps an estimated chance of { $chance }%.
why-it-loses = Почему он проигрывает
how-it-wins = Как выигрывает лучший ход
try-again = Попробовать отсюда ещё раз
graph = Оценка того, кто стоял лучше после каждого хода. Красный: { $x }. Синий: { $o }.

## Puzzles

puzzles = Задачи
puzzle = Задача
puzzle-numbered = Задача { $number } · { $grade }
count-of = { $count } из { $total }
daily = Задача на { $day } · новая в 00:00 UTC
puzzle-task = Ход { $mark }: победа в { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
   *[other] { $moves } ходов
}
puzzle-task-easy = { $mark }: соберите три в ряд за { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
   *[other] { $moves } ходов
}
puzzle-moves-left = Осталось ходов: { $moves }
puzzle-solved = Решено!
grade-solved = Решены все { $total }!
grade-finished = Вы прошли раздел «{ $grade }».
puzzle-failed = Не получилось
puzzle-impossible = Это невозможно
puzzle-no-win = { $mark } не победить так быстро.
puzzle-refuted = После { $mark } на { $cell } победить не успеть.
puzzle-lost = { $mark } собирает ряд раньше.
puzzle-out-of-moves = Ходы закончились.
retry = Ещё раз
show-me = Решение
next-puzzle = Следующая задача
more-puzzles = Другие задачи
answer = Решение
answer-starts = Первый ход — { $cell }.
no-answer = Победа в срок не найдена
make-puzzle = Сделать из этого задачу
puzzle-from-here = Начать задачу с этой позиции
share-puzzle = Поделиться задачей
share-result = Отправить итог
share-solution = Отправить решение
result-alone = { $puzzle }: у меня получилось без подсказок. А у вас получится?
result-helped = { $puzzle }: у меня получилось с небольшой помощью. А у вас получится?
result-solution = { $puzzle }: моё решение — { $moves }.
result-daily = Задача дня, { $day }
solution-address-help = В этом адресе есть ваши ходы, поэтому он выдаёт ответ.
back-to-puzzle = Назад к задаче
open-puzzle = Открыть задачу
puzzle-address-help = В адресе только задача, без ваших ходов.
puzzles-help = Победите за указанное число ходов при лучшей защите. Считаются только ваши ходы.
todays-puzzle = Задача дня
progress-help = Ваши успехи хранятся в адресе этой страницы. Сохраните его в закладках, чтобы продолжить позже.
carry-on = Продолжить
carry-on-with = Дальше: задача { $number }
all-solved = Вы решили все задачи!
see-or-print = Все задачи и печать
solved-mark = решена
grade-name = { $grade ->
    [1] Первые шаги
    [2] Вилки
    [3] Четыре в ряд
    [4] Расчёт наперёд
    [5] Пять в ряд
    [6] Гомоку
    [7] Длинные атаки
   *[other] Мастер
}
grade-goal = Ходов до победы: { $moves }
grade-goals = Ходов до победы: { $least }–{ $most }
grade-numbers = Задачи { $first }–{ $last }
start-grade = Начать
worksheet-help = Выберите задачу или распечатайте страницу как рабочий лист.
worksheet-name = Имя:
worksheet-task = На каждом поле нарисуйте свой первый ход и напишите рядом 1. Если нужны ещё ходы, нарисуйте и пронумеруйте их тоже, вместе с ответами соперника.
answers = Ответы
answers-help = Ходы победителя выделены жирным. Никакой другой первый ход не выигрывает в срок, но дальнейшие ходы могут отличаться.

## The editor, where someone makes a position of their own

make-your-own = Создать свою
edit-position = Изменить позицию
editor = Создание позиции
editor-cue = Выберите X, O или ластик и нажимайте на клетки.
editor-tool = Что ставится в клетку при нажатии
eraser = Ластик
editor-turn = Чей ход
unreachable = Такая позиция не может возникнуть в игре. { $cause }
editor-over = Здесь игра уже окончена, поэтому ходить нельзя.
editor-no-win = Это пока не задача: для { $mark } не найден форсированный выигрыш.
editor-sizes = Для другого размера настройте игру и выберите «Изменить позицию» в меню «Ещё».
play-from-here = Играть отсюда
clear-board = Очистить поле

## Sharing

share-title = Поделиться игрой
send-to = Отправьте игроку { $name }
send-result = Отправьте итог игроку { $name }
i-am = Я — { $name }
address = Адрес для копирования
address-help = В этом адресе — вся игра. Сохраните его в закладках или отправьте тому, чей сейчас ход.
by-message-help = Ответный ход придёт вам новой ссылкой.
send-result-help = Отправьте итог до реванша, иначе соперник не увидит, чем кончилась игра.
send-email = По эл. почте
send-sms = По СМС
qr-code = QR-код адреса
address-loopback = Этот адрес работает только на этом компьютере, и другие устройства его не откроют. Запустите сервер, указав в { $url } доступный им адрес, и добавьте { $host }, если сервер не за прокси.
address-proxied = Похоже, сервер работает за прокси, поэтому у других этот адрес может не открыться. Запустите сервер, указав в { $url } его внешний адрес.
picture-png = Картинка (PNG)
picture-svg = Схема (SVG)
record-file = Запись (SGF)
embed-page = Вставить игру на веб-страницу (HTML)
embed-readme = Вставить схему в README (Markdown)
whole-page = Открыть страницу целиком

## How to play

help = Как играть
help-in-a-row = По очереди ставьте свой знак в пустую клетку. Побеждает тот, кто первым соберёт нужное число знаков в ряд: по горизонтали, вертикали или диагонали. Если поле заполнено, а такого ряда нет, это ничья.
help-sizes = В игре «Классика» нужно три в ряд на поле 3×3, в игре «Четыре» — четыре на 6×6, а в «Гомоку» — пять на 15×15. Другой размер можно выбрать в «Настройках».
help-vanishing = Побеждают три в ряд, как в «Классике». Знак, который вы потеряете следующим, нарисован бледным. Он исчезает во время вашего хода, поэтому в ваш ряд не войдёт, и ходить в его клетку нельзя.
help-ultimate = В игре девять малых полей. Первый ход можно сделать куда угодно.
diagram-line = X побеждает по диагонали.
diagram-before = Ходит X. Самый старый знак каждого игрока — бледный.
diagram-after = X сделал ход справа внизу, и бледный X исчез. Поэтому диагональ не собрана.
diagram-sent = X сделал ход в левую верхнюю клетку, поэтому O должен ходить в левом верхнем поле.
diagram-boards = X выиграл три малых поля в ряд, а значит, и всю игру.
help-ways = Способы игры
help-two-players = Ходите по очереди на одном устройстве. Имена и аватары можно выбрать в «Настройках».
help-computer = Выберите уровень «Лёгкий», «Средний» или «Сложный». А «Авто» подберёт вам один из десяти уровней.
help-online = Пригласите друга, сыграйте с любым игроком или отправляйте друг другу ссылку после каждого хода.
help-learning = «Советы» подсказывают ход. «Разбор» помогает пройти партию заново и показывает ошибки.
help-link = Ссылка — это и есть игра
help-link-intro = На этом сайте нет учётных записей и файлов куки, и он ничего не хранит. Вся игра — в адресе страницы, поэтому его можно сохранить в закладках или отправить. Вот ваш адрес по частям.
link-part = { $part ->
    [turn] Чей ход
    [rules] Правила
    [board] Строки сверху вниз: e — пустая клетка, а число — сколько пустых клеток подряд
    [moves] Сделанные ходы: у каждого буква столбца и номер строки
    [resigned] Кто сдался
    [review] Что показывает разбор
    [opponent] С кем вы играете
    [puzzle] Задача
    [players] Имена и аватары игроков
    [score] Счёт прошлых партий
   *[display] Как выглядит страница
}

## The set-up form

set-up = Настройки
game = Игра
error-title = Ошибка: { $title }
kind = Вид игры
kind-in-a-row = Знаки в ряд
width = Ширина
height = Высота
win-length = В ряд
automatic = Авто
size-help = Клеток на каждой стороне — от { $least } до { $most }. Если не выбрать иначе, победная линия равна короткой стороне, но не длиннее пяти клеток.
exact = Более длинная линия не в счёт
another-person = Другой человек
computer-and-x = Компьютер, я играю за X
computer-and-o = Компьютер, я играю за O
computer-level = Сила компьютера
name-x = Имя игрока X
name-o = Имя игрока O
your-name = Ваше имя (необязательно)
opponents-name = Имя соперника
players-help = В игре с компьютером у вас остаются одно имя и аватар: вашей стороны или единственные указанные.
avatar-x = Аватар игрока X
avatar-o = Аватар игрока O
avatar = { $avatar ->
    [cat] Кошка
    [fox] Лиса
    [owl] Сова
    [frog] Лягушка
    [fish] Рыбка
    [ghost] Привидение
    [robot] Робот
    [rocket] Ракета
    [star] Звезда
    [heart] Сердце
   *[none] Обычный знак
}
new-match-with-computer = С компьютером начнётся новый матч с 0:0.
new-match-with-person = С человеком начнётся новый матч с 0:0.
new-match-drops-player = Имя и аватар соперника будут удалены.
new-match-by-import = Импортированная партия начинает новый матч со счёта 0:0.
wins-help = Победы сохраняются при смене имени или стороны.
from-zero = Начать новый матч с нулевого счёта
start-game = Начать игру
save-and-continue = Сохранить и играть
empty-and-start = Очистить поле и начать
start-new-game = Начать новую игру
needs-new-board = Игру нельзя продолжить с другими правилами, сторонами, первым ходом или в новом матче. Отмените изменение или очистите поле.
field-error = { $label }: { $cause }

## Importing a game record

import = Загрузить партию
import-label = Запись партии
import-help = Вставьте список ходов, например h8 i9 h9, ссылку на партию отсюда или с Gomocalc, партию с PlayOK, файл Gomocup .psq или файл SGF.
import-file = Or choose a file, such as one saved from Share
import-size = Доска для простого списка ходов
import-review = Разобрать партию
import-so-far = Открыть партию до этого места
record-empty = Paste a game’s record first, or choose its file.
record-too-long = Запись слишком длинная: можно не больше { $kilobytes } КБ.
record-unknown = This text holds no moves that can be read. Write each move as a column letter and a row number, such as e5 d4. In ultimate too, the cells run from a1 at the top left to i9.
record-size = Размер поля в записи — «{ $text }», а должен быть от { $least } до { $most }.
record-set-up = Начальная расстановка камней из записи не может возникнуть в игре.
record-not-a-move = Ход { $number }, «{ $text }», — это не клетка.
record-pass = Ход { $number } — пас, а в этой игре пасовать нельзя.
record-out-of-turn = Ход { $number } сделан вне очереди: возможно, один ход пропущен.
record-taken = Ход { $number }, { $cell }, сделан в уже занятую клетку.
record-off-board = Ход { $number }, { $cell }, сделан за пределами поля.
record-off-assumed-board = Move { $number }, { $cell }, is off the board. The record gives no size, so { $size } was assumed. For a bare list of moves, you can choose another board below.
record-closed-early = A closing bracket ends the game before move { $number }, but more moves follow it.
record-joined = Two lists were joined, at the blank line after move { $number }.
record-after-end = Ход { $number }, { $cell }, сделан после конца игры: возможно, здесь несколько партий.
record-not-allowed = Ход { $number }, { $cell }, сделан в малое поле, в котором тогда нельзя было ходить.
record-renju = Ход { $number } строит ряд, слишком длинный по правилам рэндзю, а здесь этих правил нет.
record-caro = Ход { $number } строит ряд, закрытый с обоих концов. По правилам каро это не победа, а здесь этих правил нет.
record-encoding = Файл не в UTF-8, а его кодировка не указана в CA, поэтому ход может потеряться.

## Live play between two browsers

invites = { $name } приглашает вас сыграть
invited = Вас приглашают сыграть
guest-first = Вы играете за O, первый ход ваш.
guest-second = Вы играете за O, первый ход у соперника.
guest-resumes = Игра продолжится с этого места, вы играете за { $mark }.
join = Войти в игру
lost-tab = Это приглашение отправили вы сами? Тогда не входите в игру, а вернитесь на вкладку, где его создали. Если она закрыта, откройте её из истории браузера.
waiting-for-friend = Ждём вашего друга
waiting-for-stranger = Ждём соперника
waiting-for-host = Ждём автора приглашения
waiting-for = Ждём игрока { $name }
host-help = Отправьте другу эту ссылку или дайте отсканировать код. Потом вернитесь на эту страницу: игра начнётся, когда друг войдёт.
resume-help = Эта новая ссылка продолжит вашу партию с тем же счётом. Она нужна другу: его прежняя страница больше не связана с вашей.
guest-help = Игра начнётся, как только будет открыта страница, где создали приглашение. Попросите того, кто вас пригласил, вернуться на неё.
stranger-help = Игра начнётся, как только кто-нибудь выберет те же правила.
try-here = Попробовать на этом устройстве
try-here-help = В новой вкладке откроется страница для друга. Если войти в игру там, приглашение будет использовано.
alone = Сейчас больше никто не ждёт игры.
no-host = Автор приглашения не появился. Возможно, оно уже не действует: попросите новое.
play-computer = Играть с компьютером
away = Похоже, { $name } не в сети.
left = { $name } больше не в игре.
away-friend-help = Ходы передаются, только пока страница открыта у вас обоих. Если друг потерял свою, новое приглашение продолжит партию с тем же счётом.
away-stranger-help = Ходы передаются, только пока страница открыта у вас обоих. Можно подождать или поискать другого соперника.
invite-back = Пригласить снова
carry-on-by-message = Продолжить по переписке
ordinary-link = Открыть как обычную ссылку
another-opponent = Найти другого соперника
unsent = Возможно, { $name } ещё не видит ваш ход.
unconfirmed = Возможно, эта позиция устарела.
news = Новости партии
out-of-date = Эта позиция устарела.
update = Обновить
replaced = Ваша позиция устарела и заменена.
two-taps = Коснитесь клетки для примерки и ещё раз — для хода.
rematch-offered = Вы предложили сыграть ещё.
rematch-asked = { $name } хочет сыграть ещё.
draw-offered = Вы предложили ничью.
draw-asked = { $name } предлагает ничью.
stalled = Обновления прекратились.
resume = Продолжить
crowded = Слишком много страниц в очереди. Пробуем снова…
restarting = Сервер перезапускается. Минутку…
leave = Выйти
check = Проверить
send-and-check = Отправить и проверить
pause = Пауза обновлений
unpause = Включить обновления
paused-help = Обновления на паузе. Ваш ход уйдёт, а ход соперника придёт, когда вы нажмёте «Отправить и проверить».
seat-help = Адрес этой страницы — ваше место в игре. Чтобы продолжить, вернитесь на неё. Никому не давайте этот адрес.

## The game as plain text, for a terminal

text-score = Счёт: { $x } { $xwins }, { $o } { $owins }, ничьих { $ties }
text-suggested = Совет: { $cell }
text-proven = Доказано: { $cells }
text-game = Игра
text-move = Чтобы сделать ход, допишите к адресу клетку, например

## Error pages: a heading, what happened, and a button that leads on

bad-link-title = Эта ссылка не работает
bad-link = Не удаётся использовать { $field }: { $cause }
nearest-game = К ближайшей допустимой игре
nearest-game-sized = К ближайшей допустимой игре на поле { $size }
not-found-title = Страница не найдена
not-found = По этому адресу нет страницы.
lost-mark = В ссылке потерялся вопросительный знак, но игра в ней сохранилась.
open-game = Перейти к игре
method-title = Метод не разрешён
method = Этот адрес отвечает только на { $methods }.
query-too-long-title = Ссылка слишком длинная
query-too-long = Длина запроса в байтах — { $bytes }, а можно не больше { $most }.
bad-form-title = Не удаётся прочитать форму
form-too-long = { $most ->
    [one] Форма длиннее предела в { $most } байт.
    [few] Форма длиннее предела в { $most } байта.
   *[other] Форма длиннее предела в { $most } байт.
}
body-too-long = Слишком длинно. Запись партии может занимать не больше { $kilobytes } КБ, а любая другая форма — { $most } байт.
not-a-form = Форму нужно отправлять как application/x-www-form-urlencoded.
form-too-slow = Форма передавалась слишком долго. Вернитесь и отправьте её ещё раз.
refused-title = В эту игру нельзя войти
full = Мест нет: у игрока, которого вы ждали, уже есть соперник. Если это вы, ваше место — в другой вкладке или в истории браузера. Если оно потеряно, попросите друга нажать «Пригласить снова», и партия продолжится.
other-rules = Автор приглашения теперь предлагает не те правила, на которые вы согласились. Попросите новое приглашение.
try-seat-again = Снова попробовать это место
prefetch-title = Ход не сделан
prefetch = В игре по сети предзагрузка страницы не делает ходов. Чтобы играть, откройте ссылку.
busy-title = Минутку
busy = Сервер сейчас очень занят. Попробуйте ещё раз через несколько секунд.
busy-page = Сервер сейчас очень занят. Ничего не потеряно, и страница сама повторит попытку.
busy-form = Сервер сейчас очень занят. Через несколько секунд обновите страницу, чтобы отправить форму ещё раз.
try-now = Повторить сейчас
broken-title = Что-то пошло не так
broken = При обработке этой игры на сервере произошёл сбой. Ошибка записана в журнал.

## Why a value can’t be used

repeated = Параметр указан дважды, другое его значение — { $other }.
contradicts = Это противоречит параметру «{ $key }».
not-one-of = Допустимо только { $others } или { $last }.
not-in-range = Нужно целое число от { $least } до { $most }.
not-a-win = Нужно целое число от { $least } до { $most }, чтобы линия поместилась на поле.
only-one-win = На таком маленьком поле подходит только { $least }.
not-a-move-count = Нужно целое число от 0 до { $most }: столько ходов в ссылке.
fixed-by-variant = У этого вида игры свои правила, и поле в нём всегда { $size }.
zero-for-o = Здесь стоит ноль (0), а нужна, возможно, латинская буква o.
not-a-size = Размер — это одно число, например 15, или два, например 7x6, от { $least } до { $most }.
not-a-day = Дата пишется так: год, месяц и день, например 2026-12-28.
future-day = Эта задача появится в указанный день в 00:00 UTC.
not-editable = Редактор работает только для игры «Знаки в ряд».
not-a-cell = «{ $text }» — не клетка. Нужны латинская буква столбца и номер строки, например b2.
not-a-mark = «{ $text }» не подходит. Нужны x, o, e для пустой клетки или - между строками.
ragged = { $found ->
    [one] В строке { $row } — { $found } клетка, а в первой строке — { $expected }.
    [few] В строке { $row } — { $found } клетки, а в первой строке — { $expected }.
   *[other] В строке { $row } — { $found } клеток, а в первой строке — { $expected }.
}
not-square = { $cells ->
    [one] Из { $cells } клетки не получается квадрат, поэтому между строками нужен знак «-».
   *[other] Из { $cells } клеток не получается квадрат, поэтому между строками нужен знак «-».
}
board-size = Клеток на каждой стороне поля должно быть от { $least } до { $most }.
name-too-long = Символов в имени может быть не больше { $most }, а здесь их { $length }.
name-has-control = В имени не может быть управляющих символов, например табуляции или переноса строки.
not-unicode = Это недопустимый текст для кодировки UTF-8.
after-the-end = Игра закончилась ещё до хода { $cell }.
counts = { $x ->
    [one] У X — { $x } знак, у O — { $o }, но при ходах по очереди разница не больше одного.
    [few] У X — { $x } знака, у O — { $o }, но при ходах по очереди разница не больше одного.
   *[other] У X — { $x } знаков, у O — { $o }, но при ходах по очереди разница не больше одного.
}
both-won = Здесь победная линия есть и у X, и у O.
played-on = У { $mark } уже победа, но после неё есть ход { $other }.
won-twice = Победные линии { $mark } не могли получиться от одного последнего хода.
turn-of = На этом поле последний ход был у { $other }, значит, сейчас ходит { $mark }.
not-played = Это не последние ходы на поле: у { $mark } не могло быть хода { $cell }.
not-from-moves = В этом виде игры ссылка должна содержать все ходы, а её ходы дают другое поле.
classic-turn = В классической ссылке здесь указано, чей ход был последним, а на этом поле это { $mark }.
cut-short = Значения нет или оно неполное: возможно, ссылка обрезана.
not-stamped = На вашем месте в игре такой позиции не было, значит, ссылку изменили.
