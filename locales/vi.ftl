### Vietnamese. Model-made, and not reviewed by native speakers.

## The language itself

language-name = Tiếng Việt
language-direction = ltr
languages = Ngôn ngữ

## Every page

site-name = Cờ XO
site-description = Cờ XO và cờ ca-rô trên bàn cờ đủ cỡ: chơi với bạn bè, với máy hoặc với người khác qua mạng. Không cần đăng ký, không dùng tập lệnh.
go-to-site = Đến { $site }
players = Người chơi

## The scoreboard, which has little room

player-x = Bên X
player-o = Bên O
you = Bạn
computer = Máy
draws = Hòa

## The state of a game: one short line above the board

to-move = Đến lượt { $name }
your-turn = Đến lượt bạn
their-turn = Đến lượt { $name }
computers-turn = Đến lượt máy
wins = { $name } thắng!
you-win = Bạn thắng rồi!
you-lose = Bạn thua rồi
drawn = Hòa
rules = Bàn { $size }, { $win } quân liền là thắng
rules-exact = Bàn { $size }, đúng { $win } quân liền là thắng
rules-vanishing = Biến mất: chỉ giữ 3 quân mới nhất
rules-ultimate = Tối thượng: thắng 3 bàn nhỏ liền
against-easy = Mức: dễ
against-medium = Mức: vừa
against-hard = Mức: khó
level-step = Mức { $step } trên { $steps }
played = { $name } đã đánh ô { $cell }
computer-played = Máy đã đánh ô { $cell }
resigned = { $name } đã xin thua
story = { $latest }. { $status }

## Notices beside the state, in two short lines at most

cell-taken = Ô { $cell } đã có quân rồi.
cell-off-board = Ô { $cell } nằm ngoài bàn cờ.
cell-leaving = Ô { $cell } vẫn còn quân: quân đó chỉ mất sau nước đi.
cell-elsewhere = Không được { $cell }: nước này phải đánh { $board }.
cell-closed = Không được { $cell }: bàn nhỏ đã có người thắng thì đóng.
game-over = Ván này đã kết thúc.
not-your-turn = Chưa đến lượt bạn.
wait-for-computer = Đang là lượt của máy.
by-message-cue = { $name }: đi rồi gửi liên kết cho { $other }.
did-undo = { $name } đã rút lại nước bạn vừa đi.
did-draw = { $name } đã tính ván trước là hòa.
did-restart = { $name } đã chơi từ đầu, không tính kết quả.
did-reset = { $name } đã xóa bàn cờ và tỉ số.
dead = Không ai thắng được nữa.
overlong = Hàng được khoanh quá dài nên không thắng: cần đúng { $win } quân liên tiếp.
cut = Liên kết có vẻ bị cắt, có thể thiếu nước đi hoặc tỉ số. Hãy xin gửi lại.

## The two other kinds of game

how-vanishing = Bạn chỉ giữ được ba quân: đánh quân thứ tư thì quân cũ nhất của bạn biến mất.
how-ultimate = Ô bạn đánh chọn bàn cho đối thủ: bạn đánh ô góc trên trái thì họ phải đánh ở bàn góc trên trái.
how-endless = Sau { $moves } nước mà chưa ai thắng thì ván cờ hòa.
how-small-boards = Ba quân liền thì thắng một bàn nhỏ, và ba bàn nhỏ thẳng hàng thì thắng cả ván.
how-closed = Bàn đã có người thắng hoặc đã đầy thì đóng. Ai bị đưa đến đó được đánh ở bất kỳ bàn nào còn mở.
how-drawn = Nếu không ai xếp được ba bàn nhỏ thành một hàng, ván cờ hòa.
oldest-mark = Quân { $figure } mờ ở { $cell } sẽ mất { $who ->
    [you] khi bạn đi nước tiếp.
    [computer] khi máy đi nước tiếp.
   *[other] khi { $name } đi nước tiếp.
}
no-faint-line = Quân mờ không tính vào hàng.
lowest-first = Quân có số nhỏ nhất mất trước.
draw-in = Số nước còn lại trước khi hòa: { $moves }.
place = { $place ->
    [0] góc trên trái
    [1] giữa hàng trên
    [2] góc trên phải
    [3] giữa cột trái
    [4] chính giữa
    [5] giữa cột phải
    [6] góc dưới trái
    [7] giữa hàng dưới
   *[8] góc dưới phải
}
in-board = { $place ->
    [0] ở bàn góc trên trái
    [1] ở bàn giữa hàng trên
    [2] ở bàn góc trên phải
    [3] ở bàn giữa cột trái
    [4] ở bàn chính giữa
    [5] ở bàn giữa cột phải
    [6] ở bàn góc dưới trái
    [7] ở bàn giữa hàng dưới
   *[8] ở bàn góc dưới phải
}
played-place = { $who ->
    [you] Bạn đã đánh ô { $place }
    [computer] Máy đã đánh ô { $place }
   *[other] { $name } đã đánh ô { $place }
}
sent-to = { $played }, nên { $who ->
    [you] bạn phải đánh { $board }.
    [computer] máy phải đánh { $board }.
   *[other] { $name } phải đánh { $board }.
}
sent-anywhere = { $played }, nhưng bàn ở vị trí đó { $closed ->
    [won] đã có người thắng
   *[full] đã đầy
}, nên { $who ->
    [you] bạn được đánh ở bất kỳ bàn nào còn mở.
    [computer] máy được đánh ở bất kỳ bàn nào còn mở.
   *[other] { $name } được đánh ở bất kỳ bàn nào còn mở.
}
board-won = { $who ->
    [you] Bạn đã xếp được ba quân liền { $board } và thắng bàn đó.
    [computer] Máy đã xếp được ba quân liền { $board } và thắng bàn đó.
   *[other] { $name } đã xếp được ba quân liền { $board } và thắng bàn đó.
}
why-drawn = Không ai có thể thắng ba bàn nhỏ thẳng hàng, nên ván cờ hòa. Có nhiều bàn hơn không tính là thắng.
boards-won = Các bàn nhỏ đã thắng ({ $name }): { $boards }.
boards-full = Các bàn nhỏ đã đầy, không tính cho ai: { $boards }.
target-cells = Nước tiếp theo phải ở các ô { $cells }.

