### Every word that a person reads, in English. docs/development/README.md says how to translate.
###
### X and O are the marks, and cells have names such as b2: these stay the same in every language.
### The order in which a message first uses its variables here is the order of its arguments in code.
### $name is a player's name, or else their avatar's, or else X or O. $who says whether that player
### is the reader, the computer or someone else. $size is a board's size, such as 7×6.

## The language itself

language-name = English
# ltr or rtl
language-direction = ltr
languages = Languages

## Every page

site-name = Tic-tac-toe
site-description = Tic-tac-toe and gomoku on any board: against a friend, the computer or someone online. No sign-up and no scripts.
go-to-site = Go to { $site }
players = Players

## The scoreboard, which has little room

player-x = Player X
player-o = Player O
you = You
computer = Computer
draws = Draws

## The state of a game: one short line above the board

to-move = { $name } to move
your-turn = Your turn
their-turn = { $name }’s turn
computers-turn = Computer to move
wins = { $name } wins
you-win = You win
you-lose = You lose
drawn = Draw
rules = { $size } board, { $win } in a row wins
rules-exact = { $size } board, exactly { $win } in a row wins
rules-vanishing = Vanishing: only your last 3 marks stay
rules-ultimate = Ultimate: win 3 small boards in a row
# These follow the rules, on the same line.
against-easy = Level: easy
against-medium = Level: medium
against-hard = Level: hard
level-step = Level { $step } of { $steps }
# The latest move. A link's preview in a chat is that, and then one of the states above.
played = { $name } played { $cell }
computer-played = The computer played { $cell }
resigned = { $name } gave up
story = { $latest }. { $status }

## Notices beside the state, in two short lines at most

cell-taken = Cell { $cell } is already taken.
cell-off-board = Cell { $cell } is off the board.
cell-leaving = Cell { $cell } is already taken: its mark goes only after the move.
# In ultimate. $board is one of the in-board phrases below.
cell-elsewhere = Not { $cell }: this move must be { $board }.
cell-closed = Not { $cell }: a small board that is won is closed.
game-over = This game is over.
not-your-turn = It is not your turn.
wait-for-computer = It is the computer’s turn.
by-message-cue = { $name }: move, then send the link to { $other }.
# In a game by message: what the other player did before they sent the link.
did-undo = { $name } took back your last move.
did-draw = { $name } called the last game a draw.
did-restart = { $name } started again, with no result.
did-reset = { $name } cleared the board and the score.
dead = Nobody can win any more.
overlong = The outlined run is too long to win: it takes exactly { $win } in a row.
cut = This link looks cut short, and may lack moves or the score. Ask for it again.

## The two other kinds of game: each rule as one sentence, and then what it means just now

# These two are each variant’s main rule. A frame has room for three lines of 45 letters.
how-vanishing = You keep only three marks: your fourth takes away your oldest.
how-ultimate = Your cell picks your opponent’s board: play top left, and they must play in the top-left board.
how-endless = After { $moves } moves with no winner, the game is a draw.
how-small-boards = Three marks in a row win a small board, and three small boards in a row win the game.
how-closed = A board that is won or full is closed. Whoever is sent there may play in any open board.
how-drawn = If nobody can get three small boards in a row, the game is a draw.
# $figure is the mark as it is drawn: X, O or an avatar.
oldest-mark = The faint { $figure } at { $cell } goes { $who ->
    [you] when you next move.
    [computer] when the computer next moves.
   *[other] when { $name } next moves.
}
no-faint-line = A faint mark can’t be part of a line.
# In a puzzle of vanishing, whose marks are numbered.
lowest-first = The lowest number vanishes first.
draw-in = Moves until a draw: { $moves }.
# The nine places of a 3×3 grid, in reading order.
place = { $place ->
    [0] top left
    [1] top middle
    [2] top right
    [3] middle left
    [4] centre
    [5] middle right
    [6] bottom left
    [7] bottom middle
   *[8] bottom right
}
in-board = { $place ->
    [0] in the top-left board
    [1] in the top-middle board
    [2] in the top-right board
    [3] in the middle-left board
    [4] in the centre board
    [5] in the middle-right board
    [6] in the bottom-left board
    [7] in the bottom-middle board
   *[8] in the bottom-right board
}
# This starts the next two messages, as their $played. $place is one of the places above.
played-place = { $who ->
    [you] You played { $place }
    [computer] The computer played { $place }
   *[other] { $name } played { $place }
}
sent-to = { $played }, so { $who ->
    [you] you must play { $board }.
    [computer] the computer must play { $board }.
   *[other] { $name } must play { $board }.
}
sent-anywhere = { $played }, but that board is { $closed ->
    [won] won
   *[full] full
}, so { $who ->
    [you] you may play in any open board.
    [computer] the computer may play in any open board.
   *[other] { $name } may play in any open board.
}
board-won = { $who ->
    [you] You got three in a row { $board }, and won it.
    [computer] The computer got three in a row { $board }, and won it.
   *[other] { $name } got three in a row { $board }, and won it.
}
why-drawn = Nobody can get three small boards in a row, so it is a draw. Having more boards doesn’t win.
# $name is as on the scoreboard. $boards is a list of places, with commas.
boards-won = Small boards won ({ $name }): { $boards }.
boards-full = Full small boards, which count for nobody: { $boards }.
# $cells is a small board by its corners, such as d4–f6.
target-cells = The next move must be in the cells { $cells }.

