"""`accelerate launch train.py RECIPE [overrides]`: the same as `elastic-reasoner train RECIPE [overrides]`."""

import sys

from modeling_elastic.cli.main import main

if __name__ == "__main__":
    sys.exit(main(["train", *sys.argv[1:]]))
