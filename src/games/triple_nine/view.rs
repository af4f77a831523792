//! A game as one viewer may see it.

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use utoipa::ToSchema;

use super::clue::Clue;
use super::limits::{ADDENDS, check_range};
use crate::error::Reason;
use crate::games::{Refusal, Seat};
use crate::text::timestamp::Timestamp;

/// One game of Triple Nine.
#[skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[schema(as = TripleNineGame)]
pub struct View {
    pub keeper: Seat,
    pub guesser: Seat,
    /// Left out once the game has ended.
    pub awaiting: Option<Awaiting>,
    pub moves: Vec<ViewMove>,
    /// When each of `moves` was played, in RFC 3339.
    // The generated Dart client does not compile with a list of `date-time`.
    #[schema(value_type = Vec<String>)]
    pub move_times: Vec<Timestamp>,
    /// The starting total. Until the game ends, only its keeper gets it.
    pub secret: Option<u16>,
    /// The total now. Until the game ends, only its keeper gets it.
    pub total: Option<u16>,
}

/// What must happen next: the keeper's `secret`, the guesser's `addition` or the keeper's `clue`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = TripleNineAwaiting)]
pub enum Awaiting {
    Secret,
    Addition,
    Clue,
}

/// An addition and what was announced: `nines` and `digit`, or `overflow`, or `nines: 3` for 999.
/// It has only `addend` while its clue is awaited.
#[skip_serializing_none]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = TripleNineMove)]
pub struct ViewMove {
    #[schema(maximum = 999)]
    pub addend: u16,
    /// How many nines the new total has.
    #[schema(maximum = 3)]
    pub nines: Option<u8>,
    /// One digit of the new total that is not a nine.
    #[schema(maximum = 8)]
    pub digit: Option<u8>,
    /// True if the sum passed 999, so that the total stayed as it was.
    pub overflow: Option<bool>,
}

impl ViewMove {
    pub fn new(addend: u16, clue: Option<Clue>) -> Self {
        let (nines, digit, overflow) = match clue {
            Some(Clue::Digit { nines, digit }) => (Some(nines), Some(digit), None),
            Some(Clue::Overflow) => (None, None, Some(true)),
            Some(Clue::Solved) => (Some(3), None, None),
            None => (None, None, None),
        };
        Self {
            addend,
            nines,
            digit,
            overflow,
        }
    }

    /// The clue of `moves[index]`. Only the last move may be without one.
    pub(super) fn clue(self, index: usize, is_last: bool) -> Result<Option<Clue>, Refusal> {
        check_range(format_args!("moves[{index}].addend"), self.addend, ADDENDS)?;
        let invalid = |name: &str, reason, what: &str| {
            let field = format!("moves[{index}].{name}");
            Refusal::invalid(reason, format!("{field} {what}")).with_field(field)
        };
        let unwanted = |name, other_field, why: &str| {
            invalid(
                name,
                Reason::ConflictsWith,
                &format!("must be left out: {why}"),
            )
            .conflicting_with(other_field)
        };
        let missing =
            |name, advice: &str| invalid(name, Reason::Missing, &format!("is missing: {advice}"));
        Err(
            match (self.overflow == Some(true), self.nines, self.digit) {
                (true, None, None) => return Ok(Some(Clue::Overflow)),
                (true, Some(_), _) => unwanted("nines", "overflow", "an overflow gives no clue"),
                (true, None, _) => unwanted("digit", "overflow", "an overflow gives no clue"),
                (_, Some(4..), _) => {
                    invalid("nines", Reason::OutOfRange, "must be from 0 to 3").with_range(0..=3)
                }
                (_, Some(3), None) => return Ok(Some(Clue::Solved)),
                (_, Some(3), _) => unwanted("digit", "nines", "999 has only nines"),
                (_, _, Some(9..)) => invalid(
                    "digit",
                    Reason::OutOfRange,
                    "must be from 0 to 8: a nine is never named",
                )
                .with_range(0..=8),
                (_, Some(nines), Some(digit)) => return Ok(Some(Clue::Digit { nines, digit })),
                (_, Some(_), None) => missing("digit", "give the digit that was named"),
                (_, None, None) if is_last => return Ok(None),
                (_, None, _) => missing("nines", "give nines and digit, or overflow: true"),
            },
        )
    }
}
