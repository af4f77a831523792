//! A Swiss round, as a maximum-weight matching under FIDE's absolute rules (C.04.1).
//!
//! A repeat, a second bye and a block are edges left out. Each cost below outweighs all later ones
//! together, so the rules on seats give way only where nothing else pairs everyone.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::cross_table::{Blocks, Cell, CrossTable, Draw, Row, Score};
use crate::games::Seat;

const FOR_EACH_PAIR: i64 = 1 << 56;
/// Seats more than two apart, one seat three times running, or a bye after a win by forfeit.
const BROKEN_RULE: i64 = 1 << 44;
const HALF_POINT_OF_BYE: i64 = 1 << 36;
const SQUARED_DIFFERENCE: i64 = 1 << 13;

/// What pairing needs to know of one player.
struct Entrant {
    row: usize,
    half_points: i64,
    /// Of giving them each seat.
    seat_costs: [i64; 2],
    /// `None` if they have had one.
    bye_cost: Option<i64>,
    /// By row.
    has_met: Vec<bool>,
}

impl Entrant {
    fn of(table: &CrossTable, row: usize) -> Self {
        let Row { cells, .. } = &table.rows[row];
        let (mut seats, mut has_met) = (Vec::new(), vec![false; table.rows.len()]);
        for cell in cells {
            if let &Cell::Met { opponent, seat, .. } = cell {
                seats.push(seat);
                has_met[opponent] = true;
            }
        }
        let half_points = table.rows[row].half_points().into();
        let has_free_point = cells
            .iter()
            .any(|cell| cell.score() == Some(Score::ForfeitWin));
        let bye_cost = i64::from(has_free_point) * BROKEN_RULE + half_points * HALF_POINT_OF_BYE;
        Self {
            row,
            half_points,
            seat_costs: Seat::BOTH.map(|seat| seat_cost(&seats, seat)),
            bye_cost: (!cells.contains(&Cell::Bye)).then_some(bye_cost),
            has_met,
        }
    }

    /// The better way to seat the two, and what pairing them costs.
    fn against(&self, other: &Self) -> ([usize; 2], i64) {
        let difference = (self.half_points - other.half_points).pow(2) * SQUARED_DIFFERENCE;
        let seated = |first: &Self, second: &Self| {
            (
                [first.row, second.row],
                difference + first.seat_costs[0] + second.seat_costs[1],
            )
        };
        std::cmp::min_by_key(seated(self, other), seated(other, self), |&(_, cost)| cost)
    }
}

fn seat_cost(earlier: &[Seat], seat: Seat) -> i64 {
    let same = earlier.iter().filter(|&&had| had == seat).count();
    let lead = 2 * same as i64 - earlier.len() as i64;
    match lead {
        _ if lead >= 2 || earlier.ends_with(&[seat, seat]) => BROKEN_RULE,
        1 => 2,
        0 => earlier.ends_with(&[seat]).into(),
        _ => 0,
    }
}

/// The players who are to be paired, with a last vertex for the bye if their number is odd.
pub(super) struct Field<'a> {
    entrants: Vec<Entrant>,
    blocks: &'a Blocks,
}

impl<'a> Field<'a> {
    pub fn of(table: &CrossTable, blocks: &'a Blocks) -> Self {
        let entrants = table
            .present()
            .into_iter()
            .map(|row| Entrant::of(table, row));
        Self {
            entrants: entrants.collect(),
            blocks,
        }
    }

    pub fn vertices(&self) -> usize {
        self.entrants.len().next_multiple_of(2)
    }

    /// For `one` below `other`. It is 0 if they may not be paired.
    pub fn weight(&self, one: usize, other: usize) -> i64 {
        let one = &self.entrants[one];
        let is_blocked =
            |row| self.blocks.contains(&[one.row, row]) || self.blocks.contains(&[row, one.row]);
        let cost = match self.entrants.get(other) {
            Some(other) if one.has_met[other.row] || is_blocked(other.row) => None,
            Some(other) => Some(one.against(other).1),
            None => one.bye_cost,
        };
        cost.map_or(0, |cost| FOR_EACH_PAIR - cost)
    }

    /// Each vertex's partner.
    pub fn best_matching(&self) -> Vec<Option<usize>> {
        let size = self.vertices();
        let mut weights = vec![0; size * size];
        for one in 0..size {
            for other in one + 1..size {
                weights[one * size + other] = self.weight(one, other);
            }
        }
        integer_blossom::max_weight_matching(&weights, size)
    }
}

/// The table without those who block everyone that they could still meet, for whom a bye would be a
/// way to win.
pub(super) fn willing(table: &CrossTable, blocks: &Blocks) -> CrossTable {
    let (mut willing, present) = (table.clone(), table.present());
    for blocker in blocks.iter().map(|pair| pair[0]).collect::<HashSet<_>>() {
        let has_met = Entrant::of(table, blocker).has_met;
        let mut unmet = present
            .iter()
            .filter(|&&row| row != blocker && !has_met[row])
            .peekable();
        willing.rows[blocker].is_withdrawn |=
            unmet.peek().is_some() && unmet.all(|&row| blocks.contains(&[blocker, row]));
    }
    willing
}

/// `None` if someone could be paired only by a repeat or a second bye. Those whom only blocks leave
/// over sit the round out, so that nobody can end a tournament by blocking.
pub fn pair(table: &CrossTable, blocks: &Blocks) -> Option<Draw> {
    let table = &willing(table, blocks);
    let field = Field::of(table, blocks);
    let partners = field.best_matching();
    let is_stuck = || {
        blocks.is_empty()
            || Field::of(table, &Blocks::new())
                .best_matching()
                .contains(&None)
    };
    if partners.contains(&None) && is_stuck() {
        return None;
    }
    let is_stranded_blocker = |vertex: usize| {
        partners[vertex].is_none()
            && blocks
                .iter()
                .any(|pair| pair[0] == field.entrants[vertex].row)
    };
    let mut draw = Draw::default();
    for (vertex, entrant) in field.entrants.iter().enumerate() {
        match partners[vertex].and_then(|partner| field.entrants.get(partner)) {
            Some(other) if entrant.row < other.row => draw.pairs.push(entrant.against(other).0),
            None if entrant.bye_cost.is_some() && !is_stranded_blocker(vertex) => {
                draw.byes.push(entrant.row)
            }
            _ => {}
        }
    }
    let points = |row: usize| table.rows[row].half_points();
    draw.pairs
        .sort_by_cached_key(|&[first, second]| Reverse(points(first) + points(second)));
    (!draw.pairs.is_empty()).then_some(draw)
}
