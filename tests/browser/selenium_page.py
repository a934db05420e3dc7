"""Operates a page through selenium, by the labels of its controls, and waits as Playwright does."""

from selenium.common import exceptions
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

PATIENCE_SECONDS = 30
# The page raises these while it is being drawn again, or while something covers a control.
NOT_READY = (
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
    exceptions.StaleElementReferenceException,
)
RECORD_FAULTS = """
window.faults = [];
addEventListener("error", (event) => faults.push(event.message));
addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
addEventListener("securitypolicyviolation", (event) =>
  faults.push(`${event.violatedDirective} blocked ${event.blockedURI}`));
"""


def button(name):
    return f'//button[normalize-space()="{name}" or @aria-label="{name}"]'


def labelled(start, tag="*"):
    """Elements whose label starts with the text."""
    return f'//{tag}[starts-with(@aria-label, "{start}")]'


class SeleniumPage:
    """Its methods find elements by XPath, such as the functions above give."""

    def __init__(self, driver):
        self.driver = driver

    def open(self, url):
        self.driver.get(url)
        self.driver.execute_script(RECORD_FAULTS)

    def faults(self):
        """The uncaught errors and breaches of the security policy since the page was opened."""
        return self.driver.execute_script("return window.faults")

    def see(self, xpath):
        self._when_ready(xpath, lambda element: None)

    def label_of(self, xpath):
        return self._when_ready(xpath, lambda element: element.get_dom_attribute("aria-label"))

    def press(self, xpath):
        self._when_ready(xpath, lambda element: element.click())

    def fill(self, label, text):
        def type_in(element):
            element.clear()
            element.send_keys(text)

        self._when_ready(labelled(label), type_in)

    def choose(self, label):
        """A radio button may be invisible, so this presses the label around it."""
        self.press(f"{labelled(label, 'input')}/ancestor::label")

    def _when_ready(self, xpath, act):
        """Calls `act` with the first element that can be used, and returns what it returns."""

        def attempt(_):
            # A reveal covers the page until it ends or is skipped.
            if skip := self._usable(button("Skip")):
                skip.click()
            elif element := self._usable(xpath):
                return [act(element)]  # The wait ends only on a true value.
            return None

        wait = WebDriverWait(self.driver, PATIENCE_SECONDS, 0.05, NOT_READY)
        try:
            return wait.until(attempt)[0]
        except exceptions.TimeoutException:
            text = self.driver.find_element(By.TAG_NAME, "body").text
            raise AssertionError(f"Could not use {xpath}. The page says:\n{text}") from None

    def _usable(self, xpath):
        found = self.driver.find_elements(By.XPATH, xpath)
        return next((each for each in found if each.is_displayed() and each.is_enabled()), None)
