from io import BytesIO

from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image


def saved(picture, kind="PNG", **options):
    file = BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()


def upload(data):
    return SimpleUploadedFile("logo.png", data)


def opened(data):
    return Image.open(BytesIO(data)).convert("RGB")
