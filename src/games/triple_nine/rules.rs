//! The state of one game, and what each seat may do to it.

use rand::Rng;
use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use utoipa::ToSchema;

use super::clue::{Clue, nameable_digits, nines_in};
use super::limits::{ADDENDS, MOVE_LIMIT, SECRETS, TARGET, check_range};
use super::view::{Awaiting, View, ViewMove};
use crate::error::Reason;
use crate::games::{Attempt, Game, Kind, MoveRow, Outcome, Refusal, RefusalKind, Seat};

/// Who picks the digit of each clue: the server, at random (`automatic`), or the `keeper`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum ClueMode {
    #[default]
    Automatic,
    Keeper,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Secret(u16),
    Add(u16),
    Clue(u8),
}

/// An accepted action as it is stored. An addition holds its digit if the server drew one.
#[skip_serializing_none]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Move {
    Secret { secret: u16 },
    Addition { addend: u16, digit: Option<u8> },
    Clue { digit: u8 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Addition {
    pub addend: u16,
    /// The total afterwards.
    pub total: u16,
    /// `None` until the keeper names a digit.
    pub clue: Option<Clue>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TripleNine {
    clues: ClueMode,
    pub(super) keeper: Seat,
    pub(super) secret: Option<u16>,
    pub(super) additions: Vec<Addition>,
    abandoned: bool,
}

/// The clue that names `digit` in `total`, if that is true and allowed.
fn name_digit(total: u16, digit: u8) -> Result<Clue, Refusal> {
    let clue = Clue::Digit {
        nines: nines_in(total),
        digit,
    };
    if clue.fits(total) {
        return Ok(clue);
    }
    let (reason, fault) = match digit {
        9 => (
            Reason::NineNamed,
            "a nine is counted but never named".to_owned(),
        ),
        _ => (
            Reason::DigitNotInTotal,
            format!("the total {total} has no {digit}"),
        ),
    };
    let allowed = nameable_digits(total);
    let choices: Vec<_> = allowed.iter().map(u8::to_string).collect();
    let detail = format!("{fault}: name {}", choices.join(" or "));
    Err(Refusal::new(RefusalKind::FalseClue, reason, detail)
        .with_field("digit")
        .with_facts(|facts| facts.allowed_digits = Some(allowed.to_vec())))
}

impl TripleNine {
    pub(super) fn total(&self) -> Option<u16> {
        self.additions.last().map(|last| last.total).or(self.secret)
    }

    fn is_solved(&self) -> bool {
        self.additions
            .last()
            .is_some_and(|last| last.clue == Some(Clue::Solved))
    }

    fn awaiting(&self) -> Option<Awaiting> {
        if self.abandoned || self.is_solved() {
            None
        } else if self.secret.is_none() {
            Some(Awaiting::Secret)
        } else if self
            .additions
            .last()
            .is_some_and(|last| last.clue.is_none())
        {
            Some(Awaiting::Clue)
        } else {
            (self.additions.len() < MOVE_LIMIT).then_some(Awaiting::Addition)
        }
    }

    fn out_of_turn(&self) -> Refusal {
        let (reason, detail) = match self.awaiting() {
            Some(Awaiting::Secret) => (
                Reason::AwaitingSecret,
                "the keeper must choose the secret first",
            ),
            Some(Awaiting::Addition) => (
                Reason::AwaitingAddition,
                "the game awaits an addition from the guesser",
            ),
            Some(Awaiting::Clue) => (
                Reason::AwaitingClue,
                "the game awaits a digit from the keeper",
            ),
            None => (Reason::GameOver, "the game is over"),
        };
        Refusal::illegal_move(reason, detail)
    }

    fn keep(&mut self, secret: u16) -> Result<(), Refusal> {
        check_range("secret", secret, SECRETS)?;
        if self.awaiting() != Some(Awaiting::Secret) {
            return Err(self.out_of_turn());
        }
        self.secret = Some(secret);
        Ok(())
    }

    /// What adding `addend` would do, before any digit is named.
    fn addition(&self, addend: u16) -> Result<Addition, Refusal> {
        check_range("addend", addend, ADDENDS)?;
        let (Some(Awaiting::Addition), Some(before)) = (self.awaiting(), self.total()) else {
            return Err(self.out_of_turn());
        };
        let (total, clue) = match before + addend {
            sum @ ..TARGET => (sum, None),
            TARGET => (TARGET, Some(Clue::Solved)),
            _ => (before, Some(Clue::Overflow)),
        };
        Ok(Addition {
            addend,
            total,
            clue,
        })
    }

    fn draws_digit_for(&self, addition: Addition) -> bool {
        self.clues == ClueMode::Automatic && addition.clue.is_none()
    }

    fn add(&mut self, addend: u16, drawn: Option<u8>) -> Result<(), Refusal> {
        let mut addition = self.addition(addend)?;
        if drawn.is_some() != self.draws_digit_for(addition) {
            return Err(Refusal::illegal_move(
                Reason::WrongFormat,
                "an addition holds a digit exactly when the server draws one",
            ));
        }
        if let Some(digit) = drawn {
            addition.clue = Some(name_digit(addition.total, digit)?);
        }
        self.additions.push(addition);
        Ok(())
    }

    fn give_clue(&mut self, digit: u8) -> Result<(), Refusal> {
        if digit > 9 {
            let detail = format!("digit must be from 0 to 8, not {digit}");
            return Err(Refusal::out_of_range("digit", 0..=8, detail));
        }
        let (Some(Awaiting::Clue), Some(last)) = (self.awaiting(), self.additions.last_mut())
        else {
            return Err(self.out_of_turn());
        };
        last.clue = Some(name_digit(last.total, digit)?);
        Ok(())
    }
}

impl Game for TripleNine {
    const KIND: Kind = Kind::TripleNine;
    const RULES_VERSION: i16 = 1;

    type Setup = ClueMode;
    type Action = Action;
    type Move = Move;
    type View = View;

    fn start(&clues: &ClueMode, keeper: Seat) -> Self {
        Self {
            clues,
            keeper,
            secret: None,
            additions: Vec::new(),
            abandoned: false,
        }
    }

    fn turn(&self) -> Option<Seat> {
        self.awaiting().map(|awaiting| match awaiting {
            Awaiting::Secret | Awaiting::Clue => self.keeper,
            Awaiting::Addition => self.keeper.other(),
        })
    }

    fn play(&mut self, action: Action, rng: &mut impl Rng) -> Result<Move, Refusal> {
        let played = match action {
            Action::Secret(secret) => Move::Secret { secret },
            Action::Clue(digit) => Move::Clue { digit },
            Action::Add(addend) => {
                let addition = self.addition(addend)?;
                let digit = (self.draws_digit_for(addition))
                    .then(|| nameable_digits(addition.total).choose(rng).copied())
                    .flatten();
                Move::Addition { addend, digit }
            }
        };
        self.replay(&played)?;
        Ok(played)
    }

    /// The same total gets the same clue.
    fn draw_key(&self, action: Action) -> u32 {
        match action {
            Action::Add(addend) => u32::from(self.total().unwrap_or(0)) + u32::from(addend),
            Action::Secret(_) | Action::Clue(_) => 0,
        }
    }

    fn replay(&mut self, played: &Move) -> Result<(), Refusal> {
        match *played {
            Move::Secret { secret } => self.keep(secret),
            Move::Addition { addend, digit } => self.add(addend, digit),
            Move::Clue { digit } => self.give_clue(digit),
        }
    }

    fn abandon(&mut self) {
        self.abandoned |= self.awaiting().is_some();
    }

    fn view(&self, viewer: Option<Seat>) -> View {
        let awaiting = self.awaiting();
        let may_know = awaiting.is_none() || viewer == Some(self.keeper);
        View {
            keeper: self.keeper,
            guesser: self.keeper.other(),
            awaiting,
            moves: (self.additions.iter())
                .map(|addition| ViewMove::new(addition.addend, addition.clue))
                .collect(),
            move_times: Vec::new(),
            secret: self.secret.filter(|_| may_know),
            total: self.total().filter(|_| may_know),
        }
    }

    fn move_count(&self) -> u32 {
        self.additions.len() as u32
    }

    fn attempt(&self) -> Option<Attempt> {
        (self.awaiting().is_none() && !self.abandoned).then(|| Attempt {
            seat: self.keeper.other(),
            solved_in: self.is_solved().then(|| self.move_count()),
        })
    }

    fn outcome(games: &[Self]) -> Outcome {
        let [first, second] = games else {
            return Outcome::Practice;
        };
        let score = |game: &Self| {
            if game.is_solved() {
                game.move_count()
            } else {
                u32::MAX
            }
        };
        if score(first) == score(second) {
            return Outcome::Drawn;
        }
        let better = std::cmp::min_by_key(first, second, |game| score(game));
        Outcome::Won(better.keeper.other())
    }

    fn variant(clues: &ClueMode) -> String {
        match clues {
            ClueMode::Automatic => "automatic".to_owned(),
            ClueMode::Keeper => "keeper".to_owned(),
        }
    }

    fn rows(view: &View) -> Vec<MoveRow> {
        let row = |played: &ViewMove| MoveRow {
            seat: view.guesser,
            number: played.addend.into(),
            nines: played.nines,
            digit: played.digit,
            overflow: played.overflow,
            secret: view.secret,
        };
        view.moves.iter().map(row).collect()
    }
}
