### French. Model-made, and not reviewed by native speakers.

## The language itself

language-name = Français
language-direction = ltr
languages = Langues

## Every page

site-name = Morpion
site-description = Morpion et gomoku sur toutes les grilles : contre un ami, l’ordinateur ou quelqu’un en ligne. Sans inscription ni scripts.
go-to-site = Aller sur { $site }
players = Joueurs

## The scoreboard, which has little room

player-x = Joueur X
player-o = Joueur O
you = Toi
computer = Ordinateur
draws = Nuls

## The state of a game: one short line above the board

to-move = À { $name } de jouer
your-turn = À toi de jouer
their-turn = À { $name } de jouer
computers-turn = À l’ordi de jouer
wins = { $name } a gagné !
you-win = Tu as gagné !
you-lose = Tu as perdu
drawn = Match nul
rules = Grille { $size }, { $win } pions à aligner
rules-exact = Grille { $size }, exactement { $win } à aligner
rules-vanishing = Éphémère : seuls 3 pions restent
rules-ultimate = Ultime : aligne 3 petites grilles
against-easy = Niveau : facile
against-medium = Niveau : moyen
against-hard = Niveau : difficile
level-step = Niveau { $step } sur { $steps }
played = { $name } a joué en { $cell }
computer-played = L’ordinateur a joué en { $cell }
resigned = { $name } a abandonné
story = { $latest }. { $status }

## Notices beside the state, in two short lines at most

cell-taken = La case { $cell } est déjà prise.
cell-off-board = La case { $cell } est hors de la grille.
cell-leaving = La case { $cell } est encore prise : son pion ne part qu’après le coup.
cell-elsewhere = Pas { $cell } : il faut jouer { $board }.
cell-closed = Pas { $cell } : une petite grille gagnée est fermée.
game-over = Cette partie est finie.
not-your-turn = Ce n’est pas ton tour.
wait-for-computer = C’est au tour de l’ordinateur.
by-message-cue = { $name } : joue, puis envoie le lien à { $other }.
did-undo = { $name } a annulé ton dernier coup.
did-draw = { $name } a déclaré nulle la dernière partie.
did-restart = { $name } a relancé la partie, sans résultat.
did-reset = { $name } a effacé la grille et le score.
dead = Plus personne ne peut gagner.
overlong = La ligne entourée est trop longue pour gagner : il en faut exactement { $win }.
cut = Lien coupé ? Coups ou score peuvent manquer. Redemande-le.

## The two other kinds of game

how-vanishing = Tu ne gardes que trois pions : le quatrième efface le plus ancien.
how-ultimate = Ta case choisit la grille de l’adversaire : joue en haut à gauche, et il doit jouer dans la grille en haut à gauche.
how-endless = Après { $moves } coups sans gagnant, c’est match nul.
how-small-boards = Trois pions alignés gagnent une petite grille, et trois petites grilles alignées gagnent la partie.
how-closed = Une grille gagnée ou pleine est fermée. Si on t’y envoie, tu peux jouer dans n’importe quelle grille ouverte.
how-drawn = Si personne ne peut aligner trois petites grilles, la partie est nulle.
oldest-mark = Le pion pâle ({ $figure }) en { $cell } disparaît { $who ->
    [you] à ton prochain coup.
    [computer] au prochain coup de l’ordinateur.
   *[other] quand { $name } rejoue.
}
no-faint-line = Un pion pâle ne compte pas dans une ligne.
lowest-first = Le plus petit numéro disparaît en premier.
draw-in = Coups avant le match nul : { $moves }.
place = { $place ->
    [0] en haut à gauche
    [1] en haut au milieu
    [2] en haut à droite
    [3] au milieu à gauche
    [4] au centre
    [5] au milieu à droite
    [6] en bas à gauche
    [7] en bas au milieu
   *[8] en bas à droite
}
in-board = { $place ->
    [0] dans la grille en haut à gauche
    [1] dans la grille en haut au milieu
    [2] dans la grille en haut à droite
    [3] dans la grille au milieu à gauche
    [4] dans la grille du centre
    [5] dans la grille au milieu à droite
    [6] dans la grille en bas à gauche
    [7] dans la grille en bas au milieu
   *[8] dans la grille en bas à droite
}
played-place = { $who ->
    [you] Tu as joué { $place }
    [computer] L’ordinateur a joué { $place }
   *[other] { $name } a joué { $place }
}
sent-to = { $played }, donc { $who ->
    [you] tu dois jouer { $board }.
    [computer] l’ordinateur doit jouer { $board }.
   *[other] { $name } doit jouer { $board }.
}
sent-anywhere = { $played }, mais cette grille est { $closed ->
    [won] déjà gagnée
   *[full] pleine
}, donc { $who ->
    [you] tu peux jouer dans toute grille ouverte.
    [computer] l’ordinateur peut jouer dans toute grille ouverte.
   *[other] { $name } peut jouer dans toute grille ouverte.
}
board-won = { $who ->
    [you] Tu as aligné trois pions { $board }, et tu l’as gagnée.
    [computer] L’ordinateur a aligné trois pions { $board }, et l’a gagnée.
   *[other] { $name } a aligné trois pions { $board }, et l’a gagnée.
}
why-drawn = Personne ne peut aligner trois petites grilles : c’est match nul. Avoir plus de grilles ne fait pas gagner.
boards-won = Petites grilles gagnées ({ $name }) : { $boards }.
boards-full = Petites grilles pleines, qui ne comptent pour personne : { $boards }.
target-cells = Le prochain coup doit se jouer dans les cases { $cells }.

