### Korean. Model-made, and not reviewed by native speakers.

## The language itself

language-name = 한국어
language-direction = ltr
languages = 언어

## Every page

site-name = 틱택토
site-description = 원하는 크기의 판에서 즐기는 틱택토와 오목. 친구, 컴퓨터, 온라인 상대와 겨뤄 보세요. 가입도 스크립트도 필요 없어요.
go-to-site = { $site } 바로가기
players = 플레이어

## The scoreboard, which has little room

player-x = 플레이어 X
player-o = 플레이어 O
you = 나
computer = 컴퓨터
draws = 무승부

## The state of a game: one short line above the board

to-move = { $name } 차례
your-turn = 내 차례
their-turn = { $name } 차례
computers-turn = 컴퓨터 차례
wins = { $name } 승리
you-win = 이겼어요
you-lose = 졌어요
drawn = 무승부
rules = { $size } 판, 한 줄 { $win }개면 승리
rules-exact = { $size } 판, 한 줄 딱 { $win }개면 승리
rules-vanishing = 사라짐: 최근 3개만 남아요
rules-ultimate = 얼티밋: 작은 판 3개를 한 줄로
against-easy = 난이도: 쉬움
against-medium = 난이도: 보통
against-hard = 난이도: 어려움
level-step = 레벨 { $step }/{ $steps }
played = { $name } 님이 { $cell }에 두었어요
computer-played = 컴퓨터가 { $cell }에 두었어요
resigned = { $name } 님이 기권했어요
story = { $latest }. { $status }

## Notices beside the state, in two short lines at most

cell-taken = { $cell } 칸은 이미 차 있어요.
cell-off-board = { $cell } 칸은 판 밖이에요.
cell-leaving = { $cell } 칸은 아직 차 있어요. 말은 둔 뒤에야 사라져요.
cell-elsewhere = { $cell } 칸은 안 돼요. 이번에는 { $board }에 두세요.
cell-closed = { $cell } 칸은 안 돼요. 승부가 난 작은 판은 닫혀요.
game-over = 이미 끝난 게임이에요.
not-your-turn = 아직 내 차례가 아니에요.
wait-for-computer = 컴퓨터 차례예요.
by-message-cue = { $name }: 두고 나서 { $other } 님에게 보내세요.
did-undo = { $name } 님이 내 마지막 수를 물렀어요.
did-draw = { $name } 님이 지난 판을 무승부로 했어요.
did-restart = { $name } 님이 승패 없이 다시 시작했어요.
did-reset = { $name } 님이 판과 점수를 지웠어요.
dead = 이제 아무도 이길 수 없어요.
overlong = 표시된 줄은 너무 길어서 이기지 못해요. 정확히 { $win }개를 이어야 해요.
cut = 링크가 잘려 수순이나 점수가 빠졌을 수 있어요. 다시 보내 달라고 하세요.

## The two other kinds of game

how-vanishing = 내 말은 3개만 남아요. 네 번째 말을 두면 가장 오래된 내 말이 사라져요.
how-ultimate = 내가 둔 칸이 상대의 판을 정해요. 왼쪽 위 칸에 두면 상대는 왼쪽 위 판에 둬야 해요.
how-endless = { $moves }수까지 승부가 나지 않으면 무승부예요.
how-small-boards = 말 3개를 한 줄로 이으면 작은 판을 이기고, 작은 판 3개를 한 줄로 이으면 게임을 이겨요.
how-closed = 승부가 났거나 가득 찬 판은 닫혀요. 그 판으로 가게 되면 열린 판 어디에나 둘 수 있어요.
how-drawn = 아무도 작은 판 3개를 한 줄로 이을 수 없으면 무승부예요.
oldest-mark = { $cell } 칸의 흐린 { $figure } 말은 { $who ->
    [you] 내 다음 수에 사라져요.
    [computer] 컴퓨터의 다음 수에 사라져요.
   *[other] { $name }의 다음 수에 사라져요.
}
no-faint-line = 흐린 말은 줄에 포함되지 않아요.
lowest-first = 번호가 작은 말부터 사라져요.
draw-in = 무승부까지 { $moves }수 남았어요.
place = { $place ->
    [0] 왼쪽 위
    [1] 가운데 위
    [2] 오른쪽 위
    [3] 왼쪽 가운데
    [4] 한가운데
    [5] 오른쪽 가운데
    [6] 왼쪽 아래
    [7] 가운데 아래
   *[8] 오른쪽 아래
}
in-board = { $place ->
    [0] 왼쪽 위 판
    [1] 가운데 위 판
    [2] 오른쪽 위 판
    [3] 왼쪽 가운데 판
    [4] 한가운데 판
    [5] 오른쪽 가운데 판
    [6] 왼쪽 아래 판
    [7] 가운데 아래 판
   *[8] 오른쪽 아래 판
}
played-place = { $who ->
    [you] 내가 { $place } 칸에 두었
    [computer] 컴퓨터가 { $place } 칸에 두었
   *[other] { $name } 님이 { $place } 칸에 두었
}
sent-to = { $played }으니 { $who ->
    [you] 나는 { $board }에 둬야 해요.
    [computer] 컴퓨터는 { $board }에 둬야 해요.
   *[other] { $name } 님은 { $board }에 둬야 해요.
}
sent-anywhere = { $played }지만 그 자리의 판은 { $closed ->
    [won] 이미 승부가 나서
   *[full] 가득 차서
} { $who ->
    [you] 나는 열린 판 어디에나 둘 수 있어요.
    [computer] 컴퓨터는 열린 판 어디에나 둘 수 있어요.
   *[other] { $name } 님은 열린 판 어디에나 둘 수 있어요.
}
board-won = { $who ->
    [you] 내가 3개를 한 줄로 이어 { $board }을 차지했어요.
    [computer] 컴퓨터가 3개를 한 줄로 이어 { $board }을 차지했어요.
   *[other] { $name } 님이 3개를 한 줄로 이어 { $board }을 차지했어요.
}
why-drawn = 아무도 작은 판 3개를 한 줄로 이을 수 없어서 무승부예요. 판을 더 많이 가져도 승리는 아니에요.
boards-won = 이긴 작은 판({ $name }): { $boards }.
boards-full = 가득 차서 누구의 것도 아닌 작은 판: { $boards }.
target-cells = 다음 수는 { $cells } 칸에 두어야 해요.

