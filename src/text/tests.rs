//! What the compiler can't check of the messages.

use std::fs;
use std::path::Path;

fn sources(folder: &Path) -> String {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths
        .map(|path| if path.is_dir() { sources(&path) } else { fs::read_to_string(path).unwrap() })
        .collect()
}

/// The busiest templates rely on this, to write words with no name in them unescaped.
#[test]
fn no_message_holds_a_character_of_markup() {
    let catalogues = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("locales"));
    for line in catalogues.lines().filter(|line| !line.starts_with('#')) {
        assert!(!line.trim_end_matches("->").contains(['<', '>', '&', '"', '\'']), "{line}");
    }
}

#[test]
fn every_message_is_used() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let code = sources(&root.join("src")) + &sources(&root.join("templates"));
    let code: String = code.split_whitespace().collect();
    let is_used = |id: &str| {
        let call = format!(".{}(", id.replace('-', "_"));
        ["t", "catalogue", ")"].iter().any(|words| code.contains(&format!("{words}{call}")))
    };
    let lines = include_str!("../../locales/en.ftl").lines();
    let ids = lines.filter(|line| line.starts_with(char::is_lowercase));
    let unused: Vec<_> = ids.filter(|line| !is_used(line.split_once(" =").unwrap().0)).collect();
    assert!(unused.is_empty(), "{unused:#?}");
}
