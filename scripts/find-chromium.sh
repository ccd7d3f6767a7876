# Sourced after find-uv.sh. Gets Chromium if there is none: Debian's for root, otherwise Playwright's.
has() { command -v "$1" >/dev/null 2>&1; }
if [ -z "${CLUCK_CHROMIUM:-}" ] && ! has chromium && ! has chromium-browser; then
  if [ "$(id -u)" = 0 ] && grep -qs '^ID=debian' /etc/os-release; then
    apt-get update -qq >&2
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends chromium fonts-dejavu-core >&2
  else
    "$uv" run --project "$root" --group test playwright install chromium >&2
  fi
fi
