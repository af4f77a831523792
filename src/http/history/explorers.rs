//! What people have played, beside what the solvers know.

use actix_web::{get, web};
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use utoipa::{IntoParams, ToSchema};
use utoipa_actix_web::service_config::ServiceConfig;

use super::filters::{parse_board_id, resolve};
use crate::error::{Error, Reason, Result};
use crate::games::BoardId;
use crate::games::cross_purposes::{Limits, Opening, Position, Verdict};
use crate::history::explorer::{self, BoardChoice, ExploredMove, TripleNineExplorer};
use crate::http::call::Call;
use crate::http::input::Query;
use crate::http::matches::Summary;

pub fn routes(config: &mut ServiceConfig) {
    config
        .service(explore_cross_purposes)
        .service(explore_triple_nine);
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Mover {
    /// A username, or `me`: count only their moves.
    #[param(
        pattern = r"^\s*([A-Za-z0-9_-]{3,30}|[Mm][Ee]|[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12})\s*$"
    )]
    player: Option<String>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Place {
    /// The board by name. Give exactly one of `preset`, `board_id`, `up_to` and `numbers`.
    #[param(example = "juniper-green-40")]
    preset: Option<String>,
    /// The board of a match's summary.
    #[param(pattern = "^[0-9a-fA-F]{32}$")]
    board_id: Option<String>,
    /// The board as every number from 1 to this.
    #[param(minimum = 1, maximum = 1000)]
    up_to: Option<u32>,
    /// The board as numbers with commas between.
    #[param(pattern = r"^\d+(,\d+)*$")]
    numbers: Option<String>,
    /// The rule for the first crossing. By default the preset's, or else `any`.
    opening: Option<Opening>,
    /// What the set-up has crossed out, with commas between. It is a part of the board: games that
    /// made these moves themselves are found with `line`.
    #[param(pattern = r"^(\d+(,\d+)*)?$")]
    crossed: Option<String>,
    /// The game's moves so far, with commas between; at most 99.
    #[param(pattern = r"^(\d+(,\d+)*)?$", example = "22,11")]
    line: Option<String>,
}

impl Place {
    fn board(&self) -> Result<BoardChoice> {
        let position = Position {
            numbers: parse_numbers("numbers", self.numbers.as_deref())?,
            up_to: self.up_to,
            preset: self.preset.clone(),
            opening: self.opening,
            crossed: parse_numbers("crossed", self.crossed.as_deref())?,
        };
        let written = [
            ("preset", position.preset.is_some()),
            ("up_to", position.up_to.is_some()),
            ("numbers", position.numbers.is_some()),
            ("opening", position.opening.is_some()),
            ("crossed", position.crossed.is_some()),
        ];
        let written = written.into_iter().find(|&(_, is_given)| is_given);
        match (parse_board_id(self.board_id.as_deref())?, written) {
            (Some(id), None) => Ok(BoardChoice::ById(id)),
            (None, Some(_)) => Ok(BoardChoice::Written(position.check(Limits::MATCH)?)),
            (Some(_), Some((other, _))) => {
                let advice = format!("it names the whole board, so leave out `{other}`");
                Err(Error::invalid_field("board_id", advice).conflicting_with(other))
            }
            (None, None) => Err(Error::invalid(
                "give exactly one of `preset`, `board_id`, `up_to` and `numbers`",
            )
            .with_reason(Reason::NoBoard)),
        }
    }
}

/// Blank text is no list.
fn parse_numbers(field: &str, text: Option<&str>) -> Result<Option<Vec<u32>>> {
    let parse = |(place, number): (usize, &str)| {
        number.trim().parse().map_err(|_| {
            let expected = "expected whole numbers with commas between, such as 22,11";
            Error::invalid_field(format!("{field}[{place}]"), expected)
                .with_reason(Reason::WrongFormat)
        })
    };
    text.filter(|text| !text.trim().is_empty())
        .map(|text| text.split(',').enumerate().map(parse).collect())
        .transpose()
}

/// What people played next from a position, and what the solver knows of it.
#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
struct CrossPurposesExplorer {
    #[schema(value_type = String)]
    board_id: BoardId,
    /// The sum of the moves' `games`.
    games: i32,
    /// For whoever is to move. Left out for a `board_id` that no match you may see has.
    outcome: Option<Verdict>,
    /// Every move that wins, played or not, ascending. Given with `outcome`.
    winning_moves: Option<Vec<u32>>,
    /// Most played first.
    moves: Vec<ExploredMove>,
    /// Up to five of the counted matches, the last to finish first.
    recent: Vec<Summary>,
}

/// See what people play in a position of Cross Purposes
///
/// It counts the moves of people, not bots, in the finished matches that you may see, from a few
/// seconds after each ends. The loser of an abandoned match loses the game that was in progress.
#[utoipa::path(tag = "History", security(("token" = []), ()), params(Place, Mover), responses(
    (status = 200, description = "The moves, and how their games ended.", body = CrossPurposesExplorer),
    (status = 404, description = "`not_found`: no player has that username."),
    (status = 422, description = "`illegal_move`: `line` or `crossed` breaks the rules."),
))]
#[get("/v1/cross-purposes/explorer")]
async fn explore_cross_purposes(
    mut call: Call,
    Query(place): Query<Place>,
    Query(Mover { player }): Query<Mover>,
) -> Result<web::Json<CrossPurposesExplorer>> {
    let board = place.board()?;
    let line = parse_numbers("line", place.line.as_deref())?.unwrap_or_default();
    let viewer = call.viewer().await?;
    let explore = async |call: &mut Call| {
        let player = resolve(call, "player", player.as_deref()).await?;
        explorer::explore_cross_purposes(&mut call.context, &board, &line, player, viewer).await
    };
    let found = call.read_history(explore).await?;
    Ok(web::Json(CrossPurposesExplorer {
        board_id: found.board_id,
        games: found.moves.iter().map(|played| played.games).sum(),
        outcome: (found.winning_moves.as_ref()).map(|wins| Verdict::of(!wins.is_empty())),
        winning_moves: found.winning_moves,
        moves: found.moves,
        recent: (found.recent.iter())
            .map(|record| Summary::of(record, viewer))
            .collect(),
    }))
}

/// See the first addends and the secrets that people choose in Triple Nine
///
/// It counts the choices of people, not bots, in the finished matches that you may see, from a few
/// seconds after each ends.
#[utoipa::path(tag = "History", security(("token" = []), ()), params(Mover), responses(
    (status = 200, description = "The choices, and how long their games took.", body = TripleNineExplorer),
    (status = 404, description = "`not_found`: no player has that username."),
))]
#[get("/v1/triple-nine/explorer")]
async fn explore_triple_nine(
    mut call: Call,
    Query(Mover { player }): Query<Mover>,
) -> Result<web::Json<TripleNineExplorer>> {
    let viewer = call.viewer().await?;
    let explore = async |call: &mut Call| {
        let player = resolve(call, "player", player.as_deref()).await?;
        explorer::explore_triple_nine(&mut call.context, player, viewer).await
    };
    call.read_history(explore).await.map(web::Json)
}
