### Japanese. Model-made, and not reviewed by native speakers.

## The language itself

language-name = 日本語
language-direction = ltr
languages = 言語

## Every page

site-name = マルバツゲーム
site-description = 好きな大きさの盤でマルバツゲーム（三目並べ）と五目並べ。友だち、コンピュータ、オンラインの相手と遊べます。登録もスクリプトもいりません。
go-to-site = { $site } へ
players = プレイヤー

## The scoreboard, which has little room

player-x = プレイヤーX
player-o = プレイヤーO
you = あなた
computer = コンピュータ
draws = 引分

## The state of a game: one short line above the board

to-move = { $name }の番
your-turn = あなたの番
their-turn = { $name }の番
computers-turn = コンピュータの番
wins = { $name }の勝ち
you-win = あなたの勝ち
you-lose = あなたの負け
drawn = 引き分け
rules = { $size }の盤、{ $win }個並べば勝ち
rules-exact = { $size }の盤、ちょうど{ $win }個で勝ち
rules-vanishing = 消える：残るのは最新の3個だけ
rules-ultimate = 究極：小盤を3つ並べれば勝ち
against-easy = 強さ：よわい
against-medium = 強さ：ふつう
against-hard = 強さ：つよい
level-step = レベル{ $step }／{ $steps }
played = { $name }が{ $cell }に打ちました
computer-played = コンピュータが{ $cell }に打ちました
resigned = { $name }が降参しました
story = { $latest }。{ $status }

## Notices beside the state, in two short lines at most

cell-taken = { $cell }はもう埋まっています。
cell-off-board = { $cell }は盤の外です。
cell-leaving = { $cell }はまだ埋まっています。印が消えるのは打った後です。
cell-elsewhere = { $cell }には打てません。今は{ $board }に打ちます。
cell-closed = { $cell }は不可：勝負がついた小盤には置けません。
game-over = このゲームは終わりました。
not-your-turn = あなたの番ではありません。
wait-for-computer = コンピュータの番です。
by-message-cue = { $name }：打ったらリンクを{ $other }へ。
did-undo = { $name }があなたの最後の手を戻しました。
did-draw = { $name }が前のゲームを引き分けにしました。
did-restart = { $name }が勝敗なしでやり直しました。
did-reset = { $name }が盤とスコアを消しました。
dead = もうどちらも勝てません。
overlong = 囲まれた列は長すぎるので勝ちになりません。ちょうど{ $win }つ並べる必要があります。
cut = リンクが途切れているようです。もう一度送ってもらってください。

## The two other kinds of game

how-vanishing = 残せる印は3個だけ。4個目を置くと、自分の一番古い印が消えます。
how-ultimate = 打ったマスで相手の小盤が決まります。左上のマスに打つと、相手は左上の小盤に打ちます。
how-endless = { $moves }手で勝負がつかなければ、引き分けです。
how-small-boards = 印を3個並べるとその小盤を取れます。小盤を3つ並べて取れば勝ちです。
how-closed = 取られた小盤や埋まった小盤には、もう打てません。そこを指定されたら、残りのどの小盤にも打てます。
how-drawn = どちらも小盤を3つ並べられなくなると、引き分けです。
oldest-mark = { $cell }の薄い{ $figure }は、{ $who ->
    [you] あなたが次に打つと消えます。
    [computer] コンピュータが次に打つと消えます。
   *[other] { $name }が次に打つと消えます。
}
no-faint-line = 薄い印は列に数えません。
lowest-first = 番号の小さい印から消えます。
draw-in = 引き分けまであと{ $moves }手。
place = { $place ->
    [0] 左上
    [1] 上の真ん中
    [2] 右上
    [3] 左の真ん中
    [4] 中央
    [5] 右の真ん中
    [6] 左下
    [7] 下の真ん中
   *[8] 右下
}
in-board = { $place ->
    [0] 左上の小盤
    [1] 上の真ん中の小盤
    [2] 右上の小盤
    [3] 左の真ん中の小盤
    [4] 中央の小盤
    [5] 右の真ん中の小盤
    [6] 左下の小盤
    [7] 下の真ん中の小盤
   *[8] 右下の小盤
}
played-place = { $who ->
    [you] あなたが{ $place }のマスに打ちました
    [computer] コンピュータが{ $place }のマスに打ちました
   *[other] { $name }が{ $place }のマスに打ちました
}
sent-to = { $played }。だから、{ $who ->
    [you] あなたは{ $board }に打ちます。
    [computer] コンピュータは{ $board }に打ちます。
   *[other] { $name }は{ $board }に打ちます。
}
sent-anywhere = { $played }が、その位置の小盤は{ $closed ->
    [won] もう取られている
   *[full] もう埋まっている
}ので、{ $who ->
    [you] あなたは残りのどの小盤にも打てます。
    [computer] コンピュータは残りのどの小盤にも打てます。
   *[other] { $name }は残りのどの小盤にも打てます。
}
board-won = { $who ->
    [you] あなたが3個並べて、{ $board }を取りました。
    [computer] コンピュータが3個並べて、{ $board }を取りました。
   *[other] { $name }が3個並べて、{ $board }を取りました。
}
why-drawn = どちらも小盤を3つ並べられないので、引き分けです。取った小盤が多くても勝ちにはなりません。
boards-won = 取った小盤（{ $name }）：{ $boards }。
boards-full = 埋まって、どちらのものでもない小盤：{ $boards }。
target-cells = 次の手は{ $cells }のマスに打ちます。