## The main buttons under the board

play-again = Play again
call-draw = Call it a draw
computer-move = Let the computer move
let-computer = Let the computer answer
back-to-game = Back to the game
give-up = Give up
give-up-help = { $name } then wins this game. It can’t be taken back.
give-up-confirm = Yes, give up
undo-help = This takes back the move that { $name } made. They are told so.
undo-confirm = Yes, undo it

## The board, for screen readers and keyboards

cell-empty = empty
cell-winning = winning
cell-latest = latest move
cell-overlong = in a run that is too long
cell-fading = goes at its player’s next move
cell-barred = can’t be played now
cell-in-won-board = in a board won by { $mark }
skip-board = Skip the board
type-cell = Type a cell, such as { $cell }
# In a puzzle, where an example could give the answer away.
type-any-cell = Type a cell’s letter and number
# The button that plays the cell which was typed.
play-cell = Play

## Other buttons. Three share a row on a phone

undo = Undo
restart = Restart
hints = Hints
hide-hints = Hide hints
share = Share
zoom-in = Larger cells
zoom-out = Whole board
review = Review
show-numbers = Move numbers
hide-numbers = Hide numbers
flip = Flip the board
reset = Clear board and score
more = More
score-cleared = The score is cleared.
take-back = Bring it back

## Choices before a game. Up to five share a row on a phone

classic = Classic
gomoku = Gomoku
# The game on 6×6 that four in a row win. Five games share a row on a phone, so it must be very short.
four-in-a-row = Four
another-game = Another game
another-game-help = The game on the board then ends with no result. The score carries on.
# These two are kinds of tic-tac-toe. Each must be one short word.
vanishing = Vanishing
ultimate = Ultimate
opponent = Opponent
two-players = Two players
play-as = Play as { $mark }
let-start = Let { $name } start
computer-starts = Let the computer start
i-start = Let me start
tap-to-start = Pick a cell to start.
# $game is Vanishing or Ultimate.
try-livelier = So many draws! Try { $game }
level = Level
easy = Easy
medium = Medium
hard = Hard
# Auto is a ladder of ten levels. These state its rule, and where a game has left the player.
ladder-rule = Win to go up a level. Lose, and you go down one.
ladder-up = You’ve reached level { $step }!
ladder-top = You’ve beaten the top level!
ladder-next = Next game: level { $step }
try-auto = Try Auto, which finds your level
first-move = First move
online = Online
play-online = Play someone far away
play-friend = Play a friend online
play-stranger = Play whoever is next
play-by-message = Play by message
friend-help = Send an invitation. You both keep the page open, and see each move arrive.
stranger-summary = Meet the next person who asks for these rules.
message-help = Send each other a link after every move, whenever you have time.
new-live-match = The first two start a new match at 0–0. By message, your match carries on.

## Hints

