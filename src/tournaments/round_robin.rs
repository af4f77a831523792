//! A round of a round robin, by Berger's tables, which leave nobody's seats more than one apart.

use super::cross_table::{Blocks, CrossTable, Draw};

/// Whoever's opponent has withdrawn or blocks them gets a bye. The blocker gets nothing, or blocking
/// would be a way to win.
pub fn pair(table: &CrossTable, blocks: &Blocks) -> Option<Draw> {
    if table.present().len() < 2 {
        return None;
    }
    let is_present = |row: usize| table.rows.get(row).is_some_and(|row| !row.is_withdrawn);
    let mut draw = Draw::default();
    for [first, second] in berger(table.rows.len().next_multiple_of(2), table.rounds()) {
        let is_willing =
            |&[row, opponent]: &[usize; 2]| is_present(row) && !blocks.contains(&[row, opponent]);
        match [[first, second], [second, first]].map(|side| is_willing(&side)) {
            [true, true] => draw.pairs.push([first, second]),
            [true, false] => draw.byes.push(first),
            [false, true] => draw.byes.push(second),
            [false, false] => {}
        }
    }
    Some(draw)
}

/// The last row stays where it is and changes seats, while the others go round.
fn berger(size: usize, round: usize) -> impl Iterator<Item = [usize; 2]> {
    let last = size - 1;
    let pivot = round * size / 2 % last;
    let against_last = if round.is_multiple_of(2) {
        [pivot, last]
    } else {
        [last, pivot]
    };
    let others =
        (1..size / 2).map(move |step| [(pivot + step) % last, (pivot + last - step) % last]);
    [against_last].into_iter().chain(others)
}
