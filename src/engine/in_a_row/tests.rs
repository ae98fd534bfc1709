//! The fast and selective routines, checked against plain and exact ones.

#[path = "../../../tests/app/support/solver.rs"]
mod plain;

use super::deepening::Candidate;
use super::hints::searched_hints;
use super::pattern::Threat;
use super::position::Position;
use super::proof::Prover;
use super::search::Search;
use super::shape::Shape;
use super::{exact, hard};
use crate::engine::common::{Budget, DECISIVE, Dice, WIN, Window};
use crate::engine::{Fault, Hints, Level, Proof, Prospect, Verdict, choose, goal, hints, review};
use crate::game::{Cell, Game, Mark, Outcome, Rules};

fn under_both_rules((width, height, win): (u8, u8, u8)) -> [Rules; 2] {
    let rules = Rules::sized(width, height).unwrap().with_win(win).unwrap();
    [rules, rules.with_exact(true)]
}

fn after(game: &Game, cell: Cell) -> Game {
    let mut game = game.clone();
    game.play(cell).unwrap();
    game
}

fn gomoku(moves: &str) -> Game {
    let cells = moves.split(' ').map(|name| Cell::from_name(name).unwrap());
    cells.fold(Game::new(Rules::GOMOKU, Mark::X), |game, cell| after(&game, cell))
}

/// The positions of a game, while it is in play.
fn positions(rules: Rules, choose: impl Fn(&Game) -> Option<Cell>) -> Vec<Game> {
    let next = |game: &Game| Some(after(game, choose(game)?)).filter(|game| !game.is_over());
    std::iter::successors(Some(Game::new(rules, Mark::X)), next).collect()
}

/// Random moves, but none that wins, so that the board fills with runs of every length.
fn random_game(rules: Rules, seed: u32) -> Vec<Game> {
    positions(rules, |game| {
        let dice = Dice::new(game, seed);
        let quiet = game.legal_moves().filter(|&cell| !game.board().wins_at(cell, game.turn()));
        quiet.max_by_key(|&cell| dice.lot(cell))
    })
}

/// `easy` against itself, which makes many threats and misses many.
fn careless_game(rules: Rules, seed: u32) -> Vec<Game> {
    positions(rules, |game| choose(game, Level::Easy, seed))
}

fn plain_solver(rules: Rules) -> plain::Solver {
    let solver =
        plain::Solver::new(rules.width().into(), rules.height().into(), rules.win().into());
    if rules.is_exact() { solver.exact() } else { solver }
}

fn letter(mark: Mark) -> u8 {
    if mark == Mark::X { b'x' } else { b'o' }
}

fn letters(game: &Game) -> Vec<u8> {
    game.rules().cells().map(|cell| game.board().get(cell).map_or(b'.', letter)).collect()
}

fn plain_verdict(solver: &mut plain::Solver, game: &Game, cell: Cell) -> Verdict {
    let index = usize::from(cell.row) * solver.width + usize::from(cell.column);
    Verdict::of(solver.value_of(&letters(game), letter(game.turn()), index))
}

fn assert_the_line_wins(game: &Game, hints: &Hints) {
    let win = hints.forced_win.as_ref().unwrap();
    let end = win.line.iter().fold(game.clone(), |game, &cell| after(&game, cell));
    assert_eq!((win.line[0], end.outcome()), (hints.best, Some(Outcome::Won(win.winner))));
    assert!(win.line.len().div_ceil(2) <= win.moves);
}

#[test]
fn a_position_kept_up_move_by_move_is_the_one_built_afresh() {
    let summary = |position: &Position| {
        let threats = [Threat::DoubleThree, Threat::Four, Threat::Fork, Threat::Five];
        let squares =
            Mark::BOTH.map(|mark| threats.map(|least| position.squares_from(mark, least)));
        (position.key(), position.evaluation(), *position.move_scores(), squares)
    };
    let sizes = [(3, 3, 3), (6, 5, 4), (15, 15, 5), (20, 7, 6), (3, 20, 20), (20, 20, 9)];
    for rules in sizes.into_iter().flat_map(under_both_rules) {
        let games = random_game(rules, 1);
        let mut position = Position::new(&games[0]);
        for game in &games[1..] {
            position.play((*game.moves().last().unwrap()).into());
            assert_eq!(summary(&position), summary(&Position::new(game)));
        }
        for game in games.iter().rev().skip(1) {
            position.undo();
            assert_eq!(summary(&position), summary(&Position::new(game)));
        }
    }
}