# These stand inside a cell, so each is very short. All but the first say how the game ends.
hint-best = best
hint-win = win
hint-draw = draw
hint-loss = loss
# $moves counts the winner’s own moves.
hint-win-in = wins in { $moves }
hint-loss-in = loses in { $moves }
# An estimated chance of winning, where nothing is proven.
hint-estimate = about { $chance }%
hint-may-hold = may hold
hint-suggested = The suggested move is { $cell }.
hint-equal = The outlined moves are equally good.
hint-all-equal = No move is better than another.
hint-all-lose = Every move loses against best play.
hint-none-holds = No move was found that holds.
hint-longest = The longest defence known is { $cell }.
hint-rest-lose = Every cell left blank loses.
hint-words = A cell says how the game ends after it, with best play.
hint-estimates = Estimated chances, not proofs:
hint-expected = Expected moves:
forced-win = { $moves ->
    [one] { $who ->
        [you] You win with one more move.
        [computer] The computer wins with one more move.
       *[other] { $name } wins with one more move.
    }
   *[other] { $who ->
        [you] You win within { $moves } moves.
        [computer] The computer wins within { $moves } moves.
       *[other] { $name } wins within { $moves } moves.
    }
}
winning-series = The winning series

## Review: stepping back through a game

reviewing = Review: move { $shown } of { $moves }
trying = Review: trying other moves
retrying = Review: practice against the computer
tap-to-try = Pick a cell to try a move. The game stays as it was.
back-to-review = Back to the game’s own moves
# These four share a row on a phone.
first = First
previous = Previous
next = Next
last = Last
moves = Moves
play-on = Drop the later moves and play on
mistake = mistake
missed-win = missed win
doubtful = doubtful
# These two stand inside a cell, so each is one short word.
cell-played = played
cell-better = better
no-mistakes = No clear mistake was found.
lost-opening = The game was lost from the opening: against best play, no move could have saved it.
probably-lost-opening = The game was probably lost from the opening.
# The label of a player’s last mistake from which the game could probably have been saved.
turning-point = Turning point
more-lessons = More lessons ({ $count })
# What stands for $name in the lessons below.
lesson-player = { $who ->
    [you] you
    [computer] the computer
   *[other] { $name }
}
mistake-win-to-draw = Move { $number } ({ $name } at { $cell }) threw away a win: { $better } would have won.
mistake-win-to-loss = Move { $number } ({ $name } at { $cell }) threw the game away: { $better } would have won.
mistake-draw-to-loss = Move { $number } ({ $name } at { $cell }) threw the game away: { $better } would have drawn.
# $chance is a chance of winning, in per cent.
mistake-loss = Move { $number } ({ $name } at { $cell }) loses by force: { $better } keeps an estimated chance of { $chance }%.
mistake-quicker-loss = Move { $number } ({ $name } at { $cell }) loses by force: { $better } lasts longer, but probably loses too.
line-unfinished = Move { $number } ({ $name } at { $cell }) left a line unfinished: { $better } would have won at once.
win-passed-up = Move { $number } ({ $name } at { $cell }) passed up a forced win: { $better } would have won.
probably-mistake = Move { $number } ({ $name } at { $cell }) was probably a mistake: { $better } keeps an estimated chance of { $chance }%.
why-it-loses = Why it loses
how-it-wins = How the better move wins
try-again = Try again from here
# $x and $o are the players, as on the scoreboard.
graph = An estimate of who stood better after each move. Red: { $x }. Blue: { $o }.

## Puzzles

