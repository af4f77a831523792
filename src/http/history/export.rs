//! Streaming matches with all their moves.

use actix_web::http::header;
use actix_web::web::Bytes;
use actix_web::{HttpResponse, get};
use futures_util::{StreamExt, TryStreamExt, stream};
use serde::Deserialize;
use tracing::{Instrument, Span};
use utoipa::{IntoParams, ToSchema};
use utoipa_actix_web::service_config::ServiceConfig;

use super::csv;
use super::filters::{Filters, answer_for};
use crate::access::Viewer;
use crate::compute::Work;
use crate::error::{Error, Result};
use crate::games::for_kind;
use crate::history::Export;
use crate::http::call::Call;
use crate::http::input::Query;
use crate::http::matches::per_game;
use crate::matches::{Match, Replayed};
use crate::rate_limits::Place;
use crate::text::enum_text::to_text;

pub fn routes(config: &mut ServiceConfig) {
    config.service(export_matches);
}

#[derive(Clone, Copy, Default, Deserialize, serde::Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum ExportFormat {
    #[default]
    Ndjson,
    Csv,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Format {
    /// `ndjson` (the default) has a match's view on each line, and `csv` a move on each row.
    format: Option<ExportFormat>,
}

/// Download matches with all their moves
///
/// This takes the filters of `GET /v1/matches`, and streams everything that they find, newest
/// first. If it fails half-way the transfer is aborted, so a download that ends is whole.
#[utoipa::path(tag = "History", security(("token" = []), ()), params(Filters, Format), responses(
    (status = 200, description = "The matches.", content((String = "text/csv"), (String = "application/x-ndjson")), headers(
        ("Next-Finished-Since" = String, description = "Given `finished_since`: its value for the next sync."),
    )),
    (status = 404, description = "`not_found`: there is no such player, tournament or class that you may see."),
))]
#[get("/v1/matches/export")]
async fn export_matches(
    mut call: Call,
    Query(filters): Query<Filters>,
    Query(Format { format }): Query<Format>,
) -> Result<HttpResponse> {
    let viewer = call.viewer().await?;
    call.check_work_allowance()?;
    let place = (call.context.services.exports.try_take(call.context.caller))
        .ok_or_else(|| Error::unavailable("Too many exports are under way. Try again shortly."))?;
    let prepare = async |call: &mut Call| {
        let search = filters.search(call).await?;
        Ok((answer_for(call, &search).await?, search))
    };
    let (mut answer, search) = call.read_history(prepare).await?;
    let format = format.unwrap_or_default();
    let (media_type, heading) = match format {
        ExportFormat::Ndjson => ("application/x-ndjson", Vec::new()),
        ExportFormat::Csv => ("text/csv; charset=utf-8", csv::heading()),
    };
    let mut download = Download {
        call,
        export: Export::of(search),
        viewer,
        format,
        _place: place,
    };

    // Read before the answer begins, while a failure can still have a status.
    let first = [heading, download.next_chunk().await?].concat();
    let span = Span::current();
    let rest = stream::try_unfold(download, move |download| {
        download.go_on().instrument(span.clone())
    });
    let chunks = stream::iter([Ok(first)])
        .chain(rest)
        .try_filter(|chunk| std::future::ready(!chunk.is_empty()))
        .map_ok(Bytes::from);
    let attachment = format!("attachment; filename=\"matches.{}\"", to_text(format));
    Ok(answer
        .content_type(media_type)
        .insert_header((header::CONTENT_DISPOSITION, attachment))
        .streaming(chunks))
}

/// Reads a batch when the client has taken the last, and holds no connection in between.
struct Download {
    call: Call,
    export: Export,
    viewer: Viewer,
    format: ExportFormat,
    _place: Place,
}

impl Download {
    async fn go_on(mut self) -> Result<Option<(Vec<u8>, Self)>> {
        if self.export.is_finished() {
            return Ok(None);
        }
        let chunk = self.next_chunk().await;
        let chunk = chunk.inspect_err(|error| tracing::error!(%error, "an export was aborted"))?;
        Ok(Some((chunk, self)))
    }

    async fn next_chunk(&mut self) -> Result<Vec<u8>> {
        let (export, viewer, format) = (&mut self.export, self.viewer, self.format);
        let read = async |call: &mut Call| export.next_batch(&mut call.context).await;
        let batch = self.call.read_history(read).await?;
        let render = move || {
            let mut chunk = Vec::new();
            for exported in batch {
                match format {
                    ExportFormat::Ndjson => write_line(&mut chunk, exported, viewer)?,
                    ExportFormat::Csv => csv::write_rows(&mut chunk, exported, viewer)?,
                }
            }
            Ok(chunk)
        };
        self.call.context.compute(Work::Exports, render).await?
    }
}

fn write_line(chunk: &mut Vec<u8>, exported: Match, viewer: Viewer) -> Result<()> {
    for_kind!(exported.record.kind, G => {
        serde_json::to_writer(&mut *chunk, &per_game::view::<G>(&Replayed::new(exported)?, viewer))
    })
    .map_err(Error::internal)?;
    chunk.push(b'\n');
    Ok(())
}