## Buttons beside the state

play-again = もう一回
call-draw = 引き分けにする
computer-move = コンピュータに打たせる
let-computer = コンピュータに相手をさせる
back-to-game = ゲームに戻る
give-up = 降参する
give-up-help = このゲームは{ $name }の勝ちになります。取り消しはできません。
give-up-confirm = はい、降参します
undo-help = { $name }が打った手を戻します。戻したことは相手に伝わります。
undo-confirm = はい、戻します

## The board, for screen readers and keyboards

cell-empty = 空き
cell-winning = 勝ちの列
cell-latest = 最新の手
cell-overlong = 長すぎる列
cell-fading = 持ち主が次に打つと消える
cell-barred = 今は置けない
cell-in-won-board = { $mark }が取った小盤
skip-board = 盤をスキップ
type-cell = マスを入力（例：{ $cell }）
type-any-cell = マスの文字と番号を入力
play-cell = 打つ

## Buttons under the board. Four share a row on a phone

undo = 待った
restart = 最初から
hints = ヒント
hide-hints = ヒントなし
share = 共有
zoom-in = 拡大
zoom-out = 盤全体
review = ふり返る
show-numbers = 番号を表示
hide-numbers = 番号を隠す
flip = 盤を反転
reset = 盤とスコアを消す
more = その他
score-cleared = スコアを消しました。
take-back = 元に戻す

## Choices before a game. Three or four share a row on a phone

classic = 定番
gomoku = 五目並べ
four-in-a-row = 四目並べ
another-game = 別のゲーム
another-game-help = 今のゲームは勝ち負けなしで終わります。スコアはそのまま続きます。
vanishing = 消える
ultimate = 究極
opponent = 対戦相手
two-players = ふたりで
play-as = { $mark }で遊ぶ
let-start = { $name }から始める
computer-starts = コンピュータから始める
i-start = 自分から始める
tap-to-start = マスを選ぶと始まります。
try-livelier = 引き分けばかり？「{ $game }」で遊んでみよう
level = 強さ
easy = よわい
medium = ふつう
hard = つよい
ladder-rule = 勝つとレベルが1つ上がり、負けると1つ下がります。
ladder-up = レベル{ $step }に上がりました！
ladder-top = 最高レベルに勝ちました！
ladder-next = 次の対局：レベル{ $step }
try-auto = 「自動」なら、ちょうどいい強さになります
first-move = 先手
online = オンライン
play-online = 離れた人と遊ぶ
play-friend = 友だちとオンライン
play-stranger = だれかと対戦
play-by-message = メッセージで対戦
friend-help = 招待を送ります。ふたりともページを開いていれば、手が自動で届きます。
stranger-summary = 次に同じルールを選んだ人と対戦します。
message-help = 時間のあるときに、一手ずつリンクを送り合います。
new-live-match = 上のふたつは0対0から始まります。メッセージならスコアは続きます。

