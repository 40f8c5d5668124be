import pytest

from modeling_elastic.cli.memory import Meaning, with_meaning

OURS = """\
# Our words
zeta: {also: [z]}  # the last letter
Total:
  also:
    - gross  # as the shop says
alpha: {formula: "[a] - [b]"}
"""


@pytest.mark.parametrize(
    ("text", "meaning", "written"),
    [
        ("", Meaning("sales", "Total"), "Total:\n  also: [sales]\n"),
        ("# none yet", Meaning("no", "Yes"), "# none yet\n'Yes':\n  also: ['no']\n"),
        (OURS, Meaning("fee", "Net: all"), OURS + "'Net: all':\n  also: [fee]\n"),
        (OURS, Meaning("sales", "total"), OURS.replace("says\n", 'says\n    - "sales"\n')),
        (OURS, Meaning("end", "zeta"), OURS.replace("[z]}  #", '[z, "end"]} #')),
    ],
)
def test_a_meaning_joins_the_file_whose_comments_and_order_stay(text, meaning, written):
    text, entries = with_meaning(text, meaning)
    assert (text, meaning.is_in(entries), meaning.is_in({})) == (written, True, False)
