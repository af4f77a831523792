//! Pupils' names, as teachers paste them and children type them.

use unicode_normalization::UnicodeNormalization;

use crate::error::{Error, Reason, Result};
use crate::text::label;

const LONGEST: usize = 60;

/// A name, and the field that it came from.
pub struct Name {
    pub field: String,
    pub text: String,
}

/// A spreadsheet's tab is a space. A line break is left to be refused, as it may part two names.
fn tidy(text: &str) -> String {
    let words = text
        .trim()
        .split(|symbol: char| symbol.is_whitespace() && !matches!(symbol, '\n' | '\r'));
    words
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join(" ")
        .nfc()
        .collect()
}

impl Name {
    pub fn parse(field: &str, text: &str) -> Result<Self> {
        let text = tidy(&label::required(field, &tidy(text), LONGEST)?);
        Ok(Self {
            field: field.to_owned(),
            text,
        })
    }

    /// Blank rows are passed over, and still counted in the fields of those after them.
    pub fn parse_list(rows: &[String]) -> Result<Vec<Self>> {
        let is_blank = |row: &str| matches!(label::parse("", &tidy(row), usize::MAX), Ok(None));
        let filled = rows.iter().enumerate().filter(|(_, row)| !is_blank(row));
        let names = filled.map(|(place, row)| Self::parse(&format!("names[{place}]"), row));
        let names: Vec<Self> = names.collect::<Result<_>>()?;
        if names.is_empty() {
            return Err(Error::invalid_field("names", "give at least one name")
                .with_reason(Reason::Missing));
        }
        Ok(names)
    }
}

/// Two of one name could not tell their cards or their results apart.
pub fn check_distinct(new: &[Name], taken: &[String]) -> Result<()> {
    let mut seen: Vec<String> = taken.iter().map(|name| name.to_lowercase()).collect();
    for name in new {
        let folded = name.text.to_lowercase();
        if seen.contains(&folded) {
            let advice =
                "another pupil of the class has this name. Add an initial to tell them apart";
            return Err(Error::invalid_field(&name.field, advice).with_reason(Reason::Repeated));
        }
        seen.push(folded);
    }
    Ok(())
}
