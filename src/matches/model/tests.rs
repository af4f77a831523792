use chrono::{DateTime, TimeDelta, Utc};
use rand::SeedableRng;
use rand::rngs::StdRng;
use serde_json::json;
use uuid::Uuid;

use super::*;
use crate::access::Viewer;
use crate::accounts::{ChallengesFrom, Player};
use crate::error::Code;
use crate::games::cross_purposes::{Board, CrossPurposes};
use crate::games::triple_nine::{Action, ClueMode, TripleNine};
use crate::games::{BotLevel, Game, Outcome, Seat};
use crate::webhooks::EventType;

const START: DateTime<Utc> = DateTime::UNIX_EPOCH;
const ADA: u128 = 1;
const BOB: u128 = 2;
const STRANGER: u128 = 3;

fn player(number: u128) -> Player {
    Player {
        id: Uuid::from_u128(number),
        username: format!("player{number}"),
        display_name: None,
        is_guest: false,
        is_banned: false,
        class_id: None,
        has_recovery_code: false,
        challenges_from: ChallengesFrom::Anyone,
        created_at: START,
    }
}

fn board(crossed: &[u32]) -> Board {
    serde_json::from_value(json!({"preset": "new-scientist-211", "crossed": crossed})).unwrap()
}

fn opened<G: Game>(setup: &G::Setup, choices: Choices, opponent: Occupant) -> Match {
    let (options, seat) = choices.settle(G::KIND).unwrap();
    let terms = Terms::new::<G>(setup, options, seat).unwrap();
    Match::open(terms, (&player(ADA)).into(), opponent, START).unwrap()
}

fn waiting(choices: Choices) -> Match {
    opened::<CrossPurposes>(&board(&[]), choices, Occupant::Nobody)
}

/// Between Ada, who is to move, and Bob, with a minute for each turn.
fn active() -> Match {
    let mut joined = waiting(Choices {
        turn_seconds: Some(60),
        ..Choices::default()
    });
    joined.take_seat(&player(BOB)).unwrap();
    assert!(joined.is_starting());
    joined.mark_saved();
    joined
}

fn result(ended: &Match) -> (Outcome, Ending) {
    let result = ended.record.result.unwrap();
    (result.outcome, result.reason)
}

#[test]
fn each_move_takes_a_version_and_the_last_ends_the_match() {
    let rng = &mut StdRng::seed_from_u64(0);
    let mut played = Replayed::<CrossPurposes>::new(active()).unwrap();
    played.state.now += TimeDelta::seconds(5);
    played.play(11, rng).unwrap();
    assert_eq!(played.play(35, rng).unwrap_err().code, Code::IllegalMove);
    played.play(33, rng).unwrap();

    let state = &mut played.state;
    assert_eq!(state.unsaved, [(0, Seat::Zero), (0, Seat::One)]);
    assert_eq!(state.record.deadline, Some(START + TimeDelta::seconds(65)));
    assert!(!state.is_starting() && !state.is_ending());
    state.mark_saved();
    assert_eq!((state.record.version, state.unsaved.len()), (4, 0));

    played.play(3, rng).unwrap();
    played.play(51, rng).unwrap();
    assert!(played.state.is_ending());
    assert_eq!(
        result(&played.state),
        (Outcome::Won(Seat::One), Ending::PlayedOut)
    );
    assert_eq!(played.state.check_at(), None);
    let from_the_log = played.state.series::<CrossPurposes>().unwrap();
    assert_eq!(from_the_log.views(None), played.series.views(None));
}

#[test]
fn a_deadline_falls_at_its_moment_and_not_before() {
    let mut late = active();
    late.now = START + TimeDelta::seconds(60) - TimeDelta::microseconds(1);
    assert!(!late.expire());
    late.now += TimeDelta::microseconds(1);
    assert!(late.expire());
    assert_eq!(result(&late), (Outcome::Won(Seat::One), Ending::TimedOut));
    late.mark_saved();
    assert!(!late.expire());

    let mut unjoined = waiting(Choices::default());
    unjoined.now += TimeDelta::days(7);
    assert!(unjoined.expire());
    assert_eq!(
        (unjoined.record.status, unjoined.record.result),
        (Status::Cancelled, None)
    );
}

