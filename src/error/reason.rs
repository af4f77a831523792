//! Why a request was refused, more finely than its code says.

use serde::Serialize;

/// Declares each reason with its meaning, which the spec lists.
macro_rules! reasons {
    ($($name:ident: $meaning:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
        #[serde(rename_all = "snake_case")]
        pub enum Reason {
            $(#[doc = $meaning] $name,)*
        }

        impl Reason {
            pub const MEANINGS: &[(Self, &str)] = &[$((Self::$name, $meaning),)*];
        }
    };
}

reasons! {
    // Any request
    NotJson: "the body is not a whole JSON object in UTF-8",
    UnknownField: "the route has no such field or parameter",
    Missing: "`field` is needed",
    Repeated: "`field` is given twice, or holds `number` twice",
    WrongType: "`field` is of another type, such as text where a number belongs",
    WrongFormat: "`field` is not written as an id, date or cursor is",
    UnknownValue: "`field` is none of the values that it may have",
    OutOfRange: "`field` is not from `minimum` to `maximum`, or is far beyond any limit",
    WrongLength: "`field` does not have from `minimum` to `maximum` characters or items",
    WrongCharacters: "`field` has a character that it may not have",
    ConflictsWith: "`field` cannot have this value together with `other_field`",

    // Cross Purposes
    NoBoard: "none of `numbers`, `up_to` and `preset` is given",
    NoLegalMove: "nothing can be crossed out in the position",
    NotOnBoard: "the board does not have `number`",
    AlreadyCrossed: "`number` is already crossed out",
    NotLinked: "`number` is neither a divisor nor a multiple of `last_crossed`",
    OpeningNotEven: "the first number must be even",
    OpeningNotEvenBelowHalf: "the first number must be even, and at most `maximum`",
    GameOver: "the game or the puzzle ended before this move",

    // Triple Nine
    AwaitingSecret: "the keeper must choose the secret first",
    AwaitingAddition: "the game awaits an addition",
    AwaitingClue: "the game awaits the keeper's digit",
    NineNamed: "a nine is counted, but never named",
    DigitNotInTotal: "the total does not have that digit",
    ClueNotTrue: "the total that the secret and the additions make does not give the clue of `field`",
    ImpossibleClue: "no total that the earlier clues allow gives the clue of `field`",

    // Puzzles
    EvenPlies: "a win takes an odd number of plies",
    BoardTooSmall: "a win in so many plies needs a `size` of at least `minimum`",
    PositionLost: "every move loses",
    NoWinInTime: "the position is won, but not in so few plies",
    RivalMoves: "a move wins sooner, or several win as soon; see `rivals`",
    TooManySolutions: "there are more than `maximum` ways to go on",
    SearchExhausted: "the search ended before it found or proved a puzzle",

    // Matches
    MatchWaiting: "the match has not started",
    MatchActive: "the match has started, and is not over",
    MatchFinished: "the match is finished",
    MatchCancelled: "the match was cancelled",
    GameNotFinished: "the game of `field` is not played to its end, so it cannot be imported",
    OtherGame: "the match is of the other game",
    Imported: "the match was played elsewhere",
    NotImported: "the match was played here, so it cannot be removed",
    NotAPlayer: "you do not play in the match",
    NotCreator: "only its creator may cancel a match",
    NotInvited: "only the player who was challenged may decline",
    SelfChallenge: "you challenged yourself",
    GuestNotRated: "a rated match needs full players, and you are a guest",
    OpponentIsGuest: "a rated match needs full players, and the opponent is a guest",
    OpponentDeleted: "the opponent has deleted their account",
    BlockedByYou: "you have blocked the other player",
    NotWelcome: "the other player has blocked you, or does not take your challenges",

    // Tournaments
    InTournament: "a tournament's match cannot be aborted",
    NotSetter: "only its setter may withdraw a puzzle",
    NotOrganiser: "only the tournament's organiser may do that",
    TournamentOver: "the tournament is finished or cancelled",
    TournamentFull: "the tournament has `maximum` players",
    TooLateToEnter: "a round robin has begun, or half of a Swiss's rounds have",
    NoPairingLeft: "no further round can be paired, so the tournament has finished",

    // Classes
    NotTeacher: "only a teacher of the class may do that",
    NotPupil: "only a pupil of the class does its tasks",
    GuestNotTeacher: "a teacher must be a full player",
    LastTeacher: "it would leave a class with no teacher; see `class_ids`",
    TaskImpossible: "the task cannot be done; `minimum` or `maximum` is what can",
    NotTheTask: "`field` is not what the task sets",

    // Accounts
    TokenMissing: "no bearer token was sent",
    TokenInvalid: "the token is unknown, expired or revoked",
    AccountBanned: "the token is refused for as long as its player is banned",
    NeedsPassword: "this needs a password, which `PUT /v1/me/credentials` sets",
    WrongPassword: "the password in `field` is not yours",
    Reserved: "the name would pass for the operator's, or for a label",
    Removed: "the operator took this name from you",
    Offensive: "the name is offensive",
    Yourself: "you named yourself",

    // ID tokens
    NotIdToken: "`id_token` is not an ID token that can be checked",
    UnknownIssuer: "the operator has not set up its provider",
    WrongAudience: "it was issued to another app",
    IdTokenExpired: "it has expired",
    IdTokenUsed: "it has been used, and each is taken once",
    WrongNonce: "its nonce is not the one given",
    WrongSignature: "none of its provider's keys signed it",
    IdentityNotLinked: "its identity is not linked to your account",
    IdentityNotConfirmed: "its identity must be linked again, since the password was changed",

    // What was not found
    NoSuchRoute: "no route has this path",
    NoSuchMatch: "no match that you may see has this id",
    NoSuchTournament: "no tournament that you may see has this id",
    NoSuchRound: "the tournament has not begun such a round",
    NoSuchClass: "no class of yours has this id",
    NoSuchAssignment: "no assignment or task of your classes has this id",
    NoSuchJoinCode: "no class has this join code now",
    NoSuchInvite: "no match has this invite code",
    NoSuchPlayer: "no player has this username",
    NoSuchPuzzleId: "no puzzle has this id",
    NoPuzzleForDate: "the date is before the first daily puzzle, or has not begun",

    // Limits
    TooManyRequests: "you or your address sent too many requests",
    TooManySignIns: "your address made too many accounts, or failed to sign in too often",
    TooManyWrongPasswords: "too many wrong passwords were tried",
    TooManyInviteCodes: "your address tried too many unknown invite codes",
    TooMuchWork: "your address has used its share of solver time",
    TooManyStreams: "you have too many open event streams",
    TooManyUnfinished: "you have created `maximum` matches that are unfinished",
    TooManyInLobby: "you have `maximum` matches in the lobby",
    TooManyChallenges: "this player has not taken up your last challenges",
    TooManyAborts: "you left too many matches before moving, so quick and rated play must wait",
    TooManyImports: "you have `maximum` imports",
    TooManyImportedMoves: "your imports would have more than `maximum` moves in all",
    TooManyRenames: "you have given up ten usernames in 30 days",
    TooManyReports: "you have filed too many reports in a day",
    TooManyIdentities: "you have linked too many identities",
    TooManyTournaments: "you have `maximum` tournaments that are unfinished, or under a day old",
    TooManyClasses: "you have made `maximum` classes",
    TooManyAssignments: "the class has `maximum` assignments",
    TooManyPuzzles: "you have published too many puzzles in a day, or had too many made",
}