# It is also a link in the header, beside Set up, so it must be very short.
puzzles = Puzzles
puzzle = Puzzle
puzzle-numbered = Puzzle { $number } · { $grade }
# A puzzle’s place in its grade, and also how many of a grade’s puzzles are solved.
count-of = { $count } of { $total }
# $day is a date, such as 2026-12-28. This is one short line.
daily = Puzzle of { $day } · new daily at 00:00 UTC
# Only the solver’s own moves are counted.
puzzle-task = { $mark } to move and win in { $moves }
# The same, for the children who solve the first two grades.
puzzle-task-easy = { $mark }: Get three in a row with { $moves ->
    [one] one move
   *[other] { $moves } moves
}
puzzle-moves-left = Moves left: { $moves }
puzzle-solved = Solved!
# This replaces it after the last puzzle of a grade, and must be as short as 25 letters.
grade-solved = All { $total } solved!
grade-finished = You’ve finished “{ $grade }”.
puzzle-failed = Not this time
puzzle-impossible = It can’t be done
# These four say why an attempt failed, in one short line.
puzzle-no-win = { $mark } can’t force a win that soon.
puzzle-refuted = After { $mark } at { $cell }, no win comes in time.
puzzle-lost = { $mark } made a line first.
puzzle-out-of-moves = The moves ran out.
# These two share a row with Hints on a phone.
retry = Try again
show-me = Show me
next-puzzle = Next puzzle
more-puzzles = More puzzles
answer = The answer
answer-starts = It starts with { $cell }.
no-answer = No win in time was found
make-puzzle = Make this a puzzle
puzzle-from-here = Start the puzzle from this position
share-puzzle = Share this puzzle
# These two are buttons. The first shares a row with Next puzzle.
share-result = Send the result
share-solution = Send my solution
# These four are texts to send, and a link follows them. $puzzle is a name such as Puzzle 65 · Forks.
result-alone = { $puzzle }: I solved it without help. Can you?
result-helped = { $puzzle }: I solved it with some help. Can you?
result-solution = { $puzzle }: my solution is { $moves }.
result-daily = Puzzle of the day, { $day }
solution-address-help = This address shows your moves, so it gives the answer away.
back-to-puzzle = Back to the puzzle
open-puzzle = Open the puzzle
puzzle-address-help = The address holds the puzzle, and none of your moves.
puzzles-help = Win within the number of moves given, against the best defence. Only your own moves count.
todays-puzzle = Today’s puzzle
progress-help = Your progress is kept in this page’s address, so bookmark it to carry on later.
carry-on = Carry on
carry-on-with = Carry on with puzzle { $number }
all-solved = You’ve solved every puzzle!
see-or-print = See all, or print
solved-mark = solved
# A fork is a move that threatens to win in two ways at once.
grade-name = { $grade ->
    [1] First steps
    [2] Forks
    [3] Four in a row
    [4] Thinking ahead
    [5] Five in a row
    [6] Gomoku
    [7] Long attacks
   *[other] Master
}
grade-goal = Win in { $moves }
grade-goals = Win in { $least } to { $most }
grade-numbers = Puzzles { $first }–{ $last }
start-grade = Start
worksheet-help = Pick a puzzle, or print this page as a worksheet.
worksheet-name = Name:
worksheet-task = On each board, draw your first move, and write 1 beside it. If you need more moves, draw and number them too, with the replies.
answers = Answers
answers-help = The winner’s moves are in bold. No other first move wins in time, but later moves may differ.

## The editor, where someone makes a position of their own

# The button on the list of puzzles, and the one under a game’s More.
make-your-own = Make your own
edit-position = Edit this position
editor = Make a position
editor-cue = Choose X, O or the eraser, and tap cells.
# The name of the row of X, O and the eraser, for screen readers.
editor-tool = What a tap puts on a cell
eraser = Eraser
editor-turn = Who moves
# $cause is one of the sentences under “Why a value can’t be used”, such as both-won.
unreachable = No game can reach this position. { $cause }
editor-over = The game is already over here, so nobody can move.
editor-no-win = It can’t be a puzzle yet, as no forced win was found for { $mark }.
editor-sizes = For any other size, set up a game, and choose “Edit this position” under More.
play-from-here = Play from here
clear-board = Empty the board

## Sharing

share-title = Share this game
send-to = Send this to { $name }
send-result = Send the result to { $name }
i-am = I’m { $name }
address = The address, to copy
address-help = The address holds the whole game. Bookmark it, or send it to whoever moves next.
by-message-help = Their move comes back to you as a new link.
send-result-help = Send the result before a rematch, or they won’t see how this game ended.
send-email = Send by e-mail
send-sms = Send by SMS
qr-code = QR code of the address
# $url and $host are flags of the command, such as --public-url.
address-loopback = This address points at this computer only, so other devices can’t open it. Start the server with { $url } set to an address that they can reach, and with { $host } unless it is behind a proxy.
address-proxied = The server seems to be behind a proxy, so this address may not work for others. Start it with { $url } set to its address from outside.
picture-png = Picture (PNG)
picture-svg = Diagram (SVG)
record-file = Record (SGF)
embed-page = To put the game in a web page (HTML)
embed-readme = To put the diagram in a README (Markdown)
embed-table = To start the game in a README or an e-mail (HTML table)
whole-page = Open the whole page

## How to play

