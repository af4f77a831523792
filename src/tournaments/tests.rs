//! Untidy tournaments, checked against plain versions of the rules.

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use uuid::Uuid;

use super::cross_table::{Blocks, Cell, CrossTable, Draw, Row, Score};
use super::model::System;
use super::swiss::Field;
use super::{round_robin, swiss};
use crate::games::Seat;

fn enter(table: &mut CrossTable) {
    table.rows.push(Row {
        player: Uuid::from_u128(table.rows.len() as u128),
        is_withdrawn: false,
        cells: vec![Cell::Absent; table.rounds()],
    });
}

fn field(players: usize) -> CrossTable {
    let mut table = CrossTable::default();
    (0..players).for_each(|_| enter(&mut table));
    table
}

fn play(table: &mut CrossTable, draw: &Draw, rng: &mut StdRng) {
    let mut cells = vec![Cell::Absent; table.rows.len()];
    let mut set = |row: usize, cell| {
        assert!(cells[row] == Cell::Absent && !table.rows[row].is_withdrawn);
        cells[row] = cell;
    };
    draw.byes.iter().for_each(|&row| set(row, Cell::Bye));
    for pair in &draw.pairs {
        let winner = [Some(Seat::Zero), Some(Seat::One), None][rng.random_range(0..3)];
        let is_forfeit = winner.is_some() && rng.random_bool(0.1);
        for seat in Seat::BOTH {
            let (opponent, score) = (
                pair[seat.other().index()],
                Some(Score::of(seat, winner, is_forfeit)),
            );
            set(
                pair[seat.index()],
                Cell::Met {
                    opponent,
                    seat,
                    score,
                },
            );
        }
    }
    (table.rows.iter_mut().zip(cells)).for_each(|(row, cell)| row.cells.push(cell));
}

fn seats(row: &Row) -> Vec<usize> {
    let seat = |cell: &Cell| match cell {
        Cell::Met { seat, .. } => Some(seat.index()),
        _ => None,
    };
    row.cells.iter().filter_map(seat).collect()
}

fn has_met(row: &Row, other: usize) -> bool {
    (row.cells.iter()).any(|cell| matches!(cell, Cell::Met { opponent, .. } if *opponent == other))
}

fn may_sit(row: &Row, seat: usize) -> bool {
    let all = [seats(row), vec![seat]].concat();
    let same = all.iter().filter(|&&had| had == seat).count();
    same <= all.len() - same + 2 && !all.ends_with(&[seat; 3])
}

fn may_rest(row: &Row) -> bool {
    !row.cells
        .iter()
        .any(|cell| *cell == Cell::Bye || cell.score() == Some(Score::ForfeitWin))
}

/// Whether `rows` can all be paired, but for one if they are odd.
fn can_pair(
    rows: &[usize],
    pairs: &impl Fn(usize, usize) -> bool,
    rests: &impl Fn(usize) -> bool,
) -> bool {
    let Some((&first, rest)) = rows.split_first() else {
        return true;
    };
    let with = |&other: &usize| {
        let left: Vec<usize> = rest.iter().copied().filter(|&row| row != other).collect();
        pairs(first, other) && can_pair(&left, pairs, rests)
    };
    (rows.len() % 2 == 1 && rests(first) && can_pair(rest, pairs, rests)) || rest.iter().any(with)
}

fn heaviest(vertices: &[usize], field: &Field) -> i64 {
    let Some((&first, rest)) = vertices.split_first() else {
        return 0;
    };
    let with = |&other: &usize| {
        let left: Vec<usize> = rest
            .iter()
            .copied()
            .filter(|&vertex| vertex != other)
            .collect();
        field.weight(first, other) + heaviest(&left, field)
    };
    rest.iter().map(with).max().unwrap_or(0)
}

fn check_round(table: &CrossTable, blocks: &Blocks, draw: Option<&Draw>) {
    let (rows, present) = (&table.rows, table.present());
    let is_new = |one: usize, other| !has_met(&rows[one], other);
    let may_meet = |one, other| {
        is_new(one, other) && !blocks.contains(&[one, other]) && !blocks.contains(&[other, one])
    };
    let first_bye = |row: usize| !rows[row].cells.contains(&Cell::Bye);
    let Some(draw) = draw else {
        assert!(
            present.len() < 2 || !can_pair(&present, &may_meet, &first_bye),
            "it ended too soon"
        );
        return;
    };
    assert!(draw.pairs.iter().all(|&[one, other]| may_meet(one, other)));
    assert!(draw.byes.iter().all(|&row| first_bye(row)));
    if 2 * draw.pairs.len() + 1 < present.len()
        || 2 * draw.pairs.len() + draw.byes.len() < present.len()
    {
        assert!(
            !can_pair(&present, &may_meet, &first_bye) && can_pair(&present, &is_new, &first_bye)
        );
    }

    let fits = |first: usize, second: usize| may_sit(&rows[first], 0) && may_sit(&rows[second], 1);
    let obeys = |one, other| may_meet(one, other) && (fits(one, other) || fits(other, one));
    if !(draw.pairs.iter().all(|&[one, other]| fits(one, other))
        && draw.byes.iter().all(|&row| may_rest(&rows[row])))
    {
        assert!(
            !can_pair(&present, &obeys, &|row| may_rest(&rows[row])),
            "a rule gave way for nothing"
        );
    }
}

