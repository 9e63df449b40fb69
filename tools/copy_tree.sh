# Sourced by the scripts beside it: $work/source is a copy of the checkout, removed at exit.
set -euo pipefail
checkout=$(realpath "$(dirname "${BASH_SOURCE[0]}")/..")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir "$work/source"
git -C "$checkout" ls-files -z --cached --others --exclude-standard |
    tar -C "$checkout" --null -T - -c | tar -C "$work/source" -x
cd "$work"
