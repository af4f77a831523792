//! An example of each error, so that Swagger UI shows every response its own.

use std::collections::BTreeMap;

use actix_web::ResponseError;
use serde_json::json;
use utoipa::openapi::example::{Example, ExampleBuilder};
use utoipa::openapi::{Ref, RefOr};

use crate::error::{Code, Error, Reason};
use crate::http::problem;
use crate::text::enum_text::to_text;

type Examples = BTreeMap<String, RefOr<Example>>;

const REQUEST_ID: &str = "5f0c9a52-6d1e-4b7a-9c38-2e41d7b0a6f3";

/// The spec's `components.examples`.
pub fn all() -> Examples {
    let described = |(_, error): (_, Error)| {
        let example = ExampleBuilder::new().value(Some(json!(problem::body(&error, REQUEST_ID))));
        (name_of(&error), example.build().into())
    };
    errors().map(described).collect()
}

/// References to an example of each code that a response's description names.
pub fn named_in(description: &str, path: &str, status: &str) -> Examples {
    let mut examples = Examples::new();
    for (words, error) in errors() {
        let code = to_text(error.code);
        if error.status_code().as_str() == status
            && description.contains(&format!("`{code}`"))
            && (path.contains(words) || description.contains(words))
        {
            let reference = Ref::new(format!("#/components/examples/{}", name_of(&error)));
            examples.entry(code).or_insert(RefOr::Ref(reference));
        }
    }
    examples
}

fn name_of(error: &Error) -> String {
    match error.facts.reason {
        Some(reason) => format!("{}.{}", to_text(error.code), to_text(reason)),
        None => to_text(error.code),
    }
}

