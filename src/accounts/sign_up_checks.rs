//! Refusing reserved and rude names, and common passwords. What is stored is not checked.

use rustrict::CensorStr;
use zxcvbn::Score;

use super::names::{GUEST_PREFIX, PUPIL_PREFIX, not_allowed, plain_spelling};
use super::{DisplayName, Password, Player, Username};
use crate::app::context::Context;
use crate::compute::Work;
use crate::error::{Code, Reason, Result};

/// Names that would pass for the operator, or for a label in an app.
const RESERVED: &str = "admin administrateur administrator anonyme anonymous bot crossnine deleted \
    easybot guest mediumbot mod moderateur moderator official operator perfectbot root staff \
    support system you";

/// What is guessed first here, and is not on zxcvbn's English lists.
const LIKELY_WORDS: [&str; 6] = [
    "crossnine",
    "motdepasse",
    "azertyuiop",
    "azerty",
    "bonjour",
    "jetaime",
];

/// `owner` is the player, if they exist already.
pub async fn check_names(
    context: &mut Context,
    owner: Option<&Player>,
    username: Option<&Username>,
    display_name: Option<&DisplayName>,
) -> Result<()> {
    let is_new = |name: &&str| owner.is_none_or(|own| own.display_name.as_deref() != Some(name));
    let names = [
        ("username", username.map(Username::as_str)),
        (
            "display_name",
            display_name.and_then(DisplayName::text).filter(is_new),
        ),
    ];
    for (field, name) in names {
        let Some(name) = name.map(str::to_owned) else {
            continue;
        };
        if is_reserved(&name) {
            return Err(not_allowed(field, Reason::Reserved, "is reserved"));
        }
        check_words(context, field, name).await?;
    }
    Ok(())
}

/// For any name that others will see.
pub async fn check_words(context: &mut Context, field: &str, name: String) -> Result<()> {
    if context.services.has_word_filter
        && (context.compute(Work::Passwords, move || name.is_inappropriate())).await?
    {
        return Err(not_allowed(field, Reason::Offensive, "is offensive"));
    }
    Ok(())
}

/// Digits may pad a word, as in `admin2`, or stand for its letters, as in `adm1n`.
fn is_reserved(name: &str) -> bool {
    let plain = plain_spelling(name);
    let as_letter = |symbol| match symbol {
        '0' => 'o',
        '1' => 'i',
        '3' => 'e',
        '4' => 'a',
        '5' => 's',
        other => other,
    };
    let readings: [String; 2] = [
        plain.replace(char::is_numeric, ""),
        plain.chars().map(as_letter).collect(),
    ];
    [GUEST_PREFIX, PUPIL_PREFIX]
        .iter()
        .any(|prefix| name.trim().to_lowercase().starts_with(prefix))
        || (RESERVED.split(' ')).any(|word| readings.iter().any(|reading| reading == word))
}

/// Refuses a password that would be among an attacker's first million guesses.
pub async fn check_password(
    context: &mut Context,
    password: &Password,
    username: &str,
) -> Result<()> {
    let (password, username) = (password.0.clone(), username.to_owned());
    let score = move || {
        let likely = [&[&*username][..], &LIKELY_WORDS].concat();
        zxcvbn::zxcvbn(&password, &likely).score()
    };
    if context.compute(Work::Passwords, score).await? < Score::Two {
        return Err(Code::WeakPassword
            .because("password: too easy to guess. Try a few unrelated words.")
            .with_field("password"));
    }
    Ok(())
}