## Buttons beside the state

play-again = Chơi lại
call-draw = Tính là hòa
computer-move = Cho máy đi
let-computer = Cho máy đáp lại
back-to-game = Về ván cờ
give-up = Xin thua
give-up-help = { $name } sẽ thắng ván này. Không thể rút lại.
give-up-confirm = Đúng, tôi xin thua
undo-help = Nước đi của { $name } sẽ bị rút lại. Người đó sẽ được báo.
undo-confirm = Đúng, đi lại

## The board, for screen readers and keyboards

cell-empty = trống
cell-winning = thuộc hàng thắng
cell-latest = nước vừa đi
cell-overlong = trong hàng quá dài
cell-fading = sẽ mất khi bên đó đi nước tiếp
cell-barred = lúc này không đi được
cell-in-won-board = trong bàn { $mark } đã thắng
skip-board = Bỏ qua bàn cờ
type-cell = Nhập một ô, ví dụ { $cell }
type-any-cell = Nhập chữ cái và số của ô
play-cell = Đánh

## Buttons under the board. Four share a row on a phone

undo = Đi lại
restart = Chơi từ đầu
hints = Gợi ý
hide-hints = Ẩn gợi ý
share = Chia sẻ
zoom-in = Phóng to
zoom-out = Cả bàn cờ
review = Xem lại
show-numbers = Hiện số nước
hide-numbers = Ẩn số nước
flip = Lật bàn cờ
reset = Xóa bàn cờ và tỉ số
more = Thêm
score-cleared = Đã xóa tỉ số.
take-back = Khôi phục

## Choices before a game. Three or four share a row on a phone

classic = Cổ điển
gomoku = Cờ ca-rô
four-in-a-row = Bốn ô
another-game = Trò khác
another-game-help = Ván đang chơi sẽ kết thúc mà không tính kết quả. Tỉ số vẫn được giữ.
vanishing = Biến mất
ultimate = Tối thượng
opponent = Đối thủ
two-players = Hai người
play-as = Chơi quân { $mark }
let-start = Để { $name } đi trước
computer-starts = Để máy đi trước
i-start = Tôi đi trước
tap-to-start = Chọn một ô để bắt đầu.
try-livelier = Hòa nhiều quá! Thử “{ $game }”
level = Mức độ
easy = Dễ
medium = Vừa
hard = Khó
ladder-rule = Thắng thì lên một mức, thua thì xuống một mức.
ladder-up = Bạn đã lên mức { $step }!
ladder-top = Bạn đã thắng mức cao nhất!
ladder-next = Ván sau: mức { $step }
try-auto = Thử “Tự động” để tìm mức hợp với bạn
first-move = Đi trước
online = Qua mạng
play-online = Chơi với người ở xa
play-friend = Rủ bạn chơi qua mạng
play-stranger = Chơi với người bất kỳ
play-by-message = Chơi qua tin nhắn
friend-help = Gửi lời mời. Cả hai để trang mở, mỗi nước đi sẽ tự đến.
stranger-summary = Gặp người tiếp theo chọn cùng luật chơi.
message-help = Sau mỗi nước, hai bạn gửi liên kết cho nhau, lúc nào rảnh cũng được.
new-live-match = Hai cách đầu bắt đầu từ 0–0. Qua tin nhắn thì tỉ số được giữ.

## Hints

