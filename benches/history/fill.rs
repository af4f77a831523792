//! A database of old matches, and the analysis job's work of filling them in.

use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::rows::{MATCH_COLUMNS, Year, player_id};
use crate::store::Store;

const MATCHES_PER_COPY: u32 = 50_000;
/// Judging them all would take longest, and changes only values in rows that are there anyway.
const MATCHES_JUDGED: u32 = 1_000;
const DERIVED: &str = "'explorer_games', 'explorer_positions', 'explorer_choices',
                       'progress_days', 'rating_history'";
/// Indexes every match, as that release's job had. Board ids are still missing, and so is all that
/// the queue is to give, so the upgrade has no less to do than from a database that was in use.
const AS_RELEASE_6: &str = "
    SELECT note_endings(array_agg(id), array_agg(board_id), true) FROM matches;
    DELETE FROM history_backfill;
    CREATE FUNCTION skip_row() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RETURN NULL; END';
    CREATE TRIGGER skip_judging BEFORE INSERT ON analysis_queue
        FOR EACH ROW WHEN (NEW.step = 'judge') EXECUTE FUNCTION skip_row();
    VACUUM ANALYZE";

pub fn fill(match_count: u32) {
    let store = Store::create(match_count);
    store.migrate_to(1);
    store_matches(&store, Year::of(match_count));
    store.migrate_to(6);
    store.sql(AS_RELEASE_6);

    let stopped = Instant::now();
    let _server = store.serve();
    let seconds = stopped.elapsed().as_secs_f64();
    println!("An upgrade from schema 6 with {match_count} matches served after {seconds:.1} s.");

    let started = Instant::now();
    let await_empty = |rows: &str| {
        while store.sql(&format!("SELECT EXISTS (SELECT FROM {rows})")) == "t" {
            sleep(Duration::from_millis(200));
        }
        started.elapsed().as_secs_f64()
    };
    await_empty("analysis_queue");
    let counted = await_empty("ratings WHERE check_at <= now()");
    store.sql(&format!(
        "DROP TRIGGER skip_judging ON analysis_queue;
         INSERT INTO analysis_queue SELECT id, 'judge', 1000, now() FROM matches
         WHERE status = 'finished' LIMIT {MATCHES_JUDGED}"
    ));
    let judging = await_empty("analysis_queue") - counted;
    println!(
        "Of {match_count} old matches, a second's work counts and rates {:.0}; \
         or judges {:.0}.",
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
