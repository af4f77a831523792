//! Reading the views that random play leaves.

use serde_json::Value;

pub const NAMES: [&str; 4] = ["ada", "bob", "cyd", "dee"];
pub const KINDS: [&str; 2] = ["triple_nine", "cross_purposes"];

pub fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

pub fn has_bot(view: &Value) -> bool {
    list(&view["players"])
        .iter()
        .any(|player| player["bot"].is_string())
}

/// The finished matches of one game, apart from imports, in the order in which they finished.
pub fn counted(views: &[Value], kind: &str, keep: impl Fn(&Value) -> bool) -> Vec<Value> {
    let counted = views.iter().filter(|view| {
        view["kind"] == kind
            && view["status"] == "finished"
            && view["imported"].is_null()
            && keep(view)
    });
    sorted_by_time(counted, "finished_at")
}

/// Through text, as an answer's number comes.
pub fn ratio(part: usize, whole: usize) -> Value {
    Value::from(part as f64 / whole as f64)
        .to_string()
        .parse()
        .unwrap()
}

/// As an answer leaves out what is absent.
pub fn without_nulls(mut object: Value) -> Value {
    object
        .as_object_mut()
        .unwrap()
        .retain(|_, value| !value.is_null());
    object
}

pub fn count(views: &[Value], name: &str, result: &str) -> usize {
    let results = views.iter().map(|view| result_for(view, name));
    results.filter(|&found| found == Some(result)).count()
}

pub fn seat_of(view: &Value, name: &str) -> Option<u64> {
    view["players"]
        .as_array()
        .unwrap()
        .iter()
        .find(|player| player["username"] == name)?["seat"]
        .as_u64()
}

pub fn involves(view: &Value, name: &str) -> bool {
    seat_of(view, name).is_some() || view["invited"] == name
}

pub fn is_visible(view: &Value, viewer: &str) -> bool {
    involves(view, viewer) || view["status"] == "finished" && view["options"]["private"] == false
}

/// Worked out from the moves, except for who resigned.
pub fn result_for(view: &Value, name: &str) -> Option<&'static str> {
    let (seat, games) = (seat_of(view, name)?, view["games"].as_array().unwrap());
    let is_triple_nine = view["kind"] == "triple_nine";
    let lead: i64 = match view.get("result")?["reason"].as_str().unwrap() {
        _ if is_triple_nine && view["options"]["game_count"] == 1 => return Some("practice"),
        "resigned" => [-1, 1][usize::from(view["result"]["winner"] == seat)],
        _ => (games.iter())
            .map(|game| {
                if is_triple_nine {
                    let moves = game["moves"].as_array().unwrap().len() as i64
                        + i64::from(game["total"] != 999);
                    if game["guesser"] == seat {
                        -moves
                    } else {
                        moves
                    }
                } else {
                    let last_mover = game["first"].as_u64().unwrap()
                        + game["crossed"].as_array().unwrap().len() as u64
                        + 1;
                    [-1, 1][usize::from(last_mover % 2 == seat)]
                }
            })
            .sum(),
    };
    Some(["loss", "draw", "win"][(lead.signum() + 1) as usize])
}

pub fn sorted_by_time<'a>(views: impl Iterator<Item = &'a Value>, field: &str) -> Vec<Value> {
    let mut views: Vec<Value> = views.cloned().collect();
    let time =
        |view: &Value| chrono::DateTime::parse_from_rfc3339(view[field].as_str().unwrap()).unwrap();
    views.sort_by_key(|view| (time(view), view["id"].to_string()));
    views
}
