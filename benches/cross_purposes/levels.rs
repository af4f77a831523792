//! How often the fallible bots solve each level of graded puzzle, and how long one takes to make.

use std::time::Instant;

use crossnine::internals::games::cross_purposes::{
    AttemptStatus, CrossPurposes, GradedPuzzle, HIGHEST_LEVEL, attempt, graded_puzzle,
};
use crossnine::internals::games::{Advisor, BotLevel, Game, Seat};
use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::Outcome;

const PUZZLES: u64 = 200;
const TRIES: usize = 25;

fn solves(puzzle: &GradedPuzzle, bot: BotLevel, rng: &mut StdRng) -> Outcome<bool> {
    let mut moves = Vec::new();
    loop {
        let so_far = attempt(&puzzle.board, puzzle.plies, &puzzle.solutions, &moves)?;
        if so_far.status != AttemptStatus::Continue {
            return Ok(so_far.status == AttemptStatus::Solved);
        }
        let mut board = puzzle.board.clone();
        board.cross_all("line", &so_far.line)?;
        let view = CrossPurposes::start(&board, Seat::Zero).view(Some(Seat::Zero));
        moves.push(CrossPurposes::bot_action(&board, &view, bot, rng).ok_or("no move")?);
    }
}

pub fn run() -> Outcome {
    println!(
        "| Level | Numbers | Plies | First moves | `easy` solves | `medium` solves | Median ms | Slowest ms |"
    );
    let mut rng = StdRng::seed_from_u64(0);
    for level in 1..=HIGHEST_LEVEL {
        let (mut times, mut solved, mut shape) = (Vec::new(), [0; 2], (0, 0, 0));
        for seed in 0..PUZZLES {
            let started = Instant::now();
            let puzzle = graded_puzzle(level, seed).ok_or("no puzzle")?;
            times.push(started.elapsed().as_secs_f64() * 1e3);
            shape = (
                puzzle.board.ascending().len(),
                puzzle.plies,
                puzzle.board.legal_moves().len(),
            );
            for (count, bot) in solved.iter_mut().zip([BotLevel::Easy, BotLevel::Medium]) {
                for _ in 0..TRIES {
                    *count += u32::from(solves(&puzzle, bot, &mut rng)?);
                }
            }
        }
        times.sort_by(f64::total_cmp);
        let [easy, medium] =
            solved.map(|count| f64::from(count) * 100.0 / (times.len() * TRIES) as f64);
        let (numbers, plies, first_moves) = shape;
        let (median, slowest) = (times[times.len() / 2], times[times.len() - 1]);
        println!(
            "| {level} | {numbers} | {plies} | {first_moves} | {easy:.1}% | {medium:.1}% | {median:.1} | {slowest:.0} |"
        );
    }
    Ok(())
}
