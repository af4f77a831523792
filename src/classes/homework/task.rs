//! The four types of task: whether one can be done, and which requests are tries at it.

use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::error::{Error, Reason, Result};
use crate::games::cross_purposes::{self, Board, CrossPurposes};
use crate::games::triple_nine::ClueMode;
use crate::games::{BotLevel, Game, Seat};
use crate::matches::Choices;

/// No guesser can be sure of every secret in fewer; see docs/triple-nine.md.
const MOVES_THAT_CAN_BE_FORCED: u32 = 6;
const CHAIN_SEARCH: Duration = Duration::from_secs(2);

/// It is stored as JSON.
#[derive(Clone, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Task {
    Puzzle { puzzle_id: Uuid },
    BeatBot { board: Board, bot: BotLevel },
    GuessWithin { moves: u32 },
    Chain { board: Board, length: u32 },
}

fn impossible(field: &str, why: impl std::fmt::Display) -> Error {
    Error::invalid_field(field, why).with_reason(Reason::TaskImpossible)
}

fn not_the_task(field: &str) -> Error {
    Error::invalid_field(field, "this is not what the task sets").with_reason(Reason::NotTheTask)
}

impl Task {
    /// It may search for seconds.
    pub(super) fn check_possible(&self) -> Result<()> {
        match self {
            Self::Puzzle { .. } => Ok(()),
            Self::BeatBot { board, bot } => {
                CrossPurposes::check_setup(board, false)?;
                if cross_purposes::can_be_beaten(board, *bot) {
                    return Ok(());
                }
                Err(impossible(
                    "bot",
                    "whoever moves first here loses against this bot",
                ))
            }
            Self::GuessWithin { moves } if *moves < MOVES_THAT_CAN_BE_FORCED => {
                let why = format!(
                    "some secrets take {MOVES_THAT_CAN_BE_FORCED} moves, however well one plays"
                );
                Err(impossible("moves", why)
                    .with_facts(|facts| facts.minimum = Some(MOVES_THAT_CAN_BE_FORCED.into())))
            }
            Self::GuessWithin { .. } => Ok(()),
            Self::Chain { board, length } => {
                let started = Instant::now();
                let longest =
                    cross_purposes::longest_chain(board, &|| started.elapsed() > CHAIN_SEARCH)
                        .chain
                        .len();
                if *length as usize <= longest {
                    return Ok(());
                }
                let why = format!("the longest chain found on this board has {longest} numbers");
                Err(impossible("length", why)
                    .with_facts(|facts| facts.maximum = Some(longest as i64)))
            }
        }
    }

    /// The board and the choices of a match that is a try at it.
    pub fn against_bot(self, given: Option<Board>, choices: Choices) -> Result<(Board, Choices)> {
        let Self::BeatBot { board, bot } = self else {
            return Err(not_the_task("task_id"));
        };
        if choices.bot.is_some_and(|given| given != bot) {
            return Err(not_the_task("bot"));
        }
        Ok((
            same_board(board, given)?,
            one_game(choices, bot, Seat::Zero)?,
        ))
    }

    /// Any bot may keep the secret.
    pub fn guessing(self, clues: ClueMode, choices: Choices) -> Result<Choices> {
        match (self, clues, choices.bot.unwrap_or(BotLevel::Medium)) {
            (Self::GuessWithin { .. }, ClueMode::Automatic, bot) => {
                one_game(choices, bot, Seat::One)
            }
            (Self::GuessWithin { .. }, ..) => Err(not_the_task("clues")),
            _ => Err(not_the_task("task_id")),
        }
    }

    /// The board, and the length that it asks for.
    pub fn chain(self, given: Option<Board>) -> Result<(Board, u32)> {
        match self {
            Self::Chain { board, length } => Ok((same_board(board, given)?, length)),
            _ => Err(not_the_task("task_id")),
        }
    }

    pub fn check_puzzle(&self, id: Uuid) -> Result<()> {
        let is_that_one = matches!(self, Self::Puzzle { puzzle_id } if *puzzle_id == id);
        is_that_one
            .then_some(())
            .ok_or_else(|| not_the_task("task_id"))
    }
}

fn same_board(set: Board, given: Option<Board>) -> Result<Board> {
    match given {
        Some(given) if given.id() != set.id() => Err(not_the_task("task_id")),
        _ => Ok(set),
    }
}

fn one_game(choices: Choices, bot: BotLevel, seat: Seat) -> Result<Choices> {
    let differences = [
        ("seat", choices.seat.is_some_and(|given| given != seat)),
        (
            "game_count",
            choices.game_count.is_some_and(|given| given != 1),
        ),
        ("spectators", choices.spectators == Some(true)),
    ];
    match differences.into_iter().find(|&(_, differs)| differs) {
        Some((field, _)) => Err(not_the_task(field)),
        None => Ok(Choices {
            bot: Some(bot),
            seat: Some(seat),
            game_count: Some(1),
            ..choices
        }),
    }
}