## Buttons beside the state

play-again = 한 판 더
call-draw = 비기기
computer-move = 컴퓨터가 두게 하기
let-computer = 컴퓨터가 상대하게 하기
back-to-game = 게임으로
give-up = 기권
give-up-help = 이 판은 { $name } 님이 이기게 돼요. 되돌릴 수 없어요.
give-up-confirm = 네, 기권할게요
undo-help = { $name } 님이 둔 수를 물러요. 상대에게도 알려 줘요.
undo-confirm = 네, 무를게요

## The board, for screen readers and keyboards

cell-empty = 빈칸
cell-winning = 이긴 줄
cell-latest = 마지막 수
cell-overlong = 너무 긴 줄
cell-fading = 말 주인이 다음 수를 두면 사라짐
cell-barred = 지금은 둘 수 없음
cell-in-won-board = { $mark } 쪽이 이긴 판
skip-board = 판 건너뛰기
type-cell = 칸 입력(예: { $cell })
type-any-cell = 칸의 알파벳과 번호 입력
play-cell = 두기

## Buttons under the board. Four share a row on a phone

undo = 무르기
restart = 다시 시작
hints = 힌트
hide-hints = 힌트 끄기
share = 공유
zoom-in = 칸 크게
zoom-out = 판 전체
review = 복기
show-numbers = 번호 보기
hide-numbers = 번호 숨기기
flip = 판 반전
reset = 판과 점수 지우기
more = 더 보기
score-cleared = 점수를 지웠어요.
take-back = 되돌리기

## Choices before a game. Three or four share a row on a phone

classic = 기본
gomoku = 오목
four-in-a-row = 사목
another-game = 다른 게임
another-game-help = 지금 하던 게임은 승패 없이 끝나요. 점수는 이어져요.
vanishing = 사라짐
ultimate = 얼티밋
opponent = 상대
two-players = 둘이서
play-as = { $mark }로 두기
let-start = { $name } 먼저 두기
computer-starts = 컴퓨터 먼저 두기
i-start = 내가 먼저 두기
tap-to-start = 칸을 고르면 시작해요.
try-livelier = 무승부가 많네요! ‘{ $game }’에 도전
level = 난이도
easy = 쉬움
medium = 보통
hard = 어려움
ladder-rule = 이기면 한 레벨 올라가고, 지면 한 레벨 내려가요.
ladder-up = 레벨 { $step } 달성!
ladder-top = 최고 레벨을 이겼어요!
ladder-next = 다음 판: 레벨 { $step }
try-auto = ‘자동’으로 나에게 맞는 레벨 찾기
first-move = 먼저 둘 쪽
online = 온라인
play-online = 멀리 있는 사람과 대결
play-friend = 친구와 온라인 대결
play-stranger = 랜덤 대결
play-by-message = 메시지로 대결
friend-help = 초대를 보내세요. 둘 다 페이지를 열어 두면 수가 저절로 도착해요.
stranger-summary = 같은 규칙을 고른 다음 사람과 대결해요.
message-help = 시간 날 때 한 수씩 두고 링크를 주고받아요.
new-live-match = 위의 두 가지는 0:0부터 시작해요. 메시지 대결은 점수가 이어져요.

## Hints

