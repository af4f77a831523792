use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use super::{Database, Reply, eventually};

/// Holds statements back inside the database, so that a test can force each order of a race.
/// Give the server [`Gate::SETTINGS`].
pub struct Gate<'a> {
    database: &'a Database,
    number: usize,
}

impl<'a> Gate<'a> {
    pub const SETTINGS: [(&'static str, &'static str); 1] =
        [("CROSSNINE_STATEMENT_TIMEOUT_MS", "60000")];

    /// Stops each statement such as `UPDATE ON matches` before it starts, if `condition` holds.
    pub fn before(database: &'a Database, event: &str, condition: &str) -> Self {
        let trigger = |name: &str| format!("TRIGGER {name} BEFORE {event} WHEN ({condition})");
        Self::by(database, trigger)
    }

    /// Stops the commit of each transaction that has changed a row in this way.
    pub fn at_commit(database: &'a Database, event: &str) -> Self {
        Self::by(database, |name| {
            format!("CONSTRAINT TRIGGER {name} AFTER {event} INITIALLY DEFERRED FOR EACH ROW")
        })
    }

    fn by(database: &'a Database, trigger: impl Fn(&str) -> String) -> Self {
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        let number = COUNT.fetch_add(1, Ordering::Relaxed);
        let trigger = trigger(&format!("gate{number}"));
        database.sql(&format!(
            "CREATE TABLE gate{number} ();
             CREATE FUNCTION gate{number}() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
                 PERFORM pg_advisory_xact_lock_shared({number}, 0);
                 WHILE NOT EXISTS (SELECT FROM gate{number}) LOOP PERFORM pg_sleep(0.01); END LOOP;
                 RETURN NEW;
             END $$;
             CREATE {trigger} EXECUTE FUNCTION gate{number}()"
        ));
        Self { database, number }
    }

    pub fn await_arrival(&self) {
        let number = self.number;
        let held = format!(
            "SELECT count(*) FROM pg_locks WHERE locktype = 'advisory' AND objsubid = 2 AND classid = {number}"
        );
        eventually("a statement is at the gate", || {
            self.database.sql(&held) != "0"
        });
    }

    /// Waits until some other statement needs a lock of the one that is held back.
    pub fn await_queue(&self) {
        let queued = "SELECT count(*) FROM pg_stat_activity
                      WHERE datname = current_database() AND wait_event_type = 'Lock'";
        eventually("a statement waits for a lock", || {
            self.database.sql(queued) != "0"
        });
    }

    /// Holds `first` back until `second` waits for it.
    pub fn race(
        &self,
        first: impl Fn() -> Reply + Sync,
        second: impl Fn() -> Reply + Sync,
    ) -> [Reply; 2] {
        thread::scope(|scope| {
            let first = scope.spawn(&first);
            self.await_arrival();
            let second = scope.spawn(&second);
            self.await_queue();
            self.open();
            [first, second].map(|request| request.join().unwrap())
        })
    }

    /// Holds `first` back until `second` has been answered.
    pub fn overtake(
        &self,
        first: impl Fn() -> Reply + Sync,
        second: impl Fn() -> Reply,
    ) -> [Reply; 2] {
        thread::scope(|scope| {
            let first = scope.spawn(&first);
            self.await_arrival();
            let second = second();
            self.open();
            [first.join().unwrap(), second]
        })
    }

    pub fn open(&self) {
        self.database
            .sql(&format!("INSERT INTO gate{} DEFAULT VALUES", self.number));
    }
}
