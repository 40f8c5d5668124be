"""Measures the assistant and `teach` with a large model that cannot be served here, through saved replies.

python benchmarks/assistant_replay.py export FOLDER    writes the exact prompts; keep FOLDER outside the repository
python benchmarks/assistant_replay.py answer FOLDER    replays REPLY-1.tsv to REPLY-4.tsv, on databench and analyst
python benchmarks/assistant_replay.py teach FOLDER     replays REPLY-teach*.tsv, trains, and asks questions-TABLE.txt

A server on this machine stands in for the model, so that everything goes through the real client.
"""

import argparse
import json
import random
import threading
from collections import Counter, defaultdict
from collections.abc import Iterator
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from typing import Any

from real_questions import groups_of, is_right, read_cases

import modeling_elastic
from modeling_elastic.assistant.client import Client
from modeling_elastic.assistant.lessons import Subject, write_rows
from modeling_elastic.assistant.teaching import figures, teach, verdicts
from modeling_elastic.processing.readers.registry import read_rows
from modeling_elastic.training.corpus import read_corpus
from modeling_elastic.training.fitting.outcomes import collect_outcomes

SETS, PARTS = ("databench", "analyst"), 4
TABLES = sorted((Path(__file__).parent / "teaching").glob("*.csv"))
QUESTIONS_A_TABLE, GENERAL_QUESTIONS = 240, 300
Prompts = dict[str, list[dict[str, str]]]  # The messages, by id.


class Server(HTTPServer):
    """Gives its `replies` in order. Without one it fails, so a program that goes back gets no second try."""

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.replies: list[str] = []
        self.requests: list[list[dict[str, str]]] = []
        threading.Thread(target=self.serve_forever, daemon=True).start()


class Handler(BaseHTTPRequestHandler):
    server: Server

    def do_POST(self) -> None:
        self.server.requests.append(json.loads(self.rfile.read(int(self.headers["Content-Length"])))["messages"])
        reply = self.server.replies.pop(0) if self.server.replies else None
        self.send_response(503 if reply is None else 200)
        self.end_headers()
        self.wfile.write(json.dumps({"choices": [{"message": {"role": "assistant", "content": reply}}]}).encode())

    def log_message(self, *_: Any) -> None:
        pass


def cases_in(data: Path) -> Iterator[tuple[str, str, dict[str, Any], dict[str, Any]]]:
    """Each with an id that says nothing of its kind, its set, and the pipeline's arguments."""
    for name in SETS:
        cases = list(read_cases(data / name / "dev.jsonl", data))
        random.Random(0).shuffle(cases)
        for number, case in sorted(enumerate(cases), key=lambda item: item[1]["files"]):
            files = [data / name / file for file in case["files"]]
            inputs = {"question": case["question"], "files": files, "history": case.get("history")}
            yield f"{name[0]}{number}", name, case, inputs


def as_text(prompts: Prompts) -> str:
    """Each system message once, then each opening of the user's message once, then what each prompt adds to it."""
    grouped: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for name, (system, user) in prompts.items():
        opening, _, own = user["content"].rpartition("\n\n")
        grouped[system["content"]][opening].append(f"--- {name}\n{own}")
    lines = []
    for system_message, openings in grouped.items():
        lines += ["======== SYSTEM MESSAGE of the prompts below", system_message]
        for opening, parts in openings.items():
            lines += ["==== OPENING of the user's message in the prompts below", opening, *parts]
    return "\n".join(lines) + "\n"


def export(reasoner: Any, server: Server, args: argparse.Namespace) -> None:
    by_file: dict[str, Prompts] = defaultdict(dict)
    for name, _, case, inputs in cases_in(args.data):
        server.replies = ["NONE"]
        by_file[case["files"][0]][name] = reasoner(**inputs)["assistant"]["messages"][:2]
    parts: list[Prompts] = [{} for _ in range(PARTS)]
    for prompts in sorted(by_file.values(), key=len, reverse=True):
        min(parts, key=lambda part: len(as_text(part | prompts)) + 200 * len(part)).update(prompts)
    texts = {str(number): as_text(part) for number, part in enumerate(parts, 1)}
    for table in TABLES:
        server.replies, server.requests = ["?"] * QUESTIONS_A_TABLE, []
        write_rows(Client(server.url, "replay"), Subject(reasoner.processor, [str(table)]), QUESTIONS_A_TABLE)
        texts[f"teach-{table.stem}"] = as_text({f"{table.stem}{at}": one for at, one in enumerate(server.requests)})
    args.folder.mkdir(parents=True, exist_ok=True)
    for name, text in texts.items():
        (args.folder / f"PROMPTS-{name}.txt").write_text(text, encoding="utf-8")


