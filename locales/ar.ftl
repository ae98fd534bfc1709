### Arabic (Modern Standard). Model-made, and not reviewed by native speakers.

## The language itself

language-name = العربية
language-direction = rtl
languages = اللغات

## Every page

site-name = إكس أو
site-description = لعبتا إكس أو وغوموكو على أي لوحة: مع صديق أو الحاسوب أو شخص عبر الإنترنت. بلا تسجيل وبلا نصوص برمجية.
go-to-site = الانتقال إلى { $site }
players = اللاعبان

## The scoreboard, which has little room

player-x = اللاعب X
player-o = اللاعب O
you = أنت
computer = الحاسوب
draws = تعادل

## The state of a game: one short line above the board

to-move = دور { $name }
your-turn = دورك
their-turn = دور { $name }
computers-turn = دور الحاسوب
wins = فوز { $name }
you-win = لقد فزت
you-lose = لقد خسرت
drawn = تعادل
rules = لوحة { $size }، الفوز بصف من { $win }
rules-exact = لوحة { $size }، الفوز بصف من { $win } بالضبط
rules-vanishing = المتلاشية: تبقى آخر 3 علامات فقط
rules-ultimate = الكبرى: اربح 3 لوحات في صف
against-easy = المستوى: سهل
against-medium = المستوى: متوسط
against-hard = المستوى: صعب
level-step = المستوى { $step } من { $steps }
played = حركة { $name }: { $cell }
computer-played = لعب الحاسوب في { $cell }
resigned = استسلام من { $name }
story = { $latest }. { $status }

## Notices beside the state, in two short lines at most

cell-taken = الخانة { $cell } مشغولة.
cell-off-board = الخانة { $cell } خارج اللوحة.
cell-leaving = الخانة { $cell } ما زالت مشغولة: علامتها تختفي بعد الحركة.
cell-elsewhere = ليس { $cell }: يجب اللعب الآن { $board }.
cell-closed = ليس { $cell }: اللوحة التي رُبحت مغلقة.
game-over = انتهت هذه اللعبة.
not-your-turn = ليس دورك الآن.
wait-for-computer = الآن دور الحاسوب.
by-message-cue = { $name }: العب ثم أرسل الرابط إلى { $other }.
did-undo = أُلغيت حركتك الأخيرة من جانب { $name }.
did-draw = أُعلن تعادل الجولة السابقة من جانب { $name }.
did-restart = أُعيدت الجولة بلا نتيجة من جانب { $name }.
did-reset = مُسحت اللوحة والنتيجة من جانب { $name }.
dead = لم يعد الفوز ممكنًا لأحد.
overlong = الصف المحدَّد أطول من أن يفوز: المطلوب { $win } في صف بالضبط.
cut = يبدو الرابط مقطوعًا، وقد تنقصه حركات أو النتيجة. اطلبه مرة أخرى.

## The two other kinds of game

how-vanishing = تبقى لك ثلاث علامات فقط: علامتك الرابعة تمحو أقدم علاماتك.
how-ultimate = خانتك تحدد لوحة منافسك: إذا لعبت في أعلى اليسار، فعليه اللعب في اللوحة العلوية اليسرى.
how-endless = بعد { $moves } حركة بلا فائز، تنتهي اللعبة بالتعادل.
how-small-boards = بثلاث علامات في صف تربح لوحة صغيرة، وبثلاث لوحات صغيرة في صف تربح اللعبة.
how-closed = تُغلق اللوحة إذا رُبحت أو امتلأت. ومن يُرسل إليها يلعب في أي لوحة مفتوحة.
how-drawn = إذا لم يستطع أحد ربح ثلاث لوحات صغيرة في صف، تنتهي اللعبة بالتعادل.
oldest-mark = علامة { $figure } الباهتة في { $cell } تختفي { $who ->
    [you] عند حركتك التالية.
    [computer] عند حركة الحاسوب التالية.
   *[other] عند حركة { $name } التالية.
}
no-faint-line = العلامة الباهتة لا تكمل صفًا.
lowest-first = يختفي الرقم الأصغر أولًا.
draw-in = الحركات المتبقية حتى التعادل: { $moves }.
place = { $place ->
    [0] أعلى اليسار
    [1] أعلى الوسط
    [2] أعلى اليمين
    [3] وسط اليسار
    [4] المركز
    [5] وسط اليمين
    [6] أسفل اليسار
    [7] أسفل الوسط
   *[8] أسفل اليمين
}
in-board = { $place ->
    [0] في اللوحة العلوية اليسرى
    [1] في اللوحة العلوية الوسطى
    [2] في اللوحة العلوية اليمنى
    [3] في اللوحة الوسطى اليسرى
    [4] في اللوحة المركزية
    [5] في اللوحة الوسطى اليمنى
    [6] في اللوحة السفلية اليسرى
    [7] في اللوحة السفلية الوسطى
   *[8] في اللوحة السفلية اليمنى
}
played-place = { $who ->
    [you] لعبت في { $place }
    [computer] لعب الحاسوب في { $place }
   *[other] كانت حركة { $name } في { $place }
}
sent-to = { $played }، لذا { $who ->
    [you] عليك اللعب { $board }.
    [computer] على الحاسوب اللعب { $board }.
   *[other] على { $name } اللعب { $board }.
}
sent-anywhere = { $played }، لكن لوحة ذلك الموضع { $closed ->
    [won] رُبحت
   *[full] امتلأت
}، لذا { $who ->
    [you] يمكنك اللعب في أي لوحة مفتوحة.
    [computer] بإمكان الحاسوب اللعب في أي لوحة مفتوحة.
   *[other] بإمكان { $name } اللعب في أي لوحة مفتوحة.
}
board-won = { $who ->
    [you] أكملت صفًا من ثلاث علامات { $board }، فربحتها.
    [computer] أكمل الحاسوب صفًا من ثلاث علامات { $board }، فربحها.
   *[other] اكتمل صف من ثلاث علامات { $board }، فصارت من نصيب { $name }.
}
why-drawn = لا يستطيع أحد ربح ثلاث لوحات صغيرة في صف، فالنتيجة تعادل. كثرة اللوحات لا تعني الفوز.
boards-won = اللوحات الصغيرة المربوحة ({ $name }): { $boards }.
boards-full = اللوحات الصغيرة الممتلئة التي لا تُحسب لأحد: { $boards }.
target-cells = يجب أن تكون الحركة التالية في الخانات { $cells }.

