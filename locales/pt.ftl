### Portuguese (Brazilian-leaning). Model-made, and not reviewed by native speakers.

## The language itself

language-name = Português
language-direction = ltr
languages = Idiomas

## Every page

site-name = Jogo da velha
site-description = Jogo da velha (jogo do galo) e gomoku em qualquer tabuleiro: contra um amigo, o computador ou alguém online. Sem criar conta e sem scripts.
go-to-site = Ir para { $site }
players = Jogadores

## The scoreboard, which has little room

player-x = Jogador X
player-o = Jogador O
you = Você
computer = Computador
draws = Empates

## The state of a game: one short line above the board

to-move = Vez de { $name }
your-turn = Sua vez
their-turn = Vez de { $name }
computers-turn = Vez do computador
wins = { $name } venceu!
you-win = Você venceu!
you-lose = Você perdeu
drawn = Empate
rules = { $size }, vence quem alinhar { $win }
rules-exact = { $size }, vence quem alinhar exatamente { $win }
rules-vanishing = Fugaz: só ficam suas 3 últimas peças
rules-ultimate = Supremo: vença 3 tabuleiros em linha
against-easy = Nível: fácil
against-medium = Nível: médio
against-hard = Nível: difícil
level-step = Nível { $step } de { $steps }
played = { $name } jogou em { $cell }
computer-played = O computador jogou em { $cell }
resigned = { $name } desistiu
story = { $latest }. { $status }

## Notices beside the state, in two short lines at most

cell-taken = A casa { $cell } já está ocupada.
cell-off-board = A casa { $cell } fica fora do tabuleiro.
cell-leaving = A casa { $cell } ainda está ocupada: a peça só sai depois da jogada.
cell-elsewhere = { $cell } não: é preciso jogar { $board }.
cell-closed = { $cell } não: um tabuleiro já vencido está fechado.
game-over = Este jogo já acabou.
not-your-turn = Não é a sua vez.
wait-for-computer = É a vez do computador.
by-message-cue = { $name }: jogue e envie o link para { $other }.
did-undo = { $name } desfez sua última jogada.
did-draw = { $name } declarou empate no último jogo.
did-restart = { $name } recomeçou o jogo, sem resultado.
did-reset = { $name } limpou o tabuleiro e os pontos.
dead = Ninguém mais pode vencer.
overlong = A linha marcada é longa demais para vencer: são precisos exatamente { $win } em linha.
cut = Link cortado? Podem faltar jogadas ou pontos. Peça-o de novo.

## The two other kinds of game

how-vanishing = Você só fica com três peças: a quarta tira a mais antiga.
how-ultimate = Sua casa escolhe o tabuleiro do adversário: jogue em cima à esquerda, e ele joga no tabuleiro de cima à esquerda.
how-endless = Depois de { $moves } jogadas sem vencedor, o jogo termina empatado.
how-small-boards = Três peças em linha vencem um tabuleiro pequeno, e três tabuleiros pequenos em linha vencem o jogo.
how-closed = Um tabuleiro vencido ou cheio está fechado. Quem é mandado para lá pode jogar em qualquer tabuleiro aberto.
how-drawn = Se ninguém puder alinhar três tabuleiros pequenos, a partida termina empatada.
oldest-mark = A peça clara ({ $figure }) em { $cell } sai { $who ->
    [you] quando você jogar de novo.
    [computer] quando o computador jogar de novo.
   *[other] quando { $name } jogar de novo.
}
no-faint-line = Uma peça clara não forma linha.
lowest-first = O menor número sai primeiro.
draw-in = Jogadas até o empate: { $moves }.
place = { $place ->
    [0] em cima à esquerda
    [1] em cima no meio
    [2] em cima à direita
    [3] no meio à esquerda
    [4] no centro
    [5] no meio à direita
    [6] embaixo à esquerda
    [7] embaixo no meio
   *[8] embaixo à direita
}
in-board = { $place ->
    [0] no tabuleiro de cima à esquerda
    [1] no tabuleiro de cima no meio
    [2] no tabuleiro de cima à direita
    [3] no tabuleiro do meio à esquerda
    [4] no tabuleiro do centro
    [5] no tabuleiro do meio à direita
    [6] no tabuleiro de baixo à esquerda
    [7] no tabuleiro de baixo no meio
   *[8] no tabuleiro de baixo à direita
}
played-place = { $who ->
    [you] Você jogou { $place }
    [computer] O computador jogou { $place }
   *[other] { $name } jogou { $place }
}
sent-to = { $played }, então { $who ->
    [you] você deve jogar { $board }.
    [computer] o computador deve jogar { $board }.
   *[other] { $name } deve jogar { $board }.
}
sent-anywhere = { $played }, mas esse tabuleiro já { $closed ->
    [won] foi vencido
   *[full] está cheio
}, então { $who ->
    [you] você pode jogar em qualquer um aberto.
    [computer] o computador pode jogar em qualquer um aberto.
   *[other] { $name } pode jogar em qualquer um aberto.
}
board-won = { $who ->
    [you] Você alinhou três { $board } e ficou com ele.
    [computer] O computador alinhou três { $board } e ficou com ele.
   *[other] { $name } alinhou três { $board } e ficou com ele.
}
why-drawn = Ninguém consegue alinhar três tabuleiros pequenos, então é empate. Ter mais tabuleiros não dá a vitória.
boards-won = Tabuleiros pequenos vencidos ({ $name }): { $boards }.
boards-full = Tabuleiros pequenos cheios, que não contam para ninguém: { $boards }.
target-cells = A próxima jogada deve ser nas casas { $cells }.