hint-best = tối ưu
hint-win = thắng
hint-draw = hòa
hint-loss = thua
hint-win-in = thắng sau { $moves }
hint-loss-in = thua sau { $moves }
hint-estimate = khoảng { $chance }%
hint-may-hold = có thể đỡ
hint-suggested = Nước gợi ý là { $cell }.
hint-equal = Các nước có viền đều tốt như nhau.
hint-all-equal = Không nước nào tốt hơn nước nào.
hint-all-lose = Nước nào cũng thua nếu đối thủ không đi sai.
hint-none-holds = Không tìm thấy nước nào đỡ được.
hint-longest = Nước chống đỡ lâu nhất đã biết là { $cell }.
hint-rest-lose = Các ô không có dấu đều thua.
hint-words = Chữ trong ô là kết quả khi chơi tối ưu.
hint-estimates = Cơ hội thắng ước tính, chưa được chứng minh:
hint-expected = Các nước dự kiến:
forced-win = { $who ->
    [you] Bạn sẽ thắng trong vòng { $moves } nước nữa.
    [computer] Máy sẽ thắng trong vòng { $moves } nước nữa.
   *[other] { $name } sẽ thắng trong vòng { $moves } nước nữa.
}
winning-series = Chuỗi nước thắng

## Review: stepping back through a game

reviewing = Xem lại: nước { $shown }/{ $moves }
trying = Xem lại: đang thử nước khác
retrying = Xem lại: luyện tập với máy
tap-to-try = Chọn một ô để thử một nước. Ván cờ vẫn giữ nguyên.
back-to-review = Về các nước của ván cờ
first = Đầu
previous = Trước
next = Sau
last = Cuối
moves = Các nước đi
play-on = Bỏ các nước sau và chơi tiếp
mistake = sai lầm
missed-win = lỡ nước thắng
doubtful = đáng ngờ
cell-played = đã đi
cell-better = tốt hơn
no-mistakes = Không tìm thấy sai lầm rõ ràng nào.
lost-opening = Ván cờ đã thua từ khai cuộc: nếu đối thủ không đi sai thì không nước nào cứu được.
probably-lost-opening = Ván cờ có lẽ đã thua từ khai cuộc.
turning-point = Bước ngoặt
more-lessons = Bài học khác ({ $count })
lesson-player = { $who ->
    [you] bạn
    [computer] máy
   *[other] { $name }
}
mistake-win-to-draw = Nước { $number }, { $name } đánh { $cell }, đã bỏ lỡ cơ hội thắng: đánh { $better } thì thắng.
mistake-win-to-loss = Nước { $number }, { $name } đánh { $cell }, biến thắng thành thua: đánh { $better } thì thắng.
mistake-draw-to-loss = Nước { $number }, { $name } đánh { $cell }, biến hòa thành thua: đánh { $better } thì hòa.
mistake-loss = Nước { $number }, { $name } đánh { $cell }, dẫn đến thế thua: đánh { $better } thì ước tính còn { $chance }% cơ hội thắng.
mistake-quicker-loss = Nước { $number }, { $name } đánh { $cell }, dẫn đến thế thua: đánh { $better } thì cầm cự lâu hơn, nhưng có lẽ vẫn thua.
line-unfinished = Nước { $number }, { $name } đánh { $cell }, bỏ dở một hàng: { $better } thắng ngay.
win-passed-up = Nước { $number }, { $name } đánh { $cell }, bỏ lỡ một đòn thắng chắc: { $better } thắng.
probably-mistake = Nước { $number }, { $name } đánh { $cell }, có lẽ là sai lầm: đánh { $better } thì ước tính còn { $chance }% cơ hội thắng.
why-it-loses = Vì sao thua
how-it-wins = Nước tốt hơn thắng thế nào
try-again = Thử lại từ đây
graph = Ước tính bên nào ưu thế sau mỗi nước. Đỏ: { $x }. Xanh: { $o }.

## Puzzles

