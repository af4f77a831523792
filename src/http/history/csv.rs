//! Matches as a spreadsheet, a move on each row.

use std::io::Write;

use csv::{Terminator, Writer, WriterBuilder};

use crate::access::Viewer;
use crate::error::{Error, Result};
use crate::games::{Game, Seat, for_kind};
use crate::http::spreadsheet::{BYTE_ORDER_MARK, as_text};
use crate::matches::{Match, MatchResult, Occupant, Record, Replayed};
use crate::text::enum_text::to_text;
use crate::text::timestamp::Timestamp;

const COLUMNS: [&str; 24] = [
    "match_id",
    "kind",
    "variant",
    "created_at",
    "status",
    "outcome",
    "winner",
    "reason",
    "game",
    "move",
    "seat",
    "player",
    "display_name",
    "opponent",
    "number",
    "nines",
    "digit",
    "overflow",
    "secret",
    "rated",
    "board_id",
    "setup_crossed",
    "game_winner",
    "played_at",
];

pub fn heading() -> Vec<u8> {
    format!("{BYTE_ORDER_MARK}{}\r\n", COLUMNS.join(",")).into_bytes()
}

pub fn write_rows(chunk: &mut Vec<u8>, exported: Match, viewer: Viewer) -> Result<()> {
    let mut writer = WriterBuilder::new()
        .has_headers(false)
        .terminator(Terminator::CRLF)
        .from_writer(chunk);
    for_kind!(exported.record.kind, G => {
        write_games(&mut writer, &Replayed::<G>::new(exported)?, viewer)
    })
    .map_err(Error::internal)?;
    writer.flush().map_err(Error::internal)
}

fn write_games<G: Game>(
    writer: &mut Writer<impl Write>,
    exported: &Replayed<G>,
    viewer: Viewer,
) -> csv::Result<()> {
    let (record, series) = (&exported.state.record, &exported.series);
    let match_winner = record.result.and_then(MatchResult::winner);
    let about_match = (
        record.id,
        record.kind,
        &record.variant,
        Timestamp(record.created_at),
        record.status,
        record.result.map(MatchResult::outcome_name),
        match_winner,
        record.result.map(|result| result.reason),
    );
    let crossed: Vec<String> =
        (G::setup_moves(series.setup()).iter().map(u32::to_string)).collect();
    // With spaces, since a spreadsheet may read 22,11 as one number.
    let terms = (record.options.rated, record.board_id, crossed.join(" "));
    for ((game_number, game), times) in (1..).zip(series.games()).zip(exported.move_times()) {
        let rows = G::rows(&game.view(record.taken_seat_of(viewer)));
        let game_winner = game.winner_given(match_winner);
        for ((place, row), played_at) in (1..).zip(rows).zip(times) {
            let who = (
                row.seat,
                name(record, row.seat, viewer),
                record.display_name(row.seat, viewer).map(as_text),
                name(record, row.seat.other(), viewer),
            );
            let what = (row.number, row.nines, row.digit, row.overflow, row.secret);
            let rest = (&terms, game_winner, Timestamp(played_at));
            writer.serialize((&about_match, game_number, place, who, what, rest))?;
        }
    }
    Ok(())
}

/// No username has brackets or spaces, so these cannot be mistaken for one.
fn name(record: &Record, seat: Seat, viewer: Viewer) -> String {
    if let Some(person) = record.person_seen_by(seat, viewer) {
        return as_text(&person.username);
    }
    match record.occupant(seat) {
        Occupant::Bot(level) => format!("{} bot", to_text(level)),
        Occupant::Person(_) | Occupant::Gone(_) => "(deleted)".to_owned(),
        // Only an imported match has moves and an empty seat.
        Occupant::Nobody => "(imported)".to_owned(),
    }
}
