"""A few invented records of each data set, laid out as its publisher does, or under the recipes' own names."""

import csv
import json
import pickle

import numpy as np
from PIL import Image

COUNT = 40  # Enough for every hashed `heldout` subset to get a row.
PIXELS = np.full((8, 8), 255, np.uint8)


def finqa(number, program="subtract({0}, 95)", answer=None):
    table = [["", "2024", "2023"], ["sales", str(200 + number), "95"], ["costs", "61", "58"]]
    qa = {"question": "what was the change in sales?", "program": program.format(200 + number)}
    qa["exe_ans"] = answer or 105 + number
    return {"id": f"ACME/{number}", "pre_text": ["we run 14 shops ."], "post_text": [], "table": table, "qa": qa}


def tatqa(number):
    table = {"uid": f"page-{number}", "table": finqa(number)["table"]}
    question = {"uid": f"q{number}", "question": "What is the change in costs?", "answer_type": "arithmetic"}
    question |= {"derivation": "61-58", "answer": 3, "scale": ""}
    span = {"uid": f"s{number}", "question": "What were costs in 2023?", "answer_type": "span", "answer": ["58"]}
    return {"table": table, "paragraphs": [{"text": "We run 14 shops."}], "questions": [question, span]}


def convfinqa(number):
    dialogue = {"dialogue_break": ["what were sales in 2024?", "and the change from 2023?"]}
    dialogue |= {"turn_program": [str(200 + number), f"subtract({200 + number}, 95)"]}
    page = {key: value for key, value in finqa(number).items() if key != "qa"}
    return page | {"annotation": dialogue | {"exe_ans_list": [200.0 + number, 105.0 + number]}}


def hitab(number):
    record = {"id": f"h{number}", "table_id": "1", "question": "how many cyclists were counted in 2021?"}
    return record | {
        "answer": [44],
        "aggregation": ["none"],
        "linked_cells": {"quantity_link": {"[ANSWER]": {"(2, 2)": 44}}},
    }


def write_hitab_table(folder):
    texts = [["", "town", ""], ["", "2020", "2021"], ["cyclists", "40", "44"], ["walkers", "10", "17"]]
    merged = [{"first_row": 0, "last_row": 0, "first_column": 1, "last_column": 2}]
    write(
        folder / "tables/raw/1.json",
        {"title": "counts", "texts": texts, "merged_regions": merged, "top_header_rows_num": 2},
    )


def mathqa(number):
    options = f"a ) {7 * (number + 3)} , b ) 1 , c ) 2 , d ) 3 , e ) 4"
    problem = f"a shelf holds 7 jars . how many are on {number + 3} shelves ?"
    return {"Problem": problem, "options": options, "correct": "a", "linear_formula": "multiply(n0,n1)|"}


def paramawps(number):
    question = mawps(number)["Question"].replace("number0", "9").replace("number1", "4")
    return {"id": number, "original_text": question, "equation": "x=4.0+9.0", "ans": "13"}


def mawps(number):
    question = f"Ada has number0 {'very ' * (number % 8)}{'old ' * (number // 8)}pens and buys number1 . How many now ?"
    return {"Question": question, "Numbers": "9.0 4.0", "Equation": "+ number0 number1", "Answer": "13.0"}


def gsm8k(number):
    question, total = f"A shelf holds 7 jars. How many are on {number + 3} shelves?", 7 * (number + 3)
    return {"question": question, "answer": f"They hold <<7*{number + 3}={total}>>{total} jars.\n#### {total}"}


def calculation(number):
    record = {
        "id": number,
        "English_problem": "In △ABC, ∠A=N_0, ∠B=N_1, then ∠C is ()",
        "numbers": [50.0, 30.0 + number],
    }
    program = ["g_minus", "C_3", "N_0", "g_minus", "V_0", "N_1"]
    return record | {"manual_program": program, "choice_nums": [100.0 - number, 1.0, 2.0, 3.0], "label": 0}


def proof(number):
    text = "Given A B ≅ A D . Complete the proof that ∠B ≅ ∠D . (Elements: ∠B , ∠D , )"
    return {"input_text": text, "proving_sequence": ["R_2", "E_0", "congruent", "E_1"], "problem_type": "triangle"}


def pgps9k(number):
    record = {"diagram": f"{number // 2}.png", "text": "Find x.", "expression": "Sum N0 N1 N2 Get x"}
    record |= {"parsing_stru_seqs": ["line P Q R"], "parsing_sem_seqs": ["PQ = 2x", "QR = 4", f"PR = {6 + 2 * number}"]}
    return record | {"answer": f"{1 + number}.000", "choices": [1.0 + number, 0.1, 0.2, 0.3], "type": "Line Segment"}


def many(make, count=COUNT):
    return [make(number) for number in range(count)]


