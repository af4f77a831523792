//! Random codes that people read out, write down and type.

use std::fmt;

/// Crockford's base 32, which leaves out the letters that pass for digits.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/// `LENGTH` symbols of five bits each, shown in groups of `GROUP`.
#[derive(Clone, Debug)]
pub struct TypedCode<const LENGTH: usize, const GROUP: usize>(pub String);

impl<const LENGTH: usize, const GROUP: usize> TypedCode<LENGTH, GROUP> {
    pub fn generate() -> Self {
        let symbol = |_| char::from(ALPHABET[rand::random_range(0..ALPHABET.len())]);
        Self((0..LENGTH).map(symbol).collect())
    }

    /// Reads a code as a person may have typed it.
    pub fn parse(text: &str) -> Option<Self> {
        let is_dash = |symbol: char| matches!(symbol, '-' | '\u{2010}'..='\u{2015}');
        let code: String = text
            .chars()
            .filter(|&symbol| !symbol.is_whitespace() && !is_dash(symbol))
            .map(|symbol| match symbol.to_ascii_uppercase() {
                'O' => '0',
                'I' | 'L' => '1',
                other => other,
            })
            .collect();
        let is_code = code.len() == LENGTH && code.bytes().all(|byte| ALPHABET.contains(&byte));
        is_code.then_some(Self(code))
    }
}

impl<const LENGTH: usize, const GROUP: usize> fmt::Display for TypedCode<LENGTH, GROUP> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, symbol) in self.0.chars().enumerate() {
            let dash = if index > 0 && index % GROUP == 0 {
                "-"
            } else {
                ""
            };
            write!(formatter, "{dash}{symbol}")?;
        }
        Ok(())
    }
}
