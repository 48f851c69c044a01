"""survey and report."""

import json
import resource
import signal
import subprocess
import time
from random import Random

import pytest
from helpers import COMMAND, ROOT, refusal, size, spaces_aces

from pysol_spaces_aces.lab import workers
from pysol_spaces_aces.lab.interval import Counts, wilson
from pysol_spaces_aces.lab.survey.run import survey

BUDGET = 20_000
OPTIONS = ["--positions", BUDGET, "--jobs", 2]


def records(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


def report(*arguments):
    return json.loads(spaces_aces("report", "--json", *arguments).stdout)


@pytest.fixture(scope="module")
def unbroken(tmp_path_factory):
    """Deals 1-120, solved in one go on one core."""
    path = tmp_path_factory.mktemp("survey") / "unbroken.jsonl"
    survey(range(1, 121), path, BUDGET, jobs=1)
    return path


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out.jsonl"


def start_survey(out, until, options=OPTIONS):
    command = [*COMMAND, "survey", "1-120", "--out", str(out), *map(str, options)]
    process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    while not until():
        assert process.poll() is None, "the survey ended before it could be stopped"
        time.sleep(0.002)
    return process


def lines_in(path):
    return path.read_bytes().count(b"\n") if path.exists() else 0


@pytest.mark.slow
@pytest.mark.parametrize("stop", [signal.SIGKILL, signal.SIGINT])
def test_a_killed_survey_resumes_to_the_unbroken_result(unbroken, out, stop):
    for lines in (10, 50):
        process = start_survey(out, lambda lines=lines: lines_in(out) >= lines)
        process.send_signal(stop)
        output = process.communicate()[0]  # ends only once the workers have gone too
        assert b"Traceback" not in output
    assert lines_in(out) < 120
    assert spaces_aces("survey", "1-120", "--out", out, *OPTIONS).returncode == 0
    assert out.read_bytes() == unbroken.read_bytes()
    assert list(out.parent.iterdir()) == [out]


@pytest.mark.slow
@pytest.mark.parametrize("cut", [1, 2, 500])
def test_a_torn_last_line_is_made_whole(unbroken, out, cut):
    out.write_bytes(unbroken.read_bytes()[:-cut])
    survey(range(1, 121), out, BUDGET, jobs=1)
    assert out.read_bytes() == unbroken.read_bytes()


@pytest.mark.slow
def test_a_second_pass_redoes_only_the_unknowns_and_survives_a_kill(unbroken, out):
    first = survey(range(1, 121), out, 1500, jobs=1)
    assert first.unknown > 30
    marked = out.read_text().replace('"reason": "the', '"reason": "THE')
    out.write_text(marked)
    journal = out.with_name("out.jsonl.retries")
    process = start_survey(out, lambda: lines_in(journal) >= 5)
    process.kill()
    process.communicate()
    survey(range(1, 121), out, BUDGET, jobs=1)
    assert out.read_text() == unbroken.read_text().replace('"reason": "the', '"reason": "THE')
    assert not journal.exists()


def test_overlapping_ranges_repeat_no_deal(out):
    for deals in (range(5, 9), range(12, 14), range(1, 16)):
        assert sum(survey(deals, out, 100, jobs=1)) == len(deals)
    assert sorted(record["deal"] for record in records(out)) == list(range(1, 16))


def test_a_second_survey_on_the_same_file_is_refused(out):
    process = start_survey(out, lambda: lines_in(out), ["--jobs", 1])
    process.send_signal(signal.SIGSTOP)
    try:
        assert "another survey" in refusal("survey", "1-5", "--out", out)
    finally:
        process.kill()
        process.communicate()


@pytest.mark.parametrize(
    "content",
    ["my notes", "my notes\n", '{"deal": 1}\n', '{"deal": 5, "my": "notes"}', '{"deal": 5, "my'],
)
def test_a_file_that_is_no_survey_is_left_alone(out, content):
    out.write_text(content)
    assert "line 1" in refusal("survey", "1-2", "--out", out)
    assert out.read_text() == content


def test_resuming_keeps_the_files_mode(out):
    survey(range(1, 3), out, 100, jobs=1)
    out.chmod(0o600)
    survey(range(1, 4), out, 200, jobs=1)
    assert out.stat().st_mode & 0o777 == 0o600


def test_a_file_that_cannot_grow_is_named(out):
    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (3000, 3000))

    assert str(out) in refusal("survey", "1-9", "--out", out, "--jobs", 1, preexec_fn=limit)
    assert sum(survey(range(1, 10), out, BUDGET, jobs=1)) == 9


@pytest.mark.slow
def test_resuming_shuffled_lines_solves_just_the_missing_deals(out):
    numbers = Random(0).sample(range(1, 30_003), 30_000)
    out.write_text("".join(f'{{"deal": {n}, "verdict": "lost", "reason": "x"}}\n' for n in numbers))
    survey(range(1, 30_003), out, 100, jobs=1)
    assert sorted(record["deal"] for record in records(out)) == list(range(1, 30_003))


