//! The work of each game's route that creates a tournament.

use actix_web::HttpResponse;
use actix_web::http::header;

use super::Tournament;
use crate::access::Viewer;
use crate::classes;
use crate::error::Result;
use crate::games::Game;
use crate::http::call::Call;
use crate::http::input::Receipt;
use crate::matches::Choices;
use crate::tournaments::{self, Plan};

/// Declares the body that creates a tournament, around a game's own body for a new match.
macro_rules! new_tournament_request {
    ($(#[$($attribute:tt)*])* struct $name:ident { $($match_field:tt)* }) => {
        #[derive(serde::Deserialize, utoipa::ToSchema)]
        #[serde(deny_unknown_fields)]
        $(#[$($attribute)*])*
        struct $name {
            #[schema(min_length = 1, max_length = 80, pattern = r"^[^\x00-\x1F\x7F-\x9F]*$")]
            name: String,
            system: System,
            /// Swiss only. By default, as many as it takes to leave one player who has won them all.
            #[schema(minimum = 1, maximum = 30)]
            rounds: Option<i64>,
            /// When the first round starts by itself, within a year. By default you start it.
            #[schema(value_type = Option<$crate::text::timestamp::Timestamp>)]
            starts_at: Option<String>,
            /// Each later round starts by itself, this long after the last ended. By default you start it.
            #[schema(minimum = 0, maximum = 2592000)]
            break_seconds: Option<i64>,
            /// Show it to everyone in `GET /v1/tournaments`. Otherwise it takes its `id` to find it.
            listed: Option<bool>,
            /// A class that you teach. Its pupils are entered, and only the class sees the tournament.
            class_id: Option<uuid::Uuid>,
            $($match_field)*
        }

        impl $name {
            fn plan(&self) -> Result<$crate::tournaments::Plan> {
                Ok($crate::tournaments::Plan {
                    name: self.name.clone(),
                    system: self.system,
                    class_id: self.class_id,
                    rounds: self.rounds,
                    starts_at: $crate::http::times::parse_moment("starts_at", self.starts_at.as_deref())?,
                    break_seconds: self.break_seconds,
                    listed: self.listed.unwrap_or(false),
                })
            }
        }
    };
}
pub(crate) use new_tournament_request;

pub async fn create<G: Game>(
    mut call: Call,
    plan: &Plan,
    terms: (&G::Setup, Choices),
    body: &Receipt,
) -> Result<HttpResponse> {
    let (player, key) = call.player_and_key(body.fingerprint).await?;
    let context = &mut call.context;
    player.check_not_pupil()?;
    if let Some(class) = plan.class_id {
        classes::load(context, class, Viewer::Player(player.id))
            .await?
            .check_teacher()?;
    }
    let created = tournaments::create::<G>(context, player.id, plan, terms, key.as_ref()).await?;
    let shown = Tournament::of(context, created, Viewer::Player(player.id)).await?;
    Ok(HttpResponse::Created()
        .insert_header((header::LOCATION, format!("/v1/tournaments/{}", shown.id)))
        .json(shown))
}
