//! Every `GET` route of the spec, with each value that a parameter can take here.

use serde_json::Value;

use crate::spec::COMMITTED;

const UNKNOWN_ID: &str = "01900000-0000-7000-8000-000000000000";

/// The things in a scene that a request can name.
#[derive(Clone, Default)]
pub struct Values {
    pub ids: Vec<String>,
    pub usernames: Vec<String>,
    pub board_ids: Vec<String>,
    pub codes: Vec<String>,
    pub pupils: Vec<String>,
}

impl Values {
    pub fn with(&self, more: &Self) -> Self {
        Self {
            ids: [&*self.ids, &more.ids].concat(),
            usernames: [&*self.usernames, &more.usernames].concat(),
            board_ids: [&*self.board_ids, &more.board_ids].concat(),
            pupils: [&*self.pupils, &more.pupils].concat(),
            codes: [&*self.codes, &more.codes].concat(),
        }
    }

    /// One of these that the path names, and one like it that does not exist.
    pub fn one_in(&self, path: &str) -> Option<(&str, &'static str)> {
        let kinds = [
            (&self.ids, UNKNOWN_ID),
            (&self.pupils, UNKNOWN_ID),
            (&self.codes, "000-000-000"),
            (&self.usernames, "nobody"),
            (&self.board_ids, "0123456789abcdef0123456789abcdef"),
        ];
        kinds.into_iter().find_map(|(values, made_up)| {
            let named = values.iter().find(|&value| path.contains(value))?;
            Some((&**named, made_up))
        })
    }

    /// A parameter that is not known here fails the test, until someone says what it can name.
    fn of(&self, parameter: &Value) -> Vec<String> {
        let words = |words: &str| words.split_whitespace().map(str::to_owned).collect();
        match parameter["name"].as_str().unwrap() {
            _ if parameter["schema"]["type"] == "boolean" => words("true false"),
            "id" | "tournament_id" | "class_id" => self.ids.clone(),
            "username" | "other" | "player" | "opponent" | "prefix" => self.usernames.clone(),
            "board_id" => self.board_ids.clone(),
            "pupil" => self.pupils.clone(),
            "bot" => words("easy"),
            "code" => self.codes.clone(),
            "kind" => words("cross_purposes triple_nine"),
            "status" => words("waiting active finished cancelled"),
            "result" => words("win loss draw"),
            "against" => words("people bots"),
            "format" => words("csv trf"),
            "interval" => words("month"),
            "since" | "finished_since" | "date" => words("2026-01-05"),
            "until" | "finished_until" => words("2999-01-01"),
            "preset" => words("new-scientist-211"),
            "up_to" => words("77"),
            "limit" | "number" | "level" => words("1"),
            // These only narrow or delay what other requests here get.
            "cursor" | "after_version" | "wait" | "numbers" | "opening" | "crossed" | "line" => {
                Vec::new()
            }
            other => panic!("which values can `{other}` take?"),
        }
    }
}

/// Each route with every mix of the parameters that it needs, alone and with each other one.
pub fn every_get(values: &Values) -> Vec<String> {
    let spec: Value = COMMITTED.parse().unwrap();
    let mut all = Vec::new();
    for (template, item) in spec["paths"].as_object().unwrap() {
        let Some(operation) = item.get("get") else {
            continue;
        };
        let (needed, optional): (Vec<_>, Vec<_>) = (operation["parameters"].as_array().into_iter())
            .flatten()
            .filter(|parameter| parameter["in"] != "header")
            .partition(|parameter| parameter["required"] == true);
        let fill = |paths: &[String], parameter: &Value| {
            let (name, mut filled) = (parameter["name"].as_str().unwrap(), Vec::new());
            for value in values.of(parameter) {
                filled.extend(paths.iter().map(|path| match parameter["in"].as_str() {
                    Some("path") => path.replace(&format!("{{{name}}}"), &value),
                    _ if path.contains('?') => format!("{path}&{name}={value}"),
                    _ => format!("{path}?{name}={value}"),
                }));
            }
            filled
        };
        let bare = needed
            .iter()
            .fold(vec![template.clone()], |paths, it| fill(&paths, it));
        assert!(!bare.is_empty(), "the scene has nothing for {template}");
        all.extend(optional.iter().flat_map(|parameter| fill(&bare, parameter)));
        all.extend(bare);
    }
    all
}