hint-best = 최선
hint-win = 승
hint-draw = 무
hint-loss = 패
hint-win-in = { $moves }수에 승
hint-loss-in = { $moves }수에 패
hint-estimate = 약 { $chance }%
hint-may-hold = 버틸지도
hint-suggested = 추천하는 수는 { $cell } 칸이에요.
hint-equal = 테두리가 있는 수는 똑같이 좋아요.
hint-all-equal = 어디에 두어도 차이가 없어요.
hint-all-lose = 상대가 실수하지 않으면 어디에 두어도 져요.
hint-none-holds = 버틸 수 있는 수를 찾지 못했어요.
hint-longest = 가장 오래 버티는 것으로 알려진 수: { $cell }
hint-rest-lose = 표시가 없는 칸은 져요.
hint-words = 칸의 글자는 최선으로 두었을 때의 결과예요.
hint-estimates = 추정 승률(증명된 것은 아니에요):
hint-expected = 예상 수순:
forced-win = { $moves ->
    [1] { $who ->
        [you] 내가 한 수만 더 두면 이겨요.
        [computer] 컴퓨터가 한 수만 더 두면 이겨요.
       *[other] { $name } 님이 한 수만 더 두면 이겨요.
    }
   *[other] { $who ->
        [you] 내가 { $moves }수 안에 이겨요.
        [computer] 컴퓨터가 { $moves }수 안에 이겨요.
       *[other] { $name } 님이 { $moves }수 안에 이겨요.
    }
}
winning-series = 이기는 수순

## Review: stepping back through a game

reviewing = 복기: { $moves }수 중 { $shown }수째
trying = 복기: 다른 수 두어 보기
retrying = 복기: 컴퓨터와 연습하기
tap-to-try = 칸을 고르면 수를 두어 볼 수 있어요. 게임은 바뀌지 않아요.
back-to-review = 실전 수순으로 돌아가기
first = 처음
previous = 이전
next = 다음
last = 마지막
moves = 수순
play-on = 이후의 수를 지우고 이어 두기
mistake = 실수
missed-win = 놓친 승리
doubtful = 의문수
cell-played = 실전
cell-better = 더 좋음
no-mistakes = 뚜렷한 실수는 찾지 못했어요.
lost-opening = 초반부터 진 게임이었어요. 상대가 실수하지 않으면 어디에 두어도 질 수밖에 없었어요.
probably-lost-opening = 아마 초반부터 진 게임이었을 거예요.
turning-point = 승부처
more-lessons = 해설 더 보기({ $count })
lesson-player = { $who ->
    [you] 내가
    [computer] 컴퓨터가
   *[other] { $name } 님이
}
mistake-win-to-draw = { $number }수째, { $name } { $cell }에 두어 승리를 놓쳤어요. { $better }에 두면 이겨요.
mistake-win-to-loss = { $number }수째, { $name } { $cell }에 두어 지는 판이 됐어요. { $better }에 두면 이겨요.
mistake-draw-to-loss = { $number }수째, { $name } { $cell }에 두어 지는 판이 됐어요. { $better }에 두면 비겨요.
mistake-loss = { $number }수째, { $name } { $cell }에 두어 패배를 피할 수 없어요. { $better }에 두면 추정 승률이 { $chance }%예요.
mistake-quicker-loss = { $number }수째, { $name } { $cell }에 두어 패배를 피할 수 없어요. { $better }에 두면 더 오래 버티지만, 그래도 아마 질 거예요.
line-unfinished = { $number }수째, { $name } { $cell }에 두어 줄을 완성하지 못했어요. { $better }에 두면 바로 이겨요.
win-passed-up = { $number }수째, { $name } { $cell }에 두어 필승 수순을 놓쳤어요. { $better }에 두면 이겨요.
probably-mistake = { $number }수째, { $name } { $cell }에 둔 것은 아마 실수예요. { $better }에 두면 추정 승률이 { $chance }%예요.
why-it-loses = 지는 이유
how-it-wins = 더 좋은 수로 이기는 방법
try-again = 여기서 다시 해 보기
graph = 수마다 어느 쪽이 유리했는지 추정한 값이에요. 빨강: { $x }. 파랑: { $o }.

## Puzzles

