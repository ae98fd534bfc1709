### Simplified Chinese. Model-made, and not reviewed by native speakers.

## The language itself

language-name = 简体中文
language-direction = ltr
languages = 语言

## Every page

site-name = 井字棋
site-description = 在任意大小的棋盘上玩井字棋和五子棋：和朋友、电脑或网友对战。无需注册，不用脚本。
go-to-site = 前往 { $site }
players = 玩家

## The scoreboard, which has little room

player-x = 玩家 X
player-o = 玩家 O
you = 你
computer = 电脑
draws = 平局

## The state of a game: one short line above the board

to-move = 轮到 { $name }
your-turn = 轮到你了
their-turn = 轮到 { $name }
computers-turn = 轮到电脑
wins = { $name } 赢了
you-win = 你赢了
you-lose = 你输了
drawn = 平局
rules = { $size } 棋盘，连成 { $win } 子获胜
rules-exact = { $size } 棋盘，恰好连成 { $win } 子获胜
rules-vanishing = 消失棋：只保留最近 3 子
rules-ultimate = 终极棋：3 个小棋盘连成一线
against-easy = 难度：简单
against-medium = 难度：中等
against-hard = 难度：困难
level-step = 第 { $step } 级，共 { $steps } 级
played = { $name } 下在了 { $cell }
computer-played = 电脑下在了 { $cell }
resigned = { $name } 认输了
story = { $latest }。{ $status }

## Notices beside the state, in two short lines at most

cell-taken = { $cell } 已经有棋子了。
cell-off-board = { $cell } 不在棋盘上。
cell-leaving = { $cell } 还有棋子：它要在这一步之后才消失。
cell-elsewhere = 不能下 { $cell }：这一步必须下在{ $board }。
cell-closed = 不能下 { $cell }：已分胜负的小棋盘不能再下。
game-over = 这一局已经结束了。
not-your-turn = 还没轮到你。
wait-for-computer = 现在轮到电脑。
by-message-cue = { $name }：落子后把链接发给 { $other }。
did-undo = { $name } 撤回了你的上一步。
did-draw = { $name } 把上一局算作了平局。
did-restart = { $name } 重新开局了，上一局不计结果。
did-reset = { $name } 清空了棋盘和比分。
dead = 双方都赢不了了。
overlong = 圈出的连线太长，不算获胜：必须恰好连成 { $win } 个。
cut = 链接似乎不完整，可能缺少落子或比分。请对方再发一次。

## The two other kinds of game

how-vanishing = 你只能保留三子：下第四子时，你最早的一子就会消失。
how-ultimate = 你下的格子决定对手的小棋盘：你下左上角的格子，对手就必须下在左上角的小棋盘。
how-endless = 下满 { $moves } 步还没人获胜，就是平局。
how-small-boards = 三子连成一线，就赢下这个小棋盘；赢下的三个小棋盘连成一线，就赢得整局。
how-closed = 已分胜负或已下满的小棋盘不能再下。被指到那里的一方，可以下在任何未结束的小棋盘。
how-drawn = 如果谁都无法把三个小棋盘连成一线，就是平局。
oldest-mark = { $cell } 上变淡的 { $figure } 会在{ $who ->
    [you] 你下一步时消失。
    [computer] 电脑下一步时消失。
   *[other] { $name } 下一步时消失。
}
no-faint-line = 变淡的棋子不能用来连线。
lowest-first = 数字最小的先消失。
draw-in = 距平局还有 { $moves } 步。
place = { $place ->
    [0] 左上角
    [1] 正上方
    [2] 右上角
    [3] 正左方
    [4] 正中间
    [5] 正右方
    [6] 左下角
    [7] 正下方
   *[8] 右下角
}
in-board = { $place ->
    [0] 左上角的小棋盘
    [1] 正上方的小棋盘
    [2] 右上角的小棋盘
    [3] 正左方的小棋盘
    [4] 正中间的小棋盘
    [5] 正右方的小棋盘
    [6] 左下角的小棋盘
    [7] 正下方的小棋盘
   *[8] 右下角的小棋盘
}
played-place = { $who ->
    [you] 你下了{ $place }的格子
    [computer] 电脑下了{ $place }的格子
   *[other] { $name } 下了{ $place }的格子
}
sent-to = { $played }，所以{ $who ->
    [you] 你必须下在{ $board }。
    [computer] 电脑必须下在{ $board }。
   *[other] { $name } 必须下在{ $board }。
}
sent-anywhere = { $played }，但对应的小棋盘{ $closed ->
    [won] 已分胜负
   *[full] 已下满
}，所以{ $who ->
    [you] 你可以下在任何未结束的小棋盘。
    [computer] 电脑可以下在任何未结束的小棋盘。
   *[other] { $name } 可以下在任何未结束的小棋盘。
}
board-won = { $who ->
    [you] 你连成三子，赢下了{ $board }。
    [computer] 电脑连成三子，赢下了{ $board }。
   *[other] { $name } 连成三子，赢下了{ $board }。
}
why-drawn = 双方都无法把三个小棋盘连成一线，所以是平局。赢下的小棋盘多并不算获胜。
boards-won = 赢下的小棋盘（{ $name }）：{ $boards }。
boards-full = 已下满、不属于任何一方的小棋盘：{ $boards }。
target-cells = 下一步必须下在 { $cells } 之内。