#[test]
fn a_change_is_told_to_whoever_did_not_make_it() {
    let told = |about: &Match| {
        let events = about.events(about.next_version()).into_iter();
        let brief = events.map(|event| {
            let delay = (event.happens_at - START).num_seconds();
            (event.r#type, event.player_id.as_u128(), delay)
        });
        brief.collect::<Vec<_>>()
    };
    let mut played = Replayed::<CrossPurposes>::new(active()).unwrap();
    played.play(11, &mut StdRng::seed_from_u64(0)).unwrap();
    assert_eq!(
        told(&played.state),
        [
            (EventType::YourTurn, BOB, 0),
            (EventType::DeadlineNear, BOB, 45)
        ]
    );
    played.state.leave(Seat::One);
    assert_eq!(told(&played.state), [(EventType::Finished, ADA, 0)]);
}

#[test]
fn nobody_loses_on_time_to_a_deleted_account() {
    let mut deserted = active();
    deserted.record.seats[1] = Occupant::Gone(player(BOB).id);
    deserted.now += TimeDelta::days(1);
    assert!(deserted.expire());
    assert_eq!(
        result(&deserted),
        (Outcome::Won(Seat::Zero), Ending::Resigned)
    );
}

#[test]
fn a_bot_starts_at_once_has_no_deadline_and_wins_no_practice() {
    let choices = Choices {
        game_count: Some(1),
        ..Choices::default()
    };
    let practice =
        opened::<TripleNine>(&ClueMode::Automatic, choices, Occupant::Bot(BotLevel::Easy));
    let record = &practice.record;
    assert_eq!(
        (record.due_bot(), record.deadline),
        (Some(BotLevel::Easy), None)
    );
    assert_eq!(practice.check_at(), Some(START + TimeDelta::seconds(2)));

    let mut played = Replayed::<TripleNine>::new(practice).unwrap();
    played
        .play(Action::Secret(297), &mut StdRng::seed_from_u64(0))
        .unwrap();
    assert_eq!(
        played.state.check_at(),
        Some(START + TimeDelta::days(7) + DEADLINE_GRACE)
    );
    played.state.leave(Seat::One);
    assert_eq!(result(&played.state), (Outcome::Practice, Ending::Resigned));
}

#[test]
fn a_seat_is_refused_with_its_reason() {
    let refusal = |mut found: Match, by: &Player| found.take_seat(by).unwrap_err().code;
    assert_eq!(
        refusal(waiting(Choices::default()), &player(ADA)),
        Code::OwnMatch
    );
    assert_eq!(refusal(active(), &player(STRANGER)), Code::MatchFull);

    let mut cancelled = waiting(Choices::default());
    cancelled.leave(Seat::Zero);
    assert_eq!(refusal(cancelled, &player(BOB)), Code::MatchNotActive);

    let rated = waiting(Choices {
        rated: Some(true),
        ..Choices::default()
    });
    let guest = Player {
        is_guest: true,
        ..player(BOB)
    };
    assert_eq!(refusal(rated, &guest), Code::Forbidden);
}

#[test]
fn outsiders_see_only_the_lobby_and_finished_public_matches() {
    use Status::{Active, Cancelled, Finished, Waiting};
    for status in [Waiting, Active, Finished, Cancelled] {
        for (listed, private) in [(false, false), (true, false), (false, true)] {
            let mut record = active().record;
            (record.status, record.options.listed, record.options.private) =
                (status, listed, private);
            let is_open =
                (status, listed) == (Waiting, true) || (status, private) == (Finished, false);
            for outsider in [Viewer::Anonymous, Viewer::Player(player(STRANGER).id)] {
                assert_eq!(record.is_visible_to(outsider), is_open, "{record:?}");
            }
            assert!(
                [ADA, BOB]
                    .iter()
                    .all(|&own| record.is_visible_to(Viewer::Player(player(own).id)))
            );
        }
    }
}

#[test]
fn an_invited_player_has_no_seat_until_the_match_starts() {
    let bob = player(BOB);
    let mut challenge = opened::<CrossPurposes>(&board(&[]), Choices::default(), (&bob).into());
    assert_eq!(
        challenge.record.seat_or_invitation_of(bob.id),
        Some(Seat::One)
    );
    assert_eq!(challenge.record.taken_seat_of(Viewer::Player(bob.id)), None);
    challenge.take_seat(&bob).unwrap();
    assert_eq!(
        challenge.record.taken_seat_of(Viewer::Player(bob.id)),
        Some(Seat::One)
    );
}

#[test]
fn terms_obey_the_games_rules_about_a_set_up() {
    let is_allowed = |crossed: &[u32], rated| {
        let options = Options {
            rated,
            ..active().record.options
        };
        Terms::new::<CrossPurposes>(&board(crossed), options, Seat::Zero).is_ok()
    };
    assert!(is_allowed(&[], true) && is_allowed(&[11], false));
    assert!(!is_allowed(&[11], true) && !is_allowed(&[33, 3, 51], false));
}

#[test]
fn an_invite_code_is_read_as_people_type_it() {
    let read = |text| InviteCode::parse(text).map(|code| code.to_string());
    assert_eq!(read(" 7kq\u{2013}m2x 9dw").unwrap(), "7KQ-M2X-9DW");
    assert_eq!(read("oil000111").unwrap(), "011-000-111");
    assert_eq!((read("7KQ-M2X-9D"), read("7KQ-M2X-9DU")), (None, None));
}
