"""An empty browser window: WIDTH HEIGHT [CHROMIUM FLAG]... It runs in the environment that has Qt."""

import sys

from PyQt6.QtWebEngineWidgets import QWebEngineView
from PyQt6.QtWidgets import QApplication

if __name__ == "__main__":
    width, height, *flags = sys.argv[1:]
    application = QApplication([sys.argv[0], *flags])
    view = QWebEngineView()
    view.resize(int(width), int(height))
    view.setHtml("")
    view.show()
    application.exec()
