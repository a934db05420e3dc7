"""What a bot says and understands in the language of its table, apart from the deck's clues.

These are moves, which every player reads as they were made, so they are not in the catalogues. A
table in any other language gets the English.
"""

from dataclasses import dataclass

from games.rules.breadcrumbs.words.languages import language_of

Noun = tuple[str, str]
"""The singular and the plural."""


@dataclass(frozen=True, kw_only=True)
class Wording:
    language: str
    no_idea: str
    letter: Noun
    character: Noun
    word: Noun
    revealing: tuple[str, ...]
    """Clues about the spelling, from the least revealing to the most."""
    word_count: str
    has_letter: str
    fewer_than: tuple[str, str]
    """Two wordings with no word in common. One of them cannot contain the phrase."""

    # These regular expressions read anyone's clues about spelling, once numbers are in digits.
    starts_with: str
    ends_with: str
    contains: str
    under: str
    before_a_letter: str
    after_a_letter: str
    units: str

    endings: str
    """A regular expression for the endings that differ between related words."""
    stop_words: str
    """Words that say nothing about a phrase."""
    filler: str
    """Words that add nothing to a clue about spelling."""


ENGLISH = Wording(
    language="en",
    no_idea="No idea",
    letter=("letter", "letters"),
    character=("character", "characters"),
    word=("word", "words"),
    revealing=(
        "It has {length}",
        "Ends with {last}",
        "Starts with {first}",
        "{length}, starting with {first}",
        "{length}, starting with {first} and ending with {last}",
    ),
    word_count="It is {words}",
    has_letter="It has the {unit} {letter}",
    fewer_than=("Fewer than {bound} {units}", "Under {bound} symbols long"),
    starts_with="(?:start|begin)(?:s|n?ing)? with",
    ends_with="end(?:s|ing)? (?:with|in)",
    contains="(?:has|contains)",
    under="(?:fewer than|under)",
    before_a_letter="(?:the letter|the character|an?)",
    after_a_letter="and",
    units="(?:letter|character|symbol)s?",
    endings="ing|ed|es|s|ly|y|e",
    stop_words=(
        "a about all an and are as at be but by can do does dont for from get go had has have he"
        " her him his i if in into is it its like me my no not of on one or our she so than that"
        " the their them then there they this to too up very was we were what when where who will"
        " with you your"
    ),
    filler="long word",
)
SPANISH = Wording(
    language="es",
    no_idea="Ni idea",
    letter=("letra", "letras"),
    character=("carácter", "caracteres"),
    word=("palabra", "palabras"),
    revealing=(
        "Tiene {length}",
        "Termina en {last}",
        "Empieza por {first}",
        "{length} y empieza por {first}",
        "{length}, empieza por {first} y termina en {last}",
    ),
    word_count="Tiene {words}",
    has_letter="Lleva la {letter}",
    fewer_than=("Menos de {bound} {units}", "No llega a {bound} signos"),
    starts_with="(?:empieza|comienza) (?:por|con)",
    ends_with="(?:termina|acaba) (?:en|con|por)",
    contains="(?:lleva|tiene|contiene)",
    under="(?:menos de|no llega a)",
    before_a_letter="(?:la letra|la|una|1)",
    after_a_letter="y",
    units="(?:letras?|carácter|caracteres|signos?)",
    endings="[aei]r|[aeo]s?",
    stop_words=(
        "a al algo aquí ahí allí como con cuando de del donde el él ella en es eso está están este"
        " ha hace haces hay la las le les lo los más me mi muy ni no o para pero por que qué se ser"
        " si sin son su sus te tiene tienen todo todos tu tus un una unas unos va y ya yo"
    ),
    filler="palabra",
)
FRENCH = Wording(
    language="fr",
    no_idea="Aucune idée",
    letter=("lettre", "lettres"),
    character=("caractère", "caractères"),
    word=("mot", "mots"),
    revealing=(
        "En {length}",
        "Finit par {last}",
        "Commence par {first}",
        "{length} et commence par {first}",
        "{length}, commence par {first} et finit par {last}",
    ),
    word_count="En {words}",
    has_letter="Contient un {letter}",
    fewer_than=("Moins de {bound} {units}", "Sous les {bound} signes"),
    starts_with="(?:commence|débute) par",
    ends_with="(?:finit|termine) (?:par|en)",
    contains="(?:contient|il y a)",
    under="(?:moins de|sous les)",
    before_a_letter="(?:la lettre|un|1)",
    after_a_letter="et",
    units="(?:lettre|caractère|signe)s?",
    endings="[ei]r|r?es?|s",
    stop_words=(
        "a à au aux avec ça ce ces cest cette comme d dans de des du elle elles en est et fait il"
        " ils je l la le les leur lui mais me mon ne nest on ont ou où par pas plus pour quand que"
        " qui quil quon s sa sans se ses si son sont sur ta te tes ton tout très tu un une y"
    ),
    filler="mot",
)
GERMAN = Wording(
    language="de",
    no_idea="Keine Ahnung",
    letter=("Buchstabe", "Buchstaben"),
    character=("Zeichen", "Zeichen"),
    word=("Wort", "Wörter"),
    revealing=(
        "{length} lang",
        "Endet auf {last}",
        "Beginnt mit {first}",
        "{length}, beginnt mit {first}",
        "{length}, beginnt mit {first} und endet auf {last}",
    ),
    word_count="Es hat {words}",
    has_letter="Enthält ein {letter}",
    fewer_than=("Weniger als {bound} {units}", "Unter {bound} Stellen"),
    starts_with="(?:beginnt|fängt|startet) mit",
    ends_with="endet (?:auf|mit)",
    contains="(?:enthält|hat)",
    under="(?:weniger als|unter)",
    before_a_letter="(?:dem buchstaben|den buchstaben|einem|ein|1)",
    after_a_letter="(?:und|an)",
    units="(?:buchstaben?|zeichen|stellen)",
    endings="e[nrs]?|[ns]",
    stop_words=(
        "aber alle als am an auch auf aus bei beim da das dass dem den der des die du ein eine"
        " einem einen einer er es für ganz gibt hat haben hier ich ihm ihn ihr im in ins ist kann"
        " man mit nach nicht noch nur oder sehr sein seine sich sie sind so um und vom von vor was"
        " wenn wer wie wird wo zu zum zur"
    ),
    filler="lang wort",
)

_BY_LANGUAGE = {each.language: each for each in (ENGLISH, SPANISH, FRENCH, GERMAN)}


def wording_of(tag: str) -> Wording:
    return _BY_LANGUAGE.get(language_of(tag).code, ENGLISH)