## Hints

hint-best = 最善
hint-win = 勝ち
hint-draw = 引分
hint-loss = 負け
hint-win-in = { $moves }手で勝ち
hint-loss-in = { $moves }手で負け
hint-estimate = 約{ $chance }%
hint-may-hold = 望みあり
hint-suggested = おすすめの手は{ $cell }です。
hint-equal = 囲まれた手は、どれも同じくらいよい手です。
hint-all-equal = どの手を選んでも差はありません。
hint-all-lose = 相手がまちがえなければ、どの手でも負けです。
hint-none-holds = しのげる手は見つかりませんでした。
hint-longest = わかっている中でいちばん長くねばれるのは{ $cell }です。
hint-rest-lose = 印のないマスは負けです。
hint-words = マスの文字は、最善を尽くしたときの結果です。
hint-estimates = 推定の勝率（証明ではありません）：
hint-expected = 予想される手順：
forced-win = { $moves ->
    [1] { $who ->
        [you] あなたはあと1手で勝てます。
        [computer] コンピュータはあと1手で勝てます。
       *[other] { $name }はあと1手で勝てます。
    }
   *[other] { $who ->
        [you] あなたはあと{ $moves }手以内に勝てます。
        [computer] コンピュータはあと{ $moves }手以内に勝てます。
       *[other] { $name }はあと{ $moves }手以内に勝てます。
    }
}
winning-series = 勝ちまでの手順

## Review: stepping back through a game

reviewing = ふり返り：{ $moves }手中{ $shown }手目
trying = ふり返り：ほかの手をお試し中
retrying = ふり返り：コンピュータと練習中
tap-to-try = マスを選ぶと手を試せます。ゲームは変わりません。
back-to-review = 実戦の手順に戻る
first = 最初
previous = 前へ
next = 次へ
last = 最後
moves = 手順
play-on = このあとの手を消して続きを打つ
mistake = ミス
missed-win = 勝ち逃し
doubtful = 疑問手
cell-played = 実戦
cell-better = より良い
no-mistakes = はっきりしたミスは見つかりませんでした。
lost-opening = 序盤からすでに負けの形でした。相手がまちがえなければ、どの手でも助かりませんでした。
probably-lost-opening = おそらく序盤からすでに負けの形でした。
turning-point = 勝負の分かれ目
more-lessons = ほかの解説（{ $count }）
lesson-player = { $who ->
    [you] あなた
    [computer] コンピュータ
   *[other] { $name }
}
mistake-win-to-draw = { $number }手目、{ $name }の{ $cell }で勝ちをのがしました。{ $better }なら勝ちでした。
mistake-win-to-loss = { $number }手目、{ $name }の{ $cell }で負けの形になりました。{ $better }なら勝ちでした。
mistake-draw-to-loss = { $number }手目、{ $name }の{ $cell }で負けの形になりました。{ $better }なら引き分けでした。
mistake-loss = { $number }手目、{ $name }の{ $cell }では負けをさけられません。{ $better }なら推定{ $chance }%の勝率が残っていました。
mistake-quicker-loss = { $number }手目、{ $name }の{ $cell }では負けをさけられません。{ $better }のほうが長くねばれますが、それでもおそらく負けです。
line-unfinished = { $number }手目、{ $name }の{ $cell }は列を完成させそこねました。{ $better }ならすぐに勝ちです。
win-passed-up = { $number }手目、{ $name }の{ $cell }は必勝の手順を見のがしました。{ $better }なら勝ちです。
probably-mistake = { $number }手目、{ $name }の{ $cell }はおそらくミスです。{ $better }なら推定{ $chance }%の勝率が残っていました。
why-it-loses = 負けになる理由
how-it-wins = より良い手での勝ち方
try-again = ここからやり直してみる
graph = 一手ごとの形勢の推定です。赤：{ $x }。青：{ $o }。

## Puzzles