/// Each comes with words of the path or the description that it suits. The first to suit is shown.
#[rustfmt::skip]
fn errors() -> impl Iterator<Item = (&'static str, Error)> {
    use Code::*;
    use Reason::*;
    [
        ("{id}", Error::invalid_field("id", "expected a UUID such as 019b54c4-7c1e-7a31-9d0e-5f2b8a6c4e10").with_reason(WrongFormat)),
        ("", Error::invalid_field("page", "unknown query parameter").with_reason(UnknownField)),
        ("", Unauthenticated.because("The token is unknown, expired or revoked.").with_reason(TokenInvalid)),
        ("ID token", WrongCredentials.because("id_token has expired. Get a new one from the provider.").with_field("id_token").with_reason(IdTokenExpired)),
        ("`current_password`", WrongCredentials.because("current_password: that is not your password.").with_field("current_password").with_reason(WrongPassword)),
        ("", WrongCredentials.because("The username or the password is wrong.")),
        ("", HintsDisabled.because("This match was created without hints.")),
        ("", PupilAccount.because("A pupil plays bots and their own class, and their teacher looks after the account.")),
        ("", ClassFull.because("A class holds 100 pupils.").with_facts(|facts| facts.maximum = Some(100))),
        ("last teacher", Forbidden.because("You are the last teacher of a class.").with_reason(LastTeacher)),
        ("teacher", Forbidden.because("Only a teacher of the class may do that.").with_reason(NotTeacher)),
        ("setter", Forbidden.because("Only its setter may withdraw a puzzle.").with_reason(NotSetter)),
        ("/classes/join", NotFound.because("No class has this code now.").with_field("join_code").with_reason(NoSuchJoinCode)),
        ("/v1/assignments", NotFound.because("No assignment or task of your classes has this id.").with_reason(NoSuchAssignment)),
        ("no class", NotFound.because("No class of yours has this id.").with_reason(NoSuchClass)),
        ("/pupil", WrongCredentials.because("No pupil has this code.").with_field("sign_in_code")),
        ("not its organiser", Forbidden.because("Only the tournament's organiser may do that.").with_reason(NotOrganiser)),
        ("/tournaments", NotFound.because("No tournament that you may see has this id.").with_reason(NoSuchTournament)),
        ("", RoundUnfinished.because("Round 2 still has matches to finish. Wait, or end it.")),
        ("", TournamentClosed.because("The tournament is over.").with_reason(TournamentOver)),
        ("", TooFewPlayers.because("A round needs two players who can play each other.")),
        ("rated", Forbidden.because("A rated match needs full players.").with_reason(GuestNotRated)),
        ("20 identities", Forbidden.because("You have linked too many identities.").with_reason(TooManyIdentities)),
        ("/v1/me", Forbidden.because("This needs a password. Set one with PUT /v1/me/credentials.").with_reason(NeedsPassword)),
        ("an import", Forbidden.because("An import has no opponent to play again.").with_reason(Imported)),
        ("played here", Forbidden.because("Only an import can be removed.").with_reason(NotImported)),
        ("linked again", ProofNeeded.because("id_token is of an identity that must be linked again.").with_field("id_token").with_reason(IdentityNotConfirmed)),
        ("", ProofNeeded.because("This needs recent proof that the account is yours.")),
        ("/cancel", Forbidden.because("A match is cancelled by its creator.").with_reason(NotCreator)),
        ("/decline", Forbidden.because("A match is declined by whom it invites.").with_reason(NotInvited)),
        ("", Forbidden.because("Only the players of this match may do that.").with_reason(NotAPlayer)),
        ("/invites", NotFound.because("No match has that invite code.").with_reason(NoSuchInvite)),
        ("/daily", NotFound.because("That date has no daily puzzle.").with_reason(NoPuzzleForDate)),
        ("/puzzles", NotFound.because("No puzzle has this id.").with_reason(NoSuchPuzzleId)),
        ("such match", NotFound.because("No match that you may see has this id.").with_reason(NoSuchMatch)),
        ("player", NotFound.because("No player is called grace.").with_reason(NoSuchPlayer)),
        ("", NotFound.because("Nothing that you may see has this id.")),
        ("", Blocked.because("This player is not taking matches with you.").with_reason(NotWelcome)),
        ("", Banned.because("The operator has banned this account.")),
        ("", IdentityTaken.because("That identity belongs to another player.")),
        ("", MatchBegun.because("A move has been made, so the match cannot be aborted. You can resign.")),
        ("", NameNotAllowed.because("username: that name is reserved. Choose another.").with_field("username").with_reason(Reserved)),
        ("", WeakPassword.because("password: too easy to guess. Try a few unrelated words.").with_field("password")),
        ("", UsernameTaken.because("That username is taken, whatever its case. Choose another.").with_field("username")),
        ("", NotYourTurn.because("It is seat 1's turn, and you have seat 0.")),
        ("", StaleVersion.because("The match is at version 4, not 3. Read it again before you move.")
            .with_field("expected_version").with_facts(|facts| facts.current_version = Some(4))),
        ("", MatchNotActive.because("The match is finished. Start another, or ask for a rematch.").with_reason(MatchFinished)),
        ("", MatchFull.because("Both seats of this match are taken.")),
        ("", OwnMatch.because("You created this match. Someone else must join it.")),
        ("", MatchNotFinished.because("This needs a finished match, and this one is active.").with_reason(MatchActive)),
        ("", TooLarge.because("The body is larger than 1 MiB.")),
        ("", UnsupportedEncoding.because("Send the body in gzip, or as plain JSON.").with_field("Content-Encoding")),
        ("/additions", IllegalMove.because("the keeper must choose the secret first").with_reason(AwaitingSecret)),
        ("/triple-nine/matches", IllegalMove.because("the game awaits an addition from the guesser").with_reason(AwaitingAddition)),
        ("/triple-nine", IllegalMove.because("the game is over").with_reason(GameOver)),
        ("", IllegalMove.because("35 is neither a divisor nor a multiple of 11").with_reason(NotLinked)
            .with_facts(|facts| (facts.number, facts.last_crossed) = (Some(35), Some(11)))),
        ("", FalseClue.because("the total 297 has no 3: name 2 or 7").with_field("digit").with_reason(DigitNotInTotal)
            .with_facts(|facts| facts.allowed_digits = Some(vec![2, 7]))),
        ("", InconsistentClues.because("moves[0] does not fit: adding 0 cannot overflow.").with_field("moves[0]")
            .with_reason(ImpossibleClue).with_facts(|facts| facts.suspect_moves = Some(vec![0]))),
        ("", IdempotencyKeyReused.because("This Idempotency-Key was used for a different request. Give each request its own.")),
        ("/cross-purposes", NoSuchPuzzle.because("The search found no such puzzle.").with_reason(SearchExhausted)),
        ("", NoSuchPuzzle.because("Every move loses against best play.").with_reason(PositionLost)),
        ("", RateLimited.because("Too many requests. Wait for the seconds in the Retry-After header.").with_reason(TooManyRequests)),
        ("", Internal.because("The service failed. Quote the request_id when you report this.")),
        ("", Unavailable.because("The database is not answering. Try again shortly.")),
    ]
    .into_iter()
}
