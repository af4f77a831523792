//! Who wins. A move wins exactly when some maximum matching leaves its number unmatched.

use super::Board;
use super::graph::{Graph, Scratch, Vertex};
use super::matching::{Class, Matching};

/// Ascending.
pub fn winning_moves(board: &Board) -> Vec<u32> {
    Judgement::of(board).winning_moves().collect()
}

/// A position with every move judged.
pub(super) struct Judgement {
    pub graph: Graph,
    pub matching: Matching,
    /// Ascending.
    pub legal_moves: Vec<u32>,
}

impl Judgement {
    pub fn of(board: &Board) -> Self {
        let graph = Graph::of(board);
        Self {
            matching: Matching::of(&graph),
            graph,
            legal_moves: board.legal_moves(),
        }
    }

    /// The position after a legal move.
    pub fn after(&self, number: u32) -> Self {
        let mut legal_moves = self.neighbours(number);
        legal_moves.sort_unstable();
        let graph = self.graph.without(self.graph.vertex(number));
        Self {
            matching: Matching::of(&graph),
            graph,
            legal_moves,
        }
    }

    /// The divisors and multiples of `number` that remain, roughly the loneliest first.
    pub fn neighbours(&self, number: u32) -> Vec<u32> {
        let scratch = &mut Scratch::new();
        let vertices = self.graph.neighbours(self.graph.vertex(number), scratch);
        let remaining = vertices.filter(|&vertex| self.matching.class(vertex) != Class::Crossed);
        remaining.map(|vertex| self.graph.number(vertex)).collect()
    }

    pub fn is_won(&self) -> bool {
        self.winning_moves().next().is_some()
    }

    /// Whether crossing out this legal move wins.
    pub fn wins(&self, number: u32) -> bool {
        self.matching.class(self.graph.vertex(number)) == Class::Spare
    }

    /// The vertices that some game could reach, ascending, unless there are more than `most`.
    pub fn reachable(&self, most: usize) -> Option<Vec<Vertex>> {
        let first_moves = self.graph.vertices(&self.legal_moves);
        self.graph
            .flood(first_moves, &mut self.graph.crossed_flags(), most)
    }

    /// Each legal move, ascending, and whether it wins.
    pub fn judged_moves(&self) -> impl Iterator<Item = (u32, bool)> {
        let vertices = self.graph.vertices(&self.legal_moves);
        let wins = vertices.map(|vertex| self.matching.class(vertex) == Class::Spare);
        self.legal_moves.iter().copied().zip(wins)
    }

    /// Ascending.
    pub fn winning_moves(&self) -> impl Iterator<Item = u32> {
        (self.judged_moves()).filter_map(|(number, wins)| wins.then_some(number))
    }
}
