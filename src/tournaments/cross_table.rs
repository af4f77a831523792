//! What each player did in each round. A player is known by their row, which is the order of entry.

use std::collections::HashSet;

use uuid::Uuid;

use crate::games::Seat;

#[derive(Clone, Default)]
pub struct CrossTable {
    pub rows: Vec<Row>,
}

#[derive(Clone)]
pub struct Row {
    pub player: Uuid,
    pub is_withdrawn: bool,
    /// One for each round.
    pub cells: Vec<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    /// Not yet entered, withdrawn, or left over.
    Absent,
    Bye,
    Met {
        opponent: usize,
        seat: Seat,
        /// `None` while the match runs.
        score: Option<Score>,
    },
}

/// A match is forfeited if its loser had not moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    Win,
    Draw,
    Loss,
    ForfeitWin,
    ForfeitLoss,
}

/// A round that has been paired.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Draw {
    /// In seat order.
    pub pairs: Vec<[usize; 2]>,
    pub byes: Vec<usize>,
}

/// Each blocker, with whom they block.
pub type Blocks = HashSet<[usize; 2]>;

impl Score {
    pub fn of(seat: Seat, winner: Option<Seat>, is_forfeit: bool) -> Self {
        match (winner.map(|winner| winner == seat), is_forfeit) {
            (None, _) => Self::Draw,
            (Some(true), false) => Self::Win,
            (Some(false), false) => Self::Loss,
            (Some(true), true) => Self::ForfeitWin,
            (Some(false), true) => Self::ForfeitLoss,
        }
    }

    pub fn half_points(self) -> i32 {
        match self {
            Self::Win | Self::ForfeitWin => 2,
            Self::Draw => 1,
            Self::Loss | Self::ForfeitLoss => 0,
        }
    }
}

impl Cell {
    pub fn score(self) -> Option<Score> {
        match self {
            Self::Met { score, .. } => score,
            Self::Absent | Self::Bye => None,
        }
    }

    pub fn half_points(self) -> i32 {
        match self {
            Self::Bye => 2,
            other => other.score().map_or(0, Score::half_points),
        }
    }
}

impl Row {
    pub fn half_points(&self) -> i32 {
        self.cells.iter().map(|cell| cell.half_points()).sum()
    }
}

impl CrossTable {
    pub fn rounds(&self) -> usize {
        self.rows.first().map_or(0, |row| row.cells.len())
    }

    pub fn players(&self) -> Vec<Uuid> {
        self.rows.iter().map(|row| row.player).collect()
    }

    /// The rows of those who are to be paired.
    pub fn present(&self) -> Vec<usize> {
        (0..self.rows.len())
            .filter(|&row| !self.rows[row].is_withdrawn)
            .collect()
    }
}
