use std::collections::{BTreeSet, HashSet};

use serde_json::{Value, json};

use crate::harness::{
    Client, PUZZLE, Server, TRIPLE_NINE, TestClass, TestMatch, TestTournament, crossnine,
    run_to_end,
};
use crate::identities::{Provider, server_for};

pub const COMMITTED: &str = include_str!("../../openapi/openapi.json");

/// Each operation's method, path and description.
fn operations(spec: &Value) -> impl Iterator<Item = (String, &str, &Value)> {
    spec["paths"]
        .as_object()
        .unwrap()
        .iter()
        .flat_map(|(path, item)| {
            item.as_object()
                .unwrap()
                .iter()
                .map(move |(method, operation)| (method.to_uppercase(), &**path, operation))
        })
}

#[test]
fn the_committed_spec_is_the_one_served() {
    let (_, printed) = run_to_end(crossnine().arg("openapi"));
    assert!(
        printed == COMMITTED,
        "run: cargo run -- openapi > openapi/openapi.json"
    );
    assert!(Server::start().anyone().get("/openapi.json").text == COMMITTED);
}

#[test]
fn the_spec_has_nothing_that_client_generators_mangle() {
    for banned in ["\"oneOf\"", "\"anyOf\"", "\"null\""] {
        assert!(!COMMITTED.contains(banned), "{banned}");
    }
    let spec: Value = COMMITTED.parse().unwrap();
    for reference in COMMITTED.split("\"$ref\": \"#").skip(1) {
        let pointer = reference.split('"').next().unwrap();
        assert!(spec.pointer(pointer).is_some(), "{pointer}");
    }
    let mut names = HashSet::new();
    for (method, path, operation) in operations(&spec) {
        assert!(operation["summary"].is_string(), "{method} {path}");
        assert!(
            names.insert(operation["operationId"].as_str().unwrap()),
            "{method} {path}"
        );
    }
}

#[test]
fn every_error_has_an_example_of_each_code_that_it_names() {
    let spec: Value = COMMITTED.parse().unwrap();
    let all_codes = &spec["components"]["schemas"]["Problem"]["properties"]["code"]["description"];
    let quoted = |text: &Value| -> BTreeSet<String> {
        let parts = text.as_str().unwrap().split('`');
        parts.skip(1).step_by(2).map(str::to_owned).collect()
    };
    let mut lacking = Vec::new();
    for (method, path, operation) in operations(&spec) {
        let responses = operation["responses"].as_object().unwrap();
        for (status, response) in responses.iter().filter(|(status, _)| &***status >= "400") {
            let examples = response["content"]["application/problem+json"]["examples"].as_object();
            let shown = examples.into_iter().flatten().map(|(_, example)| {
                let pointer = &example["$ref"].as_str().unwrap()[1..];
                let problem = &spec.pointer(pointer).unwrap()["value"];
                assert_eq!(&problem["status"].to_string(), status);
                problem["code"].as_str().unwrap().to_owned()
            });
            let named = &quoted(&response["description"]) & &quoted(all_codes);
            if named.is_empty() || named != shown.collect() {
                lacking.push(format!("{method} {path} {status}"));
            }
        }
    }
    assert!(lacking.is_empty(), "see problem_examples.rs: {lacking:#?}");
}

/// A match in which the player may send this route's example.
fn match_for(path: &str, player: &Client, other: &Client) -> TestMatch {
    let game = if path.contains("triple-nine") {
        TRIPLE_NINE
    } else {
        PUZZLE
    };
    let route = path.rsplit('/').next().unwrap();
    let test_match = match route {
        "join" | "decline" => TestMatch::create(other, game, json!({"opponent": player.username})),
        "cancel" => TestMatch::create(player, game, json!({})),
        "additions" => TestMatch::guessing(other, player, 297),
        "clues" => TestMatch::between(player, other, game, json!({"clues": "keeper"})),
        _ => TestMatch::between(player, other, game, json!({})),
    };
    match route {
        "review" | "rematch" => drop(test_match.ask(other, "resign").ok()),
        "clues" => drop((
            test_match.keep(player, 297).ok(),
            test_match.add(other, 123).ok(),
        )),
        _ => {}
    }
    test_match
}

fn example_query(operation: &Value) -> String {
    let parameters = operation["parameters"].as_array().into_iter().flatten();
    let examples = parameters
        .filter(|parameter| parameter["in"] == "query")
        .filter_map(|parameter| {
            parameter["name"]
                .as_str()
                .zip(parameter["example"].as_str())
        });
    form_urlencoded::Serializer::new(String::new())
        .extend_pairs(examples)
        .finish()
}

fn first_item(list: Value) -> Value {
    list["items"][0]["id"].clone()
}

