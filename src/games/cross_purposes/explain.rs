//! Advice in plain words.

use super::{Solution, Verdict};

pub(super) fn best_move(solution: &Solution) -> String {
    match (solution.best_move, solution.outcome) {
        (None, _) => "Nothing can be crossed out, so the game is lost.".into(),
        (Some(number), Verdict::Win) => format!("Cross out {number}. It wins whatever the reply."),
        (Some(number), Verdict::Loss) => {
            format!("Every move loses against best play. Cross out {number} to hold out.")
        }
    }
}

pub(super) fn nudge(solution: &Solution) -> String {
    match solution.outcome {
        Verdict::Win => "You can force a win. Look for a move that leaves few replies.".into(),
        Verdict::Loss => "Every move loses against best play. Keep the game going.".into(),
    }
}
