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
        let mut input = process.0.stdin.take().unwrap();
        let lines = BufReader::new(process.0.stdout.take().unwrap()).lines();
        let (sender, output) = mpsc::channel();
        std::thread::spawn(move || {
            lines.map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        writeln!(input, "START {}", flags.size).unwrap();
        output.iter().find(|line| line.trim() == "OK").expect("the engine says OK");
        writeln!(input, "INFO rule 0\nINFO timeout_match 0\nINFO timeout_turn {}", flags.millis)
            .unwrap();
        if let Some(nodes) = flags.nodes {
            writeln!(input, "INFO max_node {nodes}").unwrap();
        }
        let patience = Duration::from_millis(flags.millis.into()) + Duration::from_secs(5);
        Self { input, output, patience, _process: process }
    }

    fn choose(&mut self, game: &Game) -> String {
        // An engine may ignore commands for a moment after its move, so see that it is listening.
        let is_listening = (0..100).any(|_| {
            writeln!(self.input, "ABOUT").unwrap();
            self.output.recv_timeout(Duration::from_millis(100)).is_ok()
        });
        assert!(is_listening, "the engine doesn't answer");
        writeln!(self.input, "BOARD").unwrap();
        for (index, cell) in game.moves.iter().enumerate() {
            let (x, y) = (cell.as_bytes()[0] - b'a', cell[1..].parse::<u8>().unwrap() - 1);
            // 1 is the engine's own stone, and 2 its opponent's.
            writeln!(self.input, "{x},{y},{}", 1 + (game.moves.len() - index) % 2).unwrap();
        }
        writeln!(self.input, "DONE").unwrap();
        let answer =
            std::iter::from_fn(|| self.output.recv_timeout(self.patience).ok()).find_map(|line| {
                assert!(!line.starts_with("ERROR"), "{line}");
                let (x, y) = line.trim().split_once(',')?;
                Some(format!(
                    "{}{}",
                    char::from(b'a' + x.parse::<u8>().ok()?),
                    y.parse::<u8>().ok()? + 1
                ))
            });
        answer.filter(|cell| game.links.contains_key(cell)).expect("the engine makes a legal move")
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
                tally.add(&game, our_side);
            }
        }
        let [theirs, ours] = thinking.map(|(time, moves)| time / moves);
        println!("after round {}: {tally}; a move took {ours:.0?} against {theirs:.0?}", round + 1);
    }
}
