//! A position as part of a request.

use serde::Deserialize;
use utoipa::ToSchema;

use crate::error::{Reason, Result};
use crate::games::cross_purposes::Board;

/// A number on a board.
#[derive(Deserialize, ToSchema)]
#[schema(minimum = 1, maximum = 1000000000)]
pub struct BoardNumber(u32);

/// An empty list is absent: that is how generated Dart clients leave one out.
pub fn plain(numbers: Option<Vec<BoardNumber>>) -> Option<Vec<u32>> {
    let numbers = numbers.filter(|numbers| !numbers.is_empty())?;
    Some(numbers.into_iter().map(|number| number.0).collect())
}

/// For a request whose task can give the board.
pub fn unless_missing(board: Result<Board>) -> Result<Option<Board>> {
    match board {
        Err(error) if error.facts.reason == Some(Reason::NoBoard) => Ok(None),
        board => board.map(Some),
    }
}

/// Declares a body with just the fields given.
macro_rules! plain_request {
    ($(#[$($attribute:tt)*])* struct $name:ident { $($fields:tt)* }) => {
        #[derive(serde::Deserialize, utoipa::ToSchema)]
        #[serde(deny_unknown_fields)]
        $(#[$($attribute)*])*
        struct $name { $($fields)* }
    };
}
pub(crate) use plain_request;

/// Declares a body that begins with the fields of a position, within `$limits`. The declaration
/// is handed to the macro `$declare`, which may add fields of its own.
macro_rules! position_request {
    (
        $declare:ident, $limits:expr, numbers: $most_numbers:tt, up_to: $largest_up_to:tt;
        $(#[$($attribute:tt)*])* struct $name:ident { $($own_fields:tt)* }
    ) => {
        $declare! {
            $(#[$($attribute)*])*
            struct $name {
                /// The board as numbers with no repeats. Give exactly one of
                /// `numbers`, `up_to` and `preset`; an empty list counts as not given.
                #[schema(max_items = $most_numbers)]
                numbers: Option<Vec<BoardNumber>>,
                /// The board as every number from 1 to this.
                #[schema(minimum = 1, maximum = $largest_up_to)]
                up_to: Option<u32>,
                /// The board by name, from `GET /v1/cross-purposes/presets`.
                preset: Option<String>,
                opening: Option<Opening>,
                /// The numbers already crossed out, in order of play.
                crossed: Option<Vec<BoardNumber>>,
                $($own_fields)*
            }
        }

        impl $name {
            fn take_board(&mut self) -> Result<Board> {
                let position = Position {
                    numbers: $crate::http::cross_purposes::position::plain(self.numbers.take()),
                    up_to: self.up_to,
                    preset: self.preset.take(),
                    opening: self.opening,
                    crossed: $crate::http::cross_purposes::position::plain(self.crossed.take()),
                };
                Ok(position.check($limits)?)
            }
        }
    };
}
pub(crate) use position_request;