## Buttons beside the state

play-again = العب مجددًا
call-draw = إعلان التعادل
computer-move = دع الحاسوب يلعب
let-computer = دع الحاسوب يردّ
back-to-game = العودة إلى اللعبة
give-up = استسلام
give-up-help = سيُحسب الفوز في هذه الجولة لصالح { $name }، ولا رجعة في ذلك.
give-up-confirm = نعم، أستسلم
undo-help = سيؤدي هذا إلى التراجع عن حركة { $name }، وسيُبلَّغ الطرف الآخر بذلك.
undo-confirm = نعم، أتراجع

## The board, for screen readers and keyboards

cell-empty = فارغة
cell-winning = ضمن صف الفوز
cell-latest = آخر حركة
cell-overlong = في صف أطول من اللازم
cell-fading = تختفي عند حركة صاحبها التالية
cell-barred = لا يمكن اللعب فيها الآن
cell-in-won-board = في لوحة ربحها { $mark }
skip-board = تخطي اللوحة
type-cell = اكتب خانة، مثل { $cell }
type-any-cell = اكتب حرف الخانة ورقمها
play-cell = العب

## Buttons under the board. Four share a row on a phone

undo = تراجع
restart = من جديد
hints = تلميحات
hide-hints = بلا تلميحات
share = مشاركة
zoom-in = خانات أكبر
zoom-out = كل اللوحة
review = مراجعة
show-numbers = أرقام الحركات
hide-numbers = إخفاء الأرقام
flip = قلب اللوحة
reset = مسح اللوحة والنتيجة
more = المزيد
score-cleared = مُسحت النتيجة.
take-back = استعادتها

## Choices before a game. Three or four share a row on a phone

classic = الكلاسيكية
gomoku = غوموكو
four-in-a-row = أربعة
another-game = لعبة أخرى
another-game-help = ستنتهي اللعبة الحالية دون أن تُحسب، وتبقى النتيجة كما هي.
vanishing = المتلاشية
ultimate = الكبرى
opponent = المنافس
two-players = لاعبان
play-as = اللعب بـ { $mark }
let-start = ليبدأ { $name }
computer-starts = ليبدأ الحاسوب
i-start = سأبدأ أنا
tap-to-start = اختر خانة لتبدأ.
try-livelier = تعادلات كثيرة! جرّب «{ $game }»
level = المستوى
easy = سهل
medium = متوسط
hard = صعب
ladder-rule = إذا فزت صعدت مستوى، وإذا خسرت نزلت مستوى.
ladder-up = وصلت إلى المستوى { $step }!
ladder-top = تغلّبت على أعلى مستوى!
ladder-next = اللعبة التالية: المستوى { $step }
try-auto = جرّب «تلقائي» ليجد مستواك
first-move = الحركة الأولى
online = عبر الإنترنت
play-online = اللعب عن بُعد
play-friend = مع صديق عبر الإنترنت
play-stranger = مع أي لاعب متاح
play-by-message = بالمراسلة
friend-help = أرسل دعوة. أبقيا الصفحة مفتوحة لتصل كل حركة تلقائيًا.
stranger-summary = العب مع أول شخص يطلب هذه القواعد.
message-help = تبادلا رابطًا بعد كل حركة، متى سمح الوقت.
new-live-match = الخياران الأولان يبدآن من الصفر. وبالمراسلة تستمر مباراتكما.

## Hints