#[test]
fn the_patterns_see_a_win_just_where_the_board_does() {
    for rules in
        [(4, 4, 3), (12, 12, 5), (20, 9, 6), (20, 3, 7)].into_iter().flat_map(under_both_rules)
    {
        for game in random_game(rules, 2) {
            let position = Position::new(&game);
            for (cell, mark) in game.legal_moves().flat_map(|cell| Mark::BOTH.map(|m| (cell, m))) {
                let is_five = position.threat(cell.into(), mark) == Threat::Five;
                assert_eq!(is_five, game.board().wins_at(cell, mark), "{cell} in {game:?}");
            }
        }
    }
}

#[test]
fn what_the_selective_search_proves_is_what_the_solver_finds() {
    let mut proofs = 0;
    let sizes = [(5, 5, 4), (6, 4, 4), (7, 3, 3), (6, 6, 5)].map(under_both_rules);
    for (rules, seed) in sizes.into_iter().flatten().cycle().zip(0..160) {
        for game in random_game(rules, seed).iter().filter(|game| game.free_cells() <= 14) {
            let values = exact::solve(game).unwrap();
            let truth = |cell| values.iter().find(|value| value.0 == cell).unwrap().1;
            let (dice, budget) = (Dice::new(game, seed), Budget(2_000));
            for (cell, Proof { verdict, .. }) in searched_hints(game, dice, budget).unwrap().proofs
            {
                assert_eq!(verdict, Verdict::of(truth(cell)), "{cell:?} in {game:?}");
                proofs += 1;
            }
            let (cell, value) = hard::search(game, dice, budget).unwrap();
            assert!(value < DECISIVE || value <= truth(cell), "{game:?}");
            assert!(value > -DECISIVE || value >= truth(cell), "{game:?}");
        }
    }
    assert!(proofs > 1_000);
}

#[test]
fn with_five_to_win_every_verdict_in_an_endgame_is_a_plain_solvers() {
    for rules in under_both_rules((7, 6, 5)) {
        let (mut solver, mut decisive) = (plain_solver(rules), 0);
        for seed in 0..40 {
            for game in random_game(rules, seed).iter().filter(|game| game.free_cells() <= 8) {
                let searched = searched_hints(game, Dice::new(game, 0), Budget(2_000)).unwrap();
                let perfect = hints(game, 0).unwrap();
                for (cell, Proof { verdict, .. }) in
                    searched.proofs.into_iter().chain(perfect.proofs)
                {
                    let expected = plain_verdict(&mut solver, game, cell);
                    assert_eq!(verdict, expected, "{cell} in {game:?}");
                    decisive += usize::from(verdict != Verdict::Draw);
                }
            }
        }
        assert!(decisive > 500, "{decisive}");
    }
}

#[test]
fn with_five_to_win_a_plain_solver_confirms_each_short_win_in_the_middle_of_a_game() {
    for rules in under_both_rules((8, 8, 5)) {
        let (solver, mut longest_wins) = (plain_solver(rules), 0);
        for game in (0..24).flat_map(|seed| careless_game(rules, seed)) {
            let mut search = Search::new(&game, Dice::new(&game, 0), Budget(1_000));
            let moves = search.rank(&game, Budget(1_000), WIN);
            // The best move and the one that loses most slowly have the hardest proofs.
            for candidate in
                [moves.first(), moves.iter().find(|one| one.loses())].into_iter().flatten()
            {
                let Some(value) = candidate.proven() else { continue };
                let next = after(&game, candidate.square.cell());
                let winner = if candidate.wins() { game.turn() } else { next.turn() };
                let moves = ((WIN - value.abs()) as usize - next.moves_made()).div_ceil(2);
                if moves <= 4 {
                    let (turn, winner) = (letter(next.turn()), letter(winner));
                    assert!(solver.wins_within(&letters(&next), turn, winner, moves), "{next:?}");
                    longest_wins += usize::from(moves >= 3);
                }
            }
        }
        assert!(longest_wins > 30, "{longest_wins}");
    }
}

#[test]
fn once_hard_has_a_proven_win_it_comes_nearer_with_every_move() {
    for (rules, seed) in under_both_rules((15, 15, 5)).into_iter().cycle().zip(0..4) {
        let is_won = |game: &Game| {
            hard::search(game, Dice::new(game, 0), Budget(3_000)).unwrap().1 > DECISIVE
        };
        let mut game = careless_game(rules, seed).into_iter().find(is_won).unwrap();
        let (winner, mut limit) = (game.turn(), usize::MAX);
        while let Some(hints) = hints(&game, 0) {
            assert_the_line_wins(&game, &hints);
            let win = hints.forced_win.unwrap();
            assert!(win.winner == winner && win.moves <= limit, "{win:?} in {game:?}");
            limit = win.moves - usize::from(game.turn() == winner);
            game.play(choose(&game, Level::Hard, 0).unwrap()).unwrap();
        }
        assert_eq!(game.outcome(), Some(Outcome::Won(winner)));
    }
}

