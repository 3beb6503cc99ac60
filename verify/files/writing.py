"""Writing files so that a full disk or a crash never leaves half of one."""

import os
from pathlib import Path


def write_atomically(files: dict[Path, bytes]) -> None:
    """None replaces its old version until all are written."""
    drafts = {path: path.with_name(f".{path.name}.{os.getpid()}.tmp") for path in files}
    try:
        for path, draft in drafts.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            draft.write_bytes(files[path])
        for path, draft in drafts.items():
            draft.replace(path)
    finally:
        for draft in drafts.values():
            draft.unlink(missing_ok=True)
