//! The `tictactoe` command.

use std::process::ExitCode;

use clap::Parser;
use env_logger::Env;
use tictactoe::Config;

fn main() -> ExitCode {
    let config = match Config::try_parse() {
        Ok(config) => config,
        Err(error) if error.use_stderr() => {
            let message = error.to_string();
            eprintln!("{} (see --help)", message.lines().next().unwrap_or_default());
            return ExitCode::from(2);
        }
        Err(help) => help.exit(),
    };
    env_logger::init_from_env(Env::default().default_filter_or("warn,access=info"));
    match tictactoe::serve(config) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}
