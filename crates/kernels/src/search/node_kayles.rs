//! The values of the connected pieces of one graph in Node Kayles. A piece is a set of vertices.

use super::bits::{Bits, Wide};
use super::bounds::ValueBounds;
use super::prover::{GameTree, Prover, Successor};
use super::query::{Asker, Query};
use super::transpositions::Transpositions;

pub const MOST_VERTICES: u64 = Wide::WIDTH as u64;
/// A larger graph takes many times as long for each position.
pub const MOST_FAST_VERTICES: usize = u128::WIDTH as usize;

/// What picking each vertex deletes. A move's step is its vertex.
struct Neighbourhoods<B>(Vec<B>);

fn set<B: Bits>(vertices: &[u32]) -> B {
    vertices.iter().fold(B::NONE, |set, &vertex| set | B::bit(vertex))
}

impl<B: Bits> Neighbourhoods<B> {
    /// The option that leaves `left`, with every piece that the table knows taken out.
    fn successor(&self, step: u32, mut left: B, table: &Transpositions<B>) -> Successor<B> {
        let mut successor = Successor::<B>::settled(step);
        while left != B::NONE {
            let piece = self.part_of(left);
            left = left ^ piece;
            if let Some(value) = self.identify(piece).1.or_else(|| table.get_solved(piece).value())
            {
                successor.settled ^= value;
            } else if piece.count() > successor.main.count() {
                successor.others = successor.others | successor.main;
                (successor.main, successor.key) = (piece, piece);
            } else {
                successor.others = successor.others | piece;
            }
        }
        successor
    }
}

impl<B: Bits> GameTree<B> for Neighbourhoods<B> {
    /// Any move takes the whole of one or two joined vertices.
    fn identify(&self, piece: B) -> (B, Option<u32>) {
        (piece, (piece.without_lowest().without_lowest() == B::NONE).then_some(1))
    }

    fn expand(
        &mut self,
        piece: B,
        goal: u32,
        known: &mut ValueBounds,
        table: &Transpositions<B>,
        successors: &mut Vec<Successor<B>>,
    ) -> u64 {
        let (mut untried, mut spent) = (piece, 0);
        while untried != B::NONE && !known.settles(goal) {
            let vertex = untried.lowest();
            untried = untried.without_lowest();
            let successor = self.successor(vertex, piece.without(self.0[vertex as usize]), table);
            if successor.main == B::NONE {
                known.rule_out(successor.settled);
            }
            successors.push(successor);
            spent += (30 + 3 * u64::from(piece.count())) * B::COST;
        }
        spent
    }

    fn cost(&self, successor: &Successor<B>, _goal: u32, _before: u32) -> i32 {
        (32 * successor.main.count() + 8 * successor.others.count()) as i32
    }

    fn part_of(&self, vertices: B) -> B {
        let (mut piece, mut done) = (B::bit(vertices.lowest()), B::NONE);
        while piece != done && piece != vertices {
            let vertex = (piece ^ done).lowest();
            (piece, done) = (piece | self.0[vertex as usize] & vertices, done | B::bit(vertex));
        }
        piece
    }
}

/// The search of one graph, whatever its width.
trait GraphSearch {
    fn bytes(&self) -> usize;
    fn searched(&self) -> u64;
    fn advance(&mut self, piece: &[u32], goal: u32, asker: Asker, fuel: u64)
    -> Option<ValueBounds>;
}

impl<B: Bits> GraphSearch for (Neighbourhoods<B>, Prover<B>) {
    fn bytes(&self) -> usize {
        self.1.table.bytes() + self.1.stack_bytes()
    }

    fn searched(&self) -> u64 {
        self.1.searched
    }

    fn advance(
        &mut self,
        piece: &[u32],
        goal: u32,
        asker: Asker,
        fuel: u64,
    ) -> Option<ValueBounds> {
        self.1.advance(&mut self.0, (set(piece), goal), asker, fuel)
    }
}

fn search<B: Bits>(neighbours: &[Vec<u32>], cap: usize) -> Box<dyn GraphSearch> {
    let deleted = (0..).zip(neighbours).map(|(vertex, near)| B::bit(vertex) | set(near));
    let mut prover = Prover::<B>::new();
    prover.table.cap = cap;
    Box::new((Neighbourhoods(deleted.collect()), prover))
}

pub struct NodeKaylesEngine(Box<dyn GraphSearch>);

impl NodeKaylesEngine {
    /// `neighbours` lists those of each vertex, of which there are at most [`MOST_VERTICES`].
    pub fn new(neighbours: &[Vec<u32>], cap: usize) -> Self {
        Self(match neighbours.len() {
            ..=64 => search::<u64>(neighbours, cap),
            65..=MOST_FAST_VERTICES => search::<u128>(neighbours, cap),
            _ => search::<Wide>(neighbours, cap),
        })
    }

    pub fn bytes(&self) -> usize {
        self.0.bytes()
    }

    pub fn searched(&self) -> u64 {
        self.0.searched()
    }

    /// Works on a query about a connected piece, and gives the answer once there is one.
    pub fn advance<T>(&mut self, piece: &[u32], query: &Query<T>, fuel: u64) -> Option<T> {
        query.answer(self.0.advance(piece, query.goal, query.asker(), fuel)?)
    }
}
