use super::Geography;
use super::matching::Matching;
use crate::base::error::ErrorCode;
use crate::base::job::block_on;
use crate::base::random::Random;
use crate::base::solver::Solver;
use crate::suite::{PlainSearch, analysis, position, published_cases, refusal};

/// Every vertex below `count`, and `edges` at random.
fn random_graph(count: usize, edges: usize, random: &mut Random) -> String {
    let links = (0..edges).map(|_| format!("{}-{}", random.index(count), random.index(count)));
    Vec::from_iter(links.chain((0..count).map(|it| it.to_string()))).join(", ")
}

/// The names of the winning starts, and the edges of a maximum matching, which is checked to be one.
fn matched(edges: &str) -> (Vec<u64>, usize) {
    let (solver, table) = (Solver::default(), position(&format!("geography({edges}; 0)")));
    let graph = &table.components[0].downcast::<Geography>().unwrap().graph;
    let matching = block_on(&solver, Matching::of(graph, &solver)).unwrap();
    let pairs = Vec::from_iter(
        graph.vertices().into_iter().filter_map(|it| Some((it, matching.mate(it)?))),
    );
    for &(a, b) in &pairs {
        assert!(matching.mate(b) == Some(a) && graph.neighbours(a).any(|it| it == b));
    }
    let wins = graph.vertices().into_iter().filter(|&it| !matching.can_spare(it));
    let mut names = Vec::from_iter(wins.map(|it| graph.original.drawing.name(it).parse().unwrap()));
    names.sort_unstable();
    (names, pairs.len() / 2)
}

#[test]
fn published_starts_matchings_and_values() {
    for case in published_cases("more_games.json", "Undirected vertex geography") {
        let (graph, expect) = (&case["position"], &case["expect"]);
        let links =
            graph["edges"].as_array().unwrap().iter().map(|it| format!("{}-{}", it[0], it[1]));
        let vertices = 0..graph["vertices"].as_u64().unwrap();
        let edges =
            Vec::from_iter(links.chain(vertices.clone().map(|it| it.to_string()))).join(", ");
        let (starts, size) = matched(&edges);
        assert_eq!(
            (&starts.into(), &size.into()),
            (&expect["winningStarts"], &expect["maximumMatching"]),
            "{edges}"
        );
        for start in vertices {
            let value = analysis(&format!("geography({edges}; {start})")).value;
            assert_eq!(value, expect["values"][start as usize].as_u64(), "{edges}; {start}");
        }
    }
}

#[test]
fn graphs_with_odd_cycles_agree_with_plain_search() {
    let (mut search, mut random) = (PlainSearch::default(), Random::new(1));
    for round in 0..150 {
        let edges = random_graph(5 + round % 6, 6 + round % 9, &mut random);
        search.check(&position(&format!("geography({edges}; 0)")));
    }
}

/// A start wins when the matching shrinks without it. These graphs have blossoms within blossoms.
#[test]
fn winning_starts_are_those_that_a_matching_needs() {
    let mut random = Random::new(2);
    for round in 0..60 {
        let edges = random_graph(41, 45 + round, &mut random);
        let (starts, size) = matched(&edges);
        for vertex in 0..41 {
            let name = vertex.to_string();
            let others = edges.split(", ").filter(|edge| edge.split('-').all(|end| end != name));
            let without = matched(&Vec::from_iter(others.chain(["0"])).join(", ")).1;
            assert_eq!(starts.contains(&vertex), without < size, "{vertex} in {edges}");
        }
    }
}

#[test]
fn a_large_graph_has_a_winning_move() {
    let edges = random_graph(20_000, 30_000, &mut Random::new(3));
    let text = format!("geography({edges}; {})", matched(&edges).0[0]);
    assert_eq!(analysis(&analysis(&text).winning_moves[0].to).value, Some(0));
}

#[test]
fn graphs_and_mazes_are_read_as_people_paste_them() {
    for text in ["1 2\r\n2 3\r\n;1", "[(1, 2), (2, 3)]; 1", "1-2-3; 2-1; 3-3; 01;"] {
        assert_eq!(position(&format!("geography({text})")).to_string(), "geography(1-2, 2-3; 1)");
    }
    let saved = ["S.#\r...", "S.#\t...", "S,.,#\n.,.,.", "S\t.\t#\n.\t.\t.", "\"S.#\",\n\"...\","];
    let typed = ["\r\ns.#\r\n…\r\n", "S.# ...", "S.#, ...", "@ . # / . . .", "..#/..."];
    for text in saved.into_iter().chain(typed) {
        assert_eq!(position(&format!("geography({text})")).to_string(), "geography(S.#/...)");
    }
    PlainSearch::default().check(&position("geography(S..#/.#../....) + nim(2)"));
}

#[test]
fn a_token_on_no_vertex_and_a_bad_maze_are_refused_in_place() {
    assert_eq!(refusal("geography(a-b, b-c; z)"), (ErrorCode::UnknownName, "z".into()));
    assert_eq!(refusal("geography(a-b, b-c)"), (ErrorCode::Syntax, String::new()));
    assert_eq!(refusal("geography(a-b; a, b)"), (ErrorCode::Syntax, ",".into()));
    assert_eq!(refusal("geography(S../.#/...)"), (ErrorCode::Invalid, ".#".into()));
    assert_eq!(refusal("geography(S../.S.)"), (ErrorCode::Syntax, "S".into()));
}
