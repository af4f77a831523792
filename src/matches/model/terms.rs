//! What a new match is made from.

use super::Options;
use crate::error::{Error, Result};
use crate::games::{BoardId, Game, Kind, Seat, for_kind};

#[derive(Clone)]
pub struct Terms {
    pub kind: Kind,
    /// In JSON.
    pub setup: String,
    pub variant: String,
    pub options: Options,
    pub creator: Seat,
}

impl Terms {
    pub fn new<G: Game>(setup: &G::Setup, options: Options, creator: Seat) -> Result<Self> {
        G::check_setup(setup, options.rated)?;
        Ok(Self {
            kind: G::KIND,
            setup: serde_json::to_string(setup).map_err(Error::internal)?,
            variant: G::variant(setup),
            options,
            creator,
        })
    }

    /// The same again, between the same two and so open to nobody else.
    pub fn for_rematch(mut self, creator: Seat) -> Self {
        (self.options.listed, self.options.live) = (false, false);
        self.options.spectators &= !self.options.private;
        Self { creator, ..self }
    }
}

/// The one version of a game's rules that this release plays.
pub fn rules_version(kind: Kind) -> i16 {
    for_kind!(kind, G => G::RULES_VERSION)
}

/// The board of a set-up in JSON, if its game has one.
pub fn board_id_of(kind: Kind, setup: &str) -> Option<BoardId> {
    for_kind!(kind, G => G::board_id(&serde_json::from_str(setup).ok()?))
}