help = How to play
help-in-a-row = Take turns to put your mark on an empty cell. The first to get enough marks in a row wins: across, down or diagonally. A full board with no such line is a draw.
help-sizes = Classic needs three in a row on 3×3, Four needs four on 6×6, and Gomoku needs five on 15×15. Set up offers any other size.
help-vanishing = Three in a row wins, as in Classic. The mark that you will lose next is drawn faint. It goes as you move, so it can’t be part of your line, and you can’t play on it.
help-ultimate = There are nine small boards. The first move can be anywhere.
# These five are the captions of diagrams.
diagram-line = X wins with a diagonal.
diagram-before = It is X’s turn. Each player’s oldest mark is faint.
diagram-after = X played bottom right, and the faint X went. So the diagonal is not complete.
diagram-sent = X played a top-left cell, so O must play in the top-left board.
diagram-boards = X won three small boards in a row, and so the game.
help-ways = Ways to play
help-two-players = Take turns on one device. Set up gives you names and avatars.
help-computer = Choose Easy, Medium or Hard, or let Auto find your level among ten.
help-online = Invite a friend, meet whoever is next, or send each other a link after every move.
help-learning = Hints suggest a move. Review goes back through a game, and shows its mistakes.
help-link = The link is the game
help-link-intro = This site has no accounts and no cookies, and stores nothing. The page’s address holds the whole game, so you can bookmark it or send it. Here is yours, part by part.
link-part = { $part ->
    [turn] Who moves next
    [rules] The rules
    [board] The rows from the top, where e is an empty cell and a number counts empty cells
    [moves] The moves so far, each as a column letter and a row number
    [resigned] Who gave up
    [review] What the review shows
    [opponent] Whom you play against
    [puzzle] The puzzle
    [players] The players’ names and avatars
    [score] The score of the earlier games
   *[display] How the page is shown
}

## The set-up form

# It is also the link in the header, so it must be very short.
set-up = Set up
game = Game
error-title = Error: { $title }
kind = Kind of game
kind-in-a-row = Marks in a row
width = Width
height = Height
# The label of a narrow box: how many marks in a row win.
win-length = In a row
# Shown in that box while it is empty. It is also the name of the ladder of levels.
automatic = Auto
size-help = Each side is { $least } to { $most } cells. Unless you choose, a winning line is as long as the shorter side, and at most five.
exact = A longer line doesn’t win
another-person = Another person
computer-and-x = The computer, and I play X
computer-and-o = The computer, and I play O
computer-level = Computer’s level
name-x = Name for X
name-o = Name for O
your-name = Your name (optional)
save-name = Save
# On the Online page, under the box for a name, when two people have played on this device.
online-whose = You take the place of { $name }. By message, you keep their wins.
online-other = If you are { $name }, type that name instead.
opponents-name = Opponent’s name
players-help = Against the computer, only your own side’s name and avatar are used.
avatar-x = Avatar for X
avatar-o = Avatar for O
avatar = { $avatar ->
    [cat] Cat
    [fox] Fox
    [owl] Owl
    [frog] Frog
    [fish] Fish
    [ghost] Ghost
    [robot] Robot
    [rocket] Rocket
    [star] Star
    [heart] Heart
   *[none] The plain mark
}
new-match-with-computer = Choosing the computer starts a new match at 0–0.
new-match-with-person = Choosing a person starts a new match at 0–0.
new-match-drops-player = The other player’s name and avatar are cleared.
new-match-by-import = An imported game starts a new match at 0–0.
wins-help = Players keep their wins under a new name or on the other side.
from-zero = Start a new match, from a score of zero
start-game = Start the game
save-and-continue = Save and carry on
empty-and-start = Empty the board and start
start-new-game = Start a new game
needs-new-board = The game under way can’t carry on with other rules, sides or first move, or in a new match. Change that back, or empty the board.
# $cause is one of the sentences under “Why a value can’t be used”.
field-error = { $label }: { $cause }

## Importing a game record

