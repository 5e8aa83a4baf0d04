//! The README and the manual, against the command.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

fn pages() -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let listed = ["docs", "docs/games"].map(|folder| fs::read_dir(root.join(folder)).unwrap());
    let paths = listed.into_iter().flatten().map(|entry| entry.unwrap().path());
    let pages = paths
        .chain([root.join("README.md")])
        .filter(|it| it.extension().is_some_and(|it| it == "md"));
    pages.map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

fn output(arguments: &[&str]) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_impartial"));
    String::from_utf8(command.args(arguments).env("LC_ALL", "C").output().unwrap().stdout).unwrap()
}

/// Splits a command at spaces, except inside single quotes.
fn words(command: &str) -> Vec<&str> {
    let pieces = command.split('\'').enumerate();
    pieces
        .flat_map(
            |(index, it)| if index % 2 == 1 { vec![it] } else { it.split_whitespace().collect() },
        )
        .collect()
}

/// After `$ impartial …` comes what it prints, where `…` stands for the rest.
#[test]
fn each_command_prints_what_the_manual_shows() {
    let mut checked = 0;
    for (path, page) in pages() {
        let lines: Vec<_> = page.lines().collect();
        for (index, line) in lines.iter().enumerate() {
            let Some(command) = line.trim_start().strip_prefix("$ impartial ") else { continue };
            let indent = &line[..line.len() - line.trim_start().len()];
            let below = lines[index + 1..]
                .iter()
                .map_while(|it| it.strip_prefix(indent).or(it.is_empty().then_some("")));
            let shown =
                Vec::from_iter(below.take_while(|it| !it.starts_with(['$', '`']))).join("\n");
            let squeezed = |text: &str| text.split_whitespace().collect::<String>();
            let (shown, printed) = (squeezed(&shown), squeezed(&output(&words(command))));
            let agrees = shown
                .split_once('…')
                .map_or(printed == shown, |(start, _)| printed.starts_with(start));
            assert!(agrees, "{}: {command}\nshown:   {shown}\nprinted: {printed}", path.display());
            checked += 1;
        }
    }
    assert!(checked >= 5);
}

#[test]
fn each_example_of_the_notation_is_solved() {
    let (_, page) = pages().into_iter().find(|(path, _)| path.ends_with("notation.md")).unwrap();
    let rows = page.lines().filter(|line| line.starts_with('|'));
    let examples: Vec<_> =
        rows.flat_map(|row| row.split('`').skip(1).step_by(2)).filter(|it| it.len() > 1).collect();
    assert!(examples.len() > 30);
    for example in examples {
        let answer = output(&["analyze", example, "--json"]);
        assert!(
            answer.contains(r#""outcome":""#) || answer.contains(r#""cost""#),
            "{example}: {answer}"
        );
    }
}

#[test]
fn each_link_leads_to_a_file() {
    for (path, page) in pages() {
        let targets = page.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next());
        for target in targets.filter(|it| it.ends_with(".md") || it.ends_with(".png")) {
            assert!(path.parent().unwrap().join(target).exists(), "{}: {target}", path.display());
        }
    }
}
