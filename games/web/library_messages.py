"""The libraries' messages that people meet, which our catalogues translate in the site's own voice.

The libraries' translations are formal in some languages, and missing in others. Django looks in our
catalogues first, so it is enough to list a message here, exactly as its library has it.
"""

from games.sentences import sentence

REPLACED = (
    # django-allauth
    sentence("A user is already registered with this email address."),
    sentence("Be patient, you are sending too many requests."),
    sentence("Incorrect code."),
    sentence("Incorrect password."),
    # Translators: The key is the secret part of a link in a mail.
    sentence("Invalid or expired key."),
    sentence("Please type your current password."),
    sentence("The email address and/or password you specified are not correct."),
    # Translators: The token is the secret part of a link in a mail.
    sentence("The password reset token was invalid."),
    sentence("The username and/or password you specified are not correct."),
    sentence("Too many failed login attempts. Try again later."),
    # Django
    sentence("Enter a valid email address."),
    sentence("This field is required."),
    sentence("This password is too common."),
)
