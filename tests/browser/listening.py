"""Scripts that record what a page says and plays, since a test has no ears."""

LISTEN = """
window.spoken = [];
speechSynthesis.speak = ({ text }) => text && spoken.push(text);
"""

# Each note of each sound has one voice, which is told its pitch and then its volume.
RECORD_NOTES = """
window.notes = [];
const { setValueAtTime } = AudioParam.prototype;
AudioParam.prototype.setValueAtTime = function (value, time) {
  notes.push(value);
  return setValueAtTime.call(this, value, time);
};
const { resume } = AudioContext.prototype;
AudioContext.prototype.resume = function () {
  window.speaker = this;
  return resume.call(this);
};
"""


def expect_spoken(page, pattern):
    page.wait_for_function("(pattern) => spoken.some((text) => text.match(pattern))", arg=pattern)


def take_notes(page):
    """The pitches and volumes of the notes that were played since this was last called."""
    return page.evaluate("notes.splice(0)")
