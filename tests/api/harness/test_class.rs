use serde_json::{Value, json};

use super::{Client, Reply};

/// A class whose pupils are signed in.
pub struct TestClass {
    pub id: String,
    pub path: String,
    pub teacher: Client,
    pub pupils: Vec<Client>,
    pub codes: Vec<String>,
}

impl TestClass {
    #[track_caller]
    pub fn create(teacher: &Client, name: &str, pupils: &[impl AsRef<str>]) -> Self {
        let id = teacher
            .post("/v1/classes", json!({"name": name}))
            .expect(201)["id"]
            .as_str()
            .unwrap()
            .to_owned();
        let mut class = Self {
            path: format!("/v1/classes/{id}"),
            id,
            teacher: teacher.clone(),
            pupils: Vec::new(),
            codes: Vec::new(),
        };
        let names: Vec<&str> = pupils.iter().map(AsRef::as_ref).collect();
        for card in class.add(json!(names)).expect(201)["items"]
            .as_array()
            .unwrap()
        {
            let code = card["sign_in_code"].as_str().unwrap();
            class
                .pupils
                .push(teacher.signed_in(&teacher.sign_in_pupil(code).expect(201)));
            class.codes.push(code.to_owned());
        }
        class
    }

    pub fn add(&self, names: Value) -> Reply {
        self.teacher
            .post(&format!("{}/pupils", self.path), json!({"names": names}))
    }

    pub fn pupil_path(&self, place: usize) -> String {
        format!("{}/pupils/{}", self.path, self.pupils[place].id)
    }

    pub fn roster(&self) -> Value {
        self.teacher.get(&format!("{}/pupils", self.path)).ok()["items"].take()
    }

    pub fn assign(&self, title: &str, tasks: Value) -> Reply {
        self.teacher.post(
            &format!("{}/assignments", self.path),
            json!({"title": title, "tasks": tasks}),
        )
    }
}

impl Client {
    pub fn sign_in_pupil(&self, code: &str) -> Reply {
        self.post("/v1/tokens/pupil", json!({"sign_in_code": code}))
    }

    /// The id of puzzle 211 after 11, which 33 and then 51 solve.
    pub fn publish_puzzle(&self) -> String {
        let puzzle = json!({"preset": "new-scientist-211", "crossed": [11], "plies": 3, "title": "After 11"});
        self.post("/v1/puzzles", puzzle).expect(201)["id"]
            .as_str()
            .unwrap()
            .to_owned()
    }
}