## Buttons beside the state

play-again = Jogar de novo
call-draw = Declarar empate
computer-move = Computador, pode jogar
let-computer = Deixar o computador responder
back-to-game = Voltar ao jogo
give-up = Desistir
give-up-help = { $name } vence este jogo. Não dá para voltar atrás.
give-up-confirm = Sim, eu desisto
undo-help = Isso desfaz a jogada que { $name } fez. A pessoa será avisada.
undo-confirm = Sim, desfazer

## The board, for screen readers and keyboards

cell-empty = vazia
cell-winning = vencedora
cell-latest = última jogada
cell-overlong = em uma linha longa demais
cell-fading = sai quando seu dono jogar de novo
cell-barred = não pode ser jogada agora
cell-in-won-board = em um tabuleiro vencido por { $mark }
skip-board = Saltar o tabuleiro
type-cell = Digite uma casa, como { $cell }
type-any-cell = Digite a letra e o número de uma casa
play-cell = Jogar

## Buttons under the board. Four share a row on a phone

undo = Desfazer
restart = Recomeçar
hints = Dicas
hide-hints = Sem dicas
share = Enviar
zoom-in = Ampliar
zoom-out = Ver tudo
review = Rever
show-numbers = Ver números
hide-numbers = Sem números
flip = Virar tabuleiro
reset = Limpar tabuleiro e pontos
more = Mais
score-cleared = Os pontos foram zerados.
take-back = Recuperar

## Choices before a game. Three or four share a row on a phone

classic = Clássico
gomoku = Gomoku
four-in-a-row = Quatro
another-game = Outro jogo
another-game-help = O jogo em andamento termina sem resultado. Os pontos continuam.
vanishing = Fugaz
ultimate = Supremo
opponent = Adversário
two-players = A dois
play-as = Jogar com { $mark }
let-start = Deixar { $name } começar
computer-starts = Deixar o computador começar
i-start = Eu começo
tap-to-start = Escolha uma casa para começar.
try-livelier = Quantos empates! Tente “{ $game }”
level = Nível
easy = Fácil
medium = Médio
hard = Difícil
ladder-rule = Se vencer, você sobe um nível. Se perder, desce um.
ladder-up = Você chegou ao nível { $step }!
ladder-top = Você venceu o nível mais alto!
ladder-next = Próxima partida: nível { $step }
try-auto = Tente “Auto”, que encontra o seu nível
first-move = Quem começa
online = Pela internet
play-online = Jogar à distância
play-friend = Com um amigo online
play-stranger = Com quem aparecer
play-by-message = Por mensagem
friend-help = Envie um convite. Com a página aberta, cada jogada chega sozinha.
stranger-summary = Jogue com a próxima pessoa que pedir estas regras.
message-help = Troquem um link depois de cada jogada, quando tiverem tempo.
new-live-match = As duas primeiras opções começam em 0–0. Por mensagem, os pontos continuam.

## Hints