puzzles = Thế cờ
puzzle = Thế cờ
puzzle-numbered = Thế cờ { $number } · { $grade }
count-of = { $count } / { $total }
daily = Thế cờ { $day } · thế mới lúc 00:00 UTC
puzzle-task = { $mark } đi và thắng trong { $moves } nước
puzzle-task-easy = { $mark }: Xếp ba quân liền trong { $moves } nước
puzzle-moves-left = Còn { $moves } nước
puzzle-solved = Đã giải xong!
grade-solved = Đã giải hết { $total } thế!
grade-finished = Bạn đã hoàn thành “{ $grade }”.
puzzle-failed = Chưa được rồi
puzzle-impossible = Không thể giải
puzzle-no-win = { $mark } không thể thắng nhanh như vậy.
puzzle-refuted = Sau { $mark } ở { $cell }, không kịp thắng nữa.
puzzle-lost = { $mark } đã xếp thành hàng trước.
puzzle-out-of-moves = Đã hết số nước đi.
retry = Thử lại
show-me = Xem lời giải
next-puzzle = Thế cờ tiếp theo
more-puzzles = Các thế cờ khác
answer = Lời giải
answer-starts = Nước đầu là { $cell }.
no-answer = Không tìm thấy cách thắng kịp
make-puzzle = Tạo thế cờ từ đây
puzzle-from-here = Bắt đầu thế cờ từ vị trí này
share-puzzle = Chia sẻ thế cờ này
share-result = Gửi kết quả
share-solution = Gửi lời giải của tôi
result-alone = { $puzzle }: mình đã giải được mà không cần trợ giúp. Bạn giải được không?
result-helped = { $puzzle }: mình đã giải được nhờ một chút trợ giúp. Bạn giải được không?
result-solution = { $puzzle }: lời giải của mình là { $moves }.
result-daily = Thế cờ ngày { $day }
solution-address-help = Địa chỉ này có các nước đi của bạn, nên sẽ làm lộ đáp án.
back-to-puzzle = Về thế cờ
open-puzzle = Mở thế cờ
puzzle-address-help = Địa chỉ chỉ chứa thế cờ, không có nước đi của bạn.
puzzles-help = Hãy thắng trong số nước đã cho, dù đối thủ phòng thủ tốt nhất. Chỉ tính nước đi của bạn.
todays-puzzle = Thế cờ hôm nay
progress-help = Tiến độ của bạn nằm trong địa chỉ trang này. Hãy lưu vào dấu trang để lần sau giải tiếp.
carry-on = Giải tiếp
carry-on-with = Giải tiếp thế cờ { $number }
all-solved = Bạn đã giải hết các thế cờ!
see-or-print = Xem tất cả hoặc in
solved-mark = đã giải
grade-name = { $grade ->
    [1] Bước đầu
    [2] Nước đôi
    [3] Bốn ô liền
    [4] Tính trước
    [5] Năm ô liền
    [6] Cờ ca-rô
    [7] Tấn công dài
   *[other] Cao thủ
}
grade-goal = Thắng trong { $moves } nước
grade-goals = Thắng trong { $least } đến { $most } nước
grade-numbers = Thế cờ { $first }–{ $last }
start-grade = Bắt đầu
worksheet-help = Chọn một thế cờ, hoặc in trang này làm phiếu bài tập.
worksheet-name = Họ tên:
worksheet-task = Trên mỗi bàn cờ, hãy vẽ nước đi đầu tiên của bạn và ghi số 1 bên cạnh. Nếu cần thêm nước, hãy vẽ và đánh số tiếp, kể cả các nước đáp của đối thủ.
answers = Đáp án
answers-help = Nước đi của bên thắng được in đậm. Không có nước đầu nào khác thắng kịp, nhưng các nước sau có thể khác.

## The editor, where someone makes a position of their own

make-your-own = Tự tạo thế cờ
edit-position = Sửa thế cờ này
editor = Tạo thế cờ
editor-cue = Chọn X, O hoặc cục tẩy, rồi chạm vào các ô.
editor-tool = Thứ được đặt vào ô khi chạm
eraser = Cục tẩy
editor-turn = Bên nào đi
unreachable = Thế cờ này không thể xảy ra khi chơi. { $cause }
editor-over = Ở đây ván cờ đã kết thúc, nên không ai đi được nữa.
editor-no-win = Chưa thể đem thế cờ này ra đố, vì chưa tìm thấy đòn thắng chắc cho { $mark }.
editor-sizes = Muốn dùng cỡ khác, hãy thiết lập một ván, rồi chọn “Sửa thế cờ này” trong “Thêm”.
play-from-here = Chơi từ đây
clear-board = Xóa bàn cờ

## Sharing

share-title = Chia sẻ ván này
send-to = Gửi cho { $name }
send-result = Gửi kết quả cho { $name }
i-am = Tôi là { $name }
address = Địa chỉ để sao chép
address-help = Địa chỉ này chứa cả ván cờ. Hãy lưu vào dấu trang, hoặc gửi cho người đi nước tiếp theo.
by-message-help = Bạn sẽ nhận được nước đi của người kia qua một liên kết mới.
send-result-help = Hãy gửi kết quả trước khi đấu lại, nếu không bạn kia sẽ không thấy ván này kết thúc ra sao.
send-email = Gửi qua email
send-sms = Gửi qua SMS
qr-code = Mã QR của địa chỉ
address-loopback = Địa chỉ này chỉ trỏ đến máy tính này nên thiết bị khác không mở được. Hãy chạy máy chủ với { $url } là một địa chỉ mà các thiết bị đó truy cập được, và với { $host } trừ khi máy chủ nằm sau proxy.
address-proxied = Máy chủ có vẻ nằm sau proxy nên người khác có thể không mở được địa chỉ này. Hãy chạy máy chủ với { $url } là địa chỉ truy cập từ bên ngoài.
picture-png = Ảnh (PNG)
picture-svg = Sơ đồ (SVG)
record-file = Biên bản (SGF)
embed-page = Để nhúng ván cờ vào trang web (HTML)
embed-readme = Để chèn sơ đồ vào README (Markdown)
embed-table = Để bắt đầu ván cờ trong README hoặc email (bảng HTML)
whole-page = Mở toàn bộ trang

