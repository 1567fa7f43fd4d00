//! Imports between the folders of `play` run one way.

use std::{collections::BTreeSet, fs, path::Path};

/// The text of a file, or of all the files under a folder.
pub fn source(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.flatten().map(|entry| source(&entry.path())).collect(),
        Err(_) => fs::read_to_string(path).expect("a file"),
    }
}

/// The first name of each path that starts at `crate::`, in braces or not.
fn imports(text: &str) -> BTreeSet<String> {
    let word = |text: &str| {
        String::from_iter(
            text.trim_start().chars().take_while(|it| it.is_alphanumeric() || *it == '_'),
        )
    };
    let mut names = BTreeSet::new();
    for rest in text.split("crate::").skip(1) {
        names.insert(word(rest));
        let mut depth = 0;
        for (at, letter) in rest.char_indices() {
            depth += i32::from(letter == '{') - i32::from(letter == '}');
            match letter {
                _ if depth == 0 => break,
                '{' | ',' if depth == 1 => _ = names.insert(word(&rest[at + 1..])),
                _ => {}
            }
        }
    }
    names
}

#[test]
fn each_folder_imports_only_from_those_before_it() {
    let root = source("src/lib.rs".as_ref());
    let lines = || root.lines().filter_map(|line| line.strip_suffix(';'));
    let order = Vec::from_iter(
        lines().filter_map(|line| line.trim_start_matches("pub ").strip_prefix("mod ")),
    );
    // A name that the root exports belongs to the folder that it comes from.
    let owner = |name: &str| {
        let exports = lines().filter_map(|line| line.strip_prefix("pub use ")?.split_once("::"));
        let mut exporters =
            exports.filter(|it| it.1.split(['{', '}', ',', ' ']).any(|it| it == name));
        let folder = exporters.next().map_or(if name == "say" { "words" } else { name }, |it| it.0);
        order.iter().position(|&it| it == folder)
    };
    let mut checked = 0;
    for (place, folder) in order.iter().enumerate() {
        let path = Path::new("src").join(folder);
        for name in imports(&source(&if path.is_dir() { path } else { path.with_extension("rs") }))
        {
            let is_earlier = name.is_empty() || owner(&name).is_some_and(|it| it <= place);
            assert!(is_earlier, "{folder} imports {name}");
            checked += 1;
        }
    }
    assert!(order.len() > 10 && checked > 50);
}

#[test]
fn every_save_is_listed_for_backups() {
    let (code, list) = (source("src".as_ref()), source("src/app.rs".as_ref()));
    let saves = Vec::from_iter(
        code.lines().filter_map(|line| line.strip_prefix("impl Save for ")?.strip_suffix(" {")),
    );
    assert!(saves.len() > 10);
    assert_eq!(saves.iter().find(|it| !list.contains(&format!("Listed::of::<{it}>"))), None);
}
