//! The work of reviewing and importing games that were played elsewhere.

use actix_web::HttpResponse;
use actix_web::http::header;

use super::per_game::{Served, view};
use crate::access::Viewer;
use crate::compute::Work;
use crate::error::Result;
use crate::games::{Advisor, Seat, Transcript};
use crate::http::call::Call;
use crate::http::input::Receipt;
use crate::http::times::parse_since;
use crate::matches::{self, Import};
use crate::text::label;

const LONGEST_NAME: usize = 60;

/// What an import says besides its games.
pub struct Details {
    seat: Seat,
    import: Import,
}

impl Details {
    pub fn check(seat: Option<Seat>, opponent_name: &str, played_at: Option<&str>) -> Result<Self> {
        let import = Import {
            opponent_name: label::parse("opponent_name", opponent_name, LONGEST_NAME)?,
            played_at: parse_since("played_at", played_at)?,
        };
        Ok(Self {
            seat: seat.unwrap_or(Seat::Zero),
            import,
        })
    }
}

/// Declares a body with the fields given, and then those of [`Details`].
macro_rules! import_request {
    ($(#[$($attribute:tt)*])* struct $name:ident { $($own_fields:tt)* }) => {
        #[derive(serde::Deserialize, utoipa::ToSchema)]
        #[serde(deny_unknown_fields)]
        $(#[$($attribute)*])*
        struct $name {
            $($own_fields)*
            /// For an import: your seat, 0 if left out. Seat 0 acts first in the first game.
            seat: Option<Seat>,
            /// For an import: whom you played.
            #[schema(max_length = 60, pattern = r"^[^\x00-\x1F\x7F-\x9F]*$")]
            opponent_name: Option<String>,
            /// For an import: when you played. A date alone stands for its start in UTC.
            #[schema(value_type = Option<$crate::text::timestamp::Timestamp>)]
            played_at: Option<String>,
        }

        impl $name {
            fn into_details(self) -> Result<Details> {
                Details::check(self.seat, &self.opponent_name.unwrap_or_default(), self.played_at.as_deref())
            }
        }
    };
}
pub(in crate::http) use import_request;

pub async fn review<G: Advisor>(
    mut call: Call,
    transcript: Transcript<G>,
) -> Result<Vec<G::Review>> {
    let judge = move || transcript.games.iter().map(G::review).collect();
    call.context.compute(Work::Advice, judge).await
}

pub async fn import<G: Served>(
    mut call: Call,
    transcript: &Transcript<G>,
    Details { seat, import }: Details,
    body: &Receipt,
) -> Result<HttpResponse> {
    let (player, key) = call.player_and_key(body.fingerprint).await?;
    let context = &mut call.context;
    let imported =
        matches::import(context, &player, transcript, seat, &import, key.as_ref()).await?;
    let matches_path = call.request.path().replace("/imports", "/matches");
    let location = format!("{matches_path}/{}", imported.state.record.id);
    Ok(HttpResponse::Created()
        .insert_header((header::LOCATION, location))
        .json(view(&imported, Viewer::Player(player.id))))
}