## How to play

help = Cách chơi
help-in-a-row = Hai bên lần lượt đặt quân của mình vào một ô trống. Ai xếp đủ số quân liền nhau trước thì thắng: theo hàng ngang, dọc hoặc chéo. Bàn cờ đầy mà chưa ai xếp được thì hòa.
help-sizes = “Cổ điển” cần ba quân liền trên bàn 3×3, “Bốn ô” cần bốn quân trên bàn 6×6, còn “Cờ ca-rô” cần năm quân trên bàn 15×15. Bạn có thể chọn cỡ khác trong “Thiết lập”.
help-vanishing = Ba quân liền là thắng, như trong “Cổ điển”. Quân bạn sắp mất được vẽ mờ. Nó biến mất ngay khi bạn đi, nên không tính vào hàng của bạn, và bạn cũng không được đánh vào ô đó.
help-ultimate = Có chín bàn nhỏ. Nước đầu tiên đánh ở đâu cũng được.
diagram-line = X thắng bằng một hàng chéo.
diagram-before = Đến lượt X. Quân cũ nhất của mỗi bên được vẽ mờ.
diagram-after = X đánh ô góc dưới phải, và quân X mờ biến mất. Vì vậy hàng chéo chưa đủ quân.
diagram-sent = X đã đánh một ô góc trên trái, nên O phải đánh ở bàn góc trên trái.
diagram-boards = X thắng ba bàn nhỏ thẳng hàng, nên thắng cả ván.
help-ways = Các hình thức chơi
help-two-players = Lần lượt đi trên cùng một thiết bị. Vào “Thiết lập” để chọn tên và hình đại diện.
help-computer = Chọn “Dễ”, “Vừa” hoặc “Khó”, hay để “Tự động” tìm mức hợp với bạn trong mười mức.
help-online = Mời bạn bè, chơi với người bất kỳ, hoặc gửi liên kết cho nhau sau mỗi nước.
help-learning = “Gợi ý” mách bạn một nước đi. “Xem lại” đi qua từng nước của ván cờ và chỉ ra các sai lầm.
help-link = Liên kết chính là ván cờ
help-link-intro = Trang này không có tài khoản, không dùng cookie và không lưu gì cả. Địa chỉ trang chứa cả ván cờ, nên bạn có thể lưu vào dấu trang hoặc gửi đi. Dưới đây là từng phần trong địa chỉ của bạn.
link-part = { $part ->
    [turn] Ai đi tiếp
    [rules] Luật chơi
    [board] Các hàng từ trên xuống, trong đó e là một ô trống, còn con số là số ô trống
    [moves] Các nước đã đi, mỗi nước gồm chữ cái của cột và số của hàng
    [resigned] Ai đã xin thua
    [review] Nội dung đang xem lại
    [opponent] Đối thủ của bạn
    [puzzle] Thế cờ
    [players] Tên và hình đại diện của người chơi
    [score] Tỉ số các ván trước
   *[display] Cách hiển thị trang
}

## The set-up form

