"""Gives one answer as the options of `add_result_options` say. It imports only what those need."""

import argparse
import json
from collections.abc import Iterable

from modeling_elastic.cli.conversation import Turn


def check_delivery(args: argparse.Namespace, inputs: Iterable[str | None]) -> None:
    if args.output:
        from modeling_elastic.cli.output.saving import check_output

        check_output(args.output, inputs)


def deliver(turn: Turn, args: argparse.Namespace) -> None:
    if args.output:
        from modeling_elastic.cli.output.saving import save

        save([turn], args.output)
    if args.json:
        print(json.dumps(turn.result, indent=2))
    else:
        from modeling_elastic.cli.output.terminal import print_result

        print_result(turn.result, turn.inputs.get("table", []), details=args.details)