hint-best = الأفضل
hint-win = فوز
hint-draw = تعادل
hint-loss = خسارة
hint-win-in = فوز في { $moves }
hint-loss-in = خسارة في { $moves }
hint-estimate = نحو { $chance }%
hint-may-hold = قد تنقذ
hint-suggested = الحركة المقترحة هي { $cell }.
hint-equal = الحركات المحاطة بإطار متساوية في الجودة.
hint-all-equal = لا توجد حركة أفضل من غيرها.
hint-all-lose = كل الحركات تخسر إن لم يخطئ المنافس.
hint-none-holds = لم يُعثر على حركة تصمد.
hint-longest = أطول دفاع معروف هو { $cell }.
hint-rest-lose = كل خانة بلا علامة خاسرة.
hint-words = تذكر الخانة نهاية اللعبة مع أفضل لعب.
hint-estimates = فرص تقديرية غير مثبتة:
hint-expected = الحركات المتوقعة:
forced-win = { $moves ->
    [one] { $who ->
        [you] يمكنك الفوز بحركة واحدة أخرى.
        [computer] بإمكان الحاسوب الفوز بحركة واحدة أخرى.
       *[other] بإمكان { $name } الفوز بحركة واحدة أخرى.
    }
    [two] { $who ->
        [you] يمكنك الفوز خلال حركتين.
        [computer] بإمكان الحاسوب الفوز خلال حركتين.
       *[other] بإمكان { $name } الفوز خلال حركتين.
    }
    [few] { $who ->
        [you] يمكنك الفوز خلال { $moves } حركات.
        [computer] بإمكان الحاسوب الفوز خلال { $moves } حركات.
       *[other] بإمكان { $name } الفوز خلال { $moves } حركات.
    }
   *[other] { $who ->
        [you] يمكنك الفوز خلال { $moves } حركة.
        [computer] بإمكان الحاسوب الفوز خلال { $moves } حركة.
       *[other] بإمكان { $name } الفوز خلال { $moves } حركة.
    }
}
winning-series = حركات الفوز

## Review: stepping back through a game

reviewing = مراجعة: الحركة { $shown } من { $moves }
trying = مراجعة: تجربة حركات أخرى
retrying = مراجعة: تدريب ضد الحاسوب
tap-to-try = اختر خانة لتجرّب حركة. تبقى اللعبة كما هي.
back-to-review = العودة إلى حركات اللعبة نفسها
first = الأولى
previous = السابقة
next = التالية
last = الأخيرة
moves = الحركات
play-on = حذف الحركات اللاحقة ومتابعة اللعب
mistake = خطأ
missed-win = فوز ضائع
doubtful = مشكوك فيها
cell-played = لُعبت
cell-better = أفضل
no-mistakes = لم يُعثر على خطأ واضح.
lost-opening = كانت اللعبة خاسرة منذ الافتتاح: لا حركة كانت ستنقذها إن لم يخطئ المنافس.
probably-lost-opening = كانت اللعبة خاسرة منذ الافتتاح على الأرجح.
turning-point = نقطة التحول
more-lessons = دروس أخرى ({ $count })
lesson-player = { $who ->
    [you] حركتك
    [computer] حركة الحاسوب
   *[other] حركة { $name }
}
mistake-win-to-draw = { $name } في { $cell } (الحركة { $number }) أضاعت الفوز: اللعب في { $better } يحقق الفوز.
mistake-win-to-loss = { $name } في { $cell } (الحركة { $number }) أضاعت اللعبة: اللعب في { $better } يحقق الفوز.
mistake-draw-to-loss = { $name } في { $cell } (الحركة { $number }) أضاعت اللعبة: اللعب في { $better } يحقق التعادل.
mistake-loss = { $name } في { $cell } (الحركة { $number }) تؤدي إلى خسارة حتمية: اللعب في { $better } يُبقي فرصة فوز تُقدَّر بنحو { $chance }%.
mistake-quicker-loss = { $name } في { $cell } (الحركة { $number }) تؤدي إلى خسارة حتمية: اللعب في { $better } يطيل الصمود، لكنه يخسر أيضًا على الأرجح.
line-unfinished = { $name } في { $cell } (الحركة { $number }) تركت صفًا دون إكمال: { $better } تفوز فورًا.
win-passed-up = { $name } في { $cell } (الحركة { $number }) فوّتت فوزًا حتميًا: { $better } تفوز.
probably-mistake = { $name } في { $cell } (الحركة { $number }) خطأ على الأرجح: اللعب في { $better } يُبقي فرصة فوز تُقدَّر بنحو { $chance }%.
why-it-loses = لماذا تخسر
how-it-wins = كيف تفوز الحركة الأفضل
try-again = حاول مجددًا من هنا
graph = تقدير لمن كان وضعه أفضل بعد كل حركة. الأحمر: { $x }. الأزرق: { $o }.

## Puzzles

