//! CSV that a spreadsheet opens as it was meant.

use actix_web::HttpResponse;
use actix_web::http::header::ContentDisposition;
use csv::{Terminator, WriterBuilder};

use crate::error::{Error, Result};

/// This is how Excel knows that a file is UTF-8.
pub const BYTE_ORDER_MARK: &str = "\u{FEFF}";

/// Players' text must have gone through [`as_text`].
pub fn download(
    file_name: &str,
    rows: impl IntoIterator<Item = Vec<String>>,
) -> Result<HttpResponse> {
    let mut writer = WriterBuilder::new()
        .terminator(Terminator::CRLF)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    for row in rows {
        writer.write_record(row).map_err(Error::internal)?;
    }
    Ok(HttpResponse::Ok()
        .content_type("text/csv; charset=utf-8")
        .insert_header(ContentDisposition::attachment(file_name))
        .body(writer.into_inner().map_err(Error::internal)?))
}

/// Puts an apostrophe wherever a spreadsheet could start a formula: at the start of the text, and
/// after a semicolon, which ends a cell in many countries.
pub fn as_text(text: &str) -> String {
    let starts_formula = |cell: &str| {
        let is_skipped = |symbol: char| symbol.is_whitespace() || symbol == '"';
        cell.trim_start_matches(is_skipped)
            .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
    };
    text.split_inclusive(';')
        .flat_map(|cell| [if starts_formula(cell) { "'" } else { "" }, cell])
        .collect()
}
