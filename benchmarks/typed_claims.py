"""How many of the corpus's typed claims get a proof: those that follow, and those that do not."""

import argparse
import json
import time

import modeling_elastic
from modeling_elastic.training.corpus import FOLDER


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="geometry")
    reasoner = modeling_elastic.load(parser.parse_args().model)
    text = (FOLDER / "problems" / "dev" / "claims.jsonl").read_text(encoding="utf-8")
    for follows, name in ((True, "that follow"), (False, "that do not")):
        claims = [row["question"] for row in map(json.loads, text.splitlines()) if row["follows"] == follows]
        start = time.process_time()
        unproved = [claim for claim in claims if reasoner(claim)["answer"] is None]
        seconds = (time.process_time() - start) / len(claims)
        print(f"Of {len(claims)} claims {name}, {len(claims) - len(unproved)} get a proof ({seconds:.2f} s each).")
        for claim in unproved if follows else ():
            print(f"  No proof: {claim}")


if __name__ == "__main__":
    main()
