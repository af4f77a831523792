//! FIDE's tournament report file, TRF16. Seat 0 is white.

use unicode_normalization::UnicodeNormalization;

use super::cross_table::{Cell, CrossTable, Score};
use super::model::{System, Tournament};
use crate::games::Seat;

/// `names` has one for each row.
pub fn trf(tournament: &Tournament, table: &CrossTable, names: &[String]) -> String {
    let system = match tournament.system {
        System::Swiss => "Swiss",
        System::RoundRobin => "Round robin",
    };
    let mut lines = vec![
        format!(
            "012 {}",
            ascii(tournament.name.as_deref().unwrap_or_default())
        ),
        format!(
            "042 {}",
            tournament
                .created_at
                .date_naive()
                .to_string()
                .replace('-', "/")
        ),
        format!("062 {}", table.rows.len()),
        format!("092 {system}"),
        format!("XXR {}", table.rounds()),
    ];
    let mut standings = table.standings(tournament.system);
    standings.sort_by_key(|standing| standing.row);
    for ((standing, row), name) in standings.iter().zip(&table.rows).zip(names) {
        let rounds: String = row.cells.iter().map(|&cell| round(cell)).collect();
        let (number, name, points, rank) = (
            standing.row + 1,
            ascii(name),
            standing.points,
            standing.rank,
        );
        lines.push(format!(
            "001 {number:4}{:6}{name:33.33}{:33}{points:4.1} {rank:4}{rounds}",
            "", ""
        ));
    }
    lines.join("\r\n") + "\r\n"
}

fn round(cell: Cell) -> String {
    let Cell::Met {
        opponent,
        seat,
        score,
    } = cell
    else {
        return format!("  0000 - {}", if cell == Cell::Bye { 'U' } else { 'Z' });
    };
    let result = match score {
        Some(Score::Win) => '1',
        Some(Score::Draw) => '=',
        Some(Score::Loss) => '0',
        Some(Score::ForfeitWin) => '+',
        Some(Score::ForfeitLoss) => '-',
        None => ' ',
    };
    let colour = if seat == Seat::Zero { 'w' } else { 'b' };
    format!("  {:4} {colour} {result}", opponent + 1)
}

/// Readers count columns in bytes.
fn ascii(text: &str) -> String {
    text.nfkd().filter(char::is_ascii).collect()
}
