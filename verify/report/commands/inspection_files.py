"""What `verify inspect --out` writes."""

import hashlib
import json
import os
from pathlib import Path
from typing import Any

from verify.claims.scope import UsageError
from verify.files.trees import linkage_npy, newick
from verify.files.writing import write_atomically
from verify.report.figures.dendrogram import dendrogram_svg

MANIFEST = ".verify-inspect.json"  # Newick and .npy have no safe place for a signature


def write_trees(out: Path, found: dict[str, Any]) -> list[Path]:
    """Each method's picture, Newick and linkage matrix. Replaces only files that are as an earlier call left them."""
    files = {}
    for method in found["methods"]:
        name, merges = method["id"], method["merges"]
        picture = dendrogram_svg(found["labels"], merges, name.replace("-", " ").capitalize())
        files[f"{name}.svg"] = picture.encode()
        files[f"{name}.nwk"] = newick(found["labels"], merges).encode(errors="backslashreplace")
        files[f"{name}.npy"] = linkage_npy(merges)
    written = [out / name for name in files]
    try:
        known = _digests(out / MANIFEST)
        for path in filter(os.path.lexists, written):
            if path.is_symlink() or not path.is_file() or _digest(path.read_bytes()) not in known.get(path.name, []):
                raise _stranger(path)
        # The manifest goes first and lists both versions, so that an interrupted call leaves no stranger.
        digests = {name: [_digest(data)] for name, data in files.items()}
        both = {name: new + known.get(name, []) for name, new in digests.items()}
        for step in ({MANIFEST: _manifest(both)}, files, {MANIFEST: _manifest(digests)}):
            write_atomically({out / name: data for name, data in step.items()})
    except OSError as error:
        raise UsageError(f"cannot write the trees to {out}: {error.strerror}") from None
    return written


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _manifest(digests: dict[str, list[str]]) -> bytes:
    return json.dumps({"verify inspect": digests}, indent=2).encode()


def _digests(manifest: Path) -> dict[str, list[str]]:
    if not os.path.lexists(manifest):
        return {}
    try:
        return {name: list(each) for name, each in json.loads(manifest.read_bytes())["verify inspect"].items()}
    except (ValueError, LookupError, TypeError, AttributeError):
        raise _stranger(manifest) from None


def _stranger(path: Path) -> UsageError:
    return UsageError(f"{path} was not written by verify, or has changed since: move it, or choose another --out")
