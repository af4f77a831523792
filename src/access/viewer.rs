use uuid::Uuid;

/// Whom a read is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewer {
    Anonymous,
    Player(Uuid),
    /// A job, which may see everything and shows it to nobody.
    Service,
}

impl Viewer {
    pub fn id(self) -> Option<Uuid> {
        match self {
            Self::Player(id) => Some(id),
            Self::Anonymous | Self::Service => None,
        }
    }

    /// The service has the nil id, which no player has.
    pub fn in_sql(self) -> Option<Uuid> {
        self.id().or((self == Self::Service).then(Uuid::nil))
    }

    /// Whoever is among a match's players sees it even if it is private, and so may be shown
    /// totals that count it.
    pub fn is_among(self, players: impl IntoIterator<Item = Uuid>) -> bool {
        players.into_iter().any(|id| self == Self::Player(id))
    }
}