puzzles = 問題
puzzle = 問題
puzzle-numbered = 第{ $number }問 · { $grade }
count-of = { $count } / { $total }
daily = { $day }の問題 · 次は00:00 UTC
puzzle-task = { $mark }の番、{ $moves }手で勝とう
puzzle-task-easy = { $mark }：{ $moves }手で3個並べよう
puzzle-moves-left = あと{ $moves }手
puzzle-solved = 正解！
grade-solved = 全{ $total }問クリア！
grade-finished = 「{ $grade }」をクリアしました。
puzzle-failed = ざんねん
puzzle-impossible = この問題は解けません
puzzle-no-win = { $mark }はこの手数では勝てません。
puzzle-refuted = { $mark }の{ $cell }で、間に合いません。
puzzle-lost = { $mark }が先に並べました。
puzzle-out-of-moves = 手数がなくなりました。
retry = やり直す
show-me = 答えを見る
next-puzzle = 次の問題
more-puzzles = ほかの問題
answer = 答え
answer-starts = 最初の手は{ $cell }です。
no-answer = 間に合う勝ち方は見つかりません
make-puzzle = この局面を問題にする
puzzle-from-here = この局面から問題を始める
share-puzzle = この問題を共有
share-result = 結果を送る
share-solution = 自分の答えを送る
result-alone = { $puzzle }：ヒントなしで解けました。あなたは解けますか？
result-helped = { $puzzle }：少し助けを借りて解けました。あなたは解けますか？
result-solution = { $puzzle }：私の答えは{ $moves }です。
result-daily = 今日の問題（{ $day }）
solution-address-help = このアドレスにはあなたの手が入っているので、答えがわかってしまいます。
back-to-puzzle = 問題に戻る
open-puzzle = 問題を開く
puzzle-address-help = このアドレスには問題だけが入り、あなたの手は入りません。
puzzles-help = 相手が最善の守りをしても、決められた手数で勝ちましょう。数えるのは自分の手だけです。
todays-puzzle = 今日の問題
progress-help = どこまで解いたかは、このページのアドレスに入っています。ブックマークすれば、あとで続けられます。
carry-on = 続ける
carry-on-with = 第{ $number }問から続ける
all-solved = すべての問題を解きました！
see-or-print = 一覧・印刷
solved-mark = 正解ずみ
grade-name = { $grade ->
    [1] はじめの一歩
    [2] 両ねらい
    [3] 四目並べ
    [4] 先を読む
    [5] 小さな五目並べ
    [6] 五目並べ
    [7] 長い攻め
   *[other] 名人
}
grade-goal = { $moves }手で勝ち
grade-goals = { $least }〜{ $most }手で勝ち
grade-numbers = 第{ $first }〜{ $last }問
start-grade = はじめる
worksheet-help = 問題を選ぶか、このページをプリントとして印刷してください。
worksheet-name = 名前：
worksheet-task = それぞれの盤に最初の手をかき、横に1と書きましょう。続きの手が必要なら、相手の手もいっしょにかいて、番号をつけましょう。
answers = 解答
answers-help = 勝つ側の手は太字です。最初の手はこれだけですが、そのあとの手はちがうこともあります。

## The editor, where someone makes a position of their own

make-your-own = 自分で作る
edit-position = この局面を編集
editor = 局面を作る
editor-cue = X、O、消しゴムを選び、マスをタップします。
editor-tool = タップしたマスに置くもの
eraser = 消しゴム
editor-turn = どちらの番
unreachable = 実際のゲームではありえない局面です。{ $cause }
editor-over = この局面ではゲームが終わっているので、どちらも打てません。
editor-no-win = { $mark }の必勝の手順が見つからないので、まだ問題にはできません。
editor-sizes = ほかの大きさにするには、ゲームを設定してから、「その他」の「この局面を編集」を選んでください。
play-from-here = ここから遊ぶ
clear-board = 盤を空にする

## Sharing