## Buttons beside the state

play-again = 再来一局
call-draw = 算作平局
computer-move = 让电脑下
let-computer = 让电脑来应对
back-to-game = 返回对局
give-up = 认输
give-up-help = 这一局将算 { $name } 获胜，而且不能反悔。
give-up-confirm = 确定认输
undo-help = 这会撤回 { $name } 下的那一步，对方会收到提示。
undo-confirm = 确定悔棋

## The board, for screen readers and keyboards

cell-empty = 空位
cell-winning = 获胜连线
cell-latest = 最新一步
cell-overlong = 在过长的连线中
cell-fading = 这一方再下一步时消失
cell-barred = 现在不能下
cell-in-won-board = 在 { $mark } 赢下的小棋盘中
skip-board = 跳过棋盘
type-cell = 输入位置，如 { $cell }
type-any-cell = 输入格子的字母和数字
play-cell = 落子

## Buttons under the board. Four share a row on a phone

undo = 悔棋
restart = 重来
hints = 提示
hide-hints = 隐藏提示
share = 分享
zoom-in = 放大格子
zoom-out = 整个棋盘
review = 复盘
show-numbers = 显示手数
hide-numbers = 隐藏手数
flip = 翻转棋盘
reset = 清空棋盘和比分
more = 更多
score-cleared = 比分已清空。
take-back = 恢复

## Choices before a game. Three or four share a row on a phone

classic = 经典
gomoku = 五子棋
four-in-a-row = 四子棋
another-game = 换个玩法
another-game-help = 当前这一局会就此结束，不计胜负。比分会保留。
vanishing = 消失棋
ultimate = 终极棋
opponent = 对手
two-players = 双人对战
play-as = 改执 { $mark }
let-start = 让 { $name } 先下
computer-starts = 让电脑先下
i-start = 我先下
tap-to-start = 选一格即可开始。
try-livelier = 平局太多？试试“{ $game }”
level = 难度
easy = 简单
medium = 中等
hard = 困难
ladder-rule = 赢一局升一级，输一局降一级。
ladder-up = 你升到了第 { $step } 级！
ladder-top = 你战胜了最高一级！
ladder-next = 下一局：第 { $step } 级
try-auto = 试试“自动”，找到适合你的难度
first-move = 先手
online = 在线
play-online = 和远方的人玩
play-friend = 和朋友在线玩
play-stranger = 随机匹配对手
play-by-message = 发消息对战
friend-help = 发出邀请。双方都开着页面，每一步会自动送达。
stranger-summary = 和下一位选择相同规则的人对战。
message-help = 每下一步就把链接发给对方，什么时候有空就什么时候下。
new-live-match = 前两种方式从 0:0 开始。发消息对战会保留比分。

## Hints

hint-best = 最佳
hint-win = 胜
hint-draw = 平
hint-loss = 负
hint-win-in = { $moves } 步胜
hint-loss-in = { $moves } 步负
hint-estimate = 约 { $chance }%
hint-may-hold = 或可守
hint-suggested = 建议下在 { $cell }。
hint-equal = 框出的几步一样好。
hint-all-equal = 下在哪里都一样。
hint-all-lose = 只要对方不失误，下在哪里都会输。
hint-none-holds = 没有找到能守住的下法。
hint-longest = 已知能坚持最久的是 { $cell }。
hint-rest-lose = 没有标记的位置都会输。
hint-words = 格中的字是双方都下对时的结果。
hint-estimates = 估计胜率（未经证明）：
hint-expected = 预计的下法：
forced-win = { $moves ->
    [1] { $who ->
        [you] 你再下一步就能获胜。
        [computer] 电脑再下一步就能获胜。
       *[other] { $name } 再下一步就能获胜。
    }
   *[other] { $who ->
        [you] 你能在 { $moves } 步之内获胜。
        [computer] 电脑能在 { $moves } 步之内获胜。
       *[other] { $name } 能在 { $moves } 步之内获胜。
    }
}
winning-series = 获胜步骤

