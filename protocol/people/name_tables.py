"""Writes the two tables that name_keys.cpp compares names with. CMake runs it.

Usage: name_tables.py CONFUSABLES_JSON OUTPUT
"""
import json
import re
import sys
import unicodedata
from pathlib import Path

# Unicode's name for a letter says which plain letter it is made from, as in LATIN SMALL LETTER L WITH STROKE.
LETTER_NAME = re.compile(
    r"(LATIN|CYRILLIC) SMALL (?:LETTER|LIGATURE) "
    r"(?:(?:OPEN|DOTLESS|BARRED|STRAIGHT|SHARP|SCRIPT|BYELORUSSIAN-UKRAINIAN) )?"
    r"(.+?)(?: BAR| WITH .+)?"
)

# These letters have names of their own, so this says what people type for them on a keyboard that lacks them.
TYPED_AS = {
    "LATIN": {"ALPHA": "a", "ENG": "n", "ETH": "d", "EZH": "z", "GAMMA": "g", "IOTA": "i", "SCHWA": "e",
              "THORN": "th", "TURNED E": "e", "UPSILON": "u"},
    "CYRILLIC": {"SCHWA": "\N{CYRILLIC SMALL LETTER A}", "SHHA": "\N{CYRILLIC SMALL LETTER HA}"},
}


def survives_folding(character):
    """The tables are used on decomposed text, so they need no character that decomposes."""
    return unicodedata.normalize("NFKD", character) == character


def plain_letter(letter):
    match = LETTER_NAME.fullmatch(unicodedata.name(letter, ""))
    if not match:
        return letter
    script, base = match.groups()
    if base in TYPED_AS[script]:
        return TYPED_AS[script][base]
    if script == "LATIN":
        return base.lower() if len(base) <= 2 else letter
    try:
        return unicodedata.lookup(f"CYRILLIC SMALL LETTER {base}")
    except KeyError:
        return letter


def plain_letters():
    return {letter: plain_letter(letter) for letter in map(chr, range(0x80, 0x10000)) if letter == letter.casefold()}


def look_alikes(path):
    """Maps each character to the text that stands for all that look like it, as in Unicode's standard UTS #39."""
    # The file lists each pair in both directions, and wraps right-to-left text in direction marks.
    listed = {
        text.strip("\u200e"): [other["c"].strip("\u200e") for other in others]
        for text, others in json.loads(Path(path).read_text(encoding="utf-8")).items()
    }
    # The text that stands for a group is the one with most partners. Of a lone pair, it is the longer or the earlier.
    return {
        text: min([text, *others], key=lambda each: (-len(listed.get(each, [])), -len(each), each))
        for text, others in listed.items()
        if len(text) == 1
    }


def as_cpp(name, table):
    rows = [
        '    {0x%X, U"%s"},\n' % (ord(character), "".join("\\x%X" % ord(each) for each in text))
        for character, text in sorted(table.items())
        if text != character and survives_folding(character)
    ]
    return "constexpr std::array<Replacement, %d> %s{{\n%s}};\n" % (len(rows), name, "".join(rows))


confusables, output = sys.argv[1:]
tables = as_cpp("plain_letters", plain_letters()) + as_cpp("look_alikes", look_alikes(confusables))
# An unchanged file keeps its date, so that nothing is compiled again.
if not Path(output).exists() or Path(output).read_text(encoding="ascii") != tables:
    Path(output).write_text(tables, encoding="ascii")