## Buttons beside the state

play-again = Rejouer
call-draw = Déclarer match nul
computer-move = Laisser jouer l’ordi
let-computer = Laisser l’ordi répondre
back-to-game = Retour au jeu
give-up = Abandonner
give-up-help = { $name } gagnera cette partie. C’est définitif.
give-up-confirm = Oui, j’abandonne
undo-help = Cela annule le coup joué par { $name }, qui le saura.
undo-confirm = Oui, annuler

## The board, for screen readers and keyboards

cell-empty = vide
cell-winning = gagnante
cell-latest = dernier coup
cell-overlong = dans une ligne trop longue
cell-fading = disparaît au prochain coup de son joueur
cell-barred = injouable pour l’instant
cell-in-won-board = dans une grille gagnée par { $mark }
skip-board = Passer la grille
type-cell = Tape une case, comme { $cell }
type-any-cell = Tape la lettre et le numéro d’une case
play-cell = Jouer

## Buttons under the board. Four share a row on a phone

undo = Annuler
restart = Relancer
hints = Indices
hide-hints = Sans indices
share = Partager
zoom-in = Agrandir
zoom-out = Tout voir
review = Revoir
show-numbers = Numéroter
hide-numbers = Sans numéros
flip = Inverser la grille
reset = Effacer grille et score
more = Plus
score-cleared = Le score est effacé.
take-back = Le rétablir

## Choices before a game. Three or four share a row on a phone

classic = Classique
gomoku = Gomoku
four-in-a-row = Quatre
another-game = Autre jeu
another-game-help = La partie en cours s’arrête alors sans résultat. Le score est gardé.
vanishing = Éphémère
ultimate = Ultime
opponent = Adversaire
two-players = À deux
play-as = Prendre les { $mark }
let-start = Laisser { $name } commencer
computer-starts = Laisser l’ordinateur commencer
i-start = Je commence
tap-to-start = Choisis une case pour commencer.
try-livelier = Que de nuls ! Essaie « { $game } »
level = Niveau
easy = Facile
medium = Moyen
hard = Difficile
ladder-rule = Gagne, tu montes d’un niveau. Perds, tu descends d’un.
ladder-up = Tu as atteint le niveau { $step } !
ladder-top = Tu as battu le plus haut niveau !
ladder-next = Prochaine partie : niveau { $step }
try-auto = Essaie « Auto », qui trouve ton niveau
first-move = Qui commence
online = En ligne
play-online = Jouer à distance
play-friend = Avec un ami en ligne
play-stranger = Adversaire au hasard
play-by-message = Jouer par message
friend-help = Envoie une invitation. Gardez la page ouverte, et chaque coup arrive tout seul.
stranger-summary = Affronte la prochaine personne qui choisit ces règles.
message-help = Envoyez-vous un lien après chaque coup, quand vous avez le temps.
new-live-match = Les deux premiers choix repartent de 0–0. Par message, le score est gardé.

## Hints