## Review: stepping back through a game

reviewing = 复盘：第 { $shown } 步，共 { $moves } 步
trying = 复盘：试下其他走法
retrying = 复盘：与电脑练习
tap-to-try = 选一格即可试下，对局本身不会改变。
back-to-review = 回到实战走法
first = 开头
previous = 上一步
next = 下一步
last = 结尾
moves = 落子记录
play-on = 删去之后的棋步并继续下
mistake = 失误
missed-win = 错失胜机
doubtful = 疑问手
cell-played = 实战
cell-better = 更好
no-mistakes = 没有发现明显的失误。
lost-opening = 这盘棋从开局起就已成败局：只要对方不失误，怎么下都无法挽回。
probably-lost-opening = 这盘棋可能从开局起就已成败局。
turning-point = 转折点
more-lessons = 更多讲解（{ $count }）
lesson-player = { $who ->
    [you] 你下在
    [computer] 电脑下在
   *[other] { $name } 下在
}
mistake-win-to-draw = 第 { $number } 步，{ $name } { $cell }，错失胜机：下在 { $better } 就能赢。
mistake-win-to-loss = 第 { $number } 步，{ $name } { $cell }，由胜转负：下在 { $better } 就能赢。
mistake-draw-to-loss = 第 { $number } 步，{ $name } { $cell }，导致输棋：下在 { $better } 就能打平。
mistake-loss = 第 { $number } 步，{ $name } { $cell }，已成败局：下在 { $better } 估计还有 { $chance }% 的胜率。
mistake-quicker-loss = 第 { $number } 步，{ $name } { $cell }，已成败局：下在 { $better } 能坚持更久，但可能也会输。
line-unfinished = 第 { $number } 步，{ $name } { $cell }，没有把线连完：下 { $better } 立即获胜。
win-passed-up = 第 { $number } 步，{ $name } { $cell }，错过了必胜的机会：下 { $better } 可胜。
probably-mistake = 第 { $number } 步，{ $name } { $cell }，可能是失误：下在 { $better } 估计还有 { $chance }% 的胜率。
why-it-loses = 为什么会输
how-it-wins = 更好的下法如何获胜
try-again = 从这里再试一次
graph = 每一步之后哪方占优的估计。红色：{ $x }。蓝色：{ $o }。

## Puzzles

puzzles = 解题
puzzle = 题目
puzzle-numbered = 第 { $number } 题 · { $grade }
count-of = { $count } / { $total }
daily = { $day } 的题目 · 00:00 UTC 更新
puzzle-task = { $mark } 先走，{ $moves } 步取胜
puzzle-task-easy = { $mark }：用 { $moves } 步把三子连成一线
puzzle-moves-left = 还剩 { $moves } 步
puzzle-solved = 解开了！
grade-solved = { $total } 题全解开了！
grade-finished = 你完成了“{ $grade }”。
puzzle-failed = 这次没解开
puzzle-impossible = 此题无解
puzzle-no-win = { $mark } 无法这么快必胜。
puzzle-refuted = { $mark } 下在 { $cell } 后，来不及取胜。
puzzle-lost = { $mark } 先连成了一线。
puzzle-out-of-moves = 步数用完了。
retry = 再试一次
show-me = 看答案
next-puzzle = 下一题
more-puzzles = 更多题目
answer = 答案
answer-starts = 第一步是 { $cell }。
no-answer = 没有找到来得及的胜法
make-puzzle = 把它做成题目
puzzle-from-here = 从这个局面开始解题
share-puzzle = 分享这道题
share-result = 发送结果
share-solution = 发送我的解法
result-alone = { $puzzle }：我没靠帮助就解开了。你能解开吗？
result-helped = { $puzzle }：我靠一点帮助解开了。你能解开吗？
result-solution = { $puzzle }：我的解法是 { $moves }。
result-daily = 每日一题，{ $day }
solution-address-help = 这个网址含有你的走法，会透露答案。
back-to-puzzle = 返回题目
open-puzzle = 打开题目
puzzle-address-help = 这个地址只有题目，不含你的走法。
puzzles-help = 面对最强的防守，请在规定的步数内取胜。只计算你自己的步数。
todays-puzzle = 今日一题
progress-help = 你的进度就在本页的网址里。收藏它，下次就能接着做。
carry-on = 继续
carry-on-with = 继续做第 { $number } 题
all-solved = 你解开了所有题目！
see-or-print = 查看全部或打印
solved-mark = 已解开
grade-name = { $grade ->
    [1] 入门
    [2] 双重威胁
    [3] 四子连线
    [4] 多想几步
    [5] 五子连线
    [6] 五子棋
    [7] 连续进攻
   *[other] 大师
}
grade-goal = { $moves } 步取胜
grade-goals = { $least } 至 { $most } 步取胜
grade-numbers = 第 { $first }–{ $last } 题
start-grade = 开始
worksheet-help = 选一道题，或把本页打印成练习纸。
worksheet-name = 姓名：
worksheet-task = 在每个棋盘上画出你的第一步，并在旁边写上 1。如果还要走更多步，就连同对手的应对一起画出来，并标上序号。
answers = 答案
answers-help = 胜方的走法用粗体表示。第一步没有别的解法，之后的走法可能不同。

