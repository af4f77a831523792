//! Reading a list of moves for what it says about the total.

use std::collections::BTreeSet;

use super::clue::Clue;
use super::limits::{MOVE_LIMIT, SECRETS, TARGET};
use super::position::Position;
use super::view::ViewMove;
use super::wording;
use crate::error::Reason;
use crate::games::{Refusal, RefusalKind};

/// What a list of moves tells anyone who reads it.
pub struct Deduction {
    /// After the last move that has its clue.
    pub position: Position,
    pub solved: bool,
    /// The last addend, if its clue is awaited.
    pub pending: Option<u16>,
}

pub fn check_move_count(moves: &[ViewMove]) -> Result<(), Refusal> {
    if moves.len() > MOVE_LIMIT {
        return Err(Refusal::invalid(
            Reason::WrongLength,
            format!("moves may hold at most {MOVE_LIMIT} moves, the length of the longest game"),
        )
        .with_field("moves")
        .with_range(0..=MOVE_LIMIT));
    }
    Ok(())
}

impl Deduction {
    pub fn from_moves(moves: &[ViewMove]) -> Result<Self, Refusal> {
        check_move_count(moves)?;
        let clues = (moves.iter().enumerate())
            .map(|(index, played)| played.clue(index, index + 1 == moves.len()))
            .collect::<Result<Vec<_>, _>>()?;

        let mut known = Self {
            position: Position::start(),
            solved: false,
            pending: None,
        };
        for (index, (played, &clue)) in moves.iter().zip(&clues).enumerate() {
            let inconsistent = |reason, why: &str| {
                let suspect_moves = suspect_moves(moves, &clues);
                let advice = wording::suspects(&suspect_moves);
                let field = format!("moves[{index}]");
                let detail = format!("{field} does not fit: {why}. {advice}");
                Refusal::new(RefusalKind::InconsistentClues, reason, detail)
                    .with_field(field)
                    .with_facts(|facts| facts.suspect_moves = Some(suspect_moves))
            };
            if known.solved {
                return Err(inconsistent(
                    Reason::GameOver,
                    "the move before it made 999 and ended the game",
                ));
            }
            let Some(clue) = clue else {
                known.pending = Some(played.addend);
                break;
            };
            known.solved = clue == Clue::Solved;
            known.position = (known.position.after(played.addend, clue)).ok_or_else(|| {
                inconsistent(
                    Reason::ImpossibleClue,
                    &wording::contradiction(&known.position, played.addend, clue),
                )
            })?;
        }
        Ok(known)
    }
}

/// The moves whose clue, changed alone, would make all the clues agree.
///
/// A secret and the addends fix every total, whatever was announced. So these are the moves whose
/// clue is, for some secret, the only false one.
fn suspect_moves(moves: &[ViewMove], clues: &[Option<Clue>]) -> Vec<usize> {
    let only_false_clue = |secret: u16| {
        let (mut total, mut found) = (secret, None);
        for (index, (played, clue)) in moves.iter().zip(clues).enumerate() {
            let sum = total + played.addend;
            let is_false = clue.is_some_and(|clue| !clue.fits(sum));
            let ends_early = sum == TARGET && index + 1 < moves.len();
            if ends_early || (is_false && found.replace(index).is_some()) {
                return None;
            }
            if sum < TARGET {
                total = sum;
            }
        }
        found
    };
    let suspects: BTreeSet<_> = SECRETS.filter_map(only_false_clue).collect();
    suspects.into_iter().collect()
}
