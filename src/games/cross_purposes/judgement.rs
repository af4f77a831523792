//! Who wins. A move wins exactly when some maximum matching leaves its number unmatched.

use super::Board;
use super::graph::{Graph, Vertex};
use super::matching::{Class, Matching};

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

    /// Whether crossing out this legal move wins.
    pub fn wins(&self, number: u32) -> bool {
        self.matching.class(self.graph.vertex(number)) == Class::Spare
    }

    /// The vertices that some game could reach, ascending, unless there are more than `most`.
    pub fn reachable(&self, most: usize) -> Option<Vec<Vertex>> {
        let first_moves = self
            .legal_moves
            .iter()
            .map(|&number| self.graph.vertex(number));
        self.graph
            .flood(first_moves, &mut self.graph.crossed_flags(), most)
    }

    /// Ascending.
    pub fn winning_moves(&self) -> impl Iterator<Item = u32> {
        let legal_moves = self.legal_moves.iter().copied();
        legal_moves.filter(|&number| self.wins(number))
    }
}
