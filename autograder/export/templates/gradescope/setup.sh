#!/usr/bin/env bash
# Gradescope runs this once, when it builds the image.
set -euo pipefail

root=$(cd "$(dirname "$0")" && pwd)
[ -f "$root/source/course.toml" ] || root=$(dirname "$root")
[ -f "$root/source/course.toml" ] || root=/autograder

# Gradescope's own harness uses python3, so the packages go into an environment apart.
if ! python3 -m venv "$root/venv" >/dev/null 2>&1; then
    apt-get update
    DEBIAN_FRONTEND=noninteractive apt-get install -y python3 python3-venv
    python3 -m venv --clear "$root/venv"
fi
"$root/venv/bin/python" -c 'import sys; sys.exit(sys.version_info < (3, 10))' || {
    echo "This autograder needs Python 3.10 or later. Choose Ubuntu 22.04 or a newer base image." >&2
    exit 1
}
"$root/venv/bin/python" -m pip install --disable-pip-version-check -r "$root/source/requirements.txt"