hint-best = melhor
hint-win = vence
hint-draw = empata
hint-loss = perde
hint-win-in = vence em { $moves }
hint-loss-in = perde em { $moves }
hint-estimate = aprox. { $chance }%
hint-may-hold = pode salvar
hint-suggested = A jogada sugerida é { $cell }.
hint-equal = As jogadas contornadas são igualmente boas.
hint-all-equal = Nenhuma jogada é melhor que outra.
hint-all-lose = Todas as jogadas perdem se o adversário não errar.
hint-none-holds = Não foi encontrada nenhuma jogada que resista.
hint-longest = A defesa mais longa que se conhece é { $cell }.
hint-rest-lose = As casas sem sinal perdem.
hint-words = Cada casa diz como o jogo termina, se bem jogado.
hint-estimates = Chances estimadas, não comprovadas:
hint-expected = Jogadas previstas:
forced-win = { $moves ->
    [one] { $who ->
        [you] Você vence com mais uma jogada.
        [computer] O computador vence com mais uma jogada.
       *[other] { $name } vence com mais uma jogada.
    }
   *[other] { $who ->
        [you] Você vence em até { $moves } jogadas.
        [computer] O computador vence em até { $moves } jogadas.
       *[other] { $name } vence em até { $moves } jogadas.
    }
}
winning-series = A sequência vencedora

## Review: stepping back through a game

reviewing = Revisão: jogada { $shown } de { $moves }
trying = Revisão: testando outras jogadas
retrying = Revisão: treino contra o computador
tap-to-try = Escolha uma casa para testar uma jogada. O jogo não muda.
back-to-review = Voltar às jogadas do jogo
first = Início
previous = Anterior
next = Próxima
last = Fim
moves = Jogadas
play-on = Apagar as jogadas seguintes e continuar
mistake = erro
missed-win = vitória perdida
doubtful = duvidosa
cell-played = jogada
cell-better = melhor
no-mistakes = Nenhum erro claro foi encontrado.
lost-opening = O jogo estava perdido desde a abertura: contra um adversário que não erra, nenhuma jogada o salvaria.
probably-lost-opening = O jogo provavelmente estava perdido desde a abertura.
turning-point = Momento decisivo
more-lessons = Mais lições ({ $count })
lesson-player = { $who ->
    [you] você
    [computer] o computador
   *[other] { $name }
}
mistake-win-to-draw = A jogada { $number } ({ $name }, em { $cell }) deixou escapar a vitória: { $better } vence.
mistake-win-to-loss = A jogada { $number } ({ $name }, em { $cell }) entregou o jogo: { $better } vence.
mistake-draw-to-loss = A jogada { $number } ({ $name }, em { $cell }) entregou o jogo: { $better } empata.
mistake-loss = A jogada { $number } ({ $name }, em { $cell }) leva a uma derrota forçada: { $better } mantém uma chance de vitória estimada em { $chance }%.
mistake-quicker-loss = A jogada { $number } ({ $name }, em { $cell }) leva a uma derrota forçada: { $better } resiste mais, mas provavelmente também perde.
line-unfinished = A jogada { $number } ({ $name }, em { $cell }) deixou uma linha por terminar: { $better } vence na hora.
win-passed-up = A jogada { $number } ({ $name }, em { $cell }) deixou passar uma vitória forçada: { $better } vence.
probably-mistake = A jogada { $number } ({ $name }, em { $cell }) foi provavelmente um erro: { $better } mantém uma chance de vitória estimada em { $chance }%.
why-it-loses = Por que perde
how-it-wins = Como a jogada melhor vence
try-again = Tentar de novo a partir daqui
graph = Estimativa de quem estava melhor após cada jogada. Vermelho: { $x }. Azul: { $o }.

## Puzzles

