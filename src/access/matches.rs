//! Who may see a match.
//!
//! An invite code also shows its match, unless others have taken it in private or it is a class's.

use serde::Serialize;
use uuid::Uuid;

use super::Viewer;

/// Who sees a match besides those whom it seats or invites. It is stored with the match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Audience {
    /// Nobody else.
    Players,
    /// The teachers of the class whose pupil plays in it.
    Teachers,
    /// That class's pupils too.
    Class,
    /// Anyone, who finds it in the lobby.
    Lobby,
    /// Anyone who has its id.
    Spectators,
    /// Anyone, who finds it by search, and counted in totals, progress and explorers.
    Everyone,
}

/// What decides an audience, besides how far the match has come.
pub struct Openness {
    pub private: bool,
    pub listed: bool,
    pub spectators: bool,
    /// Whether it seats a pupil, or is of a class's tournament.
    pub is_in_class: bool,
    /// A daily game shows a secret that others have yet to find.
    pub is_daily: bool,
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
            _ if openness.is_daily => Self::Players,
            Progress::Joined | Progress::Finished
                if openness.is_in_class && openness.spectators =>
            {
                Self::Class
            }
            _ if openness.is_in_class => Self::Teachers,
            Progress::Waiting if openness.listed => Self::Lobby,
            Progress::Finished if !openness.private => Self::Everyone,
            Progress::Joined | Progress::Finished if openness.spectators => Self::Spectators,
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
    /// `members` are the teachers of the match's class, and its pupils if the audience is the class.
    pub fn sees_match(
        self,
        audience: Audience,
        players: impl IntoIterator<Item = Uuid>,
        members: &[Uuid],
    ) -> bool {
        let is_in_audience = match audience {
            Audience::Players => false,
            Audience::Teachers | Audience::Class => self.is_among(members.iter().copied()),
            Audience::Lobby | Audience::Spectators | Audience::Everyone => true,
        };
        is_in_audience || self == Self::Service || self.is_among(players)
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