set-up = Thiết lập
game = Ván cờ
error-title = Lỗi: { $title }
kind = Kiểu chơi
kind-in-a-row = Xếp quân liền nhau
width = Chiều rộng
height = Chiều cao
win-length = Quân liền
automatic = Tự động
size-help = Mỗi cạnh có từ { $least } đến { $most } ô. Nếu bạn không chọn, hàng thắng sẽ dài bằng cạnh ngắn hơn, tối đa là năm ô.
exact = Hàng dài hơn không tính thắng
another-person = Người khác
computer-and-x = Máy, còn tôi cầm quân X
computer-and-o = Máy, còn tôi cầm quân O
computer-level = Mức độ của máy
name-x = Tên bên X
name-o = Tên bên O
your-name = Tên của bạn (không bắt buộc)
save-name = Lưu
online-whose = Bạn thay chỗ của { $name }. Khi chơi qua tin nhắn, bạn giữ số ván thắng của người đó.
online-other = Nếu bạn là { $name }, hãy nhập tên đó.
opponents-name = Tên đối thủ
players-help = Khi chơi với máy, chỉ tên và hình đại diện của bên bạn được dùng.
avatar-x = Hình đại diện bên X
avatar-o = Hình đại diện bên O
avatar = { $avatar ->
    [cat] Mèo
    [fox] Cáo
    [owl] Cú
    [frog] Ếch
    [fish] Cá
    [ghost] Con ma
    [robot] Rô-bốt
    [rocket] Tên lửa
    [star] Ngôi sao
    [heart] Trái tim
   *[none] Quân cờ thường
}
new-match-with-computer = Chọn máy sẽ bắt đầu trận mới từ 0–0.
new-match-with-person = Chọn người sẽ bắt đầu trận mới từ 0–0.
new-match-drops-player = Tên và hình đại diện của đối thủ sẽ bị xóa.
new-match-by-import = Ván được nhập sẽ bắt đầu một trận mới từ 0–0.
wins-help = Đổi tên hay đổi bên thì mỗi người vẫn giữ số ván thắng.
from-zero = Bắt đầu trận mới, tỉ số về 0
start-game = Bắt đầu chơi
save-and-continue = Lưu và chơi tiếp
empty-and-start = Xóa bàn cờ và bắt đầu
start-new-game = Bắt đầu ván mới
needs-new-board = Ván đang chơi không thể tiếp tục với luật, bên, người đi trước khác hay trong trận mới. Hãy đổi lại, hoặc xóa bàn cờ.
field-error = { $label }: { $cause }

## Importing a game record

import = Nhập một ván cờ
import-label = Biên bản ván cờ
import-help = Dán danh sách nước đi như h8 i9 h9, liên kết đến một ván ở đây hoặc trên Gomocalc, một ván từ PlayOK, tệp .psq của Gomocup hoặc tệp SGF.
import-file = Hoặc chọn một tệp, ví dụ tệp đã lưu từ “Chia sẻ”
import-size = Bàn cờ cho danh sách chỉ có nước đi
import-review = Xem lại ván cờ
import-so-far = Mở ván cờ đến chỗ đó
record-empty = Hãy dán biên bản ván cờ hoặc chọn tệp biên bản trước đã.
record-too-long = Biên bản dài quá giới hạn { $kilobytes } KB.
record-unknown = Không đọc được nước đi nào trong văn bản này. Hãy viết mỗi nước bằng chữ cái của cột và số của hàng, ví dụ e5 d4. Trong Tối thượng cũng vậy, các ô đi từ a1 ở góc trên trái đến i9.
record-size = Cỡ bàn cờ trong biên bản, “{ $text }”, không nằm trong khoảng từ { $least } đến { $most }.
record-set-up = Các quân đặt sẵn ở đầu biên bản tạo thành một thế cờ không thể xảy ra khi chơi.
record-not-a-move = Nước { $number }, “{ $text }”, không phải là một ô.
record-pass = Nước { $number } là bỏ lượt, mà trò này không cho bỏ lượt.
record-out-of-turn = Nước { $number } không đúng lượt, nên có thể đã thiếu một nước.
record-taken = Nước { $number }, { $cell }, đánh vào ô đã có quân.
record-off-board = Nước { $number }, { $cell }, nằm ngoài bàn cờ.
record-off-assumed-board = Nước { $number }, { $cell }, nằm ngoài bàn cờ. Biên bản không ghi cỡ bàn cờ, nên cỡ { $size } đã được dùng. Với danh sách chỉ có nước đi, bạn có thể chọn bàn cờ khác ở bên dưới.
record-closed-early = Một dấu đóng ngoặc kết thúc ván cờ trước nước { $number }, nhưng sau đó vẫn còn nước đi.
record-joined = Hai danh sách đã được nối tại dòng trống sau nước { $number }.
record-after-end = Nước { $number }, { $cell }, được đi sau khi ván đã kết thúc, nên đây có thể là nhiều ván.
record-not-allowed = Nước { $number }, { $cell }, đánh vào bàn nhỏ lúc đó không được đi.
record-renju = Nước { $number } tạo một hàng quá dài theo luật renju, mà trò chơi này không có luật đó.
record-caro = Nước { $number } tạo một hàng bị chặn hai đầu. Theo luật caro thì không thắng, mà trò chơi này không có luật đó.
record-encoding = Tệp không phải UTF-8 và không ghi bảng mã bằng CA, nên có thể mất một nước.

## Live play between two browsers