hint-best = idéal
hint-win = gagne
hint-draw = nul
hint-loss = perd
hint-win-in = gagne en { $moves }
hint-loss-in = perd en { $moves }
hint-estimate = env. { $chance } %
hint-may-hold = peut tenir
hint-suggested = Le coup conseillé est { $cell }.
hint-equal = Les coups entourés se valent.
hint-all-equal = Tous les coups se valent.
hint-all-lose = Tous les coups perdent si l’adversaire joue parfaitement.
hint-none-holds = Aucun coup qui tienne n’a été trouvé.
hint-longest = La plus longue défense connue est { $cell }.
hint-rest-lose = Les cases sans signe perdent.
hint-words = Chaque case dit comment finit la partie, bien jouée.
hint-estimates = Chances estimées, non prouvées :
hint-expected = Coups attendus :
forced-win = { $moves ->
    [one] { $who ->
        [you] Tu gagnes en un coup.
        [computer] L’ordinateur gagne en un coup.
       *[other] { $name } gagne en un coup.
    }
   *[other] { $who ->
        [you] Tu gagnes en { $moves } coups au plus.
        [computer] L’ordinateur gagne en { $moves } coups au plus.
       *[other] { $name } gagne en { $moves } coups au plus.
    }
}
winning-series = La suite gagnante

## Review: stepping back through a game

reviewing = Analyse : coup { $shown } sur { $moves }
trying = Analyse : essai d’autres coups
retrying = Analyse : essai contre l’ordinateur
tap-to-try = Choisis une case pour essayer un coup. La partie ne change pas.
back-to-review = Revenir aux coups de la partie
first = Début
previous = Précédent
next = Suivant
last = Fin
moves = Coups
play-on = Effacer les coups suivants et continuer
mistake = erreur
missed-win = gain manqué
doubtful = douteux
cell-played = joué
cell-better = mieux
no-mistakes = Aucune erreur nette n’a été trouvée.
lost-opening = La partie était perdue dès l’ouverture : face à un jeu parfait, aucun coup n’aurait pu la sauver.
probably-lost-opening = La partie était probablement perdue dès l’ouverture.
turning-point = Tournant de la partie
more-lessons = Autres leçons ({ $count })
lesson-player = { $who ->
    [you] toi
    [computer] l’ordinateur
   *[other] { $name }
}
mistake-win-to-draw = Le coup { $number } ({ $name }, en { $cell }) a laissé filer la victoire : { $better } gagne.
mistake-win-to-loss = Le coup { $number } ({ $name }, en { $cell }) a offert la partie à l’adversaire : { $better } gagne.
mistake-draw-to-loss = Le coup { $number } ({ $name }, en { $cell }) a offert la partie à l’adversaire : { $better } assure le nul.
mistake-loss = Le coup { $number } ({ $name }, en { $cell }) mène à une défaite forcée : { $better } garde des chances de gagner estimées à { $chance } %.
mistake-quicker-loss = Le coup { $number } ({ $name }, en { $cell }) mène à une défaite forcée : { $better } tient plus longtemps, mais perd probablement aussi.
line-unfinished = Le coup { $number } ({ $name }, en { $cell }) laisse une ligne inachevée : { $better } gagne tout de suite.
win-passed-up = Le coup { $number } ({ $name }, en { $cell }) laisse passer un gain forcé : { $better } gagne.
probably-mistake = Le coup { $number } ({ $name }, en { $cell }) est probablement une erreur : { $better } garde des chances de gagner estimées à { $chance } %.
why-it-loses = Pourquoi il perd
how-it-wins = Comment le meilleur coup gagne
try-again = Réessayer à partir d’ici
graph = Estimation de l’avantage après chaque coup. Rouge : { $x }. Bleu : { $o }.

## Puzzles

