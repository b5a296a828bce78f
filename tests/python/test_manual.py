"""Runs the Python and YAML examples of the manual, and follows its links."""

import re
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
PAGES = ["README.md", *sorted(str(page.relative_to(ROOT)) for page in ROOT.glob("docs/**/*.md"))]

# An example may show only a few keys. These lines supply the ones that it leaves out.
DEFAULTS = {
    "game": "game: uno",
    "agents": "agents: {Greedy: greedy, Expert: expert, New: expert, Old: random, Champion: greedy}",
}
FOR_CHARTS = "sweep: {rules.hand_size: [3, 7]}"


def blocks(page, language):
    return re.findall(f"```{language}\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)


def anchors(page):
    headings = re.findall(
        r"^#+ (.*)", re.sub(r"```.*?```", "", page.read_text(), flags=re.DOTALL), re.MULTILINE
    )
    return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "python")])
def test_the_python_examples_run(page):
    exec("\n".join(blocks(page, "python")), {"__name__": "__main__"})


@pytest.mark.parametrize(
    ("page", "example"),
    [
        pytest.param(page, example, id=f"{page}-{number}")
        for page in PAGES
        for number, example in enumerate(blocks(page, "yaml"), 1)
    ],
)
def test_the_yaml_examples_run(page, example, command):
    for folder in [".", "entries/ann", "entries/bo"]:
        Path(folder).mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / "tournaments/examples/bot.py", folder)
    keys = re.findall(r"^(\w+):", example, re.MULTILINE)
    if "plugins" in keys:
        Path("nerve.py").write_text(blocks("docs/python-games.md", "python")[0])
    missing = [line for key, line in DEFAULTS.items() if key not in keys]
    tournament = "\n".join([example, *missing, FOR_CHARTS if "charts" in keys else ""])
    Path("t.yaml").write_text(tournament.replace("budget: 5e6", "budget: 5000"))

    games = "4000" if "expect" in keys else "100"
    report = [] if "charts" in keys else ["--no-report"]
    done = command("tune" if "tune" in keys else "run", "t.yaml", "--games", games, *report)
    assert done.returncode == 0 and "disqualified" not in done.stderr, done.stderr
    assert Path("results/t/tuned.yaml" if "tune" in keys else "results/t/results.json").exists()
    if "plugins" in keys:
        assert command("check", "t.yaml", "--suite").returncode == 0


def test_the_readme_shows_its_example_and_what_that_prints(command):
    example = ROOT / "tournaments/examples/uno.yaml"
    assert blocks("README.md", "yaml")[0] in example.read_text()
    assert command("run", example, "--no-report").stdout.startswith(blocks("README.md", "text")[0])


@pytest.mark.parametrize("page", PAGES)
def test_every_link_leads_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https:)([^#)]*)#?([^)]*)\)", (ROOT / page).read_text()):
        target = (ROOT / page).parent / path if path else ROOT / page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"