share-title = このゲームを共有
send-to = { $name }に送りましょう
send-result = { $name }に結果を送りましょう
i-am = 私は{ $name }です
address = コピー用のアドレス
address-help = このアドレスにゲームがまるごと入っています。ブックマークするか、次に打つ人に送ってください。
by-message-help = 相手の手は、新しいリンクで返ってきます。
send-result-help = 再戦の前に結果を送らないと、相手に終わり方が伝わりません。
send-email = メールで送る
send-sms = SMSで送る
qr-code = アドレスのQRコード
address-loopback = このアドレスはこのコンピュータ専用なので、ほかの端末では開けません。ほかの端末から届くアドレスを { $url } に指定してサーバーを起動してください。プロキシを使わない場合は { $host } も必要です。
address-proxied = サーバーがプロキシ経由のようなので、ほかの人はこのアドレスを開けないかもしれません。外から見たアドレスを { $url } に指定して起動してください。
picture-png = 画像（PNG）
picture-svg = 盤面図（SVG）
record-file = 棋譜（SGF）
embed-page = ゲームをウェブページにのせる（HTML）
embed-readme = 盤面図をREADMEにのせる（Markdown）
embed-table = READMEやメールの中でゲームを始める（HTMLの表）
whole-page = ページ全体を開く

## How to play

help = 遊び方
help-in-a-row = 空いているマスに、交代で自分の印を置きます。縦、横、ななめのどれかに、決まった数の印を先に並べたほうが勝ちです。どちらも並ばないまま盤が埋まったら、引き分けです。
help-sizes = 「定番」は3×3の盤で3個、「四目並べ」は6×6で4個、「五目並べ」は15×15で5個並べます。ほかの大きさは「設定」で選べます。
help-vanishing = 「定番」と同じく、3個並べば勝ちです。次に消える印は薄く表示されます。その印は打つと同時に消えるので、列には数えません。そのマスに打つこともできません。
help-ultimate = 小さな盤（小盤）が9つあります。最初の手はどこにでも打てます。
diagram-line = ななめに並べて、Xの勝ちです。
diagram-before = Xの番です。それぞれの一番古い印が薄くなっています。
diagram-after = Xが右下に打つと、薄いXが消えました。だから、ななめの列はそろっていません。
diagram-sent = Xが左上のマスに打ったので、Oは左上の小盤に打ちます。
diagram-boards = 小盤を3つ並べて取ったので、Xの勝ちです。
help-ways = いろいろな遊び方
help-two-players = 1台の端末で交代に打ちます。名前とアイコンは「設定」で選べます。
help-computer = 「よわい」「ふつう」「つよい」から選べます。「自動」なら、10段階の中からちょうどいいレベルになります。
help-online = 友だちを招待したり、次に来た人と対戦したり、一手ずつリンクを送り合ったりできます。
help-learning = 「ヒント」はおすすめの手を教えてくれます。「ふり返る」では、ゲームを見直してミスを確かめられます。
help-link = ゲームはリンクの中に
help-link-intro = このサイトにはアカウントもCookieもなく、何も保存しません。ページのアドレスにゲームがまるごと入っているので、ブックマークしたり、人に送ったりできます。あなたのアドレスの中身を、順に見てみましょう。
link-part = { $part ->
    [turn] 次に打つ人
    [rules] ルール
    [board] 上から順に各行の中身（eは空きマス、数字は空きマスの数）
    [moves] これまでの手（それぞれ列の文字と行の番号）
    [resigned] 降参した人
    [review] ふり返りで表示する内容
    [opponent] 対戦相手
    [puzzle] 問題
    [players] プレイヤーの名前とアイコン
    [score] これまでのゲームのスコア
   *[display] ページの表示のしかた
}

## The set-up form

