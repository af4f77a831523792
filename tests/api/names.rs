use serde_json::json;

use crate::harness::{Client, Server};
use crate::identities::{Provider, server_for};

#[test]
fn a_name_loses_what_is_invisible_unless_it_is_spelt_with_it() {
    let server = Server::start();
    let guest = server.guest();
    let stored = |name: &str| {
        guest.patch("/v1/me", json!({"display_name": name})).ok()["display_name"].clone()
    };
    for blank in [
        "\u{200B}",
        "\u{2060}",
        "\u{2800}",
        "\u{3164}",
        " \u{200D}\u{FE0F}\u{FEFF}\u{FFA0} ",
        "\u{1D159}",
        "\u{1D159} \u{1D165}",
        "\u{301}\u{20DD}",
        "\u{E000}",
        "\u{FFFF}",
        "\u{FFF9}\u{FFFB}",
    ] {
        assert_eq!((stored("Ada"), stored(blank)), (json!("Ada"), json!(null)));
    }
    for hidden in [
        '\u{202E}', '\u{2028}', '\u{2029}', '\u{2066}', '\u{200B}', '\u{AD}',
    ] {
        assert_eq!(stored(&format!("A{hidden}da")), "Ada");
    }
    let wales = "🏴\u{E0067}\u{E0062}\u{E0077}\u{E006C}\u{E0073}\u{E007F}";
    for spelt in [
        "👩\u{200D}🔬",
        "❤\u{FE0F}",
        wales,
        "علی\u{200C}رضا",
        "⠁\u{2800}⠃",
        "e\u{301}",
        "?",
        "7",
    ] {
        assert_eq!(stored(spelt), spelt);
    }
}

#[test]
fn reserved_names_are_refused_by_default_wherever_a_name_is_set() {
    let provider = Provider::start();
    let server = server_for(&[&provider]);
    let (anyone, guest) = (server.anyone(), server.guest());
    let by_identity = anyone.enter(anyone.sign_in_by(&provider.token_of("ada")));
    let with_password = |name: &str| json!({"username": name, "password": Client::PASSWORD});
    for name in ["Moderator", "Admin_1", "m-o-d", "guest-abc", "GUEST-abc"] {
        let mut as_display_name = with_password("lovelace");
        as_display_name["display_name"] = json!(name);
        for reply in [
            anyone.register(name, Client::PASSWORD),
            anyone.post("/v1/players", as_display_name),
            guest.put("/v1/me/credentials", with_password(name)),
            guest.patch("/v1/me", json!({"display_name": name})),
            by_identity.patch("/v1/me", json!({"username": name})),
        ] {
            reply.refused(422, "name_not_allowed", "reserved");
        }
    }
    for name in [
        "You",
        "Perfect bot",
        "Ｍｏｄｅｒａｔｏｒ",
        "Mode\u{200B}rator",
    ] {
        (guest.patch("/v1/me", json!({"display_name": name}))).refused(
            422,
            "name_not_allowed",
            "reserved",
        );
    }
    for name in ["Cassandra", "Scunthorpe", "modest", "sh1thead"] {
        by_identity.patch("/v1/me", json!({"username": name})).ok();
    }
    (guest.put("/v1/me/credentials", with_password(&guest.username))).ok();
}

#[test]
fn common_passwords_are_refused_by_default_wherever_one_is_set() {
    let server = Server::start();
    let (ada, guest) = (server.player("lovelace"), server.guest());
    let code = ada.new_recovery_code();
    for password in ["password123", "qwertyuiop", "12345678", "iloveyou"] {
        for reply in [
            server.anyone().register("grace", password),
            guest.put("/v1/me/credentials", json!({"password": password})),
            ada.change_password(Client::PASSWORD, password),
            ada.recover("lovelace", &code, password),
        ] {
            reply.problem(422, "weak_password");
        }
    }
    (server.anyone().register("zyxxwyvern", "zyxxwyvern1")).problem(422, "weak_password");
    (ada.recover("lovelace", &code, Client::NEW_PASSWORD)).expect(201);
}

#[test]
fn a_stored_reserved_name_and_common_password_still_serve() {
    const HASH_OF_PASSWORD123: &str = "$argon2id$v=19$m=19456,t=2,p=1$eXTo8HK2K+b34GMFcKbsiA$rzZ81WRwql6S3Rv7lsAPvBMCWyH/wDPi5kNu31bVqpc";
    let server = Server::start();
    server.sql(&format!(
        "INSERT INTO players (id, username, display_name, password_hash)
         VALUES (gen_random_uuid(), 'Moderator', 'Admin', '{HASH_OF_PASSWORD123}')"
    ));
    let anyone = server.anyone();
    let player = anyone.enter(anyone.sign_in("moderator", "password123"));
    player.prove(json!({"password": "password123"})).expect(204);
    player
        .patch("/v1/me", json!({"display_name": "Admin"}))
        .ok();
    let change = json!({"username": "Moderator", "current_password": "password123",
                        "password": Client::PASSWORD});
    player.put("/v1/me/credentials", change).ok();
}

#[test]
fn rude_words_are_refused_only_where_the_filter_is_on() {
    let server = Server::with(&[("CROSSNINE_SIGN_UP_CHECKS", "on")]);
    let (anyone, guest) = (server.anyone(), server.guest());
    (anyone.register("sh1thead", Client::PASSWORD)).refused(422, "name_not_allowed", "offensive");
    for username in ["lovelace", "Scunthorpe", "classic_bass"] {
        anyone.register(username, Client::PASSWORD).expect(201);
    }
    let call = |guest: &Client, name| guest.patch("/v1/me", json!({"display_name": name}));
    call(&guest, "shit head").refused(422, "name_not_allowed", "offensive");
    call(&guest, "Łukasz 你好").ok();
    call(&guest.via(&server.twin()), "shit head").ok();
}

#[test]
fn full_players_are_found_by_the_start_of_their_username() {
    let server = Server::start();
    let guest = server.guest();
    server.sql(
        "INSERT INTO players (id, username, password_hash) SELECT gen_random_uuid(), name, ''
         FROM unnest('{adz,Ada,ad_a,ad-a,adam,bad,ae1,gus,Guess,guests}'::text[]) AS name",
    );
    let found = |prefix: &str| {
        let players = guest.all(&format!("/v1/players?limit=2&prefix={prefix}"));
        let names: Vec<_> = players
            .iter()
            .map(|player| player["username"].as_str().unwrap())
            .collect();
        names.join(" ")
    };
    assert_eq!(found("AD"), "ad-a ad_a Ada adam adz");
    assert_eq!(found("ad_"), "ad_a");
    assert_eq!(found("g"), "Guess guests gus");
    assert_eq!(found(&guest.username), "");
    guest.get("/v1/players?prefix=%25").invalid("prefix");
    guest.get("/v1/players").invalid("prefix");
    server
        .anyone()
        .get("/v1/players?prefix=ad")
        .problem(401, "unauthenticated");
}

#[test]
fn a_list_of_players_goes_on_though_the_last_one_shown_has_gone() {
    let server = Server::start();
    let [_, abe, ..] = ["aab", "Abe", "ada", "amy"].map(|name| server.player(name));
    let guest = server.guest();
    let first = guest.get("/v1/players?prefix=a&limit=2").ok();
    abe.delete("/v1/me").expect(204);
    let cursor = first["next_cursor"].as_str().unwrap();
    let second = guest
        .get(&format!("/v1/players?prefix=a&limit=2&cursor={cursor}"))
        .ok();
    assert_eq!(
        crate::history::columns(&second["items"], "username"),
        json!([["ada"], ["amy"]])
    );
}