/// Positions from `medium` against itself, which have traps that a search takes a while to see.
fn sharp_positions() -> Vec<Game> {
    let game = |seed| positions(Rules::GOMOKU, |game| choose(game, Level::Medium, seed));
    (0..6).flat_map(|seed| game(seed).into_iter().take(30)).collect()
}

#[test]
fn whenever_the_budget_ends_the_move_is_not_one_that_was_just_refuted() {
    let mut changes_of_mind = 0;
    for game in sharp_positions() {
        let mut earlier_choice = None;
        for budget in (100..1_000).step_by(100).map(Budget) {
            let mut search = Search::new(&game, Dice::new(&game, 0), budget);
            let moves = search.rank(&game, budget, WIN);
            // The table remembers a refutation, even if the search had no time to act on it.
            let is_refuted = |square| {
                let known = search.table.get(search.position.key_after(square));
                known.and_then(|entry| entry.settles(i32::MAX, Window::above(DECISIVE)))
            };
            let is_refuted = |square| is_refuted(square).is_some_and(|value| value > DECISIVE);
            if !moves.iter().copied().all(Candidate::loses) {
                assert!(!moves[0].loses() && !is_refuted(moves[0].square), "{game:?}");
                changes_of_mind += usize::from(earlier_choice.is_some_and(is_refuted));
            }
            earlier_choice = Some(moves[0].square);
        }
    }
    assert!(changes_of_mind > 3, "{changes_of_mind}");
}

#[test]
fn when_every_move_loses_hints_suggest_the_longest_defence() {
    // X has two open threes, and the last cell in reading order does nothing about either.
    let game = gomoku("h8 a1 i8 a15 h9 o1 h10 c1 j8");
    let hints = hints(&game, 0).unwrap();
    assert!(game.legal_moves().all(|cell| hints.verdict(cell) == Some(Verdict::Loss)));
    assert!(hints.best.distance(Rules::GOMOKU.centre()) <= 4, "{}", hints.best);
    assert_eq!(hints.forced_win.as_ref().map(|win| (win.winner, win.moves)), Some((Mark::X, 2)));
    assert_the_line_wins(&game, &hints);
}

#[test]
fn when_the_first_choice_is_proven_lost_hints_suggest_the_next_best_move() {
    for game in sharp_positions() {
        // With so small a budget, the proofs often overturn the search's first choice.
        let hints = searched_hints(&game, Dice::new(&game, 0), Budget(1_000)).unwrap();
        let loses = |cell: Cell| hints.verdict(cell) == Some(Verdict::Loss);
        let position = Position::new(&game);
        let is_idle = |cell: Cell| {
            Mark::BOTH.iter().all(|&mark| !position.makes(cell.into(), mark, Shape::OpenTwo))
        };
        let is_lost = game.legal_moves().all(|cell| loses(cell) || is_idle(cell));
        assert!(!loses(hints.best) || is_lost, "{game:?}");
        let is_near = |cell: &Cell| cell.distance(hints.best) <= 4;
        assert!(game.moves_made() == 0 || game.moves().iter().any(is_near), "{game:?}");
    }
}

#[test]
fn on_a_solved_board_hints_know_every_move_that_is_as_good_as_the_best() {
    let game = after(&Game::new(Rules::CLASSIC, Mark::X), Rules::CLASSIC.centre());
    let drawn = hints(&game, 0).unwrap();
    assert_eq!(
        drawn.equals.iter().map(Cell::to_string).collect::<Vec<_>>(),
        ["a1", "c1", "a3", "c3"]
    );
    assert!(drawn.forced_win.is_none());

    let game = after(&game, Cell::from_name("b1").unwrap());
    let won = hints(&game, 0).unwrap();
    assert_eq!(won.forced_win.as_ref().map(|win| (win.winner, win.moves)), Some((Mark::X, 3)));
    assert_the_line_wins(&game, &won);
}

#[test]
fn a_review_marks_the_move_that_lost_and_the_one_that_gave_the_win_back() {
    // O leaves X alone until it has an open three, X ignores O's in turn, and O wins.
    let game = gomoku("h8 c3 i8 d3 j8 e3 o15 f3 b3 g3");
    let lessons = review(&game, 0).lessons;
    let [first, second] = &lessons[..] else { panic!("{lessons:?}") };
    assert_eq!((first.mark, first.fault), (Mark::O, Fault::QuickerLoss));
    assert!(first.number <= 6 && first.better.distance(Rules::GOMOKU.centre()) <= 3);
    assert_eq!((second.number, second.fault), (7, Fault::WinToLoss));
    assert!(["g8", "k8"].contains(&second.better.name()), "{second:?}");
}