import = Import a game
import-label = The game’s record
import-help = Paste a list of moves such as h8 i9 h9, a link to a game here or on Gomocalc, a game from PlayOK, a Gomocup .psq file or an SGF file.
import-file = Or choose a file, such as one saved from Share
import-size = A bare list of moves is played on
import-review = Review the game
import-so-far = Open the game up to there
record-empty = Paste a game’s record first, or choose its file.
record-too-long = The record is longer than the limit of { $kilobytes } KB.
record-unknown = This text holds no moves that can be read. Write each move as a column letter and a row number, such as e5 d4. In ultimate too, the cells run from a1 at the top left to i9.
record-size = The record’s board size, “{ $text }”, is not from { $least } to { $most }.
record-set-up = The stones that the record starts with make no position that play can reach.
record-not-a-move = Move { $number }, “{ $text }”, is not a cell.
record-pass = Move { $number } is a pass, which this game doesn’t have.
record-out-of-turn = Move { $number } is out of turn, so one may be missing.
record-taken = Move { $number }, { $cell }, is on a cell that is already taken.
record-off-board = Move { $number }, { $cell }, is off the board.
record-off-assumed-board = Move { $number }, { $cell }, is off the board. The record gives no size, so { $size } was assumed. For a bare list of moves, you can choose another board below.
record-closed-early = A closing bracket ends the game before move { $number }, but more moves follow it.
# This stands above the board, in two short lines at most.
record-joined = Two lists were joined, at the blank line after move { $number }.
record-after-end = Move { $number }, { $cell }, comes after the end of the game, so this may be several games.
record-not-allowed = Move { $number }, { $cell }, is in a small board that can’t be played then.
record-renju = Move { $number } makes a line that is too long under renju’s rules, which this game doesn’t have.
record-caro = Move { $number } makes a line that is blocked at both ends. That doesn’t win under caro’s rules, which this game doesn’t have.
record-encoding = The file isn’t UTF-8, and doesn’t name its encoding with CA, so a move could be lost.

## Live play between two browsers

invites = { $name } invites you to play
invited = You are invited to play
guest-first = You play O, and move first.
guest-second = You play O, and move second.
guest-resumes = The game carries on from here, and you play { $mark }.
join = Join the game
lost-tab = Did you send this invitation yourself? Then don’t join: go back to the tab where you made it. If you closed that tab, reopen it from your browser’s history.
waiting-for-friend = Waiting for your friend
waiting-for-stranger = Waiting for an opponent
waiting-for-host = Waiting for the host
waiting-for = Waiting for { $name }
host-help = Send this link, or let your friend scan the code. Come back to this page, and the game starts when they join.
resume-help = This new link carries on your game and score. Your friend needs it, as their old page no longer reaches you.
guest-help = The game starts as soon as the page where the invitation was made is open. Ask whoever invited you to go back to it.
stranger-help = The game starts as soon as someone else asks for the same rules.
try-here = Try it on this device
try-here-help = This opens your friend’s side in a new tab, and uses up the invitation if you join there.
alone = Nobody else is waiting just now.
no-host = The host hasn’t come, so this invitation may be dead. Ask for a new one.
play-computer = Play the computer
away = { $name } seems to be away.
left = { $name } has left.
away-friend-help = If your friend has made a new invitation, ask them for its link. If they have lost their page, invite them again: the game and the score carry on.
away-stranger-help = Moves travel only while both your pages are open. You can wait, or look for someone else.
invite-back = Invite again
carry-on-by-message = Carry on by message
ordinary-link = Open as an ordinary link
another-opponent = Find another opponent
unsent = { $name } may not have your move yet.
unconfirmed = This board may be out of date.
replaced = Your board was out of date, and is replaced.
two-taps = Tap a cell to see your mark, and again to play it.
rematch-offered = You have offered a rematch.
rematch-asked = { $name } wants a rematch.
draw-offered = You have offered a draw.
draw-asked = { $name } offers a draw.
# $game is the name of a game, such as Ultimate. These two stand above the board, on one short line.
game-offered = You have proposed { $game } ({ $size }).
game-asked = { $name } proposes { $game } ({ $size }).
propose-game = Or propose another game:
# These two are buttons. Three may share a row on a phone.
accept-game = Accept { $game }
withdraw = Withdraw offer
stalled = Updates have stopped.
resume = Resume
crowded = Too many pages are waiting. Trying again…
restarting = The server is restarting. One moment…
leave = Leave
check = Check now
send-and-check = Send and check
pause = Pause updates
unpause = Resume updates
paused-help = Updates are paused. Your move is sent, and theirs arrives, when you choose “Send and check”.
seat-help = This page’s address is your seat. Come back to it to carry on, and don’t share it.

## The game as plain text, for a terminal

text-score = Score: { $x } { $xwins }, { $o } { $owins }, draws { $ties }
text-suggested = Suggested: { $cell }
text-proven = Proven: { $cells }
# A colon and the address follow this.
text-game = Game
# An example of a query follows this.
text-move = To move, add a cell to that, as in