puzzles = 퍼즐
puzzle = 퍼즐
puzzle-numbered = 퍼즐 { $number } · { $grade }
count-of = { $count } / { $total }
daily = { $day } 퍼즐 · 다음은 00:00 UTC
puzzle-task = { $mark } 차례, { $moves }수 안에 이기기
puzzle-task-easy = { $mark }: { $moves }수 안에 3개를 한 줄로 이으세요
puzzle-moves-left = 남은 수: { $moves }
puzzle-solved = 성공!
grade-solved = { $total }개 모두 성공!
grade-finished = ‘{ $grade }’ 단계를 마쳤어요.
puzzle-failed = 아쉬워요
puzzle-impossible = 풀 수 없는 문제
puzzle-no-win = { $mark } 쪽은 그렇게 빨리 이길 수 없어요.
puzzle-refuted = { $mark }의 { $cell } 때문에 제때 못 이겨요.
puzzle-lost = { $mark } 쪽이 먼저 줄을 만들었어요.
puzzle-out-of-moves = 수를 다 썼어요.
retry = 다시 하기
show-me = 정답 보기
next-puzzle = 다음 퍼즐
more-puzzles = 다른 퍼즐
answer = 정답
answer-starts = 첫 수: { $cell }
no-answer = 제때 이기는 수를 찾지 못했어요
make-puzzle = 퍼즐로 만들기
puzzle-from-here = 이 상황에서 퍼즐 시작하기
share-puzzle = 이 퍼즐 공유하기
share-result = 결과 보내기
share-solution = 내 풀이 보내기
result-alone = { $puzzle }: 도움 없이 풀었어요. 한번 풀어 볼래요?
result-helped = { $puzzle }: 도움을 조금 받아 풀었어요. 한번 풀어 볼래요?
result-solution = { $puzzle }: 내 풀이는 이래요. { $moves }
result-daily = 오늘의 퍼즐, { $day }
solution-address-help = 이 주소에는 내가 둔 수가 있어서 정답이 드러나요.
back-to-puzzle = 퍼즐로
open-puzzle = 퍼즐 열기
puzzle-address-help = 주소에는 퍼즐만 있고, 내가 둔 수는 없어요.
puzzles-help = 상대가 최선으로 막아도 정해진 수 안에 이기세요. 내가 둔 수만 세요.
todays-puzzle = 오늘의 퍼즐
progress-help = 어디까지 풀었는지는 이 페이지 주소에 담겨 있어요. 즐겨찾기에 넣으면 나중에 이어서 풀 수 있어요.
carry-on = 이어서 풀기
carry-on-with = { $number }번부터 이어서 풀기
all-solved = 퍼즐을 모두 풀었어요!
see-or-print = 모두 보기·인쇄
solved-mark = 풀었음
grade-name = { $grade ->
    [1] 첫걸음
    [2] 양수겸장
    [3] 사목
    [4] 수읽기
    [5] 작은 오목
    [6] 오목
    [7] 긴 공격
   *[other] 고수
}
grade-goal = { $moves }수 승리
grade-goals = { $least }~{ $most }수 승리
grade-numbers = 퍼즐 { $first }~{ $last }
start-grade = 시작
worksheet-help = 퍼즐을 고르거나, 이 페이지를 학습지로 인쇄하세요.
worksheet-name = 이름:
worksheet-task = 판마다 첫 수를 그리고 옆에 1이라고 쓰세요. 수가 더 필요하면 상대의 수와 함께 그리고 번호를 붙이세요.
answers = 정답
answers-help = 이기는 쪽의 수는 굵게 표시했어요. 첫 수는 하나뿐이지만, 그다음 수는 다를 수 있어요.

## The editor, where someone makes a position of their own

make-your-own = 직접 만들기
edit-position = 이 배치 편집하기
editor = 배치 만들기
editor-cue = X, O, 지우개 중 하나를 고르고 칸을 누르세요.
editor-tool = 칸을 누르면 놓이는 것
eraser = 지우개
editor-turn = 둘 차례
unreachable = 실제 게임에서 나올 수 없는 배치예요. { $cause }
editor-over = 이미 게임이 끝난 배치라서 아무도 둘 수 없어요.
editor-no-win = { $mark } 쪽의 필승 수순을 찾지 못해서 아직 퍼즐로 만들 수 없어요.
editor-sizes = 다른 크기로 만들려면 게임을 설정한 뒤 ‘더 보기’에서 ‘이 배치 편집하기’를 고르세요.
play-from-here = 여기서부터 두기
clear-board = 판 비우기

## Sharing

share-title = 이 게임 공유하기
send-to = { $name } 님에게 보내세요
send-result = { $name } 님에게 결과를 보내세요
i-am = 내가 { $name }
address = 복사할 주소
address-help = 이 주소에 게임 전체가 담겨 있어요. 즐겨찾기에 넣거나 다음에 둘 사람에게 보내세요.
by-message-help = 상대가 둔 수는 새 링크로 돌아와요.
send-result-help = 다시 하기 전에 결과를 보내야 상대도 어떻게 끝났는지 볼 수 있어요.
send-email = 이메일로 보내기
send-sms = 문자로 보내기
qr-code = 주소의 QR 코드
address-loopback = 이 주소는 이 컴퓨터만 가리켜서 다른 기기에서는 열 수 없어요. 다른 기기가 접속할 수 있는 주소를 { $url } 옵션에 지정해 서버를 시작하세요. 프록시를 쓰지 않는다면 { $host } 옵션도 넣으세요.
address-proxied = 서버가 프록시 뒤에 있는 것 같아서 다른 사람은 이 주소를 열지 못할 수 있어요. 외부 주소를 { $url } 옵션에 지정해 서버를 시작하세요.
picture-png = 그림(PNG)
picture-svg = 기보 그림(SVG)
record-file = 기보(SGF)
embed-page = 웹 페이지에 게임 넣기(HTML)
embed-readme = README에 기보 그림 넣기(Markdown)
embed-table = README나 이메일에서 게임 시작하기(HTML 표)
whole-page = 전체 페이지 열기