def test_windows_gets_no_more_jobs_than_it_can_wait_for(monkeypatch):
    def pool(jobs, *_):
        raise OverflowError(jobs)

    monkeypatch.setattr(workers, "ProcessPoolExecutor", pool)
    monkeypatch.setattr(workers.sys, "platform", "win32")
    with pytest.raises(OverflowError, match="^61$"):
        next(workers.map_in_order(abs, [1], 200))


def test_report_proves_losses_unless_it_is_told_not_to(out):
    out.write_text('{"deal": 2, "verdict": "lost", "reason": "a hunch"}\n')
    assert report(out, "--no-prove")["lost"] == 1
    for flags in ([], ["--no-prove", "--prove"]):
        assert "deal 2 is called lost, but can be won" in refusal("report", *flags, out)


def test_report_searches_lost_deals_with_the_aces_loose(out):
    assert survey(range(20, 23), out, 500_000, jobs=1) == (2, 1, 0)
    assert report(out, "--game-381")["won"] == 3


def test_the_published_gaps_interval():
    assert Counts(won=8285, lost=1107, unknown=608).win_rate() == "85.815% ± 3.717%"


def test_wilson_at_the_ends():
    assert wilson(0, 10) == pytest.approx((0, 0.27754), abs=1e-5)
    assert wilson(10, 10) == pytest.approx((0.72246, 1), abs=1e-5)


@pytest.mark.slow
def test_report_merges_files_however_they_were_saved(unbroken, tmp_path):
    lines = unbroken.read_text().splitlines()
    first, second, early = (tmp_path / name for name in "abc")
    first.write_bytes("\r\n".join(lines[:70]).encode("utf-16"))
    second.write_bytes("\n\n".join(["# the rest", *lines[50:]]).encode("utf-8-sig"))
    survey(range(1, 121), early, 1, jobs=1)
    verdicts = [record["verdict"] for record in records(unbroken)]
    counts = Counts(*(verdicts.count(each) for each in ("winnable", "lost", "unknown")))
    low, high = counts.interval()
    assert report(second, early, first) == {**counts._asdict(), "low": low, "high": high}


@pytest.mark.slow
@pytest.mark.parametrize(
    "damage, cause",
    [
        (lambda record: json.dumps(record)[:-30], "not valid JSON"),
        (lambda record: json.dumps({**record, "moves": record["moves"][:-1]}), "do not win"),
        (lambda record: json.dumps({**record, "deal": 500}), "is illegal"),
        (lambda record: json.dumps({**record, "verdict": "maybe"}), '"verdict"'),
        (lambda record: json.dumps({"deal": 3, "verdict": "lost"}), '"reason"'),
        (lambda record: json.dumps({"deal": 3, "verdict": "winnable", "letters": "V"}), "illegal"),
    ],
)
def test_report_names_a_damaged_line(unbroken, out, damage, cause):
    lines = unbroken.read_text().splitlines()[:5]
    lines[2] = damage(json.loads(lines[2]))
    out.write_text("\n".join(lines))
    message = refusal("report", out)
    assert f"{out}, line 3" in message and cause in message


@pytest.mark.slow
def test_report_prints_in_an_ascii_locale(unbroken):
    assert "% \\xb1 " in spaces_aces("report", unbroken, env={"PYTHONIOENCODING": "ascii"}).stdout


@pytest.mark.slow
def test_report_refuses_a_contradiction(unbroken, out):
    out.write_text('{"deal": 2, "verdict": "lost", "reason": "a hunch"}\n')
    assert "contradict each other: deal 2" in refusal("report", unbroken, out)


@pytest.mark.slow
def test_packing_loses_nothing(unbroken, tmp_path):
    packed = tmp_path / "packed.xz"
    plot = tmp_path / "plot.png"
    assert report(unbroken, "--list", "--pack", packed) == report(packed, "--list", "--plot", plot)
    assert plot.read_bytes().startswith(b"\x89PNG")
    assert packed.stat().st_size < unbroken.stat().st_size / 10
    assert "not a packed file" in refusal("report", packed, "--pack", unbroken)
    packed.write_bytes(packed.read_bytes()[:-100])
    assert "damaged" in refusal("report", packed)


@pytest.mark.slow
@pytest.mark.parametrize("deals", size(["100001-102000"], ["1-31999", "100001-102000"]))
def test_the_committed_results_replay_and_match_their_listing(deals):
    results = ROOT / "docs" / "results"
    printed = spaces_aces("report", "--prove", "--list", results / f"{deals}.jsonl.xz").stdout
    assert printed == (results / f"{deals}.txt").read_text()
    assert printed.splitlines()[4].split(" (")[0].removeprefix("Winnable: ") in (
        (ROOT / "docs" / "win-rate.md").read_text()
    )
