# For the other scripts, which source it after servers.sh: SQL on a server's private cluster.

# use_database NAME points psql at the cluster of the server that was started under that name.
use_database() {
    PATH=$(postgres_bin):$PATH
    export PGHOST=$scratch/$1/data/postgres PGPORT=5432 PGUSER=crossnine PGDATABASE=crossnine
}

sql() { psql -qXAt -v ON_ERROR_STOP=1 -c "$1"; }