## How to play

help = 게임 방법
help-in-a-row = 번갈아 가며 빈칸에 자기 말을 놓아요. 가로, 세로, 대각선 중 한 줄로 정해진 개수만큼 먼저 이으면 이겨요. 아무도 잇지 못한 채 판이 가득 차면 무승부예요.
help-sizes = ‘기본’은 3×3 판에서 3개, ‘사목’은 6×6 판에서 4개, ‘오목’은 15×15 판에서 5개를 이어야 해요. 다른 크기는 ‘설정’에서 고를 수 있어요.
help-vanishing = ‘기본’처럼 3개를 한 줄로 이으면 이겨요. 다음에 사라질 말은 흐리게 보여요. 그 말은 내가 두는 순간 사라지니까 줄에 세지 않고, 그 칸에 둘 수도 없어요.
help-ultimate = 작은 판이 9개 있어요. 첫 수는 어디에나 둘 수 있어요.
diagram-line = X가 대각선을 이어서 이겼어요.
diagram-before = X 차례예요. 양쪽의 가장 오래된 말이 흐리게 보여요.
diagram-after = X가 오른쪽 아래에 두자 흐린 X가 사라졌어요. 그래서 대각선이 완성되지 않았어요.
diagram-sent = X가 왼쪽 위 칸에 두었으니 O는 왼쪽 위 판에 둬야 해요.
diagram-boards = X가 작은 판 3개를 한 줄로 이어서 게임을 이겼어요.
help-ways = 여러 가지 대결 방식
help-two-players = 기기 하나로 번갈아 둬요. 이름과 아바타는 ‘설정’에서 정할 수 있어요.
help-computer = ‘쉬움’, ‘보통’, ‘어려움’ 중에서 고르세요. ‘자동’을 고르면 10개 레벨 중 나에게 맞는 것을 찾아 줘요.
help-online = 친구를 초대하거나, 다음에 오는 사람과 대결하거나, 한 수씩 두고 링크를 주고받아요.
help-learning = ‘힌트’는 둘 곳을 추천해 줘요. ‘복기’는 게임을 되짚어 보며 실수를 알려 줘요.
help-link = 링크가 곧 게임이에요
help-link-intro = 이 사이트는 계정도 쿠키도 없고, 아무것도 저장하지 않아요. 페이지 주소에 게임 전체가 담겨 있어서 즐겨찾기에 넣거나 다른 사람에게 보낼 수 있어요. 지금 내 주소를 한 부분씩 살펴봐요.
link-part = { $part ->
    [turn] 다음에 둘 쪽
    [rules] 규칙
    [board] 위에서부터 차례로 쓴 행(e는 빈칸, 숫자는 빈칸의 개수)
    [moves] 지금까지 둔 수(각각 열의 알파벳과 행의 번호)
    [resigned] 기권한 쪽
    [review] 복기에서 보여 주는 내용
    [opponent] 대결 상대
    [puzzle] 퍼즐
    [players] 플레이어의 이름과 아바타
    [score] 이전 게임들의 점수
   *[display] 페이지 표시 방식
}

## The set-up form

set-up = 설정
game = 게임
error-title = 오류: { $title }
kind = 게임 종류
kind-in-a-row = 한 줄 잇기
width = 가로
height = 세로
win-length = 이을 개수
automatic = 자동
size-help = 가로와 세로는 각각 { $least }~{ $most }칸이에요. 따로 정하지 않으면 짧은 변의 칸 수만큼(최대 5개) 한 줄로 이어야 이겨요.
exact = 더 길게 이으면 승리가 아님
another-person = 다른 사람
computer-and-x = 컴퓨터(나는 X)
computer-and-o = 컴퓨터(나는 O)
computer-level = 컴퓨터 난이도
name-x = X의 이름
name-o = O의 이름
your-name = 내 이름(선택)
save-name = 저장
online-whose = { $name } 님의 자리를 이어받아요. 메시지로 대결하면 이긴 횟수도 이어받아요.
online-other = { $name } 님이라면 그 이름을 대신 입력하세요.
opponents-name = 상대 이름
players-help = 컴퓨터와 대결할 때는 내 쪽 이름과 아바타만 써요.
avatar-x = X의 아바타
avatar-o = O의 아바타
avatar = { $avatar ->
    [cat] 고양이
    [fox] 여우
    [owl] 부엉이
    [frog] 개구리
    [fish] 물고기
    [ghost] 유령
    [robot] 로봇
    [rocket] 로켓
    [star] 별
    [heart] 하트
   *[none] 기본 모양
}
new-match-with-computer = 컴퓨터를 고르면 0:0부터 새로 시작해요.
new-match-with-person = 사람을 고르면 0:0부터 새로 시작해요.
new-match-drops-player = 상대의 이름과 아바타는 지워져요.
new-match-by-import = 게임을 가져오면 0:0부터 새로 시작돼요.
wins-help = 이름이나 편을 바꿔도 승수는 그대로예요.
from-zero = 0점부터 새 대결 시작하기
start-game = 게임 시작
save-and-continue = 저장하고 계속
empty-and-start = 판을 비우고 시작
start-new-game = 새 게임 시작
needs-new-board = 규칙, 편, 선공을 바꾸거나 새 대결을 시작하면 지금 게임을 이어 갈 수 없어요. 되돌리거나 판을 비우세요.
field-error = { $label }: { $cause }

