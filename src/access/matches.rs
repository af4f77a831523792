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
    /// Running, or aborted.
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

/// Matches that a search may return: those of one audience that have these two players.
#[derive(Clone, Copy)]
pub struct Sight {
    pub audiences: &'static [Audience],
    /// `None` stands for anyone.
    pub player: Option<Uuid>,
    pub opponent: Option<Uuid>,
}

impl Viewer {
    pub fn sees_match(self, audience: Audience, players: impl IntoIterator<Item = Uuid>) -> bool {
        self == Self::Service || audience != Audience::Players || self.is_among(players)
    }

    /// Where to look for the matches of `player` against `opponent`: among those that are open to
    /// everyone, and among the viewer's own. No match is in both.
    pub fn sights(self, player: Option<Uuid>, opponent: Option<Uuid>) -> Vec<Sight> {
        let public = Sight {
            audiences: &[Audience::Everyone],
            player,
            opponent,
        };
        let own = self.id().and_then(|id| match (player, opponent) {
            _ if player == Some(id) || opponent == Some(id) => Some((player, opponent)),
            (None, _) => Some((Some(id), opponent)),
            (_, None) => Some((player, Some(id))),
            _ => None,
        });
        let own = own.map(|(player, opponent)| Sight {
            audiences: &[Audience::Players, Audience::Lobby, Audience::Spectators],
            player,
            opponent,
        });
        [public].into_iter().chain(own).collect()
    }
}