def read_replies(folder: Path) -> dict[str, str]:
    """Lines with one id are the lines of one reply."""
    lines = defaultdict(list)
    for path in sorted(folder.glob("REPLY-*.tsv")):
        for name, _, reply in (line.partition("\t") for line in path.read_text(encoding="utf-8").splitlines()):
            lines[name].append(reply)
    return {name: "\n".join(own) for name, own in lines.items()}


def answer(reasoner: Any, server: Server, args: argparse.Namespace) -> None:
    """Where the reply is of no use, the question counts as declined, whatever the small model makes of it."""
    replies, counts = read_replies(args.folder), defaultdict[tuple[str, str], Counter[str]](Counter)
    for name, source, case, inputs in (one for one in cases_in(args.data) if one[0] in replies):
        server.replies = [replies[name]]
        result = reasoner(**inputs)
        is_given = result["written_by"] == "assistant"
        verdict = "declined" if not is_given else "right" if is_right(source, case, result) else "wrong"
        whole = "unanswerable" if case["answer"] is None else "answerable"
        for group in ((source, groups_of(source, case)[0]), ("both", whole)):
            counts[group][verdict] += 1
        if args.failures and verdict != ("declined" if case["answer"] is None else "right"):
            why = result["answer"] if is_given else result["assistant"]["messages"][3:] or result["reason"]
            print(verdict, name, case["question"], case["answer"], replies[name], str(why)[:250], sep=" | ")
    for (source, group), found in sorted(counts.items()):
        shares = ", ".join(f"{found[v] / found.total():6.1%} {v}" for v in ("right", "wrong", "declined"))
        print(f"{source:12}{group:14}{found.total():4}: {shares}")


def teach_and_ask(reasoner: Any, server: Server, args: argparse.Namespace) -> None:
    replies, output, asked = read_replies(args.folder), args.folder / "taught", args.folder / "asked.jsonl"
    reasoner.assistant, rows = None, []
    for table in TABLES:
        subject = Subject(reasoner.processor, [str(table)])
        server.replies += [replies[f"{table.stem}{at}"] for at, _ in enumerate(subject.prompts(QUESTIONS_A_TABLE))]
        lines = (args.folder / f"questions-{table.stem}.txt").read_text(encoding="utf-8").splitlines()
        for line in filter(str.strip, lines):
            try:
                rows.append(subject.row(line))
            except ValueError as error:
                print(f"Left out: {line} ({error})")
    asked.write_text("".join(f"{json.dumps(row)}\n" for row in rows), encoding="utf-8")
    options = {"model": args.model, "overwrite_output_dir": True}
    print(
        "Held out:",
        teach(list(map(str, TABLES)), Client(server.url, "replay"), str(output), QUESTIONS_A_TABLE, **options),
    )
    general = random.Random(0).sample(read_corpus("dev:records", args.data), GENERAL_QUESTIONS)
    for name, model in (("before", reasoner), ("after", modeling_elastic.load(output))):
        print(f"By another writer, {name}:", figures(verdicts(model, list(read_rows("jsonl", str(asked))))))
        outcomes = collect_outcomes(model.model, model.processor, general)
        given = [one.is_right for one in outcomes if one.confidence >= model.processor.scorer(one.view).threshold]
        print(f"Of {len(outcomes)} on other tables, {name}: {given.count(True)} right, {given.count(False)} wrong")


def main() -> None:
    actions = {"export": export, "answer": answer, "teach": teach_and_ask}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("action", choices=actions)
    parser.add_argument("folder", type=Path, metavar="FOLDER")
    parser.add_argument("--data", type=Path, default=Path("../shared/data"), metavar="DIR")
    parser.add_argument("--model", default="default")
    parser.add_argument("--failures", action="store_true", help="print each question that was missed")
    args, server = parser.parse_args(), Server()
    reasoner = modeling_elastic.load(args.model, assistant=server.url, assistant_model="replay", use_assistant="always")
    actions[args.action](reasoner, server, args)


if __name__ == "__main__":
    main()
