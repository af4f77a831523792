//! The separate counts that an explorer keeps, so that none mixes in what a caller may not see.

use std::collections::HashSet;

use uuid::Uuid;

use crate::access::{Audience, Viewer};
use crate::games::Seat;
use crate::matches::Record;

#[derive(Clone, Copy)]
pub struct Scope {
    /// Whose moves are counted, or `None` for everyone's.
    pub player: Option<Uuid>,
    /// Whose private matches are counted, or `None` for the public ones.
    pub viewer: Option<Uuid>,
}

impl Scope {
    /// The scopes whose sum a caller sees. No match is in two of them.
    pub(super) fn seen_by(viewer: Viewer, player: Option<Uuid>) -> Vec<Self> {
        let viewers = [None].into_iter().chain(viewer.id().map(Some));
        viewers.map(|viewer| Self { player, viewer }).collect()
    }

    /// The scopes that count a finished match.
    pub fn counting(record: &Record, deleted: &HashSet<Uuid>) -> Vec<Self> {
        // A pupil's moves must go with the pupil, so none is counted for an opponent.
        if record.class_id.is_some() && record.player_ids().len() > 1 {
            return Vec::new();
        }
        let players = record.player_ids().into_iter();
        let players: Vec<_> = (players.filter(|id| !deleted.contains(id)).map(Some)).collect();
        let viewers = if record.audience() != Audience::Everyone {
            &players[..]
        } else {
            &[None]
        };
        let for_viewer = |&viewer| {
            let counted = [None].into_iter().chain(players.iter().copied());
            counted.map(move |player| Self { player, viewer })
        };
        viewers.iter().flat_map(for_viewer).collect()
    }

    /// Whether the seat's moves count here. A bot's never do.
    pub(super) fn counts(self, record: &Record, seat: Seat) -> bool {
        let mover = record.occupant(seat).player_id();
        mover.is_some() && (self.player.is_none() || self.player == mover)
    }

    /// The player and the viewer, with the nil id for `None`.
    pub(super) fn ids(self) -> (Uuid, Uuid) {
        (
            self.player.unwrap_or_default(),
            self.viewer.unwrap_or_default(),
        )
    }
}