#[test]
fn every_example_works() {
    let provider = Provider::start();
    let server = server_for(&[&provider]);
    let spec: Value = COMMITTED.parse().unwrap();
    let mut operations: Vec<_> = operations(&spec).collect();
    // Other examples name the example player, and recovering her account changes her password.
    operations.sort_by_key(|(method, path, _)| {
        (
            *path == "/v1/recoveries",
            (&**method, *path) != ("POST", "/v1/players"),
        )
    });

    for (method, template, operation) in operations {
        let (player, other) = (server.guest(), server.guest());
        let id_token =
            |nonce: &Value| provider.token(1, json!({"sub": player.username, "nonce": nonce}));
        if matches!(
            template,
            "/v1/me/recovery-code" | "/v1/me/identities/{id}" | "/v1/tokens/current/proof"
        ) {
            let password = json!({"password": "correct horse"}).to_string();
            player.send("PUT", "/v1/me/credentials", password).ok();
        }
        let is_of_class = ["/v1/classes", "/v1/assignments", "/v1/tokens/pupil"]
            .iter()
            .any(|start| template.starts_with(start));
        let class = is_of_class.then(|| {
            player
                .put("/v1/me/credentials", json!({"password": "correct horse"}))
                .ok();
            TestClass::create(&player, "CM2", &["Tom"])
        });
        let class = || class.as_ref().unwrap();
        let mut path = template.to_owned();
        let parameters = operation["parameters"].as_array().into_iter().flatten();
        for parameter in parameters.filter(|parameter| parameter["in"] == "path") {
            let name = parameter["name"].as_str().unwrap();
            let value = match name {
                "id" if template.starts_with("/v1/puzzles") => {
                    let puzzle = spec["components"]["schemas"]["NewPuzzle"]["example"].clone();
                    player.post("/v1/puzzles", puzzle).expect(201)["id"].clone()
                }
                "id" if template.starts_with("/v1/tournaments") => {
                    let entrants = [player.clone(), other.clone()];
                    let tournament = TestTournament::create(&player, &entrants, json!({}));
                    if template.contains("{number}") {
                        tournament.start_round();
                    }
                    json!(tournament.id)
                }
                "id" if template.starts_with("/v1/classes") => json!(class().id),
                "id" if template.starts_with("/v1/assignments") => class()
                    .assign("Homework", json!([{"type": "guess_within", "moves": 9}]))
                    .expect(201)["id"]
                    .take(),
                "pupil" => json!(class().pupils[0].id),
                "number" => json!("1"),
                "id" if template.starts_with("/v1/tokens") => {
                    first_item(player.get("/v1/tokens").ok())
                }
                "id" if template.starts_with("/v1/me/identities") => {
                    let link = json!({"id_token": id_token(&Value::Null)}).to_string();
                    player.send("PUT", "/v1/me/identities", link).ok();
                    first_item(player.get("/v1/me/identities").ok())
                }
                "id" if template.starts_with("/v1/admin/reports") => {
                    let report = json!({"username": "ada", "reason": "other"});
                    other.post("/v1/reports", report).expect(201)["id"].clone()
                }
                "id" if method == "DELETE" => {
                    let written = json!({"up_to": 1, "games": [{"crossed": [1]}]});
                    let imported = player.post("/v1/cross-purposes/imports", written);
                    imported.expect(201)["id"].clone()
                }
                "id" => json!(match_for(template, &player, &other).id),
                "code" => {
                    TestMatch::try_create(&other, PUZZLE, json!({})).json["invite_code"].clone()
                }
                _ => parameter["example"].clone(),
            };
            path = path.replace(&format!("{{{name}}}"), value.as_str().unwrap());
        }
        if template.ends_with("/progress")
            || matches!(
                (&*method, template),
                ("GET", "/v1/players" | "/v1/cross-purposes/explorer")
            )
        {
            path = format!("{path}?{}", example_query(operation));
        }
        let schema =
            operation["requestBody"]["content"]["application/json"]["schema"]["$ref"].as_str();
        let example = schema.map(|schema| {
            let pointer = format!("{}/example", &schema[1..]);
            let mut example = spec.pointer(&pointer).expect(schema).clone();
            // No example can hold a real secret, so these are pasted in.
            if example["id_token"].is_string() {
                example["id_token"] = json!(id_token(&example["nonce"]));
            }
            if example["recovery_code"].is_string() {
                let issued = server.operator().act("/v1/admin/players/ada/recovery-code");
                example["recovery_code"] = issued.expect(201)["recovery_code"].clone();
            }
            if example["sign_in_code"].is_string() {
                example["sign_in_code"] = json!(class().codes[0]);
            }
            if example["join_code"].is_string() {
                example["join_code"] = player
                    .act(&format!("{}/join-code", class().path))
                    .expect(201)["join_code"]
                    .take();
            }
            example.to_string()
        });

        let caller = if template.starts_with("/v1/admin/") || template == "/metrics" {
            server.operator()
        } else {
            player
        };
        let body = example.unwrap_or_default().into();
        let answer = caller.open(&method, &path, body).unwrap();
        let status = answer.status();
        assert!(status.is_success(), "{method} {template}: {status}");
        let documented = &operation["responses"][status.as_str()];
        assert!(documented.is_object(), "{method} {template}: {status}");
        let location = answer.headers().get("location");
        assert_eq!(
            location.is_some(),
            documented["headers"]["Location"].is_object(),
            "{method} {template}"
        );
        if let Some(location) = location {
            caller.get(location.to_str().unwrap()).ok();
        }
    }
}

#[test]
fn swagger_ui_is_in_the_binary() {
    let server = Server::start();
    assert!(server.anyone().get("/docs").text.contains("swagger-ui"));
    assert!(
        server
            .anyone()
            .get("/docs/swagger-initializer.js")
            .text
            .contains("/openapi.json")
    );
    assert!(server.anyone().get("/docs/swagger-ui-bundle.js").text.len() > 100_000);
}
