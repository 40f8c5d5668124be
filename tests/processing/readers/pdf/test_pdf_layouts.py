"""Whatever a page looks like, its amounts come out somewhere, and whole."""

import random
import re

from modeling_elastic.processing.readers.files.pdf.flow import page_lines
from modeling_elastic.processing.readers.files.pdf.reader import lay_out
from modeling_elastic.processing.readers.files.pdf.rules import Rule
from modeling_elastic.processing.readers.files.pdf.words import Word

PHRASES = ["Revenue", "Total", "net of", "Assets:", "2024", "2023", "Year ended", "(in millions)", "$", "%", ")", "—"]
PHRASES += ["Balance Sheet", "Commitments", "(1)", "•", "7 years", "the costs of it all rose again.", "Page", "*", "."]
AMOUNT = re.compile(r"\d{3},\d{3}")


def random_page(chance, amounts):
    words = []
    stops = sorted(chance.sample(range(40, 560, 20), chance.randint(2, 7)))
    for line in range(chance.randint(1, 25)):
        x, baseline, share = 0, 14 * line + chance.choice([0, 0, 0, 5]), chance.choice([0, 0.8])
        for stop in (stop for stop in stops if chance.random() < 0.7):
            x = max(x + 4, stop + chance.choice([0, 0, 9]))
            is_amount = chance.random() < share and stop > stops[0]
            for text in [f"{next(amounts):,}"] if is_amount else chance.choice(PHRASES).split():
                words.append(Word(text, x, x + 5 * len(text), baseline, 11, 0))
                x += 5 * len(text) + 2.5
    return words


def test_no_amount_is_lost():
    for seed in range(300):
        chance, amounts = random.Random(seed), iter(range(100_001, 999_999, 7))
        pages = {page: random_page(chance, amounts) for page in (1, 2, 3)}
        rules = {1: [Rule(14 * chance.randint(0, 9) + 3, x, x + 150) for x in range(40, 500, 170)]}
        contents = lay_out([lines for page, words in pages.items() for lines in page_lines(words, page)], rules, "a")
        texts = [cell for table in contents["tables"] for row in table["rows"] for cell in row]
        read = set(AMOUNT.findall(" ".join(texts + [passage["text"] for passage in contents["passages"]])))
        printed = {word.text for words in pages.values() for word in words if AMOUNT.fullmatch(word.text)}
        assert read == printed, seed
        for table in contents["tables"]:
            assert len({len(row) for row in table["rows"]}) == 1, seed
            assert len(table.get("row_pages", table["rows"])) == len(table["rows"]), seed