puzzles = Problèmes
puzzle = Problème
puzzle-numbered = Problème { $number } · { $grade }
count-of = { $count } sur { $total }
daily = Problème du { $day } · suivant à 00:00 UTC
puzzle-task = { $mark } joue et gagne en { $moves }
puzzle-task-easy = { $mark } : aligne trois pions en { $moves ->
    [one] un coup
   *[other] { $moves } coups
}
puzzle-moves-left = Coups restants : { $moves }
puzzle-solved = Résolu !
grade-solved = Les { $total } sont résolus !
grade-finished = Tu as terminé « { $grade } ».
puzzle-failed = Pas cette fois
puzzle-impossible = C’est impossible
puzzle-no-win = { $mark } ne peut pas gagner si vite.
puzzle-refuted = Après { $mark } en { $cell }, pas de gain à temps.
puzzle-lost = { $mark } a fait une ligne avant.
puzzle-out-of-moves = Il ne reste plus de coups.
retry = Réessayer
show-me = Solution
next-puzzle = Problème suivant
more-puzzles = D’autres problèmes
answer = La solution
answer-starts = Elle commence par { $cell }.
no-answer = Aucun gain à temps n’a été trouvé
make-puzzle = En faire un problème
puzzle-from-here = Partir de cette position
share-puzzle = Partager le problème
share-result = Envoyer le résultat
share-solution = Envoyer ma solution
result-alone = { $puzzle } : je l’ai résolu sans aide. Et toi ?
result-helped = { $puzzle } : je l’ai résolu avec un peu d’aide. Et toi ?
result-solution = { $puzzle } : ma solution est { $moves }.
result-daily = Problème du jour, { $day }
solution-address-help = Cette adresse montre tes coups : elle dévoile donc la solution.
back-to-puzzle = Retour au problème
open-puzzle = Ouvrir le problème
puzzle-address-help = L’adresse contient le problème, sans tes coups.
puzzles-help = Gagne dans le nombre de coups indiqué, contre la meilleure défense. Seuls tes coups comptent.
todays-puzzle = Le problème du jour
progress-help = Ta progression est dans l’adresse de cette page. Ajoute-la à tes favoris pour continuer plus tard.
carry-on = Continuer
carry-on-with = Continuer : problème { $number }
all-solved = Tu as résolu tous les problèmes !
see-or-print = Tout voir ou imprimer
solved-mark = résolu
grade-name = { $grade ->
    [1] Premiers pas
    [2] Fourchettes
    [3] Quatre à la suite
    [4] Voir plus loin
    [5] Cinq à la suite
    [6] Gomoku
    [7] Longues attaques
   *[other] Maître
}
grade-goal = Gain en { $moves }
grade-goals = Gain en { $least } à { $most }
grade-numbers = Problèmes { $first }–{ $last }
start-grade = Commencer
worksheet-help = Choisis un problème, ou imprime cette page comme fiche d’exercices.
worksheet-name = Nom :
worksheet-task = Sur chaque grille, dessine ton premier coup et écris 1 à côté. S’il te faut d’autres coups, dessine-les et numérote-les aussi, avec les réponses de l’adversaire.
answers = Solutions
answers-help = Les coups du gagnant sont en gras. Aucun autre premier coup ne gagne à temps, mais la suite peut varier.

## The editor, where someone makes a position of their own

make-your-own = Crée le tien
edit-position = Modifier la position
editor = Créer une position
editor-cue = Choisis X, O ou la gomme, puis touche des cases.
editor-tool = Ce que tu poses en touchant une case
eraser = Gomme
editor-turn = Qui joue
unreachable = Aucune partie ne peut mener à cette position. { $cause }
editor-over = Ici, la partie est déjà finie : personne ne peut jouer.
editor-no-win = Ce n’est pas encore un problème à résoudre : aucun gain forcé n’a été trouvé pour { $mark }.
editor-sizes = Pour une autre taille, prépare une partie, puis choisis « Modifier la position » dans « Plus ».
play-from-here = Jouer à partir d’ici
clear-board = Vider la grille

## Sharing

share-title = Partager la partie
send-to = Envoie ceci à { $name }
send-result = Envoie le résultat à { $name }
i-am = Je suis { $name }
address = L’adresse, à copier
address-help = L’adresse contient toute la partie. Ajoute-la à tes favoris ou envoie-la à la personne qui doit jouer.
by-message-help = Son coup te reviendra sous la forme d’un nouveau lien.
send-result-help = Envoie le résultat avant la revanche, sinon l’autre ne verra pas la fin de cette partie.
send-email = Envoyer par e-mail
send-sms = Envoyer par SMS
qr-code = Code QR de l’adresse
address-loopback = Cette adresse ne désigne que cet ordinateur : les autres appareils ne peuvent pas l’ouvrir. Lance le serveur avec { $url } suivi d’une adresse qu’ils peuvent joindre, et avec { $host } sauf s’il est derrière un proxy.
address-proxied = Le serveur semble être derrière un proxy : cette adresse risque de ne pas marcher pour les autres. Lance-le avec { $url } suivi de son adresse vue de l’extérieur.
picture-png = Image (PNG)
picture-svg = Diagramme (SVG)
record-file = Notation (SGF)
embed-page = Pour mettre la partie dans une page web (HTML)
embed-readme = Pour mettre le diagramme dans un README (Markdown)
embed-table = Pour commencer la partie dans un README ou un e-mail (tableau HTML)
whole-page = Ouvrir la page entière

