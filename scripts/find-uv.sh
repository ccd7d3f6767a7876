# Sourced by the other scripts. Sets $root to the checkout and $uv to a uv that works.
root=$(cd "$(dirname "$0")/.." && pwd)
export UV_COMPILE_BYTECODE=1
uv=$(command -v uv || echo "$root/.tools/bin/uv")
if [ ! -x "$uv" ]; then
  python=$(command -v python3 || command -v python) || {
    echo "Cluck needs Python 3.11 or later, and none was found." >&2
    exit 1
  }
  echo "Fetching uv into $root/.tools ..." >&2
  if "$python" -m pip --version >/dev/null 2>&1; then
    "$python" -m pip install --quiet --upgrade --target "$root/.tools" uv >&2
  else
    "$python" -m venv "$root/.tools" >&2
    "$root/.tools/bin/pip" install --quiet uv >&2
  fi
fi
