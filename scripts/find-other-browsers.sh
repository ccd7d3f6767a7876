# Sourced after find-chromium.sh. Gets what it can of Firefox, WebKit and Chromium 94, for tests/other_browsers,
# which skips any that is still missing.
# The libraries are those that Qt WebEngine needs beyond Firefox's.
debian_install firefox-esr webkit2gtk-driver xvfb libegl1 libgl1 libnss3 libxi6 libxkbfile1 libxshmfence1 libxtst6 ||
  echo "Firefox and WebKit were not installed: that needs root on Debian." >&2

# Qt WebEngine 6.3 is Chromium 94. It has an environment of its own, so that nothing else sees Qt.
qt=$root/.tools/chromium-94
if [ "$(uname -sm)" = "Linux x86_64" ] && [ ! -e "$qt/complete" ]; then
  "$uv" venv --quiet --clear --no-project "$qt" &&
    "$uv" pip install --quiet --python "$qt" PyQt6==6.3.1 PyQt6-WebEngine==6.3.1 PyQt6-Qt6==6.3.2 PyQt6-WebEngine-Qt6==6.3.2 &&
    touch "$qt/complete" ||
    echo "Chromium 94 was not installed." >&2
fi