puzzles = Desafios
puzzle = Desafio
puzzle-numbered = Desafio { $number } · { $grade }
count-of = { $count } de { $total }
daily = Desafio de { $day } · próximo às 00:00 UTC
puzzle-task = { $mark } joga e vence em { $moves }
puzzle-task-easy = { $mark }: faça três em linha em { $moves ->
    [one] uma jogada
   *[other] { $moves } jogadas
}
puzzle-moves-left = Jogadas restantes: { $moves }
puzzle-solved = Resolvido!
grade-solved = Os { $total } resolvidos!
grade-finished = Você terminou “{ $grade }”.
puzzle-failed = Não foi desta vez
puzzle-impossible = É impossível
puzzle-no-win = { $mark } não força a vitória tão cedo.
puzzle-refuted = Após { $mark } em { $cell }, não dá tempo de vencer.
puzzle-lost = { $mark } fez a linha antes.
puzzle-out-of-moves = As jogadas acabaram.
retry = Tentar de novo
show-me = Ver solução
next-puzzle = Próximo desafio
more-puzzles = Mais desafios
answer = A solução
answer-starts = Começa com { $cell }.
no-answer = Nenhuma vitória a tempo foi achada
make-puzzle = Transformar em desafio
puzzle-from-here = Começar o desafio nesta posição
share-puzzle = Envie este desafio
share-result = Enviar resultado
share-solution = Enviar minha solução
result-alone = { $puzzle }: resolvi sem ajuda. Você consegue?
result-helped = { $puzzle }: resolvi com um pouco de ajuda. Você consegue?
result-solution = { $puzzle }: minha solução é { $moves }.
result-daily = Desafio do dia, { $day }
solution-address-help = Este endereço mostra as suas jogadas, por isso revela a solução.
back-to-puzzle = Voltar ao desafio
open-puzzle = Abrir o desafio
puzzle-address-help = O endereço contém o desafio, sem as suas jogadas.
puzzles-help = Vença no número de jogadas indicado, contra a melhor defesa. Só contam as suas jogadas.
todays-puzzle = O desafio de hoje
progress-help = Seu progresso fica no endereço desta página. Guarde-o nos favoritos para continuar depois.
carry-on = Continuar
carry-on-with = Continuar: desafio { $number }
all-solved = Você resolveu todos os desafios!
see-or-print = Ver todos ou imprimir
solved-mark = resolvido
grade-name = { $grade ->
    [1] Primeiros passos
    [2] Ameaças duplas
    [3] Quatro em linha
    [4] Pensar adiante
    [5] Cinco em linha
    [6] Gomoku
    [7] Ataques longos
   *[other] Mestre
}
grade-goal = Vença em { $moves }
grade-goals = Vença em { $least } a { $most }
grade-numbers = Desafios { $first }–{ $last }
start-grade = Começar
worksheet-help = Escolha um desafio ou imprima esta página como folha de exercícios.
worksheet-name = Nome:
worksheet-task = Em cada tabuleiro, desenhe sua primeira jogada e escreva 1 ao lado. Se precisar de mais jogadas, desenhe e numere todas, junto com as respostas do adversário.
answers = Soluções
answers-help = As jogadas de quem vence estão em negrito. Nenhuma outra primeira jogada vence a tempo, mas as seguintes podem variar.

## The editor, where someone makes a position of their own

make-your-own = Crie o seu
edit-position = Editar esta posição
editor = Crie uma posição
editor-cue = Escolha X, O ou a borracha e toque nas casas.
editor-tool = O que um toque põe na casa
eraser = Borracha
editor-turn = Quem joga
unreachable = Nenhum jogo pode chegar a esta posição. { $cause }
editor-over = Aqui o jogo já acabou, então ninguém pode jogar.
editor-no-win = Ainda não serve como desafio: não foi encontrada uma vitória forçada para { $mark }.
editor-sizes = Para outro tamanho, configure um jogo e escolha “Editar esta posição” em “Mais”.
play-from-here = Jogar a partir daqui
clear-board = Limpar o tabuleiro

## Sharing

share-title = Envie este jogo
send-to = Envie para { $name }
send-result = Envie o resultado para { $name }
i-am = Eu sou { $name }
address = O endereço, para copiar
address-help = O endereço contém o jogo inteiro. Guarde-o nos favoritos ou envie-o para quem joga a seguir.
by-message-help = A jogada da outra pessoa chega em um novo link.
send-result-help = Envie o resultado antes da revanche, ou a outra pessoa não verá como o jogo terminou.
send-email = Enviar por e-mail
send-sms = Enviar por SMS
qr-code = Código QR do endereço
address-loopback = Este endereço aponta só para este computador, por isso outros aparelhos não conseguem abri-lo. Inicie o servidor com { $url } definido como um endereço que eles alcancem, e com { $host }, a menos que esteja atrás de um proxy.
address-proxied = O servidor parece estar atrás de um proxy, por isso este endereço pode não funcionar para outras pessoas. Inicie-o com { $url } definido como o endereço externo dele.
picture-png = Imagem (PNG)
picture-svg = Diagrama (SVG)
record-file = Notação (SGF)
embed-page = Para pôr o jogo em uma página da web (HTML)
embed-readme = Para pôr o diagrama em um README (Markdown)
embed-table = Para começar o jogo em um README ou e-mail (tabela HTML)
whole-page = Abrir a página inteira

