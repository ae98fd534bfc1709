//! Plays `hard` against any engine that speaks the Gomocup protocol, at five in a row.

#![allow(
    clippy::unwrap_used,
    clippy::cast_precision_loss,
    clippy::cast_possible_truncation,
    clippy::cast_sign_loss,
    reason = "a benchmark that can't go on should stop, and its counts are small"
)]

mod common;

use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use common::server::Process;
use common::{Game, Server, Tally};

#[derive(clap::Parser)]
struct Flags {
    /// The other engine's program. It is run in its own folder
    #[arg(long)]
    engine: PathBuf,
    /// A file with an opening on each line, such as `h8 h7 j6`. Each is played with both colours
    #[arg(long)]
    openings: PathBuf,
    /// Hold the other engine to this many nodes a move
    #[arg(long)]
    nodes: Option<u32>,
    /// Hold the other engine to this many milliseconds a move
    #[arg(long, default_value_t = 30_000)]
    millis: u32,
    /// How many times to play the openings. `hard` varies its play from round to round
    #[arg(long, default_value_t = 1)]
    rounds: u32,
    #[arg(long, default_value_t = 15)]
    size: u8,
}

/// The other engine, for one game, so that it remembers nothing of the last.
struct Rival {
    input: ChildStdin,
    output: Receiver<String>,
    patience: Duration,
    _process: Process,
}

impl Rival {
    fn start(flags: &Flags) -> Self {
        let program = flags.engine.canonicalize().expect("the engine's program");
        let mut command = Command::new(&program);
        command.current_dir(program.parent().unwrap()).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut process = Process::spawn(&mut command);
        let input = process.0.stdin.take().unwrap();
        let lines = BufReader::new(process.0.stdout.take().unwrap()).lines();
        let (sender, output) = mpsc::channel();
        std::thread::spawn(move || {
            lines.map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        let patience = Duration::from_millis(flags.millis.into()) + Duration::from_secs(5);
        let mut rival = Self { input, output, patience, _process: process };
        rival.confirm(&format!("START {}", flags.size));
        rival.send(&format!(
            "INFO rule 0\nINFO timeout_match 0\nINFO timeout_turn {}",
            flags.millis
        ));
        if let Some(nodes) = flags.nodes {
            rival.send(&format!("INFO max_node {nodes}"));
        }
        rival
    }

    fn send(&mut self, command: &str) {
        // If the engine has quit, the next read says so, after any error that it printed first.
        let _ = writeln!(self.input, "{command}");
    }

    /// The engine's next line, unless it has quit or is silent. An error stops the match.
    fn next_line(&self) -> Option<String> {
        let line = self.output.recv_timeout(self.patience).ok()?.trim().to_owned();
        assert!(
            !line.starts_with("ERROR") && !line.starts_with("UNKNOWN"),
            "the engine says: {line}"
        );
        Some(line)
    }

    /// Sends a command, and waits for the first line that `parse` takes as its answer.
    fn ask<T>(&mut self, command: &str, parse: impl Fn(&str) -> Option<T>) -> T {
        self.send(command);
        std::iter::from_fn(|| self.next_line())
            .find_map(|line| parse(&line))
            .unwrap_or_else(|| panic!("the engine doesn't answer {command}"))
    }

    fn confirm(&mut self, command: &str) {
        self.ask(command, |line| (line == "OK").then_some(()));
    }

    fn choose(&mut self, game: &Game) -> String {
        self.confirm("RESTART");
        self.send("BOARD");
        for (index, cell) in game.moves.iter().enumerate() {
            let (x, y) = (cell.as_bytes()[0] - b'a', cell[1..].parse::<u8>().unwrap() - 1);
            // 1 is the engine's own stone, and 2 its opponent's.
            self.send(&format!("{x},{y},{}", 1 + (game.moves.len() - index) % 2));
        }
        let cell = self.ask("DONE", |line| {
            let (x, y) = line.split_once(',')?;
            let (x, y) = (x.parse::<u8>().ok()?, y.parse::<u8>().ok()?);
            Some(format!("{}{}", char::from(b'a' + x), y + 1))
        });
        assert!(game.links.contains_key(&cell), "the engine plays {cell}, which is not legal");
        cell
    }

    /// Reads on until the engine quits, since an error may follow its last move.
    fn end(mut self) {
        self.send("END");
        while self.next_line().is_some() {}
    }
}

fn main() {
    let flags: Flags = common::flags();
    let openings = std::fs::read_to_string(&flags.openings).expect("the file of openings");
    let (server, mut tally) = (Server::start(), Tally::default());
    let mut thinking = [(Duration::ZERO, 0); 2];
    for round in 0..flags.rounds {
        let rules = format!("size={}&win=5&ties={round}", flags.size);
        for opening in openings.lines().filter(|line| !line.trim().is_empty()) {
            let opening: Vec<_> = opening.split_whitespace().map(str::to_owned).collect();
            for our_side in ["x", "o"] {
                let mut rival = Rival::start(&flags);
                let game = server.play_out(&rules, &opening, |game| {
                    let (is_ours, start) = (game.side() == our_side, Instant::now());
                    let cell = if is_ours {
                        server.computer_move(&rules, game, "hard")
                    } else {
                        rival.choose(game)
                    };
                    let (time, moves) = &mut thinking[usize::from(is_ours)];
                    (*time, *moves) = (*time + start.elapsed(), *moves + 1);
                    cell
                });
                rival.end();
                tally.add(&game, our_side);
            }
        }
        let [theirs, ours] = thinking.map(|(time, moves)| time / moves);
        println!("after round {}: {tally}; a move took {ours:.0?} against {theirs:.0?}", round + 1);
    }
}
