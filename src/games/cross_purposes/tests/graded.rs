//! Graded puzzles, against a search that knows only the rules.

use std::collections::HashMap;

use crate::games::cross_purposes::{HIGHEST_LEVEL, graded_puzzle};

/// A place on the board, and the set of those that are crossed out.
type State = (usize, u64);

fn next(numbers: &[u32], (last, crossed): State) -> impl Iterator<Item = State> {
    let is_linked = move |place: usize| {
        numbers[place]
            .max(numbers[last])
            .is_multiple_of(numbers[place].min(numbers[last]))
    };
    let free =
        (0..numbers.len()).filter(move |&place| crossed >> place & 1 == 0 && is_linked(place));
    free.map(move |place| (place, crossed | 1 << place))
}

/// Whether the player to move wins within so many plies.
fn wins(
    numbers: &[u32],
    state: State,
    plies: u32,
    known: &mut HashMap<(State, u32), bool>,
) -> bool {
    if let Some(&is_won) = known.get(&(state, plies)) {
        return is_won;
    }
    let is_won = next(numbers, state).any(|moved| holds(numbers, moved, plies, known));
    known.insert((state, plies), is_won);
    is_won
}

/// Whether the move that led here wins within so many plies, itself among them.
fn holds(
    numbers: &[u32],
    moved: State,
    plies: u32,
    known: &mut HashMap<(State, u32), bool>,
) -> bool {
    next(numbers, moved).all(|reply| plies > 2 && wins(numbers, reply, plies - 2, known))
}

#[test]
fn at_every_level_one_first_move_wins_in_just_its_plies_and_no_other_at_all() {
    let mut shortest = 0;
    for level in 1..=HIGHEST_LEVEL {
        for seed in 0..3 {
            let puzzle = graded_puzzle(level, seed).unwrap();
            let (numbers, known) = (&puzzle.board.ascending(), &mut HashMap::new());
            let last = numbers.binary_search(&puzzle.board.crossed()[0]).unwrap();
            let mut winners = |plies| {
                next(numbers, (last, 1 << last))
                    .filter(|&moved| holds(numbers, moved, plies, known))
                    .count()
            };
            assert_eq!(
                [puzzle.plies, numbers.len() as u32].map(&mut winners),
                [1, 1],
                "level {level}, seed {seed}"
            );
            assert!(puzzle.plies == 1 || winners(puzzle.plies - 2) == 0);
            assert!(puzzle.plies >= shortest);
            shortest = puzzle.plies;
        }
    }
    assert!(graded_puzzle(0, 0).is_none() && graded_puzzle(HIGHEST_LEVEL + 1, 0).is_none());
}
