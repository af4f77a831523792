//! A game from a calculator. Its keeper named each digit, so it has [`ClueMode::Keeper`].
//!
//! [`ClueMode::Keeper`]: super::ClueMode::Keeper

use serde::Deserialize;
use utoipa::ToSchema;

use super::clue::{Clue, nines_in};
use super::deduction::{Deduction, check_move_count};
use super::limits::TARGET;
use super::{Action, Move, TripleNine, ViewMove};
use crate::error::Reason;
use crate::games::{Game, Refusal, RefusalKind, Transcribe};

/// One game of Triple Nine that was played elsewhere.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = TripleNineWrittenGame)]
pub struct WrittenGame {
    /// A solved game needs none, since its additions give it.
    #[schema(minimum = 100, maximum = 999)]
    secret: Option<u16>,
    /// Written as in a match.
    #[schema(max_items = 50)]
    moves: Vec<ViewMove>,
}

impl Transcribe for TripleNine {
    type Written = WrittenGame;

    fn enter(&mut self, written: &WrittenGame) -> Result<Vec<Action>, Refusal> {
        let moves = &written.moves;
        check_move_count(moves)?;
        let secret = written.secret.map_or_else(|| secret_behind(moves), Ok)?;
        self.replay(&Move::Secret { secret })?;
        let mut actions = vec![Action::Secret(secret)];
        for (index, played) in moves.iter().enumerate() {
            let clue = played.clue(index, index + 1 == moves.len())?;
            (self.enter_addition(played.addend, clue))
                .map_err(|refusal| refusal.inside(&format!("moves[{index}]")))?;
            actions.push(Action::Add(played.addend));
            actions.extend(played.digit.map(Action::Clue));
        }
        Ok(actions)
    }
}

impl TripleNine {
    fn enter_addition(&mut self, addend: u16, clue: Option<Clue>) -> Result<(), Refusal> {
        let before = self.total().unwrap_or_default();
        let sum = before + addend;
        self.replay(&Move::Addition {
            addend,
            digit: None,
        })?;
        match clue {
            Some(Clue::Digit { nines, digit }) if sum < TARGET && nines == nines_in(sum) => {
                self.replay(&Move::Clue { digit })
            }
            Some(clue) if !clue.fits(sum) => {
                let detail = format!("{before} + {addend} is {sum}, which does not give this clue");
                let refusal = Refusal::new(RefusalKind::FalseClue, Reason::ClueNotTrue, detail);
                Err(refusal.with_field(match clue {
                    Clue::Overflow => "overflow",
                    _ => "nines",
                }))
            }
            _ => Ok(()),
        }
    }
}

fn secret_behind(moves: &[ViewMove]) -> Result<u16, Refusal> {
    if !Deduction::from_moves(moves)?.solved {
        let detail = "secret is missing: only the additions of a solved game give it";
        return Err(Refusal::invalid(Reason::Missing, detail).with_field("secret"));
    }
    let stood = moves.iter().filter(|played| played.overflow != Some(true));
    Ok(TARGET - stood.map(|played| played.addend).sum::<u16>())
}