invites = { $name } mời bạn chơi
invited = Bạn được mời chơi
guest-first = Bạn cầm quân O và đi trước.
guest-second = Bạn cầm quân O và đi sau.
guest-resumes = Ván đấu tiếp tục từ đây, bạn cầm quân { $mark }.
join = Vào chơi
lost-tab = Chính bạn đã gửi lời mời này? Vậy thì đừng vào: hãy quay lại thẻ nơi bạn tạo lời mời. Nếu đã đóng thẻ đó, hãy mở lại từ lịch sử trình duyệt.
waiting-for-friend = Đang chờ bạn của bạn
waiting-for-stranger = Đang chờ đối thủ
waiting-for-host = Đang chờ người mời
waiting-for = Đang chờ { $name }
host-help = Gửi liên kết này, hoặc cho bạn của bạn quét mã. Rồi quay lại trang này, ván cờ sẽ bắt đầu khi bạn ấy vào.
resume-help = Liên kết mới này giữ nguyên ván đấu và tỉ số. Bạn ấy cần dùng nó, vì trang cũ không còn nối với bạn nữa.
guest-help = Ván cờ sẽ bắt đầu ngay khi trang tạo lời mời được mở. Hãy nhờ người mời bạn quay lại trang đó.
stranger-help = Ván cờ sẽ bắt đầu ngay khi có người khác chọn cùng luật chơi.
try-here = Thử trên thiết bị này
try-here-help = Trang của người được mời sẽ mở trong thẻ mới. Nếu bạn vào chơi ở đó, lời mời sẽ không dùng được nữa.
alone = Hiện không có ai khác đang chờ.
no-host = Người mời chưa đến, có thể lời mời này đã hết hiệu lực. Hãy xin lời mời mới.
play-computer = Chơi với máy
away = Hình như { $name } đang vắng mặt.
left = { $name } đã rời đi.
away-friend-help = Nếu người kia đã tạo lời mời mới, hãy xin liên kết đó. Nếu người kia bị mất trang, hãy mời lại: ván cờ và tỉ số vẫn được giữ nguyên.
away-stranger-help = Nước đi chỉ được gửi khi cả hai cùng mở trang. Bạn có thể chờ, hoặc tìm người khác.
invite-back = Mời lại
carry-on-by-message = Chơi tiếp qua tin nhắn
ordinary-link = Mở dạng liên kết thường
another-opponent = Tìm đối thủ khác
unsent = Có thể { $name } chưa nhận được nước đi của bạn.
unconfirmed = Có thể bàn cờ này đã cũ.
replaced = Bàn cờ của bạn đã cũ và được thay.
two-taps = Chạm một lần để xem, chạm lần nữa để đánh.
rematch-offered = Bạn đã mời đấu lại.
rematch-asked = { $name } muốn đấu lại.
draw-offered = Bạn đã xin hòa.
draw-asked = { $name } xin hòa.
game-offered = Bạn đã mời chơi { $game } ({ $size }).
game-asked = { $name } mời chơi { $game } ({ $size }).
propose-game = Hoặc mời chơi trò khác:
accept-game = Đồng ý { $game }
withdraw = Rút lời mời
stalled = Đã ngừng cập nhật.
resume = Tiếp tục
crowded = Có quá nhiều trang đang chờ. Đang thử lại…
restarting = Máy chủ đang khởi động lại. Chờ chút nhé…
leave = Rời đi
check = Kiểm tra ngay
send-and-check = Gửi và kiểm tra
pause = Tạm dừng cập nhật
unpause = Tiếp tục cập nhật
paused-help = Đang tạm dừng cập nhật. Khi chọn “Gửi và kiểm tra”, bạn sẽ gửi nước đi của mình và nhận nước đi của đối thủ.
seat-help = Địa chỉ trang này là chỗ ngồi của bạn. Hãy quay lại đây để chơi tiếp, và đừng chia sẻ cho ai.

## The game as plain text, for a terminal

text-score = Tỉ số: { $x } { $xwins }, { $o } { $owins }, hòa { $ties }
text-suggested = Gợi ý: { $cell }
text-proven = Đã chứng minh: { $cells }
text-game = Ván cờ
text-move = Để đi, hãy thêm một ô vào địa chỉ đó, ví dụ

## Error pages: a heading, what happened, and a button that leads on