## Error pages: a heading, what happened, and a button that leads on

bad-link-title = This link doesn’t work
# $field is a part of the link, such as size=21.
bad-link = Can’t use { $field }: { $cause }
nearest-game = Go to the nearest good game
nearest-game-sized = Go to the nearest good game, on { $size }
not-found-title = Page not found
not-found = There is no page at this address.
lost-mark = This link has lost its question mark, but its game is still in it.
open-game = Go to the game
method-title = Method not allowed
method = This address answers only { $methods }.
query-too-long-title = This link is too long
query-too-long = The query is { $bytes } bytes long, and the limit is { $most }.
bad-form-title = This form can’t be read
form-too-long = The form is longer than the limit of { $most } bytes.
body-too-long = This is too long. A record can have at most { $kilobytes } KB, and any other form { $most } bytes.
not-a-form = The form must be sent as application/x-www-form-urlencoded.
form-too-slow = The form took too long to arrive. Go back and send it again.
refused-title = This game can’t be joined
full = The game is full: the player you were waiting for already has an opponent. If that is you, your seat is in another tab or in your browser’s history. If it is lost, ask your friend to choose “Invite again”, which carries on your game.
other-rules = The host now offers other rules than the ones that you accepted. Ask for a new invitation.
try-seat-again = Try this seat again
prefetch-title = Nothing was played
prefetch = A live game is never played by a prefetch. Open the link to play.
busy-title = One moment
busy = The server has too much to do just now. Try again in a few seconds.
busy-page = The server has too much to do just now. Nothing is lost, and this page tries again by itself.
busy-form = The server has too much to do just now. In a few seconds, reload this page to send the form again.
try-now = Try again now
broken-title = Something went wrong
broken = The server failed while it was working on this game. The fault has been logged.

## Why a value can’t be used

repeated = It is given twice, and the other value is { $other }.
contradicts = It disagrees with “{ $key }”.
# $others is a list with commas.
not-one-of = It must be { $others } or { $last }.
not-in-range = It must be a whole number from { $least } to { $most }.
not-a-win = It must be a whole number from { $least } to { $most }, to fit on the board.
only-one-win = On a board this small, it can only be { $least }.
not-a-move-count = It must be a whole number from 0 to { $most }, which is how many moves the link has.
fixed-by-variant = This kind of game has its own rules, and is always played on { $size }.
zero-for-o = It has a zero (0) where the letter o may be meant.
not-a-size = A size is a figure such as 15, or two such as 7x6, from { $least } to { $most }.
not-a-day = A day is written as year, month and day, such as 2026-12-28.
future-day = That day’s puzzle comes at 00:00 UTC on that day.
not-editable = The editor is only for marks in a row.
not-a-cell = “{ $text }” is not a cell, which is a column letter and a row number such as b2.
not-a-mark = “{ $text }” is not x, o, e for an empty cell, or - between rows.
ragged = Its row { $row } has { $found ->
    [one] { $found } cell
   *[other] { $found } cells
}, but the first row has { $expected }.
not-square = { $cells ->
    [one] Its { $cells } cell doesn’t make a square, so the rows need a - between them.
   *[other] Its { $cells } cells don’t make a square, so the rows need a - between them.
}
board-size = Each side of a board must be from { $least } to { $most } cells long.
name-too-long = A name can have at most { $most } characters, and this has { $length }.
name-has-control = A name can’t hold a control character, such as a tab or a line break.
not-unicode = It is not valid UTF-8 text.
after-the-end = The game was over before { $cell } was played.
counts = { $x ->
    [one] X has { $x } mark and O has { $o }, but taking turns keeps the counts within one.
   *[other] X has { $x } marks and O has { $o }, but taking turns keeps the counts within one.
}
both-won = Here both X and O have a winning line.
played-on = { $mark } has won, yet { $other } has moved since.
won-twice = { $mark } has winning lines that no single last move could have made.
turn-of = On this board { $other } moved last, so the turn belongs to { $mark }.
not-played = These are not the board’s last moves, as { $mark } can’t have played { $cell }.
not-from-moves = In this kind of game the link must hold every move, and its moves make another board.
classic-turn = In a classic link it names who just moved, and on this board that was { $mark }.
cut-short = It is missing or incomplete, so the link may have been cut short.
not-stamped = This is not a position that this seat has been in, so the link has been changed.
