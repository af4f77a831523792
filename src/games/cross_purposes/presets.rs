//! The ready-made boards.

use serde::Serialize;
use utoipa::ToSchema;

use super::Opening;
use crate::error::Reason;
use crate::games::Refusal;

/// A ready-made board.
#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
#[schema(as = CrossPurposesPreset)]
pub struct Preset {
    /// What to send as `preset`.
    pub name: &'static str,
    pub description: &'static str,
    /// The board, ascending.
    #[schema(value_type = Vec<u32>)]
    pub numbers: &'static [u32],
    pub opening: Opening,
}

/// Stored matches name their preset, so a preset's numbers and opening must never change.
pub(super) static PRESETS: [Preset; 4] = [
    Preset {
        name: "new-scientist-211",
        description: "The sixteen numbers of New Scientist's puzzle 211. Any may go first.",
        numbers: &[2, 3, 4, 5, 7, 11, 15, 19, 33, 35, 38, 51, 55, 76, 77, 95],
        opening: Opening::Any,
    },
    Preset {
        name: "juniper-green-40",
        description: "Juniper Green on 1 to 40, for a short game. The first number is even.",
        numbers: &one_to::<40>(),
        opening: Opening::Even,
    },
    Preset {
        name: "juniper-green-100",
        description: "Juniper Green on 1 to 100, the classic board. The first number is even.",
        numbers: &one_to::<100>(),
        opening: Opening::Even,
    },
    Preset {
        name: "factors-and-multiples",
        description: "The classroom game on 1 to 100. The first number is even and below 50.",
        numbers: &one_to::<100>(),
        opening: Opening::EvenBelowHalf,
    },
];

const fn one_to<const N: usize>() -> [u32; N] {
    let mut numbers = [0; N];
    let mut index = 0;
    while index < N {
        numbers[index] = index as u32 + 1;
        index += 1;
    }
    numbers
}

pub fn presets() -> Vec<Preset> {
    PRESETS.to_vec()
}

pub(super) fn find(name: &str) -> Result<&'static Preset, Refusal> {
    let found = PRESETS.iter().find(|preset| preset.name == name);
    found.ok_or_else(|| {
        let names = PRESETS.map(|preset| preset.name).join(", ");
        Refusal::invalid(
            Reason::UnknownValue,
            format!("`preset` must be one of {names}"),
        )
        .with_field("preset")
    })
}
