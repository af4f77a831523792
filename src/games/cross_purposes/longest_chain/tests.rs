use std::cell::Cell;

use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

use super::branching::Branching;
use super::links::Links;
use super::{LongestChain, longest_chain};
use crate::games::cross_purposes::{Board, Limits, Opening, Position};

/// Far more than any board here needs, so that a broken search fails rather than hangs.
const AMPLE: usize = 200_000;

fn board(numbers: impl IntoIterator<Item = u32>, opening: Opening, crossed: &[u32]) -> Board {
    let position = Position {
        numbers: Some(numbers.into_iter().collect()),
        opening: Some(opening),
        crossed: Some(crossed.to_vec()),
        ..Position::default()
    };
    position.check(Limits::MATCH).unwrap()
}

/// Searches until the clock has been read `readings` times, and checks the chain by the rules.
fn search(board: &Board, readings: usize) -> LongestChain {
    let read = Cell::new(0);
    let found = longest_chain(board, &|| read.replace(read.get() + 1) >= readings);
    assert!(board.after(&found.chain).is_some(), "illegal: {found:?}");
    assert!(found.chain.len() <= found.upper_bound);
    assert_eq!(found.proven, found.chain.len() == found.upper_bound);
    found
}

fn exhaustive(board: &Board) -> usize {
    fn extend(last: u32, rest: &mut Vec<u32>) -> usize {
        let mut longest = 0;
        for index in 0..rest.len() {
            if last.is_multiple_of(rest[index]) || rest[index].is_multiple_of(last) {
                let next = rest.remove(index);
                longest = longest.max(1 + extend(next, rest));
                rest.insert(index, next);
            }
        }
        longest
    }
    let from = |first| {
        let mut rest = board.remaining();
        rest.retain(|&number| number != first);
        1 + extend(first, &mut rest)
    };
    board.legal_moves().into_iter().map(from).max().unwrap_or(0)
}

fn random_boards() -> impl Iterator<Item = Board> {
    let mut rng = StdRng::seed_from_u64(8);
    (0..300).map(move |_| {
        let (largest, size) = (rng.random_range(16..=48), rng.random_range(1..=16));
        let opening = [Opening::Any, Opening::Even, Opening::EvenBelowHalf].choose(&mut rng);
        let mut board = board((1..=largest).sample(&mut rng, size), *opening.unwrap(), &[]);
        for _ in 0..rng.random_range(0..3) {
            if let Some(&number) = board.legal_moves().choose(&mut rng) {
                board = board.after(&[number]).unwrap();
            }
        }
        board
    })
}

#[test]
fn small_boards_agree_with_exhaustive_search_whenever_time_runs_out() {
    for board in random_boards() {
        let longest = exhaustive(&board);
        for readings in [0, 5, 50] {
            assert!(search(&board, readings).upper_bound >= longest, "{board:?}");
        }
        let found = search(&board, AMPLE);
        assert_eq!(
            (found.chain.len(), found.proven),
            (longest, true),
            "{board:?}"
        );
    }
}

/// The walk finds the best chain on a small board at once, which would hide a bound that is too low.
#[test]
fn branching_never_rules_out_a_chain_that_exists() {
    for board in random_boards() {
        let longest = exhaustive(&board);
        if longest > 0 {
            let links = Links::new(&board.remaining(), &board.legal_moves());
            let mut branching = Branching::new(&links);
            for _ in 0..25 {
                branching.advance(longest - 1, &|| false);
                assert!(branching.upper_bound() >= longest, "{board:?}");
            }
        }
    }
}

#[test]
fn the_first_boards_match_oeis_a337125() {
    let lengths = (1..=9).map(|largest| {
        search(&board(1..=largest, Opening::Any, &[]), AMPLE)
            .chain
            .len()
    });
    assert_eq!(lengths.collect::<Vec<_>>(), [1, 2, 3, 4, 4, 6, 6, 7, 8]);
}

#[test]
fn one_to_a_hundred_has_a_chain_of_77_and_none_longer() {
    let found = search(&board(1..=100, Opening::Any, &[]), AMPLE);
    assert_eq!((found.chain.len(), found.proven), (77, true));
}

#[test]
fn the_chain_continues_after_what_is_crossed() {
    let found = search(
        &board([2, 3, 4, 5, 6, 9, 10, 20], Opening::Any, &[9, 3]),
        AMPLE,
    );
    assert_eq!(
        (found.chain[0], found.chain.len(), found.proven),
        (6, 6, true)
    );
}

#[test]
fn a_board_with_no_legal_move_has_a_proven_empty_chain() {
    let found = search(&board([3, 9, 27], Opening::Even, &[]), 0);
    assert_eq!(
        found,
        LongestChain {
            chain: vec![],
            upper_bound: 0,
            proven: true
        }
    );
}

#[test]
fn a_thousand_numbers_get_a_chain_with_no_time_and_a_better_answer_with_some() {
    let board = board(1..=1_000, Opening::Even, &[]);
    let (hurried, patient) = (search(&board, 0), search(&board, 4_000));
    assert!(!hurried.chain.is_empty() && !hurried.proven);
    assert!(patient.chain.len() > hurried.chain.len());
    assert!(patient.upper_bound < hurried.upper_bound);
}
