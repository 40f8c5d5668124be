"""The pipeline with an assistant whose replies are scripted."""

import copy
import json

import pytest
from conftest import ROOT
from record_tables import ORDERS, records_processor
from scripted import GROWTH, scripted_reasoner
from tiny import tiny_processor

import modeling_elastic
from modeling_elastic.assistant.answering import assistant_at
from modeling_elastic.assistant.instructions import ANSWERING, instructions
from modeling_elastic.cli.conversation import Conversation
from modeling_elastic.cli.overview import offer_questions
from modeling_elastic.processing.answers.result import unanswered
from modeling_elastic.processing.records.language import RECORDS
from modeling_elastic.processing.statements.language import STATEMENTS

WEST = 'sum([Sales], [Region] = "West")'
LIST = [ORDERS[0], *([f"{at}{row[0]}", *row[1:]] for at in range(8) for row in ORDERS[1:-1])]
INCOME = [["$ million", "2024", "2023"], ["Revenue", "5,829", "5,735"], ["Costs", "(3,412)", "(3,390)"]]
LETTER = "Sales were $4.1 million in the North and $3.2 million in the South. We ran 2 depots and 12 stores."


@pytest.fixture
def ask(chat):
    """With no model: its own result is a refusal."""

    def asking(question, *replies, processor=None, **inputs):
        chat.replies = list(replies)
        assistant = assistant_at(chat.url, "m", "always")
        result = assistant(
            processor or records_processor(), {"question": question, **inputs}, lambda: unanswered("own")
        )
        assert chat.replies == []
        return result

    return asking


@pytest.fixture
def reasoner(chat):
    assisted = copy.copy(scripted_reasoner())
    assisted.assistant = assistant_at(chat.url, "m")
    return assisted


@pytest.mark.parametrize("reply", [WEST, f"`{WEST}`", f"Here:\n```text\n{WEST}\n```", f"<think>`x`?</think>\n{WEST}"])
def test_its_program_is_run_here_with_a_reading_and_sources(ask, chat, reply):
    result = ask("Takings out west?", reply, table=LIST)
    assert (result["answer"], result["written_by"], result["evidence"][0]["column"]) == (8080, "assistant", "Sales")
    assert result["reading"].startswith("Total of Sales, where Region is West")
    assert result["assistant"]["messages"] == [*chat.bodies[0]["messages"], {"role": "assistant", "content": reply}]


@pytest.mark.parametrize("size", [12, 60])
def test_of_records_it_sees_columns_few_values_and_matches_but_no_row(ask, chat, size):
    names = ["Ines Valdor", *(f"Person {chr(65 + at % 26)}{at}" for at in range(size))]
    table = [["Name", "Team", "Salary"], *([one, "AB"[at % 2], str(51234 + 17 * at)] for at, one in enumerate(names))]
    assert ask("What does Valdor earn?", 'select([Salary], [Name] = "Ines Valdor")', table=table)["answer"] == 51234
    assert '[Team] text: "A", "B"' in chat.prompt and '[Name] = "Ines Valdor"' in chat.prompt
    assert "within 50000 to 60000" in chat.prompt and "Person" not in chat.prompt and "512" not in chat.prompt


def test_of_a_statement_it_sees_labels_but_no_figure(ask, chat):
    result = ask("Gross profit in 2024?", "[Revenue, 2024] - abs([B3])", table=INCOME)
    assert (result["display"], [one["cell"] for one in result["evidence"]]) == ("$2,417 million", ["B3", "B2"])
    assert "3 Costs (negative million)" in chat.prompt and "829" not in chat.prompt and "412" not in chat.prompt


@pytest.mark.parametrize(
    ("program", "display", "cited"),
    [
        ("(4.1 + 3.2) / 2", "$3.65 million", ["$4.1 million", "$3.2 million"]),
        ("12", "12", ["12"]),
        ('which_max({"North": 4.1, "South": 3.2})', "North", ["$4.1 million", "$3.2 million"]),
    ],
)
def test_a_number_of_a_text_gets_its_source(ask, program, display, cited):
    result = ask("What of it?", program, context=LETTER)
    assert (result["display"], [one["text"] for one in result["evidence"]]) == (display, cited)


def test_a_word_problem(ask):
    question, processor = "A $80 coat now costs $68. What percent is off?", tiny_processor(language="mathqa")
    result = ask(question, "(80 - 68) / 80 * 100", processor=processor)
    assert (result["display"], [one["text"] for one in result["evidence"]]) == ("15%", ["80", "68"])


@pytest.mark.parametrize(
    ("inputs", "program", "mistake"),
    [
        ({"table": LIST}, "4242", "4242 is not a number of the question"),
        ({"table": LIST}, "sum([Sales]) * 0 + 950", "950 is not a number of the question"),
        ({"table": LIST}, 'count([Region] = "West"), 6 * 7', "reads nothing of the data"),
        ({"table": LIST}, "sum([Takings])", "has no column 'Takings'"),
        ({"table": LIST}, 'average([Sales], [Order Date] in "2019")', "there is no row where"),
        ({"table": LIST}, "__import__('os').getcwd()", "The program has a mistake"),
        ({"table": INCOME}, "5829 - 5735", "5829 is not a number of the question"),
        ({"table": INCOME}, "[B2] * 0 + const_4242", "4242 is not a number of the question"),
        ({"table": INCOME}, "6 * 7", "reads nothing of the data"),
        ({"context": LETTER}, 'which_max({"It is 42": 4.1, "South": 3.2})', "The label 'It is 42' is not in the data"),
        ({"context": LETTER}, "I'm sorry, I can't help with that.", "The program has a mistake"),
    ],
)
def test_a_bad_reply_goes_back_once_and_then_the_small_models_result_stands(ask, chat, inputs, program, mistake):
    result = ask("How much?", program, program, **inputs)
    assert mistake in chat.bodies[1]["messages"][-1]["content"]
    assert (result["answer"], result["reason"], len(result["notes"])) == (None, "own", 1)


