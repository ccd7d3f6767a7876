# Sourced after find-uv.sh. Gets Chromium if there is none: Debian's for root, otherwise Playwright's.
. "$root/scripts/debian.sh"
if [ -z "${CLUCK_CHROMIUM:-}" ] && ! has chromium && ! has chromium-browser; then
  debian_install chromium fonts-dejavu-core ||
    "$uv" run --project "$root" --group test playwright install chromium >&2
fi
