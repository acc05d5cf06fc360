from django.urls import include, path

from lobby.replays.views import hint, records, replay, review

of_a_match = [
    path("replay/", replay.of_match, name="replay"),
    path("review/", review.review, name="review"),
    path("record/", records.download, name="download_record"),
    path("proof/", records.match_proof, name="proof"),
    path("hint/", hint.hint, name="hint"),
]

urlpatterns = [
    path("matches/<slug:match_id>/", include(of_a_match)),
    path("records/", records.upload, name="upload_record"),
    path("records/key/", records.public_key, name="record_key"),
    path("records/<slug:upload_id>/", replay.of_upload, name="upload_replay"),
    path("records/<slug:upload_id>/proof/", records.upload_proof, name="upload_proof"),
]
