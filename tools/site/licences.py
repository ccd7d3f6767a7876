"""licences.txt: the terms of all that the site ships."""

import json
from importlib.metadata import Distribution, distribution, distributions

from tools.site.downloads import IN_PEERJS, NPM, PYTHON, ROOT, downloads

IN_PYODIDE = (
    (f"Pyodide {NPM['pyodide']}, unchanged. Its source is at https://github.com/pyodide/pyodide", "MPL-2.0"),
    (
        f"CPython {PYTHON}, of whose library only a part is here. Copyright Python Software Foundation",
        "Python-2.0.1",
    ),
    ("Emscripten. Copyright the Emscripten authors", "MIT"),
    ("musl. Copyright Rich Felker and others", "MIT"),
    ("LLVM's libc++, libc++abi and compiler-rt", "Apache-2.0"),
    ("libffi. Copyright Anthony Green, Red Hat, Inc and others", "MIT"),
    ("Expat. Copyright Thai Open Source Software Center Ltd, Clark Cooper and the Expat maintainers", "MIT"),
    ("HACL*. Copyright INRIA, CMU, Microsoft Corporation and the HACL* contributors", "MIT"),
    ("mpdecimal. Copyright Stefan Krah", "BSD-2-Clause"),
    ("zlib. Copyright Jean-loup Gailly and Mark Adler", "Zlib"),
    ("bzip2. Copyright Julian R Seward", "bzip2-1.0.6"),
    ("Zstandard. Copyright Meta Platforms, Inc. and affiliates", "BSD-3-Clause"),
    ("XZ Utils' liblzma", "0BSD"),
    ("SQLite", "blessing"),
)
"""Pyodide's package carries no licence texts, so they come from the SPDX list."""
IN_ON_DEMAND = (
    ("typst, and typst.ts. Their source is at https://github.com/Myriad-Dreamin/typst.ts", "Apache-2.0"),
    ("PDFium. Copyright the PDFium authors", "BSD-3-Clause"),
    ("libheif and libde265, unchanged. Their source is at https://github.com/strukturag", "LGPL-3.0-only"),
    ("OpenMoji, the emoji of the kits, from https://openmoji.org", "CC-BY-SA-4.0"),
)


def licences() -> bytes:
    parts = [("Cluck", (ROOT / "LICENSE").read_text(encoding="utf-8"))]
    wheels = sorted(distributions(path=[str(downloads() / "wheels")]), key=lambda wheel: wheel.name)
    for wheel in wheels:
        parts.append((f"{wheel.name} {wheel.version}", _own_licence(wheel)))
    for name in ("peerjs", "uqr", "@cantoo/pdf-lib", "@hyzyla/pdfium", "libheif-js"):
        parts.append((f"{name} {NPM[name]}", _package_licence(name)))
    for name in IN_PEERJS:
        parts.append((f"{name}, in peerjs", _package_licence(name)))
    parts.append(("Nunito, the font of the kits", _own_licence(distribution("fontpkg-nunito"))))
    in_pyodide = "\n".join(f"{what}: {terms}" for what, terms in IN_PYODIDE)
    parts.append(("Pyodide, and what is compiled into it", in_pyodide))
    in_on_demand = "\n".join(f"{what}: {terms}" for what, terms in IN_ON_DEMAND)
    parts.append(("What prints a kit, and opens a HEIC photo", in_on_demand))
    for name in sorted({terms for _, terms in IN_PYODIDE + IN_ON_DEMAND}):
        listed = downloads() / "spdx-license-list" / "licenses" / f"{name}.json"
        parts.append((name, json.loads(listed.read_bytes())["licenseText"]))

    sections = [f"{title}\n{'=' * len(title)}\n\n{text.strip()}\n" for title, text in parts]
    # The byte order mark tells a browser of the encoding, which a plain file server does not.
    return "\n\n".join(sections).encode("utf-8-sig")


def _package_licence(name: str) -> str:
    (file,) = (downloads() / name).glob("LICENSE*")
    return file.read_text(encoding="utf-8")


def _own_licence(wheel: Distribution) -> str:
    files = [file for file in wheel.files or () if file.name.upper().startswith(("LICENSE", "OFL"))]
    assert files, f"{wheel.name} has no licence file"
    return "\n".join(dict.fromkeys(file.read_text(encoding="utf-8") for file in files))