set-up = 設定
game = ゲーム
error-title = エラー：{ $title }
kind = ゲームの種類
kind-in-a-row = 印を並べる
width = 横
height = 縦
win-length = 並べる数
automatic = 自動
size-help = 縦と横は、それぞれ{ $least }〜{ $most }マスです。並べる数を決めないときは、短いほうの辺と同じ数（最大5個）になります。
exact = 多く並べすぎたら勝ちにしない
another-person = ほかの人
computer-and-x = コンピュータ（自分はX）
computer-and-o = コンピュータ（自分はO）
computer-level = コンピュータの強さ
name-x = Xの名前
name-o = Oの名前
your-name = あなたの名前（なくても大丈夫）
save-name = 保存
online-whose = あなたは{ $name }として参加します。メッセージで対戦するときは、その勝ち数を引きつぎます。
online-other = あなたが{ $name }なら、その名前を入力してください。
opponents-name = 相手の名前
players-help = コンピュータとの対戦では、自分の側の名前とアイコンだけを使います。
avatar-x = Xのアイコン
avatar-o = Oのアイコン
avatar = { $avatar ->
    [cat] ネコ
    [fox] キツネ
    [owl] フクロウ
    [frog] カエル
    [fish] さかな
    [ghost] おばけ
    [robot] ロボット
    [rocket] ロケット
    [star] 星
    [heart] ハート
   *[none] ふつうのマーク
}
new-match-with-computer = コンピュータを選ぶと、0対0から始まります。
new-match-with-person = 人を選ぶと、0対0から始まります。
new-match-drops-player = 相手の名前とアイコンは消えます。
new-match-by-import = ゲームを読み込むと、0対0から始まります。
wins-help = 名前や担当を変えても、勝ち数はそのままです。
from-zero = スコアを0にして新しい勝負を始める
start-game = ゲームを始める
save-and-continue = 保存して続ける
empty-and-start = 盤を空にして始める
start-new-game = 新しく始める
needs-new-board = ルール、担当、先手を変えたりスコアを0にしたりすると、今のゲームは続けられません。元に戻すか、盤を空にしてください。
field-error = { $label }：{ $cause }

## Importing a game record

import = 棋譜を読みこむ
import-label = 棋譜（ゲームの記録）
import-help = h8 i9 h9 のような手順、このサイトやGomocalcのリンク、PlayOKの棋譜、Gomocupの .psq ファイルやSGFファイルの中身を貼り付けてください。
import-file = またはファイルを選ぶ（「共有」で保存したものなど）
import-size = 手順だけのときに使う盤
import-review = ゲームをふり返る
import-so-far = その手前までを開く
record-empty = まず棋譜を貼り付けるか、棋譜のファイルを選んでください。
record-too-long = 棋譜が上限の{ $kilobytes } KBを超えています。
record-unknown = このテキストには、読み取れる手がありません。手は e5 d4 のように、列の文字と行の番号で書いてください。「究極」でも、マスは左上のa1からi9までです。
record-size = 棋譜の盤の大きさ「{ $text }」が、{ $least }〜{ $most }の範囲にありません。
record-set-up = 棋譜の最初の石の配置は、実際のゲームではありえない局面です。
record-not-a-move = { $number }手目の「{ $text }」はマスではありません。
record-pass = { $number }手目はパスですが、このゲームにパスはありません。
record-out-of-turn = { $number }手目の順番が合いません。手が抜けているかもしれません。
record-taken = { $number }手目の{ $cell }は、もう埋まっているマスです。
record-off-board = { $number }手目の{ $cell }は盤の外です。
record-off-assumed-board = { $number }手目の{ $cell }は盤の外です。棋譜に盤の大きさがないため、{ $size }とみなしました。手順だけのときは、下で別の盤を選べます。
record-closed-early = { $number }手目の前の閉じかっこでゲームが終わっていますが、そのあとにも手が続いています。
record-joined = { $number }手目のあとの空行で、2つの手順をつなげました。
record-after-end = { $number }手目の{ $cell }は、ゲームが終わったあとの手です。複数のゲームが入っているのかもしれません。
record-not-allowed = { $number }手目の{ $cell }は、そのとき打てない小盤にあります。
record-renju = { $number }手目は連珠のルールで禁じられた長連です。このゲームに連珠のルールはありません。
record-caro = { $number }手目の列は両端をふさがれています。カロ（caro）のルールでは勝ちになりませんが、このゲームにそのルールはありません。
record-encoding = ファイルがUTF-8ではなく、CAで文字コードも示されていないため、手が抜けるおそれがあります。

## Live play between two browsers