puzzles = ألغاز
puzzle = لغز
puzzle-numbered = اللغز { $number } · { $grade }
count-of = { $count } من { $total }
daily = لغز { $day } · التالي عند 00:00 UTC
puzzle-task = يلعب { $mark } ويفوز { $moves ->
    [one] بحركة واحدة
    [two] بحركتين
    [few] في { $moves } حركات
   *[other] في { $moves } حركة
}
puzzle-task-easy = { $mark }: اجمع ثلاث علامات في صف { $moves ->
    [one] بحركة واحدة
    [two] بحركتين
    [few] في { $moves } حركات
   *[other] في { $moves } حركة
}
puzzle-moves-left = الحركات المتبقية: { $moves }
puzzle-solved = تم الحل!
grade-solved = حللتها كلها ({ $total })!
grade-finished = أنهيت «{ $grade }».
puzzle-failed = ليس هذه المرة
puzzle-impossible = هذا مستحيل
puzzle-no-win = لا يضمن { $mark } الفوز بهذه السرعة.
puzzle-refuted = بعد { $mark } في { $cell } لا تكفي الحركات للفوز.
puzzle-lost = أكمل { $mark } خطًا قبلك.
puzzle-out-of-moves = نفدت الحركات.
retry = حاول مجددًا
show-me = أرني الحل
next-puzzle = اللغز التالي
more-puzzles = ألغاز أخرى
answer = الحل
answer-starts = يبدأ بالخانة { $cell }.
no-answer = لم يُعثر على فوز في الوقت المحدد
make-puzzle = اجعلها لغزًا
puzzle-from-here = ابدأ اللغز من هذا الوضع
share-puzzle = شارك هذا اللغز
share-result = أرسل النتيجة
share-solution = إرسال حلّي
result-alone = { $puzzle }: حللته دون مساعدة. هل تستطيع حلّه؟
result-helped = { $puzzle }: حللته ببعض المساعدة. هل تستطيع حلّه؟
result-solution = { $puzzle }: حلّي هو { $moves }.
result-daily = لغز اليوم، { $day }
solution-address-help = يُظهر هذا العنوان حركاتك، فهو يكشف الحل.
back-to-puzzle = العودة إلى اللغز
open-puzzle = افتح اللغز
puzzle-address-help = يحوي العنوان اللغز دون حركاتك.
puzzles-help = حقّق الفوز في عدد الحركات المحدد أمام أفضل دفاع. تُحسب حركاتك وحدها.
todays-puzzle = لغز اليوم
progress-help = تقدّمك محفوظ في عنوان هذه الصفحة، فاحفظه في المفضلة لتتابع لاحقًا.
carry-on = تابع
carry-on-with = تابع من اللغز { $number }
all-solved = حللت كل الألغاز!
see-or-print = عرض الكل أو الطباعة
solved-mark = تم حله
grade-name = { $grade ->
    [1] الخطوات الأولى
    [2] التهديد المزدوج
    [3] أربعة في صف
    [4] التفكير المسبق
    [5] خمسة في صف
    [6] غوموكو
    [7] هجمات طويلة
   *[other] الأستاذ
}
grade-goal = حركات الفوز: { $moves }
grade-goals = حركات الفوز: من { $least } إلى { $most }
grade-numbers = الألغاز { $first } إلى { $last }
start-grade = ابدأ
worksheet-help = اختر لغزًا، أو اطبع هذه الصفحة ورقةَ عمل.
worksheet-name = الاسم:
worksheet-task = ارسم حركتك الأولى على كل لوحة، واكتب 1 بجانبها. إن احتجت إلى حركات أخرى، فارسمها ورقّمها أيضًا، مع ردود الخصم.
answers = الحلول
answers-help = حركات الفائز بخط عريض. لا تفوز أي حركة أولى أخرى في الوقت المحدد، لكن الحركات التالية قد تختلف.

## The editor, where someone makes a position of their own

make-your-own = اصنع لغزك
edit-position = عدّل هذا الوضع
editor = أنشئ وضعًا
editor-cue = اختر X أو O أو الممحاة، ثم المس الخانات.
editor-tool = ما يوضع في الخانة عند لمسها
eraser = الممحاة
editor-turn = لمن الدور
unreachable = لا يمكن الوصول إلى هذا الوضع باللعب. { $cause }
editor-over = انتهت اللعبة هنا، فلا يستطيع أحد اللعب.
editor-no-win = لا يصلح هذا لغزًا بعد، إذ لم يُعثر على فوز حتمي للاعب { $mark }.
editor-sizes = لأي حجم آخر، جهّز لعبة، ثم اختر «عدّل هذا الوضع» من «المزيد».
play-from-here = العب من هنا
clear-board = إفراغ اللوحة

## Sharing