#[test]
fn untidy_swiss_tournaments_break_no_rule_and_take_the_heaviest_matching() {
    let (mut compared, mut ended_early) = (0, 0);
    for seed in 0..600 {
        let mut rng = StdRng::seed_from_u64(seed);
        let (mut table, mut blocks) = (field(rng.random_range(2..=11)), Blocks::new());
        for _ in 0..rng.random_range(1..=9) {
            let [one, other] = [(); 2].map(|()| rng.random_range(0..table.rows.len()));
            match rng.random_range(0..8) {
                0 if table.rows.len() < 12 => enter(&mut table),
                1 | 2 => table.rows[one].is_withdrawn ^= true,
                3 => drop(blocks.insert([one, other])),
                _ => {}
            }
            let field = Field::of(&table, &blocks);
            if field.vertices() <= 10 {
                let partners = field.best_matching().into_iter().enumerate();
                let weight = partners.filter_map(|(one, other)| {
                    Some(field.weight(one, other.filter(|&it| it > one)?))
                });
                assert_eq!(
                    weight.sum::<i64>(),
                    heaviest(&Vec::from_iter(0..field.vertices()), &field),
                    "seed {seed}"
                );
                compared += 1;
            }
            let draw = swiss::pair(&table, &blocks);
            assert_eq!(draw, swiss::pair(&table.clone(), &blocks.clone()));
            check_round(&swiss::willing(&table, &blocks), &blocks, draw.as_ref());
            let Some(draw) = draw else {
                ended_early += 1;
                break;
            };
            play(&mut table, &draw, &mut rng);
        }
    }
    assert!(compared > 1_000 && ended_early > 50);
}

#[test]
fn in_a_large_swiss_equals_meet_and_the_lowest_rests() {
    let (mut table, mut rng) = (field(101), StdRng::seed_from_u64(1));
    for _ in 0..5 {
        let draw = swiss::pair(&table, &Blocks::new()).unwrap();
        check_round(&table, &Blocks::new(), Some(&draw));
        let points = |row: usize| table.rows[row].half_points();
        let unequal = draw
            .pairs
            .iter()
            .filter(|&&[one, other]| points(one) != points(other));
        assert!(unequal.count() <= 2 * table.rounds() + 1);
        let lowest = (0..101)
            .filter(|&row| may_rest(&table.rows[row]))
            .map(points)
            .min();
        assert_eq!(Some(points(draw.byes[0])), lowest);
        play(&mut table, &draw, &mut rng);
    }
}

#[test]
fn in_a_round_robin_everyone_meets_once_with_seats_in_balance() {
    for players in 2..=32 {
        let (mut table, mut rng) = (field(players), StdRng::seed_from_u64(0));
        for _ in 0..System::RoundRobin.rounds_for(players) {
            let draw = round_robin::pair(&table, &Blocks::new()).unwrap();
            play(&mut table, &draw, &mut rng);
        }
        for (own, row) in table.rows.iter().enumerate() {
            assert!((0..players).all(|other| has_met(row, other) == (other != own)));
            let seats = seats(row);
            assert_eq!(seats.len(), players - 1);
            assert!(
                (2 * seats.iter().sum::<usize>()).abs_diff(seats.len()) <= 1,
                "{players}: {seats:?}"
            );
            assert!(
                seats
                    .windows(3)
                    .all(|three| three != [0; 3] && three != [1; 3])
            );
        }
    }
}

#[test]
fn blocking_wins_nothing() {
    let draw = swiss::pair(&field(3), &Blocks::from([[0, 1], [0, 2]])).unwrap();
    assert_eq!((draw.pairs, draw.byes), (vec![[1, 2]], vec![]));
    let draw = round_robin::pair(&field(2), &Blocks::from([[0, 1]])).unwrap();
    assert_eq!((draw.pairs, draw.byes), (vec![], vec![1]));
}