## How to play

help = Como jogar
help-in-a-row = Na sua vez, ponha sua peça em uma casa vazia. Vence quem alinhar primeiro o número certo de peças: na horizontal, na vertical ou na diagonal. Se o tabuleiro encher sem essa linha, é empate.
help-sizes = No “Clássico” é preciso alinhar três em 3×3; no “Quatro”, quatro em 6×6; e no “Gomoku”, cinco em 15×15. Em “Configurar” você pode escolher outro tamanho.
help-vanishing = Vence quem alinhar três, como no “Clássico”. A próxima peça que você vai perder fica mais clara. Ela sai quando você joga, por isso não conta para a sua linha, e você não pode jogar na casa dela.
help-ultimate = São nove tabuleiros pequenos. A primeira jogada pode ser em qualquer casa.
diagram-line = X vence com uma diagonal.
diagram-before = É a vez de X. A peça mais antiga de cada jogador fica mais clara.
diagram-after = X jogou embaixo à direita, e o X claro saiu. Por isso a diagonal não está completa.
diagram-sent = X jogou em uma casa de cima à esquerda, então O deve jogar no tabuleiro de cima à esquerda.
diagram-boards = X venceu três tabuleiros pequenos em linha e, com isso, o jogo.
help-ways = Formas de jogar
help-two-players = Joguem no mesmo aparelho, um de cada vez. Em “Configurar” dá para escolher nomes e avatares.
help-computer = Escolha “Fácil”, “Médio” ou “Difícil”, ou deixe o “Auto” encontrar o seu nível entre dez.
help-online = Convide um amigo, jogue com quem aparecer ou troque um link com o adversário depois de cada jogada.
help-learning = “Dicas” sugere uma jogada. “Rever” percorre um jogo e mostra os erros.
help-link = O link é o jogo
help-link-intro = Este site não tem contas nem cookies, e não guarda nada. O endereço da página contém o jogo inteiro, então você pode guardá-lo nos favoritos ou enviá-lo. Aqui está o seu, parte por parte.
link-part = { $part ->
    [turn] De quem é a vez
    [rules] As regras
    [board] As linhas, de cima para baixo: a letra e é uma casa vazia, e um número diz quantas estão vazias
    [moves] As jogadas feitas, cada uma com a letra da coluna e o número da linha
    [resigned] Quem desistiu
    [review] O que a revisão mostra
    [opponent] Contra quem você joga
    [puzzle] O desafio
    [players] Os nomes e avatares dos jogadores
    [score] Os pontos dos jogos anteriores
   *[display] Como a página é mostrada
}

## The set-up form

set-up = Configurar
game = Jogo
error-title = Erro: { $title }
kind = Tipo de jogo
kind-in-a-row = Peças em linha
width = Largura
height = Altura
win-length = Alinhar
automatic = Auto
size-help = Cada lado tem de { $least } a { $most } casas. Se você não escolher, a linha vencedora tem o tamanho do lado menor, até o máximo de cinco.
exact = Uma linha mais longa não vence
another-person = Outra pessoa
computer-and-x = O computador, e eu jogo com X
computer-and-o = O computador, e eu jogo com O
computer-level = Dificuldade
name-x = Nome de X
name-o = Nome de O
your-name = Seu nome (opcional)
save-name = Salvar
online-whose = Você fica no lugar de { $name }. Por mensagem, você mantém as vitórias dessa pessoa.
online-other = Se você é { $name }, digite esse nome.
opponents-name = Nome do adversário
players-help = Contra o computador, só são usados o nome e o avatar do seu lado.
avatar-x = Avatar de X
avatar-o = Avatar de O
avatar = { $avatar ->
    [cat] Gato
    [fox] Raposa
    [owl] Coruja
    [frog] Sapo
    [fish] Peixe
    [ghost] Fantasma
    [robot] Robô
    [rocket] Foguete
    [star] Estrela
    [heart] Coração
   *[none] O símbolo normal
}
new-match-with-computer = Escolher o computador começa nova série em 0–0.
new-match-with-person = Escolher uma pessoa começa nova série em 0–0.
new-match-drops-player = O nome e o avatar do adversário são apagados.
new-match-by-import = Um jogo importado começa uma nova série em 0–0.
wins-help = Cada um mantém suas vitórias ao mudar de nome ou de lado.
from-zero = Começar uma nova série, com os pontos em zero
start-game = Começar o jogo
save-and-continue = Salvar e continuar
empty-and-start = Limpar o tabuleiro e começar
start-new-game = Começar novo jogo
needs-new-board = O jogo não pode continuar com outras regras, lados ou primeira jogada, nem em nova série. Desfaça a mudança ou limpe o tabuleiro.
field-error = { $label }: { $cause }