def write(path, records):
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.suffix == ".pk":
        path.write_bytes(pickle.dumps(records))
    elif path.suffix == ".csv":
        with path.open("w", newline="") as file:
            writer = csv.DictWriter(file, list(records[0]))
            writer.writeheader()
            writer.writerows(records)
    else:
        path.write_text("\n".join(map(json.dumps, records)) if path.suffix == ".jsonl" else json.dumps(records))
    return path


EXTENDED = [finqa(number, "biggest({0}, 95, 61)", 200 + number) for number in range(2)]
PROBLEMS_BY_NAME = {f"prob_{number}": pgps9k(number) for number in range(COUNT)}


def write_records(folder):
    question, header = "What is the weight of the red crate?", ["colour", "weight"]
    rows = [["red", "4"], ["blue", "9"], ["green", "6"]]
    schema = {"db_id": "depot", "table_names_original": ["crate"], "primary_keys": [], "foreign_keys": []}
    schema |= {
        "column_names_original": [[-1, "*"], [0, "colour"], [0, "weight"]],
        "column_types": ["text", "text", "number"],
    }
    schema |= {"table_names": ["crate"], "column_names": schema["column_names_original"]}
    write(folder / "spider_data/tables.json", [schema])
    for part in ("train_spider", "dev"):
        query = "SELECT weight FROM crate WHERE colour = 'red'"
        write(folder / f"spider_data/{part}.json", [{"db_id": "depot", "question": question, "query": query}] * 2)
    write(folder / "train/train_tables.json", [schema])
    write(folder / "train/train.json", [{"db_id": "depot", "question": question, "SQL": query}] * 2)
    talk = {"database_id": "depot", "interaction": [{"utterance": question, "query": query}]}
    write(folder / "cosql_dataset/sql_state_tracking/cosql_train.json", [talk] * 2)
    write(folder / "cosql_dataset/tables.json", [schema])
    write(folder / "WikiSQL/data/train.tables.jsonl", [{"id": "1", "header": header, "rows": rows}])
    sql = {"sel": 1, "agg": 0, "conds": [[0, 0, "red"]]}
    write(folder / "WikiSQL/data/train.jsonl", [{"table_id": "1", "question": question, "sql": sql}] * 2)
    wtq = folder / "WikiTableQuestions"
    write(wtq / "csv/1.csv", [dict(zip(header, row, strict=True)) for row in rows])
    tokens = [["", word] for word in ["select", "c2", "from", "w", "where", "c1", "=", "'red'"]]
    write(wtq / "squall.json", [{"nt": "nt-0", "sql": tokens}])
    (wtq / "data").mkdir()
    lines = f"id\tutterance\tcontext\ttargetValue\nnt-0\t{question}\tcsv/1.csv\t4\n"
    for part in ("train", "dev"):
        (wtq / f"data/random-split-1-{part}.tsv").write_text(lines)


def write_published(folder):
    write_records(folder)
    for part, count in (("train", 4), ("dev", 2)):
        write(folder / f"FinQA-main/dataset/{part}.json", many(finqa, count))
        write(folder / f"MathQA/{part}.json", many(mathqa, count))
        write(folder / f"ConvFinQA/data/{part}.json", many(convfinqa, count))
        write(folder / f"HiTab/data/{part}_samples.jsonl", many(hitab, count))
    write_hitab_table(folder / "HiTab/data")
    extended = write(folder / "NeurIPS-2022-Submission-3358/datasets/new_train_data.json", [])
    extended.write_text(",\n".join(json.dumps(record, indent=4) for record in EXTENDED))
    write(folder / "TAT-QA/dataset_raw/tatqa_dataset_dev.json", many(tatqa, 4))
    write(folder / "SVAMP/data/cv_mawps/fold0/train.csv", many(mawps)[8:])
    write(folder / "SVAMP/data/cv_mawps/fold0/dev.csv", many(mawps)[:8])
    write(folder / "ParaMAWPS/paramawps-id-corrected.csv", many(paramawps))
    write(folder / "grade-school-math/grade_school_math/data/train.jsonl", many(gsm8k))
    unigeo = folder / "UniGeo_data" / "UniGeo"
    for part, count in (("train", 4), ("val", 1), ("test", 1)):
        write(unigeo / f"calculation_{part}.pk", [record | {"image": PIXELS} for record in many(calculation, count)])
        coloured = np.stack([PIXELS] * 3, axis=-1)
        write(unigeo / f"proving_{part}.pk", [record | {"img": coloured} for record in many(proof, count)])
    write(unigeo / "sub_dataset_dict.pk", dict.fromkeys(range(4), "angle"))
    write(folder / "PGPS9K_all/PGPS9K/train.json", PROBLEMS_BY_NAME)
    write(folder / "PGPS9K_all/PGPS9K/test.json", {"prob_0": pgps9k(0)})
    (folder / "PGPS9K_all/Diagram").mkdir()
    for record in PROBLEMS_BY_NAME.values():
        Image.fromarray(PIXELS).save(folder / "PGPS9K_all/Diagram" / record["diagram"])
    return folder