## Importing a game record

import = 기보 가져오기
import-label = 기보(게임 기록)
import-help = h8 i9 h9 같은 수순, 이 사이트나 Gomocalc의 링크, PlayOK 기보, Gomocup .psq 파일이나 SGF 파일의 내용을 붙여 넣으세요.
import-file = 또는 파일 선택(‘공유’에서 저장한 파일 등)
import-size = 수순만 있을 때 쓸 판
import-review = 복기하기
import-so-far = 그 앞까지만 열기
record-empty = 먼저 기보를 붙여 넣거나 기보 파일을 고르세요.
record-too-long = 기보가 { $kilobytes }KB 제한을 넘어요.
record-unknown = 이 글에는 읽을 수 있는 수가 없어요. 각 수는 e5 d4처럼 열의 알파벳과 행의 번호로 쓰세요. 얼티밋에서도 칸은 왼쪽 위 a1부터 i9까지예요.
record-size = 기보의 판 크기(“{ $text }”)가 { $least }~{ $most } 범위를 벗어나요.
record-set-up = 기보의 처음 돌 배치는 실제 게임에서 나올 수 없어요.
record-not-a-move = { $number }번째 수(“{ $text }”)는 칸 이름이 아니에요.
record-pass = { $number }번째 수는 차례 넘기기인데, 이 게임에서는 차례를 넘길 수 없어요.
record-out-of-turn = { $number }번째 수는 차례가 맞지 않아요. 한 수가 빠졌을 수 있어요.
record-taken = { $number }번째 수({ $cell })는 이미 차 있는 칸이에요.
record-off-board = { $number }번째 수({ $cell })는 판 밖이에요.
record-off-assumed-board = { $number }번째 수({ $cell })는 판 밖이에요. 기보에 판 크기가 없어서 { $size } 판으로 가정했어요. 수순만 있을 때는 아래에서 다른 판을 고를 수 있어요.
record-closed-early = { $number }번째 수 앞의 닫는 괄호에서 게임이 끝나는데, 그 뒤에도 수가 더 있어요.
record-joined = { $number }번째 수 뒤의 빈 줄에서 두 수순을 이어 붙였어요.
record-after-end = { $number }번째 수({ $cell })는 게임이 끝난 뒤에 둔 수예요. 여러 게임이 들어 있을 수 있어요.
record-not-allowed = { $number }번째 수({ $cell })는 그때 둘 수 없는 작은 판에 있어요.
record-renju = { $number }번째 수는 렌주 규칙에서 금지된 장목이에요. 이 게임에는 렌주 규칙이 없어요.
record-caro = { $number }번째 수로 만든 줄은 양쪽이 막혀 있어요. 카로(caro) 규칙에서는 승리가 아닌데, 이 게임에는 그 규칙이 없어요.
record-encoding = 파일이 UTF-8이 아니고 CA로 인코딩을 밝히지도 않아서 수가 빠질 수 있어요.

## Live play between two browsers

