"""The signs, codes and symbols of currencies, as patterns."""

import re
import unicodedata
from collections.abc import Iterable

# From CLDR, so that a checkpoint needs no babel. tests/processing/text/test_currencies.py derives them.
CODES = """
    AED AFN ALL AMD ANG AOA ARS AUD AWG AZN BAM BBD BDT BGN BHD BIF BMD BND BOB BRL BSD BTN BWP BYN BZD CAD CDF CHF
    CLP CNY COP CRC CUC CUP CVE CZK DJF DKK DOP DZD EGP ERN ETB EUR FJD FKP GBP GEL GHS GIP GMD GNF GTQ GYD HKD HNL
    HRK HTG HUF IDR ILS INR IQD IRR ISK JMD JOD JPY KES KGS KHR KMF KPW KRW KWD KYD KZT LAK LBP LKR LRD LSL LYD MAD
    MDL MGA MKD MMK MNT MOP MRU MUR MVR MWK MXN MYR MZN NAD NGN NIO NOK NPR NZD OMR PAB PEN PGK PHP PKR PLN PYG QAR
    RON RSD RUB RWF SAR SBD SCR SDG SEK SGD SHP SLE SLL SOS SRD SSP STN SYP SZL THB TJS TMT TND TOP TRY TTD TWD TZS
    UAH UGX USD UYU UZS VES VND VUV WST XAF XCD XOF XPF YER ZAR ZMW ZWG ZWL
"""
SYMBOLS = """
    A$ Afl Ar B/ Br Bs Bs.S C$ CA$ CF CFPF CN¥ D Db E EC$ FBu FC FCFA FCFP FG Fdj Ft GH₵ HK$ K Ksh Kz Kč L Le Lekë M
    MK MOP$ MTn MX$ NAf NT$ NZ$ Nfk Nu P Q R R$ RD$ RF RM Rf Rp Rs S S/ SR T$ TSh US$ USh VT WS$ kn kr zł ден лв сом
"""
# People write these too.
_INFORMAL = "AU$ Dhs E£ Fr JP¥ KSh KShs Kshs N N$ NIS Php RMB RS S$ SFr TL Tk lei грн руб"
# Before a number, these are as likely a word, a name or a unit: "TOP 10", "AMD 64", "RM 12", "R 2".
_WORDS = "ALL AMD ANG BAM BOB COP CRC CUP DOP ERN GEL KGS MAD MOP NPR PEN PHP RON RUB SAR SDG SOS SSP TOP TRY"

# A cent is a unit of its own, and no currency.
SIGNS = "".join(chr(code) for code in range(0x10000) if unicodedata.category(chr(code)) == "Sc").replace("¢", "")
COMMON_CODES = "usd|eur|gbp|jpy|chf|cad|aud|nzd|cny|rmb|inr|sek|nok|dkk|pln|brl|mxn|hkd|sgd|zar|krw"

_MARKS = {*CODES.split(), *SYMBOLS.split(), *_INFORMAL.split()}
_SHORT = {mark for mark in _MARKS if len(mark) <= 2 and mark.isascii() and mark.isalpha()} - {"Rs", "Rp", "kr"}
_DOUBTFUL = _SHORT | set(_WORDS.split())


def _one_of(marks: Iterable[str]) -> str:
    return f"(?-i:{'|'.join(map(re.escape, sorted(marks, key=lambda mark: (-len(mark), mark))))})"


# Names a currency wherever it stands.
CURRENCY = (
    rf"(?:(?<![a-z])(?=[a-z]{{1,3}}[{SIGNS}])(?:(?:us|hk|nz|[acsr])\$|"
    rf"{_one_of(mark for mark in _MARKS if mark[-1] in SIGNS)})|[{SIGNS}]|(?<![a-z])(?:{COMMON_CODES})(?![a-z]))"
)
# Names one beside any number.
CLEAR_MARK = _one_of(_MARKS - _DOUBTFUL)
# Names one only beside a number that is written as money is.
DOUBTFUL_MARK = _one_of(_DOUBTFUL)
# Names one where a heading states its unit: "(RM)", "in NGN", "KSh'000".
HEADING_MARK = _one_of(mark for mark in _MARKS if len(mark) > 1)
