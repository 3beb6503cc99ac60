"""Verdicts as text and as files."""

import json
import os
import signal
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from verify.claims.scope import Scope, UsageError
from verify.claims.verdict import Verdict
from verify.report import compare
from verify.report.folder import check_folder, write_report
from verify.report.markdown import report_markdown
from verify.report.text import describe, scope_text

TRUE = Verdict(id="true", module="m", status="verified", points=4, values=["1", "2", "3"], cases=760, admitted=513)
FALSE = Verdict(id="false", module="m", status="counterexample", points=2, witness={"d": ["1"]}, sizes={"X": 2})


def contents(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize(
    ("changes", "text"),
    [
        ({}, "up to 4 points, values 1..3"),
        ({"values": "real", "least_points": 3}, "3 to 4 points, all real values"),
        ({"values": ["1/2", "1", "3"], "least_points": 4}, "on 4 points, values 1/2, 1, 3"),
        ({"values": ["1", "3"]}, "up to 4 points, values 1, 3"),
        ({"values": None, "points": None}, "one fixed case"),
        ({"status": "error", "values": None, "points": None, "witness": None}, "not finished"),
        ({"status": "proved", "points": None, "values": "real"}, "every size, all real values"),
        ({"status": "counterexample"}, "on 4 points, sought among values 1..3"),
        ({"status": "undecided"}, "covered only up to 4 points, values 1..3"),
        ({"status": "undecided", "points": None, "values": None}, "no size covered"),
    ],
)
def test_the_scope_stands_beside_the_status(changes, text):
    verdict = replace(TRUE, **changes)
    assert scope_text(verdict) == text
    assert describe(verdict).startswith(f"true: {verdict.status} ({text})")


def test_a_witness_without_a_story_is_still_shown():
    premises = [{"name": "richness", "status": "verified", "points": 3, "values": "real"}]
    text = describe(replace(FALSE, premises=premises))
    assert 'd = ["1"]' in text and "f meets richness: verified (up to 3 points, all real values)" in text


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(st.sampled_from([*"\\`*_[]()<>|#~&!-+=1.a \n", "```", "<b>", "&amp;", "1. "]), max_size=8).map("".join))
@example("[x](y) <script> **b** | c")
def test_users_text_stays_text_in_markdown(text):
    def parsed(text):
        story = [{"type": "method", "name": text}]
        verdict = replace(FALSE, module=text, statement=text, error=text, story=story)
        return (
            MarkdownIt("commonmark").enable(["table", "strikethrough"]).parse(report_markdown([verdict], Scope(), True))
        )

    def outline(tokens):
        return [(token.type, [child.type for child in token.children or []]) for token in tokens]

    text += "z"
    tokens = parsed(text)
    assert outline(tokens) == outline(parsed("plain"))
    quote = next(i for i, token in enumerate(tokens) if token.type == "blockquote_open")
    assert tokens[quote + 2].children[0].content == " ".join(text.split())


def test_stale_certificates_go_and_other_files_stay(tmp_path):
    write_report(tmp_path, [TRUE, FALSE], Scope(), whole=True)
    certificates = tmp_path / "certificates"
    (certificates / "my-copy.json").write_bytes((certificates / "false.json").read_bytes())
    (certificates / "notes.json").write_text("{}")
    write_report(tmp_path, [TRUE], Scope(), whole=True)
    assert set(contents(tmp_path)) == {
        "report.json",
        "report.md",
        "index.html",
        "errata.md",
        "certificates/my-copy.json",
        "certificates/notes.json",
    }


@pytest.mark.parametrize("name", ["report.json", "report.md", "certificates/false.json", "certificates"])
def test_somebody_elses_file_is_not_replaced(tmp_path, name):
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_text('{"mine": 1}')
    with pytest.raises(UsageError):
        check_folder(tmp_path, ["false"], whole=True)
    assert contents(tmp_path) == {name: b'{"mine": 1}'}


def test_a_full_disk_leaves_the_old_report(tmp_path, monkeypatch):
    write_report(tmp_path, [TRUE, FALSE], Scope(), whole=True)
    before, write = contents(tmp_path), Path.write_bytes

    def fill_up(path, data):
        write(path, data[:5])
        if "report.json" in path.name:
            raise OSError(28, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", fill_up)
    with pytest.raises(UsageError, match="No space left"):
        write_report(tmp_path, [TRUE], Scope(), whole=True)
    assert contents(tmp_path) == before


def test_ctrl_c_between_two_files_does_not_mix_two_reports(tmp_path, monkeypatch):
    write_report(tmp_path / "calm", [TRUE, FALSE], Scope(), whole=True)
    monkeypatch.setattr(Path, "replace", lambda old, new: (os.replace(old, new), signal.raise_signal(signal.SIGINT)))
    write_report(tmp_path / "hit", [TRUE, FALSE], Scope(), whole=True)
    assert contents(tmp_path / "hit") == contents(tmp_path / "calm")


@pytest.mark.parametrize(
    ("verdicts", "code", "said"),
    [
        ([FALSE, replace(TRUE, cases=1, routes=["z3"])], 0, "agree"),
        ([replace(TRUE, points=3), FALSE], 1, "true: points was 4, and is now 3"),
        ([replace(TRUE, status="vacuous"), FALSE], 1, "true: status"),
        ([replace(TRUE, values="real"), FALSE], 1, "true: values"),
        ([TRUE, replace(FALSE, id="new")], 1, "false: only in the old report\nnew: only in the new report"),
    ],
)
def test_compare(tmp_path, capsys, verdicts, code, said):
    write_report(tmp_path / "old", [TRUE, FALSE], Scope(), whole=True)
    write_report(tmp_path / "new", verdicts, Scope(), whole=True)
    assert compare.main([str(tmp_path / name / "report.json") for name in ("old", "new")]) == code
    assert said in capsys.readouterr().out


def test_compare_refuses_what_is_not_a_report(tmp_path):
    (tmp_path / "odd.json").write_text(json.dumps({"format": 1, "claims": [3]}))
    assert compare.main([str(tmp_path / "odd.json")] * 2) == compare.main([]) == 2