## Importing a game record

import = Importar um jogo
import-label = A notação do jogo
import-help = Cole uma lista de jogadas como h8 i9 h9, um link de um jogo daqui ou do Gomocalc, um jogo do PlayOK, um arquivo .psq da Gomocup ou um arquivo SGF.
import-file = Ou escolha um arquivo, como um que você salvou em “Enviar”
import-size = Uma simples lista de jogadas é jogada em
import-review = Rever o jogo
import-so-far = Abrir o jogo até esse ponto
record-empty = Primeiro, cole a notação de um jogo ou escolha o arquivo dele.
record-too-long = A notação passa do limite de { $kilobytes } KB.
record-unknown = Este texto não tem jogadas que possam ser lidas. Escreva cada jogada com a letra da coluna e o número da linha, como e5 d4. Também no Supremo, as casas vão de a1, em cima à esquerda, até i9.
record-size = O tamanho do tabuleiro na notação, “{ $text }”, não está entre { $least } e { $most }.
record-set-up = As peças iniciais da notação formam uma posição impossível de alcançar em um jogo.
record-not-a-move = A jogada { $number }, “{ $text }”, não é uma casa.
record-pass = A jogada { $number } passa a vez, o que não existe neste jogo.
record-out-of-turn = A jogada { $number } está fora da vez, por isso pode faltar alguma.
record-taken = A jogada { $number }, { $cell }, cai em uma casa que já está ocupada.
record-off-board = A jogada { $number }, { $cell }, fica fora do tabuleiro.
record-off-assumed-board = A jogada { $number }, { $cell }, fica fora do tabuleiro. A notação não informa o tamanho, então foi usado { $size }. Para uma simples lista de jogadas, você pode escolher outro tabuleiro abaixo.
record-closed-early = Um parêntese de fechamento encerra o jogo antes da jogada { $number }, mas há mais jogadas depois dele.
record-joined = Duas listas foram unidas na linha em branco após a jogada { $number }.
record-after-end = A jogada { $number }, { $cell }, vem depois do fim do jogo, então podem ser vários jogos.
record-not-allowed = A jogada { $number }, { $cell }, cai em um tabuleiro pequeno em que não se podia jogar.
record-renju = A jogada { $number } forma uma linha longa demais pelas regras do renju, que este jogo não tem.
record-caro = A jogada { $number } forma uma linha bloqueada nas duas pontas. Isso não vence pelas regras do caro, que este jogo não tem.
record-encoding = O arquivo não está em UTF-8 nem indica sua codificação com CA, então uma jogada poderia se perder.

## Live play between two browsers

