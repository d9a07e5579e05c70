from django.urls import path

from workshop.views.board.page import board

urlpatterns = [path("board/<str:code>/", board, name="board")]
