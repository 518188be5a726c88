# shellcheck shell=sh
# Finds or installs the programs that tests and benchmarks need. Sourced by the scripts beside it.

# Not under the home folder, which the user that PostgreSQL runs as may be unable to enter.
tools=${WARDSQL_TEST_TOOLS:-/var/tmp/wardsql-tools-$(id -u)}
mkdir -p "$tools"
# shellcheck disable=SC3067
[ -O "$tools" ] || { echo "$tools belongs to another user. Set WARDSQL_TEST_TOOLS to a folder of your own." >&2; exit 1; }

has() { command -v "$1" >/dev/null; }

from_debian() {
    has apt-get || return 1
    as_root=
    [ "$(id -u)" = 0 ] || as_root=sudo
    $as_root apt-get update -qq >&2 &&
        $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >&2
}

# Prints the bin folder of a conda-forge package, such as postgresql=18.
from_conda_forge() {
    prefix=$tools/$(echo "$1" | tr = -)
    if [ ! -f "$prefix/installed" ]; then
        has micromamba && micromamba create -q -y -r "$tools/mamba" -p "$prefix" -c conda-forge "$1" >&2 || return 1
        touch "$prefix/installed"
    fi
    echo "$prefix/bin"
}

# need PROGRAM DEBIAN_PACKAGE
need() {
    has "$1" || from_debian "$2" || { echo "Install $1 (on Debian, the package $2), and run this again." >&2; exit 1; }
}

# What it takes to show and drive the window without a screen.
need_desktop() {
    need Xvfb xvfb
    need xdotool xdotool
    need openbox openbox
    need xclip xclip
    need import imagemagick
    /sbin/ldconfig -p | grep -q libgtk-3.so || from_debian libgtk-3-0 fonts-dejavu-core
}

installed_postgresql() {
    for program in /usr/lib/postgresql/*/bin/pg_ctl $(command -v pg_ctl); do
        if [ -x "$program" ]; then dirname "$program" && return; fi
    done
    return 1
}

# Prints the bin folder of a PostgreSQL server.
postgresql_folder() {
    installed_postgresql || from_conda_forge postgresql=18 || { from_debian postgresql && installed_postgresql; } ||
        { echo "Install a PostgreSQL server, and run this again." >&2; return 1; }
}

# Prints the path of a MariaDB server.
mariadb_server() {
    PATH=$PATH:/usr/sbin
    has mariadbd && has mariadb-install-db || from_debian mariadb-server ||
        { echo "Install a MariaDB server, and run this again." >&2; return 1; }
    command -v mariadbd
}

# Puts Node 24 or later first on the PATH, or fails.
use_new_node() {
    if ! node -e 'process.exit(parseInt(process.versions.node) >= 24 ? 0 : 1)' 2>/dev/null; then
        folder=$(from_conda_forge nodejs=24) || return 1
        PATH=$folder:$PATH
    fi
}
