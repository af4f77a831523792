//! One line of a player's own text, such as a name or a title, made safe to show beside others.

use icu_properties::props::{
    BinaryProperty, DefaultIgnorableCodePoint, EmojiComponent, GeneralCategory,
    GeneralCategoryGroup as Group, JoinControl, VariationSelector,
};
use icu_properties::{CodePointMapData, CodePointSetData};

use crate::error::{Error, Reason, Result};

/// Letters and symbols that are drawn as nothing: Braille's blank, the object replacement, two
/// Egyptian blanks and the null notehead.
const BLANKS: [char; 5] = [
    '\u{2800}',
    '\u{FFFC}',
    '\u{13441}',
    '\u{13442}',
    '\u{1D159}',
];

/// The text without characters that hide, reverse or break what is around them. It is `None` if
/// nothing in it shows.
pub fn parse(field: &str, text: &str, longest: usize) -> Result<Option<String>> {
    if text.chars().count() > longest {
        return Err(
            Error::invalid_field(field, format!("at most {longest} characters"))
                .with_reason(Reason::WrongLength)
                .with_range(0..=longest),
        );
    }
    if text.chars().any(char::is_control) {
        let advice = "leave out line breaks, tabs and other control characters";
        return Err(Error::invalid_field(field, advice).with_reason(Reason::WrongCharacters));
    }
    let kept: String = text.chars().filter(|&symbol| is_kept(symbol)).collect();
    Ok(kept.chars().any(shows).then_some(kept))
}

/// Like [`parse`], for text that must show, and without the spaces around it.
pub fn required(field: &str, text: &str, longest: usize) -> Result<String> {
    let kept = parse(field, text.trim(), longest)?.map(|kept| kept.trim().to_owned());
    kept.ok_or_else(|| {
        Error::invalid_field(field, format!("from 1 to {longest} characters that show"))
            .with_reason(Reason::WrongLength)
            .with_range(1..=longest)
    })
}

fn is_kept(symbol: char) -> bool {
    // These are invisible, but emoji and scripts such as Persian are misspelt without them.
    let is_spelling = has::<JoinControl>(symbol)
        || has::<VariationSelector>(symbol)
        || has::<EmojiComponent>(symbol);
    let is_line_break = matches!(symbol, '\u{2028}' | '\u{2029}');
    is_spelling || !(has::<DefaultIgnorableCodePoint>(symbol) || is_line_break)
}

fn shows(symbol: char) -> bool {
    let category = CodePointMapData::<GeneralCategory>::new().get(symbol);
    let groups = [
        Group::Letter,
        Group::Number,
        Group::Punctuation,
        Group::Symbol,
    ];
    groups.iter().any(|group| group.contains(category))
        && !BLANKS.contains(&symbol)
        && !has::<DefaultIgnorableCodePoint>(symbol)
}

fn has<Property: BinaryProperty>(symbol: char) -> bool {
    CodePointSetData::new::<Property>().contains(symbol)
}
