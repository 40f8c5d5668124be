"""`accelerate launch -m modeling_elastic.cli predict ...` runs the command in several processes."""

import sys

from modeling_elastic.cli.main import main

sys.exit(main())
