//! How a server's certificate is checked. sqlx ignores a parameter that it does not know, and reads
//! some more loosely than `psql` does, either of which would turn checks off unseen.

use std::collections::HashMap;
use std::path::Path;

use anyhow::{anyhow, bail, ensure};
use sqlx::postgres::PgConnectOptions;
use sqlx::postgres::PgSslMode::{self, Allow, Disable, Prefer, Require, VerifyCa, VerifyFull};

use crate::app::loopback::is_loopback;

pub const ADVICE: &str = "in the URL's query, sslrootcert=FILE trusts the server's own authority, \
    sslmode=require takes any certificate, and sslmode=disable allows plain text";

/// Each parameter of a URL, and the variable that stands in for it.
const PARAMETERS: [(&str, &str); 5] = [
    ("sslmode", "PGSSLMODE"),
    ("sslrootcert", "PGSSLROOTCERT"),
    ("sslcert", "PGSSLCERT"),
    ("sslkey", "PGSSLKEY"),
    ("channel_binding", "PGCHANNELBINDING"),
];

pub struct Settings {
    /// `None` if nothing asks for one.
    mode: Option<PgSslMode>,
    /// Whether a connection goes elsewhere than to the host that is named.
    has_remote_address: bool,
    has_only_system_roots: bool,
}

impl Settings {
    /// No message quotes a value, which could be a misplaced password.
    pub fn read(query: &str, variable: impl Fn(&str) -> Option<String>) -> anyhow::Result<Self> {
        let in_url: HashMap<_, _> = form_urlencoded::parse(query.as_bytes()).collect();
        for name in in_url.keys() {
            let folded = name.to_ascii_lowercase();
            let is_about_tls = folded.starts_with("ssl") || folded.starts_with("channel");
            ensure!(
                !is_about_tls || PARAMETERS.iter().any(|(known, _)| known == name),
                "the only TLS parameters are sslmode, sslrootcert, sslcert, sslkey and channel_binding"
            );
        }
        // Each value comes with the name under which it was given.
        let [mode, root, certificate, key, binding] = PARAMETERS.map(|(parameter, fallback)| {
            let given = in_url
                .get(parameter)
                .map(|value| (parameter, value.to_string()));
            given.or_else(|| Some((fallback, variable(fallback).filter(|set| !set.is_empty())?)))
        });

        let has_only_system_roots = root.as_ref().is_some_and(|(_, value)| value == "system");
        let root_file = root.filter(|_| !has_only_system_roots);
        for (name, path) in [&root_file, &certificate, &key].into_iter().flatten() {
            // sqlx also takes a variable that holds the PEM text itself.
            let is_usable = Path::new(path).is_file() || path.trim().starts_with("-----BEGIN");
            ensure!(is_usable, "{name} must name a file that exists");
        }
        let needs_binding = match binding.as_ref().map(|(name, value)| (name, value.as_str())) {
            None | Some((_, "disable" | "prefer")) => false,
            Some((_, "require")) => true,
            Some((name, _)) => bail!("{name} is one of disable, prefer, require"),
        };
        let asked = mode.map(|(name, value)| {
            value.parse().map_err(|_| {
                anyhow!("{name} is one of disable, allow, prefer, require, verify-ca, verify-full")
            })
        });

        // sqlx cannot bind a password to its channel. Checking the server's name stops the same
        // attack.
        let needs_name = has_only_system_roots || needs_binding;
        // sqlx always trusts the system's roots too, so any public certificate would pass a check
        // that leaves out the name.
        let mode = match asked.transpose()? {
            Some(Disable | Allow) if needs_name => {
                bail!("sslrootcert=system and channel_binding=require need sslmode=verify-full")
            }
            _ if needs_name => Some(VerifyFull),
            Some(VerifyCa) => Some(VerifyFull),
            Some(Require) if root_file.is_some() => Some(VerifyFull),
            None | Some(Prefer) if in_url.contains_key("sslrootcert") => Some(VerifyFull),
            asked => asked,
        };
        let address = in_url.get("hostaddr").map(|address| address.to_string());
        let address = address.or_else(|| variable("PGHOSTADDR"));
        Ok(Self {
            mode,
            has_remote_address: address.is_some_and(|address| !is_loopback(&address)),
            has_only_system_roots,
        })
    }

