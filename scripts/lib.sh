# Shared by the other scripts, which source it. It moves to the project's root.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

# The commit of each release, oldest first.
releases=(27a8d87 49e4c5c)

has() { command -v "$1" >/dev/null 2>&1; }

as_root() {
    if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

# install_packages "APT PACKAGES" "DNF PACKAGES" "HOMEBREW PACKAGES"
# shellcheck disable=SC2086
install_packages() {
    if has apt-get; then
        as_root apt-get update -qq
        as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq $1
    elif has dnf; then
        as_root dnf install -y $2
    elif has brew; then
        brew install $3
    else
        echo "Found none of apt, dnf and Homebrew. Please install: $1" >&2
        exit 1
    fi
}

# Prints the folder of PostgreSQL's server programs, or fails.
postgres_bin() {
    local folder
    for folder in "${CROSSNINE_POSTGRES_BIN:-}" "$(dirname "$(command -v initdb || echo /none/)")" \
        /usr/lib/postgresql/*/bin /usr/pgsql-*/bin /usr/local/pgsql*/bin \
        /opt/homebrew/opt/postgresql*/bin /usr/local/opt/postgresql*/bin; do
        if [ -x "$folder/initdb" ] && [ -x "$folder/postgres" ]; then
            dirname "$(readlink -f "$folder/initdb")"
            return
        fi
    done
    return 1
}

ensure_postgres() {
    postgres_bin >/dev/null && return
    echo "PostgreSQL's server programs are missing; installing them with the package manager." >&2
    install_packages postgresql postgresql-server postgresql@17
}

ensure_toolchain() {
    if ! has cargo; then
        echo "cargo is missing. Install Rust from https://rustup.rs and try again." >&2
        exit 1
    fi
    if ! has cc; then
        echo "A C compiler is missing; installing one with the package manager." >&2
        install_packages build-essential gcc gcc
    fi
}

# A shallow clone lacks the releases.
ensure_commit() {
    git cat-file -e "$1^{commit}" 2>/dev/null || git fetch --quiet --unshallow
}

# use_python_packages REQUIREMENTS FOLDER installs them there, and puts their programs on the path.
use_python_packages() {
    if ! cmp -s "$1" "$2/requirements.txt"; then
        python3 -c 'import ensurepip' 2>/dev/null || install_packages python3-venv python3 python
        python3 -m venv --clear "$2"
        "$2/bin/pip" install --quiet --disable-pip-version-check --requirement "$1"
        cp "$1" "$2/requirements.txt"
    fi
    PATH=$2/bin:$PATH
}

# run_drills FILTER runs those tests of tests/drills, one at a time.
run_drills() {
    ensure_toolchain
    ensure_postgres
    CROSSNINE_POSTGRES_BIN=$(postgres_bin) \
        cargo test --locked --test drills -- --ignored --nocapture --test-threads 1 "$1"
}

# use_node_packages FOLDER installs those of its package-lock.json.
use_node_packages() {
    has node && has npm || install_packages "nodejs npm" "nodejs npm" node
    if ! printf '%s\n' v20.19 "$(node --version)" | sort --check=quiet --version-sort; then
        echo "Node.js $(node --version) is too old. Install 20.19 or later and try again." >&2
        exit 1
    fi
    if [ ! "$1/node_modules/.package-lock.json" -nt "$1/package-lock.json" ]; then
        npm --prefix "$1" ci --no-audit --no-fund
    fi
}