## The editor, where someone makes a position of their own

make-your-own = 自己出题
edit-position = 编辑这个局面
editor = 摆一个局面
editor-cue = 选择 X、O 或橡皮，再点格子。
editor-tool = 点格子时放上什么
eraser = 橡皮
editor-turn = 轮到谁
unreachable = 正常对局下不出这个局面。{ $cause }
editor-over = 这个局面下对局已经结束，谁都不能再下了。
editor-no-win = 还不能做成题目，因为没有找到 { $mark } 的必胜走法。
editor-sizes = 想用其他大小，请先设置一局棋，再在“更多”里选“编辑这个局面”。
play-from-here = 从这里开始下
clear-board = 清空棋盘

## Sharing

share-title = 分享这一局
send-to = 发给 { $name }
send-result = 把结果发给 { $name }
i-am = 我是 { $name }
address = 网址（可复制）
address-help = 整局棋都在这个网址里。可以收藏它，或发给下一步要下的人。
by-message-help = 对方下完后，会给你发回一个新链接。
send-result-help = 再来一局之前先发送结果，否则对方看不到这局的结局。
send-email = 用邮件发送
send-sms = 用短信发送
qr-code = 网址的二维码
address-loopback = 这个网址只指向本机，其他设备打不开。启动服务器时，请把 { $url } 设为其他设备能访问的地址；如果没有使用代理，还要加上 { $host }。
address-proxied = 服务器似乎在代理后面，别人可能打不开这个网址。启动时请把 { $url } 设为它的外部地址。
picture-png = 图片（PNG）
picture-svg = 棋图（SVG）
record-file = 棋谱（SGF）
embed-page = 把对局嵌入网页（HTML）
embed-readme = 把棋图放进 README（Markdown）
embed-table = 在 README 或邮件里开始对局（HTML 表格）
whole-page = 打开完整页面

## How to play

help = 怎么玩
help-in-a-row = 双方轮流在空格里落子。谁先把足够多的棋子连成一线，谁就获胜，横、竖、斜都可以。棋盘下满还没人连成，就是平局。
help-sizes = “经典”要在 3×3 棋盘上连成三子，“四子棋”要在 6×6 上连成四子，“五子棋”要在 15×15 上连成五子。其他大小可以在“设置”里选。
help-vanishing = 和“经典”一样，连成三子就获胜。你下一颗要消失的棋子会变淡。你一落子它就消失，所以它不能用来连线，你也不能下在它那一格。
help-ultimate = 一共有九个小棋盘。第一步可以下在任何位置。
diagram-line = X 连成一条斜线，赢了。
diagram-before = 轮到 X。双方最早的一子都变淡了。
diagram-after = X 下在右下角，变淡的 X 消失了，所以斜线没有连成。
diagram-sent = X 下了左上角的格子，所以 O 必须下在左上角的小棋盘。
diagram-boards = X 赢下的三个小棋盘连成一线，赢得了整局。
help-ways = 对战方式
help-two-players = 在同一台设备上轮流下。名字和头像可以在“设置”里选。
help-computer = 可以选“简单”“中等”或“困难”，也可以让“自动”从十个等级中找到适合你的难度。
help-online = 邀请朋友、随机匹配对手，或者每下一步就把链接发给对方。
help-learning = “提示”会建议一步棋。“复盘”带你回看整局，并指出其中的失误。
help-link = 链接就是棋局
help-link-intro = 本站没有账号，不用 Cookie，也不保存任何内容。整局棋都在页面的网址里，所以你可以收藏它，或发给别人。下面逐项说明你的网址。
link-part = { $part ->
    [turn] 下一步轮到谁
    [rules] 规则
    [board] 从上到下的各行，e 表示一个空位，数字表示空位的个数
    [moves] 已下的每一步，用列字母和行号表示
    [resigned] 谁认输了
    [review] 复盘显示的内容
    [opponent] 你的对手
    [puzzle] 题目
    [players] 玩家的名字和头像
    [score] 之前几局的比分
   *[display] 页面的显示方式
}

