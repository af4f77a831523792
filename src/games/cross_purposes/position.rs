//! A position as a client writes it, and the checks that turn it into a [`Board`].

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serde_with::skip_serializing_none;
use utoipa::ToSchema;

use super::board::{Board, Numbers};
use super::{Opening, presets};
use crate::error::Reason;
use crate::games::Refusal;

const LARGEST_NUMBER: u32 = 1_000_000_000;
const ONE_BOARD: &str = "give exactly one of `numbers`, `up_to` and `preset`";

/// A board and what has been crossed out on it. Give exactly one of `numbers`, `up_to` and
/// `preset`.
#[skip_serializing_none]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = CrossPurposesPosition)]
pub struct Position {
    /// Up to 10,000 different numbers (1,000 in a match), each from 1 to 1,000,000,000.
    pub numbers: Option<Vec<u32>>,
    /// The board is 1 to this number, which is at most 1,000,000 (1,000 in a match).
    #[schema(minimum = 1, maximum = 1_000_000)]
    pub up_to: Option<u32>,
    /// The name of a ready-made board.
    pub preset: Option<String>,
    /// The rule for the first crossing. By default the preset's, or else `any`.
    pub opening: Option<Opening>,
    /// The numbers crossed out so far, in order of play.
    pub crossed: Option<Vec<u32>>,
}

/// How large a board may be.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    listed: usize,
    up_to: u32,
}

impl Limits {
    pub const SOLVER: Self = Self {
        listed: 10_000,
        up_to: 1_000_000,
    };
    /// A strategy's answer lists the whole board, so its size bounds the board's.
    pub const STRATEGY: Self = Self {
        up_to: 100_000,
        ..Self::SOLVER
    };
    pub const MATCH: Self = Self {
        listed: 1_000,
        up_to: 1_000,
    };
}

impl Position {
    /// Checks the limits, and then `crossed` against the rules.
    pub fn check(self, limits: Limits) -> Result<Board, Refusal> {
        let (numbers, usual_opening) = match (self.numbers, self.up_to, self.preset) {
            (Some(list), None, None) => (check_list(list, limits)?, Opening::Any),
            (None, Some(largest), None) => (check_range(largest, limits)?, Opening::Any),
            (None, None, Some(name)) => {
                let preset = presets::find(&name)?;
                (Numbers::Preset(preset), preset.opening)
            }
            (None, None, None) => return Err(Refusal::invalid(Reason::NoBoard, ONE_BOARD)),
            (Some(_), Some(_), _) => return Err(two_boards("up_to", "numbers")),
            (Some(_), _, Some(_)) => return Err(two_boards("preset", "numbers")),
            (_, Some(_), Some(_)) => return Err(two_boards("preset", "up_to")),
        };
        let mut board = Board::new(numbers, self.opening.unwrap_or(usual_opening));
        board.cross_all("crossed", &self.crossed.unwrap_or_default())?;
        Ok(board)
    }
}

fn two_boards(field: &str, other_field: &'static str) -> Refusal {
    Refusal::invalid(Reason::ConflictsWith, ONE_BOARD)
        .with_field(field)
        .conflicting_with(other_field)
}

fn check_list(list: Vec<u32>, limits: Limits) -> Result<Numbers, Refusal> {
    let (count, most) = (list.len(), limits.listed);
    if !(1..=most).contains(&count) {
        let detail = format!("`numbers` must hold from 1 to {most} values, not {count}");
        return Err(Refusal::invalid(Reason::WrongLength, detail)
            .with_field("numbers")
            .with_range(1..=most));
    }
    let allowed = 1..=LARGEST_NUMBER;
    if let Some((place, stray)) = list.iter().enumerate().find(|(_, n)| !allowed.contains(n)) {
        let detail = format!("each of `numbers` must be from 1 to {LARGEST_NUMBER}, not {stray}");
        return Err(Refusal::out_of_range(
            format!("numbers[{place}]"),
            allowed,
            detail,
        ));
    }
    let mut ascending = list.clone();
    ascending.sort_unstable();
    if let Some(&[repeat, _]) = ascending.array_windows().find(|[a, b]| a == b) {
        let detail = format!("`numbers` holds {repeat} more than once");
        return Err(Refusal::invalid(Reason::Repeated, detail)
            .with_field("numbers")
            .with_facts(|facts| facts.number = Some(repeat)));
    }
    Ok(Numbers::Listed {
        given: list.into(),
        ascending: ascending.into(),
    })
}

fn check_range(largest: u32, limits: Limits) -> Result<Numbers, Refusal> {
    if !(1..=limits.up_to).contains(&largest) {
        let detail = format!("`up_to` must be from 1 to {}, not {largest}", limits.up_to);
        return Err(Refusal::out_of_range("up_to", 1..=limits.up_to, detail));
    }
    Ok(Numbers::UpTo(largest))
}

impl Board {
    /// The board in the form it was given, with `opening` and `crossed` filled in.
    pub fn position(&self) -> Position {
        let mut position = Position {
            opening: Some(self.opening()),
            crossed: Some(self.crossed().to_vec()),
            ..Position::default()
        };
        match self.numbers() {
            Numbers::Listed { given, .. } => position.numbers = Some(given.to_vec()),
            Numbers::UpTo(largest) => position.up_to = Some(*largest),
            Numbers::Preset(preset) => position.preset = Some(preset.name.into()),
        }
        position
    }
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.position().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let position = Position::deserialize(deserializer)?;
        position.check(Limits::SOLVER).map_err(de::Error::custom)
    }
}
