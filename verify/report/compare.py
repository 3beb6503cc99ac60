"""`python -m verify.report.compare OLD NEW`: whether two reports or atlases agree in status, points and values."""

import json
import sys
from pathlib import Path
from typing import Any

from verify.claims.scope import UsageError
from verify.report.document import read_document, read_report

COMPARED = ("status", "points", "values")


def differences(old: dict[str, Any], new: dict[str, Any]) -> list[str]:
    before, after = ({claim["id"]: claim for claim in report["claims"]} for report in (old, new))
    lines = [f"{name}: only in the old report" for name in before if name not in after]
    lines += [f"{name}: only in the new report" for name in after if name not in before]
    for name in filter(after.__contains__, before):
        for field in COMPARED:
            was, now = json.dumps(before[name].get(field)), json.dumps(after[name].get(field))
            if was != now:
                lines.append(f"{name}: {field} was {was}, and is now {now}")
    return lines


def _read(path: Path) -> dict[str, Any]:
    """A report, or an atlas with its cells as the claims."""
    cells = read_document(path, "report", ["format"]).get("cells")
    return read_report(path) if cells is None else {"claims": cells}


def main(arguments: list[str]) -> int:
    try:
        if len(arguments) != 2:
            raise UsageError("usage: python -m verify.report.compare OLD.json NEW.json")
        lines = differences(*(_read(Path(argument)) for argument in arguments))
    except UsageError as error:
        print(error, file=sys.stderr)
        return 2
    print("\n".join(lines) or "The reports agree in status, points and values.")
    return 1 if lines else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
