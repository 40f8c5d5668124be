"""Whether a problem is in English, judged by its common words."""

import re

NOT_ENGLISH = "The problem does not seem to be in English, the only language that this model reads."
# Common words that the other list's languages lack.
_ENGLISH = (
    "the what how many much and if are has have had it that this with from each every per at by be there then than "
    "find which does did he she they we you my his her their of is to for total average percent cost costs price "
    "after left more less times plus minus "
    "given prove calculate solve determine measure measures lies side sides length width height right circle "
    "square degrees"
)
_FOREIGN = (
    "el los las una uno cuánto cuánta cuántos cuántas cuanto cuantos cuantas cuál qué que tiene hay por con es "  # es
    "le les une des du est et combien quel quelle il elle avec pour dans font "  # fr
    "der das ein eine einen und ist sind wie viel viele wieviel von mit für sie kostet "  # de
    "um uma quanto quantos quantas qual tem são com quanti quante è di gli della sono "  # pt, it
    "het een hoeveel heeft zijn wat ile jest kaç berapa yang hur många "  # nl, pl, tr, id, sv
    "triángulo triângulo triangolo dreieck ángulo ângulo angolo winkel halla calcula calcule calculer calcola berechne"
)
_WORD = re.compile(r"[^\W\d_]{2,}|[è\u3040-\u9fff]")  # One Chinese or Japanese character is a word.
_NOT_LATIN = re.compile(r"[^\W\d_\x00-\u03ff\u1e00-\u218f]|[α-ωά-ώ]{3}")  # A lone Greek letter is a symbol.
_ENOUGH_WORDS = 8  # An English sentence of this length has a common word.


def is_english(text: str) -> bool:
    words = _WORD.findall(text.casefold())
    english, foreign = (sum(map(set(common.split()).__contains__, words)) for common in (_ENGLISH, _FOREIGN))
    foreign += sum(bool(_NOT_LATIN.search(word)) for word in words)
    return english >= foreign and (english > 0 or len(words) < _ENOUGH_WORDS)