share-title = شارك هذه اللعبة
send-to = أرسل هذا إلى { $name }
send-result = أرسل النتيجة إلى { $name }
i-am = أنا { $name }
address = العنوان، للنسخ
address-help = يحمل العنوان اللعبة كلها. احفظه في المفضلة، أو أرسله إلى من عليه الدور.
by-message-help = تصلك حركة منافسك في رابط جديد.
send-result-help = أرسل النتيجة قبل جولة جديدة، وإلا فلن يرى خصمك كيف انتهت اللعبة.
send-email = بالبريد الإلكتروني
send-sms = برسالة نصية
qr-code = رمز QR للعنوان
address-loopback = يشير هذا العنوان إلى هذا الحاسوب فقط، فلا تستطيع الأجهزة الأخرى فتحه. شغّل الخادم مع ضبط { $url } على عنوان يمكنها الوصول إليه، ومع { $host } ما لم يكن خلف خادم وكيل.
address-proxied = يبدو أن الخادم خلف خادم وكيل، لذا قد لا يعمل هذا العنوان عند الآخرين. شغّله مع ضبط { $url } على عنوانه الخارجي.
picture-png = صورة (PNG)
picture-svg = مخطط (SVG)
record-file = السجل (SGF)
embed-page = لوضع اللعبة في صفحة ويب (HTML)
embed-readme = لوضع المخطط في ملف README (بصيغة Markdown)
embed-table = لبدء اللعبة في ملف README أو رسالة بريد (جدول HTML)
whole-page = افتح الصفحة كاملة

## How to play

help = طريقة اللعب
help-in-a-row = يضع كل لاعب في دوره علامته في خانة فارغة. يفوز أول من يجمع العدد المطلوب من علاماته في صف: أفقي أو عمودي أو قطري. وإذا امتلأت اللوحة دون صف كهذا، فالنتيجة تعادل.
help-sizes = تحتاج في «الكلاسيكية» إلى ثلاث علامات في صف على لوحة 3×3، وفي «أربعة» إلى أربع على 6×6، وفي «غوموكو» إلى خمس على 15×15. ويمكنك اختيار أي حجم آخر من «الإعدادات».
help-vanishing = تفوز بثلاث علامات في صف، كما في «الكلاسيكية». العلامة التي حان دورها لتختفي تظهر باهتة. وهي تختفي حين تلعب، فلا تكمل صفك، ولا يمكنك اللعب في خانتها.
help-ultimate = هناك تسع لوحات صغيرة. يمكن لعب الحركة الأولى في أي مكان.
diagram-line = يفوز X بصف قطري.
diagram-before = الآن دور X. أقدم علامة لكل لاعب باهتة.
diagram-after = لعب X في أسفل اليمين، فاختفت علامة X الباهتة. لذا لم يكتمل الصف القطري.
diagram-sent = لعب X في خانة أعلى اليسار، لذا على O اللعب في اللوحة العلوية اليسرى.
diagram-boards = ربح X ثلاث لوحات صغيرة في صف، ففاز باللعبة.
help-ways = أنماط اللعب
help-two-players = تبادلا الأدوار على جهاز واحد. اختارا الأسماء والصور من «الإعدادات».
help-computer = اختر «سهل» أو «متوسط» أو «صعب»، أو دع «تلقائي» يجد مستواك بين عشرة مستويات.
help-online = ادعُ صديقًا، أو العب مع أي لاعب متاح، أو تبادل مع منافسك رابطًا بعد كل حركة.
help-learning = زر «تلميحات» يقترح حركة. وزر «مراجعة» يعيد عرض اللعبة ويبيّن أخطاءها.
help-link = الرابط هو اللعبة
help-link-intro = ليس في هذا الموقع حسابات ولا ملفات تعريف ارتباط، وهو لا يخزّن شيئًا. يحمل عنوان الصفحة اللعبة كلها، فيمكنك حفظه في المفضلة أو إرساله. وهذا عنوان لعبتك، جزءًا جزءًا.
link-part = { $part ->
    [turn] من عليه الدور
    [rules] القواعد
    [board] الصفوف من الأعلى، حيث e خانة فارغة، والرقم عدد الخانات الفارغة
    [moves] الحركات حتى الآن، وكل منها حرف عمود ورقم صف
    [resigned] من استسلم
    [review] ما تعرضه المراجعة
    [opponent] من تلعب ضده
    [puzzle] اللغز
    [players] اسما اللاعبين وصورتاهما
    [score] نتيجة الجولات السابقة
   *[display] طريقة عرض الصفحة
}

## The set-up form

