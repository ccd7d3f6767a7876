# Sourced by the other scripts.
has() { command -v "$1" >/dev/null 2>&1; }

# Install whichever of these Debian packages are missing. Fails if some are, and it is not root on Debian.
debian_install() {
  absent=
  for package; do
    dpkg-query -Wf '${db:Status-Status}' "$package" 2>/dev/null | grep -qx installed || absent="$absent $package"
  done
  [ -n "$absent" ] || return 0
  [ "$(id -u)" = 0 ] && grep -qs '^ID=debian' /etc/os-release || return 1
  [ -n "${apt_updated:-}" ] || apt-get update -qq >&2 || return 1
  apt_updated=yes
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $absent >&2
}
