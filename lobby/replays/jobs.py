from lobby.replays import uploads

uploads.UPLOAD_EXPIRES.handler(uploads.discard)
