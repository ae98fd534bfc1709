//! The ways to install it each give one binary that needs no other file.

use std::path::Path;
use std::process::Command;

use crate::support::Server;

const PROJECT: &str = env!("CARGO_MANIFEST_DIR");
const TARGET: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/install");

fn cargo(args: &[&str]) {
    let mut command = Command::new(env!("CARGO"));
    command.args(args).args(["--locked", "--target-dir", TARGET]).current_dir(PROJECT);
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

fn assert_installs(source: &[&str]) {
    let root = tempfile::tempdir().unwrap();
    cargo(&[&["install", "--debug", "--root", root.path().to_str().unwrap()], source].concat());
    assert_eq!(root.path().join("bin").read_dir().unwrap().count(), 1);
    let mut command = Command::new(root.path().join("bin/tictactoe"));
    let server = Server::run(command.args(["--port", "0"]).current_dir(Path::new("/")));
    for address in server.page("?moves=b2&xicon=cat").addresses() {
        assert_eq!(server.get(address).status, 200, "{address}");
    }
}

#[test]
#[ignore = "builds the last commit from scratch"]
fn it_installs_from_a_git_url() {
    assert_installs(&["--git", &format!("file://{PROJECT}")]);
}

#[test]
#[ignore = "builds a package from scratch"]
fn it_installs_from_its_package() {
    cargo(&["package", "--allow-dirty", "--no-verify"]);
    let (name, folder) =
        (concat!("tictactoe-", env!("CARGO_PKG_VERSION")), tempfile::tempdir().unwrap());
    let archive = format!("{TARGET}/package/{name}.crate");
    assert!(
        Command::new("tar")
            .args(["xzf", &archive])
            .current_dir(&folder)
            .status()
            .unwrap()
            .success()
    );
    assert_installs(&["--path", folder.path().join(name).to_str().unwrap()]);
}
