//! Opening a tournament for entries.

use std::time::Duration;

use chrono::{DateTime, TimeDelta, Utc};
use sqlx::types::Json;
use uuid::Uuid;

use super::model::{System, Tournament};
use super::read::load;
use crate::access::Viewer;
use crate::accounts;
use crate::app::context::Context;
use crate::app::idempotency::{IdempotencyKey, create_once};
use crate::database::Connection;
use crate::error::{Error, Reason, Result, within};
use crate::games::{Game, Seat};
use crate::matches::{Choices, Terms};
use crate::text::enum_text::to_text;
use crate::text::label;

const LONGEST_NAME: usize = 80;
/// One organiser's that are unfinished or under a day old.
const MOST_AT_ONCE: i64 = 50;
const LONGEST_BREAK: i32 = 30 * 24 * 60 * 60;
const FURTHEST_START: TimeDelta = TimeDelta::days(366);
/// So that a time of "now" by a slow clock passes, while last year's date does not.
const LATEST_START: TimeDelta = TimeDelta::minutes(5);

/// What the organiser asked for.
pub struct Plan {
    pub name: String,
    pub system: System,
    pub rounds: Option<i64>,
    pub starts_at: Option<DateTime<Utc>>,
    pub break_seconds: Option<i64>,
    pub listed: bool,
    /// Whoever sets it has checked that the organiser teaches it.
    pub class_id: Option<Uuid>,
}

pub async fn create<G: Game>(
    context: &mut Context,
    organiser: Uuid,
    plan: &Plan,
    (setup, choices): (&G::Setup, Choices),
    key: Option<&IdempotencyKey>,
) -> Result<Tournament> {
    let mut terms = terms::<G>(setup, choices).map_err(|error| error.inside("match"))?;
    // Or a search would give away the id of a tournament that is not listed.
    terms.options.private = !plan.listed && !terms.options.rated;
    let name = label::required("name", &plan.name, LONGEST_NAME)?;
    let rounds = plan
        .rounds
        .map(|it| within::<i16>("rounds", it, 1..=30))
        .transpose()?;
    if rounds.is_some() && plan.system == System::RoundRobin {
        let why = "a round robin has as many as its players need";
        return Err(Error::invalid_field("rounds", why).conflicting_with("system"));
    }
    let in_public = [
        ("listed", plan.listed),
        ("match.rated", terms.options.rated),
    ];
    if let Some((field, _)) = in_public
        .into_iter()
        .find(|&(_, is_set)| is_set && plan.class_id.is_some())
    {
        return Err(
            Error::invalid_field(field, "only its class sees a class's tournament")
                .conflicting_with("class_id"),
        );
    }
    let pause = plan
        .break_seconds
        .map(|it| within("break_seconds", it, 0..=LONGEST_BREAK));
    let pause = pause.transpose()?;
    accounts::check_words(context, "name", name.clone()).await?;

    let has_cap = context.services.rate_limits.is_on();
    let insert = async |db: &mut Connection, id: Uuid| {
        if accounts::lock_in_good_standing(db, &[organiser])
            .await?
            .is_empty()
        {
            return Err(accounts::signed_out());
        }
        plan.starts_at.map(check_start).transpose()?;
        if has_cap {
            check_quota(db, organiser).await?;
        }
        let insert = sqlx::query!(
            "INSERT INTO tournaments (id, organiser_id, name, kind, setup, variant, options, system,
                                      rounds, listed, starts_at, break_seconds, class_id, check_at)
             VALUES ($1, $2, $3, $4, $5::text::jsonb, $6, $7, $8, $9, $10, $11, $12, $13, now())",
            id,
            organiser,
            name,
            to_text(terms.kind),
            terms.setup,
            terms.variant,
            Json(terms.options) as _,
            to_text(plan.system),
            rounds,
            plan.listed,
            plan.starts_at,
            pause,
            plan.class_id,
        );
        insert.execute(&mut *db).await?;
        if let Some(class) = plan.class_id {
            enter_class(db, id, class, plan.system).await?;
        }
        Ok(())
    };
    let id = create_once(context, key, insert).await?;
    load(context, id, Viewer::Player(organiser)).await
}

/// Two games by default, since the first seat often wins by force.
fn terms<G: Game>(setup: &G::Setup, choices: Choices) -> Result<Terms> {
    let game_count = choices.game_count.unwrap_or(2);
    let refused = [
        (
            "task_id",
            choices.task_id.is_some(),
            "a tournament is no homework",
        ),
        (
            "opponent",
            choices.opponent.is_some(),
            "the tournament pairs its players",
        ),
        (
            "bot",
            choices.bot.is_some(),
            "the tournament pairs its players",
        ),
        (
            "seat",
            choices.seat.is_some(),
            "the tournament gives the seats",
        ),
        (
            "listed",
            choices.listed == Some(true),
            "list the tournament, not its matches",
        ),
        (
            "private",
            choices.private == Some(true),
            "whoever sees the tournament sees its matches",
        ),
        (
            "spectators",
            choices.spectators == Some(false),
            "whoever sees the tournament sees its matches",
        ),
        (
            "game_count",
            game_count == 1 && !G::KIND.is_contest(1),
            "one game has no winner",
        ),
    ];
    if let Some((field, _, why)) = refused.into_iter().find(|&(_, applies, _)| applies) {
        return Err(Error::invalid_field(field, why).with_reason(Reason::UnknownValue));
    }
    let choices = Choices {
        game_count: Some(game_count),
        hints: choices.hints.or(Some(false)),
        spectators: Some(true),
        ..choices
    };
    Terms::new::<G>(setup, choices.settle(G::KIND)?.0, Seat::Zero)
}

async fn enter_class(
    db: &mut Connection,
    tournament: Uuid,
    class: Uuid,
    system: System,
) -> Result<()> {
    let enter = sqlx::query!(
        "INSERT INTO entries (tournament_id, player_id, entered_at)
         SELECT $1, id, now() FROM players WHERE class_id = $2 AND username IS NOT NULL",
        tournament,
        class
    );
    let most = system.most_players();
    if enter.execute(db).await?.rows_affected() > most.unsigned_abs() {
        let why =
            format!("a round robin takes {most} players, and the class has more. Choose `swiss`");
        return Err(Error::invalid_field("system", why)
            .conflicting_with("class_id")
            .with_facts(|facts| facts.maximum = Some(most)));
    }
    Ok(())
}

fn check_start(time: DateTime<Utc>) -> Result<()> {
    if !(-LATEST_START..=FURTHEST_START).contains(&(time - Utc::now())) {
        let expected = "a time from now until a year from now";
        return Err(Error::invalid_field("starts_at", expected).with_reason(Reason::OutOfRange));
    }
    Ok(())
}

async fn check_quota(db: &mut Connection, organiser: Uuid) -> Result<()> {
    let count = sqlx::query_scalar!(
        r#"SELECT count(*) AS "count!" FROM tournaments
           WHERE organiser_id = $1 AND (ended_at IS NULL OR created_at > now() - interval '1 day')"#,
        organiser
    );
    if count.fetch_one(db).await? >= MOST_AT_ONCE {
        let what = "tournaments that are unfinished or under a day old";
        return Err(Error::rate_limited(what, Duration::from_hours(1))
            .with_reason(Reason::TooManyTournaments)
            .with_facts(|facts| facts.maximum = Some(MOST_AT_ONCE)));
    }
    Ok(())
}
