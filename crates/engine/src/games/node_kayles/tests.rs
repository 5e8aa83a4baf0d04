use crate::base::error::ErrorCode;
use crate::base::random::Random;
use crate::suite::{PlainSearch, analysis, position, published_cases, refusal};
use serde_json::Value;

/// The vertices below `count`, with an edge wherever `is_joined`.
fn graph(count: u64, mut is_joined: impl FnMut(u64, u64) -> bool) -> String {
    let pairs = (0..count).flat_map(|b| (0..b).map(move |a| (a, b)));
    let edges = pairs.filter(|&(a, b)| is_joined(a, b)).map(|(a, b)| format!("{a}-{b}"));
    Vec::from_iter(edges.chain((0..count).map(|it| it.to_string()))).join(", ")
}

fn published_graph(shape: &Value) -> String {
    let number = |name: &str| shape[name].as_u64();
    if let (Some(rows), Some(columns)) = (shape["grid"][0].as_u64(), shape["grid"][1].as_u64()) {
        vec![".".repeat(columns as usize); if columns == 0 { 0 } else { rows as usize }].join("/")
    } else if let Some(n) = number("queens") {
        graph(n * n, |a, b| {
            let (rows, columns) = ((a / n).abs_diff(b / n), (a % n).abs_diff(b % n));
            rows == 0 || columns == 0 || rows == columns
        })
    } else if let Some(n) = number("path") {
        graph(n, |a, b| a + 1 == b)
    } else if let Some(n) = number("cycle") {
        graph(n, |a, b| a + 1 == b || b - a + 1 == n)
    } else {
        let edges = shape["edges"].as_array().unwrap();
        let has = |a, b| edges.contains(&serde_json::json!([a, b]));
        graph(number("vertices").unwrap(), |a, b| has(a, b) || has(b, a))
    }
}

#[test]
fn published_values() {
    for case in published_cases("more_games.json", "Node Kayles") {
        let text = format!("node-kayles({})", published_graph(&case["position"]));
        assert_eq!(analysis(&text).value, case["expect"].as_u64(), "{}", case["position"]);
    }
}

#[test]
fn random_graphs_agree_with_plain_search() {
    let (mut search, mut random) = (PlainSearch::default(), Random::new(1));
    for round in 0..80 {
        let edges = graph(4 + round % 8, |_, _| random.chance(15 + round / 2));
        search.check(&position(&format!("node-kayles({edges}) + nim({})", round % 3)));
    }
}

#[test]
fn each_width_of_the_search_agrees_with_plain_search() {
    let (mut search, mut random) = (PlainSearch::default(), Random::new(2));
    for count in [64, 65, 129] {
        search
            .check(&position(&format!("node-kayles({})", graph(count, |_, _| random.chance(93)))));
    }
}

#[test]
fn a_long_path_is_dawsons_chess() {
    let path = analysis(&format!("node-kayles({})", ".".repeat(1000)));
    assert_eq!(path.value, analysis("dawsons-chess(1000)").value);
}

#[test]
fn lone_vertices_are_told_from_pairs() {
    for (text, read) in [
        ("b, a", "a, b"),
        ("a b, c", "a-b, c"),
        ("a,b\nb,c\nd", "a-b, b-c, d"),
        ("a,b\rb,c\rd", "a-b, b-c, d"),
        ("a-b\nc, d", "a-b, c, d"),
    ] {
        assert_eq!(
            position(&format!("node-kayles({text})")).to_string(),
            format!("node-kayles({read})")
        );
    }
    assert_eq!(refusal("node-kayles(1 2 5\n2 3 7)"), (ErrorCode::Syntax, "5".into()));
    assert_eq!(refusal(&format!("node-kayles({})", ".".repeat(5001))).0, ErrorCode::Limit);
}
