//! Reading a database's URL.

use anyhow::{anyhow, ensure};
use sqlx::postgres::PgConnectOptions;

use super::tls;

const FORM: &str = "expected postgres://USER:PASSWORD@HOST:PORT/DATABASE, with any special \
                    characters percent-encoded";

/// What sqlx reads, with the one parameter that only we do.
const PARAMETERS: &str = "application_name channel_binding dbname host hostaddr options password \
    port sslcert sslkey sslmode sslrootcert statement-cache-capacity user";

/// One set of options for each `HOST:PORT`, of which there may be several with commas between.
/// The parser's own message is left out, because it can quote the password.
pub fn parse(url: &str) -> anyhow::Result<Vec<PgConnectOptions>> {
    let (scheme, rest) = url.split_once("://").unwrap_or_default();
    ensure!(matches!(scheme, "postgres" | "postgresql"), FORM);
    let (authority, tail) = rest.split_at(rest.find(['/', '?']).unwrap_or(rest.len()));
    let (user, hosts) = authority.split_at(authority.rfind('@').map_or(0, |at| at + 1));
    let (_, query) = tail.split_once('?').unwrap_or_default();
    let tls = tls::Settings::read(query, |name| std::env::var(name).ok())?;

    let options_for = |host| {
        let single = format!("{scheme}://{user}{host}{tail}");
        let options: PgConnectOptions = single.parse().map_err(|_| anyhow!(FORM))?;
        // PgBouncer refuses a connection that sets `extra_float_digits`.
        Ok(tls.apply(options).extra_float_digits(None))
    };
    let servers = hosts
        .split(',')
        .map(options_for)
        .collect::<anyhow::Result<_>>()?;
    warn_of_unknown_parameters(query);
    Ok(servers)
}

/// A value may be a password, and so may a name with none, if an `&` was not encoded.
fn warn_of_unknown_parameters(query: &str) {
    for (name, value) in form_urlencoded::parse(query.as_bytes()) {
        let is_known =
            name.starts_with("options[") || PARAMETERS.split(' ').any(|known| known == name);
        if !is_known && !value.is_empty() {
            tracing::warn!("the parameter {name} in the database's URL is unknown, and ignored");
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn each_host_gets_the_rest_of_the_url() {
        let servers = super::parse("postgres://ada:a,b%40c@one:6432,two,[::1]:7/games").unwrap();
        let described: Vec<_> = (servers.iter())
            .map(|to| {
                (
                    to.get_username(),
                    to.get_host(),
                    to.get_port(),
                    to.get_database().unwrap(),
                )
            })
            .collect();
        let expected = [("one", 6432), ("two", 5432), ("[::1]", 7)];
        assert_eq!(
            described,
            expected.map(|(host, port)| ("ada", host, port, "games"))
        );
    }
}
