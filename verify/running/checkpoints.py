"""Saved work. Chunks are added up in order, so a step resumes from how many are done, and their tally."""

import hashlib
import json
import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from time import monotonic
from typing import Any

from verify.claims.statement import Statement
from verify.deciding.tasks import Subtotal
from verify.engines.tally import FailingCase, Tally
from verify.running.data_files import stamp
from verify.running.fingerprint import fingerprint

FORMAT = 1
FOLDER = Path(".verify_cache")
SECONDS_BETWEEN_SAVES = 0.5  # a step that is over sooner is not worth a file


def read_checkpoint(path: Path) -> tuple[int, Tally]:
    """Raises OSError, ValueError, KeyError or TypeError unless the file is a whole checkpoint of this format."""
    saved = json.loads(path.read_bytes())
    if saved["format"] != FORMAT or saved["check"] != _check(path.stem, saved["done"], saved["tally"]):
        raise ValueError(f"{path} is damaged, or has a format other than {FORMAT}")
    tally = saved["tally"]
    finding = tally["finding"] and FailingCase(**tally["finding"])
    return saved["done"], Tally(**tally | {"routes": set(tally["routes"]), "finding": finding})


def _check(*content: Any) -> str:
    return hashlib.sha256(json.dumps(content).encode()).hexdigest()


class Checkpoints:
    """Without a folder nothing is saved."""

    def __init__(self, folder: Path | None = None, warn: Callable[[str], None] = lambda problem: None) -> None:
        self.folder, self._warn = folder and folder.absolute(), warn
        self._any_saved = bool(self.folder and self.folder.is_dir())
        self._used: set[Path] = set()

    def _path(self, step: "SavedSubtotal") -> Path | None:
        described = self.folder and fingerprint(step.statement)
        return self.folder / f"{_check(described, step.description)}.json" if self.folder and described else None

    def load(self, step: "SavedSubtotal") -> tuple[int, Tally]:
        if self._any_saved and (path := self._path(step)) and path.exists():
            self._used.add(path)
            try:
                done, tally = read_checkpoint(path)
            except (OSError, ValueError, KeyError, TypeError):
                self._warn(f"a checkpoint is damaged, or has a format newer than {FORMAT}: its step starts again")
            else:
                changed = [file for file, then in tally.files.items() if stamp(file) != then]
                if not changed:
                    return done, tally
                self._warn(f"{changed[0]} may have changed since a checkpoint was saved: its step starts again")
        return 0, Tally()

    def save(self, step: "SavedSubtotal") -> None:
        if not (path := self._path(step)):
            return
        fields = asdict(step.tally) | {"routes": sorted(step.tally.routes)}
        saved = {"format": FORMAT, "done": step.done, "tally": fields, "check": _check(path.stem, step.done, fields)}
        try:
            path.parent.mkdir(exist_ok=True)
            (path.parent / ".gitignore").write_text("*\n")
            (draft := path.with_suffix(f".{os.getpid()}.{id(step)}.tmp")).write_text(json.dumps(saved))
            draft.replace(path)
            self._used.add(path)
        except OSError as error:
            self.folder = None
            self._warn(f"cannot save progress in {path.parent} ({error.strerror}), so this run cannot be resumed")

    def discard(self) -> None:
        """Remove this run's checkpoints, once its report is safe. Those of other runs stay."""
        with suppress(OSError):
            for path in self._used:
                path.unlink(missing_ok=True)
            if self.folder and [path.name for path in self.folder.iterdir()] == [".gitignore"]:
                (self.folder / ".gitignore").unlink()
                self.folder.rmdir()


class SavedSubtotal(Subtotal):
    """Of one step: one size of one statement, on a grid or for all reals."""

    def __init__(self, checkpoints: Checkpoints, statement: Statement, description: str) -> None:
        self.checkpoints, self.statement, self.description = checkpoints, statement, description
        self.done, self.tally = checkpoints.load(self)
        self._started = self._saved = monotonic()

    def add(self, chunk: Tally, last: bool) -> None:
        super().add(chunk, last)
        since = self._started if last or self.tally.stops else self._saved
        if monotonic() - since >= SECONDS_BETWEEN_SAVES:
            self.checkpoints.save(self)
            self._saved = monotonic()
