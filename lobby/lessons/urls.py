from django.urls import include, path, re_path

from lobby.lessons import views

_KEY = r"(?P<key>[0-9]{1,4}(?:-[0-9]{1,4})*)"

of_a_lesson = [
    path("", views.first_lesson, name="first_lesson"),
    re_path(rf"^{_KEY}/$", views.lesson, name="lesson"),
    re_path(rf"^{_KEY}/move/$", views.move, name="lesson_move"),
]

urlpatterns = [path("games/<slug:game>/lesson/", include(of_a_lesson))]