set-up = الإعدادات
game = اللعبة
error-title = خطأ: { $title }
kind = نوع اللعبة
kind-in-a-row = علامات في صف
width = العرض
height = الارتفاع
win-length = صف الفوز
automatic = تلقائي
size-help = عدد الخانات في كل ضلع من { $least } إلى { $most }. وما لم تختر غير ذلك، يكون صف الفوز بطول الضلع الأقصر، ولا يزيد على خمس خانات.
exact = صف أطول من المطلوب لا يفوز
another-person = شخص آخر
computer-and-x = الحاسوب، وأنا X
computer-and-o = الحاسوب، وأنا O
computer-level = مستوى الحاسوب
name-x = اسم اللاعب X
name-o = اسم اللاعب O
your-name = اسمك (اختياري)
save-name = حفظ
online-whose = ستحلّ محل { $name }. وفي اللعب بالمراسلة، تنتقل إليك انتصارات هذا الاسم.
online-other = إذا كنت { $name }، فاكتب هذا الاسم بدلًا من ذلك.
opponents-name = اسم الخصم
players-help = عند اللعب مع الحاسوب، لا يُستخدم إلا اسم الطرف الذي تلعب به وصورته.
avatar-x = صورة اللاعب X
avatar-o = صورة اللاعب O
avatar = { $avatar ->
    [cat] قطة
    [fox] ثعلب
    [owl] بومة
    [frog] ضفدع
    [fish] سمكة
    [ghost] شبح
    [robot] روبوت
    [rocket] صاروخ
    [star] نجمة
    [heart] قلب
   *[none] العلامة العادية
}
new-match-with-computer = اختيار الحاسوب يبدأ مباراة جديدة من الصفر.
new-match-with-person = اختيار شخص يبدأ مباراة جديدة من الصفر.
new-match-drops-player = يُمسح اسم الخصم وصورته.
new-match-by-import = اللعبة المستوردة تبدأ مباراة جديدة من 0–0.
wins-help = يحتفظ كل لاعب بانتصاراته عند تغيير اسمه أو جانبه.
from-zero = بدء مباراة جديدة من نتيجة صفر
start-game = بدء اللعبة
save-and-continue = حفظ ومتابعة
empty-and-start = إفراغ اللوحة والبدء
start-new-game = بدء لعبة جديدة
needs-new-board = لا يمكن متابعة اللعبة بقواعد أو جوانب أو حركة أولى مختلفة، ولا في مباراة جديدة. تراجع عن التغيير أو أفرغ اللوحة.
field-error = { $label }: { $cause }

## Importing a game record

import = استيراد لعبة
import-label = سجل اللعبة
import-help = الصق قائمة حركات مثل ⁦h8 i9 h9⁩، أو رابط لعبة من هنا أو من Gomocalc، أو لعبة من PlayOK، أو ملف Gomocup بامتداد ⁦.psq⁩، أو ملف SGF.
import-file = أو اختر ملفًا، مثل ملف حفظته من «مشاركة»
import-size = اللوحة لقائمة الحركات المجرّدة
import-review = مراجعة اللعبة
import-so-far = فتح اللعبة حتى ذلك الموضع
record-empty = الصق سجل لعبة أولًا، أو اختر ملفها.
record-too-long = السجل أطول من الحد الأقصى، وهو { $kilobytes } كيلوبايت.
record-unknown = ليس في هذا النص حركات يمكن قراءتها. اكتب كل حركة بحرف عمود ورقم صف، مثل ⁦e5 d4⁩. وفي اللعبة «الكبرى» أيضًا، تمتد الخانات من a1 في أعلى اليسار إلى i9.
record-size = حجم اللوحة في السجل، «{ $text }»، ليس بين { $least } و{ $most }.
record-set-up = الأحجار التي يبدأ بها السجل تشكّل وضعًا لا يمكن الوصول إليه باللعب.
record-not-a-move = الحركة { $number }، «{ $text }»، ليست خانة.
record-pass = الحركة { $number } تمرير للدور، ولا تمرير في هذه اللعبة.
record-out-of-turn = الحركة { $number } في غير دورها، فربما تنقص حركة.
record-taken = الحركة { $number }، { $cell }، في خانة مشغولة.
record-off-board = الحركة { $number }، { $cell }، خارج اللوحة.
record-off-assumed-board = الحركة { $number }، { $cell }، خارج اللوحة. لا يذكر السجل حجمًا، فافتُرض الحجم { $size }. لقائمة الحركات المجرّدة، يمكنك اختيار لوحة أخرى أدناه.
record-closed-early = يُنهي قوس إغلاق اللعبة قبل الحركة { $number }، لكن تليه حركات أخرى.
record-joined = دُمجت قائمتان عند السطر الفارغ بعد الحركة { $number }.
record-after-end = الحركة { $number }، { $cell }، تأتي بعد نهاية اللعبة، فقد تكون هذه عدة ألعاب.
record-not-allowed = الحركة { $number }، { $cell }، في لوحة صغيرة لم يكن اللعب فيها مسموحًا.
record-renju = الحركة { $number } تصنع صفًا أطول مما تسمح به قواعد رينجو، وهي غير موجودة في هذه اللعبة.
record-caro = الحركة { $number } تصنع صفًا مسدودًا من طرفيه. هذا لا يفوز في قواعد كارو، وهي غير موجودة في هذه اللعبة.
record-encoding = الملف ليس بترميز UTF-8 ولا يذكر ترميزه في CA، فقد تضيع حركة.

## Live play between two browsers