## How to play

help = Comment jouer
help-in-a-row = À tour de rôle, chacun pose son pion sur une case vide. Le premier qui aligne assez de pions gagne : à l’horizontale, à la verticale ou en diagonale. Si la grille est pleine sans une telle ligne, c’est match nul.
help-sizes = Il faut aligner trois pions sur 3×3 en mode « Classique », quatre sur 6×6 en mode « Quatre » et cinq sur 15×15 en mode « Gomoku ». Les autres tailles sont dans « Réglages ».
help-vanishing = Trois pions alignés gagnent, comme en mode « Classique ». Le prochain pion que tu vas perdre est pâle. Il disparaît quand tu joues : il ne compte donc pas dans ta ligne, et tu ne peux pas jouer sur sa case.
help-ultimate = Il y a neuf petites grilles. Le premier coup se joue n’importe où.
diagram-line = X gagne avec une diagonale.
diagram-before = C’est à X de jouer. Le plus ancien pion de chaque joueur est pâle.
diagram-after = X a joué en bas à droite, et le X pâle a disparu. La diagonale n’est donc pas complète.
diagram-sent = X a joué dans une case en haut à gauche, donc O doit jouer dans la grille en haut à gauche.
diagram-boards = X a gagné trois petites grilles alignées, et donc la partie.
help-ways = Façons de jouer
help-two-players = Jouez à tour de rôle sur le même appareil. Les noms et les avatars se choisissent dans « Réglages ».
help-computer = Choisis « Facile », « Moyen » ou « Difficile », ou laisse « Auto » trouver ton niveau parmi dix.
help-online = Invite un ami, affronte un adversaire au hasard, ou échange un lien avec l’autre joueur après chaque coup.
help-learning = « Indices » conseille un coup. « Revoir » reprend une partie coup par coup et montre les erreurs.
help-link = Le lien, c’est la partie
help-link-intro = Ce site n’a ni comptes ni cookies, et n’enregistre rien. L’adresse de la page contient toute la partie : tu peux l’ajouter à tes favoris ou l’envoyer. Voici la tienne, morceau par morceau.
link-part = { $part ->
    [turn] Qui doit jouer
    [rules] Les règles
    [board] Les rangées depuis le haut : e est une case vide, et un nombre compte les cases vides
    [moves] Les coups joués, chacun avec sa lettre de colonne et son numéro de rangée
    [resigned] Qui a abandonné
    [review] Ce que montre l’analyse
    [opponent] Contre qui tu joues
    [puzzle] Le problème
    [players] Les noms et les avatars des joueurs
    [score] Le score des parties précédentes
   *[display] L’affichage de la page
}

## The set-up form

set-up = Réglages
game = Partie
error-title = Erreur : { $title }
kind = Type de jeu
kind-in-a-row = Pions à aligner
width = Largeur
height = Hauteur
win-length = À aligner
automatic = Auto
size-help = Chaque côté compte de { $least } à { $most } cases. Si tu ne choisis pas, une ligne gagnante est aussi longue que le plus petit côté, sans dépasser cinq cases.
exact = Une ligne plus longue ne gagne pas
another-person = Une autre personne
computer-and-x = L’ordinateur, et j’ai les X
computer-and-o = L’ordinateur, et j’ai les O
computer-level = Niveau de l’ordi
name-x = Nom pour X
name-o = Nom pour O
your-name = Ton prénom (facultatif)
save-name = Valider
online-whose = Tu prends la place de { $name }. Par message, tu gardes ses victoires.
online-other = Si tu es { $name }, écris plutôt ce prénom.
opponents-name = Nom de l’adversaire
players-help = Contre l’ordinateur, seuls le nom et l’avatar de ton camp sont utilisés.
avatar-x = Avatar pour X
avatar-o = Avatar pour O
avatar = { $avatar ->
    [cat] Chat
    [fox] Renard
    [owl] Hibou
    [frog] Grenouille
    [fish] Poisson
    [ghost] Fantôme
    [robot] Robot
    [rocket] Fusée
    [star] Étoile
    [heart] Cœur
   *[none] Le symbole simple
}
new-match-with-computer = Choisir l’ordinateur remet le score à 0–0.
new-match-with-person = Choisir une personne remet le score à 0–0.
new-match-drops-player = Le nom et l’avatar de l’adversaire sont effacés.
new-match-by-import = Une partie importée commence un nouveau match à 0–0.
wins-help = Chacun garde ses victoires en changeant de nom ou de camp.
from-zero = Commencer un nouveau match, score à zéro
start-game = Commencer la partie
save-and-continue = Valider et continuer
empty-and-start = Vider la grille et commencer
start-new-game = Nouvelle partie
needs-new-board = La partie ne peut pas continuer avec d’autres règles, camps ou premier coup, ni dans un nouveau match. Annule ce changement, ou vide la grille.
field-error = { $label } : { $cause }

