//! The rules and minimax, written as plainly as possible and sharing nothing with the app.

use std::collections::HashMap;

pub struct Solver {
    pub width: usize,
    pub height: usize,
    win: usize,
    pub lines: Vec<Vec<usize>>,
    known: HashMap<(Vec<u8>, u8), i32>,
}

pub fn other(mark: u8) -> u8 {
    if mark == b'x' { b'o' } else { b'x' }
}

pub fn free_cells(board: &[u8]) -> Vec<usize> {
    (0..board.len()).filter(|&cell| board[cell] == b'.').collect()
}

impl Solver {
    pub fn new(width: usize, height: usize, win: usize) -> Self {
        let mut lines = Vec::new();
        for (x, y) in (0..width).flat_map(|x| (0..height).map(move |y| (x, y))) {
            let (right, down, up) = (x + win <= width, y + win <= height, y + 1 >= win);
            let first = y * width + x;
            for (fits, step) in [(right, 1), (down, width), (right && down, width + 1)] {
                lines.extend(fits.then(|| (0..win).map(|i| first + i * step).collect()));
            }
            lines.extend((right && up).then(|| (0..win).map(|i| first + i - i * width).collect()));
        }
        Self { width, height, win, lines, known: HashMap::new() }
    }

    pub fn name(&self, cell: usize) -> String {
        format!("{}{}", ('a'..='z').nth(cell % self.width).unwrap(), cell / self.width + 1)
    }

    pub fn query(&self, board: &[u8], turn: u8) -> String {
        let rows: Vec<_> =
            board.chunks(self.width).map(|row| str::from_utf8(row).unwrap()).collect();
        format!("board={}&win={}&turn={}", rows.join("/"), self.win, char::from(turn))
    }

    pub fn has_won(&self, board: &[u8], mark: u8) -> bool {
        self.lines.iter().any(|line| line.iter().all(|&cell| board[cell] == mark))
    }

    /// Positive if a move wins, and more so the sooner. Negative if it loses, likewise.
    pub fn value_of(&mut self, board: &[u8], turn: u8, cell: usize) -> i32 {
        let mut next = board.to_vec();
        next[cell] = turn;
        let free = free_cells(&next);
        if self.has_won(&next, turn) {
            return 1 + i32::try_from(free.len()).unwrap();
        }
        let key = (next, turn);
        if let Some(&value) = self.known.get(&key) {
            return value;
        }
        let replies = free.into_iter().map(|reply| self.value_of(&key.0, other(turn), reply));
        let value = -replies.max().unwrap_or(0);
        self.known.insert(key, value);
        value
    }

    /// A game still in play after some moves, chosen by a seed, and who is to move in it.
    pub fn random_position(&self, moves: usize, seed: usize) -> (Vec<u8>, u8) {
        let (mut board, mut turn) = (vec![b'.'; self.width * self.height], b"xo"[seed % 2]);
        for number in 0..moves {
            let free = free_cells(&board);
            let roll = twox_hash::XxHash3_64::oneshot(format!("{seed} {number}").as_bytes());
            let cell = free[usize::try_from(roll >> 40).unwrap() % free.len()];
            board[cell] = turn;
            if self.has_won(&board, turn) {
                board[cell] = b'.';
            } else {
                turn = other(turn);
            }
        }
        (board, turn)
    }
}
