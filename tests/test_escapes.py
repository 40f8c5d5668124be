from modeling_elastic.escapes import escape_controls


def test_only_control_characters_are_spelled_out():
    assert escape_controls("Café\t€\n\x1b[2J\r\x9b\u202e") == "Café\t€\n\\x1b[2J\\r\\x9b\\u202e"


def test_a_file_name_cannot_act_on_the_terminal(command, tmp_path):
    status, _, error = command("ask", "What were sales?", tmp_path / "\x1b]0;title\x07.csv")
    assert status == 2
    assert "\\x1b]0;title\\x07.csv" in error