## Importing a game record

import = Importer une partie
import-label = La notation de la partie
import-help = Colle une liste de coups comme h8 i9 h9, un lien vers une partie d’ici ou de Gomocalc, une partie de PlayOK, un fichier .psq de Gomocup ou un fichier SGF.
import-file = Ou choisis un fichier, par exemple enregistré depuis « Partager »
import-size = Une simple liste de coups se joue sur
import-review = Revoir la partie
import-so-far = Ouvrir la partie jusque-là
record-empty = Colle d’abord la notation d’une partie, ou choisis son fichier.
record-too-long = La notation dépasse la limite de { $kilobytes } Ko.
record-unknown = Ce texte ne contient aucun coup lisible. Écris chaque coup avec une lettre de colonne et un numéro de rangée, comme e5 d4. En mode Ultime aussi, les cases vont de a1, en haut à gauche, à i9.
record-size = La taille de grille indiquée, « { $text } », n’est pas comprise entre { $least } et { $most }.
record-set-up = Les pions de départ de la notation forment une position impossible à atteindre en jouant.
record-not-a-move = Le coup { $number }, « { $text } », n’est pas une case.
record-pass = Au coup { $number }, quelqu’un passe son tour, ce que ce jeu ne permet pas.
record-out-of-turn = Le coup { $number } est joué hors tour : il en manque peut-être un.
record-taken = Le coup { $number }, { $cell }, tombe sur une case déjà prise.
record-off-board = Le coup { $number }, { $cell }, est hors de la grille.
record-off-assumed-board = Le coup { $number }, { $cell }, est hors de la grille. La notation n’indique pas de taille, donc une grille de { $size } a été utilisée. Pour une simple liste de coups, tu peux choisir une autre grille ci-dessous.
record-closed-early = Une parenthèse fermante termine la partie avant le coup { $number }, mais d’autres coups la suivent.
record-joined = Deux listes ont été réunies, à la ligne vide après le coup { $number }.
record-after-end = Le coup { $number }, { $cell }, arrive après la fin de la partie : il y a peut-être plusieurs parties.
record-not-allowed = Le coup { $number }, { $cell }, tombe dans une petite grille où l’on ne pouvait pas jouer.
record-renju = Le coup { $number } forme une ligne trop longue selon les règles du renju, que ce jeu n’a pas.
record-caro = Le coup { $number } forme une ligne bloquée aux deux bouts. Elle ne gagne pas selon les règles du caro, que ce jeu n’a pas.
record-encoding = Le fichier n’est pas en UTF-8 et n’indique pas son encodage avec CA : un coup pourrait être perdu.

## Live play between two browsers

