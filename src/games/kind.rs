//! The register of games.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    TripleNine,
    CrossPurposes,
}

impl Kind {
    pub const ALL: [Self; 2] = [Self::TripleNine, Self::CrossPurposes];

    /// Whether a match of this many games has a winner to find.
    pub fn is_contest(self, game_count: i16) -> bool {
        self != Self::TripleNine || game_count > 1
    }
}

/// Evaluates an expression with a type name bound to the game of a [`Kind`].
macro_rules! for_kind {
    ($kind:expr, $game:ident => $expression:expr) => {
        match $kind {
            $crate::games::Kind::TripleNine => {
                type $game = $crate::games::triple_nine::TripleNine;
                $expression
            }
            $crate::games::Kind::CrossPurposes => {
                type $game = $crate::games::cross_purposes::CrossPurposes;
                $expression
            }
        }
    };
}
pub(crate) use for_kind;
