from django.urls import path

from games.friends import invites, lists, online, requests

urlpatterns = [
    path("me/friends", lists.friends),
    path("me/friends/<uuid:player>", requests.FriendView.as_view()),
    path("me/friend-requests", lists.friend_requests),
    path("me/check-ins", online.check_in),
    path("me/online-status", online.OnlineStatusView.as_view()),
    path("tables/<uuid:id>/invites", invites.to_a_table),
    path("gatherings/<uuid:id>/invites", invites.to_a_gathering),
]