invites = { $name } t’invite à jouer
invited = On t’invite à jouer
guest-first = Tu as les O et tu commences.
guest-second = Tu as les O et ton adversaire commence.
guest-resumes = La partie reprend ici, et tu as les { $mark }.
join = Rejoindre la partie
lost-tab = C’est toi qui as envoyé cette invitation ? Alors ne rejoins pas la partie : retourne à l’onglet où tu l’as créée. Si tu l’as fermé, rouvre-le depuis l’historique du navigateur.
waiting-for-friend = On attend la personne invitée
waiting-for-stranger = On attend un adversaire
waiting-for-host = On attend ton hôte
waiting-for = On attend { $name }
host-help = Envoie ce lien, ou fais scanner le code à l’autre personne. Reviens sur cette page : la partie commence dès son arrivée.
resume-help = Ce nouveau lien reprend votre partie et votre score. L’autre personne en a besoin, car son ancienne page ne te joint plus.
guest-help = La partie commence dès que la page où l’invitation a été créée est ouverte. Demande à la personne qui t’invite d’y retourner.
stranger-help = La partie commence dès que quelqu’un d’autre demande les mêmes règles.
try-here = Essayer sur cet appareil
try-here-help = Cela ouvre le côté de l’autre personne dans un nouvel onglet. Si tu y rejoins la partie, l’invitation ne pourra plus servir.
alone = Personne d’autre n’attend pour l’instant.
no-host = Ton hôte n’arrive pas : cette invitation ne marche peut-être plus. Demandes-en une autre.
play-computer = Jouer contre l’ordinateur
away = { $name } ne semble plus être là.
left = { $name } a quitté la partie.
away-friend-help = Si l’autre personne a créé une nouvelle invitation, demande-lui le lien. Si elle a perdu sa page, réinvite-la : la partie et le score sont conservés.
away-stranger-help = Les coups ne passent que si vos deux pages sont ouvertes. Tu peux attendre ou chercher quelqu’un d’autre.
invite-back = Réinviter
carry-on-by-message = Continuer par message
ordinary-link = Ouvrir comme un lien normal
another-opponent = Chercher un autre adversaire
unsent = { $name } n’a peut-être pas encore reçu ton coup.
unconfirmed = Ce plateau n’est peut-être pas à jour.
replaced = Ton plateau, dépassé, a été remplacé.
two-taps = Touche une case pour voir, et encore pour jouer.
rematch-offered = Tu as proposé une revanche.
rematch-asked = { $name } veut une revanche.
draw-offered = Tu as proposé le match nul.
draw-asked = { $name } propose le match nul.
game-offered = Tu as proposé { $game } ({ $size }).
game-asked = { $name } propose { $game } ({ $size }).
propose-game = Ou propose un autre jeu :
accept-game = Accepter { $game }
withdraw = Retirer l’offre
stalled = L’actualisation s’est arrêtée.
resume = Reprendre
crowded = Trop de pages attendent. Nouvel essai…
restarting = Le serveur redémarre. Un instant…
leave = Quitter
check = Vérifier
send-and-check = Envoyer et vérifier
pause = Mettre en pause
unpause = Reprendre le direct
paused-help = L’actualisation est en pause. Ton coup part, et celui de ton adversaire arrive, quand tu choisis « Envoyer et vérifier ».
seat-help = L’adresse de cette page, c’est ta place dans la partie. Reviens-y pour continuer, et ne la partage pas.

## The game as plain text, for a terminal

text-score = Score : { $x } { $xwins }, { $o } { $owins }, nuls { $ties }
text-suggested = Conseil : { $cell }
text-proven = Prouvé : { $cells }
text-game = Partie
text-move = Pour jouer, ajoutes-y une case, comme dans

## Error pages: a heading, what happened, and a button that leads on

bad-link-title = Ce lien ne marche pas
bad-link = Impossible d’utiliser { $field } : { $cause }
nearest-game = Aller à la partie valide la plus proche
nearest-game-sized = Aller à la partie valide la plus proche, en { $size }
not-found-title = Page introuvable
not-found = Il n’y a pas de page à cette adresse.
lost-mark = Ce lien a perdu son point d’interrogation, mais il contient toujours la partie.
open-game = Aller à la partie
method-title = Méthode non autorisée
method = Cette adresse ne répond qu’à { $methods }.
query-too-long-title = Ce lien est trop long
query-too-long = La requête fait { $bytes } octets, et la limite est de { $most }.
bad-form-title = Ce formulaire est illisible
form-too-long = Le formulaire dépasse la limite de { $most } octets.
body-too-long = C’est trop long. Une notation peut faire au plus { $kilobytes } Ko, et tout autre formulaire { $most } octets.
not-a-form = Le formulaire doit être envoyé au format application/x-www-form-urlencoded.
form-too-slow = Le formulaire a mis trop de temps à arriver. Reviens en arrière et renvoie-le.
refused-title = Impossible de rejoindre cette partie
full = La partie est complète : la personne que tu attendais a déjà un adversaire. Si c’est toi, ta place est dans un autre onglet ou dans l’historique du navigateur. Si tu l’as perdue, demande à l’autre personne de choisir « Réinviter » pour reprendre la partie.
other-rules = Ton hôte propose maintenant d’autres règles que celles que tu as acceptées. Demande une nouvelle invitation.
try-seat-again = Réessayer cette place
prefetch-title = Aucun coup n’a été joué
prefetch = Un préchargement ne joue jamais dans une partie en ligne. Ouvre le lien pour jouer.
busy-title = Un instant
busy = Le serveur est débordé pour l’instant. Réessaie dans quelques secondes.
busy-page = Le serveur est débordé pour l’instant. Rien n’est perdu, et cette page réessaie toute seule.
busy-form = Le serveur est débordé pour l’instant. Dans quelques secondes, recharge cette page pour renvoyer le formulaire.
try-now = Réessayer maintenant
broken-title = Un problème est survenu
broken = Le serveur a rencontré une erreur en traitant cette partie. L’erreur a été enregistrée.

