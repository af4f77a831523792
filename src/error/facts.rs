//! What an error says besides its code, so that an app can word it in any language.

use std::ops::RangeInclusive;

use serde::Serialize;
use serde_with::skip_serializing_none;
use utoipa::ToSchema;

use crate::error::Reason;

/// Each is a field of a problem.
#[skip_serializing_none]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, ToSchema)]
pub struct Facts {
    /// The path of the field at fault, such as `moves[2].digit`, or the name of the parameter or
    /// header.
    pub field: Option<String>,
    #[schema(value_type = Option<String>)]
    pub reason: Option<Reason>,
    /// With `conflicts_with`: the field that rules `field` out.
    pub other_field: Option<&'static str>,
    /// With `last_teacher`: the classes that have no other.
    pub class_ids: Option<Vec<uuid::Uuid>>,
    /// The least value, length or count that is allowed.
    pub minimum: Option<i64>,
    /// The greatest value, length or count that is allowed.
    pub maximum: Option<i64>,
    /// The number that cannot be crossed out, or that a board repeats.
    pub number: Option<u32>,
    /// With `not_linked`: the number that was crossed out last.
    pub last_crossed: Option<u32>,
    /// With `false_clue`: the digits that the keeper may name.
    pub allowed_digits: Option<Vec<u8>>,
    /// With `rival_moves`: up to 20 of the moves that win in time, fastest first.
    pub rivals: Option<Vec<Rival>>,
    /// With `stale_version`: the version that the match has now.
    pub current_version: Option<i32>,
    /// With `inconsistent_clues`: the places, counted from 0, of every move such that changing its
    /// clue alone would make all the clues agree. Empty if no one change would.
    pub suspect_moves: Option<Vec<usize>>,
}

/// A move that wins, and in how many plies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[schema(as = PuzzleRival)]
pub struct Rival {
    pub number: u32,
    pub plies: u32,
}

impl Facts {
    pub fn set_range<T: TryInto<i64>>(&mut self, allowed: RangeInclusive<T>) {
        let (least, greatest) = allowed.into_inner();
        (self.minimum, self.maximum) = (least.try_into().ok(), greatest.try_into().ok());
    }
}

/// Gives a type with a field `facts` the methods that set them.
macro_rules! fact_setters {
    () => {
        pub fn with_facts(mut self, set: impl FnOnce(&mut $crate::error::Facts)) -> Self {
            set(&mut self.facts);
            self
        }

        pub fn with_field(self, field: impl std::fmt::Display) -> Self {
            self.with_facts(|facts| facts.field = Some(field.to_string()))
        }

        pub fn with_reason(self, reason: $crate::error::Reason) -> Self {
            self.with_facts(|facts| facts.reason = Some(reason))
        }

        /// The values, lengths or counts that are allowed.
        pub fn with_range<T: TryInto<i64>>(self, allowed: std::ops::RangeInclusive<T>) -> Self {
            self.with_facts(|facts| facts.set_range(allowed))
        }

        pub fn conflicting_with(self, other_field: &'static str) -> Self {
            self.with_reason($crate::error::Reason::ConflictsWith)
                .with_facts(|facts| facts.other_field = Some(other_field))
        }
    };
}
pub(crate) use fact_setters;
