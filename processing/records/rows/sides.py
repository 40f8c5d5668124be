"""The words and letters by which a list says which way an unsigned amount goes."""

import re
from collections.abc import Iterable

from ...text.words import spoken, stems_in

Pair = tuple[str, str]


def _key(text: str) -> str:
    """Without case, accents, dots or a plural."""
    return " ".join(stems_in(text.casefold()))


def _pairs(listed: str) -> list[Pair]:
    return [(_key(debit), _key(credit)) for debit, credit in (pair.split("/") for pair in listed.split(","))]


# The debit comes first.
_OF_A_LEDGER = _pairs("""
debit/credit, debet/credit, debet/kredit, debit/kredit, debito/credito, soll/haben, af/bij, debe/haber, deve/haver,
dare/avere, cargo/abono, addebito/accredito, belastung/gutschrift, lastschrift/gutschrift, winien/ma, wn/ma,
obciążenie/uznanie, má dáti/dal, má dať/dal, md/dal, md/d, tartozik/követel, terhelés/jóváírás, duguje/potražuje,
veloitus/hyvitys, deebet/kreedit, borç/alacak, дебет/кредит, дебит/кредит, χρέωση/πίστωση, deb/cred, db/cr, dr/cr
""")
_OF_A_BUDGET = _pairs("""
expense/income, ausgabe/einnahme, ausgaben/einnahmen, dépense/recette, gasto/ingreso, egreso/ingreso, despesa/receita,
uitgave/inkomst, uitgaven/inkomsten, utgift/inkomst, udgift/indtægt, utgift/inntekt, wydatek/przychód, výdaj/příjem
""")
# These count only where the column has no other value.
_OF_A_FLOW = _pairs("""
withdrawal/deposit, payment/receipt, charge/payment, invoice/payment, out/in, outflow/inflow, outgoing/incoming,
money out/money in, sent/received, paid out/paid in, refund/sale, return/sale, credit note/invoice, ausgang/eingang,
auszahlung/einzahlung, sortie/entrée, salida/entrada, saída/entrada, uscita/entrata, uscite/entrate, uit/in,
uttag/insättning, wypłata/wpłata
""")
_LETTERS = _pairs("d/c, s/h, d/h, d/k, d/a, a/b, w/m, t/k")
_NAMES_SIDES = re.compile(
    r"debit|credit|\b(?:d\W?c|c\W?d|s\W?h|[dc]r|sign|side|ind|indicator|type|flag|entry"
    r"|kz|kennzeichen|shkzg|sens|signo|segno|sinal|natureza)\b"
)
_NAMES_A_CARD = re.compile(
    r"card|payment|method|tender|account|karte|zahl(?:ungs)?art|kaart|betaal|cart[eaã]|tarjeta|pag(?:o|amento)|paiement"
)
_CASH = frozenset(map(_key, ("cash", "bar", "contant", "espèces", "efectivo", "dinheiro", "contanti", "kontant")))


def names_sides(name: str) -> bool:
    return bool(_NAMES_SIDES.search(spoken(name).casefold()))


def spelled_out(name: str, cells: set[str]) -> dict[str, str]:
    """A ledger's "D" and "CR" in full, so that a question finds them by their names. `cells` are in lower case."""
    marks = {cell.removesuffix(".") for cell in cells} if len(cells) < 5 else set()
    is_clear = marks in ({"dr", "cr"}, {"db", "cr"}, {"dbit", "crdt"})
    if is_clear or (marks in ({"d", "c"}, {"s", "h"}) and names_sides(name)):  # SAP prints S and H.
        return {cell: "Debit" if cell[0] in "ds" else "Credit" for cell in cells}
    return {}


def has_both_sides(name: str, values: Iterable[str]) -> bool:
    """Debit and credit may also be two ways to pay, and two letters may be grades."""
    keys, words = set(map(_key, values)), set(_key(spoken(name)).split())
    if keys & _CASH or _NAMES_A_CARD.search(name.casefold()):
        return False
    if keys in map(set, _LETTERS):
        initials = ({word[0] for word in pair} for pair in _OF_A_LEDGER if words.issuperset(pair))
        is_named = names_sides(name) and keys != {"a", "b"}
        return is_named or keys == {"s", "h"} or keys in initials or keys in (words, set("".join(words)))
    return keys in map(set, _OF_A_FLOW) or any(map(keys.issuperset, (*_OF_A_LEDGER, *_OF_A_BUDGET)))


def signs_of(marks: set[str]) -> dict[str, int]:
    """Of what follows amounts, as in "12,50 S", if it is a ledger's debit, its credit or both. A debit is negative."""
    pairs = (*_OF_A_LEDGER, *_LETTERS[:4]) if all(mark[1:] or mark.isupper() for mark in marks) else ()
    pair = next((pair for pair in pairs if set(map(_key, marks)) <= set(pair)), None)
    return {mark: -1 if _key(mark) == pair[0] else 1 for mark in marks} if pair else {}
