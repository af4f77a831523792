//! Plays a solver's moves against a puzzle's longest defence.

use serde::Serialize;
use serde_with::skip_serializing_none;
use utoipa::ToSchema;

use super::lines::SolutionLines;
use crate::error::Reason;
use crate::games::Refusal;
use crate::games::cross_purposes::Board;
use crate::games::cross_purposes::budget::WorkBudget;
use crate::games::cross_purposes::explain::count_plies;
use crate::games::cross_purposes::judgement::Judgement;
use crate::games::cross_purposes::ranking::Ranking;

const REFUTATION_MS: u32 = 20;

/// `continue`: every move so far wins in time, and it is your move again. `solved`: nothing is
/// left for the defence. `failed`: the last move of `line` does not win in time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = PuzzleAttemptStatus)]
pub enum AttemptStatus {
    Continue,
    Solved,
    Failed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Failure {
    Loses,
    TooSlow,
}

/// Where an attempt at a puzzle stands.
#[skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct PuzzleAttempt {
    pub status: AttemptStatus,
    /// Your moves and the defence's replies, in order of play. A move that fails ends it.
    pub line: Vec<u32>,
    /// Why the attempt failed: `loses` if the defence can now win, or `too_slow` if the move still
    /// wins, but not within the puzzle's `plies`.
    #[schema(value_type = Option<String>)]
    pub reason: Option<Failure>,
    /// With `failed`: the reply that shows why. It wins soonest, or holds out longest.
    pub refutation: Option<u32>,
    /// What you may cross out next, ascending. Given with `continue`.
    pub legal_moves: Option<Vec<u32>>,
    /// The status in plain words.
    pub explanation: String,
}

/// Plays `moves` on the puzzle that `solutions` were confirmed for. Any after a failure are
/// ignored, since they answer replies that were never made.
pub fn attempt(
    start: &Board,
    plies: u32,
    solutions: &SolutionLines,
    moves: &[u32],
) -> Result<PuzzleAttempt, Refusal> {
    let mut board = start.clone();
    let line_on = |board: &Board| board.crossed()[start.crossed().len()..].to_vec();
    for (place, &number) in moves.iter().enumerate() {
        let refuse = |why: Refusal| {
            let field = format!("moves[{place}]");
            let detail = format!("{field}: {why}");
            Refusal { detail, ..why }.with_field(field)
        };
        if !board.has_legal_move() {
            let detail = "the move before it solved the puzzle";
            return Err(refuse(Refusal::illegal_move(Reason::GameOver, detail)));
        }
        board.cross(number).map_err(refuse)?;
        if board.has_legal_move() {
            let line = line_on(&board);
            match solutions.reply_to(&line) {
                Some(reply) => board.cross(reply)?,
                None => return Ok(failed(&board, number, line, plies)),
            }
        }
    }
    Ok(unrefuted(&board, line_on(&board), plies))
}

fn failed(board: &Board, number: u32, line: Vec<u32>, plies: u32) -> PuzzleAttempt {
    let position = Judgement::of(board);
    let best = Ranking::searched(&position, 1, &mut WorkBudget::of_ms(REFUTATION_MS)).best(1);
    let (reason, explanation) = if position.is_won() {
        let text = format!("{number} loses: after it, the defence can force a win.");
        (Failure::Loses, text)
    } else {
        let limit = count_plies(plies);
        let text =
            format!("{number} still wins, but too slowly: the puzzle allows {limit} in all.");
        (Failure::TooSlow, text)
    };
    PuzzleAttempt {
        status: AttemptStatus::Failed,
        line,
        reason: Some(reason),
        refutation: best.first().map(|reply| reply.number),
        legal_moves: None,
        explanation,
    }
}

fn unrefuted(board: &Board, line: Vec<u32>, plies: u32) -> PuzzleAttempt {
    let legal_moves = Some(board.legal_moves()).filter(|moves| !moves.is_empty());
    let left = count_plies(plies.saturating_sub(line.len() as u32));
    let (status, explanation) = match (&legal_moves, &line[..]) {
        (None, _) => (
            AttemptStatus::Solved,
            "Solved: the defence has nothing left to cross out.".into(),
        ),
        (Some(_), [.., number, reply]) => (
            AttemptStatus::Continue,
            format!("{number} is right. The defence crosses out {reply}. Now win in {left}."),
        ),
        (Some(_), _) => (AttemptStatus::Continue, format!("Win in {left}.")),
    };
    PuzzleAttempt {
        status,
        line,
        reason: None,
        refutation: None,
        legal_moves,
        explanation,
    }
}