invites = { $name }から対戦のおさそいです
invited = 対戦のおさそいです
guest-first = あなたはOで、先手です。
guest-second = あなたはOで、後手です。
guest-resumes = ゲームはここから続きます。あなたは{ $mark }です。
join = ゲームに参加する
lost-tab = この招待を送ったのはあなたですか？その場合は参加せず、招待を作ったタブに戻ってください。タブを閉じてしまったら、ブラウザの履歴から開き直せます。
waiting-for-friend = 友だちを待っています
waiting-for-stranger = 相手を待っています
waiting-for-host = 招待した人を待っています
waiting-for = { $name }を待っています
host-help = このリンクを送るか、友だちにコードを読み取ってもらいましょう。このページに戻って待つと、友だちが参加したときにゲームが始まります。
resume-help = この新しいリンクで、ゲームとスコアを続けられます。友だちの前のページはもうつながらないので、このリンクが必要です。
guest-help = 招待を作ったページが開かれると、すぐにゲームが始まります。招待してくれた人に、そのページに戻ってもらいましょう。
stranger-help = 同じルールを選んだ人が来ると、すぐにゲームが始まります。
try-here = この端末でためす
try-here-help = 友だち側の画面を新しいタブで開きます。そこで参加すると、この招待は使用済みになります。
alone = 今はほかに待っている人がいません。
no-host = 招待した人が来ません。この招待はもう使えないかもしれません。新しい招待を送ってもらいましょう。
play-computer = コンピュータと対戦
away = { $name }は席をはずしているようです。
left = { $name }は退出しました。
away-friend-help = 友だちが新しい招待を作ったなら、そのリンクをもらいましょう。友だちがページを開けなくなったなら、招待しなおしましょう。ゲームとスコアはそのまま続きます。
away-stranger-help = 打った手が伝わるのは、ふたりともページを開いている間だけです。このまま待つか、ほかの相手をさがしましょう。
invite-back = 招待しなおす
carry-on-by-message = メッセージで続ける
ordinary-link = ふつうのリンクとして開く
another-opponent = ほかの相手をさがす
unsent = { $name }に今の手が未着かもしれません。
unconfirmed = この盤面は古いかもしれません。
replaced = 古い盤面を最新のものに替えました。
two-taps = 1回タップで確認、もう1回で打ちます。
rematch-offered = 再戦を申しこみました。
rematch-asked = { $name }から再戦のおさそいです。
draw-offered = 引き分けを申しこみました。
draw-asked = { $name }から引き分けの提案です。
game-offered = { $game }（{ $size }）を提案しました。
game-asked = { $name }から{ $game }（{ $size }）の提案です。
propose-game = または、ほかのゲームを提案：
accept-game = { $game }で遊ぶ
withdraw = 提案を取り消す
stalled = 更新が止まりました。
resume = 再開
crowded = 待っているページが多すぎます。もう一度ためしています…
restarting = サーバーを再起動しています。少しお待ちください…
leave = 退出
check = 今すぐ確認
send-and-check = 送信して確認
pause = 更新を一時停止
unpause = 更新を再開
paused-help = 更新は一時停止中です。「送信して確認」を選ぶと、あなたの手が送られ、相手の手が届きます。
seat-help = このページのアドレスがあなたの席です。ここに戻れば続けられます。ほかの人には教えないでください。

## The game as plain text, for a terminal

text-score = スコア：{ $x } { $xwins }、{ $o } { $owins }、引き分け { $ties }
text-suggested = おすすめ：{ $cell }
text-proven = 確定：{ $cells }
text-game = ゲーム
text-move = 打つには、このアドレスにマスを付け足します。例：

## Error pages: a heading, what happened, and a button that leads on

