from django.urls import path

from games.notifications.api import choices, inbox, subscriptions

urlpatterns = [
    path("notifications", inbox.notifications),
    path("notifications/read", inbox.mark_read),
    path("me/notification-choices", choices.ChoicesView.as_view()),
    path("me/push-subscriptions", subscriptions.SubscriptionsView.as_view()),
    path("unsubscribe/<str:key>", choices.UnsubscribeView.as_view()),
]
