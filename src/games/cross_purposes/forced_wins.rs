//! The puzzle column's question: which move wins "in N moves"?

use serde::Serialize;
use utoipa::ToSchema;

use super::budget::{Budget, Exhausted};
use super::distance::Search;
use super::{Board, matching};

const MOST_LINES: usize = 1_000;

/// The answer under both readings of "win in N moves".
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[schema(as = CrossPurposesForcedWins)]
pub struct ForcedWins {
    /// N counts the moves of both players.
    pub both_players: Reading,
    /// N counts only the winner's own moves.
    pub own_moves: Reading,
}

/// The forced wins under one reading of "win in N moves".
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, ToSchema)]
#[schema(as = CrossPurposesReading)]
pub struct Reading {
    /// The first moves that force a win on move N or sooner, ascending.
    pub within: Vec<u32>,
    /// The first moves that can force the win to come on move N itself, ascending.
    pub exactly: Vec<u32>,
    /// The games that `exactly` leads to, up to 1,000.
    pub lines: Vec<Vec<u32>>,
    /// False if the budget or the cap on lines cut the answer short. What is listed is still
    /// true.
    pub complete: bool,
}

/// Answers both readings for `moves` from 1 to 50.
pub fn forced_wins(board: &Board, moves: u32, out_of_time: &dyn Fn() -> bool) -> ForcedWins {
    let budget = &mut Budget::until(out_of_time);
    let mut read = |plies| {
        let mut reading = Reading::default();
        reading.complete = fill(&mut reading, board, plies, budget).is_ok();
        reading
    };
    ForcedWins {
        both_players: read(moves),
        own_moves: read((2 * moves).saturating_sub(1)),
    }
}

fn fill(
    reading: &mut Reading,
    board: &Board,
    plies: u32,
    budget: &mut Budget,
) -> Result<(), Exhausted> {
    let mut search = Search::new(board);
    let odd_plies = plies.saturating_sub(1 - plies % 2);
    for (number, wins) in matching::judge(board) {
        let vertex = search.graph.vertex(number);
        if wins && search.ends(vertex, odd_plies, false, budget)? {
            reading.within.push(number);
            if odd_plies == plies && search.ends(vertex, plies, true, budget)? {
                reading.exactly.push(number);
            }
        }
    }
    for &number in &reading.exactly {
        let vertex = search.graph.vertex(number);
        list(
            &mut search,
            vertex,
            plies,
            &mut Vec::new(),
            &mut reading.lines,
            budget,
        )?;
    }
    Ok(())
}

fn list(
    search: &mut Search,
    vertex: usize,
    plies: u32,
    line: &mut Vec<u32>,
    lines: &mut Vec<Vec<u32>>,
    budget: &mut Budget,
) -> Result<(), Exhausted> {
    if lines.len() == MOST_LINES {
        return Err(Exhausted);
    }
    line.push(search.graph.numbers[vertex]);
    search.crossed[vertex] = true;
    if plies == 1 {
        lines.push(line.clone());
    }
    for reply in search.replies(vertex).into_iter().rev() {
        if search.ends(reply, plies - 1, true, budget)? {
            list(search, reply, plies - 1, line, lines, budget)?;
        }
    }
    search.crossed[vertex] = false;
    line.pop();
    Ok(())
}