bad-link-title = このリンクは使えません
bad-link = { $field } は使えません：{ $cause }
nearest-game = いちばん近い有効なゲームへ
nearest-game-sized = いちばん近い有効なゲームへ（{ $size }）
not-found-title = ページが見つかりません
not-found = このアドレスにページはありません。
lost-mark = リンクから「?」が抜けていますが、ゲームの内容は残っています。
open-game = ゲームへ進む
method-title = このメソッドは使えません
method = このアドレスで使えるのは { $methods } だけです。
query-too-long-title = リンクが長すぎます
query-too-long = クエリの長さは{ $bytes }バイトですが、上限は{ $most }バイトです。
bad-form-title = フォームを読み取れません
form-too-long = フォームが上限の{ $most }バイトを超えています。
body-too-long = 長すぎます。棋譜は{ $kilobytes } KBまで、ほかのフォームは{ $most }バイトまでです。
not-a-form = フォームは application/x-www-form-urlencoded 形式で送ってください。
form-too-slow = フォームが届くまでに時間がかかりすぎました。戻ってもう一度送ってください。
refused-title = このゲームには参加できません
full = 満員です。待っていたプレイヤーには、もう相手がいます。それがあなたなら、席は別のタブかブラウザの履歴にあります。見つからなければ、友だちに「招待しなおす」を選んでもらうと続きができます。
other-rules = 招待した人のルールが、あなたが同意したものから変わりました。新しい招待を送ってもらいましょう。
try-seat-again = この席でもう一度ためす
prefetch-title = 手は打たれていません
prefetch = オンライン対戦は、ブラウザの先読みでは進みません。リンクを開いて遊んでください。
busy-title = 少しお待ちください
busy = サーバーが混み合っています。数秒後にもう一度おためしください。
busy-page = サーバーが混み合っています。何も失われていません。このページは自動で再試行します。
busy-form = サーバーが混み合っています。数秒後にこのページを再読み込みして、フォームを送り直してください。
try-now = 今すぐ再試行
broken-title = 問題が起きました
broken = このゲームの処理中にサーバーでエラーが起きました。エラーは記録されています。

## Why a value can’t be used

repeated = 2回指定されています。もう一方の値は { $other } です。
contradicts = 「{ $key }」と食いちがっています。
not-one-of = { $others } または { $last } にしてください。
not-in-range = { $least }〜{ $most }の整数にしてください。
not-a-win = 盤におさまるように、{ $least }〜{ $most }の整数にしてください。
only-one-win = この小さな盤では、{ $least }しか選べません。
not-a-move-count = 0から、リンクに入っている手数の{ $most }までの整数にしてください。
fixed-by-variant = この種類には独自のルールがあり、盤は常に{ $size }です。
zero-for-o = 数字のゼロ（0）がありますが、文字の o のまちがいかもしれません。
not-a-size = 大きさは、15のように1つ、または7x6のように2つの数で、{ $least }〜{ $most }の範囲で指定します。
not-a-day = 日付は2026-12-28のように、年、月、日の順に書きます。
future-day = その日の問題は、当日の00:00 UTCに出ます。
not-editable = 編集できるのは「印を並べる」のゲームだけです。
not-a-cell = 「{ $text }」はマスではありません。マスはb2のように、列の文字と行の番号で表します。
not-a-mark = 「{ $text }」は使えません。使えるのは x、o、空きマスの e、行を区切る - です。
ragged = { $row }行目は{ $found }マスですが、1行目は{ $expected }マスです。
not-square = { $cells }マスでは正方形にならないので、行の間に - が必要です。
board-size = 盤の縦と横は、それぞれ{ $least }〜{ $most }マスにしてください。
name-too-long = 名前は{ $most }文字までですが、{ $length }文字あります。
name-has-control = 名前にタブや改行などの制御文字は使えません。
not-unicode = 正しいUTF-8のテキストではありません。
after-the-end = { $cell }に打つ前に、ゲームは終わっています。
counts = Xが{ $x }個、Oが{ $o }個ありますが、交互に打てば差は1個までのはずです。
both-won = XとOの両方に勝ちの列があります。
played-on = { $mark }が勝ったあとに、{ $other }が打っています。
won-twice = { $mark }の勝ちの列は、最後の1手だけでは作れない形です。
turn-of = この盤で最後に打ったのは{ $other }なので、次は{ $mark }の番です。
not-played = { $mark }が{ $cell }に打ったはずはないので、これはこの盤の直前の手順ではありません。
not-from-moves = この種類ではリンクにすべての手が必要ですが、その手からは別の盤面になります。
classic-turn = 従来形式のリンクでは直前に打った側を表します。この盤では{ $mark }です。
cut-short = 値がないか不完全です。リンクが途中で切れているかもしれません。
not-stamped = この席では現れていない局面なので、リンクが書きかえられています。
