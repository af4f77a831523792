//! Starting and stopping the service.

use std::io::{self, Write};
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::sync::Arc;
use std::time::Duration;
use std::{process, thread};

use actix_web::{HttpServer, rt};
use anyhow::Context as _;
use rustix::process::{Resource, getrlimit, setrlimit};
use tokio::signal::unix::{SignalKind, signal};
use tracing::Instrument;

use crate::app::config::Settings;
use crate::app::context::Context;
use crate::app::services::Services;
use crate::database::{Database, await_newer_schema};
use crate::{events, http, jobs};

const BACKGROUND_CONNECTIONS: usize = 4;
/// Requests in flight at SIGTERM get this long.
const GRACE_SECONDS: u64 = 20;
/// Longer than a proxy's own idle time, so that the proxy is the one to close.
const KEEP_ALIVE: Duration = Duration::from_secs(75);
/// By now the process ends whatever the database does, within the 25 seconds that supervisors are
/// told to wait.
const STOP_WITHIN: Duration = Duration::from_secs(23);
const BACKLOG: i32 = 4_096;

/// Serves until SIGTERM or SIGINT, or until the schema is a newer one.
pub async fn serve(settings: Settings) -> anyhow::Result<()> {
    // First, so that a mistake in the settings leaves the database as it is.
    let services = Arc::new(Services::start(&settings)?);
    let (database, _private_cluster) = Database::open(&settings).await?;
    allow_many_connections();
    let listener = listen(&settings)
        .with_context(|| format!("cannot listen on {}; set CROSSNINE_BIND", settings.bind))?;
    let address = reachable(listener.local_addr()?);

    let state = http::app_state(&settings, services.clone())?;
    let background = database.pool(BACKGROUND_CONNECTIONS);
    services.metrics.watch_pool("jobs", &background);
    let events = services.events.clone();
    let mut tasks = jobs::start(
        &Context::new(services.clone(), background.clone(), None),
        &database,
    );
    tasks.extend([
        rt::spawn(events::listen(events.clone(), database.clone())),
        rt::spawn(events::publish(events.clone(), background.clone())),
    ]);

    let outdated = await_newer_schema(background.clone());
    let outdated = outdated.instrument(tracing::error_span!("job", job = "schema"));
    let stop = stop_signal(events.clone())?;
    let workers = settings.workers();
    let connections_each = (settings.pool_size.get() as usize).div_ceil(workers);
    // A pool of its own keeps a worker's sockets on its own thread.
    let server = HttpServer::new(move || {
        let (pool, standby) = (
            database.pool(connections_each),
            database.standby(connections_each),
        );
        services.metrics.watch_pool("requests", &pool);
        if let Some(standby) = &standby {
            services.metrics.watch_pool("standby", &standby.pool);
        }
        http::app(state.clone(), pool, standby)
    })
    .workers(workers)
    .keep_alive(KEEP_ALIVE)
    .tcp_nodelay(true)
    .shutdown_signal(stop)
    .shutdown_timeout(GRACE_SECONDS)
    .listen(listener)?
    .run();

    // Nobody may be reading, and that is no reason not to serve.
    let _ = writeln!(
        io::stdout(),
        "API docs: http://{address}/docs/\nPlay:     http://{address}/"
    );
    tokio::select! {
        stopped = server => stopped?,
        // With no grace, since every further answer could be a wrong one.
        error = outdated => return Err(error),
    }

    if let Err(error) = events::flush(&events, &background).await {
        tracing::warn!(%error, "the last wake-ups were not sent");
    }
    tasks.iter().for_each(rt::task::JoinHandle::abort);
    Ok(())
}

/// Ends streams and long polls first, since the server waits for every open request.
fn stop_signal(events: Arc<events::Events>) -> io::Result<impl Future<Output = ()>> {
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
        tracing::info!("stopping");
        events.close();
        thread::spawn(|| {
            thread::sleep(STOP_WITHIN);
            tracing::error!("stopping took too long; the database may be frozen");
            process::exit(1);
        });
    })
}

fn listen(settings: &Settings) -> io::Result<TcpListener> {
    let listener = TcpListener::bind(&settings.bind)?;
    rustix::net::listen(&listener, BACKLOG)?;
    // Connections inherit this. The kernel then cuts off a client that stops reading.
    #[cfg(target_os = "linux")]
    rustix::net::sockopt::set_tcp_user_timeout(&listener, settings.stall_timeout_ms.get())?;
    Ok(listener)
}

/// Every open stream takes a descriptor, and the usual soft limit is 1,024.
fn allow_many_connections() {
    let mut limit = getrlimit(Resource::Nofile);
    limit.current = limit.maximum;
    if let Err(error) = setrlimit(Resource::Nofile, limit) {
        tracing::debug!(%error, "the limit on open files stays as it is");
    }
}

/// An address that a client on this machine can connect to.
pub fn reachable(mut address: SocketAddr) -> SocketAddr {
    if address.ip().is_unspecified() {
        address.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    address
}