def test_a_mended_program_counts_and_may_use_the_conversations_numbers(ask, chat):
    history = ["Orders over $1.1k?", {"question": "West?", "program": WEST}]
    result = ask(
        "And with 17% on top?", "sum(", "sum([Sales], over([Sales], 1100)) * (1 + 17%)", table=LIST, history=history
    )
    assert (result["answer"], result["written_by"]) == (pytest.approx(9600 * 1.17), "assistant")
    assert f"Earlier question: West?\nIts program: {WEST}\nQuestion: And" in chat.prompt


def test_none_declines_and_its_reason_cannot_state_a_number(ask):
    assert ask("Rent in 2019?", "NONE: no 2019", table=INCOME)["reason"].endswith("no program for it: 'no 2019'")
    assert ask("Rent in 2019?", "NONE, but it is 4242", table=INCOME)["reason"].endswith("no program for it.")


def test_rows_in_doubt_stop_its_answer_and_it_is_not_asked_to_avoid_them(ask):
    result = ask(
        "Sales?", "sum([Sales])", table=[*LIST, ["9", "2024-04-01", "West", "Desk", "1", "1", "12 or 15", "1", "No"]]
    )
    assert result["answer"] is None and "12 or 15" in result["reason"]


@pytest.mark.parametrize(("language", "guide"), [(RECORDS, "West's sales"), (STATEMENTS, "growth in 2024")])
def test_the_instructions_hold_every_operator(language, guide):
    text = instructions(ANSWERING, [language])
    assert guide in text and all(f"\n{one.name}(" in text for one in language.operators.values())


def test_the_examples_about_records_run(ask):
    table = [["Date", "Region", "Product", "Customer", "Qty", "Price", "Sales"]]
    table += [
        [f"202{3 + n % 2}-03-1{n % 7}", ["West", "East"][n % 3 > 0], f"P{n % 5}", f"C{n}", 2, n, 2 * n]
        for n in range(50)
    ]
    examples = instructions(ANSWERING, [RECORDS]).partition("Examples:\n")[2].partition("\nEvery number")[0]
    for question, program in (line.split(": ", 1) for line in examples.splitlines()):
        assert ask(question, program, table=table)["written_by"] == "assistant", question


def test_by_default_it_gets_only_what_the_small_model_withholds(reasoner, chat):
    chat.replies = ["[Costs, 2023]", "NONE no such row", (429, {})]
    sure = reasoner(question=GROWTH, table=INCOME, threshold=0.5)
    assert (sure["written_by"], chat.bodies) == ("model", []) and "assistant" not in sure
    helped, declined, bad, failed = reasoner([GROWTH, GROWTH, " ", GROWTH], table=INCOME, threshold=1.0)
    assert (helped["answer"], helped["written_by"], "error" in bad) == (-3390, "assistant", True)
    own = scripted_reasoner()(question=GROWTH, table=INCOME, threshold=1.0)
    for result, note in ((declined, "no such row"), (failed, "rate limit")):
        assert result["options"] == own["options"] != [] and result["notes"][:-1] == own["notes"]
        assert note in result["notes"][-1]


def test_a_pick_a_typed_program_and_the_questions_that_chat_offers_never_reach_it(chat):
    reasoner = modeling_elastic.NumericalReasoningPipeline(scripted_reasoner().model, processor=records_processor())
    reasoner.assistant = assistant_at(chat.url, "m", "always")
    answers = [reasoner(question=GROWTH, table=INCOME, **{key: "[B2]"})["answer"] for key in ("pick", "program")]
    offer_questions(lambda inputs: reasoner(**inputs), {"table": [{"rows": INCOME}]})
    assert "assistant" not in reasoner(question=GROWTH, table=INCOME, assisted=False)
    assert (answers, chat.bodies) == ([5829, 5829], [])


def test_a_follow_up_builds_on_the_assistants_program(reasoner, chat):
    chat.replies, conversation = [WEST, "NONE"], Conversation({"table": LIST, "threshold": 1.0})
    for question in ("Takings out west?", "And in Narnia?"):
        conversation.ask(lambda inputs: reasoner(**inputs), question)
    assert f"Its program: {WEST}" in chat.prompt and len(chat.bodies) == 2


def test_the_command_shows_what_was_sent_and_a_checkpoint_holds_nothing_of_it(command, chat, tmp_path):
    chat.replies, tiny = ["[Revenue, 2024]"] * 2, ROOT / "tests" / "checkpoints" / "elastic-1"
    words = ["ask", "Sales?", ROOT / "examples" / "income.csv", "--model", tiny, "--use-assistant", "always"]
    assert "Give the assistant's address" in command(*words)[2]
    words += ["--assistant", chat.url, "--assistant-model", "m"]
    assert "the assistant's program" in command(*words)[1]
    assert json.loads(command(*words, "--json")[1])["assistant"]["messages"][:2] == chat.bodies[1]["messages"]
    modeling_elastic.load(tiny, assistant=chat.url, assistant_model="m").save_pretrained(tmp_path)
    saved = "".join(path.read_text() for path in tmp_path.iterdir() if path.suffix in (".py", ".json"))
    assert "InferenceClient" not in saved and chat.url not in saved
