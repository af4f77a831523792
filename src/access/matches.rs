//! Who may see a match.

use serde::Serialize;
use uuid::Uuid;

use super::Viewer;

/// Who sees a match besides those whom it seats or invites. It is stored with the match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Audience {
    /// Nobody else.
    Players,
    /// Anyone, who finds it in the lobby.
    Lobby,
    /// Anyone who has its id.
    Spectators,
    /// Anyone, who finds it by search, and counted in totals, progress and explorers.
    Everyone,
}

/// What the match's creator chose.
pub struct Openness {
    pub private: bool,
    pub listed: bool,
    pub spectators: bool,
}

#[derive(Clone, Copy)]
pub enum Progress {
    Waiting,
    /// Cancelled before anyone joined.
    Withdrawn,
    /// Running, or cancelled after it began.
    Joined,
    Finished,
}

impl Audience {
    pub fn of(openness: Openness, progress: Progress) -> Self {
        match progress {
            Progress::Waiting if openness.listed => Self::Lobby,
            Progress::Joined if openness.spectators => Self::Spectators,
            Progress::Finished if !openness.private => Self::Everyone,
            _ => Self::Players,
        }
    }
}

/// Matches that a search may return: those that have these two players, and are or are not for
/// [`Audience::Everyone`].
pub struct Sight {
    pub is_public: bool,
    /// `None` stands for anyone.
    pub player: Option<Uuid>,
    pub opponent: Option<Uuid>,
}

impl Viewer {
    pub fn sees_match(self, audience: Audience, players: impl IntoIterator<Item = Uuid>) -> bool {
        self == Self::Service || audience != Audience::Players || self.is_among(players)
    }

    /// Where to look for the matches of `player` against `opponent`: among the public ones, and among
    /// the viewer's own. `sees_all` is for a search within something that the viewer may watch.
    pub fn sights(
        self,
        player: Option<Uuid>,
        opponent: Option<Uuid>,
        sees_all: bool,
    ) -> Vec<Sight> {
        let hidden = match (self.id(), player, opponent) {
            _ if sees_all || self.is_among(player.into_iter().chain(opponent)) => {
                Some((player, opponent))
            }
            (Some(own), None, _) => Some((Some(own), opponent)),
            (Some(own), _, None) => Some((player, Some(own))),
            _ => None,
        };
        let sight = |is_public, (player, opponent)| Sight {
            is_public,
            player,
            opponent,
        };
        let hidden = hidden.map(|players| sight(false, players));
        [sight(true, (player, opponent))]
            .into_iter()
            .chain(hidden)
            .collect()
    }
}