invites = { $name } convida você para jogar
invited = Você tem um convite para jogar
guest-first = Você joga com O e começa.
guest-second = Você joga com O, e o adversário começa.
guest-resumes = O jogo continua daqui, e você joga com { $mark }.
join = Entrar no jogo
lost-tab = Foi você que enviou este convite? Então não entre: volte à aba onde o criou. Se fechou essa aba, abra-a de novo pelo histórico do navegador.
waiting-for-friend = À espera de quem você convidou
waiting-for-stranger = À espera de um adversário
waiting-for-host = À espera de quem fez o convite
waiting-for = À espera de { $name }
host-help = Envie este link ou deixe a outra pessoa ler o código. Volte a esta página: o jogo começa quando ela entrar.
resume-help = Este novo link mantém o jogo e o placar. A outra pessoa precisa dele, pois a página antiga dela não chega mais até você.
guest-help = O jogo começa assim que a página onde o convite foi criado estiver aberta. Peça a quem convidou você que volte a ela.
stranger-help = O jogo começa assim que outra pessoa pedir as mesmas regras.
try-here = Experimentar neste aparelho
try-here-help = Isto abre o lado da outra pessoa em uma nova aba. Se você entrar por lá, o convite deixa de valer.
alone = Não há mais ninguém à espera agora.
no-host = Quem convidou não apareceu, então o convite talvez não valha mais. Peça outro.
play-computer = Jogar contra o computador
away = { $name } parece estar ausente.
left = { $name } saiu.
away-friend-help = Se a outra pessoa criou um novo convite, peça o link. Se ela perdeu a página, convide de novo: o jogo e os pontos são mantidos.
away-stranger-help = As jogadas só chegam enquanto as duas páginas estão abertas. Você pode esperar ou procurar outra pessoa.
invite-back = Convidar de novo
carry-on-by-message = Continuar por mensagem
ordinary-link = Abrir como link normal
another-opponent = Procurar outro adversário
unsent = Talvez { $name } ainda não tenha a sua jogada.
unconfirmed = O tabuleiro pode estar desatualizado.
replaced = Seu tabuleiro era antigo e foi trocado.
two-taps = Toque numa casa para ver, e de novo para jogar.
rematch-offered = Você propôs uma revanche.
rematch-asked = { $name } quer uma revanche.
draw-offered = Você propôs um empate.
draw-asked = { $name } propõe um empate.
game-offered = Você propôs { $game } ({ $size }).
game-asked = { $name } propõe { $game } ({ $size }).
propose-game = Ou proponha outro jogo:
accept-game = Aceitar { $game }
withdraw = Retirar proposta
stalled = As atualizações pararam.
resume = Retomar
crowded = Há páginas demais à espera. Tentando de novo…
restarting = O servidor está reiniciando. Um momento…
leave = Sair
check = Verificar agora
send-and-check = Enviar e verificar
pause = Pausar atualizações
unpause = Retomar atualizações
paused-help = As atualizações estão em pausa. A sua jogada é enviada, e a do adversário chega, quando você escolhe “Enviar e verificar”.
seat-help = O endereço desta página é o seu lugar no jogo. Volte a ela para continuar, e não passe o endereço a ninguém.

## The game as plain text, for a terminal

text-score = Pontos: { $x } { $xwins }, { $o } { $owins }, empates { $ties }
text-suggested = Sugestão: { $cell }
text-proven = Provado: { $cells }
text-game = Jogo
text-move = Para jogar, acrescente uma casa a esse endereço, como em

## Error pages: a heading, what happened, and a button that leads on

bad-link-title = Este link não funciona
bad-link = Não é possível usar { $field }: { $cause }
nearest-game = Ir para o jogo válido mais parecido
nearest-game-sized = Ir para o jogo válido mais parecido, em { $size }
not-found-title = Página não encontrada
not-found = Não há nenhuma página neste endereço.
lost-mark = Este link perdeu o ponto de interrogação, mas o jogo ainda está nele.
open-game = Ir para o jogo
method-title = Método não permitido
method = Este endereço só responde a { $methods }.
query-too-long-title = Este link é longo demais
query-too-long = A consulta tem { $bytes } bytes, e o limite é { $most }.
bad-form-title = Não é possível ler este formulário
form-too-long = O formulário passa do limite de { $most } bytes.
body-too-long = Isto é longo demais. Uma notação pode ter no máximo { $kilobytes } KB, e qualquer outro formulário, { $most } bytes.
not-a-form = O formulário deve ser enviado como application/x-www-form-urlencoded.
form-too-slow = O formulário demorou demais para chegar. Volte e envie-o de novo.
refused-title = Não é possível entrar neste jogo
full = O jogo está completo: a pessoa que você esperava já tem adversário. Se esse adversário é você, o seu lugar está em outra aba ou no histórico do navegador. Se você o perdeu, peça à outra pessoa que escolha “Convidar de novo” para continuar o jogo.
other-rules = Quem fez o convite propõe agora regras diferentes das que você aceitou. Peça um novo convite.
try-seat-again = Tentar este lugar de novo
prefetch-title = Nenhuma jogada foi feita
prefetch = Um pré-carregamento nunca faz jogadas em um jogo online. Abra o link para jogar.
busy-title = Um momento
busy = O servidor está muito ocupado agora. Tente de novo daqui a alguns segundos.
busy-page = O servidor está muito ocupado agora. Nada se perdeu, e esta página tenta de novo sozinha.
busy-form = O servidor está muito ocupado agora. Daqui a alguns segundos, recarregue esta página para enviar o formulário de novo.
try-now = Tentar de novo agora
broken-title = Ocorreu um erro
broken = O servidor falhou ao processar este jogo. A falha foi registrada.

