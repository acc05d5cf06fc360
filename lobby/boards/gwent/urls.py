from django.urls import path

from lobby.boards.gwent.views import builder, decks, gallery, reading

urlpatterns = [
    path("cards/", gallery.gallery, name="cards"),
    path("cards/<slug:card_id>/", gallery.card, name="card"),
    path("sets/<int:rules_version>/", reading.reading, name="reading"),
    path("decks/", decks.own_decks, name="decks"),
    path("decks/new/", decks.new, name="new_deck"),
    path("decks/import/", decks.import_, name="import_deck"),
    path("decks/<int:deck_id>/", builder.builder, name="deck"),
    path("decks/<int:deck_id>/edit/", builder.edit, name="edit_deck"),
    path("decks/<int:deck_id>/rename/", decks.rename, name="rename_deck"),
    path("decks/<int:deck_id>/copy/", decks.copy, name="copy_deck"),
    path("decks/<int:deck_id>/delete/", decks.delete, name="delete_deck"),
    path("decks/<int:deck_id>/export/", decks.export, name="export_deck"),
    path("decks/<int:deck_id>/download/", decks.download, name="download_deck"),
]
