//! The only way by which a match changes. It locks, writes, counts, rates and announces.

use std::slice;
use std::sync::Arc;

use uuid::Uuid;

use super::model::{Match, Record};
use super::store::{quotas, ratings, read, results, tallies, update, walkouts, write};
use crate::accounts::{self, blocks, pupils};
use crate::app::context::Context;
use crate::app::idempotency::{self, IdempotencyKey};
use crate::database::Connection;
use crate::error::{Code, Error, Reason, Result};
use crate::games::Seat;
use crate::webhooks::{Event, outbox};

/// What an action has decided, in memory.
pub enum Change<'a> {
    Create(&'a Match),
    /// Only while no match with the same terms waits for this player, so that two who ask at once
    /// meet.
    CreateUnlessOpen(&'a Match, Uuid),
    /// Creates `offer`, and updates the `earlier` match that points to it.
    OfferRematch {
        offer: &'a Match,
        earlier: &'a mut Match,
    },
    /// Creates `opened`, and at once ends it as `played`. Nothing is counted, and nobody is told.
    Import {
        opened: &'a Match,
        played: &'a mut Match,
    },
    Remove(&'a [Uuid]),
    Update(&'a mut Match),
    /// Ends all of these or none. No player may be in two.
    EndAll(&'a mut [Match]),
    CountHint(&'a Match, Seat),
    /// The creator of a live match is still there.
    KeepWaiting(&'a Match),
    /// The match is already as the request wants it, so only the key is stored.
    Nothing(&'a Match),
}

/// Makes the change durable together with the request's key and the webhook's events, and wakes
/// whoever waits on it.
///
/// It fails as contended if what the change was decided from is out of date, or the key is used.
pub async fn commit(
    context: &mut Context,
    change: Change<'_>,
    key: Option<&IdempotencyKey>,
) -> Result<()> {
    let topics = change.topics();
    let writer = Writer {
        key,
        has_caps: context.services.rate_limits.is_on(),
        has_webhook: context.services.webhook.is_some(),
    };
    match change {
        // An ordinary move is one statement, and locks no player.
        Change::Update(changed) if !changed.is_starting() && !changed.is_ending() => {
            update::batched(context, changed, key, writer.next_events(changed)).await?;
            let news = Arc::new(changed.record.clone());
            context.services.events.announce_with(topics, news);
        }
        change => {
            context
                .transaction(async |db| writer.store(db, change).await)
                .await?;
            context.services.events.announce(topics);
        }
    }
    Ok(())
}

/// Stores a round's matches in the caller's transaction, which has locked their players. The caller
/// announces those players once it has committed.
pub async fn commit_pairings(
    db: &mut Connection,
    paired: &mut [Match],
    has_webhook: bool,
) -> Result<()> {
    ratings::note_before(db, paired).await?;
    write::insert(db, paired).await?;
    let told = paired.iter().filter(|_| has_webhook);
    let events: Vec<Event> = told
        .flat_map(|new| new.events(new.record.version))
        .collect();
    outbox::queue(db, &events).await
}

/// Has a pupil's own matches follow them to another class, in the caller's transaction.
pub async fn commit_class_change(db: &mut Connection, pupil: Uuid, class: Uuid) -> Result<()> {
    write::move_solitary(db, pupil, class).await
}

impl Change<'_> {
    fn topics(&self) -> Vec<Uuid> {
        match self {
            Self::Create(about) | Self::CreateUnlessOpen(about, _) | Self::CountHint(about, _) => {
                topics_of(about)
            }
            Self::OfferRematch { earlier: about, .. } | Self::Update(about) => topics_of(about),
            Self::EndAll(ended) => ended.iter().flat_map(topics_of).collect(),
            Self::Import { .. } | Self::Remove(_) | Self::KeepWaiting(_) | Self::Nothing(_) => {
                Vec::new()
            }
        }
    }
}

fn topics_of(Match { record, .. }: &Match) -> Vec<Uuid> {
    let pairing = record.pairing.filter(|_| record.status.has_ended());
    let mut topics = record.player_ids();
    topics.push(record.id);
    topics.extend(pairing.map(|it| it.tournament_id));
    topics
}

struct Writer<'a> {
    key: Option<&'a IdempotencyKey>,
    has_caps: bool,
    has_webhook: bool,
}

impl Writer<'_> {
    /// Locks are always taken in one order: the lobby, the players, the match, its events, its
    /// tournament, the ratings.
    async fn store(&self, db: &mut Connection, change: Change<'_>) -> Result<()> {
        let about = match change {
            Change::Update(changed) if changed.is_ending() => {
                return self.end(db, slice::from_mut(changed)).await;
            }
            Change::EndAll(ended) => return self.end(db, ended).await,
            Change::Update(changed) => return self.start(db, changed).await,
            Change::Create(new) => self.create(db, new).await?,
            Change::CreateUnlessOpen(new, player) => {
                write::lock_lobby(db).await?;
                if read::oldest_open(db, &new.terms(), player).await?.is_some() {
                    return Err(Error::contended());
                }
                self.create(db, new).await?
            }
            Change::OfferRematch { offer, earlier } => {
                self.create(db, offer).await?;
                update::in_transaction(db, slice::from_mut(earlier), None, |_| Vec::new()).await?;
                offer
            }
            Change::Import { opened, played } => return self.import(db, opened, played).await,
            Change::Remove(ids) => return write::remove(db, ids).await,
            Change::CountHint(hinted, seat) => {
                write::count_hint(db, hinted, seat).await?;
                hinted
            }
            Change::KeepWaiting(waiting) => {
                write::put_off_expiry(db, waiting).await?;
                waiting
            }
            Change::Nothing(unchanged) => unchanged,
        };
        idempotency::remember(db, self.key, about.record.id, about.moves.len()).await
    }

    async fn create<'a>(&self, db: &mut Connection, new: &'a Match) -> Result<&'a Match> {
        let record = &new.record;
        self.admit(db, record, record.creator).await?;
        quotas::check_challenges(db, record).await?;
        if self.has_caps {
            quotas::check_unfinished(db, record).await?;
        }
        write::insert(db, slice::from_ref(new)).await?;
        outbox::queue(db, &self.events(new, record.version)).await?;
        Ok(new)
    }

    async fn import(&self, db: &mut Connection, opened: &Match, played: &mut Match) -> Result<()> {
        self.admit(db, &opened.record, opened.record.creator)
            .await?;
        if self.has_caps {
            quotas::check_imports(db, played).await?;
        }
        write::insert(db, slice::from_ref(opened)).await?;
        played.record.ended_at = Some(read::clock(db).await?);
        update::in_transaction(db, slice::from_mut(played), self.key, |_| Vec::new()).await
    }

    async fn start(&self, db: &mut Connection, joined: &mut Match) -> Result<()> {
        self.admit(db, &joined.record, joined.record.creator.other())
            .await?;
        self.update(db, slice::from_mut(joined)).await?;
        ratings::note_start(db, joined).await
    }

    async fn end(&self, db: &mut Connection, ended: &mut [Match]) -> Result<()> {
        let players: Vec<Uuid> = ended.iter().flat_map(|it| it.record.player_ids()).collect();
        let undeleted = accounts::lock_undeleted(db, &players).await?;
        // Read under the players' locks, so that each player's matches end in the order of their
        // commits. Streaks and the event stream rely on that.
        let now = read::clock(db).await?;
        (ended.iter_mut()).for_each(|it| it.record.ended_at = Some(now));
        self.update(db, ended).await?;
        if self.has_webhook {
            let ids: Vec<Uuid> = ended.iter().map(|it| it.record.id).collect();
            outbox::forget_turns(db, &players, &ids).await?;
        }
        tallies::count(db, ended, &undeleted).await?;
        write::queue_analysis(db, ended).await?;
        walkouts::add(db, ended, &undeleted).await?;
        results::note(db, ended).await?;
        ratings::rate(db, ended, &undeleted, now).await
    }

    /// Fails unless the caller may take this seat.
    async fn admit(&self, db: &mut Connection, record: &Record, caller: Seat) -> Result<()> {
        lock_players(db, record, caller).await?;
        if let Some(class) = record.class_id {
            if record.options.is_quick_or_rated() {
                return Err(accounts::pupil_account());
            }
            pupils::check_all_in(db, &record.player_ids(), class).await?;
        }
        match record.occupant(caller).player_id() {
            Some(player) if self.has_caps && record.options.is_quick_or_rated() => {
                walkouts::check(db, player).await
            }
            _ => Ok(()),
        }
    }

    async fn update(&self, db: &mut Connection, changed: &mut [Match]) -> Result<()> {
        update::in_transaction(db, changed, self.key, |it| self.next_events(it)).await
    }

    fn next_events(&self, changed: &Match) -> Vec<Event> {
        self.events(changed, changed.next_version())
    }

    fn events(&self, about: &Match, version: i32) -> Vec<Event> {
        if self.has_webhook {
            about.events(version)
        } else {
            Vec::new()
        }
    }
}

/// Keeps both accounts from being deleted, banned or blocked until a match that seats them is
/// stored, and fails if one already is.
async fn lock_players(db: &mut Connection, record: &Record, caller: Seat) -> Result<()> {
    let present = accounts::lock_in_good_standing(db, &record.player_ids()).await?;
    let is_gone = |player: &Uuid| !present.contains(player);
    match [caller, caller.other()].map(|seat| record.occupant(seat).player_id()) {
        [Some(own), _] if is_gone(&own) => Err(accounts::signed_out()),
        [_, Some(other)] if is_gone(&other) && caller == record.creator => Err(Code::NotFound
            .because("The opponent has deleted their account.")
            .with_reason(Reason::OpponentDeleted)),
        // The creator's matches went with the account, as reading this one again will show.
        [_, Some(other)] if is_gone(&other) => Err(Error::contended()),
        [Some(own), Some(other)] => {
            let is_challenge = caller == record.creator;
            blocks::check_may_meet(db, own, other, is_challenge).await
        }
        _ => Ok(()),
    }
}
