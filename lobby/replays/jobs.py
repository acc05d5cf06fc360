from lobby.replays import reviews, uploads

uploads.UPLOAD_EXPIRES.handler(uploads.discard)
reviews.REVIEW.handler(reviews.take_step)