invites = { $name } 님이 게임에 초대했어요
invited = 게임에 초대받았어요
guest-first = O를 맡아 먼저 둬요.
guest-second = O를 맡아 두 번째로 둬요.
guest-resumes = 여기서부터 이어서 하고, { $mark }를 맡아요.
join = 게임 참가하기
lost-tab = 직접 보낸 초대인가요? 그렇다면 참가하지 말고 초대를 만든 탭으로 돌아가세요. 탭을 닫았다면 브라우저 방문 기록에서 다시 여세요.
waiting-for-friend = 친구를 기다리는 중
waiting-for-stranger = 상대를 기다리는 중
waiting-for-host = 초대한 사람을 기다리는 중
waiting-for = { $name } 님을 기다리는 중
host-help = 친구에게 이 링크를 보내거나 코드를 스캔하게 하세요. 이 페이지로 돌아와 있으면 친구가 참가할 때 게임이 시작돼요.
resume-help = 이 새 링크로 게임과 점수를 이어 갈 수 있어요. 친구의 예전 페이지는 더 이상 연결되지 않아서 이 링크가 필요해요.
guest-help = 초대를 만든 페이지가 열리면 바로 게임이 시작돼요. 초대한 사람에게 그 페이지로 돌아가 달라고 하세요.
stranger-help = 같은 규칙을 고른 사람이 나타나면 바로 게임이 시작돼요.
try-here = 이 기기에서 해 보기
try-here-help = 친구 쪽 화면이 새 탭에서 열려요. 거기서 참가하면 이 초대는 다시 쓸 수 없어요.
alone = 지금은 기다리는 다른 사람이 없어요.
no-host = 초대한 사람이 오지 않아요. 이 초대는 더 이상 쓸 수 없을지도 몰라요. 새로 초대해 달라고 하세요.
play-computer = 컴퓨터와 대결
away = { $name } 님이 자리를 비운 것 같아요.
left = { $name } 님이 나갔어요.
away-friend-help = 친구가 새 초대를 만들었다면 그 링크를 달라고 하세요. 친구가 페이지를 잃어버렸다면 다시 초대하세요. 게임과 점수는 그대로 이어져요.
away-stranger-help = 둘 다 페이지를 열어 두어야 수가 전달돼요. 기다리거나 다른 상대를 찾아보세요.
invite-back = 다시 초대
carry-on-by-message = 메시지로 이어 하기
ordinary-link = 일반 링크로 열기
another-opponent = 다른 상대 찾기
unsent = { $name } 님이 아직 내 수를 못 받았을 수 있어요.
unconfirmed = 최신 판이 아닐 수도 있어요.
replaced = 예전 판이어서 최신 판으로 바꿨어요.
two-taps = 한 번 누르면 미리 보고, 다시 누르면 둬요.
rematch-offered = 한 판 더 하자고 했어요.
rematch-asked = { $name } 님이 한 판 더 하고 싶어 해요.
draw-offered = 비기자고 했어요.
draw-asked = { $name } 님이 비기자고 해요.
game-offered = { $game }({ $size }) 대결을 제안했어요.
game-asked = { $name } 님의 제안: { $game }({ $size })
propose-game = 또는 다른 게임 제안하기:
accept-game = { $game } 수락
withdraw = 제안 취소
stalled = 업데이트가 멈췄어요.
resume = 계속하기
crowded = 기다리는 페이지가 너무 많아요. 다시 시도하는 중…
restarting = 서버를 다시 시작하고 있어요. 잠시만요…
leave = 나가기
check = 지금 확인
send-and-check = 보내고 확인
pause = 업데이트 멈추기
unpause = 업데이트 계속
paused-help = 업데이트를 잠시 멈췄어요. ‘보내고 확인’을 누르면 내 수를 보내고 상대의 수를 받아요.
seat-help = 이 페이지의 주소가 내 자리예요. 다시 돌아오면 이어서 할 수 있어요. 다른 사람에게는 알려 주지 마세요.

## The game as plain text, for a terminal

text-score = 점수: { $x } { $xwins }, { $o } { $owins }, 무승부 { $ties }
text-suggested = 추천: { $cell }
text-proven = 확정: { $cells }
text-game = 게임
text-move = 수를 두려면 그 주소에 칸을 덧붙이세요. 예:

## Error pages: a heading, what happened, and a button that leads on

