use std::collections::HashMap;

use chrono::{Datelike, NaiveDate, Weekday};
use serde_json::{Value, json};

use super::minimax::{numbers, winning_moves};
use super::views::{KINDS, count, counted, involves, list, ratio, seat_of, without_nulls};
use crate::harness::{Client, TestMatch};

/// For each match, the seat of each move that is judged, and whether it was accurate.
pub type Verdicts = HashMap<String, Vec<(u64, bool)>>;

/// Cross Purposes by minimax, and Triple Nine by the match's own review.
pub fn judge_all(views: &[Value], players: &[Client]) -> Verdicts {
    let mut verdicts = Verdicts::new();
    for view in views.iter().filter(|view| view["status"] == "finished") {
        let test_match = TestMatch::of(view);
        let judged = verdicts.entry(test_match.id).or_default();
        if view["kind"] == "triple_nine" {
            let player = players
                .iter()
                .find(|player| involves(view, &player.username));
            let review = player
                .unwrap()
                .get(&format!("{}/review", test_match.path))
                .ok();
            for (number, game) in list(&review["games"]).iter().enumerate() {
                let seat = game["guesser"].as_u64().unwrap();
                let verdicts = (list(&game["moves"]).iter().enumerate())
                    .filter(|(index, _)| !list(&view["hinted"]).contains(&json!([number, index])))
                    .map(|(_, played)| &played["verdict"]);
                judged
                    .extend(verdicts.map(|verdict| (seat, verdict == "best" || verdict == "good")));
            }
            continue;
        }
        for game in list(&view["games"]) {
            let crossed = numbers(&game["crossed"]);
            for (ply, number) in crossed.iter().enumerate() {
                let winning = winning_moves(&view["board"], &crossed[..ply]);
                let seat = (game["first"].as_u64().unwrap() + ply as u64) % 2;
                judged.extend((!winning.is_empty()).then_some((seat, winning.contains(number))));
            }
        }
    }
    verdicts
}

fn period_of(view: &Value, interval: &str) -> NaiveDate {
    let day: NaiveDate = view["finished_at"].as_str().unwrap()[..10].parse().unwrap();
    match interval {
        "week" => day.week(Weekday::Mon).first_day(),
        "month" => day.with_day(1).unwrap(),
        _ => day,
    }
}

fn recount(finished: &[Value], verdicts: &Verdicts, name: &str, interval: &str) -> Value {
    let mut rating = None;
    let periods = finished.chunk_by(|a, b| period_of(a, interval) == period_of(b, interval));
    let period = |views: &[Value]| {
        let mut judged = Vec::new();
        for view in views {
            let seat = seat_of(view, name).unwrap();
            let own = &view["players"][seat as usize];
            let after = own["rating"].as_i64().zip(own["rating_change"].as_i64());
            // Creating, joining and resigning are three versions.
            let has_move = view["version"].as_u64() > Some(3);
            rating = after
                .filter(|_| has_move)
                .map(|(before, change)| before + change)
                .or(rating);
            let of_match = verdicts[view["id"].as_str().unwrap()].iter();
            judged.extend(
                of_match
                    .filter(|verdict| verdict.0 == seat)
                    .map(|verdict| verdict.1),
            );
        }
        without_nulls(json!({
            "date": period_of(&views[0], interval), "matches": views.len(), "rating": rating,
            "wins": count(views, name, "win"), "losses": count(views, name, "loss"), "draws": count(views, name, "draw"),
            "accuracy": ratio(judged.iter().filter(|&&is_accurate| is_accurate).count(), judged.len()),
        }))
    };
    periods.map(period).collect()
}

pub fn check_progress(views: &[Value], verdicts: &Verdicts, viewer: &Client, name: &str) {
    for kind in KINDS {
        let finished = counted(views, kind, |view| {
            involves(view, name) && (viewer.username == name || view["options"]["private"] == false)
        });
        for interval in ["day", "week", "month"] {
            let path = format!("/v1/players/{name}/progress?kind={kind}&interval={interval}");
            let expected = recount(&finished, verdicts, name, interval);
            assert_eq!(
                viewer.get(&path).ok()["items"],
                expected,
                "{path} for {}",
                viewer.username
            );
        }
    }
}
