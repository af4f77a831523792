use std::fmt;

use serde::{Deserialize, Serialize};

/// One of the two sides of a match. In JSON it is the number 0 or 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "i16", try_from = "i16")]
pub enum Seat {
    Zero,
    One,
}

impl Seat {
    pub const BOTH: [Self; 2] = [Self::Zero, Self::One];

    pub fn other(self) -> Self {
        match self {
            Self::Zero => Self::One,
            Self::One => Self::Zero,
        }
    }

    pub fn index(self) -> usize {
        self as usize
    }
}

impl From<Seat> for i16 {
    fn from(seat: Seat) -> Self {
        seat as Self
    }
}

#[derive(Debug, thiserror::Error)]
#[error("a seat is 0 or 1, not {0}")]
pub struct NoSuchSeat(i16);

impl TryFrom<i16> for Seat {
    type Error = NoSuchSeat;

    fn try_from(number: i16) -> Result<Self, NoSuchSeat> {
        match number {
            0 => Ok(Self::Zero),
            1 => Ok(Self::One),
            _ => Err(NoSuchSeat(number)),
        }
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.index().fmt(formatter)
    }
}

impl utoipa::PartialSchema for Seat {
    fn schema() -> utoipa::openapi::RefOr<utoipa::openapi::Schema> {
        utoipa::openapi::ObjectBuilder::new()
            .schema_type(utoipa::openapi::Type::Integer)
            .minimum(Some(0))
            .maximum(Some(1))
            .description(Some("One of the two sides of a match: 0 or 1."))
            .into()
    }
}

impl utoipa::ToSchema for Seat {}
