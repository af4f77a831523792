//! How soon a game ends when the winner hurries and the loser stalls.

use super::Board;
use super::budget::{Budget, Exhausted};
use super::graph::Graph;

pub(super) struct Search {
    pub graph: Graph,
    pub crossed: Vec<bool>,
}

impl Search {
    pub fn new(board: &Board) -> Self {
        let graph = Graph::of(board.remaining());
        let crossed = vec![false; graph.numbers.len()];
        Self { graph, crossed }
    }

    pub fn replies(&self, vertex: usize) -> Vec<usize> {
        let neighbours = self.graph.neighbours(vertex);
        neighbours.filter(|&next| !self.crossed[next]).collect()
    }

    /// Whether the game can be made to end within `plies`, `vertex` included: by whoever
    /// crosses it out if `plies` is odd, and by the other seat if it is even.
    pub fn ends(
        &mut self,
        vertex: usize,
        plies: u32,
        exactly: bool,
        budget: &mut Budget,
    ) -> Result<bool, Exhausted> {
        if plies == 0 {
            return Ok(false);
        }
        let replies = self.replies(vertex);
        budget.spend(10 + replies.len())?;
        let mover_wins = plies % 2 == 1;
        if replies.is_empty() {
            return Ok(mover_wins && (plies == 1 || !exactly));
        }
        self.crossed[vertex] = true;
        let mut answers = replies
            .iter()
            .map(|&reply| self.ends(reply, plies - 1, exactly, budget));
        let decisive = answers.find(|answer| answer.ok() != Some(mover_wins));
        self.crossed[vertex] = false;
        decisive.unwrap_or(Ok(mover_wins))
    }

    /// A best line that starts with `vertex`, which is known to take `plies`.
    pub fn line(
        &mut self,
        vertex: usize,
        plies: u32,
        budget: &mut Budget,
    ) -> Result<Vec<u32>, Exhausted> {
        let mut line = vec![self.graph.numbers[vertex]];
        self.crossed[vertex] = true;
        for reply in self.replies(vertex) {
            let best = if plies % 2 == 1 {
                !self.ends(reply, plies.saturating_sub(3), false, budget)?
            } else {
                self.ends(reply, plies - 1, false, budget)?
            };
            if best {
                line.extend(self.line(reply, plies - 1, budget)?);
                break;
            }
        }
        self.crossed[vertex] = false;
        Ok(line)
    }
}