bad-link-title = Liên kết này không dùng được
bad-link = Không dùng được { $field }: { $cause }
nearest-game = Đến ván hợp lệ gần giống nhất
nearest-game-sized = Đến ván hợp lệ gần giống nhất, trên bàn { $size }
not-found-title = Không tìm thấy trang
not-found = Không có trang nào ở địa chỉ này.
lost-mark = Liên kết này bị mất dấu chấm hỏi, nhưng ván cờ vẫn còn trong đó.
open-game = Đến ván cờ
method-title = Phương thức không được phép
method = Địa chỉ này chỉ chấp nhận { $methods }.
query-too-long-title = Liên kết này quá dài
query-too-long = Chuỗi truy vấn dài { $bytes } byte, trong khi giới hạn là { $most }.
bad-form-title = Không đọc được biểu mẫu này
form-too-long = Biểu mẫu dài quá giới hạn { $most } byte.
body-too-long = Nội dung quá dài. Biên bản tối đa { $kilobytes } KB, các biểu mẫu khác tối đa { $most } byte.
not-a-form = Biểu mẫu phải được gửi ở dạng application/x-www-form-urlencoded.
form-too-slow = Biểu mẫu gửi đến quá chậm. Hãy quay lại và gửi lần nữa.
refused-title = Không vào được ván này
full = Ván đã đủ người: người bạn chờ đã có đối thủ. Nếu đó chính là bạn, chỗ của bạn đang ở một thẻ khác hoặc trong lịch sử trình duyệt. Nếu đã mất, hãy nhờ bạn ấy chọn “Mời lại” để chơi tiếp.
other-rules = Người mời hiện dùng luật khác với luật bạn đã đồng ý. Hãy xin lời mời mới.
try-seat-again = Thử vào lại chỗ này
prefetch-title = Chưa có nước nào được đi
prefetch = Việc tải trước trang không bao giờ đi cờ trong ván chơi qua mạng. Hãy mở liên kết để chơi.
busy-title = Chờ chút nhé
busy = Máy chủ đang quá bận. Hãy thử lại sau vài giây.
busy-page = Máy chủ đang quá bận. Không mất gì cả, và trang này sẽ tự thử lại.
busy-form = Máy chủ đang quá bận. Sau vài giây, hãy tải lại trang này để gửi lại biểu mẫu.
try-now = Thử lại ngay
broken-title = Đã có lỗi xảy ra
broken = Máy chủ gặp lỗi khi xử lý ván này. Lỗi đã được ghi lại.

## Why a value can’t be used

repeated = Mục này xuất hiện hai lần, và giá trị kia là { $other }.
contradicts = Giá trị này mâu thuẫn với “{ $key }”.
not-one-of = Giá trị phải là { $others } hoặc { $last }.
not-in-range = Phải là số nguyên từ { $least } đến { $most }.
not-a-win = Phải là số nguyên từ { $least } đến { $most } thì mới vừa bàn cờ.
only-one-win = Với bàn cờ nhỏ thế này, chỉ có thể là { $least }.
not-a-move-count = Phải là số nguyên từ 0 đến { $most }, tức số nước đi có trong liên kết.
fixed-by-variant = Kiểu chơi này có luật riêng và luôn chơi trên bàn { $size }.
zero-for-o = Có số không (0) ở chỗ có lẽ phải là chữ o.
not-a-size = Cỡ bàn là một số như 15, hoặc hai số như 7x6, từ { $least } đến { $most }.
not-a-day = Ngày được viết theo thứ tự năm, tháng, ngày, ví dụ 2026-12-28.
future-day = Thế cờ của ngày đó sẽ có lúc 00:00 UTC hôm đó.
not-editable = Chỉ có thể sửa thế cờ trong kiểu chơi “Xếp quân liền nhau”.
not-a-cell = “{ $text }” không phải là một ô. Tên ô gồm chữ cái của cột và số của hàng, ví dụ b2.
not-a-mark = “{ $text }” không phải là x, o, e (ô trống) hay - (ngăn cách các hàng).
ragged = Hàng { $row } có { $found } ô, nhưng hàng đầu tiên có { $expected } ô.
not-square = { $cells } ô không xếp được thành hình vuông, nên cần có dấu - giữa các hàng.
board-size = Mỗi cạnh bàn cờ phải dài từ { $least } đến { $most } ô.
name-too-long = Tên chỉ được dài tối đa { $most } ký tự, mà tên này có { $length } ký tự.
name-has-control = Tên không được chứa ký tự điều khiển, như dấu tab hay dấu xuống dòng.
not-unicode = Đây không phải văn bản UTF-8 hợp lệ.
after-the-end = Ván đã kết thúc trước khi có nước { $cell }.
counts = X có { $x } quân và O có { $o } quân, nhưng khi đi luân phiên thì hai bên chỉ chênh nhau tối đa một quân.
both-won = Ở đây cả X và O đều có hàng thắng.
played-on = { $mark } đã thắng, vậy mà sau đó { $other } vẫn đi tiếp.
won-twice = { $mark } có những hàng thắng không thể cùng được tạo ra chỉ bằng một nước cuối.
turn-of = Trên bàn cờ này { $other } vừa đi, nên đến lượt { $mark }.
not-played = Đây không phải những nước cuối của bàn cờ, vì { $mark } không thể đã đánh ô { $cell }.
not-from-moves = Ở kiểu chơi này, liên kết phải có mọi nước đi, mà các nước của nó lại ra một bàn khác.
classic-turn = Trong liên kết kiểu cũ, mục này cho biết bên vừa đi, và trên bàn cờ này đó là { $mark }.
cut-short = Mục này bị thiếu hoặc không đầy đủ, nên có thể liên kết đã bị cắt.
not-stamped = Chỗ ngồi này chưa từng có thế cờ này, nên liên kết đã bị sửa.
