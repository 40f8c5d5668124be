"""Finds the file that a recipe names, under that name or as its publisher lays it out."""

import filecmp
from dataclasses import dataclass
from pathlib import Path

from modeling_elastic.processing.readers.datasets.locations import could_be_hub_id, without_suffixes

FINQA = "in the data folder, run: git clone https://github.com/czyssrs/FinQA"
ELASTIC = "in the data folder, run: git clone https://github.com/NeuraSearch/NeurIPS-2022-Submission-3358"
TATQA = "in the data folder, run: git clone https://github.com/NExTplusplus/TAT-QA"
CONVFINQA = "in the data folder, run: git clone https://github.com/czyssrs/ConvFinQA, and unpack its data.zip"
HITAB = "in the data folder, run: git clone https://github.com/microsoft/HiTab, and unpack its data/tables.zip"
SPIDER = "unpack the archive linked from https://yale-lily.github.io/spider, or clone ygan/Spider-Syn for both wordings"
COSQL = "unpack the archive linked from https://yale-lily.github.io/cosql"
BIRD = "unpack the training set linked from https://bird-bench.github.io"
WIKISQL = "in the data folder, run: git clone https://github.com/salesforce/WikiSQL, and unpack its data.tar.bz2"
WTQ = "clone ppasupat/WikiTableQuestions from GitHub, and copy data/squall.json of tzshi/squall to its top folder"
SVAMP = "in the data folder, run: git clone https://github.com/arkilpatel/SVAMP"
PARAMAWPS = "download it from the repository that Raiyan et al. (2023) name in their paper on ParaMAWPS"
GSM8K = "in the data folder, run: git clone https://github.com/openai/grade-school-math"
MATHQA = "in the data folder, run: hf download regisss/math_qa --repo-type dataset --local-dir math_qa"
UNIGEO = "download and unpack the data linked from https://github.com/chen-judge/UniGeo"
PGPS9K = "unpack the zip at https://huggingface.co/datasets/PeijieWang/PGPS9K; it needs a password from its authors"
_MOST_FOLDERS_ABOVE = 4


@dataclass(frozen=True)
class Download:
    """How to get a file, and the patterns that its path may end in, each with the `:suffixes` that select its rows."""

    how: str
    patterns: tuple[str, ...]


DOWNLOADS = {
    **{f"finqa/{part}.json": Download(FINQA, (f"FinQA*/dataset/{part}.json",)) for part in ("train", "dev", "test")},
    "finqa/extended_train.json": Download(ELASTIC, ("new_train_data.json",)),
    **{f"convfinqa/{part}.json": Download(CONVFINQA, (f"ConvFinQA*/data/{part}.json",)) for part in ("train", "dev")},
    **{f"hitab/{part}_samples.jsonl": Download(HITAB, (f"{part}_samples.jsonl",)) for part in ("train", "dev", "test")},
    **{f"spider/{part}.json": Download(SPIDER, (f"[Ss]pider*/{part}.json",)) for part in ("train_spider", "dev")},
    "cosql/sft_cosql_train.json.gz": Download(COSQL, ("sql_state_tracking/cosql_train.json",)),
    "bird/train.jsonl.gz": Download(BIRD, ("train/train.json",)),
    **{f"wikisql/{part}.jsonl": Download(WIKISQL, (f"WikiSQL*/data/{part}.jsonl",)) for part in ("train", "dev")},
    **{
        f"wtq/data/random-split-1-{part}.tsv": Download(WTQ, (f"data/random-split-1-{part}.tsv",))
        for part in ("train", "dev")
    },
    "tatqa/dev.json": Download(TATQA, ("tatqa_dataset_dev.json",)),
    **{
        f"mathqa/{part}.json": Download(MATHQA, (f"MathQA/{part}.json", f"math_qa:{split}"))
        for part, split in (("train", "train"), ("dev", "validation"), ("test", "test"))
    },
    "svamp/SVAMP.json": Download(SVAMP, ("SVAMP.json",)),
    "svamp/mawps.csv": Download(SVAMP, ("cv_mawps/fold0:all",)),
    "paramawps/paramawps-id-corrected.csv.gz": Download(PARAMAWPS, ("paramawps-id-corrected.csv",)),
    **{f"gsm8k/{part}.jsonl": Download(GSM8K, (f"grade_school_math/data/{part}.jsonl",)) for part in ("train", "test")},
    # The paper recipes' names never lead to our copies, which are cut from the official test sets.
    **{
        name: Download(UNIGEO, (f"{task}_{part}.pk",))
        for task in ("calculation", "proving")
        for part in ("train", "val", "test")
        for name in (f"unigeo/{task}_{part}.jsonl", f"UniGeo/{task}_{part}.pk")
    },
    # The official training file has such problems with their programs.
    "unigeo/calculation_answers_only.jsonl": Download(UNIGEO, ("calculation_train.pk",)),
    "pgps9k/train.json": Download(PGPS9K, ("PGPS9K/train.json:train",)),
    "pgps9k/val.json": Download(PGPS9K, ("PGPS9K/train.json:heldout",)),
    "pgps9k/test.json": Download(PGPS9K, ("PGPS9K/test.json",)),
    **{
        f"PGPS9K_all/{split}/{part}.json": Download(PGPS9K, (f"{split}/{part}.json",))
        for split in ("PGPS9K", "Geometry3K")
        for part in ("train", "test")
    },
}


def find_data(data_dir: str | Path, file: str) -> str:
    """What `read_rows` takes for a recipe's `file`: a path in `data_dir`, or a Hub id as it is."""
    folder = Path(data_dir).expanduser()
    name, suffixes = without_suffixes(file, folder)
    download = DOWNLOADS.get(name)
    if download is None:
        return file if is_on_hub(folder, file) else str(folder / file)
    exists = (folder / name).exists()
    # By the listing too, since some file systems take the publisher's PGPS9K/ for our pgps9k/.
    if exists and Path(name).parts[0] in (path.name for path in folder.iterdir()):
        return str(folder / file)
    for pattern in download.patterns:
        ending, colon, selection = pattern.partition(":")
        if found := _search(folder, ending):
            return ":".join([f"{found}{colon}{selection}", *suffixes])
    if exists:
        return str(folder / file)
    published = download.patterns[-1].partition(":")[0]
    raise FileNotFoundError(f"there is no file or folder {folder / name}, nor {published}; {download.how}")


def is_on_hub(folder: Path, file: str) -> bool:
    name, _ = without_suffixes(file, folder)
    return could_be_hub_id(name) and not (folder / name).parent.exists()


def _search(folder: Path, ending: str) -> Path | None:
    """The match nearest to the top: archives and clones add folders of their own."""
    for depth in range(_MOST_FOLDERS_ABOVE + 1):
        if found := sorted(folder.glob("*/" * depth + ending)):
            if other := next((path for path in found[1:] if not filecmp.cmp(found[0], path, shallow=False)), None):
                raise ValueError(f"both {found[0]} and {other} could be meant; name one as the recipe's file")
            return found[0]
    return None
