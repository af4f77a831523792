//! Refusing whoever may not see a match, or act in it.

use uuid::Uuid;

use super::{Options, Record, Status};
use crate::access::{Audience, Openness, Progress, Viewer};
use crate::accounts::Player;
use crate::error::{Code, Error, Reason, Result};
use crate::games::{Kind, Seat};
use crate::text::enum_text::to_text;

/// One answer for a match that does not exist and one that is hidden.
pub fn not_found() -> Error {
    Code::NotFound.because(
        "No match that you may see has this id. Unfinished and private matches need the token of \
         one of their players.",
    ).with_reason(Reason::NoSuchMatch)
}

pub fn match_full() -> Error {
    Code::MatchFull.because("Both seats of this match are taken.")
}

pub fn check_may_play(options: Options, player: &Player) -> Result<()> {
    if options.is_quick_or_rated() {
        player.check_not_pupil()?;
    }
    if options.rated && player.is_guest {
        return Err(Code::Forbidden
            .because(
                "A rated match needs full players. Set a password with PUT /v1/me/credentials.",
            )
            .with_reason(Reason::GuestNotRated));
    }
    Ok(())
}

impl Record {
    pub fn audience(&self) -> Audience {
        let openness = Openness {
            private: self.options.private,
            listed: self.options.listed,
            spectators: self.options.spectators,
            is_in_class: self.class_id.is_some(),
            is_daily: self.daily.is_some(),
        };
        let progress = match self.status {
            Status::Waiting => Progress::Waiting,
            Status::Finished => Progress::Finished,
            Status::Cancelled if !self.is_called_off() => Progress::Withdrawn,
            Status::Active | Status::Cancelled => Progress::Joined,
        };
        Audience::of(openness, progress)
    }

    pub fn is_visible_to(&self, viewer: Viewer) -> bool {
        viewer.sees_match(self.audience(), self.player_ids(), &self.class_members)
    }

    /// An invite code shows its match to anyone, unless that is private and others have taken it.
    pub fn check_visible_by_invite(&self, viewer: Viewer) -> Result<()> {
        let is_full = self.is_taken(self.creator.other());
        if is_full
            && (self.options.private || self.class_id.is_some())
            && !self.is_visible_to(viewer)
        {
            Err(match_full())
        } else {
            Ok(())
        }
    }

    /// `kind` is the game that the route is for, if it is for one.
    pub fn check_visible(&self, kind: Option<Kind>, viewer: Viewer) -> Result<()> {
        if !self.is_visible_to(viewer) {
            return Err(not_found());
        }
        if kind.is_some_and(|kind| kind != self.kind) {
            let game = to_text(self.kind).replace('_', "-");
            return Err(Code::NotFound
                .because(format!(
                    "This match is of another game. Use the routes under /v1/{game}."
                ))
                .with_reason(Reason::OtherGame));
        }
        Ok(())
    }

    /// The seat that the player holds or is invited to.
    pub fn check_player(&self, kind: Option<Kind>, player: Uuid) -> Result<Seat> {
        self.check_visible(kind, Viewer::Player(player))?;
        self.seat_or_invitation_of(player).ok_or_else(|| {
            Code::Forbidden
                .because("Only the players of this match may do that.")
                .with_reason(Reason::NotAPlayer)
        })
    }

    pub fn check_status(&self, needed: Status) -> Result<()> {
        if self.status == needed {
            return Ok(());
        }
        let reason = match self.status {
            Status::Waiting => Reason::MatchWaiting,
            Status::Active => Reason::MatchActive,
            Status::Finished => Reason::MatchFinished,
            Status::Cancelled => Reason::MatchCancelled,
        };
        if needed == Status::Finished {
            return Err(Code::MatchNotFinished
                .because(format!(
                    "This needs a finished match, and this one is {}.",
                    to_text(self.status)
                ))
                .with_reason(reason));
        }
        Err(Code::MatchNotActive
            .because(match self.status {
                Status::Waiting => {
                    "The match has not started. Wait for the opponent to join, or cancel it."
                }
                Status::Active => "The match has started. To leave it, resign.",
                Status::Finished => "The match is finished. Start another, or ask for a rematch.",
                Status::Cancelled => {
                    "The match was cancelled, declined, aborted or left to expire. Start another."
                }
            })
            .with_reason(reason))
    }

    pub fn check_version(&self, expected: Option<i32>) -> Result<()> {
        let current = self.version;
        match expected {
            Some(expected) if expected != current => Err(Code::StaleVersion
                .because(format!(
                    "The match is at version {current}, not {expected}. Read it again before you \
                     move."
                ))
                .with_field("expected_version")
                .with_facts(|facts| facts.current_version = Some(current))),
            _ => Ok(()),
        }
    }

    pub fn check_turn(&self, seat: Seat) -> Result<()> {
        self.check_status(Status::Active)?;
        if self.turn == Some(seat) {
            return Ok(());
        }
        Err(Code::NotYourTurn.because(format!(
            "It is seat {}'s turn, and you have seat {seat}. To wait for it, read the match with \
             ?after_version={}&wait=30.",
            seat.other(),
            self.version
        )))
    }
}
