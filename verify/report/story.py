"""The items of a story as lines of plain text."""

from typing import Any

from verify.objects import Dissimilarity

Item = dict[str, Any]


def story_lines(story: list[Item], claim_text: str = "") -> list[str]:
    """The story. The statement that fails is left out if it only repeats the claim."""
    lines: list[str] = []
    for item in story:
        match item["type"]:
            case "statement" if not claim_text.endswith(item["text"]):  # a weakened claim has words in front
                lines.append(f"{item['name']}: {item['text']}")
            case "method":
                lines.append(f"f = {item['name']}")
            case "input" | "derived" | "step":
                lines += _value(item)
            case "hypothesis":
                lines.append(f"The hypothesis {item['name']} holds.")
            case "none-exists":
                sought = " and ".join(f"{name} among the {space}" for name, space in item["sought"].items())
                lines.append(f"No choice of {sought} makes the conclusion true.")
            case "failure":
                lines += _failure(item)
    return lines


def matrix(item: Item) -> list[list[str]]:
    """The rows of a dissimilarity. The entries stay text, since an irrational one cannot be read back."""
    places = Dissimilarity(range(len(item["value"])))
    return [["0" if x == y else item["value"][int(places[x, y])] for y in places.points] for x in places.points]


def _value(item: Item) -> list[str]:
    line = " = ".join(filter(None, [item["name"], item.get("origin"), item["text"]]))
    if item["kind"] != "dissimilarity":
        return [line]
    rows = matrix(item)
    if len(rows) <= 2:  # a table would add nothing
        return [f"{line}, on {'two points' if item['value'] else 'one point'}"]
    width = max(len(text) for text in [*item["value"], str(len(rows) - 1)])

    def row(label: object, cells: Any) -> str:
        return f"  {label:>2} │ " + "  ".join(f"{cell!s:>{width}}" for cell in cells)

    rule = "  ───┼" + "─" * ((width + 2) * len(rows) - 1)
    return [line, row("", range(len(rows))), rule, *(row(x, cells) for x, cells in enumerate(rows))]


def _failure(item: Item) -> list[str]:
    if not item["reasons"]:
        return ["The conclusion is false."]
    heading = "The conclusion fails:" if item["traced"] else "The conclusion fails. The last comparison that it made:"
    more = [f"  and {item['more']} more, not shown"] if item["more"] else []
    return [heading, *(f"  {reason_text(reason)}" for reason in item["reasons"]), *more]


def reason_text(reason: Item) -> str:
    if reason["type"] == "pair":
        places = [f"{how} in {' and in '.join(reason[how])}" for how in ("together", "apart") if reason[how]]
        return f"{reason['points'][0]} and {reason['points'][1]} are {' but '.join(places)}"
    forms = (f" {reason['relation']} ".join(reason[key]) for key in ("sides", "numbers", "values"))
    first, *rest = dict.fromkeys(forms)
    return f"{first} is {'true' if reason['holds'] else 'false'}" + f": {', that is '.join(rest)}" * bool(rest)
