//! Moves and reads through HTTP, in turns with pgbench on the least SQL that does the same.

use std::ops::Range;

use crate::pgbench;
use crate::support::harness::Server;
use crate::support::{cpu_seconds, percentile_ms};
use crate::workload::{CLIENTS, Clients, Matches, REQUESTS_PER_MATCH, Run, Work};

const ROUNDS: usize = 5;
const MATCHES_PER_ROUND: usize = 50 * CLIENTS;

struct Round {
    limit: f64,
    run: Run,
    /// Microseconds for each request: the service's, and PostgreSQL's.
    cpu: [f64; 2],
}

impl Round {
    fn measure(server: &Server, numbers: Range<usize>, work: Work) -> Self {
        let limit = pgbench::run(server.database(), &numbers, work);
        let clients = Clients::connect(server, numbers, work);
        let processes = [server.process_id(), server.database().cluster.process_id()];
        let before = processes.map(cpu_seconds);
        let run = clients.run();
        let after = processes.map(cpu_seconds);
        let cpu = [0, 1].map(|side| (after[side] - before[side]) * 1e6 / run.times.len() as f64);
        Self { limit, run, cpu }
    }

    fn ratio(&self) -> f64 {
        self.run.per_second / self.limit
    }
}

/// Counted on a second instance, which logs each statement.
fn statements_each(server: &Server, numbers: Range<usize>, work: Work) -> f64 {
    let logging = Server::on(server.database(), &[Server::LOG_STATEMENTS]);
    let clients = Clients::connect(&logging, numbers, work);
    let before = logging.statement_count();
    clients.run();
    (logging.statement_count() - before) as f64 / (CLIENTS * REQUESTS_PER_MATCH) as f64
}

pub fn run() {
    let mut matches = Matches::new();
    println!(
        "| Work | Per second | pgbench per second | Ratio | Range of ratios | p50 ms | p99 ms \
         | Statements | Our CPU, µs | PostgreSQL's CPU, µs |\n{}|",
        "| --- ".repeat(10)
    );
    let mut numbers = 0..0;
    for (name, work) in [
        ("A move", Work::Move),
        ("A read", Work::Read),
        ("A move that both players hear of", Work::MoveWithStreams),
        (
            "The same with a clock, in a tournament",
            Work::MoveInTournament,
        ),
        ("A move and a bot's reply", Work::MoveAgainstBot),
    ] {
        // Reads are of the matches that have just been played.
        if work != Work::Read {
            numbers = matches.add(2 * CLIENTS + ROUNDS * MATCHES_PER_ROUND, work);
            pgbench::add(matches.server.database(), &numbers);
        }
        let mut next = numbers.start;
        let mut take = |count| {
            next += count;
            next - count..next
        };
        let server = &matches.server;
        let statements = statements_each(server, take(CLIENTS), work);
        Clients::connect(server, take(CLIENTS), work).run();

        let mut rounds =
            [(); ROUNDS].map(|()| Round::measure(server, take(MATCHES_PER_ROUND), work));
        rounds.sort_by(|a, b| a.ratio().total_cmp(&b.ratio()));
        let median = &rounds[ROUNDS / 2];
        println!(
            "| {name} | {:.0} | {:.0} | {:.2} | {:.2} to {:.2} | {:.1} | {:.1} | {statements:.1} | {:.0} | {:.0} |",
            median.run.per_second,
            median.limit,
            median.ratio(),
            rounds[0].ratio(),
            rounds[ROUNDS - 1].ratio(),
            percentile_ms(&median.run.times, 50),
            percentile_ms(&median.run.times, 99),
            median.cpu[0],
            median.cpu[1],
        );
    }
}
