"""How often the matcher takes a different word for a common noun, and how much it forgives.

None of the dictionaries here is one that the matcher uses.
"""

import gzip
import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from breame.spelling import get_american_spelling
from rapidfuzz import process
from rapidfuzz.distance import OSA

from games.rules.breadcrumbs.matcher import matches
from games.rules.breadcrumbs.words.scripts import without_accents

NOUNS = 5000
PYPI = ("spacy-lookups-data==1.0.5", "spylls==0.1.7", "wordfreq==3.1.1")
# These are Debian's packages of each language's word list and Hunspell dictionary, and their files.
DEBIAN = {
    "en": ("wbritish", "british-english", "hunspell-en-gb", "en_GB"),
    "es": ("wspanish", "spanish", "hunspell-es", "es_ES"),
    "fr": ("wfrench", "french", "hunspell-fr-classical", "fr"),
    "de": ("wngerman", "ngerman", "hunspell-de-de", "de_DE"),
}

ENDINGS = {"en": "s", "es": "e?s", "fr": "s", "de": "[ns]|e[ns]?|ern?"}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dictionaries")
    uv = Path(sys.executable).with_name("uv")
    install = [uv, "pip", "install", "-q", "--python", sys.executable, "--target", folder, *PYPI]
    subprocess.run(install, check=True)
    packages = [package for names in DEBIAN.values() for package in names[::2]]
    subprocess.run(["apt-get", "-qq", "download", *packages], cwd=folder, check=True)
    for package in folder.glob("*.deb"):
        subprocess.run(["dpkg", "-x", package, folder], check=True)
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(folder)
        yield folder


class Reference:
    def __init__(self, folder, language):
        from spylls.hunspell import Dictionary
        from wordfreq import iter_wordlist, word_frequency

        def table(name):
            path = folder / "spacy_lookups_data" / "data" / f"{language}_lemma_{name}.json.gz"
            return json.loads(gzip.decompress(path.read_bytes()))

        self.endings = ENDINGS[language]
        _, listed, _, hunspell = DEBIAN[language]
        self.hunspell = Dictionary.from_files(str(folder / "usr/share/hunspell" / hunspell))
        self.lemmas = {
            form: [lemma] if isinstance(lemma, str) else lemma
            for form, lemma in table("lookup").items()
        }
        listed = (folder / "usr/share/dict" / listed).read_text().split()
        self.listed = {w for w in listed if w.isalpha() and (w.islower() or language == "de")}
        # The Spanish list has no conjugated verbs, so the words of a corpus are tried as well.
        more = filter(str.isalpha, iter_wordlist(language)) if language == "es" else ()
        self.words = sorted(self.listed.union(more))
        self.in_use = set(iter_wordlist(language))
        if language == "de":
            nouns = {lemma for each in self.lemmas.values() for lemma in each if lemma.istitle()}
        else:
            nouns = set(table("index")["noun"])
        known = nouns & self.listed
        if language == "es":  # Its list has fewer than 5,000 of the nouns.
            known |= {noun for noun in nouns if noun.isalpha() and self.hunspell.lookup(noun)}
        self.singulars = {n for n in known if n in self.lemmas.get(n, [n])}
        common = sorted(self.singulars, key=lambda n: (-word_frequency(n, language), n))
        self.nouns = [noun for noun in common if len(noun) > 2][:NOUNS]

    def roots(self, word):
        """Case is ignored, as it is in a guess."""
        found = {word}
        for spelt in (word.lower(), word.capitalize()):
            found |= {
                getattr(form, "stem", word) for form in self.hunspell.lookuper.good_forms(spelt)
            }
            found |= set(self.lemmas.get(spelt, ()))
        return {get_american_spelling(root.lower()) for root in found}

    def is_a_verb_without_the_accent(self, guess, noun):
        """Such as numero for número. The matcher forgives these, as nobody would guess them."""
        pattern = f"{without_accents(noun)}(e?s)?"
        return re.fullmatch(pattern, guess) and not noun.isascii() and guess not in self.singulars

    def is_another_word(self, guess, noun):
        """A noun with one of its language's endings is the same word, unless that is a noun too.

        The reference lacks many plurals and genitives. This also passes testen as a form of Test.
        """
        plain, stem = (without_accents(word.lower()) for word in (guess, noun))
        is_a_noun = not self.singulars.isdisjoint({guess, guess.capitalize()})
        if re.fullmatch(f"{stem}({self.endings})", plain) and not is_a_noun:
            return False
        one, other = (get_american_spelling(word.lower()) for word in (guess, noun))
        same = other in self.roots(guess) or one in self.roots(noun)
        return not same and (guess in self.listed or self.hunspell.lookup(guess))


def near(nouns, words):
    """Yields each noun, and the words that a slip and an ending could turn into it."""
    plain = [without_accents(word.lower()) for word in words]
    for start in range(0, len(nouns), 250):
        some = nouns[start : start + 250]
        asked = [without_accents(noun.lower()) for noun in some]
        distances = process.cdist(asked, plain, scorer=OSA.distance, dtype="uint8")
        for noun, row in zip(some, distances, strict=True):
            most = 1 if len(noun) < 4 else 2 if len(noun) < 6 else 3
            yield noun, [words[index] for index in (row <= most).nonzero()[0]]


@pytest.mark.parametrize("language", DEBIAN)
def test_few_common_nouns_accept_a_different_word(folder, language):
    reference = Reference(folder, language)
    confused, verbs = {}, set()
    for noun, guesses in near(reference.nouns, reference.words):
        for guess in guesses:
            if matches(guess, [noun], language) and reference.is_another_word(guess, noun):
                if reference.is_a_verb_without_the_accent(guess, noun):
                    verbs.add(noun)
                else:
                    confused.setdefault(noun, []).append(guess)
    in_use = {
        noun: guesses
        for noun, guesses in confused.items()
        if not reference.in_use.isdisjoint(map(str.casefold, guesses))
    }
    print(f"\n{language}: {len(in_use)} of {NOUNS} accept a different word in use: {in_use}")
    print(f"{len(confused)} do if words that the corpus lacks count too")
    print(f"{len(verbs)} accept a verb that only lacks their accent")

    long = [noun for noun in reference.nouns if len(noun) >= 6]
    nouns = set(reference.nouns)
    forgiven = {
        "an inflected form": [
            (form, noun)
            for form, lemmas in reference.lemmas.items()
            for noun in nouns.intersection(lemmas)
            if is_plural(form, noun, language)
        ],
        "dropped accents": [(without_accents(n), n) for n in nouns if not n.isascii()],
        "two letters swapped": [(re.sub("^(...)(.)(.)", r"\1\3\2", n), n) for n in long],
    }
    for kind, pairs in forgiven.items():
        missed = sorted(guess for guess, noun in pairs if not matches(guess, [noun], language))
        print(f"{kind}: {len(pairs) - len(missed)} of {len(pairs)} accepted, but not {missed[:90]}")
    assert len(reference.nouns) == NOUNS
    assert len(in_use) < 0.005 * NOUNS


def is_plural(form, noun, language):
    """The reference does not say which form is which, so this goes by the ending."""
    if language == "de":
        return form != noun and form.istitle() and not form.endswith(("s", "ern", "in", "innen"))
    stem = without_accents(noun)[:-2]
    return re.fullmatch(f"{stem}.{{1,3}}[sx]", without_accents(form)) and form[-3:-1] != "on"
