# For the other scripts, which source it after lib.sh: a scratch folder, and servers that end with
# the script.

scratch=$(mktemp -d /tmp/crossnine-check.XXXXXX)
server_pid=
export no_proxy=127.0.0.1 NO_PROXY=127.0.0.1
trap clean_up EXIT

clean_up() {
    local file
    for file in "$scratch"/*.helper; do
        [ ! -e "$file" ] || stop_helper "$(basename "$file" .helper)"
    done
    stop_server || true
    stop_postgres || true
    rm -rf "$scratch"
}

# Sets $binary to CROSSNINE_BINARY, or else to a debug build.
ensure_binary() {
    ensure_postgres
    binary=${CROSSNINE_BINARY:-${CARGO_TARGET_DIR:-target}/debug/crossnine}
    if [ -z "${CROSSNINE_BINARY:-}" ]; then
        ensure_toolchain
        cargo build --locked
    fi
}

# start_server BINARY NAME [FLAGS] serves from the new folder $scratch/NAME, on a private cluster there,
# and sets $server_url. The caller's own settings are left out, so no real database is touched.
start_server() {
    local binary folder=$scratch/$2
    binary=$(readlink -f "$1")
    mkdir "$folder"
    (cd "$folder" && exec env -i PATH="$PATH" CROSSNINE_BIND=127.0.0.1:0 "$binary" --postgres-bin "$(postgres_bin)" \
        --data-dir data --rate-limits off --log warn,actix_http=off "${@:3}" \
        >banner 2>log) &
    server_pid=$!
    await_server "$folder"
}

# await_server FOLDER waits for the address in FOLDER/banner, and sets $server_url.
await_server() {
    local folder=$1
    touch "$folder/banner"
    for _ in $(seq 600); do
        server_url=$(sed -n 's|^API docs: \(.*\)/docs/$|\1|p' "$folder/banner")
        [ -n "$server_url" ] && return
        kill -0 "$server_pid" 2>/dev/null || break
        sleep 0.1
    done
    echo "The server did not start:" >&2
    cat "$folder/log" >&2
    exit 1
}

# Fails unless the server stops cleanly.
stop_server() {
    local pid=$server_pid
    server_pid=
    [ -z "$pid" ] || { kill "$pid" && wait "$pid"; }
}

# start_helper NAME COMMAND runs another program beside the server. It prints to $scratch/NAME.log.
start_helper() {
    "${@:2}" >"$scratch/$1.log" 2>&1 &
    echo $! >"$scratch/$1.helper"
}

stop_helper() {
    local pid
    pid=$(cat "$scratch/$1.helper")
    rm "$scratch/$1.helper"
    { kill "$pid" && wait "$pid"; } 2>/dev/null || true
}

free_port() {
    python3 -c 'import socket; print(socket.create_server(("127.0.0.1", 0)).getsockname()[1])'
}

# await_answer URL waits until something listens there.
await_answer() {
    curl --silent --output /dev/null --retry 60 --retry-delay 1 --retry-connrefused "$1"
}

# expect_answer URL TEXT [CURL ARGUMENTS]
expect_answer() {
    local url=$1 text=$2 answer
    shift 2
    answer=$(curl --silent --show-error --fail --max-time 30 --noproxy '*' "$@" "$url")
    if [[ $answer != *"$text"* ]]; then
        echo "$url answered without $text" >&2
        exit 1
    fi
    echo "ok  $url"
}

# One request for each thing that must be built into the binary, and one for the database.
expect_everything_served() {
    expect_answer "$1/" '<html'
    expect_answer "$1/docs/" 'swagger-ui'
    expect_answer "$1/docs/swagger-ui-bundle.js" 'SwaggerUIBundle'
    expect_answer "$1/openapi.json" '"/v1/triple-nine/solve"'
    expect_answer "$1/v1/triple-nine/solve" '"worst_case_moves":6' --data '{}'
    expect_answer "$1/v1/cross-purposes/solve" '"best_move":33' \
        --data '{"preset": "new-scientist-211", "crossed": [11]}'
    expect_answer "$1/v1/guests" '"token"' --request POST
}

# start_postgres runs a cluster with only the empty database `postgres`, and sets $database_url.
# Any user can reach its socket, which is in $scratch/socket.
start_postgres() {
    mkdir "$scratch/cluster"
    mkdir -m 777 "$scratch/socket"
    chmod 755 "$scratch"
    [ "$(id -u)" -ne 0 ] || chown nobody "$scratch/cluster"
    run_postgres_program initdb --no-sync --auth=trust --username=crossnine >/dev/null
    run_postgres_program pg_ctl start --silent --log "$scratch/cluster/log" \
        --options "-h '' -k $scratch/socket -p 5432"
    database_url="postgres://crossnine@localhost:5432/postgres?host=$scratch/socket"
}

stop_postgres() {
    [ ! -e "$scratch/cluster/postmaster.pid" ] || run_postgres_program pg_ctl stop -s -m immediate
}

run_postgres_program() {
    local command=("$(postgres_bin)/$1" "${@:2}" -D "$scratch/cluster")
    [ "$(id -u)" -ne 0 ] || command=(runuser -u nobody -- "${command[@]}")
    (cd / && "${command[@]}")
}