#[test]
fn a_review_is_sure_of_a_result_only_where_that_is_proven() {
    let game = gomoku("h8 c3 i8 d3 j8 e3 o15 f3 b3 g3");
    let chances = review(&game, 0).chances;
    assert!(chances[..4].iter().all(|chance| (1..100).contains(chance)), "{chances:?}");
    assert_eq!(chances[6..], [100, 0, 0, 0, 0]);
}

#[test]
fn with_five_to_win_a_plain_solver_confirms_each_mistake_in_an_endgame() {
    for rules in under_both_rules((7, 6, 5)) {
        let (mut solver, mut confirmed) = (plain_solver(rules), 0);
        for game in (0..8).filter_map(|seed| random_game(rules, seed).pop()) {
            for lesson in review(&game, 0).lessons {
                let position = game.rewound(lesson.number - 1);
                if position.free_cells() <= 9 {
                    let moves = [lesson.better, lesson.cell];
                    let fault = match moves.map(|cell| plain_verdict(&mut solver, &position, cell))
                    {
                        [Verdict::Win, Verdict::Loss] => Fault::WinToLoss,
                        [Verdict::Win, Verdict::Draw] => Fault::WinToDraw,
                        [Verdict::Draw, Verdict::Loss] => Fault::DrawToLoss,
                        verdicts => panic!("{lesson:?} is {verdicts:?}"),
                    };
                    assert_eq!(lesson.fault, fault);
                    confirmed += 1;
                }
            }
        }
        assert!(confirmed > 10, "{confirmed}");
    }
}

fn plainly_wins(solver: &plain::Solver, game: &Game, winner: Mark, moves: u8) -> bool {
    solver.wins_within(&letters(game), letter(game.turn()), letter(winner), moves.into())
}

/// Positions on all kinds of small board, each with the longest goal that a plain solver can check.
fn goals_to_check() -> impl Iterator<Item = (Game, u8)> {
    let sizes = [(3, 3, 3), (4, 4, 3), (7, 3, 3), (5, 5, 4), (6, 4, 4), (6, 6, 5), (8, 3, 6)];
    let rules = sizes.into_iter().flat_map(under_both_rules).cycle().zip(0..140);
    let games =
        rules.flat_map(|(rules, seed)| [random_game(rules, seed), careless_game(rules, seed)]);
    games.flatten().filter_map(|game| match game.free_cells() {
        ..=9 => Some((game, 5)),
        10..=13 => Some((game, 4)),
        14..=22 => Some((game, 3)),
        _ => None,
    })
}

#[test]
fn a_move_is_proven_to_win_in_time_just_where_a_plain_solver_finds_that_it_does() {
    let mut found = [0; 2];
    for (game, longest) in goals_to_check().step_by(3) {
        let solver = plain_solver(game.rules());
        let mut prover = Prover::new(&game, Budget(u32::MAX));
        for (moves, cell) in (1..=longest).flat_map(|n| game.legal_moves().map(move |c| (n, c))) {
            let wins = plainly_wins(&solver, &after(&game, cell), game.turn(), moves - 1);
            let answer = prover.wins_by(cell.into(), moves).ok();
            assert_eq!(answer, Some(wins), "{cell}, {moves}: {game:?}");
            found[usize::from(wins)] += 1;
        }
    }
    assert!(found.iter().all(|&count| count > 2_000), "{found:?}");
}

#[test]
fn a_goals_verdict_is_a_plain_solvers_and_the_defence_lasts_as_long_as_any() {
    let mut defences = 0;
    for (game, moves) in goals_to_check().skip(1).step_by(3) {
        let (solver, attacker) = (plain_solver(game.rules()), game.turn());
        let Prospect::Wins(first) = goal::prospect(&game, moves) else {
            assert_eq!(goal::prospect(&game, moves), Prospect::Fails, "{game:?}");
            assert!(!plainly_wins(&solver, &game, attacker, moves), "{game:?}");
            continue;
        };
        let game = after(&game, first);
        assert!(plainly_wins(&solver, &game, attacker, moves - 1), "{game:?}");
        let lasts = |reply| {
            (1..moves).find(|&moves| plainly_wins(&solver, &after(&game, reply), attacker, moves))
        };
        if let Some(reply) = goal::defence(&game, moves - 1) {
            assert_eq!(Some(lasts(reply)), game.legal_moves().map(lasts).max(), "{game:?}");
            defences += 1;
        }
    }
    assert!(defences > 100, "{defences}");
}
