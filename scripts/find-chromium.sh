# Sourced after find-uv.sh. Gets Chromium's headless shell, in which the tests take a third less time than in the
# whole browser: Debian's for root. Anyone else uses the Chromium that they have, or else gets Playwright's.
. "$root/scripts/debian.sh"
if [ -z "${CLUCK_CHROMIUM:-}" ] && ! has chromium-headless-shell; then
  debian_install chromium-headless-shell fonts-dejavu-core || has chromium || has chromium-browser ||
    "$uv" run --project "$root" --group test playwright install chromium >&2
fi