invites = لديك دعوة للعب من { $name }
invited = لديك دعوة للعب
guest-first = علامتك O، والحركة الأولى لك.
guest-second = علامتك O، والحركة الثانية لك.
guest-resumes = تستمر اللعبة من هنا، وعلامتك { $mark }.
join = الانضمام إلى اللعبة
lost-tab = هل أرسلت هذه الدعوة بنفسك؟ إذن لا تنضم، بل عد إلى علامة التبويب التي أنشأتها فيها. وإن كنت قد أغلقتها، فافتحها من سجل المتصفح.
waiting-for-friend = في انتظار صديقك
waiting-for-stranger = في انتظار منافس
waiting-for-host = في انتظار صاحب الدعوة
waiting-for = في انتظار { $name }
host-help = أرسل هذا الرابط، أو دع صديقك يمسح الرمز. ثم عد إلى هذه الصفحة، وستبدأ اللعبة عند انضمامه.
resume-help = يتابع هذا الرابط الجديد لعبتكما ونتيجتكما. يحتاج إليه صديقك لأن صفحته القديمة لم تعد تصل إليك.
guest-help = تبدأ اللعبة فور فتح الصفحة التي أُنشئت فيها الدعوة. اطلب ممن دعاك العودة إليها.
stranger-help = تبدأ اللعبة فور أن يطلب شخص آخر القواعد نفسها.
try-here = جرّبها على هذا الجهاز
try-here-help = يفتح هذا صفحة صديقك في علامة تبويب جديدة، وإن انضممت منها فلن تصلح الدعوة مرة أخرى.
alone = لا أحد غيرك ينتظر الآن.
no-host = لم يحضر صاحب الدعوة، فربما لم تعد صالحة. اطلب دعوة جديدة.
play-computer = اللعب مع الحاسوب
away = يبدو أن صفحة { $name } مغلقة.
left = انتهت مشاركة { $name }.
away-friend-help = إذا أنشأ صديقك دعوة جديدة، فاطلب منه رابطها. وإذا فقد صفحته، فادعُه من جديد: تستمر اللعبة وتبقى النتيجة.
away-stranger-help = لا تنتقل الحركات إلا وصفحتاكما مفتوحتان. يمكنك الانتظار أو البحث عن شخص آخر.
invite-back = دعوة جديدة
carry-on-by-message = المتابعة بالمراسلة
ordinary-link = فتح كرابط عادي
another-opponent = البحث عن منافس آخر
unsent = ربما لم تصل حركتك إلى { $name } بعد.
unconfirmed = قد لا تكون هذه أحدث وضعية.
replaced = كانت وضعيتك قديمة فاستُبدلت.
two-taps = المس خانة لترى علامتك، ثم المسها ثانية لتلعبها.
rematch-offered = لقد عرضت جولة أخرى.
rematch-asked = دعوة لجولة أخرى من { $name }.
draw-offered = لقد عرضت التعادل.
draw-asked = عرض تعادل من { $name }.
game-offered = لقد اقترحت { $game } ({ $size }).
game-asked = اقتراح من { $name }: { $game } ({ $size }).
propose-game = أو اقترح لعبة أخرى:
accept-game = قبول { $game }
withdraw = سحب العرض
stalled = توقفت التحديثات.
resume = استئناف
crowded = الصفحات المنتظرة كثيرة جدًا. نحاول مجددًا…
restarting = يُعاد تشغيل الخادم. لحظة من فضلك…
leave = مغادرة
check = تحقق الآن
send-and-check = إرسال وتحقق
pause = إيقاف التحديثات
unpause = استئناف التحديثات
paused-help = التحديثات متوقفة مؤقتًا. تُرسَل حركتك وتصل حركة منافسك عندما تختار «إرسال وتحقق».
seat-help = عنوان هذه الصفحة هو مقعدك في اللعبة. عد إليها للمتابعة، ولا تشارك عنوانها مع أحد.

## The game as plain text, for a terminal

text-score = النتيجة: { $x } { $xwins }، { $o } { $owins }، التعادلات { $ties }
text-suggested = الحركة المقترحة: { $cell }
text-proven = ما ثبت: { $cells }
text-game = اللعبة
text-move = لتلعب، أضف خانة إلى ذلك العنوان، مثل

## Error pages: a heading, what happened, and a button that leads on