## Why a value can’t be used

repeated = Aparece duas vezes, e o outro valor é { $other }.
contradicts = Não é compatível com “{ $key }”.
not-one-of = Deve ser { $others } ou { $last }.
not-in-range = Deve ser um número inteiro de { $least } a { $most }.
not-a-win = Deve ser um número inteiro de { $least } a { $most }, para caber no tabuleiro.
only-one-win = Em um tabuleiro tão pequeno, só pode ser { $least }.
not-a-move-count = Deve ser um número inteiro de 0 a { $most }, que é o número de jogadas do link.
fixed-by-variant = Este tipo de jogo tem regras próprias, e é sempre jogado em { $size }.
zero-for-o = Tem um zero (0) onde talvez devesse estar a letra o.
not-a-size = Um tamanho é um número, como 15, ou dois, como 7x6, de { $least } a { $most }.
not-a-day = A data é escrita com ano, mês e dia, como 2026-12-28.
future-day = O desafio desse dia sai no próprio dia, às 00:00 UTC.
not-editable = O editor só serve para “Peças em linha”.
not-a-cell = “{ $text }” não é uma casa: use a letra da coluna e o número da linha, como b2.
not-a-mark = “{ $text }” não é “x”, “o”, “e” (casa vazia) nem “-” (entre linhas).
ragged = { $found ->
    [0] A linha { $row } tem { $found } casas, mas a primeira tem { $expected }.
    [one] A linha { $row } tem { $found } casa, mas a primeira tem { $expected }.
   *[other] A linha { $row } tem { $found } casas, mas a primeira tem { $expected }.
}
not-square = { $cells ->
    [one] Com { $cells } casa não se forma um quadrado, por isso é preciso um - entre as linhas.
   *[other] As { $cells } casas não formam um quadrado, por isso é preciso um - entre as linhas.
}
board-size = Cada lado do tabuleiro deve ter de { $least } a { $most } casas.
name-too-long = Um nome pode ter no máximo { $most } caracteres, e este tem { $length }.
name-has-control = Um nome não pode ter caracteres de controle, como uma tabulação ou uma quebra de linha.
not-unicode = Não é um texto UTF-8 válido.
after-the-end = O jogo já tinha acabado antes da jogada em { $cell }.
counts = { $x ->
    [0] X tem { $x } peças e O tem { $o }, mas, com jogadas alternadas, a diferença nunca passa de uma.
    [one] X tem { $x } peça e O tem { $o }, mas, com jogadas alternadas, a diferença nunca passa de uma.
   *[other] X tem { $x } peças e O tem { $o }, mas, com jogadas alternadas, a diferença nunca passa de uma.
}
both-won = Aqui, tanto X como O têm uma linha vencedora.
played-on = { $mark } já venceu, mas { $other } jogou depois disso.
won-twice = { $mark } tem linhas vencedoras que uma única jogada final não poderia ter formado.
turn-of = Neste tabuleiro, { $other } jogou por último, por isso é a vez de { $mark }.
not-played = Estas não são as últimas jogadas do tabuleiro, pois { $mark } não pode ter jogado em { $cell }.
not-from-moves = Neste tipo de jogo o link precisa ter todas as jogadas, e as dele formam outro tabuleiro.
classic-turn = Em um link clássico, indica quem acabou de jogar, e neste tabuleiro foi { $mark }.
cut-short = Este valor falta ou está incompleto, por isso o link pode ter sido cortado.
not-stamped = Esta posição nunca ocorreu neste lugar do jogo, por isso o link foi alterado.
