"""Names each line of a file of written questions that cannot be drawn and run."""

import argparse
import random
from pathlib import Path

from modeling_elastic.training.written.questions import draw, read_scripts


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
    parser.add_argument("--show", type=int, default=0, metavar="N", help="print this many draws")
    args, rng, rows, faults = parser.parse_args(), random.Random(0), [], 0
    for script in (script for path in args.files for script in read_scripts(path)):
        try:
            row, fault = draw(script, rng) or draw(script, rng), "it fits no draw"
        except (ValueError, LookupError) as error:
            row, fault = None, str(error)
        rows += [row] if row else []
        if row is None:
            faults += 1
            print(f"{' => '.join(script.turns[-1])}\n    {fault}")
    for row in rng.sample(rows, min(args.show, len(rows))):
        print(*row["history"], row["question"], row["program"] or f"decline {row['decline']}", sep="\n", end="\n\n")
    print(f"{len(rows)} lines run, and {faults} do not")
    return int(faults > 0)


if __name__ == "__main__":
    raise SystemExit(main())