bad-link-title = هذا الرابط لا يعمل
bad-link = تعذّر استخدام { $field }: { $cause }
nearest-game = الانتقال إلى أقرب لعبة صالحة
nearest-game-sized = الانتقال إلى أقرب لعبة صالحة، على لوحة { $size }
not-found-title = الصفحة غير موجودة
not-found = لا توجد صفحة بهذا العنوان.
lost-mark = فقد هذا الرابط علامة الاستفهام، لكن اللعبة ما زالت فيه.
open-game = الانتقال إلى اللعبة
method-title = طريقة الطلب غير مسموح بها
method = لا يستجيب هذا العنوان إلا لطلبات { $methods }.
query-too-long-title = هذا الرابط طويل جدًا
query-too-long = طول الاستعلام بالبايت { $bytes }، والحد الأقصى { $most }.
bad-form-title = تعذّرت قراءة هذا النموذج
form-too-long = النموذج أطول من الحد الأقصى، وهو { $most } بايت.
body-too-long = هذا أطول من اللازم. الحد الأقصى للسجل { $kilobytes } كيلوبايت، ولأي نموذج آخر { $most } بايت.
not-a-form = يجب إرسال النموذج بصيغة ⁦application/x-www-form-urlencoded⁩.
form-too-slow = تأخر وصول النموذج كثيرًا. ارجع وأرسله مرة أخرى.
refused-title = لا يمكن الانضمام إلى هذه اللعبة
full = اكتمل العدد: اللاعب الذي كنت تنتظره لديه منافس بالفعل. إن كنت أنت ذلك المنافس، فمقعدك في علامة تبويب أخرى أو في سجل المتصفح. وإن ضاع فاطلب من صديقك اختيار «دعوة جديدة» لمتابعة لعبتكما.
other-rules = يعرض صاحب الدعوة الآن قواعد غير التي وافقت عليها. اطلب دعوة جديدة.
try-seat-again = تجربة هذا المقعد مجددًا
prefetch-title = لم تُلعب أي حركة
prefetch = التحميل المسبق للصفحة لا يلعب أي حركة في لعبة مباشرة. افتح الرابط لتلعب.
busy-title = لحظة من فضلك
busy = الخادم مشغول جدًا الآن. حاول مجددًا بعد بضع ثوانٍ.
busy-page = الخادم مشغول جدًا الآن. لم يضِع شيء، وستعيد هذه الصفحة المحاولة تلقائيًا.
busy-form = الخادم مشغول جدًا الآن. بعد بضع ثوانٍ، أعد تحميل هذه الصفحة لإرسال النموذج مجددًا.
try-now = أعد المحاولة الآن
broken-title = حدث خطأ ما
broken = تعطّل الخادم أثناء معالجة هذه اللعبة. وقد سُجّل الخطأ.

## Why a value can’t be used

repeated = ورد هذا مرتين، والقيمة الأخرى هي { $other }.
contradicts = تتعارض القيمة مع «{ $key }».
not-one-of = يجب أن تكون القيمة { $others } أو { $last }.
not-in-range = يجب أن تكون القيمة عددًا صحيحًا من { $least } إلى { $most }.
not-a-win = يجب أن تكون القيمة عددًا صحيحًا من { $least } إلى { $most }، لتتسع اللوحة للصف.
only-one-win = على لوحة بهذا الصغر، لا تصلح إلا القيمة { $least }.
not-a-move-count = يجب أن تكون القيمة عددًا صحيحًا من 0 إلى { $most }، وهو عدد الحركات في الرابط.
fixed-by-variant = لهذا النوع قواعده الخاصة، ويُلعب دائمًا على { $size }.
zero-for-o = في القيمة صفر (0)، وربما المقصود الحرف o.
not-a-size = الحجم عدد واحد مثل 15، أو عددان مثل ⁦7x6⁩، من { $least } إلى { $most }.
not-a-day = يُكتب التاريخ بالسنة ثم الشهر ثم اليوم، مثل ⁦2026-12-28⁩.
future-day = يظهر هذا اللغز في يومه عند 00:00 UTC.
not-editable = المحرّر مخصص للعبة «علامات في صف» فقط.
not-a-cell = ليست «{ $text }» خانة، فالخانة حرف عمود ورقم صف، مثل b2.
not-a-mark = ليس «{ $text }» من الرموز المقبولة: x أو o، أو e للخانة الفارغة، أو - بين الصفوف.
ragged = عدد الخانات في الصف { $row } هو { $found }، لكنه في الصف الأول { $expected }.
not-square = عدد الخانات { $cells }، وهو لا يشكّل مربعًا، لذا يلزم وضع - بين الصفوف.
board-size = يجب أن يكون عدد الخانات في كل ضلع من اللوحة من { $least } إلى { $most }.
name-too-long = أقصى عدد لحروف الاسم { $most }، وعددها هنا { $length }.
name-has-control = لا يمكن أن يحتوي الاسم على رمز تحكم، مثل علامة الجدولة أو فاصل الأسطر.
not-unicode = هذا ليس نصًا صالحًا بترميز UTF-8.
after-the-end = انتهت اللعبة قبل اللعب في { $cell }.
counts = عدد علامات X هو { $x } وعدد علامات O هو { $o }، لكن الفرق مع تبادل الأدوار لا يزيد على واحد.
both-won = هنا يملك كل من X وO صفًا فائزًا.
played-on = فاز { $mark }، ومع ذلك لعب { $other } بعد الفوز.
won-twice = لدى { $mark } صفوف فائزة لا يمكن أن تصنعها حركة أخيرة واحدة.
turn-of = على هذه اللوحة لعب { $other } الحركة الأخيرة، فالدور الآن دور { $mark }.
not-played = ليست هذه آخر الحركات على اللوحة، إذ لا يمكن أن يكون { $mark } قد لعب في { $cell }.
not-from-moves = في هذا النوع يجب أن يحوي الرابط كل الحركات، وحركاته تعطي لوحة أخرى.
classic-turn = في الرابط الكلاسيكي تدل هذه القيمة على صاحب آخر حركة، وهو على هذه اللوحة { $mark }.
cut-short = القيمة مفقودة أو ناقصة، فربما يكون الرابط مقطوعًا.
not-stamped = لم يمرّ هذا المقعد بهذا الوضع من قبل، وهذا يعني أن الرابط قد تغيّر.