## The set-up form

set-up = 设置
game = 对局
error-title = 错误：{ $title }
kind = 玩法
kind-in-a-row = 连子棋
width = 宽度
height = 高度
win-length = 连子数
automatic = 自动
size-help = 每边 { $least } 到 { $most } 格。如果不指定，获胜所需的连子数等于短边的格数，最多五子。
exact = 超过连子数不算赢
another-person = 另一位玩家
computer-and-x = 电脑，我执 X
computer-and-o = 电脑，我执 O
computer-level = 电脑难度
name-x = X 的名字
name-o = O 的名字
your-name = 你的名字（选填）
save-name = 保存
online-whose = 你将接替 { $name }。发消息对战时，你会沿用其获胜局数。
online-other = 如果你是 { $name }，请改填这个名字。
opponents-name = 对手的名字
players-help = 和电脑玩时，只使用你这一方的名字和头像。
avatar-x = X 的头像
avatar-o = O 的头像
avatar = { $avatar ->
    [cat] 小猫
    [fox] 狐狸
    [owl] 猫头鹰
    [frog] 青蛙
    [fish] 小鱼
    [ghost] 幽灵
    [robot] 机器人
    [rocket] 火箭
    [star] 星星
    [heart] 爱心
   *[none] 普通棋子
}
new-match-with-computer = 改选电脑会从 0:0 开始新比赛。
new-match-with-person = 改选真人会从 0:0 开始新比赛。
new-match-drops-player = 对手的名字和头像会被清除。
new-match-by-import = 导入对局会开始新的比赛，比分为 0:0。
wins-help = 改名或换边后，各自的胜局都会保留。
from-zero = 开始新比赛，比分清零
start-game = 开始游戏
save-and-continue = 保存并继续
empty-and-start = 清空棋盘并开始
start-new-game = 开始新的一局
needs-new-board = 更改规则、双方、先手或开始新比赛后，本局无法继续。请改回去，或清空棋盘。
field-error = { $label }：{ $cause }

## Importing a game record

import = 导入棋谱
import-label = 棋谱
import-help = 请粘贴落子记录（如 h8 i9 h9）、本站或 Gomocalc 的对局链接、PlayOK 棋谱，或 Gomocup .psq 文件、SGF 文件的内容。
import-file = 或选择文件，如从“分享”保存的文件
import-size = 只有落子记录时使用的棋盘
import-review = 复盘对局
import-so-far = 打开出错前的对局
record-empty = 请先粘贴棋谱，或选择棋谱文件。
record-too-long = 棋谱超过了 { $kilobytes } KB 的上限。
record-unknown = 这段文字里没有能识别的落子记录。每一步请写成列字母加行号，如 e5 d4。终极棋也一样，位置从左上角的 a1 到 i9。
record-size = 棋谱的棋盘大小“{ $text }”不在 { $least } 到 { $most } 之间。
record-set-up = 棋谱开头摆好的棋子，不是正常对局能下出的局面。
record-not-a-move = 第 { $number } 步“{ $text }”不是有效的位置。
record-pass = 第 { $number } 步是停一手，但本游戏不能停一手。
record-out-of-turn = 第 { $number } 步的次序不对，可能漏了一步。
record-taken = 第 { $number } 步 { $cell } 下在了已有棋子的格子里。
record-off-board = 第 { $number } 步 { $cell } 不在棋盘上。
record-off-assumed-board = 第 { $number } 步 { $cell } 不在棋盘上。棋谱没有注明棋盘大小，因此按 { $size } 处理。只有落子记录时，可以在下方另选棋盘。
record-closed-early = 右括号使对局在第 { $number } 步之前结束，但后面还有落子记录。
record-joined = 两段记录已在第 { $number } 步后的空行处合并。
record-after-end = 第 { $number } 步 { $cell } 出现在对局结束之后，这可能是多盘对局。
record-not-allowed = 第 { $number } 步 { $cell } 下在了当时不能下的小棋盘里。
record-renju = 第 { $number } 步形成了连珠（renju）规则禁止的长连，而本游戏没有这种规则。
record-caro = 第 { $number } 步形成的连线两端都被堵住。按 caro 规则这不算获胜，而本游戏没有这种规则。
record-encoding = 文件不是 UTF-8，也没有用 CA 注明编码，可能会丢失棋步。

