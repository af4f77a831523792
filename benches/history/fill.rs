//! A database of old matches, and the analysis job's work of filling them in.

use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::rows::{MATCH_COLUMNS, Year, player_id};
use crate::store::Store;

const MATCHES_PER_COPY: u32 = 50_000;
/// Judging them all would take longest, and changes only values in rows that are there anyway.
const MATCHES_JUDGED: u32 = 1_000;
const DERIVED: &str = "'ended_matches', 'explorer_games', 'explorer_positions', 'explorer_choices',
                       'progress_days', 'rating_history'";

pub fn fill(match_count: u32) {
    let store = Store::create(match_count);
    drop(store.serve());
    store_matches(&store, Year::of(match_count));

    let _server = store.serve();
    let started = Instant::now();
    let await_empty = |rows: &str| {
        while store.sql(&format!("SELECT EXISTS (SELECT FROM {rows})")) == "t" {
            sleep(Duration::from_millis(200));
        }
        started.elapsed().as_secs_f64()
    };
    let indexed = await_empty("history_backfill WHERE below_id IS NOT NULL");
    await_empty("analysis_queue");
    let counted = await_empty("ratings WHERE check_at <= now()");
    store.sql(&format!(
        "DROP TRIGGER skip_judging ON analysis_queue;
         INSERT INTO analysis_queue SELECT id, 'judge', true, now() FROM matches
         WHERE status = 'finished' LIMIT {MATCHES_JUDGED}"
    ));
    let judging = await_empty("analysis_queue") - counted;
    println!(
        "Of {match_count} old matches, a second's work indexes {:.0}; indexes, counts and rates {:.0}; \
         or judges {:.0}.",
        f64::from(match_count) / indexed,
        f64::from(match_count) / counted,
        f64::from(MATCHES_JUDGED) / judging,
    );

    store.sql("VACUUM FULL analysis_queue; VACUUM ANALYZE; CHECKPOINT");
    let sizes = store.sql(&format!(
        "SELECT relname, relname IN ({DERIVED}), pg_total_relation_size(relid) / {match_count} AS bytes
         FROM pg_stat_user_tables WHERE pg_total_relation_size(relid) >= {match_count}
         ORDER BY 2, bytes DESC"
    ));
    println!(
        "Table | The job's | Bytes for each match\n{}",
        sizes.replace('|', " | ")
    );
}

fn store_matches(store: &Store, mut year: Year) {
    let players =
        (0..year.player_count()).map(|number| format!("{}\tplayer{number}\n", player_id(number)));
    store.sql(&format!(
        "COPY players (id, username) FROM STDIN;\n{}\\.\n",
        players.collect::<String>()
    ));
    for first in (0..year.match_count).step_by(MATCHES_PER_COPY as usize) {
        (first..first + MATCHES_PER_COPY).for_each(|number| year.add_match(number));
        // The rows are whole, so their foreign keys need no checking.
        store.sql(&format!(
            "SET session_replication_role = replica;
             COPY matches ({MATCH_COLUMNS}) FROM STDIN;\n{}\\.
             COPY moves FROM STDIN;\n{}\\.\n",
            std::mem::take(&mut year.matches),
            std::mem::take(&mut year.moves),
        ));
    }
    store.sql(include_str!("fill.sql"));
}
