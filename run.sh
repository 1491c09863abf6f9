#!/bin/sh
# Installs what is missing on Debian, builds, and runs. See ./run.sh help.
set -eu

root=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd)

packages="g++ cmake ninja-build pkgconf
    qt6-base-dev qt6-svg-dev qt6-tools-dev qt6-l10n-tools libqcustomplot-dev
    libeigen3-dev libopencv-dev opencv-data libtbb-dev libcsv-dev libcgif-dev zlib1g-dev
    libgtest-dev libgmock-dev libbenchmark-dev
    qt6-image-formats-plugins qt6-qpa-plugins qt6-wayland qt6-translations-l10n
    fonts-dejavu-core fonts-liberation fonts-wqy-microhei"

usage() {
    cat <<'TEXT'
Usage: ./run.sh [COMMAND] [ARGUMENTS]

  (none)    open the workbench on the sample; with no display, match a sample probe and write its figure
  open      open the workbench on the project, gallery or folder in ARGUMENTS
  build     build everything into build/
  test      build and run the tests; ARGUMENTS go to ctest
  bench     build and run the benchmarks; ARGUMENTS go to partface-bench
  package   build the Debian package into build/; ARGUMENTS go to cpack
  setup     only install the missing packages, and any others in ARGUMENTS

Each command first installs the Debian packages that are missing.
TEXT
}

install_missing() {
    if ! command -v apt-get >/dev/null; then
        echo "This is not Debian, so nothing is installed. The build needs the equivalents of:" $packages "$@" >&2
        return
    fi
    missing=
    for package in $packages "$@"; do
        dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed ||
            missing="$missing $package"
    done
    [ -n "$missing" ] || return 0

    echo "Installing:$missing" >&2
    as_root=
    if [ "$(id -u)" -ne 0 ]; then
        if ! command -v sudo >/dev/null; then
            echo "There is no sudo here. As root, run: apt-get install$missing" >&2
            exit 1
        fi
        as_root=sudo
    fi
    # One broken source of packages need not stop the install.
    $as_root apt-get update -qq >&2 || true
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing >&2
}

# Builds the targets named, or all of them.
build() {
    install_missing
    (
        cd "$root"
        # A job a core: Ninja's default of two more runs small machines out of memory.
        export CMAKE_BUILD_PARALLEL_LEVEL="${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}"
        cmake --preset default --log-level=WARNING
        cmake --build --preset default ${1:+--target} "$@"
    ) >&2
}

open_workbench() {
    build partface partface-workbench
    exec "$root/build/bin/partface-workbench" "$@"
}

command=${1:-}
[ $# -eq 0 ] || shift
case $command in
'')
    if [ -n "${DISPLAY:-}${WAYLAND_DISPLAY:-}" ]; then
        open_workbench
    fi
    build partface
    echo "There is no display, so the sample is matched from the command line." >&2
    exec "$root/build/bin/partface" sample --figure partface-match.png
    ;;
open) open_workbench "$@" ;;
build) build ;;
test)
    build
    cd "$root"
    exec ctest --preset default "$@"
    ;;
bench)
    build partface-bench
    exec "$root/build/bin/partface-bench" "$@"
    ;;
package)
    install_missing dpkg-dev file
    build partface partface-workbench
    cd "$root/build"
    exec cpack -G DEB "$@"
    ;;
setup) install_missing "$@" ;;
help | -h | --help) usage ;;
*)
    usage >&2
    exit 2
    ;;
esac
