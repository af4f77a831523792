use rand::RngExt;
use serde_json::json;

use super::super::{Board, Reading, forced_wins};
use super::minimax::Minimax;
use super::{board, random_board, reference_puzzle, seeded};

fn plain_reading(board: &Board, plies: u32) -> Reading {
    let mut minimax = Minimax::new(board);
    let mut reading = Reading {
        complete: true,
        ..Reading::default()
    };
    for first in board.legal_moves() {
        let length = minimax.plies(&[first]);
        if length % 2 == 1 && length <= plies {
            reading.within.push(first);
        }
        let games = minimax.exact_games(first, plies);
        if plies % 2 == 1 && !games.is_empty() {
            reading.exactly.push(first);
            reading.lines.extend(games);
        }
    }
    reading
}

#[test]
fn the_reference_puzzle_has_the_published_lines() {
    let ask = |moves| forced_wins(&reference_puzzle(), moves, &|| false);
    assert_eq!(
        json!(ask(3)),
        json!({
            "both_players": {"within": [33], "exactly": [33], "lines": [[33, 3, 51]], "complete": true},
            "own_moves": {
                "within": [33, 55, 77],
                "exactly": [33, 55, 77],
                "lines": [
                    [33, 3, 15, 5, 55], [55, 5, 15, 3, 33], [55, 5, 15, 3, 51],
                    [55, 5, 35, 7, 77], [77, 7, 35, 5, 55],
                ],
                "complete": true,
            },
        })
    );
    assert_eq!(ask(2).own_moves.lines, [[33, 3, 51]]);
    assert_eq!(ask(4).own_moves.exactly, [33, 77]);
    assert_eq!(
        ask(4).own_moves.lines,
        [
            [33, 3, 15, 5, 35, 7, 77],
            [77, 7, 35, 5, 15, 3, 33],
            [77, 7, 35, 5, 15, 3, 51]
        ]
    );
}

#[test]
fn both_readings_agree_with_minimax() {
    let rng = &mut seeded(6);
    let mut with_long_lines = 0;
    for _ in 0..3_000 {
        let (board, moves) = (random_board(14, rng), rng.random_range(1..=5));
        let answer = forced_wins(&board, moves, &|| false);
        assert_eq!(
            answer.both_players,
            plain_reading(&board, moves),
            "{board:?}"
        );
        assert_eq!(
            answer.own_moves,
            plain_reading(&board, 2 * moves - 1),
            "{board:?}"
        );
        with_long_lines += usize::from(moves > 2 && !answer.own_moves.lines.is_empty());
    }
    assert!(with_long_lines > 50);
}

#[test]
fn an_answer_cut_short_by_the_budget_says_so() {
    let answer = forced_wins(&reference_puzzle(), 3, &|| true);
    assert!(!answer.both_players.complete && !answer.own_moves.complete);
}

#[test]
fn an_answer_cut_short_by_the_cap_on_lines_says_so() {
    let reading = forced_wins(&board(json!({"up_to": 2_000})), 2, &|| false).own_moves;
    let primes_above_half = 135;
    assert_eq!(reading.exactly.len(), primes_above_half);
    assert_eq!((reading.lines.len(), reading.complete), (1_000, false));
}
