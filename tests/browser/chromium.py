"""Finds a Chromium, and starts it so that it can reach nothing but this machine."""

import os
import shutil

HOST = "cluck.test"
"""Mapped to loopback. Unlike `localhost` it is no secure context, just as a home network is none."""

RESOLVER_RULES = f"MAP {HOST} 127.0.0.1, MAP localhost 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"

NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable")

DISABLED = (
    # Each device would load the address bar's own pages, which cost more than ours.
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup",
    # Each device would start a second process, for a next page that never comes.
    "SpareRendererForSitePerProcess",
    # A page would otherwise announce a name for itself to the whole network.
    "WebRtcHideLocalIpsWithMdns",
    # The flag replaces Playwright's own list, so these are repeated from it.
    "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,PaintHolding",
    "HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,AvoidCorsURLLoaderRestartOnRedirect",
    "AimEnabled,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch",
)


def launch(playwright, *flags):
    """CLUCK_CHROMIUM, then the PATH, then Playwright's own."""
    path = os.environ.get("CLUCK_CHROMIUM") or next(filter(None, map(shutil.which, NAMES)), None)
    return playwright.chromium.launch(
        executable_path=path,
        args=[
            f"--host-resolver-rules={RESOLVER_RULES}",
            "--disable-background-networking",
            "--no-proxy-server",
            "--allow-loopback-in-peer-connection",
            f"--disable-features={','.join(DISABLED)}",
            *flags,
        ],
    )
