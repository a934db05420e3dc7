"""Why typed text is refused, as a whole sentence for each kind of text.

In many languages a noun changes the words around it, so it cannot be passed in as a value. Only a
kind of text that is not listed here gets its noun put into a general sentence.
"""

from games.sentences import Sentence, counted, sentence


def too_long(what: str, limit: int, length: int) -> Sentence:
    match what:
        case "clue":
            return counted(
                "A clue can be {count} character long; this is {length}.",
                "A clue can be {count} characters long; this is {length}.",
                count=limit,
                length=length,
            )
        case "guess":
            return counted(
                "A guess can be {count} character long; this is {length}.",
                "A guess can be {count} characters long; this is {length}.",
                count=limit,
                length=length,
            )
        case "message":
            return counted(
                "A message can be {count} character long; this is {length}.",
                "A message can be {count} characters long; this is {length}.",
                count=limit,
                length=length,
            )
        case "name":
            return counted(
                "A name can be {count} character long; this is {length}.",
                "A name can be {count} characters long; this is {length}.",
                count=limit,
                length=length,
            )
        case "pack’s name":
            return counted(
                "A pack’s name can be {count} character long; this is {length}.",
                "A pack’s name can be {count} characters long; this is {length}.",
                count=limit,
                length=length,
            )
        case "phrase":
            return counted(
                "A phrase can be {count} character long; this is {length}.",
                "A phrase can be {count} characters long; this is {length}.",
                count=limit,
                length=length,
            )
        case "phrase’s alias":
            return counted(
                "A phrase’s alias can be {count} character long; this is {length}.",
                "A phrase’s alias can be {count} characters long; this is {length}.",
                count=limit,
                length=length,
            )
        case "reason":
            return counted(
                "A reason can be {count} character long; this is {length}.",
                "A reason can be {count} characters long; this is {length}.",
                count=limit,
                length=length,
            )
    # Translators: {what} is a noun that a game supplies, such as "word".
    return counted(
        "A {what} can be {count} character long; this is {length}.",
        "A {what} can be {count} characters long; this is {length}.",
        count=limit,
        length=length,
        what=what,
    )


def bad_character(what: str, character: str) -> Sentence:
    """`character` is a code point, such as "U+001B"."""
    match what:
        case "clue":
            return sentence("A clue cannot hold the character {character}.", character=character)
        case "guess":
            return sentence("A guess cannot hold the character {character}.", character=character)
        case "message":
            return sentence("A message cannot hold the character {character}.", character=character)
        case "name":
            return sentence("A name cannot hold the character {character}.", character=character)
        case "pack’s name":
            return sentence(
                "A pack’s name cannot hold the character {character}.", character=character
            )
        case "phrase":
            return sentence("A phrase cannot hold the character {character}.", character=character)
        case "phrase’s alias":
            return sentence(
                "A phrase’s alias cannot hold the character {character}.", character=character
            )
        case "reason":
            return sentence("A reason cannot hold the character {character}.", character=character)
    # Translators: {what} is a noun that a game supplies, such as "word".
    return sentence(
        "A {what} cannot hold the character {character}.", what=what, character=character
    )


def blank(what: str) -> Sentence:
    """A pack leaves out blank text without refusing it, so its kinds are not listed."""
    match what:
        case "clue":
            return sentence("A clue cannot be blank.")
        case "guess":
            return sentence("A guess cannot be blank.")
        case "message":
            return sentence("A message cannot be blank.")
        case "name":
            return sentence("A name cannot be blank.")
        case "reason":
            return sentence("A reason cannot be blank.")
    # Translators: {what} is a noun that a game supplies, such as "word".
    return sentence("A {what} cannot be blank.", what=what)