bad-link-title = 쓸 수 없는 링크예요
bad-link = { $field } 부분을 쓸 수 없어요: { $cause }
nearest-game = 가장 비슷한 정상 게임으로 가기
nearest-game-sized = 가장 비슷한 정상 게임으로 가기({ $size } 판)
not-found-title = 페이지를 찾을 수 없어요
not-found = 이 주소에는 페이지가 없어요.
lost-mark = 링크에서 물음표가 빠졌지만 게임은 그대로 들어 있어요.
open-game = 게임으로 가기
method-title = 허용되지 않는 요청 방식이에요
method = 이 주소는 { $methods } 요청에만 응답해요.
query-too-long-title = 링크가 너무 길어요
query-too-long = 쿼리 길이가 { $bytes }바이트인데, { $most }바이트까지만 쓸 수 있어요.
bad-form-title = 양식을 읽을 수 없어요
form-too-long = 양식이 { $most }바이트 제한을 넘어요.
body-too-long = 너무 길어요. 기보는 { $kilobytes } KB까지, 다른 양식은 { $most }바이트까지예요.
not-a-form = 양식은 application/x-www-form-urlencoded 형식으로 보내야 해요.
form-too-slow = 양식이 도착하는 데 너무 오래 걸렸어요. 돌아가서 다시 보내 주세요.
refused-title = 이 게임에는 참가할 수 없어요
full = 자리가 다 찼어요. 기다리던 플레이어에게 이미 상대가 있어요. 그 상대가 본인이라면 다른 탭이나 브라우저 방문 기록에서 자리를 찾아보세요. 찾을 수 없다면 친구에게 ‘다시 초대’를 눌러 달라고 하세요. 게임을 이어 갈 수 있어요.
other-rules = 초대한 사람의 규칙이 처음 수락한 것과 달라졌어요. 새로 초대해 달라고 하세요.
try-seat-again = 이 자리로 다시 시도
prefetch-title = 아무 수도 두지 않았어요
prefetch = 온라인 게임은 브라우저의 미리 불러오기로는 진행되지 않아요. 링크를 직접 열어 주세요.
busy-title = 잠시만요
busy = 지금은 서버가 너무 바빠요. 몇 초 뒤에 다시 해 보세요.
busy-page = 지금은 서버가 너무 바빠요. 사라진 것은 없고, 이 페이지가 알아서 다시 시도해요.
busy-form = 지금은 서버가 너무 바빠요. 몇 초 뒤에 이 페이지를 새로고침해서 양식을 다시 보내세요.
try-now = 지금 다시 시도
broken-title = 문제가 생겼어요
broken = 이 게임을 처리하다가 서버에 오류가 났어요. 오류는 기록해 두었어요.

## Why a value can’t be used

repeated = 두 번 지정되었어요(다른 값: { $other }).
contradicts = “{ $key }” 값과 맞지 않아요.
not-one-of = { $others }, { $last } 중 하나여야 해요.
not-in-range = { $least }부터 { $most }까지의 정수여야 해요.
not-a-win = 판에 들어가려면 { $least }부터 { $most }까지의 정수여야 해요.
only-one-win = 이렇게 작은 판에서는 { $least }만 가능해요.
not-a-move-count = 0부터 링크에 담긴 수의 개수인 { $most }까지의 정수여야 해요.
fixed-by-variant = 이 종류는 규칙이 따로 있고, 항상 { $size } 판에서 해요.
zero-for-o = 알파벳 o 대신 숫자 0을 쓴 것 같아요.
not-a-size = 크기는 15처럼 숫자 하나나 7x6처럼 숫자 둘로 쓰고, { $least }부터 { $most }까지 가능해요.
not-a-day = 날짜는 2026-12-28처럼 연, 월, 일 순서로 써요.
future-day = 그날의 퍼즐은 그날 00:00 UTC에 나와요.
not-editable = 편집기는 ‘한 줄 잇기’에서만 쓸 수 있어요.
not-a-cell = “{ $text }” 부분은 칸 이름이 아니에요. 칸은 b2처럼 열의 알파벳과 행의 번호로 써요.
not-a-mark = “{ $text }” 부분은 쓸 수 없어요. x, o, 빈칸을 뜻하는 e, 행을 나누는 - 기호만 쓸 수 있어요.
ragged = { $row }번째 행은 { $found }칸인데, 첫 행은 { $expected }칸이에요.
not-square = { $cells }칸으로는 정사각형이 되지 않으니 행 사이에 - 기호를 넣어야 해요.
board-size = 판의 가로와 세로는 각각 { $least }~{ $most }칸이어야 해요.
name-too-long = 이름은 { $most }자까지 쓸 수 있는데, 이 이름은 { $length }자예요.
name-has-control = 이름에는 탭이나 줄 바꿈 같은 제어 문자를 넣을 수 없어요.
not-unicode = 올바른 UTF-8 텍스트가 아니에요.
after-the-end = { $cell }에 두기 전에 이미 게임이 끝났어요.
counts = X는 { $x }개, O는 { $o }개인데, 번갈아 두면 차이가 한 개를 넘을 수 없어요.
both-won = X와 O 모두 이긴 줄이 있어요.
played-on = { $mark } 쪽이 이긴 뒤에 { $other } 쪽이 또 두었어요.
won-twice = { $mark } 쪽의 이긴 줄들은 마지막 한 수로 한꺼번에 만들 수 없어요.
turn-of = 이 판에서는 { $other } 쪽이 마지막으로 두었으니 { $mark } 차례예요.
not-played = { $mark } 쪽이 { $cell }에 두었을 리 없으니, 이 판의 마지막 수순이 아니에요.
not-from-moves = 이 종류는 링크에 모든 수가 있어야 하는데, 그 수로는 다른 판이 나와요.
classic-turn = 예전 형식의 링크에서는 방금 둔 쪽을 뜻하는데, 이 판에서는 { $mark } 쪽이에요.
cut-short = 값이 없거나 완전하지 않아요. 링크가 잘렸을 수 있어요.
not-stamped = 이 자리에서 나온 적 없는 배치이므로 링크가 바뀐 거예요.