    pub fn apply(&self, options: PgConnectOptions) -> PgConnectOptions {
        let host = options.get_host();
        let is_local = options.get_socket().is_some()
            || host.starts_with('/')
            || (is_loopback(host) && !self.has_remote_address);
        let default = if is_local { Prefer } else { VerifyFull };
        let options = options.ssl_mode(self.mode.unwrap_or(default));
        if self.has_only_system_roots {
            // sqlx would look for a file called `system`.
            return options.ssl_root_cert_from_pem(Vec::new());
        }
        options
    }
}

#[cfg(test)]
mod tests {
    use super::Settings;

    fn mode_at(host: &str, query: &str, variables: &[(&str, &str)]) -> String {
        let variable = |name: &str| Some(variables.iter().find(|set| set.0 == name)?.1.to_owned());
        let server = super::PgConnectOptions::new_without_pgpass().host(host);
        match Settings::read(query, variable) {
            Ok(settings) => format!("{:?}", settings.apply(server).get_ssl_mode()),
            Err(error) => error.to_string(),
        }
    }

    fn mode(query: &str, variables: &[(&str, &str)]) -> String {
        mode_at("localhost", query, variables)
    }

    #[test]
    fn another_machine_is_verified_unless_the_url_says_otherwise() {
        for (host, query, expected) in [
            ("db.example.org", "", "VerifyFull"),
            ("192.0.2.1", "", "VerifyFull"),
            ("localhost.example.org", "", "VerifyFull"),
            ("localhost", "hostaddr=192.0.2.1", "VerifyFull"),
            ("db.example.org", "sslmode=disable", "Disable"),
            ("db.example.org", "sslmode=require", "Require"),
            ("127.0.0.2", "", "Prefer"),
            ("[::1]", "", "Prefer"),
            ("/run/postgresql", "", "Prefer"),
        ] {
            assert_eq!(mode_at(host, query, &[]), expected, "{host} {query}");
        }
    }

    #[test]
    fn whatever_asks_for_a_check_gets_one() {
        for (query, expected) in [
            ("", "Prefer"),
            ("sslmode=require", "Require"),
            ("sslmode=require&sslrootcert=Cargo.toml", "VerifyFull"),
            ("sslrootcert=Cargo.toml", "VerifyFull"),
            ("sslmode=disable&sslrootcert=Cargo.toml", "Disable"),
            ("sslmode=verify-ca", "VerifyFull"),
            ("sslrootcert=system", "VerifyFull"),
            ("sslmode=require&channel_binding=require", "VerifyFull"),
            ("channel_binding=prefer", "Prefer"),
        ] {
            assert_eq!(mode(query, &[]), expected, "{query}");
        }
        assert_eq!(
            mode("sslmode=require", &[("PGSSLROOTCERT", "Cargo.toml")]),
            "VerifyFull"
        );
        assert_eq!(mode("", &[("PGCHANNELBINDING", "require")]), "VerifyFull");
        assert_eq!(
            mode("sslmode=require", &[("PGSSLMODE", "disable")]),
            "Require"
        );
    }

    #[test]
    fn a_slip_is_refused_by_name() {
        for (query, variables, named) in [
            ("sslmode=verify_full", &[][..], "sslmode is one of"),
            ("", &[("PGSSLMODE", "verify_full")], "PGSSLMODE is one of"),
            (
                "",
                &[("PGSSLROOTCERT", "/nowhere")],
                "PGSSLROOTCERT must name a file",
            ),
            ("channel_binding=required", &[], "channel_binding is one of"),
            ("channelbinding=require", &[], "the only TLS parameters"),
            (
                "sslmode=disable&channel_binding=require",
                &[],
                "need sslmode=verify-full",
            ),
        ] {
            assert!(
                mode(query, variables).contains(named),
                "{query} {variables:?}"
            );
        }
    }
}