## Live play between two browsers

invites = { $name } 邀请你来下棋
invited = 有人邀请你来下棋
guest-first = 你执 O，你先下。
guest-second = 你执 O，对方先下。
guest-resumes = 对局从这里继续，你执 { $mark }。
join = 加入对局
lost-tab = 这个邀请是你自己发的吗？那就不要加入，请回到创建邀请的标签页。如果已经关掉了，可以从浏览器的历史记录里重新打开。
waiting-for-friend = 正在等你的朋友
waiting-for-stranger = 正在等待对手
waiting-for-host = 正在等待邀请人
waiting-for = 正在等待 { $name }
host-help = 把这个链接发给朋友，或让朋友扫码。然后回到本页，朋友一加入就开始。
resume-help = 这个新链接会接着你们的对局和比分继续。朋友原来的页面已连不上你，需要改用这个链接。
guest-help = 创建邀请的页面一打开，对局就会开始。请让邀请你的人回到那个页面。
stranger-help = 只要有人选了相同的规则，对局就会开始。
try-here = 在这台设备上试试
try-here-help = 这会在新标签页中打开朋友那一方的页面。如果你在那里加入，这个邀请就用掉了。
alone = 现在没有其他人在等。
no-host = 邀请人一直没来，这个邀请可能已失效。请让对方重新邀请你。
play-computer = 和电脑玩
away = { $name } 好像离开了。
left = { $name } 已退出。
away-friend-help = 如果朋友发起了新邀请，请向对方要链接。如果朋友找不到页面了，请重新邀请：对局和比分都会保留。
away-stranger-help = 双方都开着页面，才能收到对方下的棋。你可以等一等，或另找对手。
invite-back = 重新邀请
carry-on-by-message = 发消息继续下
ordinary-link = 作为普通链接打开
another-opponent = 另找对手
unsent = { $name } 可能还没收到你这步棋。
unconfirmed = 这可能不是最新的局面。
replaced = 你的局面已过时，已换成最新的。
two-taps = 点一下预览，再点一下落子。
rematch-offered = 你已邀请对方再来一局。
rematch-asked = { $name } 想再来一局。
draw-offered = 你已提议平局。
draw-asked = { $name } 提议平局。
game-offered = 你已提议玩{ $game }（{ $size }）。
game-asked = { $name } 提议玩{ $game }（{ $size }）。
propose-game = 或提议玩别的棋：
accept-game = 同意玩{ $game }
withdraw = 撤回提议
stalled = 更新已停止。
resume = 继续
crowded = 等待的页面太多，正在重试……
restarting = 服务器正在重启，请稍等……
leave = 离开
check = 立即查看
send-and-check = 发送并查看
pause = 暂停更新
unpause = 恢复更新
paused-help = 更新已暂停。点“发送并查看”后，才会发出你下的棋，并收到对方下的棋。
seat-help = 本页的网址就是你的座位。回到本页即可继续，请不要分享给别人。

## The game as plain text, for a terminal

text-score = 比分：{ $x } { $xwins }，{ $o } { $owins }，平局 { $ties }
text-suggested = 建议：{ $cell }
text-proven = 已算定：{ $cells }
text-game = 对局
text-move = 要落子，请在该网址后加上位置，例如

## Error pages: a heading, what happened, and a button that leads on

