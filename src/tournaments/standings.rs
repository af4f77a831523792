//! Points and tie-breaks, as in FIDE's C.07 of March 2026. Article 16 covers unplayed rounds.

use std::cmp::Reverse;

use uuid::Uuid;

use super::cross_table::{Cell, CrossTable, Row, Score};
use super::model::System;

#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    pub player: Uuid,
    /// In the cross table.
    pub row: usize,
    /// Equals share one.
    pub rank: usize,
    pub points: f64,
    pub buchholz: f64,
    pub sonneborn_berger: f64,
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
    pub byes: usize,
    pub is_withdrawn: bool,
}

impl CrossTable {
    /// The best first.
    pub fn standings(&self, system: System) -> Vec<Standing> {
        let adjusted: Vec<i32> = self
            .rows
            .iter()
            .map(|row| adjusted_score(row, system))
            .collect();
        let standing = |(place, row): (usize, &Row)| {
            let (own, mut buchholz, mut sonneborn_berger) = (row.half_points(), 0, 0);
            for &cell in &row.cells {
                let opposition = opposition(cell, own, &adjusted, self.rounds(), system);
                buchholz += opposition;
                sonneborn_berger += opposition * cell.half_points();
            }
            let count = |scores: &[Score]| {
                let scored = row.cells.iter().filter_map(|cell| cell.score());
                scored.filter(|score| scores.contains(score)).count()
            };
            let order = (
                own,
                if system == System::Swiss { buchholz } else { 0 },
                sonneborn_berger,
            );
            let standing = Standing {
                player: row.player,
                row: place,
                rank: 0,
                points: f64::from(own) / 2.0,
                buchholz: f64::from(buchholz) / 2.0,
                sonneborn_berger: f64::from(sonneborn_berger) / 4.0,
                wins: count(&[Score::Win, Score::ForfeitWin]),
                draws: count(&[Score::Draw]),
                losses: count(&[Score::Loss, Score::ForfeitLoss]),
                byes: row.cells.iter().filter(|&&cell| cell == Cell::Bye).count(),
                is_withdrawn: row.is_withdrawn,
            };
            (Reverse(order), standing)
        };
        let mut all: Vec<_> = self.rows.iter().enumerate().map(standing).collect();
        all.sort_by_key(|&(order, _)| order);
        let ranked = all.iter().map(|(order, standing)| Standing {
            rank: all.partition_point(|(other, _)| other < order) + 1,
            ..standing.clone()
        });
        ranked.collect()
    }
}

/// The half points that a player counts for in their opponents' tie-breaks. In a Swiss, the rounds
/// after they left count as draws (16.3).
fn adjusted_score(row: &Row, system: System) -> i32 {
    let was_away =
        |cell: &&Cell| **cell == Cell::Absent || cell.score() == Some(Score::ForfeitLoss);
    let after_leaving = row.cells.iter().rev().take_while(was_away);
    let as_draws = after_leaving.filter(|&&cell| cell == Cell::Absent && system == System::Swiss);
    row.half_points() + as_draws.count() as i32
}

/// The half points of the opponent in one round. An unplayed round of a Swiss is against a dummy
/// with one's `own` score, up to that of the missing opponent or of all draws (16.4).
fn opposition(cell: Cell, own: i32, adjusted: &[i32], rounds: usize, system: System) -> i32 {
    match (cell, system) {
        (Cell::Met { score: None, .. }, _) | (Cell::Absent | Cell::Bye, System::RoundRobin) => 0,
        (Cell::Absent | Cell::Bye, System::Swiss) => own.min(rounds as i32),
        (
            Cell::Met {
                opponent,
                score: Some(Score::ForfeitWin | Score::ForfeitLoss),
                ..
            },
            System::Swiss,
        ) => own.min(adjusted[opponent]),
        (Cell::Met { opponent, .. }, _) => adjusted[opponent],
    }
}
