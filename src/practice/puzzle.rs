//! A puzzle before and after it is stored.

use chrono::NaiveDate;
use serde_json::json;
use sha2::{Digest, Sha256};
use uuid::Uuid;

use crate::error::{Code, Error, Reason, Result};
use crate::games::cross_purposes::{Board, SolutionLines, check_puzzle};
use crate::text::label;

const LONGEST_TITLE: usize = 80;

/// A would-be puzzle that has passed the checks that need no search.
pub struct Draft {
    pub board: Board,
    pub plies: u32,
    pub title: Option<String>,
}

impl Draft {
    /// A blank title is no title.
    pub fn new(board: Board, plies: u32, title: Option<&str>) -> Result<Self> {
        let title = label::parse("title", title.unwrap_or_default(), LONGEST_TITLE)?;
        check_puzzle(&board, plies)?;
        Ok(Self {
            board,
            plies,
            title: title.map(|title| title.trim().to_owned()),
        })
    }

    /// The same however the board was written. It is stored, so its recipe must not change.
    pub(super) fn fingerprint(&self) -> Vec<u8> {
        let Self {
            board,
            plies,
            title,
        } = self;
        let (numbers, opening, crossed) = (board.ascending(), board.opening(), board.crossed());
        Sha256::digest(json!([numbers, opening, crossed, plies, title]).to_string()).to_vec()
    }
}

pub struct StoredPuzzle {
    pub id: Uuid,
    pub board: Board,
    pub plies: u32,
    pub solutions: SolutionLines,
    pub title: Option<String>,
    /// Of a daily puzzle.
    pub date: Option<NaiveDate>,
    /// Of a graded puzzle.
    pub level: Option<i16>,
    pub is_withdrawn: bool,
}

impl StoredPuzzle {
    pub fn unless_withdrawn(self) -> Result<Self> {
        if self.is_withdrawn {
            Err(no_such_id())
        } else {
            Ok(self)
        }
    }
}

pub(super) fn no_such_id() -> Error {
    Code::NotFound
        .because("No puzzle has this id.")
        .with_reason(Reason::NoSuchPuzzleId)
}