bad-link-title = 这个链接无法使用
bad-link = 无法使用 { $field }：{ $cause }
nearest-game = 前往最接近的有效对局
nearest-game-sized = 前往最接近的有效对局（{ $size } 棋盘）
not-found-title = 找不到页面
not-found = 这个网址没有对应的页面。
lost-mark = 这个链接少了问号，不过对局还在里面。
open-game = 前往对局
method-title = 不允许这种请求方法
method = 这个网址只接受 { $methods } 请求。
query-too-long-title = 这个链接太长了
query-too-long = 查询部分有 { $bytes } 字节，上限是 { $most } 字节。
bad-form-title = 无法读取这个表单
form-too-long = 表单超过了 { $most } 字节的上限。
body-too-long = 内容太长。棋谱最多 { $kilobytes } KB，其他表单最多 { $most } 字节。
not-a-form = 表单必须以 application/x-www-form-urlencoded 格式发送。
form-too-slow = 表单传送超时，请返回后重新发送。
refused-title = 无法加入这一局
full = 人数已满：你等的玩家已经有对手了。如果那就是你，你的座位在另一个标签页或浏览器的历史记录里。如果找不到了，请让朋友点“重新邀请”，就能继续对局。
other-rules = 邀请人现在的规则和你接受的不一样了。请让对方重新邀请你。
try-seat-again = 再试试这个座位
prefetch-title = 没有落子
prefetch = 浏览器的预加载不会在在线对局中落子。请打开链接来下棋。
busy-title = 请稍等
busy = 服务器现在太忙了，请过几秒再试。
busy-page = 服务器现在太忙了。内容都还在，本页会自动重试。
busy-form = 服务器现在太忙了。请过几秒刷新本页，重新提交表单。
try-now = 立即重试
broken-title = 出了点问题
broken = 服务器处理这一局时出错了，故障已记录。

## Why a value can’t be used

repeated = 这一项出现了两次，另一个值是 { $other }。
contradicts = 它与“{ $key }”矛盾。
not-one-of = 必须是 { $others } 或 { $last }。
not-in-range = 必须是 { $least } 到 { $most } 之间的整数。
not-a-win = 必须是 { $least } 到 { $most } 之间的整数，棋盘上才放得下。
only-one-win = 棋盘这么小，只能是 { $least }。
not-a-move-count = 必须是 0 到 { $most } 之间的整数，因为链接里只有这么多步。
fixed-by-variant = 这种玩法有自己的规则，棋盘总是 { $size }。
zero-for-o = 其中的数字零（0）可能应该是字母 o。
not-a-size = 大小是一个数（如 15）或两个数（如 7x6），范围是 { $least } 到 { $most }。
not-a-day = 日期按年、月、日来写，如 2026-12-28。
future-day = 那天的题目要到当天 00:00 UTC 才公布。
not-editable = 编辑器只能用于“连子棋”。
not-a-cell = “{ $text }”不是有效的位置。位置由列字母和行号组成，如 b2。
not-a-mark = “{ $text }”不是 x、o、表示空位的 e 或分隔各行的 -。
ragged = 第 { $row } 行有 { $found } 格，但第一行有 { $expected } 格。
not-square = { $cells } 个格子排不成正方形，所以各行之间要用 - 隔开。
board-size = 棋盘每边必须是 { $least } 到 { $most } 格。
name-too-long = 名字最多 { $most } 个字符，这个名字有 { $length } 个。
name-has-control = 名字里不能有制表符、换行符等控制字符。
not-unicode = 这不是有效的 UTF-8 文本。
after-the-end = 在下 { $cell } 之前，对局就已经结束了。
counts = X 有 { $x } 子，O 有 { $o } 子，但轮流落子时双方最多只差一子。
both-won = 这里 X 和 O 都有获胜连线。
played-on = { $mark } 已经赢了，{ $other } 却又下了棋。
won-twice = { $mark } 的几条获胜连线不可能由最后一步同时连成。
turn-of = 这个棋盘上最后一步是 { $other } 下的，所以该轮到 { $mark }。
not-played = 这些不是棋盘上的最后几步，因为 { $mark } 不可能下在 { $cell }。
not-from-moves = 这种玩法的链接必须包含每一步，而这些棋步得到的是另一个棋盘。
classic-turn = 在经典链接中，它表示刚下完的一方，而在这个棋盘上是 { $mark }。
cut-short = 这一项缺失或不完整，链接可能被截断了。
not-stamped = 这个座位没有出现过这个局面，说明链接被改动过。