## Why a value can’t be used

repeated = Ce paramètre apparaît deux fois, et l’autre valeur est { $other }.
contradicts = Cette valeur contredit « { $key } ».
not-one-of = La valeur doit être { $others } ou { $last }.
not-in-range = Il faut un nombre entier de { $least } à { $most }.
not-a-win = Il faut un nombre entier de { $least } à { $most }, pour que la ligne tienne dans la grille.
only-one-win = Sur une si petite grille, ce ne peut être que { $least }.
not-a-move-count = Il faut un nombre entier de 0 à { $most }, le nombre de coups que contient le lien.
fixed-by-variant = Ce type de jeu a ses propres règles, et se joue toujours en { $size }.
zero-for-o = Il y a un zéro (0) là où il faudrait peut-être la lettre o.
not-a-size = Une taille s’écrit avec un nombre, comme 15, ou deux, comme 7x6, de { $least } à { $most }.
not-a-day = Une date s’écrit avec l’année, le mois et le jour, comme 2026-12-28.
future-day = Ce problème paraîtra ce jour-là, à 00:00 UTC.
not-editable = L’éditeur ne sert que pour « Pions à aligner ».
not-a-cell = « { $text } » n’est pas une case : il faut une lettre de colonne et un numéro de rangée, comme b2.
not-a-mark = « { $text } » n’est ni x, ni o, ni e (case vide), ni - (entre les rangées).
ragged = { $found ->
    [one] La rangée { $row } a { $found } case, mais la première en a { $expected }.
   *[other] La rangée { $row } a { $found } cases, mais la première en a { $expected }.
}
not-square = { $cells ->
    [one] Avec { $cells } case, on ne forme pas un carré : il faut un - entre les rangées.
   *[other] Ses { $cells } cases ne forment pas un carré : il faut un - entre les rangées.
}
board-size = Chaque côté d’une grille doit compter de { $least } à { $most } cases.
name-too-long = Un nom peut avoir { $most } caractères au plus, et celui-ci en a { $length }.
name-has-control = Un nom ne peut pas contenir de caractère de contrôle, comme une tabulation ou un saut de ligne.
not-unicode = Ce n’est pas du texte UTF-8 valide.
after-the-end = La partie était finie avant le coup en { $cell }.
counts = { $x ->
    [one] X a { $x } pion et O en a { $o }, mais en jouant à tour de rôle, l’écart ne dépasse jamais un.
   *[other] X a { $x } pions et O en a { $o }, mais en jouant à tour de rôle, l’écart ne dépasse jamais un.
}
both-won = Ici, X et O ont tous les deux une ligne gagnante.
played-on = { $mark } a gagné, mais { $other } a joué depuis.
won-twice = { $mark } a des lignes gagnantes qu’un seul dernier coup n’a pas pu former.
turn-of = Sur cette grille, { $other } a joué en dernier : c’est donc à { $mark } de jouer.
not-played = Ce ne sont pas les derniers coups de la grille, car { $mark } n’a pas pu jouer en { $cell }.
not-from-moves = Dans ce type de jeu, le lien doit contenir tous les coups, et les siens donnent une autre grille.
classic-turn = Dans un lien classique, ce paramètre indique qui vient de jouer, et sur cette grille, c’était { $mark }.
cut-short = Cette valeur manque ou est incomplète : le lien a peut-être été coupé.
not-stamped = Cette place n’a jamais connu cette position : le lien a donc été modifié.
